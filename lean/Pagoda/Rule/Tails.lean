import Pagoda.Rule.Golden.Weight
import Pagoda.Rule.Tails.Blocks

/-! # tails

A table of weights on a box, with geometric tails beyond it. Every jump gains a multiple of what one
near the box does, so finitely many tests show that none gains; and the task is refuted if the
soldiers are too light: `Army.tails`. `Army.census` is the form that counts a finite army. -/

namespace Pagoda
open Lean.Grind hiding of_decide_eq_true
open Tails

def Tails.base (table : Table Vec ZPhi) (c : Vec) : ZPhi := (table.get c).getD 0

def Tails.weight (axes : List Axis) (table : Table Vec ZPhi) (c : Vec) : ZPhi :=
  factor axes c * base table (nearest axes c)

namespace Army
variable (A : Army) (axes : List Axis) (entries : List (Vec × ZPhi))

def fitsAxes : Bool :=
  axes.length = A.dimension ∧ (∀ axis ∈ axes, axis.low ≤ axis.high) ∧
    ∀ s ∈ A.stepList, longest s ≤ 1

def isManned (c : Vec) : Bool := touches axes A.soldiers c && touches axes A.ground c
def mannedCells : List Vec := (cells axes).filter (A.isManned axes)

/-- The jumps over cells in or next to the box that may be on the ground, and that gain weight. -/
def tailGainers : List (Jump Vec) :=
  let table := Table.ofList entries
  let steps := A.stepList
  (cells (axes.map (·.widen))).flatMap fun c =>
    (steps.map fun s => Jump.mk (shift c s (-1)) (shift c s 0) (shift c s 1)).filter fun j =>
      [j.origin, j.over, j.landing].all (fun c => touches axes A.ground (nearest axes c)) ∧
        ¬ gain (weight axes table) j ≤ 0

/-- The manned cells that have a weight. -/
def weighted : List Vec :=
  let table := Table.ofList entries
  (entries.map (·.1)).filter fun c => base table c ≠ 0 ∧ A.isManned axes c

/-- A play uses only part of an endless block, so then a tie is enough. -/
def tailsFallShort (targets : List Vec) (axes : List Axis) (entries : List (Vec × ZPhi)) : Bool :=
  let table := Table.ofList entries
  let weighted := A.weighted axes entries
  let army := total (fun c => block axes c * base table c) weighted
  targets.Nodup ∧
    if weighted.any (onRim axes) then army ≤ total (base table) targets
    else army < total (base table) targets

/-! ## Soundness -/

variable {A axes entries}

theorem manned_nearest (fits : A.fitsAxes axes) {c} (soldier : A.IsSoldier c) :
    c.length = axes.length ∧ A.isManned axes (nearest axes c) := by
  obtain ⟨dimension, ordered, _⟩ := of_decide_eq_true fits
  have same := soldier.1.1.trans dimension.symm
  exact ⟨same, Bool.and_eq_true_iff.2
    ⟨touches_nearest ordered same soldier.2, touches_nearest ordered same soldier.1.2⟩⟩

theorem tails_gain_le (fits : A.fitsAxes axes) (gains : A.tailGainers axes entries = []) {j}
    (isJump : A.game.IsJump j) : gain (weight axes (Table.ofList entries)) j ≤ 0 := by
  obtain ⟨dimension, ordered, short⟩ := of_decide_eq_true fits
  obtain ⟨⟨origin, over, landing⟩, s, step, onto⟩ := isJump_iff.1 isJump
  have length := (Steps.mem_list.1 step).2
  have same := over.1.trans dimension.symm
  have shifts : shift j.over s (-1) = j.origin ∧ shift j.over s 0 = j.over ∧
      shift j.over s 1 = j.landing := by
    rw [onto]
    refine ⟨?_, ?_, ?_⟩ <;> apply List.ext_getElem <;>
      simp [shift, jumpOnto, minus, landing.1, length] <;> omega
  have far (t small) :=
    shift_far ordered same (t := t) small s (length.trans over.1.symm) (short s step)
  have before := far (-1) (by omega); have middle := far 0 (by omega)
  have after := far 1 (by omega)
  simp only [shifts] at before middle after
  have ground {c} (cell : A.IsCell c) :=
    touches_nearest ordered (cell.1.trans dimension.symm) cell.2
  simp only [tailGainers, List.flatMap_eq_nil_iff, List.filter_eq_nil_iff, List.forall_mem_map]
    at gains
  have near := gains _ (nearest_mem (c := j.over) (axes := axes.map (·.widen))
    (List.forall_mem_map.2 fun axis h => by have := ordered axis h; simp only [Axis.widen]; omega)
    (by simpa using same)) s step
  simp only [List.all_cons, List.all_nil, ← before.1, ← middle.1, ← after.1, ground origin,
    ground over, ground landing, Bool.and_self, true_and, decide_eq_true_eq,
    Decidable.not_not] at near
  refine Std.le_trans (Std.le_of_eq ?_)
    (OrderedRing.mul_nonpos_of_nonneg_of_nonpos (factor_pos (axes.map (·.widen)) j.over).1 near)
  simp only [gain, weight, ← before.1, ← middle.1, ← after.1]
  rw [before.2, middle.2, after.2]
  clear near gains far before middle after ground shifts onto short ordered; grind

