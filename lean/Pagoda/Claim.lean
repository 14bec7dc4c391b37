import Pagoda.Army
import Pagoda.Board

/-!
# From the first task to the claim

A claim is a lower bound, which a refutation of the first task proves, or an upper bound, which a
play proves, or both.
-/

namespace Pagoda

/-! ## A board's jumps, as a list -/

def triples : List Nat → List (Jump Nat)
  | a :: b :: c :: rest => ⟨a, b, c⟩ :: ⟨c, b, a⟩ :: triples (b :: c :: rest)
  | _ => []

theorem mem_triples {a b c line} :
    ⟨a, b, c⟩ ∈ triples line ↔ [a, b, c] <:+: line ∨ [c, b, a] <:+: line := by
  fun_induction triples line with
  | case1 x y z rest ih =>
    rw [List.infix_cons_iff, List.infix_cons_iff (a := x)]; simp [ih]; grind
  | case2 line short =>
    have (l : List Nat) (h : l <:+: line) : l.length < 3 := by
      have := h.length_le
      rcases line with _ | ⟨x, _ | ⟨y, _ | ⟨z, rest⟩⟩⟩ <;> grind
    grind

def gridJumps (cells : List Vec) (holeAt : Table Vec Nat) (steps : List Vec) : List (Jump Nat) :=
  cells.zipIdx.flatMap fun (u, a) => steps.filterMap fun s =>
    (holeAt.get (plus u s)).bind fun b => (holeAt.get (plus (plus u s) s)).map (⟨a, b, ·⟩)

/-- The jumps, perhaps with repeats. -/
def Board.jumps (B : Board) : Option (List (Jump Nat)) :=
  match B.shape with
  | .grid rows _ layers metric =>
    let cells := B.start.cells rows layers
    let holeAt := Table.ofList cells.zipIdx
    let dimension := if layers = 1 then 2 else 3
    -- This always holds, but it is easier to test than to prove.
    if ∀ entry ∈ cells.zipIdx, entry.1.length = dimension ∧ holeAt.get entry.1 = some entry.2 then
      some (gridJumps cells holeAt ((Steps.unit metric).list dimension))
    else none
  | .lines _ lines => some (lines.flatMap triples)
  | .edges _ edges =>
    let arcs := edges ++ edges.map Prod.swap
    some <| arcs.flatMap fun (a, b) =>
      (arcs.filter fun arc => arc.1 = b ∧ a ≠ arc.2).map fun arc => ⟨a, b, arc.2⟩

theorem Board.mem_jumps {B : Board} {jumps} (h : B.jumps = some jumps) (j) :
    j ∈ jumps ↔ B.IsJump j := by
  obtain ⟨a, b, c⟩ := j
  unfold Board.jumps at h
  unfold IsJump
  split at h <;> rename_i shape <;> simp only [shape]
  · simp only [Option.ite_none_right_eq_some, Option.some.injEq] at h
    obtain ⟨found, rfl⟩ := h
    generalize B.start.cells _ _ = cells at *
    have holeAt (u a) : (Table.ofList cells.zipIdx).get u = some a ↔ cells[a]? = some u :=
      ⟨fun h => List.mem_zipIdx_iff_getElem?.1 (Table.mem_of_get h),
       fun h => (found (u, a) (List.mem_zipIdx_iff_getElem?.2 h)).2⟩
    simp only [gridJumps, List.mem_flatMap, List.mem_filterMap, Option.bind_eq_some_iff,
      Option.map_eq_some_iff, holeAt, Steps.mem_list, Jump.mk.injEq]
    constructor
    · rintro ⟨⟨u, _⟩, hu, s, ⟨step, length⟩, _, hb, _, hc, rfl, rfl, rfl⟩
      exact ⟨u, _, _, List.mem_zipIdx_iff_getElem?.1 hu, hb, hc,
        s, step, length.trans (found _ hu).1.symm, rfl, rfl⟩
    · rintro ⟨u, _, _, ha, hb, hc, s, step, length, rfl, rfl⟩
      have hu := (List.mem_zipIdx_iff_getElem? (x := (u, a))).2 ha
      exact ⟨_, hu, s, ⟨step, length.trans (found _ hu).1⟩, b, hb, c, hc, rfl, rfl, rfl⟩
  · cases h; simp [mem_triples]
  · cases h; simp; grind

structure Layout.Describes (L : Layout) (B : Board) : Prop where
  size : L.size = B.size
  isJump : L.IsJump = B.IsJump

