import Pagoda.Rule.Fold

/-! # pagoda and count

The end of a play weighs what its start did plus what its jumps gained. If that must be less than
any goal position weighs, the task is refuted: `Ends.count` and `Army.count`. A pagoda is a count
that allows each jump the gain 0. -/

namespace Pagoda
open Lean.Grind hiding of_decide_eq_true
open Std

variable {C R : Type} [DecidableEq C] [CommRing R] [LE R] [LT R] [DecidableLE R]

/-! ## What the jumps can gain -/

/-- Whether an assumption says how often, at most, the jump is made. -/
def capped (assumed : List (Assumption C)) (j : Jump C) : Bool :=
  (assumed.find? (·.jump = j)).any (·.high.isSome)

/-- The most that the assumed jumps can add to the sum of `excess` over a play. -/
def mostExcess (excess : Jump C → R) : List (Assumption C) → R
  | [] => 0
  | a :: rest =>
    let own := excess a.jump
    times (if own ≤ 0 then a.low else a.high.getD 0) own +
      mostExcess (fun j => if j = a.jump then 0 else excess j) rest

def Limits.mostGain (limits : Limits C) (w : C → R) (allowed : R) : R :=
  times limits.budget.amount.toNat allowed + mostExcess (gain w · - allowed) limits.assumed

/-- A gain above 0 can be allowed only to a limited number of jumps. -/
def Limits.admit (limits : Limits C) (allowed : R) : Bool :=
  0 ≤ allowed && (limits.budget.inJumps || allowed ≤ 0)

/-! ## What the ends can weigh -/

/-- The value that would be at index `k` if the list were sorted. Nothing is proved about it. -/
def select : (fuel : Nat) → List R → (k : Nat) → R
  | 0, _, _ | _, [], _ => 0
  | fuel + 1, l, k =>
    let pivot := l.getD (l.length / 2) 0
    let (below, notAbove) := (l.filter (¬ pivot ≤ ·), l.countP (· ≤ pivot))
    if k < below.length then select fuel below k
    else if k < notAbove then pivot
    else select fuel (l.filter (¬ · ≤ pivot)) (k - notAbove)

/-- A lower bound on a goal position's weight, whatever the `price`: each extra peg is charged the
price, and then is taken just if that makes it a bargain. -/
def Ends.goalBound {L} (e : Ends L) (w : Nat → R) (price : R) : R :=
  total w (e.marked .peg) +
    total (fun hole => if w hole ≤ price then w hole - price else 0) (e.marked .free) +
    times (if price ≤ 0 then e.mostExtra else e.fewestExtra).toNat price

/-- The weight of the lightest goal position: `goalBound` at the best price. -/
def Ends.lightest {L} (e : Ends L) (w : Nat → R) : R :=
  let free := (e.marked .free).map w
  let negative := free.countP (¬ 0 ≤ ·)
  e.goalBound w <|
    if negative < e.fewestExtra then select free.length free (e.fewestExtra.toNat - 1)
    else if e.mostExtra < negative then select free.length free e.mostExtra.toNat
    else 0

/-- An army's weights, which are 0 on all but finitely many cells. With no fold, `axis` is the
dimension. -/
structure Weighting (R : Type) where
  axis : Nat
  entries : List (Vec × R)

def weightIn (table : Table Vec R) (axis : Nat) (c : Vec) : R := (table.get (fold axis c)).getD 0

/-- The jumps onto listed cells that gain too much, and that no assumption excuses. -/
def Army.gainers (A : Army) (limits : Limits Vec) (weighting : Weighting R) (allowed : R) :
    List (Jump Vec) :=
  let table := Table.ofList weighting.entries
  let steps := A.stepList
  weighting.entries.flatMap fun entry => (steps.map (jumpOnto entry.1)).filter fun j =>
    ¬ gain (weightIn table weighting.axis) j ≤ allowed ∧ A.OnGround j ∧
      ¬ (A.dimension ≤ weighting.axis ∧ capped limits.assumed j)

def Army.soldiersWeight (A : Army) (weighting : Weighting R) : R :=
  total (fun entry => times (images weighting.axis entry.1) entry.2)
    (weighting.entries.filter (A.IsSoldier ·.1))

def Army.fallsShort (A : Army) (targets : List Vec) (limits : Limits Vec) (weighting : Weighting R)
    (allowed : R) : Bool :=
  let table := Table.ofList weighting.entries
  targets.Nodup ∧ ¬ total (weightIn table weighting.axis) targets ≤
    A.soldiersWeight weighting + limits.mostGain (weightIn table weighting.axis) allowed

/-! ## Soundness -/

