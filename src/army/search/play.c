/* Runs many short walks and a few long ones, on ever larger fields. */
#include "army/methods.h"

#include "army/search/guide.h"
#include "army/search/ordering.h"
#include "army/search/prices.h"
#include "army/search/survey.h"
#include "base/tuning.h"
#include "kernel/memory.h"
#include "kernel/parallel.h"

#include <stdlib.h>

enum {
    POLL_TICKS = 1 << 16,  /* between looks at the effort */
    ROUND_TICKS = 1 << 22, /* of each thread, between looks at the field */
    LONE_TICKS = 1 << 18,  /* before other threads are worth starting */
    ORDER_TICKS = 1 << 16, /* on the order of one solution */
    MOST_DOUBLINGS = 6,    /* of a field's room */
    EXACT_COST = 1000,     /* of a jump, beside which a penalty only settles ties */
    LONGEST_AIM = 1000000, /* a higher limit on the jumps is as good as none */
};

/* What one thread is doing. */
struct lane {
    struct local_search walk; /* all zeros between walks */
    struct terms terms;
    int64_t last_step;
    bool found;
    struct play play;
};

struct army_search {
    const struct problem *problem;
    struct guide *guide; /* or NULL */

    bool has_field;
    struct field field;
    struct field_extent extent;
    struct estimate estimate;
    uint64_t field_ticks;   /* of the walks on this field */
    atomic_bool outgrown;   /* the guide needs a larger one */
    atomic_bool has_failed; /* a walk on it */
    bool is_largest;
    int64_t hopeless; /* no field was found for so few jumps */

    size_t lane_count;
    struct lane *lanes;
    atomic_size_t walks; /* started so far */
    size_t guided_at;    /* and before the guide was given */
};

struct round {
    struct army_search *search;
    int64_t most;
    atomic_bool stop;
    struct effort effort;
};

static uint64_t least(uint64_t x, uint64_t y)
{
    return x < y ? x : y;
}

static void end_walk(struct lane *lane)
{
    local_search_clear(&lane->walk);
    terms_clear(&lane->terms);
}

static void end_walks(struct army_search *search)
{
    for (size_t i = 0; i < search->lane_count; i++)
        end_walk(&search->lanes[i]);
}

static void clear(void *state)
{
    struct army_search *search = state;
    end_walks(search);
    for (size_t i = 0; i < search->lane_count; i++)
        play_clear(&search->lanes[i].play);
    free(search->lanes);
    field_clear(&search->field);
    guide_release(search->guide);
}

static void follow(struct army_search *search, struct guide *guide)
{
    if (guide != search->guide) {
        end_walks(search);
        search->guided_at = search->walks;
    }
    guide_release(search->guide);
    search->guide = guide;
}

/* 1, 1, 2, 1, 1, 2, 4, ...: the restart lengths of Luby, Sinclair and Zuckerman, from number 1. */
static int64_t luby(size_t number)
{
    size_t block = 1;
    while (block < number)
        block = 2 * block + 1;
    return block == number ? (int64_t)(block + 1) / 2 : luby(number - block / 2);
}

/* Every other walk that the whole problem's bound guides trusts its prices fully. */
static struct walk_parameters parameters_for(const struct round *round, bool is_even)
{
    const struct guide *guide = round->search->guide;
    if (round->most == UNBOUNDED)
        return (struct walk_parameters){LOOSE_COST,  LOOSE_STEEPNESS, LOOSE_BUMP,
                                        LOOSE_DRIFT, SHORT_EPOCH,     LOOSE_STEPS};
    if (guide && guide->assumed.count == 0 && is_even)
        return (struct walk_parameters){EXACT_COST, EXACT_STEEPNESS, EXACT_BUMP,
                                        0,          SHORT_EPOCH,     LOOSE_STEPS};
    return (struct walk_parameters){THRIFTY_COST,  THRIFTY_STEEPNESS, THRIFTY_BUMP,
                                    THRIFTY_DRIFT, LONG_EPOCH,        THRIFTY_STEPS};
}

