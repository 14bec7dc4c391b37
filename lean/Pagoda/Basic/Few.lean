import Pagoda.Basic.Lattice
import Pagoda.Basic.Total

/-! # Counting cells from above -/

namespace Pagoda

variable {α : Type}

/-- At most `n` things have the property `S`. -/
def Few (S : α → Prop) (n : Nat) : Prop := ∃ all : List α, all.length ≤ n ∧ ∀ a, S a → a ∈ all

namespace Few
variable {S T : α → Prop} {m n : Nat}

theorem mono (h : Few T m) (fewer : m ≤ n) (within : ∀ a, S a → T a) : Few S n :=
  h.imp fun _ ⟨length, all⟩ => ⟨by omega, fun a ha => all a (within a ha)⟩

theorem none (h : ∀ a, ¬ S a) : Few S n := ⟨[], by simp, fun a ha => (h a ha).elim⟩

theorem or : Few S m → Few T n → Few (fun a => S a ∨ T a) (m + n)
  | ⟨l, _, _⟩, ⟨k, _, _⟩ => ⟨l ++ k, by simp; omega, by grind⟩

theorem image {β} {U : β → Prop} (f : α → β) (onto : ∀ b, U b → ∃ a, S a ∧ f a = b) :
    Few S n → Few U n
  | ⟨l, _, _⟩ => ⟨l.map f, by simpa, by grind⟩

theorem length_le {l : List α} (h : Few S n) (nodup : l.Nodup) (all : ∀ a ∈ l, S a) :
    l.length ≤ n :=
  have ⟨_, length, cover⟩ := h
  Nat.le_trans (length_le_of_subset nodup fun a ha => cover a (all a ha)) length

theorem sum {β} {U : β → α → Prop} {count : β → Nat} (kinds : List β)
    (each : ∀ x ∈ kinds, Few (U x) (count x)) :
    Few (fun a => ∃ x ∈ kinds, U x a) (kinds.map count).sum := by
  induction kinds with
  | nil => exact none (by simp)
  | cons x kinds ih => exact ((each x (by simp)).or (ih (by grind))).mono (by simp) (by simp)

/-- Counts vectors by their first coordinate. -/
theorem slices {S : Vec → Prop} {U : Int → Vec → Prop} {count : Int → Nat} (firsts : List Int)
    (each : ∀ x ∈ firsts, Few (U x) (count x)) (nil : ¬ S [])
    (cons : ∀ x v, S (x :: v) → x ∈ firsts ∧ U x v) : Few S (firsts.map count).sum := by
  refine (sum (U := fun x u => ∃ v, U x v ∧ x :: v = u) firsts fun x hx =>
    (each x hx).image _ fun _ => id).mono (Nat.le_refl _) ?_
  rintro (_ | ⟨x, v⟩) h
  · exact (nil h).elim
  · exact ⟨x, (cons x v h).1, v, (cons x v h).2, rfl⟩

theorem product {S U : Vec → Prop} (firsts : List Int) (rest : Few U n) (nil : ¬ S [])
    (cons : ∀ x v, S (x :: v) → x ∈ firsts ∧ U v) : Few S (firsts.length * n) := by
  simpa [List.map_const'] using slices firsts (fun _ _ => rest) nil cons

end Few
end Pagoda
