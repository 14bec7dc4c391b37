import Pagoda.Claim
import Pagoda.Read.ArmyRules
import Pagoda.Read.BoardRules

/-! # Reading what follows the claim: the play and the refutation -/

namespace Pagoda

/-- How each kind of claim about a problem is proved. -/
structure Prover (C : Type) (problem : Problem) where
  places : Places C
  readVacancy : Reader (Option Nat) := pure none
  /-- These four only serve to say what is wrong with a play. -/
  unjumps : Bool := false
  start : Option Nat → List (Jump C) → Table C Unit
  meetsGoal : Position C → Bool
  pegsLeft : Position C → Nat
  impossible : Reader (Proof (Statement.Holds ⟨problem, .impossible⟩))
  atLeast : ∀ measure bound, Reader (Proof (Statement.Holds ⟨problem, .atLeast measure bound⟩))
  atMost : ∀ measure bound, Option Nat × List (Jump C) →
    Reader (Proof (Statement.Holds ⟨problem, .atMost measure bound⟩))

namespace Prover
variable {C : Type} [DecidableEq C] [Key C] {problem : Problem} (prover : Prover C problem)

/-- Reads a play, and refuses it unless it is a solution whose measure is within the bound. -/
def readPlay (measure : Measure) (bound : Option Nat := none) :
    Reader (Option Nat × List (Jump C)) := do
  let heading := (← get).line
  keyword "play"
  let vacancy ← prover.readVacancy <* lineEnd
  let lines ← eachLine "jump" fun _ => do return ((← get).line, ← prover.places.readJump <* lineEnd)
  let js := lines.map (·.2)
  let start := prover.start vacancy js
  let mut changed : Table C Bool := .empty
  for (line, j) in lines do
    let undoes := prover.unjumps && (changed.get j.landing).getD (start.has j.landing)
    for (place, peg) in [(j.origin, !undoes), (j.over, !undoes), (j.landing, undoes)] do
      if (changed.get place).getD (start.has place) ≠ peg then
        let lack :=
          if !peg then "already a peg on"
          else if place = j.origin then "no peg to jump from" else "no peg to jump over"
        throw ⟨.wrong, s!"there is {lack} {prover.places.name place}", line⟩
      changed := changed.set place !peg
  let last : Position C := fun c => (changed.get c).getD (start.has c)
  if measure ≠ .pegsLeft ∧ !prover.meetsGoal last then
    throw ⟨.wrong, "the play does not meet the goal", heading⟩
  let value := match measure with
    | .jumps => js.length | .moves => moves js | .pegsLeft => prover.pegsLeft last
  if bound.any (· < value) then throw ⟨.wrong, s!"the play has {measure.word} = {value}", heading⟩
  return (vacancy, js)

def prove : (claim : Claim) → Reader (Proof (Statement.Holds ⟨problem, claim⟩))
  | .impossible => prover.impossible
  | .solvable => do
    let play ← prover.readPlay .jumps
    return ⟨Problem.solvable (← prover.atMost .jumps play.2.length play).down⟩
  | .atLeast measure bound => do
    if (← get).words.head? = some "play" then discard (prover.readPlay measure)
    prover.atLeast measure bound
  | .atMost measure bound => do prover.atMost measure bound (← prover.readPlay measure bound)
  | .exactly measure bound => do
    let ⟨upper⟩ ← prover.atMost measure bound (← prover.readPlay measure bound)
    let ⟨lower⟩ ← prover.atLeast measure bound
    return ⟨Problem.exactly upper lower⟩

end Prover

def Army.prover (A : Army) : Prover Vec (.army A) :=
  let refute (budget : Budget) := (A.rules.refute 1000 A.targets { budget }).run' {}
  { places := A.places
    start := fun _ js => .ofKeys (A.recruits js)
    meetsGoal := A.targets.all
    pegsLeft := fun _ => 0
    impossible := do return ⟨impossible (← refute _).down⟩
    atLeast := fun _ _ => do return ⟨atLeast (← refute _).down⟩
    atMost := fun measure bound (_, js) => do
      let ⟨inJumps, wins⟩ ← need (measure = .jumps ∧ A.wins js bound) (unexpected "the play")
      return ⟨inJumps ▸ atMost js wins⟩ }

namespace Board
variable (B : Board) (L : Layout) (same : L.Describes B) (places : Places Nat)

def readVacancy : Reader (Option Nat) := do
  let hole ← places.read
  unless some hole ∈ B.vacancies do refuse .wrong "the start has no peg to take off there"
  return hole

/-- How a claim is proved for one vacancy. -/
structure Cases (Claim : Option Nat → Prop) where
  task : Option Nat → (Trait × Ends L) × Limits Nat
  enough : ∀ vacancy, Refuted (L.game (task vacancy).1) (task vacancy).2 → Claim vacancy
  /-- A case of `split vacancy`, from after its hole. -/
  read : ∀ vacancy, Checker L.game (Proof (Claim vacancy))

def refuteCase (task : (Trait × Ends L) × Limits Nat) :
    Checker L.game (Proof (Refuted (L.game task.1) task.2)) := do
  lineEnd
  (L.rules places).refute 999 task.1 task.2

def firstTask (vacancy : Option Nat) : (Trait × Ends L) × Limits Nat :=
  ((B.trait .jumps, B.ends L vacancy), { budget := .unlimited })