variable [LawfulOrderLT R] [IsLinearOrder R] [OrderedRing R]

theorem le_mostExcess {js : List (Jump C)} {assumed : List (Assumption C)} {excess : Jump C → R}
    (holds : ∀ a ∈ assumed, a.Holds js) (excused : ∀ j ∈ js, excess j ≤ 0 ∨ capped assumed j) :
    total excess js ≤ mostExcess excess assumed := by
  induction assumed generalizing excess with
  | nil => exact total_nonpos (by simpa [capped] using excused)
  | cons a rest ih =>
    have others := ih (excess := fun j => if j = a.jump then 0 else excess j) (by grind)
      fun j hj => by have := excused j hj; clear ih excused holds; grind [capped]
    have peel : total excess js = times (js.count a.jump) (excess a.jump) +
        total (fun j => if j = a.jump then 0 else excess j) js := by
      rw [List.count, ← total_indicator, ← total_add]; exact total_congr fun j _ => by
        clear ih excused holds others; grind
    rw [peel]
    refine OrderedAdd.add_le_add ?_ others
    have ⟨low, high⟩ := holds a (by simp)
    split
    · exact times_le_of_nonpos low ‹_›
    · refine times_le ?_ (le_of_not_ge ‹_›)
      by_cases made : a.jump ∈ js
      · have := (excused _ made).resolve_left ‹_›
        obtain ⟨k, hk⟩ := Option.isSome_iff_exists.1 (by simpa [capped] using this)
        simpa [hk] using high k hk
      · simp [List.count_eq_zero_of_not_mem made]

theorem Limits.le_mostGain {limits : Limits C} {js} {w : C → R} {allowed} (allow : limits.Allow js)
    (admits : limits.admit allowed)
    (excused : ∀ j ∈ js, gain w j ≤ allowed ∨ capped limits.assumed j) :
    total (gain w) js ≤ limits.mostGain w allowed := by
  have : total (gain w) js = times js.length allowed + total (gain w · - allowed) js := by
    rw [← total_const, ← total_add]; exact total_congr fun j _ => by clear excused; grind
  rw [this]
  refine OrderedAdd.add_le_add ?_
    (le_mostExcess allow.2 fun j hj => (excused j hj).imp_left (by grind))
  simp only [admit, Bool.and_eq_true, Bool.or_eq_true, decide_eq_true_eq] at admits
  obtain ⟨nonneg, counted | nonpos⟩ := admits
  · have := allow.1
    cases budget : limits.budget <;>
      simp only [budget, Budget.inJumps, Budget.Allows] at counted this
    all_goals first | contradiction | exact times_le (by simp only [Budget.amount]; omega) nonneg
  · exact le_trans (times_le_of_nonpos (Nat.zero_le _) nonpos) (times_le (Nat.zero_le _) nonneg)

theorem Ends.lightest_le {L} {e : Ends L} {q} (goal : e.IsGoal q) (w : Nat → R) :
    e.lightest w ≤ L.weight w q := by
  suffices ∀ price, e.goalBound w price ≤ L.weight w q from this _
  intro price
  have extra := goal.extra
  have charged : times (if price ≤ 0 then e.mostExtra else e.fewestExtra).toNat price ≤
      total (fun hole => if q hole then price else 0) (e.marked .free) := by
    rw [total_indicator]; split
    · exact times_le_of_nonpos (by omega) ‹_›
    · exact times_le (by omega) (le_of_not_ge ‹_›)
  rw [Layout.weight, goal.1.total, goalBound, AddCommMonoid.add_assoc]
  refine OrderedAdd.add_le_add (le_refl _) (le_trans (OrderedAdd.add_le_add (le_refl _) charged) ?_)
  rw [← total_add, total_filter]
  exact total_mono fun hole _ => by clear charged extra; grind

theorem Ends.count {L} {e : Ends L} {limits : Limits Nat} (w : Nat → R) (allowed : R)
    (admits : limits.admit allowed)
    (gains : ∀ j ∈ L.jumps, gain w j ≤ allowed ∨ capped limits.assumed j)
    (short : ¬ e.lightest w ≤ L.weight w e.first + limits.mostGain w allowed) :
    Refuted e.game limits :=
  refuted_iff.2 fun _ _ play goal allow => short <| le_trans (lightest_le goal w) <| play.weight w ▸
    OrderedAdd.add_le_add (le_refl _)
      (Limits.le_mostGain allow admits fun j hj => gains j (play.isJump j hj))

