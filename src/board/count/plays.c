/* Counts plays level by level: the plays to a position are those to the positions one jump before
 * it, added up. */
#include "board/count/index.h"

/* A big number for each place of a level, and 0 for place 0, stored digit after digit. The digits
 * are short enough that those of all a position's neighbours can be added before carrying. */
struct numbers {
    size_t places, digits;
    uint64_t *values;
    size_t bytes;
};

struct flow {
    struct counter *counter;
    unsigned digit_bits;
    struct index index;
    struct numbers before, after;
};

static void numbers_init(struct counter *counter, struct numbers *numbers, size_t count,
                         size_t digits)
{
    *numbers = (struct numbers){.places = count + 1, .digits = digits};
    numbers->bytes = numbers->places * digits * sizeof *numbers->values;
    numbers->values = counter_take(counter, numbers->bytes);
}

/* Running sums make each position's total a difference, with no loop of its own. */
static void add_arrivals(void *context, const struct batch *batch)
{
    const struct flow *flow = context;
    const struct counter *counter = flow->counter;
    const size_t count =
        counter->coding->neighbours(counter, batch->level, BACKWARD, batch->keys, batch->ends);
    uint32_t *places = batch->keys;
    index_find(&flow->index, batch->keys, count, places);
    for (size_t digit = 0; digit < flow->before.digits; digit++) {
        const uint64_t *before = flow->before.values + digit * flow->before.places;
        uint64_t *after = flow->after.values + digit * flow->after.places + batch->first + 1;
        uint64_t *sums = batch->spare, sum = sums[0] = 0;
        for (size_t i = 0; i < count; i++)
            sums[i + 1] = sum += before[places[i]];
        for (size_t i = 0, begin = 0; i < batch->level.count; begin = batch->ends[i++])
            after[i] = sums[batch->ends[i]] - sums[begin];
    }
}

/* The top digit starts as zero, and is dropped if it stays so. */
static void carry(struct numbers *numbers, unsigned digit_bits)
{
    const size_t places = numbers->places;
    uint64_t top = 0;
    for (size_t i = 0; i < (numbers->digits - 1) * places; i++) {
        const uint64_t carried = numbers->values[i] >> digit_bits;
        if (carried) {
            numbers->values[i] -= carried << digit_bits;
            numbers->values[i + places] += carried;
            top |= i >= (numbers->digits - 2) * places;
        }
    }
    numbers->digits -= !top;
}

static void flow_down(struct flow *flow, struct level from, struct level to)
{
    struct counter *counter = flow->counter;
    effort_progress(counter->effort, "counting solutions: %u pegs", to.pegs);
    index_init(&flow->index, counter, from);
    numbers_init(counter, &flow->after, to.count, flow->before.digits + 1);
    level_for_batches(counter, to, add_arrivals, flow);
    if (!counter_stopped(counter))
        carry(&flow->after, flow->digit_bits);
    index_clear(&flow->index);
    counter_give_back(counter, flow->before.values, flow->before.bytes);
    flow->before = flow->after;
}

/* Adds up the plays to the goal positions of a level. */
static void add_solutions(const struct flow *flow, struct level level, mpz_t solutions)
{
    const struct counter *counter = flow->counter;
    const struct numbers *numbers = &flow->before;
    mpz_t plays, part;
    mpz_inits(plays, part, NULL);
    for (size_t i = 0; i < level.count; i++) {
        const struct level one = {level.pegs, .count = 1, .keys = level_key(counter, level, i)};
        uint64_t position[MAX_WORDS];
        counter->coding->decode(counter, one, position);
        if (!course_is_goal(&counter->courses[FORWARD], position, counter->engine.words))
            continue;
        mpz_set_ui(plays, 0);
        for (size_t digit = numbers->digits; digit-- > 0;) {
            mpz_import(part, 1, 1, sizeof(uint64_t), 0, 0,
                       &numbers->values[digit * numbers->places + i + 1]);
            mpz_mul_2exp(plays, plays, flow->digit_bits);
            mpz_add(plays, plays, part);
        }
        uint32_t size;
        counter->coding->class_sizes(counter, one, &size);
        mpz_addmul_ui(solutions, plays, size);
    }
    mpz_clears(plays, part, NULL);
}

void count_plays(struct counter *counter, const struct level *levels, struct counts *counts)
{
    /* A position has at most half of the jumps as neighbours, which leaves room for a carry. */
    const uint64_t jumps = counter->problem->board.jump_count;
    struct flow flow = {counter, .digit_bits = (unsigned)__builtin_clzll(jumps | 1)};
    numbers_init(counter, &flow.before, 1, 1);
    if (flow.before.values)
        flow.before.values[1] = 1;
    for (uint32_t pegs = counts->pegs; !counter_stopped(counter); pegs--) {
        struct figures *row = &counts->by_pegs[pegs];
        if (goal_allows_pegs(counter, pegs))
            add_solutions(&flow, levels[pegs], row->value[FIGURE_SOLUTIONS]);
        row->known[FIGURE_SOLUTIONS] = true;
        if (pegs == 0)
            break;
        if (levels[pegs - 1].count > 0)
            flow_down(&flow, levels[pegs], levels[pegs - 1]);
    }
    counter_give_back(counter, flow.before.values, flow.before.bytes);
}