def taskBelow (measure : Measure) (bound : Nat) (vacancy : Option Nat) :
    (Trait × Ends L) × Limits Nat :=
  ((B.trait measure, B.endsBelow L vacancy measure bound), { budget := .below measure bound })

def lostCases : Cases L B.Lost where
  task := B.firstTask L
  enough := lost same
  read vacancy := return ⟨lost same vacancy (← refuteCase L places (B.firstTask L vacancy)).down⟩

def boundCases (measure : Measure) (bound : Nat) : Cases L (B.Needs measure bound) where
  task := B.taskBelow L measure bound
  enough vacancy := needs same vacancy measure bound
  read vacancy := do
    if aims : measure ≠ .pegsLeft then
      if ← take "impossible" then
        return ⟨(← (B.lostCases L same places).read vacancy).down.needs aims⟩
    let own ← count "a bound"
    let ⟨higher⟩ ← need (bound ≤ own) (refuse .wrong "the case has a lower bound than the claim")
    let ⟨refuted⟩ ← refuteCase L places (B.taskBelow L measure own vacancy)
    return ⟨(needs same vacancy measure own refuted).weaken higher⟩

variable {L} {Claim : Option Nat → Prop} (cases : Cases L Claim)

/-- One case for each vacancy that is left, in any order. -/
def readVacancies (left : List (Option Nat)) :
    Checker L.game (Proof (∀ vacancy ∈ left, Claim vacancy)) := do
  if done : left = [] then return ⟨by simp [done]⟩ else
  unless ← take "case" do refuse .wrong "the case of a vacancy is missing"
  let vacancy ← B.readVacancy places
  let ⟨_due⟩ ← need (vacancy ∈ left) (refuse .wrong "this vacancy has had its case")
  let ⟨own⟩ ← cases.read vacancy
  let ⟨others⟩ ← readVacancies (left.filter (· ≠ vacancy))
  return ⟨fun v member => if same : v = vacancy then same ▸ own
    else others v (by simp [member, same])⟩
termination_by left.length
decreasing_by simpa [List.unattach_filter (g := (· ≠ vacancy))] using _due

def readRefutation : Checker L.game (Proof (∀ vacancy ∈ B.vacancies, Claim vacancy)) := atRule do
  let rules := L.rules places
  if single : B.vacancies = [none] then
    let ⟨refuted⟩ ← rules.refute 1000 (cases.task none).1 (cases.task none).2
    return ⟨by simpa [single] using cases.enough none refuted⟩
  if void : ∀ vacancy ∈ B.vacancies, rules.isVoid (cases.task vacancy).1 (cases.task vacancy).2 then
    discard (readRuleName true <* lineEnd)
    return ⟨fun vacancy member => cases.enough vacancy (rules.void _ _ (void vacancy member))⟩
  let rule ← readRuleName false
  if rule ∈ ["golden", "greedy", "tails"] then reading (notFor rule "boards")
  unless rule = "split" && (← take "vacancy") do
    let name := if rule = "split" && (← take "undo") then "split undo" else rule
    reading (notFor name "a start with any vacancy")
  lineEnd
  B.readVacancies places cases B.vacancies

end Board

def Board.prover (B : Board) : Reader (Prover Nat (.board B)) := do
  let some listed := B.jumps | unexpected "the grid"
  let holes (j : Jump Nat) := [j.origin, j.over, j.landing]
  let jumps := (listed.mergeSort (holes · ≤ holes ·)).eraseReps
  let size := B.size
  let ⟨inside⟩ ←
    need (∀ j ∈ jumps, j.origin < size ∧ j.over < size ∧ j.landing < size) (unexpected "the jumps")
  let L : Layout := ⟨size, jumps, inside⟩
  let ⟨describes⟩ ← need (L.describes B) (unexpected "the jumps")
  have same := Layout.describes_sound describes
  let places := L.places B.names
  return {
    places
    readVacancy := if B.anyVacancy then B.readVacancy places else pure none
    unjumps := B.unjumps
    start := fun vacancy _ => .ofKeys (L.holes.filter (B.starts L vacancy).first)
    meetsGoal := B.meetsGoal L
    pegsLeft := pegs size
    impossible := do
      let ⟨each⟩ ← (B.readRefutation places (B.lostCases L same places)).run' {}
      return ⟨impossible each⟩
    atLeast := fun measure bound => do
      let ⟨each⟩ ← (B.readRefutation places (B.boundCases L same places measure bound)).run' {}
      return ⟨atLeast each⟩
    atMost := fun measure bound (vacancy, js) => do
      let ⟨wins⟩ ← need (B.wins L vacancy js measure bound) (unexpected "the play")
      return ⟨atMost same vacancy js wins⟩ }

def Problem.prove : (problem : Problem) → (claim : Claim) →
    Reader (Proof (Statement.Holds ⟨problem, claim⟩))
  | .army A, claim => A.prover.prove claim
  | .board B, claim => do (← B.prover).prove claim

def readCertificate : Reader { s : Statement // s.Holds } := do
  let problem ← readProblem
  let claim ← readClaim problem <* lineEnd
  let ⟨holds⟩ ← problem.prove claim
  keyword "end"; lineEnd
  if ← more then expected "nothing after \"end\""
  return ⟨⟨problem, claim⟩, holds⟩

end Pagoda