/-- Whether the layout has the board's holes and jumps, in any order. -/
def Layout.describes (L : Layout) (B : Board) : Bool :=
  L.size = B.size && B.jumps.any fun jumps => included jumps L.jumps && included L.jumps jumps

theorem Layout.describes_sound {L : Layout} {B} (h : L.describes B) : L.Describes B := by
  simp only [describes, Bool.and_eq_true, decide_eq_true_eq, Option.any_eq_true, included_iff] at h
  obtain ⟨size, jumps, listed, h⟩ := h
  exact ⟨size, funext fun j => propext (by have := B.mem_jumps listed j; grind)⟩

/-! ## The first task -/

namespace Board
variable {B : Board} {L : Layout} {js : List (Jump Nat)} {q : Position Nat}

def starts (B : Board) (L : Layout) : Ends L :=
  ⟨(B.start.marks.map fun mark => decide (mark = .peg)).toArray, #[], 0, 0⟩

theorem first_starts (same : L.Describes B) : (B.starts L).first = B.first := by
  funext hole
  by_cases h : hole < B.start.marks.length <;> simp [starts, Ends.first, first, same.size, size, h]

/-- The ends of the plays that come down to `most` pegs. -/
def downTo (B : Board) (L : Layout) (most : Int) : Ends L :=
  let left : Int := min ((B.starts L).startPegs : Int) most
  (B.starts L).withGoal (fun _ => .free) left left

def ends (B : Board) (L : Layout) : Ends L :=
  match B.goal with
  | .atMost most => B.downTo L most
  | .picture goal =>
    let marks := goal.marks.toArray
    let pegs := (B.starts L).startPegs
    (B.starts L).withGoal (marks.getD · .free) (min 1 pegs : Nat) pegs

theorem more_pegs (same : L.Describes B) {most budget}
    (h : Refuted (B.downTo L most).game { budget }) (play : Play B.IsJump B.first js q)
    (allowed : budget.Allows js) : most < pegs B.size q := by
  rw [← same.isJump, ← first_starts same] at play
  rw [← same.size]
  refine Int.not_le.1 fun few => ?_
  have := play.pegs
  obtain ⟨before, rest, m, rfl, play, left⟩ :=
    play.through (k := min (pegs L.size (B.starts L).first) most.toNat) (by omega) (by omega)
  refine Ends.refuted_iff.1 h before m (by simpa [downTo] using play) ?_ ⟨allowed.prefix, by simp⟩
  apply Ends.isGoal_withGoal <;> simp [Mark.Fits, Ends.startPegs] <;> omega

theorem refuted (same : L.Describes B) {budget} (h : Refuted (B.ends L).game { budget }) :
    Refuted B.game { budget } := by
  rintro js ⟨_, q, rfl, play, goal⟩ allowed
  simp only [ends, game] at h goal play
  split at h <;> rename_i kind <;> simp only [kind] at goal
  · have := more_pegs same h play allowed.1; omega
  · rw [← same.isJump, ← first_starts same] at play
    refine Ends.refuted_iff.1 h js q (by simpa using play) ?_ allowed
    have := play.pegs; have := play.leaves_peg
    refine Ends.isGoal_withGoal (fun hole _ => ?_) (by unfold Ends.startPegs; omega)
      (by unfold Ends.startPegs; omega)
    have := goal hole
    simp only [Array.getD_eq_getD_getElem?, List.getElem?_toArray]
    generalize (Picture.marks _)[hole]? = mark at *
    cases mark <;> simp_all [Mark.Fits]

/-- The ends of the plays that would contradict `measure >= bound`. -/
def endsBelow (B : Board) (L : Layout) (measure : Measure) (bound : Nat) : Ends L :=
  if measure = .pegsLeft then B.downTo L (bound - 1) else B.ends L

theorem impossible (same : L.Describes B) (h : Refuted (B.ends L).game { budget := .unlimited }) :
    Statement.Holds ⟨.board B, .impossible⟩ :=
  fun _ ⟨js, solution, _⟩ => refuted same h js solution ⟨trivial, by simp⟩

theorem atLeast (same : L.Describes B) {measure bound}
    (h : Refuted (B.endsBelow L measure bound).game { budget := .below measure bound }) :
    Statement.Holds ⟨.board B, .atLeast measure bound⟩ := by
  cases measure
  · rintro _ ⟨js, solution, rfl⟩; exact (refuted same h).at_least solution
  · rintro _ ⟨js, solution, rfl⟩
    have := refuted same h js solution
    simp [Limits.Allow, Budget.below, Budget.Allows] at this; omega
  · rintro _ ⟨js, q, play, rfl⟩
    have := more_pegs (most := bound - 1) same h play trivial; omega