static void start_walk(struct lane *lane, struct round *round)
{
    struct army_search *search = round->search;
    const size_t seed = atomic_fetch_add(&search->walks, 1), number = seed - search->guided_at;
    const bool is_even = number % 2 == 0;
    /* Prices that are too high spend soldiers, and those that are too low save jumps. */
    const int32_t depth = search->estimate.depth + is_even + (round->most == UNBOUNDED ? 1 : -1);
    if (!terms_init(&lane->terms, &search->field, search->guide, depth, round->most) &&
        !search->is_largest) {
        search->outgrown = true;
        round->stop = true;
    }
    effort_charge(&round->effort, lane->terms.ticks);
    local_search_init(&lane->walk, &search->field, &lane->terms, parameters_for(round, is_even),
                      seed);
    lane->last_step =
        lane->walk.parameters.steps * luby(1 + number / 2) * (1 + (int64_t)search->estimate.jumps);
}

static bool order_solution(struct lane *lane, const struct round *round)
{
    const struct field *field = &round->search->field;
    struct set jumps;
    set_init(&jumps, 3 * field->slice.whole_dimension);
    int64_t *times = allocate((size_t)lane->walk.length, sizeof *times);
    for (size_t j = 0; j < field->jump_count; j++) {
        int64_t made = lane->terms.times[j].low + lane->walk.jumps[j].made;
        if (made == 0)
            continue;
        int64_t cells[3 * MAX_DIMENSION];
        field_lift_jump(field, field->jumps[j], cells);
        times[set_add(&jumps, cells)] = made;
    }
    bool found = army_order_jumps(round->search->problem, &jumps, times, ORDER_TICKS,
                                  &round->effort, &lane->play);
    free(times);
    set_clear(&jumps);
    return found;
}

static void run_lane(void *context, size_t index, unsigned worker)
{
    (void)worker;
    struct round *round = context;
    struct lane *lane = &round->search->lanes[index];
    struct local_search *walk = &lane->walk;
    while (!lane->found && !effort_spent(&round->effort)) {
        if (walk->cells == NULL)
            start_walk(lane, round);
        uint64_t ticks = least(POLL_TICKS, effort_ticks_left(&round->effort));
        const enum local_search_end end = local_search_run(walk, round->most, &ticks);
        effort_charge(&round->effort, ticks);
        lane->found = end == LOCAL_SEARCH_SOLVED && order_solution(lane, round);
        if (!lane->found && (end != LOCAL_SEARCH_PAUSED || walk->steps >= lane->last_step)) {
            round->search->has_failed = true;
            end_walk(lane);
        }
    }
    if (lane->found)
        round->stop = true;
}

static bool field_serves(const struct army_search *search, int64_t most)
{
    return search->has_field && search->estimate.jumps <= (double)most;
}

/* A field is kept at least until a walk on it has ended. */
static bool field_is_worn(const struct army_search *search)
{
    const uint64_t due = ((uint64_t)FIELD_TICKS << 2 * search->extent.doublings) +
                         SURVEYS_PER_FIELD * search->field.ticks;
    return !search->is_largest &&
           (search->outgrown || (search->has_failed && search->field_ticks >= due));
}

/* More dimensions help most, and after those more margin. */
static struct field_extent next_extent(const struct army_search *search)
{
    const struct field *field = &search->field;
    if (field_is_whole(field))
        return (struct field_extent){field->slice.army.dimension, search->extent.doublings + 1};
    return (struct field_extent){field->slice.army.dimension + 1, 0};
}

static void renew_field(struct army_search *search, int64_t most, const struct effort *effort)
{
    end_walks(search);
    struct field_extent extent =
        search->has_field ? next_extent(search) : (struct field_extent){1, 0};
    struct field field;
    bool found = survey_field(&field, &search->problem->army, most, extent, effort);
    effort_charge(effort, field.ticks);
    field_clear(found ? &search->field : &field);
    if (found) {
        search->has_field = true;
        search->field = field;
        search->extent = extent;
        search->estimate = survey_estimate(&field);
        search->field_ticks = 0;
        search->outgrown = search->has_failed = false;
        search->is_largest = extent.doublings >= MOST_DOUBLINGS || field.cut_short;
    } else if (!effort_spent(effort)) {
        search->is_largest = field_serves(search, most);
        search->hopeless = search->is_largest ? search->hopeless : most;
    }
}

