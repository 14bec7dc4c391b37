import Pagoda.Task
import Pagoda.Basic.Lattice

/-! # Tasks on a board -/

namespace Pagoda
open Lean.Grind

/-- A board as the rules see it: holes that are numbered from 0, and a list of jumps. -/
structure Layout where
  size : Nat
  jumps : List (Jump Nat)
  inside : ∀ j ∈ jumps, j.origin < size ∧ j.over < size ∧ j.landing < size

abbrev Layout.holes (L : Layout) : List Nat := List.range L.size
abbrev Layout.IsJump (L : Layout) (j : Jump Nat) : Prop := j ∈ L.jumps

abbrev Layout.Stuck (L : Layout) (q : Position Nat) : Prop := ∀ j ∈ L.jumps, ¬ j.Legal q

/-- A task may end only where no jump is left, or may undo jumps. Most rules need it plain. -/
inductive Trait | plain | stuck | unjumps
  deriving DecidableEq

def Trait.undoes : Trait → Bool | unjumps => true | _ => false

/-- The two ends of a task's plays: the start, and the goal's marks and number of pegs. -/
structure Ends (L : Layout) where
  start : Array Bool
  marks : Array Mark
  (least most : Int)

variable {L : Layout} {p q : Position Nat} {j : Jump Nat} {js : List (Jump Nat)}

instance (mark : Mark) (b) : Decidable (mark.Fits b) := by unfold Mark.Fits; infer_instance

/-- The marks, with those of the jump's holes set so that it is legal. -/
def Jump.before (j : Jump Nat) (mark : Nat → Mark) (hole : Nat) : Mark :=
  if hole = j.origin ∨ hole = j.over then .peg else if hole = j.landing then .empty else mark hole

namespace Ends
variable (e : Ends L)

def first : Position Nat := fun hole => hole < L.size && e.start.getD hole false
def mark (hole : Nat) : Mark := e.marks.getD hole .empty
def Fits (q : Position Nat) : Prop := ∀ hole < L.size, (e.mark hole).Fits (q hole)
def IsGoal (q : Position Nat) : Prop := e.Fits q ∧ e.least ≤ pegs L.size q ∧ pegs L.size q ≤ e.most
def game : Game Nat := { IsJump := L.IsJump, IsStart := (· = e.first), IsGoal := e.IsGoal }

def gameWith : Trait → Game Nat
  | .plain => e.game
  | .stuck => { e.game with IsGoal := fun q => e.IsGoal q ∧ L.Stuck q }
  | .unjumps => { e.game with unjumps := true }

instance : Decidable (e.Fits q) :=
  decidable_of_iff (L.holes.all fun hole => (e.mark hole).Fits (q hole)) (by simp [Fits])

instance : Decidable (e.IsGoal q) := by unfold IsGoal; infer_instance

theorem refuted_iff {e : Ends L} {limits} : Refuted e.game limits ↔
    ∀ js q, Forward L.IsJump e.first js q → e.IsGoal q → ¬ limits.Allow js :=
  ⟨fun h js q play goal => h js ⟨_, q, rfl, play.play, goal⟩,
   fun h js ⟨_, q, start, play, goal⟩ => h js q (start ▸ play.forward) goal⟩

theorem refutedWith_iff {e : Ends L} {trait limits} : Refuted (e.gameWith trait) limits ↔
    ∀ js q, Play L.IsJump trait.undoes e.first js q → e.IsGoal q → (trait = .stuck → L.Stuck q) →
      ¬ limits.Allow js := by
  cases trait <;> simp only [Refuted, Game.Solution, gameWith, game, Trait.undoes] <;> grind

theorem lt_of_first {e : Ends L} {hole} (h : e.first hole = true) : hole < L.size := by
  simp [first] at h; exact h.1

def of (L : Layout) (start : Position Nat) (mark : Nat → Mark) (least most : Int) : Ends L :=
  ⟨(L.holes.map start).toArray, (L.holes.map mark).toArray, least, most⟩

theorem first_of {start mark least most} (inside : ∀ hole, start hole = true → hole < L.size) :
    (of L start mark least most).first = start := by
  funext hole
  by_cases h : hole < L.size <;> simp [first, of, h]; grind

