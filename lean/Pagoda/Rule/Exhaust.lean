import Pagoda.Rule.Exhaust.Database
import Pagoda.Rule.Exhaust.Lookup
import Pagoda.Rule.Exhaust.Twins

/-! # exhaust

Lists positions breadth first, from the start and from the goals. No position of a play that is
short enough is ever dropped, so if the two sides do not meet, the task is refuted:
`Ends.exhaust`. -/

namespace Pagoda

variable {L : Layout}

/-- What keeps an enumeration small. -/
structure Devices where
  group : List HoleMap
  twins : List (List Nat)
  prunes : (forward : Bool) → List Prune
  regions : List Nat

/-- The rows of holes that a side's databases share. They come after its weightings. -/
def Devices.cover (devices : Devices) (forward : Bool) : List (List Nat) :=
  (devices.prunes forward).getLast?.elim [] fun prune => (rowsOf prune.terms).map holesOf

abbrev Devices.Covered (devices : Devices) (forward : Bool) : Prop :=
  ∀ prune ∈ devices.prunes forward, (rowsOf prune.terms).map holesOf <+: devices.cover forward

/-- A prune, ready for one direction: `limit` is its height at the far end. -/
structure Scale where
  tables : List (Array Int)
  rows : List (List Field)
  limit : Int
  gain : Nat

/-- The regions whose fullness in `x` is `full`, leaving out each that meets one already taken. -/
def pickRegions (full : Bool) (x : Nat) : @& List Nat → (taken : Nat) → List Nat
  | [], _ => []
  | region :: rest, taken =>
    if (x &&& region == region) == full && region &&& taken == 0 then
      region :: pickRegions full x rest (taken ||| region)
    else pickRegions full x rest taken

/-- False if a prune or the regions show that `left` strides are too few. -/
def hopeful (forward : Bool) (cover : @& List (List (Array Nat))) (scales : @& List Scale)
    (regions : @& List Nat) (left x : Nat) : Bool :=
  let fillings := fillingsOf x cover
  (scales.all fun scale =>
    let height := addRows scale.rows fillings (weigh scale.tables x)
    let lacking := bif forward then scale.limit - height else height - scale.limit
    lacking ≤ (scale.gain * left : Nat)) &&
  (pickRegions forward x regions 0).length ≤ left

/-- Adds to `found` each way to put from `least` to `most` more pegs on the free holes. -/
def placements : (free : List Nat) → (least most : Int) → (x : Nat) → (found : List Nat) → List Nat
  | [], least, _, x, found => if least ≤ 0 then x :: found else found
  | hole :: free, least, most, x, found =>
    let found := placements free least most x found
    if 0 < most then placements free (least - 1) (most - 1) (x ||| 2 ^ hole) found else found

namespace Ends
variable (e : Ends L)

/-- The most jumps in a stride. -/
def longestStride (budget : Budget) : Nat :=
  if budget.inMoves then (e.startPegs - e.least).toNat else 1

/-- The most strides in a play. -/
def mostStrides (budget : Budget) : Nat :=
  let jumps : Int := e.startPegs - (e.marked .peg).length - e.fewestExtra
  (if budget = .unlimited then jumps else min jumps budget.amount).toNat

def neverFullAtGoal (region : Nat) : Bool :=
  (e.marked .empty).any region.testBit || e.mostExtra < (e.marked .free).countP region.testBit

def scale (forward : Bool) (prune : Prune) : Scale :=
  ⟨L.weightTables prune.weights, (rowsOf prune.terms).map (·.map Term.field),
    bif forward then prune.leastAtGoal e else prune.height L e.first, prune.gain⟩

def startBits : Nat := bitsOf (L.holes.filter e.first)

def dueRegions (forward : Bool) (regions : List Nat) : List Nat :=
  regions.filter fun region =>
    bif forward then e.neverFullAtGoal region else e.startBits &&& region == region

