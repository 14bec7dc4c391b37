/* The method behind the rule `exhaust`: a two-sided search that learns its weightings as it goes.
 * Where strides are counted, it refutes one number of them after another. */
#include "board/methods.h"

#include "base/tuning.h"
#include "board/search/bidirectional.h"
#include "board/search/learner.h"

#include <inttypes.h>

enum {
    FIRST_SOLVE = 4,     /* ticks, for each hole and jump */
    CHECKING_FACTOR = 2, /* the kernel is so many times slower */
};

struct enumeration {
    struct space *space;
    struct learner learner;
    struct bidirectional search; /* all zeros between two */
    uint64_t ticks;              /* of all the searches */
    uint64_t study_ticks;
};

static void clear(void *state)
{
    struct enumeration *enumeration = state;
    bidirectional_clear(&enumeration->search);
    learner_clear(&enumeration->learner);
}

static void study(struct enumeration *enumeration, const struct effort *effort)
{
    const struct bidirectional *search = &enumeration->search;
    struct course *courses = enumeration->space->courses;
    const struct board *board = courses->engine->board;
    const struct set *weightings = enumeration->learner.weightings;
    const bool counts = enumeration->learner.counts_strides;
    const uint64_t all_ticks = enumeration->ticks + search->ticks + search->next_ticks;
    const uint64_t earned =
        counts ? all_ticks / 2 : enumeration->study_ticks + PAGODA_STUDY * search->next_ticks;
    const uint64_t budget =
        earned > enumeration->study_ticks ? earned - enumeration->study_ticks : 0;
    if (courses->origin->stuck || budget < LEAST_STUDY ||
        budget < FIRST_SOLVE * board->jump_count * board->hole_count)
        return;
    const struct lesson lesson = {&courses[search->next],
                                  *frontier_front(&search->sides[search->next]),
                                  bidirectional_left(search, search->next), budget, all_ticks};
    const uint64_t before = effort_ticks(effort);
    size_t known = weightings->count;
    learner_study(&enumeration->learner, &lesson, effort);
    enumeration->study_ticks += effort_ticks(effort) - before;
    for (; known < weightings->count; known++)
        for (int side = FORWARD; side <= BACKWARD; side++)
            if (!counts || side == (int)search->next)
                course_prune(&courses[side], &courses[side].pruner, set_key(weightings, known));
}

static void report(struct turn *turn, const struct bidirectional *search)
{
    const struct frontier *sides = search->sides;
    const enum measure measure = turn->subproblem->task.measure;
    turn_report(turn, "%" PRIu64 " positions cover %zu of %" PRId64 " %s",
                frontier_total(&sides[FORWARD]) + frontier_total(&sides[BACKWARD]),
                sides[FORWARD].depth + sides[BACKWARD].depth, search->limit,
                measure == MEASURE_MOVES ? "moves" : "jumps");
}

static double urgency(const struct subproblem *subproblem, const struct bidirectional *search)
{
    if (subproblem->request.question.measure != MEASURE_NONE)
        return subproblem_enough(subproblem) - subproblem->lower <= NARROW_GAP ? NARROW_URGENCY : 1;
    const int64_t left =
        bidirectional_left(search, FORWARD) - (int64_t)search->sides[BACKWARD].depth;
    return left > LONG_WAY ? (double)LONG_WAY / (double)left : 1;
}

/* Publishes how a search ended, and clears it. */
static enum progress conclude(struct turn *turn, struct enumeration *enumeration)
{
    struct bidirectional *search = &enumeration->search;
    struct subproblem *subproblem = turn->subproblem;
    const enum search_state state = search->state;
    if (state == SEARCH_MET)
        offer_play(subproblem, &search->play);
    if (state == SEARCH_REFUTED)
        offer_bound(
            subproblem,
            subproblem->request.question.measure == MEASURE_NONE ? UNBOUNDED : search->limit + 1,
            space_refutation(enumeration->space, search->back, enumeration->learner.weightings,
                             CHECKING_FACTOR * search->ticks));
    enumeration->ticks += search->ticks;
    bidirectional_clear(search);
    *search = (struct bidirectional){0};
    return state == SEARCH_STOPPED && !effort_spent(turn->effort) ? STARVED : GOING;
}

static enum progress step(struct turn *turn)
{
    struct enumeration *enumeration = turn->state;
    struct bidirectional *search = &enumeration->search;
    struct subproblem *subproblem = turn->subproblem;
    if (turn->is_first) {
        struct space *space = enumeration->space = subproblem_tool(subproblem, &space_tool);
        learner_init(&enumeration->learner, &space->narrowing.task, &space->group,
                     subproblem_tool(subproblem, &weightings_tool));
        enumeration->learner.counts_strides = subproblem->request.question.measure != MEASURE_NONE;
    }
    if (!search->space) {
        const int64_t longest = enumeration->space->courses[FORWARD].length;
        const bool counts = subproblem->request.question.measure != MEASURE_NONE;
        if (counts && subproblem->lower > longest)
            return FINISHED;
        bidirectional_init(search, enumeration->space, counts ? subproblem->lower : longest,
                           subproblem->request.allowance, turn->effort);
    } else {
        study(enumeration, turn->effort);
        bidirectional_advance(search, turn->effort);
    }
    while (search->state == SEARCH_GOING && search->next_ticks < turn->ticks / 4 &&
           turn_goes_on(turn)) {
        study(enumeration, turn->effort);
        bidirectional_advance(search, turn->effort);
    }
    report(turn, search);
    turn->urgency = urgency(subproblem, search);
    if (search->state != SEARCH_GOING)
        return conclude(turn, enumeration);
    turn->next_ticks = search->next_ticks;
    return GOING;
}

const struct method enumeration_method = {step, sizeof(struct enumeration), clear,
                                          .is_parallel = true};
