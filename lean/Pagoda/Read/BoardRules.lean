import Pagoda.Read.Databases
import Pagoda.Read.Refutation
import Pagoda.Read.Statement
import Pagoda.Rule.Colouring
import Pagoda.Rule.Cut
import Pagoda.Rule.Diagram
import Pagoda.Rule.Parts
import Pagoda.Rule.Pattern
import Pagoda.Rule.Void

/-! # Reading the rules for boards -/

namespace Pagoda.Layout

def places (L : Layout) (names : Names) : Places Nat :=
  let jumps := Table.ofKeys L.jumps
  { read := names.read
    name := names.name
    isJump := jumps.has
    next := fun hole => if hole + 1 < L.size then some (hole + 1) else none
    readFold := pure 0
    isFolded := fun _ _ => true }

def game (L : Layout) (task : Trait × Ends L) : Game Nat := task.2.gameWith task.1

/-- A rule for the tasks that have this trait. -/
abbrev Refutes (L : Layout) (trait : Trait := .plain) :=
  (e : Ends L) → (limits : Limits Nat) → Checker L.game (Proof (Refuted (e.gameWith trait) limits))

variable (L : Layout) (places : Places Nat)

def spread (entries : List (Nat × ZPhi)) : Array ZPhi :=
  entries.foldl (fun values (hole, value) => values.setIfInBounds hole value) (.replicate L.size 0)

def readIntegers (low high : Int) : Reader (Array Int) := do
  (L.spread (← places.readRows)).mapIdxM fun hole value => do
    if value.b ≠ 0 ∨ value.a < low ∨ high < value.a then
      fail .malformed s!"{places.name hole} needs an integer from {low} to {high}"
    return value.a

def readCount (rule : String) : L.Refutes := fun e limits => do
  let ⟨allowed, admits⟩ ← readAllowance rule limits
  let weights := L.spread (← places.readWeighting).2
  let w := (weights.getD · 0)
  let ⟨gains⟩ ← needAll L.jumps (fun j => gain w j ≤ allowed ∨ capped limits.assumed j)
    (places.gainsTooMuch allowed)
  let ⟨short⟩ ← need (¬ e.lightest w ≤ L.weight w e.first + limits.mostGain w allowed)
    (notLighter allowed)
  return ⟨Ends.count w allowed admits gains short⟩

def readColouring (trait : Trait) : L.Refutes trait := fun e _ => reading do
  lineEnd
  let colouring : Colouring ← eachLine "modulus" fun known => do
    let modulus ← natural "a modulus" 2 65536
    if modulus * Colouring.classCount known.toList > 65536 then
      refuse .malformed "a colouring has a limit of 65536 classes"
    lineEnd
    return (modulus, (← L.readIntegers places 0 (modulus - 1)).map Int.toNat)
  if colouring.isEmpty then keyword "modulus"
  let ⟨keeps⟩ ← needAll L.jumps (colouring.keeps ·) fun j =>
    fail .wrong s!"the jump {places.jumpName j} changes the colouring's total"
  let ⟨separates⟩ ←
    need (colouring.separates e) (fail .wrong "the colouring does not tell the start from the goal")
  return ⟨Ends.colouring trait colouring keeps separates⟩

/-- Different holes, up to the end of the line. -/
def readHoles (what : String) (most : Option Nat := none) : Reader (List Nat) :=
  restOfLine fun known => do
    let hole ← places.read
    if known.contains hole then refuse .malformed s!"{what} names a hole twice"
    if most = known.size then refuse .malformed s!"{what} has a limit of {known.size} holes"
    return hole

def readValues (most : Int) (holes : List Nat) : Reader Term := do
  keyword "values"
  let values ← (Array.range (2 ^ holes.length)).mapM fun _ => integer "a value" (-most) most
  lineEnd
  return { holes, values }

