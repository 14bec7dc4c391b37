/-!
# Z[φ] as a linearly ordered ring

With no real numbers: `x ≥ 0` means that both coordinates of `x·φⁿ` are at least 0 for some `n`.
-/

namespace Pagoda
open Lean.Grind

/-- The number `a + bφ`, where `φ² = φ + 1`. -/
@[ext] structure ZPhi where
  (a b : Int)
  deriving DecidableEq

namespace ZPhi

instance : Add ZPhi := ⟨fun x y => ⟨x.a + y.a, x.b + y.b⟩⟩
instance : Neg ZPhi := ⟨fun x => ⟨-x.a, -x.b⟩⟩
instance : Sub ZPhi := ⟨fun x y => ⟨x.a - y.a, x.b - y.b⟩⟩
instance : Mul ZPhi := ⟨fun x y => ⟨x.a * y.a + x.b * y.b, x.a * y.b + x.b * y.a + x.b * y.b⟩⟩
instance (n) : OfNat ZPhi n := ⟨⟨n, 0⟩⟩
instance : NatCast ZPhi := ⟨fun n => ⟨n, 0⟩⟩
instance : IntCast ZPhi := ⟨fun n => ⟨n, 0⟩⟩
instance : SMul Nat ZPhi := ⟨fun n x => (n : ZPhi) * x⟩
instance : SMul Int ZPhi := ⟨fun n x => (n : ZPhi) * x⟩
def pow (x : ZPhi) : Nat → ZPhi | 0 => 1 | n + 1 => pow x n * x
instance : HPow ZPhi Nat ZPhi := ⟨pow⟩

section
variable (x y : ZPhi) (n : Nat) (i : Int)
@[simp] theorem add_a : (x + y).a = x.a + y.a := rfl
@[simp] theorem add_b : (x + y).b = x.b + y.b := rfl
@[simp] theorem sub_a : (x - y).a = x.a - y.a := rfl
@[simp] theorem sub_b : (x - y).b = x.b - y.b := rfl
@[simp] theorem neg_a : (-x).a = -x.a := rfl
@[simp] theorem neg_b : (-x).b = -x.b := rfl
@[simp] theorem mul_a : (x * y).a = x.a * y.a + x.b * y.b := rfl
@[simp] theorem mul_b : (x * y).b = x.a * y.b + x.b * y.a + x.b * y.b := rfl
@[simp] theorem ofNat_a : (no_index (OfNat.ofNat n) : ZPhi).a = n := rfl
@[simp] theorem ofNat_b : (no_index (OfNat.ofNat n) : ZPhi).b = 0 := rfl
@[simp] theorem int_a : (i : ZPhi).a = i := rfl
@[simp] theorem int_b : (i : ZPhi).b = 0 := rfl
theorem zsmul_eq : i • x = (i : ZPhi) * x := rfl
end

