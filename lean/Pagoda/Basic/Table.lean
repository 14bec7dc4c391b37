import Pagoda.Spec

/-!
# Finite maps

A digital search tree: the bits of a key's code lead to it. It needs no invariant, since a poor code
only makes it slow, and unlike a hash table it can be run by Lean's kernel. The kernel is several
times quicker with `Nat`'s own operations than with the notation for them, so they are spelt out.
-/

namespace Pagoda

class Key (K : Type) where
  code : K → Nat

instance : Key Nat := ⟨id⟩
instance : Key Int := ⟨fun | .ofNat n => n.mul 2 | .negSucc n => (n.mul 2).succ⟩
instance {K} [Key K] : Key (List K) :=
  ⟨List.foldr (fun k code => ((code.mul 1000003).add (Key.code k)).mod 2147483647) 1⟩
instance : Key (Nat × Nat) := ⟨fun (m, n) => ((m.mul 1000003).add n).mod 2147483647⟩
instance {K} [Key K] : Key (Jump K) := ⟨fun j => Key.code [j.origin, j.over, j.landing]⟩

inductive Table (K V : Type)
  | empty
  | node (path : Nat) (key : K) (value : V) (even odd : Table K V)

namespace Table
variable {K V : Type} [DecidableEq K]

@[specialize] def find (key : K) : Table K V → Nat → Option V
  | empty, _ => none
  | node p k v even odd, path =>
    bif p.beq path && k = key then some v
    else bif (path.mod 2).beq 0 then even.find key (path.div 2)
    else odd.find key (path.div 2)

@[specialize] def put (key : K) (value : V) : Table K V → Nat → Table K V
  | empty, path => node path key value empty empty
  | node p k v even odd, path =>
    bif p.beq path && k = key then node p k value even odd
    else bif (path.mod 2).beq 0 then node p k v (even.put key value (path.div 2)) odd
    else node p k v even (odd.put key value (path.div 2))

theorem find_put (t : Table K V) (key other : K) (value : V) (path path' : Nat) :
    (t.put key value path).find other path' =
      if path = path' ∧ key = other then some value else t.find other path' := by
  have beq (m n : Nat) : m.beq n = decide (m = n) := Bool.eq_iff_iff.2 (by simp)
  have halves (n : Nat) : n.mod 2 = n % 2 ∧ n.div 2 = n / 2 := ⟨rfl, rfl⟩
  induction t generalizing path path' with
  | empty => simp [put, find, beq]
  | node p k v even odd left right =>
    simp only [put, Bool.cond_eq_ite, apply_ite (find other · path'), find, beq, halves, left,
      right]
    clear beq halves left right
    by_cases path = path' ∧ key = other <;> grind (splits := 20)

variable [Key K]

@[inline] def get (t : Table K V) (key : K) : Option V := t.find key (Key.code key)
@[inline] def set (t : Table K V) (key : K) (value : V) : Table K V :=
  t.put key value (Key.code key)

@[simp] theorem get_empty (key : K) : (empty : Table K V).get key = none := rfl

@[simp] theorem get_set (t : Table K V) (key other : K) (value : V) :
    (t.set key value).get other = if key = other then some value else t.get other := by
  grind [get, set, find_put]

@[specialize] def ofList (entries : List (K × V)) : Table K V :=
  entries.foldr (fun entry t => t.set entry.1 entry.2) empty

theorem mem_of_get {entries : List (K × V)} {key value}
    (h : (ofList entries).get key = some value) : (key, value) ∈ entries := by
  induction entries with
  | nil => simp [ofList] at h
  | cons entry rest ih => simp only [ofList, List.foldr_cons, get_set] at h ih; grind

@[specialize] def ofKeys (keys : List K) : Table K Unit :=
  keys.foldr (fun key t => t.set key ()) empty
@[inline] def has (t : Table K V) (key : K) : Bool := (t.get key).isSome

@[simp] theorem has_ofKeys (keys : List K) (key : K) :
    (ofKeys keys).has key = decide (key ∈ keys) := by
  induction keys with
  | nil => simp [ofKeys, has]
  | cons k rest ih => simp only [ofKeys, has, List.foldr_cons, get_set] at ih ⊢; grind

end Table

/-- Whether every member of `l` is in `m`, in less than quadratic time. -/
@[specialize] def included {K : Type} [DecidableEq K] [Key K] (l m : List K) : Bool :=
  let table := Table.ofKeys m
  l.all table.has

@[simp] theorem included_iff {K : Type} [DecidableEq K] [Key K] {l m : List K} :
    included l m ↔ ∀ a ∈ l, a ∈ m := by
  simp [included]

@[specialize] def addUnseen {K : Type} [DecidableEq K] [Key K] :
    List K → (seen : Table K Unit) → (found : List K) → List K
  | [], _, found => found
  | key :: rest, seen, found =>
    bif seen.has key then addUnseen rest seen found
    else addUnseen rest (seen.set key ()) (key :: found)

/-- The list without its repeats, in some order. -/
@[inline] def distinct {K : Type} [DecidableEq K] [Key K] (l : List K) : List K :=
  addUnseen l .empty []

theorem mem_distinct {K : Type} [DecidableEq K] [Key K] {l : List K} {key} (member : key ∈ l) :
    key ∈ distinct l := by
  have general (seen : Table K Unit) (found : List K) :
      key ∈ found ∨ key ∈ l ∧ seen.has key = false → key ∈ addUnseen l seen found := by
    clear member
    induction l generalizing seen found with
    | nil => simp [addUnseen]
    | cons first rest ih =>
      have skip := ih seen found; have take := ih (seen.set first ()) (first :: found)
      simp only [addUnseen, Table.has, Table.get_set] at skip take ⊢
      clear ih; grind
  exact general _ _ (.inr ⟨member, rfl⟩)

end Pagoda
