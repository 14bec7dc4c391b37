import Pagoda.Board

/-! # void

A task with a negative budget, or with no goal position, has no play. -/

namespace Pagoda

def Limits.isVoid {C} (limits : Limits C) : Bool := limits.budget.amount < 0
def Ends.isVoid {L} (e : Ends L) : Bool := e.mostExtra < e.fewestExtra

theorem Limits.void {C} [DecidableEq C] {G : Game C} {limits : Limits C} (h : limits.isVoid) :
    Refuted G limits := by
  rintro js _ ⟨allowed, _⟩
  cases budget :
    limits.budget <;> simp [isVoid, budget, Budget.amount, Budget.Allows] at h allowed <;> omega

theorem Ends.void {L} {e : Ends L} {limits} (trait) (h : e.isVoid || limits.isVoid) :
    Refuted (e.gameWith trait) limits := by
  obtain h | h := Bool.or_eq_true_iff.1 h
  · refine refutedWith_iff.2 fun _ _ _ goal _ _ => ?_
    have := goal.extra; have := of_decide_eq_true h; omega
  · exact Limits.void h

end Pagoda
