import Pagoda.Basic.Product
import Pagoda.Rule.Golden.Weight

/-! # Boxes

When the soldiers' cells are a box, it weighs a product of geometric series under orthogonal
distance. No infinite sum is taken: `total_le_boxWeight` is about every finite set of its cells. -/

namespace Pagoda
open Lean.Grind ZPhi

/-- The ends of a box on one axis, from the centre. `none` is no end. -/
structure Side where
  (low high : Option Int)

def Side.has (side : Side) (x : Int) : Bool := side.low.all (· ≤ x) && side.high.all (x ≤ ·)
def Side.endless (side : Side) : Bool := side.low.isNone || side.high.isNone

def InBox : List Side → Vec → Prop
  | [], [] => True
  | side :: box, x :: v => side.has x ∧ InBox box v
  | _, _ => False

/-- The box that those inequalities make which are along one axis. -/
def sides : (centre : Vec) → List (Vec × Int) → List Side
  | [], _ => []
  | middle :: centre, bounds =>
    let along (sign : Int) :=
      (bounds.filter (·.1 = sign :: zeros centre.length)).map (sign * ·.2 - middle)
    ⟨(along (-1)).max?, (along 1).min?⟩ ::
      sides centre ((bounds.filter (·.1.head? = some 0)).map fun b => (b.1.tail, b.2))

def Golden.box (g : Golden) (A : Army) : Option (List Side) :=
  match A.ground, A.soldiers with
  | [ground], [soldiers] =>
    if (ground ++ soldiers).all (taxicab ·.1 = 1) then some (sides g.centre (ground ++ soldiers))
    else none
  | _, _ => none

/-- The sum of `r^|y|` over all `y > x`. Over the whole line it is `φ³`. -/
def beyond (x : Int) : ZPhi :=
  if 0 ≤ x then rPower x.natAbs * φ else φ ^ 3 - rPower x.natAbs * (φ + 1)

def Side.weight (side : Side) : ZPhi :=
  if side.low.any fun low => side.high.any (· < low) then 0
  else side.low.elim (φ ^ 3) (fun low => beyond (low - 1)) - side.high.elim 0 beyond

def boxWeight : List Side → ZPhi
  | [] => 1
  | side :: box => side.weight * boxWeight box

theorem inBox_sides {v centre : Vec} (same : v.length = centre.length) :
    ∀ bounds : List (Vec × Int), (∀ b ∈ bounds, dot b.1 (plus v centre) ≤ b.2) →
      InBox (sides centre bounds) v := by
  apply Vec.induction₂ same (by simp [sides, InBox])
  intro x middle v centre _ ih bounds holds
  refine ⟨?_, ih _ (List.forall_mem_map.2 ?_)⟩
  · simp only [Side.has, Bool.and_eq_true, Option.all_eq_true, decide_eq_true_eq]
    refine ⟨fun _ h => ?_, fun _ h => ?_⟩
    · obtain ⟨b, hb, rfl⟩ := List.mem_map.1 (List.max?_mem h)
      simp at hb; have := holds b hb.1; simp [hb.2] at this; omega
    · obtain ⟨b, hb, rfl⟩ := List.mem_map.1 (List.min?_mem h)
      simp at hb; have := holds b hb.1; simp [hb.2] at this; omega
  · rintro ⟨_ | ⟨y, u⟩, b⟩ hb <;> simp at hb
    simpa [hb.2] using holds _ hb.1

theorem Golden.inBox {g : Golden} {A box v} (found : g.box A = some box) (h : g.HasSoldier A v) :
    InBox box v := by
  obtain ⟨length, ⟨_, ground⟩, soldiers⟩ := h
  unfold Golden.box at found
  split at found
  · simp only [Option.ite_none_right_eq_some, Option.some.injEq] at found
    exact found.2 ▸ inBox_sides length _ (by unfold Region.Has at *; grind)
  · cases found

theorem beyond_step (x : Int) : beyond (x - 1) = beyond x + r ^ x.natAbs := by
  have : r * φ + r = φ ∧ r * (φ + 1) + 1 = φ + 1 := by decide
  obtain h | rfl | h : x < 0 ∨ x = 0 ∨ 0 < x := by omega
  · rw [beyond, beyond, if_neg (by omega), if_neg (by omega),
      show (x - 1).natAbs = x.natAbs + 1 by omega]
    simp only [rPower_eq]; rw [Semiring.pow_succ r]; generalize r ^ x.natAbs = y; grind
  · decide
  · rw [beyond, beyond, if_pos (by omega), if_pos (by omega),
      show x.natAbs = (x - 1).natAbs + 1 by omega]
    simp only [rPower_eq]; rw [Semiring.pow_succ r]; generalize r ^ (x - 1).natAbs = y; grind

