/* Runs many short walks and a few long ones, in several presets, on ever larger fields. */
#include "army/methods.h"

#include "army/search/presets.h"
#include "army/search/prices.h"
#include "army/search/survey.h"
#include "base/parallel.h"
#include "kernel/memory.h"
#include "army/search/guide.h"
#include "army/search/ordering.h"

#include <stdlib.h>

enum {
    POLL_WORK = 1000,     /* between looks at the effort */
    ROUND_WORK = 50000,   /* of each thread, between looks at the field */
    LONE_WORK = 5000,     /* before other threads are worth starting */
    ORDER_WORK = 1000,    /* on the order of one solution */
    FIELD_WORK = 200000,  /* on a field; four times as much for each doubling of its room */
    WORK_PER_SURVEY = 30, /* and this many times the work of making it */
    MOST_DOUBLINGS = 6,
    LONGEST_AIM = 1000000, /* a higher limit on the jumps is as good as none */
};

static const double SHORTENING_URGENCY = 0.25, CASE_URGENCY = 0.5;

/* What one thread is doing. */
struct lane {
    struct local_search walk; /* all zeros between walks */
    struct terms terms;
    int64_t last_step;
    int64_t work; /* in this round */
    bool found;
    struct play play;
};

struct army_search {
    const struct problem *problem;
    bool guided;
    struct guide guide;

    bool has_field;
    struct field field;
    struct field_extent extent;
    struct estimate estimate;
    int64_t field_work;   /* of the walks on this field */
    atomic_bool outgrown; /* the guide needs a larger one */
    bool is_largest;
    int64_t hopeless; /* no field was found for so few jumps */

    size_t lane_count;
    struct lane *lanes;
    atomic_size_t walks; /* started so far */
    size_t guided_at;    /* and before the guide was given */
};

struct round {
    struct army_search *search;
    int64_t most, work; /* for each lane */
    atomic_bool stop;
    struct effort effort;
};

static int64_t least(int64_t x, int64_t y)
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
    guide_clear(&search->guide);
}

static void follow(struct army_search *search, struct guide guide)
{
    end_walks(search);
    guide_clear(&search->guide);
    search->guide = guide;
    search->guided = true;
    search->guided_at = search->walks;
}

static enum aim aim_of(const struct army_search *search, int64_t most)
{
    if (search->guided)
        return search->guide.assumed.count > 0 ? AIM_CASE : AIM_BOUND;
    return most == UNBOUNDED ? AIM_ANY : AIM_SHORT;
}

static void start_walk(struct lane *lane, struct round *round)
{
    struct army_search *search = round->search;
    size_t seed = atomic_fetch_add(&search->walks, 1);
    struct preset preset = choose_preset(aim_of(search, round->most), seed - search->guided_at);
    if (!search->guided) {
        terms_by_distance(&lane->terms, &search->field, search->estimate.depth + preset.deeper,
                          preset.progress);
    } else if (!terms_by_guide(&lane->terms, &search->field, &search->guide, round->most) &&
               !search->is_largest) {
        search->outgrown = true;
        round->stop = true;
    }
    lane->work += lane->terms.work;
    local_search_init(&lane->walk, &search->field, &lane->terms, preset.search_parameters, seed);
    lane->last_step = preset.stamina * (1 + (int64_t)search->estimate.jumps);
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
    bool found = army_order_jumps(round->search->problem, &jumps, times, ORDER_WORK, &round->effort,
                                  &lane->play);
    lane->work += found ? lane->walk.length : ORDER_WORK;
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
    while (!lane->found && lane->work < round->work && !effort_spent(&round->effort)) {
        int64_t before = walk->trials;
        if (walk->cells == NULL)
            start_walk(lane, round);
        int64_t pause = walk->trials + least(POLL_WORK, round->work) * TRIALS_PER_WORK;
        enum local_search_end end = local_search_run(walk, round->most, pause);
        lane->work += 1 + (walk->trials - before) / TRIALS_PER_WORK;
        lane->found = end == LOCAL_SEARCH_SOLVED && order_solution(lane, round);
        if (!lane->found && (end != LOCAL_SEARCH_PAUSED || walk->steps >= lane->last_step))
            end_walk(lane);
    }
    if (lane->found)
        round->stop = true;
}

static bool field_serves(const struct army_search *search, int64_t most)
{
    return search->has_field && search->estimate.jumps <= (double)most;
}

