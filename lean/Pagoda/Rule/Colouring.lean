import Pagoda.Board

/-! # colouring

If no jump changes the class of a position, and no goal position has the start's class, the task is
refuted: `Ends.colouring`. -/

namespace Pagoda

/-- Moduli, each with a residue for every hole. -/
abbrev Colouring := List (Nat × Array Nat)

namespace Colouring

def classCount : Colouring → Nat
  | [] => 1
  | (modulus, _) :: rest => modulus * classCount rest

/-- The class of some holes: the sums of their residues, as the digits of one number. -/
def classOf (holes : List Nat) : Colouring → Nat
  | [] => 0
  | (modulus, residues) :: rest =>
    (holes.map (residues.getD · 0)).sum % modulus + modulus * classOf holes rest

def add (x y : Nat) : Colouring → Nat
  | [] => 0
  | (modulus, _) :: rest => (x + y) % modulus + modulus * add (x / modulus) (y / modulus) rest

def keeps (colouring : Colouring) (j : Jump Nat) : Bool :=
  colouring.all fun (modulus, residues) =>
    (residues.getD j.origin 0 + residues.getD j.over 0) % modulus =
      residues.getD j.landing 0 % modulus

def lower (table : Array Nat) (entry : Nat × Nat) : Array Nat :=
  table.setIfInBounds entry.1 (min entry.2 (table.getD entry.1 0))

/-- For each class, the fewest of the `free` holes, but not none, that bring the class `fixed` to
it; or `many`, if that is fewer. -/
def fewest (colouring : Colouring) (fixed many : Nat) : List Nat → Array Nat
  | [] => Array.replicate colouring.classCount many
  | hole :: free =>
    let table := fewest colouring fixed many free
    let own := colouring.classOf [hole]
    ((colouring.add fixed own, 1) :: table.toList.zipIdx.map fun (count, c) =>
      (colouring.add c own, count + 1)).foldl lower table

def separates {L} (colouring : Colouring) (e : Ends L) : Bool :=
  let start := colouring.classOf (L.holes.filter e.first)
  let fixed := colouring.classOf (e.marked .peg)
  colouring.all (0 < ·.1) && (0 < e.fewestExtra || fixed ≠ start) &&
    e.mostExtra < (colouring.fewest fixed (e.mostExtra.toNat + 1) (e.marked .free)).getD start 0

variable {colouring : Colouring}

theorem classOf_lt (positive : colouring.all (0 < ·.1)) (holes) :
    colouring.classOf holes < colouring.classCount := by
  induction colouring with
  | nil => exact Nat.one_pos
  | cons first rest ih =>
    simp only [List.all_cons, Bool.and_eq_true, decide_eq_true_eq] at positive
    have := Nat.mul_le_mul_left first.1 (ih positive.2)
    have := Nat.mod_lt (holes.map (first.2.getD · 0)).sum positive.1
    simp only [classOf, classCount, Nat.mul_succ] at *; omega

theorem add_classOf (positive : colouring.all (0 < ·.1)) (l m hole) :
    colouring.add (colouring.classOf (l ++ m)) (colouring.classOf [hole]) =
      colouring.classOf (l ++ hole :: m) := by
  induction colouring with
  | nil => rfl
  | cons first rest ih =>
    simp only [List.all_cons, Bool.and_eq_true, decide_eq_true_eq] at positive
    simp only [classOf, add, Nat.add_mul_div_left _ _ positive.1, Nat.mod_div_self, Nat.zero_add,
      ih positive.2]
    rw [Nat.add_mod]; simp; ac_rfl

theorem foldl_lower (entries : List (Nat × Nat)) (table : Array Nat) :
    (entries.foldl lower table).size = table.size ∧
    ∀ c count, table.getD c 0 ≤ count ∨ (∃ k ≤ count, (c, k) ∈ entries) →
      (entries.foldl lower table).getD c 0 ≤ count := by
  induction entries generalizing table with
  | nil => simp
  | cons entry rest ih =>
    refine ⟨(ih _).1.trans (by simp [lower]), fun c count h => (ih _).2 c count ?_⟩
    clear ih; simp only [lower, Array.getD_eq_getD_getElem?] at *; grind

