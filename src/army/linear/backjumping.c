/* A depth-first refutation of one budget, for where no split raises the linear program's optimum.
 *
 * Every fractional jump is probed, and one with a failing case is fixed at once. Each refutation
 * knows which assumptions it needs, so a split that it does not need is dropped with its other
 * case. Unlike the tree, it proves nothing until it is over. */
#include "army/methods.h"

#include "army/linear/orbital_branching.h"
#include "army/linear/probing.h"
#include "army/linear/rounding.h"
#include "kernel/memory.h"

#include <stdlib.h>
#include <string.h>

/* Each of the network, the two simplex methods and the text has this share of the memory. */
enum { MEMORY_SHARE = 16 };

enum { STALLED_TICKS = 1 << 26 }; /* with the same bound, before it takes that on */

/* A refutation, which holds wherever its needs are assumed. */
struct nogood {
    struct proof *proof;
    size_t bytes;
    struct assumptions needs;
};

/* A split on the way to the current case. */
struct stage {
    struct assumptions assumptions; /* before it */
    struct basis *basis;
    struct orbital_split orbital_split;
    enum side side;             /* that is being refuted */
    struct nogood nogoods[SIDES]; /* all zeros until then */
};

struct backjumper {
    struct ground ground;
    const struct effort *effort;
    int64_t lower;
    struct prober prober;

    struct assumptions assumptions; /* of the current case */
    struct simplex *node;
    struct stage stages[DEEPEST];
    size_t depth, nesting; /* in stages, and in their splits with all images */

    size_t memory, bytes; /* of the text */
    bool is_over;
    struct proof *refutation;
};

static struct backjumper *backjumper_new(const struct task *task, int64_t lower,
                                  const struct effort *effort)
{
    struct backjumper *backjumper = allocate(1, sizeof *backjumper);
    backjumper->effort = effort;
    backjumper->lower = lower;
    backjumper->memory = effort->memory / MEMORY_SHARE;
    ground_init(&backjumper->ground, task, backjumper->memory);
    prober_init(&backjumper->prober, &backjumper->ground.network, count_cutoff(lower),
                backjumper->memory, effort);
    assumptions_copy(&backjumper->assumptions, &backjumper->ground.given);
    backjumper->node = simplex_new(&backjumper->ground.network, backjumper->memory);
    simplex_load(backjumper->node, &backjumper->assumptions, NULL);
    return backjumper;
}

static void pop_stage(struct backjumper *backjumper)
{
    struct stage *stage = &backjumper->stages[--backjumper->depth];
    backjumper->nesting -= 1 + stage->orbital_split.image_count;
    for (enum side side = 0; side < SIDES; side++) {
        backjumper->bytes -= stage->nogoods[side].bytes;
        proof_free(stage->nogoods[side].proof);
        free(stage->nogoods[side].needs.list);
    }
    free(stage->orbital_split.images);
    free(stage->basis);
    free(stage->assumptions.list);
}

static void backjumper_free(struct backjumper *backjumper)
{
    if (!backjumper)
        return;
    while (backjumper->depth > 0)
        pop_stage(backjumper);
    simplex_free(backjumper->node);
    free(backjumper->assumptions.list);
    prober_clear(&backjumper->prober);
    ground_clear(&backjumper->ground);
    proof_free(backjumper->refutation);
    free(backjumper);
}

static void push_stage(struct backjumper *backjumper, struct split split)
{
    struct stage *stage = &backjumper->stages[backjumper->depth++];
    *stage = (struct stage){.basis = simplex_basis(backjumper->node)};
    assumptions_copy(&stage->assumptions, &backjumper->assumptions);
    orbital_split_init(&stage->orbital_split, &backjumper->ground, split, &backjumper->assumptions);
    backjumper->nesting += 1 + stage->orbital_split.image_count;
}

/* Makes a case of the last stage the current one, in all but the simplex method. */
static struct stage *take_side(struct backjumper *backjumper, enum side side)
{
    struct stage *stage = &backjumper->stages[backjumper->depth - 1];
    stage->side = side;
    assumptions_copy(&backjumper->assumptions, &stage->assumptions);
    orbital_split_assume(&stage->orbital_split, side, &backjumper->assumptions);
    return stage;
}

/* The same in full. The simplex method is warm if it stands where the stage was split. */
static void enter_case(struct backjumper *backjumper, enum side side, bool is_warm)
{
    const struct stage *stage = take_side(backjumper, side);
    if (is_warm && stage->orbital_split.image_count == 0)
        simplex_assume(backjumper->node, split_case(stage->orbital_split.split, side));
    else
        simplex_load(backjumper->node, &backjumper->assumptions, stage->basis);
}

/* Refutes the current case by the weights of a solve that was cut off, if they can be rounded. */
static bool prove_leaf(struct backjumper *backjumper, const struct simplex *simplex,
                       struct nogood *nogood)
{
    const struct network *network = &backjumper->ground.network;
    struct basis *basis = simplex_basis(simplex);
    *nogood = (struct nogood){0};
    assumptions_copy(&nogood->needs, &backjumper->assumptions);
    count_trim(network, basis->entries, basis->size, &nogood->needs, backjumper->lower);
    struct count count;
    count_init(&count, network);
    bool rounded =
        count_round(&count, network, basis->entries, basis->size, &nogood->needs, backjumper->lower);
    if (rounded) {
        nogood->proof = count_proof(network->task->problem, &count);
        nogood->bytes = sizeof *nogood->proof + strlen(nogood->proof->body);
        prober_bump(&backjumper->prober, &nogood->needs);
    } else {
        free(nogood->needs.list);
    }
    count_clear(&count);
    free(basis);
    return rounded;
}

