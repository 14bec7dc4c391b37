/-! # What a certificate says

This file is all the mathematics that must be trusted, and it imports nothing. It defines peg
jumping, the problems and claims that a certificate can state, and how a statement is written.
`verify_sound`, in `Verify.lean`, proves that a statement which the checker accepts is true. -/

namespace Pagoda

/-! ## Plays -/

/-- A position says which cells hold a peg. -/
abbrev Position (Cell : Type) := Cell → Bool

/-- The peg on `origin` jumps the peg on `over`, which is taken off, and comes down on `landing`. -/
structure Jump (Cell : Type) where
  (origin over landing : Cell)
  deriving DecidableEq

variable {Cell : Type} [DecidableEq Cell]

/-- A jump needs two pegs and an empty cell. -/
def Jump.Legal (j : Jump Cell) (p : Position Cell) : Prop :=
  j.origin ≠ j.over ∧ p j.origin = true ∧ p j.over = true ∧ p j.landing = false

def Jump.after (j : Jump Cell) (p : Position Cell) : Position Cell := fun c =>
  if c = j.origin ∨ c = j.over then false else if c = j.landing then true else p c

/-- `Play _ _ p js q`: the jumps `js` lead from `p` to `q`. With `unjumps`, some may be undone. -/
inductive Play (IsJump : Jump Cell → Prop) (unjumps : Bool) :
    Position Cell → List (Jump Cell) → Position Cell → Prop
  | stop {p} : Play IsJump unjumps p [] p
  | jump {p j js q} : IsJump j → j.Legal p → Play IsJump unjumps (j.after p) js q →
      Play IsJump unjumps p (j :: js) q
  | undo {p j js q} : unjumps = true → IsJump j → j.Legal p → Play IsJump unjumps p js q →
      Play IsJump unjumps (j.after p) (j :: js) q

/-- A move is a longest run of jumps in which each starts where the one before landed. -/
def moves : List (Jump Cell) → Nat
  | i :: j :: js => moves (j :: js) + if j.origin = i.landing then 0 else 1
  | js => js.length

/-- Which jumps there are, and where a play may start and must end. -/
structure Game (Cell : Type) where
  IsJump : Jump Cell → Prop
  (IsStart IsGoal : Position Cell → Prop)
  unjumps : Bool := false

def Game.Solution (G : Game Cell) (js : List (Jump Cell)) : Prop :=
  ∃ p q, G.IsStart p ∧ Play G.IsJump G.unjumps p js q ∧ G.IsGoal q

/-! ## Lattices -/

/-- A cell of a lattice, or a step between cells. -/
abbrev Vec := List Int

def plus (u v : Vec) : Vec := List.zipWith (· + ·) u v
def dot (u v : Vec) : Int := (List.zipWith (· * ·) u v).sum
def taxicab (v : Vec) : Nat := (v.map Int.natAbs).sum
def longest (v : Vec) : Nat := (v.map Int.natAbs).foldr max 0

inductive Metric | orthogonal | diagonal | both | triangular
  deriving DecidableEq

/-- The length of a vector; `none` is infinite. -/
def Metric.length : Metric → Vec → Option Nat
  | orthogonal, v => some (taxicab v)
  | both, v => some (longest v)
  | diagonal, v => if (∀ x ∈ v, x % 2 = 0) ∨ (∀ x ∈ v, x % 2 = 1) then some (longest v) else none
  | triangular, [x, y] => some (longest [x, y, x - y])
  | triangular, _ => none

/-- The steps of a lattice: the vectors of length 1 in a metric, or those of a list. -/
inductive Steps | unit (metric : Metric) | listed (steps : List Vec)

def Steps.Has : Steps → Vec → Prop
  | unit metric, s => metric.length s = some 1
  | listed steps, s => s ∈ steps

/-- A jump on a lattice takes the same step twice. -/
def Steps.Join (steps : Steps) (a b c : Vec) : Prop :=
  ∃ s, steps.Has s ∧ s.length = a.length ∧ b = plus a s ∧ c = plus b s

/-! ## Boards -/

inductive Mark | peg | empty | free
  deriving DecidableEq

/-- Whether a hole with this mark may hold a peg (`true`), or be empty (`false`). -/
def Mark.Fits (mark : Mark) (hasPeg : Bool) : Prop :=
  (mark = peg → hasPeg = true) ∧ (mark = empty → hasPeg = false)

/-- Lines of marks, with `none` where there is no hole. -/
abbrev Picture := List (List (Option Mark))

/-- The marks of the holes, which are numbered from 0 in reading order. -/
def Picture.marks (picture : Picture) : List Mark := picture.flatten.filterMap id

/-- The row and column of each hole, and its layer if there are several. -/
def Picture.cells (picture : Picture) (rows layers : Nat) : List Vec :=
  picture.zipIdx.flatMap fun (marks, line) => marks.zipIdx.filterMap fun (mark, column) =>
    mark.map fun _ => if layers = 1 then [line, column] else [line % rows, column, line / rows]

