import Pagoda.Basic.Play
import Pagoda.Basic.Table

/-!
# Tasks

A task is a game, with limits on the plays that count. Every rule shows that a task is `Refuted`.
-/

namespace Pagoda

variable {C : Type} [DecidableEq C] {js : List (Jump C)}

inductive Budget | unlimited | jumps (most : Int) | moves (most : Int)
  deriving DecidableEq

def Budget.Allows : Budget → List (Jump C) → Prop
  | unlimited, _ => True
  | jumps most, js => js.length ≤ most
  | moves most, js => Pagoda.moves js ≤ most

/-- The budget of the plays that would contradict `measure >= bound`. -/
def Budget.below : Measure → Nat → Budget
  | .jumps, bound => jumps (bound - 1)
  | .moves, bound => moves (bound - 1)
  | .pegsLeft, _ => unlimited

def Budget.inJumps : Budget → Bool | jumps _ => true | _ => false
def Budget.inMoves : Budget → Bool | moves _ => true | _ => false
def Budget.amount : Budget → Int | unlimited => 0 | jumps most | moves most => most

theorem Budget.Allows.prefix {budget : Budget} {rest} (h : budget.Allows (js ++ rest)) :
    budget.Allows js := by
  have := moves_le_append js rest
  cases budget <;> simp [Allows] at h ⊢ <;> omega

/-- The jump is made at least `low` times, and at most `high`. -/
structure Assumption (C : Type) where
  jump : Jump C
  low : Nat
  high : Option Nat

def Assumption.Holds (a : Assumption C) (js : List (Jump C)) : Prop :=
  a.low ≤ js.count a.jump ∧ ∀ high, a.high = some high → js.count a.jump ≤ high

structure Limits (C : Type) where
  budget : Budget
  assumed : List (Assumption C) := []

def Limits.Allow (limits : Limits C) (js : List (Jump C)) : Prop :=
  limits.budget.Allows js ∧ ∀ a ∈ limits.assumed, a.Holds js

/-- The game has no solution within the limits. -/
def Refuted (G : Game C) (limits : Limits C) : Prop := ∀ js, G.Solution js → ¬ limits.Allow js

theorem Refuted.at_least {G : Game C} {bound} (h : Refuted G { budget := .below .jumps bound })
    (solution : G.Solution js) : bound ≤ js.length := by
  have := h js solution
  simp [Limits.Allow, Budget.below, Budget.Allows] at this; omega

/-- Makes or undoes the jumps from `start`, keeping the cells that have changed in a table. -/
def replay [Key C] (unjumps : Bool) (start : Position C) :
    Table C Bool → List (Jump C) → Option (Table C Bool)
  | changed, [] => some changed
  | changed, j :: js =>
    let peg (c : C) := (changed.get c).getD (start c)
    let undoes := unjumps && peg j.landing
    if j.origin ≠ j.over ∧ peg j.origin ≠ undoes ∧ peg j.over ≠ undoes ∧ peg j.landing = undoes then
      replay unjumps start
        (((changed.set j.landing !undoes).set j.over undoes).set j.origin undoes) js
    else none

/-- Whether the jumps are a play, and end in a position that passes the test. -/
def reaches [Key C] (unjumps : Bool) (start : Position C) (js : List (Jump C))
    (test : Position C → Bool) : Bool :=
  (replay unjumps start .empty js).any fun changed => test fun c => (changed.get c).getD (start c)

theorem play_of_reaches [Key C] {IsJump unjumps} {start : Position C} {test}
    (jumps : ∀ j ∈ js, IsJump j) (h : reaches unjumps start js test) :
    ∃ q, Play IsJump unjumps start js q ∧ test q := by
  obtain ⟨last, h, passes⟩ := (Option.any_eq_true _ _).1 h
  refine ⟨_, ?_, passes⟩
  change Play _ _ (fun c => ((Table.empty : Table C Bool).get c).getD (start c)) _ _
  generalize Table.empty = changed at h
  clear passes ‹reaches _ _ _ _ = true›
  fun_induction replay unjumps start changed js with
  | case1 => cases h; exact .stop
  | case2 changed j js peg undoes legal ih =>
    have rest := ih (by grind) h
    have isJump := jumps j (by simp)
    clear ih h jumps
    simp only [Table.get_set] at rest
    by_cases undone : undoes
    · refine cast ?_ (Play.undo (by grind) isJump (by grind [Jump.Legal]) rest)
      congr 1; funext c; grind [Jump.after]
    · refine .jump isJump (by grind [Jump.Legal]) (cast ?_ rest)
      congr 1; funext c; grind [Jump.after]
  | case3 => cases h

end Pagoda
