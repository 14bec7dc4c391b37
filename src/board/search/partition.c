/* The dual of a linear programme that counts actions, as the kernel numbers them: the moves that
 * start on each hole, at a cost of 1, and the jumps. It extends the state equation with these rows.
 *
 * - Guests: a move starts in each of Merson's regions that is due.
 * - Flows: a peg jumps from a hole only if it started or landed there, and jumps if it started
 * there.
 * - Passes: the pegs of a class pass over a hole no more often than they make a move.
 * - Tolls: each action is made as often as some mixture of paths through a wide window makes it.
 *
 * A plain programme without tolls gives a first guess. If the board's moves can be listed, they are
 * its columns, in place of flows and passes. The paths are found by column generation. Its duals
 * swing widely, so paths are priced between them and the best guess so far (Wentges). */
#include "board/search/partition.h"

#include "base/tuning.h"
#include "board/engine/hole_values.h"
#include "board/engine/strides.h"
#include "board/refute/state_equation.h"
#include "board/search/windows.h"
#include "kernel/memory.h"

#include <stdlib.h>
#include <string.h>

enum {
    PRICING_SCALE = 1 << 18,
    PRICING_NOISE = 1 << 4,
    STRIDES_PER_TICK = 6,
    MOST_STRIDE_BYTES = 1 << 27,
};

struct column {
    size_t count;
    struct entry *entries; /* a programme has the first so many rows, and so the first entries */
    size_t toll_count;     /* that are paid on this action */
};

/* A region with the window that holds it. */
struct guest {
    const struct merson_region *region;
    const struct abstraction *window;
    uint32_t bits;
};

struct partition {
    struct cover cover;
    size_t wide; /* the first so many windows */
    size_t holes, action_count, guest_count;
    struct guest *guests;
    struct column *columns; /* for each action */

    struct set
        passes; /* each is a class and a hole that it passes over, as the number of a rebate */

    size_t guest_rows, flow_rows, class_rows, pass_rows, toll_rows,
        path_rows;          /* where each kind begins */
    struct strides strides; /* none, if they are too many */
};

/* What one search for a database is about. */
struct quest {
    const struct partition *partition;
    const struct mixture *mixture;
    const struct effort *effort;
};

static void put(struct column *column, size_t row, double value)
{
    column->entries = grow(column->entries, column->count, sizeof *column->entries);
    column->entries[column->count++] = (struct entry){row, value};
}

static size_t pass_of(struct partition *partition, struct jump jump)
{
    const size_t rebate =
        lowest_bit(partition->cover.classes[jump.from]) * partition->holes + jump.over;
    return set_add(&partition->passes, &(int64_t){(int64_t)rebate});
}

static void list_entries(struct partition *partition)
{
    const struct cover *cover = &partition->cover;
    const size_t holes = partition->holes, flows = partition->flow_rows, leads = flows + holes;
    struct column *columns = partition->columns;
    for (size_t i = 0; i < partition->guest_count; i++)
        for (size_t k = 0; k < partition->guests[i].region->size; k++)
            put(&columns[partition->guests[i].region->holes[k]], partition->guest_rows + i, 1);
    for (size_t hole = 0; hole < holes; hole++) {
        put(&columns[hole], flows + hole, 1);
        put(&columns[hole], leads + hole, -1);
        if (cover->classes[hole])
            put(&columns[hole], partition->class_rows + lowest_bit(cover->classes[hole]), 1);
    }
    for (size_t j = 0; j < cover->board->jump_count; j++) {
        const struct jump jump = cover->board->jumps[j];
        struct entry entries[EQUATION_ENTRIES];
        equation_entries(cover->board, jump, entries);
        for (size_t i = 0; i < EQUATION_ENTRIES; i++)
            put(&columns[holes + j], entries[i].row, entries[i].value);
        put(&columns[holes + j], flows + jump.from, -1);
        put(&columns[holes + j], flows + jump.to, 1);
        put(&columns[holes + j], leads + jump.from, 1);
        put(&columns[holes + j], partition->pass_rows + pass_of(partition, jump), -1);
    }
    for (size_t k = 0; k < cover->count; k++)
        for (size_t i = 0; i < cover->windows[k].toll_count; i++) {
            struct column *column = &columns[cover->windows[k].transitions[i].action];
            column->toll_count++;
            if (k < partition->wide)
                put(column, partition->toll_rows + cover->windows[k].first_toll + i, 1);
        }
}

