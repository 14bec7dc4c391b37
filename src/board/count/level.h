/* What the parts of the count share. A level lists positions with one number of pegs, one key for
 * each class under the group, and a coding says what a key is. */
#ifndef PAGODA_BOARD_COUNT_LEVEL_H
#define PAGODA_BOARD_COUNT_LEVEL_H

#include "board/count/count.h"

struct level {
    uint32_t pegs;
    size_t count;
    void *keys;
    size_t bytes; /* drawn from the allowance */
};

enum {
    BATCH_KEYS = 256, /* the most that are worked on at once */
    SPARE_KEYS = 8,   /* that a coding may scribble on, beyond the neighbours it lists */
};

struct counter;

struct coding {
    /* False if the position is plainly never reached. */
    bool (*encode)(const struct counter *counter, const uint64_t *position, void *key);
    void (*decode)(const struct counter *counter, struct level batch, uint64_t *positions);

    /* How many positions each key of a batch stands for. */
    void (*class_sizes)(const struct counter *counter, struct level batch, uint32_t *sizes);
    void (*complements)(const struct counter *counter, struct level batch, void *keys);

    /* Marks the keys of a batch that have no legal jump. */
    void (*dead_ends)(const struct counter *counter, struct level batch, bool *marks);

    /* Lists a key for each jump, or undone jump, from each position of a batch. Those of position i
     * end at ends[i]. Returns how many there are. */
    size_t (*neighbours)(const struct counter *counter, struct level batch,
                         enum direction direction, void *keys, uint32_t *ends);

    /* Lists the neighbours of a level, each once. */
    void (*list)(struct counter *counter, struct level from, enum direction direction,
                 struct level *into);

    /* Marks the keys of a level that are neighbours of `from`. */
    void (*mark)(struct counter *counter, struct level from, enum direction direction,
                 struct level level, bool *marks);

    void (*release)(struct counter *counter);
};

struct counter {
    const struct problem *problem;
    const struct effort *effort;
    struct engine engine;
    struct group group;
    struct count_request request;
    struct task task;
    struct course courses[2]; /* by direction; the backward one runs on complements */
    struct allowance allowance;
    _Atomic enum count_end end;

    const struct coding *coding;
    void *state; /* the coding's own */
    size_t key_size;
};

/* Keys of 32 bits, gathered in a bitmap. False if the board is too large for that. */
bool packed_coding_begin(struct counter *counter);

/* Whole positions, gathered in hash tables. */
void wide_coding_begin(struct counter *counter);

/* Once this is true, every pass does nothing and its results mean nothing. */
bool counter_stopped(const struct counter *counter);

/* Zeroed, and at the start of a cache line, so that no vector in it straddles two. */
void *allocate_aligned(size_t bytes);

/* Such memory from the allowance, or NULL with the counter stopped. */
void *counter_take(struct counter *counter, size_t bytes);
void counter_give_back(struct counter *counter, void *memory, size_t bytes);

/* Calls job(context, index, worker) for each index below `count`, on all threads if `work`, which
 * counts keys, makes that worth while. */
void counter_share(struct counter *counter, size_t work, size_t count,
                   void (*job)(void *context, size_t index, unsigned worker), void *context);

/* A batch, and the room in which a worker handles it. */
struct batch {
    struct level level;
    size_t first; /* the number of its first key in the whole level */
    void *keys;   /* room for its neighbours */
    uint32_t *ends;
    uint64_t *spare; /* room for one more whole position than that */
};

/* Calls `job` for each batch of a level, on any thread. */
void level_for_batches(struct counter *counter, struct level level,
                       void (*job)(void *context, const struct batch *batch), void *context);

/* Room for `count` keys, which is none if the counter stops. */
void level_init(struct counter *counter, struct level *level, uint32_t pegs, size_t count);
void level_clear(struct counter *counter, struct level *level);

static inline void *level_key(const struct counter *counter, struct level level, size_t number)
{
    return (char *)level.keys + number * counter->key_size;
}

/* Whether any goal position has this many pegs. */
bool goal_allows_pegs(const struct counter *counter, uint32_t pegs);

/* Marks the goal positions of a batch too. */
void mark_goals(const struct counter *counter, const struct batch *batch, bool *marks);

/* Fills a level that has room with the complements of another. */
void level_complement(struct counter *counter, struct level level, struct level into);

/* Keeps the keys that are marked, in their order. */
void level_keep(const struct counter *counter, struct level *level, const bool *marks);

/* Drops from a level that was reached in this direction what pagoda functions show to be lost. */
void level_prune(struct counter *counter, struct level *level, enum direction direction);

/* The most jumps that can be legal, or be undone, in one position. */
size_t most_neighbours(const struct board *board);

#endif
