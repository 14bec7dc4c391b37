import Pagoda.Army
import Pagoda.Board

/-! # split

A task is refuted if its cases are, because each of its plays, or a part of that play, is a play of
one of them. Each kind of split has its cases defined, and then its theorem. -/

namespace Pagoda

variable {C : Type} [DecidableEq C] {L : Layout}

/-! ## split jump -/

def Limits.range (limits : Limits C) (j : Jump C) : Assumption C :=
  (limits.assumed.find? (·.jump = j)).getD ⟨j, 0, none⟩

def Limits.assume (limits : Limits C) (a : Assumption C) : Limits C :=
  { limits with assumed := a :: limits.assumed.filter (·.jump ≠ a.jump) }

def Limits.atMost (limits : Limits C) (j : Jump C) (k : Nat) : Limits C :=
  let old := limits.range j
  limits.assume ⟨j, old.low, some (min k (old.high.getD k))⟩

def Limits.moreThan (limits : Limits C) (j : Jump C) (k : Nat) : Limits C :=
  let old := limits.range j
  limits.assume ⟨j, max (k + 1) old.low, old.high⟩

theorem splitJump {G : Game C} {limits : Limits C} (j k) (few : Refuted G (limits.atMost j k))
    (many : Refuted G (limits.moreThan j k)) : Refuted G limits := by
  intro js solution ⟨budget, assumed⟩
  have old : (limits.range j).jump = j ∧ (limits.range j).Holds js := by
    unfold Limits.range
    cases found : limits.assumed.find? (·.jump = j) with
    | none => simp [Assumption.Holds]
    | some a =>
      exact ⟨by simpa using List.find?_some found, assumed a (List.mem_of_find?_eq_some found)⟩
  have allow (a : Assumption C) (h : a.Holds js) : (limits.assume a).Allow js :=
    ⟨budget, by simp only [Limits.assume]; grind⟩
  by_cases js.count j ≤ k
  · refine few js solution (allow _ ?_)
    cases high : (limits.range j).high <;> grind [Assumption.Holds]
  · exact many js solution (allow _ (by grind [Assumption.Holds]))

/-! ## split finish -/

def Ends.finish (e : Ends L) (hole : Nat) (mark : Mark) : Ends L :=
  e.withGoal (fun h => if h = hole then mark else e.mark h) e.least e.most

theorem Ends.splitFinish {e : Ends L} {limits} (hole)
    (peg : Refuted (e.finish hole .peg).game limits)
    (empty : Refuted (e.finish hole .empty).game limits) : Refuted e.game limits := by
  refine refuted_iff.2 fun js q play ⟨fits, low, high⟩ => ?_
  have case {mark} (h : Refuted (e.finish hole mark).game limits) (fit : mark.Fits (q hole)) :=
    refuted_iff.1 h js q (by simpa [finish] using play)
      (isGoal_withGoal (fun h inside => by have := fits h inside; grind) low high)
  cases last : q hole
  · exact case empty (by simp [Mark.Fits, last])
  · exact case peg (by simp [Mark.Fits, last])

/-! ## split first -/

/-- The rest of a play has one jump fewer, but perhaps as many moves, and other counts. -/
def Limits.peel (limits : Limits C) : Limits C :=
  { budget := match limits.budget with | .jumps most => .jumps (most - 1) | other => other }

theorem Limits.Allow.peel {limits : Limits C} {js part} (h : limits.Allow js)
    (shorter : part.length < js.length) (fewer : moves part ≤ moves js) :
    limits.peel.Allow part := by
  have := h.1
  cases budget : limits.budget <;> simp [Allow, Limits.peel, budget, Budget.Allows] at this ⊢ <;>
    omega

def Ends.firstJumps (e : Ends L) : List (Jump Nat) := L.jumps.filter (·.Legal e.first)

def Ends.afterFirst (e : Ends L) (j : Jump Nat) : Ends L :=
  of L (j.after e.first) e.mark e.least e.most

theorem Ends.splitFirst {e : Ends L} {limits : Limits Nat} (moving : ¬ e.IsGoal e.first)
    (cases : ∀ j ∈ e.firstJumps, Refuted (e.afterFirst j).game limits.peel) :
    Refuted e.game limits := by
  refine refuted_iff.2 fun js q play goal allowed => ?_
  generalize start : e.first = p at play
  cases play with
  | stop => exact moving (start ▸ goal)
  | @jump _ j js _ isJump legal play =>
    subst start
    refine refuted_iff.1 (cases j (by simp [firstJumps, isJump, legal])) js q ?_ (isGoal_of.2 goal)
      (allowed.peel (by simp) (moves_le_cons j js))
    rwa [afterFirst, first_of fun hole => ?_]
    have := L.inside j isJump; have := @lt_of_first _ e hole
    grind [Jump.after]

/-! ## split last -/