theorem beyond_between (x : Int) : 0 ≤ beyond x ∧ beyond x ≤ φ ^ 3 := by
  have scaled {c : ZPhi} (low : 0 ≤ c) (high : r ^ 0 * c ≤ φ ^ 3) :=
    And.intro (OrderedRing.mul_nonneg (r_pow_nonneg x.natAbs) low)
      (Std.le_trans (OrderedRing.mul_le_mul_of_nonneg_right (r_pow_le (Nat.zero_le x.natAbs)) low)
        high)
  rw [beyond, rPower_eq]; split
  · exact scaled (by decide) (by decide)
  · have := scaled (c := φ + 1) (by decide) (by decide)
    clear scaled; generalize r ^ x.natAbs * (φ + 1) = y, φ ^ 3 = z at *; grind

theorem total_le_beyond {a b : Int} {l : List Int} (ordered : a ≤ b) (nodup : l.Nodup)
    (inside : ∀ x ∈ l, a < x ∧ x ≤ b) : total (r ^ ·.natAbs) l ≤ beyond a - beyond b := by
  obtain ⟨n, rfl⟩ := Int.le.dest ordered
  have sum (n : Nat) :
      total (r ^ ·.natAbs) ((List.range n).map fun i => a + (i + 1 : Nat)) =
          beyond a - beyond (a + n) := by
    clear inside
    induction n with
    | zero => simp; grind
    | succ n ih =>
      have := beyond_step (a + (n + 1 : Nat))
      rw [show a + (n + 1 : Nat) - 1 = a + n by omega] at this
      rw [List.range_succ, List.map_append, total_append, ih, this]
      simp only [List.map, total]; generalize r ^ (_ : Nat) = y; grind
  exact sum n ▸ total_le (fun _ => r_pow_nonneg _) nodup fun x hx _ =>
    have := inside x hx
    List.mem_map.2 ⟨(x - a - 1).toNat, List.mem_range.2 (by omega), by omega⟩

theorem Side.total_le {side : Side} {l : List Int} (nodup : l.Nodup)
    (inside : ∀ x ∈ l, side.has x) : total (r ^ ·.natAbs) l ≤ side.weight := by
  obtain ⟨low, high⟩ := side
  unfold weight; split <;> rename_i empty
  · refine total_nonpos fun x hx => False.elim ?_
    have := inside x hx
    cases low <;> cases high <;> simp [has] at this empty; omega
  · obtain ⟨far, near⟩ := exists_above Int.natAbs (low.getD 0 :: high.getD 0 :: l)
    simp only [List.forall_mem_cons] at near
    refine Std.le_trans
      (total_le_beyond (a := low.getD (-far) - 1) (b := high.getD far) ?_ nodup fun x hx => ?_) ?_
    · cases low <;> cases high <;> simp at empty near ⊢ <;> omega
    · have has := inside x hx; have := near.2.2 x hx
      cases low <;> cases high <;> simp [Side.has] at has ⊢ <;> omega
    · have := (beyond_between (-far - 1)).2; have := (beyond_between far).1
      clear inside near empty
      cases low <;> cases high <;> simp only [Option.getD, Option.elim] <;>
        generalize φ ^ 3 = z at * <;> grind

theorem total_le_boxWeight {box : List Side} {l : List Vec} (nodup : l.Nodup)
    (inside : ∀ v ∈ l, InBox box v) : total Metric.orthogonal.weight l ≤ boxWeight box := by
  induction box generalizing l with
  | nil =>
    refine Std.le_trans (total_le (Metric.weight_nonneg _) nodup (m := [[]]) ?_) (by decide)
    intro v member _
    have := inside v member; cases v <;> simp_all [InBox]
  | cons side box ih =>
    refine total_le_product (fun _ => r_pow_nonneg _) (Metric.weight_nonneg _)
      (fun _ _ => Semiring.pow_add ..) (fun _ => side.total_le) (fun _ => ih) nodup ?_
    intro v member
    have := inside v member; cases v <;> simp_all [InBox]

/-- A box with a cell and an endless side has cells as far away as one likes. -/
theorem InBox.exists_far {box : List Side} {v} (inside : InBox box v)
    (endless : box.any Side.endless) (far : Nat) : ∃ u, InBox box u ∧ far ≤ taxicab u := by
  fun_induction InBox box v with
  | case1 => simp at endless
  | case2 side box x v ih =>
    obtain here | later := Bool.or_eq_true_iff.1 endless
    · have ⟨y, has, _⟩ : ∃ y, side.has y ∧ far ≤ y.natAbs := by
        have has := inside.1
        obtain ⟨_ | low, _ | high⟩ := side <;> simp [Side.has, Side.endless] at has here ⊢
        · exact ⟨far, by omega⟩
        · exact ⟨min x (-far), by omega⟩
        · exact ⟨max x far, by omega⟩
      exact ⟨y :: v, ⟨has, inside.2⟩, by simp; omega⟩
    · obtain ⟨u, hu, _⟩ := ih inside.2 later
      exact ⟨x :: u, ⟨inside.1, hu⟩, by simp; omega⟩
  | case3 => contradiction

end Pagoda
