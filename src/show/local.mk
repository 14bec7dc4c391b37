libprover_a_SOURCES += src/show/notation.c src/show/notation.h
libprover_a_SOURCES += src/show/number.c src/show/number.h

libprover_a_SOURCES += src/show/explain/army_scene.c
libprover_a_SOURCES += src/show/explain/cases.c
libprover_a_SOURCES += src/show/explain/colouring.c
libprover_a_SOURCES += src/show/explain/diagram.c
libprover_a_SOURCES += src/show/explain/exhaust.c
libprover_a_SOURCES += src/show/explain/explainer.c src/show/explain/explainer.h
libprover_a_SOURCES += src/show/explain/game.c
libprover_a_SOURCES += src/show/explain/golden.c
libprover_a_SOURCES += src/show/explain/paint.c
libprover_a_SOURCES += src/show/explain/parts.c
libprover_a_SOURCES += src/show/explain/pattern.c
libprover_a_SOURCES += src/show/explain/play.c
libprover_a_SOURCES += src/show/explain/problem.c
libprover_a_SOURCES += src/show/explain/rules.c src/show/explain/rules.h
libprover_a_SOURCES += src/show/explain/split.c
libprover_a_SOURCES += src/show/explain/symmetry.c
libprover_a_SOURCES += src/show/explain/tails.c
libprover_a_SOURCES += src/show/explain/weights.c
libprover_a_SOURCES += src/show/explain/words.c

libprover_a_SOURCES += src/show/export/cnf.c
libprover_a_SOURCES += src/show/export/export.h
libprover_a_SOURCES += src/show/export/finite.c
libprover_a_SOURCES += src/show/export/lean.c src/show/export/lean.h
libprover_a_SOURCES += src/show/export/lean_cost.c
libprover_a_SOURCES += src/show/export/lean_leaves.c
libprover_a_SOURCES += src/show/export/lean_rules.c
libprover_a_SOURCES += src/show/export/lean_terms.c
libprover_a_SOURCES += src/show/export/lp.c
libprover_a_SOURCES += src/show/export/pddl.c

libprover_a_SOURCES += src/show/render/document.h
libprover_a_SOURCES += src/show/render/drawing.c src/show/render/drawing.h
libprover_a_SOURCES += src/show/render/graph_layout.c
libprover_a_SOURCES += src/show/render/html.c
libprover_a_SOURCES += src/show/render/latex.c
libprover_a_SOURCES += src/show/render/markup.c src/show/render/markup.h
libprover_a_SOURCES += src/show/render/picture.c
libprover_a_SOURCES += src/show/render/scene.c src/show/render/scene.h
libprover_a_SOURCES += src/show/render/svg.c
libprover_a_SOURCES += src/show/render/text.c

libprover_a_SOURCES += src/show/report/army_table.c
libprover_a_SOURCES += src/show/report/board_table.c
libprover_a_SOURCES += src/show/report/counts.c
libprover_a_SOURCES += src/show/report/hint.c
libprover_a_SOURCES += src/show/report/json.c src/show/report/json.h
libprover_a_SOURCES += src/show/report/plain.c
libprover_a_SOURCES += src/show/report/replay.c
libprover_a_SOURCES += src/show/report/report.h
libprover_a_SOURCES += src/show/report/weigh.c

# The page's own files go into the program as lists of bytes.
PAGE_INCLUDES = src/show/render/page.css.inc src/show/render/page.html.inc src/show/render/page.js.inc
EXTRA_DIST += src/show/render/page.css src/show/render/page.html src/show/render/page.js
BUILT_SOURCES += $(PAGE_INCLUDES)
CLEANFILES += $(PAGE_INCLUDES)
src/show/render/html.$(OBJEXT): $(PAGE_INCLUDES)
$(PAGE_INCLUDES): $(srcdir)/src/show/render/page.css $(srcdir)/src/show/render/page.html $(srcdir)/src/show/render/page.js
	$(AM_V_GEN)$(MKDIR_P) src/show/render && od -An -v -tu1 $(srcdir)/$(@:.inc=) >$@.bytes && \
	sed 's/[0-9][0-9]*/&,/g' $@.bytes >$@ && rm $@.bytes