/-! ## Plays -/

def meetsGoal (B : Board) (q : Position Nat) : Bool :=
  match B.goal with
  | .picture goal => goal.marks.zipIdx.all fun (mark, hole) => mark.Fits (q hole)
  | .atMost most => pegs B.size q ≤ most

/-- Whether the jumps are a solution, or for `pegs-left` a play, with the measure at most
`bound`. -/
def wins (B : Board) (L : Layout) (js : List (Jump Nat)) (measure : Measure) (bound : Nat) : Bool :=
  included js L.jumps && reaches (B.starts L).first js fun q =>
    match measure with
    | .jumps => B.meetsGoal q && js.length ≤ bound
    | .moves => B.meetsGoal q && moves js ≤ bound
    | .pegsLeft => pegs B.size q ≤ bound

theorem atMost (same : L.Describes B) {measure bound} (js) (h : B.wins L js measure bound) :
    Statement.Holds ⟨.board B, .atMost measure bound⟩ := by
  simp only [wins, Bool.and_eq_true, included_iff] at h
  obtain ⟨q, play, passes⟩ := play_of_reaches (IsJump := L.IsJump) h.1 h.2
  rw [same.isJump, first_starts same] at play
  have solution (met : B.meetsGoal q) : B.game.Solution js := by
    refine ⟨_, q, rfl, play, ?_⟩
    simp only [meetsGoal, game] at met ⊢
    split at met <;> rename_i kind <;> simp [kind, List.mem_zipIdx_iff_getElem?] at met ⊢ <;> grind
  cases measure <;> simp at passes
  · exact ⟨_, ⟨js, solution passes.1, rfl⟩, passes.2⟩
  · exact ⟨_, ⟨js, solution passes.1, rfl⟩, passes.2⟩
  · exact ⟨_, ⟨js, q, play, rfl⟩, passes⟩

end Board

namespace Army
variable {A : Army}

theorem impossible (h : Refuted (A.aimedAt A.targets) { budget := .unlimited }) :
    Statement.Holds ⟨.army A, .impossible⟩ :=
  fun _ ⟨js, solution, _⟩ => h js solution ⟨trivial, by simp⟩

theorem atLeast {measure bound}
    (h : Refuted (A.aimedAt A.targets) { budget := .below measure bound }) :
    Statement.Holds ⟨.army A, .atLeast measure bound⟩ := by
  cases measure
  · rintro _ ⟨js, solution, rfl⟩; exact h.at_least solution
  all_goals exact fun _ => False.elim

/-- The soldier cells that the jumps first touch by taking a peg off, or that are untouched
targets. -/
def recruits (A : Army) (js : List (Jump Vec)) : List Vec :=
  let touches := js.flatMap (fun j => [(j.origin, true), (j.over, true), (j.landing, false)]) ++
    A.targets.map (·, true)
  let firstTouch := Table.ofList touches
  (touches.map (·.1)).filter fun c => firstTouch.get c = some true ∧ A.IsSoldier c

def wins (A : Army) (js : List (Jump Vec)) (bound : Nat) : Bool :=
  let chosen := Table.ofKeys (A.recruits js)
  js.length ≤ bound && js.all (A.game.IsJump ·) && reaches chosen.has js fun q => A.targets.all q

theorem atMost {bound} (js) (h : A.wins js bound) :
    Statement.Holds ⟨.army A, .atMost .jumps bound⟩ := by
  simp only [wins, Bool.and_eq_true, decide_eq_true_eq, List.all_eq_true] at h
  obtain ⟨q, play, goal⟩ := play_of_reaches h.1.2 h.2
  refine ⟨_, ⟨js, ⟨_, q, ⟨A.recruits js, fun c hc => ?_, by simp⟩, play, List.all_eq_true.1 goal⟩,
    rfl⟩, h.1.1⟩
  exact (of_decide_eq_true (List.mem_filter.1 hc).2).2

end Army

theorem Problem.solvable {P : Problem} {bound} (h : Statement.Holds ⟨P, .atMost .jumps bound⟩) :
    Statement.Holds ⟨P, .solvable⟩ :=
  h.imp fun _ => And.left

theorem Problem.exactly {P : Problem} {measure bound}
    (upper : Statement.Holds ⟨P, .atMost measure bound⟩)
    (lower : Statement.Holds ⟨P, .atLeast measure bound⟩) :
    Statement.Holds ⟨P, .exactly measure bound⟩ := by
  obtain ⟨n, attained, le⟩ := upper
  exact ⟨Nat.le_antisymm le (lower n attained) ▸ attained, lower⟩

end Pagoda