theorem isGoal_of {start mark least most} : (of L start mark least most).IsGoal q ↔
    (∀ hole < L.size, (mark hole).Fits (q hole)) ∧ least ≤ pegs L.size q ∧
      pegs L.size q ≤ most := by
  refine and_congr (forall₂_congr fun hole h => ?_) Iff.rfl
  simp [Ends.mark, of, h]

/-! ## Extra pegs: those that a goal position has on free holes -/

def marked (mark : Mark) : List Nat := L.holes.filter (e.mark · = mark)
def startPegs : Nat := pegs L.size e.first
def fewestExtra : Int := max 0 (e.least - (e.marked .peg).length)
def mostExtra : Int := min (e.marked .free).length (e.most - (e.marked .peg).length)

@[simp] theorem mem_marked {hole mark} :
    hole ∈ e.marked mark ↔ hole < L.size ∧ e.mark hole = mark := by
  simp [marked]

variable {e}

theorem Fits.total {R} [CommRing R] (fits : e.Fits q) (w : Nat → R) :
    total w (L.holes.filter q) = total w (e.marked .peg) + total w ((e.marked .free).filter q) := by
  simp only [marked, List.filter_filter, total_filter, ← total_add]
  refine total_congr fun hole h => ?_
  have := fits hole (by simpa using h)
  cases hm : e.mark hole <;> simp [hm, Mark.Fits] at this ⊢ <;> grind

theorem Fits.pegs (fits : e.Fits q) :
    pegs L.size q = (e.marked .peg).length + (e.marked .free).countP q := by
  have := fits.total fun _ => (1 : Int)
  simp only [total_const, times_int, Pagoda.pegs, List.countP_eq_length_filter, Layout.holes] at *
  omega

theorem IsGoal.extra (goal : e.IsGoal q) :
    e.fewestExtra ≤ (e.marked .free).countP q ∧ (e.marked .free).countP q ≤ e.mostExtra := by
  obtain ⟨fits, _, _⟩ := goal
  have := fits.pegs
  have := List.countP_le_length (p := q) (l := e.marked .free)
  unfold fewestExtra mostExtra; omega

/-- When no free hole can have a peg, they are all marked empty. -/
def tidy (e : Ends L) : Ends L :=
  if e.mostExtra = 0 then
    of L e.first (fun hole => if e.mark hole = .peg then .peg else .empty) e.least e.most
  else e

@[simp] theorem first_tidy : e.tidy.first = e.first := by
  unfold tidy; split
  · exact first_of fun _ => lt_of_first
  · rfl

theorem IsGoal.tidy (goal : e.IsGoal q) : e.tidy.IsGoal q := by
  unfold Ends.tidy; split
  · refine isGoal_of.2 ⟨fun hole h => ?_, goal.2⟩
    have none : (e.marked .free).countP q = 0 := by have := goal.extra; omega
    have := List.countP_eq_zero.1 none hole
    have := goal.1 hole h
    cases hm : e.mark hole <;> simp_all [Mark.Fits]
  · exact goal

/-- The same start, with another goal. -/
def withGoal (e : Ends L) (mark : Nat → Mark) (least most : Int) : Ends L :=
  (of L e.first mark least most).tidy

@[simp] theorem first_withGoal {mark least most} :
    (e.withGoal mark least most).first = e.first := by
  rw [withGoal, first_tidy, first_of fun _ => lt_of_first]

theorem isGoal_withGoal {mark : Nat → Mark} {least most : Int}
    (fits : ∀ hole < L.size, (mark hole).Fits (q hole)) (low : least ≤ pegs L.size q)
    (high : pegs L.size q ≤ most) : (e.withGoal mark least most).IsGoal q :=
  (isGoal_of.2 ⟨fits, low, high⟩).tidy

end Ends

/-! ## Weights and pegs along a play -/

def Layout.weight {R} [CommRing R] (L : Layout) (w : Nat → R) (p : Position Nat) : R :=
  total w (L.holes.filter p)

