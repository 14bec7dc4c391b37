import Pagoda.Rule.Golden.Shells

/-! # greedy

Within a budget of `B` jumps, `k` targets descend from at most `B + k` soldiers. The task is refuted
if even the nearest ones are too light. -/

namespace Pagoda

def Golden.tooFew (g : Golden) (A : Army) (targets : List Vec) (budget : Budget) (radius : Nat) :
    Bool :=
  budget.inJumps ∧ targets.Nodup ∧
    heaviest (g.balls A radius) (targets.length + budget.amount.toNat) 0 (radius + 1) <
      g.targetsWeight targets

theorem Army.greedy {A : Army} {targets} {limits : Limits Vec} (g : Golden) (radius)
    (fits : g.fits A) (tooFew : g.tooFew A targets limits.budget radius) :
    Refuted (A.aimedAt targets) limits := by
  rintro js solution ⟨allowed, _⟩
  obtain ⟨inJumps, nodup, light⟩ := of_decide_eq_true tooFew
  obtain ⟨l, nodup, soldiers, length, weight⟩ := g.ancestors fits nodup solution
  refine light.2 <| Std.le_trans (g.targetsWeight_le _) <| Std.le_trans weight <|
    g.total_le_heaviest nodup soldiers ?_ radius
  cases budget : limits.budget <;> simp [budget, Budget.inJumps, Budget.Allows, Budget.amount]
    at inJumps allowed ⊢
  omega

end Pagoda
