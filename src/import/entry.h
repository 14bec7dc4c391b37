/* One problem as a source gives it, not yet read. */
#ifndef PAGODA_IMPORT_ENTRY_H
#define PAGODA_IMPORT_ENTRY_H

#include "problem/options.h"
#include "problem/puzzle.h"

/* The values of --as. */
enum form { FORM_PICTURE, FORM_PACK, FORM_EDGES, FORM_ADJACENCY, FORM_GRAPH6, FORM_ANY };

/* It owns all but its source, so that any thread may read it while the next is fetched. */
struct entry {
    const char *source;
    size_t level, line; /* as in a puzzle */
    char *title;        /* or NULL; for graph6, the graph itself */
    enum form form;
    bool is_name;        /* the source is the name of a problem */
    struct lines lines;  /* its text */
    struct lines fields; /* from JSON, those that are not understood, each as "key": value */
    struct lines head;   /* what stands above the first problem of its pack, and may be about all */
    struct fault fault;  /* FAULT_NONE, unless it could not even be fetched */
};

/* Clear the puzzle whether or not this fails: it says where the entry came from, and whether it is
 * an army. */
bool entry_read(struct puzzle *puzzle, const struct entry *entry,
                const struct problem_options *options, struct fault *fault);
void entry_clear(struct entry *entry);

/* The part of that for a text. Rewrites it, has peg_read read that, and then refuses any line that
 * was passed over and could have changed the problem. Fills the puzzle's problem, ignored lines and
 * doubt, and its title if it has none. */
bool import_puzzle(struct puzzle *puzzle, const struct entry *entry,
                   const struct problem_options *options, struct fault *fault);

#endif
