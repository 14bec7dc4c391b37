/* The passes of a count. The winning positions are found by searching down from the start, and up
 * from the goal where it can be listed, and then narrowing each level to what leads on. Solutions
 * are counted among those alone. The reachable positions, and the games, need only two levels at a
 * time. */
#include "board/count/level.h"

#include "base/tuning.h"
#include "board/count/diagrams.h"
#include "board/engine/classes.h"
#include "kernel/memory.h"

#include <math.h>
#include <stdlib.h>

enum { SMALL_LEVEL = 1 << 20 };

/* Lists the level below or above one, less some positions that are lost. */
static void advance(struct counter *counter, struct level *from, enum direction direction)
{
    struct level *into = direction == FORWARD ? from - 1 : from + 1;
    effort_progress(counter->effort, "winning positions: searching %zu with %u pegs",
                    level_size(from), from->pegs);
    level_spread(counter, into, from, (enum step)direction);
    level_prune(counter, into, direction);
}

/* Replaces a level by the complements of the level opposite. */
static void reflect(struct counter *counter, struct level *levels, uint32_t pegs)
{
    level_clear(counter, &levels[pegs]);
    level_spread(counter, &levels[pegs], &levels[counter->problem->board.hole_count - pegs],
                 STEP_TO_COMPLEMENT);
}

/* Lists the goal positions, if they are few and all have the same number of pegs, which is less
 * than the start's. */
static bool seed_goal(struct counter *counter, struct level *levels, uint32_t top, uint32_t *pegs)
{
    const size_t words = counter->engine.words;
    const uint32_t fixed = position_pegs(counter->courses[FORWARD].goal_pegs, words);
    const struct range extra = task_extra_pegs(&counter->task);
    const int64_t most = fixed + extra.high;
    struct course *course = &counter->courses[BACKWARD];
    if (extra.low != extra.high || most >= top || counter->task.any_vacancy ||
        !course_init(course, COURSE_BACKWARD, &counter->engine, &counter->task))
        return false;
    *pegs = (uint32_t)most;
    course_keep_class(course, counter->class_of);
    uint64_t *goals = allocate(course->seed_count * words, sizeof *goals);
    for (size_t i = 0; i < course->seed_count; i++)
        course_view(course, goals + i * words, course->seeds + i * words, words);
    level_seed(counter, &levels[most], (struct layer){course->seed_count, goals});
    free(goals);
    return true;
}

/* If the goal is the complement of the start, the way back from it is the complement of the way
 * forward, and need not be searched. */
static bool goal_is_complement(const struct counter *counter)
{
    const struct problem *problem = counter->problem;
    for (uint32_t hole = 0; hole < problem->board.hole_count; hole++)
        if (problem->goal[hole] != (problem->start[hole] == MARK_PEG ? MARK_EMPTY : MARK_PEG))
            return false;
    return true;
}

/* Searches from both ends until they are one jump apart, and leaves only winning positions in the
 * levels from there down. Returns the pegs of the highest of those levels. */
static uint32_t meet(struct counter *counter, struct level *levels, uint32_t high, uint32_t low,
                     bool reflects)
{
    const uint32_t holes = counter->problem->board.hole_count;
    if (reflects) {
        for (; high > holes / 2 + 1; high--)
            advance(counter, &levels[high], FORWARD);
        low = holes - high;
        reflect(counter, levels, low);
    }
    while (high > low + 1) {
        if (reflects || level_size(&levels[high]) <= level_size(&levels[low]))
            advance(counter, &levels[high--], FORWARD);
        else
            advance(counter, &levels[low++], BACKWARD);
    }
    level_narrow(counter, &levels[low], &levels[high], STEP_FORWARD);
    for (uint32_t pegs = low; !reflects && pegs-- > 0;)
        level_narrow(counter, &levels[pegs], &levels[pegs + 1], STEP_FORWARD);
    return low;
}