def Ends.lastJumps (e : Ends L) : List (Jump Nat) :=
  let countMatters := e.most < e.startPegs
  L.jumps.filter fun j =>
    e.mark j.origin ≠ .peg ∧ e.mark j.over ≠ .peg ∧ e.mark j.landing ≠ .empty ∧
      (countMatters ∨ e.mark j.origin ≠ .free ∨ e.mark j.over ≠ .free ∨ e.mark j.landing ≠ .free)

def Ends.beforeLast (e : Ends L) (j : Jump Nat) : Ends L :=
  e.withGoal (j.before e.mark) (e.least + 1) (e.most + 1)

theorem Ends.splitLast {e : Ends L} {limits : Limits Nat} (moving : ¬ e.IsGoal e.first)
    (cases : ∀ j ∈ e.lastJumps, Refuted (e.beforeLast j).game limits.peel) :
    Refuted e.game limits := by
  refine refuted_iff.2 fun js q play goal allowed => ?_
  obtain ⟨before, j, rest, m, rfl, play, isJump, legal, early, fits, low, high⟩ :=
    play.cut e.IsGoal moving goal
  have oneMore := L.pegs_after isJump legal
  have noMore := play.pegs
  have inside := L.inside j isJump
  unfold Jump.Legal at legal
  refine refuted_iff.1 (cases j ?_) before m (by simpa [beforeLast] using play)
    (isGoal_withGoal (fun h inside => ?_) (by omega) (by omega))
    (allowed.peel (by simp) (moves_le_append _ _))
  · have origin := fits _ inside.1; have over := fits _ inside.2.1
    have landing := fits _ inside.2.2
    simp only [Mark.Fits, Jump.after] at origin over landing
    refine List.mem_filter.2 ⟨isJump, decide_eq_true ⟨by grind, by grind, by grind, ?_⟩⟩
    -- Otherwise the position before the jump was a goal already.
    refine Classical.byContradiction fun h => early ⟨fun hole inside => ?_, by omega, ?_⟩
    · have := fits hole inside; grind [Mark.Fits, Jump.after]
    · unfold startPegs at h; omega
  · have := fits h inside; grind [Mark.Fits, Jump.after, Jump.before]

def Army.lastJumps (A : Army) (targets : List Vec) : List (Jump Vec) :=
  (targets.flatMap (A.jumpsOnto A.stepList)).filter fun j => j.origin ∉ targets ∧ j.over ∉ targets

def Army.beforeLast (targets : List Vec) (j : Jump Vec) : List Vec :=
  targets.filter (· ≠ j.landing) ++ [j.origin, j.over]

theorem Army.splitLast {A : Army} {targets} {limits : Limits Vec}
    (moving : ¬ ∀ c ∈ targets, A.IsSoldier c)
    (cases : ∀ j ∈ A.lastJumps targets, Refuted (A.aimedAt (beforeLast targets j)) limits.peel) :
    Refuted (A.aimedAt targets) limits := by
  intro js solution allowed
  obtain ⟨p, q, start, play, goal⟩ := solution_iff.1 solution
  obtain ⟨before, j, rest, m, rfl, play, isJump, legal, early, met⟩ :=
    play.cut (A.aimedAt targets).IsGoal
      (fun met => by obtain ⟨_, _, _⟩ := start; simp only [aimedAt] at met; grind) goal
  simp only [aimedAt, Jump.after, Jump.Legal] at early met legal
  refine cases j ?_ before ⟨p, m, start, play.play, ?_⟩
    (allowed.peel (by simp) (moves_le_append _ _))
  · exact List.mem_filter.2
      ⟨List.mem_flatMap.2 ⟨j.landing, by grind, mem_jumpsOnto.2 ⟨isJump, rfl⟩⟩, by grind⟩
  · simp only [aimedAt, beforeLast]; grind

/-! ## split undo

`split vacancy` is in `Claim.lean`, since its cases are first tasks. -/

def Ends.leavesNoRoom (e : Ends L) (budget : Budget) : Bool :=
  budget.inJumps && budget.amount < e.startPegs - (e.marked .peg).length - e.mostExtra + 2

theorem Ends.splitUndo {e : Ends L} {limits : Limits Nat} (trait)
    (tight : e.leavesNoRoom limits.budget) (plain : Refuted e.game limits) :
    Refuted (e.gameWith trait) limits := by
  refine refutedWith_iff.2 fun js q play goal _ allow => ?_
  obtain forward | long := play.forward_or_long
  · exact refuted_iff.1 plain js q forward goal allow
  · have := goal.1.pegs; have := goal.extra; have allowed := allow.1
    cases budget : limits.budget <;>
      simp [leavesNoRoom, budget, Budget.inJumps, Budget.amount, Budget.Allows, startPegs]
        at tight allowed
    omega

end Pagoda
