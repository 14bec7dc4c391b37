/* Each term is a multiple of a quorum. The most that a jump can raise it is then linear in that
 * multiple, so a pattern costs little more to find than a pagoda function. */
#include "board/refute/pattern.h"

#include "base/text.h"
#include "board/refute/potential.h"
#include "kernel/memory.h"
#include "lp/round.h"
#include "proof/write.h"

#include <inttypes.h>
#include <stdlib.h>

/* The work of posing the programme grows with the product of the quorums and the jumps. */
enum { MOST_QUORUMS = 4000, MOST_JUMPS = 4000 };

static void add_thresholds(struct set *quorums, struct quorum quorum)
{
    for (quorum.threshold = 1; quorum.threshold <= quorum.size; quorum.threshold++)
        for (quorum.sign = -1; quorum.sign <= 1; quorum.sign += 2)
            quorums_add(quorums, quorum);
}

/* The pairs in a jump, the jump, and the jump with a fourth hole that continues its line. */
static void add_all_quorums(struct set *quorums, const struct board *board, struct jump jump)
{
    add_thresholds(quorums, (struct quorum){.size = 2, .holes = {jump.from, jump.over}});
    add_thresholds(quorums, (struct quorum){.size = 2, .holes = {jump.from, jump.to}});
    add_thresholds(quorums, (struct quorum){.size = 3, .holes = {jump.from, jump.over, jump.to}});
    for (size_t j = board->first_jump[jump.over]; j < board->first_jump[jump.over + 1]; j++) {
        const struct jump next = board->jumps[j];
        if (next.over == jump.to && next.to != jump.from)
            add_thresholds(
                quorums,
                (struct quorum){.size = 4, .holes = {jump.from, jump.over, jump.to, next.to}});
    }
}

static bool list_quorums(struct set *quorums, const struct board *board, enum pattern_terms terms)
{
    quorums_init(quorums);
    if (board->jump_count > MOST_JUMPS)
        return false;
    for (size_t j = 0; j < board->jump_count && quorums->count <= MOST_QUORUMS; j++) {
        const struct jump jump = board->jumps[j];
        if (terms == TERMS_ALL)
            add_all_quorums(quorums, board, jump);
        else
            quorums_add(quorums, (struct quorum){.threshold = 2,
                                                 .sign = 1,
                                                 .size = 3,
                                                 .holes = {jump.from, jump.over, jump.to}});
    }
    return quorums->count <= MOST_QUORUMS;
}

struct multiple {
    struct quorum quorum;
    int64_t times;
};

/* The items with a weight, as positive multiples of quorums. A hole is a quorum of one. */
static size_t list_multiples(struct multiple *multiples, const struct board *board,
                             const struct set *quorums, const int64_t *values)
{
    size_t count = 0;
    for (size_t i = 0; i < quorums->count; i++)
        if (values[board->hole_count + i] > 0)
            multiples[count++] =
                (struct multiple){quorums_at(quorums, i), values[board->hole_count + i]};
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
            rise += multiples[i].times * quorum_rise(&multiples[i].quorum, board->jumps[j]);
        if (rise > 0)
            return false;
    }
    int64_t gap = 0;
    for (size_t i = 0; i < count; i++)
        gap += multiples[i].times * (quorum_least(&multiples[i].quorum, task->goal) -
                                     quorum_least(&multiples[i].quorum, task->start));
    return gap > 0;
}

static char *pattern_text(const struct multiple *multiples, size_t count, const struct board *board)
{
    struct text text;
    FILE *out = text_open(&text);
    fputs("pattern\n", out);
    for (size_t i = 0; i < count; i++) {
        const struct quorum *quorum = &multiples[i].quorum;
        int64_t values[1 << QUORUM_HOLES];
        struct term term = {.size = (size_t)quorum->size, .values = values};
        for (size_t k = 0; k < term.size; k++)
            term.holes[k] = (uint32_t)quorum->holes[k];
        for (unsigned filling = 0; filling < 1U << term.size; filling++)
            values[filling] =
                multiples[i].times * quorum_reading(quorum, __builtin_popcount(filling));
        write_term(out, board, &term);
    }
    return text_close(&text);
}

static char *pattern_from(const struct set *quorums, const struct task *task,
                          const struct effort *effort)
{
    const struct board *board = &task->problem->board;
    const size_t items = board->hole_count + quorums->count;
    double *guess = allocate(items, sizeof *guess);
    int64_t *values = allocate(items, sizeof *values);
    struct multiple *multiples = allocate(items, sizeof *multiples);
    char *text = NULL;
    if (potential_guess(task, quorums, false, guess, effort) &&
        round_to_ratios(guess, items, MAX_SMALL_WEIGHT, values)) {
        const size_t count = list_multiples(multiples, board, quorums, values);
        if (multiples_separate(multiples, count, task))
            text = pattern_text(multiples, count, board);
    }
    free(guess);
    free(values);
    free(multiples);
    return text;
}

char *pattern_refutation(const struct task *task, enum pattern_terms terms,
                         const struct effort *effort)
{
    struct set quorums;
    const bool listed = list_quorums(&quorums, &task->problem->board, terms);
    char *text = listed ? pattern_from(&quorums, task, effort) : NULL;
    set_clear(&quorums);
    return text;
}
