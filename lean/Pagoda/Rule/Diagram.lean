import Pagoda.Board

/-! # diagram

Sets of positions, as an ordered binary decision diagram. If a play cannot leave them, and they hold
no goal position, the task is refuted: `Ends.diagram`. No position is ever listed. -/

namespace Pagoda

/-- The children of nodes 1, 2... without a peg on the hole, and with one. Node 0 is empty. -/
structure Level where
  hole : Nat
  children : Array (Nat × Nat)

def Level.child (level : Level) (node : Nat) (peg : Bool) : Nat :=
  let children := level.children.getD (node - 1) (0, 0)
  if node = 0 then 0 else bif peg then children.2 else children.1

/-- Whether a node's set holds the position. The levels are from the top down. -/
def inSet (p : Position Nat) : List Level → Nat → Bool
  | [], node => node = 1
  | level :: below, node => inSet p below (level.child node (p level.hole))

/-! ## Closure -/

/-- The holes that a step changes, with what each held before. -/
abbrev Change := List (Nat × Bool)

def Jump.change (j : Jump Nat) (undoes : Bool) : Change :=
  [(j.origin, !undoes), (j.over, !undoes), (j.landing, undoes)]

/-- The empty change asks that each set lie within the next. -/
def Layout.changes (L : Layout) (unjumps : Bool) : List Change :=
  [] :: L.jumps.map (·.change false) ++ if unjumps then L.jumps.map (·.change true) else []

/-- Obligations on one level: that a change takes the first node of a pair into the second. -/
abbrev Pairs := List (Nat × Nat)

/-- The obligations on the level below. If the hole changes, `was` is what it held. -/
def Level.descend (level : Level) (was : Option Bool) (pairs : Pairs) : Pairs :=
  distinct <| List.filter (·.1 ≠ 0) <| pairs.flatMap fun (x, y) => match was with
    | some peg => [(level.child x peg, level.child y !peg)]
    | none => [(level.child x false, level.child y false), (level.child x true, level.child y true)]

/-- Follows all obligations down together. The changes that are `waiting` have no hole on the levels
above, so they share the `paths`; those that have none on the levels below share one list too. -/
def sweep : List Level → (waiting : List Change) → (paths : Pairs) →
    (active : List (Change × Pairs)) → Bool
  | [], _, paths, active => (paths :: active.map (·.2)).all (·.all fun (x, y) => x = 1 → y = 1)
  | level :: below, waiting, paths, active =>
    let starts (change : Change) := (change.lookup level.hole).isSome
    let next := ((waiting.filter starts).map (·, paths) ++ active).map fun (change, pairs) =>
      (change, level.descend (change.lookup level.hole) pairs)
    let goesOn (change : Change) := below.any fun lower => (change.lookup lower.hole).isSome
    let owed := ((next.filter (!goesOn ·.1)).flatMap (·.2)).filter fun (x, y) => x ≠ y
    sweep below (waiting.filter (!starts ·)) (level.descend none paths)
      (([], owed) :: next.filter (goesOn ·.1))

/-! ## Pegs -/

def widen : Option (Nat × Nat) → Option (Nat × Nat) → Option (Nat × Nat)
  | some (a, b), some (c, d) => some (min a c, max b d)
  | none, range | range, none => range

/-- For each node, the fewest and the most pegs of its fillings that fit the marks, if any does. -/
def pegRanges (mark : Nat → Mark) : List Level → Array (Option (Nat × Nat))
  | [] => #[none, some (0, 0)]
  | level :: below =>
    let ranges := pegRanges mark below
    List.toArray <| none :: level.children.toList.map fun (empty, full) =>
      widen (if mark level.hole = .peg then none else ranges.getD empty none)
        (if mark level.hole = .empty then none
         else (ranges.getD full none).map fun (a, b) => (a + 1, b + 1))

structure Diagram where
  levels : List Level
  first : Nat
  later : List Nat

namespace Diagram
variable {L : Layout} (d : Diagram)

def last : Nat := d.later.getLastD d.first

/-- With a set for each jump of the budget, each need only lead into the next. -/
def isLayered (budget : Budget) : Bool := budget.inJumps && budget.amount ≤ d.later.length

def isClosed (L : Layout) (unjumps : Bool) (budget : Budget) : Bool :=
  if d.isLayered budget then
    sweep d.levels (L.changes unjumps) ((d.first :: d.later).zip d.later) []
  else d.later.isEmpty && sweep d.levels (L.changes unjumps) [(d.first, d.first)] []

def missesGoal (e : Ends L) (budget : Budget) : Bool :=
  let holes := d.levels.map (·.hole)
  holes.Nodup && included holes L.holes && included L.holes holes &&
    ((pegRanges e.mark d.levels).getD d.last none).all fun (fewest, most) =>
      e.most < fewest ∨ most < e.least ∨ budget.inJumps ∧ most < e.startPegs - budget.amount

end Diagram

/-! ## Soundness -/

