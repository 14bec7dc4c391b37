import Pagoda.Army
import Pagoda.Board

/-! # Symmetries of a board, and mirrors of an army, and how to recognise them -/

namespace Pagoda

/-! ## Boards -/

/-- A permutation of the holes, and its inverse. -/
structure HoleMap where
  (images backs : Array Nat)

namespace HoleMap
variable {L : Layout} (m : HoleMap)

def ofList (images : List Nat) : HoleMap :=
  ⟨images.toArray, ((List.range images.length).map images.idxOf).toArray⟩

def image (hole : Nat) : Nat := m.images.getD hole hole
def back (hole : Nat) : Nat := m.backs.getD hole hole

def isSymmetry (L : Layout) : Bool :=
  m.images.size = L.size && m.backs.size = L.size &&
  (L.holes.all fun hole => m.back (m.image hole) = hole ∧ m.image (m.back hole) = hole) &&
  (included (L.jumps.map (Jump.map m.image)) L.jumps &&
    included (L.jumps.map (Jump.map m.back)) L.jumps)

variable {m}

theorem outside (h : m.isSymmetry L) {hole} (beyond : L.size ≤ hole) :
    m.image hole = hole ∧ m.back hole = hole := by
  simp only [isSymmetry, Bool.and_eq_true, decide_eq_true_eq] at h
  simp [image, back, h.1.1, beyond]

theorem inverse (h : m.isSymmetry L) (hole) :
    m.back (m.image hole) = hole ∧ m.image (m.back hole) = hole := by
  have := @outside _ _ h hole
  simp only [isSymmetry, Bool.and_eq_true, List.all_eq_true] at h
  have := h.1.2 hole; grind

def symmetry (h : m.isSymmetry L) : Symmetry L.IsJump where
  image := m.image
  back := m.back
  back_image hole := (inverse h hole).1
  image_back hole := (inverse h hole).2
  isJump _ isJump :=
    included_iff.1 (Bool.and_eq_true_iff.1 (Bool.and_eq_true_iff.1 h).2).1 _
      (List.mem_map_of_mem isJump)

theorem stuck (h : m.isSymmetry L) {q} (stuck : L.Stuck q) : L.Stuck (q ∘ m.back) := by
  refine fun j isJump legal => stuck (j.map m.back) ?_ ⟨fun same => legal.1 ?_, legal.2⟩
  · exact included_iff.1 (Bool.and_eq_true_iff.1 (Bool.and_eq_true_iff.1 h).2).2 _
      (List.mem_map_of_mem isJump)
  · simpa [Jump.map, inverse h] using congrArg m.image same

theorem back_lt (h : m.isSymmetry L) (hole) : m.back hole < L.size ↔ hole < L.size := by
  have := @outside _ _ h hole; have := @outside _ _ h (m.back hole); have := inverse h hole
  grind

theorem perm_holes (h : m.isSymmetry L) : (L.holes.map m.back).Perm L.holes := by
  have inv := inverse h; have lt := back_lt h
  refine (List.perm_ext_iff_of_nodup ?_ List.nodup_range).2 fun hole => ?_
  · exact List.pairwise_map.2 (List.nodup_range.imp fun ne same => ne (by grind))
  · simp only [List.mem_map, List.mem_range]
    exact ⟨by grind, fun _ => ⟨m.image hole, by grind⟩⟩

theorem pegs_eq (h : m.isSymmetry L) (p : Position Nat) :
    pegs L.size (p ∘ m.back) = pegs L.size p := by
  rw [pegs, ← List.countP_map]
  exact (perm_holes h).countP_eq p

theorem weight_eq (h : m.isSymmetry L) {w : Nat → Int}
    (keeps : ∀ hole ∈ L.holes, w (m.back hole) = w hole) (p : Position Nat) :
    L.weight w (p ∘ m.back) = L.weight w p := by
  simp only [Layout.weight, total_filter]
  conv => rhs; rw [← total_perm _ (perm_holes h), total_map]
  exact total_congr fun hole member => by rw [keeps hole member]; rfl

/-- Whether the map takes the start of `e` to that of `target`, and its goals to goals. -/
def takes (m : HoleMap) (e target : Ends L) : Bool :=
  target.least ≤ e.least && e.most ≤ target.most && L.holes.all fun hole =>
    target.first hole = e.first (m.back hole) ∧
      (target.mark hole = .free ∨ target.mark hole = e.mark (m.back hole))

