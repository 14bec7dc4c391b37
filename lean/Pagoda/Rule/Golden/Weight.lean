import Pagoda.Army
import Pagoda.Basic.ZPhi

/-! # Golden weights

A cell at distance `d` from the centre weighs `r^d`, and no jump gains weight. So the targets
descend from soldiers that weigh as much as they do: `Golden.ancestors`, which `golden` and `greedy`
rest on. -/

namespace Pagoda
open Lean.Grind hiding of_decide_eq_true
open ZPhi

/-- The weight of the cell that lies at `v` from the centre. -/
def Metric.weight (metric : Metric) (v : Vec) : ZPhi := (metric.length v).elim 0 (r ^ ·)

structure Golden where
  metric : Metric
  centre : Vec

namespace Golden

def fits (g : Golden) (A : Army) : Bool :=
  g.centre.length = A.dimension && A.stepList.all (g.metric.length · = some 1)

/-- The weight of the targets, but for those that are too far away to be worth the digits. -/
def targetsWeight (g : Golden) (targets : List Vec) : ZPhi :=
  total (fun c => ((g.metric.length (minus c g.centre)).filter (· ≤ 10000)).elim 0 rPower) targets

/-- The cell at `v` from the centre is a soldier's. -/
def HasSoldier (g : Golden) (A : Army) (v : Vec) : Prop :=
  v.length = g.centre.length ∧ A.IsSoldier (plus v g.centre)

end Golden

theorem Metric.weight_nonneg (metric : Metric) (v) : 0 ≤ metric.weight v := by
  unfold weight; cases metric.length v
  · exact Std.le_refl _
  · exact r_pow_nonneg _

/-- A step brings a cell at most 1 nearer. -/
theorem Metric.length_step {metric : Metric} {v s d} (same : v.length = s.length)
    (step : metric.length s = some 1) (h : metric.length (plus v s) = some d) :
    ∃ before ≤ d + 1, metric.length v = some before := by
  have norms : taxicab v ≤ taxicab (plus v s) + taxicab s ∧
      longest v ≤ longest (plus v s) + longest s := by
    apply Vec.induction₂ same <;> simp; omega
  have parity (a b : Int) (ha : a = 0 ∨ a = 1) (hb : b = 0 ∨ b = 1) :
      (∀ x ∈ plus v s, x % 2 = a) → (∀ x ∈ s, x % 2 = b) → ∀ x ∈ v, x % 2 = (a + b) % 2 := by
    apply Vec.induction₂ same (by simp)
    intro x y u v _ ih; simp only [plus_cons, List.forall_mem_cons]
    exact fun first second => ⟨by omega, ih first.2 second.2⟩
  cases metric
  case diagonal =>
    simp only [length, Option.ite_none_right_eq_some, Option.some.injEq] at step h ⊢
    refine ⟨_, by omega, ?_, rfl⟩
    obtain a | a := h.1 <;> obtain b | b := step.1 <;> have := parity _ _ (by simp) (by simp) a b
    all_goals first | exact .inl this | exact .inr this
  case triangular =>
    match s, v, same with
    | [a, b], [x, y], _ =>
      simp only [length, Option.some.injEq, plus_cons, plus_nil] at step h
      have step := longest_le_iff.1 (Nat.le_of_eq step); have h := longest_le_iff.1 (Nat.le_of_eq h)
      refine ⟨_, longest_le_iff.2 ?_, rfl⟩
      simp only [List.forall_mem_cons] at step h ⊢
      clear norms parity
      exact ⟨by omega, by omega, by omega, by simp⟩
    | [], _, _ | [_], _, _ | _ :: _ :: _ :: _, _, _ => simp [length] at step
  all_goals simp [length] at step h ⊢; omega

