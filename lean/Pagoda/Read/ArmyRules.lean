import Pagoda.Read.Refutation
import Pagoda.Rule.Golden
import Pagoda.Rule.Greedy
import Pagoda.Rule.Tails
import Pagoda.Rule.Void

/-! # Reading the rules for armies -/

namespace Pagoda.Army
variable (A : Army)

def places : Places Vec where
  read := vector A.dimension
  name := Vec.word
  isJump j := A.game.IsJump j
  next c := if c.getLastD 0 < 1000000 then some (c.modify (c.length - 1) (· + 1)) else none
  isFolded axis c := fold axis c = c
  readFold := do
    unless ← take "fold" do return A.dimension
    let axis ← natural "an axis" 0 (A.dimension - 1)
    unless A.keepsFold axis do refuse .wrong "the army does not have the symmetry of this fold"
    lineEnd
    return axis

def checkSigns (entries : List (Vec × ZPhi)) : Reader (Proof (∀ entry ∈ entries, 0 ≤ entry.2)) :=
  needAll entries (0 ≤ ·.2) fun (c, _) =>
    fail .wrong s!"{c.word} has a negative weight, which an army may not"

def readCount (rule : String) : Refuter A.aimedAt := fun targets limits => do
  let ⟨allowed, admits⟩ ← readAllowance rule limits
  let (axis, entries) ← A.places.readWeighting
  let ⟨keeps⟩ ← need (A.keepsFold axis) (unexpected "the fold")
  let ⟨nonneg⟩ ← checkSigns entries
  match gains : A.gainers limits ⟨axis, entries⟩ allowed with
  | j :: _ => reading (A.places.gainsTooMuch allowed j)
  | [] =>
    let ⟨short⟩ ← need (A.fallsShort targets limits ⟨axis, entries⟩ allowed) (notLighter allowed)
    return ⟨count ⟨axis, entries⟩ allowed admits keeps nonneg gains short⟩

