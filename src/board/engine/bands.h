/* The legal jumps of a position, a word of holes at a time.
 *
 * Lines of three holes whose ends lie at the same offsets from their middles form a band, which two
 * rotations test at once. A grid has a few bands for each word. On a graph with no regularity each
 * line is a band of its own, which amounts to a list.
 *
 * To undo jumps, make them on the complement: (a, b, c) is legal there if it could have been the
 * last jump here. */
#ifndef PAGODA_BOARD_ENGINE_BANDS_H
#define PAGODA_BOARD_ENGINE_BANDS_H

#include "board/engine/jumps.h"
#include "board/engine/position.h"

struct band {
    uint64_t middles;
    uint16_t low_word, high_word; /* where the lower and the higher ends are */
    uint8_t low_turn, high_turn;  /* the rotation that brings them on to the middles */
};

/* Bands with different middles in one word, whose results share a word too. */
struct lane {
    uint32_t word;
    uint32_t band_end;
    int64_t slot; /* of bit 0, in `slot_jumps` */
};

struct engine {
    const struct board *board;
    size_t words;
    bool tuned;    /* whether to use AVX2 and BMI2; a test may turn it off */
    uint64_t *all; /* the position with every hole full */

    size_t lane_count;
    struct lane *lanes;
    struct band *bands;
    uint32_t (
        *slot_jumps)[2]; /* the jump from the higher end, and from the lower, if there is one */
};

void engine_init(struct engine *engine, const struct board *board);
void engine_clear(struct engine *engine);

INLINE uint64_t rotate_right(uint64_t word, unsigned turn)
{
    return word >> turn | word << (-turn % WORD_BITS);
}

INLINE size_t scan_lanes(const struct engine *engine, const uint64_t *position,
                         uint32_t *restrict jumps, bool first_only, size_t words)
{
    size_t count = 0;
    const struct band *band = engine->bands;
    for (const struct lane *lane = engine->lanes, *end = lane + engine->lane_count; lane < end;
         lane++) {
        uint64_t low = 0, high = 0;
        for (; band < engine->bands + lane->band_end; band++) {
            low |= rotate_right(position[words == 1 ? 0 : band->low_word], band->low_turn) &
                   band->middles;
            high |= rotate_right(position[words == 1 ? 0 : band->high_word], band->high_turn) &
                    band->middles;
        }
        uint64_t legal = position[words == 1 ? 0 : lane->word] & (low ^ high);
        for (; legal; legal &= legal - 1) {
            const uint32_t bit = lowest_bit(legal);
            const uint32_t jump = engine->slot_jumps[lane->slot + bit][low >> bit & 1];
            if (jump != NO_JUMP_NUMBER)
                jumps[count++] = jump;
            if (first_only && count)
                return count;
        }
    }
    return count;
}

/* Lists the numbers of the legal jumps, in room for all the board's, and returns how many. */
INLINE size_t engine_jumps(const struct engine *engine, const uint64_t *position,
                           uint32_t *restrict jumps, size_t words)
{
    return scan_lanes(engine, position, jumps, false, words);
}

INLINE bool engine_is_stuck(const struct engine *engine, const uint64_t *position, size_t words)
{
    return scan_lanes(engine, position, &(uint32_t){0}, true, words) == 0;
}

INLINE void engine_complement(const struct engine *engine, uint64_t *complement,
                              const uint64_t *position, size_t words)
{
    for (size_t i = 0; i < words; i++)
        complement[i] = position[i] ^ engine->all[i];
}

#ifdef __x86_64__
#define TUNED __attribute__((target("avx2,bmi,bmi2,popcnt")))
#else
#define TUNED
#endif

#define FOR_WIDTH(body, context, words)                                                            \
    ((words) == 1 ? body(context, 1) : (words) == 2 ? body(context, 2) : body(context, words))

/* Given `INLINE void body(CONTEXT *, size_t words)`, defines `name(engine, context)`, which runs a
 * copy of it that was compiled for the engine's width and for this processor. */
#define SPECIALISE(name, body)                                                                     \
    TUNED static void name##_tuned(void *context, size_t words)                                    \
    {                                                                                              \
        FOR_WIDTH(body, context, words);                                                           \
    }                                                                                              \
    static void name(const struct engine *engine, void *context)                                   \
    {                                                                                              \
        if (engine->tuned)                                                                         \
            name##_tuned(context, engine->words);                                                  \
        else                                                                                       \
            FOR_WIDTH(body, context, engine->words);                                               \
    }

#endif
