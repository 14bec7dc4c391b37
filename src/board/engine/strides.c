#include "board/engine/strides.h"

#include "board/engine/position.h"
#include "kernel/memory.h"

#include <stdlib.h>
#include <string.h>

enum { RUNS_PER_POLL = 1024 };

/* The runs from one hole. A run's key is the hole where it ends, then a bit for its first hole and
 * for each that it passed over: only the moving peg can fill those again, so it cannot pass over
 * them. Run 0 has no jumps, and each later one is also a stride in the list. */
struct lister {
    struct strides *strides;
    const struct board *board;
    uint32_t start;
    size_t earlier; /* strides, from other holes */
    struct set runs;
    uint64_t *key;
    uint64_t *chains; /* for each run, the chains of jumps that amount to it */
};

static void extend(struct lister *lister, size_t run, int64_t longest)
{
    struct strides *strides = lister->strides;
    const size_t words = lister->runs.width - 1;
    const size_t before = run > 0 ? lister->earlier + run - 1 : NO_STRIDE;
    const uint32_t length = run > 0 ? strides->list[before].length : 0;
    uint64_t *key = memcpy(lister->key, set_key(&lister->runs, run), (words + 1) * sizeof *key);
    const size_t *range = &lister->board->first_jump[key[0]];
    for (size_t j = range[0]; length < longest && j < range[1]; j++) {
        const struct jump jump = lister->board->jumps[j];
        if (position_has(key + 1, jump.over, words))
            continue;
        key[0] = jump.to;
        position_flip(key + 1, jump.over, words);
        const size_t known = lister->runs.count, next = set_add(&lister->runs, (int64_t *)key);
        position_flip(key + 1, jump.over, words);
        if (next == known) {
            strides->list = grow(strides->list, strides->count, sizeof *strides->list);
            strides->list[strides->count++] =
                (struct stride){before, lister->start, (uint32_t)j, length + 1};
            lister->chains = grow(lister->chains, next, sizeof *lister->chains);
            lister->chains[next] = 0;
        }
        lister->chains[next] += lister->chains[run];
        strides->chains += lister->chains[run];
    }
}

static bool list_from(struct strides *strides, const struct task *task, uint32_t hole,
                      int64_t longest, uint64_t most_chains, const struct effort *effort)
{
    const struct board *board = &task->problem->board;
    const size_t words = words_for_holes(board->hole_count);
    struct lister lister = {.strides = strides,
                            .board = board,
                            .start = hole,
                            .earlier = strides->count,
                            .key = allocate(words + 1, sizeof *lister.key),
                            .chains = grow(NULL, 0, sizeof *lister.chains)};
    lister.key[0] = hole;
    lister.chains[0] = 1;
    position_flip(lister.key + 1, hole, words);
    set_init(&lister.runs, words + 1);
    set_add(&lister.runs, (int64_t *)lister.key);
    bool within = true;
    for (size_t run = 0; within && run < lister.runs.count; run++) {
        extend(&lister, run, longest);
        const size_t bytes = set_bytes(&lister.runs) + 2 * strides->count * sizeof *strides->list;
        within = strides->chains <= most_chains && bytes <= effort->memory &&
                 (run % RUNS_PER_POLL != 0 || !effort_spent(effort));
    }
    set_clear(&lister.runs);
    free(lister.key);
    free(lister.chains);
    return within;
}

bool strides_init(struct strides *strides, const struct task *task, uint64_t most_chains,
                  const struct effort *effort)
{
    const struct board *board = &task->problem->board;
    const int64_t pegs = board_count(board, task->start, MARK_PEG);
    const int64_t longest = pegs - task->least;
    *strides = (struct strides){.hole_count = board->hole_count};
    for (uint32_t hole = 0; hole < board->hole_count; hole++)
        if (!list_from(strides, task, hole, longest, most_chains, effort))
            return false;
    return true;
}

void strides_clear(struct strides *strides)
{
    free(strides->list);
    *strides = (struct strides){0};
}

void strides_weigh(const struct strides *strides, const int64_t *gains, int64_t *totals)
{
    for (size_t i = 0; i < strides->count; i++) {
        const struct stride stride = strides->list[i];
        totals[i] = gains[strides->hole_count + stride.jump] +
                    (stride.before == NO_STRIDE ? gains[stride.start] : totals[stride.before]);
    }
}
