/* A board that falls apart: each part is a problem of its own. */
#ifndef PAGODA_SOLVE_PARTS_H
#define PAGODA_SOLVE_PARTS_H

#include "board/search/search.h"
#include "solve/solve.h"

struct part {
    uint32_t hole; /* its lowest */
    uint32_t pegs; /* at the start */
};

/* The parts that have a peg in the start or in the goal. */
struct parts {
    uint32_t *part_of;
    size_t count;
    struct part *list;
};

void parts_init(struct parts *parts, const struct task *task);
void parts_clear(struct parts *parts);

/* Settles a task whose goal does not limit the number of pegs. Initialises `finding`. */
void parts_settle(struct finding *finding, const struct task *task, const struct parts *parts,
                  enum method method, const struct effort *effort);

/* The lines of a `parts` rule which say that a part keeps at least `fewest` pegs. */
void write_part(FILE *out, const struct board *board, uint32_t hole, int64_t fewest,
                const char *refutation);

#endif
