#include "board/engine/bands.h"

#include "base/system.h"
#include "board/engine/jumps.h"
#include "kernel/memory.h"

#include <stdlib.h>

enum { LANES_TRIED = 16 }; /* for a band, which keeps the packing linear */

/* A line of three holes. Lines with the same shape make a band. */
struct triple {
    uint64_t shape;
    struct jump jump; /* from its lower end, whether or not the board has it that way */
    uint32_t lane;
};

static struct band band_of(struct jump jump)
{
    return (struct band){.middles = UINT64_C(1) << (jump.over % WORD_BITS),
                         .low_word = (uint16_t)(jump.from / WORD_BITS),
                         .high_word = (uint16_t)(jump.to / WORD_BITS),
                         .low_turn = (uint8_t)((jump.from - jump.over) % WORD_BITS),
                         .high_turn = (uint8_t)((jump.to - jump.over) % WORD_BITS)};
}

/* Ordered by the middle's word first. */
static uint64_t shape_of(struct jump jump)
{
    const struct band band = band_of(jump);
    return (uint64_t)(jump.over / WORD_BITS) << 48 | (uint64_t)band.low_turn << 40 |
           (uint64_t)band.high_turn << 32 | (uint64_t)band.low_word << 16 | band.high_word;
}

static int by_lane_and_shape(const void *first, const void *second)
{
    const struct triple *a = first, *b = second;
    if (a->lane != b->lane)
        return a->lane < b->lane ? -1 : 1;
    return (a->shape > b->shape) - (a->shape < b->shape);
}

/* Puts each band in a recent lane that has room, and records the lanes' middles in `taken`. */
static void choose_lanes(struct engine *engine, struct triple *triples, size_t count,
                         uint64_t *taken)
{
    for (size_t first = 0, end = 0; first < count; first = end) {
        uint64_t middles = 0;
        for (; end < count && triples[end].shape == triples[first].shape; end++)
            middles |= band_of(triples[end].jump).middles;
        const uint32_t word = triples[first].jump.over / WORD_BITS;
        size_t lane = engine->lane_count > LANES_TRIED ? engine->lane_count - LANES_TRIED : 0;
        while (lane < engine->lane_count &&
               (engine->lanes[lane].word != word || taken[lane] & middles))
            lane++;
        if (lane == engine->lane_count)
            engine->lanes[engine->lane_count++].word = word;
        taken[lane] |= middles;
        for (size_t i = first; i < end; i++)
            triples[i].lane = (uint32_t)lane;
    }
}

/* A lane has slots from its lowest middle to its highest. */
static void place_slots(struct engine *engine, const uint64_t *taken)
{
    int64_t slots = 0;
    for (size_t i = 0; i < engine->lane_count; i++) {
        engine->lanes[i].slot = slots - lowest_bit(taken[i]);
        slots = engine->lanes[i].slot + WORD_BITS - __builtin_clzll(taken[i]);
    }
    engine->slot_jumps = allocate((size_t)slots, sizeof *engine->slot_jumps);
}

static void fill_lanes(struct engine *engine, const struct triple *triples, size_t count)
{
    uint32_t bands = 0;
    for (size_t i = 0; i < count; i++) {
        const struct jump jump = triples[i].jump;
        if (i == 0 || triples[i].shape != triples[i - 1].shape)
            engine->bands[bands++] = band_of(jump);
        engine->bands[bands - 1].middles |= band_of(jump).middles;
        struct lane *lane = &engine->lanes[triples[i].lane];
        lane->band_end = bands;
        uint32_t *slot = engine->slot_jumps[lane->slot + jump.over % WORD_BITS];
        slot[0] = jump_number(engine->board, jump_reversed(jump));
        slot[1] = jump_number(engine->board, jump);
    }
}

void engine_init(struct engine *engine, const struct board *board)
{
    const size_t words = words_for_holes(board->hole_count), most = board->jump_count;
    *engine = (struct engine){.board = board,
                              .words = words,
                              .tuned = system_has_avx2(),
                              .all = allocate(words, sizeof *engine->all),
                              .lanes = allocate(most, sizeof *engine->lanes),
                              .bands = allocate(most, sizeof *engine->bands)};
    for (uint32_t hole = 0; hole < board->hole_count; hole++)
        position_flip(engine->all, hole, words);

    struct triple *triples = allocate(most, sizeof *triples);
    size_t count = 0;
    for (size_t i = 0; i < board->jump_count; i++) {
        const bool rises = board->jumps[i].from < board->jumps[i].to;
        const struct jump jump = rises ? board->jumps[i] : jump_reversed(board->jumps[i]);
        if (rises || (board->kind == BOARD_TRIPLES && !board_has_jump(board, jump)))
            triples[count++] = (struct triple){.shape = shape_of(jump), .jump = jump};
    }
    uint64_t *taken = allocate(count, sizeof *taken);
    qsort(triples, count, sizeof *triples, by_lane_and_shape);
    choose_lanes(engine, triples, count, taken);
    qsort(triples, count, sizeof *triples, by_lane_and_shape);
    place_slots(engine, taken);
    fill_lanes(engine, triples, count);
    free(taken);
    free(triples);
}

void engine_clear(struct engine *engine)
{
    free(engine->all);
    free(engine->lanes);
    free(engine->bands);
    free(engine->slot_jumps);
}
