/* A person's own play: whether it is a solution, and if not, where it went wrong. */
#ifndef PAGODA_SOLVE_REPLAY_H
#define PAGODA_SOLVE_REPLAY_H

#include "proof/answer.h"

struct replay_report {
    const struct problem *problem;
    const struct play *play;
    struct replay replay;
    bool is_legal;
    struct fault illegal; /* otherwise, why not */
    bool is_dead_end;     /* after the legal jumps, a board has no other */

    /* Of the legal jumps, how many leave a game that is proved lost, at the fewest; and whether it
     * is proved that with one jump fewer it could still be won. */
    bool is_lost, lost_is_exact;
    size_t lost_after;
    bool can_be_won;     /* after all of them */
    struct play rescue;  /* if so, or if exact: a solution from the last position that has one */
    size_t rescue_after; /* so many jumps lead to that */

    /* That the play is a solution, or that the position after `lost_after` jumps has none. */
    struct answer answer;
};

/* Replays the play, and certifies it if it is a solution. The report refers to both. */
void replay_report_init(struct replay_report *report, const struct problem *problem,
                        const struct play *play, const struct effort *effort);
void replay_report_clear(struct replay_report *report);

/* On a board, finds the first jump after which the game was lost, as far as the effort allows. */
void replay_report_find_loss(struct replay_report *report, const struct effort *effort);

/* The problem that is left after the first `length` jumps, which are legal. The first jump chooses
 * any vacancy. The caller frees its start, and nothing else. */
struct problem problem_after(const struct problem *problem, const struct play *play, size_t length);

#endif
