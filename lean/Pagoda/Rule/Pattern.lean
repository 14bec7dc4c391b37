import Pagoda.Board

/-! # pattern

A sum of terms, each on a few holes, that no jump raises and that starts below every goal position
refutes a task: `Ends.pattern`. -/

namespace Pagoda

structure Term where
  holes : List Nat
  values : Array Int

/-- The number whose bit `i` says whether hole number `i` has a peg. -/
def filling (p : Position Nat) : List Nat → Nat
  | [] => 0
  | hole :: holes => 2 * filling p holes + (p hole).toNat

def Term.at (term : Term) (p : Position Nat) : Int := term.values.getD (filling p term.holes) 0

/-- The least `f before after` over the fillings `before` that fit the marks, where `change` gives
each hole's content in `after`. -/
def lowest (mark : Nat → Mark) (change : Nat → Bool → Bool) : List Nat → (Nat → Nat → Int) → Int
  | [], f => f 0 0
  | hole :: holes, f =>
    let given (peg : Bool) := lowest mark change holes fun before after =>
      f (2 * before + peg.toNat) (2 * after + (change hole peg).toNat)
    match mark hole with
    | .peg => given true
    | .empty => given false
    | .free => min (given true) (given false)

abbrev Jump.Touches (j : Jump Nat) (holes : List Nat) : Prop :=
  j.origin ∈ holes ∨ j.over ∈ holes ∨ j.landing ∈ holes

/-- The least that the jump lowers the term, which is negative if it can raise it. -/
def Term.leastFall (term : Term) (j : Jump Nat) : Int :=
  if j.Touches term.holes then
    lowest (j.before fun _ => .free) (fun hole peg => j.after (fun _ => peg) hole) term.holes
      fun before after => term.values.getD before 0 - term.values.getD after 0
  else 0

def Term.leastAtGoal {L} (term : Term) (e : Ends L) : Int :=
  lowest (fun hole => if hole < L.size then e.mark hole else .free) (fun _ peg => peg) term.holes
    fun filling _ => term.values.getD filling 0

theorem lowest_le {mark : Nat → Mark} {p : Position Nat} (fits : ∀ hole, (mark hole).Fits (p hole))
    (change holes f) :
    lowest mark change holes f ≤
      f (filling p holes) (filling (fun hole => change hole (p hole)) holes) := by
  induction holes generalizing f with
  | nil => exact Int.le_refl _
  | cons hole holes ih =>
    have given := ih fun before after =>
      f (2 * before + (p hole).toNat) (2 * after + (change hole (p hole)).toNat)
    have fit := fits hole
    simp only [lowest, filling]
    cases hm : mark hole <;> cases hp : p hole <;> simp [hm, hp, Mark.Fits] at fit given ⊢ <;> omega

theorem Jump.Legal.fits {j : Jump Nat} {p} (legal : j.Legal p) (hole) :
    (j.before (fun _ => .free) hole).Fits (p hole) := by
  grind [Mark.Fits, Jump.Legal, Jump.before]

theorem filling_after {j : Jump Nat} {p holes} (apart : ¬ j.Touches holes) :
    filling (j.after p) holes = filling p holes := by
  induction holes <;> grind [filling, Jump.after]

theorem Term.leastFall_le (term : Term) {j : Jump Nat} {p} (legal : j.Legal p) :
    term.at (j.after p) + term.leastFall j ≤ term.at p := by
  unfold leastFall; split
  · exact Int.add_le_of_le_sub_left (lowest_le legal.fits ..)
  · simp [Term.at, filling_after ‹_›]

theorem Term.total_after {terms : List Term} {j : Jump Nat} {p} (legal : j.Legal p)
    (neverRises : 0 ≤ total (·.leastFall j) terms) :
    total (·.at (j.after p)) terms ≤ total (·.at p) terms := by
  have := total_mono (l := terms) fun term _ => term.leastFall_le legal
  simp only [total_add] at this; omega

theorem Ends.pattern {L} {e : Ends L} {limits} (terms : List Term)
    (neverRises : ∀ j ∈ L.jumps, 0 ≤ total (·.leastFall j) terms)
    (below : total (·.at e.first) terms < total (·.leastAtGoal e) terms) :
    Refuted e.game limits := by
  refine refuted_iff.2 fun js q play goal _ => ?_
  have falls {p js q} (play : Forward L.IsJump p js q) :
      total (·.at q) terms ≤ total (·.at p) terms := by
    induction play with
    | stop => exact Int.le_refl _
    | jump isJump legal _ ih => exact Int.le_trans ih (Term.total_after legal (neverRises _ isJump))
  have : total (·.leastAtGoal e) terms ≤ total (·.at q) terms := total_mono fun term _ =>
    lowest_le (p := q) (fun hole => by have := goal.1 hole; grind [Mark.Fits]) ..
  have := falls play; omega

end Pagoda
