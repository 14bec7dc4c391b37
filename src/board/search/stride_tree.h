/* Positions in the order in which a search by strides reached them, with their parents. */
#ifndef PAGODA_BOARD_SEARCH_STRIDE_TREE_H
#define PAGODA_BOARD_SEARCH_STRIDE_TREE_H

#include "board/engine/position_set.h"
#include "board/search/successors.h"

#define NO_PARENT UINT32_MAX

struct stride_tree {
    struct position_set seen;
    size_t capacity;
    uint64_t *positions; /* as many as have been seen */
    uint32_t *parents;
};

void stride_tree_init(struct stride_tree *tree, size_t words, struct allowance *allowance);
void stride_tree_clear(struct stride_tree *tree);

/* Makes room for `more` positions, which may move the others. False if the allowance is too small.
 */
bool stride_tree_reserve(struct stride_tree *tree, size_t more);

/* Into reserved room. Says whether the position is new. */
INLINE bool stride_tree_add(struct stride_tree *tree, const uint64_t *position, uint32_t parent,
                            size_t words)
{
    const size_t number = tree->seen.count;
    position_copy(tree->positions + number * words, position, words);
    tree->parents[number] = parent;
    return position_set_add(&tree->seen, position, words);
}

static inline const uint64_t *stride_tree_position(const struct stride_tree *tree, size_t number)
{
    return tree->positions + number * tree->seen.words;
}

/* Appends the strides from the start, which is a forward tree's root, to one of its positions, and
 * fills in the position that they leave. */
void stride_tree_descend(const struct stride_tree *tree, const struct generator *generator,
                         uint32_t number, uint64_t *position, struct play *play);

#endif
