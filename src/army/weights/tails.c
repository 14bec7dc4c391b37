/* Weights with geometric tails, on ever larger boxes about the targets. A linear programme brings
 * as many pegs to the targets as it can, fractions allowed, and its duals are the weights. */
#include "army/methods.h"

#include "army/weights/census.h"
#include "base/jumps.h"
#include "kernel/memory.h"
#include "kernel/rules.h"
#include "lp/exact.h"
#include "lp/program.h"
#include "proof/leaves.h"

#include <float.h>
#include <stdlib.h>
#include <string.h>

enum {
    MOST_JUMPS = 1 << 17,
    FEW_JUMPS = 1 << 11,
    LEVEL_BOXES = 3,
    MOST_SWEEPS = 100,
    TICKS_PER_JUMP = 64,
    TRIMMING_TICKS = 1 << 22,
};

static const int64_t LARGEST_SCALE = INT64_C(1) << 36;
static const double EAGER = 8, PROMISING = 3;
static const double PHI = 1.6180339887498949;
static const double NOISE = 1e-9;  /* in a dual, or in a ratio of them */
static const double THRIFT = 1e-5; /* a cost on every cell, so that no weight is needlessly large */

/* A box to try. If it is level, no axis falls, and soldiers on the rim must weigh nothing. */
struct box {
    struct range sides[MAX_DIMENSION];
    bool is_level;
};

struct box_jump {
    size_t over, step; /* the number of its middle cell in the widened box */
    size_t cells[3];
    double factors[3];
};

/* The programme for one box. Cells are numbered as in the table, which lists them all. */
struct model {
    const struct task *task;
    const struct effort *effort;
    struct tails tails;
    size_t cell_count, jump_count;
    struct set overs;
    struct box_jump *jumps;
    double *supply; /* the weight of a manned block whose cell weighs 1 */
    double *weights;
    struct zphi factors[3]; /* what the last jump found gains, for each unit that its cells weigh */
};

static double value_of(const struct zphi *x)
{
    return mpz_get_d(x->whole) + PHI * mpz_get_d(x->phi);
}

/* For each axis, whether soldiers may go on beyond its low side and its high side. */
static void find_open_sides(const struct tails *tails, const struct army *army, bool (*is_open)[2])
{
    int64_t cell[MAX_DIMENSION];
    tails_first(tails, 0, cell);
    do
        if (tails_is_manned(tails, army, cell))
            for (size_t axis = 0; axis < tails->dimension; axis++) {
                is_open[axis][0] |= cell[axis] == tails->sides[axis].low;
                is_open[axis][1] |= cell[axis] == tails->sides[axis].high;
            }
    while (tails_next(tails, 0, cell));
}

/* An axis need fall only if soldiers go on along it. It falls as fast as lets a step along several
 * such axes keep r of the weight. */
static void choose_falls(struct tails *tails, const struct army *army)
{
    bool is_open[MAX_DIMENSION][2] = {0};
    find_open_sides(tails, army, is_open);
    int64_t fall = GOLDEN_FALL;
    for (size_t step = 0; step < army->steps.count; step++) {
        double axes = 0;
        for (size_t axis = 0; axis < tails->dimension; axis++)
            axes += (is_open[axis][0] || is_open[axis][1]) && set_key(&army->steps, step)[axis];
        while (pow(1 - pow(PHI, (double)-fall), axes) * PHI < 1 - NOISE)
            fall++;
    }
    for (size_t axis = 0; axis < tails->dimension; axis++)
        tails->falls[axis] = is_open[axis][0] || is_open[axis][1] ? fall : LEVEL;
}

/* Finds a jump's cells and factors. False if it is off the ground. */
static bool find_jump(struct model *model, struct box_jump *jump)
{
    struct zphi *factors = model->factors;
    const struct tails *tails = &model->tails;
    int64_t places[3 * MAX_DIMENSION], nearest[MAX_DIMENSION];
    if (!tails_jump_over(tails, &model->task->problem->army, set_key(&model->overs, jump->over),
                         jump->step, places))
        return false;
    for (size_t i = 0; i < 3; i++) {
        tails_nearest(tails, places + i * tails->dimension, nearest, &factors[i]);
        jump->cells[i] = set_find(&tails->table.places, nearest);
        jump->factors[i] = value_of(&factors[i]);
        if (i < 2)
            zphi_sub(&factors[i], &tails->table.zero, &factors[i]);
    }
    return true;
}

