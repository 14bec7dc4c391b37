import Pagoda.Basic.Total
import Pagoda.Basic.ZPhi
import Pagoda.Spec

/-! # Weights that are a product over the axes -/

namespace Pagoda
open Lean.Grind

/-- A finite set of cells lies in the product of its shadows, along the first axis and across it. -/
theorem total_le_product {S : Int → Prop} {U : Vec → Prop} {first : Int → ZPhi}
    {rest w : Vec → ZPhi} {a b : ZPhi} (firstNonneg : ∀ x, 0 ≤ first x)
    (restNonneg : ∀ v, 0 ≤ rest v) (product : ∀ x v, w (x :: v) = first x * rest v)
    (along : ∀ l : List Int, l.Nodup → (∀ x ∈ l, S x) → total first l ≤ a)
    (across : ∀ l : List Vec, l.Nodup → (∀ v ∈ l, U v) → total rest l ≤ b) {l : List Vec}
    (nodup : l.Nodup) (inside : ∀ v ∈ l, v ≠ [] ∧ S (v.headD 0) ∧ U v.tail) :
    total w l ≤ a * b := by
  obtain ⟨firsts, distinct, isFirst⟩ := exists_nodup (l.map (·.headD 0))
  obtain ⟨rests, different, isRest⟩ := exists_nodup (l.map (·.tail))
  have along := along firsts distinct (by clear along across; grind)
  have across := across rests different (by clear along across; grind)
  have whole (v) (member : v ∈ l) : v.headD 0 :: v.tail = v := by
    have := (inside v member).1; cases v <;> simp at this ⊢
  rw [total_congr (w := fun v => first (v.headD 0) * rest v.tail) fun v member => by
    rw [← product, whole v member]]
  refine Std.le_trans
    (total_le (fun _ => OrderedRing.mul_nonneg (firstNonneg _) (restNonneg _)) nodup
    (m := firsts.flatMap fun x => rests.map (x :: ·)) fun v member _ => ?_) ?_
  · exact List.mem_flatMap.2 ⟨_, (isFirst _).2 (List.mem_map_of_mem member),
      List.mem_map.2 ⟨_, (isRest _).2 (List.mem_map_of_mem member), whole v member⟩⟩
  · simp only [total_flatMap, total_map, List.headD_cons, List.tail_cons, total_mul]
    simp only [CommSemiring.mul_comm (first _), total_mul]
    rw [CommSemiring.mul_comm]
    exact Std.le_trans (OrderedRing.mul_le_mul_of_nonneg_left across (total_nonneg firstNonneg _))
      (OrderedRing.mul_le_mul_of_nonneg_right along
        (Std.le_trans (total_nonneg restNonneg _) across))

end Pagoda
