import Std.Data.HashMap
import Pagoda.Army
import Pagoda.Read.Reader

/-! # Reading the problem and the claim -/

namespace Pagoda

/-! ## Boards -/

structure Names where
  all : Array String
  holes : Std.HashMap String Nat

def Names.of (names : List String) : Names := ⟨names.toArray, .ofList names.zipIdx⟩
def Names.name (names : Names) (hole : Nat) : String := names.all.getD hole ""

def Names.read (names : Names) : Reader Nat := do
  unless ← more do expected "a hole"
  parse (fun _ => "a hole of this board") names.holes.get?

/-- A column's name in a spreadsheet, from `a` for 0. -/
def columnName (column : Nat) : String :=
  (if column < 26 then "" else columnName (column / 26 - 1)).push (Char.ofNat (97 + column % 26))

def Board.names (B : Board) : Names :=
  .of <| match B.shape with
  | .lines names _ | .edges names _ | .triples names _ => names
  | .grid rows _ layers _ => (B.start.cells rows layers).map fun cell =>
    s!"{columnName cell[1]!.toNat}{cell[0]! + 1}{cell[2]?.elim "" fun layer => s!".{layer + 1}"}"

def tooManyHoles {α} : Reader α := fail .malformed "a board has a limit of 65536 holes"

/-- From the end of the line above the picture to the end of its last. -/
def readPicture (rows columns : Nat) (allowed : String) : Reader Picture :=
  (List.range rows).mapM fun _ => do
    lineEnd
    let marks ← parse (fun _ => "a row of the picture") some
    if marks.utf8ByteSize ≠ columns then refuse .malformed s!"expected a row of {columns} marks"
    unless marks.toList.all allowed.toList.contains do
      refuse .malformed s!"expected only the marks {allowed}"
    return marks.toList.map fun
      | 'x' => some .peg | '.' => some .empty | '?' => some .free | _ => none

def readGoal (start : Picture) (allowed : String) : Reader Goal := do
  keyword "goal"
  if ← takeNew "stuck" then return .stuck
  if ← take "at-most" then return .atMost (← count "a number of pegs")
  let goal ← readPicture start.length (start.headD []).length allowed
  if goal.map (·.map Option.isSome) ≠ start.map (·.map Option.isSome) then
    refuse .malformed "the goal's holes differ from the start's"
  return .picture goal

/-- From the end of the start's picture to the end of the problem. -/
def readRules (shape : Shape) (start : Picture) (allowed : String) : Reader Board := do
  lineEnd
  let anyVacancy ← takeNew "vacancy"
  if anyVacancy then
    unless start.marks.contains .peg do refuse .malformed "the start has no peg to take off"
    keyword "any"; lineEnd
  let goal ← readGoal start allowed <* lineEnd
  let unjumps ← if goal matches .stuck then pure false else takeNew "unjumps"
  if unjumps then lineEnd
  return { shape, start, goal, anyVacancy, unjumps }

def readJumpsLine : Reader Metric := do keyword "jumps"; metric "a kind of jump"

def checkDimension (metric : Metric) (dimension : Nat) : Reader Unit := do
  if metric = .triangular ∧ dimension ≠ 2 then
    fail .malformed "triangular jumps need two dimensions"
  if metric ≠ .orthogonal ∧ dimension > 8 then
    let kind := if metric = .both then "both kinds of" else "diagonal"
    fail .malformed s!"{kind} jumps have a limit of 8 dimensions"

def readGrid : Reader Board := do
  let cells := 4194304
  let rows ← natural "a number of rows" 1 cells
  let columns ← natural "a number of columns" 1 (cells / rows)
  let layers ← natural "a number of layers" 1 (cells / rows / columns)
  lineEnd
  let metric ← readJumpsLine
  lineEnd; keyword "start"
  let start ← readPicture (rows * layers) columns "x.-"
  if start.marks.length > 65536 then tooManyHoles
  checkDimension metric (if layers = 1 then 2 else 3)
  if start.marks.isEmpty then fail .malformed "the board has no holes"
  readRules (.grid rows columns layers metric) start "x.?-"

def readNames : Reader (List String) := do
  let names ← restOfLine fun _ => parse (fun _ => "a hole's name") some
  let mut known : Std.HashMap String Unit := ∅
  for name in names do
    if known.size = 65536 then tooManyHoles
    if name.utf8ByteSize > 63 then fail .malformed "a hole's name has a limit of 63 bytes"
    if name ∈ known then fail .malformed s!"two holes are named {name}"
    known := known.insert name ()
  return names

def limitJumps (jumps : Nat) : Reader Unit := do
  if jumps > 4194304 then fail .malformed "a board has a limit of 4194304 jumps"

