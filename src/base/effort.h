/* What a search may spend.
 *
 * Work is counted in ticks, so that a run with one thread takes the same steps on every machine. A
 * tick is about what it costs to look at one position. */
#ifndef PAGODA_BASE_EFFORT_H
#define PAGODA_BASE_EFFORT_H

#include "base/system.h"
#include "kernel/stated_limits.h"

#include <stdatomic.h>

enum { PROGRESS_BYTES = 256 };
enum { TICKS_PER_MICROSECOND = 64 }; /* roughly */
#define ANY_TICKS (UINT64_MAX / 2)

/* Whoever asked for the work. Any thread may show it a line, or an empty one at the end. */
struct host {
    void (*show_progress)(void *context, const char *line);
    void *context;
};

struct meter {
    _Atomic uint64_t ticks;
    uint64_t limit; /* at which the effort is spent */
};

struct effort {
    double deadline; /* on the clock of seconds_now */
    size_t memory;   /* bytes for large tables; workers that run side by side divide it */
    unsigned threads;
    const struct host *host; /* or NULL */
    bool is_quiet;           /* a part of the work, whose progress is not shown */
    struct meter *meter;     /* or NULL */

    /* A copy can be narrowed for one worker. To be able to stop it early, use effort_branch. */
    const atomic_bool *stop;
    const struct effort *parent;
};

extern const struct effort endless_effort; /* for work that is too short to be stopped */

/* Whether to give up: the time or the ticks are used, or this effort or one above it was stopped.
 * Costs about as much as reading the clock. */
bool effort_spent(const struct effort *effort);

/* Counts work that has been done. Any thread may call it. */
void effort_charge(const struct effort *effort, uint64_t ticks);
uint64_t effort_ticks(const struct effort *effort);
uint64_t effort_ticks_left(const struct effort *effort);

/* The same effort, which is also spent once `stop` is set. */
struct effort effort_branch(const struct effort *parent, const atomic_bool *stop);

/* The same effort, with this share of the time that is left. */
struct effort effort_part(const struct effort *effort, double share);

/* What each of so many tasks may spend, if the threads take them side by side. Their progress is
 * not shown. */
struct effort effort_divided(const struct effort *effort, size_t tasks);

/* The effort as the kernel takes it. The result refers to `effort`. */
struct limits effort_limits(const struct effort *effort);

bool effort_is_watched(const struct effort *effort);

/* Tells the host how far the work has come. */
__attribute__((format(printf, 2, 3))) void effort_progress(const struct effort *effort,
                                                           const char *format, ...);

void effort_end_progress(const struct effort *effort);

/* Bytes that any thread may draw on. */
struct allowance {
    atomic_size_t left;
};

bool allowance_take(struct allowance *allowance, size_t bytes);
void allowance_return(struct allowance *allowance, size_t bytes);

#endif