theorem inSet_zero (p levels) : inSet p levels 0 = false := by
  induction levels <;> simp [inSet, Level.child, *]

def Change.Relates (change : Change) (p q : Position Nat) (hole : Nat) : Prop :=
  match change.lookup hole with
  | some was => p hole = was ∧ q hole = !was
  | none => q hole = p hole

def Owes (levels : List Level) (change : Change) (pairs : Pairs) : Prop :=
  ∀ pair ∈ pairs, ∀ p q, (∀ level ∈ levels, change.Relates p q level.hole) →
    inSet p levels pair.1 → inSet q levels pair.2

theorem Owes.descend {level : Level} {below change pairs}
    (h : Owes below change (level.descend (change.lookup level.hole) pairs)) :
    Owes (level :: below) change pairs := by
  intro pair member p q relates inside
  refine h (level.child pair.1 (p level.hole), level.child pair.2 (q level.hole))
    (mem_distinct (List.mem_filter.2 ⟨List.mem_flatMap.2 ⟨pair, member, ?_⟩, ?_⟩)) p q
    (fun _ h => relates _ (.tail _ h)) inside
  · have here := relates level (.head _)
    unfold Change.Relates at here
    split at here <;> simp only [here]
    · simp
    · cases p level.hole <;> simp
  · exact decide_eq_true fun (zero : level.child _ _ = 0) => by
      simp [inSet, zero, inSet_zero] at inside

theorem inSet_congr {p q : Position Nat} {levels : List Level}
    (same : ∀ level ∈ levels, q level.hole = p level.hole) (node) :
    inSet q levels node = inSet p levels node := by
  induction levels generalizing node <;> simp_all [inSet]

theorem sweep_sound {levels waiting paths active} (h : sweep levels waiting paths active) :
    (∀ change ∈ waiting, Owes levels change paths) ∧
    ∀ group ∈ active, Owes levels group.1 group.2 := by
  induction levels generalizing waiting paths active with
  | nil => simp only [sweep, Owes, inSet, List.all_eq_true] at h ⊢; grind
  | cons level below ih =>
    obtain ⟨later, going⟩ := ih h
    have each (change : Change) (pairs : Pairs) (member : (change, pairs) ∈
        (waiting.filter fun change => (change.lookup level.hole).isSome).map (·, paths) ++ active) :
        Owes (level :: below) change pairs := by
      have next := List.mem_map_of_mem member
        (f := fun (change, pairs) => (change, level.descend (change.lookup level.hole) pairs))
      apply Owes.descend
      by_cases goesOn : below.any fun lower => (change.lookup lower.hole).isSome
      · exact going _ (.tail _ (List.mem_filter.2 ⟨next, goesOn⟩))
      intro pair member p q relates inside
      have same (lower) (h : lower ∈ below) : q lower.hole = p lower.hole := by
        have untouched : change.lookup lower.hole = none :=
          Option.not_isSome_iff_eq_none.1 fun touched => goesOn (List.any_eq_true.2 ⟨_, h, touched⟩)
        simpa only [Change.Relates, untouched] using relates lower h
      by_cases equal : pair.1 = pair.2
      · rwa [inSet_congr same, ← equal]
      · exact going _ (.head _) pair (List.mem_filter.2 ⟨List.mem_flatMap.2
          ⟨_, List.mem_filter.2 ⟨next, by simp only [goesOn]; rfl⟩, member⟩,
            decide_eq_true equal⟩) p q same inside
    refine ⟨fun change member => ?_, fun group member => each _ _ (List.mem_append_right _ member)⟩
    cases was : change.lookup level.hole
    · exact Owes.descend (was ▸ later change (List.mem_filter.2 ⟨member, by simp only [was]; rfl⟩))
    · exact each _ _ (List.mem_append_left _
        (List.mem_map_of_mem (List.mem_filter.2 ⟨member, by simp only [was]; rfl⟩)))

theorem Jump.relates {j : Jump Nat} {p} (legal : j.Legal p) (hole) :
    (j.change false).Relates p (j.after p) hole ∧ (j.change true).Relates (j.after p) p hole := by
  simp only [Change.Relates, change, List.lookup, after]
  unfold Legal at legal
  cases _ : hole == j.origin <;> cases _ : hole == j.over <;> cases _ : hole == j.landing <;> grind

/-- A play that is not over has a first step, which is one of the changes. -/
theorem Play.first_change {L : Layout} {unjumps p j js q}
    (play : Play L.IsJump unjumps p (j :: js) q) :
    ∃ change ∈ L.changes unjumps, ∃ m,
      (∀ hole, change.Relates p m hole) ∧ Play L.IsJump unjumps m js q := by
  cases play with
  | jump isJump legal rest =>
    exact ⟨j.change false, by simp only [Layout.changes]; grind, _,
      fun _ => (j.relates legal _).1, rest⟩
  | undo allowed isJump legal rest =>
    exact ⟨j.change true, by simp only [Layout.changes]; grind, _,
      fun _ => (j.relates legal _).2, rest⟩