def search (devices : Devices) (longest : Nat) (forward : Bool) : Search where
  successors :=
    let (first, next) := (L.toggles forward, L.togglesFrom forward)
    (chains next longest first · [])
  keyOf :=
    let tables := devices.group.map L.imageTables
    if devices.twins = [] then leastImage tables else leastPacked tables devices.twins
  hopeful := hopeful forward ((devices.cover forward).map L.fillingTables)
    ((devices.prunes forward).map (e.scale forward)) (e.dueRegions forward devices.regions)

def goalBits : List Nat :=
  placements (e.marked .free) e.fewestExtra e.mostExtra (bitsOf (e.marked .peg)) []

/-- Whether the two sides stay apart, when the last `back` strides are taken backward. A meeting
needs all images of a position to have one key. That is proved only without twins, so with them the
search goes forward all the way. -/
def sidesApart (stuck : Bool) (devices : Devices) (budget : Budget) (back : Nat) : Bool :=
  let side := e.search devices (e.longestStride budget)
  let strides := e.mostStrides budget
  if back = 0 ∨ devices.twins ≠ [] then
    ((side true).run [e.startBits] 0 strides).all fun x =>
      ¬ (e.IsGoal (L.decode x.key) ∧ (stuck → L.Stuck (L.decode x.key)))
  else
    let behind := (side false).run e.goalBits (strides - back) back
    ((side true).run [e.startBits] back (strides - back)).all (!behind.contains ·)

/-- What must be true of the devices. -/
structure Suits (devices : Devices) (longest : Nat) : Prop where
  isGroup : L.isGroup devices.group
  keeps : ∀ m ∈ devices.group, m.takes e e
  twins : ∀ line ∈ devices.twins, e.areTwins line
  prunes : ∀ forward, ∀ prune ∈ devices.prunes forward, prune.Holds L longest
  covered : ∀ forward, devices.Covered forward
  regions : ∀ region ∈ devices.regions, L.isRegion region

/-- The end that a side of the search is heading for. -/
def Far (forward : Bool) (p : Position Nat) : Prop := bif forward then e.IsGoal p else p = e.first

end Ends

/-! ## Soundness -/

open Layout

theorem pickRegions_spec (full x regions taken) :
    (pickRegions full x regions taken).Pairwise Apart ∧
    ∀ region ∈ pickRegions full x regions taken,
      region ∈ regions ∧ (x &&& region == region) = full ∧ Apart taken region := by
  fun_induction pickRegions full x regions taken with
  | case1 => simp
  | case2 region rest taken picked ih =>
    simp only [Bool.and_eq_true, beq_iff_eq] at picked
    have disjoint (hole : Nat) := congrArg (Nat.testBit · hole) picked.2
    simp only [Apart, Nat.testBit_or, Nat.testBit_and, Nat.zero_testBit, List.pairwise_cons] at *
    grind
  | case3 => grind

theorem Layout.full_iff {region} (isRegion : L.isRegion region) (x) :
    Full (L.decode x) region ↔ x &&& region = region := by
  have inside (hole) (h : region.testBit hole) : hole < L.size := Nat.not_le.1 fun beyond => by
    have small := of_decide_eq_true (Bool.and_eq_true_iff.1 isRegion).1
    simp [Nat.testBit_lt_two_pow
      (Nat.lt_of_lt_of_le small (Nat.pow_le_pow_right Nat.two_pos beyond))] at h
  simp only [Nat.eq_iff_testBit_eq (n := x &&& region), Nat.testBit_and, Full, decode]; grind

theorem mem_placements (q : Position Nat) {free least most x found} :
    (∀ y ∈ found, y ∈ placements free least most x found) ∧
    (least ≤ free.countP q → free.countP q ≤ most →
      x ||| bitsOf (free.filter q) ∈ placements free least most x found) := by
  induction free generalizing least most x found with
  | nil => simp only [placements]; split <;> simp_all [bitsOf]; omega
  | cons hole free ih =>
    have skip := @ih least most x found
    have take := @ih (least - 1) (most - 1) (x ||| 2 ^ hole) (placements free least most x found)
    have : bitsOf (hole :: free.filter q) = 2 ^ hole ||| bitsOf (free.filter q) := rfl
    rw [Nat.or_assoc] at take
    clear ih; simp only [placements, List.countP_cons, List.filter_cons]; grind

