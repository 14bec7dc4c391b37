import Pagoda.Claim
import Pagoda.Rule.Colouring
import Pagoda.Rule.Exhaust
import Pagoda.Rule.Golden
import Pagoda.Rule.Greedy
import Pagoda.Rule.Parts
import Pagoda.Rule.Pattern
import Pagoda.Rule.Split
import Pagoda.Rule.Symmetry
import Pagoda.Rule.Void

/-! # What `pagoda explain --format lean` imports

Its files apply the rules' own theorems, and have Lean's kernel run each test. Only `exhaust` needs
another form, since the kernel cannot run a hash table. -/

namespace Pagoda

variable {C : Type} {L : Layout}

/-- The cases of `split first` or `split last`, one by one. -/
inductive Cases (Claim : Jump C → Prop) : List (Jump C) → Prop
  | done : Cases Claim []
  | case (j) {js} : Claim j → Cases Claim js → Cases Claim (j :: js)

theorem Cases.cover {Claim : Jump C → Prop} {listed due} (cases : Cases Claim listed)
    (complete : ∀ j ∈ due, j ∈ (listed : List (Jump C))) : ∀ j ∈ (due : List (Jump C)),
      Claim j := by
  refine fun j member => ?_
  have member := complete j member
  clear complete
  induction cases <;> grind

/-- The numbers that are not in the table, each once. -/
def unseen : List Nat → Table Nat Unit → List Nat
  | [], _ => []
  | x :: rest, seen => if seen.has x then unseen rest seen else x :: unseen rest (seen.set x ())

theorem mem_unseen {x l seen} (member : x ∈ l) (fresh : seen.has x = false) :
    x ∈ unseen l seen := by
  fun_induction unseen l seen <;> simp only [Table.has, Table.get_set] at * <;> grind

/-- Whether no goal position lies within so many strides of the layer. -/
def Ends.outOfReach (e : Ends L) (longest : Nat) : (strides : Nat) → (layer : List Nat) → Bool
  | 0, layer => layer.all fun x => ¬ e.IsGoal (L.decode x)
  | strides + 1, layer =>
    (layer.all fun x => ¬ e.IsGoal (L.decode x)) && e.outOfReach longest strides
      (unseen (layer.flatMap (chains (L.togglesFrom true) longest (L.toggles true) · [])) .empty)

/-- `exhaust`, forward only and with no devices. -/
theorem Ends.exhaustPlainly {e : Ends L} {limits : Limits Nat}
    (h : e.outOfReach (e.longestStride limits.budget) (e.mostStrides limits.budget) [e.startBits]) :
    Refuted e.game limits := by
  refine refuted_iff.2 fun js q play goal allow => ?_
  have path := within_mostStrides play goal allow.1
  have member := List.mem_singleton_self e.startBits
  rw [← decode_startBits] at path
  generalize [e.startBits] = layer at h member
  generalize e.startBits = x, e.mostStrides limits.budget = strides at h member path
  induction strides generalizing x layer with
  | zero =>
    obtain rfl | ⟨_, _, ⟨⟩, _⟩ := path.cases
    exact of_decide_eq_true (List.all_eq_true.1 h x member) goal
  | succ strides ih =>
    have ⟨here, later⟩ := Bool.and_eq_true_iff.1 h
    obtain rfl | ⟨_, _, ⟨⟩, step, rest⟩ := path.cases
    · exact of_decide_eq_true (List.all_eq_true.1 here x member) goal
    · obtain ⟨y, successor, rfl⟩ := Layout.successors_complete (forward := true) step
      exact ih _ y later (mem_unseen (List.mem_flatMap.2 ⟨x, member, successor⟩) rfl) rest

end Pagoda
