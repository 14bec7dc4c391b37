#include "army/linear/best_first.h"

#include "army/linear/node.h"
#include "army/linear/rounding.h"
#include "base/parallel.h"
#include "kernel/memory.h"
#include "army/methods.h"
#include "army/search/guide.h"

#include <stdlib.h>
#include <inttypes.h>

enum {
    HIGHEST_LEVEL = 100000, /* beyond which the simplex method loses whole jumps */
    SOLITARY_WORK = 20000,  /* before more threads are worth starting */
    NODES_PER_THREAD = 8,   /* in a batch */
    LEAST_REACH = 3,
    REACH_SHARE = 6,
    DIVE_SHARE = 8,
    PROOF_SHARE = 4, /* a bound is published after this many times the work of its proof */
    PROOF_OPERATIONS_PER_WORK = 4,
};

struct nodes {
    size_t count;
    struct node **list;
    bool is_broad; /* as a heap, it takes no account of depth */
};

struct army_tree {
    struct ground ground;
    struct node *root;
    struct nodes open;  /* the leaves, as a heap */
    struct nodes inner; /* split at the current level: a proof of that level ends at them */
    int64_t enough;
    int64_t stuck; /* the least level of a leaf that was given up */

    bool has_play;
    struct play play;

    unsigned threads;
    struct brancher *branchers;
    struct pseudocosts pseudocosts;
    int64_t work, dive_work;
    int64_t granted; /* a node may take more than was granted; later calls then wait */
    size_t memory, bytes, weight_count; /* of the nodes and their bases */
};

struct batch {
    struct army_tree *tree;
    const struct effort *effort;
    size_t count;
    struct node **nodes;
    struct node_work *expansions;
};

/* Within a level, the deepest node is the likeliest to hold a solution. */
static bool comes_first(const struct nodes *heap, const struct node *x, const struct node *y)
{
    if (x->level != y->level)
        return x->level < y->level;
    return x->depth != y->depth && !heap->is_broad ? x->depth > y->depth : x->bound < y->bound;
}

static void append(struct nodes *nodes, struct node *node)
{
    nodes->list = grow(nodes->list, nodes->count, sizeof(struct node *));
    nodes->list[nodes->count++] = node;
}

static void heap_push(struct nodes *heap, struct node *node)
{
    size_t place = heap->count;
    append(heap, node);
    for (; place > 0 && comes_first(heap, node, heap->list[(place - 1) / 2]);
         place = (place - 1) / 2)
        heap->list[place] = heap->list[(place - 1) / 2];
    heap->list[place] = node;
}

static struct node *heap_pop(struct nodes *heap)
{
    struct node *top = heap->list[0], *last = heap->list[--heap->count];
    size_t place = 0;
    for (size_t child; (child = 2 * place + 1) < heap->count; place = child) {
        if (child + 1 < heap->count && comes_first(heap, heap->list[child + 1], heap->list[child]))
            child++;
        if (!comes_first(heap, heap->list[child], last))
            break;
        heap->list[place] = heap->list[child];
    }
    heap->list[place] = last;
    return top;
}

static int64_t next_level(const struct army_tree *tree)
{
    return tree->open.count ? tree->open.list[0]->level : UNBOUNDED;
}

static void set_basis(struct army_tree *tree, struct node *node, struct basis *basis)
{
    if (node->basis) {
        tree->bytes -= basis_bytes(node->basis);
        tree->weight_count -= node->basis->size;
        free(node->basis);
    }
    node->basis = basis;
    if (basis) {
        tree->bytes += basis_bytes(basis);
        tree->weight_count += basis->size;
        node->bound = basis->bound;
        int64_t level = count_provable(basis->bound);
        node->level = level > node->level ? level : node->level;
    }
}

