/* The fewest moves on a board, starting from Merson's bound. */
#include "solve/strategies.h"

#include "base/text.h"
#include "board/search/regions.h"
#include "board/search/write_exhaust.h"
#include "solve/shortest.h"

/* The enumeration drops the start itself, so it has nothing to do. */
static struct lower_bound regions_bound(const struct task *task, const struct effort *effort)
{
    (void)effort;
    struct regions regions;
    regions_find(&regions, task);
    struct text text;
    FILE *out = text_open(&text);
    fputs("exhaust 0\n", out);
    int64_t due = 0;
    for (size_t i = 0; i < regions.disjoint; i++) {
        const struct merson_region *region = &regions.list[i];
        if (region->starts_full && region->must_open) {
            write_region(out, &task->problem->board, region->holes, region->size);
            due++;
        }
    }
    regions_clear(&regions);
    return (struct lower_bound){due > 0 ? due : 1, text_close(&text)};
}

void board_bound_moves(struct answer *answer, const struct problem *problem,
                       const struct question *question, const struct effort *effort)
{
    bound_shortest(answer, problem, question, regions_bound, effort);
}
