dist_man_MANS = doc/pagoda.1 doc/pagoda-check.1 doc/libpagoda.3

# With their folder, so that the links between them hold when installed.
nobase_dist_doc_DATA = README.md COPYING NEWS
nobase_dist_doc_DATA += doc/armies.md
nobase_dist_doc_DATA += doc/army-plays.md
nobase_dist_doc_DATA += doc/boards.md
nobase_dist_doc_DATA += doc/commands.md
nobase_dist_doc_DATA += doc/counting.md
nobase_dist_doc_DATA += doc/errors.md
nobase_dist_doc_DATA += doc/explain.md
nobase_dist_doc_DATA += doc/export.md
nobase_dist_doc_DATA += doc/format.md
nobase_dist_doc_DATA += doc/french-centre.svg
nobase_dist_doc_DATA += doc/hacking.md
nobase_dist_doc_DATA += doc/lean.md
nobase_dist_doc_DATA += doc/library.md doc/examples/hint.c doc/examples/solve.c
nobase_dist_doc_DATA += doc/moves.md
nobase_dist_doc_DATA += doc/parallel.md
nobase_dist_doc_DATA += doc/problems.md
nobase_dist_doc_DATA += doc/questions.md
nobase_dist_doc_DATA += doc/rules.md
nobase_dist_doc_DATA += doc/search.md
nobase_dist_doc_DATA += doc/speed.md
nobase_dist_doc_DATA += doc/trust.md
nobase_dist_doc_DATA += doc/tutorial.md
