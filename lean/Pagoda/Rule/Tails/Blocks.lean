import Pagoda.Basic.Lattice
import Pagoda.Basic.Product

/-! # A box, and the blocks beyond it

The block of a cell of the box is the cells to which it is the nearest. Along a block, weights fall
by a fixed ratio for each step, so it weighs a product of geometric series:
`Tails.total_le_block`. -/

namespace Pagoda
open Lean.Grind ZPhi

/-- A step beyond either end loses `r^fall` of the weight, or none if `fall` is 0: it is level. -/
structure Axis where
  (low high : Int)
  fall : Nat

namespace Axis
variable (axis : Axis)

def ratio : ZPhi := if axis.fall = 0 then 1 else 1 - r ^ axis.fall
def clamp (x : Int) : Int := max axis.low (min axis.high x)
def factor (x : Int) : ZPhi := axis.ratio ^ (x - axis.clamp x).natAbs
def widen : Axis := { axis with low := axis.low - 1, high := axis.high + 1 }

/-- The factors of `x`'s block add up to this, if the series converge. -/
def block (x : Int) : ZPhi :=
  1 + (if x = axis.low then φ ^ axis.fall - 1 else 0) +
    if x = axis.high then φ ^ axis.fall - 1 else 0

end Axis

namespace Tails

def nearest (axes : List Axis) (c : Vec) : Vec := List.zipWith Axis.clamp axes c

def factor : List Axis → Vec → ZPhi
  | axis :: axes, x :: c => axis.factor x * factor axes c
  | _, _ => 1

def block : List Axis → Vec → ZPhi
  | axis :: axes, x :: c => axis.block x * block axes c
  | _, _ => 1

def onRim : List Axis → Vec → Bool
  | axis :: axes, x :: c => x = axis.low || x = axis.high || onRim axes c
  | _, _ => false

/-- Whether the cell's block has an end along every level axis. -/
def converges : List Axis → Vec → Bool
  | axis :: axes, x :: c => (x = axis.low ∨ x = axis.high → axis.fall ≠ 0) && converges axes c
  | _, _ => true

/-- Whether `v · p` falls without end in the block of the cell. -/
def escapes : List Axis → (v c : Vec) → Bool
  | axis :: axes, y :: v, x :: c =>
    (x = axis.low ∧ 0 < y ∨ x = axis.high ∧ y < 0) || escapes axes v c
  | _, _, _ => false

/-- False only if no cell of the block of `c`, a cell of the box, lies in the region. -/
def touches (axes : List Axis) (region : Region) (c : Vec) : Bool :=
  region.any (·.all fun bound => escapes axes bound.1 c || dot bound.1 c ≤ bound.2)

def cells : List Axis → List Vec
  | [] => [[]]
  | axis :: axes =>
    let rest := cells axes
    (List.range (axis.high - axis.low + 1).toNat).flatMap fun (i : Nat) =>
      rest.map ((axis.low + i) :: ·)

abbrev InBox (axes : List Axis) (c : Vec) : Prop := c.length = axes.length ∧ nearest axes c = c

/-- The cell that lies `t` steps from `c`. -/
def shift (c s : Vec) (t : Int) : Vec := List.zipWith (· + t * ·) c s

/-- Induction over the axes of a box, none of them empty, with a cell. -/
theorem induction {motive : List Axis → Vec → Prop} {axes : List Axis} {c : Vec}
    (ordered : ∀ axis ∈ axes, axis.low ≤ axis.high) (same : c.length = axes.length)
    (nil : motive [] [])
    (cons : ∀ axis axes x c, axis.low ≤ axis.high → motive axes c →
      motive (axis :: axes) (x :: c)) : motive axes c := by
  induction axes generalizing c with
  | nil => cases c <;> simp_all
  | cons axis axes ih =>
    match c, same with
    | x :: c, same =>
      exact cons _ _ _ _ (ordered _ (.head _))
        (ih (fun _ h => ordered _ (.tail _ h)) (by simpa using same))

@[simp] theorem nearest_cons (axis axes x c) :
    nearest (axis :: axes) (x :: c) = axis.clamp x :: nearest axes c := rfl

end Tails

theorem Axis.factor_pos (axis : Axis) (x) : 0 < axis.factor x := by
  have positive : 0 < axis.ratio := by
    unfold ratio; split
    · decide
    · have := Std.lt_of_le_of_lt (r_pow_le (show 1 ≤ axis.fall by omega)) (show r ^ 1 < 1 by decide)
      generalize r ^ axis.fall = y at *; grind
  unfold factor
  induction (x - axis.clamp x).natAbs with
  | zero => exact (by decide : (0 : ZPhi) < 1)
  | succ n ih => exact OrderedRing.mul_pos ih positive

