/* Each term is a multiple of a threshold term. The most that a jump can raise it is then linear in
 * that multiple, so a pattern costs little more to find than a pagoda function. */
#include "board/refute/pattern.h"

#include "base/tuning.h"
#include "board/refute/potential.h"
#include "kernel/memory.h"
#include "lp/round.h"
#include "proof/leaves.h"

#include <inttypes.h>
#include <stdlib.h>

/* The work of posing the programme grows with the product of the threshold terms and the jumps. */
enum { PAIRS_PER_TICK = 2 };

static void add_thresholds(struct set *thresholds, struct threshold threshold)
{
    for (threshold.threshold = 1; threshold.threshold <= threshold.size; threshold.threshold++)
        for (threshold.sign = -1; threshold.sign <= 1; threshold.sign += 2)
            thresholds_add(thresholds, threshold);
}

/* The pairs in a jump, the jump, and the jump with a fourth hole that continues its line. */
static void add_all_thresholds(struct set *thresholds, const struct board *board, struct jump jump)
{
    add_thresholds(thresholds, (struct threshold){.size = 2, .holes = {jump.from, jump.over}});
    add_thresholds(thresholds, (struct threshold){.size = 2, .holes = {jump.from, jump.to}});
    add_thresholds(thresholds,
                   (struct threshold){.size = 3, .holes = {jump.from, jump.over, jump.to}});
    for (size_t j = board->first_jump[jump.over]; j < board->first_jump[jump.over + 1]; j++) {
        const struct jump next = board->jumps[j];
        if (next.over == jump.to && next.to != jump.from)
            add_thresholds(
                thresholds,
                (struct threshold){.size = 4, .holes = {jump.from, jump.over, jump.to, next.to}});
    }
}

static bool list_thresholds(struct set *thresholds, const struct board *board,
                            enum pattern_terms terms)
{
    thresholds_init(thresholds);
    for (size_t j = 0; j < board->jump_count && thresholds->count <= MOST_THRESHOLDS; j++) {
        const struct jump jump = board->jumps[j];
        if (terms == TERMS_ALL)
            add_all_thresholds(thresholds, board, jump);
        else
            thresholds_add(thresholds,
                           (struct threshold){.threshold = 2,
                                              .sign = 1,
                                              .size = 3,
                                              .holes = {jump.from, jump.over, jump.to}});
    }
    return thresholds->count <= MOST_THRESHOLDS;
}

struct multiple {
    struct threshold threshold;
    int64_t times;
};

/* The items with a weight, as positive multiples of threshold terms. A hole is a threshold term of
 * one. */
static size_t list_multiples(struct multiple *multiples, const struct board *board,
                             const struct set *thresholds, const int64_t *values)
{
    size_t count = 0;
    for (size_t i = 0; i < thresholds->count; i++)
        if (values[board->hole_count + i] > 0)
            multiples[count++] =
                (struct multiple){thresholds_at(thresholds, i), values[board->hole_count + i]};
    for (uint32_t hole = 0; hole < board->hole_count; hole++)
        if (values[hole] != 0)
            multiples[count++] = (struct multiple){
                {.threshold = 1, .sign = values[hole] > 0 ? 1 : -1, .size = 1, .holes = {hole}},
                imaxabs(values[hole])};
    return count;
}

static bool multiples_separate(const struct multiple *multiples, size_t count,
                               const struct task *task)
{
    const struct board *board = &task->problem->board;
    for (size_t j = 0; j < board->jump_count; j++) {
        int64_t rise = 0;
        for (size_t i = 0; i < count; i++)
            rise += multiples[i].times * threshold_rise(&multiples[i].threshold, board->jumps[j]);
        if (rise > 0)
            return false;
    }
    int64_t gap = 0;
    for (size_t i = 0; i < count; i++)
        gap += multiples[i].times * (threshold_least(&multiples[i].threshold, task->goal) -
                                     threshold_least(&multiples[i].threshold, task->start));
    return gap > 0;
}

static struct proof *pattern_of(const struct multiple *multiples, size_t count,
                                const struct board *board)
{
    struct pattern pattern = {count, allocate(count, sizeof *pattern.terms)};
    for (size_t i = 0; i < count; i++) {
        const struct threshold *threshold = &multiples[i].threshold;
        struct term *term = &pattern.terms[i];
        term->size = (size_t)threshold->size;
        term->values = allocate((size_t)1 << term->size, sizeof *term->values);
        for (size_t k = 0; k < term->size; k++)
            term->holes[k] = (uint32_t)threshold->holes[k];
        for (unsigned filling = 0; filling < 1U << term->size; filling++)
            term->values[filling] =
                multiples[i].times * threshold_reading(threshold, __builtin_popcount(filling));
    }
    struct proof *proof = proof_pattern(board, &pattern);
    pattern_clear(&pattern);
    return proof;
}

static struct proof *pattern_from(const struct set *thresholds, const struct task *task,
                                  const struct effort *effort)
{
    const struct board *board = &task->problem->board;
    const size_t items = board->hole_count + thresholds->count;
    double *guess = allocate(items, sizeof *guess);
    int64_t *values = allocate(items, sizeof *values);
    struct multiple *multiples = allocate(items, sizeof *multiples);
    struct proof *proof = NULL;
    if (potential_guess(task, thresholds, false, guess, effort) &&
        round_to_ratios(guess, items, MAX_SMALL_WEIGHT, values)) {
        const size_t count = list_multiples(multiples, board, thresholds, values);
        if (multiples_separate(multiples, count, task))
            proof = pattern_of(multiples, count, board);
    }
    free(guess);
    free(values);
    free(multiples);
    return proof;
}

struct proof *pattern_refutation(const struct task *task, enum pattern_terms terms,
                                 const struct effort *effort)
{
    struct set thresholds;
    const bool listed = list_thresholds(&thresholds, &task->problem->board, terms);
    effort_charge(effort,
                  listed ? thresholds.count * task->problem->board.jump_count / PAIRS_PER_TICK : 0);
    struct proof *proof = listed ? pattern_from(&thresholds, task, effort) : NULL;
    set_clear(&thresholds);
    return proof;
}
