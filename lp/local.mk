libpagoda_a_SOURCES += lp/exact.c lp/exact.h
libpagoda_a_SOURCES += lp/program.c lp/program.h
libpagoda_a_SOURCES += lp/round.c lp/round.h

# Branch and bound
libpagoda_a_SOURCES += lp/assumptions.c lp/assumptions.h
libpagoda_a_SOURCES += lp/best_first.c
libpagoda_a_SOURCES += lp/cut.c lp/cut.h
libpagoda_a_SOURCES += lp/depth_first.c
libpagoda_a_SOURCES += lp/expansion.c lp/expansion.h
libpagoda_a_SOURCES += lp/model.h
libpagoda_a_SOURCES += lp/node.c lp/node.h
libpagoda_a_SOURCES += lp/nogood.c lp/nogood.h
libpagoda_a_SOURCES += lp/strong_branching.c lp/strong_branching.h
libpagoda_a_SOURCES += lp/tree.c lp/tree.h lp/tree_inside.h

# The dual simplex method for armies
libpagoda_a_SOURCES += lp/factors.c lp/factors.h
libpagoda_a_SOURCES += lp/network.h
libpagoda_a_SOURCES += lp/pivot.c
libpagoda_a_SOURCES += lp/simplex.c lp/simplex.h
libpagoda_a_SOURCES += lp/tableau.c lp/tableau.h