/-- A grid's picture has its layers one below another. A graph's holes have names. -/
inductive Shape
  | grid (rows columns layers : Nat) (metric : Metric)
  | lines (names : List String) (lines : List (List Nat))
  | edges (names : List String) (edges : List (Nat × Nat))
  | triples (names : List String) (jumps : List (Jump Nat))

inductive Goal | picture (picture : Picture) | atMost (pegs : Nat) | stuck

structure Board where
  shape : Shape
  start : Picture
  goal : Goal
  (anyVacancy unjumps : Bool := false)

def Board.size (B : Board) : Nat := B.start.marks.length

def Board.IsJump (B : Board) : Jump Nat → Prop
  | ⟨a, b, c⟩ => match B.shape with
    | .grid rows _ layers metric =>
      let cells := B.start.cells rows layers
      ∃ u v w, cells[a]? = some u ∧ cells[b]? = some v ∧ cells[c]? = some w ∧
        (Steps.unit metric).Join u v w
    | .lines _ lines => ∃ line ∈ lines, [a, b, c] <:+: line ∨ [c, b, a] <:+: line -- in a row
    | .edges _ edges =>
      a ≠ c ∧ ((a, b) ∈ edges ∨ (b, a) ∈ edges) ∧ ((b, c) ∈ edges ∨ (c, b) ∈ edges)
    | .triples _ jumps => ⟨a, b, c⟩ ∈ jumps

/-- The number of pegs on the first `size` holes. -/
def pegs (size : Nat) (p : Position Nat) : Nat := (List.range size).countP p

def Board.first (B : Board) : Position Nat := fun hole => B.start.marks[hole]? = some .peg

def Board.game (B : Board) : Game Nat where
  IsJump := B.IsJump
  IsStart p :=
    if B.anyVacancy then ∃ vacancy, B.first vacancy ∧ p = fun hole => B.first hole && hole ≠ vacancy
    else p = B.first
  IsGoal p := match B.goal with
    | .picture goal => ∀ hole (mark : Mark), goal.marks[hole]? = some mark → mark.Fits (p hole)
    | .atMost most => pegs B.size p ≤ most
    | .stuck => ∀ j, B.IsJump j → ¬ j.Legal p
  unjumps := B.unjumps

/-! ## Armies -/

/-- A union of pieces. A piece is the cells `c` with `v · c ≤ b` for each of its pairs `(v, b)`. -/
abbrev Region := List (List (Vec × Int))

def Region.Has (region : Region) (c : Vec) : Prop :=
  ∃ piece ∈ region, ∀ bound ∈ piece, dot bound.1 c ≤ bound.2

structure Army where
  dimension : Nat
  steps : Steps
  (ground soldiers : Region)
  targets : List Vec

def Army.IsCell (A : Army) (c : Vec) : Prop := c.length = A.dimension ∧ A.ground.Has c
def Army.IsSoldier (A : Army) (c : Vec) : Prop := A.IsCell c ∧ A.soldiers.Has c

/-- Any finite set of soldiers may set out to put a peg on every target. -/
def Army.game (A : Army) : Game Vec where
  IsJump j := A.IsCell j.origin ∧ A.IsCell j.over ∧ A.IsCell j.landing ∧
    A.steps.Join j.origin j.over j.landing
  IsStart p := ∃ chosen : List Vec, (∀ c ∈ chosen, A.IsSoldier c) ∧ ∀ c, p c = true ↔ c ∈ chosen
  IsGoal p := ∀ target ∈ A.targets, p target = true

/-! ## Claims -/

inductive Problem | board (board : Board) | army (army : Army)

inductive Measure | jumps | moves | pegsLeft
  deriving DecidableEq

/-- Some solution has just `n` jumps or moves; or some play, whatever the goal, leaves `n` pegs. -/
def Problem.Attains : Problem → Measure → Nat → Prop
  | board B, .jumps, n => ∃ js, B.game.Solution js ∧ js.length = n
  | board B, .moves, n => ∃ js, B.game.Solution js ∧ moves js = n
  | board B, .pegsLeft, n =>
    ∃ p js q, B.game.IsStart p ∧ Play B.IsJump B.unjumps p js q ∧ pegs B.size q = n
  | army A, .jumps, n => ∃ js, A.game.Solution js ∧ js.length = n
  | army _, _, _ => False -- not well formed

inductive Claim
  | impossible | solvable
  | atLeast (measure : Measure) (bound : Nat)
  | atMost (measure : Measure) (bound : Nat)
  | exactly (measure : Measure) (bound : Nat)

structure Statement where
  problem : Problem
  claim : Claim

/-- What each claim means. -/
def Statement.Holds : Statement → Prop
  | ⟨P, .impossible⟩ => ∀ n, ¬ P.Attains .jumps n
  | ⟨P, .solvable⟩ => ∃ n, P.Attains .jumps n
  | ⟨P, .atLeast measure bound⟩ => ∀ n, P.Attains measure n → bound ≤ n
  | ⟨P, .atMost measure bound⟩ => ∃ n, P.Attains measure n ∧ n ≤ bound
  | ⟨P, .exactly measure bound⟩ => P.Attains measure bound ∧ ∀ n, P.Attains measure n → bound ≤ n