static void model_init(struct model *model, const struct task *task, const struct box *box,
                       const struct effort *effort)
{
    const struct army *army = &task->problem->army;
    struct tails *tails = &model->tails;
    *model = (struct model){.task = task, .effort = effort};
    tails_init(tails, task->problem);
    memcpy(tails->sides, box->sides, sizeof box->sides);
    if (!box->is_level)
        choose_falls(tails, army);
    for (size_t i = 0; i < 3; i++)
        zphi_init(&model->factors[i]);

    int64_t cell[MAX_DIMENSION];
    tails_first(tails, 0, cell);
    do {
        struct zphi *block = weights_add(&tails->table, cell);
        const bool is_finite =
            !tails_is_manned(tails, army, cell) || tails_block(tails, cell, block);
        model->supply = grow(model->supply, model->cell_count, sizeof *model->supply);
        model->supply[model->cell_count++] = is_finite ? value_of(block) : INFINITY;
    } while (tails_next(tails, 0, cell));
    model->weights = allocate(model->cell_count, sizeof *model->weights);

    set_init(&model->overs, army->dimension);
    tails_first(tails, 1, cell);
    do
        for (struct box_jump jump = {.over = set_add(&model->overs, cell)};
             jump.step < army->steps.count; jump.step++)
            if (find_jump(model, &jump)) {
                model->jumps = grow(model->jumps, model->jump_count, sizeof jump);
                model->jumps[model->jump_count++] = jump;
            }
    while (tails_next(tails, 1, cell));
    effort_charge(effort, TICKS_PER_JUMP * model->overs.count * army->steps.count);
}

static void model_clear(struct model *model)
{
    tails_clear(&model->tails);
    set_clear(&model->overs);
    for (size_t i = 0; i < 3; i++)
        zphi_clear(&model->factors[i]);
    free(model->jumps);
    free(model->supply);
    free(model->weights);
}

static bool is_target(const struct model *model, size_t cell)
{
    return set_has(&model->task->targets, set_key(&model->tails.table.places, cell));
}

/* The army's weight over that of the targets. */
static double heaviness(const struct model *model, const double *weights)
{
    double army = 0, targets = 0;
    for (size_t cell = 0; cell < model->cell_count; cell++) {
        army += weights[cell] > 0 ? model->supply[cell] * weights[cell] : 0;
        targets += is_target(model, cell) ? weights[cell] : 0;
    }
    return targets > 0 ? army / targets : INFINITY;
}

/* The weights stay zero if the programme is not solved. */
static void solve_model(struct model *model)
{
    struct program *program = program_new();
    struct entry *targets = allocate(model->task->targets.count, sizeof *targets);
    size_t target_count = 0;
    for (size_t cell = 0; cell < model->cell_count; cell++) {
        program_add_row(program, (struct interval){-model->supply[cell] - THRIFT, INFINITY});
        if (is_target(model, cell))
            targets[target_count++] = (struct entry){cell, -1};
    }
    program_add_column(program, NOT_NEGATIVE, -1, targets, target_count);
    for (const struct box_jump *j = model->jumps; j < model->jumps + model->jump_count; j++) {
        const struct entry entries[] = {{j->cells[0], -j->factors[0]},
                                        {j->cells[1], -j->factors[1]},
                                        {j->cells[2], j->factors[2]}};
        /* By the choice of falls, a jump within one block never gains. */
        if (j->cells[0] != j->cells[2])
            program_add_column(program, NOT_NEGATIVE, 0, entries, 3);
    }
    if (program_solve(program, PROGRAM_PRIMAL, model->effort) == PROGRAM_OPTIMAL)
        for (size_t cell = 0; cell < model->cell_count; cell++)
            model->weights[cell] = fmax(program_duals(program)[cell], 0);
    program_free(program);
    free(targets);
}

