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
  | .triples _ jumps => some jumps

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
  · cases h; rfl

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

/-! ## The first task

There is one for each vacancy that the player may choose. `none` is a start with no choice. -/

namespace Board
variable {B : Board} {L : Layout} {js : List (Jump Nat)} {q : Position Nat} {vacancy : Option Nat}

def vacancies (B : Board) : List (Option Nat) :=
  if B.anyVacancy then (B.start.marks.zipIdx.filter (·.1 = .peg)).map (some ·.2) else [none]

def opening (B : Board) (vacancy : Option Nat) : Position Nat :=
  fun hole => B.first hole && vacancy ≠ some hole

theorem isStart_iff {p} : B.game.IsStart p ↔ ∃ vacancy ∈ B.vacancies, p = B.opening vacancy := by
  unfold game vacancies opening
  cases B.anyVacancy
  · simp
  · simp only [if_true, List.mem_map, List.mem_filter, List.mem_zipIdx_iff_getElem?, first]
    constructor
    · rintro ⟨hole, peg, rfl⟩
      exact ⟨_, ⟨(.peg, hole), by simpa using peg, rfl⟩, by simp [eq_comm (a := hole)]⟩
    · rintro ⟨_, ⟨⟨mark, hole⟩, peg, rfl⟩, rfl⟩
      exact ⟨hole, by grind, by simp [eq_comm (a := hole)]⟩

/-- The opening position, with no goal yet. -/
def starts (B : Board) (L : Layout) (vacancy : Option Nat) : Ends L :=
  let start := B.start.marks.zipIdx.map fun (mark, hole) => mark = .peg && vacancy ≠ some hole
  ⟨start.toArray, #[], 0, 0⟩

theorem first_starts (same : L.Describes B) : (B.starts L vacancy).first = B.opening vacancy := by
  funext hole
  by_cases h : hole < B.start.marks.length <;>
    simp [starts, Ends.first, opening, first, same.size, size, h]

/-- The ends of the plays that come down to `most` pegs. -/
def downTo (B : Board) (L : Layout) (vacancy : Option Nat) (most : Int) : Ends L :=
  let start := B.starts L vacancy
  let left : Int := min (start.startPegs : Int) most
  if B.unjumps then
    start.withGoal (fun _ => .free) (min 1 start.startPegs : Nat) (min (L.size : Int) most)
  else start.withGoal (fun _ => .free) left left

/-- The ends of the plays that come to fit the marks. -/
def toMarks (B : Board) (L : Layout) (vacancy : Option Nat) (marks : Array Mark) : Ends L :=
  let start := B.starts L vacancy
  start.withGoal (marks.getD · .free) (min 1 start.startPegs : Nat)
    (if B.unjumps then L.size else start.startPegs : Nat)

def ends (B : Board) (L : Layout) (vacancy : Option Nat) : Ends L :=
  match B.goal with
  | .atMost most => B.downTo L vacancy most
  | .picture goal => B.toMarks L vacancy goal.marks.toArray
  | .stuck => B.toMarks L vacancy #[]

/-- The ends of the plays that would contradict `measure >= bound`. -/
def endsBelow (B : Board) (L : Layout) (vacancy : Option Nat) (measure : Measure) (bound : Nat) :
    Ends L :=
  if measure = .pegsLeft then B.downTo L vacancy (bound - 1) else B.ends L vacancy

def trait (B : Board) (measure : Measure) : Trait :=
  if B.unjumps then .unjumps
  else if B.goal matches .stuck ∧ measure ≠ .pegsLeft then .stuck
  else .plain

theorem undoes_trait (measure) : (B.trait measure).undoes = B.unjumps := by
  unfold trait; cases B.unjumps <;> grind [Trait.undoes]

theorem pegs_le (size q) : pegs size q ≤ size :=
  Nat.le_trans List.countP_le_length (Nat.le_of_eq List.length_range)

theorem more_pegs (same : L.Describes B) {most budget measure} (plain : B.trait measure ≠ .stuck)
    (h : Refuted ((B.downTo L vacancy most).gameWith (B.trait measure)) { budget })
    (play : Play B.IsJump B.unjumps (B.opening vacancy) js q) (allowed : budget.Allows js) :
    most < pegs B.size q := by
  rw [← same.isJump, ← first_starts same] at play
  rw [← same.size]
  refine Int.not_le.1 fun few => ?_
  have h := Ends.refutedWith_iff.1 h
  cases unjumps : B.unjumps <;> simp only [undoes_trait, downTo, unjumps] at h play
  · have := play.forward.pegs
    obtain ⟨before, rest, m, rfl, play, left⟩ := play.forward.through
      (k := min (pegs L.size (B.starts L vacancy).first) most.toNat) (by omega) (by omega)
    refine h before m (by simpa using play.play) ?_ (plain · |>.elim) ⟨allowed.prefix, by simp⟩
    apply Ends.isGoal_withGoal <;> simp [Mark.Fits, Ends.startPegs] <;> omega
  · have := pegs_le L.size q
    refine h js q (by simpa using play) ?_ (plain · |>.elim) ⟨allowed, by simp⟩
    exact Ends.isGoal_withGoal (by simp [Mark.Fits]) (Int.ofNat_le.2 play.leaves_peg) (by omega)