static size_t entries_in(const struct program *program, const struct column *column)
{
    size_t count = 0;
    while (count < column->count && column->entries[count].row < program_rows(program))
        count++;
    return count;
}

/* With the rows before `end`, and the actions as columns if there are flows among those. */
static struct program *programme(const struct partition *partition, size_t end)
{
    struct program *program = equation_rows(partition->cover.board, HEAVIEST_HOLE);
    while (program_rows(program) < end)
        program_add_row(program, program_rows(program) < partition->path_rows
                                     ? NOT_NEGATIVE
                                     : (struct interval){1, 1});
    for (size_t action = 0; end > partition->flow_rows && action < partition->action_count;
         action++) {
        const struct column *column = &partition->columns[action];
        program_add_column(program, NOT_NEGATIVE, action < partition->holes, column->entries,
                           entries_in(program, column));
    }
    for (size_t k = 0; end > partition->flow_rows && k < partition->cover.class_count; k++) {
        struct column moves = {0};
        put(&moves, partition->class_rows + k, -1);
        for (size_t i = 0; i < partition->passes.count; i++)
            if ((size_t)*set_key(&partition->passes, i) / partition->holes == k)
                put(&moves, partition->pass_rows + i, 1);
        program_add_column(program, NOT_NEGATIVE, 0, moves.entries, moves.count);
        free(moves.entries);
    }
    return program;
}

/* Says whether it is new. */
static bool use_stride(const struct partition *partition, struct partitioner *own, size_t number)
{
    const struct stride *list = partition->strides.list;
    const size_t known = own->used.count;
    if (set_add(&own->used, &(int64_t){(int64_t)number}) < known)
        return false;
    struct column sum = {0};
    for (size_t action = list[number].start;; number = list[number].before) {
        const struct column *column = &partition->columns[action];
        for (size_t i = entries_in(own->plain, column); i-- > 0;)
            put(&sum, column->entries[i].row, column->entries[i].value);
        if (number == NO_STRIDE)
            break;
        action = partition->holes + list[number].jump;
    }
    program_add_column(own->plain, NOT_NEGATIVE, 1, sum.entries, sum.count);
    free(sum.entries);
    return true;
}

/* The first columns are single jumps, with which any row can be met. */
static void make_plain(const struct partition *partition, struct partitioner *own)
{
    const struct strides *strides = &partition->strides;
    own->plain = programme(partition, strides->count ? partition->flow_rows : partition->toll_rows);
    set_init(&own->used, 1);
    for (size_t i = 0; i < strides->count; i++)
        if (strides->list[i].length == 1)
            use_stride(partition, own, i);
}

void partitioner_clear(struct partitioner *partitioner)
{
    program_free(partitioner->plain);
    set_clear(&partitioner->used);
    partitioner->plain = NULL;
}

static void list_strides(struct partition *partition, const struct task *task, uint64_t most_chains,
                         const struct effort *effort)
{
    struct effort listing = *effort;
    listing.memory =
        effort->memory / 4 < MOST_STRIDE_BYTES ? effort->memory / 4 : MOST_STRIDE_BYTES;
    if (partition->holes > MAX_NESTING ||
        !strides_init(&partition->strides, task, most_chains, &listing))
        strides_clear(&partition->strides);
}

struct partition *partition_new(const struct space *space, size_t size, uint64_t most_chains,
                                const struct effort *effort)
{
    const struct board *board = space->engine.board;
    const size_t holes = board->hole_count, actions = holes + board->jump_count;
    struct partition *partition = allocate(1, sizeof *partition);
    *partition = (struct partition){{.board = board},
                                    .holes = holes,
                                    .action_count = actions,
                                    .guests = allocate(space->regions.count, sizeof(struct guest)),
                                    .columns = allocate(actions, sizeof(struct column)),
                                    .guest_rows = holes + 1};
    partition->wide = windows_choose(&partition->cover, &space->regions, size);
    for (size_t i = 0; i < space->regions.count; i++) {
        const struct merson_region *region = &space->regions.list[i];
        const struct abstraction *window = window_around(&partition->cover, region);
        if (window)
            partition->guests[partition->guest_count++] =
                (struct guest){region, window, window_bits(window, region->holes, region->size)};
    }
    partition->flow_rows = partition->guest_rows + partition->guest_count;
    partition->class_rows = partition->flow_rows + 2 * holes;
    partition->pass_rows = partition->class_rows + partition->cover.class_count;
    set_init(&partition->passes, 1);
    for (size_t j = 0; j < board->jump_count; j++)
        pass_of(partition, board->jumps[j]);
    partition->path_rows = partition->toll_rows = partition->pass_rows + partition->passes.count;
    for (size_t k = 0; k < partition->wide; k++)
        partition->path_rows += partition->cover.windows[k].toll_count;
    list_entries(partition);
    list_strides(partition, &space->narrowing.task, most_chains, effort);
    return partition;
}

