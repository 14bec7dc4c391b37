/* One method at work on a problem, with no scheduler. */
#ifndef PAGODA_TESTS_SUPPORT_SOLO_H
#define PAGODA_TESTS_SUPPORT_SOLO_H

#include "proof/method.h"

/* No limit on time, 256 MB and one thread. */
extern const struct effort ample;

/* Must not move. */
struct solo {
    const struct method *method;
    struct allowance allowance;
    size_t memory; /* that it began with */
    struct subproblem subproblem;
    void *state;
    enum progress progress;
    char report[REPORT_BYTES];
};

void solo_init(struct solo *solo, const struct method *method, const struct problem *problem,
               enum measure measure, const struct effort *effort);

/* Says whether the method gave all its memory back. */
bool solo_clear(struct solo *solo);

/* Gives it short turns until it stops, the subproblem is settled, or about `ticks` are spent. */
void solo_run(struct solo *solo, uint64_t ticks, const struct effort *effort);

/* Whether the kernel accepts all that it has offered. */
bool solo_is_sound(struct solo *solo);

#endif