theorem over_budget (same : L.Describes B) {budget measure}
    (h : Refuted ((B.ends L vacancy).gameWith (B.trait measure)) { budget })
    (play : Play B.IsJump B.unjumps (B.opening vacancy) js q) (goal : B.game.IsGoal q) :
    ¬ budget.Allows js := by
  intro allowed
  have withMarks {marks : Array Mark} (fits : ∀ hole, (marks.getD hole .free).Fits (q hole))
      (stuck : B.trait measure = .stuck → L.Stuck q) :
      ¬ Refuted ((B.toMarks L vacancy marks).gameWith (B.trait measure)) { budget } := fun h => by
    rw [← same.isJump, ← first_starts same] at play
    refine Ends.refutedWith_iff.1 h js q (by simpa [toMarks, undoes_trait] using play) ?_ stuck
      ⟨allowed, by simp⟩
    refine Ends.isGoal_withGoal (fun hole _ => fits hole) (Int.ofNat_le.2 play.leaves_peg)
      (Int.ofNat_le.2 ?_)
    cases unjumps : B.unjumps
    · exact Nat.le.intro (unjumps ▸ play).forward.pegs
    · exact pegs_le ..
  simp only [ends, game] at h goal
  split at h <;> rename_i kind <;> simp only [kind] at goal
  · have := more_pegs same (by grind [trait]) h play allowed; omega
  · refine withMarks (fun hole => ?_) (by grind [trait]) h
    have := goal hole
    simp only [Array.getD_eq_getD_getElem?, List.getElem?_toArray]
    generalize (Picture.marks _)[hole]? = mark at this
    cases mark
    · simp [Mark.Fits]
    · exact this _ rfl
  · exact withMarks (by simp [Mark.Fits]) (fun _ j isJump => goal j (same.isJump ▸ isJump)) h

/-- A play, whatever its start, bears out this value of the measure. -/
def Scores (B : Board) (js : List (Jump Nat)) (q : Position Nat) : Measure → Nat → Prop
  | .jumps, n => B.game.IsGoal q ∧ js.length = n
  | .moves, n => B.game.IsGoal q ∧ moves js = n
  | .pegsLeft, n => pegs B.size q = n

theorem attains_iff {measure n} : (Problem.board B).Attains measure n ↔ ∃ vacancy ∈ B.vacancies,
    ∃ js q, Play B.IsJump B.unjumps (B.opening vacancy) js q ∧ B.Scores js q measure n := by
  have : B.game.IsJump = B.IsJump ∧ B.game.unjumps = B.unjumps := ⟨rfl, rfl⟩
  cases measure <;> simp only [Problem.Attains, Game.Solution, Scores, isStart_iff, this] <;> grind

/-- The claim `impossible`, for one vacancy. -/
def Lost (B : Board) (vacancy : Option Nat) : Prop :=
  ∀ js q, Play B.IsJump B.unjumps (B.opening vacancy) js q → ¬ B.game.IsGoal q

/-- The claim `measure >= bound`, for one vacancy. -/
def Needs (B : Board) (measure : Measure) (bound : Nat) (vacancy : Option Nat) : Prop :=
  ∀ js q n, Play B.IsJump B.unjumps (B.opening vacancy) js q → B.Scores js q measure n → bound ≤ n

theorem lost (same : L.Describes B) (vacancy)
    (h : Refuted ((B.ends L vacancy).gameWith (B.trait .jumps)) { budget := .unlimited }) :
    B.Lost vacancy :=
  fun _ _ play goal => over_budget same h play goal trivial

theorem needs (same : L.Describes B) (vacancy measure bound)
    (h : Refuted ((B.endsBelow L vacancy measure bound).gameWith (B.trait measure))
      { budget := .below measure bound }) : B.Needs measure bound vacancy := by
  intro js q n play scores
  cases measure
  case pegsLeft =>
    have := more_pegs (most := bound - 1) same (by grind [trait]) h play trivial
    have : _ = n := scores
    omega
  all_goals
    have := over_budget same h play scores.1; have := scores.2
    simp only [Budget.below, Budget.Allows] at *; omega

