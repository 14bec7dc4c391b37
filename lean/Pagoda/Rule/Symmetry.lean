import Pagoda.Basic.Mirror

/-! # lemma and symmetry

A task is refuted if a symmetry takes its plays to plays of a refuted one: `Ends.symmetry` and
`Army.symmetry`. A `lemma` needs no theorem, since it is only a proof that the checker keeps. -/

namespace Pagoda

variable {C : Type} [DecidableEq C]

def Budget.within (budget other : Budget) : Bool :=
  match budget, other with
  | _, unlimited => true
  | jumps m, jumps n | moves m, moves n => m ≤ n
  | _, _ => false

/-- Whether each of the lemma's assumptions is the image of a stronger one. -/
def Limits.imply (limits lemma : Limits C) (image : C → C) : Bool :=
  lemma.assumed.all fun wanted => limits.assumed.any fun a =>
    a.jump.map image = wanted.jump && wanted.low ≤ a.low &&
      wanted.high.all fun high => a.high.any (· ≤ high)

theorem Refuted.of_image {G H : Game C} {limits lemma : Limits C} (σ : Symmetry G.IsJump)
    (refuted : Refuted H lemma) (jumps : H.IsJump = G.IsJump ∧ H.unjumps = G.unjumps)
    (start : ∀ p, G.IsStart p → H.IsStart (p ∘ σ.back))
    (goal : ∀ q, G.IsGoal q → H.IsGoal (q ∘ σ.back)) (budget : limits.budget.within lemma.budget)
    (assumed : limits.imply lemma σ.image) : Refuted G limits := by
  rintro js ⟨p, q, hp, play, hq⟩ ⟨allowed, holds⟩
  refine refuted _ ⟨_, _, start p hp, by rw [jumps.1, jumps.2]; exact σ.play play, goal q hq⟩
    ⟨?_, fun wanted member => ?_⟩
  · cases a : limits.budget <;> cases b : lemma.budget <;>
      simp [a, b, Budget.within, Budget.Allows, σ.moves] at budget allowed ⊢ <;> omega
  · simp only [Limits.imply, List.all_eq_true, List.any_eq_true, Bool.and_eq_true,
      decide_eq_true_eq, Option.all_eq_true, Option.any_eq_true] at assumed
    obtain ⟨a, member, ⟨same, _⟩, _⟩ := assumed wanted member
    have := holds a member
    simp only [Assumption.Holds, ← same, σ.count] at this ⊢
    clear assumed holds start goal; grind

theorem Ends.symmetry {L} {e target : Ends L} {limits lemma : Limits Nat} (trait) (m : HoleMap)
    (refuted : Refuted (target.gameWith trait) lemma) (isSymmetry : m.isSymmetry L)
    (takes : m.takes e target) (budget : limits.budget.within lemma.budget)
    (assumed : limits.imply lemma m.image) : Refuted (e.gameWith trait) limits := by
  have ⟨start, goal⟩ := HoleMap.takes_sound isSymmetry takes
  have start (p) (h : p = e.first) : p ∘ m.back = target.first := h ▸ start
  let σ := HoleMap.symmetry isSymmetry
  cases trait
  · exact refuted.of_image (G := e.game) σ ⟨rfl, rfl⟩ start goal budget assumed
  · exact refuted.of_image (G := e.gameWith .stuck) σ ⟨rfl, rfl⟩ start
      (fun q h => ⟨goal q h.1, HoleMap.stuck isSymmetry h.2⟩) budget assumed
  · exact refuted.of_image (G := e.gameWith .unjumps) σ ⟨rfl, rfl⟩ start goal budget assumed

/-! ## Affine maps -/

/-- The map `c ↦ matrix · c + shift`. -/
structure Affine where
  matrix : List Vec
  shift : Vec

/-- The row vector `v` times a matrix of `n` columns. -/
def combine (n : Nat) : Vec → List Vec → Vec
  | x :: v, row :: rows => plus (row.map (x * ·)) (combine n v rows)
  | _, _ => zeros n

def identity : Nat → List Vec
  | 0 => []
  | n + 1 => (1 :: zeros n) :: (identity n).map (0 :: ·)

def Affine.mirror (f : Affine) (n : Nat) : Mirror where
  cell c := if c.length = n then plus (f.matrix.map (dot · c)) f.shift else c
  step s := f.matrix.map (dot · s)
  bound b := (combine n b.1 f.matrix, b.2 - dot b.1 f.shift)

