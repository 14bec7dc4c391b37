/* Finding plays for armies, by search.
 *
 * Work is counted in units of roughly a microsecond of one core, summed over the threads. With one
 * thread, the same calls give the same plays. Every play that is handed back has been replayed by
 * the kernel. `play` is initialised by the caller, and is replaced only on success. */
#ifndef PAGODA_ARMY_SEARCH_PLAY_H
#define PAGODA_ARMY_SEARCH_PLAY_H

#include "army/search/ordering.h"
#include "kernel/weights.h"

#define ENDLESS_WORK INT64_MAX

/* A search that remembers where it was, so that it can be run in slices between other work. It
 * refers to the problem, and serves one caller at a time. */
struct army_search;

struct army_search *army_search_new(const struct problem *problem);
void army_search_free(struct army_search *search);

/* Looks for a play of at most `most` jumps, or for any play if that is UNBOUNDED, and returns as
 * soon as it has one. For ever shorter plays, call again with one less than the last length.
 * It also returns early if the soldiers within its reach are too few. */
bool army_search_run(struct army_search *search, int64_t most, int64_t work,
                     const struct effort *effort, struct play *play);

/* Restarts the search from the weights of a count bound, which may be folded: it then prefers the
 * jumps that gain `gain`, which is positive, and empties the weighted cells. If the weights belong
 * to a case of a split on jumps, `task` has its assumptions; otherwise it is NULL. Nothing is
 * referred to after the call. Use a search of its own for this, beside one that is left to find any
 * play. */
void army_search_guide(struct army_search *search, const struct weights *weights,
                       const struct zphi *gain, const struct task *task);

#endif
