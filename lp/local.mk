libprover_a_SOURCES += lp/exact.c lp/exact.h
libprover_a_SOURCES += lp/program.c lp/program.h
libprover_a_SOURCES += lp/round.c lp/round.h

# Branch and bound
libprover_a_SOURCES += lp/assumptions.c lp/assumptions.h
libprover_a_SOURCES += lp/best_first.c
libprover_a_SOURCES += lp/cut.c lp/cut.h
libprover_a_SOURCES += lp/depth_first.c
libprover_a_SOURCES += lp/expansion.c lp/expansion.h
libprover_a_SOURCES += lp/model.h
libprover_a_SOURCES += lp/node.c lp/node.h
libprover_a_SOURCES += lp/nogood.c lp/nogood.h
libprover_a_SOURCES += lp/strong_branching.c lp/strong_branching.h
libprover_a_SOURCES += lp/tree.c lp/tree.h lp/tree_inside.h

# The dual simplex method for armies
libprover_a_SOURCES += lp/factors.c lp/factors.h
libprover_a_SOURCES += lp/network.h
libprover_a_SOURCES += lp/pivot.c
libprover_a_SOURCES += lp/simplex.c lp/simplex.h
libprover_a_SOURCES += lp/tableau.c lp/tableau.h
