#include "army/search/local_search.h"

#include "base/tuning.h"
#include "kernel/memory.h"

#include <float.h>
#include <math.h>
#include <stdlib.h>

static const double TIE_NOISE = 0.001; /* the most that chance adds to a cost */

/* A penalty counts as none below the first of these times its scale, and ends the walk above the
 * second. */
static const double FORGOTTEN_PENALTY = 1.01, HOPELESS_PENALTY = 1e12;

static const double PENALTY_KEPT = 0.9; /* at the end of an epoch */

enum { MAX_BREADTH = 32 };

/* A trial is the pricing of one change. */
enum { TRIALS_PER_TICK = 3, TRIALS_PER_EDIT = 6, TRIALS_TO_SET_UP = 4 /* a cell or a jump */ };

/* One jump made once more, or once less. */
struct edit {
    uint32_t jump;
    int32_t by;
};

struct change {
    double cost;
    struct edit earlier, last; /* by 0 where there is none */
};

static double random_share(struct random *random)
{
    return (double)(random_next(random) >> 11) * 0x1p-53;
}

static void quote(const struct local_search *walk, struct local_search_cell *cell)
{
    double buy = cell->price + cell->penalty + CROWDING * cell->lack;
    double sell = cell->price > cell->penalty ? cell->price - cell->penalty : 0;
    walk->quotes[cell - walk->cells] =
        (struct quote){cell->lack >= 0 ? buy : sell, cell->lack > 0 ? CROWDING - buy : -sell};
}

/* Brings the cell's quotes and the list of faults up to date. */
static void review(struct local_search *walk, uint32_t number)
{
    struct local_search_cell *cell = &walk->cells[number];
    quote(walk, cell);
    bool is_landed_on = cell->sides[SIDE_ONTO].made > cell->sides[SIDE_ONTO].begin;
    bool faulty = cell->lack > 0 || (cell->lack < 0 && (cell->price > 0 || is_landed_on));
    if (faulty && cell->fault == NO_HOLE) {
        cell->fault = walk->fault_count++;
        walk->faults[cell->fault] = number;
    } else if (!faulty && cell->fault != NO_HOLE) {
        uint32_t last = walk->faults[--walk->fault_count];
        walk->faults[cell->fault] = last;
        walk->cells[last].fault = cell->fault;
        cell->fault = NO_HOLE;
    }
}

static void add_lack(struct local_search *walk, uint32_t number, int32_t by)
{
    struct local_search_cell *cell = &walk->cells[number];
    walk->missing -= cell->lack > 0 ? cell->lack : 0;
    cell->lack += by;
    walk->missing += cell->lack > 0 ? cell->lack : 0;
    review(walk, number);
}

static void count_jump(struct local_search *walk, struct jump jump, int32_t by)
{
    walk->length += by;
    add_lack(walk, jump.from, by);
    add_lack(walk, jump.over, by);
    add_lack(walk, jump.to, -by);
}

/* Moves a jump into the part of a side that is made, or out of it. */
static void move_across(struct local_search *walk, struct jump_span *side, struct edit edit)
{
    struct touch *at = walk->touching + (edit.by > 0 ? side->made : side->begin);
    while (at->jump != edit.jump)
        at++;
    struct touch *border = walk->touching + (edit.by > 0 ? side->made++ : --side->made);
    const struct touch moved = *at;
    *at = *border;
    *border = moved;
}

static void apply(struct local_search *walk, struct edit edit)
{
    if (edit.by == 0)
        return;
    struct local_search_jump *jump = &walk->jumps[edit.jump];
    bool was_made = jump->made > 0;
    jump->made = (uint16_t)(jump->made + edit.by);
    if (was_made != (jump->made > 0)) {
        move_across(walk, &walk->cells[jump->cells.from].sides[SIDE_OFF], edit);
        move_across(walk, &walk->cells[jump->cells.over].sides[SIDE_OFF], edit);
        move_across(walk, &walk->cells[jump->cells.to].sides[SIDE_ONTO], edit);
    }
    count_jump(walk, jump->cells, edit.by);
}

/* Lengthens the sides of each jump that is free to change, and fills them once there is room. */
static void enter_jumps(struct local_search *walk, size_t jump_count)
{
    for (uint32_t j = 0; j < jump_count; j++) {
        if (walk->jumps[j].room == 0)
            continue;
        struct jump jump = walk->jumps[j].cells;
        struct jump_span *sides[] = {&walk->cells[jump.from].sides[SIDE_OFF],
                                     &walk->cells[jump.over].sides[SIDE_OFF],
                                     &walk->cells[jump.to].sides[SIDE_ONTO]};
        for (size_t i = 0; i < 3; i++) {
            if (walk->touching != NULL)
                walk->touching[sides[i]->end] = (struct touch){jump, j};
            sides[i]->end++;
        }
    }
}