static void add_lanes(struct army_search *search, size_t count)
{
    for (; search->lane_count < count; search->lane_count++) {
        search->lanes = grow(search->lanes, search->lane_count, sizeof *search->lanes);
        struct lane *lane = &search->lanes[search->lane_count];
        *lane = (struct lane){0};
        play_init(&lane->play, search->problem->army.dimension);
    }
}

/* Runs the lanes until one of them has a play, or for a while. Says whether one has. */
static bool run_round(struct army_search *search, int64_t most, const struct turn *turn)
{
    const uint64_t left = turn->ticks - effort_ticks(turn->effort);
    const bool is_alone = search->field_ticks < LONE_TICKS || left < LONE_TICKS;
    const unsigned threads = is_alone ? 1 : turn->effort->threads;
    add_lanes(search, threads);
    struct meter meter = {.limit = least(left, is_alone ? LONE_TICKS : ROUND_TICKS * threads)};
    struct round round = {.search = search, .most = most};
    round.effort = effort_branch(turn->effort, &round.stop);
    round.effort.meter = &meter;
    parallel_for(threads, threads, run_lane, &round);
    effort_charge(turn->effort, meter.ticks);
    search->field_ticks += meter.ticks;

    bool found = false;
    for (struct lane *lane = search->lanes; lane < search->lanes + threads; lane++) {
        if (lane->found)
            offer_play(turn->subproblem, &lane->play);
        found |= lane->found;
        lane->found = false;
    }
    return found;
}

/* Looks for a play of at most `most` jumps, or for any if that is UNBOUNDED. It waits if the
 * soldiers within its reach are too few. */
static enum progress look(struct turn *turn, int64_t most)
{
    struct army_search *search = turn->state;
    if (!search->problem) {
        search->problem = turn->subproblem->task.problem;
        search->hopeless = -1;
    }
    for (bool found = false; !found && most > search->hopeless && turn_goes_on(turn);) {
        if (!field_serves(search, most) || field_is_worn(search))
            renew_field(search, most, turn->effort);
        else
            found = run_round(search, most, turn);
    }
    return most > search->hopeless ? GOING : WAITING;
}

/* The bound of a job is worth beating even before there is a play. */
static int64_t worth_finding(const struct subproblem *subproblem)
{
    const int64_t enough = subproblem_enough(subproblem);
    return enough > LONGEST_AIM ? UNBOUNDED : enough - 1;
}

static enum progress look_freely(struct turn *turn)
{
    const struct subproblem *subproblem = turn->subproblem;
    const enum progress progress = look(turn, worth_finding(subproblem));
    turn->urgency =
        subproblem->upper == UNBOUNDED && subproblem->request.aim.low == 0 ? FIRST_PLAY_URGENCY : 1;
    if (subproblem->upper == UNBOUNDED)
        turn_report(turn, "no play in %zu walks",
                    (size_t)((struct army_search *)turn->state)->walks);
    else
        turn->report[0] = '\0';
    return progress;
}

/* While the linear programme's bound stands, the best hope is a play that meets it. Once branching
 * has passed it, the best hope is any shorter play within its cases. */
static enum progress look_guided(struct turn *turn)
{
    struct army_search *search = turn->state;
    struct subproblem *subproblem = turn->subproblem;
    follow(search, latest_guide(subproblem));
    const bool is_of_case = search->guide && search->guide->assumed.count > 0;
    const bool wants_shorter = is_of_case && subproblem->upper != UNBOUNDED;
    if (!search->guide || (!wants_shorter && search->guide->lower < subproblem->lower))
        return WAITING;
    turn->urgency = is_of_case ? CASE_URGENCY : 1;
    return look(turn, wants_shorter ? subproblem->upper - 1 : search->guide->lower);
}

const struct method local_search_method = {look_freely, sizeof(struct army_search), clear,
                                           .is_parallel = true};
const struct method guided_search_method = {look_guided, sizeof(struct army_search), clear,
                                            .is_parallel = true};