namespace Ends
variable {e : Ends L} {devices : Devices} {longest : Nat} {p q : Position Nat}

theorem decode_startBits : L.decode e.startBits = e.first := by
  funext hole; simp [decode, startBits, first]

theorem not_full {region} (never : e.neverFullAtGoal region) (goal : e.IsGoal q) :
    ¬ Full q region := by
  intro full
  obtain empty | crowded := Bool.or_eq_true_iff.1 never
  · obtain ⟨hole, marked, inside⟩ := List.any_eq_true.1 empty
    rw [mem_marked] at marked
    simpa [full hole inside] using (goal.1 hole marked.1).2 marked.2
  · have := List.countP_mono_left (l := e.marked .free) fun hole _ => full hole
    have := goal.extra; have := of_decide_eq_true crowded; omega

theorem hopeful_of_near (suits : e.Suits devices longest) {forward left x}
    (near : Search.Near (along forward (L.Stride longest)) (e.Far forward) left (L.decode x)) :
    (e.search devices longest forward).hopeful left x := by
  obtain ⟨z, far, path⟩ := near
  have ⟨apart, due⟩ := pickRegions_spec forward x (e.dueRegions forward devices.regions) 0
  have height (prune) (member : prune ∈ devices.prunes forward) :
      addRows _ _ (L.weight (prune.weights.getD · 0) (L.decode x)) = prune.height L _ :=
    addRows_eq x _ (suits.covered forward prune member)
  simp only [search, hopeful, Bool.and_eq_true, List.all_eq_true, List.forall_mem_map,
    decide_eq_true_eq, scale, weigh_eq]
  cases forward
  · have path : Within (L.Stride longest) left e.first (L.decode x) := (far : z = _) ▸ path.reverse
    refine ⟨fun prune member => ?_, regions_within path apart fun region member => ?_⟩
    · have := (suits.prunes _ prune member).within path
      simp only [cond_false, height prune member]; omega
    · have ⟨member, notFull, _⟩ := due region member
      have ⟨member, full⟩ := List.mem_filter.1 member
      have isRegion := suits.regions region member
      rw [← decode_startBits, full_iff isRegion, full_iff isRegion]
      exact ⟨isRegion, by simpa using full, by simpa using notFull⟩
  · refine ⟨fun prune member => ?_, regions_within path apart fun region member => ?_⟩
    · have := (suits.prunes _ prune member).within path
      have := prune.leastAtGoal_le (e := e) far
      simp only [cond_true, height prune member]; omega
    · have ⟨member, full, _⟩ := due region member
      have ⟨member, never⟩ := List.mem_filter.1 member
      have isRegion := suits.regions region member
      exact ⟨isRegion, (full_iff isRegion x).2 (by simpa using full), not_full never far⟩

theorem Keeps.along {f} (keeps : e.Keeps f) {forward} (h : along forward (L.Stride longest) p q) :
    along forward (L.Stride longest) (p ∘ f) (q ∘ f) := by
  cases forward <;> exact keeps.stride h

theorem Keeps.far {f} (keeps : e.Keeps f) {forward} (far : e.Far forward p) :
    e.Far forward (p ∘ f) := by
  cases forward
  · obtain rfl : p = e.first := far
    exact keeps.first
  · exact keeps.goal far

/-- How a search stands for a position by the key of an image, under one of the `Maps`. -/
structure Keyed (e : Ends L) (keyOf : Nat → Nat) (IsKey : Nat → Position Nat → Prop) where
  Maps : (Nat → Nat) → Prop
  identity : Maps id
  keeps : ∀ {f}, Maps f → e.Keeps f
  image : ∀ {key p}, IsKey key p → ∃ f, Maps f ∧ L.decode key = p ∘ f
  isKey : ∀ {f x p}, Maps f → L.decode x = p ∘ f → IsKey (keyOf x) p

