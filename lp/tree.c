#include "lp/tree.h"

#include "base/parallel.h"
#include "kernel/memory.h"
#include "lp/expansion.h"

#include <stdlib.h>

enum {
    DEEPEST = MAX_NESTING / 2, /* the rest is left for what the proof is set into */
    HIGHEST_LEVEL = 100000,    /* beyond which a solver loses whole jumps */
    SOLITARY_TICKS = 1 << 20,  /* before more threads are worth starting */
    NODES_PER_THREAD = 8,      /* in a batch */
    DIVE_SHARE = 8,            /* of the ticks, one part in so many goes to dives */
    POOL_VISITS_PER_TICK = 8,

    /* A best-first trial is cut off so many levels up, and one part in so many of the level more,
     * divided by the depth: the first splits raise the bound by leaps, and later ones are best
     * judged by whether they pass the next few levels. */
    LEAST_REACH = 3,
    REACH_SHARE = 6,
};

static const double NODE_REACH = 2; /* a best-first node's cut-off, over that of its trials */

struct nodes {
    size_t count;
    struct node **list;
};

struct tree {
    const struct model *model;
    enum node_order order;
    int64_t enough;
    int64_t stuck; /* the least level of a leaf that was given up */

    struct node *root;
    struct nodes open;  /* a heap of the leaves; depth first, only of the next one */
    struct nodes inner; /* best first, those split at the current level: a proof of it ends there */
    struct nogood root_nogood;

    unsigned threads;
    struct solvers *solvers; /* for each thread */
    struct history history;
    struct pool pool;

    uint64_t ticks, dive_ticks;
    size_t memory, bytes, weight_count;
};

struct batch {
    struct tree *tree;
    struct effort effort; /* of each expansion */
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

static void push(struct tree *tree, struct node *node)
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

static int64_t next_level(const struct tree *tree)
{
    return tree->open.count ? tree->open.list[0]->level : UNBOUNDED;
}

static void set_basis(struct tree *tree, struct node *node, struct basis *basis)
{
    tree->weight_count -= node->basis ? node->basis->size : 0;
    free(node->basis);
    node->basis = basis;
    if (!basis)
        return;
    tree->weight_count += basis->size;
    node->bound = basis->bound;
    if (provable(basis->bound) > node->level)
        node->level = provable(basis->bound);
}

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
                          .solvers = allocate(effort->threads, sizeof *tree->solvers),
                          .pool = {model->jumps},
                          .memory = effort->memory / 2};
    const size_t each = (effort->memory - tree->memory) / 2 / tree->threads;
    for (unsigned i = 0; i < tree->threads; i++)
        tree->solvers[i] = (struct solvers){model->solver->create(model->programme, each),
                                            model->solver->create(model->programme, each), NULL};
    push(tree, tree->root);
    return tree;
}