bool partition_has_paths(const struct partition *partition)
{
    return partition->wide > 0;
}

const struct cover *partition_cover(const struct partition *partition)
{
    return &partition->cover;
}

void partition_free(struct partition *partition)
{
    if (!partition)
        return;
    for (size_t action = 0; action < partition->action_count; action++)
        free(partition->columns[action].entries);
    strides_clear(&partition->strides);
    set_clear(&partition->passes);
    cover_clear(&partition->cover);
    free(partition->columns);
    free(partition->guests);
    free(partition);
}

static uint32_t filling_of(const struct mixture *mixture, const struct abstraction *window,
                           size_t number)
{
    const size_t words = mixture->course->engine->words;
    uint32_t filling = 0;
    for (size_t i = 0; i < window->size; i++)
        filling |= (uint32_t)position_has(mixture->positions.positions + number * words,
                                          window->holes[i], words)
                   << i;
    return filling;
}

static void pose(const struct quest *quest, struct program *program)
{
    const struct partition *partition = quest->partition;
    const bool forward = quest->mixture->course->kind == COURSE_FORWARD;
    equation_pose(program, quest->mixture->pegs, &quest->mixture->course->task);
    for (size_t i = 0; i < partition->guest_count; i++) {
        const struct guest guest = partition->guests[i];
        double due = 0;
        for (size_t k = 0; k < quest->mixture->positions.count; k++) {
            const bool is_full =
                (filling_of(quest->mixture, guest.window, k) & guest.bits) == guest.bits;
            if (forward ? is_full && guest.region->must_open
                        : !is_full && guest.region->starts_full)
                due += quest->mixture->shares[k];
        }
        program_bound_row(program, partition->guest_rows + i, (struct interval){due, INFINITY});
    }
}

/* What the duals credit an action with. */
static double worth_of(const struct program *program, const struct column *column)
{
    double worth = 0;
    for (size_t i = entries_in(program, column); i-- > 0;)
        worth += program_duals(program)[column->entries[i].row] * column->entries[i].value;
    return worth;
}

/* Uses the stride that gains most from each hole, if that is too much. False if none is. */
static bool price_strides(const struct partition *partition, struct partitioner *own,
                          const struct effort *effort)
{
    const struct stride *list = partition->strides.list;
    const size_t count = partition->strides.count;
    int64_t *gains = allocate(partition->action_count + count, sizeof *gains),
            *totals = gains + partition->action_count;
    for (size_t action = 0; action < partition->action_count; action++)
        gains[action] = llround(worth_of(own->plain, &partition->columns[action]) * PRICING_SCALE);
    strides_weigh(&partition->strides, gains, totals);
    effort_charge(effort, count / STRIDES_PER_TICK);
    bool has_news = false;
    for (size_t i = 0, best = 0; i < count; i++) {
        best = totals[i] > totals[best] ? i : best;
        if (i + 1 < count && list[i + 1].start == list[i].start)
            continue;
        has_news |=
            totals[best] > PRICING_SCALE + PRICING_NOISE && use_stride(partition, own, best);
        best = i + 1;
    }
    free(gains);
    return has_news;
}

/* A guess has a weight for each hole, and then the tolls, in moves. If an action is a column, what
 * it has to spare is shared among its windows, which helps in other positions. */
