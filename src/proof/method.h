/* A way to make progress on a subproblem, a turn at a time. solve/methods.c lists them all. */
#ifndef PAGODA_PROOF_METHOD_H
#define PAGODA_PROOF_METHOD_H

#include "proof/subproblem.h"

enum { REPORT_BYTES = 400, USUAL_ATTEMPT = 1 << 19 };

enum progress {
    GOING,    /* another turn would help */
    WAITING,  /* for something that another method may find */
    FINISHED, /* the method has no more to give, and its state is cleared */
    STARVED,  /* the same, for want of memory */
};

/* One turn of a method. It charges its work to the effort, and offers what it finds to the
 * subproblem. If the effort is spent it stops soon, in a state that can go on later. */
struct turn {
    struct subproblem *subproblem;
    const struct effort *effort;
    uint64_t ticks; /* to spend, roughly: a step that cannot be divided may take more */
    bool is_first;
    void *state; /* all zeros at the first turn */

    /* What the method may tell the scheduler. */
    uint64_t next_ticks;  /* that its next step will take, if that is more than a turn */
    uint64_t rest;        /* ticks that should pass before its next turn */
    double urgency;       /* multiplies its share of the work; 1 unless it is changed */
    bool is_parallel;     /* from its next turn on; at first it is as the method says */
    enum role takes_over; /* the other methods in these roles are needless now */
    char *report;         /* see turn_report */
};

struct method {
    enum progress (*step)(struct turn *turn);
    size_t state_size;
    void (*clear)(void *state); /* may be NULL */

    /* It keeps all the effort's threads busy. No two such methods have a turn on one subproblem at
     * the same time, so they may share a tool that changes. */
    bool is_parallel;

    /* Unless this is 0, it starts afresh at each turn, and is stopped when the turn's ticks are
     * used: at first about so many, and later several times as many. */
    uint64_t first_attempt;
};

/* Says how far the method has come, for the progress line and for an answer of "unknown". */
#define turn_report(turn, ...) snprintf((turn)->report, REPORT_BYTES, __VA_ARGS__)

/* Whether a turn has ticks and time left. */
static inline bool turn_goes_on(const struct turn *turn)
{
    return effort_ticks(turn->effort) < turn->ticks && !effort_spent(turn->effort);
}

#endif