theorem Needs.weaken {measure bound lower} (h : B.Needs measure bound vacancy)
    (le : lower ≤ bound) : B.Needs measure lower vacancy :=
  fun js q n play scores => Nat.le_trans le (h js q n play scores)

theorem Lost.needs {measure bound} (h : B.Lost vacancy) (aims : measure ≠ .pegsLeft) :
    B.Needs measure bound vacancy := by
  intro js q n play scores
  cases measure <;> first | contradiction | exact (h js q play scores.1).elim

theorem impossible (each : ∀ vacancy ∈ B.vacancies, B.Lost vacancy) :
    Statement.Holds ⟨.board B, .impossible⟩ := fun _ attains =>
  have ⟨vacancy, member, js, q, play, goal, _⟩ := attains_iff.1 attains
  each vacancy member js q play goal

theorem atLeast {measure bound} (each : ∀ vacancy ∈ B.vacancies, B.Needs measure bound vacancy) :
    Statement.Holds ⟨.board B, .atLeast measure bound⟩ := fun n attains =>
  have ⟨vacancy, member, js, q, play, scores⟩ := attains_iff.1 attains
  each vacancy member js q n play scores

/-! ## Plays -/

def meetsGoal (B : Board) (L : Layout) (q : Position Nat) : Bool :=
  match B.goal with
  | .picture goal => goal.marks.zipIdx.all fun (mark, hole) => mark.Fits (q hole)
  | .atMost most => pegs B.size q ≤ most
  | .stuck => L.Stuck q

/-- Whether the jumps are a solution, or for `pegs-left` any play, within the bound. -/
def wins (B : Board) (L : Layout) (vacancy : Option Nat) (js : List (Jump Nat)) (measure : Measure)
    (bound : Nat) : Bool :=
  vacancy ∈ B.vacancies && included js L.jumps &&
    reaches B.unjumps (B.starts L vacancy).first js fun q =>
    match measure with
    | .jumps => B.meetsGoal L q && js.length ≤ bound
    | .moves => B.meetsGoal L q && moves js ≤ bound
    | .pegsLeft => pegs B.size q ≤ bound

theorem atMost (same : L.Describes B) {measure bound} (vacancy js)
    (h : B.wins L vacancy js measure bound) :
    Statement.Holds ⟨.board B, .atMost measure bound⟩ := by
  simp only [wins, Bool.and_eq_true, included_iff, decide_eq_true_eq] at h
  obtain ⟨q, play, passes⟩ := play_of_reaches (IsJump := L.IsJump) h.1.2 h.2
  rw [same.isJump, first_starts same] at play
  have goal (met : B.meetsGoal L q) : B.game.IsGoal q := by
    simp only [meetsGoal, game, ← same.isJump] at met ⊢
    clear h passes
    split at met <;> rename_i kind <;> simp [kind, List.mem_zipIdx_iff_getElem?] at met ⊢ <;> grind
  have attains {n} (scores : B.Scores js q measure n) :=
    attains_iff.2 ⟨_, h.1.1, js, q, play, scores⟩
  cases measure <;> simp at passes
  · exact ⟨_, attains ⟨goal passes.1, rfl⟩, passes.2⟩
  · exact ⟨_, attains ⟨goal passes.1, rfl⟩, passes.2⟩
  · exact ⟨_, attains rfl, passes⟩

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

/-- The soldier cells that are first touched by taking a peg off, or are untouched targets. -/
def recruits (A : Army) (js : List (Jump Vec)) : List Vec :=
  let touches := js.flatMap (fun j => [(j.origin, true), (j.over, true), (j.landing, false)]) ++
    A.targets.map (·, true)
  let firstTouch := Table.ofList touches
  (touches.map (·.1)).filter fun c => firstTouch.get c = some true ∧ A.IsSoldier c

def wins (A : Army) (js : List (Jump Vec)) (bound : Nat) : Bool :=
  let chosen := Table.ofKeys (A.recruits js)
  js.length ≤ bound && js.all (A.game.IsJump ·) && reaches false chosen.has js A.targets.all

theorem atMost {bound} (js) (h : A.wins js bound) :
    Statement.Holds ⟨.army A, .atMost .jumps bound⟩ := by
  simp only [wins, Bool.and_eq_true, decide_eq_true_eq, List.all_eq_true] at h
  obtain ⟨q, play, goal⟩ := play_of_reaches h.1.2 h.2
  have start : A.game.IsStart (Table.ofKeys (A.recruits js)).has :=
    ⟨A.recruits js, fun c member => (of_decide_eq_true (List.mem_filter.1 member).2).2, by simp⟩
  exact ⟨_, ⟨js, ⟨_, q, start, play, List.all_eq_true.1 goal⟩, rfl⟩, h.1.1⟩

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