/-! ## How a statement is written

The reader of certificates is not trusted: what it has read must print back as the text's first
lines. A well-formed statement has no sizes that disagree, and no name with two meanings. -/

/-- The lines of a text, as lists of words, without blank lines and comments. -/
def words (text : String) : List (List String) :=
  let lines := (text.replace "\r\n" "\n").splitOn "\n"
  (lines.map fun line => (line.splitOn " ").filter (· ≠ "")).filter fun line =>
    line.head?.any (!·.startsWith "#")

def Metric.word : Metric → String
  | orthogonal => "orthogonal" | diagonal => "diagonal"
  | both => "both" | triangular => "triangular"

def Measure.word : Measure → String
  | jumps => "jumps" | moves => "moves" | pegsLeft => "pegs-left"

def Vec.word (v : Vec) : String := ",".intercalate (v.map toString)

def Picture.text (picture : Picture) : List (List String) :=
  picture.map fun marks => [String.ofList <| marks.map fun
    | some .peg => 'x' | some .empty => '.' | some .free => '?' | none => '-']

def Shape.text : Shape → List (List String)
  | grid rows columns layers metric =>
    [["grid", toString rows, toString columns, toString layers], ["jumps", metric.word]]
  | .lines names all =>
    [["graph", "lines"], "holes" :: names] ++ all.map fun line => "line" :: line.map (names[·]!)
  | .edges names all =>
    [["graph", "edges"], "holes" :: names] ++ all.map fun (a, b) => ["edge", names[a]!, names[b]!]
  | .triples names all => [["graph", "triples"], "holes" :: names] ++
    all.map fun ⟨a, b, c⟩ => ["triple", names[a]!, names[b]!, names[c]!]

def Region.text (keyword : String) (region : Region) : List (List String) :=
  region.map fun piece => keyword :: if piece = [] then ["everywhere"] else
    ["and"].intercalate (piece.map fun (v, b) => [v.word, "<=", toString b])

def Problem.text : Problem → List (List String)
  | board B =>
    let goal := match B.goal with
      | .picture goal => ["goal"] :: goal.text
      | .atMost most => [["goal", "at-most", toString most]]
      | .stuck => [["goal", "stuck"]]
    B.shape.text ++ [["start"]] ++ B.start.text ++
      (if B.anyVacancy then [["vacancy", "any"]] else []) ++ goal ++
      (if B.unjumps then [["unjumps"]] else [])
  | army A =>
    let steps := match A.steps with
      | .unit metric => ["jumps", metric.word]
      | .listed steps => "steps" :: steps.map Vec.word
    [["army", toString A.dimension], steps] ++ A.ground.text "ground" ++
      A.soldiers.text "soldiers" ++ ["target" :: A.targets.map Vec.word]

def Claim.text : Claim → List String
  | impossible => ["impossible"] | solvable => ["solvable"]
  | atLeast measure bound => [measure.word, ">=", toString bound]
  | atMost measure bound => [measure.word, "<=", toString bound]
  | exactly measure bound => [measure.word, "=", toString bound]

def Statement.text (s : Statement) : List (List String) :=
  s.problem.text ++ ["claim" :: s.claim.text]

def Board.wellFormed (B : Board) : Bool :=
  let outline (picture : Picture) := picture.map (·.map Option.isSome)
  let graph (names : List String) (used : List Nat) : Bool :=
    names.Nodup ∧ (∀ hole ∈ used, hole < names.length) ∧ outline B.start = [names.map fun _ => true]
  !B.start.marks.contains .free &&
  (match B.goal with | .picture goal => outline goal == outline B.start | _ => true) &&
  match B.shape with
  | .grid rows columns layers _ => B.start.map (·.length) == List.replicate (rows * layers) columns
  | .lines names lines => graph names lines.flatten
  | .edges names edges => graph names (edges.flatMap fun (a, b) => [a, b])
  | .triples names jumps => graph names (jumps.flatMap fun ⟨a, b, c⟩ => [a, b, c])

def Statement.wellFormed : Statement → Bool
  | ⟨.board B, _⟩ => B.wellFormed
  | ⟨.army A, claim⟩ =>
    let steps := match A.steps with | .unit _ => [] | .listed steps => steps
    let normals := (A.ground ++ A.soldiers).flatten.map (·.1)
    (steps ++ normals ++ A.targets).all (·.length = A.dimension) &&
    match claim with
    | .impossible | .solvable => true
    | .atLeast measure _ | .atMost measure _ | .exactly measure _ => measure = .jumps

/-- The text states `s`, after a first line that names the format. -/
def States (text : String) (s : Statement) : Prop := s.wellFormed ∧ s.text <+: (words text).tail

end Pagoda
