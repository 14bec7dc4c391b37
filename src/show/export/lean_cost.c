/* An estimate of the time that Lean's kernel needs, in milliseconds. The rates were fitted to
 * certs/. The kernel forgets nothing during one test, at about 100 MB a second, so one step has a
 * limit of its own. */
#include "kernel/memory.h"
#include "proof/leaves.h"
#include "show/export/lean.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_IN_ALL = 75000, MOST_IN_ONE_STEP = 30000, ENUMERATION_BYTES = 1 << 20 };

struct estimate {
    const struct limits *limits;
    double total;
};

static bool spend(struct estimate *estimate, double step)
{
    estimate->total += step;
    return step <= MOST_IN_ONE_STEP && estimate->total <= MOST_IN_ALL;
}

static double inequalities(const struct region *region)
{
    size_t count = 0;
    for (size_t i = 0; i < region->piece_count; i++)
        count += region->pieces[i].count;
    return (double)count;
}

/* Of looking a cell up, and of seeing where it lies. */
static double cell_cost(const struct army *army)
{
    const double bounds = inequalities(&army->ground) + inequalities(&army->soldiers);
    return (double)army->dimension * (0.6 + 0.1 * bounds) + 1;
}

static double steps_cost(const struct army *army)
{
    const double dimension = (double)army->dimension;
    const bool from_cube = !army->own_steps && army->lattice != LATTICE_ORTHOGONAL;
    return dimension * (from_cube ? pow(3, dimension) : (double)army->steps.count);
}

static double weights_cost(const struct proof *leaf, const struct problem *problem)
{
    const struct army *army = &problem->army;
    struct weights weights;
    struct zphi gain;
    leaf_weights(leaf, problem, &weights, &gain);
    const double mirrors = 2 * (double)(army->dimension - weights.fold);
    const double cost = 3 * cell_cost(army) * (double)(weights.places.count * army->steps.count) +
                        mirrors * steps_cost(army);
    weights_clear(&weights);
    zphi_clear(&gain);
    return cost;
}

static double golden_cost(const struct proof *leaf, const struct task *task)
{
    const struct army *army = &task->problem->army;
    struct golden golden;
    struct range sides[MAX_DIMENSION];
    leaf_golden(leaf, army, &golden);
    const double radius = (double)golden.radius, dimension = (double)army->dimension;
    double exponent = 0; /* the sign of r^n takes n rounds to find */
    for (size_t i = 0; i < task->targets.count; i++) {
        const int64_t distance = lattice_distance(golden.metric, army->dimension, golden.centre,
                                                  set_key(&task->targets, i));
        exponent += distance <= MAX_RADIUS ? (double)distance : 0;
    }
    if (golden.metric == LATTICE_TRIANGULAR || !golden_box(army, golden.centre, sides))
        return 5 * exponent + pow(2 * radius + 1, dimension) * (cell_cost(army) + radius / 12);
    for (size_t axis = 0; axis < army->dimension; axis++)
        exponent += (sides[axis].low == -UNBOUNDED ? 0 : fabs((double)sides[axis].low)) +
                    (sides[axis].high == UNBOUNDED ? 0 : fabs((double)sides[axis].high));
    return 5 * exponent + dimension * radius * radius * (1 + radius / 100);
}

static double tails_cost(const struct proof *proof, const struct problem *problem)
{
    struct tails tails;
    leaf_tails(proof, problem, &tails);
    double cells = 1, falls = 0;
    for (size_t axis = 0; axis < tails.dimension; axis++) {
        cells *= (double)(tails.sides[axis].high - tails.sides[axis].low + 3);
        falls += (double)tails.falls[axis];
    }
    tails_clear(&tails);
    const double tests = proof->case_count ? 4 : 7 * (double)problem->army.steps.count;
    return cells * tests * (cell_cost(&problem->army) + falls / 10);
}

/* A jump is followed through the levels that it spans, and an array is as slow as a list. */
static double diagram_cost(const struct proof *leaf, const struct task *task)
{
    const struct board *board = &task->problem->board;
    struct diagram diagram;
    leaf_diagram(leaf, board, &diagram);
    double *below =
        allocate(diagram.height + 1, sizeof *below); /* the cost of the levels up to each */
    for (uint32_t level = 1; level <= diagram.height; level++) {
        const double width = diagram.levels[level].width;
        below[level] = below[level - 1] + 0.3 * level + width * (4 + width / 2);
    }
    double cost = 3 * below[diagram.height];
    for (const struct jump *jump = board->jumps; jump < board->jumps + board->jump_count; jump++) {
        const double from = below[diagram.level_of[jump->from]],
                     over = below[diagram.level_of[jump->over]],
                     to = below[diagram.level_of[jump->to]];
        const double span = fmax(from, fmax(over, to)) - fmin(from, fmin(over, to));
        cost += (task->unjumps ? 2 : 1) * (1.5 * span + 0.3 * diagram.height);
    }
    free(below);
    diagram_clear(&diagram);
    return cost;
}

static double pattern_cost(const struct proof *leaf, const struct board *board)
{
    struct pattern pattern;
    leaf_pattern(leaf, board, &pattern);
    double cost = 0;
    for (size_t i = 0; i < pattern.term_count; i++) {
        const double values = pow(2, (double)pattern.terms[i].size);
        cost += (double)board->jump_count * values * (0.3 + values / 100);
    }
    pattern_clear(&pattern);
    return cost;
}

