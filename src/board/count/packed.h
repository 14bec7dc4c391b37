/* Keys of at most 32 bits, for boards of up to about 37 holes.
 *
 * Modulo 2, the positions of a level differ by sums of an even number of jumps. So a few holes
 * follow from the others, which form the key. Everything that the count needs is then affine in the
 * key, and is the XOR of one table entry for each of its bytes: the position, the keys of its
 * images, and for each line of three holes its middle and whether its ends differ. */
#ifndef PAGODA_BOARD_COUNT_PACKED_H
#define PAGODA_BOARD_COUNT_PACKED_H

#include "board/count/bitmap.h"

enum {
    KEY_BITS = 32,
    LANES = 8, /* keys that are handled at once */
    /* The lowest byte has two tables, for even and odd numbers of pegs, with the constant term. */
    TABLES = 5,
    ENTRIES = TABLES * BYTE_VALUES,
};

typedef uint32_t lanes __attribute__((vector_size(4 * LANES), aligned(4), may_alias));
typedef uint64_t line_bits __attribute__((vector_size(2 * sizeof(uint64_t)), aligned(8)));
enum { MIDDLES, UNEQUAL_ENDS }; /* the halves of line_bits */

struct packed {
    unsigned key_bits;
    uint32_t key_holes[KEY_BITS]; /* for each bit of a key */
    uint32_t order;               /* of the group */
    size_t line_count;

    /* Each entry has a position, `image_rows` rows of images and `line_words` words of lines. Lanes
     * beyond the group repeat it. */
    size_t image_rows, line_words;
    uint64_t positions[ENTRIES];
    lanes *images;
    line_bits *lines;

    /* How the jumps along LANES lines change an image: for each such row, element after element. */
    size_t line_rows;
    lanes *flips;

    lanes *set_bits; /* the numbers of the bits that are set in each byte */
    struct bitmap bitmap;
};

/* Fills in the tables. False if the keys would be too long, or their bitmap would not pay. */
bool packed_init(struct packed *packed, const struct counter *counter);
void packed_clear(struct packed *packed);

/* The key of a position's image under one element of the group. */
uint32_t packed_key(const struct packed *packed, const struct group *group, size_t element,
                    uint64_t position);

struct entries {
    size_t a, b, c, d;
};

INLINE struct entries entries_of(uint32_t key, uint32_t pegs)
{
    return (struct entries){
        pegs % 2 * BYTE_VALUES + key % BYTE_VALUES, 2 * BYTE_VALUES + (key >> 8) % BYTE_VALUES,
        3 * BYTE_VALUES + (key >> 16) % BYTE_VALUES, 4 * BYTE_VALUES + (key >> 24)};
}

#define LOOK_UP(table, at, stride)                                                                 \
    ((table)[(at).a * (stride)] ^ (table)[(at).b * (stride)] ^ (table)[(at).c * (stride)] ^        \
     (table)[(at).d * (stride)])

#endif
