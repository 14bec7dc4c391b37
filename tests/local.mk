# tests/NAME.test is built from tests/NAME.c, with what the tests share in libtests.a.
check_LIBRARIES = libtests.a
check_PROGRAMS = $(C_TESTS) tests/lean/damage tests/lean/variants
AM_DEFAULT_SOURCE_EXT = .c
LDADD = libtests.a $(ALL_LIBS)

TESTS = $(C_TESTS) $(SCRIPT_TESTS)
TEST_EXTENSIONS = .test .sh
TEST_LOG_DRIVER = env AM_TAP_AWK='$(AWK)' $(SHELL) $(top_srcdir)/build-aux/tap-driver.sh
SH_LOG_DRIVER = $(TEST_LOG_DRIVER)
SH_LOG_COMPILER = bash
AM_TESTS_ENVIRONMENT = export PAGODA_SOURCE='$(abs_top_srcdir)' PAGODA_BUILD='$(abs_top_builddir)' \
	PAGODA_SANITIZED='$(SANITIZED)';
EXTRA_DIST += $(SCRIPT_TESTS) tests/support/tap.bash tests/data tests/forgeries

libtests_a_SOURCES = tests/support/tap.c tests/support/tap.h
libtests_a_SOURCES += tests/support/judge.c tests/support/judge.h
libtests_a_SOURCES += tests/support/mutation.c tests/support/mutation.h
libtests_a_SOURCES += tests/support/naive.c tests/support/naive.h
libtests_a_SOURCES += tests/support/random_problem.c tests/support/random_problem.h
libtests_a_SOURCES += tests/support/reading.c tests/support/reading.h
libtests_a_SOURCES += tests/support/solo.c tests/support/solo.h

C_TESTS =
C_TESTS += tests/api/library.test
tests_api_library_test_LDADD = libapi.a $(LDADD)
C_TESTS += tests/army/bound.test
C_TESTS += tests/army/play.test
C_TESTS += tests/army/tails.test
C_TESTS += tests/base/system.test
C_TESTS += tests/board/count.test
C_TESTS += tests/board/engine.test
C_TESTS += tests/board/search.test
C_TESTS += tests/board/state_equation.test
C_TESTS += tests/board/survey.test
C_TESTS += tests/board/shortest.test
C_TESTS += tests/board/symmetry.test
C_TESTS += tests/import/account.test
C_TESTS += tests/import/intrusions.test
C_TESTS += tests/import/own_work.test
C_TESTS += tests/import/picture_styles.test
C_TESTS += tests/import/pictures.test
C_TESTS += tests/kernel/arithmetic.test
C_TESTS += tests/kernel/false_claims.test
C_TESTS += tests/kernel/forgeries.test
C_TESTS += tests/kernel/limits.test
C_TESTS += tests/kernel/random_proofs.test
C_TESTS += tests/kernel/threads.test
C_TESTS += tests/lp/cut.test
C_TESTS += tests/lp/exact.test
C_TESTS += tests/lp/program.test
C_TESTS += tests/lp/shared_environment.test
C_TESTS += tests/lp/simplex.test
C_TESTS += tests/problem/problems.test
C_TESTS += tests/proof/tree.test
C_TESTS += tests/show/explain_layout.test
C_TESTS += tests/solve/boards.test
C_TESTS += tests/solve/jobs.test
C_TESTS += tests/solve/methods.test
C_TESTS += tests/solve/progress.test
C_TESTS += tests/solve/questions.test
C_TESTS += tests/support/oracle.test

SCRIPT_TESTS =
SCRIPT_TESTS += tests/api/installed.sh
SCRIPT_TESTS += tests/cli/armies.sh
SCRIPT_TESTS += tests/cli/boards.sh
SCRIPT_TESTS += tests/cli/commands.sh
SCRIPT_TESTS += tests/cli/count.sh
SCRIPT_TESTS += tests/cli/families.sh
SCRIPT_TESTS += tests/cli/faults.sh
SCRIPT_TESTS += tests/cli/file_names.sh
SCRIPT_TESTS += tests/cli/own_work.sh
SCRIPT_TESTS += tests/cli/questions.sh
SCRIPT_TESTS += tests/cli/reading.sh
SCRIPT_TESTS += tests/cli/resume.sh
SCRIPT_TESTS += tests/cli/saving.sh
SCRIPT_TESTS += tests/cli/shortest.sh
SCRIPT_TESTS += tests/cli/signals.sh
SCRIPT_TESTS += tests/cli/split_join.sh
SCRIPT_TESTS += tests/kernel/certs.sh
SCRIPT_TESTS += tests/kernel/statement.sh
SCRIPT_TESTS += tests/lean/agreement.sh
SCRIPT_TESTS += tests/lean/export.sh
SCRIPT_TESTS += tests/lean/sources.sh
SCRIPT_TESTS += tests/lean/verify.sh
SCRIPT_TESTS += tests/project/documents.sh
SCRIPT_TESTS += tests/project/layout.sh
SCRIPT_TESTS += tests/project/released.sh
SCRIPT_TESTS += tests/show/explain.sh
SCRIPT_TESTS += tests/show/explain_chromium.sh
SCRIPT_TESTS += tests/show/explain_firefox.sh
SCRIPT_TESTS += tests/show/explain_latex.sh
SCRIPT_TESTS += tests/show/export.sh
SCRIPT_TESTS += tests/sign/signatures.sh
SCRIPT_TESTS += tests/solve/threads.sh

EXTRA_DIST += tests/show/explain_browser.js tests/show/explain_page.js
EXTRA_DIST += tests/mutate tests/mutants.txt
.PHONY: mutate
mutate: tests/kernel/forgeries.test tests/kernel/arithmetic.test tests/kernel/limits.test \
		tests/kernel/random_proofs.test tests/kernel/threads.test
	$(srcdir)/tests/mutate '$(COMPILE)' '$(LDADD)' $(MUTATE)

EXTRA_PROGRAMS += tests/fuzz/targets
tests_fuzz_targets_LDFLAGS = -fsanitize=fuzzer
EXTRA_DIST += tests/fuzz/run tests/fuzz/seeds
FUZZ_SECONDS = 1200
FUZZ_TARGETS = certificate problem moves weights signature
.PHONY: fuzz
fuzz:
	$(srcdir)/tests/fuzz/run $(FUZZ_SECONDS) $(FUZZ_TARGETS)

# The installed programs do the main job, away from the source.
installcheck-local:
	cd / && '$(DESTDIR)$(bindir)/pagoda' prove conway --row 5 -o - | \
	'$(DESTDIR)$(bindir)/pagoda-check' - | grep -x 'valid: impossible'