static double colouring_cost(const struct proof *leaf, const struct task *task)
{
    const struct board *board = &task->problem->board;
    struct colouring colouring;
    leaf_colouring(leaf, task->problem, &colouring);
    const double classes = colouring.class_count, moduli = (double)colouring.modulus_count;
    colouring_clear(&colouring);
    return 0.2 * moduli * (double)board->jump_count * board->hole_count +
           0.3 * classes * (1 + (classes + moduli) * board_count(board, task->goal, MARK_FREE));
}

/* Lean enumerates with no devices, and in moves it meets a position again in later layers. */
static double exhaust_cost(const struct task *task, const struct limits *limits)
{
    static const char plain[] = "exhaust 0\n";
    const struct board *board = &task->problem->board;
    const struct limits small = {ENUMERATION_BYTES, limits->expired, limits->context, 1};
    struct fault fault = {0};
    struct reader in;
    uint64_t positions = 0;
    if (!reader_init(&in, plain, strlen(plain), &fault) ||
        !check_refutation(&in, task, &small, &positions))
        return INFINITY;
    const double repeats = task->measure == MEASURE_MOVES ? (double)task->budget + 1 : 1;
    return repeats * (double)(positions + 1) *
           (0.35 * (double)board->jump_count + 0.3 * board->hole_count);
}

static double rule_cost(const struct proof *proof, const struct task *task,
                        const struct limits *limits)
{
    const struct problem *problem = task->problem;
    const double holes = problem->board.hole_count, jumps = (double)problem->board.jump_count;
    const double assumed = (double)task->assumed.count, targets = (double)task->targets.count;
    const double text = proof->body ? (double)strlen(proof->body) / 10 : 0;
    const double any = 50 + text + (holes * holes + assumed * assumed + targets * targets) / 4;
    switch (proof->rule) {
    case RULE_PAGODA:
    case RULE_COUNT:
        return any + (problem->is_army ? weights_cost(proof, problem) : 0.4 * jumps * holes);
    case RULE_GOLDEN:
    case RULE_GREEDY:
        return any + steps_cost(&problem->army) + golden_cost(proof, task);
    case RULE_TAILS:
        return any + steps_cost(&problem->army) + tails_cost(proof, problem);
    case RULE_DIAGRAM:
        return any + diagram_cost(proof, task);
    case RULE_COLOURING:
        return any + colouring_cost(proof, task);
    case RULE_PATTERN:
        return any + pattern_cost(proof, &problem->board);
    case RULE_EXHAUST:
        return any + 0.2 * jumps * holes + exhaust_cost(task, limits);
    case RULE_SYMMETRY:
        return any + 0.4 * jumps * holes + 10 * steps_cost(&problem->army);
    default:
        return any + (proof->split == SPLIT_JUMP ? 0 : 0.2 * jumps * holes);
    }
}

/* Each test works out its task anew, from the first, which costs `inherited`. */
static bool spend_on_tree(struct estimate *estimate, const struct proof *proof,
                          const struct task *task, double inherited)
{
    if (proof->rule == RULE_LEMMA)
        return spend_on_tree(estimate, proof->cited, task, inherited);
    const double holes = task->problem->board.hole_count;
    const bool keeps_ends = proof->rule == RULE_SPLIT && proof->split == SPLIT_JUMP;
    const bool in_turn = proof->rule == RULE_SPLIT && proof->split == SPLIT_FINISH;
    bool affordable = true;
    const bool for_each_peg = task->any_vacancy && proof->rule == RULE_VOID;
    for (uint32_t i = 0; affordable && i < (for_each_peg ? holes : 1); i++)
        affordable = spend(estimate, inherited + rule_cost(proof, task, estimate->limits));
    for (size_t i = 0; affordable && i < proof->case_count; i++) {
        const double changes = keeps_ends ? 0 : in_turn ? (double)i + 1 : 1;
        struct task narrowed;
        proof_case_task(proof, i, task, &narrowed);
        affordable = spend_on_tree(estimate, proof->cases[i].proof, &narrowed,
                                   inherited + changes * holes * holes / 4);
        task_clear(&narrowed);
    }
    return affordable;
}

bool lean_is_affordable(const struct certificate *certificate, const struct proof *proof,
                        const struct task *task, const struct limits *limits)
{
    const struct problem *problem = &certificate->problem;
    const struct board *board = &problem->board;
    const double holes = board->hole_count;
    const double edges = board->kind == BOARD_EDGES ? (double)board->line_count : 0;
    const double cells = (double)board->grid.rows * board->grid.columns * board->grid.layers;
    const double layout = (double)board->jump_count * (15 + holes / 5) + edges * edges + cells;
    const double jump = problem->is_army ? 14 * cell_cost(&problem->army) : 10 + holes / 2;
    const bool replays = certificate->has_play && certificate->claim.kind != CLAIM_AT_LEAST;
    struct estimate estimate = {.limits = limits};
    return spend(&estimate, layout) &&
           spend(&estimate, replays ? jump * (double)certificate->play.length : 0) &&
           (!proof || spend_on_tree(&estimate, proof, task, 0));
}