theorem takes_sound (h : m.isSymmetry L) {e target : Ends L} (takes : m.takes e target) :
    e.first ∘ m.back = target.first ∧ ∀ q, e.IsGoal q → target.IsGoal (q ∘ m.back) := by
  simp only [HoleMap.takes, Bool.and_eq_true, List.all_eq_true, decide_eq_true_eq, List.mem_range]
    at takes
  refine ⟨funext fun hole => ?_, fun q ⟨fits, _, _⟩ =>
    ⟨fun hole inside => ?_, by rw [pegs_eq h]; omega⟩⟩
  · have := takes.2 hole; have := back_lt h hole
    have := @Ends.lt_of_first _ e (m.back hole); have := @Ends.lt_of_first _ target hole
    grind
  · have := takes.2 hole inside; have := fits _ ((back_lt h hole).2 inside)
    grind [Mark.Fits]

end HoleMap

/-! ## Armies -/

/-- An affine map of the lattice: what it does to cells and to steps, and how an inequality about
a cell's image reads as one about the cell. -/
structure Mirror where
  (cell step : Vec → Vec)
  bound : Vec × Int → Vec × Int

structure Mirror.Lawful (m : Mirror) (dimension : Nat) : Prop where
  length : ∀ c, c.length = dimension → (m.cell c).length = dimension
  undoes : ∀ c, m.cell (m.cell c) = c
  plus : ∀ c s, c.length = dimension → s.length = dimension →
    m.cell (plus c s) = plus (m.cell c) (m.step s)
  bound : ∀ b c, b.1.length = dimension → c.length = dimension →
    dot b.1 (m.cell c) ≤ b.2 → dot (m.bound b).1 c ≤ (m.bound b).2

def Region.keeps (region : Region) (dimension : Nat) (m : Mirror) : Bool :=
  region.all fun piece =>
    let mirrored := piece.map m.bound
    piece.all (·.1.length = dimension) &&
      region.any fun other => other.all (· ∈ mirrored) && mirrored.all (· ∈ other)

def Army.keeps (A : Army) (m : Mirror) : Bool :=
  included (A.stepList.map m.step) A.stepList &&
    A.ground.keeps A.dimension m && A.soldiers.keeps A.dimension m

theorem Region.keeps_sound {region : Region} {n} {m : Mirror} (lawful : m.Lawful n)
    (keeps : region.keeps n m) {c} (length : c.length = n) (h : region.Has c) :
    region.Has (m.cell c) := by
  obtain ⟨piece, member, inside⟩ := h
  simp only [Region.keeps, List.all_eq_true, Bool.and_eq_true, List.any_eq_true, decide_eq_true_eq]
    at keeps
  obtain ⟨lengths, other, member, same, _⟩ := keeps piece member
  refine ⟨other, member, fun mirrored listed => ?_⟩
  obtain ⟨b, hb, rfl⟩ := List.mem_map.1 (same mirrored listed)
  exact lawful.bound b _ (lengths b hb) (lawful.length c length)
    (by rw [lawful.undoes]; exact inside b hb)

theorem Army.keeps_sound {A : Army} {m : Mirror} (lawful : m.Lawful A.dimension)
    (keeps : A.keeps m) :
    (∀ c, A.IsSoldier c → A.IsSoldier (m.cell c)) ∧
    ∀ j, A.game.IsJump j → A.game.IsJump (j.map m.cell) := by
  simp only [Army.keeps, Bool.and_eq_true, included_iff] at keeps
  obtain ⟨⟨steps, ground⟩, soldiers⟩ := keeps
  have cell {c} (h : A.IsCell c) : A.IsCell (m.cell c) :=
    ⟨lawful.length c h.1, Region.keeps_sound lawful ground h.1 h.2⟩
  refine ⟨fun c h => ⟨cell h.1, Region.keeps_sound lawful soldiers h.1.1 h.2⟩, ?_⟩
  rintro ⟨a, b, c⟩ ⟨ha, hb, hc, s, step, length, over, landing⟩
  dsimp only at *; subst over landing
  have length := length.trans ha.1
  have image := Steps.mem_list.1 (steps _ (List.mem_map_of_mem (Steps.mem_list.2 ⟨step, length⟩)))
  exact ⟨cell ha, cell hb, cell hc, m.step s, image.1, image.2.trans (cell ha).1.symm,
    lawful.plus _ _ ha.1 length, lawful.plus _ _ hb.1 length⟩

end Pagoda