theorem Golden.gain_le {g : Golden} {A : Army} (fits : g.fits A) {j} (isJump : A.game.IsJump j) :
    gain (fun c => g.metric.weight (minus c g.centre)) j ≤ 0 := by
  simp only [Golden.fits, Bool.and_eq_true, decide_eq_true_eq, List.all_eq_true] at fits
  obtain ⟨⟨ha, _⟩, ⟨hb, _⟩, _, s, step, length, over, landing⟩ := isJump
  have step := fits.2 s (Steps.mem_list.2 ⟨step, by omega⟩)
  have shift (c : Vec) : minus (plus c s) g.centre = plus (minus c g.centre) s := by
    apply List.ext_getElem <;> simp [plus, minus] <;> omega
  have sum {a b c : ZPhi} (h : c ≤ a + b) : c - a - b ≤ 0 := by clear fits shift; grind
  apply sum
  cases found : g.metric.length (minus j.landing g.centre) with
  | none =>
    simp only [Metric.weight.eq_1 _ (minus j.landing _), found]
    exact OrderedAdd.add_le_add (a := 0) (c := 0) (Metric.weight_nonneg ..)
      (Metric.weight_nonneg ..)
  | some d =>
    obtain ⟨m, _, middle⟩ := Metric.length_step (by simp; omega) step (shift _ ▸ landing ▸ found)
    obtain ⟨f, _, far⟩ := Metric.length_step (v := minus j.origin g.centre) (by simp; omega) step
      (shift _ ▸ over ▸ middle)
    simp only [Metric.weight, found, middle, far, Option.elim]
    rw [r_pow_eq d, AddCommMonoid.add_comm]
    exact OrderedAdd.add_le_add (r_pow_le (by omega)) (r_pow_le (by omega))

/-- Traces pegs back: each jump that made one of them puts two in its place. -/
theorem Forward.ancestors {IsJump p js q} {w : Vec → ZPhi} (play : Forward IsJump p js q)
    (loses : ∀ j, IsJump j → gain w j ≤ 0) {l : List Vec} (nodup : l.Nodup)
    (pegs : ∀ c ∈ l, q c = true) :
    ∃ m : List Vec, m.Nodup ∧ (∀ c ∈ m, p c = true) ∧ m.length ≤ l.length + js.length ∧
      total w l ≤ total w m := by
  induction play with
  | stop => exact ⟨l, nodup, pegs, by simp, Std.le_refl _⟩
  | @jump p j js q isJump legal _ ih =>
    obtain ⟨m, nodup, pegs, length, weight⟩ := ih pegs
    have loss := loses j isJump
    simp only [Jump.after, Jump.Legal, gain] at pegs legal loss
    clear ih loses
    by_cases made : j.landing ∈ m
    · have := List.length_pos_of_mem made
      refine ⟨j.origin :: j.over :: m.erase j.landing, ?_, ?_, by simp [made]; omega, ?_⟩
      · clear weight loss; simp only [List.nodup_cons, List.mem_cons, nodup.mem_erase_iff]
        exact ⟨by grind, by grind, nodup.erase _⟩
      · clear weight loss; simp only [List.mem_cons, nodup.mem_erase_iff]; grind
      · rw [total_perm w (List.perm_cons_erase made)] at weight
        simp only [total_cons] at weight ⊢; clear pegs; grind
    · exact ⟨m, nodup, by clear weight loss; grind, by simp; omega, weight⟩

theorem Golden.targetsWeight_le (g : Golden) (targets) :
    g.targetsWeight targets ≤ total (fun c => g.metric.weight (minus c g.centre)) targets :=
  total_mono fun c _ => by
    unfold Metric.weight
    cases g.metric.length (minus c g.centre) with
    | none => exact Std.le_refl _
    | some d => by_cases h : d ≤ 10000 <;> simp [Option.filter, h, r_pow_nonneg]

theorem Golden.ancestors {g : Golden} {A : Army} {targets js} (fits : g.fits A)
    (nodup : targets.Nodup) (solution : (A.aimedAt targets).Solution js) :
    ∃ l : List Vec, l.Nodup ∧ (∀ v ∈ l, g.HasSoldier A v) ∧ l.length ≤ targets.length + js.length ∧
      total (fun c => g.metric.weight (minus c g.centre)) targets ≤ total g.metric.weight l := by
  obtain ⟨p, q, ⟨chosen, soldiers, mem⟩, play, goal⟩ := Army.solution_iff.1 solution
  obtain ⟨m, nodup, pegs, length, weight⟩ := play.ancestors (fun _ => gain_le fits) nodup goal
  have soldier (c) (h : c ∈ m) := soldiers c ((mem c).1 (pegs c h))
  have same (c) (h : c ∈ m) : c.length = g.centre.length :=
    (soldier c h).1.1.trans (of_decide_eq_true (Bool.and_eq_true_iff.1 fits).1).symm
  refine ⟨m.map (minus · g.centre), ?_, List.forall_mem_map.2 fun c h => ?_,
    by simpa, by rwa [total_map]⟩
  · exact List.pairwise_map.2 <| nodup.imp_of_mem fun ha hb ne equal =>
      ne (by rw [← plus_minus (same _ ha), equal, plus_minus (same _ hb)])
  · exact ⟨by simp [same c h], (plus_minus (same c h)).symm ▸ soldier c h⟩

end Pagoda