theorem Layout.weight_after {R} [CommRing R] (w : Nat → R) (isJump : L.IsJump j)
    (legal : j.Legal p) : L.weight w (j.after p) = L.weight w p + gain w j := by
  obtain ⟨_, _, _⟩ := L.inside j isJump
  have lists (p : Position Nat) : Lists (L.holes.filter p) fun hole => hole < L.size && p hole :=
    ⟨List.nodup_range.filter _, by simp⟩
  obtain ⟨m, hm, h⟩ := (lists p).after (j := j) (by simp_all [Jump.Legal]) w
  refine (total_perm w ((lists _).perm (cast ?_ hm))).trans h
  congr; funext hole; simp only [Jump.after]; grind

theorem Forward.weight {R} [CommRing R] (play : Forward L.IsJump p js q) (w : Nat → R) :
    L.weight w q = L.weight w p + total (gain w) js := by
  induction play with
  | stop => grind
  | jump isJump legal _ ih => rw [ih, L.weight_after w isJump legal]; grind

theorem Layout.weight_one (p : Position Nat) : L.weight (fun _ => (1 : Int)) p = pegs L.size p := by
  simp [weight, total_const, times_int, pegs, List.countP_eq_length_filter]

theorem Layout.pegs_after (isJump : L.IsJump j) (legal : j.Legal p) :
    pegs L.size (j.after p) + 1 = pegs L.size p := by
  have := L.weight_after (fun _ => (1 : Int)) isJump legal
  simp only [weight_one, gain] at this; omega

theorem Forward.pegs (play : Forward L.IsJump p js q) :
    pegs L.size q + js.length = pegs L.size p := by
  induction play with
  | stop => rfl
  | jump isJump legal _ ih => have := L.pegs_after isJump legal; simp; omega

/-- A jump leaves a peg, and so does undoing one. -/
theorem Play.leaves_peg {unjumps} (play : Play L.IsJump unjumps p js q) :
    min 1 (pegs L.size p) ≤ pegs L.size q := by
  induction play with
  | stop => omega
  | @jump p j _ _ isJump legal _ ih =>
    have : 0 < pegs L.size (j.after p) := List.countP_pos_iff.2
      ⟨j.landing, by simp [L.inside j isJump], by unfold Jump.Legal at legal; grind [Jump.after]⟩
    omega
  | undo _ isJump legal _ ih => have := L.pegs_after isJump legal; omega

theorem Forward.leaves_peg (play : Forward L.IsJump p js q) :
    min 1 (Pagoda.pegs L.size p) ≤ Pagoda.pegs L.size q :=
  (play.play (unjumps := false)).leaves_peg

/-- To undo a jump costs two: the peg that this brings must be taken off again. -/
theorem Play.forward_or_long {unjumps} (play : Play L.IsJump unjumps p js q) :
    Forward L.IsJump p js q ∨ pegs L.size p + 2 ≤ pegs L.size q + js.length := by
  induction play with
  | stop => exact .inl .stop
  | jump isJump legal _ ih =>
    exact ih.imp (.jump isJump legal) (by have := L.pegs_after isJump legal; simp; omega)
  | undo _ isJump legal _ ih =>
    have := L.pegs_after isJump legal; have := ih.imp_left Forward.pegs
    exact .inr (by simp; omega)

/-- Pegs go one at a time, so a play passes through every number between its ends. -/
theorem Forward.through (play : Forward L.IsJump p js q) {k} (low : Pagoda.pegs L.size q ≤ k)
    (high : k ≤ Pagoda.pegs L.size p) :
    ∃ before rest m, js = before ++ rest ∧ Forward L.IsJump p before m ∧
      Pagoda.pegs L.size m = k := by
  induction play with
  | stop => exact ⟨[], [], _, rfl, .stop, by omega⟩
  | @jump p j js _ isJump legal _ ih =>
    by_cases here : Pagoda.pegs L.size p = k
    · exact ⟨[], _, _, rfl, .stop, here⟩
    · obtain ⟨before, rest, m, rfl, play, h⟩ := ih low (by have := L.pegs_after isJump legal; omega)
      exact ⟨j :: before, rest, m, rfl, .jump isJump legal play, h⟩

end Pagoda
