import Pagoda.Rule.Count
import Pagoda.Rule.Exhaust.Gains
import Pagoda.Rule.Pattern

/-! # Weightings and databases

A database is a weighting with a term for each window, and a `prune` is one with no windows. No
stride raises their sum by more than the gain: `Prune.holds_of`.

A term's values are the distances from the start, or the negatives of those to the goal. All that
matters of them is that no transition raises one by more than its toll. -/

namespace Pagoda

variable {L : Layout} {p q : Position Nat}

structure Prune where
  weights : Array Int
  terms : List Term
  gain : Nat

def Prune.height (L : Layout) (prune : Prune) (p : Position Nat) : Int :=
  L.weight (prune.weights.getD · 0) p + total (·.at p) prune.terms

def Prune.Holds (L : Layout) (longest : Nat) (prune : Prune) : Prop :=
  ∀ p q, L.Stride longest p q → prune.height L q ≤ prune.height L p + prune.gain

/-- A term, with other values for when the moving peg is on each of its holes. -/
structure Window extends Term where
  moving : Array (Array Int)
  startToll : Nat → Nat
  jumpToll : Jump Nat → Nat

namespace Window
variable (w : Window)

def during (mover : Nat) : Array Int :=
  if mover ∈ w.holes then w.moving.getD (w.holes.idxOf mover) #[] else w.values

/-- Whether the value rises by at most the toll, from every filling that fits the marks. -/
def pays (old new : Array Int) (mark : Nat → Mark) (change : Nat → Bool → Bool) (toll : Nat) :
    Bool :=
  0 ≤ lowest mark change w.holes fun before after => old.getD before 0 + toll - new.getD after 0

/-- Whether that is so as a move starts, as it ends, and for each jump. -/
def isPotential (L : Layout) : Bool :=
  (w.holes.all fun mover =>
    let mark (hole : Nat) : Mark := if hole = mover then .peg else .free
    w.pays w.values (w.during mover) mark (fun _ peg => peg) (w.startToll mover) &&
      w.pays (w.during mover) w.values mark (fun _ peg => peg) 0) &&
  L.jumps.all fun j => j.Touches w.holes →
    w.pays (w.during j.origin) (w.during j.landing) (j.before fun _ => .free)
      (fun hole peg => j.after (fun _ => peg) hole) (w.jumpToll j)

end Window

def Gains.of (weights : Array Int) (windows : List Window) : Gains where
  start hole := total (fun w => (w.startToll hole : Int)) windows
  jump j := gain (weights.getD · 0) j + total (fun w => (w.jumpToll j : Int)) windows

/-- The holes that have a peg in a filling. -/
def pegsIn : List Nat → Nat → List Nat
  | [], _ => []
  | hole :: holes, bits =>
    if bits % 2 = 1 then hole :: pegsIn holes (bits / 2) else pegsIn holes (bits / 2)

/-- No goal position is lower. A filling with too many pegs on free holes is no goal's. -/
def Prune.leastAtGoal (prune : Prune) (e : Ends L) : Int :=
  let (free, most) := (e.marked .free, e.mostExtra)
  e.lightest (prune.weights.getD · 0) + total (fun term : Term =>
    lowest (fun hole => if hole < L.size then e.mark hole else .free) (fun _ peg => peg) term.holes
      fun bits _ =>
        if most < free.countP (pegsIn term.holes bits).contains then 0 else term.values.getD bits 0)
    prune.terms

/-! ## Soundness -/

theorem pegsIn_filling (holes) : pegsIn holes (filling p holes) = holes.filter p := by
  induction holes with
  | nil => rfl
  | cons hole holes ih =>
    have : (2 * filling p holes + 1) / 2 = filling p holes := by omega
    cases peg : p hole <;> simp [pegsIn, filling, *]

theorem Prune.leastAtGoal_le (prune : Prune) {e : Ends L} (goal : e.IsGoal q) :
    prune.leastAtGoal e ≤ prune.height L q := by
  refine Int.add_le_add (Ends.lightest_le goal _) (total_mono fun term _ => ?_)
  refine Int.le_trans
    (lowest_le (p := q) (fun hole => by have := goal.1 hole; grind [Mark.Fits]) ..) ?_
  have := List.countP_mono_left (l := e.marked .free) (p := (term.holes.filter q).contains) (q := q)
    (by simp)
  have := goal.extra
  rw [pegsIn_filling, if_neg (by omega)]
  exact Int.le_refl _