static struct level level_of_start(struct counter *counter, uint32_t pegs)
{
    const size_t words = counter->engine.words;
    const uint64_t *start = counter->courses[FORWARD].seeds;
    struct layer starts = {!counter->task.any_vacancy, duplicate(start, words, sizeof *start)};
    for (uint32_t hole = 0; counter->task.any_vacancy && hole < counter->group.hole_count; hole++)
        if (position_has(start, hole, words)) {
            starts.positions =
                reallocate(starts.positions, (starts.count + 1) * words, sizeof *start);
            position_copy(starts.positions + starts.count * words, start, words);
            position_flip(starts.positions + starts.count++ * words, hole, words);
        }
    struct level level = level_empty(counter, pegs);
    level_seed(counter, &level, starts);
    free(starts.positions);
    return level;
}

static void find_winning(struct counter *counter, struct level *levels, uint32_t top)
{
    uint32_t low = 0; /* the levels up to here hold winning positions only */
    const bool meets = seed_goal(counter, levels, top, &low);
    const bool reflects = meets && level_size(&levels[low]) > 0 && goal_is_complement(counter);
    levels[top] = level_of_start(counter, top);
    if (meets) {
        low = meet(counter, levels, top, low, reflects);
    } else {
        const uint32_t least = board_count(&counter->problem->board, counter->task.goal, MARK_PEG);
        for (uint32_t pegs = top; pegs > least; pegs--)
            advance(counter, &levels[pegs], FORWARD);
        level_narrow(counter, &levels[0], &(struct level){0}, STEP_BACKWARD);
    }
    for (uint32_t pegs = low + 1; pegs <= top; pegs++)
        level_narrow(counter, &levels[pegs], &levels[pegs - 1], STEP_BACKWARD);
    if (reflects)
        for (uint32_t pegs = counter->problem->board.hole_count - top; pegs < low; pegs++)
            reflect(counter, levels, pegs);
}

static void count_solutions(struct counter *counter, struct level *levels, struct counts *counts)
{
    level_begin_plays(counter, &levels[counts->pegs]);
    for (uint32_t pegs = counts->pegs + 1; pegs-- > 0;) {
        effort_progress(counter->effort, "counting solutions: %u pegs", pegs);
        tally_plays(counter, &levels[pegs], &counts->by_pegs[pegs], FIGURE_SOLUTIONS);
        if (pegs > 0)
            level_narrow(counter, &levels[pegs - 1], &levels[pegs], STEP_FORWARD);
        level_clear(counter, &levels[pegs]);
    }
}

static void count_winning(struct counter *counter, struct counts *counts)
{
    struct level *levels = allocate(counts->pegs + 1, sizeof *levels);
    for (uint32_t pegs = 0; pegs <= counts->pegs; pegs++)
        levels[pegs] = level_empty(counter, pegs);
    find_winning(counter, levels, counts->pegs);
    for (uint32_t pegs = 0; pegs <= counts->pegs; pegs++)
        tally_positions(counter, &levels[pegs], &counts->by_pegs[pegs], FIGURE_WINNING);
    if (!counter->request.winning_only)
        count_solutions(counter, levels, counts);
    for (uint32_t pegs = 0; pegs <= counts->pegs; pegs++)
        level_clear(counter, &levels[pegs]);
    free(levels);
}

/* Carries on down from a level for as long as it has at most `most` positions. */
static void count_reachable(struct counter *counter, struct counts *counts, struct level *level,
                            bool with_games, size_t most)
{
    while (!counter_stopped(counter)) {
        tally_positions(counter, level, &counts->by_pegs[level->pegs], FIGURE_REACHABLE);
        if (with_games)
            tally_plays(counter, level, &counts->by_pegs[level->pegs], FIGURE_GAMES);
        if (level->pegs == 0 || level_size(level) > most)
            return;
        effort_progress(counter->effort, "reachable positions: searching %zu with %u pegs",
                        level_size(level), level->pegs);
        struct level next = level_empty(counter, level->pegs - 1);
        level_spread(counter, &next, level, STEP_FORWARD);
        level_clear(counter, level);
        *level = next;
    }
}