struct army_tree *army_tree_new(const struct task *task, const struct effort *effort)
{
    struct army_tree *tree = allocate(1, sizeof *tree);
    size_t share = effort->memory / 8;
    ground_init(&tree->ground, task, share);
    tree->enough = UNBOUNDED;
    tree->stuck = UNBOUNDED;
    play_init(&tree->play, task->problem->army.dimension);
    tree->threads = effort->threads;
    tree->branchers = allocate(tree->threads, sizeof *tree->branchers);
    for (unsigned i = 0; i < tree->threads; i++)
        brancher_init(&tree->branchers[i], &tree->ground.network, 2 * share / tree->threads);
    tree->memory = 3 * share; /* the proof's text will take nearly as much again */
    tree->root = allocate(1, sizeof *tree->root);
    heap_push(&tree->open, tree->root);
    return tree;
}

void army_tree_free(struct army_tree *tree)
{
    if (!tree)
        return;
    for (unsigned i = 0; i < tree->threads; i++)
        brancher_clear(&tree->branchers[i]);
    free(tree->branchers);
    free(tree->pseudocosts.records);
    play_clear(&tree->play);
    node_free(tree->root);
    free(tree->open.list);
    free(tree->inner.list);
    ground_clear(&tree->ground);
    free(tree);
}

void army_tree_limit(struct army_tree *tree, int64_t enough)
{
    if (enough < tree->enough)
        tree->enough = enough;
}

void army_tree_broaden(struct army_tree *tree)
{
    tree->open.is_broad = true;
}

static bool find_play(struct army_tree *tree, const struct node_work *node_work,
                      const struct effort *effort)
{
    bool found = ground_play(&tree->ground, node_work->solution, node_work->solution_size, effort,
                             &tree->play);
    if (found) {
        tree->has_play = true;
        army_tree_limit(tree, (int64_t)tree->play.length);
    }
    return found;
}

static void split_node(struct army_tree *tree, struct node *node, struct node_work *node_work)
{
    orbital_split_init(&node->orbital_split, &tree->ground, node_work->split,
                       &node_work->assumptions);
    append(&tree->inner, node);
    for (enum side side = 0; side < SIDES; side++) {
        struct node *child = node->cases[side] = allocate(1, sizeof *child);
        *child = (struct node){.parent = node,
                               .level = node->level,
                               .depth = node->depth + 1 + node->orbital_split.image_count};
        tree->bytes += sizeof *child;
        set_basis(tree, child, node_work->cases[side]);
        node_work->cases[side] = NULL;
        heap_push(&tree->open, child);
    }
}

/* Puts the results of the work on a node into the tree, and says whether they hold a shorter play.
 */
static bool absorb(struct army_tree *tree, struct node *node, struct node_work *node_work,
                   const struct effort *effort)
{
    tree->work += 1 + node_work->work;
    tree->dive_work += node_work->dive_work;
    for (size_t i = 0; i < node_work->strong_branch_count; i++)
        pseudocosts_add(&tree->pseudocosts, &node_work->strong_branches[i]);
    bool improved = node_work->solution && node_work->enough < tree->enough &&
                    find_play(tree, node_work, effort);

    bool unfinished =
        effort_spent(effort) ||
        (node_work->outcome == SIMPLEX_STOPPED &&
         (node_work->basis->bound > node->bound || node_work->work >= node_work->allowance));
    if (count_provable(node_work->basis->bound) >= count_provable(node->bound))
        set_basis(tree, node, node_work->basis);
    else
        free(node_work->basis);
    if (node_work->cases[AT_MOST] && node->depth < DEEPEST)
        split_node(tree, node, node_work);
    else if (unfinished || node->level > node_work->level || node->level >= tree->enough)
        heap_push(&tree->open, node);
    else if (node->level < tree->stuck)
        tree->stuck = node->level;
    free(node_work->cases[AT_MOST]);
    free(node_work->cases[AT_LEAST]);
    free(node_work->solution);
    free(node_work->assumptions.list);
    return improved;
}