def needFalls (terms : List Term) :
    Reader (Proof (∀ j ∈ L.jumps, 0 ≤ total (·.leastFall j) terms)) :=
  needAll L.jumps (fun j => 0 ≤ total (·.leastFall j) terms) fun j =>
    fail .wrong s!"the jump {places.jumpName j} can raise the pattern"

def readFalling : Checker L.game Falling := do
  if ← takeNew "reuse" then
    let label ← label
    let kept ← ((← get).patterns[label]?).elim
      (refuse .malformed s!"no pattern was kept as {label}") pure
    lineEnd
    return kept
  let keep ← do if ← takeNew "keep" then some <$> label <* lineEnd else pure none
  let terms ← eachLine "term" fun _ => do
    readValues 1000000000 (← readHoles places "a term" (some 10) <* lineEnd)
  let ⟨neverRises⟩ ← L.needFalls places terms
  let pattern : Falling := ⟨L.jumps, terms, neverRises⟩
  if let some label := keep then
    modify fun memory => { memory with patterns := memory.patterns.insert label pattern }
  return pattern

def readPattern : L.Refutes := fun e _ => do
  lineEnd
  let ⟨jumps, terms, neverRises⟩ ← L.readFalling places
  let ⟨same⟩ ← need (jumps = L.jumps) (unexpected "the pattern's jumps")
  let ⟨below⟩ ← need (total (·.at e.first) terms < total (·.leastAtGoal e) terms)
    (fail .wrong "the pattern's start is not below its goal")
  return ⟨Ends.pattern terms (same ▸ neverRises) below⟩

/-! ## symmetry -/

