#include "lp/node.h"

#include "kernel/memory.h"

#include <stdlib.h>

void node_unsplit(struct node *node)
{
    for (enum side side = 0; side < SIDES; side++) {
        node_free(node->cases[side]);
        node->cases[side] = NULL;
        nogood_clear(&node->nogoods[side]);
    }
    free(node->split.images);
    node->split = (struct split){0};
}

void node_free(struct node *node)
{
    if (!node)
        return;
    node_unsplit(node);
    free(node->basis);
    free(node);
}

void node_set_basis(struct node *node, struct basis *basis)
{
    free(node->basis);
    node->basis = basis;
    if (!basis)
        return;
    node->bound = basis->bound;
    if (provable(basis->bound) > node->level)
        node->level = provable(basis->bound);
}

void node_assumptions(const struct node *node, const struct model *model,
                      struct assumptions *assumptions)
{
    if (!node->parent) {
        assumptions_copy(assumptions, &model->given);
        return;
    }
    node_assumptions(node->parent, model, assumptions);
    assumptions_add_case(assumptions, &node->parent->split, node_side(node));
}

static bool keeps(const struct model *model, size_t mirror, const struct assumptions *assumptions)
{
    for (size_t i = assumptions->count; i-- > 0;) {
        const struct assumption assumed = assumptions->list[i];
        const struct range times =
            assumptions_on(assumptions, model->image(model->context, mirror, assumed.jump));
        if (times.low != assumed.times.low || times.high != assumed.times.high)
            return false;
    }
    return true;
}

static void add_image(struct split *split, struct image image)
{
    for (size_t i = 0; i < split->image_count; i++)
        if (split->images[i].jump == image.jump)
            return;
    if (image.jump == split->jump || image.jump == NO_JUMP)
        return;
    split->images = grow(split->images, split->image_count, sizeof *split->images);
    split->images[split->image_count++] = image;
}

void node_split(struct node *node, const struct model *model, const struct assumptions *assumptions,
                struct jump_value value)
{
    node->split = (struct split){.jump = value.jump, .times = (int64_t)value.times};
    for (uint32_t mirror = 0; mirror < model->mirror_count; mirror++)
        if (keeps(model, mirror, assumptions))
            add_image(&node->split,
                      (struct image){model->image(model->context, mirror, value.jump), mirror});
    for (enum side side = 0; side < SIDES; side++) {
        node->cases[side] = allocate(1, sizeof(struct node));
        *node->cases[side] = (struct node){.parent = node,
                                           .depth = node->depth + 1 + node->split.image_count,
                                           .bound = node->bound,
                                           .level = node->level};
    }
}

struct node *node_backjump(const struct node *node, const struct node *top,
                           const struct model *model, struct nogood *nogood)
{
    struct assumptions above = {0};
    struct node *next = NULL;
    for (; !next && node != top; node = node->parent) {
        struct node *parent = node->parent;
        const enum side side = node_side(node), other = other_side(side);
        node_assumptions(parent, model, &above);
        if (assumptions_imply(&above, &nogood->needs)) {
            nogood_clear(&parent->nogoods[other]);
            continue;
        }
        parent->nogoods[side] = *nogood;
        if (parent->nogoods[other].refutation)
            *nogood = nogood_join(&parent->split, &above, parent->nogoods);
        else
            next = parent->cases[other];
    }
    free(above.list);
    return next;
}
