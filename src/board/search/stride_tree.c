#include "board/search/stride_tree.h"

#include "kernel/memory.h"

#include <stdlib.h>

static size_t bytes_of(const struct stride_tree *tree, size_t count)
{
    return count * (tree->seen.words * sizeof *tree->positions + sizeof *tree->parents);
}

void stride_tree_init(struct stride_tree *tree, size_t words, struct allowance *allowance)
{
    *tree = (struct stride_tree){0};
    position_set_init(&tree->seen, words, allowance);
}

void stride_tree_clear(struct stride_tree *tree)
{
    allowance_return(tree->seen.allowance, bytes_of(tree, tree->capacity));
    position_set_clear(&tree->seen);
    free(tree->positions);
    free(tree->parents);
    stride_tree_init(tree, tree->seen.words, tree->seen.allowance);
}

bool stride_tree_reserve(struct stride_tree *tree, size_t more)
{
    const size_t needed = tree->seen.count + more;
    if (needed > tree->capacity) {
        const size_t capacity = needed + needed / 2;
        if (!allowance_take(tree->seen.allowance, bytes_of(tree, capacity - tree->capacity)))
            return false;
        tree->capacity = capacity;
        tree->positions =
            reallocate(tree->positions, capacity * tree->seen.words, sizeof *tree->positions);
        tree->parents = reallocate(tree->parents, capacity, sizeof *tree->parents);
    }
    return position_set_reserve(&tree->seen, more);
}

void stride_tree_descend(const struct stride_tree *tree, const struct generator *generator,
                         uint32_t number, uint64_t *position, struct play *play)
{
    size_t depth = 0;
    uint32_t *path = allocate((size_t)generator->start_pegs, sizeof *path);
    for (; tree->parents[number] != NO_PARENT; number = tree->parents[number])
        path[depth++] = number;
    position_copy(position, generator->start, tree->seen.words);
    while (depth > 0)
        generator_follow(generator, position, stride_tree_position(tree, path[--depth]), play);
    free(path);
}