/-- A side may drop positions by any test that passes all those which are near to `Far`. -/
theorem Keyed.holds {forward IsKey seeds seed spare depth test} {Far : Position Nat → Prop}
    (keyed : e.Keyed (e.search devices longest forward).keyOf IsKey)
    (kept : ∀ {f z}, keyed.Maps f → Far z → Far (z ∘ f))
    (passes : ∀ {left x}, Search.Near (along forward (L.Stride longest)) Far left (L.decode x) →
      test left x = true)
    (member : seed ∈ seeds)
    (before : Within (along forward (L.Stride longest)) depth (L.decode seed) p)
    (near : Search.Near (along forward (L.Stride longest)) Far spare p) :
    Search.Holds IsKey
      ({ e.search devices longest forward with hopeful := test }.run seeds spare depth) p := by
  -- Any image of a position may stand for it, since it is as near to the far end.
  have offers {xs x p f} (member : x ∈ xs) (maps : keyed.Maps f) (image : L.decode x = p ∘ f) :
      { e.search devices longest forward with hopeful := test }.Offers
        (along forward (L.Stride longest)) Far IsKey xs p :=
    ⟨x, member, keyed.isKey maps image, fun _ ⟨_, far, k, short, path⟩ => passes <|
      image ▸ ⟨_, kept maps far, k, short, path.map (· ∘ f) fun _ _ => (keyed.keeps maps).along⟩⟩
  refine Search.run_holds (fun key a b isKey step => ?_) (offers member keyed.identity rfl) before
    near
  obtain ⟨f, maps, same⟩ := keyed.image isKey
  obtain ⟨y, successor, image⟩ := successors_complete (same ▸ (keyed.keeps maps).along step)
  exact offers successor maps image

theorem side_holds (suits : e.Suits devices longest) (forward) {IsKey seeds seed spare depth z}
    (keyed : e.Keyed (e.search devices longest forward).keyOf IsKey) (member : seed ∈ seeds)
    (before : Within (along forward (L.Stride longest)) depth (L.decode seed) p)
    (after : Within (along forward (L.Stride longest)) spare p z) (far : e.Far forward z) :
    Search.Holds IsKey ((e.search devices longest forward).run seeds spare depth) p :=
  keyed.holds (fun maps => (keyed.keeps maps).far) (hopeful_of_near suits) member before
    ⟨z, far, after⟩

theorem Suits.keeps_back (suits : e.Suits devices longest) {m} (member : m ∈ devices.group) :
    e.Keeps m.back :=
  .of_map (isSymmetry_of_mem suits.isGroup member) (suits.keeps m member)

/-- With no twins, a position's key is its least image. -/
def Suits.keyedByLeast (suits : e.Suits devices longest) (single : devices.twins = []) (forward) :
    e.Keyed (e.search devices longest forward).keyOf (L.IsKey devices.group) where
  Maps f := ∃ m ∈ devices.group, f = m.back
  identity := L.identity_mem suits.isGroup
  keeps := fun ⟨_, member, same⟩ => same ▸ suits.keeps_back member
  image := fun ⟨⟨m, member, same⟩, _⟩ => ⟨_, ⟨m, member, rfl⟩, same⟩
  isKey := fun ⟨m, member, same⟩ image => by
    simpa [search, single] using isKey_leastImage suits.isGroup ⟨m, member, same ▸ image⟩

