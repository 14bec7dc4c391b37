/* By Chernoff's bound, the product of the two sides' sizes is at most that of two sums: of
 * exp(weight) over the forward positions, and of exp(-weight) over the backward ones. The logarithm
 * of that is convex in the weights. Its slope is the difference between the two sides' mean
 * positions, so the state equation between those means gives the next pagoda function to mix in. */
#include "board/survey/cut.h"

#include "base/tuning.h"
#include "board/refute/state_equation.h"
#include "kernel/memory.h"

#include <math.h>
#include <stdlib.h>

enum { PASSES = 2, FINE_SCALE = 1 << 20, CUT_SCALE = 60, PEGS_PER_TICK = 16 };
static const double LONGEST_STEP = 0.5;

struct cut_part {
    double *weights;
    double amount;
};

/* One side's positions, while the cut is being fitted. */
struct fit {
    struct sample sample;
    double *masses;   /* each one's term in its sum, up to a common factor */
    double **weights; /* each one's under each part */
};

static const struct board *board_of(const struct cut *cut)
{
    return cut->space->engine.board;
}

/* Gives each hole the mean of its orbit. */
static void make_symmetric(const struct cut *cut, double *weights)
{
    const uint32_t holes = board_of(cut)->hole_count;
    uint32_t *orbit_of = allocate(holes, sizeof *orbit_of), *sizes = allocate(holes, sizeof *sizes);
    double *sums = allocate(holes, sizeof *sums);
    group_orbits(&cut->space->group, orbit_of);
    for (uint32_t hole = 0; hole < holes; hole++) {
        sums[orbit_of[hole]] += weights[hole];
        sizes[orbit_of[hole]]++;
    }
    for (uint32_t hole = 0; hole < holes; hole++)
        weights[hole] = sums[orbit_of[hole]] / sizes[orbit_of[hole]];
    free(orbit_of);
    free(sizes);
    free(sums);
}

static void add_part(struct cut *cut, struct cut_part part)
{
    cut->parts = grow(cut->parts, cut->part_count, sizeof part);
    cut->parts[cut->part_count++] = part;
}

void cut_init(struct cut *cut, const struct space *space)
{
    const uint32_t holes = space->engine.board->hole_count;
    *cut = (struct cut){space, .tilt = allocate(holes, sizeof *cut->tilt),
                        .weighting = allocate(holes + 1, sizeof *cut->weighting),
                        .positions = INFINITY};
    for (uint32_t hole = 0; hole < holes; hole++)
        cut->tilt[hole] = 1;
    add_part(cut, (struct cut_part){duplicate(cut->tilt, holes, sizeof *cut->tilt), 1});
}

void cut_clear(struct cut *cut)
{
    for (size_t i = 0; i < cut->part_count; i++)
        free(cut->parts[i].weights);
    free(cut->parts);
    free(cut->tilt);
    free(cut->weighting);
}

/* Backward, that is less the weight of the whole board: the negative of the position's own. */
static void weigh_part(const struct cut *cut, size_t part, struct fit fits[2])
{
    const uint32_t holes = board_of(cut)->hole_count;
    const double *weights = cut->parts[part].weights;
    for (int side = FORWARD; side <= BACKWARD; side++) {
        struct fit *fit = &fits[side];
        const double base = side * view_weight(cut->space->engine.all, weights, holes);
        fit->weights = grow(fit->weights, part, sizeof *fit->weights);
        fit->weights[part] = allocate(fit->sample.count, sizeof(double));
        for (size_t i = 0; i < fit->sample.count; i++)
            fit->weights[part][i] =
                view_weight(sample_view(&fit->sample, i), weights, holes) - base;
    }
}

/* Multiplies each mass by exp(step * weight), and scales them all to a sum of 1. */
static void tilt_masses(struct fit *fit, const double *weights, double step)
{
    double most = -INFINITY, sum = 0;
    for (size_t i = 0; i < fit->sample.count; i++)
        if (fit->masses[i] > 0 && step * weights[i] > most)
            most = step * weights[i];
    for (size_t i = 0; i < fit->sample.count; i++)
        sum += fit->masses[i] *= fit->masses[i] > 0 ? exp(step * weights[i] - most) : 0;
    for (size_t i = 0; i < fit->sample.count; i++)
        fit->masses[i] /= sum;
}

