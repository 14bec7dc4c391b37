libpagoda_a_SOURCES += src/army/methods.h

libpagoda_a_SOURCES += src/army/linear/branch.c src/army/linear/branch.h
libpagoda_a_SOURCES += src/army/linear/ground.c src/army/linear/ground.h
libpagoda_a_SOURCES += src/army/linear/relaxation.c
libpagoda_a_SOURCES += src/army/linear/rounding.c src/army/linear/rounding.h
libpagoda_a_SOURCES += src/army/linear/window.c src/army/linear/window.h

libpagoda_a_SOURCES += src/army/search/field.c src/army/search/field.h
libpagoda_a_SOURCES += src/army/search/guide.c src/army/search/guide.h
libpagoda_a_SOURCES += src/army/search/local_search.c src/army/search/local_search.h
libpagoda_a_SOURCES += src/army/search/ordering.c src/army/search/ordering.h
libpagoda_a_SOURCES += src/army/search/play.c
libpagoda_a_SOURCES += src/army/search/presets.c src/army/search/presets.h
libpagoda_a_SOURCES += src/army/search/prices.c src/army/search/prices.h
libpagoda_a_SOURCES += src/army/search/slice.c src/army/search/slice.h
libpagoda_a_SOURCES += src/army/search/survey.c src/army/search/survey.h

libpagoda_a_SOURCES += src/army/weights/census.c src/army/weights/census.h
libpagoda_a_SOURCES += src/army/weights/golden.c
libpagoda_a_SOURCES += src/army/weights/greedy.c
libpagoda_a_SOURCES += src/army/weights/mirrors.c src/army/weights/mirrors.h
libpagoda_a_SOURCES += src/army/weights/nullspace.c src/army/weights/nullspace.h
libpagoda_a_SOURCES += src/army/weights/tails.c
libpagoda_a_SOURCES += src/army/weights/total.c src/army/weights/total.h