/* The most that a jump lets its landing cell weigh. */
static double ceiling(const struct box_jump *jump, const double *weights)
{
    return (jump->factors[0] * weights[jump->cells[0]] +
            jump->factors[1] * weights[jump->cells[1]]) /
           jump->factors[2];
}

/* Lowers whole weights until no jump gains. False if that goes on too long. */
static bool settle(const struct model *model, double *weights)
{
    bool is_settled = false;
    for (size_t sweep = 0; !is_settled && sweep < MOST_SWEEPS; sweep++) {
        is_settled = true;
        for (const struct box_jump *j = model->jumps; j < model->jumps + model->jump_count; j++) {
            const double most = floor(ceiling(j, weights) * (1 + 8 * DBL_EPSILON));
            is_settled &= weights[j->cells[2]] <= most;
            weights[j->cells[2]] = fmin(weights[j->cells[2]], most);
        }
        effort_charge(model->effort, model->jump_count);
    }
    return is_settled;
}

/* To integers, at about the smallest scale that leaves the army too light. */
static bool round_weights(struct model *model)
{
    double *whole = allocate(model->cell_count, sizeof *whole);
    bool is_light = false;
    for (int64_t scale = 1; !is_light && scale < LARGEST_SCALE && !effort_spent(model->effort);
         scale += 1 + scale / 4) {
        for (size_t cell = 0; cell < model->cell_count; cell++)
            whole[cell] = ceil((double)scale * model->weights[cell] - NOISE);
        is_light = settle(model, whole) && heaviness(model, whole) < 1 - NOISE;
    }
    for (size_t cell = 0; cell < model->cell_count; cell++)
        zphi_set_si(&model->tails.table.values[cell], (int64_t)whole[cell], 0);
    free(whole);
    return is_light;
}

/* A tie leaves no room to round. But the jumps that lose nothing fix the weights, up to scale. */
static bool recover_weights(struct model *model)
{
    double *weights = model->weights;
    size_t target = 0;
    for (size_t cell = 0; cell < model->cell_count; cell++) {
        weights[cell] = weights[cell] > NOISE ? weights[cell] : 0;
        target = weights[cell] > 0 && is_target(model, cell) ? cell : target;
    }
    struct equations *system = equations_new(weights, model->cell_count);
    for (size_t i = 0;
         i < model->jump_count && equations_freedom(system) > 1 && !effort_spent(model->effort);
         i++) {
        struct box_jump *jump = &model->jumps[i];
        if (ceiling(jump, weights) < weights[jump->cells[2]] + NOISE && find_jump(model, jump)) {
            equations_add(system, jump->cells, model->factors);
            effort_charge(model->effort, model->cell_count);
        }
    }
    const bool is_fixed = equations_freedom(system) == 1;
    if (is_fixed)
        equations_solve(system, target, model->tails.table.values);
    equations_free(system);
    return is_fixed;
}

/* A refutation on this box, or NULL. Lowers `lightest` to the heaviness that it found. */
static struct proof *refute_on(const struct box *box, const struct task *task,
                               const struct effort *effort, double *lightest)
{
    const struct limits limits = effort_limits(effort);
    struct checker checker = {.fault = &(struct fault){0}, .limits = &limits};
    struct model model;
    model_init(&model, task, box, effort);
    solve_model(&model);
    const double found = heaviness(&model, model.weights);
    *lightest = fmin(*lightest, found);
    const bool refutes =
        found < 1 + NOISE &&
        ((found < 1 - NOISE && round_weights(&model)) || recover_weights(&model)) &&
        check_tails(&checker, task, &model.tails);
    struct proof *proof = refutes ? proof_tails(task->problem, &model.tails) : NULL;
    if (proof)
        proof->ticks = TICKS_PER_JUMP * model.jump_count;
    model_clear(&model);
    return proof;
}

