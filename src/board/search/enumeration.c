/* The method behind the rule `exhaust`: a two-sided search that learns its weightings as it goes.
 * Where strides are counted, it refutes one number of them after another. */
#include "board/methods.h"

#include "base/tuning.h"
#include "board/search/bidirectional.h"
#include "board/search/learner.h"

#include <inttypes.h>
#include <math.h>

enum { FIRST_SOLVE = 4 }; /* ticks, for each hole and jump */

struct enumeration {
    struct space *space;
    struct learner learner;
    struct partition *partition; /* if moves are counted, once it learns */
    struct bidirectional search; /* all zeros between two */
    uint64_t ticks;              /* of all the searches */
    double credits[2];           /* for learning without paths through windows, and with */
    size_t window_size;          /* that was tried last */
    double estimate;             /* of the moves from the start, with the windows that are in use */
};

static void clear(void *state)
{
    struct enumeration *enumeration = state;
    bidirectional_clear(&enumeration->search);
    learner_clear(&enumeration->learner);
    partition_free(enumeration->partition);
}

static size_t next_size(size_t size)
{
    return size ? size + WINDOW_GROWTH : FIRST_WINDOW;
}

/* Takes up windows of this size, if they are the first or see much more than the last. */
static bool try_windows(struct enumeration *enumeration, size_t size, const struct effort *effort)
{
    struct learner *learner = &enumeration->learner;
    struct space *space = enumeration->space;
    struct partition *partition = partition_new(
        space, size, (TICKS_PER_FILLING << next_size(size)) / TICKS_PER_CHAIN, effort);
    const double estimate = partition_bound(partition, &space->courses[FORWARD], effort);
    const bool is_better =
        !enumeration->partition || estimate > enumeration->estimate + WINDOW_WORTH;
    partition_free(is_better ? enumeration->partition : partition);
    enumeration->window_size = size;
    if (is_better) {
        learner_clear(learner);
        learner->partition = enumeration->partition = partition;
        enumeration->estimate = estimate;
        space_cover(space, partition_cover(partition), learner->weightings);
    }
    return is_better;
}

/* Once the layers shrink, little is left to be saved. */
static double prospects(const struct frontier *side)
{
    const double before = side->depth ? (double)side->layers[side->depth - 1].count : 1;
    return pow(fmin((double)frontier_front(side)->count / before, 1), 2);
}

/* Pagoda functions may take many times as long as the layer that they are to prune. Weightings with
 * a gain are dearer, and have to earn that. */
static void take_lesson(struct enumeration *enumeration, bool with_paths,
                        const struct effort *effort)
{
    const struct bidirectional *search = &enumeration->search;
    struct course *courses = enumeration->space->courses;
    const struct board *board = courses->engine->board;
    const struct set *weightings = enumeration->learner.weightings;
    const bool counts = enumeration->learner.counts_strides;
    const double layer = (double)search->next_ticks;
    double *credit = &enumeration->credits[with_paths];
    const double most_saved = layer + RESTART_CREDIT * (double)(enumeration->ticks + search->ticks);
    const double study = !counts ? PAGODA_STUDY : with_paths ? PATH_STUDY : STRIDE_STUDY;
    *credit = (counts ? fmin(*credit, most_saved) : 0) + study * layer;
    if (*credit < (double)LEAST_STUDY ||
        *credit < FIRST_SOLVE * (double)board->jump_count * board->hole_count)
        return;
    if (courses->origin->measure == MEASURE_MOVES && !enumeration->partition)
        try_windows(enumeration, 0, effort);
    const struct frontier *side = &search->sides[search->next];
    const struct lesson lesson = {
        .course = &courses[search->next],
        .positions = *frontier_front(side),
        .left = bidirectional_left(search, search->next),
        .ticks = (uint64_t)*credit,
        .reward = counts ? (uint64_t)(STUDY_REWARD * layer * prospects(side)) : 0,
        .is_worth_paths = with_paths,
    };
    const uint64_t before = effort_ticks(effort);
    size_t known = weightings->count;
    const uint64_t earned = learner_study(&enumeration->learner, &lesson, effort);
    *credit += (double)earned - (double)(effort_ticks(effort) - before);
    for (; known < weightings->count; known++)
        for (int end = FORWARD; end <= BACKWARD; end++)
            if (!counts || end == (int)search->next)
                course_prune(&courses[end], &courses[end].pruner, set_key(weightings, known));
}

static void study(struct enumeration *enumeration, const struct effort *effort)
{
    if (enumeration->partition && partition_has_paths(enumeration->partition))
        take_lesson(enumeration, true, effort);
    if (!enumeration->space->courses->origin->stuck)
        take_lesson(enumeration, false, effort);
}

static void end_search(struct enumeration *enumeration)
{
    enumeration->ticks += enumeration->search.ticks;
    bidirectional_clear(&enumeration->search);
    enumeration->search = (struct bidirectional){0};
}

/* Wider windows may prune much more, and take much longer to learn. With them the search starts
 * again, since the kernel will have only the last ones. */
static bool widens_windows(struct enumeration *enumeration, const struct effort *effort)
{
    const struct bidirectional *search = &enumeration->search;
    const size_t size = next_size(enumeration->window_size);
    const uint64_t ticks = enumeration->ticks + search->ticks + search->next_ticks;
    if (!enumeration->partition || search->is_guessing || size > MAX_WINDOW_HOLES ||
        ticks >> size < TICKS_PER_FILLING || !try_windows(enumeration, size, effort))
        return false;
    enumeration->credits[0] = enumeration->credits[1] = RESTART_CREDIT * (double)ticks;
    end_search(enumeration);
    return true;
}

static void advance(struct enumeration *enumeration, const struct effort *effort)
{
    if (widens_windows(enumeration, effort))
        return;
    study(enumeration, effort);
    bidirectional_advance(&enumeration->search, effort);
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
    const int64_t gap = subproblem_enough(subproblem) - subproblem->lower;
    if (subproblem->request.question.measure != MEASURE_NONE)
        return gap <= 1 ? LAST_URGENCY : gap <= NARROW_GAP ? NARROW_URGENCY : 1;
    const int64_t left =
        bidirectional_left(search, FORWARD) - (int64_t)search->sides[BACKWARD].depth;
    const double pace = left > LONG_WAY ? (double)LONG_WAY / (double)left : 1;
    /* No other method counts twins as one. But a pagoda function, which a person can follow, is to
     * have had its turn. */
    const struct board *board = search->space->engine.board;
    const double holes = board->hole_count;
    if ((double)search->ticks < pace * TWINS_AFTER * holes * (double)board->jump_count)
        return pace;
    return pace * pow(holes / (holes - twins_saving(&search->space->twins)), TWINS_EXPONENT);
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
    end_search(enumeration);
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
        advance(enumeration, turn->effort);
    }
    while (search->space && search->state == SEARCH_GOING && search->next_ticks < turn->ticks / 4 &&
           turn_goes_on(turn))
        advance(enumeration, turn->effort);
    if (!search->space)
        return GOING;
    report(turn, search);
    turn->urgency = urgency(subproblem, search);
    if (search->state != SEARCH_GOING)
        return conclude(turn, enumeration);
    turn->next_ticks = search->next_ticks;
    return GOING;
}

const struct method enumeration_method = {step, sizeof(struct enumeration), clear,
                                          .is_parallel = true};
