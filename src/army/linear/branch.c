#include "army/linear/branch.h"

#include "army/linear/fence.h"
#include "army/linear/rounding.h"
#include "army/methods.h"
#include "army/search/ordering.h"
#include "army/weights/mirrors.h"
#include "base/jumps.h"
#include "base/tuning.h"
#include "kernel/memory.h"
#include "lp/simplex.h"
#include "lp/tree.h"

#include <inttypes.h>
#include <stdlib.h>

enum {
    /* The parts of the memory that go to one ground, and to one tree with its solvers. A proof will
     * take nearly as much again. */
    GROUND_SHARE = 16,
    TREE_SHARE = 3,

    ORDER_TICKS = 1 << 19, /* to put a solution in order */
    TICKS_PER_STEP = 16,   /* to round and write a weight, for each step of the army */
    PROOF_SHARE = 4,       /* a rising bound is published after this many times the ticks of that */
};

/* Must not move. All zeros until it is planted. */
struct army_tree {
    struct ground ground;
    struct set mirrors;
    struct model model;
    struct tree *tree;
    struct play play; /* the last that it found, or empty */
};

static double bound_of(void *context, const struct basis *basis,
                       const struct assumptions *assumptions)
{
    return count_bound(&((struct army_tree *)context)->ground, basis, assumptions);
}

static struct cut *round_basis(void *context, const struct basis *basis,
                               const struct assumptions *assumptions, int64_t lower)
{
    return count_round(&((struct army_tree *)context)->ground, basis, assumptions, lower);
}

static uint32_t image_of(void *context, size_t mirror, uint32_t jump)
{
    struct army_tree *army = context;
    return ground_image(&army->ground, set_key(&army->mirrors, mirror), jump);
}

static int64_t put_in_order(void *context, const struct solution *solution,
                            const struct effort *effort)
{
    struct army_tree *army = context;
    struct set jumps;
    set_init(&jumps, 3 * army->ground.places.width);
    int64_t *times = allocate(solution->count + 1, sizeof *times);
    for (size_t i = 0; i < solution->count; i++) {
        int64_t places[3 * MAX_DIMENSION];
        ground_jump_places(&army->ground, solution->values[i].jump, places);
        times[set_add(&jumps, places)] = llround(solution->values[i].times);
    }
    const bool found = army_order_jumps(army->ground.task->problem, &jumps, times, ORDER_TICKS,
                                        effort, &army->play);
    free(times);
    set_clear(&jumps);
    return found ? (int64_t)army->play.length : UNBOUNDED;
}

static void plant(struct army_tree *army, const struct task *task, const struct guide *face,
                  enum node_order order, int64_t enough, const struct effort *effort)
{
    const size_t dimension = task->problem->army.dimension;
    ground_init(&army->ground, task, dimension, effort->memory / GROUND_SHARE);
    army->ground.face = face;
    mirrors_find(&army->mirrors, task);
    play_init(&army->play, dimension);
    army->model = (struct model){.solver = &simplex_solver,
                                 .programme = &army->ground.network,
                                 .jumps = army->ground.network.jumps,
                                 .given = ground_assumptions(&army->ground),
                                 .mirror_count = army->mirrors.count,
                                 .context = army,
                                 .bound = bound_of,
                                 .round = round_basis,
                                 .image = image_of,
                                 .play = put_in_order};
    struct effort share = *effort;
    share.memory /= TREE_SHARE;
    army->tree = tree_new(&army->model, order, enough, &share);
}

static void fell(struct army_tree *army)
{
    if (!army->tree)
        return;
    tree_free(army->tree);
    free(army->model.given.list);
    play_clear(&army->play);
    set_clear(&army->mirrors);
    ground_clear(&army->ground);
    *army = (struct army_tree){0};
}

static struct proof *proof_of(struct army_tree *army, int64_t lower, const struct effort *effort)
{
    return count_cases(&army->ground, &army->mirrors, tree_refutation(army->tree, lower, effort));
}

struct proof *army_cases(const struct task *task, size_t wanted, int64_t *bound, struct play *play,
                         const struct effort *effort)
{
    struct effort alone = *effort; /* so that the tree grows a node at a time */
    alone.threads = 1;
    struct army_tree army = {0};
    plant(&army, task, NULL, BROAD_FIRST, *bound, &alone);
    while (tree_open_cases(army.tree) < wanted && !effort_spent(effort) &&
           tree_grow(army.tree, 1, &alone) == TREE_GROWING)
        effort_progress(effort, "%zu of %zu cases", tree_open_cases(army.tree), wanted);
    if (army.play.length > 0) {
        play->length = 0;
        play_extend(play, &army.play);
        *bound = (int64_t)play->length;
    }
    struct proof *proof = proof_of(&army, *bound, effort);
    fell(&army);
    return proof;
}

static enum tree_state take_turn(struct army_tree *army, struct turn *turn)
{
    const enum tree_state state = tree_grow(army->tree, turn->ticks, turn->effort);
    turn->urgency = tree_root_ticks(army->tree) > LONG_ROOT_TICKS ? LONG_ROOT_URGENCY : 1;
    if (army->play.length > 0)
        offer_play(turn->subproblem, &army->play);
    return state;
}

static void offer_case(struct army_tree *army, size_t number, struct subproblem *subproblem)
{
    struct assumptions assumptions = {0};
    const struct basis *basis = tree_best_case(army->tree, number, &assumptions);
    if (basis && isfinite(basis->bound))
        offer_guide(subproblem, count_guide(&army->ground, basis, &assumptions));
    free(assumptions.list);
}

