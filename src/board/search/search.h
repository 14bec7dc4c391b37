/* Settling a task on a board by search: a restarted beam that looks for a play, and a refuter that
 * enumerates from both ends. The task must not be void, nor have a budget in moves. Its
 * assumptions are ignored, and a budget in jumps is kept.
 *
 * Work is counted, roughly in positions looked at, so that a limit gives the same result on every
 * machine. A million is some tens of milliseconds. */
#ifndef PAGODA_BOARD_SEARCH_SEARCH_H
#define PAGODA_BOARD_SEARCH_SEARCH_H

#include "base/effort.h"
#include "kernel/play.h"

#define ANY_WORK UINT64_MAX

enum outcome { OUTCOME_UNKNOWN, OUTCOME_PLAY, OUTCOME_REFUTED };

/* Each search below initialises a finding, which the caller clears. All zeros may be cleared too.
 */
struct finding {
    enum outcome outcome;
    struct play play;

    char *refutation; /* of the task */
    char *learnt; /* if the outcome is unknown, a line for a person on how far the search came */
};

void finding_clear(struct finding *finding);

/* The restarted beam alone, which never refutes. */
void search_find(struct finding *finding, const struct task *task, uint64_t work,
                 const struct effort *effort);

/* The play that leaves fewest pegs, whatever the task's goal, of those that the restarted beam
 * comes upon. It stops once `enough` or fewer are left. The outcome is always a play. */
void search_fewest_pegs(struct finding *finding, const struct task *task, int64_t enough,
                        uint64_t work, const struct effort *effort);

/* The enumeration alone, whose refutation is one `exhaust` rule. It gives a play if its two sides
 * meet. */
void search_exhaust(struct finding *finding, const struct task *task, uint64_t work,
                    const struct effort *effort);

/* The same after any forced jumps, and with a try at windows (see windows.h) if it takes long. */
void search_refute(struct finding *finding, const struct task *task, uint64_t work,
                   const struct effort *effort);

/* The restarted beam and search_refute, on all threads, until the task is settled or the effort is
 * spent.
 */
void search_settle(struct finding *finding, const struct task *task, const struct effort *effort);

#endif
