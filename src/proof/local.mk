libpagoda_a_SOURCES += src/proof/answer.c src/proof/answer.h
libpagoda_a_SOURCES += src/proof/leaves.c src/proof/leaves.h
libpagoda_a_SOURCES += src/proof/leaves_read.c
libpagoda_a_SOURCES += src/proof/parse.c src/proof/parse.h
libpagoda_a_SOURCES += src/proof/print.c src/proof/print.h
libpagoda_a_SOURCES += src/proof/proof.c src/proof/proof.h
libpagoda_a_SOURCES += src/proof/question.h
libpagoda_a_SOURCES += src/proof/write.c src/proof/write.h