/-- In any case, it is some image. -/
def Suits.keyedByAny (suits : e.Suits devices longest) (forward) :
    e.Keyed (e.search devices longest forward).keyOf fun key p => e.Image p (L.decode key) where
  Maps := e.Keeps
  identity := .id
  keeps := id
  image := id
  isKey {f x p} keeps image := by
    have packed (twins) (h : ∀ line ∈ twins, e.areTwins line) := Image.trans ⟨f, keeps, image⟩ <|
      image_leastPacked
        (fun m member => ⟨isSymmetry_of_mem suits.isGroup member, suits.keeps m member⟩) h x
    simp only [search]; split
    · exact packed [] (by simp)
    · exact packed _ suits.twins

theorem within_mostStrides {budget : Budget} {js} (play : Forward L.IsJump e.first js q)
    (goal : e.IsGoal q) (allowed : budget.Allows js) :
    Within (L.Stride (e.longestStride budget)) (e.mostStrides budget) e.first q := by
  have := play.pegs; have := goal.1.pegs; have := goal.extra; have := goal.2.1
  have := moves_le_length js
  cases budget <;> simp only [Budget.Allows] at allowed
  case moves =>
    refine (within_moves play ?_).mono ?_ <;>
      simp [longestStride, mostStrides, startPegs, Budget.inMoves, Budget.amount] <;> omega
  all_goals exact (within_length play).mono (by simp [mostStrides, startPegs, Budget.amount]; omega)

theorem mem_goalBits {js} (play : Forward L.IsJump e.first js q) (goal : e.IsGoal q) :
    ∃ x ∈ e.goalBits, L.decode x = q := by
  have inside {p js} (play : Forward L.IsJump p js q) {hole} (peg : q hole = true) :
      p hole = true ∨ hole < L.size := by
    clear goal ‹Forward _ e.first _ _›
    induction play with
    | stop => exact .inl peg
    | jump isJump _ _ ih => have := L.inside _ isJump; have := ih peg; grind [Jump.after]
  refine ⟨_, (mem_placements q).2 goal.extra.1 goal.extra.2, funext fun hole => ?_⟩
  have := goal.1 hole; have := @inside _ _ play hole; have := @lt_of_first _ e hole
  clear inside
  cases mark : e.mark hole <;> simp [decode, mark] <;> grind [Mark.Fits]

/-- The rule. -/
theorem exhaust {limits : Limits Nat} (trait : Trait) (devices : Devices) (back : Nat)
    (forward : trait ≠ .unjumps) (suits : e.Suits devices (e.longestStride limits.budget))
    (apart : e.sidesApart (trait = .stuck) devices limits.budget back) :
    Refuted (e.gameWith trait) limits := by
  refine refutedWith_iff.2 fun js q play goal stuck allow => ?_
  have play : Forward L.IsJump e.first js q := by
    cases trait <;> first | exact play.forward | contradiction
  have path := decode_startBits ▸ within_mostStrides play goal allow.1
  have start := List.mem_singleton_self e.startBits
  unfold sidesApart at apart
  split at apart <;> have apart := Std.HashSet.all_eq_true_iff_forall_mem.1 apart
  · obtain ⟨key, ahead, f, keeps, image⟩ :=
      side_holds suits true (suits.keyedByAny true) start path (.refl (n := 0)) goal
    refine of_decide_eq_true (apart _ ahead) ?_
    rw [image]
    exact ⟨keeps.goal goal, fun h => keeps.stuck (stuck (of_decide_eq_true h))⟩
  · have keyed := suits.keyedByLeast (by grind)
    obtain ⟨middle, before, after⟩ :=
      Within.split (n := back) (m := e.mostStrides limits.budget - back) (path.mono (by omega))
    obtain ⟨seed, member, rfl⟩ := mem_goalBits play goal
    obtain ⟨key, ahead, isKey⟩ := side_holds suits true (keyed true) start before after goal
    obtain ⟨other, behind, isOther⟩ :=
      side_holds suits false (keyed false) member after.reverse before.reverse decode_startBits
    have := apart _ ahead
    rw [isKey.unique isOther, Std.HashSet.mem_iff_contains.1 behind] at this
    contradiction

end Ends
end Pagoda