def readCentre : Reader { g : Golden // g.fits A } := do
  let metric ← metric "a metric"
  unless A.stepList.all (metric.length · = some 1) do
    refuse .wrong s!"not every step has length 1 in the metric \"{metric.word}\""
  let g : Golden := ⟨metric, ← vector A.dimension⟩
  let ⟨fits⟩ ← need (g.fits A) (unexpected "the centre")
  return ⟨g, fits⟩

def limitCells (g : Golden) (radius : Nat) : Reader Unit := do
  if (g.metric = .triangular ∨ (g.box A).isNone) ∧ (2 * radius + 1) ^ A.dimension > 2 ^ 30 then
    fail .malformed "a golden sum has a limit of 1073741824 cells"

def readGolden : Refuter A.aimedAt := fun targets _ => reading do
  let ⟨g, fits⟩ ← A.readCentre
  if ← take "exact" then
    lineEnd
    let ⟨orthogonal, _⟩ ← need (g.metric = .orthogonal ∧ (g.box A).isSome)
      (fail .wrong "an exact sum needs a box and the metric \"orthogonal\"")
    let ends := ((g.box A).getD []).flatMap fun side => side.low.toList ++ side.high.toList
    if taxicab ends > 4194304 then
      fail .malformed "an exact sum has an exponent limit of 4194304"
    let ⟨light⟩ ← need ((g.box A).any (g.outweighs targets))
      (fail .wrong "the army does not weigh less than the targets")
    return ⟨goldenExact g fits orthogonal light⟩
  keyword "within"
  let radius ← natural "a radius" 0 10000
  discard (natural "a precision" 2 16384 <* lineEnd)
  A.limitCells g radius
  let ⟨light⟩ ← need (g.outweighsWithin A targets radius)
    (fail .wrong "the army is not shown to weigh less than the targets")
  return ⟨goldenWithin g radius fits light⟩

def readGreedy : Refuter A.aimedAt := fun targets limits => reading do
  unless limits.budget.inJumps do fail .wrong "greedy proves only a bound on jumps"
  let ⟨g, fits⟩ ← A.readCentre
  let radius ← natural "a radius" 0 10000 <* lineEnd
  A.limitCells g radius
  let ⟨tooFew⟩ ← need (g.tooFew A targets limits.budget radius)
    (fail .wrong "the heaviest soldiers do not weigh less than the targets")
  return ⟨greedy g radius fits tooFew⟩

def readAxes : Reader { axes : List Axis // A.fitsAxes axes } := do
  let mut (axes, jumps) := (#[], A.stepList.length)
  for _ in List.range A.dimension do
    keyword "axis"
    let low ← integer "a low end" (-1000000) 1000000
    let high ← integer "a high end" low 1000000
    let fall ← do if ← more then natural "a fall" 2 64 else pure 0
    (axes, jumps) := (axes.push (Axis.mk low high fall), jumps * (high - low + 3).toNat)
    if jumps > 4194304 then refuse .malformed "a box has a limit of 4194304 jumps"
    lineEnd
  let ⟨fits⟩ ← need (A.fitsAxes axes.toList) (unexpected "the axes")
  return ⟨axes.toList, fits⟩

def readCensus (refute : Refuter A.aimedAt) : Refuter A.aimedAt := fun targets limits => do
  let most ← Pagoda.count "a number of jumps" <* lineEnd
  let ⟨axes, fits⟩ ← A.readAxes
  let ⟨inside⟩ ← need (∀ c ∈ A.mannedCells axes, Tails.onRim axes c = false)
    (fail .wrong "there may be soldiers beyond the box")
  let ⟨few⟩ ← need (targets.Nodup ∧ (A.mannedCells axes).length ≤ most + targets.length)
    (fail .wrong "there are soldiers for more jumps than that")
  keyword "otherwise"; lineEnd
  let ⟨refuted⟩ ← refute targets { limits with budget := .jumps most }
  return ⟨census axes most fits inside few refuted⟩

def readTails (refute : Refuter A.aimedAt) : Refuter A.aimedAt := fun targets limits => do
  if ← more then return ← A.readCensus refute targets limits
  lineEnd
  let ⟨axes, fits⟩ ← A.readAxes
  let entries ← A.places.readRows
  let ⟨inside⟩ ← needAll entries (Tails.InBox axes ·.1) fun (c, _) =>
    fail .malformed s!"{c.word} is outside the box"
  let ⟨nonneg⟩ ← checkSigns entries
  match gains : A.tailGainers axes entries with
  | j :: _ => reading (A.places.gainsTooMuch 0 j)
  | [] =>
    let ⟨finite⟩ ← need (∀ c ∈ A.weighted axes entries, Tails.converges axes c)
      (fail .wrong "the soldiers on a level tail may weigh infinitely much")
    let ⟨light⟩ ← need (A.tailsFallShort targets axes entries)
      (fail .wrong "the army does not weigh less than the targets")
    return ⟨tails axes entries fits inside nonneg gains finite light⟩

def readSymmetry : Refuter A.aimedAt := fun targets limits => do
  let ⟨(others, lemma), refuted⟩ ← citeLemma
  reading do
    let f : Affine :=
      ⟨← (List.range A.dimension).mapM fun _ => vector A.dimension 1, ← vector A.dimension⟩
    let ⟨keeps⟩ ← need (f.undoesItself A.dimension && A.keeps (f.mirror A.dimension))
      (refuse .wrong "the map is not a mirror that the army keeps")
    lineEnd
    let ⟨takes⟩ ← need (included (others.map (f.mirror A.dimension).cell) targets) otherEnds
    let ⟨budget, assumed⟩ ← compareLimits limits lemma (f.mirror A.dimension).cell
    return ⟨symmetry f refuted keeps takes budget assumed⟩

def readSplit (refute : Refuter A.aimedAt) : Refuter A.aimedAt := fun targets limits => do
  if ← takeNew "vacancy" then reading noVacancy
  if ← takeNew "undo" then reading (notFor "split undo" "armies")
  if (← choice "a split for an army" id ["jump", "last"]) = "jump" then
    return ← readSplitJump A.places refute targets limits
  let ⟨moving⟩ ← need (¬ ∀ c ∈ targets, A.IsSoldier c) startIsGoal
  if targets.length * A.stepList.length > 65536 then
    fail .malformed "a split has a limit of 65536 jumps onto targets"
  lineEnd
  let ⟨cases⟩ ← readCases A.places refute (beforeLast targets) limits.peel (A.lastJumps targets)
  return ⟨splitLast moving cases⟩

def rules : Rules A.aimedAt where
  isVoid _ limits := limits.isVoid
  void _ _ := Limits.void
  apply rule refute := match rule with
    | "pagoda" | "count" => A.readCount rule
    | "golden" => A.readGolden
    | "greedy" => A.readGreedy
    | "tails" => A.readTails refute
    | "symmetry" => A.readSymmetry
    | "split" => A.readSplit refute
    | _ => fun _ _ => reading (notFor rule "armies")

end Pagoda.Army
