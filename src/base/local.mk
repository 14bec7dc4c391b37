libpagoda_a_SOURCES += src/base/effort.c src/base/effort.h
libpagoda_a_SOURCES += src/base/factor.h
libpagoda_a_SOURCES += src/base/file.c src/base/file.h
libpagoda_a_SOURCES += src/base/jumps.c src/base/jumps.h
libpagoda_a_SOURCES += src/base/parallel.c src/base/parallel.h
libpagoda_a_SOURCES += src/base/random.h
libpagoda_a_SOURCES += src/base/store.c src/base/store.h
libpagoda_a_SOURCES += src/base/system.c src/base/system.h
libpagoda_a_SOURCES += src/base/text.c src/base/text.h
libpagoda_a_SOURCES += src/base/tuning.c src/base/tuning.h
libpagoda_a_SOURCES += src/base/utf8.c src/base/utf8.h

libcheck_a_SOURCES += src/base/file.c src/base/file.h
libcheck_a_SOURCES += src/base/system.c src/base/system.h
libcheck_a_SOURCES += src/base/text.c src/base/text.h
libcheck_a_SOURCES += src/base/utf8.c src/base/utf8.h
