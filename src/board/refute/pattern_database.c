/* Seen through a window, a play is a path from the start's filling of it to the goal's. If no
 * counts of jumps suit paths in all windows at once, even as fractions, the dual of that linear
 * programme is a pattern. It knows in what order a corner or an arm can be cleared, which no pagoda
 * does, but it is too long for a person to read.
 *
 * By column generation. The programme mixes paths and cycles of each window so that windows which
 * share a jump differ least in how often they make it. Its duals put a price on each jump in each
 * window, with a sum of zero, and the cheapest paths at those prices are the next columns. Once the
 * cheapest paths to the goal cost more than nothing together, their costs are the tables. */
#include "board/refute/pattern_database.h"

#include "board/refute/projection.h"
#include "kernel/memory.h"
#include "lp/program.h"

#include <inttypes.h>
#include <stdlib.h>

#define NO_ROW SIZE_MAX
static const double NARROWEST_GAP = 1e-3;
static const double TOLL = 16; /* any will do; it gives every filling a finite cost */

/* The rows that compare a passage with the same jump in the windows before and after. */
struct tie {
    size_t before, after;
};

/* The first rows are one for each window, for its paths to sum to 1. */
struct mixer {
    const struct task *task;
    double depth;
    size_t window_count;
    struct projection *windows;
    struct tie **ties;   /* for each passage of each window */
    struct set *columns; /* of each window: a path or not, the toll, and its passages' counts */
    struct program *program;
    size_t walk_count; /* in all the columns */
};

static void tie_windows(struct mixer *mixer)
{
    struct tie **latest = allocate(mixer->task->problem->board.jump_count, sizeof(struct tie *));
    for (size_t w = 0; w < mixer->window_count; w++)
        program_add_row(mixer->program, (struct interval){1, 1});
    for (size_t w = 0; w < mixer->window_count; w++) {
        const struct projection *window = &mixer->windows[w];
        mixer->ties[w] = allocate(window->passage_count, sizeof(struct tie));
        set_init(&mixer->columns[w], window->passage_count + 2);
        for (size_t i = 0; i < window->passage_count; i++) {
            struct tie *tie = &mixer->ties[w][i], **earlier = &latest[window->passages[i].jump];
            *tie = (struct tie){NO_ROW, NO_ROW};
            if (*earlier) {
                tie->before = program_add_row(mixer->program, (struct interval){0, 0});
                (*earlier)->after = tie->before;
                program_soften_row(mixer->program, tie->before, 1);
            }
            *earlier = tie;
        }
    }
    free(latest);
}

/* Adds the path that ends at a filling, or the cycle through it, unless it is there already. */
static void add_walk(struct mixer *mixer, size_t w, unsigned end, bool is_path)
{
    const struct projection *window = &mixer->windows[w];
    const size_t passages = window->passage_count;
    int64_t *key = allocate(passages + 2, sizeof *key);
    unsigned filling = end;
    while (window->last[filling] != NO_PASSAGE) {
        const struct tie tie = mixer->ties[w][window->last[filling]];
        key[window->last[filling]] += tie.before != NO_ROW || tie.after != NO_ROW;
        if ((filling = projection_before(window, filling)) == end)
            break;
    }
    key[passages] = is_path;
    key[passages + 1] = is_path && filling != window->start.pegs;

    const size_t known = mixer->columns[w].count;
    if (set_add(&mixer->columns[w], key) == known) {
        struct entry *entries = allocate(2 * passages + 1, sizeof *entries);
        size_t count = 0;
        if (is_path)
            entries[count++] = (struct entry){w, 1};
        for (size_t i = 0; i < passages; i++) {
            const struct tie tie = mixer->ties[w][i];
            if (key[i] && tie.before != NO_ROW)
                entries[count++] = (struct entry){tie.before, -(double)key[i]};
            if (key[i] && tie.after != NO_ROW)
                entries[count++] = (struct entry){tie.after, (double)key[i]};
        }
        program_add_column(mixer->program, NOT_NEGATIVE, key[passages + 1] ? TOLL : 0, entries,
                           count);
        mixer->walk_count++;
        free(entries);
    }
    free(key);
}

/* Adds what pays at the present prices. Returns the cost of the cheapest paths together. */
static double add_walks(struct mixer *mixer, const struct effort *effort)
{
    double total = 0;
    for (size_t w = 0; w < mixer->window_count; w++) {
        struct projection *window = &mixer->windows[w];
        unsigned cycles[MAX_FILLINGS];
        const size_t count = projection_price(window, TOLL, cycles, effort);
        for (size_t i = 0; i < count; i++)
            add_walk(mixer, w, cycles[i], false);
        if (count == 0)
            add_walk(mixer, w, projection_best_end(window), true);
        total += count ? -INFINITY : window->cost[projection_best_end(window)];
    }
    return total;
}

