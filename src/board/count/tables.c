/* The tables behind packed keys. */
#include "board/count/packed.h"

#include "kernel/memory.h"

#include <stdlib.h>

enum { CHEAP_KEY_BITS = 22 };

struct builder {
    struct packed *packed;
    const struct counter *counter;
    struct jump *lines;       /* one jump along each */
    uint64_t flips[KEY_BITS]; /* what changing each bit of a key does to the position */
    uint64_t origins[2];      /* the positions with key 0, and an even or odd number of pegs */
};

uint32_t packed_key(const struct packed *packed, const struct group *group, size_t element,
                    uint64_t position)
{
    const uint32_t *map = group_element(group, element);
    uint32_t key = 0;
    for (unsigned bit = 0; bit < packed->key_bits; bit++)
        key |= (uint32_t)position_has(&position, map[packed->key_holes[bit]], 1) << bit;
    return key;
}

static uint64_t line_holes(const struct builder *b, size_t line)
{
    uint64_t holes = 0;
    if (line < b->packed->line_count)
        position_jump(&holes, b->lines[line], 1);
    return holes;
}

static void list_lines(struct builder *b)
{
    const struct board *board = &b->counter->problem->board;
    b->lines = allocate(board->jump_count + 1, sizeof *b->lines);
    for (size_t j = 0; j < board->jump_count; j++)
        if (board->jumps[j].from < board->jumps[j].to)
            b->lines[b->packed->line_count++] = board->jumps[j];
}

/* Sorts the holes by how few lines touch them, keeping those of an orbit together. */
static void sort_holes(const struct builder *b, uint32_t *holes)
{
    uint32_t rank[WORD_BITS];
    group_orbits(&b->counter->group, rank);
    for (size_t line = 0; line < b->packed->line_count; line++)
        for (uint64_t rest = line_holes(b, line); rest; rest &= rest - 1)
            rank[lowest_bit(rest)] += WORD_BITS;
    for (uint32_t hole = 0; hole < b->counter->group.hole_count; hole++) {
        uint32_t place = hole;
        for (; place > 0 && rank[holes[place - 1]] > rank[hole]; place--)
            holes[place] = holes[place - 1];
        holes[place] = hole;
    }
}

/* Gaussian elimination on the sums of two jumps. Quiet holes become the high bits, so that most
 * jumps change a key little. False if a key would be too long. */
static bool find_basis(struct builder *b)
{
    const size_t lines = b->packed->line_count, rows = lines + 2;
    uint64_t *row = allocate(rows, sizeof *row); /* the two origins come last */
    for (size_t line = 0; line < lines; line++)
        row[line] = line_holes(b, line) ^ line_holes(b, 0);
    const uint64_t *start = b->counter->courses[FORWARD].seeds;
    const uint32_t parity = position_pegs(start, 1) % 2;
    row[lines + parity] = *start;
    row[lines + 1 - parity] = *start ^ line_holes(b, 0);

    uint32_t holes[WORD_BITS] = {0}, rank = 0;
    sort_holes(b, holes);
    for (uint32_t i = 0; i < b->counter->group.hole_count; i++) {
        size_t found = rank;
        while (found < lines && !position_has(&row[found], holes[i], 1))
            found++;
        if (found == lines)
            continue;
        const uint64_t pivot = row[found];
        row[found] = row[rank];
        for (size_t other = 0; other < rows; other++)
            row[other] ^= position_has(&row[other], holes[i], 1) ? pivot : 0;
        row[rank] = pivot;
        holes[rank++] = holes[i];
    }
    b->packed->key_bits = rank;
    for (uint32_t bit = 0; bit < rank && rank <= KEY_BITS; bit++) {
        b->packed->key_holes[bit] = holes[rank - 1 - bit];
        b->flips[bit] = row[rank - 1 - bit];
    }
    b->origins[0] = row[lines];
    b->origins[1] = row[lines + 1];
    free(row);
    return rank <= KEY_BITS;
}