/* Moves each side in as far as there is still a refutation, so that the table is easier to read. */
static struct proof *trim(struct proof *proof, struct box *box, const struct turn *turn)
{
    const struct task *task = &turn->subproblem->task;
    struct effort effort = *turn->effort;
    effort.meter = &(struct meter){.limit = TRIMMING_TICKS};
    for (size_t side = 2 * task->targets.width; side-- > 0;) {
        struct range *range = &box->sides[side / 2];
        for (int64_t most = range->high - range->low; most > 0 && !effort_spent(&effort);) {
            const struct range before = *range;
            const int64_t cut = (most + 1) / 2;
            *range = side % 2 ? (struct range){before.low, before.high - cut}
                              : (struct range){before.low + cut, before.high};
            struct proof *smaller = refute_on(box, task, &effort, &(double){0});
            most = smaller ? most - cut : cut - 1;
            *range = smaller ? *range : before;
            proof_free(smaller ? proof : NULL);
            proof = smaller ? smaller : proof;
        }
    }
    return proof;
}

/* Moves the open sides out by `stride`, and the others by one. Returns how many jumps the kernel
 * would try. */
static double widen(struct box *box, const struct problem *problem, int64_t stride)
{
    struct tails tails;
    tails_init(&tails, problem);
    memcpy(tails.sides, box->sides, sizeof box->sides);
    bool is_open[MAX_DIMENSION][2] = {0};
    if (stride > 1)
        find_open_sides(&tails, &problem->army, is_open);
    tails_clear(&tails);
    double jumps = (double)problem->army.steps.count;
    for (size_t axis = 0; axis < problem->army.dimension; axis++) {
        struct range *side = &box->sides[axis];
        side->low -= is_open[axis][0] ? stride : 1;
        side->high += is_open[axis][1] ? stride : 1;
        jumps *= side->low < -MAX_COORDINATE || side->high > MAX_COORDINATE
                     ? INFINITY
                     : (double)(side->high - side->low + 3);
    }
    return jumps;
}

struct search {
    struct box box; /* the next to try */
    int64_t tried;
    double lightest;
};

/* Weights with no fall are the easiest to read, and may do where a diagonal step forbids a fall. */
static struct proof *try_box(struct search *search, const struct turn *turn)
{
    struct box box = search->box;
    struct proof *proof = NULL;
    for (int level = search->tried < LEVEL_BOXES; level >= 0 && !proof; level--) {
        box.is_level = level;
        proof = refute_on(&box, &turn->subproblem->task, turn->effort, &search->lightest);
    }
    return proof ? trim(proof, &box, turn) : NULL;
}

static enum progress step(struct turn *turn)
{
    struct search *search = turn->state;
    const struct task *task = &turn->subproblem->task;
    turn->report[0] = '\0';
    /* On a small ground, branching finds weights that need no tails. */
    if (turn->subproblem->upper != UNBOUNDED || task->assumed.count > 0 ||
        (turn->is_first && ground_is_small(task->problem)))
        return FINISHED;
    if (turn->is_first) {
        search->lightest = INFINITY;
        for (size_t axis = 0; axis < task->targets.width; axis++)
            search->box.sides[axis] = cells_extent(&task->targets, axis);
    }
    const double before = search->lightest;
    if (!turn->is_first && offer_refutation(turn->subproblem, try_box(search, turn)))
        return FINISHED;
    if (isfinite(search->lightest))
        turn_report(turn, "by the best tails the army weighs %.4g times its goal",
                    search->lightest);
    search->tried += !turn->is_first;
    const double jumps = widen(&search->box, task->problem, 1 + search->tried / 2);
    if (jumps > MOST_JUMPS)
        return FINISHED;
    /* It is near 1, and a few more gains like the last would take it there. */
    const bool is_promising = search->lightest < PROMISING &&
                              PROMISING * (before - search->lightest) > search->lightest - 1;
    turn->urgency = jumps < FEW_JUMPS || is_promising ? EAGER : 1;
    turn->next_ticks = (uint64_t)(jumps * jumps / 4);
    return GOING;
}

const struct method tails_method = {step, .state_size = sizeof(struct search)};
