libcheck_a_SOURCES += src/cli/process.c src/cli/process.h
pagoda_check_SOURCES += src/cli/check_main.c

pagoda_SOURCES += src/cli/army_table.c
pagoda_SOURCES += src/cli/batch.c src/cli/batch.h
pagoda_SOURCES += src/cli/boards.c
pagoda_SOURCES += src/cli/documents.c
pagoda_SOURCES += src/cli/join.c
pagoda_SOURCES += src/cli/progress.c src/cli/progress.h
pagoda_SOURCES += src/cli/prove.c
pagoda_SOURCES += src/cli/sign.c
pagoda_SOURCES += src/cli/split.c
pagoda_SOURCES += src/cli/table.c src/cli/table.h
pagoda_SOURCES += src/cli/work.c
pagoda_SOURCES += src/cli/commands.c
pagoda_SOURCES += src/cli/common.c src/cli/common.h
pagoda_SOURCES += src/cli/earlier.c src/cli/earlier.h
pagoda_SOURCES += src/cli/job_files.c src/cli/job_files.h
pagoda_SOURCES += src/cli/keys.c src/cli/keys.h
pagoda_SOURCES += src/cli/options.c src/cli/options.h
pagoda_SOURCES += src/cli/output.c src/cli/output.h
pagoda_SOURCES += src/cli/stop.c src/cli/stop.h
pagoda_SOURCES += src/cli/table_folder.c
pagoda_SOURCES += src/cli/single.c

# bash-completion looks a program's completion up by the program's name.
completiondir = $(datadir)/bash-completion/completions
nodist_completion_DATA = completions/pagoda completions/pagoda-check
CLEANFILES += $(nodist_completion_DATA)
EXTRA_DIST += src/cli/completion.bash
completions/pagoda completions/pagoda-check: src/cli/completion.bash
	$(AM_V_GEN)$(MKDIR_P) completions && cp -f $(srcdir)/src/cli/completion.bash $@