static void expand(void *context, size_t index, unsigned worker)
{
    const struct batch *batch = context;
    brancher_expand(&batch->tree->branchers[worker], &batch->expansions[index],
                    &batch->tree->pseudocosts);
}

/* How far a node and its strong branches are solved. The first few splits raise the bound by leaps,
 * and later ones are best judged by whether they pass the next few levels. */
static int64_t horizon(const struct army_tree *tree, int64_t level, size_t depth)
{
    int64_t reach = LEAST_REACH + level / (REACH_SHARE * (1 + (int64_t)depth));
    return level + reach < tree->enough ? level + reach : tree->enough;
}

/* In many dimensions the root alone may take longer than the search for a play ever will. */
static int64_t allowance(const struct army_tree *tree, const struct node *node)
{
    int64_t granted = tree->granted - tree->work;
    return node->parent ? INT64_MAX : granted > tree->work ? granted : tree->work;
}

static void fill_batch(struct army_tree *tree, struct batch *batch, size_t most)
{
    int64_t level = next_level(tree);
    /* While levels fall at the first split, the least play is still far above. */
    bool dive = tree->inner.count > 1 && DIVE_SHARE * tree->dive_work <= tree->work;
    for (batch->count = 0; batch->count < most && next_level(tree) == level; batch->count++) {
        struct node *node = batch->nodes[batch->count] = heap_pop(&tree->open);
        struct node_work *node_work = &batch->expansions[batch->count];
        *node_work = (struct node_work){.start = node->basis,
                                        .level = level,
                                        .enough = horizon(tree, level, node->depth),
                                        .allowance = allowance(tree, node),
                                        .dive_below =
                                            dive && batch->count == 0 ? horizon(tree, level, 0) : 0,
                                        .effort = batch->effort};
        node_assumptions(node, &tree->ground, &node_work->assumptions);
    }
}

static void forget_passed_levels(struct army_tree *tree)
{
    if (tree->inner.count == 0 || tree->inner.list[0]->level >= army_tree_lower(tree))
        return;
    for (size_t i = 0; i < tree->inner.count; i++)
        set_basis(tree, tree->inner.list[i], NULL);
    tree->inner.count = 0;
}

static enum tree_state tree_state(const struct army_tree *tree)
{
    if (army_tree_lower(tree) >= tree->enough)
        return TREE_DONE;
    return next_level(tree) >= tree->enough || next_level(tree) > tree->stuck ||
                   next_level(tree) > HIGHEST_LEVEL || tree->bytes > tree->memory
               ? TREE_STUCK
               : TREE_GROWING;
}

enum tree_state army_tree_grow(struct army_tree *tree, int64_t work, const struct effort *effort)
{
    const unsigned threads = effort->threads < tree->threads ? effort->threads : tree->threads;
    const int64_t before = tree->work;
    size_t most = threads > 1 ? threads * NODES_PER_THREAD : 1;
    struct batch batch = {.tree = tree, .effort = effort};
    batch.nodes = allocate(most, sizeof(struct node *));
    batch.expansions = allocate(most, sizeof *batch.expansions);
    bool improved = false;
    tree->granted = work < INT64_MAX - tree->granted ? tree->granted + work : INT64_MAX;
    while (tree->work < tree->granted && !improved && tree_state(tree) == TREE_GROWING &&
           !effort_spent(effort)) {
        fill_batch(tree, &batch, tree->work < SOLITARY_WORK ? 1 : most);
        parallel_for(threads, batch.count, expand, &batch);
        for (size_t i = 0; i < batch.count; i++)
            improved |= absorb(tree, batch.nodes[i], &batch.expansions[i], effort);
        forget_passed_levels(tree);
    }
    tree->granted = tree->granted < tree->work ? tree->granted : tree->work;
    effort_charge(effort, (uint64_t)(tree->work - before) * TICKS_PER_MICROSECOND);
    free(batch.nodes);
    free(batch.expansions);
    return tree_state(tree);
}

