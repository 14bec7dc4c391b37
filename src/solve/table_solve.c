/* Every class gets a moment before any gets long. The clock only decides when a class is tried
 * again from the beginning, so it has no say in the certificate of a class that gets settled. */
#include "solve/table.h"

#include "board/engine/plays.h"
#include "kernel/memory.h"
#include "kernel/parallel.h"

#include <math.h>
#include <stdlib.h>

enum { SLICE_GROWTH = 4 };
static const double SHORTEST_FIRST_SLICE = 0.01, LONGEST_FIRST_SLICE = 0.1;

/* A search may stop early to leave the kernel time, but not within this share of its slice. */
static const double GIVING_UP = 0.2;

struct passes {
    struct table *table;
    const struct effort *effort;
    struct fault *fault;
    atomic_bool has_failed;
    atomic_size_t open_count;

    /* Of one pass: */
    size_t *due;
    double slice;        /* seconds for each class */
    bool verdict_only;   /* although the table counts something */
    struct effort share; /* of the threads and the memory, for each class */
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

static void try_class(void *context, size_t index, unsigned worker)
{
    (void)worker;
    struct passes *passes = context;
    struct table *table = passes->table;
    const size_t number = passes->due[index], source = source_of(table, number);
    struct pair_class *class = &table->classes[number];
    struct effort effort = passes->share;
    const double began = seconds_now();
    effort.deadline = fmin(effort.deadline, began + passes->slice);
    if (passes->has_failed || effort_spent(&effort))
        return;
    effort_progress(passes->effort, "%zu of %zu classes are open; now class %zu",
                    (size_t)passes->open_count, table->class_count, number + 1);
    struct problem problem;
    struct answer answer = {0};
    table_problem(table, class->first, &problem);
    if (source != number && table->classes[source].result.has_play)
        certify_reversed(&answer, table, class->first, &problem, &effort);
    else
        solve(&answer, &problem, passes->verdict_only ? &(struct question){0} : &table->question,
              &effort);
    const bool had_time =
        !passes->verdict_only && seconds_now() - began < GIVING_UP * (effort.deadline - began);
    struct fault fault;
    if (!table_record(table, number, &answer, &fault) &&
        !atomic_exchange(&passes->has_failed, true))
        *passes->fault = fault;
    class->is_finished = had_time || class->result.is_settled;
    passes->open_count -= class->is_finished;
    answer_clear(&answer);
    table_problem_clear(&problem);
}

/* Lists the open classes that wait for no other, or those that need wait no longer. */
static size_t list_due(struct passes *passes, bool have_waited)
{
    const struct table *table = passes->table;
    size_t count = 0;
    for (size_t i = 0; i < table->class_count; i++) {
        const size_t source = source_of(table, i);
        if (!table->classes[i].is_finished &&
            (have_waited ? source != i && table->classes[source].is_finished : source == i))
            passes->due[count++] = i;
    }
    return count;
}

static void run_pass(struct passes *passes, bool have_waited)
{
    const size_t count = list_due(passes, have_waited);
    passes->share = effort_divided(passes->effort, count);
    parallel_for(passes->effort->threads, count, try_class, passes);
}

/* The time that is left, shared among the classes that can be tried now. */
static double fair_slice(struct passes *passes)
{
    const size_t first = list_due(passes, false), due = first + list_due(passes, true);
    const double turns = ceil((double)due / passes->effort->threads);
    return (passes->effort->deadline - seconds_now()) / fmax(turns, 1);
}

bool table_solve(struct table *table, const struct effort *effort, struct fault *fault)
{
    struct passes passes = {table, effort, fault,
                            .due = allocate(table->class_count, sizeof(size_t))};
    for (struct pair_class *class = table->classes; class < table->classes + table->class_count;
         class ++) {
        class->is_finished = class->result.is_settled;
        passes.open_count += !class->is_finished;
    }
    passes.slice = fmax(SHORTEST_FIRST_SLICE, fmin(LONGEST_FIRST_SLICE, fair_slice(&passes)));
    passes.verdict_only =
        table->question.argument == BY_ANY &&
        (table->question.measure == MEASURE_MOVES || table->question.measure == MEASURE_JUMPS);
    while (!passes.has_failed && passes.open_count > 0 && !effort_spent(effort)) {
        run_pass(&passes, false);
        run_pass(&passes, true);
        passes.verdict_only = false;
        passes.slice = fmax(SLICE_GROWTH * passes.slice, fair_slice(&passes));
    }
    free(passes.due);
    return !passes.has_failed;
}
