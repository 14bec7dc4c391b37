/* Every class gets a moment before any gets long. The clock only decides when a class is tried
 * again from the beginning, so it has no say in the certificate of a class that gets settled. */
#include "solve/table_solve.h"

#include "base/parallel.h"
#include "board/engine/plays.h"
#include "kernel/memory.h"

#include <math.h>
#include <stdlib.h>

enum { BATCH = 256, SLICE_GROWTH = 4 }; /* a batch is how many answers are held at a time */
static const double SHORTEST_FIRST_SLICE = 0.01, LONGEST_FIRST_SLICE = 0.1;

/* A search may stop early to leave the kernel time, but not within this share of its slice. */
static const double GIVING_UP = 0.2;

struct attempt {
    size_t number;
    struct answer answer;
    bool had_time; /* so more would not help */
};

struct schedule {
    struct table *table;
    const struct table_listener *listener;
    const struct effort *effort;
    bool *is_finished; /* for each class */
    size_t open_count;
    double slice;      /* seconds for each attempt */
    bool verdict_only; /* in this pass, although the table counts something */

    size_t attempt_count;
    struct attempt attempts[BATCH];
    struct effort share; /* of the threads and the memory, for each attempt */
};

/* A solution backwards is a solution with vacancy and finish exchanged. Of two such classes, the
 * later one waits for the earlier. Returns the class that this one waits for, or itself. */
static size_t source_of(const struct table *table, size_t number)
{
    if (table->question.measure != MEASURE_NONE || table->by_vacancy)
        return number;
    const struct pair pair = table->classes[number].first;
    const size_t reverse = table_class_of(table, (struct pair){pair.finish, pair.vacancy});
    return reverse < number ? reverse : number;
}

static void certify_reversed(struct answer *answer, const struct table *table, struct pair pair,
                             const struct problem *problem, const struct effort *effort)
{
    struct result source = table_result(table, (struct pair){pair.finish, pair.vacancy});
    struct play play;
    play_reverse(&play, &source.play);
    answer_certify(answer, problem, (struct claim){.kind = CLAIM_SOLVABLE}, &play, NULL, effort);
    play_clear(&play);
    play_clear(&source.play);
}

static void run_attempt(void *context, size_t index, unsigned worker)
{
    (void)worker;
    struct schedule *schedule = context;
    const struct table *table = schedule->table;
    struct attempt *attempt = &schedule->attempts[index];
    struct effort effort = schedule->share;
    const double began = seconds_now();
    effort.deadline = fmin(effort.deadline, began + schedule->slice);
    if (effort_spent(&effort))
        return;
    const struct pair pair = table->classes[attempt->number].first;
    effort_progress(schedule->effort, "%zu of %zu classes are open; now class %zu",
                    schedule->open_count, table->class_count, attempt->number + 1);
    struct problem problem;
    table_problem(table, pair, &problem);
    const size_t source = source_of(table, attempt->number);
    if (source != attempt->number && table->classes[source].result.has_play)
        certify_reversed(&attempt->answer, table, pair, &problem, &effort);
    else
        solve(&attempt->answer, &problem,
              schedule->verdict_only ? &(struct question){0} : &table->question, &effort);
    attempt->had_time =
        !schedule->verdict_only && seconds_now() - began < GIVING_UP * (effort.deadline - began);
    table_problem_clear(&problem);
}

static bool run_batch(struct schedule *schedule)
{
    const size_t count = schedule->attempt_count;
    if (count == 0)
        return true;
    const unsigned threads = schedule->effort->threads;
    const unsigned workers = count < threads ? (unsigned)count : threads;
    schedule->share = *schedule->effort;
    schedule->share.threads /= workers;
    schedule->share.memory /= workers;
    schedule->share.is_quiet = true;
    parallel_for(workers, count, run_attempt, schedule);

    const struct table_listener *listener = schedule->listener;
    bool goes_on = true;
    for (struct attempt *attempt = schedule->attempts; attempt < schedule->attempts + count;
         attempt++) {
        if (table_record(schedule->table, attempt->number, &attempt->answer) && listener && goes_on)
            goes_on = listener->hear(listener->context, attempt->number, &attempt->answer);
        if (attempt->had_time || schedule->table->classes[attempt->number].result.is_settled) {
            schedule->is_finished[attempt->number] = true;
            schedule->open_count--;
        }
        answer_clear(&attempt->answer);
    }
    schedule->attempt_count = 0;
    return goes_on;
}

static bool is_due(const struct schedule *schedule, size_t number, bool waiting)
{
    const size_t source = source_of(schedule->table, number);
    if (schedule->is_finished[number])
        return false;
    return waiting ? source != number && schedule->is_finished[source] : source == number;
}

/* Tries each open class that waits for another, or each that does not. */
static bool run_pass(struct schedule *schedule, bool waiting)
{
    for (size_t i = 0; i < schedule->table->class_count && !effort_spent(schedule->effort); i++) {
        if (is_due(schedule, i, waiting))
            schedule->attempts[schedule->attempt_count++] = (struct attempt){.number = i};
        if (schedule->attempt_count == BATCH && !run_batch(schedule))
            return false;
    }
    return run_batch(schedule);
}

/* The time that is left, shared among the classes that can be tried now. */
static double fair_slice(const struct schedule *schedule)
{
    size_t due = 0;
    for (size_t i = 0; i < schedule->table->class_count; i++)
        due += is_due(schedule, i, false) || is_due(schedule, i, true);
    const double turns = ceil((double)due / schedule->effort->threads);
    return (schedule->effort->deadline - seconds_now()) / fmax(turns, 1);
}

bool table_solve(struct table *table, const struct table_listener *listener,
                 const struct effort *effort)
{
    struct schedule *schedule = allocate(1, sizeof *schedule);
    schedule->table = table;
    schedule->listener = listener;
    schedule->effort = effort;
    schedule->is_finished = allocate(table->class_count, sizeof *schedule->is_finished);
    for (size_t i = 0; i < table->class_count; i++) {
        schedule->is_finished[i] = table->classes[i].result.is_settled;
        schedule->open_count += !schedule->is_finished[i];
    }
    schedule->slice = fmax(SHORTEST_FIRST_SLICE, fmin(LONGEST_FIRST_SLICE, fair_slice(schedule)));
    schedule->verdict_only =
        table->question.argument == BY_ANY &&
        (table->question.measure == MEASURE_MOVES || table->question.measure == MEASURE_JUMPS);
    bool goes_on = true;
    while (goes_on && schedule->open_count > 0 && !effort_spent(effort)) {
        goes_on = run_pass(schedule, false) && run_pass(schedule, true);
        schedule->verdict_only = false;
        schedule->slice = fmax(SLICE_GROWTH * schedule->slice, fair_slice(schedule));
    }
    free(schedule->is_finished);
    free(schedule);
    return goes_on;
}