/-- Different cells weigh no more than the blocks that they lie in. -/
theorem total_le_blocks (ordered : ∀ axis ∈ axes, axis.low ≤ axis.high) {table}
    {listed l : List Vec} (nonneg : ∀ c, 0 ≤ base table c)
    (finite : ∀ c ∈ listed, InBox axes c ∧ converges axes c) (nodup : l.Nodup)
    (covered : ∀ v ∈ l, v.length = axes.length ∧
      (base table (nearest axes v) = 0 ∨ nearest axes v ∈ listed)) :
    total (weight axes table) l ≤ total (fun c => block axes c * base table c) listed := by
  induction listed generalizing l with
  | nil =>
    refine total_nonpos fun v member => ?_
    rw [weight, (covered v member).2.resolve_right List.not_mem_nil, Semiring.mul_zero]; decide
  | cons c listed ih =>
    have ⟨inside, converges⟩ := finite c (.head _)
    rw [total_split _ (nearest axes · = c)]
    refine OrderedAdd.add_le_add ?_
      (ih (fun _ h => finite _ (.tail _ h)) (nodup.filter _) fun v member => ?_)
    · rw [total_congr (w := fun v => base table c * factor axes v)
        (by simp +contextual [weight, CommSemiring.mul_comm]), total_mul, CommSemiring.mul_comm]
      exact OrderedRing.mul_le_mul_of_nonneg_right
        (total_le_block ordered inside converges (nodup.filter _)
        (by simp +contextual [inside.1, fun v h => (covered v h).1])) (nonneg c)
    · simp at member; simpa [member.2] using covered v member.1

