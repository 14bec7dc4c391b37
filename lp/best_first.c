/* Expands the leaves that prove least, a batch of them at a time. */
#include "lp/tree_inside.h"

#include "base/tuning.h"
#include "kernel/memory.h"
#include "kernel/parallel.h"

#include <stdlib.h>

enum {

    /* A trial is cut off so many levels up, and one part in so many of the level more, divided by
     * the depth: the first splits raise the bound by leaps, and later ones are best judged by
     * whether they pass the next few levels. */
    LEAST_REACH = 3,
    REACH_SHARE = 6,
};

struct batch {
    struct tree *tree;
    const struct effort *effort;
    size_t count;
    struct expansion *expansions;
};

static bool comes_first(const struct tree *tree, const struct node *x, const struct node *y)
{
    if (x->level != y->level)
        return x->level < y->level;
    return x->depth != y->depth && tree->order == BEST_FIRST ? x->depth > y->depth
                                                             : x->bound < y->bound;
}

static void append(struct nodes *nodes, struct node *node)
{
    nodes->list = grow(nodes->list, nodes->count, sizeof(struct node *));
    nodes->list[nodes->count++] = node;
}

void best_first_push(struct tree *tree, struct node *node)
{
    size_t place = tree->open.count;
    append(&tree->open, node);
    struct node **heap = tree->open.list;
    for (; place > 0 && comes_first(tree, node, heap[(place - 1) / 2]); place = (place - 1) / 2)
        heap[place] = heap[(place - 1) / 2];
    heap[place] = node;
}

static struct node *pop(struct tree *tree)
{
    const size_t count = --tree->open.count;
    struct node **heap = tree->open.list, *top = heap[0], *last = heap[count];
    size_t place = 0;
    for (size_t child; (child = 2 * place + 1) < count; place = child) {
        if (child + 1 < count && comes_first(tree, heap[child + 1], heap[child]))
            child++;
        if (!comes_first(tree, heap[child], last))
            break;
        heap[place] = heap[child];
    }
    heap[place] = last;
    return top;
}

/* The level up to which a node's cases are solved. */
static int64_t horizon(const struct tree *tree, int64_t level, size_t depth)
{
    const int64_t reach = LEAST_REACH + level / (REACH_SHARE * (1 + (int64_t)depth));
    return level + reach < tree->enough ? level + reach : tree->enough;
}

static void plan(struct tree *tree, struct expansion *expansion, uint64_t ticks)
{
    struct node *node = pop(tree);
    const double cutoff = cutoff_for(horizon(tree, node->level, node->depth));
    expansion_init(expansion, node, tree->model, ticks > tree->ticks ? ticks : tree->ticks);
    expansion->cutoff = NODE_REACH * cutoff;
    expansion->level = node->level;
    expansion->branching.rule = BY_PSEUDOCOSTS;
    expansion->branching.cutoff = cutoff;
    expansion->branching.history = &tree->workers->history;
}

static void expand_one(void *context, size_t index, unsigned worker)
{
    const struct batch *batch = context;
    expand(&batch->expansions[index], &batch->tree->workers[worker].solvers, batch->effort);
}

static size_t weights_of(const struct node *node)
{
    return node->basis ? node->basis->size : 0;
}

/* Says whether the expansion has given a play. */
static bool absorb(struct tree *tree, struct expansion *expansion, const struct effort *effort)
{
    struct node *node = expansion->node;
    const int64_t length = tree_play(tree, &expansion->branching.whole, effort);
    tree_limit(tree, length);
    tree->dive_ticks += expansion->dive_ticks;
    branching_record(&expansion->branching);
    tree->weight_count -= weights_of(node);
    const enum fate fate = expansion_end(expansion);
    tree->weight_count += weights_of(node);
    if (fate == FATE_SPLIT) {
        append(&tree->inner, node);
        for (enum side side = 0; side < SIDES; side++) {
            best_first_push(tree, node->cases[side]);
            tree->weight_count += weights_of(node->cases[side]);
            tree->bytes += sizeof *node;
        }
    } else if (fate == FATE_LEAF || node->level >= tree->enough) {
        best_first_push(tree, node);
    } else if (node->level < tree->stuck) {
        tree->stuck = node->level;
    }
    return length != UNBOUNDED;
}

static void forget_passed_levels(struct tree *tree)
{
    if (tree->inner.count == 0 || tree->inner.list[0]->level >= tree_lower(tree))
        return;
    for (; tree->inner.count > 0; tree->inner.count--) {
        struct node *node = tree->inner.list[tree->inner.count - 1];
        tree->weight_count -= weights_of(node);
        node_set_basis(node, NULL);
    }
}

bool best_first_step(struct tree *tree, uint64_t ticks, const struct effort *effort)
{
    const size_t most = effort->threads > 1 ? effort->threads * NODES_PER_THREAD : 1;
    struct batch batch = {tree, effort, .expansions = allocate(most, sizeof *batch.expansions)};
    const int64_t level = tree->open.list[0]->level;
    while (batch.count < most && tree->open.count > 0 && tree->open.list[0]->level == level)
        plan(tree, &batch.expansions[batch.count++], ticks);
    /* While levels fall at the first split, the least play is still far above. */
    if (tree->inner.count > 1 && DIVE_SHARE * tree->dive_ticks <= tree->ticks)
        batch.expansions->dive_below = horizon(tree, level, 0);
    parallel_for(effort->threads, batch.count, expand_one, &batch);
    bool has_play = false;
    for (size_t i = 0; i < batch.count; i++)
        has_play |= absorb(tree, &batch.expansions[i], effort);
    free(batch.expansions);
    forget_passed_levels(tree);
    return has_play;
}

uint64_t tree_root_ticks(const struct tree *tree)
{
    return tree->root->cases[AT_LEAST] || tree->root->cases[AT_MOST] ? 0 : tree->ticks;
}

size_t tree_open_cases(const struct tree *tree)
{
    size_t count = 0;
    for (size_t i = 0; i < tree->open.count; i++)
        count += tree->open.list[i]->level < tree->enough;
    return count;
}

/* Those of the nodes that are the first on their paths to reach the tree's bound. */
static void list_widest(const struct tree *tree, const struct nodes *nodes, struct nodes *widest)
{
    for (size_t i = 0; i < nodes->count; i++) {
        struct node *node = nodes->list[i];
        if (node->level == tree_lower(tree) && node->parent && node->parent->level < node->level)
            append(widest, node);
    }
}

const struct basis *tree_best_case(const struct tree *tree, size_t number,
                                   struct assumptions *assumptions)
{
    struct nodes widest = {0};
    list_widest(tree, &tree->inner, &widest);
    list_widest(tree, &tree->open, &widest);
    const struct node *node = widest.count ? widest.list[number % widest.count] : NULL;
    free(widest.list);
    if (node)
        node_assumptions(node, tree->model, assumptions);
    return node ? node->basis : NULL;
}

static size_t weights_to_prove(const struct node *node, int64_t lower)
{
    return node_ends_proof(node, lower) ? weights_of(node)
                                        : weights_to_prove(node->cases[AT_MOST], lower) +
                                              weights_to_prove(node->cases[AT_LEAST], lower);
}

size_t tree_weight_count(const struct tree *tree)
{
    return weights_to_prove(tree->root, tree_lower(tree));
}
