import Pagoda.Rule.Golden.Shells

/-! # golden

The task is refuted if every finite set of soldiers weighs less than the targets. `Army.goldenExact`
weighs a box, and `Army.goldenWithin` counts the soldiers up to a radius and bounds the rest. Both
are exact inequalities in Z[φ]. -/

namespace Pagoda
open Lean.Grind hiding of_decide_eq_true
open ZPhi

/-! ## exact -/

/-- A play uses only part of an endless box, so then a tie is enough. -/
def Golden.outweighs (g : Golden) (targets : List Vec) (box : List Side) : Bool :=
  targets.Nodup ∧ targets ≠ [] ∧
    if box.any Side.endless then boxWeight box ≤ g.targetsWeight targets
    else boxWeight box < g.targetsWeight targets

theorem Army.goldenExact {A : Army} {targets limits} (g : Golden) (fits : g.fits A)
    (orthogonal : g.metric = .orthogonal) (light : (g.box A).any (g.outweighs targets)) :
    Refuted (A.aimedAt targets) limits := by
  intro js solution _
  obtain ⟨box, found, light⟩ := (Option.any_eq_true _ _).1 light
  obtain ⟨nodup, some, light⟩ := of_decide_eq_true light
  obtain ⟨l, nodup, soldiers, _, weight⟩ := g.ancestors fits nodup solution
  have enough := Std.le_trans (g.targetsWeight_le _) weight
  have inside (v) (h : v ∈ l) := g.inBox found (soldiers v h)
  rw [orthogonal] at weight enough
  have heavier (v) {x : ZPhi} : x < Metric.orthogonal.weight v + x := by
    have : 0 < Metric.orthogonal.weight v := r_pow_pos _
    clear light weight enough inside soldiers; grind
  split at light
  · obtain _ | ⟨v, l⟩ := l
    · obtain ⟨target, rest, rfl⟩ := List.exists_cons_of_ne_nil some
      exact (heavier _).2
        (Std.le_trans weight (total_nonneg (fun _ => Metric.weight_nonneg ..) rest))
    · obtain ⟨far, near⟩ := exists_above taxicab (v :: l)
      obtain ⟨unused, member, _⟩ := (inside v (by simp)).exists_far ‹_› far
      have := total_le_boxWeight (l := unused :: v :: l)
        (List.nodup_cons.2 ⟨fun h => by have := near _ h; omega, nodup⟩)
          (List.forall_mem_cons.2 ⟨member, inside⟩)
      exact (heavier unused).2 (Std.le_trans this (Std.le_trans light enough))
  · exact light.2 (Std.le_trans enough (total_le_boxWeight nodup inside))

/-! ## within -/

/-- `(2d + 1)ⁿ`. -/
def face (n d : Nat) : ZPhi := ((2 * d + 1) ^ n : Nat)

/-- The most that the cells at distance `d` weigh, in `n + 1` dimensions. -/
def shellWeight (n d : Nat) : ZPhi := (2 * (n + 1) : Nat) * face n d * rPower d

/-- `1 - q`, for the ratio `q` of the shells at `d + 1` and `d`, times `face n d`. -/
def gap (n d : Nat) : ZPhi := face n d - face n (d + 1) * r

/-- `near + t(R + 1)/(1 - q) < T` and `q < 1`, with the division multiplied out. -/
def Golden.outweighsWithin (g : Golden) (A : Army) (targets : List Vec) (radius : Nat) : Bool :=
  let balls := g.balls A radius
  let near := heaviest balls (balls.getD radius 0) 0 (radius + 1)
  let n := g.centre.length - 1
  g.centre ≠ [] ∧ targets.Nodup ∧ 0 < gap n (radius + 1) ∧
    face n (radius + 1) * shellWeight n (radius + 1) <
      gap n (radius + 1) * (g.targetsWeight targets - near)

theorem cast_le {m n : Nat} (h : m ≤ n) : (m : ZPhi) ≤ n :=
  Plain.nonneg ⟨show (0 : Int) ≤ n - m by omega, Int.le_refl 0⟩

theorem cast_mul (m n : Nat) : ((m * n : Nat) : ZPhi) = m * n := Semiring.natCast_mul m n