def Affine.undoesItself (f : Affine) (n : Nat) : Bool :=
  f.matrix.length = n ∧ f.shift.length = n ∧ (∀ row ∈ f.matrix, row.length = n) ∧
    f.matrix.map (combine n · f.matrix) = identity n ∧
    plus (f.matrix.map (dot · f.shift)) f.shift = zeros n

theorem dot_combine {n} {rows : List Vec} (square : ∀ row ∈ rows, row.length = n) (v c) :
    (combine n v rows).length = n ∧ dot (combine n v rows) c = dot v (rows.map (dot · c)) := by
  fun_induction combine n v rows with
  | case1 x v row rows ih =>
    have ⟨length, ih⟩ := ih (by grind)
    have scale (u c : Vec) : dot c (u.map (x * ·)) = x * dot u c := by
      induction u generalizing c <;> cases c <;> simp [*]; grind
    have := square row (by simp)
    rw [dot_comm, dot_plus _ (by simp [*]), scale, dot_comm c]; simp [*]
  | case2 v rows h => cases v <;> cases rows <;> first | exact (h _ _ _ _ rfl rfl).elim | simp

theorem identity_dot (c : Vec) : (identity c.length).map (dot · c) = c := by
  induction c <;> simp [identity, Function.comp_def, *]

theorem Affine.lawful {f : Affine} {n} (h : f.undoesItself n) : (f.mirror n).Lawful n := by
  obtain ⟨rows, shift, square, inverse, fixed⟩ := of_decide_eq_true h
  have linear {u v : Vec} (h : u.length = v.length) :
      f.matrix.map (dot · (plus u v)) = plus (f.matrix.map (dot · u)) (f.matrix.map (dot · v)) := by
    simp only [dot_plus _ h]; simp [plus]
  have assoc (u v w : Vec) : plus (plus u v) w = plus u (plus v w) := by
    apply List.ext_getElem <;> simp [plus, Int.add_assoc]
  refine ⟨fun c hc => by
    simp [mirror, hc, rows, shift], fun c => ?_, fun c s hc hs => ?_, fun b c _ hc => ?_⟩
  · by_cases hc : c.length = n
    · have twice : f.matrix.map (dot · (f.matrix.map (dot · c))) = c := by
        conv => rhs; rw [← identity_dot c, hc, ← inverse]
        simp [dot_combine square]
      simp only [mirror, hc, if_true, length_plus, List.length_map, rows, shift, Nat.min_self]
      rw [linear (by simp [rows, shift]), twice, assoc, fixed]
      apply List.ext_getElem <;> simp [plus, zeros, hc]
    · simp [mirror, hc]
  · simp only [mirror, hc, hs, length_plus, Nat.min_self, if_true, linear (hc.trans hs.symm), assoc]
    congr 1; exact List.zipWith_comm_of_comm Int.add_comm
  · simp only [mirror, hc, if_true, dot_combine square]
    rw [dot_plus _ (by simp [rows, shift])]; omega

theorem Army.symmetry {A : Army} {targets others} {limits lemma : Limits Vec} (f : Affine)
    (refuted : Refuted (A.aimedAt others) lemma)
    (keeps : f.undoesItself A.dimension && A.keeps (f.mirror A.dimension))
    (takes : included (others.map (f.mirror A.dimension).cell) targets)
    (budget : limits.budget.within lemma.budget)
    (assumed : limits.imply lemma (f.mirror A.dimension).cell) :
    Refuted (A.aimedAt targets) limits := by
  have ⟨undoes, keeps⟩ := Bool.and_eq_true_iff.1 keeps
  have lawful := Affine.lawful undoes
  generalize f.mirror A.dimension = m at *
  have ⟨soldier, jump⟩ := keeps_sound lawful keeps
  refine refuted.of_image (G := A.aimedAt targets)
    ⟨m.cell, m.cell, lawful.undoes, lawful.undoes, jump⟩ ⟨rfl, rfl⟩
    (fun p ⟨chosen, soldiers, mem⟩ => ⟨chosen.map m.cell, by grind, fun c => ?_⟩)
    (fun q goal c hc => goal _ (included_iff.1 takes _ (List.mem_map_of_mem hc))) budget assumed
  simp only [Function.comp, mem, List.mem_map]
  exact ⟨fun h => ⟨_, h, lawful.undoes c⟩, by rintro ⟨c, h, rfl⟩; rwa [lawful.undoes]⟩

end Pagoda
