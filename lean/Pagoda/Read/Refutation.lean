import Std.Data.HashMap
import Pagoda.Read.Reader
import Pagoda.Rule.Count
import Pagoda.Rule.Pattern
import Pagoda.Rule.Split
import Pagoda.Rule.Symmetry

/-! # Reading a refutation: what boards and armies share

A `Refuter` returns a proof that its task is refuted, so a mistake in it can only be a refusal. A
task is some `ends`, which give its game, and limits. -/

namespace Pagoda

/-- How the places of a problem are written. -/
structure Places (C : Type) where
  read : Reader C
  name : C → String
  isJump : Jump C → Bool
  /-- The next place in a row of weights. -/
  next : C → Option C
  /-- Reads the `fold` line, if there may be one, and gives its axis. -/
  readFold : Reader Nat
  isFolded : Nat → C → Bool

variable {C E : Type} [DecidableEq C] [Key C] {game : E → Game C}

/-- A pattern that none of these jumps can raise. -/
structure Falling where
  jumps : List (Jump Nat)
  terms : List Term
  neverRises : ∀ j ∈ jumps, 0 ≤ total (·.leastFall j) terms

/-- The tasks that have been refuted as lemmas, and the weightings and patterns that were kept. -/
structure Memory (game : E → Game C) where
  lemmas : Std.HashMap Nat { task : E × Limits C // Refuted (game task.1) task.2 } := ∅
  weightings : Std.HashMap Nat (Nat × List (C × ZPhi)) := ∅
  patterns : Std.HashMap Nat Falling := ∅

abbrev Checker (game : E → Game C) := StateT (Memory game) Reader

/-- A step that has no use for the memory. -/
abbrev reading {α} (step : Reader α) : Checker game α := monadLift step

abbrev Refuter (game : E → Game C) :=
  (ends : E) → (limits : Limits C) → Checker game (Proof (Refuted (game ends) limits))

namespace Places
variable (places : Places C)

def jumpName (j : Jump C) : String :=
  s!"{places.name j.origin} {places.name j.over} {places.name j.landing}"

def readJump : Reader (Jump C) := do
  let j := Jump.mk (← places.read) (← places.read) (← places.read)
  unless places.isJump j do refuse .wrong s!"{places.jumpName j} is not a jump"
  return j

def readRows (isFolded : C → Bool := fun _ => true) : Reader (List (C × ZPhi)) := do
  let mut given : Table C Unit := .empty
  let mut entries := #[]
  while ← take "at" do
    let mut next := some (← places.read)
    repeat
      let some place := next | refuse .malformed "the row has more numbers than places"
      unless isFolded place do refuse .malformed s!"{places.name place} is not a folded cell"
      if given.has place then refuse .malformed s!"{places.name place} is given twice"
      given := given.set place ()
      entries := entries.push (place, ← number)
      next := places.next place
    until !(← more)
    lineEnd
  return entries.toList

/-- A weighting, with the axis of its fold. -/
def readWeighting : Checker game (Nat × List (C × ZPhi)) := do
  if ← take "reuse" then
    let label ← label
    let kept ← ((← get).weightings[label]?).elim
      (refuse .malformed s!"no weighting was kept as {label}") pure
    lineEnd
    return kept
  let keep ← do if ← take "keep" then some <$> label <* lineEnd else pure none
  let axis ← places.readFold
  let weighting := (axis, ← places.readRows (places.isFolded axis))
  if let some label := keep then
    modify fun memory => { memory with weightings := memory.weightings.insert label weighting }
  return weighting

def gainsTooMuch {α} (allowed : ZPhi) (j : Jump C) : Reader α :=
  fail .wrong s!"the jump {places.jumpName j} gains {if allowed = 0 then "weight" else "too much"}"

end Places

/-! ## pagoda and count -/

def readAllowance (rule : String) (limits : Limits C) :
    Reader { allowed : ZPhi // limits.admit allowed } := do
  let mut allowed := 0
  if rule = "count" then
    unless limits.budget.inJumps do fail .wrong "a count proves only a bound on jumps"
    allowed ← number
    if allowed ≤ 0 then refuse .wrong "the gain of a count must be positive"
  lineEnd
  let ⟨admits⟩ ← need (limits.admit allowed) (unexpected "the gain")
  return ⟨allowed, admits⟩

def notLighter {α} (allowed : ZPhi) : Reader α :=
  fail .wrong s!"the start{if allowed = 0 then "" else ", with what the jumps may gain,"} \
    does not weigh less than the goal"

/-! ## split -/

def readSplitJump (places : Places C) (refute : Refuter game) : Refuter game :=
  fun ends limits => do
  let j ← places.readJump
  let k ← count "a number of times" <* lineEnd
  let case (word : String) (limits : Limits C) :
      Checker game (Proof (Refuted (game ends) limits)) := do
    keyword "case"; keyword word; lineEnd
    refute ends limits
  if (← getThe Cursor).words.take 2 = ["case", "at-least"] then
    let ⟨many⟩ ← case "at-least" (limits.moreThan j k)
    let ⟨few⟩ ← case "at-most" (limits.atMost j k)
    return ⟨splitJump j k few many⟩
  else
    let ⟨few⟩ ← case "at-most" (limits.atMost j k)
    let ⟨many⟩ ← case "at-least" (limits.moreThan j k)
    return ⟨splitJump j k few many⟩

def startIsGoal {α} : Reader α := fail .wrong "the start is a goal, with no jump at all"

/-- One case for each of the jumps, in any order. -/
def readCases (places : Places C) (refute : Refuter game) (case : Jump C → E) (limits : Limits C)
    (left : List (Jump C)) : Checker game (Proof (∀ j ∈ left, Refuted (game (case j)) limits)) := do
  if done : left = [] then return ⟨by simp [done]⟩ else
  unless ← take "case" do
    refuse .wrong s!"the case of the jump {places.jumpName (left.head done)} is missing"
  let j ← places.readJump
  let ⟨_due⟩ ← need (j ∈ left)
    (refuse .wrong s!"the jump {places.jumpName j} is not one of the cases that are left")
  lineEnd
  let ⟨own⟩ ← refute (case j) limits
  let ⟨others⟩ ← readCases places refute case limits (left.filter (· ≠ j))
  return ⟨fun i member => if same : i = j then same ▸ own else others i (by simp [member, same])⟩
termination_by left.length
decreasing_by simpa [List.unattach_filter (g := (· ≠ j))] using _due

/-! ## lemma and symmetry -/

/-- Reads up to the map. -/
def citeLemma : Checker game { task : E × Limits C // Refuted (game task.1) task.2 } := do
  let label ← label
  match (← get).lemmas[label]? with
  | none => refuse .wrong s!"lemma {label} has not been proved"
  | some lemma => lineEnd; keyword "map"; return lemma

def otherEnds {α} : Reader α :=
  fail .wrong "the map does not take the start and goal to the lemma's"

def compareLimits (limits lemma : Limits C) (image : C → C) :
    Reader (Proof (limits.budget.within lemma.budget ∧ limits.imply lemma image)) := do
  let ⟨budget⟩ ←
    need (limits.budget.within lemma.budget) (fail .wrong "the lemma has a smaller budget")
  let ⟨assumed⟩ ← need (limits.imply lemma image)
    (fail .wrong "the lemma rests on an assumption that this case lacks")
  return ⟨budget, assumed⟩

/-! ## Choosing the rule -/

structure Rules (game : E → Game C) where
  isVoid : E → Limits C → Bool
  void : ∀ ends limits, isVoid ends limits → Refuted (game ends) limits
  /-- The rule of this name, which is given the means to refute its cases. -/
  apply : String → Refuter game → Refuter game

def ruleNames : List String :=
  ["colouring", "pagoda", "count", "golden", "greedy", "pattern", "exhaust", "diagram", "tails",
   "void", "symmetry", "lemma", "parts", "split"]

/-- Reads the name of a rule, which must be `void` just if the task is. -/
def readRuleName (isVoid : Bool) (tooDeep := false) : Reader String := do
  let rule ← choice "a rule" id ruleNames
  if tooDeep then fail .malformed "rules have a nesting limit of 1000"
  if isVoid ∧ rule ≠ "void" then fail .wrong "this case is void, and takes the rule \"void\""
  if !isVoid ∧ rule = "void" then fail .wrong "this case is not void"
  if (rule = "diagram" ∨ rule = "tails") ∧ (← get).format = 1 then
    fail .malformed s!"the rule \"{rule}\" needs a later format"
  return rule

def notFor {α} (rule what : String) : Reader α :=
  fail .wrong s!"the rule \"{rule}\" is not for {what}"

def noVacancy {α} : Reader α := fail .wrong "the start has no vacancy to choose"

/-- A fault that has no line is given the rule's. -/
def atRule {α} (rule : Checker game α) : Checker game α := do
  let line := (← getThe Cursor).line
  try rule catch fault => throw (fault.blaming line)

def Rules.refute (rules : Rules game) : (nesting : Nat) → Refuter game
  | 0, _, _ => atRule <| reading (readRuleName false (tooDeep := true) *> unexpected "the depth")
  | nesting + 1, ends, limits => atRule do
    if void : rules.isVoid ends limits then
      discard (readRuleName true <* lineEnd)
      return ⟨rules.void ends limits void⟩
    let rule ← readRuleName false
    unless rule = "lemma" do return ← rules.apply rule (rules.refute nesting) ends limits
    let label ← label <* lineEnd
    let ⟨refuted⟩ ← rules.refute nesting ends limits
    modify fun memory =>
      { memory with lemmas := memory.lemmas.insert label ⟨(ends, limits), refuted⟩ }
    return ⟨refuted⟩

end Pagoda
