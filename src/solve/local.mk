libpagoda_a_SOURCES += src/solve/advice.c src/solve/advice.h
libpagoda_a_SOURCES += src/solve/army_line.c src/solve/army_line.h
libpagoda_a_SOURCES += src/solve/methods.c src/solve/methods.h
libpagoda_a_SOURCES += src/solve/hint.c src/solve/hint.h
libpagoda_a_SOURCES += src/solve/replay.c src/solve/replay.h
libpagoda_a_SOURCES += src/solve/scheduler.c src/solve/scheduler.h
libpagoda_a_SOURCES += src/solve/solve.c src/solve/solve.h
libpagoda_a_SOURCES += src/solve/table.c src/solve/table.h
libpagoda_a_SOURCES += src/solve/table_solve.c src/solve/table_solve.h
libpagoda_a_SOURCES += src/solve/weigh.c src/solve/weigh.h

libpagoda_a_SOURCES += src/solve/jobs/job.c src/solve/jobs/job.h
libpagoda_a_SOURCES += src/solve/jobs/join.c src/solve/jobs/join.h
libpagoda_a_SOURCES += src/solve/jobs/part.c src/solve/jobs/part.h
libpagoda_a_SOURCES += src/solve/jobs/split.c src/solve/jobs/split.h
libpagoda_a_SOURCES += src/solve/jobs/work.c src/solve/jobs/work.h

libpagoda_a_SOURCES += src/solve/splits/any_play.c
libpagoda_a_SOURCES += src/solve/splits/finishes.c
libpagoda_a_SOURCES += src/solve/splits/forced.c
libpagoda_a_SOURCES += src/solve/splits/parts.c
libpagoda_a_SOURCES += src/solve/splits/probes.c
libpagoda_a_SOURCES += src/solve/splits/undoing.c
libpagoda_a_SOURCES += src/solve/splits/vacancies.c