static void set_entry(const struct builder *b, size_t entry, uint64_t position)
{
    struct packed *p = b->packed;
    p->positions[entry] = position;
    for (size_t i = 0; i < p->image_rows * LANES; i++)
        p->images[entry * p->image_rows + i / LANES][i % LANES] =
            packed_key(p, &b->counter->group, i % p->order, position);
    for (size_t line = 0; line < p->line_count; line++) {
        const struct jump jump = b->lines[line];
        const line_bits bits = {position >> jump.over & 1,
                                (position >> jump.from ^ position >> jump.to) & 1};
        p->lines[entry * p->line_words + line / WORD_BITS] |= bits << line % WORD_BITS;
    }
}

/* Entry d, which is still zero, becomes the XOR of the other three. */
static void combine_entries(struct packed *p, struct entries at)
{
    p->positions[at.d] = LOOK_UP(p->positions, at, 1);
    for (size_t i = 0; i < p->image_rows; i++)
        p->images[at.d * p->image_rows + i] = LOOK_UP(p->images + i, at, p->image_rows);
    for (size_t i = 0; i < p->line_words; i++)
        p->lines[at.d * p->line_words + i] = LOOK_UP(p->lines + i, at, p->line_words);
}

static void fill_entries(const struct builder *b)
{
    struct packed *p = b->packed;
    p->image_rows = (p->order + LANES - 1) / LANES;
    p->line_words = p->line_count / WORD_BITS + 1;
    p->images = allocate_aligned(ENTRIES * p->image_rows * sizeof *p->images);
    p->lines = allocate(ENTRIES * p->line_words, sizeof *p->lines);
    for (size_t table = 0; table < TABLES; table++) {
        const size_t zero = table * BYTE_VALUES, low_bit = table < 2 ? 0 : 8 * (table - 1);
        const uint64_t origin = table < 2 ? b->origins[table] : 0;
        set_entry(b, zero, origin);
        for (size_t bit = 0; bit < 8 && low_bit + bit < p->key_bits; bit++) {
            const size_t single = zero + ((size_t)1 << bit);
            set_entry(b, single, origin ^ b->flips[low_bit + bit]);
            for (size_t rest = 1; rest < (size_t)1 << bit; rest++)
                combine_entries(p, (struct entries){zero, single, zero + rest, single + rest});
        }
    }
}

static void fill_flips(const struct builder *b)
{
    struct packed *p = b->packed;
    p->line_rows = (p->line_count + LANES - 1) / LANES;
    p->flips = allocate_aligned(p->line_rows * p->order * sizeof *p->flips);
    for (size_t line = 0; line < p->line_count; line++)
        for (size_t element = 0; element < p->order; element++)
            p->flips[line / LANES * p->order + element][line % LANES] =
                packed_key(p, &b->counter->group, element, line_holes(b, line));
    p->set_bits = allocate_aligned(BYTE_VALUES * sizeof *p->set_bits);
    for (uint64_t byte = 0; byte < BYTE_VALUES; byte++)
        for (uint64_t rest = byte, lane = 0; rest; rest &= rest - 1)
            p->set_bits[byte][lane++] = lowest_bit(rest);
}

/* A start with few pegs has too few positions to be worth clearing a large bitmap for. */
static bool bitmap_pays(const struct counter *counter, unsigned key_bits)
{
    const uint32_t pegs = position_pegs(counter->courses[FORWARD].seeds, 1);
    return bitmap_bytes(key_bits) <= counter->effort->memory / 2 &&
           (key_bits <= CHEAP_KEY_BITS || 2 * pegs > key_bits);
}

bool packed_init(struct packed *packed, const struct counter *counter)
{
    struct builder b = {.packed = packed, .counter = counter};
    packed->order = (uint32_t)counter->group.order;
    list_lines(&b);
    const bool fits = find_basis(&b) && bitmap_pays(counter, packed->key_bits);
    if (fits) {
        fill_entries(&b);
        fill_flips(&b);
    }
    free(b.lines);
    return fits;
}

void packed_clear(struct packed *packed)
{
    free(packed->images);
    free(packed->lines);
    free(packed->flips);
    free(packed->set_bits);
}
