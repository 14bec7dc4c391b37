import Pagoda.Claim
import Pagoda.Read.ArmyRules
import Pagoda.Read.BoardRules

/-! # Reading what follows the claim: the play and the refutation -/

namespace Pagoda

/-- How each kind of claim about a problem is proved. -/
structure Prover (C : Type) (problem : Problem) where
  places : Places C
  /-- These three only serve to say what is wrong with a play. -/
  start : List (Jump C) → Table C Unit
  meetsGoal : Position C → Bool
  pegsLeft : Position C → Nat
  impossible : Reader (Proof (Statement.Holds ⟨problem, .impossible⟩))
  atLeast : ∀ measure bound, Reader (Proof (Statement.Holds ⟨problem, .atLeast measure bound⟩))
  atMost : ∀ measure bound, List (Jump C) →
    Reader (Proof (Statement.Holds ⟨problem, .atMost measure bound⟩))

namespace Prover
variable {C : Type} [DecidableEq C] [Key C] {problem : Problem} (prover : Prover C problem)

/-- Reads a play, and refuses it unless it is a solution whose measure is within the bound. -/
def readPlay (measure : Measure) (bound : Option Nat := none) : Reader (List (Jump C)) := do
  let heading := (← get).line
  keyword "play"; lineEnd
  let lines ← eachLine "jump" fun _ => do return ((← get).line, ← prover.places.readJump <* lineEnd)
  let js := lines.map (·.2)
  let start := prover.start js
  let mut changed : Table C Bool := .empty
  for (line, j) in lines do
    for (place, peg, lack) in [
        (j.origin, true, "no peg to jump from"),
        (j.over, true, "no peg to jump over"),
        (j.landing, false, "already a peg on")] do
      if (changed.get place).getD (start.has place) ≠ peg then
        throw ⟨.wrong, s!"there is {lack} {prover.places.name place}", line⟩
      changed := changed.set place !peg
  let last : Position C := fun c => (changed.get c).getD (start.has c)
  if measure ≠ .pegsLeft ∧ !prover.meetsGoal last then
    throw ⟨.wrong, "the play does not meet the goal", heading⟩
  let value := match measure with
    | .jumps => js.length | .moves => moves js | .pegsLeft => prover.pegsLeft last
  if bound.any (· < value) then throw ⟨.wrong, s!"the play has {measure.word} = {value}", heading⟩
  return js

def prove : (claim : Claim) → Reader (Proof (Statement.Holds ⟨problem, claim⟩))
  | .impossible => prover.impossible
  | .solvable => do
    let js ← prover.readPlay .jumps
    return ⟨Problem.solvable (← prover.atMost .jumps js.length js).down⟩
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
    start := fun js => .ofKeys (A.recruits js)
    meetsGoal := A.targets.all
    pegsLeft := fun _ => 0
    impossible := do return ⟨impossible (← refute _).down⟩
    atLeast := fun _ _ => do return ⟨atLeast (← refute _).down⟩
    atMost := fun measure bound js => do
      let ⟨inJumps, wins⟩ ← need (measure = .jumps ∧ A.wins js bound) (unexpected "the play")
      return ⟨inJumps ▸ atMost js wins⟩ }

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
  let refute (e : Ends L) (budget : Budget) := ((L.rules places).refute 1000 e { budget }).run' {}
  return {
    places
    start := fun _ => .ofKeys (L.holes.filter (B.starts L).first)
    meetsGoal := B.meetsGoal
    pegsLeft := pegs size
    impossible := do return ⟨impossible same (← refute _ _).down⟩
    atLeast := fun _ _ => do return ⟨atLeast same (← refute _ _).down⟩
    atMost := fun measure bound js => do
      return ⟨atMost same js (← need (B.wins L js measure bound) (unexpected "the play")).down⟩ }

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
