libprover_a_SOURCES += src/solve/advice.c src/solve/advice.h
libprover_a_SOURCES += src/solve/army_line.c src/solve/army_line.h
libprover_a_SOURCES += src/solve/methods.c src/solve/methods.h
libprover_a_SOURCES += src/solve/hint.c src/solve/hint.h
libprover_a_SOURCES += src/solve/replay.c src/solve/replay.h
libprover_a_SOURCES += src/solve/scheduler.c src/solve/scheduler.h
libprover_a_SOURCES += src/solve/solve.c src/solve/solve.h
libprover_a_SOURCES += src/solve/table.c src/solve/table.h
libprover_a_SOURCES += src/solve/table_solve.c
libprover_a_SOURCES += src/solve/weigh.c src/solve/weigh.h

libprover_a_SOURCES += src/solve/jobs/job.c src/solve/jobs/job.h
libprover_a_SOURCES += src/solve/jobs/join.c src/solve/jobs/join.h
libprover_a_SOURCES += src/solve/jobs/part.c src/solve/jobs/part.h
libprover_a_SOURCES += src/solve/jobs/split.c src/solve/jobs/split.h
libprover_a_SOURCES += src/solve/jobs/work.c src/solve/jobs/work.h

libprover_a_SOURCES += src/solve/splits/any_play.c
libprover_a_SOURCES += src/solve/splits/finishes.c
libprover_a_SOURCES += src/solve/splits/forced.c
libprover_a_SOURCES += src/solve/splits/parts.c
libprover_a_SOURCES += src/solve/splits/probes.c
libprover_a_SOURCES += src/solve/splits/undoing.c
libprover_a_SOURCES += src/solve/splits/vacancies.c
