/* The passes of a count. The winning positions are found by searching down from the start, and up
 * from the goal where it can be listed, and then narrowing each level to what leads on. Solutions
 * are counted among those alone. The reachable positions, and the games, need only two levels at a
 * time. */
#include "board/count/plays.h"

#include "kernel/memory.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

enum {
    SMALL_LEVEL_BYTES = 1 << 22,

    /* The tables of the symmetries may take this share of the memory, within these limits. */
    GROUP_SHARE = 4,
    LEAST_GROUP_BYTES = 1 << 21,
    MOST_GROUP_BYTES = 1 << 26,
};

struct pass {
    struct counter *counter;
    bool *marks;
    _Atomic uint64_t positions;
};

static void add_class_sizes(void *context, const struct batch *batch)
{
    struct pass *pass = context;
    pass->counter->coding->class_sizes(pass->counter, batch->level, batch->ends);
    uint64_t sum = 0;
    for (size_t i = 0; i < batch->level.count; i++)
        sum += batch->ends[i];
    pass->positions += sum;
}

static void set_figure(struct figures *figures, enum figure figure, uint64_t value)
{
    mpz_import(figures->value[figure], 1, 1, sizeof value, 0, 0, &value);
    figures->known[figure] = true;
}

/* Sets the figure of positions `raw`, and the figure of classes that follows it. */
static void tally(struct counter *counter, struct level level, struct counts *counts,
                  enum figure raw)
{
    struct pass pass = {.counter = counter};
    level_for_batches(counter, level, add_class_sizes, &pass);
    if (counter_stopped(counter))
        return;
    set_figure(&counts->by_pegs[level.pegs], raw, pass.positions);
    set_figure(&counts->by_pegs[level.pegs], raw + 1, level.count);
}

/* Lists the level below or above one, less some positions that are lost. */
static void advance(struct counter *counter, struct level *from, enum direction direction)
{
    if (from->count == 0)
        return;
    struct level *into = direction == FORWARD ? from - 1 : from + 1;
    effort_progress(counter->effort, "winning positions: searching %zu classes with %u pegs",
                    from->count, from->pegs);
    counter->coding->list(counter, *from, direction, into);
    level_prune(counter, into, direction);
}

static void keep_goals(void *context, const struct batch *batch)
{
    const struct pass *pass = context;
    mark_goals(pass->counter, batch, pass->marks + batch->first);
}

/* Keeps those keys of a level that are neighbours of `from` or, going backward, goals. */
static void narrow(struct counter *counter, struct level *level, struct level from,
                   enum direction direction)
{
    const size_t count = level->count;
    struct pass pass = {.counter = counter, .marks = counter_take(counter, count)};
    if (from.count > 0 && count > 0)
        counter->coding->mark(counter, from, direction, *level, pass.marks);
    if (direction == BACKWARD && goal_allows_pegs(counter, level->pegs))
        level_for_batches(counter, *level, keep_goals, &pass);
    level_keep(counter, level, pass.marks);
    counter_give_back(counter, pass.marks, count);
}

/* Replaces a level by the complements of the level opposite. */
static void reflect(struct counter *counter, struct level *levels, uint32_t pegs)
{
    const struct level opposite = levels[counter->problem->board.hole_count - pegs];
    level_clear(counter, &levels[pegs]);
    level_init(counter, &levels[pegs], pegs, opposite.count);
    level_complement(counter, opposite, levels[pegs]);
}

/* Adds a position's key to those of a level that is to be made. */
static void add_key(const struct counter *counter, struct set *keys, const uint64_t *position)
{
    int64_t key[MAX_WORDS] = {0};
    if (counter->coding->encode(counter, position, key))
        set_add(keys, key);
}

