import Pagoda.Board

/-! # parts

If no jump joins two parts of a board, a play is one play in each, and the pegs that they leave add
up. `Ends.parts` is the rule; `Leaves.start` and `Leaves.refuted` give its `Tally` the count for one
part. -/

namespace Pagoda

variable {L : Layout} {e : Ends L} {budget : Budget} {partOf : Nat → Nat} {part : Nat}

def Layout.Parted (L : Layout) (partOf : Nat → Nat) : Prop :=
  ∀ j ∈ L.jumps, partOf j.over = partOf j.origin ∧ partOf j.landing = partOf j.origin

instance : Decidable (L.Parted partOf) := by unfold Layout.Parted; infer_instance

def restrict (partOf : Nat → Nat) (part : Nat) (p : Position Nat) : Position Nat :=
  fun hole => p hole && partOf hole = part

/-- Every play of the task leaves at least `fewest` pegs in the part. -/
def Leaves (e : Ends L) (budget : Budget) (partOf : Nat → Nat) (part fewest : Nat) : Prop :=
  ∀ js q, Forward L.IsJump e.first js q → e.Fits q → budget.Allows js →
    fewest ≤ pegs L.size (restrict partOf part q)

/-- The task of leaving fewer than `fewest` pegs in the part, with the rest of the board empty. -/
def Ends.inPart (e : Ends L) (partOf : Nat → Nat) (part fewest : Nat) : Ends L :=
  let start := restrict partOf part e.first
  (of L start (fun hole => if partOf hole = part then e.mark hole else .empty)
    (min 1 (pegs L.size start) : Nat) (fewest - 1)).tidy

theorem Forward.restrict {p js q} (parted : L.Parted partOf) (play : Forward L.IsJump p js q)
    (part) : Forward L.IsJump (restrict partOf part p) (js.filter (partOf ·.origin = part))
    (restrict partOf part q) := by
  induction play with
  | stop => exact .stop
  | @jump p j js q isJump legal _ ih =>
    have := parted j isJump
    by_cases inside : partOf j.origin = part <;> simp only [List.filter_cons, inside, decide_true]
    · refine .jump isJump (by grind [Jump.Legal, Pagoda.restrict]) (cast ?_ ih)
      congr 1; funext hole; grind [Jump.after, Pagoda.restrict]
    · refine cast ?_ ih
      congr 1; funext hole; grind [Jump.after, Pagoda.restrict]

/-- A move stays in one part, so leaving out the other parts' jumps breaks no move in two. -/
theorem Budget.Allows.restrict {js : List (Jump Nat)} (allowed : budget.Allows js)
    (stays : ∀ j ∈ js, partOf j.landing = partOf j.origin) :
    budget.Allows (js.filter (partOf ·.origin = part)) := by
  have fewer (last kept) (same : ∀ c, last = some c → partOf c = part → kept = last) :
      movesAfter kept (js.filter (partOf ·.origin = part)) ≤ movesAfter last js := by
    clear allowed
    induction js generalizing last kept with
    | nil => exact Nat.le_refl _
    | cons j js ih =>
      have inside := ih (by grind) (some j.landing) (some j.landing) (by simp)
      have outside := ih (by grind) (some j.landing) kept
      have := stays j (by simp); have := same j.origin
      clear ih stays same
      grind [movesAfter]
  have := fewer none none (by simp)
  have := List.length_filter_le (fun j : Jump Nat => partOf j.origin = part) js
  cases budget <;> simp only [Allows, moves_eq] at allowed ⊢ <;> omega

theorem Leaves.zero : Leaves e budget partOf part 0 := fun _ _ _ _ _ => Nat.zero_le _

theorem Leaves.start (parted : L.Parted partOf) {hole} (peg : e.first hole = true) :
    Leaves e budget partOf (partOf hole) 1 := by
  intro js q play _ _
  have := (play.restrict parted (partOf hole)).leaves_peg
  have : 0 < pegs L.size (restrict partOf (partOf hole) e.first) :=
    List.countP_pos_iff.2 ⟨hole, by simp [Ends.lt_of_first peg], by simp [restrict, peg]⟩
  omega

theorem Leaves.refuted (parted : L.Parted partOf) {fewest}
    (h : Refuted (e.inPart partOf part fewest).game { budget }) :
    Leaves e budget partOf part fewest := by
  intro js q play fits allowed
  have alone := play.restrict parted part
  refine Nat.not_lt.1 fun few => Ends.refuted_iff.1 h _ (restrict partOf part q) ?_ ?_
    ⟨allowed.restrict (part := part) fun j hj => (parted j (play.isJump j hj)).2, by simp⟩
  · rwa [Ends.inPart, Ends.first_tidy, Ends.first_of]
    exact fun _ h => Ends.lt_of_first (Bool.and_eq_true_iff.1 h).1
  · refine (Ends.isGoal_of.2 ⟨fun hole inside => ?_,
      by have := alone.leaves_peg; omega, by omega⟩).tidy
    have := fits hole inside
    grind [Mark.Fits, restrict]

/-- For each part, numbered below `L.size`, the pegs that it is known to keep. -/
structure Tally (e : Ends L) (budget : Budget) (partOf : Nat → Nat) where
  fewest : Array Nat
  leaves : ∀ part, Leaves e budget partOf part (fewest.getD part 0)

def Tally.sum (tally : Tally e budget partOf) : Nat := (L.holes.map (tally.fewest.getD · 0)).sum

def Tally.zero : Tally e budget partOf where
  fewest := .replicate L.size 0
  leaves part := by by_cases h : part < L.size <;> simpa [h] using Leaves.zero

def Tally.record (tally : Tally e budget partOf) (part fewest)
    (h : Leaves e budget partOf part fewest) : Tally e budget partOf where
  fewest := tally.fewest.setIfInBounds part fewest
  leaves other := by
    have old := tally.leaves other
    simp only [Array.getD_eq_getD_getElem?, Array.getElem?_setIfInBounds] at old ⊢
    split <;> try split
    · simpa [← ‹part = other›]
    · exact .zero
    · exact old

/-- What is known with no refutation: a part that starts with a peg keeps one. -/
def Tally.start (parted : L.Parted partOf) : Tally e budget partOf :=
  L.holes.foldl (init := .zero) fun tally hole =>
    if peg : e.first hole then tally.record (partOf hole) 1 (.start parted peg) else tally

theorem Ends.parts {limits : Limits Nat} (tally : Tally e limits.budget partOf)
    (tooMany : e.most < tally.sum) : Refuted e.game limits := by
  have each := tally.leaves
  rw [Tally.sum] at tooMany
  let fewest := (tally.fewest.getD · 0)
  change _ < ((L.holes.map fewest).sum : Int) at tooMany
  refine refuted_iff.2 fun js q play ⟨fits, _, few⟩ allowed => ?_
  have sum (n) : ((List.range n).map fewest).sum ≤ L.holes.countP fun hole =>
      q hole && partOf hole < n := by
    induction n with
    | zero => simp
    | succ n ih =>
      have (l : List Nat) : (l.countP fun hole => q hole && partOf hole < n + 1) =
          (l.countP fun hole => q hole && partOf hole < n) + l.countP (restrict partOf n q) := by
        induction l <;> grind [restrict]
      rw [this, List.range_succ, List.map_append, List.sum_append]
      exact Nat.add_le_add ih (each n js q play fits allowed.1)
  have : (L.holes.map fewest).sum ≤ pegs L.size q :=
    Nat.le_trans (sum L.size) (List.countP_mono_left (by grind))
  omega

end Pagoda
