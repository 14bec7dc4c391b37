libpagoda_a_SOURCES += src/proof/answer.c src/proof/answer.h
libpagoda_a_SOURCES += src/proof/question.h
libpagoda_a_SOURCES += src/proof/write.c src/proof/write.h
