libprover_a_SOURCES += src/army/methods.h

libprover_a_SOURCES += src/army/linear/branch.c src/army/linear/branch.h
libprover_a_SOURCES += src/army/linear/face.c src/army/linear/face.h
libprover_a_SOURCES += src/army/linear/fence.c src/army/linear/fence.h
libprover_a_SOURCES += src/army/linear/ground.c src/army/linear/ground.h
libprover_a_SOURCES += src/army/linear/relaxation.c
libprover_a_SOURCES += src/army/linear/rounding.c src/army/linear/rounding.h
libprover_a_SOURCES += src/army/linear/window.c src/army/linear/window.h

libprover_a_SOURCES += src/army/search/field.c src/army/search/field.h
libprover_a_SOURCES += src/army/search/guide.c src/army/search/guide.h
libprover_a_SOURCES += src/army/search/local_search.c src/army/search/local_search.h
libprover_a_SOURCES += src/army/search/ordering.c src/army/search/ordering.h
libprover_a_SOURCES += src/army/search/play.c
libprover_a_SOURCES += src/army/search/prices.c src/army/search/prices.h
libprover_a_SOURCES += src/army/search/slice.c src/army/search/slice.h
libprover_a_SOURCES += src/army/search/survey.c src/army/search/survey.h

libprover_a_SOURCES += src/army/weights/census.c src/army/weights/census.h
libprover_a_SOURCES += src/army/weights/golden.c
libprover_a_SOURCES += src/army/weights/greedy.c
libprover_a_SOURCES += src/army/weights/mirrors.c src/army/weights/mirrors.h
libprover_a_SOURCES += src/army/weights/tails.c
libprover_a_SOURCES += src/army/weights/total.c src/army/weights/total.h
