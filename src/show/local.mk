libpagoda_a_SOURCES += src/show/notation.c src/show/notation.h
libpagoda_a_SOURCES += src/show/number.c src/show/number.h
libpagoda_a_SOURCES += src/show/wrap.c src/show/wrap.h

libpagoda_a_SOURCES += src/show/explain/account.h
libpagoda_a_SOURCES += src/show/explain/army_scene.c src/show/explain/army_scene.h
libpagoda_a_SOURCES += src/show/explain/cases.c
libpagoda_a_SOURCES += src/show/explain/colouring.c
libpagoda_a_SOURCES += src/show/explain/diagram.c
libpagoda_a_SOURCES += src/show/explain/exhaust.c
libpagoda_a_SOURCES += src/show/explain/explainer.c src/show/explain/explainer.h
libpagoda_a_SOURCES += src/show/explain/game.c src/show/explain/game.h
libpagoda_a_SOURCES += src/show/explain/golden.c
libpagoda_a_SOURCES += src/show/explain/paint.c src/show/explain/paint.h
libpagoda_a_SOURCES += src/show/explain/parts.c
libpagoda_a_SOURCES += src/show/explain/pattern.c
libpagoda_a_SOURCES += src/show/explain/play.c
libpagoda_a_SOURCES += src/show/explain/problem.c
libpagoda_a_SOURCES += src/show/explain/rules.c
libpagoda_a_SOURCES += src/show/explain/split.c src/show/explain/split.h
libpagoda_a_SOURCES += src/show/explain/symmetry.c
libpagoda_a_SOURCES += src/show/explain/tails.c
libpagoda_a_SOURCES += src/show/explain/three_colours.c src/show/explain/three_colours.h
libpagoda_a_SOURCES += src/show/explain/weights.c

libpagoda_a_SOURCES += src/show/export/cnf.c
libpagoda_a_SOURCES += src/show/export/export.h
libpagoda_a_SOURCES += src/show/export/finite.c
libpagoda_a_SOURCES += src/show/export/lean.c src/show/export/lean.h
libpagoda_a_SOURCES += src/show/export/lean_cost.c
libpagoda_a_SOURCES += src/show/export/lean_leaves.c
libpagoda_a_SOURCES += src/show/export/lean_rules.c
libpagoda_a_SOURCES += src/show/export/lean_terms.c
libpagoda_a_SOURCES += src/show/export/lp.c
libpagoda_a_SOURCES += src/show/export/pddl.c

libpagoda_a_SOURCES += src/show/render/document.c src/show/render/document.h
libpagoda_a_SOURCES += src/show/render/drawing.c src/show/render/drawing.h
libpagoda_a_SOURCES += src/show/render/graph_layout.c src/show/render/graph_layout.h
libpagoda_a_SOURCES += src/show/render/html.c
libpagoda_a_SOURCES += src/show/render/latex.c
libpagoda_a_SOURCES += src/show/render/markup.c src/show/render/markup.h
libpagoda_a_SOURCES += src/show/render/picture.c src/show/render/picture.h
libpagoda_a_SOURCES += src/show/render/render.h
libpagoda_a_SOURCES += src/show/render/scene.c src/show/render/scene.h
libpagoda_a_SOURCES += src/show/render/svg.c
libpagoda_a_SOURCES += src/show/render/text.c

libpagoda_a_SOURCES += src/show/report/army_table.c src/show/report/army_table.h
libpagoda_a_SOURCES += src/show/report/board_table.c src/show/report/board_table.h
libpagoda_a_SOURCES += src/show/report/counts.c src/show/report/counts.h
libpagoda_a_SOURCES += src/show/report/hint.c src/show/report/hint.h
libpagoda_a_SOURCES += src/show/report/json.c src/show/report/json.h
libpagoda_a_SOURCES += src/show/report/plain.c src/show/report/plain.h
libpagoda_a_SOURCES += src/show/report/replay.c src/show/report/replay.h
libpagoda_a_SOURCES += src/show/report/weigh.c src/show/report/weigh.h

# The page's own files go into the program as lists of bytes.
PAGE_INCLUDES = src/show/render/page.css.inc src/show/render/page.html.inc src/show/render/page.js.inc
EXTRA_DIST += src/show/render/page.css src/show/render/page.html src/show/render/page.js
BUILT_SOURCES += $(PAGE_INCLUDES)
CLEANFILES += $(PAGE_INCLUDES)
src/show/render/html.$(OBJEXT): $(PAGE_INCLUDES)
$(PAGE_INCLUDES): $(srcdir)/src/show/render/page.css $(srcdir)/src/show/render/page.html $(srcdir)/src/show/render/page.js
	$(AM_V_GEN)$(MKDIR_P) src/show/render && od -An -v -tu1 $(srcdir)/$(@:.inc=) >$@.bytes && \
	sed 's/[0-9][0-9]*/&,/g' $@.bytes >$@ && rm $@.bytes
