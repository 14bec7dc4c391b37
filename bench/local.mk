# `make bench ROWS='army-* tiny'` selects rows; bench/README.md has the other settings.
EXTRA_PROGRAMS += bench/generate bench/library bench/measure
bench_generate_SOURCES = bench/families.c bench/families.h bench/generate.c
bench_generate_LDADD = $(ALL_LIBS)
bench_library_CPPFLAGS = -I$(srcdir)/src/api
bench_library_LDADD = libapi.a $(ALL_LIBS)
bench_measure_LDADD = $(ALL_LIBS)
CLEANFILES += $(EXTRA_PROGRAMS)
EXTRA_DIST += bench/cp-sat
EXTRA_DIST += bench/run bench/peers.bash bench/rows.bash bench/families.bash bench/unknowns bench/tune

.PHONY: bench unknowns
bench: $(bin_PROGRAMS) bench/generate bench/library bench/measure
	@set -f; bash $(srcdir)/bench/run . $(ROWS)
	@test -n "$(ROWS)" || bash $(srcdir)/bench/unknowns .

unknowns: pagoda bench/generate
	@bash $(srcdir)/bench/unknowns .
