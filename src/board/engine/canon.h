/* Canonical forms: the least of a position's images under a group. Find the images of a position
 * once, and the form of each of its successors follows from three bits of each. */
#ifndef PAGODA_BOARD_ENGINE_CANON_H
#define PAGODA_BOARD_ENGINE_CANON_H

#include "board/engine/jumps.h"
#include "board/engine/position.h"
#include "board/engine/symmetry.h"
#include "board/engine/twins.h"

enum { BYTE_VALUES = 256 };

struct canon {
    const struct board *board;
    const struct group *group;
    size_t order;
    struct hole_lists twins; /* none, unless the owner sets them; only canon_form knows of them */

    /* For positions of one word: the images of each value of each byte, and of each jump. */
    uint64_t *byte_images, *jump_images;
};

/* The group must outlive it. */
void canon_init(struct canon *canon, const struct board *board, const struct group *group);
void canon_clear(struct canon *canon);

/* Fills `order` positions, of which the first is the position itself. */
INLINE void canon_images(const struct canon *canon, const uint64_t *position,
                         uint64_t *restrict images, size_t words)
{
    const size_t order = canon->order;
    position_copy(images, position, words);
    for (size_t g = 1; g < order; g++) {
        uint64_t *image = images + g * words;
        if (words == 1) {
            const uint64_t *table = canon->byte_images + g;
            uint64_t bits = 0;
            for (uint64_t rest = *position; rest; rest >>= 8, table += BYTE_VALUES * order)
                bits |= table[rest % BYTE_VALUES * order];
            *image = bits;
            continue;
        }
        const uint32_t *map = group_element(canon->group, g);
        for (size_t i = 0; i < words; i++)
            image[i] = 0;
        for (size_t i = 0; i < words; i++)
            for (uint64_t rest = position[i]; rest; rest &= rest - 1)
                position_flip(image, map[i * WORD_BITS + lowest_bit(rest)], words);
    }
}

/* Fills in the images too. The form may replace the position. */
INLINE void canon_form(const struct canon *canon, const uint64_t *position,
                       uint64_t *restrict images, uint64_t *form, size_t words)
{
    position_copy(form, position, words);
    if (canon->twins.count > 0)
        twins_pack(canon->twins.list, canon->twins.count, form);
    canon_images(canon, form, images, words);
    for (size_t g = 1; g < canon->order; g++)
        if (position_less(images + g * words, form, words))
            position_copy(form, images + g * words, words);
}

/* The form of the position after a jump, or before it. The images end as they began. */
INLINE void canon_after(const struct canon *canon, uint64_t *images, uint32_t jump,
                        uint64_t *restrict form, size_t words)
{
    if (words == 1) {
        const uint64_t *flips = canon->jump_images + jump * canon->order;
        uint64_t least = images[0] ^ flips[0];
        for (size_t g = 1; g < canon->order; g++)
            least = (images[g] ^ flips[g]) < least ? images[g] ^ flips[g] : least;
        *form = least;
        return;
    }
    const struct jump holes = canon->board->jumps[jump];
    position_copy(form, images, words);
    position_jump(form, holes, words);
    for (size_t g = 1; g < canon->order; g++) {
        const struct jump flips = jump_image(holes, group_element(canon->group, g));
        uint64_t *image = images + g * words;
        position_jump(image, flips, words);
        if (position_less(image, form, words))
            position_copy(form, image, words);
        position_jump(image, flips, words);
    }
}

#endif
