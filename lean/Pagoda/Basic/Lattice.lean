import Pagoda.Spec

/-! # Vectors, and the steps of a lattice as a list -/

namespace Pagoda

def minus (u v : Vec) : Vec := List.zipWith (· - ·) u v
def zeros (n : Nat) : Vec := List.replicate n 0

section
variable (x y : Int) (u v : Vec)
@[simp] theorem plus_cons : plus (x :: u) (y :: v) = (x + y) :: plus u v := rfl
@[simp] theorem plus_nil : plus [] v = [] := rfl
@[simp] theorem minus_cons : minus (x :: u) (y :: v) = (x - y) :: minus u v := rfl
@[simp] theorem minus_nil : minus [] v = [] := rfl
@[simp] theorem dot_cons : dot (x :: u) (y :: v) = x * y + dot u v := rfl
@[simp] theorem nil_dot : dot [] v = 0 := rfl
@[simp] theorem dot_nil : dot u [] = 0 := by simp [dot]
@[simp] theorem taxicab_nil : taxicab [] = 0 := rfl
@[simp] theorem taxicab_cons : taxicab (x :: u) = x.natAbs + taxicab u := rfl
@[simp] theorem longest_nil : longest [] = 0 := rfl
@[simp] theorem longest_cons : longest (x :: u) = max x.natAbs (longest u) := rfl
@[simp] theorem length_plus : (plus u v).length = min u.length v.length := by simp [plus]
@[simp] theorem length_minus : (minus u v).length = min u.length v.length := by simp [minus]
@[simp] theorem length_zeros (n) : (zeros n).length = n := by simp [zeros]
theorem zeros_succ (n) : zeros (n + 1) = 0 :: zeros n := rfl
end

/-- Induction over two vectors of one dimension. -/
theorem Vec.induction₂ {motive : Vec → Vec → Prop} {u v : Vec} (h : u.length = v.length)
    (nil : motive [] [])
    (cons : ∀ x y u v, u.length = v.length → motive u v → motive (x :: u) (y :: v)) :
    motive u v := by
  induction u generalizing v with
  | nil => cases v <;> simp_all
  | cons x u ih =>
    match v, h with
    | y :: v, h => exact cons _ _ _ _ (by simpa using h) (ih (by simpa using h))

theorem minus_plus {u v : Vec} (h : u.length = v.length) : minus (plus u v) v = u := by
  apply List.ext_getElem <;> simp [minus, plus, h]

theorem plus_minus {u v : Vec} (h : u.length = v.length) : plus (minus u v) v = u := by
  apply List.ext_getElem <;> simp [minus, plus, h]

@[simp] theorem zeros_dot (n v) : dot (zeros n) v = 0 := by
  induction n generalizing v <;> cases v <;> simp_all [zeros, List.replicate_succ]

theorem dot_comm (u v : Vec) : dot u v = dot v u := by
  induction u generalizing v <;> cases v <;> simp_all [Int.mul_comm]

theorem dot_plus (w : Vec) {u v : Vec} (h : u.length = v.length) :
    dot w (plus u v) = dot w u + dot w v := by
  revert w
  apply Vec.induction₂ h (by simp)
  rintro x y u v _ ih (_ | ⟨z, w⟩) <;> simp [ih]; grind

theorem taxicab_eq_zero {v : Vec} : taxicab v = 0 ↔ v = zeros v.length := by
  induction v <;> simp_all [zeros, List.replicate_succ]

theorem longest_le_iff {v : Vec} {d} : longest v ≤ d ↔ ∀ x ∈ v, x.natAbs ≤ d := by
  induction v <;> simp_all [Nat.max_le]

theorem longest_le_taxicab (v : Vec) : longest v ≤ taxicab v := by
  induction v <;> simp; omega

theorem Metric.longest_le {metric : Metric} {v d} (h : metric.length v = some d) :
    longest v ≤ d := by
  have := longest_le_taxicab v
  unfold Metric.length at h
  split at h <;> simp at h ⊢ <;> omega

/-- The integers from `-d` to `d`. -/
def span (d : Nat) : List Int := (List.range (2 * d + 1)).map fun (i : Nat) => (i : Int) - d

@[simp] theorem mem_span {d x} : x ∈ span d ↔ x.natAbs ≤ d := by
  simp only [span, List.mem_map, List.mem_range]
  exact ⟨by rintro ⟨i, _, rfl⟩; omega, fun _ => ⟨(x + d).toNat, by omega⟩⟩

@[simp] theorem length_span (d) : (span d).length = 2 * d + 1 := by simp [span]

/-- The vectors whose coordinates are all from `-d` to `d`. -/
def cube (d : Nat) : Nat → List Vec
  | 0 => [[]]
  | n + 1 => let rest := cube d n; (span d).flatMap fun x => rest.map (x :: ·)

theorem mem_cube {d n v} : v ∈ cube d n ↔ v.length = n ∧ longest v ≤ d := by
  induction n generalizing v <;> cases v <;> simp_all [cube, Nat.max_le]; grind

theorem length_cube (d n) : (cube d n).length = (2 * d + 1) ^ n := by
  induction n <;> simp [cube, List.map_const', Nat.pow_succ', *]

/-- Listed apart from the other metrics' steps, since a cube of many dimensions is too large. -/
def orthogonalSteps : Nat → List Vec
  | 0 => []
  | n + 1 => (-1 :: zeros n) :: (1 :: zeros n) :: (orthogonalSteps n).map (0 :: ·)

theorem mem_orthogonalSteps {n s} : s ∈ orthogonalSteps n ↔ s.length = n ∧ taxicab s = 1 := by
  induction n generalizing s with
  | zero => cases s <;> simp [orthogonalSteps]
  | succ n ih =>
    obtain _ | ⟨x, s⟩ := s
    · simp [orthogonalSteps]
    · have : s = zeros n ↔ s.length = n ∧ taxicab s = 0 := by grind [taxicab_eq_zero, length_zeros]
      simp [orthogonalSteps, ih, this]; grind

def Steps.list (dimension : Nat) : Steps → List Vec
  | .unit .orthogonal => orthogonalSteps dimension
  | .unit metric => (cube 1 dimension).filter (metric.length · = some 1)
  | .listed steps => steps.filter (·.length = dimension)

theorem Steps.mem_list {steps : Steps} {n s} : s ∈ steps.list n ↔ steps.Has s ∧ s.length = n := by
  unfold Steps.list
  split
  · simp [mem_orthogonalSteps, Steps.Has, Metric.length, and_comm]
  · simp only [List.mem_filter, mem_cube, Steps.Has]; grind [Metric.longest_le]
  · simp [Steps.Has]

end Pagoda