/* Clears the keys. */
static void level_of_keys(struct counter *counter, struct level *level, uint32_t pegs,
                          struct set *keys)
{
    level_init(counter, level, pegs, keys->count);
    for (size_t i = 0; i < level->count; i++)
        memcpy(level_key(counter, *level, i), set_key(keys, i), counter->key_size);
    set_clear(keys);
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
    struct set keys;
    set_init(&keys, words);
    for (size_t i = 0; i < course->seed_count; i++) {
        uint64_t position[MAX_WORDS];
        engine_complement(&counter->engine, position, course->seeds + i * words, words);
        add_key(counter, &keys, position);
    }
    level_of_keys(counter, &levels[most], *pegs, &keys);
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
        if (reflects || levels[high].count <= levels[low].count)
            advance(counter, &levels[high--], FORWARD);
        else
            advance(counter, &levels[low++], BACKWARD);
    }
    narrow(counter, &levels[low], levels[high], FORWARD);
    for (uint32_t pegs = low; !reflects && pegs-- > 0;)
        narrow(counter, &levels[pegs], levels[pegs + 1], FORWARD);
    return low;
}

static void level_of_start(struct counter *counter, struct level *level, uint32_t pegs)
{
    const size_t words = counter->engine.words;
    uint64_t position[MAX_WORDS] = {0};
    position_copy(position, counter->courses[FORWARD].seeds, words);
    struct set keys;
    set_init(&keys, words);
    if (!counter->task.any_vacancy)
        add_key(counter, &keys, position);
    for (uint32_t hole = 0; counter->task.any_vacancy && hole < counter->group.hole_count; hole++) {
        position_flip(position, hole, words);
        if (counter->task.start[hole] == MARK_PEG)
            add_key(counter, &keys, position);
        position_flip(position, hole, words);
    }
    level_of_keys(counter, level, pegs, &keys);
}

static void find_winning(struct counter *counter, struct level *levels, uint32_t top)
{
    uint32_t low = 0; /* the levels up to here hold winning positions only */
    const bool meets = seed_goal(counter, levels, top, &low);
    const bool reflects = meets && levels[low].count > 0 && goal_is_complement(counter);
    level_of_start(counter, &levels[top], top);
    if (meets) {
        low = meet(counter, levels, top, low, reflects);
    } else {
        const uint32_t least = board_count(&counter->problem->board, counter->task.goal, MARK_PEG);
        for (uint32_t pegs = top; pegs > least; pegs--)
            advance(counter, &levels[pegs], FORWARD);
        narrow(counter, &levels[0], (struct level){0}, BACKWARD);
    }
    for (uint32_t pegs = low + 1; pegs <= top; pegs++)
        narrow(counter, &levels[pegs], levels[pegs - 1], BACKWARD);
    if (reflects)
        for (uint32_t pegs = counter->problem->board.hole_count - top; pegs < low; pegs++)
            reflect(counter, levels, pegs);
}

static void count_solutions(struct counter *counter, const struct level *levels,
                            struct counts *counts)
{
    struct plays plays;
    plays_init(counter, &plays, levels[counts->pegs]);
    for (uint32_t pegs = counts->pegs + 1; pegs-- > 0;) {
        effort_progress(counter->effort, "counting solutions: %u pegs", pegs);
        plays_tally(counter, &plays, levels[pegs], &counts->by_pegs[pegs], FIGURE_SOLUTIONS);
        if (pegs > 0 && levels[pegs - 1].count > 0)
            plays_advance(counter, &plays, levels[pegs], levels[pegs - 1]);
    }
    plays_clear(counter, &plays);
}

static void count_winning(struct counter *counter, struct counts *counts)
{
    struct level *levels = allocate(counts->pegs + 1, sizeof *levels);
    for (uint32_t pegs = 0; pegs <= counts->pegs; pegs++)
        levels[pegs].pegs = pegs;
    find_winning(counter, levels, counts->pegs);
    for (uint32_t pegs = 0; pegs <= counts->pegs; pegs++)
        tally(counter, levels[pegs], counts, FIGURE_WINNING);
    if (!counter->request.winning_only)
        count_solutions(counter, levels, counts);
    for (uint32_t pegs = 0; pegs <= counts->pegs; pegs++)
        level_clear(counter, &levels[pegs]);
    free(levels);
}

