import Std.Data.HashSet

/-! # Breadth-first search that drops positions

`Search.run` keeps a key for every position on every path that is short enough to reach the far end
in time: `Search.run_holds`. Nothing here knows about pegs. -/

namespace Pagoda

variable {α β : Type} {R : α → α → Prop} {a b c : α} {m n : Nat}

inductive Path (R : α → α → Prop) : Nat → α → α → Prop
  | nil {a : α} : Path R 0 a a
  | cons {n : Nat} {a b c : α} : R a b → Path R n b c → Path R (n + 1) a c

theorem Path.append (first : Path R m a b) (second : Path R n b c) : Path R (n + m) a c := by
  induction first with
  | nil => exact second
  | cons step _ ih => exact .cons step (ih second)

theorem Path.reverse (path : Path R n a b) : Path (fun a b => R b a) n b a := by
  induction path with
  | nil => exact .nil
  | cons step _ ih => exact Nat.add_comm .. ▸ ih.append (.cons step .nil)

theorem Path.map {S : β → β → Prop} (f : α → β) (h : ∀ a b, R a b → S (f a) (f b))
    (path : Path R n a b) : Path S n (f a) (f b) := by
  induction path with
  | nil => exact .nil
  | cons step _ ih => exact .cons (h _ _ step) ih

def Within (R : α → α → Prop) (n : Nat) (a b : α) : Prop := ∃ k ≤ n, Path R k a b

theorem Within.refl : Within R n a a := ⟨0, Nat.zero_le n, .nil⟩

theorem Within.mono (le : m ≤ n) : Within R m a b → Within R n a b
  | ⟨k, _, path⟩ => ⟨k, by omega, path⟩

theorem Within.cons (step : R a b) : Within R n b c → Within R (n + 1) a c
  | ⟨k, _, path⟩ => ⟨k + 1, by omega, .cons step path⟩

theorem Within.trans : Within R m a b → Within R n b c → Within R (n + m) a c
  | ⟨_, _, first⟩, ⟨_, _, second⟩ => ⟨_, by omega, first.append second⟩

theorem Within.reverse : Within R n a b → Within (fun a b => R b a) n b a
  | ⟨k, le, path⟩ => ⟨k, le, path.reverse⟩

theorem Within.cases : Within R n a c → a = c ∨ ∃ k b, n = k + 1 ∧ R a b ∧ Within R k b c := by
  rintro ⟨_, _, _ | ⟨step, path⟩⟩
  · exact .inl rfl
  · exact .inr ⟨n - 1, _, by omega, step, Within.mono (by omega) ⟨_, Nat.le_refl _, path⟩⟩

theorem Within.split (h : Within R (n + m) a c) : ∃ b, Within R m a b ∧ Within R n b c := by
  induction m generalizing a with
  | zero => exact ⟨a, .refl, h⟩
  | succ m ih =>
    obtain rfl | ⟨k, b, length, step, rest⟩ := h.cases
    · exact ⟨a, .refl, .refl⟩
    · obtain ⟨middle, first, second⟩ := ih (rest.mono (by omega))
      exact ⟨middle, .cons step first, second⟩

/-- A path that leaves a set has a step that does. -/
theorem Within.crosses {P : α → Prop} (h : Within R n a c) (inside : P a) (outside : ¬ P c) :
    ∃ k b d, n = k + 1 ∧ Within R k a b ∧ P b ∧ R b d ∧ ¬ P d ∧ Within R k d c := by
  induction n generalizing a with
  | zero => obtain rfl | ⟨_, _, ⟨⟩, _⟩ := h.cases; contradiction
  | succ n ih =>
    obtain rfl | ⟨_, next, ⟨⟩, step, rest⟩ := h.cases
    · contradiction
    by_cases stays : P next
    · obtain ⟨k, b, d, rfl, before, hb, crossing, hd, after⟩ := ih rest stays
      exact ⟨_, b, d, rfl, before.cons step, hb, crossing, hd, after.mono (by omega)⟩
    · exact ⟨n, a, next, rfl, .refl, inside, step, stays, rest⟩