static bool field_is_worn(const struct army_search *search)
{
    int64_t due =
        (FIELD_WORK << 2 * search->extent.doublings) + WORK_PER_SURVEY * search->field.work;
    return !search->is_largest && (search->outgrown || search->field_work >= due);
}

/* More dimensions help most, and after those more margin. */
static struct field_extent next_extent(const struct army_search *search)
{
    const struct field *field = &search->field;
    if (field_is_whole(field))
        return (struct field_extent){field->slice.army.dimension, search->extent.doublings + 1};
    return (struct field_extent){field->slice.army.dimension + 1, 0};
}

/* Returns the work done. */
static int64_t renew_field(struct army_search *search, int64_t most, const struct effort *effort)
{
    end_walks(search);
    struct field_extent extent =
        search->has_field ? next_extent(search) : (struct field_extent){1, 0};
    struct field field;
    bool found = survey_field(&field, &search->problem->army, most, extent, effort);
    int64_t work = field.work;
    field_clear(found ? &search->field : &field);
    if (found) {
        search->has_field = true;
        search->field = field;
        search->extent = extent;
        search->estimate = survey_estimate(&field);
        search->field_work = 0;
        search->outgrown = false;
        search->is_largest = extent.doublings >= MOST_DOUBLINGS || field.cut_short;
    } else if (!effort_spent(effort)) {
        search->is_largest = field_serves(search, most);
        search->hopeless = search->is_largest ? search->hopeless : most;
    }
    return work;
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

/* Takes what it spends off `work`. */
static bool run_round(struct army_search *search, int64_t most, int64_t *work,
                      const struct effort *effort, struct play *play)
{
    bool alone = search->field_work < LONE_WORK || *work < LONE_WORK;
    unsigned threads = alone ? 1 : effort->threads;
    add_lanes(search, threads);
    struct round round = {.search = search, .most = most};
    round.work = least(1 + *work / threads, alone ? LONE_WORK : ROUND_WORK);
    round.effort = effort_branch(effort, &round.stop);
    parallel_for(threads, threads, run_lane, &round);

    bool found = false;
    for (struct lane *lane = search->lanes; lane < search->lanes + threads; lane++) {
        *work -= lane->work;
        search->field_work += lane->work;
        if (lane->found && (!found || lane->play.length < play->length)) {
            struct play old = *play;
            *play = lane->play;
            lane->play = old;
            found = true;
        }
        lane->found = false;
        lane->work = 0;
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
    const int64_t granted = 1 + (int64_t)(turn->ticks / TICKS_PER_MICROSECOND);
    int64_t work = granted;
    struct play play;
    play_init(&play, search->problem->army.dimension);
    bool found = false;
    while (!found && work > 0 && most > search->hopeless && !effort_spent(turn->effort)) {
        if (!field_serves(search, most) || field_is_worn(search))
            work -= renew_field(search, most, turn->effort);
        else
            found = run_round(search, most, &work, turn->effort, &play);
    }
    if (found)
        offer_play(turn->subproblem, &play);
    play_clear(&play);
    effort_charge(turn->effort, (uint64_t)(granted - work) * TICKS_PER_MICROSECOND);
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
    if (subproblem->upper == UNBOUNDED)
        turn_report(turn, "no play in %zu walks", (size_t)((struct army_search *)turn->state)->walks);
    else
        turn->report[0] = '\0';
    turn->urgency = subproblem_enough(subproblem) > LONGEST_AIM ? 1 : SHORTENING_URGENCY;
    return progress;
}

/* While the linear program's bound stands, the best hope is a play that meets it. Once branching
 * has passed it, the best hope is any shorter play within its cases. */
static enum progress look_guided(struct turn *turn)
{
    struct army_search *search = turn->state;
    struct subproblem *subproblem = turn->subproblem;
    struct guide guide;
    if (take_guide(subproblem, &guide))
        follow(search, guide);
    if (!search->guided || search->guide.lower < subproblem->lower)
        return WAITING;
    const bool is_of_case = search->guide.assumed.count > 0;
    turn->urgency = is_of_case ? CASE_URGENCY : 1;
    return look(turn, is_of_case && subproblem->upper != UNBOUNDED ? subproblem->upper - 1 : search->guide.lower);
}

const struct method local_search_method = {look_freely, sizeof(struct army_search), clear, .is_parallel = true};
const struct method guided_search_method = {look_guided, sizeof(struct army_search), clear, .is_parallel = true};