static void index_jumps(struct local_search *walk, size_t cell_count, size_t jump_count)
{
    enter_jumps(walk, jump_count);
    uint32_t total = 0;
    for (size_t c = 0; c < cell_count; c++) {
        for (size_t s = 0; s < SIDE_COUNT; s++) {
            struct jump_span *side = &walk->cells[c].sides[s];
            uint32_t length = side->end;
            *side = (struct jump_span){total, total, total};
            total += length;
        }
    }
    walk->touching = allocate(total, sizeof *walk->touching);
    enter_jumps(walk, jump_count);
}

void local_search_init(struct local_search *walk, const struct field *field,
                       const struct terms *terms, struct walk_parameters parameters, uint64_t seed)
{
    size_t count = field->cells.count;
    *walk = (struct local_search){
        .parameters = parameters,
        .random = {seed},
        .cells = allocate(count, sizeof *walk->cells),
        .jumps = allocate(field->jump_count, sizeof *walk->jumps),
        .quotes = allocate(count, sizeof *walk->quotes),
        .faults = allocate(count, sizeof *walk->faults),
        .sore = allocate(count, sizeof *walk->sore),
        .trials = TRIALS_TO_SET_UP * (count + field->jump_count),
    };
    for (uint32_t c = 0; c < count; c++) {
        double price = terms->prices[c];
        double scale = price > 0 ? pow(1 + price, parameters.steepness) : 1;
        walk->cells[c] = (struct local_search_cell){.fault = NO_HOLE,
                                                    .price = price * parameters.jump_cost,
                                                    .penalty = scale,
                                                    .scale = scale};
        add_lack(walk, c, (field->sites[c].distance == 0) - field->sites[c].soldier);
    }
    for (size_t j = 0; j < field->jump_count; j++) {
        struct times times = terms->times[j];
        walk->jumps[j] =
            (struct local_search_jump){field->jumps[j], 0, (uint16_t)(times.high - times.low)};
        if (times.low > 0)
            count_jump(walk, field->jumps[j], times.low);
    }
    index_jumps(walk, count, field->jump_count);
}

void local_search_clear(struct local_search *walk)
{
    free(walk->cells);
    free(walk->jumps);
    free(walk->quotes);
    free(walk->touching);
    free(walk->faults);
    free(walk->sore);
    *walk = (struct local_search){0};
}

static inline double cost_of(const struct local_search *walk, struct jump jump, int32_t by)
{
    const struct quote *cells = walk->quotes;
    if (by > 0)
        return walk->parameters.jump_cost + cells[jump.from].take + cells[jump.over].take +
               cells[jump.to].give;
    return cells[jump.from].give + cells[jump.over].give + cells[jump.to].take -
           walk->parameters.jump_cost;
}

/* The cheapest changes seen so far, in order. */
struct shortlist {
    size_t count, room;
    double bar; /* what a change must cost less than */
    struct change changes[MAX_BREADTH];
};

static void shortlist_init(struct shortlist *list, size_t room, double bar)
{
    list->count = 0;
    list->room = room < MAX_BREADTH ? room : MAX_BREADTH;
    list->bar = bar;
}

static void shortlist_add(struct shortlist *list, struct change change)
{
    if (change.cost >= list->bar)
        return;
    size_t at = list->count < list->room ? list->count++ : list->count - 1;
    for (; at > 0 && list->changes[at - 1].cost > change.cost; at--)
        list->changes[at] = list->changes[at - 1];
    list->changes[at] = change;
    if (list->count == list->room)
        list->bar = list->changes[list->count - 1].cost;
}

/* Offers each edit by `by` on a side of a cell, as a sequel to `before`. */
static inline void offer_edits(struct local_search *walk, struct shortlist *list,
                               struct change before, struct jump_span side, int32_t by)
{
    uint32_t end = by > 0 ? side.end : side.made;
    walk->trials += end - side.begin + 1;
    for (uint32_t i = side.begin; i < end; i++) {
        struct edit edit = {walk->touching[i].jump, by};
        const struct local_search_jump *jump = &walk->jumps[edit.jump];
        double cost = before.cost + cost_of(walk, walk->touching[i].cells, by);
        if (cost >= list->bar || (by > 0 && jump->made == jump->room) ||
            (before.last.by != 0 && edit.jump == before.last.jump))
            continue;
        cost += TIE_NOISE * random_share(&walk->random);
        shortlist_add(list, (struct change){cost, before.last, edit});
    }
}

