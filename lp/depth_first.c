/* Refutes one case after another, with probing and backjumping.
 *
 * Each thread has a case of its own, and does not leave it. They share only the pool of cuts.
 * Between rounds, what they have refuted is carried towards the root, and an idle thread takes the
 * widest case that another has not begun. */
#include "lp/tree_inside.h"

#include "base/tuning.h"
#include "kernel/parallel.h"

#include <stdlib.h>

enum { ROUND_TICKS = 1 << 22 }; /* for each thread */

struct round {
    struct tree *tree;
    const struct effort *effort;
    uint64_t ticks;
    atomic_bool is_over; /* a worker has nothing to do */
};

static void expand_next(struct tree *tree, struct worker *worker, const struct round *round)
{
    struct node *node = worker->next;
    struct expansion expansion;
    expansion_init(&expansion, node, tree->model,
                   round->ticks > tree->ticks ? round->ticks : tree->ticks);
    expansion.cutoff = expansion.branching.cutoff = cutoff_for(tree->enough);
    expansion.level = tree->enough - 1;
    expansion.branching.rule = BY_PROBING;
    expansion.branching.history = &worker->history;
    expansion.branching.pool = &tree->pool;
    expand(&expansion, &worker->solvers, round->effort);

    /* No split will get rid of a solution in whole numbers. */
    struct solution *whole = &expansion.branching.whole;
    if (whole->values && provable(whole->objective) < tree->enough) {
        worker->whole = *whole;
        whole->values = NULL;
    }
    const enum fate fate = expansion_end(&expansion);
    if (fate == FATE_STUCK || worker->whole.values)
        worker->next = NULL;
    else if (fate == FATE_SPLIT)
        worker->next =
            node->cases[node->cases[AT_MOST]->level >= tree->enough ? AT_MOST : AT_LEAST];
}

static void free_other_case(const struct node *node)
{
    struct node **other = &node->parent->cases[other_side(node_side(node))];
    node_free(*other);
    *other = NULL;
}

/* The highest split on the worker's way with both cases open, and neither any higher. Or NULL. */
static struct node *highest_guess(const struct worker *worker)
{
    struct node *guess = NULL;
    for (const struct node *node = worker->next; node != worker->top; node = node->parent) {
        const struct node *other = node->parent->cases[other_side(node_side(node))];
        if (other && fmax(node->bound, other->bound) < node->parent->bound + CUTOFF_MARGIN)
            guess = node->parent;
    }
    return guess;
}

/* A bad guess doubles the work below it. So one that takes long is made again, by the activities
 * that have been learnt since. The pool keeps most of what was proved. */
static void restart_if_due(struct worker *worker)
{
    struct node *guess = highest_guess(worker);
    if (!guess || guess->depth != worker->guess_depth) {
        worker->guess_depth = guess ? guess->depth : SIZE_MAX;
        worker->cuts = worker->restarts = 0;
    }
    if (!guess || worker->cuts < (RESTART_CUTS << worker->restarts))
        return;
    worker->cuts = 0;
    worker->restarts++;
    node_unsplit(guess);
    worker->next = guess;
    worker->solvers.at = NULL;
}

static void close_next(struct tree *tree, struct worker *worker, const struct effort *effort)
{
    const struct node *leaf = worker->next;
    struct nogood nogood = tree_close_leaf(tree, leaf, tree->enough, effort);
    worker->cuts += leaf->basis != NULL;
    history_add_leaf(&worker->history, &nogood.needs);
    worker->next =
        nogood.refutation ? node_backjump(leaf, worker->top, tree->model, &nogood) : NULL;
    if (!worker->next || worker->solvers.at != worker->next->parent)
        worker->solvers.at = NULL;
    if (!worker->next) {
        worker->nogood = nogood;
        return;
    }
    free_other_case(worker->next);
    restart_if_due(worker);
}

