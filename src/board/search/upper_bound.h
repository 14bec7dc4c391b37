/* Keeps the shortest play known, and tries to better it with ever wider beams, and by polishing
 * ever larger patches of it. */
#ifndef PAGODA_BOARD_SEARCH_UPPER_BOUND_H
#define PAGODA_BOARD_SEARCH_UPPER_BOUND_H

#include "base/random.h"
#include "board/search/stride_beam.h"

struct upper_bound {
    const struct task *task;
    struct adjacency adjacency;

    struct play play; /* empty while none is known */
    int64_t strides;  /* that it takes, or more than any play can */

    size_t attempts;     /* with a beam */
    uint64_t beam_work;  /* of all of them */
    uint64_t last_work;  /* of the last */
    bool beams_finished; /* no wider one will fit */

    struct random random;
    size_t patch_size;
    size_t failures; /* of patches in a row */
    size_t rounds;   /* through all the sizes */
    uint64_t patch_work;
};

/* The task's start must not be a goal position. */
void upper_bound_init(struct upper_bound *upper_bound, const struct task *task);
void upper_bound_clear(struct upper_bound *upper_bound);

/* Copies a solution that is shorter than the one it has. */
void upper_bound_adopt(struct upper_bound *upper_bound, const struct play *play);

/* Whether it has tried all that it can. */
bool upper_bound_is_finished(const struct upper_bound *upper_bound);

/* Runs the next beam, or polishes the next patch. */
void upper_bound_step(struct upper_bound *upper_bound, struct generator *generator,
                      struct allowance *allowance);

#endif
