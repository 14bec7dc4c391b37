import Pagoda.Claim
import Pagoda.Rule.Colouring
import Pagoda.Rule.Diagram
import Pagoda.Rule.Exhaust
import Pagoda.Rule.Golden
import Pagoda.Rule.Greedy
import Pagoda.Rule.Parts
import Pagoda.Rule.Pattern
import Pagoda.Rule.Split
import Pagoda.Rule.Symmetry
import Pagoda.Rule.Tails
import Pagoda.Rule.Void

/-! # What `pagoda explain --format lean` imports

Its files apply the rules' own theorems, and have Lean's kernel run each test. Only `exhaust` needs
another form, since the kernel cannot run a hash table. -/

namespace Pagoda

variable {α : Type} {L : Layout}

/-- The cases of a split on a jump or a vacancy, one by one. -/
inductive Each (Claim : α → Prop) : List α → Prop
  | done : Each Claim []
  | case (a : α) {rest : List α} : Claim a → Each Claim rest → Each Claim (a :: rest)

theorem Each.cover {Claim : α → Prop} {listed due : List α} (cases : Each Claim listed)
    (complete : ∀ a ∈ due, a ∈ listed) : ∀ a ∈ due, Claim a := by
  intro a member
  have member := complete a member
  clear complete
  induction cases <;> grind

/-- Whether no goal position lies within so many strides of the layer. -/
def Ends.outOfReach (e : Ends L) (trait : Trait) (longest : Nat) (strides : Nat)
    (layer : List Nat) : Bool :=
  (layer.all fun x => ¬ (e.IsGoal (L.decode x) ∧ (trait = .stuck → L.Stuck (L.decode x)))) &&
  match strides with
  | 0 => true
  | strides + 1 => e.outOfReach trait longest strides
    (distinct (layer.flatMap (chains (L.togglesFrom true) longest (L.toggles true) · [])))

/-- `exhaust`, forward only and with no devices. -/
theorem Ends.exhaustPlainly {e : Ends L} {limits : Limits Nat} (trait)
    (forward : trait.undoes = false)
    (h : e.outOfReach trait (e.longestStride limits.budget) (e.mostStrides limits.budget)
      [e.startBits]) :
    Refuted (e.gameWith trait) limits := by
  refine refutedWith_iff.2 fun js q play goal stuck allow => ?_
  have path := within_mostStrides (forward ▸ play).forward goal allow.1
  have member := List.mem_singleton_self e.startBits
  rw [← decode_startBits] at path
  generalize [e.startBits] = layer at h member
  generalize e.startBits = x, e.mostStrides limits.budget = strides at h member path
  induction strides using Nat.strongRecOn generalizing x layer with | ind strides ih
  unfold outOfReach at h
  have ⟨here, later⟩ := Bool.and_eq_true_iff.1 h
  obtain rfl | ⟨strides, _, rfl, step, rest⟩ := path.cases
  · exact of_decide_eq_true (List.all_eq_true.1 here x member) ⟨goal, stuck⟩
  · obtain ⟨y, successor, rfl⟩ := Layout.successors_complete (forward := true) step
    exact ih _ (Nat.lt_succ_self _) _ y later
      (mem_distinct (List.mem_flatMap.2 ⟨x, member, successor⟩)) rest

end Pagoda
