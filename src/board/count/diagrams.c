#include "board/count/diagrams.h"

#include "base/tuning.h"
#include "board/diagram/forest.h"
#include "board/diagram/order.h"
#include "kernel/memory.h"

#include <stdlib.h>

/* All that a set leads to, by these events. False if that takes more than about linear time. */
static bool close_marks(struct diagram *diagram, const struct board *board, const uint32_t *order,
                        unsigned events, const char *marks, struct range extra,
                        const struct effort *effort)
{
    struct allowance allowance = {effort->memory};
    struct effort metered = *effort;
    struct forest forest;
    metered.meter = &(struct meter){.limit = ANY_TICKS};
    forest_init(&forest, board, order, events, &allowance);
    forest_resume(&forest, &metered, COUNTING_TICKS * board->hole_count);
    const uint32_t set = forest_closure(&forest, forest_of_marks(&forest, marks, extra));
    const bool is_closed = !forest.is_stopped;
    if (is_closed)
        forest_export(&forest, &set, 1, false, diagram);
    forest_clear(&forest);
    return is_closed;
}

/* Pairs of nodes on one level. Each has the number of ways down to it, for each number of pegs. */
struct ways {
    struct set pairs;
    size_t width;
    mpz_t *counts;
};

static mpz_t *ways_to(struct ways *ways, uint32_t x, uint32_t y)
{
    const size_t known = ways->pairs.count,
                 pair = set_add(&ways->pairs, &(int64_t){(int64_t)x << 32 | y});
    if (pair == known) {
        ways->counts = grow(ways->counts, pair, ways->width * sizeof *ways->counts);
        for (size_t pegs = 0; pegs < ways->width; pegs++)
            mpz_init(ways->counts[pair * ways->width + pegs]);
    }
    return ways->counts + pair * ways->width;
}

static void ways_clear(struct ways *ways)
{
    for (size_t i = 0; i < ways->pairs.count * ways->width; i++)
        mpz_clear(ways->counts[i]);
    free(ways->counts);
    set_clear(&ways->pairs);
}

static struct ways descend(const struct ways *above, const struct diagram_level *first,
                           const struct diagram_level *second)
{
    struct ways below = {.pairs = {.width = 1}, .width = above->width};
    for (size_t i = 0; i < 2 * above->pairs.count; i++) {
        const int64_t pair = *set_key(&above->pairs, i / 2);
        const uint32_t x = first->children[pair >> 32][i % 2],
                       y = second->children[(uint32_t)pair][i % 2];
        mpz_t *sums = x && y ? ways_to(&below, x, y) : NULL;
        for (size_t pegs = i % 2; sums && pegs < above->width; pegs++)
            mpz_add(sums[pegs], sums[pegs], above->counts[i / 2 * above->width + pegs - i % 2]);
    }
    return below;
}

/* The positions that lie in both diagrams. */
static void count_common(struct counts *counts, enum figure figure, const struct diagram *first,
                         const struct diagram *second, const struct effort *effort)
{
    struct ways ways = {.pairs = {.width = 1}, .width = counts->pegs + 1};
    const size_t bytes_each = 4 * ways.width * (sizeof(mpz_t) + first->height / 8);
    mpz_set_ui(*ways_to(&ways, first->sets[0], second->sets[0]), 1);
    uint32_t level = first->height;
    for (; level > 0 && !effort_spent(effort) && ways.pairs.count * bytes_each < effort->memory;
         level--) {
        const struct ways below = descend(&ways, &first->levels[level], &second->levels[level]);
        ways_clear(&ways);
        ways = below;
    }
    for (uint32_t pegs = 0; level == 0 && pegs <= counts->pegs; pegs++) {
        mpz_set(counts->by_pegs[pegs].value[figure], ways_to(&ways, 1, 1)[pegs]);
        counts->by_pegs[pegs].known[figure] = true;
    }
    ways_clear(&ways);
}

void count_by_diagrams(struct counts *counts, const struct task *task, const struct effort *effort)
{
    const struct board *board = &task->problem->board;
    uint32_t *order = allocate(board->hole_count, sizeof *order);
    struct diagram reachable = {0}, hopeful = {0};
    if (!task->any_vacancy && order_holes(board, order) <= THIN_CUT &&
        close_marks(&reachable, board, order, MAKES_JUMPS, task->start, (struct range){0, 0},
                    effort)) {
        count_common(counts, FIGURE_REACHABLE, &reachable, &reachable, effort);
        if (!task->stuck && !task_is_void(task) &&
            close_marks(&hopeful, board, order, UNDOES_JUMPS, task->goal, task_extra_pegs(task),
                        effort))
            count_common(counts, FIGURE_WINNING, &reachable, &hopeful, effort);
    }
    diagram_clear(&reachable);
    diagram_clear(&hopeful);
    free(order);
}