def pathsOfTwoEdges (holes : Nat) (edges : Array (List Nat)) : Nat :=
  let arcs := (Std.HashMap.unitOfArray (edges ++ edges.map List.reverse)).keys
  let degrees :=
    arcs.foldl (fun degrees arc => degrees.modify arc[0]! (· + 1)) (Array.replicate holes 0)
  (degrees.map fun degree => degree * (degree - 1)).sum

def readGraph : Reader Board := do
  let triples ← takeNew "triples"
  let kind ← if triples then pure "triple"
    else choice "\"lines\", \"edges\" or, in format 2, \"triples\"" (· ++ "s") ["line", "edge"]
  let edges := kind = "edge"
  lineEnd; keyword "holes"
  let names ← readNames
  let table := Names.of names
  lineEnd
  let mut (lines, jumps) := (#[], 0)
  while ← take kind do
    let holes ← restOfLine fun _ => table.read
    if edges ∧ holes.length ≠ 2 then fail .malformed "an edge joins two holes"
    if triples ∧ holes.length ≠ 3 then fail .malformed "a jump has three holes"
    let mut recent := []
    for hole in holes do
      if hole ∈ recent then fail .malformed s!"hole {table.name hole} comes twice in one jump"
      recent := hole :: recent.take 1
    (lines, jumps) := (lines.push holes, jumps + if triples then 1 else 2 * (holes.length - 2))
    limitJumps jumps
    lineEnd
  if edges then limitJumps (pathsOfTwoEdges names.length lines)
  keyword "start"
  let start ← readPicture 1 names.length "x."
  let shape :=
    if edges then .edges names (lines.toList.map fun ends => (ends[0]!, ends[1]!))
    else if triples then .triples names (lines.toList.map fun j => ⟨j[0]!, j[1]!, j[2]!⟩)
    else .lines names lines.toList
  readRules shape start "x.?"

/-! ## Armies -/

def readVectors (what : String) (dimension limit most : Nat) : Reader (List Vec) :=
  restOfLine fun known => do
    let v ← vector dimension limit
    if known.contains v then refuse .malformed s!"one of the {what} is listed twice"
    if known.size = most then refuse .malformed s!"there is a limit of {most} {what}"
    return v

def readSteps (dimension : Nat) : Reader Steps := do
  if ← take "steps" then
    let steps ← readVectors "steps" dimension 1 8192
    if zeros dimension ∈ steps then refuse .malformed "a step may not be zero"
    return .listed steps
  let metric ← readJumpsLine
  checkDimension metric dimension
  return .unit metric

def readPiece (dimension : Nat) : Reader (List (Vec × Int)) := do
  if ← take "everywhere" then return []
  let mut (listed, different) := (#[], #[])
  repeat
    let v ← vector dimension
    keyword "<="
    let bound := (v, ← integer "a bound" (-1000000) 1000000)
    listed := listed.push bound
    unless different.contains bound do different := different.push bound
    if different.size > 1024 then refuse .malformed "there is a limit of 1024 inequalities"
  until !(← take "and")
  return listed.toList

def readRegion (word : String) (dimension : Nat) : Reader Region := do
  let pieces ← eachLine word fun known => do
    if known.size = 1024 then refuse .malformed "there is a limit of 1024 pieces"
    readPiece dimension <* lineEnd
  if pieces.isEmpty then keyword word
  return pieces

def readArmy : Reader Army := do
  let dimension ← natural "a dimension" 1 256 <* lineEnd
  let steps ← readSteps dimension <* lineEnd
  let ground ← readRegion "ground" dimension
  let soldiers ← readRegion "soldiers" dimension
  keyword "target"
  let targets ← readVectors "targets" dimension 1000000 1024
  for target in targets do
    unless ground.Has target do refuse .malformed s!"the target {target.word} is not on the ground"
  return { dimension, steps, ground, soldiers, targets }

/-! ## Statements -/

def readProblem : Reader Problem := do
  keyword "pagoda-certificate"
  let format ← choice "format 1 or 2" toString [1, 2]
  modify ({ · with format })
  lineEnd
  if ← take "grid" then Problem.board <$> readGrid
  else if ← take "graph" then Problem.board <$> readGraph
  else if ← take "army" then Problem.army <$> readArmy <* lineEnd
  else expected "\"grid\", \"graph\" or \"army\""

def readClaim (problem : Problem) : Reader Claim := do
  keyword "claim"
  if ← take "impossible" then return .impossible
  if ← take "solvable" then return .solvable
  let measure ← match problem with
    | .army _ => choice "a claim about an army" Measure.word [.jumps]
    | .board _ => choice "a claim" Measure.word [.jumps, .moves, .pegsLeft]
  let (_, relation) ←
    choice ">=, <= or =" Prod.fst [(">=", Claim.atLeast), ("<=", .atMost), ("=", .exactly)]
  if measure = .moves ∧ problem matches .board { unjumps := true, .. } then
    refuse .malformed "moves are not counted where jumps may be undone"
  return relation measure (← count "a bound")

end Pagoda
