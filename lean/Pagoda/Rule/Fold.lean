import Pagoda.Basic.Few
import Pagoda.Basic.Mirror

/-! # fold

A folded weighting lists one cell for all those that differ from it only by the order and signs of
their later coordinates. `Army.keepsFold_sound` lets the rule `count` look at that cell alone, and
`few_images` says how many cells it stands for. -/

namespace Pagoda

def insertDescending (x : Int) : Vec → Vec
  | [] => [x]
  | y :: v => if y ≤ x then x :: y :: v else y :: insertDescending x v

/-- The coordinates from `axis` on are made non-negative, and sorted. -/
def fold : (axis : Nat) → Vec → Vec
  | _, [] => []
  | 0, x :: v => insertDescending x.natAbs (fold 0 v)
  | axis + 1, x :: v => x :: fold axis v

/-- The change of one coordinate's sign, or its exchange with the next. -/
def flip (exchange : Bool) : (axis : Nat) → Vec → Vec
  | _, [] => []
  | axis + 1, x :: v => x :: flip exchange axis v
  | 0, x :: v =>
    match exchange, v with
    | false, v => -x :: v
    | true, y :: v => y :: x :: v
    | true, [] => [x]

def flipMirror (exchange : Bool) (axis : Nat) : Mirror :=
  ⟨flip exchange axis, flip exchange axis, fun b => (flip exchange axis b.1, b.2)⟩