/-- What every step of a fold keeps, it ends with, if it starts with it or some step brings it. -/
theorem foldl_brings {P : β → Prop} {f : β → α → β} (keeps : ∀ s a, P s → P (f s a)) (l : List α)
    {s : β} (h : P s ∨ ∃ a ∈ l, ∀ s, P (f s a)) : P (l.foldl f s) := by
  induction l generalizing s <;> grind

/-- A position's key. It has a type of its own for the sake of a hash that mixes its bits. -/
structure Stored where
  key : Nat
  deriving DecidableEq

instance : Hashable Stored := ⟨fun x => (x.key % 4294967291).toUInt64 * 0x9e3779b97f4a7c15⟩

structure Layers where
  seen : Std.HashSet Stored
  frontier : List Nat

structure Search where
  successors : Nat → List Nat
  keyOf : Nat → Nat
  /-- False only of a position that cannot reach the far end in the steps that are left. -/
  hopeful : (left : Nat) → Nat → Bool

namespace Search
variable (s : Search)

def admit (left : Nat) (layers : Layers) (x : Nat) : Layers :=
  if s.hopeful left x then
    let key := s.keyOf x
    if layers.seen.contains ⟨key⟩ then layers
    else ⟨layers.seen.insert ⟨key⟩, key :: layers.frontier⟩
  else layers

def advance (left : Nat) : Layers → Layers
  | ⟨seen, frontier⟩ =>
    frontier.foldl (fun next x => (s.successors x).foldl (s.admit left) next) ⟨seen, []⟩

def spread (spare : Nat) : (depth : Nat) → Layers → Layers
  | 0, layers => layers
  | depth + 1, layers => spread spare depth (s.advance (spare + depth) layers)

/-- Takes `depth` steps from the seeds, on paths that have `spare` more to reach the far end. -/
def run (seeds : List Nat) (spare depth : Nat) : Std.HashSet Stored :=
  (s.spread spare depth (seeds.foldl (s.admit (spare + depth)) ⟨∅, []⟩)).seen

variable (R) (Far : α → Prop) (IsKey : Nat → α → Prop)

def Near (left : Nat) (a : α) : Prop := ∃ z, Far z ∧ Within R left a z

/-- Among the numbers is one that stands for `a`, and is not dropped if `a` is near the far end. -/
def Offers (xs : List Nat) (a : α) : Prop :=
  ∃ x ∈ xs, IsKey (s.keyOf x) a ∧ ∀ left, Near R Far left a → s.hopeful left x

def Holds (seen : Std.HashSet Stored) (a : α) : Prop := ∃ key, ⟨key⟩ ∈ seen ∧ IsKey key a

/-- Every key that has left the frontier has had its successors looked at. -/
def Closed (left : Nat) (layers : Layers) : Prop :=
  ∀ key, ⟨key⟩ ∈ layers.seen → key ∈ layers.frontier ∨
    ∀ a b k, IsKey key a → R a b → k < left → Near R Far k b → Holds IsKey layers.seen b

variable {s R Far IsKey}

theorem holds_admit {left layers xs}
    (h : Holds IsKey layers.seen a ∨ s.Offers R Far IsKey xs a ∧ Near R Far left a) :
    Holds IsKey (xs.foldl (s.admit left) layers).seen a := by
  refine foldl_brings (P := fun layers : Layers => Holds IsKey layers.seen a)
    (fun layers x ⟨key, _, isKey⟩ => ⟨key, by grind [admit], isKey⟩) _ (h.imp_right ?_)
  exact fun ⟨⟨x, member, isKey, hopeful⟩, near⟩ =>
    ⟨x, member, fun layers => ⟨_, by have := hopeful _ near; grind [admit], isKey⟩⟩