omit [DecidableLE R] in
/-- Different cells weigh no more than the entries that cover them, each times its images. -/
theorem total_le_images {w : Vec → R} {axis} {entries : List (Vec × R)} {l : List Vec}
    (nonneg : ∀ entry ∈ entries, 0 ≤ entry.2) (nodup : l.Nodup)
    (covered : ∀ c ∈ l, w c = 0 ∨ (fold axis c, w c) ∈ entries) :
    total w l ≤ total (fun entry => times (images axis entry.1) entry.2) entries := by
  classical
  induction entries generalizing l with
  | nil => exact total_nonpos fun c hc => by have := covered c hc; simp at this; simp [this]
  | cons entry rest ih =>
    rw [total_split w (fun c => (fold axis c, w c) = entry)]
    refine OrderedAdd.add_le_add ?_
      (ih (fun e he => nonneg e (.tail _ he)) (nodup.filter _) fun c hc => ?_)
    · rw [total_congr (w := fun _ => entry.2) (by simp +contextual [Prod.ext_iff]), total_const]
      exact times_le
        ((few_images axis entry.1).length_le (nodup.filter _) (by simp +contextual [Prod.ext_iff]))
        (nonneg entry (by simp))
    · simp at hc; simpa [hc.2] using covered c hc.1

theorem Army.count {A : Army} {targets} {limits : Limits Vec} (weighting : Weighting R)
    (allowed : R) (admits : limits.admit allowed) (keeps : A.keepsFold weighting.axis)
    (nonneg : ∀ entry ∈ weighting.entries, 0 ≤ entry.2)
    (gains : A.gainers limits weighting allowed = [])
    (short : A.fallsShort targets limits weighting allowed) :
    Refuted (A.aimedAt targets) limits := by
  intro js solution allow
  obtain ⟨p, q, start, play, goal⟩ := solution_iff.1 solution
  obtain ⟨axis, entries⟩ := weighting
  obtain ⟨nodup, short⟩ := of_decide_eq_true short
  simp only [gainers, List.flatMap_eq_nil_iff, List.filter_eq_nil_iff, decide_eq_true_eq]
    at gains short
  generalize hw : weightIn (Table.ofList entries) axis = w at gains short
  have listed (c) : w c = 0 ∨ (fold axis c, w c) ∈ entries := by
    rw [← hw, weightIn]
    cases found : (Table.ofList entries).get (fold axis c)
    · exact .inl rfl
    · exact .inr (Table.mem_of_get found)
  have positive (c) : 0 ≤ w c := (listed c).elim (fun h => h ▸ le_refl _) (nonneg _)
  have excused (j) (isJump : A.game.IsJump j) : gain w j ≤ allowed ∨ capped limits.assumed j := by
    obtain weightless | member := listed j.landing
    · have := positive j.origin; have := positive j.over
      have := of_decide_eq_true (Bool.and_eq_true_iff.1 admits).1
      clear gains short listed positive nonneg; left; grind [gain]
    · obtain ⟨i, folded, landing, same⟩ := (keepsFold_sound keeps _).2 j isJump rfl
      obtain ⟨ground, s, step, onto⟩ := isJump_iff.1 folded
      have checked := gains _ member i (List.mem_map.2 ⟨s, step, by rw [← landing, ← onto]⟩)
      have equal : gain w i = gain w j := by
        simp only [Jump.map, Jump.mk.injEq] at same; simp only [← hw, gain, weightIn, same]
      have unfolded {j} (isJump : A.game.IsJump j) (h : A.dimension ≤ axis) :
          j.map (fold axis) = j := by
        obtain ⟨⟨_, _⟩, ⟨_, _⟩, ⟨_, _⟩, _⟩ := isJump
        rw [Jump.map, fold_of_short, fold_of_short, fold_of_short] <;> omega
      refine Classical.or_iff_not_imp_left.2 fun large => ?_
      have ⟨plain, cap⟩ := Classical.byContradiction fun h => checked ⟨equal ▸ large, ground, h⟩
      rwa [← unfolded isJump plain, ← same, unfolded folded plain]
  obtain ⟨l, lists, soldiers⟩ := lists_of_isStart start
  obtain ⟨m, ends, weighs⟩ := play.weigh w lists
  refine short (le_trans (total_le positive nodup fun c hc _ => (ends.2 c).2 (goal c hc)) ?_)
  rw [weighs]
  refine OrderedAdd.add_le_add ?_
    (Limits.le_mostGain allow admits fun j hj => excused j (play.isJump j hj))
  exact total_le_images (fun e he => nonneg e (List.mem_filter.1 he).1) lists.1 fun c hc =>
    (listed c).imp_right fun h =>
      List.mem_filter.2 ⟨h, decide_eq_true ((keepsFold_sound keeps c).1 (soldiers c hc))⟩

end Pagoda
