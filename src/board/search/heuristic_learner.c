#include "board/search/heuristic_learner.h"

#include "base/factor.h"
#include "base/text.h"
#include "board/search/write_exhaust.h"
#include "kernel/memory.h"
#include "proof/write.h"

#include <inttypes.h>
#include <stdlib.h>

enum {
    MOST_HOLES = MAX_NESTING, /* so that the kernel can follow every run, and sums stay small */
    HEAVIEST = 64,
    MOST_GAUGES = 1024,
    MOST_CHAINS = 1 << 28,
    MOST_STRIDE_BYTES = 1 << 27,
    BYTES_PER_WORK = 16, /* so that listing in vain costs less than the search */
    LEAST_WORK = 20000,  /* a search that is smaller is not worth pruning */
    LESSONS_PER_LAYER = 6,
    SAMPLE_SIZE = 64,
    SAMPLE_TRIES = 1024,
};

void tutor_init(struct tutor *tutor, struct strider *strider)
{
    *tutor = (struct tutor){.strider = strider};
    set_init(&tutor->gauges, strider->engine.board->hole_count + 1);
}

void tutor_clear(struct tutor *tutor)
{
    gauger_free(tutor->gauger);
    strides_clear(&tutor->strides);
    set_clear(&tutor->gauges);
}

static bool get_ready(struct tutor *tutor, uint64_t work)
{
    const struct strider *strider = tutor->strider;
    if (tutor->gauger)
        return true;
    const uint64_t chains = work < MOST_CHAINS ? work : MOST_CHAINS;
    if (chains <= 2 * tutor->too_few || strider->engine.board->hole_count > MOST_HOLES)
        return false;
    struct effort listing = *strider->effort;
    listing.memory =
        listing.memory / 4 < MOST_STRIDE_BYTES ? listing.memory / 4 : MOST_STRIDE_BYTES;
    listing.memory =
        work < listing.memory / BYTES_PER_WORK ? BYTES_PER_WORK * work : listing.memory;
    if (!strides_init(&tutor->strides, strider->task, chains, &listing)) {
        strides_clear(&tutor->strides);
        tutor->too_few = chains;
        return false;
    }
    tutor->gauger = gauger_new(strider->task, &tutor->strides, HEAVIEST);
    return true;
}

/* Blends one position that the gauges still allow with a little of many others. A gauge that is
 * best for the blend cuts off more than one that suits the position alone. */
static bool draw_blend(struct tutor *tutor, const struct sweep *sweep, double *pegs)
{
    static const double OTHERS_SHARE = 0.2;
    const struct strider *strider = tutor->strider;
    const struct stride_tree *side = &sweep->sides[sweep->next];
    const uint32_t holes = strider->engine.board->hole_count;
    const size_t frontier = sweep->frontiers[sweep->next];
    const uint64_t *first = NULL;
    size_t drawn = 0;
    for (uint32_t hole = 0; hole < holes; hole++)
        pegs[hole] = 0;
    for (size_t tries = 0; tries < SAMPLE_TRIES && drawn < SAMPLE_SIZE; tries++) {
        const size_t pick = random_below(&tutor->random, (uint32_t)(side->seen.count - frontier));
        const uint64_t *form = stride_tree_position(side, frontier + pick);
        if (!strider_allows(strider, sweep->next, form, sweep->limit - sweep->depths[sweep->next]))
            continue;
        first = drawn++ ? first : form;
        for (uint32_t hole = 0; hole < holes; hole++)
            pegs[hole] += position_has(form, hole, side->seen.words);
    }
    for (uint32_t hole = 0; first && hole < holes; hole++)
        pegs[hole] = OTHERS_SHARE * pegs[hole] / (double)drawn +
                     (1 - OTHERS_SHARE) * position_has(first, hole, side->seen.words);
    return first != NULL;
}

static void keep_gauge(struct tutor *tutor, enum direction direction)
{
    const size_t holes = tutor->gauges.width - 1, known = tutor->gauges.count;
    int64_t *gauge = allocate(holes + 1, sizeof *gauge);
    gauge[holes] = gauger_round(tutor->gauger, STRIDE_WEIGHT, gauge);
    if (gauge[holes] < STRIDE_WEIGHT)
        gauge[holes] = STRIDE_WEIGHT;
    if (gauge[holes] <= 2 * STRIDE_WEIGHT && set_add(&tutor->gauges, gauge) == known)
        strider_add_gauge(tutor->strider, direction, gauge, gauge[holes]);
    free(gauge);
}

/* The strider keeps a number for each gauge and each jump. */
static bool has_room(const struct tutor *tutor)
{
    const struct strider *strider = tutor->strider;
    const size_t bytes = tutor->gauges.count * strider->engine.board->jump_count * sizeof(int32_t);
    return tutor->gauges.count < MOST_GAUGES && bytes < strider->effort->memory / 8;
}

void tutor_teach(struct tutor *tutor, const struct sweep *sweep)
{
    const struct strider *strider = tutor->strider;
    const uint64_t work = strider->work + sweep->next_work;
    if (work < LEAST_WORK || !get_ready(tutor, work))
        return;
    double *pegs = allocate(strider->engine.board->hole_count, sizeof *pegs);
    for (int lesson = 0; lesson < LESSONS_PER_LAYER; lesson++) {
        if (gauger_work(tutor->gauger) > work / 2 || !has_room(tutor) ||
            !draw_blend(tutor, sweep, pegs) ||
            !gauger_solve(tutor->gauger, pegs, sweep->next == BACKWARD, strider->effort))
            break;
        keep_gauge(tutor, sweep->next);
    }
    free(pegs);
}

/* In lowest terms, for people to read. */
static void write_gauge(FILE *out, const struct problem *problem, const int64_t *gauge)
{
    const size_t holes = problem->board.hole_count;
    int64_t divisor = gauge[holes];
    for (size_t hole = 0; hole < holes; hole++)
        divisor = common_factor(divisor, gauge[hole]);
    int64_t *weights = allocate(holes, sizeof *weights);
    for (size_t hole = 0; hole < holes; hole++)
        weights[hole] = gauge[hole] / divisor;
    fprintf(out, "prune %" PRId64 "\n", gauge[holes] / divisor);
    write_hole_values(out, problem, weights);
    free(weights);
}

char *tutor_refutation(const struct tutor *tutor, const struct sweep *sweep)
{
    const struct strider *strider = tutor->strider;
    const struct problem *problem = strider->task->problem;
    struct text text;
    FILE *out = text_open(&text);
    write_exhaust(out, problem, sweep_back(sweep), &strider->group, NULL, 0);
    /* The latest suit this sweep best, and the kernel stops at the first that cuts. */
    for (size_t i = tutor->gauges.count; i-- > 0;)
        write_gauge(out, problem, set_key(&tutor->gauges, i));
    for (size_t i = 0; i < strider->regions.count; i++) {
        const struct merson_region *region = &strider->regions.list[i];
        write_region(out, &problem->board, region->holes, region->size);
    }
    return text_close(&text);
}