theorem fresh_admit {Old : Nat → Prop} (left) (xs : List Nat) {layers : Layers}
    (h : ∀ key, ⟨key⟩ ∈ layers.seen → key ∈ layers.frontier ∨ Old key) :
    let next := xs.foldl (s.admit left) layers
    ∀ key, ⟨key⟩ ∈ next.seen → key ∈ next.frontier ∨ Old key :=
  foldl_brings (P := fun next : Layers => ∀ key, ⟨key⟩ ∈ next.seen → key ∈ next.frontier ∨ Old key)
    (fun next x h key => by have := h key; grind [admit]) _ (.inl h)

variable (complete : ∀ key a b, IsKey key a → R a b → s.Offers R Far IsKey (s.successors key) b)
include complete

theorem advance_spec {left layers} (closed : Closed R Far IsKey (left + 1) layers) :
    Closed R Far IsKey left (s.advance left layers) ∧
    (∀ a, Holds IsKey layers.seen a → Holds IsKey (s.advance left layers).seen a) ∧
    ∀ a b, Holds IsKey layers.seen a → R a b → Near R Far left b →
      Holds IsKey (s.advance left layers).seen b := by
  have brings {b} := foldl_brings (P := fun next : Layers => Holds IsKey next.seen b)
    (s := ⟨layers.seen, []⟩) (f := fun next x => (s.successors x).foldl (s.admit left) next)
    (fun _ _ h => holds_admit (R := R) (Far := Far) (.inl h)) layers.frontier
  have onward (a b) : Holds IsKey layers.seen a → R a b → Near R Far left b →
      Holds IsKey (s.advance left layers).seen b := fun ⟨key, seen, isKey⟩ step near =>
    brings <| (closed key seen).symm.imp (fun h => h a b left isKey step (Nat.lt_succ_self _) near)
      fun waiting => ⟨key, waiting, fun _ => holds_admit (.inr ⟨complete key a b isKey step, near⟩)⟩
  refine ⟨fun key seen => ?_, fun _ h => brings (.inl h), onward⟩
  have := foldl_brings
    (P := fun next : Layers => ∀ key, ⟨key⟩ ∈ next.seen → key ∈ next.frontier ∨ ⟨key⟩ ∈ layers.seen)
    (fun _ x => fresh_admit (s := s) left (s.successors x)) layers.frontier (s := ⟨layers.seen, []⟩)
    (.inl fun _ => .inr) key seen
  exact this.imp_right fun old a b k isKey step less ⟨z, far, rest⟩ =>
    onward a b ⟨key, old, isKey⟩ step ⟨z, far, rest.mono (Nat.le_of_lt less)⟩

theorem run_holds {seeds spare depth} (seed : s.Offers R Far IsKey seeds a)
    (path : Within R depth a b) (near : Near R Far spare b) :
    Holds IsKey (s.run seeds spare depth) b := by
  obtain ⟨z, far, rest⟩ := near
  have holds := holds_admit (layers := ⟨∅, []⟩) (.inr ⟨seed, z, far, path.trans rest⟩)
  have closed : Closed R Far IsKey (spare + depth)
      (seeds.foldl (s.admit (spare + depth)) ⟨∅, []⟩) :=
    fresh_admit _ seeds (by simp)
  unfold run
  generalize List.foldl _ _ seeds = layers at holds closed
  clear seed
  induction depth generalizing a layers with
  | zero => obtain rfl | ⟨_, _, ⟨⟩, _⟩ := path.cases; exact holds
  | succ depth ih =>
    obtain ⟨closed, kept, onward⟩ := advance_spec complete closed
    obtain rfl | ⟨_, next, ⟨⟩, step, path⟩ := path.cases
    · exact ih .refl _ (kept _ holds) closed
    · exact ih path _ (onward _ _ holds step ⟨z, far, path.trans rest⟩) closed

end Search
end Pagoda