theorem fewest_le (positive : colouring.all (0 < ·.1)) (fixed many) (free : List Nat)
    (q : Position Nat) :
    let table := colouring.fewest (colouring.classOf fixed) many free
    table.size = colouring.classCount ∧ (free.filter q ≠ [] →
      table.getD (colouring.classOf (fixed ++ free.filter q)) 0 ≤ (free.filter q).length) := by
  induction free with
  | nil => simp [fewest]
  | cons hole free ih =>
    refine ⟨(foldl_lower _ _).1.trans ih.1, fun some => (foldl_lower _ _).2 _ _ ?_⟩
    by_cases peg : q hole
    · rw [List.filter_cons_of_pos peg, ← add_classOf positive]
      by_cases alone : free.filter q = []
      · exact .inr ⟨1, by simp, by simp [alone]⟩
      · have inside := ih.1 ▸ classOf_lt positive (fixed ++ free.filter q)
        exact .inr ⟨_, Nat.succ_le_succ (ih.2 alone), .tail _ (List.mem_map.2
          ⟨(_, _), List.mem_zipIdx_iff_getElem?.2 (by simp [inside]), rfl⟩)⟩
    · rw [List.filter_cons_of_neg peg] at some ⊢; exact .inl (ih.2 some)

theorem classOf_end {L} {e : Ends L} {unjumps js q} (keeps : ∀ j ∈ L.jumps, colouring.keeps j)
    (play : Play L.IsJump unjumps e.first js q) (fits : e.Fits q) :
    colouring.classOf (e.marked .peg ++ (e.marked .free).filter q) =
      colouring.classOf (L.holes.filter e.first) := by
  induction colouring with
  | nil => rfl
  | cons first rest ih =>
    obtain ⟨modulus, residues⟩ := first
    simp only [Colouring.keeps, List.all_cons, Bool.and_eq_true, decide_eq_true_eq] at keeps
    simp only [classOf, ih fun j hj => (keeps j hj).2, Nat.add_right_cancel_iff]
    let w (hole : Nat) : Int := residues.getD hole 0
    have cast (l : List Nat) : ((l.map (residues.getD · 0)).sum : Nat) = total w l := by
      induction l <;> simp_all [w]
    have step {j p} (isJump : L.IsJump j) (legal : j.Legal p) :
        L.weight w (j.after p) % modulus = L.weight w p % modulus := by
      have same : (w j.origin + w j.over) % modulus = w j.landing % modulus := by
        simpa [w] using congrArg Nat.cast (keeps j isJump).1 (β := Int)
      rw [L.weight_after w isJump legal, gain, Int.sub_sub, Int.add_emod,
        Int.emod_eq_emod_iff_emod_sub_eq_zero.1 same.symm]
      simp
    have kept {p js q} (play : Play L.IsJump unjumps p js q) :
        L.weight w q % modulus = L.weight w p % modulus := by
      induction play with
      | stop => rfl
      | jump isJump legal _ ih => rw [ih, step isJump legal]
      | undo _ isJump legal _ ih => rw [ih, step isJump legal]
    apply Int.ofNat_inj.1
    rw [Int.natCast_emod, Int.natCast_emod, cast, cast, total_append, ← fits.total]
    exact kept play

end Colouring

theorem Ends.colouring {L} {e : Ends L} {limits} (trait) (colouring : Colouring)
    (keeps : ∀ j ∈ L.jumps, colouring.keeps j) (separates : colouring.separates e) :
    Refuted (e.gameWith trait) limits := by
  refine refutedWith_iff.2 fun js q play goal _ _ => ?_
  simp only [Colouring.separates, Bool.and_eq_true, Bool.or_eq_true, decide_eq_true_eq,
    ← Colouring.classOf_end keeps play goal.1] at separates
  obtain ⟨⟨positive, withNone⟩, withSome⟩ := separates
  have extra := goal.extra
  rw [List.countP_eq_length_filter] at extra
  by_cases none : (e.marked .free).filter q = []
  · simp [none] at withNone extra; omega
  · have := (Colouring.fewest_le positive (e.marked .peg) (e.mostExtra.toNat + 1) _ q).2 none; omega

end Pagoda