static void read_guess(const struct partition *partition, const struct program *program,
                       double *guess)
{
    const struct cover *cover = &partition->cover;
    const double *duals = program_duals(program);
    const size_t rows = program_rows(program);
    double *tolls = guess + partition->holes;
    for (uint32_t hole = 0; hole < partition->holes; hole++)
        guess[hole] = equation_weight(program, cover->board, hole);
    for (size_t k = 0; k < cover->count; k++)
        for (size_t i = 0, toll = cover->windows[k].first_toll; i < cover->windows[k].toll_count;
             i++, toll++) {
            const size_t action = cover->windows[k].transitions[i].action;
            const struct column *column = &partition->columns[action];
            tolls[toll] = rows > partition->toll_rows && k < partition->wide
                              ? duals[partition->toll_rows + toll]
                              : 0;
            if (rows > partition->flow_rows)
                tolls[toll] += ((action < partition->holes) - worth_of(program, column)) /
                               (double)column->toll_count;
        }
    for (size_t i = 0; i < partition->guest_count; i++)
        for (uint32_t rest = partition->guests[i].bits; rest; rest &= rest - 1)
            tolls[partition->guests[i].window->first_toll + lowest_bit(rest)] +=
                duals[partition->guest_rows + i];
    for (size_t i = 0; rows > partition->flow_rows && i < partition->passes.count; i++)
        tolls[cover->toll_count + (size_t)*set_key(&partition->passes, i)] =
            duals[partition->pass_rows + i];
}

/* Tolls are rounded down, and then get `extra`. */
static void round_guess(const struct partition *partition, const double *guess, double scale,
                        int64_t extra, int64_t *weights, int64_t *tolls)
{
    static const double NOISE = 1e-3;
    for (size_t hole = 0; hole < partition->holes; hole++)
        weights[hole] = llround(guess[hole] * scale);
    for (size_t i = 0; i < charge_count(&partition->cover); i++)
        tolls[i] = extra + (int64_t)fmin(fmax(guess[partition->holes + i] * scale + NOISE, 0),
                                         MAX_SMALL_WEIGHT - 1);
}

/* Takes a cheapest path's share off the entries of the transitions on it. */
static void trace(const struct abstraction *window, bool backward, const int64_t *tolls,
                  const int32_t *distances, uint32_t filling, double share, struct entry *entries)
{
    uint32_t mover = 0;
    for (int32_t left = distances[filling]; left > 0 && left < MAX_SMALL_WEIGHT;)
        for (size_t i = 0;; i++) {
            const struct transition *step = &window->transitions[i];
            if ((backward ? step->mover_after : step->mover_before) != mover ||
                (filling & step->seen) != (backward ? step->after : step->before))
                continue;
            const uint32_t next = filling ^ step->before ^ step->after,
                           next_mover = backward ? step->mover_before : step->mover_after;
            const int32_t rest = distances[state_number(window, next, next_mover)];
            if (rest + (i < window->toll_count ? tolls[i] : 0) != left)
                continue;
            if (i < window->toll_count)
                entries[i].value -= share;
            filling = next;
            mover = next_mover;
            left = rest;
            break;
        }
}

/* The mixture's distance in a window. If that is wide, its cheapest paths become a column. */
static double price_window(const struct quest *quest, size_t number, const int64_t *tolls,
                           struct program *program)
{
    const struct partition *partition = quest->partition;
    const struct abstraction *window = &partition->cover.windows[number];
    const bool backward = quest->mixture->course->kind != COURSE_FORWARD,
               is_wide = number < partition->wide;
    const struct limits limits = effort_limits(quest->effort);
    int32_t *distances = allocate((window->size + 1) << window->size, sizeof *distances);
    struct entry *entries = allocate(window->toll_count + 1, sizeof *entries);
    const bool found = window_distances(window, quest->mixture->course->origin, backward, tolls,
                                        distances, &limits, &(struct fault){0});
    effort_charge(quest->effort, window_ticks(window));
    double total = 0;
    for (size_t k = 0; found && k < quest->mixture->positions.count; k++) {
        const uint32_t filling = filling_of(quest->mixture, window, k);
        total += quest->mixture->shares[k] * distances[filling];
        if (is_wide)
            trace(window, backward, tolls, distances, filling, quest->mixture->shares[k], entries);
    }
    size_t count = 0;
    for (size_t i = 0; i < window->toll_count; i++)
        if (entries[i].value != 0)
            entries[count++] =
                (struct entry){partition->toll_rows + window->first_toll + i, entries[i].value};
    entries[count++] = (struct entry){partition->path_rows + number, 1};
    if (is_wide)
        program_add_column(program, NOT_NEGATIVE, 0, entries, count);
    free(entries);
    free(distances);
    return total;
}

