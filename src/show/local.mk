libprover_a_SOURCES += src/show/notation.c src/show/notation.h
libprover_a_SOURCES += src/show/number.c src/show/number.h
libprover_a_SOURCES += src/show/wrap.c src/show/wrap.h

libprover_a_SOURCES += src/show/explain/account.h
libprover_a_SOURCES += src/show/explain/army_scene.c src/show/explain/army_scene.h
libprover_a_SOURCES += src/show/explain/cases.c
libprover_a_SOURCES += src/show/explain/colouring.c
libprover_a_SOURCES += src/show/explain/diagram.c
libprover_a_SOURCES += src/show/explain/exhaust.c
libprover_a_SOURCES += src/show/explain/explainer.c src/show/explain/explainer.h
libprover_a_SOURCES += src/show/explain/game.c src/show/explain/game.h
libprover_a_SOURCES += src/show/explain/golden.c
libprover_a_SOURCES += src/show/explain/paint.c src/show/explain/paint.h
libprover_a_SOURCES += src/show/explain/parts.c
libprover_a_SOURCES += src/show/explain/pattern.c
libprover_a_SOURCES += src/show/explain/play.c
libprover_a_SOURCES += src/show/explain/problem.c
libprover_a_SOURCES += src/show/explain/rules.c
libprover_a_SOURCES += src/show/explain/split.c src/show/explain/split.h
libprover_a_SOURCES += src/show/explain/symmetry.c
libprover_a_SOURCES += src/show/explain/tails.c
libprover_a_SOURCES += src/show/explain/three_colours.c src/show/explain/three_colours.h
libprover_a_SOURCES += src/show/explain/weights.c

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

libprover_a_SOURCES += src/show/render/document.c src/show/render/document.h
libprover_a_SOURCES += src/show/render/drawing.c src/show/render/drawing.h
libprover_a_SOURCES += src/show/render/graph_layout.c src/show/render/graph_layout.h
libprover_a_SOURCES += src/show/render/html.c
libprover_a_SOURCES += src/show/render/latex.c
libprover_a_SOURCES += src/show/render/markup.c src/show/render/markup.h
libprover_a_SOURCES += src/show/render/picture.c src/show/render/picture.h
libprover_a_SOURCES += src/show/render/render.h
libprover_a_SOURCES += src/show/render/scene.c src/show/render/scene.h
libprover_a_SOURCES += src/show/render/svg.c
libprover_a_SOURCES += src/show/render/text.c

libprover_a_SOURCES += src/show/report/army_table.c src/show/report/army_table.h
libprover_a_SOURCES += src/show/report/board_table.c src/show/report/board_table.h
libprover_a_SOURCES += src/show/report/counts.c src/show/report/counts.h
libprover_a_SOURCES += src/show/report/hint.c src/show/report/hint.h
libprover_a_SOURCES += src/show/report/json.c src/show/report/json.h
libprover_a_SOURCES += src/show/report/plain.c src/show/report/plain.h
libprover_a_SOURCES += src/show/report/replay.c src/show/report/replay.h
libprover_a_SOURCES += src/show/report/weigh.c src/show/report/weigh.h

# The page's own files go into the program as lists of bytes.
PAGE_INCLUDES = src/show/render/page.css.inc src/show/render/page.html.inc src/show/render/page.js.inc
EXTRA_DIST += src/show/render/page.css src/show/render/page.html src/show/render/page.js
BUILT_SOURCES += $(PAGE_INCLUDES)
CLEANFILES += $(PAGE_INCLUDES)
src/show/render/html.$(OBJEXT): $(PAGE_INCLUDES)
$(PAGE_INCLUDES): $(srcdir)/src/show/render/page.css $(srcdir)/src/show/render/page.html $(srcdir)/src/show/render/page.js
	$(AM_V_GEN)$(MKDIR_P) src/show/render && od -An -v -tu1 $(srcdir)/$(@:.inc=) >$@.bytes && \
	sed 's/[0-9][0-9]*/&,/g' $@.bytes >$@ && rm $@.bytes
