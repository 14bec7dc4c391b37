libcheck_a_SOURCES += src/sign/minisign.c src/sign/minisign.h
libprover_a_SOURCES += src/sign/signer.c src/sign/signer.h
