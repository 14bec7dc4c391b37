/-!
# Sums over lists

They are taken in any ordered ring, so that one lemma serves both the integers and Z[φ].
-/

namespace Pagoda
open Lean.Grind Std

variable {α β R : Type} [CommRing R]

def total (w : α → R) : List α → R
  | [] => 0
  | a :: l => w a + total w l

@[simp, grind =] theorem total_nil (w : α → R) : total w [] = 0 := rfl
@[simp, grind =] theorem total_cons (w : α → R) (a l) : total w (a :: l) = w a + total w l := rfl

/-- What is run, since a long list would exhaust the stack. -/
@[inline] def totalLoop (w : α → R) (l : List α) : R := l.foldl (fun sum a => sum + w a) 0

@[csimp] theorem total_eq_totalLoop : @total = @totalLoop := by
  funext α R _ w l
  have (x : R) : l.foldl (fun sum a => sum + w a) x = x + total w l := by
    induction l generalizing x <;> grind
  grind [totalLoop]

@[simp] theorem total_append (w : α → R) (l m) : total w (l ++ m) = total w l + total w m := by
  induction l <;> grind

theorem total_perm (w : α → R) {l m} (h : l.Perm m) : total w l = total w m := by
  induction h <;> grind

theorem total_map (w : β → R) (f : α → β) (l) : total w (l.map f) = total (fun a => w (f a)) l := by
  induction l <;> simp [*]

theorem total_flatMap (w : β → R) (f : α → List β) (l : List α) :
    total w (l.flatMap f) = total (fun a => total w (f a)) l := by
  induction l <;> simp [*]

theorem total_congr {v w : α → R} {l} (h : ∀ a ∈ l, v a = w a) : total v l = total w l := by
  induction l <;> grind

theorem total_add (v w : α → R) (l) : total (fun a => v a + w a) l = total v l + total w l := by
  induction l <;> grind

theorem total_mul (w : α → R) (k : R) (l) : total (fun a => k * w a) l = k * total w l := by
  induction l <;> grind

theorem total_filter (w : α → R) (keep : α → Bool) (l : List α) :
    total w (l.filter keep) = total (fun a => if keep a then w a else 0) l := by
  induction l <;> grind

theorem total_split (w : α → R) (keep : α → Bool) (l : List α) :
    total w l = total w (l.filter keep) + total w (l.filter (!keep ·)) := by
  rw [← total_append, total_perm _ (List.filter_append_perm keep l)]

attribute [local instance] Semiring.natCast

/-- `n` times `x`. -/
def times (n : Nat) (x : R) : R := n * x

@[simp] theorem times_zero (x : R) : times 0 x = 0 := by
  rw [times, Semiring.natCast_zero, Semiring.zero_mul]

theorem times_succ (n) (x : R) : times (n + 1) x = times n x + x := by
  rw [times, times, Semiring.natCast_succ, Semiring.right_distrib, Semiring.one_mul]

theorem times_add (m n) (x : R) : times (m + n) x = times m x + times n x := by
  induction n with
  | zero => simp; grind
  | succ n ih => rw [← Nat.add_assoc, times_succ, times_succ, ih]; grind

theorem times_neg (n) (x : R) : times n (-x) = -times n x := by
  induction n with
  | zero => simp; grind
  | succ n ih => rw [times_succ, times_succ, ih]; grind

theorem total_const (x : R) (l : List α) : total (fun _ => x) l = times l.length x := by
  induction l with
  | nil => simp
  | cons a l ih => rw [total_cons, ih, List.length_cons, times_succ]; grind

theorem total_indicator (x : R) (keep : α → Bool) (l : List α) :
    total (fun a => if keep a then x else 0) l = times (l.countP keep) x := by
  rw [← total_filter, total_const, List.countP_eq_length_filter]

theorem times_int (n : Nat) (x : Int) : times n x = n * x := rfl

variable [LE R] [LT R] [LawfulOrderLT R] [IsLinearOrder R] [OrderedRing R]

theorem times_nonneg (n) {x : R} (h : 0 ≤ x) : 0 ≤ times n x := by
  induction n with
  | zero => simp
  | succ n ih => rw [times_succ]; grind

theorem times_le {m n} {x : R} (h : m ≤ n) (hx : 0 ≤ x) : times m x ≤ times n x := by
  obtain ⟨k, rfl⟩ := Nat.exists_eq_add_of_le h
  have := times_nonneg k hx
  rw [times_add]; grind

theorem times_le_of_nonpos {m n} {x : R} (h : m ≤ n) (hx : x ≤ 0) : times n x ≤ times m x := by
  have := times_le (x := -x) h (by grind)
  rw [times_neg, times_neg] at this; grind

omit [LawfulOrderLT R] in
theorem total_mono {v w : α → R} {l} (h : ∀ a ∈ l, v a ≤ w a) : total v l ≤ total w l := by
  induction l with
  | nil => simp
  | cons a l ih => exact OrderedAdd.add_le_add (h a (by simp)) (ih fun b hb => h b (by simp [hb]))

theorem total_nonneg {w : α → R} (h : ∀ a, 0 ≤ w a) (l) : 0 ≤ total w l := by
  induction l with
  | nil => simp
  | cons a l ih => have := h a; grind

theorem total_nonpos {w : α → R} {l} (h : ∀ a ∈ l, w a ≤ 0) : total w l ≤ 0 := by
  induction l with
  | nil => simp
  | cons a l ih => have := h a (by simp); have := ih (by grind); grind

/-- Different cells weigh no more than any list that has all those of them with a weight. -/
theorem total_le {w : α → R} (nonneg : ∀ a, 0 ≤ w a) {l m : List α} (nodup : l.Nodup)
    (covered : ∀ a ∈ l, w a ≠ 0 → a ∈ m) : total w l ≤ total w m := by
  induction l generalizing m with
  | nil => exact total_nonneg nonneg m
  | cons a l ih =>
    rw [List.nodup_cons] at nodup
    by_cases weightless : w a = 0
    · have := ih (m := m) nodup.2 (by grind); grind
    · obtain ⟨s, t, rfl⟩ := List.append_of_mem (covered a (by simp) weightless)
      have := ih (m := s ++ t) nodup.2 (by grind)
      simp only [total_append, total_cons] at *; grind

theorem length_le_of_subset {l m : List α} (nodup : l.Nodup) (h : ∀ a ∈ l, a ∈ m) :
    l.length ≤ m.length := by
  have := total_le (w := fun _ => (1 : Int)) (by simp) nodup fun a ha _ => h a ha
  simp only [total_const, times_int] at this; omega

theorem exists_nodup (l : List α) : ∃ m : List α, m.Nodup ∧ ∀ a, a ∈ m ↔ a ∈ l := by
  induction l with
  | nil => exact ⟨[], by simp⟩
  | cons a l ih =>
    obtain ⟨m, h⟩ := ih
    by_cases a ∈ m
    · exact ⟨m, by grind⟩
    · exact ⟨a :: m, by grind⟩

theorem exists_above (size : α → Nat) (l : List α) : ∃ n, ∀ a ∈ l, size a < n := by
  induction l with
  | nil => simp
  | cons a l ih => obtain ⟨n, h⟩ := ih; exact ⟨n + size a + 1, by grind⟩

end Pagoda
