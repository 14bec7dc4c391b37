import Pagoda.Rule.Exhaust.Bits
import Pagoda.Rule.Pattern

/-! # Terms of a position that is a number

The fillings of several terms lie side by side in one machine word, which is summed from byte tables
once for all the databases of a side: `addRows_eq`. -/

namespace Pagoda

variable {L : Layout} {p : Position Nat}

def holesOf (row : List Term) : List Nat := row.flatMap (·.holes)

/-- Cuts the terms into rows whose fillings make a small number. -/
def rowsOf : List Term → List (List Term)
  | [] => []
  | term :: terms =>
    match rowsOf terms with
    | [] => [[term]]
    | row :: rows =>
      if (holesOf (term :: row)).length < 63 then (term :: row) :: rows else [term] :: row :: rows

def Layout.fillingTables (L : Layout) (holes : List Nat) : List (Array Nat) :=
  L.tables (· + ·) 0 fun hole => filling (· = hole) holes

def fillingsOf (x : @& Nat) : @& List (List (Array Nat)) → List Nat
  | [] => []
  | tables :: rest => sumBytes (· + ·) 0 tables x 0 :: fillingsOf x rest

structure Field where
  (width mask : Nat)
  values : Array Int

def Term.field (term : Term) : Field := ⟨term.holes.length, 2 ^ term.holes.length - 1, term.values⟩

def addRow : @& List Field → (bits : Nat) → Int → Int
  | [], _, sum => sum
  | field :: row, bits, sum =>
    addRow row (bits >>> field.width) (sum + field.values.getD (bits &&& field.mask) 0)

def addRows : @& List (List Field) → (fillings : @& List Nat) → Int → Int
  | row :: rows, bits :: fillings, sum => addRows rows fillings (addRow row bits sum)
  | _, _, sum => sum

theorem flatten_rowsOf (terms) : (rowsOf terms).flatten = terms := by
  fun_induction rowsOf terms <;> simp_all

theorem sum_fillingTables (holes x) :
    sumBytes (· + ·) 0 (L.fillingTables holes) x 0 = filling (L.decode x) holes := by
  rw [Layout.fillingTables, sumBytes_tables Nat.add_assoc Nat.add_zero, ← List.foldl_map,
    ← List.sum_eq_foldl_nat]
  have count (hole) : (L.holes.filter (L.decode x)).count hole = (L.decode x hole).toNat := by
    rw [List.Nodup.count (List.nodup_range.filter _)]; simp only [List.mem_filter, List.mem_range]
    grind [Layout.decode]
  generalize L.holes.filter (L.decode x) = pegs at count
  induction holes with
  | nil => clear count; induction pegs <;> simp_all [filling]
  | cons hole holes ih =>
    rw [filling, ← ih, ← count]; clear ih count
    induction pegs <;> grind [filling]

theorem filling_append (holes rest) :
    filling p (holes ++ rest) % 2 ^ holes.length = filling p holes ∧
      filling p (holes ++ rest) / 2 ^ holes.length = filling p rest := by
  rw [and_comm, Nat.div_mod_unique (Nat.two_pow_pos _)]
  induction holes with
  | nil => simp [filling]
  | cons hole holes ih =>
    have := (p hole).toNat_lt
    simp only [List.cons_append, filling, List.length_cons, Nat.pow_succ', Nat.mul_assoc]; omega

theorem addRow_eq (row : List Term) (sum) :
    addRow (row.map Term.field) (filling p (holesOf row)) sum = sum + total (·.at p) row := by
  induction row generalizing sum with
  | nil => simp [addRow]
  | cons term row ih =>
    simp only [holesOf] at ih
    simp only [List.map_cons, addRow, holesOf, List.flatMap_cons, Term.field,
      Nat.and_two_pow_sub_one_eq_mod, Nat.shiftRight_eq_div_pow, filling_append, total_cons]
    exact (ih _).trans (Int.add_assoc ..)

theorem addRows_eq {terms : List Term} {cover} (x sum)
    (shared : (rowsOf terms).map holesOf <+: cover) :
    addRows ((rowsOf terms).map (·.map Term.field)) (fillingsOf x (cover.map L.fillingTables)) sum =
      sum + total (·.at (L.decode x)) terms := by
  obtain ⟨others, rfl⟩ := shared
  conv => rhs; rw [← flatten_rowsOf terms]
  generalize rowsOf terms = rows
  induction rows generalizing sum with
  | nil => simp [addRows]
  | cons row rows ih =>
    simp only [List.map_cons, List.cons_append, fillingsOf, addRows, sum_fillingTables, addRow_eq,
      ih, List.flatten_cons, total_append, Int.add_assoc]

end Pagoda
