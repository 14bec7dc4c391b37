/* What the parts of the count share.
 *
 * A few busy holes, which the symmetries only permute, are the inner ones. A level has the
 * positions with one number of pegs, in a bundle for each way to fill the outer holes, up to
 * symmetry. So hashing and least images are paid for by the bundle, and within it a position is a
 * small number. */
#ifndef PAGODA_BOARD_COUNT_LEVEL_H
#define PAGODA_BOARD_COUNT_LEVEL_H

#include "board/count/count.h"

#include <pthread.h>

enum { HALF_BITS = 11, HALF_VALUES = 1 << HALF_BITS, MOST_INNER = 2 * HALF_BITS };

/* Under one symmetry, of each half of an inner part. */
struct preimages {
    uint32_t halves[2][HALF_VALUES];
};

struct inner_holes {
    uint32_t count, holes[MOST_INNER];

    /* Within a bundle, the first so many follow from the others, whose bits are a position's place.
     */
    unsigned determined;

    uint32_t all;     /* their bits */
    uint32_t *bit_of; /* for each hole of the board; 0 for an outer one */
    uint64_t *mask;   /* the position that has just them */
    struct preimages *preimages;

    /* The jumps that touch them, but for the second of a line that is two-way. */
    size_t jump_count;
    struct jump *jumps;
};

struct bundle {
    uint32_t count, digits;

    /* Where plays are counted, the lowest digit of the number of them to each position, then the
     * next digit, and so on. After those come the inner parts. */
    uint64_t *plays;
};

struct level {
    uint32_t pegs;
    struct set outers;      /* least images, with no peg on an inner hole */
    struct bundle *bundles; /* for each of them; some may be empty */
    size_t table_bytes;     /* of those two */
};

enum {
    BENCH_POSITIONS = 64,
    LANES = 8, /* inner parts that are read at once, even past the end of a bundle */
};

/* The room in which one thread handles a bundle. */
struct bench {
    uint64_t *images, *positions;
    uint32_t *numbers; /* of jumps */
    struct jump *jumps;
    struct link *links;
    uint32_t *chosen;

    /* The inner parts that have been gathered; and for each place, whether one of them has it or,
     * digit after digit, the plays to it. */
    size_t count;
    uint32_t *inners;
    bool *seen;
    uint64_t *sums;
    size_t sum_digits;
};

struct counter {
    const struct problem *problem;
    const struct effort *effort;
    struct engine engine;
    struct group group;
    struct count_request request;
    struct task task;
    struct course courses[2]; /* by direction; the backward one runs on complements */
    uint64_t *class_of;       /* for each hole, colourings under which all positions are alike */
    struct inner_holes inner;
    size_t places;       /* one more than a bundle can have */
    unsigned digit_bits; /* so few that those of all a position's neighbours can be added up */

    struct allowance allowance;
    _Atomic enum count_end end;
    struct bench *benches; /* for each thread */
    pthread_mutex_t lock;  /* of what they add to */
};

static inline uint32_t *inners_of(struct bundle bundle)
{
    return (uint32_t *)(bundle.plays + (size_t)bundle.digits * bundle.count);
}

static inline uint32_t preimage(const struct preimages *preimages, uint32_t bits)
{
    return preimages->halves[0][bits % HALF_VALUES] | preimages->halves[1][bits / HALF_VALUES];
}

/* Whether both ends are inner, and the board has the jump the other way too. */
static inline bool is_two_way(const struct counter *counter, struct jump jump)
{
    return counter->inner.bit_of[jump.from] && counter->inner.bit_of[jump.to] &&
           counter->problem->board.kind != BOARD_TRIPLES;
}

/* In inner.c */
void inner_holes_init(struct counter *counter);
void inner_holes_clear(struct inner_holes *inner);
void position_of_parts(const struct counter *counter, uint64_t *position, const uint64_t *outer,
                       uint32_t bits);

/* Fills the bench with the images of an outer part, and says how many are the part itself. */
size_t find_images(const struct counter *counter, struct bench *bench, const uint64_t *outer);

/* In level.c. Once the counter has stopped, every pass does nothing and its results mean nothing.
 */
bool counter_stopped(const struct counter *counter);
bool counter_goes_on(struct counter *counter); /* which looks at the clock */
void benches_clear(struct counter *counter);

/* A bundle, as it is handed to a job. */
struct visit {
    struct counter *counter;
    struct bench *bench;
    const uint64_t *outer;
    struct bundle *bundle;
    void *context;
};

/* Calls `job` for each bundle, on any thread. `size` is about how many positions that is for. */
void level_visit(struct counter *counter, const struct level *level, size_t size,
                 void (*job)(const struct visit *visit), void *context);

/* A level is made by adding its outer parts to an empty one, and then opening their bundles. */
struct level level_empty(const struct counter *counter, uint32_t pegs);
void level_add_outers(struct counter *counter, struct level *level, struct layer outers);
void level_open_bundles(struct counter *counter, struct level *level);
void level_clear(struct counter *counter, struct level *level);
size_t level_size(const struct level *level);

/* Replaces what a bundle holds by these inner parts, and room for their plays. False, with it
 * empty, if there is none. */
bool bundle_renew(struct counter *counter, struct bundle *bundle, const uint32_t *inners,
                  size_t count, size_t digits);

/* Fills an empty level with positions, among which are all the images of each. */
void level_seed(struct counter *counter, struct level *level, struct layer positions);

/* Has one play lead to each position. */
void level_begin_plays(struct counter *counter, struct level *level);

/* In step.c. Plays are carried along, if `from` has them. */
enum step { STEP_FORWARD = FORWARD, STEP_BACKWARD = BACKWARD, STEP_TO_COMPLEMENT };

/* Fills an empty level with all that is a step away from another. */
void level_spread(struct counter *counter, struct level *into, const struct level *from,
                  enum step step);

/* Keeps what is a step away from another level or, going backward, is a goal. */
void level_narrow(struct counter *counter, struct level *level, const struct level *from,
                  enum step step);

/* In tally.c. Lists on the bench, as `chosen`, the numbers of a bundle's positions that meet the
 * goal, and returns how many there are. */
size_t choose_goals(const struct visit *visit, uint32_t pegs);

/* The first sets a figure of positions and the figure of classes that follows it, and the second
 * that of solutions or of games. */
void tally_positions(struct counter *counter, const struct level *level, struct figures *row,
                     enum figure figure);
void tally_plays(struct counter *counter, const struct level *level, struct figures *row,
                 enum figure figure);

/* In prune.c. Drops from a level that was reached in this direction, and has no plays, what pagoda
 * functions show to be lost. */
void level_prune(struct counter *counter, struct level *level, enum direction direction);

#endif
