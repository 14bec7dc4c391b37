import Pagoda.Spec
import Pagoda.Basic.Total

/-! # What is true of every play: its weight, its moves, where it can be cut, and its images -/

namespace Pagoda
open Lean.Grind

variable {C R : Type} [DecidableEq C] [CommRing R] {IsJump : Jump C → Prop} {p q : Position C}
  {j : Jump C} {js : List (Jump C)}

instance : Decidable (j.Legal p) := by unfold Jump.Legal; infer_instance

/-- A play in which no jump is undone. Most rules are about these alone. -/
inductive Forward (IsJump : Jump C → Prop) : Position C → List (Jump C) → Position C → Prop
  | stop {p : Position C} : Forward IsJump p [] p
  | jump {p : Position C} {j : Jump C} {js : List (Jump C)} {q : Position C} :
      IsJump j → j.Legal p → Forward IsJump (j.after p) js q → Forward IsJump p (j :: js) q

theorem Forward.play {unjumps} (play : Forward IsJump p js q) : Play IsJump unjumps p js q := by
  induction play with
  | stop => exact .stop
  | jump isJump legal _ ih => exact .jump isJump legal ih

theorem Play.forward (play : Play IsJump false p js q) : Forward IsJump p js q := by
  induction play with
  | stop => exact .stop
  | jump isJump legal _ ih => exact .jump isJump legal ih
  | undo => contradiction

theorem Forward.isJump (play : Forward IsJump p js q) : ∀ j ∈ js, IsJump j := by
  induction play <;> grind

/-! ## Weights -/

def gain (w : C → R) (j : Jump C) : R := w j.landing - w j.origin - w j.over

/-- `l` lists the pegs of `p`, each once. -/
def Lists (l : List C) (p : Position C) : Prop := l.Nodup ∧ ∀ c, c ∈ l ↔ p c = true

omit [DecidableEq C] in
theorem Lists.perm {l m : List C} (hl : Lists l p) (hm : Lists m p) : l.Perm m :=
  (List.perm_ext_iff_of_nodup hl.1 hm.1).2 fun c => (hl.2 c).trans (hm.2 c).symm

theorem Lists.after {l} (h : Lists l p) (legal : j.Legal p) (w : C → R) :
    ∃ m, Lists m (j.after p) ∧ total w m = total w l + gain w j := by
  obtain ⟨nodup, mem⟩ := h
  obtain ⟨ne, origin, over, landing⟩ := legal
  have first := total_perm w (List.perm_cons_erase ((mem _).2 origin))
  have second :=
    total_perm w (List.perm_cons_erase ((List.mem_erase_of_ne ne.symm).2 ((mem _).2 over)))
  have rest (c) : c ∈ (l.erase j.origin).erase j.over ↔ c ≠ j.over ∧ c ≠ j.origin ∧ p c = true := by
    rw [(nodup.erase _).mem_erase_iff, nodup.mem_erase_iff, mem]
  refine ⟨j.landing :: (l.erase j.origin).erase j.over, ⟨?_, fun c => ?_⟩, ?_⟩
  · exact List.nodup_cons.2 ⟨by simp [rest, landing], (nodup.erase _).erase _⟩
  · rw [List.mem_cons, rest, Jump.after]; clear first second rest; grind
  · simp only [total_cons, gain] at *; rw [first, second]; clear first second rest mem; grind

/-- The end of a play weighs what its start did, plus what its jumps gained. -/
theorem Forward.weigh (play : Forward IsJump p js q) (w : C → R) {l} (h : Lists l p) :
    ∃ m, Lists m q ∧ total w m = total w l + total (gain w) js := by
  induction play generalizing l with
  | stop => exact ⟨l, h, by grind⟩
  | jump _ legal _ ih =>
    obtain ⟨m, hm, _⟩ := h.after legal w
    obtain ⟨n, hn, _⟩ := ih hm
    exact ⟨n, hn, by grind⟩

/-! ## Moves -/

/-- The moves of `js`, when the jump before them landed on `last`. -/
def movesAfter (last : Option C) : List (Jump C) → Nat
  | [] => 0
  | j :: js => movesAfter (some j.landing) js + if some j.origin = last then 0 else 1

