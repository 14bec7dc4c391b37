import Pagoda.Basic.Few
import Pagoda.Rule.Golden.Box

/-! # Soldiers by their distance from the centre

`Golden.balls` counts the soldiers within each distance, `heaviest` bounds the weight of any so many
of them, and `few_in_shell` bounds the number of cells at one distance. -/

namespace Pagoda
open Lean.Grind ZPhi

def Metric.within (metric : Metric) (d : Nat) (v : Vec) : Bool := (metric.length v).any (· ≤ d)

/-- A box's cells within each orthogonal distance up to the radius. -/
def orthogonalBalls (radius : Nat) : List Side → Array Nat
  | [] => Array.replicate (radius + 1) 1
  | side :: box =>
    let rest := orthogonalBalls radius box
    List.toArray <| (List.range (radius + 1)).map fun d =>
      (((span d).filter side.has).map fun x => rest.getD (d - x.natAbs) 0).sum

/-- A box's cells whose coordinates are all among the `values`. -/
def cellsAmong (values : List Int) : List Side → Nat
  | [] => 1
  | side :: box => (values.filter side.has).length * cellsAmong values box

/-- The soldiers within each distance up to the radius: by formula for a box, or one by one. -/
def Golden.balls (g : Golden) (A : Army) (radius : Nat) : Array Nat :=
  let each (count : Nat → Nat) := ((List.range (radius + 1)).map count).toArray
  match g.metric, g.box A with
  | .orthogonal, some box => orthogonalBalls radius box
  | .both, some box => each fun d => cellsAmong (span d) box
  | .diagonal, some box => each fun d =>
    cellsAmong ((span d).filter (· % 2 = 0)) box + cellsAmong ((span d).filter (· % 2 = 1)) box
  | _, _ =>
    let soldiers := (cube radius g.centre.length).filter fun v => A.IsSoldier (plus v g.centre)
    let distances := soldiers.filterMap g.metric.length
    each fun d => distances.countP (· ≤ d)

/-- The most that `count` soldiers weigh, in units of `r^d`, from the `n` balls from distance `d`
on. Each ball that a soldier lies in adds the difference `1 - r = r²` to its weight. -/
def heaviest (balls : Array Nat) (count : Nat) (d : Nat) : (n : Nat) → ZPhi
  | 0 => times count 1
  | n + 1 => times (min count (balls.getD d 0)) (r * r) + r * heaviest balls count (d + 1) n

theorem few_orthogonal {radius} (box : List Side) {d} (near : d ≤ radius) :
    Few (fun v => InBox box v ∧ taxicab v ≤ d) ((orthogonalBalls radius box).getD d 0) := by
  induction box generalizing d with
  | nil =>
    exact ⟨[[]], by simp [orthogonalBalls, Nat.lt_succ_of_le near],
      by rintro (_ | _) <;> simp [InBox]⟩
  | cons side box ih =>
    refine (Few.slices ((span d).filter side.has) (fun x _ => ih (d := d - x.natAbs) (by omega))
      (by simp [InBox]) ?_).mono (by simp [orthogonalBalls, Nat.lt_succ_of_le near]) fun _ => id
    simp +contextual [InBox]; omega

theorem few_among (values : List Int) (box : List Side) :
    Few (fun v => InBox box v ∧ ∀ x ∈ v, x ∈ values) (cellsAmong values box) := by
  induction box with
  | nil => exact ⟨[[]], Nat.le_refl _, by rintro (_ | _) <;> simp [InBox]⟩
  | cons side box ih => exact Few.product _ ih (by simp [InBox]) (by simp +contextual [InBox])

