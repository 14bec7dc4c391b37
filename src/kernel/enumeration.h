/* The enumeration behind the rule `exhaust`, and the verified devices that keep it small. */
#ifndef PAGODA_KERNEL_ENUMERATION_H
#define PAGODA_KERNEL_ENUMERATION_H

#include "kernel/database.h"
#include "kernel/pattern.h"

/* Weights that no stride raises by more than `gain`, with the totals of the start and of the
 * lightest goal position. A database serves one side only, and has charges. So does a pattern,
 * which has a term on each window instead, and no weights. */
struct pruner {
    int64_t *weights;
    int64_t gain, start, goal;
    int64_t *charges; /* or NULL */
    struct pattern pattern;
    bool is_backward;
};

/* Merson's regions: while one is full, only a move that starts in it can change it. */
struct merson {
    uint64_t *holes;    /* as bits */
    bool full_at_start; /* so it must have changed on the way to a position where it is not */
    bool never_full_at_goal;
};

/* The first weightings. The second is a cut only where the devices have one. */
enum { PEGS_PRUNER, CUT_PRUNER };

struct devices {
    /* The two sides then meet where the cut's total first falls to the threshold. */
    bool has_cut;
    int64_t threshold;

    struct set group; /* permutations that keep the task, closed, the identity first */
    size_t twin_count;
    struct line *twins; /* disjoint, in ascending order; any permutation of one keeps the task */
    size_t weighting_count, pruner_count;
    struct pruner *pruners; /* the weightings; then the databases and the patterns */
    size_t region_count;
    struct merson *regions;
    struct cover cover;
};

static inline size_t position_words(const struct board *board)
{
    return ((size_t)board->hole_count + 63) / 64;
}

static inline bool has_bit(const uint64_t *bits, size_t hole)
{
    return bits[hole / 64] >> hole % 64 & 1;
}

static inline void flip_bit(uint64_t *bits, size_t hole)
{
    bits[hole / 64] ^= UINT64_C(1) << hole % 64;
}

/* Each sets the fault, and is false. */
bool finds_play(struct fault *fault);
bool out_of_room(struct fault *fault);

/* True if no play of at most `strides` strides meets the goal, given devices that are verified. The
 * last `back` of them are taken backward or, with a cut, those below it. Adds the positions that it
 * kept to `positions`. */
bool enumerate(const struct task *task, const struct devices *devices, int64_t strides,
               int64_t back, const struct limits *limits, uint64_t *positions, struct fault *fault);

#endif