static void fit_init(struct fit *fit, const struct cut *cut, const struct sample *all)
{
    const uint32_t holes = board_of(cut)->hole_count;
    *fit =
        (struct fit){.sample = {all->words, all->count,
                                duplicate(all->views, all->count, all->words * sizeof *all->views),
                                duplicate(all->shares, all->count, sizeof *all->shares)}};
    sample_thin(&fit->sample, CUT_SAMPLE, cut->tilt, holes);
    fit->masses = duplicate(fit->sample.shares, fit->sample.count, sizeof *fit->masses);
    double *weights = allocate(fit->sample.count, sizeof *weights);
    for (size_t i = 0; i < fit->sample.count; i++)
        weights[i] = view_weight(sample_view(&fit->sample, i), cut->tilt, holes);
    tilt_masses(fit, weights, 1);
    free(weights);
}

static void fit_clear(struct fit *fit, size_t part_count)
{
    for (size_t i = 0; i < part_count; i++)
        free(fit->weights[i]);
    free(fit->weights);
    free(fit->masses);
    sample_clear(&fit->sample);
}

/* A step of Newton's method on the amount of one part. */
static void adjust(struct cut *cut, size_t part, struct fit fits[2])
{
    double slope = 0, curvature = 1e-9;
    for (const struct fit *fit = fits; fit < fits + 2; fit++) {
        double mean = 0, square = 0;
        for (size_t i = 0; i < fit->sample.count; i++) {
            mean += fit->masses[i] * fit->weights[part][i];
            square += fit->masses[i] * fit->weights[part][i] * fit->weights[part][i];
        }
        slope += mean;
        curvature += fmax(0, square - mean * mean);
    }
    const double step =
        fmax(-fmin(cut->parts[part].amount, LONGEST_STEP), fmin(LONGEST_STEP, -slope / curvature));
    cut->parts[part].amount += step;
    for (struct fit *fit = fits; step != 0 && fit < fits + 2; fit++)
        tilt_masses(fit, fit->weights[part], step);
}

/* Adds a pagoda function under which the forward mean is lighter than the backward one, if there
 * is one. The equation ends at the goal, so both means are shifted to suit. */
static bool find_part(struct cut *cut, const struct fit fits[2], struct state_equation *equation,
                      const struct effort *effort)
{
    const struct task *task = &cut->space->narrowing.task;
    const uint32_t holes = board_of(cut)->hole_count;
    double *pegs = allocate(holes, sizeof *pegs);
    for (uint32_t hole = 0; hole < holes; hole++)
        pegs[hole] = (task->goal[hole] == MARK_PEG) - 1;
    for (const struct fit *fit = fits; fit < fits + 2; fit++)
        for (size_t i = 0; i < fit->sample.count; i++)
            for (uint32_t hole = 0; hole < holes; hole++)
                pegs[hole] += fit->masses[i] * position_has(sample_view(&fit->sample, i), hole,
                                                            cut->space->engine.words);
    make_symmetric(cut, pegs);
    if (!equation_solve(equation, pegs, task, effort) || equation_times(equation)) {
        free(pegs);
        return false;
    }
    int64_t *rounded = allocate(holes, sizeof *rounded);
    equation_round(equation, FINE_SCALE, rounded);
    for (uint32_t hole = 0; hole < holes; hole++)
        pegs[hole] = (double)rounded[hole] / FINE_SCALE;
    free(rounded);
    make_symmetric(cut, pegs);
    add_part(cut, (struct cut_part){pegs, 0});
    return true;
}

/* Adds the parts up, and drops those that are of no use, but for the first. Every jump takes a peg
 * away, so adding a little to every weight makes up for the rounding. */
static void sum_parts(struct cut *cut)
{
    const struct board *board = board_of(cut);
    const size_t count = cut->part_count;
    cut->part_count = 1;
    for (size_t i = 1; i < count; i++)
        if (cut->parts[i].amount > 0)
            cut->parts[cut->part_count++] = cut->parts[i];
        else
            free(cut->parts[i].weights);
    for (uint32_t hole = 0; hole < board->hole_count; hole++) {
        cut->tilt[hole] = 0;
        for (size_t i = 0; i < cut->part_count; i++)
            cut->tilt[hole] += cut->parts[i].amount * cut->parts[i].weights[hole];
        cut->weighting[hole] = llround(CUT_SCALE * cut->tilt[hole]);
    }
    int64_t lift = 0;
    for (size_t j = 0; j < board->jump_count; j++) {
        const int64_t gain = jump_gain(board->jumps[j], cut->weighting);
        lift = gain > lift ? gain : lift;
    }
    for (uint32_t hole = 0; hole < board->hole_count; hole++)
        cut->weighting[hole] += lift;
}