theorem tails {targets limits} (axes entries) (fits : A.fitsAxes axes)
    (inside : ∀ entry ∈ entries, InBox axes entry.1) (nonneg : ∀ entry ∈ entries, 0 ≤ entry.2)
    (gains : A.tailGainers axes entries = [])
    (finite : ∀ c ∈ A.weighted axes entries, converges axes c)
    (light : A.tailsFallShort targets axes entries) : Refuted (A.aimedAt targets) limits := by
  intro js solution _
  obtain ⟨_, ordered, _⟩ := of_decide_eq_true fits
  obtain ⟨nodup, light⟩ := of_decide_eq_true light
  obtain ⟨p, q, ⟨chosen, soldiers, mem⟩, play, goal⟩ := solution_iff.1 solution
  obtain ⟨l, distinct, pegs, _, heavy⟩ :=
    play.ancestors (fun _ => tails_gain_le fits gains) nodup goal
  have listed (c) : base (Table.ofList entries) c = 0 ∨
      (c, base (Table.ofList entries) c) ∈ entries := by
    unfold base; cases found : (Table.ofList entries).get c
    · exact .inl rfl
    · exact .inr (Table.mem_of_get found)
  have positive (c) : 0 ≤ base (Table.ofList entries) c :=
    (listed c).elim (· ▸ Std.le_refl _) (nonneg _)
  have weighted {c} : c ∈ A.weighted axes entries ↔
      base (Table.ofList entries) c ≠ 0 ∧ A.isManned axes c :=
    List.mem_filter.trans ⟨fun h => of_decide_eq_true h.2, fun h =>
      ⟨List.mem_map.2 ⟨_, (listed c).resolve_left h.1, rfl⟩, decide_eq_true h⟩⟩
  have inBox {c} (h : base (Table.ofList entries) c ≠ 0) : InBox axes c :=
    inside _ ((listed c).resolve_left h)
  have enough : total (base (Table.ofList entries)) targets ≤
      total (weight axes (Table.ofList entries)) l := by
    refine Std.le_trans (total_mono fun c _ => ?_) heavy
    by_cases zero : base (Table.ofList entries) c = 0
    · exact zero ▸ OrderedRing.mul_nonneg (factor_pos _ _).1 (positive _)
    · rw [weight, factor_of_inBox ordered (inBox zero), (inBox zero).2, Semiring.one_mul]
      exact Std.le_refl _
  have bound {l : List Vec} (nodup : l.Nodup)
      (manned : ∀ v ∈ l, v.length = axes.length ∧ A.isManned axes (nearest axes v)) :=
    total_le_blocks ordered positive (fun c h => ⟨inBox (weighted.1 h).1, finite c h⟩) nodup
      fun v h => ⟨(manned v h).1,
        Classical.or_iff_not_imp_left.2 fun nonzero => weighted.2 ⟨nonzero, (manned v h).2⟩⟩
  have manned (v) (h : v ∈ l) := manned_nearest fits (soldiers v ((mem v).1 (pegs v h)))
  split at light <;> rename_i endless
  · obtain ⟨c, member, rim⟩ := List.any_eq_true.1 endless
    have ⟨nonzero, isManned⟩ := weighted.1 member
    obtain ⟨far, near⟩ := exists_above taxicab l
    obtain ⟨unused, length, rfl, _⟩ := exists_far ordered (inBox nonzero) rim far
    have more := bound (l := unused :: l)
      (List.nodup_cons.2 ⟨fun h => by have := near _ h; omega, distinct⟩)
      (List.forall_mem_cons.2 ⟨⟨length.trans (inBox nonzero).1, isManned⟩, manned⟩)
    have weighs : 0 < weight axes (Table.ofList entries) unused :=
      OrderedRing.mul_pos (factor_pos _ _)
        ⟨positive _, fun h => nonzero (Std.le_antisymm h (positive _))⟩
    have absurd {x y : ZPhi} : 0 < x → ¬ x + y ≤ y := fun h le =>
      h.2 ((OrderedAdd.add_le_left_iff y).2 ((AddCommMonoid.zero_add y).symm ▸ le))
    exact absurd weighs (Std.le_trans more (Std.le_trans light enough))
  · exact light.2 (Std.le_trans enough (bound distinct manned))

/-- Each jump takes a peg, so `most + k` soldiers have only `most` jumps to fill `k` targets. -/
theorem census {targets : List Vec} {limits : Limits Vec} (axes) (most : Nat)
    (fits : A.fitsAxes axes) (inside : ∀ c ∈ A.mannedCells axes, onRim axes c = false)
    (few : targets.Nodup ∧ (A.mannedCells axes).length ≤ most + targets.length)
    (refuted : Refuted (A.aimedAt targets) { limits with budget := .jumps most }) :
    Refuted (A.aimedAt targets) limits := by
  refine fun js solution allow => refuted js solution ⟨?_, allow.2⟩
  obtain ⟨_, ordered, _⟩ := of_decide_eq_true fits
  obtain ⟨p, q, start, play, goal⟩ := solution_iff.1 solution
  obtain ⟨l, lists, soldiers⟩ := lists_of_isStart start
  obtain ⟨m, ends, counts⟩ := play.weigh (fun _ => (1 : Int)) lists
  have := length_le_of_subset few.1 fun c h => (ends.2 c).2 (goal c h)
  have := length_le_of_subset (m := A.mannedCells axes) lists.1 fun c h => by
    have ⟨same, manned⟩ := manned_nearest fits (soldiers c h)
    have member : _ ∈ A.mannedCells axes := List.mem_filter.2 ⟨nearest_mem ordered same, manned⟩
    rwa [nearest_of_inner ordered same (inside _ member)] at member
  rw [show gain (fun _ : Vec => (1 : Int)) = fun _ => -1 from rfl] at counts
  simp only [total_const, times_int, Budget.Allows] at counts ⊢
  omega

end Army
end Pagoda