/-- From one shell to the next, the bound on its size grows less and less. -/
theorem shellWeight_step (n) {first d} (later : first ≤ d) :
    gap n first * shellWeight n d + face n first * shellWeight n (d + 1) ≤
      face n first * shellWeight n d := by
  have slower : face n first * face n (d + 1) ≤ face n (first + 1) * face n d := by
    simp only [face, ← cast_mul, ← Nat.mul_pow]; exact cast_le (Nat.pow_le_pow_left (by grind) n)
  have := OrderedRing.mul_le_mul_of_nonneg_left slower
    (OrderedRing.mul_nonneg (cast_le (Nat.zero_le (2 * (n + 1)))) (r_pow_nonneg (d + 1)))
  rw [le_def] at this ⊢
  refine cast (congrArg _ ?_) this
  simp only [gap, shellWeight, rPower_eq, Semiring.pow_succ]
  clear this slower
  generalize r ^ d = x, ((2 * (n + 1) : Nat) : ZPhi) = y; grind

theorem total_beyond_radius {metric : Metric} {n radius} (positive : 0 ≤ gap n (radius + 1))
    (width d) (later : radius ≤ d) {l : List Vec} (nodup : l.Nodup)
    (far : ∀ v ∈ l, v.length = n + 1 ∧ ∀ k, metric.length v = some k → d < k ∧ k ≤ d + width) :
    gap n (radius + 1) * total metric.weight l ≤ face n (radius + 1) * shellWeight n (d + 1) := by
  induction width generalizing d l with
  | zero =>
    have nothing : total metric.weight l ≤ 0 := total_nonpos fun v hv => by
      cases found : metric.length v with
      | none => simp [Metric.weight, found]
      | some k => have := (far v hv).2 k found; omega
    have cast (m : Nat) : (0 : ZPhi) ≤ m := cast_le (Nat.zero_le m)
    exact Std.le_trans (OrderedRing.mul_nonpos_of_nonneg_of_nonpos positive nothing) <|
      OrderedRing.mul_nonneg (cast _) <|
        OrderedRing.mul_nonneg (OrderedRing.mul_nonneg (cast _) (cast _))
          (rPower_eq _ ▸ r_pow_nonneg _)
  | succ width ih =>
    rw [total_split _ (metric.length · = some (d + 1)), Semiring.left_distrib]
    refine Std.le_trans (OrderedAdd.add_le_add (OrderedRing.mul_le_mul_of_nonneg_left ?_ positive)
      (ih (d + 1) (by omega) (nodup.filter _) fun v hv => ?_)) (shellWeight_step n (by omega))
    · rw [total_congr (w := fun _ => r ^ (d + 1)) (by simp +contextual [Metric.weight]),
        total_const, shellWeight, face, ← cast_mul, rPower_eq]
      exact times_le ((few_in_shell metric n d).length_le (nodup.filter _)
        (by simp +contextual [fun v h => (far v h).1])) (r_pow_nonneg _)
    · simp at hv; have := far v hv.1; clear ih far positive; grind

theorem Army.goldenWithin {A : Army} {targets limits} (g : Golden) (radius) (fits : g.fits A)
    (light : g.outweighsWithin A targets radius) : Refuted (A.aimedAt targets) limits := by
  intro js solution _
  obtain ⟨some, nodup, positive, light⟩ := of_decide_eq_true light
  obtain ⟨l, nodup, soldiers, _, weight⟩ := g.ancestors fits nodup solution
  have enough := Std.le_trans (g.targetsWeight_le _) weight
  rw [total_split _ (g.metric.within radius)] at enough
  have near := g.total_le_heaviest (A := A) (nodup.filter (g.metric.within radius))
    (by simp +contextual [soldiers])
    ((g.few_in_ball A (Nat.le_refl radius)).length_le (nodup.filter _)
      (by simp +contextual [soldiers])) radius
  obtain ⟨width, bounded⟩ := exists_above (fun v => (g.metric.length v).getD 0) l
  have far := total_beyond_radius (metric := g.metric) positive.1 width radius (Nat.le_refl _)
    (nodup.filter (!g.metric.within radius ·)) fun v hv => by
      have ⟨member, outside⟩ := List.mem_filter.1 hv
      have := (soldiers v member).1; have := List.length_pos_iff.2 some
      have bound := bounded v member
      exact ⟨by omega, fun k found => by simp [Metric.within, found] at outside bound; omega⟩
  have rest {t a b h : ZPhi} (_ : t ≤ a + b) (_ : a ≤ h) : t - h ≤ b := by
    clear far near enough weight light positive; grind
  exact light.2 (Std.le_trans
    (OrderedRing.mul_le_mul_of_nonneg_left (rest enough near) positive.1) far)

end Pagoda