theorem Golden.few_in_ball (g : Golden) (A : Army) {radius d} (near : d ≤ radius) :
    Few (fun v => g.HasSoldier A v ∧ g.metric.within d v) ((g.balls A radius).getD d 0) := by
  have short {v} (h : g.metric.within d v) : ∀ x ∈ v, x.natAbs ≤ d := by
    obtain ⟨k, length, le⟩ := (Option.any_eq_true _ _).1 h
    exact longest_le_iff.1 (Nat.le_trans (Metric.longest_le length) (by simpa using le))
  have each (count : Nat → Nat) :
      ((List.range (radius + 1)).map count).toArray.getD d 0 = count d := by
    simp [Nat.lt_succ_of_le near]
  unfold balls; split <;> try simp only [each]
  next box metric found =>
    exact (few_orthogonal box near).mono (Nat.le_refl _) fun v h =>
      ⟨inBox found h.1, by simpa [metric, Metric.within, Metric.length] using h.2⟩
  next box _ found =>
    exact (few_among _ box).mono (Nat.le_refl _) fun v h =>
      ⟨inBox found h.1, by simpa using short h.2⟩
  next box metric found =>
    refine ((few_among _ box).or (few_among _ box)).mono (Nat.le_refl _) fun v ⟨soldier, h⟩ => ?_
    have := inBox found soldier; have := short h
    simp only [metric, Metric.within, Metric.length] at h
    simp only [List.mem_filter, mem_span]; clear short each; grind
  next =>
    refine ⟨((cube radius g.centre.length).filter fun v => A.IsSoldier (plus v g.centre)).filter
      (g.metric.within d), ?_, fun v ⟨⟨length, soldier⟩, h⟩ => ?_⟩
    · rw [List.countP_filterMap, ← List.countP_eq_length_filter]
      exact List.countP_mono_left fun v _ => by
        unfold Metric.within; cases g.metric.length v <;> simp
    · have := longest_le_iff.2 (short h)
      simp [mem_cube, length, soldier, h]; omega

theorem Golden.total_le_heaviest {g : Golden} {A} {l : List Vec} {count} (nodup : l.Nodup)
    (soldiers : ∀ v ∈ l, g.HasSoldier A v) (few : l.length ≤ count) (radius) :
    total g.metric.weight l ≤ heaviest (g.balls A radius) count 0 (radius + 1) := by
  let scaled (d : Nat) (v : Vec) : ZPhi := (g.metric.length v).elim 0 fun k => r ^ (k - d)
  suffices ∀ n d, d + n ≤ radius + 1 →
    total (scaled d) l ≤ heaviest (g.balls A radius) count d n from
    this (radius + 1) 0 (by omega)
  intro n
  induction n with
  | zero =>
    refine fun d _ => Std.le_trans (total_mono (w := fun _ => 1) fun v _ => ?_) ?_
    · simp only [scaled]; cases g.metric.length v
      · exact (by decide : (0 : ZPhi) ≤ 1)
      · exact r_pow_le (Nat.zero_le _)
    · rw [total_const]; exact times_le few (by decide)
  | succ n ih =>
    intro d _
    have step (v) :
        scaled d v = (if g.metric.within d v then r * r else 0) + r * scaled (d + 1) v := by
      cases found : g.metric.length v with
      | none => simp [scaled, Metric.within, found]; decide
      | some k =>
        simp only [scaled, Metric.within, found]
        by_cases near : k ≤ d
        · simp [near, show k - d = 0 by omega, show k - (d + 1) = 0 by omega]; decide
        · simp [near, show k - d = k - (d + 1) + 1 by omega, Semiring.pow_succ]
          generalize r ^ (_ : Nat) = x; clear ih; grind
    rw [total_congr fun v _ => step v, total_add, total_mul, total_indicator]
    refine OrderedAdd.add_le_add
      (times_le (Nat.le_min.2 ⟨Nat.le_trans List.countP_le_length few, ?_⟩) (by decide))
      (OrderedRing.mul_le_mul_of_nonneg_left (ih _ (by omega)) (by decide))
    rw [List.countP_eq_length_filter]
    exact (g.few_in_ball A (by omega)).length_le (nodup.filter _) (by simp +contextual [soldiers])

/-! ## The size of a shell -/

