import Pagoda.Rule.Exhaust.Bits

/-! # Twins

Twins are holes that can be exchanged at will. Moving the pegs among them to the first ones gives an
image of the position: `Ends.image_leastPacked`. -/

namespace Pagoda

variable {L : Layout}

def exchange (a b hole : Nat) : Nat := if hole = a then b else if hole = b then a else hole

def Layout.exchangeMap (L : Layout) (a b : Nat) : HoleMap :=
  let images := (L.holes.map (exchange a b)).toArray
  ⟨images, images⟩

/-- Whether each of the holes can be exchanged with the first. -/
def Ends.areTwins (e : Ends L) (line : List Nat) : Bool :=
  line.all fun hole =>
    let m := L.exchangeMap (line.headD 0) hole
    hole < L.size && m.isSymmetry L && m.takes e e

/-- Moves each peg on one of the `holes` to the next of the `places`. -/
def pack : (holes places : List Nat) → Nat → Nat
  | hole :: holes, place :: places, x =>
    if x.testBit hole then
      pack holes places (if x.testBit place then x else x ^^^ 2 ^ hole ^^^ 2 ^ place)
    else pack holes (place :: places) x
  | _, _, x => x

def packAll (twins : List (List Nat)) (x : Nat) : Nat :=
  twins.foldl (fun x line => pack line line x) x

def leastPacked (group : @& List (List (Array Nat))) (twins : @& List (List Nat)) (x : Nat) : Nat :=
  group.foldl (fun least tables => min least (packAll twins (imageOf tables x))) (packAll twins x)

namespace Ends

/-- Reading each position through `f` keeps all that an enumeration looks at. -/
structure Keeps (e : Ends L) (f : Nat → Nat) : Prop where
  stride : ∀ {longest p q}, L.Stride longest p q → L.Stride longest (p ∘ f) (q ∘ f)
  first : e.first ∘ f = e.first
  goal : ∀ {q}, e.IsGoal q → e.IsGoal (q ∘ f)
  stuck : ∀ {q}, L.Stuck q → L.Stuck (q ∘ f)

def Image (e : Ends L) (p q : Position Nat) : Prop := ∃ f, e.Keeps f ∧ q = p ∘ f

variable {e : Ends L} {p q : Position Nat}

theorem Keeps.id : e.Keeps id := ⟨fun h => h, rfl, fun h => h, fun h => h⟩

theorem Keeps.comp {f g} (hf : e.Keeps f) (hg : e.Keeps g) : e.Keeps (f ∘ g) :=
  ⟨fun h => hg.stride (hf.stride h), (congrArg (· ∘ g) hf.first).trans hg.first,
   fun h => hg.goal (hf.goal h), fun h => hg.stuck (hf.stuck h)⟩

theorem Keeps.of_map {m : HoleMap} (isSymmetry : m.isSymmetry L) (takes : m.takes e e) :
    e.Keeps m.back :=
  have ⟨first, goal⟩ := HoleMap.takes_sound isSymmetry takes
  ⟨Layout.Stride.image (HoleMap.symmetry isSymmetry), first, goal _, HoleMap.stuck isSymmetry⟩

theorem Image.refl : e.Image p p := ⟨_, .id, rfl⟩

theorem Image.trans {r} : e.Image p q → e.Image q r → e.Image p r
  | ⟨f, hf, first⟩, ⟨g, hg, second⟩ => ⟨f ∘ g, hf.comp hg, by rw [second, first]; rfl⟩

theorem keeps_exchange {line a b} (twins : e.areTwins line) (ha : a ∈ line) (hb : b ∈ line) :
    a < L.size ∧ e.Keeps (exchange a b) := by
  simp only [areTwins, List.all_eq_true, Bool.and_eq_true, decide_eq_true_eq] at twins
  have lead : line.headD 0 < L.size := (twins _ (by cases line <;> simp_all)).1.1
  generalize line.headD 0 = first at twins lead
  have withFirst {hole} (member : hole ∈ line) : e.Keeps (exchange first hole) := by
    have ⟨⟨inside, isSymmetry⟩, takes⟩ := twins hole member
    refine cast (congrArg _ (funext fun h => ?_)) (Keeps.of_map isSymmetry takes)
    by_cases within : h < L.size <;> simp [HoleMap.back, Layout.exchangeMap, within]
    clear twins; grind [exchange]
  have same {f} (keeps : e.Keeps f) (h : ∀ hole, f hole = exchange a b hole) :
      e.Keeps (exchange a b) :=
    funext h ▸ keeps
  refine ⟨(twins a ha).1.1, ?_⟩
  clear twins
  by_cases a = b
  · exact same .id (by grind [exchange])
  by_cases b = first
  · exact same (withFirst ha) (by grind [exchange])
  · exact same ((withFirst ha).comp ((withFirst hb).comp (withFirst ha))) (by grind [exchange])

theorem image_pack {line holes places x} (twins : e.areTwins line)
    (among : ∀ hole, hole ∈ holes ∨ hole ∈ places → hole ∈ line) :
    e.Image (L.decode x) (L.decode (pack holes places x)) := by
  fun_induction pack holes places x with
  | case1 hole holes place places x peg ih =>
    refine Image.trans ?_ (ih (by grind))
    have ⟨_, keeps⟩ := keeps_exchange twins (among hole (by simp)) (among place (by simp))
    have ⟨_, _⟩ := keeps_exchange twins (among place (by simp)) (among hole (by simp))
    split
    · exact .refl
    · refine ⟨_, keeps, funext fun h => ?_⟩
      simp only [Layout.decode, Nat.testBit_xor, Nat.testBit_two_pow, Function.comp, exchange]
      clear ih among; grind
  | case2 _ _ _ _ _ _ ih => exact ih (by grind)
  | case3 => exact .refl

theorem image_leastPacked {group : List HoleMap} {twins : List (List Nat)}
    (maps : ∀ m ∈ group, m.isSymmetry L ∧ m.takes e e) (lines : ∀ line ∈ twins, e.areTwins line)
    (x) : e.Image (L.decode x) (L.decode (leastPacked (group.map L.imageTables) twins x)) := by
  have packed (x) : e.Image (L.decode x) (L.decode (packAll twins x)) :=
    List.foldlRecOn (motive := fun y => e.Image (L.decode x) (L.decode y)) _ _ .refl
      fun _ old line member => old.trans (image_pack (lines line member) (by simp))
  rw [leastPacked, List.foldl_map]
  refine List.foldlRecOn (motive := fun y => e.Image (L.decode x) (L.decode y)) _ _ (packed x)
    fun least old m member => ?_
  have ⟨isSymmetry, takes⟩ := maps m member
  rw [Nat.min_def]; split
  · exact old
  · refine Image.trans ⟨_, .of_map isSymmetry takes, funext fun hole => ?_⟩ (packed _)
    simp [Layout.decode, testBit_imageOf isSymmetry, HoleMap.back_lt isSymmetry]

end Ends
end Pagoda