/* Offers each edit that makes the cell's fault smaller. */
static void offer_mends(struct local_search *walk, struct shortlist *list, struct change before,
                        const struct local_search_cell *cell)
{
    bool missing = cell->lack > 0;
    offer_edits(walk, list, before, cell->sides[missing ? SIDE_ONTO : SIDE_OFF], 1);
    offer_edits(walk, list, before, cell->sides[missing ? SIDE_OFF : SIDE_ONTO], -1);
}

/* Changes the quotes only, to be taken back before the step ends. */
static void pretend(const struct local_search *walk, struct local_search_cell *cell, int32_t lack)
{
    cell->lack += lack;
    quote(walk, cell);
}

/* Offers the edits that would mend a fault that the first one makes. */
static void offer_sequels(struct local_search *walk, struct shortlist *list, struct change first)
{
    struct jump jump = walk->jumps[first.last.jump].cells;
    struct local_search_cell *cells[] = {&walk->cells[jump.from], &walk->cells[jump.over],
                                         &walk->cells[jump.to]};
    const int32_t lacks[] = {first.last.by, first.last.by, -first.last.by};
    for (size_t i = 0; i < 3; i++)
        pretend(walk, cells[i], lacks[i]);
    for (size_t i = 0; i < 3; i++)
        if (cells[i]->lack * lacks[i] > 0)
            offer_mends(walk, list, first, cells[i]);
    for (size_t i = 0; i < 3; i++)
        pretend(walk, cells[i], -lacks[i]);
    walk->trials += TRIALS_PER_EDIT;
}

/* The cheapest mend of the cell, if one pays; otherwise a change of nothing. */
static struct change find_mend(struct local_search *walk, const struct local_search_cell *cell)
{
    struct shortlist firsts, best;
    shortlist_init(&firsts, WALK_BREADTH, DBL_MAX);
    shortlist_init(&best, 1, 0);
    offer_mends(walk, &firsts, (struct change){0}, cell);
    for (size_t i = 0; i < firsts.count; i++) {
        shortlist_add(&best, firsts.changes[i]);
        offer_sequels(walk, &best, firsts.changes[i]);
    }
    return best.count > 0 ? best.changes[0] : (struct change){0};
}

static void penalise(struct local_search *walk, uint32_t number)
{
    struct local_search_cell *cell = &walk->cells[number];
    const struct walk_parameters *parameters = &walk->parameters;
    double drift = parameters->drift * cell->penalty;
    double rise = parameters->bump * cell->scale + PENALTY_GROWTH * cell->penalty;
    if (cell->lack > 0) {
        cell->price += drift;
    } else {
        cell->price = cell->price > drift ? cell->price - drift : 0;
        rise *= LENIENCE;
    }
    cell->penalty += rise;
    walk->stuck |= cell->penalty > HOPELESS_PENALTY * cell->scale;
    if (!cell->sore)
        walk->sore[walk->sore_count++] = number;
    cell->sore = true;
    review(walk, number);
}

static void forgive(struct local_search *walk)
{
    uint32_t kept = 0;
    for (uint32_t i = 0; i < walk->sore_count; i++) {
        struct local_search_cell *cell = &walk->cells[walk->sore[i]];
        cell->penalty = cell->scale + (cell->penalty - cell->scale) * PENALTY_KEPT;
        cell->sore = cell->penalty > FORGOTTEN_PENALTY * cell->scale;
        if (cell->sore)
            walk->sore[kept++] = walk->sore[i];
        quote(walk, cell);
    }
    walk->trials += walk->sore_count;
    walk->sore_count = kept;
}

static void step(struct local_search *walk)
{
    uint32_t faulty = walk->faults[random_below(&walk->random, walk->fault_count)];
    struct change mend = find_mend(walk, &walk->cells[faulty]);
    walk->trials += TRIALS_PER_EDIT;
    if (mend.last.by != 0) {
        apply(walk, mend.earlier);
        apply(walk, mend.last);
    } else {
        penalise(walk, faulty);
    }
    if (++walk->steps % walk->parameters.epoch == 0)
        forgive(walk);
}

static enum local_search_end run(struct local_search *walk, int64_t most, uint64_t trials)
{
    while (walk->missing > 0 || walk->length > most) {
        if (walk->fault_count == 0 || walk->stuck)
            return LOCAL_SEARCH_STUCK;
        if (walk->trials >= trials)
            return LOCAL_SEARCH_PAUSED;
        step(walk);
    }
    return LOCAL_SEARCH_SOLVED;
}

enum local_search_end local_search_run(struct local_search *walk, int64_t most, uint64_t *ticks)
{
    const enum local_search_end end = run(walk, most, *ticks * TRIALS_PER_TICK);
    *ticks = 1 + walk->trials / TRIALS_PER_TICK;
    walk->trials = 0;
    return end;
}
