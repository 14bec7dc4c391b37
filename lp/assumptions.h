/* Bounds on how often numbered jumps are made, and the splits that add them. */
#ifndef PAGODA_LP_ASSUMPTIONS_H
#define PAGODA_LP_ASSUMPTIONS_H

#include "kernel/task.h"

#define NO_JUMP UINT32_MAX
#define ANY_NUMBER_OF_TIMES ((struct range){0, UNBOUNDED})

/* In the order in which they were made. Starts as all zeros, and its owner frees the list. */
struct assumptions {
    size_t count;
    struct assumption {
        uint32_t jump;
        struct range times;
    } * list;
};

static inline struct range range_overlap(struct range x, struct range y)
{
    return (struct range){x.low > y.low ? x.low : y.low, x.high < y.high ? x.high : y.high};
}

/* Narrows any earlier assumption on the same jump. */
void assumptions_add(struct assumptions *assumptions, struct assumption assumption);
void assumptions_copy(struct assumptions *copy, const struct assumptions *assumptions);
struct range assumptions_on(const struct assumptions *assumptions, uint32_t jump);
bool assumptions_imply(const struct assumptions *assumptions, const struct assumptions *others);

enum side { AT_MOST, AT_LEAST, SIDES };

static inline enum side other_side(enum side side)
{
    return side == AT_MOST ? AT_LEAST : AT_MOST;
}

/* The jump is made at most this many times, or else more.
 *
 * Its images are where it is taken by the mirrors that keep the assumptions so far. The case
 * at-least stands for theirs too, so the case at-most limits them all. This is orbital branching.
 */
struct split {
    uint32_t jump;
    int64_t times;
    size_t image_count;
    struct image {
        uint32_t jump, mirror;
    } * images; /* for its owner to free */
};

static inline struct assumption split_case(uint32_t jump, int64_t times, enum side side)
{
    return (struct assumption){jump, side == AT_MOST ? (struct range){0, times}
                                                     : (struct range){times + 1, UNBOUNDED}};
}

void assumptions_add_case(struct assumptions *assumptions, const struct split *split,
                          enum side side);

#endif
