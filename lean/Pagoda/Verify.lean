import Pagoda.Read.Certificate

/-! # The checker, and the theorem that it is sound -/

namespace Pagoda

instance (text s) : Decidable (States text s) := by unfold States; infer_instance

/-- The statement that the text proves, or the reason why it is refused. -/
def verify (text : String) : Except Fault Statement :=
  match readCertificate.run (.start text) with
  | .error fault cursor => .error (fault.blaming cursor.line)
  | .ok ⟨s, _⟩ _ =>
    if States text s then .ok s
    else .error ⟨.unknown, "the statement does not print back as it was read", 0⟩

/-- If the checker accepts a text, then what the text states is true. -/
theorem verify_sound {text : String} {s : Statement} (accepted : verify text = .ok s) :
    States text s ∧ s.Holds := by
  unfold verify at accepted
  split at accepted
  next => contradiction
  next holds _ _ =>
    split at accepted
    next states => cases accepted; exact ⟨states, holds⟩
    next => contradiction

end Pagoda
