libprover_a_SOURCES += src/base/effort.c src/base/effort.h
libprover_a_SOURCES += src/base/factor.h
libprover_a_SOURCES += src/base/file.c src/base/file.h
libprover_a_SOURCES += src/base/jumps.c src/base/jumps.h
libprover_a_SOURCES += src/base/random.h
libprover_a_SOURCES += src/base/stack.c src/base/stack.h
libprover_a_SOURCES += src/base/store.c src/base/store.h
libprover_a_SOURCES += src/base/system.c src/base/system.h
libprover_a_SOURCES += src/base/text.c src/base/text.h
libprover_a_SOURCES += src/base/tuning.c src/base/tuning.h
libprover_a_SOURCES += src/base/utf8.c src/base/utf8.h

libcheck_a_SOURCES += src/base/file.c src/base/file.h
libcheck_a_SOURCES += src/base/system.c src/base/system.h
libcheck_a_SOURCES += src/base/text.c src/base/text.h
libcheck_a_SOURCES += src/base/utf8.c src/base/utf8.h