static uint64_t proof_ticks(const struct army_tree *army)
{
    return tree_weight_count(army->tree) * army->ground.task->problem->army.steps.count *
           TICKS_PER_STEP;
}

struct best_first {
    struct army_tree army;
    uint64_t ticks, published_at; /* in all, and when it last published a bound */
    size_t guides;                /* that it has offered */
};

static void clear_best_first(void *state)
{
    fell(&((struct best_first *)state)->army);
}

static enum progress go_best_first(struct turn *turn)
{
    struct best_first *own = turn->state;
    struct army_tree *army = &own->army;
    struct subproblem *subproblem = turn->subproblem;
    if (turn->is_first)
        plant(army, &subproblem->task, NULL, BEST_FIRST, UNBOUNDED, turn->effort);
    tree_limit(army->tree, subproblem_enough(subproblem));
    const enum tree_state state = take_turn(army, turn);
    own->ticks += effort_ticks(turn->effort);

    const int64_t enough = subproblem_enough(subproblem);
    int64_t lower = tree_lower(army->tree);
    if (lower > enough && (lower != UNBOUNDED || subproblem->upper != UNBOUNDED))
        lower = enough;
    const bool wants_any_play = subproblem->request.aim.low > 0;
    const bool is_due = state != TREE_GROWING || effort_spent(turn->effort) ||
                        own->ticks - own->published_at >= PROOF_SHARE * proof_ticks(army);
    if (lower > subproblem->lower && (wants_any_play ? state == TREE_DONE : is_due)) {
        own->published_at = own->ticks;
        offer_bound(subproblem, lower, proof_of(army, lower, turn->effort));
    }
    if (!wants_any_play && state == TREE_GROWING && is_guide_wanted(subproblem, lower))
        offer_case(army, own->guides++, subproblem);
    turn_report(turn, "branching is at %" PRId64 " jumps (open cases: %zu)", lower,
                tree_open_cases(army->tree));
    turn->urgency *= wants_any_play ? ANY_PLAY_URGENCY : own->guides > 0 ? 1 : UNPASSED_URGENCY;
    return state == TREE_GROWING ? GOING : state == TREE_FULL ? STARVED : FINISHED;
}

struct depth_first {
    struct army_tree army;
    int64_t aim;                /* the bound that it would prove */
    struct guide *face;         /* or NULL */
    struct proof *fence, *open; /* NULL, or a fence and its open case, */
    struct task inside;         /* which has this task */
};

static void clear_depth_first(void *state)
{
    struct depth_first *own = state;
    fell(&own->army);
    guide_release(own->face);
    proof_free(own->fence);
    task_clear(&own->inside);
    *own = (struct depth_first){0};
}

static bool take_case(void *context, struct proof *open, const struct task *task)
{
    struct depth_first *own = context;
    own->open = open;
    task_copy(&own->inside, task);
    return true;
}

/* Starts again on the optimal face, once that is known and is all that is left. */
static void move_to_face(struct depth_first *own, struct subproblem *subproblem)
{
    struct guide *guide = latest_guide(subproblem);
    if (own->face || !guide || !guide->has_face || guide->lower + 1 != own->aim) {
        guide_release(guide);
        return;
    }
    clear_depth_first(own);
    *own = (struct depth_first){.aim = guide->lower + 1, .face = guide};
}

static void plant_narrowly(struct depth_first *own, const struct turn *turn)
{
    const struct task *task = &turn->subproblem->task;
    own->fence = own->face ? NULL : army_fence(task, own->aim, turn->effort);
    if (own->fence)
        proof_each_open(own->fence, task, take_case, own);
    plant(&own->army, own->fence ? &own->inside : task, own->face, DEPTH_FIRST, own->aim,
          turn->effort);
}

static struct proof *whole_proof(struct depth_first *own, const struct effort *effort)
{
    struct proof *proof = proof_of(&own->army, own->aim, effort);
    if (!own->fence || !proof)
        return proof;
    own->open->cited = proof;
    return proof_share(own->fence);
}

/* Once there is a play, and the bound has stood for a while, tries to raise it by one. */
static enum progress go_depth_first(struct turn *turn)
{
    struct depth_first *own = turn->state;
    struct subproblem *subproblem = turn->subproblem;
    const int64_t lower = subproblem->lower;
    if (subproblem->upper == UNBOUNDED || lower == UNBOUNDED)
        return WAITING;
    if (own->aim != lower + 1) {
        clear_depth_first(own);
        own->aim = lower + 1;
        turn->rest = STALLED_TICKS;
        return GOING;
    }
    move_to_face(own, subproblem);
    if (!own->army.tree)
        plant_narrowly(own, turn);
    const enum tree_state state = take_turn(&own->army, turn);
    /* A dear tree that gains one jump of a wide gap is worth less than a search for a better play.
     */
    if (tree_root_ticks(own->army.tree) > LONG_ROOT_TICKS && subproblem->upper > lower)
        turn->urgency /= (double)(subproblem->upper - lower);
    if (state == TREE_DONE)
        offer_bound(subproblem, own->aim, whole_proof(own, turn->effort));
    return state == TREE_GROWING || state == TREE_DONE ? GOING : WAITING;
}

const struct method best_first_method = {go_best_first, sizeof(struct best_first), clear_best_first,
                                         .is_parallel = true};
const struct method backjumping_method = {go_depth_first, sizeof(struct depth_first),
                                          clear_depth_first, .is_parallel = true};