theorem moves_eq (js : List (Jump C)) : moves js = movesAfter none js := by
  fun_induction moves js with
  | case1 i j js ih => simp [ih, movesAfter]; omega
  | case2 js h => rcases js with _ | ⟨i, _ | ⟨j, js⟩⟩ <;> simp_all [movesAfter]

theorem moves_le_length (js : List (Jump C)) : moves js ≤ js.length := by
  fun_induction moves js <;> grind

theorem moves_le_cons (j : Jump C) (js) : moves js ≤ moves (j :: js) := by
  cases js <;> simp [moves]

theorem moves_le_append (is js : List (Jump C)) : moves is ≤ moves (is ++ js) := by
  simp only [moves_eq]
  generalize (none : Option C) = last
  induction is generalizing last <;> simp [movesAfter, *]

/-! ## Cuts -/

/-- A play that comes to meet a goal has a first jump that meets it. -/
theorem Forward.cut (play : Forward IsJump p js q) (Goal : Position C → Prop) (start : ¬ Goal p)
    (finish : Goal q) : ∃ before j rest m, js = before ++ j :: rest ∧ Forward IsJump p before m ∧
      IsJump j ∧ j.Legal m ∧ ¬ Goal m ∧ Goal (j.after m) := by
  induction play with
  | stop => contradiction
  | @jump p j js q isJump legal _ ih =>
    by_cases met : Goal (j.after p)
    · exact ⟨[], j, js, p, rfl, .stop, isJump, legal, start, met⟩
    · obtain ⟨before, i, rest, m, rfl, play, h⟩ := ih met finish
      exact ⟨j :: before, i, rest, m, rfl, .jump isJump legal play, h⟩

/-! ## Images -/

def Jump.map (f : C → C) (j : Jump C) : Jump C := ⟨f j.origin, f j.over, f j.landing⟩

/-- A permutation of the cells that takes jumps to jumps. It takes the position `p` to
`p ∘ back`. -/
structure Symmetry (IsJump : Jump C → Prop) where
  (image back : C → C)
  back_image : ∀ c, back (image c) = c
  image_back : ∀ c, image (back c) = c
  isJump : ∀ j, IsJump j → IsJump (j.map image)

namespace Symmetry
variable (σ : Symmetry IsJump)

omit [DecidableEq C] in
@[simp] theorem image_inj {a b : C} : σ.image a = σ.image b ↔ a = b :=
  ⟨fun h => by rw [← σ.back_image a, h, σ.back_image], congrArg _⟩

omit [DecidableEq C] in
theorem legal (h : j.Legal p) : (j.map σ.image).Legal (p ∘ σ.back) := by
  simpa [Jump.Legal, Jump.map, σ.back_image] using h

theorem after : (j.map σ.image).after (p ∘ σ.back) = j.after p ∘ σ.back := by
  funext c
  obtain ⟨c, rfl⟩ : ∃ d, c = σ.image d := ⟨_, (σ.image_back c).symm⟩
  simp [Jump.after, Jump.map, σ.back_image]

theorem play {unjumps} (h : Play IsJump unjumps p js q) :
    Play IsJump unjumps (p ∘ σ.back) (js.map (Jump.map σ.image)) (q ∘ σ.back) := by
  induction h with
  | stop => exact .stop
  | jump isJump legal _ ih => exact .jump (σ.isJump _ isJump) (σ.legal legal) (σ.after ▸ ih)
  | undo allowed isJump legal _ ih =>
    exact σ.after ▸ .undo allowed (σ.isJump _ isJump) (σ.legal legal) ih

theorem moves (js : List (Jump C)) : moves (js.map (Jump.map σ.image)) = moves js := by
  induction js with
  | nil => rfl
  | cons i js ih => cases js <;> simp_all [Pagoda.moves, Jump.map]

theorem count (j : Jump C) (js : List (Jump C)) :
    (js.map (Jump.map σ.image)).count (j.map σ.image) = js.count j := by
  have (i : Jump C) : i.map σ.image = j.map σ.image ↔ i = j := by cases i; cases j; simp [Jump.map]
  induction js <;> simp [List.count_cons, *]

end Symmetry
end Pagoda
