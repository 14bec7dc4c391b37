#include "lp/tree_inside.h"

#include "kernel/memory.h"

#include <stdlib.h>

enum {
    HIGHEST_LEVEL = 100000,   /* beyond which a solver loses whole jumps */
    SOLITARY_TICKS = 1 << 20, /* before more threads are worth starting */
    TICKS_PER_WEIGHT = 32,    /* to round it */
};

struct tree *tree_new(const struct model *model, enum node_order order, int64_t enough,
                      const struct effort *effort)
{
    struct tree *tree = allocate(1, sizeof *tree);
    *tree = (struct tree){model,
                          order,
                          enough,
                          .stuck = UNBOUNDED,
                          .root = allocate(1, sizeof *tree->root),
                          .threads = effort->threads,
                          .workers = allocate(effort->threads, sizeof *tree->workers),
                          .memory = effort->memory / 2};
    pool_init(&tree->pool, model->jumps);
    const size_t each = (effort->memory - tree->memory) / 2 / tree->threads;
    for (unsigned i = 0; i < tree->threads; i++) {
        tree->workers[i].solvers.node = model->solver->create(model->programme, each);
        tree->workers[i].solvers.probe = model->solver->create(model->programme, each);
    }
    if (order == DEPTH_FIRST)
        tree->workers->top = tree->workers->next = tree->root;
    else
        best_first_push(tree, tree->root);
    return tree;
}

void tree_free(struct tree *tree)
{
    if (!tree)
        return;
    for (struct worker *worker = tree->workers; worker < tree->workers + tree->threads; worker++) {
        tree->model->solver->destroy(worker->solvers.node);
        tree->model->solver->destroy(worker->solvers.probe);
        history_clear(&worker->history);
        free(worker->whole.values);
    }
    free(tree->workers);
    pool_clear(&tree->pool);
    nogood_clear(&tree->nogood);
    node_free(tree->root);
    free(tree->open.list);
    free(tree->inner.list);
    free(tree);
}

void tree_limit(struct tree *tree, int64_t enough)
{
    if (enough < tree->enough)
        tree->enough = enough;
}

int64_t tree_play(const struct tree *tree, const struct solution *whole,
                  const struct effort *effort)
{
    const struct model *model = tree->model;
    return model->play && whole->values && provable(whole->objective) < tree->enough
               ? model->play(model->context, whole, effort)
               : UNBOUNDED;
}

static int64_t next_level(const struct tree *tree)
{
    return tree->open.count ? tree->open.list[0]->level : UNBOUNDED;
}

int64_t tree_lower(const struct tree *tree)
{
    if (tree->order == DEPTH_FIRST)
        return tree->nogood.refutation ? tree->enough : 0;
    return next_level(tree) < tree->stuck ? next_level(tree) : tree->stuck;
}

static enum tree_state state_of(const struct tree *tree)
{
    if (tree_lower(tree) >= tree->enough)
        return TREE_DONE;
    if (tree->bytes + basis_bytes(tree->weight_count) > tree->memory)
        return TREE_FULL;
    if (tree->order == DEPTH_FIRST)
        return tree->stuck == UNBOUNDED ? TREE_GROWING : TREE_STUCK;
    const int64_t level = next_level(tree);
    return level >= tree->enough || level > tree->stuck || level > HIGHEST_LEVEL ? TREE_STUCK
                                                                                 : TREE_GROWING;
}

enum tree_state tree_grow(struct tree *tree, uint64_t ticks, const struct effort *effort)
{
    const uint64_t end = tree->ticks + ticks;
    bool has_play = false;
    while (tree->ticks < end && !has_play && state_of(tree) == TREE_GROWING &&
           !effort_spent(effort)) {
        struct effort step = *effort;
        step.meter = &(struct meter){.limit = effort_ticks_left(effort)};
        step.threads = step.threads < tree->threads ? step.threads : tree->threads;
        step.threads = tree->ticks < SOLITARY_TICKS ? 1 : step.threads;
        has_play = (tree->order == DEPTH_FIRST ? depth_first_step
                                               : best_first_step)(tree, end - tree->ticks, &step);
        tree->ticks += effort_ticks(&step);
        effort_charge(effort, effort_ticks(&step));
    }
    return state_of(tree);
}

/* A cut that refutes the assumptions, from the pool if it has one. The caller releases it. */
static struct cut *find_cut(struct tree *tree, const struct basis *basis,
                            const struct assumptions *assumptions, int64_t lower,
                            const struct effort *effort)
{
    struct cut *cut = pool_find(&tree->pool, assumptions, NULL, 0, NULL, effort);
    if (cut || !basis)
        return cut;
    effort_charge(effort, TICKS_PER_WEIGHT * basis->size);
    cut = tree->model->round(tree->model->context, basis, assumptions, lower);
    if (cut)
        pool_add(&tree->pool, cut, assumptions);
    return cut;
}

struct nogood tree_close_leaf(struct tree *tree, const struct node *leaf, int64_t lower,
                              const struct effort *effort)
{
    struct assumptions assumptions = {0};
    node_assumptions(leaf, tree->model, &assumptions);
    const bool is_open = leaf->level < lower;
    struct cut *cut = is_open ? NULL : find_cut(tree, leaf->basis, &assumptions, lower, effort);
    const struct nogood nogood =
        cut || is_open ? nogood_leaf(cut, tree->model->jumps, &assumptions) : (struct nogood){0};
    free(assumptions.list);
    return nogood;
}

/* Goes through a best-first tree as if it were being searched depth first. */
static void close_all(struct tree *tree, int64_t lower, const struct effort *effort)
{
    for (struct node *node = tree->root; node;) {
        while (!node_ends_proof(node, lower))
            node = node->cases[AT_LEAST];
        struct nogood nogood = tree_close_leaf(tree, node, lower, effort);
        if (nogood.refutation)
            node = node_backjump(node, tree->root, tree->model, &nogood);
        else
            for (; node; node = node->parent)
                nogood_clear(&node->nogoods[AT_LEAST]);
        if (!node)
            tree->nogood = nogood;
    }
    pool_clear(&tree->pool);
    pool_init(&tree->pool, tree->model->jumps);
}

struct refutation *tree_refutation(struct tree *tree, int64_t lower, const struct effort *effort)
{
    if (tree->order != DEPTH_FIRST)
        close_all(tree, lower, effort);
    struct refutation *refutation = tree->nogood.refutation;
    tree->nogood.refutation = NULL;
    nogood_clear(&tree->nogood);
    return refutation;
}