void tree_free(struct tree *tree)
{
    if (!tree)
        return;
    for (unsigned i = 0; i < tree->threads; i++) {
        tree->model->solver->destroy(tree->solvers[i].node);
        tree->model->solver->destroy(tree->solvers[i].probe);
    }
    free(tree->solvers);
    history_clear(&tree->history);
    pool_clear(&tree->pool);
    nogood_clear(&tree->root_nogood);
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

/* A cut that refutes the assumptions, from the pool if it has one. NULL if the basis has none. */
static struct cut *find_cut(struct tree *tree, const struct basis *basis,
                            const struct assumptions *assumptions, int64_t lower)
{
    struct cut *cut = pool_find(&tree->pool, assumptions, NULL, 0, NULL);
    if (!cut && basis &&
        (cut = tree->model->round(tree->model->context, basis, assumptions, lower)))
        pool_add(&tree->pool, cut, assumptions);
    return cut;
}

static void split(struct tree *tree, struct expansion *expansion)
{
    struct node *node = expansion->node;
    struct candidate_split *chosen = expansion->branching.chosen;
    struct assumptions narrowed = {0};
    node_split(node, tree->model, &expansion->assumptions, chosen->value);
    for (enum side side = 0; side < SIDES; side++) {
        struct node *child = node->cases[side];
        if (chosen->cases[side]) {
            node_assumptions(child, tree->model, &narrowed);
            confirm_bound(tree->model, chosen->cases[side], &narrowed);
            set_basis(tree, child, chosen->cases[side]);
            chosen->cases[side] = NULL;
        } else if (chosen->bounds[side] == INFINITY) {
            child->level = tree->enough; /* by a cut in the pool */
        }
    }
    free(narrowed.list);
    if (tree->order == DEPTH_FIRST) {
        push(tree, node->cases[node->cases[AT_MOST]->level >= tree->enough ? AT_MOST : AT_LEAST]);
        return;
    }
    tree->bytes += SIDES * sizeof *node;
    append(&tree->inner, node);
    push(tree, node->cases[AT_MOST]);
    push(tree, node->cases[AT_LEAST]);
}

/* Says whether a solution gave a play that is shorter than enough. */
static bool find_play(struct tree *tree, const struct solution *whole, const struct effort *effort)
{
    const struct model *model = tree->model;
    if (!whole->values || provable(whole->objective) >= tree->enough)
        return false;
    const int64_t length = model->play ? model->play(model->context, whole, effort) : UNBOUNDED;
    if (tree->order == DEPTH_FIRST)
        tree->stuck = 0; /* no split will get rid of the solution */
    else
        tree_limit(tree, length);
    return length != UNBOUNDED;
}

/* Puts the results of an expansion into the tree, and says whether they hold a new play. */
static bool absorb(struct tree *tree, struct expansion *expansion, const struct effort *effort)
{
    struct node *node = expansion->node;
    effort_charge(effort, expansion->ticks);
    tree->ticks += expansion->ticks;
    tree->dive_ticks += expansion->dive_ticks;
    const bool has_play = find_play(tree, &expansion->branching.whole, effort);
    const bool is_unfinished =
        expansion->was_interrupted ||
        (expansion->outcome == SOLVER_STOPPED && expansion->basis->bound > node->bound);
    if (!node->basis || provable(expansion->basis->bound) >= provable(node->bound))
        set_basis(tree, node, expansion->basis);
    else
        free(expansion->basis);
    branching_record(&expansion->branching);
    if (expansion->branching.chosen && !expansion->was_interrupted && node->depth < DEEPEST)
        split(tree, expansion);
    else if (is_unfinished || node->level > expansion->level || node->level >= tree->enough)
        push(tree, node);
    else if (node->level < tree->stuck)
        tree->stuck = node->level;
    branching_clear(&expansion->branching);
    free(expansion->assumptions.list);
    return has_play;
}

/* The level up to which a best-first node's cases are solved. */
static int64_t horizon(const struct tree *tree, int64_t level, size_t depth)
{
    const int64_t reach = LEAST_REACH + level / (REACH_SHARE * (1 + (int64_t)depth));
    return level + reach < tree->enough ? level + reach : tree->enough;
}

/* The root alone may take longer than a search for a play ever will, so it is solved in pieces,
 * each at least as long as all before it. */
static void plan(struct tree *tree, struct expansion *expansion, uint64_t ticks)
{
    struct node *node = pop(tree);
    *expansion =
        (struct expansion){node,
                           .branching = {tree->model, .assumptions = &expansion->assumptions,
                                         .history = &tree->history, .pool = &tree->pool},
                           .allowance = node->parent          ? ANY_TICKS
                                        : ticks > tree->ticks ? ticks
                                                              : tree->ticks};
    node_assumptions(node, tree->model, &expansion->assumptions);
    if (tree->order == DEPTH_FIRST) {
        /* Fixing a jump would break the symmetry, which is worth more. */
        expansion->branching.rule =
            is_symmetric(tree->model, &expansion->assumptions) ? BY_PROBING : BY_EAGER_PROBING;
        expansion->cutoff = expansion->branching.cutoff = cutoff_for(tree->enough);
        expansion->level = tree->enough - 1;
    } else {
        expansion->branching.rule = BY_PSEUDOCOSTS;
        expansion->branching.cutoff = cutoff_for(horizon(tree, node->level, node->depth));
        expansion->cutoff = NODE_REACH * expansion->branching.cutoff;
        expansion->level = node->level;
    }
}

static void expand_one(void *context, size_t index, unsigned worker)
{
    const struct batch *batch = context;
    expand(&batch->expansions[index], &batch->tree->solvers[worker], &batch->effort);
}

/* Several nodes have a thread each, and a single one has them all. */
static bool expand_batch(struct tree *tree, uint64_t ticks, const struct effort *effort)
{
    const unsigned threads = tree->ticks < SOLITARY_TICKS      ? 1
                             : effort->threads < tree->threads ? effort->threads
                                                               : tree->threads;
    const size_t most = threads > 1 ? threads * NODES_PER_THREAD : 1;
    struct batch batch = {tree, *effort, .expansions = allocate(most, sizeof *batch.expansions)};
    const int64_t level = next_level(tree);
    while (batch.count < most && next_level(tree) == level)
        plan(tree, &batch.expansions[batch.count++], ticks);
    /* While levels fall at the first split, the least play is still far above. */
    if (tree->inner.count > 1 && DIVE_SHARE * tree->dive_ticks <= tree->ticks)
        batch.expansions->dive_below = horizon(tree, level, 0);
    batch.effort.threads = batch.count > 1 ? 1 : threads;
    parallel_for(threads, batch.count, expand_one, &batch);
    bool has_play = false;
    for (size_t i = 0; i < batch.count; i++)
        has_play |= absorb(tree, &batch.expansions[i], effort);
    free(batch.expansions);
    return has_play;
}

static void forget_passed_levels(struct tree *tree)
{
    if (tree->inner.count == 0 || tree->inner.list[0]->level >= tree_lower(tree))
        return;
    for (size_t i = 0; i < tree->inner.count; i++)
        set_basis(tree, tree->inner.list[i], NULL);
    tree->inner.count = 0;
}

/* Refutes a leaf that proves `lower`, and leaves any other open. Then `next` is as for
 * node_backjump. False if its weights cannot be rounded. */
static bool close_leaf(struct tree *tree, struct node *leaf, int64_t lower, struct node **next)
{
    struct assumptions assumptions = {0};
    node_assumptions(leaf, tree->model, &assumptions);
    struct cut *cut =
        leaf->level >= lower ? find_cut(tree, leaf->basis, &assumptions, lower) : NULL;
    const bool is_closed = cut || leaf->level < lower;
    if (is_closed) {
        struct nogood nogood = nogood_leaf(cut, tree->model->jumps, &assumptions);
        history_add_leaf(&tree->history, &nogood.needs);
        *next = node_backjump(leaf, tree->model, &nogood);
        if (!*next)
            tree->root_nogood = nogood;
    }
    free(assumptions.list);
    return is_closed;
}

/* Depth first: closes the next leaf, and frees all that is refuted with it. */
static void backtrack(struct tree *tree)
{
    struct node *leaf = pop(tree), *next = NULL;
    if (!close_leaf(tree, leaf, tree->enough, &next))
        tree->stuck = 0;
    if (!next)
        return;
    if (tree->solvers->at != next->parent)
        tree->solvers->at = NULL;
    struct node **refuted = &next->parent->cases[node_side(next) == AT_MOST ? AT_LEAST : AT_MOST];
    node_free(*refuted);
    *refuted = NULL;
    push(tree, next);
    tree->bytes = tree->weight_count = 0;
    for (const struct node *node = next; node; node = node->parent) {
        tree->bytes += node->nogoods[AT_MOST].bytes + node->nogoods[AT_LEAST].bytes;
        tree->weight_count += node->basis ? node->basis->size : 0;
    }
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
        if (next_level(tree) >= tree->enough)
            backtrack(tree);
        else
            has_play = expand_batch(tree, end - tree->ticks, effort);
        forget_passed_levels(tree);
        effort_charge(effort, tree->pool.visits / POOL_VISITS_PER_TICK);
        tree->pool.visits = 0;
    }
    return state_of(tree);
}

int64_t tree_lower(const struct tree *tree)
{
    if (tree->order == DEPTH_FIRST)
        return tree->root_nogood.refutation ? tree->enough : 0;
    return next_level(tree) < tree->stuck ? next_level(tree) : tree->stuck;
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

size_t tree_weight_count(const struct tree *tree)
{
    return tree->weight_count;
}

/* Goes through a best-first tree as if it were being searched depth first. */
static void close_all(struct tree *tree, int64_t lower)
{
    for (struct node *node = tree->root; node;) {
        if (node->cases[AT_LEAST] && (node->level < lower || !node->basis)) {
            node = node->cases[AT_LEAST];
        } else if (!close_leaf(tree, node, lower, &node)) {
            for (; node; node = node->parent)
                nogood_clear(&node->nogoods[AT_LEAST]);
        }
    }
    pool_clear(&tree->pool);
}

struct refutation *tree_refutation(struct tree *tree, int64_t lower)
{
    if (tree->order != DEPTH_FIRST)
        close_all(tree, lower);
    struct refutation *refutation = tree->root_nogood.refutation;
    tree->root_nogood.refutation = NULL;
    nogood_clear(&tree->root_nogood);
    return refutation;
}