def Army.keepsFold (A : Army) (axis : Nat) : Bool :=
  (List.range' axis (A.dimension - axis)).all fun i =>
    A.keeps (flipMirror false i) && A.keeps (flipMirror true i)

/-- The number of ways to order `n` sizes and give them signs. -/
def arrangements : (n : Nat) → Vec → Nat
  | 0, _ => 1
  | n + 1, sizes =>
    (sizes.eraseDups.map fun x => (if x = 0 then 1 else 2) * arrangements n (sizes.erase x)).sum

/-- The number of cells that a folded cell stands for. -/
def images (axis : Nat) (c : Vec) : Nat := arrangements (c.drop axis).length (c.drop axis)

/-! ## Flips -/

theorem length_flip (exchange axis v) : (flip exchange axis v).length = v.length := by
  fun_induction flip exchange axis v <;> simp [*]

theorem flip_flip (exchange axis v) : flip exchange axis (flip exchange axis v) = v := by
  fun_induction flip exchange axis v <;> simp_all [flip]

theorem flip_linear (exchange) {u v : Vec} (h : u.length = v.length) : ∀ axis,
    flip exchange axis (plus u v) = plus (flip exchange axis u) (flip exchange axis v) ∧
      dot u (flip exchange axis v) = dot (flip exchange axis u) v := by
  apply Vec.induction₂ h (by simp [flip])
  rintro x y u v h ih (_ | axis)
  · cases exchange <;> cases u <;> cases v <;> simp [flip] at h ⊢ <;> grind
  · simp [flip, ih axis]

theorem flipMirror_lawful (exchange axis n) : (flipMirror exchange axis).Lawful n where
  length _ h := (length_flip ..).trans h
  undoes := flip_flip _ _
  plus _ _ hc hs := (flip_linear _ (hc.trans hs.symm) _).1
  bound _ _ hb hc := by simp [flipMirror, (flip_linear _ (hb.trans hc.symm) _).2]

theorem insertDescending_comm (x y v) :
    insertDescending x (insertDescending y v) = insertDescending y (insertDescending x v) := by
  induction v <;> grind [insertDescending]

theorem fold_flip (exchange) {axis i} (later : axis ≤ i) (v) :
    fold axis (flip exchange i v) = fold axis v := by
  fun_induction flip exchange i v generalizing axis <;> cases axis <;>
    simp_all [fold, insertDescending_comm]

theorem fold_zero_perm (v : Vec) : (fold 0 v).Perm (v.map fun x => (x.natAbs : Int)) := by
  have insert (x v) : (insertDescending x v).Perm (x :: v) := by
    induction v <;> grind [insertDescending]
  induction v with
  | nil => exact .nil
  | cons x v ih => exact (insert _ _).trans (ih.cons _)

/-- What no flip of the later coordinates changes, folding does not change. -/
theorem fold_iff {P : Vec → Prop} {axis : Nat}
    (steady : ∀ exchange i v, axis ≤ i → i < v.length → (P (flip exchange i v) ↔ P v)) (v) :
    P (fold axis v) ↔ P v := by
  induction axis generalizing P v with
  | succ axis ih =>
    obtain _ | ⟨x, v⟩ := v
    · rfl
    · exact ih (P := fun v => P (x :: v))
        (fun exchange i v _ _ => steady exchange (i + 1) (x :: v) (by omega) (by simpa)) v
  | zero =>
    let Steady (P : Vec → Prop) := ∀ exchange i v, i < v.length → (P (flip exchange i v) ↔ P v)
    have tail {P} (h : Steady P) (x) : Steady fun v => P (x :: v) :=
      fun exchange i v _ => h exchange (i + 1) (x :: v) (by simpa)
    have order {u v : Vec} (perm : u.Perm v) : ∀ {P : Vec → Prop}, Steady P → (P u ↔ P v) := by
      induction perm with
      | nil => exact fun _ => Iff.rfl
      | cons x _ ih => intro P h; exact ih (P := fun v => P (x :: v)) (tail h x)
      | swap x y v => exact fun h => h true 0 (x :: y :: v) (by simp)
      | trans _ _ first second => exact fun h => (first h).trans (second h)
    have signs (v : Vec) : ∀ {P : Vec → Prop},
        Steady P → (P (v.map fun x => (x.natAbs : Int)) ↔ P v) := by
      induction v with
      | nil => exact fun _ => Iff.rfl
      | cons x v ih =>
        intro P h
        refine (ih (P := fun v => P ((x.natAbs : Int) :: v)) (tail h _)).trans ?_
        obtain same | negated : (x.natAbs : Int) = x ∨ (x.natAbs : Int) = -x := by omega
        · simp only [same]
        · simp only [negated]; exact h false 0 (x :: v) (by simp)
    have : Steady P := fun exchange i v => steady exchange i v (Nat.zero_le i)
    exact (order (fold_zero_perm v) this).trans (signs v this)

/-- A soldier's cell folds to a soldier's, and a jump onto a cell has an image onto its fold. -/
theorem Army.keepsFold_sound {A : Army} {axis} (keeps : A.keepsFold axis) (c) :
    (A.IsSoldier c → A.IsSoldier (fold axis c)) ∧ ∀ j, A.game.IsJump j → j.landing = c →
      ∃ i, A.game.IsJump i ∧ i.landing = fold axis c ∧ i.map (fold axis) = j.map (fold axis) := by
  have kept (exchange) {i} (later : axis ≤ i) (inside : i < A.dimension) :=
    keeps_sound (A := A) (flipMirror_lawful exchange i _) <| by
      have := Bool.and_eq_true_iff.1 (List.all_eq_true.1 keeps i (List.mem_range'_1.2 (by omega)))
      cases exchange <;> simp [this]
  have transfer {P : Vec → Prop} (length : ∀ v, P v → v.length = A.dimension)
      (step : ∀ exchange i v, axis ≤ i → i < A.dimension → P v → P (flip exchange i v)) :
      P c → P (fold axis c) :=
    (fold_iff (fun exchange i v later inside =>
      ⟨fun h => flip_flip exchange i v ▸ step _ _ _ later (by rwa [← length _ h, length_flip]) h,
       fun h => step _ _ _ later (length _ h ▸ inside) h⟩) c).2
  refine ⟨transfer (fun _ h => h.1.1) fun exchange _ v later inside =>
    (kept exchange later inside).1 v, fun j isJump landing => ?_⟩
  refine transfer
    (P := fun v => ∃ i, A.game.IsJump i ∧ i.landing = v ∧ i.map (fold axis) = j.map (fold axis))
    (by rintro _ ⟨_, h, rfl, _⟩; exact h.2.2.1.1) ?_ ⟨j, isJump, landing, rfl⟩
  rintro exchange _ _ later inside ⟨i, isJump, rfl, same⟩
  exact ⟨_, (kept exchange later inside).2 i isJump, rfl,
    by simpa [Jump.map, flipMirror, fold_flip exchange later] using same⟩

theorem fold_of_short {axis} {v : Vec} (h : v.length ≤ axis) : fold axis v = v := by
  fun_induction fold axis v <;> simp_all

/-! ## Images -/

theorem few_arrangements (n) (sizes : Vec) (length : sizes.length = n) :
    Few (fun v : Vec => (v.map fun x => (x.natAbs : Int)).Perm sizes) (arrangements n sizes) := by
  induction n generalizing sizes with
  | zero => exact ⟨[[]], by simp [arrangements], by simp_all⟩
  | succ n ih =>
    refine (Few.sum (U := fun x u => ∃ y v, u = y :: v ∧ (y.natAbs : Int) = x ∧
      (v.map fun x => (x.natAbs : Int)).Perm (sizes.erase x)) _
        fun x hx => ?_).mono (Nat.le_refl _) ?_
    · have rest := ih (sizes.erase x) (by simp at hx; simp [hx, length])
      exact (Few.product (if x = 0 then [0] else [x, -x]) rest (by simp) (by grind)).mono
        (by split <;> simp) fun _ => id
    · rintro (_ | ⟨y, v⟩) h
      · simp at h; simp [h] at length
      · have ⟨member, rest⟩ := List.cons_perm_iff_perm_erase.1 h
        exact ⟨_, by simpa using member, y, v, rfl, rfl, rest⟩

theorem few_images (axis c) : Few (fold axis · = c) (images axis c) := by
  induction axis generalizing c with
  | zero =>
    exact (few_arrangements _ c rfl).mono (Nat.le_refl _) fun v h => h ▸ (fold_zero_perm v).symm
  | succ axis ih =>
    obtain _ | ⟨x, c⟩ := c
    · exact ⟨[[]], Nat.le_refl _, by rintro (_ | _) <;> simp [fold]⟩
    · exact (ih c).image (x :: ·) (by rintro (_ | _) <;> simp +contextual [fold])

end Pagoda