/-- The factors of any cells beyond one end, on a side where `place i` is `i + 1` steps out. -/
theorem Axis.total_le_ray {axis : Axis} (falls : axis.fall ≠ 0) {place : Nat → Int}
    (beyond : ∀ i, (place i - axis.clamp (place i)).natAbs = i + 1) (n) :
    total axis.factor ((List.range n).map place) ≤ φ ^ axis.fall - 1 := by
  have inverse (k : Nat) : r ^ k * φ ^ k = 1 ∧ 0 ≤ φ ^ k := by
    induction k with
    | zero => decide
    | succ k ih =>
      refine ⟨?_, OrderedRing.mul_nonneg (b := φ) ih.2 (by decide)⟩
      have : r * φ = 1 := by decide
      replace ih := ih.1
      simp only [Semiring.pow_succ]; generalize r ^ k = x, φ ^ k = y at *; grind
  have series : total axis.factor ((List.range n).map place) +
      axis.factor (place n) * φ ^ axis.fall = φ ^ axis.fall - 1 := by
    have unit := (inverse axis.fall).1
    clear inverse
    induction n with
    | zero =>
      simp only [List.range_zero, List.map_nil, total, factor, beyond, ratio, falls, if_false,
        Semiring.pow_succ, Semiring.pow_zero]
      clear beyond; generalize r ^ axis.fall = x, φ ^ axis.fall = y at *; grind
    | succ n ih =>
      have step : axis.factor (place (n + 1)) = axis.factor (place n) * (1 - r ^ axis.fall) := by
        simp only [factor, beyond, ratio, falls, if_false]; rfl
      simp only [List.range_succ, List.map_append, total_append, List.map, total, step]
      clear beyond step; generalize r ^ axis.fall = x, φ ^ axis.fall = y at *; grind
  have := OrderedRing.mul_nonneg (axis.factor_pos (place n)).1 (inverse axis.fall).2
  clear inverse beyond
  generalize axis.factor (place n) * φ ^ axis.fall = x, φ ^ axis.fall - 1 = y at *; grind

theorem Axis.total_le_block {axis : Axis} {x} (ordered : axis.low ≤ axis.high)
    (inside : axis.clamp x = x) (converges : x = axis.low ∨ x = axis.high → axis.fall ≠ 0)
    (l : List Int) (nodup : l.Nodup) (block : ∀ y ∈ l, axis.clamp y = x) :
    total axis.factor l ≤ axis.block x := by
  obtain ⟨n, near⟩ := exists_above (fun y => (y - x).natAbs) l
  refine Std.le_trans (total_le (fun _ => (axis.factor_pos _).1) nodup
    (m := [x] ++ (if x = axis.low then (List.range n).map fun (i : Nat) => x - (i + 1) else []) ++
      if x = axis.high then (List.range n).map fun (i : Nat) => x + (i + 1)
      else []) fun y member _ => ?_) ?_
  · have := block y member; have := near y member
    unfold clamp at *
    obtain below | rfl | above : y < x ∨ y = x ∨ x < y := by omega
    · refine List.mem_append_left _ (List.mem_append_right _ ?_)
      rw [if_pos (by omega)]
      exact List.mem_map.2 ⟨(x - y - 1).toNat, List.mem_range.2 (by omega), by omega⟩
    · simp
    · refine List.mem_append_right _ ?_
      rw [if_pos (by omega)]
      exact List.mem_map.2 ⟨(y - x - 1).toNat, List.mem_range.2 (by omega), by omega⟩
  · rw [total_append, total_append]
    refine OrderedAdd.add_le_add (OrderedAdd.add_le_add ?_ ?_) ?_
    · simp only [total, factor, inside, Int.sub_self, Int.natAbs_zero, Semiring.pow_zero]; decide
    all_goals split
    all_goals first
      | exact total_le_ray (converges (by omega)) (fun _ => by unfold clamp; omega) n
      | exact Std.le_refl _

namespace Tails
variable {axes : List Axis} {c : Vec}

theorem factor_pos (axes c) : 0 < factor axes c := by
  fun_induction factor axes c with
  | case1 axis _ x _ ih => exact OrderedRing.mul_pos (axis.factor_pos x) ih
  | case2 => decide

variable (ordered : ∀ axis ∈ axes, axis.low ≤ axis.high)
include ordered

theorem nearest_mem (same : c.length = axes.length) : nearest axes c ∈ cells axes := by
  apply induction ordered same (by simp [nearest, cells])
  intro axis axes x c _ ih
  exact List.mem_flatMap.2 ⟨(axis.clamp x - axis.low).toNat, by simp [Axis.clamp]; omega,
    List.mem_map.2 ⟨_, ih, by simp [Axis.clamp]; omega⟩⟩

theorem nearest_of_inner (same : c.length = axes.length) :
    onRim axes (nearest axes c) = false → nearest axes c = c := by
  apply induction ordered same (by simp [nearest])
  intro axis axes x c _ ih
  simp only [nearest_cons, onRim, Axis.clamp]; grind

theorem factor_of_inBox (inside : InBox axes c) : factor axes c = 1 := by
  obtain ⟨same, inside⟩ := inside
  revert inside
  apply induction ordered same (fun _ => rfl)
  intro axis axes x c _ ih inside
  obtain ⟨here, rest⟩ := List.cons.inj inside
  simp only [factor, Axis.factor, here, ih rest, Int.sub_self, Int.natAbs_zero, Semiring.pow_zero]
  decide