/* Lets the count go on with something that may need less, and says whether memory had run out. */
static bool recover(struct counter *counter)
{
    enum count_end end = COUNT_OUT_OF_MEMORY;
    return atomic_compare_exchange_strong(&counter->end, &end, COUNT_FINISHED);
}

/* The cheapest figures come first, so that a count that is stopped has the most to show. */
static void count_all(struct counter *counter, struct counts *counts)
{
    const bool with_games = !counter->request.no_games;
    struct level level = level_of_start(counter, counts->pegs);
    if (with_games)
        level_begin_plays(counter, &level);
    count_reachable(counter, counts, &level, with_games, SMALL_LEVEL);
    bool lacked_memory = recover(counter);
    const bool goes_on = !lacked_memory;
    if (!goes_on)
        level_clear(counter, &level);
    count_winning(counter, counts);
    lacked_memory |= recover(counter);
    if (goes_on)
        count_reachable(counter, counts, &level, with_games, SIZE_MAX);
    level_clear(counter, &level);
    const bool fell_short = recover(counter) || !goes_on;
    lacked_memory |= fell_short;
    if (fell_short && with_games) {
        level = level_of_start(counter, counts->pegs);
        count_reachable(counter, counts, &level, false, SIZE_MAX);
        level_clear(counter, &level);
    }
    if (lacked_memory && !counter_stopped(counter))
        counter->end = COUNT_OUT_OF_MEMORY;
}

static void counter_init(struct counter *counter, const struct problem *problem,
                         struct count_request request, const struct effort *effort)
{
    const struct board *board = &problem->board;
    *counter = (struct counter){
        .problem = problem, .effort = effort, .request = request, .allowance = {effort->memory}};
    engine_init(&counter->engine, board);
    counter->engine.tuned &= !request.portable_code;
    task_init(&counter->task, problem, MEASURE_NONE, 0);
    if (problem->most != ANY_NUMBER && counter->task.least > 1)
        counter->task.least = 1; /* a proof may stop at the first goal position, but not a count */
    course_init(&counter->courses[FORWARD], COURSE_FORWARD, &counter->engine, &counter->task);
    group_find(&counter->group, board, problem->start, problem->goal, MAX_GROUP);
    /* Several starts have no colour in common, and a large board may have more than can be listed.
     */
    counter->class_of = board->hole_count < WORD_BITS && !problem->any_vacancy
                            ? classes_find(board, problem->start)
                            : allocate(board->hole_count, sizeof *counter->class_of);
    inner_holes_init(counter);
    counter->places = ((size_t)1 << (counter->inner.count - counter->inner.determined)) + 1;
    counter->digit_bits = (unsigned)__builtin_clzll(2 * board->jump_count + 2);
    counter->benches = allocate(effort->threads, sizeof *counter->benches);
    pthread_mutex_init(&counter->lock, NULL);
}

static void counter_clear(struct counter *counter)
{
    pthread_mutex_destroy(&counter->lock);
    free(counter->class_of);
    benches_clear(counter);
    inner_holes_clear(&counter->inner);
    course_clear(&counter->courses[FORWARD]);
    course_clear(&counter->courses[BACKWARD]);
    group_clear(&counter->group);
    engine_clear(&counter->engine);
    task_clear(&counter->task);
}

static void add_up(struct counts *counts)
{
    for (size_t figure = 0; figure < FIGURE_COUNT; figure++) {
        counts->total.known[figure] = true;
        mpz_set_ui(counts->total.value[figure], 0);
        for (uint32_t pegs = 0; pegs <= counts->pegs; pegs++) {
            const struct figures *row = &counts->by_pegs[pegs];
            counts->total.known[figure] &= row->known[figure];
            mpz_add(counts->total.value[figure], counts->total.value[figure], row->value[figure]);
        }
    }
}

