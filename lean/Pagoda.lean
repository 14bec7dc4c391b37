import Pagoda.Conway
import Pagoda.Export
import Pagoda.Verify

/-! # The two theorems rest on Lean's three standard axioms, and on nothing else

The build fails if one of these lists changes, as it would with a proof left out. -/

/-- info: 'Pagoda.verify_sound' depends on axioms: [propext, Classical.choice, Quot.sound] -/
#guard_msgs in #print axioms Pagoda.verify_sound

/-- info: 'Pagoda.conway_impossible' depends on axioms: [propext, Classical.choice, Quot.sound] -/
#guard_msgs in #print axioms Pagoda.conway_impossible
