/* Every move that a task's board could ever see: its runs of jumps by one
 * peg. Runs with the same ends that take the same pegs are listed once. */
#ifndef PAGODA_BOARD_ENGINE_STRIDES_H
#define PAGODA_BOARD_ENGINE_STRIDES_H

#include "base/effort.h"
#include "kernel/task.h"

#define NO_STRIDE SIZE_MAX

/* An earlier stride in the list, or none, and then one more jump. */
struct stride {
    size_t before;
    uint32_t start, jump; /* its first hole, and the number of its last jump */
    uint32_t length;
};

struct strides {
    size_t hole_count, count;
    struct stride *list;
    uint64_t chains; /* the runs of jumps that they stand for, all of which the kernel will try */
};

/* False if there are too many chains, or the effort ran out. Clear the list either way. */
bool strides_init(struct strides *strides, const struct task *task, uint64_t most_chains,
                  const struct effort *effort);
void strides_clear(struct strides *strides);

/* Finds what each stride adds up to, from the gain of each action. Those of jumps must come from
 * weights. */
void strides_weigh(const struct strides *strides, const int64_t *gains, int64_t *totals);

#endif
