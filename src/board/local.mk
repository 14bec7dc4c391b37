libprover_a_SOURCES += src/board/methods.h

libprover_a_SOURCES += src/board/count/count.c src/board/count/count.h
libprover_a_SOURCES += src/board/count/diagrams.c src/board/count/diagrams.h
libprover_a_SOURCES += src/board/count/inner.c
libprover_a_SOURCES += src/board/count/level.c src/board/count/level.h
libprover_a_SOURCES += src/board/count/links.c src/board/count/links.h
libprover_a_SOURCES += src/board/count/prune.c
libprover_a_SOURCES += src/board/count/step.c
libprover_a_SOURCES += src/board/count/tally.c

libprover_a_SOURCES += src/board/diagram/forest.c src/board/diagram/forest.h
libprover_a_SOURCES += src/board/diagram/methods.c
libprover_a_SOURCES += src/board/diagram/order.c src/board/diagram/order.h
libprover_a_SOURCES += src/board/diagram/witness.c src/board/diagram/witness.h

libprover_a_SOURCES += src/board/engine/adjacency.c src/board/engine/adjacency.h
libprover_a_SOURCES += src/board/engine/bands.c src/board/engine/bands.h
libprover_a_SOURCES += src/board/engine/canon.c src/board/engine/canon.h
libprover_a_SOURCES += src/board/engine/classes.c src/board/engine/classes.h
libprover_a_SOURCES += src/board/engine/direction.c src/board/engine/direction.h
libprover_a_SOURCES += src/board/engine/hole_values.c src/board/engine/hole_values.h
libprover_a_SOURCES += src/board/engine/jumps.c src/board/engine/jumps.h
libprover_a_SOURCES += src/board/engine/plays.c src/board/engine/plays.h
libprover_a_SOURCES += src/board/engine/position.h
libprover_a_SOURCES += src/board/engine/position_set.c src/board/engine/position_set.h
libprover_a_SOURCES += src/board/engine/pruner.c src/board/engine/pruner.h
libprover_a_SOURCES += src/board/engine/strides.c src/board/engine/strides.h
libprover_a_SOURCES += src/board/engine/symmetry.c src/board/engine/symmetry.h
libprover_a_SOURCES += src/board/engine/twins.c src/board/engine/twins.h

libprover_a_SOURCES += src/board/refute/branch.c src/board/refute/branch.h
libprover_a_SOURCES += src/board/refute/cases.c src/board/refute/cases.h
libprover_a_SOURCES += src/board/refute/colouring.c src/board/refute/colouring.h
libprover_a_SOURCES += src/board/refute/count.c
libprover_a_SOURCES += src/board/refute/database_splits.c
libprover_a_SOURCES += src/board/refute/golden.c src/board/refute/golden.h
libprover_a_SOURCES += src/board/refute/narrowing.c src/board/refute/narrowing.h
libprover_a_SOURCES += src/board/refute/pagoda.c src/board/refute/pagoda.h
libprover_a_SOURCES += src/board/refute/pattern.c src/board/refute/pattern.h
libprover_a_SOURCES += src/board/refute/pattern_database.c src/board/refute/pattern_database.h
libprover_a_SOURCES += src/board/refute/peeling.c
libprover_a_SOURCES += src/board/refute/potential.c src/board/refute/potential.h
libprover_a_SOURCES += src/board/refute/projection.c src/board/refute/projection.h
libprover_a_SOURCES += src/board/refute/separation.c src/board/refute/separation.h
libprover_a_SOURCES += src/board/refute/state_equation.c src/board/refute/state_equation.h
libprover_a_SOURCES += src/board/refute/threshold.c src/board/refute/threshold.h

libprover_a_SOURCES += src/board/search/backtrack.c
libprover_a_SOURCES += src/board/search/beam.c src/board/search/beam.h
libprover_a_SOURCES += src/board/search/bidirectional.c src/board/search/bidirectional.h
libprover_a_SOURCES += src/board/search/downhill.c
libprover_a_SOURCES += src/board/search/enumeration.c
libprover_a_SOURCES += src/board/search/evaluation.c src/board/search/evaluation.h
libprover_a_SOURCES += src/board/search/frontier.c src/board/search/frontier.h
libprover_a_SOURCES += src/board/search/learner.c src/board/search/learner.h
libprover_a_SOURCES += src/board/search/neighbourhood.c
libprover_a_SOURCES += src/board/search/partition.c src/board/search/partition.h
libprover_a_SOURCES += src/board/search/regions.c src/board/search/regions.h
libprover_a_SOURCES += src/board/search/restarts.c
libprover_a_SOURCES += src/board/search/soft_pagoda.c src/board/search/soft_pagoda.h
libprover_a_SOURCES += src/board/search/space.c src/board/search/space.h
libprover_a_SOURCES += src/board/search/stride_beam.c src/board/search/stride_beam.h
libprover_a_SOURCES += src/board/search/stride_restarts.c
libprover_a_SOURCES += src/board/search/successors.c src/board/search/successors.h
libprover_a_SOURCES += src/board/search/windows.c src/board/search/windows.h

libprover_a_SOURCES += src/board/survey/cut.c src/board/survey/cut.h
libprover_a_SOURCES += src/board/survey/sample.c src/board/survey/sample.h
libprover_a_SOURCES += src/board/survey/scout.c src/board/survey/scout.h
libprover_a_SOURCES += src/board/survey/stock.c src/board/survey/stock.h
libprover_a_SOURCES += src/board/survey/survey.c src/board/survey/survey.h

libprover_a_SOURCES += src/board/tree/language.c src/board/tree/language.h
libprover_a_SOURCES += src/board/tree/method.c