/* Adds what the refutation of a case needs, other than the split's own assumption. */
static void add_needs(struct assumptions *needs, const struct stage *stage, enum side side)
{
    const struct assumptions *own = &stage->nogoods[side].needs;
    for (size_t i = 0; i < own->count; i++) {
        struct assumption need = own->list[i];
        if (need.jump == stage->orbital_split.split.jump && side == AT_MOST)
            need.times.high = UNBOUNDED;
        else if (need.jump == stage->orbital_split.split.jump)
            need.times.low = 0;
        assumptions_add(needs, need);
    }
}

static struct nogood join_cases(const struct backjumper *backjumper, const struct stage *stage)
{
    const struct nogood *cases = stage->nogoods;
    struct nogood nogood = {orbital_split_proof(&stage->orbital_split, &backjumper->ground, proof_share(cases[AT_LEAST].proof), proof_share(cases[AT_MOST].proof)),
                            .bytes = cases[AT_LEAST].bytes + cases[AT_MOST].bytes};
    if (stage->orbital_split.image_count > 0) {
        /* The mirrors might not keep a part of the assumptions. */
        assumptions_copy(&nogood.needs, &stage->assumptions);
    } else {
        add_needs(&nogood.needs, stage, AT_LEAST);
        add_needs(&nogood.needs, stage, AT_MOST);
    }
    return nogood;
}

/* Takes over the refutation of the current case, and goes back to the last case that is open. */
static void retreat(struct backjumper *backjumper, struct nogood nogood, bool is_warm)
{
    for (; backjumper->depth > 0; pop_stage(backjumper), is_warm = false) {
        struct stage *stage = &backjumper->stages[backjumper->depth - 1];
        if (assumptions_imply(&stage->assumptions, &nogood.needs))
            continue;
        stage->nogoods[stage->side] = nogood;
        backjumper->bytes += nogood.bytes;
        enum side other = stage->side == AT_MOST ? AT_LEAST : AT_MOST;
        if (!stage->nogoods[other].proof) {
            enter_case(backjumper, other, is_warm);
            return;
        }
        nogood = join_cases(backjumper, stage);
    }
    free(nogood.needs.list);
    backjumper->refutation = nogood.proof;
    backjumper->is_over = true;
}

/* Splits the current case, unless its optimum is in whole numbers. */
static bool advance(struct backjumper *backjumper)
{
    /* Fixing a jump would break the symmetry, which is worth more. */
    bool is_eager = !ground_is_symmetric(&backjumper->ground, &backjumper->assumptions);
    struct choice choice;
    if (!prober_choose(&backjumper->prober, backjumper->node, &backjumper->assumptions, is_eager,
                       &choice))
        return false;
    push_stage(backjumper, choice.split);
    take_side(backjumper, choice.first);
    struct nogood nogood;
    if (choice.fails && prove_leaf(backjumper, backjumper->prober.probe, &nogood))
        retreat(backjumper, nogood, true);
    else
        enter_case(backjumper, choice.first, !choice.fails);
    return true;
}

static void find_play(const struct backjumper *backjumper, struct play *play)
{
    size_t count;
    struct jump_value *values = simplex_values(backjumper->node, &count);
    ground_play(&backjumper->ground, values, count, backjumper->effort, play);
    free(values);
}

/* Deals with the current case. */
static void take_step(struct backjumper *backjumper, struct play *play)
{
    enum simplex_outcome outcome =
        simplex_solve(backjumper->node, backjumper->prober.cutoff, INT64_MAX, backjumper->effort,
                      &backjumper->prober.work);
    struct nogood nogood;
    if (outcome == SIMPLEX_CUT_OFF && prove_leaf(backjumper, backjumper->node, &nogood)) {
        retreat(backjumper, nogood, false);
    } else if (outcome != SIMPLEX_OPTIMAL || backjumper->nesting >= DEEPEST ||
               backjumper->bytes > backjumper->memory) {
        backjumper->is_over = true;
    } else if (!advance(backjumper)) {
        backjumper->is_over = true;
        find_play(backjumper, play);
    }
}

struct attempt {
    int64_t lower; /* that it would prove */
    struct backjumper *backjumper;
};

static void clear(void *state)
{
    backjumper_free(((struct attempt *)state)->backjumper);
}

static enum progress step(struct turn *turn)
{
    struct attempt *attempt = turn->state;
    struct subproblem *subproblem = turn->subproblem;
    if (subproblem->upper == UNBOUNDED)
        return WAITING;
    if (attempt->lower != subproblem->lower + 1) {
        clear(attempt);
        *attempt = (struct attempt){subproblem->lower + 1, NULL};
        turn->rest = STALLED_TICKS;
        return GOING;
    }
    if (!attempt->backjumper)
        attempt->backjumper = backjumper_new(&subproblem->task, attempt->lower, turn->effort);
    struct backjumper *backjumper = attempt->backjumper;
    backjumper->effort = backjumper->prober.effort = turn->effort;
    struct play play;
    play_init(&play, subproblem->play.width);
    while (!backjumper->is_over && turn_goes_on(turn)) {
        take_step(backjumper, &play);
        effort_charge(turn->effort, (uint64_t)backjumper->prober.work * TICKS_PER_MICROSECOND);
        backjumper->prober.work = 0;
    }
    if (play.length > 0)
        offer_play(subproblem, &play);
    play_clear(&play);
    if (offer_bound(subproblem, attempt->lower, proof_share(backjumper->refutation)))
        return GOING;
    return backjumper->is_over ? WAITING : GOING;
}

const struct method backjumping_method = {step, sizeof(struct attempt), .clear = clear};
