import Pagoda.Claim
import Pagoda.Rule.Golden

/-! # Row 3n - 1 is out of reach in n dimensions

A certificate says this for one dimension; `conway_impossible` says it for all at once. The
half-space weighs `r^row · φ² · φ^(3(n - 1))`, which at that row is exactly the target's weight. -/

namespace Pagoda
open Lean.Grind hiding of_decide_eq_true
open ZPhi

/-- Soldiers wherever the first coordinate is at most 0, and a target straight ahead of them. -/
def conway (dimension row : Nat) : Army where
  dimension := dimension
  steps := .unit .orthogonal
  ground := [[]]
  soldiers := [[(1 :: List.replicate (dimension - 1) 0, 0)]]
  targets := [(row : Int) :: List.replicate (dimension - 1) 0]

theorem sides_everywhere (n) : sides (zeros n) [] = List.replicate n ⟨none, none⟩ := by
  induction n with
  | zero => rfl
  | succ n ih => simp [zeros_succ, sides, ih, List.replicate_succ]

theorem conway_box (n row : Nat) :
    (Golden.mk .orthogonal (row :: zeros n)).box (conway (n + 1) row) =
      some (⟨none, some (-row)⟩ :: List.replicate n ⟨none, none⟩) := by
  have : taxicab (zeros n) = 0 := taxicab_eq_zero.2 (by simp)
  simp [Golden.box, conway, sides, ← zeros.eq_1, this, sides_everywhere]

theorem conway_weight (n : Nat) :
    boxWeight (⟨none, some (-(3 * n + 2 : Nat))⟩ :: List.replicate n ⟨none, none⟩) = 1 := by
  have space : r ^ (3 * n + 2) * (φ + 1) * boxWeight (List.replicate n ⟨none, none⟩) = 1 := by
    induction n with
    | zero => decide
    | succ n ih =>
      have line : r ^ 3 * Side.weight ⟨none, none⟩ = 1 := by decide
      rw [show 3 * (n + 1) + 2 = 3 * n + 2 + 3 by omega, Semiring.pow_add r _ 3,
        List.replicate_succ, boxWeight]
      generalize r ^ (3 * n + 2) = x, r ^ 3 = y at *; grind
  have ahead : ¬ 0 ≤ -((3 * n + 2 : Nat) : Int) := by omega
  simp only [boxWeight, Side.weight, Option.any_none, Bool.false_eq_true, if_false, Option.elim,
    beyond, ahead, Int.natAbs_neg, Int.natAbs_natCast, rPower_eq]
  generalize r ^ (3 * n + 2) = x, φ ^ 3 = y at *; grind

theorem conway_impossible (n : Nat) (positive : 0 < n) :
    Statement.Holds ⟨.army (conway n (3 * n - 1)), .impossible⟩ := by
  obtain ⟨n, rfl⟩ : ∃ k, n = k + 1 := ⟨n - 1, by omega⟩
  rw [show 3 * (n + 1) - 1 = 3 * n + 2 by omega]
  refine Army.impossible (Army.goldenExact ⟨.orthogonal, (3 * n + 2 : Nat) :: zeros n⟩ ?_ rfl ?_)
  · simp +contextual [Golden.fits, conway, Army.stepList, Steps.mem_list, Steps.Has]
  · have centre (c : Vec) : Golden.targetsWeight ⟨.orthogonal, c⟩ [c] = 1 := by
      have : taxicab (minus c c) = 0 := by induction c <;> simp [*]
      simp only [Golden.targetsWeight, total, Metric.length, this]; decide
    rw [conway_box, Option.any_some, Golden.outweighs, conway_weight]
    simp only [conway, Nat.add_sub_cancel, ← zeros.eq_1, centre]
    simp [Side.endless]

end Pagoda
