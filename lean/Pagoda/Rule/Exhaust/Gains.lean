import Pagoda.Rule.Exhaust.Strides

/-! # What a stride can gain

Given a gain for each jump and for starting on each hole, there are two ways to show that no stride
gains too much: a bound, and trying every chain. Either will do: `Layout.stride_gain`. -/

namespace Pagoda

structure Gains where
  start : Nat → Int
  jump : Jump Nat → Int

/-- Evidence for the bound. Each hole has a kind, which no jump changes, and each kind a rebate on
each hole. `further` is the most that a move can still gain from each hole. -/
structure Repeats where
  kinds : Array Nat := #[]
  rebates : Array (Array Nat) := #[]
  further : Array Nat := #[]

def Repeats.rebate (r : Repeats) (mover hole : Nat) : Int :=
  ((r.rebates.getD (r.kinds.getD mover 0) #[]).getD hole 0 : Nat)

namespace Layout

variable (L : Layout)

/-- Whether no move gains more than `allowed`, even if it may pass over a hole again and again. It
pays all its rebates as it starts, and has each back as it passes. -/
def repeatsGainAtMost (gains : Gains) (r : Repeats) (allowed : Nat) : Bool :=
  let paid := r.rebates.map fun rebates =>
    total (fun hole => ((rebates.getD hole 0 : Nat) : Int)) L.holes
  L.jumps.all fun j =>
    let kind := r.kinds.getD j.origin 0
    let onward := gains.jump j - r.rebate j.origin j.over + (r.further.getD j.landing 0 : Nat)
    r.kinds.getD j.landing 0 = kind ∧ onward ≤ (r.further.getD j.origin 0 : Nat) ∧
      gains.start j.origin + paid.getD kind 0 + onward ≤ allowed

/-- A jump in a chain: the bit of the hole that it passes over, its landing, and its gain. -/
structure Link where
  (over landing : Nat)
  gain : Int

def linksFrom (gains : Gains) : Array (List Link) :=
  List.toArray <| L.holes.map fun hole =>
    (L.jumps.filter (·.origin = hole)).map fun j => ⟨2 ^ j.over, j.landing, gains.jump j⟩

/-- Whether every chain of up to `length` jumps from `hole`, over none of the `emptied` holes, gains
at most `slack`. -/
def chainsGainAtMost (links : @& Array (List Link)) :
    (length hole emptied : Nat) → (slack : Int) → Bool
  | 0, _, _, _ => true
  | length + 1, hole, emptied, slack => (links.getD hole []).all fun link =>
    emptied &&& link.over == link.over || link.gain ≤ slack &&
      chainsGainAtMost links length link.landing (emptied ||| link.over) (slack - link.gain)

/-- Whether no stride gains more than `allowed`. -/
def stridesGainAtMost (longest : Nat) (gains : Gains) (r : Repeats) (allowed : Nat) : Bool :=
  L.repeatsGainAtMost gains r allowed ||
    let links := L.linksFrom gains
    L.holes.all fun hole =>
      chainsGainAtMost links longest hole (2 ^ hole) (allowed - gains.start hole)

/-- No jump raises `height`, of a position and its moving peg, by more than its gain. -/
def Climbs (gains : Gains) (height : Position Nat × Nat → Int) : Prop :=
  ∀ j ∈ L.jumps, ∀ p, j.Legal p →
    height (j.after p, j.landing) ≤ height (p, j.origin) + gains.jump j

/-! ## Soundness -/

variable {L} {gains : Gains} {height : Position Nat × Nat → Int} {k : Nat}
  {s t : Position Nat × Nat}

theorem mover_first (path : Path L.Hop (k + 1) s t) : s.2 < L.size ∧ s.1 s.2 = true := by
  obtain _ | ⟨⟨j, isJump, legal, origin, _⟩, _⟩ := path
  exact origin ▸ ⟨(L.inside j isJump).1, legal.2.1⟩

theorem mover_last (path : Path L.Hop (k + 1) s t) : t.2 < L.size ∧ t.1 t.2 = true := by
  obtain _ | ⟨⟨j, isJump, legal, _, rfl⟩, _⟩ := path.reverse
  exact ⟨(L.inside j isJump).2.2, by grind [Jump.Legal, Jump.after]⟩

theorem repeats_gain {r allowed} (checked : L.repeatsGainAtMost gains r allowed)
    (climbs : L.Climbs gains height) (path : Path L.Hop (k + 1) s t) :
    height t + gains.start s.2 ≤ height s + allowed := by
  simp only [repeatsGainAtMost, List.all_eq_true, decide_eq_true_eq] at checked
  have nonneg (mover hole) : 0 ≤ r.rebate mover hole := Int.natCast_nonneg _
  -- The rebates still to be had lie on the pegs other than the moving one.
  let owed (s : Position Nat × Nat) := L.weight (r.rebate s.2) s.1 - r.rebate s.2 s.2
  have repaid {j p} (isJump : j ∈ L.jumps) (legal : j.Legal p) :
      owed (j.after p, j.landing) + r.rebate j.origin j.over = owed (p, j.origin) := by
    have same : r.rebate j.landing = r.rebate j.origin := by
      unfold Repeats.rebate; rw [(checked j isJump).1]
    simp only [owed, same, L.weight_after _ isJump legal, gain]; omega
  have falls {k s t} (path : Path L.Hop k s t) :
      height t + owed t + (r.further.getD t.2 0 : Nat) ≤
        height s + owed s + (r.further.getD s.2 0 : Nat) := by
    induction path with
    | nil => omega
    | @cons _ s _ _ hop _ ih =>
      obtain ⟨p, a⟩ := s
      obtain ⟨j, isJump, legal, rfl : a = _, rfl⟩ := hop
      have := repaid isJump legal; have := climbs j isJump p legal
      have := (checked j isJump).2.1
      dsimp only at *; omega
  have last : 0 ≤ owed t := by
    have := total_le (nonneg t.2) (l := [t.2]) (m := L.holes.filter t.1) (by simp)
      (by simp [mover_last path])
    simp only [owed, weight, total_cons, total_nil] at this ⊢; omega
  obtain ⟨p, a⟩ := s
  obtain _ | ⟨⟨j, isJump, legal, rfl : a = _, rfl⟩, rest⟩ := path
  have first : owed (p, j.origin) ≤ total (r.rebate j.origin) L.holes := by
    have := total_le (nonneg j.origin) (l := L.holes.filter p) (List.nodup_range.filter p)
      fun _ member _ => (List.mem_filter.1 member).1
    have := nonneg j.origin j.origin
    simp only [owed, weight]; omega
  have start := (checked j isJump).2.2
  rw [show Array.getD (r.rebates.map _) _ 0 = total (r.rebate j.origin) L.holes by
    unfold Repeats.rebate
    generalize r.kinds.getD j.origin 0 = kind
    by_cases h : kind < r.rebates.size <;> simp [h, total_const, times_int]] at start
  have := repaid isJump legal; have := climbs j isJump p legal; have := falls rest
  dsimp only at *; omega

theorem mem_linksFrom {j} (isJump : L.IsJump j) :
    ⟨2 ^ j.over, j.landing, gains.jump j⟩ ∈ (L.linksFrom gains).getD j.origin [] := by
  simpa [linksFrom, (L.inside j isJump).1] using ⟨j, by simp [isJump]⟩

/-- While one peg moves, no other is put down, so an emptied hole has no peg to jump over. -/
theorem chains_gain (climbs : L.Climbs gains height) (path : Path L.Hop k s t)
    {length emptied : Nat} {slack} (short : k ≤ length) (nonneg : k = 0 → 0 ≤ slack)
    (empty : ∀ hole, emptied.testBit hole → hole = s.2 ∨ s.1 hole = false)
    (checked : chainsGainAtMost (L.linksFrom gains) length s.2 emptied slack) :
    height t ≤ height s + slack := by
  induction path generalizing length emptied slack with
  | nil => omega
  | @cons k s _ t hop _ ih =>
    obtain ⟨p, a⟩ := s
    obtain ⟨j, isJump, legal, rfl : a = _, rfl⟩ := hop
    obtain ⟨length, rfl⟩ : ∃ n, length = n + 1 := ⟨length - 1, by omega⟩
    have next := List.all_eq_true.1 checked _ (mem_linksFrom isJump)
    have fresh : emptied &&& 2 ^ j.over ≠ 2 ^ j.over := fun same => by
      have := empty j.over (by simpa using congrArg (Nat.testBit · j.over) same)
      unfold Jump.Legal at legal; clear ih; grind
    simp only [Bool.or_eq_true, beq_iff_eq, fresh, false_or, Bool.and_eq_true, decide_eq_true_eq]
      at next
    have := ih (by omega) (by omega)
      (by clear ih next; simp only [Nat.testBit_or, Nat.testBit_two_pow]; grind [Jump.after])
        next.2
    have := climbs j isJump p legal
    dsimp only at *; omega

theorem stride_gain {longest r allowed} (checked : L.stridesGainAtMost longest gains r allowed)
    (climbs : L.Climbs gains height) (short : k < longest) (path : Path L.Hop (k + 1) s t) :
    height t + gains.start s.2 ≤ height s + allowed := by
  obtain bound | tried := Bool.or_eq_true_iff.1 checked
  · exact repeats_gain bound climbs path
  · have := chains_gain climbs path short (by omega) (by simp +contextual [Nat.testBit_two_pow])
      (List.all_eq_true.1 tried s.2 (List.mem_range.2 (mover_first path).1))
    omega

end Layout
end Pagoda