static void set_prices(struct mixer *mixer)
{
    const double *duals = program_duals(mixer->program);
    for (size_t w = 0; w < mixer->window_count; w++)
        for (size_t i = 0; i < mixer->windows[w].passage_count; i++) {
            const struct tie tie = mixer->ties[w][i];
            mixer->windows[w].passages[i].price = (tie.before == NO_ROW ? 0 : duals[tie.before]) -
                                                  (tie.after == NO_ROW ? 0 : duals[tie.after]);
        }
}

/* The most that any jump can add to the tables, or 0. */
static int64_t greatest_rise(const struct mixer *mixer)
{
    const size_t jumps = mixer->task->problem->board.jump_count;
    int64_t *rises = allocate(jumps, sizeof *rises), greatest = 0;
    for (size_t w = 0; w < mixer->window_count; w++) {
        const struct projection *window = &mixer->windows[w];
        for (size_t i = 0; i < window->passage_count; i++) {
            const struct demand demand = window->passages[i].demand;
            const int64_t *values = window->term.values;
            int64_t most = INT64_MIN;
            for (unsigned filling = 0; filling < 1U << window->term.size; filling++) {
                const int64_t rise = values[filling ^ demand.pegs ^ demand.empty] - values[filling];
                most = demand_suits(demand, filling) && rise > most ? rise : most;
            }
            rises[window->passages[i].jump] += most;
        }
    }
    for (size_t j = 0; j < jumps; j++)
        greatest = rises[j] > greatest ? rises[j] : greatest;
    free(rises);
    return greatest;
}

/* Rounds the costs, and adds enough for each peg to make up for that: every jump takes one away. */
static bool round_tables(struct mixer *mixer, double scale)
{
    for (struct projection *w = mixer->windows; w < mixer->windows + mixer->window_count; w++)
        for (unsigned filling = 0; filling < 1U << w->term.size; filling++)
            w->term.values[filling] = llround(scale * w->cost[filling]);
    const int64_t lift = greatest_rise(mixer);
    int64_t gap = 0;
    for (struct projection *w = mixer->windows; w < mixer->windows + mixer->window_count; w++) {
        for (unsigned filling = 0; filling < 1U << w->term.size; filling++) {
            w->term.values[filling] += lift * __builtin_popcount(filling);
            if (imaxabs(w->term.values[filling]) > MAX_SMALL_WEIGHT)
                return false;
        }
        const struct pattern one = {1, &w->term};
        gap += pattern_value(&one, mixer->task->goal) - pattern_value(&one, mixer->task->start);
    }
    return gap > 0;
}

static void take_tables(struct mixer *mixer, struct pattern *pattern)
{
    enum { FINE_SCALE = 4 }; /* the first that loses little of the gap */
    static const double scales[] = {1, 2, 6, 60, 1e3, 1e5, 1e6};
    for (size_t i = mixer->depth > 0 ? FINE_SCALE : 0; !round_tables(mixer, scales[i]);)
        if (++i == sizeof scales / sizeof *scales)
            return;
    *pattern = (struct pattern){mixer->window_count,
                                allocate(mixer->window_count, sizeof *pattern->terms)};
    for (size_t w = 0; w < mixer->window_count; w++) {
        pattern->terms[w] = mixer->windows[w].term;
        mixer->windows[w].term.values = NULL;
    }
}

struct mixer *mixer_new(const struct task *task, const struct hole_lists *windows, double depth)
{
    struct mixer *mixer = allocate(1, sizeof *mixer);
    *mixer = (struct mixer){.task = task, .depth = depth, .program = program_new()};
    mixer->window_count = windows->count;
    mixer->windows = projections_new(task, windows);
    mixer->ties = allocate(mixer->window_count, sizeof(struct tie *));
    mixer->columns = allocate(mixer->window_count, sizeof *mixer->columns);
    tie_windows(mixer);
    return mixer;
}

void mixer_free(struct mixer *mixer)
{
    if (!mixer)
        return;
    for (size_t w = 0; w < mixer->window_count; w++) {
        free(mixer->ties[w]);
        set_clear(&mixer->columns[w]);
    }
    free(mixer->ties);
    free(mixer->columns);
    projections_free(mixer->windows, mixer->window_count);
    program_free(mixer->program);
    free(mixer);
}

/* New columns, and then new prices. */
bool mixer_step(struct mixer *mixer, struct pattern *found, const struct effort *effort)
{
    const size_t known = mixer->walk_count;
    const double gap = add_walks(mixer, effort);
    if (gap >= NARROWEST_GAP &&
        (gap >= mixer->depth * program_objective(mixer->program) || mixer->walk_count == known)) {
        take_tables(mixer, found);
        return false;
    }
    if (mixer->walk_count == known ||
        program_solve(mixer->program, PROGRAM_PRIMAL, effort) != PROGRAM_OPTIMAL ||
        program_objective(mixer->program) < NARROWEST_GAP)
        return false;
    set_prices(mixer);
    return true;
}

void mixer_park(struct mixer *mixer)
{
    program_park(mixer->program);
}
