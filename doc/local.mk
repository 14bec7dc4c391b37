dist_man_MANS = doc/pagoda.1 doc/pagoda-check.1 doc/libpagoda.3

# With their folder, so that the links between them hold when installed.
nobase_dist_doc_DATA = README.md COPYING NEWS bench/README.md
nobase_dist_doc_DATA += doc/commands.md
nobase_dist_doc_DATA += doc/errors.md
nobase_dist_doc_DATA += doc/format.md
nobase_dist_doc_DATA += doc/french-centre.svg
nobase_dist_doc_DATA += doc/hacking.md
nobase_dist_doc_DATA += doc/library.md doc/examples/hint.c doc/examples/solve.c
nobase_dist_doc_DATA += doc/methods.md
nobase_dist_doc_DATA += doc/problems.md
nobase_dist_doc_DATA += doc/results.md
nobase_dist_doc_DATA += doc/rules.md
nobase_dist_doc_DATA += doc/trust.md
nobase_dist_doc_DATA += doc/tutorial.md
