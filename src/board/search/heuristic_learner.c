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
    MOST_HEURISTICS = 1024,
    MOST_CHAINS = 1 << 28,
    MOST_STRIDE_BYTES = 1 << 27,
    BYTES_PER_WORK = 16, /* so that listing in vain costs less than the search */
    LEAST_WORK = 20000,  /* a search that is smaller is not worth pruning */
    LESSONS_PER_LAYER = 6,
    SAMPLE_SIZE = 64,
    SAMPLE_TRIES = 1024,
};

void heuristic_learner_init(struct heuristic_learner *learner, struct generator *generator)
{
    *learner = (struct heuristic_learner){.generator = generator};
    set_init(&learner->heuristics, generator->engine.board->hole_count + 1);
}

void heuristic_learner_clear(struct heuristic_learner *learner)
{
    heuristic_lp_free(learner->heuristic_lp);
    strides_clear(&learner->strides);
    set_clear(&learner->heuristics);
}

static bool get_ready(struct heuristic_learner *learner, uint64_t work)
{
    const struct generator *generator = learner->generator;
    if (learner->heuristic_lp)
        return true;
    const uint64_t chains = work < MOST_CHAINS ? work : MOST_CHAINS;
    if (chains <= 2 * learner->too_few || generator->engine.board->hole_count > MOST_HOLES)
        return false;
    struct effort listing = *generator->effort;
    listing.memory =
        listing.memory / 4 < MOST_STRIDE_BYTES ? listing.memory / 4 : MOST_STRIDE_BYTES;
    listing.memory =
        work < listing.memory / BYTES_PER_WORK ? BYTES_PER_WORK * work : listing.memory;
    if (!strides_init(&learner->strides, generator->task, chains, &listing)) {
        strides_clear(&learner->strides);
        learner->too_few = chains;
        return false;
    }
    learner->heuristic_lp = heuristic_lp_new(generator->task, &learner->strides, HEAVIEST);
    return true;
}

/* Blends one position that the heuristics still allow with a little of many others. A heuristic
 * that is best for the blend cuts off more than one that suits the position alone. */
static bool draw_blend(struct heuristic_learner *learner, const struct bidirectional *bidirectional,
                       double *pegs)
{
    static const double OTHERS_SHARE = 0.2;
    const struct generator *generator = learner->generator;
    const struct stride_tree *side = &bidirectional->sides[bidirectional->next];
    const uint32_t holes = generator->engine.board->hole_count;
    const size_t frontier = bidirectional->frontiers[bidirectional->next];
    const uint64_t *first = NULL;
    size_t drawn = 0;
    for (uint32_t hole = 0; hole < holes; hole++)
        pegs[hole] = 0;
    for (size_t tries = 0; tries < SAMPLE_TRIES && drawn < SAMPLE_SIZE; tries++) {
        const size_t pick = random_below(&learner->random, (uint32_t)(side->seen.count - frontier));
        const uint64_t *form = stride_tree_position(side, frontier + pick);
        if (!generator_allows(generator, bidirectional->next, form,
                              bidirectional->limit - bidirectional->depths[bidirectional->next]))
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

static void keep_heuristic(struct heuristic_learner *learner, enum direction direction)
{
    const size_t holes = learner->heuristics.width - 1, known = learner->heuristics.count;
    int64_t *heuristic = allocate(holes + 1, sizeof *heuristic);
    heuristic[holes] = heuristic_lp_round(learner->heuristic_lp, STRIDE_WEIGHT, heuristic);
    if (heuristic[holes] < STRIDE_WEIGHT)
        heuristic[holes] = STRIDE_WEIGHT;
    if (heuristic[holes] <= 2 * STRIDE_WEIGHT && set_add(&learner->heuristics, heuristic) == known)
        generator_add_heuristic(learner->generator, direction, heuristic, heuristic[holes]);
    free(heuristic);
}

/* The generator keeps a number for each heuristic and each jump. */
static bool has_room(const struct heuristic_learner *learner)
{
    const struct generator *generator = learner->generator;
    const size_t bytes =
        learner->heuristics.count * generator->engine.board->jump_count * sizeof(int32_t);
    return learner->heuristics.count < MOST_HEURISTICS && bytes < generator->effort->memory / 8;
}

void heuristic_learner_study(struct heuristic_learner *learner,
                             const struct bidirectional *bidirectional)
{
    const struct generator *generator = learner->generator;
    const uint64_t work = generator->work + bidirectional->next_work;
    if (work < LEAST_WORK || !get_ready(learner, work))
        return;
    double *pegs = allocate(generator->engine.board->hole_count, sizeof *pegs);
    for (int lesson = 0; lesson < LESSONS_PER_LAYER; lesson++) {
        if (heuristic_lp_work(learner->heuristic_lp) > work / 2 || !has_room(learner) ||
            !draw_blend(learner, bidirectional, pegs) ||
            !heuristic_lp_solve(learner->heuristic_lp, pegs, bidirectional->next == BACKWARD,
                                generator->effort))
            break;
        keep_heuristic(learner, bidirectional->next);
    }
    free(pegs);
}

/* In lowest terms, for people to read. */
static void write_heuristic(FILE *out, const struct problem *problem, const int64_t *heuristic)
{
    const size_t holes = problem->board.hole_count;
    int64_t divisor = heuristic[holes];
    for (size_t hole = 0; hole < holes; hole++)
        divisor = common_factor(divisor, heuristic[hole]);
    int64_t *weights = allocate(holes, sizeof *weights);
    for (size_t hole = 0; hole < holes; hole++)
        weights[hole] = heuristic[hole] / divisor;
    fprintf(out, "prune %" PRId64 "\n", heuristic[holes] / divisor);
    write_hole_values(out, problem, weights);
    free(weights);
}

char *heuristic_learner_refutation(const struct heuristic_learner *learner,
                                   const struct bidirectional *bidirectional)
{
    const struct generator *generator = learner->generator;
    const struct problem *problem = generator->task->problem;
    struct text text;
    FILE *out = text_open(&text);
    write_exhaust(out, problem, bidirectional_back(bidirectional), &generator->group, NULL, 0);
    /* The latest suit this two-sided search best, and the kernel stops at the first that cuts. */
    for (size_t i = learner->heuristics.count; i-- > 0;)
        write_heuristic(out, problem, set_key(&learner->heuristics, i));
    for (size_t i = 0; i < generator->regions.count; i++) {
        const struct merson_region *region = &generator->regions.list[i];
        write_region(out, &problem->board, region->holes, region->size);
    }
    return text_close(&text);
}
