AM_CPPFLAGS = -D_XOPEN_SOURCE=700 -I$(srcdir)/src -I$(srcdir) \
	$(GMP_CFLAGS) $(MPFR_CFLAGS) $(SODIUM_CFLAGS) $(JANSSON_CFLAGS) $(UTF8PROC_CFLAGS)
AM_CFLAGS = -std=c11 -pthread -fPIC -fvisibility=hidden -Wall -Wextra -Wconversion -Wshadow \
	-Wstrict-prototypes -Wmissing-prototypes

# libcheck.a is all that pagoda-check links; libprover.a is the rest of what pagoda and libpagoda share.
noinst_LIBRARIES = libcheck.a libprover.a
libcheck_a_SOURCES =
libprover_a_SOURCES =
CHECK_LIBS = libcheck.a $(MPFR_LIBS) $(GMP_LIBS) $(SODIUM_LIBS) $(UTF8PROC_LIBS)
ALL_LIBS = libprover.a $(CHECK_LIBS) $(GLPK_LIBS) $(JANSSON_LIBS) -lm

bin_PROGRAMS = pagoda pagoda-check
pagoda_SOURCES =
pagoda_LDADD = $(ALL_LIBS)
pagoda_check_SOURCES =
pagoda_check_LDADD = $(CHECK_LIBS)

BUILT_SOURCES =
CLEANFILES =
EXTRA_DIST = bootstrap
EXTRA_PROGRAMS =

include src/kernel/local.mk
include src/base/local.mk
include src/sign/local.mk
include lp/local.mk
include src/problem/local.mk
include src/import/local.mk
include src/proof/local.mk
include src/board/local.mk
include src/army/local.mk
include src/solve/local.mk
include src/show/local.mk
include src/api/local.mk
include src/cli/local.mk
include certs/local.mk
include lean/local.mk
include tests/local.mk
include bench/local.mk
include doc/local.mk