def readMap : Reader { m : HoleMap // m.isSymmetry L } := do
  let m := HoleMap.ofList (← L.holes.mapM fun _ => places.read)
  let ⟨isSymmetry⟩ ← need (m.isSymmetry L) (refuse .wrong "the map is not a symmetry of the board")
  return ⟨m, isSymmetry⟩

def readSymmetry (trait : Trait) : L.Refutes trait := fun e limits => do
  let ⟨((other, target), lemma), refuted⟩ ← citeLemma
  let ⟨m, isSymmetry⟩ ← L.readMap places <* lineEnd
  let ⟨takes⟩ ← need (m.takes e target) otherEnds
  let ⟨same⟩ ← need (other = trait)
    (fail .wrong "only one of the case and the lemma may undo jumps")
  let ⟨budget, assumed⟩ ← compareLimits limits lemma m.image
  return ⟨Ends.symmetry trait m (same ▸ refuted) isSymmetry takes budget assumed⟩

/-! ## split -/

/-- Each case uses up a free hole, so there are at most `holes` of them. -/
def readFinishes (refute : Refuter L.game) (holes : Nat) : L.Refutes := fun e limits => do
  unless ← take "case" do
    keyword "otherwise"; lineEnd
    return ← refute (.plain, e) limits
  let hole ← places.read
  match holes, e.mark hole with
  | holes + 1, .free =>
    lineEnd
    let ⟨peg⟩ ← refute (.plain, e.finish hole .peg) limits
    let ⟨empty⟩ ← readFinishes refute holes (e.finish hole .empty) limits
    return ⟨Ends.splitFinish hole peg empty⟩
  | _, _ => refuse .wrong s!"the goal does not leave {places.name hole} free"

def readPlainSplit (refute : Refuter L.game) : L.Refutes := fun e limits => do
  match ← choice "a kind of split" id ["jump", "finish", "first", "last"] with
  | "jump" => readSplitJump places refute (.plain, e) limits
  | "finish" => lineEnd; L.readFinishes places refute L.size e limits
  | kind =>
    let ⟨moving⟩ ← need (¬ e.IsGoal e.first) startIsGoal
    lineEnd
    if kind = "first" then
      let ⟨cases⟩ ← readCases places refute (.plain, e.afterFirst ·) limits.peel e.firstJumps
      return ⟨Ends.splitFirst moving cases⟩
    let ⟨cases⟩ ← readCases places refute (.plain, e.beforeLast ·) limits.peel e.lastJumps
    return ⟨Ends.splitLast moving cases⟩

def notForTrait {α} (rule : String) (trait : Trait) : Reader α :=
  notFor rule (if trait = .stuck then "dead ends" else "jumps that may be undone")

def readSplit (refute : Refuter L.game) (trait : Trait) : L.Refutes trait := fun e limits => do
  if ← takeNew "vacancy" then reading noVacancy
  if ← takeNew "undo" then
    if trait = .stuck then reading (notForTrait "split undo" trait)
    let ⟨tight⟩ ← need (e.leavesNoRoom limits.budget)
      (fail .wrong "the budget leaves room to undo a jump")
    lineEnd; keyword "otherwise"; lineEnd
    return ⟨Ends.splitUndo trait tight (← refute (.plain, e) limits).down⟩
  let ⟨plain⟩ ← need (trait = .plain) (notForTrait "split" trait)
  return ⟨plain ▸ (← L.readPlainSplit places refute e limits).down⟩

/-! ## parts -/

/-- For each hole, the lowest hole of its part. -/
def lowestInPart : Array Nat := Id.run do
  let mut lowest := Array.range L.size
  let mut changed := true
  while changed do
    changed := false
    for j in L.jumps ++ L.jumps.reverse do
      let least := min lowest[j.origin]! (min lowest[j.over]! lowest[j.landing]!)
      for hole in [j.origin, j.over, j.landing] do
        if lowest[hole]! ≠ least then (lowest, changed) := (lowest.set! hole least, true)
  return lowest

def readParts (refute : Refuter L.game) : L.Refutes := fun e limits => do
  lineEnd
  let lowest := L.lowestInPart
  let partOf := (lowest.getD · 0)
  let ⟨parted⟩ ← need (L.Parted partOf) (unexpected "the parts")
  let mut tally : Tally e limits.budget partOf := .start parted
  while ← take "part" do
    let part := partOf (← places.read)
    let fewest ← natural "a number of pegs" 0 65537 <* lineEnd
    let ⟨refuted⟩ ← refute (.plain, e.inPart partOf part fewest) { budget := limits.budget }
    tally := tally.record part fewest (.refuted parted refuted)
  keyword "total"
  let ⟨tooMany⟩ ←
    need (e.most < tally.sum) (refuse .wrong s!"the parts' total, {tally.sum}, is within the goal")
  lineEnd
  return ⟨Ends.parts tally tooMany⟩

/-! ## exhaust -/

def readGroup (e : Ends L) (cut : Option Cut) : Reader (List HoleMap) := do
  let generators ← eachLine "map" fun _ => do
    let ⟨m, _⟩ ← L.readMap places
    let line := (← get).line
    lineEnd
    for hole in L.holes do
      if e.first (m.image hole) ≠ e.first hole ∨ e.mark (m.image hole) ≠ e.mark hole then
        throw ⟨.wrong, "the map does not keep the start and the goal", line⟩
      if cut.any fun cut => cut.weights[m.image hole]! ≠ cut.weights[hole]! then
        throw ⟨.wrong, "the map does not keep the weights of the cut", line⟩
    return m
  let mut (group, known, done) := (#[L.holes], Table.ofKeys [L.holes], 0)
  while done < group.size do
    for m in generators do
      let product := group[done]!.map m.image
      unless known.has product do (group, known) := (group.push product, known.set product ())
      if group.size > 1024 then fail .malformed "an enumeration has a limit of 1024 symmetries"
    done := done + 1
  return group.toList.map .ofList

/-- Each line is tested in full, where the format asks only for a swap and a cycle that imply it. -/
def readTwins (e : Ends L) (group : List HoleMap) : Reader (List (List Nat)) := do
  let mut (lines, leader) := (#[], Array.replicate L.size (none : Option Nat))
  while ← takeNew "twins" do
    let mut line := #[]
    repeat
      let hole ← places.read
      line := line.push hole
      if leader[hole]!.isSome then refuse .malformed "a hole is listed twice among the twins"
      leader := leader.set! hole line[0]!
      if e.first hole ≠ e.first line[0]! ∨ e.mark hole ≠ e.mark line[0]! then
        refuse .wrong "the twins differ in the start or in the goal"
    until 2 ≤ line.size && !(← more)
    unless e.areTwins line.toList do refuse .wrong "the twins are not interchangeable"
    lineEnd
    lines := lines.push line.toList
  for m in group do
    for line in lines do
      let leaders := line.map (leader[m.image ·]!)
      if leaders.any fun first => first.isNone || first ≠ leaders[0]! then
        fail .wrong "a map does not take twins to twins"
  return lines.toList

def mayAddPrune (known : Nat) : Reader Unit := do
  if known = 4096 then refuse .malformed "there is a limit of 4096 weightings"

/-- From the end of the heading to the end of the rows. -/
def readWeights (allowed : Nat) : Reader Database := do
  lineEnd
  let weights ← L.readIntegers places (-1000000000) 1000000000
  if allowed = 0 then
    discard <| needAll L.jumps (gain (weights.getD · 0) · ≤ 0) (places.gainsTooMuch 0)
  return { weights, gain := allowed }

/-- The same from the gain, if there is one or has to be. -/
def readPrune (known : Nat) (needsGain : Bool) : Reader Database := do
  mayAddPrune known
  L.readWeights places
    (← do if needsGain || (← more) then natural "a gain" 1 1000000000 else pure 0)

def readSide : Reader Bool := choice "a side" (if · then "forward" else "backward") [true, false]

def readRegions (budget : Budget) : Reader (List Nat) :=
  eachLine "region" fun known => do
    unless budget.inMoves do refuse .wrong "regions prove only a bound on moves"
    if known.size = 4096 then refuse .malformed "there is a limit of 4096 regions"
    let holes ← readHoles places "a region"
    for j in L.jumps do
      if j.over ∈ holes ∧ j.origin ∉ holes ∧ j.landing ∉ holes then
        refuse .wrong s!"a jump from outside the region passes over {places.name j.over}"
    lineEnd
    return bitsOf holes

def readWindows : Reader (List Abstraction) := do
  let mut windows := #[]
  while ← takeNew "window" do
    if windows.size = 16 then refuse .malformed "there is a limit of 16 windows"
    windows := windows.push (.of L (← readHoles places "a window" (some 16) <* lineEnd))
  return windows.toList

/-- How many there are, and for each hole a bit for each that it is in. -/
def readClasses : Reader (Nat × Array Nat) := do
  let mut (count, kinds) := (0, Array.replicate L.size 0)
  while ← takeNew "class" do
    if count = 8 then refuse .malformed "there is a limit of 8 classes"
    for hole in ← readHoles places "a class" do kinds := kinds.modify hole (· + 2 ^ count)
    for j in L.jumps do
      if kinds[j.origin]! ≠ kinds[j.landing]! then
        refuse .wrong s!"a peg can enter or leave the class over {places.name j.over}"
    lineEnd
    count := count + 1
  return (count, kinds)

def readDatabase (budget : Budget) (windows : List Abstraction) (classes known : Nat) :
    Reader Database := do
  unless budget.inMoves do refuse .wrong "a database proves only a bound on moves"
  let forward ← readSide
  let prune ← L.readPrune places known true
  if 500000000 < (prune.weights.map Int.natAbs).sum then
    fail .malformed "a database's weights have a limit of 500000000 in all"
  let charges (word what : String) (count : Nat) : Reader (Array Nat) :=
    keyword word *> (Array.range count).mapM (fun _ => natural what 0 1000000000) <* lineEnd
  let tolls ← windows.mapM (charges "tolls" "a toll" ·.tollCount)
  let rebates ← (List.range classes).mapM fun _ => charges "rebates" "a rebate" L.size
  return { prune with forward, tolls, rebates }

def confirm (e : Ends L) (longest : Nat) (cover : List Abstraction) (kinds : Array Nat)
    (d : Database) (number : Nat) : Reader { prune : Prune // prune.Holds L longest } := do
  let windows := cover.zipWith (·.window e (d.forward = true) ·) d.tolls
  let ⟨potentials⟩ ← need (∀ w ∈ windows, w.isPotential L) (unexpected "the distances")
  let gains := Gains.of d.weights windows
  let repeats := if longest ≤ 1 then {} else d.repeats L kinds gains
  let ⟨checked⟩ ← need (L.stridesGainAtMost longest gains repeats d.gain)
    (fail .wrong s!"a stride gains too much under weighting {number}")
  return ⟨_, Prune.holds_of potentials checked⟩

def readWindowPattern (longest : Nat) (cover : List Abstraction) (known : Nat) :
    Reader (Option Bool × { prune : Prune // prune.Holds L longest }) := do
  mayAddPrune known
  let forward ← readSide <* lineEnd
  let terms ← cover.mapM fun window => do
    if 10 < window.holes.length then refuse .malformed "a term has a limit of 10 holes"
    readValues 30000000 window.holes
  return (forward, ⟨_, Prune.holds_of_pattern (← L.needFalls places terms).down⟩)

def readDevices (e : Ends L) (budget : Budget) (cut : Option Cut) :
    Reader { devices // e.Suits devices (e.longestStride budget) } := do
  let group ← L.readGroup places e cut
  let twins ← if cut.isSome then pure [] else L.readTwins places e group
  let mut listed : Array Database :=
    cut.toArray.map fun cut => { weights := cut.weights, gain := 0 }
  while ← take "prune" do listed := listed.push (← L.readPrune places listed.size false)
  let regions ← L.readRegions places budget
  let cover ← L.readWindows places
  let (classes, kinds) ← L.readClasses places
  while ← takeNew "database" do
    listed := listed.push (← L.readDatabase places budget cover classes listed.size)
  let mut patterns := #[]
  while ← takeNew "pattern" do
    patterns := patterns.push
      (← L.readWindowPattern places (e.longestStride budget) cover (listed.size + patterns.size))
  let confirmed ← (listed.toList.zipIdx 1).mapM fun (d, number) =>
    return (d.forward, ← L.confirm e (e.longestStride budget) cover kinds d number)
  let side (forward : Bool) :=
    ((confirmed ++ patterns.toList).filter (·.1 ≠ some !forward)).map (·.2.val)
  let devices : Devices := ⟨group, twins, side, regions⟩
  have prunes forward : ∀ prune ∈ side forward, prune.Holds L _ :=
    List.forall_mem_map.2 fun entry _ => entry.2.property
  let ⟨covered⟩ ← need (∀ forward, devices.Covered forward) (unexpected "the windows")
  let ⟨isGroup⟩ ← need (L.isGroup devices.group) (unexpected "the group")
  let ⟨keeps⟩ ← need (∀ m ∈ devices.group, m.takes e e) (unexpected "the group")
  let ⟨twins⟩ ← need (∀ line ∈ devices.twins, e.areTwins line) (unexpected "the twins")
  let ⟨regions⟩ ← need (∀ region ∈ devices.regions, L.isRegion region) (unexpected "the regions")
  return ⟨devices, isGroup, keeps, twins, prunes, covered, regions⟩

def findsPlay {α} : Reader α := fail .wrong "the enumeration finds a play to the goal"

def readCut : L.Refutes := fun e _ => reading do
  let threshold ← integer "a threshold" (-999999999999999999) 999999999999999999
  let cut : Cut := ⟨(← L.readWeights places 0).weights, threshold⟩
  let ⟨devices, suits⟩ ← L.readDevices places e .unlimited cut
  let ⟨single⟩ ← need (devices.twins = []) (unexpected "the twins")
  let ⟨falls⟩ ← need (cut.Falls L) (unexpected "the cut")
  let ⟨kept⟩ ← need (∀ m ∈ devices.group, cut.KeptBy L m) (unexpected "the group")
  let ⟨apart⟩ ← need (e.apartAtCut devices cut) findsPlay
  return ⟨Ends.exhaustCut devices cut suits single falls kept apart⟩

def readExhaust (trait : Trait) : L.Refutes trait := fun e limits => do
  let ⟨forward⟩ ← need (trait ≠ .unjumps) (notForTrait "exhaust" trait)
  if ← takeNew "cut" then
    let ⟨plain⟩ ← need (trait = .plain) (notForTrait "exhaust cut" trait)
    return ⟨plain ▸ (← L.readCut places e limits).down⟩
  let deepest := if trait = .stuck then 0 else e.mostStrides limits.budget
  let back ← natural "a depth" 0 deepest <* lineEnd
  let ⟨devices, suits⟩ ← L.readDevices places e limits.budget none
  let ⟨apart⟩ ← need (e.sidesApart (trait = .stuck) devices limits.budget back) findsPlay
  return ⟨Ends.exhaust trait devices back forward suits apart⟩

/-! ## diagram -/

def readLevels : Reader Diagram := do
  let mut (levels, width, done) := ([], 1, Array.replicate L.size false)
  for _ in L.holes do
    keyword "level"
    let hole ← places.read
    if done[hole]! then refuse .malformed "a hole has two levels"
    let mut children := #[]
    while ← more do
      children := children.push (← natural "a node" 0 width, ← natural "a node" 0 width)
    lineEnd
    (levels, width, done) := (⟨hole, children⟩ :: levels, children.size, done.set! hole true)
  keyword "sets"
  let sets ← restOfLine (fun _ => natural "a node" 0 width) <* lineEnd
  return ⟨levels, sets.headD 0, sets.tail⟩

def readDiagram (trait : Trait) : L.Refutes trait := fun e limits => reading do
  if trait = .stuck then notForTrait "diagram" trait
  lineEnd
  let d ← L.readLevels places
  unless d.later.isEmpty || d.isLayered limits.budget do
    fail .wrong "the diagram's sets do not last for the budget in jumps"
  let ⟨start⟩ ← need (inSet e.first d.levels d.first)
    (fail .wrong "the diagram's first set lacks the start")
  let ⟨misses⟩ ← need (d.missesGoal e limits.budget)
    (fail .wrong "the diagram's last set may hold a goal position")
  let ⟨closed⟩ ← need (d.isClosed L trait.undoes limits.budget)
    (fail .wrong "a jump leads out of the diagram's sets")
  return ⟨Ends.diagram trait d start misses closed⟩

/-! ## Choosing the rule -/

def apply (refute : Refuter L.game) (rule : String) (trait : Trait) : L.Refutes trait :=
  match rule, trait with
  | "golden", _ | "greedy", _ | "tails", _ => fun _ _ => reading (notFor rule "boards")
  | "symmetry", trait => L.readSymmetry places trait
  | "split", trait => L.readSplit places refute trait
  | "exhaust", trait => L.readExhaust places trait
  | "diagram", trait => L.readDiagram places trait
  | "colouring", .plain => L.readColouring places .plain
  | "colouring", .unjumps => L.readColouring places .unjumps
  | "pagoda", .plain | "count", .plain => L.readCount places rule
  | "pattern", .plain => L.readPattern places
  | "parts", .plain => L.readParts places refute
  | _, trait => fun _ _ => reading (notForTrait rule trait)

def rules : Rules L.game where
  isVoid task limits := task.2.isVoid || limits.isVoid
  void task _ := Ends.void task.1
  apply rule refute task := L.apply places refute rule task.1 task.2

end Pagoda.Layout
