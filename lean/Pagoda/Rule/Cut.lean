import Pagoda.Rule.Exhaust

/-! # exhaust cut

Each side lists the positions on its own side of a threshold of a pagoda function. A play that
passes the threshold does so by one jump, from a position of the one side to a position of the
other: `Ends.exhaustCut`. -/

namespace Pagoda

variable {L : Layout}

structure Cut where
  weights : Array Int
  threshold : Int

/-- The forward side is above the threshold, and the backward side is not. -/
def Cut.Side (cut : Cut) (L : Layout) (forward : Bool) (p : Position Nat) : Prop :=
  decide (cut.threshold < L.weight (cut.weights.getD · 0) p) = forward

abbrev Cut.Falls (cut : Cut) (L : Layout) : Prop :=
  ∀ j ∈ L.jumps, gain (cut.weights.getD · 0) j ≤ 0

abbrev Cut.KeptBy (cut : Cut) (L : Layout) (m : HoleMap) : Prop :=
  ∀ hole ∈ L.holes, cut.weights.getD (m.back hole) 0 = cut.weights.getD hole 0

namespace Ends
variable (e : Ends L)

/-- Patterns need not be symmetric, so a position's key is tested as well. -/
def upToCut (devices : Devices) (cut : Cut) (forward : Bool) : Search :=
  let side := e.search devices 1 forward
  let (tables, jumps) := (L.weightTables cut.weights, e.mostStrides .unlimited)
  { side with
    hopeful := fun left x => decide (cut.threshold < weigh tables x) == forward &&
      side.hopeful (jumps + left) x && side.hopeful (jumps + left) (side.keyOf x) }

/-- Whether the forward side has no goal, and neither the start nor a jump from that side leads
into the other. -/
def apartAtCut (devices : Devices) (cut : Cut) : Bool :=
  let (side, jumps) := (e.search devices 1 true, e.mostStrides .unlimited)
  let behind := (e.upToCut devices cut false).run e.goalBits 0 jumps
  let misses (x : Nat) := !behind.contains ⟨side.keyOf x⟩
  misses e.startBits && ((e.upToCut devices cut true).run [e.startBits] 0 jumps).all fun x =>
    ¬ e.IsGoal (L.decode x.key) ∧ (side.successors x.key).all misses

/-! ## Soundness -/

variable {e} {devices : Devices} {cut : Cut} {p q : Position Nat}

/-- A side that has been left is not entered again. -/
theorem _root_.Pagoda.Cut.Side.earlier (falls : cut.Falls L) {forward n}
    (path : Within (along forward (L.Stride 1)) n p q) (side : cut.Side L forward q) :
    cut.Side L forward p := by
  have lighter {p q} (stride : L.Stride 1 p q) :=
    stride.falls (height := L.weight (cut.weights.getD · 0)) fun j isJump _ legal => by
      have := falls j isJump; rw [L.weight_after _ isJump legal]; omega
  obtain ⟨_, -, path⟩ := path
  induction path with
  | nil => exact side
  | cons step _ ih =>
    have side := ih side
    cases forward <;> have := lighter step <;>
      simp only [Cut.Side, decide_eq_true_eq, decide_eq_false_iff_not] at side ⊢ <;> omega