/* Of the position itself, not of its view. */
static int64_t total_of(const struct cut *cut, enum direction side, const uint64_t *view)
{
    int64_t total = 0;
    for (size_t i = 0; i < cut->space->engine.words; i++)
        for (uint64_t rest = side == FORWARD ? view[i] : view[i] ^ cut->space->engine.all[i]; rest;
             rest &= rest - 1)
            total += cut->weighting[i * WORD_BITS + lowest_bit(rest)];
    return total;
}

bool cut_holds(const struct cut *cut, enum direction side, const uint64_t *view)
{
    return isinf(cut->positions) ||
           (total_of(cut, side, view) > cut->threshold) == (side == FORWARD);
}

/* The threshold stays from the goal's total to below the start's. False if there is no such number,
 * or the weights are out of all proportion. */
static bool choose_threshold(struct cut *cut, const struct sample samples[2])
{
    const struct course *courses = cut->space->courses;
    const int64_t lowest = total_of(cut, BACKWARD, courses[BACKWARD].seeds),
                  span = total_of(cut, FORWARD, courses[FORWARD].seeds) - lowest;
    if (span <= 0 || span > FINE_SCALE || !pruner_takes(board_of(cut), cut->weighting))
        return false;
    cut->positions = INFINITY;
    /* For each threshold, what each side has on that total, and then what it has in all. */
    double(*sizes)[2] = allocate((size_t)span, sizeof *sizes);
    for (int side = FORWARD; side <= BACKWARD; side++)
        for (size_t i = 0; i < samples[side].count; i++) {
            const int64_t level =
                total_of(cut, (enum direction)side, sample_view(&samples[side], i)) - lowest -
                (side == FORWARD);
            if (0 <= level && level < span)
                sizes[level][side] += samples[side].shares[i];
        }
    for (int64_t level = 1; level < span; level++) {
        sizes[level][BACKWARD] += sizes[level - 1][BACKWARD];
        sizes[span - 1 - level][FORWARD] += sizes[span - level][FORWARD];
    }
    for (int64_t level = 0; level < span; level++) {
        const double positions =
            (sizes[level][FORWARD] + sizes[level][BACKWARD]) / (double)cut->space->group.order;
        if (positions < cut->positions) {
            cut->positions = positions;
            cut->threshold = lowest + level;
        }
    }
    free(sizes);
    return true;
}

void cut_fit(struct cut *cut, const struct sample samples[2], const struct effort *effort)
{
    const struct board *board = board_of(cut);
    struct state_equation *equation = equation_new(board);
    struct fit fits[2];
    fit_init(&fits[FORWARD], cut, &samples[FORWARD]);
    fit_init(&fits[BACKWARD], cut, &samples[BACKWARD]);
    const size_t count = fits[FORWARD].sample.count + fits[BACKWARD].sample.count;
    for (size_t part = 0; part < cut->part_count; part++)
        weigh_part(cut, part, fits);
    for (size_t added = 0;; added++) {
        for (size_t i = 0; i < PASSES * cut->part_count; i++)
            adjust(cut, i % cut->part_count, fits);
        effort_charge(effort,
                      count * (PASSES * cut->part_count / 2 + board->hole_count / PEGS_PER_TICK));
        if (added == CUT_PARTS || !find_part(cut, fits, equation, effort))
            break;
        weigh_part(cut, cut->part_count - 1, fits);
    }
    fit_clear(&fits[FORWARD], cut->part_count);
    fit_clear(&fits[BACKWARD], cut->part_count);
    equation_free(equation);
    sum_parts(cut);
    if (choose_threshold(cut, samples))
        return;
    /* The number of pegs will always do. */
    for (size_t part = 0; part < cut->part_count; part++)
        cut->parts[part].amount = part == 0;
    sum_parts(cut);
    choose_threshold(cut, samples);
}