static void work(void *context, size_t index, unsigned thread)
{
    (void)thread;
    struct round *round = context;
    struct tree *tree = round->tree;
    struct worker *worker = &tree->workers[index];
    while (worker->next && !effort_spent(round->effort)) {
        if (worker->next->level >= tree->enough)
            close_next(tree, worker, round->effort);
        else
            expand_next(tree, worker, round);
        if (round->is_over || effort_ticks(round->effort) >= round->ticks)
            return;
    }
    round->is_over = true;
}

static bool is_below(const struct node *node, const struct node *ancestor)
{
    while (node && node != ancestor)
        node = node->parent;
    return node;
}

static void make_idle(struct worker *worker)
{
    nogood_clear(&worker->nogood);
    worker->top = worker->next = NULL;
    worker->solvers.at = NULL;
}

/* Above a worker's case, any case that is still open is another's. */
static void hand_in(struct tree *tree, struct worker *worker)
{
    struct nogood nogood = worker->nogood;
    worker->nogood = (struct nogood){0};
    const struct node *open = node_backjump(worker->top, tree->root, tree->model, &nogood);
    const struct node *refuted =
        open ? open->parent->cases[other_side(node_side(open))] : tree->root;
    for (struct worker *other = tree->workers; other < tree->workers + tree->threads; other++)
        if (is_below(other->top, refuted))
            make_idle(other);
    if (open)
        free_other_case(open);
    else
        tree->nogood = nogood;
}

/* The highest node on a worker's way whose other case nobody has begun, or NULL. */
static struct node *widest_fork(const struct tree *tree, const struct worker *worker)
{
    struct node *widest = NULL;
    for (struct node *node = worker->next; node != worker->top; node = node->parent)
        if (node->parent->cases[other_side(node_side(node))] && node->level < tree->enough)
            widest = node;
    return widest;
}

static void find_work(struct tree *tree, struct worker *idle)
{
    struct worker *giver = NULL;
    struct node *kept = NULL;
    for (struct worker *worker = tree->workers; worker < tree->workers + tree->threads; worker++) {
        struct node *fork = widest_fork(tree, worker);
        if (fork && (!kept || fork->depth < kept->depth)) {
            giver = worker;
            kept = fork;
        }
    }
    if (!giver)
        return;
    giver->top = kept;
    idle->top = idle->next = kept->parent->cases[other_side(node_side(kept))];
}

/* Puts the workers that have a case first, and says how many they are, up to the number of threads.
 */
static unsigned deal(struct tree *tree, unsigned threads)
{
    unsigned busy = 0;
    for (unsigned i = 0; i < tree->threads; i++) {
        if (tree->workers[i].top && i > busy) {
            const struct worker idle = tree->workers[busy];
            tree->workers[busy] = tree->workers[i];
            tree->workers[i] = idle;
        }
        busy += tree->workers[busy].top != NULL;
    }
    for (; busy < threads; busy++) {
        find_work(tree, &tree->workers[busy]);
        if (!tree->workers[busy].top)
            return busy;
    }
    return threads;
}

static size_t bytes_below(const struct node *node)
{
    size_t bytes = sizeof *node + (node->basis ? basis_bytes(node->basis->size) : 0);
    for (enum side side = 0; side < SIDES; side++)
        bytes +=
            node->nogoods[side].bytes + (node->cases[side] ? bytes_below(node->cases[side]) : 0);
    return bytes;
}

bool depth_first_step(struct tree *tree, uint64_t ticks, const struct effort *effort)
{
    const unsigned busy = deal(tree, effort->threads);
    const uint64_t most = (uint64_t)ROUND_TICKS * busy;
    struct round round = {tree, effort, ticks < most ? ticks : most,
                          .is_over = busy < effort->threads};
    parallel_for(busy, busy, work, &round);
    bool has_play = false;
    for (struct worker *worker = tree->workers; worker < tree->workers + busy; worker++) {
        if (worker->nogood.refutation) {
            hand_in(tree, worker);
        } else if (worker->top && !worker->next) {
            tree->stuck = 0;
            has_play = has_play || tree_play(tree, &worker->whole, effort) != UNBOUNDED;
        }
    }
    tree->bytes = bytes_below(tree->root);
    return has_play;
}