theorem Diagram.ends_in_last {d : Diagram} {L : Layout} {unjumps budget p js q}
    (closed : d.isClosed L unjumps budget) (play : Play L.IsJump unjumps p js q)
    (allowed : budget.Allows js) (start : inSet p d.levels d.first) : inSet q d.levels d.last := by
  obtain ⟨levels, first, later⟩ := d
  simp only [isClosed, last] at closed start ⊢
  split at closed <;> rename_i layered
  · have short : js.length ≤ later.length := by
      obtain ⟨inJumps, lasts⟩ := Bool.and_eq_true_iff.1 layered
      have lasts := of_decide_eq_true lasts
      cases budget <;> simp [Budget.inJumps, Budget.amount, Budget.Allows] at inJumps lasts allowed
      omega
    have owes := (sweep_sound closed).1
    clear closed layered allowed
    induction later generalizing first p js with
    | nil => cases play <;> first | exact start | simp at short
    | cons next later ih =>
      have ⟨change, member, m, rest, relates, play, short⟩ : ∃ change ∈ L.changes unjumps, ∃ m rest,
          (∀ hole, change.Relates p m hole) ∧ Play L.IsJump unjumps m rest q ∧
              rest.length ≤ later.length := by
        obtain _ | ⟨j, js⟩ := js
        · exact ⟨[], .head _, p, [], fun _ => rfl, play, Nat.zero_le _⟩
        · obtain ⟨change, member, m, relates, rest⟩ := play.first_change
          exact ⟨change, member, m, js, relates, rest, Nat.le_of_succ_le_succ short⟩
      rw [List.getLastD_cons]
      exact ih play next (owes change member _ (.head _) p m (fun _ _ => relates _) start) short
        fun change member pair h => owes change member pair (.tail _ h)
  · obtain ⟨single, closed⟩ := Bool.and_eq_true_iff.1 closed
    obtain rfl := List.isEmpty_iff.1 single
    clear allowed
    induction js generalizing p with
    | nil => cases play; exact start
    | cons j js ih =>
      obtain ⟨change, member, m, relates, rest⟩ := play.first_change
      exact ih rest ((sweep_sound closed).1 change member _ (.head _) p m
        (fun _ _ => relates _) start)

theorem pegRanges_sound {mark : Nat → Mark} {q : Position Nat} {levels : List Level} {node}
    (fits : ∀ level ∈ levels, (mark level.hole).Fits (q level.hole))
    (inside : inSet q levels node) :
    ∃ fewest most, (pegRanges mark levels).getD node none = some (fewest, most) ∧
      fewest ≤ (levels.map (·.hole)).countP q ∧ (levels.map (·.hole)).countP q ≤ most := by
  induction levels generalizing node with
  | nil => obtain rfl := of_decide_eq_true inside; exact ⟨0, 0, rfl, by simp⟩
  | cons level below ih =>
    have child : level.child node (q level.hole) ≠ 0 := fun zero => by
      simp [inSet, zero, inSet_zero] at inside
    obtain ⟨fewest, most, range, _, _⟩ := ih (fun _ h => fits _ (.tail _ h)) inside
    obtain _ | node := node
    · exact (child rfl).elim
    have known : node < level.children.size := Nat.not_le.1 fun beyond => by
      simp [Level.child, beyond] at child
    have fit := fits level (.head _)
    clear ih fits child inside
    simp only [pegRanges, List.map_cons, List.countP_cons]
    generalize (below.map (·.hole)).countP q = count, pegRanges mark below = ranges at *
    cases peg : q level.hole <;> simp [Level.child, peg, known, Mark.Fits] at range fit <;>
      simp [known, range, fit] <;> unfold widen <;> grind

theorem Ends.diagram {L} {e : Ends L} {limits : Limits Nat} (trait : Trait) (d : Diagram)
    (start : inSet e.first d.levels d.first) (misses : d.missesGoal e limits.budget)
    (closed : d.isClosed L trait.undoes limits.budget) : Refuted (e.gameWith trait) limits := by
  refine refutedWith_iff.2 fun js q play ⟨fits, low, high⟩ _ ⟨allowed, _⟩ => ?_
  simp only [Diagram.missesGoal, Bool.and_eq_true, decide_eq_true_eq, included_iff] at misses
  obtain ⟨⟨⟨nodup, inside⟩, complete⟩, misses⟩ := misses
  obtain ⟨fewest, most, range, counted⟩ := pegRanges_sound
    (fun level h => fits _ (List.mem_range.1 (inside _ (List.mem_map_of_mem h))))
    (d.ends_in_last closed play allowed start)
  rw [((List.perm_ext_iff_of_nodup nodup List.nodup_range).2 fun _ =>
    ⟨inside _, complete _⟩).countP_eq, ← pegs] at counted
  have := play.forward_or_long.imp_left Forward.pegs
  rw [range] at misses
  cases budget : limits.budget <;>
    simp [budget, Budget.inJumps, Budget.amount, Budget.Allows, startPegs] at misses allowed <;>
      omega

end Pagoda
