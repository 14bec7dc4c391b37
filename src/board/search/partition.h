/* Optimal cost partitioning: the weights and charges of the pattern database that puts some
 * positions furthest from the far end, in moves. */
#ifndef PAGODA_BOARD_SEARCH_PARTITION_H
#define PAGODA_BOARD_SEARCH_PARTITION_H

#include "board/search/space.h"

/* The shape of the programmes, which threads may share. */
struct partition;

/* With windows of this size, as in windows.h. It lists the board's moves, unless the kernel would
 * have to try more than `most_chains` chains of jumps. */
struct partition *partition_new(const struct space *space, size_t size, uint64_t most_chains,
                                const struct effort *effort);
void partition_free(struct partition *partition); /* takes NULL */
const struct cover *partition_cover(const struct partition *partition);
bool partition_has_paths(const struct partition *partition);

/* What one thread keeps between two programmes of a partition. Starts as all zeros. */
struct partitioner {
    struct program *plain; /* see program_park */
    struct set used;       /* the numbers of the strides that are its columns */
};

void partitioner_clear(struct partitioner *partitioner);

/* Positions, each with its share of a whole. */
struct mixture {
    const struct course *course;
    struct layer positions;
    double *shares;
    double *pegs;        /* their mean, as the course sees it */
    bool is_worth_paths; /* through the wide windows, which take many times as long */
};

/* Fills in a database, as leaves.h has it, and returns the moves that it shows the mixture to need;
 * or else -INFINITY. */
double partition_find(const struct partition *partition, struct partitioner *partitioner,
                      const struct mixture *mixture, int64_t *database,
                      const struct effort *effort);

/* The same for the start of a forward course. */
double partition_bound(const struct partition *partition, const struct course *course,
                       const struct effort *effort);

#endif
