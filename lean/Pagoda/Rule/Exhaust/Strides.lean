import Pagoda.Board
import Pagoda.Rule.Exhaust.Search

/-! # Strides

A stride is a run of jumps by one peg. A play is a path of strides, and a path's length is bounded
below by Merson's regions: `Layout.regions_within`. -/

namespace Pagoda
namespace Layout

variable (L : Layout) {longest n k : Nat} {p q : Position Nat} {js : List (Jump Nat)}

/-- One jump, between positions that each come with the hole of the moving peg. -/
def Hop (before after : Position Nat × Nat) : Prop :=
  ∃ j ∈ L.jumps, j.Legal before.1 ∧ before.2 = j.origin ∧ after = (j.after before.1, j.landing)

def Stride (longest : Nat) (p q : Position Nat) : Prop :=
  ∃ k a c, k < longest ∧ Path L.Hop (k + 1) (p, a) (q, c)

/-- A region is holes, as bits, that no jump passes over without starting or landing in them. -/
def isRegion (region : Nat) : Bool :=
  region < 2 ^ L.size &&
    L.jumps.all fun j => region.testBit j.over → region.testBit j.origin ∨ region.testBit j.landing

def Full (p : Position Nat) (region : Nat) : Prop := ∀ hole, region.testBit hole → p hole = true
def Apart (region other : Nat) : Prop := ∀ hole, region.testBit hole → ¬ other.testBit hole

variable {L}

theorem within_length (play : Forward L.IsJump p js q) : Within (L.Stride 1) js.length p q := by
  induction play with
  | stop => exact .refl
  | jump isJump legal _ ih =>
    exact .cons ⟨0, _, _, Nat.one_pos, .cons ⟨_, isJump, legal, rfl, rfl⟩ .nil⟩ ih

theorem within_moves (play : Forward L.IsJump p js q) (short : js.length ≤ longest) :
    Within (L.Stride longest) (moves js) p q := by
  -- The second part is for a move that is under way, with its peg on `a`.
  suffices Within (L.Stride longest) (movesAfter none js) p q ∧ ∀ a, ∃ k m c, k ≤ js.length ∧
    Path L.Hop k (p, a) (m, c) ∧ Within (L.Stride longest) (movesAfter (some a) js) m q from
    moves_eq js ▸ this.1
  induction play with
  | stop => exact ⟨.refl, fun a => ⟨0, _, a, Nat.le_refl _, .nil, .refl⟩⟩
  | @jump p j js q isJump legal _ ih =>
    rw [List.length_cons] at short ⊢
    obtain ⟨k, m, c, _, path, rest⟩ := (ih (by omega)).2 j.landing
    have run : Path L.Hop (k + 1) (p, j.origin) (m, c) := .cons ⟨j, isJump, legal, rfl, rfl⟩ path
    have whole := Within.cons (R := L.Stride longest) ⟨k, _, _, by omega, run⟩ rest
    refine ⟨by simpa [movesAfter] using whole, fun a => ?_⟩
    by_cases same : j.origin = a
    · exact ⟨k + 1, m, c, by omega, same ▸ run, by simpa [movesAfter, same] using rest⟩
    · exact ⟨0, p, a, by omega, .nil, by simpa [movesAfter, same] using whole⟩

theorem Stride.image (σ : Symmetry L.IsJump) :
    L.Stride longest p q → L.Stride longest (p ∘ σ.back) (q ∘ σ.back)
  | ⟨k, _, _, short, path⟩ => ⟨k, _, _, short, path.map (fun s => (s.1 ∘ σ.back, σ.image s.2)) <| by
      rintro ⟨p, _⟩ _ ⟨j, isJump, legal, ⟨⟩, rfl⟩
      exact ⟨_, σ.isJump j isJump, σ.legal legal, rfl, by rw [σ.after]; rfl⟩⟩

/-- What no jump raises, no stride does. -/
theorem Stride.falls {height : Position Nat → Int}
    (falls : ∀ j ∈ L.jumps, ∀ p, j.Legal p → height (j.after p) ≤ height p)
    (stride : L.Stride longest p q) : height q ≤ height p := by
  obtain ⟨k, a, c, _, path⟩ := stride
  suffices ∀ {k s t}, Path L.Hop k s t → height t.1 ≤ height s.1 from this path
  intro _ _ _ path
  induction path with
  | nil => exact Int.le_refl _
  | cons hop _ ih =>
    obtain ⟨j, isJump, legal, _, rfl⟩ := hop
    exact Int.le_trans ih (falls j isJump _ legal)

/-- A full region stays full through a stride that does not start in it. -/
theorem full_chain {region s t} (isRegion : L.isRegion region) (path : Path L.Hop k s t)
    (full : Full s.1 region) (outside : ¬ region.testBit s.2) : Full t.1 region := by
  induction path with
  | nil => exact full
  | cons hop _ ih =>
    obtain ⟨j, isJump, legal, origin, rfl⟩ := hop
    have := of_decide_eq_true (List.all_eq_true.1 (Bool.and_eq_true_iff.1 isRegion).2 j isJump)
    apply ih <;> clear ih <;> grind [Full, Jump.Legal, Jump.after]

/-- Regions that share no hole, and that all cease to be full, need a stride each. -/
theorem regions_within {regions : List Nat} (h : Within (L.Stride longest) n p q)
    (apart : regions.Pairwise Apart)
    (due : ∀ region ∈ regions, L.isRegion region ∧ Full p region ∧ ¬ Full q region) :
    regions.length ≤ n := by
  obtain ⟨k, short, path⟩ := h
  refine Nat.le_trans ?_ short
  clear short
  induction path generalizing regions with
  | nil =>
    obtain _ | ⟨region, _⟩ := regions
    · exact Nat.le_refl _
    · have ⟨_, full, notFull⟩ := due region (.head _); contradiction
  | cons step _ ih =>
    obtain ⟨_, a, _, _, chain⟩ := step
    have others := ih (apart.filter (!·.testBit a)) fun region member => by
      have ⟨member, outside⟩ := List.mem_filter.1 member
      have ⟨isRegion, full, changes⟩ := due region member
      exact ⟨isRegion, full_chain isRegion chain full (by simpa using outside), changes⟩
    have one : (regions.filter (·.testBit a)).length ≤ 1 := by
      have := apart.filter (·.testBit a)
      have all : ∀ region ∈ regions.filter (·.testBit a), region.testBit a := by simp
      generalize regions.filter (·.testBit a) = l at this all
      rcases l with _ | ⟨x, _ | ⟨y, l⟩⟩ <;> simp at this all ⊢
      exact this.1.1 a all.1 all.2.1
    have := (List.filter_append_perm (·.testBit a) regions).length_eq
    simp only [List.length_append] at this; omega

end Layout
end Pagoda
