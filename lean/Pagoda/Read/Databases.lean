import Pagoda.Rule.Exhaust.Database

/-! # What a certificate leaves out of a database

The distances in its windows, and the longest paths of its bound. Both are found here by Bellman and
Ford's method, and are tested before they are used. -/

namespace Pagoda

/-- A `prune` or a `database`, as it was read. -/
structure Database where
  weights : Array Int
  gain : Nat
  /-- `none` serves both sides. -/
  forward : Option Bool := none
  /-- For each window, and for each class. -/
  (tolls rebates : List (Array Nat) := [])

/-- A state is its mover, from 1 or else 0, above the bits of its filling. -/
structure Transition where
  (before after unseen : Nat)

structure Abstraction where
  holes : List Nat
  /-- In the order of their tolls, and then those that end a move. -/
  transitions : Array Transition
  tollOf : Table (Jump Nat) Nat

def Abstraction.of (L : Layout) (holes : List Nat) : Abstraction :=
  let states := 2 ^ holes.length
  let bit (hole : Nat) := if hole ∈ holes then 2 ^ holes.idxOf hole else 0
  let mover (hole : Nat) := if hole ∈ holes then (holes.idxOf hole + 1) * states else 0
  let starts : List Transition :=
    holes.map fun hole => ⟨bit hole, mover hole + bit hole, states - 1 - bit hole⟩
  let touching := L.jumps.filter (·.Touches holes)
  let jumps : List Transition := touching.map fun j =>
    let pegs := bit j.origin + bit j.over
    ⟨mover j.origin + pegs, mover j.landing + bit j.landing, states - 1 - pegs - bit j.landing⟩
  let stops : List Transition := starts.map fun t => ⟨t.after, t.before, t.unseen⟩
  ⟨holes, (starts ++ jumps ++ stops).toArray, .ofList (touching.zipIdx holes.length)⟩

def Abstraction.tollCount (a : Abstraction) : Nat := a.transitions.size - a.holes.length

/-- Tries a transition on every filling that allows it, and says whether a path became cheaper. -/
def relax (near far unseen toll : Nat) (distances : Array Nat) (cheaper : Bool) :
    Array Nat × Bool := Id.run do
  let mut (distances, cheaper, rest) := (distances, cheaper, unseen)
  repeat
    let through := distances[near + rest]! + toll
    if through < distances[far + rest]! then
      distances := distances.set! (far + rest) through
      cheaper := true
    if rest = 0 then break
    rest := (rest - 1) &&& unseen
  return (distances, cheaper)

/-- Distances are cut off where their sums would no longer be small integers. -/
def Abstraction.window {L} (a : Abstraction) (e : Ends L) (forward : Bool) (tolls : Array Nat) :
    Window := Id.run do
  let states := 2 ^ a.holes.length
  let mut distances := Array.replicate ((a.holes.length + 1) * states) (2 ^ 25)
  let pegs := filling (if forward then (e.mark · = .peg) else e.first) a.holes
  let free := if forward then filling (e.mark · = .free) a.holes else 0
  let most := e.mostExtra.toNat
  for extra in [:free + 1] do
    if extra &&& free = extra ∧ (pegsIn a.holes extra).length ≤ most then
      distances := distances.set! (pegs + extra) 0
  let mut cheaper := true
  while cheaper do
    cheaper := false
    for t in a.transitions, i in [:a.transitions.size] do
      let (near, far) := if forward then (t.after, t.before) else (t.before, t.after)
      (distances, cheaper) := relax near far t.unseen (tolls.getD i 0) distances cheaper
  let values (mover : Nat) := (distances.extract (mover * states) ((mover + 1) * states)).map
    fun distance : Nat => if forward then -(distance : Int) else distance
  return {
    holes := a.holes
    values := values 0
    moving := (Array.range a.holes.length).map (values <| · + 1)
    startToll := fun hole => if hole ∈ a.holes then tolls.getD (a.holes.idxOf hole) 0 else 0
    jumpToll := fun j => (a.tollOf.get j).elim 0 (tolls.getD · 0) }

/-- A hole's kind has a bit for each class that it is in. The search stops once it is hopeless. -/
def Database.repeats (L : Layout) (d : Database) (kinds : Array Nat) (gains : Gains) : Repeats :=
  Id.run do
  let rebates := d.rebates.foldl (init := #[Array.replicate L.size 0]) fun sums rebates =>
    sums ++ sums.map (·.zipWith (· + ·) rebates)
  let r : Repeats := { kinds, rebates }
  let links := L.jumps.map fun j => (j, gains.jump j - r.rebate j.origin j.over)
  let mut further := Array.replicate L.size 0
  for _ in [:L.size] do
    let mut rises := false
    for (j, gain) in links do
      let onward := (gain + (further[j.landing]! : Nat)).toNat
      if d.gain < onward then return r
      if further[j.origin]! < onward then (further, rises) := (further.set! j.origin onward, true)
    unless rises do break
  return { r with further }

end Pagoda