/* The moves that a guess shows the mixture to need. No toll is 0 here, so no path has a cycle. */
static double price(const struct quest *quest, const double *guess, struct program *program)
{
    const struct partition *partition = quest->partition;
    const struct cover *cover = &partition->cover;
    int64_t *weights = allocate(partition->holes + charge_count(cover), sizeof *weights),
            *tolls = weights + partition->holes;
    round_guess(partition, guess, PRICING_SCALE, 1, weights, tolls);
    double total = (double)lightest_goal(&quest->mixture->course->task, weights);
    for (size_t hole = 0; hole < partition->holes; hole++)
        total -= quest->mixture->pegs[hole] * (double)weights[hole];
    for (size_t k = 0; k < cover->count; k++)
        total += price_window(quest, k, tolls + cover->windows[k].first_toll, program);
    free(weights);
    return total / PRICING_SCALE;
}

static double improve(const struct quest *quest, double *best)
{
    const struct partition *partition = quest->partition;
    const size_t size = partition->holes + charge_count(&partition->cover);
    struct program *program = programme(partition, partition->path_rows + partition->wide);
    double *guess = allocate(size, sizeof *guess);
    pose(quest, program);
    double most = price(quest, best, program);
    for (size_t round = 0; round < PRICING_ROUNDS && !effort_spent(quest->effort) &&
                           program_solve(program, round ? PROGRAM_PRIMAL : PROGRAM_DUAL,
                                         quest->effort) == PROGRAM_OPTIMAL &&
                           program_objective(program) > most + PRICING_GAP;
         round++) {
        read_guess(partition, program, guess);
        for (size_t i = 0; i < size; i++)
            guess[i] += SMOOTHING * (best[i] - guess[i]);
        const double moves = price(quest, guess, program);
        if (moves > most)
            memcpy(best, guess, size * sizeof *best);
        most = fmax(most, moves);
    }
    free(guess);
    program_free(program);
    return most;
}

/* Rounding can add half a unit to a move's gain for each of its holes, and one for each rebate.
 * Each jump takes a peg, so two more for each peg make up for all but its ends and the solver's
 * noise. */
static void round_database(const struct quest *quest, const double *guess, int64_t *database)
{
    enum { LIFT = 2, MARGIN = 4 };
    int64_t *rest = database + quest->partition->holes;
    round_guess(quest->partition, guess, STRIDE_WEIGHT, 0, database, rest + DATABASE_CHARGES);
    for (size_t hole = 0; hole < quest->partition->holes; hole++)
        database[hole] += LIFT;
    rest[WEIGHTING_GAIN] = STRIDE_WEIGHT + MARGIN;
    rest[DATABASE_SIDE] = quest->mixture->course->kind != COURSE_FORWARD;
}

double partition_find(const struct partition *partition, struct partitioner *partitioner,
                      const struct mixture *mixture, int64_t *database, const struct effort *effort)
{
    const struct quest quest = {partition, mixture, effort};
    enum program_method method = PROGRAM_DUAL;
    if (!partitioner->plain)
        make_plain(partition, partitioner);
    pose(&quest, partitioner->plain);
    do {
        if (effort_spent(effort) ||
            program_solve(partitioner->plain, method, effort) != PROGRAM_OPTIMAL)
            return -INFINITY;
        method = PROGRAM_PRIMAL;
    } while (partition->strides.count > 0 && price_strides(partition, partitioner, effort));
    double *guess = allocate(partition->holes + charge_count(&partition->cover), sizeof *guess);
    read_guess(partition, partitioner->plain, guess);
    const double moves = partition->wide > 0 && mixture->is_worth_paths
                             ? improve(&quest, guess)
                             : program_objective(partitioner->plain);
    round_database(&quest, guess, database);
    free(guess);
    return moves;
}

double partition_bound(const struct partition *partition, const struct course *course,
                       const struct effort *effort)
{
    struct partitioner partitioner = {0};
    const struct mixture start = {
        course, {1, course->seeds}, &(double){1}, allocate(partition->holes, sizeof(double)), true};
    int64_t *database = allocate(
        partition->holes + DATABASE_CHARGES + charge_count(&partition->cover), sizeof *database);
    positions_mean(start.pegs, (uint32_t)partition->holes, course->seeds, 1, 0);
    const double moves = partition_find(partition, &partitioner, &start, database, effort);
    partitioner_clear(&partitioner);
    free(start.pegs);
    free(database);
    return moves;
}