namespace Window
variable {w : Window}

theorem le_of_pays {old new mark change toll} (pays : w.pays old new mark change toll)
    (fits : ∀ hole, (mark hole).Fits (p hole)) :
    Term.at ⟨w.holes, new⟩ (fun hole => change hole (p hole)) ≤
      Term.at ⟨w.holes, old⟩ p + toll := by
  have := Int.le_trans (of_decide_eq_true pays) (lowest_le fits ..)
  simp only [Term.at]; omega

def atMove (w : Window) (s : Position Nat × Nat) : Int := Term.at ⟨w.holes, w.during s.2⟩ s.1

theorem starts_and_ends (checked : w.isPotential L) {s : Position Nat × Nat}
    (peg : s.1 s.2 = true) : w.atMove s ≤ w.at s.1 + w.startToll s.2 ∧ w.at s.1 ≤ w.atMove s := by
  by_cases inside : s.2 ∈ w.holes
  · have ⟨starts, ends⟩ :=
      Bool.and_eq_true_iff.1 (List.all_eq_true.1 (Bool.and_eq_true_iff.1 checked).1 _ inside)
    exact ⟨le_of_pays starts (by grind [Mark.Fits]),
      Int.add_zero (w.atMove s) ▸ le_of_pays ends (by grind [Mark.Fits])⟩
  · simp only [atMove, during, if_neg inside, Term.at]; omega

theorem jumps (checked : w.isPotential L) {j} (isJump : j ∈ L.jumps) (legal : j.Legal p) :
    w.atMove (j.after p, j.landing) ≤ w.atMove (p, j.origin) + w.jumpToll j := by
  by_cases touches : j.Touches w.holes
  · exact le_of_pays
      (of_decide_eq_true (List.all_eq_true.1 (Bool.and_eq_true_iff.1 checked).2 j isJump) touches)
      legal.fits
  · simp only [atMove, Term.at, filling_after touches, during]; grind

end Window

theorem Prune.holds_of {longest weights gain} {windows : List Window} {repeats}
    (potentials : ∀ w ∈ windows, w.isPotential L)
    (checked : L.stridesGainAtMost longest (.of weights windows) repeats gain) :
    Prune.Holds L longest ⟨weights, windows.map (·.toTerm), gain⟩ := by
  rintro p q ⟨k, a, c, short, path⟩
  have climbs : L.Climbs (.of weights windows) fun s =>
      L.weight (weights.getD · 0) s.1 + total (·.atMove s) windows := fun j isJump p legal => by
    have := total_mono fun w member => Window.jumps (potentials w member) isJump legal
    simp only [Gains.of, L.weight_after _ isJump legal, total_add] at this ⊢; omega
  have during := Layout.stride_gain checked climbs short path
  have starts := total_mono fun w member =>
    (Window.starts_and_ends (potentials w member) (Layout.mover_first path).2).1
  have ends := total_mono fun w member =>
    (Window.starts_and_ends (potentials w member) (Layout.mover_last path).2).2
  simp only [height, Gains.of, total_add, total_map] at during starts ends ⊢; omega

/-- A pattern prunes as a database with no weights and no gain. -/
theorem Prune.holds_of_pattern {longest} {terms : List Term}
    (neverRises : ∀ j ∈ L.jumps, 0 ≤ total (·.leastFall j) terms) :
    Prune.Holds L longest ⟨#[], terms, 0⟩ := fun _ _ stride => by
  have := stride.falls fun j isJump _ legal => Term.total_after legal (neverRises j isJump)
  simpa [height, Layout.weight, total_const, times_int] using this

theorem Prune.Holds.within {prune : Prune} {longest n} (holds : prune.Holds L longest)
    (h : Within (L.Stride longest) n p q) :
    prune.height L q ≤ prune.height L p + (prune.gain * n : Nat) := by
  obtain ⟨k, short, path⟩ := h
  refine Int.le_trans ?_
    (Int.add_le_add_left (Int.ofNat_le.2 (Nat.mul_le_mul_left prune.gain short)) _)
  clear short
  induction path with
  | nil => omega
  | cons step _ ih => have := holds _ _ step; rw [Nat.mul_succ]; omega

end Pagoda
