import Pagoda.Task
import Pagoda.Basic.Lattice

/-! # Tasks of an army -/

namespace Pagoda

instance (region : Region) (c) : Decidable (region.Has c) := by unfold Region.Has; infer_instance
instance (A : Army) (c) : Decidable (A.IsCell c) := by unfold Army.IsCell; infer_instance
instance (A : Army) (c) : Decidable (A.IsSoldier c) := by unfold Army.IsSoldier; infer_instance
instance (steps : Steps) (s) : Decidable (steps.Has s) := by
  unfold Steps.Has; split <;> infer_instance

namespace Army
variable (A : Army)

/-- The same army, with other targets. -/
def aimedAt (targets : List Vec) : Game Vec :=
  { A.game with IsGoal := fun p => ∀ target ∈ targets, p target = true }

def stepList : List Vec := A.steps.list A.dimension

/-- The jump that comes down on `c` by the step `s`. -/
def jumpOnto (c s : Vec) : Jump Vec := let over := minus c s; ⟨minus over s, over, c⟩

def OnGround (j : Jump Vec) : Prop := A.IsCell j.origin ∧ A.IsCell j.over ∧ A.IsCell j.landing

instance (j) : Decidable (A.OnGround j) := by unfold OnGround; infer_instance

variable {A} {j : Jump Vec}

theorem isJump_iff :
    A.game.IsJump j ↔ A.OnGround j ∧ ∃ s ∈ A.stepList, j = jumpOnto j.landing s := by
  obtain ⟨a, b, c⟩ := j
  simp only [game, OnGround, and_assoc, Steps.Join, stepList, Steps.mem_list, jumpOnto,
    Jump.mk.injEq, and_true]
  refine and_congr_right fun ⟨ha, _⟩ => and_congr_right fun ⟨hb, _⟩ =>
    and_congr_right fun ⟨hc, _⟩ => exists_congr fun s => and_congr_right fun _ => ?_
  rw [ha]
  refine and_congr_right fun hs => ⟨?_, ?_⟩ <;> rintro ⟨rfl, rfl⟩
  · rw [minus_plus (by omega), minus_plus (by omega)]; simp
  · rw [plus_minus (by omega), plus_minus (by omega)]; simp

instance : Decidable (A.game.IsJump j) :=
  let s := minus j.over j.origin
  decidable_of_iff (A.OnGround j ∧ A.steps.Has s ∧ j.landing = plus j.over s) <| by
    simp only [game, OnGround, and_assoc]
    refine and_congr_right fun ⟨ha, _⟩ => and_congr_right fun ⟨hb, _⟩ =>
      and_congr_right fun _ => ⟨?_, ?_⟩
    · refine fun ⟨step, h⟩ => ⟨s, step, by simp [s]; omega, ?_, h⟩
      apply List.ext_getElem <;> simp [s, plus, minus, ha, hb]; omega
    · rintro ⟨t, step, length, over, landing⟩
      have : s = t := by
        apply List.ext_getElem <;> simp [s, over, plus, minus, length]; omega
      exact this ▸ ⟨step, landing⟩

/-- The jumps that come down on `c`. The steps are passed in, so that they are listed only once. -/
def jumpsOnto (A : Army) (steps : List Vec) (c : Vec) : List (Jump Vec) :=
  (steps.map (jumpOnto c)).filter (A.OnGround ·)

theorem mem_jumpsOnto {c} : j ∈ A.jumpsOnto A.stepList c ↔ A.game.IsJump j ∧ j.landing = c := by
  simp only [jumpsOnto, List.mem_filter, List.mem_map, isJump_iff, decide_eq_true_eq]
  constructor
  · rintro ⟨⟨s, hs, rfl⟩, ground⟩; exact ⟨⟨ground, s, hs, rfl⟩, rfl⟩
  · rintro ⟨⟨ground, s, hs, h⟩, rfl⟩; exact ⟨⟨s, hs, h.symm⟩, ground⟩

theorem solution_iff {targets js} : (A.aimedAt targets).Solution js ↔
    ∃ p q, A.game.IsStart p ∧ Forward A.game.IsJump p js q ∧ (A.aimedAt targets).IsGoal q :=
  exists_congr fun _ => exists_congr fun _ =>
    and_congr_right' (and_congr_left' ⟨Play.forward, Forward.play⟩)

theorem lists_of_isStart {p} (h : A.game.IsStart p) : ∃ l, Lists l p ∧ ∀ c ∈ l, A.IsSoldier c := by
  obtain ⟨chosen, soldiers, mem⟩ := h
  obtain ⟨l, nodup, same⟩ := exists_nodup chosen
  exact ⟨l, ⟨nodup, by grind⟩, by grind⟩

end Army
end Pagoda