int64_t army_tree_lower(const struct army_tree *tree)
{
    return next_level(tree) < tree->stuck ? next_level(tree) : tree->stuck;
}

const struct play *army_tree_play(const struct army_tree *tree)
{
    return tree->has_play ? &tree->play : NULL;
}

size_t army_tree_open_cases(const struct army_tree *tree)
{
    size_t count = 0;
    for (size_t i = 0; i < tree->open.count; i++)
        count += tree->open.list[i]->level < tree->enough;
    return count;
}

/* About how much work it would be to write the proof. */
static int64_t proof_work(const struct army_tree *tree)
{
    size_t steps = tree->ground.network.task->problem->army.steps.count;
    return (int64_t)(tree->weight_count * steps / PROOF_OPERATIONS_PER_WORK);
}

static void list_entrances(const struct army_tree *tree, const struct nodes *nodes,
                           struct nodes *entrances)
{
    for (size_t i = 0; i < nodes->count; i++) {
        struct node *node = nodes->list[i];
        if (node->level == army_tree_lower(tree) && node->parent &&
            node->parent->level < node->level)
            append(entrances, node);
    }
}

/* Offers one of the widest cases whose bound is the tree's, if there is one below the root. Rising
 * numbers go through them in turn. */
static void guide(const struct army_tree *tree, size_t number, struct subproblem *subproblem)
{
    struct nodes entrances = {0};
    list_entrances(tree, &tree->inner, &entrances);
    list_entrances(tree, &tree->open, &entrances);
    if (entrances.count > 0)
        node_guide(entrances.list[number % entrances.count], &tree->ground, subproblem);
    free(entrances.list);
}

struct proof *army_tree_proof(const struct army_tree *tree, int64_t lower)
{
    return node_proof(tree->root, &tree->ground, lower);
}

struct branching {
    struct army_tree *tree;
    int64_t published_at; /* its work by then */
    size_t guides;
};

static void clear(void *state)
{
    army_tree_free(((struct branching *)state)->tree);
}

static enum progress step(struct turn *turn)
{
    struct branching *branching = turn->state;
    struct subproblem *subproblem = turn->subproblem;
    if (turn->is_first)
        branching->tree = army_tree_new(&subproblem->task, turn->effort);
    struct army_tree *tree = branching->tree;
    army_tree_limit(tree, subproblem_enough(subproblem));
    const enum tree_state state =
        army_tree_grow(tree, (int64_t)(turn->ticks / TICKS_PER_MICROSECOND), turn->effort);
    if (tree->has_play)
        offer_play(subproblem, &tree->play);
    int64_t lower = army_tree_lower(tree);
    if (lower > tree->enough && (lower != UNBOUNDED || subproblem->upper != UNBOUNDED))
        lower = tree->enough;
    const bool wants_any_play = subproblem->request.aim.low > 0;
    if (lower > subproblem->lower && (!wants_any_play || state == TREE_DONE) &&
        (state != TREE_GROWING || effort_spent(turn->effort) ||
         tree->work - branching->published_at >= PROOF_SHARE * proof_work(tree))) {
        branching->published_at = tree->work;
        offer_bound(subproblem, lower, army_tree_proof(tree, lower));
    }
    if (!wants_any_play && state == TREE_GROWING && is_guide_wanted(subproblem, lower))
        guide(tree, branching->guides++, subproblem);
    turn_report(turn, "%zu cases are open at %" PRId64 " jumps", army_tree_open_cases(tree), lower);
    turn->urgency = wants_any_play ? 0.25 : branching->guides > 0 ? 1 : 0.5;
    return state == TREE_GROWING ? GOING : tree->bytes > tree->memory ? STARVED : FINISHED;
}

const struct method best_first_method = {step, sizeof(struct branching), clear, .is_parallel = true};