local macro "coords" : tactic => `(tactic| (intros; ext <;> simp [zsmul_eq] <;> grind))
instance : CommRing ZPhi where
  add_zero := by coords
  add_comm := by coords
  add_assoc := by coords
  mul_assoc := by coords
  mul_comm := by coords
  mul_one := by coords
  one_mul := by coords
  left_distrib := by coords
  right_distrib := by coords
  zero_mul := by coords
  mul_zero := by coords
  pow_zero _ := rfl
  pow_succ _ _ := rfl
  neg_add_cancel := by coords
  sub_eq_add_neg := by coords
  neg_zsmul := by coords

def φ : ZPhi := ⟨0, 1⟩

/-- `1/φ`. -/
def r : ZPhi := ⟨-1, 1⟩

theorem mul_φ (x : ZPhi) : x * φ = ⟨x.b, x.a + x.b⟩ := by ext <;> simp [φ]

/-! ## The order -/

def Plain (x : ZPhi) : Prop := 0 ≤ x.a ∧ 0 ≤ x.b
def Nonneg (x : ZPhi) : Prop := ∃ n : Nat, Plain (x * φ ^ n)

theorem Plain.mul {x y} (h : Plain x) (k : Plain y) : Plain (x * y) := by
  have := Int.mul_nonneg h.1 k.1; have := Int.mul_nonneg h.1 k.2
  have := Int.mul_nonneg h.2 k.1; have := Int.mul_nonneg h.2 k.2
  simp [Plain]; omega

theorem plain_pow (n : Nat) : Plain (φ ^ n) := by
  induction n with
  | zero => exact ⟨by decide, by decide⟩
  | succ n ih => exact ih.mul (y := φ) ⟨by decide, by decide⟩

theorem Plain.cast {x y} (h : Plain x) (e : x = y) : Plain y := e ▸ h

theorem Plain.nonneg {x} (h : Plain x) : Nonneg x := ⟨0, h.mul (plain_pow 0)⟩

theorem Nonneg.both {x y} : Nonneg x → Nonneg y → ∃ n : Nat, Plain (x * φ ^ n) ∧ Plain (y * φ ^ n)
  | ⟨m, h⟩, ⟨n, k⟩ => ⟨m + n, by
    have h := h.mul (plain_pow n); have k := k.mul (plain_pow m)
    rw [Semiring.pow_add]; exact ⟨h.cast (by grind), k.cast (by grind)⟩⟩

theorem Nonneg.add {x y} (h : Nonneg x) (k : Nonneg y) : Nonneg (x + y) := by
  obtain ⟨n, h, k⟩ := h.both k
  refine ⟨n, ?_⟩; rw [Semiring.right_distrib]; simp only [Plain, add_a, add_b] at *; omega

theorem Nonneg.mul {x y} : Nonneg x → Nonneg y → Nonneg (x * y)
  | ⟨m, h⟩, ⟨n, k⟩ => ⟨m + n, (h.mul k).cast (by rw [Semiring.pow_add]; grind)⟩

theorem cancel {x : ZPhi} {n : Nat} (h : x * φ ^ n = 0) : x = 0 := by
  have : φ * r = 1 := by decide
  induction n with
  | zero => rw [Semiring.pow_zero] at h; grind
  | succ n ih => rw [Semiring.pow_succ] at h; apply ih; grind

theorem Nonneg.antisymm {x} (h : Nonneg x) (k : Nonneg (-x)) : x = 0 := by
  obtain ⟨n, h, k⟩ := h.both k
  rw [Ring.neg_mul] at k; apply cancel (n := n)
  generalize x * φ ^ n = y at *; simp [Plain] at h k; ext <;> simp <;> omega

theorem Nonneg.of_φ {x} : Nonneg (x * φ) → Nonneg x
  | ⟨n, h⟩ => ⟨n + 1, h.cast (by rw [Semiring.pow_succ]; grind)⟩

/-- The sign test: multiply by φ until the signs agree. The fuel lets the kernel run it. -/
def sign : Nat → ZPhi → Bool
  | 0, _ => true
  | f + 1, x =>
    if 0 ≤ x.a ∧ 0 ≤ x.b then true else if x.a ≤ 0 ∧ x.b ≤ 0 then false else sign f (x * φ)

theorem sign_spec (f x)
    (h : x.a.natAbs + x.b.natAbs < f ∨ 0 < f ∧ (0 ≤ x.a ∧ 0 ≤ x.b ∨ x.a ≤ 0 ∧ x.b ≤ 0)) :
    if sign f x then Nonneg x else Nonneg (-x) ∧ x ≠ 0 := by
  fun_induction sign f x with
  | case1 => omega
  | case2 f x hx => exact Plain.nonneg hx
  | case3 f x hn hx => exact ⟨Plain.nonneg (by simp [Plain]; omega), by rintro rfl; simp at hn⟩
  | case4 f x h1 h2 ih =>
    have ih := ih (by simp only [mul_φ]; omega)
    split <;> rename_i hs <;> simp only [hs] at ih
    · exact Nonneg.of_φ ih
    · exact ⟨.of_φ (Ring.neg_mul x φ ▸ ih.1), by rintro rfl; simp at h1⟩

theorem sign_iff (x : ZPhi) : sign (x.a.natAbs + x.b.natAbs + 1) x ↔ Nonneg x := by
  have := sign_spec (x.a.natAbs + x.b.natAbs + 1) x (by omega); grind [Nonneg.antisymm]

theorem nonneg_total (x : ZPhi) : Nonneg x ∨ Nonneg (-x) := by
  have := sign_spec (x.a.natAbs + x.b.natAbs + 1) x (by omega); grind

instance : LE ZPhi := ⟨fun x y => Nonneg (y - x)⟩
instance : LT ZPhi := ⟨fun x y => x ≤ y ∧ ¬ y ≤ x⟩

theorem le_def {x y : ZPhi} : x ≤ y ↔ Nonneg (y - x) := Iff.rfl
instance : DecidableLE ZPhi := fun x y => decidable_of_iff _ (sign_iff (y - x))
instance : DecidableLT ZPhi := fun x y => inferInstanceAs (Decidable (x ≤ y ∧ ¬ y ≤ x))
instance : Std.LawfulOrderLT ZPhi := ⟨fun _ _ => Iff.rfl⟩
instance : Std.IsLinearOrder ZPhi where
  le_refl x := Plain.nonneg (by simp [Plain])
  le_trans x y z h k := by rw [le_def, show z - x = y - x + (z - y) by grind]; exact .add h k
  le_antisymm x y h k := by
    have := Nonneg.antisymm h (by rw [show -(y - x) = x - y by grind]; exact k); grind
  le_total x y := by simpa only [le_def, show -(y - x) = x - y by grind] using nonneg_total (y - x)

/-- No zero divisors: by descent, a² + ab − b² vanishes only at 0. -/
def norm (x : ZPhi) : Int := x.a * x.a + x.a * x.b - x.b * x.b

theorem norm_zero (x : ZPhi) (h : norm x = 0) : x = 0 := by
  have key (n : Nat) : ∀ a b : Int,
      a.natAbs + b.natAbs < n → a * a + a * b - b * b = 0 → a = 0 ∧ b = 0 := by
    induction n with
    | zero => omega
    | succ n ih =>
      intro a b hn h
      obtain ⟨p, ha | ha⟩ : ∃ p, a = 2 * p ∨ a = 2 * p + 1 := ⟨a / 2, by omega⟩ <;>
      obtain ⟨q, hb | hb⟩ : ∃ q, b = 2 * q ∨ b = 2 * q + 1 := ⟨b / 2, by omega⟩ <;> subst ha hb
      · by_cases h0 : p = 0 ∧ q = 0
        · omega
        · have := ih p q (by omega) (by grind); omega
      all_goals grind
  have := key _ x.a x.b (Nat.lt_succ_self _) h
  ext <;> simp [this]

theorem eq_zero_of_mul {x y : ZPhi} (h : x * y = 0) : x = 0 ∨ y = 0 := by
  have : norm x * norm y = norm (x * y) := by simp [norm]; grind
  rw [h] at this
  exact (Int.mul_eq_zero.1 this).imp (norm_zero x) (norm_zero y)

theorem mul_lt {x y c : ZPhi} (h : x < y) (k : 0 < c) : c * x < c * y := by
  have le : c * x ≤ c * y := by
    rw [le_def, show c * y - c * x = (c - 0) * (y - x) by grind]; exact .mul k.1 h.1
  refine ⟨le, fun ge => ?_⟩
  have e := Std.le_antisymm le ge
  rcases eq_zero_of_mul (x := c) (y := y - x) (by clear h k le ge; grind) with rfl | e
  · exact k.2 k.1
  · obtain rfl : y = x := by grind
    exact h.2 h.1

instance : OrderedRing ZPhi where
  add_le_left_iff {x y} c := by rw [le_def, le_def, show y + c - (x + c) = y - x by grind]
  zero_lt_one := by decide
  mul_lt_mul_of_pos_left := mul_lt
  mul_lt_mul_of_pos_right {x y c} h k := by
    rw [CommSemiring.mul_comm x, CommSemiring.mul_comm y]; exact mul_lt h k

theorem r_pow_pos (n : Nat) : 0 < r ^ n := by
  induction n with
  | zero => decide
  | succ n ih => exact OrderedRing.mul_pos (b := r) ih (by decide)

theorem r_pow_nonneg (n : Nat) : 0 ≤ r ^ n := (r_pow_pos n).1

/-- Two pegs weigh as much as one peg a step nearer. -/
theorem r_pow_eq (n : Nat) : r ^ n = r ^ (n + 1) + r ^ (n + 2) := by
  have : r + r * r = 1 := by decide
  simp only [Semiring.pow_succ]; generalize r ^ n = x; grind

theorem r_pow_le {m n : Nat} (h : m ≤ n) : r ^ n ≤ r ^ m := by
  induction h with
  | refl => exact Std.le_refl _
  | @step n _ ih =>
    have h1 := r_pow_eq n; have h2 := r_pow_nonneg (n + 2)
    generalize r ^ n = a, r ^ (n + 1) = b, r ^ (n + 2) = c, r ^ m = d at *; grind

/-- `rⁿ` by repeated squaring. The first argument only has to be at least `n`. -/
def rPowerLoop : Nat → Nat → ZPhi
  | 0, _ | _, 0 => 1
  | fuel + 1, n =>
    let half := rPowerLoop fuel (n / 2)
    if n % 2 = 0 then half * half else half * half * r

def rPower (n : Nat) : ZPhi := rPowerLoop n n

@[simp] theorem rPower_eq (n : Nat) : rPower n = r ^ n := by
  suffices ∀ fuel n, n ≤ fuel → rPowerLoop fuel n = r ^ n from this n n (Nat.le_refl n)
  intro fuel
  induction fuel with
  | zero => intro n h; obtain rfl : n = 0 := by omega
            rfl
  | succ fuel ih =>
    rintro (_ | n) h
    · rfl
    · simp only [rPowerLoop, ih ((n + 1) / 2) (by omega), ← Semiring.pow_add, ← Semiring.pow_succ]
      split <;> congr 1 <;> omega

end Pagoda.ZPhi