/* Carries on down from a level for as long as its keys take at most `most_bytes`. Without `plays`
 * to it, the games are left out. */
static void count_reachable(struct counter *counter, struct counts *counts, struct level *level,
                            struct plays *plays, size_t most_bytes)
{
    while (!counter_stopped(counter)) {
        tally(counter, *level, counts, FIGURE_REACHABLE);
        if (plays)
            plays_tally(counter, plays, *level, &counts->by_pegs[level->pegs], FIGURE_GAMES);
        if (level->pegs == 0 || level->bytes > most_bytes)
            return;
        effort_progress(counter->effort, "reachable positions: %zu classes with %u pegs",
                        level->count, level->pegs);
        struct level next = {.pegs = level->pegs - 1};
        if (level->count > 0)
            counter->coding->list(counter, *level, FORWARD, &next);
        if (plays && next.count > 0)
            plays_advance(counter, plays, *level, next);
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
    struct level level;
    struct plays plays;
    level_of_start(counter, &level, counts->pegs);
    plays_init(counter, &plays, level);
    struct plays *wanted = counter->request.no_games ? NULL : &plays;
    count_reachable(counter, counts, &level, wanted, SMALL_LEVEL_BYTES);
    bool lacked_memory = recover(counter);
    const bool goes_on = !lacked_memory;
    if (!goes_on) {
        level_clear(counter, &level);
        plays_clear(counter, &plays);
    }
    count_winning(counter, counts);
    lacked_memory |= recover(counter);
    if (goes_on)
        count_reachable(counter, counts, &level, wanted, SIZE_MAX);
    level_clear(counter, &level);
    plays_clear(counter, &plays);
    const bool fell_short = recover(counter) || !goes_on;
    lacked_memory |= fell_short;
    if (fell_short && wanted) {
        level_of_start(counter, &level, counts->pegs);
        count_reachable(counter, counts, &level, NULL, SIZE_MAX);
        level_clear(counter, &level);
    }
    if (lacked_memory && !counter_stopped(counter))
        counter->end = COUNT_OUT_OF_MEMORY;
}

/* On a board of one word, each symmetry has an image of every jump and of every value of every
 * byte. A dense graph has so many jumps that only a subgroup may fit. */
static void choose_group(struct counter *counter)
{
    const struct problem *problem = counter->problem;
    const struct board *board = &problem->board;
    const size_t images = board->jump_count + (board->hole_count / CHAR_BIT + 1) * BYTE_VALUES;
    const size_t each = counter->engine.words == 1 ? images * sizeof(uint64_t) : 1;
    const size_t share = LEAST_GROUP_BYTES + counter->effort->memory / GROUP_SHARE;
    const size_t fitting = 1 + (share < MOST_GROUP_BYTES ? share : MOST_GROUP_BYTES) / each;
    group_find(&counter->group, board, problem->start, problem->goal,
               fitting < MAX_GROUP ? fitting : MAX_GROUP);
    const size_t bytes = (counter->group.order - 1) * each;
    if (bytes > LEAST_GROUP_BYTES)
        allowance_take(&counter->allowance, bytes - LEAST_GROUP_BYTES);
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
    choose_group(counter);
    if (request.unpacked || !packed_coding_begin(counter))
        wide_coding_begin(counter);
}

static void counter_clear(struct counter *counter)
{
    counter->coding->release(counter);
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
        for (uint32_t pegs = 0; pegs <= counts->pegs; pegs++) {
            const struct figures *row = &counts->by_pegs[pegs];
            counts->total.known[figure] &= row->known[figure];
            mpz_add(counts->total.value[figure], counts->total.value[figure], row->value[figure]);
        }
    }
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
    if (request.winning_only)
        count_winning(&counter, counts);
    else
        count_all(&counter, counts);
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
