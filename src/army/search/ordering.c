/* The play is built backwards: from the targets, undo any jump that can be undone, until only
 * soldiers' cells hold pegs. If a jump is blocked by a peg on a cell that it needs, the state
 * equation promises a further jump onto that cell, so only a cycle of cells can bring this to a
 * halt. Then it starts again in another order. */
#include "army/search/ordering.h"

#include "base/random.h"
#include "kernel/memory.h"

#include <stdlib.h>
#include <string.h>

enum { TICKS_PER_JUMP = 64 }; /* to number its cells, and to replay it */

struct undo {
    struct jump jump;
    size_t key; /* in the caller's set */
};

struct ordering {
    struct set cells; /* the targets come first */
    size_t target_count;
    bool *soldier, *peg;
    size_t stranded; /* pegs that are not on soldiers' cells */

    size_t count, undone; /* those undone are at the front, last jump first */
    struct undo *undos;
    uint64_t ticks; /* one for each look at a jump or a cell */
};

static void ordering_init(struct ordering *ordering, const struct army *army,
                          const struct set *jumps, const int64_t *times)
{
    *ordering = (struct ordering){.target_count = army->targets.count};
    set_copy(&ordering->cells, &army->targets);
    for (size_t key = 0; key < jumps->count; key++) {
        for (int64_t t = 0; t < times[key]; t++) {
            int64_t places[3];
            for (size_t i = 0; i < 3; i++)
                places[i] =
                    (int64_t)set_add(&ordering->cells, set_key(jumps, key) + i * army->dimension);
            ordering->undos = grow(ordering->undos, ordering->count, sizeof *ordering->undos);
            ordering->undos[ordering->count++] = (struct undo){jump_from_places(places), key};
        }
    }
    ordering->soldier = allocate(ordering->cells.count, sizeof *ordering->soldier);
    ordering->peg = allocate(ordering->cells.count, sizeof *ordering->peg);
    for (size_t c = 0; c < ordering->cells.count; c++)
        ordering->soldier[c] = army_has_soldier(army, set_key(&ordering->cells, c));
}

static void ordering_clear(struct ordering *ordering)
{
    set_clear(&ordering->cells);
    free(ordering->soldier);
    free(ordering->peg);
    free(ordering->undos);
}

static void put_peg(struct ordering *ordering, size_t cell)
{
    ordering->peg[cell] = true;
    ordering->stranded += !ordering->soldier[cell];
}

static void swap_undos(struct ordering *ordering, size_t i, size_t j)
{
    struct undo kept = ordering->undos[i];
    ordering->undos[i] = ordering->undos[j];
    ordering->undos[j] = kept;
}

static void start_again(struct ordering *ordering, struct random *random)
{
    memset(ordering->peg, 0, ordering->cells.count * sizeof *ordering->peg);
    ordering->stranded = ordering->undone = 0;
    for (size_t c = 0; c < ordering->target_count; c++)
        put_peg(ordering, c);
    for (size_t i = ordering->count; i > 1; i--)
        swap_undos(ordering, i - 1, random_below(random, (uint32_t)i));
    ordering->ticks += ordering->cells.count + ordering->count;
}

/* Whether it undid any. */
static bool sweep(struct ordering *ordering)
{
    size_t before = ordering->undone;
    ordering->ticks += ordering->count - before;
    for (size_t i = before; i < ordering->count && ordering->stranded > 0; i++) {
        struct jump jump = ordering->undos[i].jump;
        if (!ordering->peg[jump.to] || ordering->peg[jump.from] || ordering->peg[jump.over])
            continue;
        ordering->peg[jump.to] = false;
        ordering->stranded -= !ordering->soldier[jump.to];
        put_peg(ordering, jump.from);
        put_peg(ordering, jump.over);
        swap_undos(ordering, i, ordering->undone++);
    }
    return ordering->undone > before;
}

static bool hand_over(const struct ordering *ordering, const struct problem *problem,
                      const struct set *jumps, struct play *play)
{
    struct play found;
    play_init(&found, problem->army.dimension);
    for (size_t i = ordering->undone; i-- > 0;)
        play_append(&found, set_key(jumps, ordering->undos[i].key));

    struct replay replay;
    struct fault fault;
    bool legal = play_replay(problem, &found, &replay, &fault) && replay.at_goal;
    replay_clear(&replay);
    play_clear(legal ? play : &found);
    if (legal)
        *play = found;
    return legal;
}

bool army_order_jumps(const struct problem *problem, const struct set *jumps, const int64_t *times,
                      uint64_t ticks, const struct effort *effort, struct play *play)
{
    struct ordering ordering;
    struct random random = {0};
    ordering_init(&ordering, &problem->army, jumps, times);
    do {
        start_again(&ordering, &random);
        while (sweep(&ordering))
            continue;
    } while (ordering.stranded > 0 && ordering.ticks < ticks && !effort_spent(effort));
    bool found = ordering.stranded == 0 && hand_over(&ordering, problem, jumps, play);
    effort_charge(effort, ordering.ticks + (found ? TICKS_PER_JUMP * play->length : 0));
    ordering_clear(&ordering);
    return found;
}