theorem upToCut_holds (suits : e.Suits devices 1) (single : devices.twins = [])
    (falls : cut.Falls L) (kept : ∀ m ∈ devices.group, cut.KeptBy L m) (forward)
    {seeds seed depth z} (member : seed ∈ seeds)
    (before : Within (along forward (L.Stride 1)) depth (L.decode seed) p)
    (side : cut.Side L forward p)
    (after : Within (along forward (L.Stride 1)) (e.mostStrides .unlimited) p z)
    (far : e.Far forward z) :
    Search.Holds (L.IsKey devices.group) ((e.upToCut devices cut forward).run seeds 0 depth) p := by
  let keyed := suits.keyedByLeast single forward
  let Near := Search.Near (along forward (L.Stride 1)) (e.Far forward)
  have image {f n p} (maps : keyed.Maps f) : Near n p → Near n (p ∘ f) :=
    fun ⟨_, far, k, short, path⟩ =>
      ⟨_, (keyed.keeps maps).far far, k, short,
        path.map (· ∘ f) fun _ _ => (keyed.keeps maps).along⟩
  refine keyed.holds (Far := fun p => cut.Side L forward p ∧ Near (e.mostStrides .unlimited) p)
    (fun maps ⟨side, near⟩ => ⟨?_, image maps near⟩)
    (fun {left x} ⟨_, ⟨side, z, far, rest⟩, path⟩ => ?_)
    member before ⟨p, ⟨side, z, far, after⟩, .refl⟩
  · obtain ⟨m, member, rfl⟩ := maps
    rwa [Cut.Side,
      HoleMap.weight_eq (Layout.isSymmetry_of_mem suits.isGroup member) (kept m member)]
  · have near : Near _ (L.decode x) := ⟨z, far, path.trans rest⟩
    obtain ⟨f, maps, key⟩ := keyed.image (keyed.isKey (p := L.decode x) keyed.identity rfl)
    have here : decide (_ < _) = _ := side.earlier falls path
    simp only [Bool.and_eq_true, beq_iff_eq, weigh_eq]
    exact ⟨⟨here, hopeful_of_near suits near⟩, hopeful_of_near suits (key ▸ image maps near)⟩

/-- The rule. It refutes every play, so the limits do not matter. -/
theorem exhaustCut {limits : Limits Nat} (devices : Devices) (cut : Cut)
    (suits : e.Suits devices 1) (single : devices.twins = []) (falls : cut.Falls L)
    (kept : ∀ m ∈ devices.group, cut.KeptBy L m) (apart : e.apartAtCut devices cut) :
    Refuted e.game limits := by
  refine refuted_iff.2 fun js q play goal _ => ?_
  have path : Within (L.Stride 1) _ _ q :=
    decode_startBits ▸ within_mostStrides (budget := .unlimited) play goal trivial
  let keyed := suits.keyedByLeast single true
  obtain ⟨seed, member, rfl⟩ := mem_goalBits play goal
  simp only [apartAtCut, Bool.and_eq_true, Std.HashSet.all_eq_true_iff_forall_mem,
    decide_eq_true_eq, List.all_eq_true, Bool.not_eq_true'] at apart
  have meets {x f p} (maps : keyed.Maps f) (image : L.decode x = p ∘ f)
      (before : Within (L.Stride 1) (e.mostStrides .unlimited) (L.decode e.startBits) p)
      (below : ¬ cut.Side L true p)
      (after : Within (L.Stride 1) (e.mostStrides .unlimited) p (L.decode seed)) :
      ((e.upToCut devices cut false).run e.goalBits 0 (e.mostStrides .unlimited)).contains
        ⟨(e.search devices 1 true).keyOf x⟩ ≠ false := by
    obtain ⟨key, behind, isKey⟩ := upToCut_holds suits single falls kept false member after.reverse
      (by simpa [Cut.Side] using below) before.reverse decode_startBits
    rw [(keyed.isKey maps image).unique isKey, Std.HashSet.mem_iff_contains.1 behind]; nofun
  have ahead {p} (before) (above : cut.Side L true p) (after) :=
    upToCut_holds suits single falls kept true (List.mem_singleton_self e.startBits)
      (depth := e.mostStrides .unlimited) before above after goal
  by_cases starts : cut.Side L true (L.decode e.startBits)
  case neg => exact meets keyed.identity rfl .refl starts path apart.1
  by_cases ends : cut.Side L true (L.decode seed)
  · obtain ⟨key, listed, isKey⟩ := ahead path ends .refl
    obtain ⟨f, maps, image⟩ := keyed.image isKey
    exact (apart.2 _ listed).1 (image ▸ (keyed.keeps maps).goal goal)
  obtain ⟨k, last, next, length, before, above, step, below, after⟩ := path.crosses starts ends
  obtain ⟨key, listed, isKey⟩ := ahead (before.mono (by omega)) above (length ▸ after.cons step)
  obtain ⟨f, maps, same⟩ := keyed.image isKey
  obtain ⟨y, successor, image⟩ :=
    Layout.successors_complete (forward := true) (same ▸ (keyed.keeps maps).stride step)
  exact meets maps image ((before.trans (.cons step (.refl (n := 0)))).mono (by omega)) below
    (after.mono (by omega)) ((apart.2 _ listed).2 y successor)

end Ends
end Pagoda