/* Whether there are known to be so many that a level of them will not fit, even as bits. */
static bool are_too_many(const struct counter *counter, const struct counts *counts,
                         enum figure figure)
{
    return counts->total.known[figure] && mpz_get_d(counts->total.value[figure]) >
                                              8.0 * (double)counter->effort->memory *
                                                  (double)counts->symmetries * (counts->pegs + 1);
}

/* Lists positions for what the diagrams have left unknown, unless they show that to be hopeless. */
static void count_rest(struct counter *counter, struct counts *counts)
{
    add_up(counts);
    const struct figures *total = &counts->total;
    const bool is_lost = total->known[FIGURE_WINNING] && mpz_sgn(total->value[FIGURE_WINNING]) == 0;
    for (struct figures *row = counts->by_pegs; row <= counts->by_pegs + counts->pegs; row++) {
        row->known[FIGURE_SOLUTIONS] = is_lost && !counter->request.winning_only;
        for (size_t figure = FIGURE_REACHABLE; figure <= FIGURE_WINNING; figure += 2)
            if (counts->symmetries == 1 || mpz_sgn(row->value[figure]) == 0) {
                row->known[figure + 1] = row->known[figure];
                mpz_set(row->value[figure + 1], row->value[figure]);
            }
    }
    add_up(counts);
    if (counter->request.winning_only && total->known[FIGURE_WINNING_CLASSES])
        return;
    if (counter->request.no_games && is_lost && total->known[FIGURE_REACHABLE_CLASSES])
        return;
    const bool lists_all =
        !counter->request.winning_only && !are_too_many(counter, counts, FIGURE_REACHABLE);
    if (lists_all)
        count_all(counter, counts);
    else if (!is_lost && !are_too_many(counter, counts, FIGURE_WINNING))
        count_winning(counter, counts);
    else
        counter->end = COUNT_OUT_OF_MEMORY;
    if (!lists_all && !counter->request.winning_only && !counter_stopped(counter))
        counter->end = COUNT_OUT_OF_MEMORY;
}

static void for_each_value(struct counts *counts, void (*action)(mpz_ptr))
{
    for (size_t figure = 0; figure < FIGURE_COUNT; figure++) {
        action(counts->total.value[figure]);
        for (uint32_t pegs = 0; pegs <= counts->pegs; pegs++)
            action(counts->by_pegs[pegs].value[figure]);
    }
}

bool can_be_counted(const struct problem *problem, struct fault *fault)
{
    if (problem->is_army)
        return fail(fault, FAULT_MALFORMED,
                    "an army has infinitely many positions; count needs a board");
    return !problem->unjumps ||
           fail(fault, FAULT_MALFORMED,
                "with unjumps a play can go on for ever, so there is no counting them");
}

void count_problem(struct counts *counts, const struct problem *problem,
                   struct count_request request, const struct effort *effort)
{
    struct counter counter;
    counter_init(&counter, problem, request, effort);
    const uint32_t top =
        board_count(&problem->board, problem->start, MARK_PEG) - problem->any_vacancy;
    *counts = (struct counts){.symmetries = counter.group.order,
                              .pegs = top,
                              .by_pegs = allocate(top + 1, sizeof *counts->by_pegs)};
    for_each_value(counts, mpz_init);
    const uint32_t holes = problem->board.hole_count;
    const bool is_soon_listed =
        !request.winning_only && ldexp(1, (int)holes) < (double)(COUNTING_TICKS * holes);
    if (!request.listed_only && !is_soon_listed)
        count_by_diagrams(counts, &counter.task, effort);
    count_rest(&counter, counts);
    counts->end = counter.end;
    add_up(counts);
    for (int side = FORWARD; side <= BACKWARD; side++)
        counts->pagodas[side] = counter.courses[side].pruner.count;
    counter_clear(&counter);
}

void counts_clear(struct counts *counts)
{
    for_each_value(counts, mpz_clear);
    free(counts->by_pegs);
}