theorem few_taxicab (n d) :
    Few (fun v : Vec => v.length = n + 1 ∧ taxicab v = d) (2 * (2 * d + 1) ^ n) := by
  induction n generalizing d with
  | zero => exact ⟨[[d], [-d]], by simp, by rintro (_ | ⟨x, _ | _⟩) <;> simp; omega⟩
  | succ n ih =>
    refine (Few.slices (count := fun _ => 2 * (2 * d + 1) ^ n) (span d)
      (fun x _ => (ih (d - x.natAbs)).mono
        (Nat.mul_le_mul_left _ (Nat.pow_le_pow_left (by omega) _)) fun _ => id)
      (by simp) (by simp; omega)).mono ?_ fun _ => id
    simp [List.map_const', Nat.pow_succ]; grind

theorem few_longest (n d) :
    Few (fun v : Vec => v.length = n + 1 ∧ longest v = d) (2 * (n + 1) * (2 * d + 1) ^ n) := by
  induction n with
  | zero => exact ⟨[[d], [-d]], by simp, by rintro (_ | ⟨x, _ | _⟩) <;> simp; omega⟩
  | succ n ih =>
    have whole : Few (fun v : Vec => v.length = n + 1 ∧ longest v ≤ d) ((2 * d + 1) ^ (n + 1)) :=
      ⟨cube d _, Nat.le_of_eq (length_cube ..), fun _ => mem_cube.2⟩
    have faces := Few.product
      (S := fun v => v.length = n + 2 ∧ longest v = d ∧ (v.headD 0).natAbs = d)
      [d, -d] whole (by simp) (by simp; omega)
    have others := Few.product
      (S := fun v => v.length = n + 2 ∧ longest v = d ∧ (v.headD 0).natAbs ≠ d)
      (span d) ih (by simp) (by simp; omega)
    refine (faces.or others).mono ?_ (by omega)
    simp [Nat.pow_succ]; generalize (2 * d + 1) ^ n = x; grind

theorem few_hexagon (d) : Few (Metric.triangular.length · = some (d + 1)) (6 * (d + 1)) := by
  let D : Int := d + 1
  -- The cells that lie `i` steps on from each corner.
  let corners (i : Int) : List Vec :=
    [[D, i], [D - i, D], [-i, D - i], [-D, -i], [i - D, -D], [i, i - D]]
  refine ⟨(List.range (d + 1)).flatMap fun (i : Nat) => corners i,
    by simp [corners, List.map_const']; omega, ?_⟩
  rintro (_ | ⟨x, _ | ⟨y, _ | _⟩⟩) h <;>
    simp only [Metric.length, Option.some.injEq, reduceCtorEq] at h
  have near := longest_le_iff.1 (Nat.le_of_eq h)
  have far := mt (longest_le_iff (v := [x, y, x - y]) (d := d)).2 (by omega)
  simp only [List.forall_mem_cons, List.not_mem_nil, false_imp_iff, implies_true, and_true]
    at near far
  clear h
  have at_step (i : Int) (inside : 0 ≤ i ∧ i < D) (h : [x, y] ∈ corners i) :
      [x, y] ∈ (List.range (d + 1)).flatMap fun (i : Nat) => corners i :=
    List.mem_flatMap.2 ⟨i.toNat, List.mem_range.2 (by omega), by rwa [Int.toNat_of_nonneg inside.1]⟩
  obtain h | h | h | h | h | h : (x = D ∧ y < D) ∨ (y = D ∧ 0 < x) ∨ (y - x = D ∧ 0 < y) ∨
    (x = -D ∧ -D < y) ∨ (y = -D ∧ x < 0) ∨ (x - y = D ∧ y < 0) := by omega
  all_goals clear far
  · exact at_step y (by omega) (by grind)
  · exact at_step (D - x) (by omega) (by grind)
  · exact at_step (-x) (by omega) (by grind)
  · exact at_step (-y) (by omega) (by grind)
  · exact at_step (x + D) (by omega) (by grind)
  · exact at_step x (by omega) (by grind)

theorem few_in_shell (metric : Metric) (n d) :
    Few (fun v : Vec => v.length = n + 1 ∧ metric.length v = some (d + 1))
      (2 * (n + 1) * (2 * (d + 1) + 1) ^ n) := by
  cases metric
  case orthogonal =>
    exact (few_taxicab n _).mono (Nat.mul_le_mul_right _ (by omega)) (by simp [Metric.length])
  case triangular =>
    by_cases plane : n = 1
    · exact (few_hexagon d).mono (by simp [plane]; omega) fun _ => And.right
    · exact .none (by rintro (_ | ⟨_, _ | ⟨_, _ | _⟩⟩) <;> simp [Metric.length]; omega)
  all_goals exact (few_longest n _).mono (Nat.le_refl _) (by simp +contextual [Metric.length])

end Pagoda