theorem touches_nearest {region : Region} (same : c.length = axes.length) (has : region.Has c) :
    touches axes region (nearest axes c) := by
  have lower : ∀ v, escapes axes v (nearest axes c) ∨ dot v (nearest axes c) ≤ dot v c := by
    apply induction ordered same (by simp [nearest])
    rintro axis axes x c _ ih (_ | ⟨y, v⟩)
    · simp
    · have := ih v
      have := @Int.mul_le_mul_of_nonneg_left (axis.clamp x) x y
      have := @Int.mul_le_mul_of_nonpos_left y (axis.clamp x) x
      have : axis.clamp x = x ∨ axis.clamp x = axis.low ∧ x < axis.clamp x ∨
        axis.clamp x = axis.high ∧ axis.clamp x < x := by unfold Axis.clamp; omega
      simp only [nearest_cons, escapes, dot_cons]; clear ih; grind
  obtain ⟨piece, member, holds⟩ := has
  refine List.any_eq_true.2 ⟨piece, member, List.all_eq_true.2 fun bound h => ?_⟩
  have := lower bound.1; have := holds bound h; clear lower holds; grind

/-- Around any cell, the weights are a multiple of those around one in or next to the box. -/
theorem shift_far (same : c.length = axes.length) {t : Int} (small : t = -1 ∨ t = 0 ∨ t = 1) :
    ∀ s : Vec, s.length = c.length → longest s ≤ 1 →
      nearest axes (shift c s t) = nearest axes (shift (nearest (axes.map (·.widen)) c) s t) ∧
      factor axes (shift c s t) = factor (axes.map (·.widen)) c *
        factor axes (shift (nearest (axes.map (·.widen)) c) s t) := by
  apply induction ordered same (fun _ _ _ => ⟨rfl, (Semiring.one_mul _).symm⟩)
  rintro axis axes x c _ ih (_ | ⟨y, s⟩) length short
  · simp at length
  rw [longest_cons] at short
  have ⟨rest, factors⟩ := ih s (by simpa using length) (by omega)
  have : (t * y).natAbs ≤ 1 := by obtain rfl | rfl | rfl := small <;> omega
  simp only [shift, List.map_cons, nearest_cons, List.zipWith_cons_cons, factor] at rest factors ⊢
  clear ih short small
  generalize t * y = step at *
  have clamps : axis.clamp (x + step) = axis.clamp (axis.widen.clamp x + step) := by
    simp only [Axis.clamp, Axis.widen]; omega
  have here : axis.factor (x + step) =
      axis.widen.factor x * axis.factor (axis.widen.clamp x + step) := by
    refine Eq.trans (congrArg (axis.ratio ^ ·) ?_) (Semiring.pow_add axis.ratio _ _)
    rw [← clamps]; clear clamps; grind [Axis.clamp, Axis.widen]
  rw [clamps, rest, here, factors]
  exact ⟨rfl, by clear rest factors here clamps; grind⟩

theorem total_le_block (inside : InBox axes c) (finite : converges axes c) {l : List Vec}
    (nodup : l.Nodup) (members : ∀ v ∈ l, v.length = c.length ∧ nearest axes v = c) :
    total (factor axes) l ≤ block axes c := by
  obtain ⟨same, inside⟩ := inside
  revert inside finite l
  apply induction ordered same
  · refine fun _ l nodup members _ =>
      Std.le_trans (total_le (fun _ => (factor_pos _ _).1) nodup (m := [[]]) fun v h _ => ?_)
        (by decide)
    simpa using (members v h).1
  · intro axis axes x c ordered ih finite l nodup members inside
    obtain ⟨here, rest⟩ := List.cons.inj inside
    simp only [converges, Bool.and_eq_true, decide_eq_true_eq] at finite
    refine total_le_product (fun _ => (axis.factor_pos _).1) (fun _ => (factor_pos _ _).1)
      (fun _ _ => rfl) (Axis.total_le_block ordered here finite.1)
      (fun _ nodup members => ih finite.2 nodup members rest) nodup fun v member => ?_
    have := members v member
    clear ih members; cases v <;> simp_all

/-- The block of a cell on the rim has cells as far away as one likes. -/
theorem exists_far (inside : InBox axes c) (rim : onRim axes c) (far : Nat) :
    ∃ v : Vec, v.length = c.length ∧ nearest axes v = c ∧ far ≤ taxicab v := by
  obtain ⟨same, inside⟩ := inside
  revert inside rim
  apply induction ordered same (by simp [onRim])
  intro axis axes x c _ ih rim inside
  obtain ⟨here, rest⟩ : axis.clamp x = x ∧ nearest axes c = c := List.cons.inj inside
  simp only [onRim, Bool.or_eq_true, decide_eq_true_eq] at rim
  obtain (low | high) | later := rim
  · exact ⟨min x (-far) :: c, rfl, by simp [rest, Axis.clamp]; omega, by simp; omega⟩
  · exact ⟨max x far :: c, rfl, by simp [rest, Axis.clamp]; omega, by simp; omega⟩
  · obtain ⟨v, _, _, _⟩ := ih later rest
    exact ⟨x :: v, by simpa, by simp [*], by simp; omega⟩

end Tails
end Pagoda
