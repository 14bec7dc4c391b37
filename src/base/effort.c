#include "base/effort.h"

#include <math.h>
#include <stdarg.h>
#include <stdio.h>

const struct effort endless_effort = {.deadline = INFINITY};

bool effort_spent(const struct effort *effort)
{
    if (effort_ticks_left(effort) == 0 || seconds_now() >= effort->deadline)
        return true;
    for (const struct effort *above = effort; above; above = above->parent)
        if (above->stop && atomic_load(above->stop))
            return true;
    return false;
}

void effort_charge(const struct effort *effort, uint64_t ticks)
{
    if (effort->meter)
        atomic_fetch_add_explicit(&effort->meter->ticks, ticks, memory_order_relaxed);
}

uint64_t effort_ticks(const struct effort *effort)
{
    return effort->meter ? atomic_load_explicit(&effort->meter->ticks, memory_order_relaxed) : 0;
}

uint64_t effort_ticks_left(const struct effort *effort)
{
    const uint64_t ticks = effort_ticks(effort);
    const uint64_t limit = effort->meter ? effort->meter->limit : ANY_TICKS;
    return ticks < limit ? limit - ticks : 0;
}

struct effort effort_branch(const struct effort *parent, const atomic_bool *stop)
{
    struct effort branch = *parent;
    branch.stop = stop;
    branch.parent = parent;
    return branch;
}

struct effort effort_part(const struct effort *effort, double share)
{
    struct effort part = *effort;
    const double now = seconds_now();
    part.deadline = now + share * (effort->deadline - now);
    return part;
}

struct effort effort_divided(const struct effort *effort, size_t tasks)
{
    const unsigned workers = tasks == 0                ? 1
                             : tasks < effort->threads ? (unsigned)tasks
                                                       : effort->threads;
    struct effort share = *effort;
    share.threads /= workers;
    share.memory /= workers;
    share.is_quiet = true;
    return share;
}

static bool expired(const void *effort)
{
    return effort_spent(effort);
}

struct limits effort_limits(const struct effort *effort)
{
    return (struct limits){effort->memory, expired, effort, effort->threads};
}

bool effort_is_watched(const struct effort *effort)
{
    return !effort->is_quiet && effort->host;
}

void effort_progress(const struct effort *effort, const char *format, ...)
{
    if (!effort_is_watched(effort))
        return;
    char line[PROGRESS_BYTES];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);
    effort->host->show_progress(effort->host->context, line);
}

void effort_end_progress(const struct effort *effort)
{
    effort_progress(effort, "%s", "");
}

bool allowance_take(struct allowance *allowance, size_t bytes)
{
    size_t left = atomic_load(&allowance->left);
    while (left >= bytes)
        if (atomic_compare_exchange_weak(&allowance->left, &left, left - bytes))
            return true;
    return false;
}

void allowance_return(struct allowance *allowance, size_t bytes)
{
    atomic_fetch_add(&allowance->left, bytes);
}
