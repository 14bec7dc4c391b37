import Pagoda.Basic.Mirror
import Pagoda.Rule.Exhaust.Strides

/-! # Positions as numbers

Bit `h` says whether hole `h` has a peg. This file computes, on such numbers, what the enumeration
needs: a position's weight, its least image, and the positions a stride away. -/

namespace Pagoda

variable {L : Layout} {α : Type}

def Layout.decode (L : Layout) (x : Nat) : Position Nat :=
  fun hole => hole < L.size && x.testBit hole

def bitsOf (holes : List Nat) : Nat := holes.foldr (fun hole bits => 2 ^ hole ||| bits) 0

@[simp] theorem testBit_bitsOf (holes hole) :
    (bitsOf holes).testBit hole = decide (hole ∈ holes) := by
  induction holes <;> simp_all [bitsOf, Nat.testBit_two_pow, eq_comm]

/-! ## Sums over the pegs, a byte at a time -/

@[specialize] def Layout.byteTables (L : Layout) (add : α → α → α) (zero : α) (f : Nat → α) :
    (count base : Nat) → List (Array α)
  | 0, _ => []
  | count + 1, base =>
    (Array.ofFn (n := 256) fun byte => (List.range' base 8).foldl
      (fun sum hole =>
        if hole < L.size && byte.val.testBit (hole - base) then add sum (f hole) else sum) zero) ::
    L.byteTables add zero f count (base + 8)

@[specialize] def sumBytes (add : α → α → α) (zero : α) : @& List (Array α) → Nat → α → α
  | [], _, sum => sum
  | table :: tables, x, sum =>
    sumBytes add zero tables (x / 256) (add sum (table.getD (x % 256) zero))

@[inline] def Layout.tables (L : Layout) (add : α → α → α) (zero : α) (f : Nat → α) :
    List (Array α) :=
  L.byteTables add zero f ((L.size + 7) / 8) 0

theorem sumBytes_tables {add : α → α → α} {zero}
    (assoc : ∀ a b c, add (add a b) c = add a (add b c)) (neutral : ∀ a, add a zero = a) (f x) :
    sumBytes add zero (L.tables add zero f) x zero =
      (L.holes.filter (L.decode x)).foldl (fun sum hole => add sum (f hole)) zero := by
  have bytes (count base sum) :
      sumBytes add zero (L.byteTables add zero f count base) (x / 2 ^ base) sum =
      ((List.range' base (8 * count)).filter (L.decode x)).foldl
      (fun sum hole => add sum (f hole)) sum := by
    induction count generalizing base sum with
    | zero => rfl
    | succ count ih =>
      rw [Layout.byteTables, sumBytes, Nat.div_div_eq_div_mul,
        show 2 ^ base * 256 = 2 ^ (base + 8) from (Nat.pow_add 2 _ 8).symm, ih,
        show 8 * (count + 1) = 8 + 8 * count by omega,
        ← List.range'_append_1, List.filter_append, List.foldl_append]
      congr 1
      rw [Array.getD, dif_pos (by simp; omega), Array.getInternal_eq_getElem, Array.getElem_ofFn,
        ← List.foldl_filter, List.filter_congr (q := L.decode x)]
      · conv => rhs; rw [← neutral sum]
        symm; exact List.foldl_hom (add sum) fun _ hole => assoc _ _ (f hole)
      · intro hole member
        have := List.mem_range'_1.1 member
        simp only [Layout.decode, Nat.testBit_mod_two_pow _ 8, Nat.testBit_div_two_pow]
        rw [Nat.sub_add_cancel this.1, decide_eq_true (show hole - base < 8 by omega),
          Bool.true_and]
  obtain ⟨spare, enough⟩ := Nat.exists_eq_add_of_le (show L.size ≤ 8 * ((L.size + 7) / 8) by omega)
  have := bytes ((L.size + 7) / 8) 0 zero
  rw [enough, ← List.range'_append_1, List.filter_append,
    (List.filter_eq_nil_iff (l := List.range' (0 + _) _)).2 (by simp [Layout.decode]; omega)]
      at this
  simpa [Layout.tables, List.range_eq_range'] using this

def Layout.weightTables (L : Layout) (w : Array Int) : List (Array Int) :=
  L.tables (· + ·) 0 (w.getD · 0)

@[inline] def weigh (tables : List (Array Int)) (x : Nat) : Int := sumBytes (· + ·) 0 tables x 0

theorem weigh_eq (w x) : weigh (L.weightTables w) x = L.weight (w.getD · 0) (L.decode x) := by
  rw [weigh, Layout.weightTables, sumBytes_tables Int.add_assoc Int.add_zero, Layout.weight,
    total_eq_totalLoop]
  rfl

/-! ## The least image -/

def Layout.imageTables (L : Layout) (m : HoleMap) : List (Array Nat) :=
  L.tables (· ||| ·) 0 (2 ^ m.image ·)

@[inline] def imageOf (tables : List (Array Nat)) (x : Nat) : Nat := sumBytes (· ||| ·) 0 tables x 0

def leastImage (group : @& List (List (Array Nat))) (x : Nat) : Nat :=
  group.foldl (fun least tables => min least (imageOf tables x)) x

/-- Whether the maps are a whole group. Only then have all images of a position the same least. -/
def Layout.isGroup (L : Layout) (group : List HoleMap) : Bool :=
  group.all (·.isSymmetry L) &&
    let members := Table.ofKeys (group.map fun m => L.holes.map m.back)
    members.has L.holes && group.all fun m =>
      members.has (L.holes.map m.image) && group.all fun other =>
        members.has (L.holes.map (m.back ∘ other.back))

def Alike (group : List HoleMap) (p q : Position Nat) : Prop := ∃ m ∈ group, q = p ∘ m.back

/-- `key` is the least number that stands for an image of `p`. -/
def Layout.IsKey (L : Layout) (group : List HoleMap) (key : Nat) (p : Position Nat) : Prop :=
  Alike group p (L.decode key) ∧ ∀ x, Alike group p (L.decode x) → key ≤ x

theorem Layout.IsKey.unique {group x y p} (hx : L.IsKey group x p) (hy : L.IsKey group y p) :
    x = y :=
  Nat.le_antisymm (hx.2 y hy.1) (hy.2 x hx.1)

theorem testBit_imageOf {m : HoleMap} (isSymmetry : m.isSymmetry L) (x hole) :
    (imageOf (L.imageTables m) x).testBit hole = L.decode x (m.back hole) := by
  have union (l : List Nat) (bits : Nat) :
      (l.foldl (fun bits h => bits ||| 2 ^ m.image h) bits).testBit hole =
      (bits.testBit hole || l.contains (m.back hole)) := by
    have inverse := HoleMap.inverse isSymmetry
    induction l generalizing bits with
    | nil => simp
    | cons h l ih => rw [List.foldl_cons, ih, Nat.testBit_or, Nat.testBit_two_pow]; clear ih; grind
  rw [imageOf, Layout.imageTables, sumBytes_tables Nat.or_assoc Nat.or_zero, union]
  simp [Layout.decode]

theorem Layout.isSymmetry_of_mem {group m} (isGroup : L.isGroup group) (h : m ∈ group) :
    m.isSymmetry L :=
  List.all_eq_true.1 (Bool.and_eq_true_iff.1 isGroup).1 m h

theorem Layout.identity_mem {group} (isGroup : L.isGroup group) : ∃ m ∈ group, id = m.back := by
  have member := Bool.and_eq_true_iff.1 (Bool.and_eq_true_iff.1 isGroup).2 |>.1
  obtain ⟨m, member, same⟩ : ∃ m ∈ group, L.holes.map m.back = L.holes.map id := by
    simpa using member
  refine ⟨m, member, funext fun hole => ?_⟩
  obtain inside | outside := Nat.lt_or_ge hole L.size
  · exact (List.map_inj_left.1 same hole (List.mem_range.2 inside)).symm
  · exact (HoleMap.outside (isSymmetry_of_mem isGroup member) outside).2.symm

theorem Layout.alike {group} (isGroup : L.isGroup group) : Equivalence (Alike group) := by
  have identity := identity_mem isGroup
  have symmetric {m} (h : m ∈ group) := isSymmetry_of_mem isGroup h
  have member {f : Nat → Nat} (fixed : ∀ hole, L.size ≤ hole → f hole = hole)
      (h : ∃ m ∈ group, L.holes.map m.back = L.holes.map f) : ∃ m ∈ group, m.back = f := by
    obtain ⟨m, hm, same⟩ := h
    refine ⟨m, hm, funext fun hole => ?_⟩
    obtain inside | outside := Nat.lt_or_ge hole L.size
    · exact List.map_inj_left.1 same hole (List.mem_range.2 inside)
    · rw [fixed hole outside, (HoleMap.outside (symmetric hm) outside).2]
  simp only [Layout.isGroup, Bool.and_eq_true, List.all_eq_true, Table.has_ofKeys,
    decide_eq_true_eq, List.mem_map] at isGroup
  obtain ⟨_, _, closed⟩ := isGroup
  refine ⟨fun p => ?_, ?_, ?_⟩
  · obtain ⟨m, hm, same⟩ := identity
    exact ⟨m, hm, same ▸ rfl⟩
  · rintro p _ ⟨m, hm, rfl⟩
    obtain ⟨inverse, hi, same⟩ :=
      member (fun _ h => (HoleMap.outside (symmetric hm) h).1) (closed m hm).1
    exact ⟨inverse, hi, funext fun hole => by simp [same, HoleMap.inverse (symmetric hm)]⟩
  · rintro p _ _ ⟨m, hm, rfl⟩ ⟨other, ho, rfl⟩
    obtain ⟨product, hp, same⟩ := member (f := m.back ∘ other.back)
      (fun _ h => by simp [HoleMap.outside (symmetric hm) h, HoleMap.outside (symmetric ho) h])
      ((closed m hm).2 other ho)
    exact ⟨product, hp, same ▸ rfl⟩

theorem Layout.isKey_leastImage {group p x} (isGroup : L.isGroup group)
    (h : Alike group p (L.decode x)) :
    L.IsKey group (leastImage (group.map L.imageTables) x) p := by
  have alike := L.alike isGroup
  have symmetric {m} (h : m ∈ group) := isSymmetry_of_mem isGroup h
  rw [leastImage, List.foldl_map]
  constructor
  · refine List.foldlRecOn (motive := fun y => Alike group p (L.decode y)) _ _ h
      fun least old m hm => ?_
    rw [Nat.min_def]; split
    · exact old
    · refine alike.trans h ⟨m, hm, funext fun hole => ?_⟩
      simp [decode, testBit_imageOf (symmetric hm), HoleMap.back_lt (symmetric hm)]
  · intro y hy
    obtain ⟨m, hm, same⟩ := alike.trans (alike.symm h) hy
    have : imageOf (L.imageTables m) x ≤ y := Nat.le_of_testBit fun hole bit => by
      rw [testBit_imageOf (symmetric hm)] at bit
      exact (Bool.and_eq_true_iff.1 ((congrFun same hole).trans bit)).2
    exact foldl_brings (P := (· ≤ y)) (by omega) _ (.inr ⟨m, hm, by omega⟩)

/-! ## Successors -/

/-- A relation as it is, or read backward. -/
def along (forward : Bool) (R : α → α → Prop) (a b : α) : Prop := bif forward then R a b else R b a

/-- A jump, to be made or undone: where the moving peg starts and stops, the three holes, and those
of them that must have a peg. -/
structure Toggle where
  (start stop changed needed : Nat)

def Toggle.of (forward : Bool) (j : Jump Nat) : Toggle :=
  let changed := bitsOf [j.origin, j.over, j.landing]
  bif forward then ⟨j.origin, j.landing, changed, bitsOf [j.origin, j.over]⟩
  else ⟨j.landing, j.origin, changed, bitsOf [j.landing]⟩

def Layout.toggles (L : Layout) (forward : Bool) : List Toggle := L.jumps.map (Toggle.of forward)

def Layout.togglesFrom (L : Layout) (forward : Bool) : Array (List Toggle) :=
  let toggles := L.toggles forward
  (L.holes.map fun hole => toggles.filter (·.start = hole)).toArray

/-- Adds to `found` what comes of each chain of up to `length` toggles that begins with one of
`first`. -/
def chains (togglesFrom : @& Array (List Toggle)) :
    (length : Nat) → (first : @& List Toggle) → (x : Nat) → (found : List Nat) → List Nat
  | 0, _, _, found => found
  | length + 1, first, x, found => first.foldl (init := found) fun found toggle =>
    if x &&& toggle.changed = toggle.needed then
      let y := x ^^^ toggle.changed
      chains togglesFrom length (togglesFrom.getD toggle.stop []) y (y :: found)
    else found

theorem Layout.toggle_of_hop {forward x a t} (hop : along forward L.Hop (L.decode x, a) t) :
    a < L.size ∧ ∃ toggle ∈ L.toggles forward, toggle.start = a ∧
      x &&& toggle.changed = toggle.needed ∧
      t = (L.decode (x ^^^ toggle.changed), toggle.stop) := by
  obtain ⟨q, c⟩ := t
  cases forward
  all_goals
    obtain ⟨j, isJump, legal, origin, after⟩ := hop
    have inside := L.inside j isJump
    simp only [Prod.mk.injEq, funext_iff, decode, Jump.after, Jump.Legal] at legal origin after
    refine ⟨by omega, _, List.mem_map_of_mem isJump, by simp [Toggle.of, origin, after.2],
      Nat.eq_of_testBit_eq fun hole => ?_,
      Prod.ext (funext fun hole => ?_) (by simp [Toggle.of, origin, after.2])⟩
    all_goals have here := after.1 hole; clear after; simp [Toggle.of, decode]; grind

theorem mem_chains {togglesFrom length first x found y} (h : y ∈ found) :
    y ∈ chains togglesFrom length first x found := by
  induction length generalizing first x found with
  | zero => exact h
  | succ length ih => exact foldl_brings (P := (y ∈ ·)) (by grind) _ (.inl h)

theorem Layout.chains_complete {forward k length first x a t} (short : k < length)
    (path : Path (along forward L.Hop) (k + 1) (L.decode x, a) t)
    (listed : a < L.size → ∀ toggle ∈ L.toggles forward, toggle.start = a → toggle ∈ first)
    (found) : ∃ y ∈ chains (L.togglesFrom forward) length first x found, L.decode y = t.1 := by
  induction length generalizing k first x a found with
  | zero => omega
  | succ length ih =>
    obtain _ | ⟨hop, rest⟩ := path
    obtain ⟨inside, toggle, member, start, legal, rfl⟩ := toggle_of_hop hop
    refine foldl_brings (P := fun found => ∃ y ∈ found, L.decode y = t.1)
      (fun found _ ⟨y, member, h⟩ => ⟨y, by split <;> simp [mem_chains, member], h⟩) _
      (.inr ⟨toggle, listed inside toggle member start, fun found => ?_⟩)
    rw [if_pos legal]
    cases k with
    | zero => cases rest; exact ⟨_, mem_chains (.head _), rfl⟩
    | succ k => exact ih (by omega) rest (by simp +contextual [togglesFrom]) _

theorem Layout.successors_complete {forward longest x q}
    (h : along forward (L.Stride longest) (L.decode x) q) :
    ∃ y ∈ chains (L.togglesFrom forward) longest (L.toggles forward) x [], L.decode y = q := by
  cases forward <;> obtain ⟨k, a, c, short, path⟩ := h
  · exact chains_complete (forward := false) short path.reverse (fun _ _ h _ => h) _
  · exact chains_complete (forward := true) short path (fun _ _ h _ => h) _

end Pagoda
