/* A position is an array of words, with bit h set if hole h has a peg.
 *
 * Functions that take the width as their last argument are always inlined, so that code written
 * once becomes straight-line code where the width is a constant: see SPECIALISE in engine.h. */
#ifndef PAGODA_BOARD_ENGINE_POSITION_H
#define PAGODA_BOARD_ENGINE_POSITION_H

#include "kernel/board.h"

#define INLINE static inline __attribute__((always_inline))

enum { WORD_BITS = 64, MAX_WORDS = MAX_HOLES / WORD_BITS };

INLINE size_t words_for_holes(uint32_t hole_count)
{
    return (hole_count + WORD_BITS - 1) / WORD_BITS;
}

INLINE uint32_t lowest_bit(uint64_t word)
{
    return (uint32_t)__builtin_ctzll(word);
}

INLINE bool position_has(const uint64_t *position, uint32_t hole, size_t words)
{
    return position[words == 1 ? 0 : hole / WORD_BITS] >> (hole % WORD_BITS) & 1;
}

INLINE void position_flip(uint64_t *position, uint32_t hole, size_t words)
{
    position[words == 1 ? 0 : hole / WORD_BITS] ^= UINT64_C(1) << (hole % WORD_BITS);
}

INLINE void position_copy(uint64_t *copy, const uint64_t *position, size_t words)
{
    for (size_t i = 0; i < words; i++)
        copy[i] = position[i];
}

/* Makes a jump, or undoes it. */
INLINE void position_jump(uint64_t *position, struct jump jump, size_t words)
{
    position_flip(position, jump.from, words);
    position_flip(position, jump.over, words);
    position_flip(position, jump.to, words);
}

INLINE bool position_equal(const uint64_t *a, const uint64_t *b, size_t words)
{
    for (size_t i = 0; i < words; i++)
        if (a[i] != b[i])
            return false;
    return true;
}

INLINE bool position_less(const uint64_t *a, const uint64_t *b, size_t words)
{
    for (size_t i = 0; i < words; i++)
        if (a[i] != b[i])
            return a[i] < b[i];
    return false;
}

INLINE bool position_is_empty(const uint64_t *position, size_t words)
{
    for (size_t i = 0; i < words; i++)
        if (position[i])
            return false;
    return true;
}

INLINE uint32_t position_pegs(const uint64_t *position, size_t words)
{
    uint32_t pegs = 0;
    for (size_t i = 0; i < words; i++)
        pegs += (uint32_t)__builtin_popcountll(position[i]);
    return pegs;
}

/* Whether the position has a peg on each of `pegs` and on none of `empty`. */
INLINE bool position_fits(const uint64_t *position, const uint64_t *pegs, const uint64_t *empty,
                          size_t words)
{
    for (size_t i = 0; i < words; i++)
        if ((~position[i] & pegs[i]) | (position[i] & empty[i]))
            return false;
    return true;
}

/* The high bits are the best mixed. */
INLINE uint64_t position_hash(const uint64_t *position, size_t words)
{
    uint64_t hash = 0;
    for (size_t i = 0; i < words; i++) {
        hash = (hash ^ position[i]) * UINT64_C(0x9e3779b97f4a7c15);
        hash ^= hash >> 32;
    }
    return hash * UINT64_C(0xbf58476d1ce4e5b9);
}

/* The holes that have this mark. */
static inline void position_from_marks(uint64_t *position, uint32_t hole_count, const char *marks,
                                       char mark)
{
    const size_t words = words_for_holes(hole_count);
    for (size_t i = 0; i < words; i++)
        position[i] = 0;
    for (uint32_t hole = 0; hole < hole_count; hole++)
        if (marks[hole] == mark)
            position_flip(position, hole, words);
}

static inline void position_to_marks(char *marks, uint32_t hole_count, const uint64_t *position)
{
    for (uint32_t hole = 0; hole < hole_count; hole++)
        marks[hole] =
            position_has(position, hole, words_for_holes(hole_count)) ? MARK_PEG : MARK_EMPTY;
}

/* The share of `count` positions, `stride` words apart, that have a peg on each hole. */
static inline void positions_mean(double *mean, uint32_t hole_count, const uint64_t *positions,
                                  size_t count, size_t stride)
{
    for (uint32_t hole = 0; hole < hole_count; hole++) {
        size_t pegs = 0;
        for (size_t i = 0; i < count; i++)
            pegs += position_has(positions + i * stride, hole, words_for_holes(hole_count));
        mean[hole] = pegs ? (double)pegs / (double)count : 0;
    }
}

#endif
