#include "board/count/plays.h"

#include "board/count/index.h"

#include <pthread.h>
#include <string.h>

struct flow {
    struct counter *counter;
    struct index index;
    struct plays before, after;
};

/* Leaves room for the sum over the neighbours, and a carry. */
static unsigned digit_bits_of(const struct counter *counter)
{
    return (unsigned)__builtin_clzll(2 * most_neighbours(&counter->problem->board));
}

static void make_room(struct counter *counter, struct plays *plays, size_t count, size_t digits)
{
    *plays = (struct plays){.places = count + 1, .digits = digits};
    plays->bytes = plays->places * digits * sizeof *plays->values;
    plays->values = counter_take(counter, plays->bytes);
}

void plays_init(struct counter *counter, struct plays *plays, struct level top)
{
    make_room(counter, plays, top.count, 1);
    for (size_t i = 1; plays->values && i <= top.count; i++)
        plays->values[i] = 1;
}

void plays_clear(struct counter *counter, struct plays *plays)
{
    counter_give_back(counter, plays->values, plays->bytes);
    *plays = (struct plays){0};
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
static void carry(struct plays *numbers, unsigned digit_bits)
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

void plays_advance(struct counter *counter, struct plays *plays, struct level from, struct level to)
{
    struct flow flow = {counter, .before = *plays};
    index_init(&flow.index, counter, from);
    make_room(counter, &flow.after, to.count, plays->digits + 1);
    level_for_batches(counter, to, add_arrivals, &flow);
    if (!counter_stopped(counter))
        carry(&flow.after, digit_bits_of(counter));
    index_clear(&flow.index);
    plays_clear(counter, plays);
    *plays = flow.after;
}

struct ending {
    const struct counter *counter;
    const struct plays *plays;
    enum figure figure;
    pthread_mutex_t lock;
    mpz_ptr total;
};

static void add_endings(void *context, const struct batch *batch)
{
    struct ending *ending = context;
    const struct counter *counter = ending->counter;
    const struct plays *plays = ending->plays;
    bool ends[BATCH_KEYS] = {false};
    if (ending->figure == FIGURE_GAMES)
        counter->coding->dead_ends(counter, batch->level, ends);
    else
        mark_goals(counter, batch, ends);
    if (!memchr(ends, true, batch->level.count))
        return;
    mpz_t sum, part;
    mpz_inits(sum, part, NULL);
    for (size_t digit = plays->digits; digit-- > 0;) {
        const uint64_t *values = plays->values + digit * plays->places + batch->first + 1;
        mpz_mul_2exp(sum, sum, digit_bits_of(counter));
        for (size_t i = 0; i < batch->level.count; i++) {
            if (!ends[i])
                continue;
            const struct level one = {batch->level.pegs, .count = 1,
                                      .keys = level_key(counter, batch->level, i)};
            uint32_t size;
            counter->coding->class_sizes(counter, one, &size);
            mpz_import(part, 1, 1, sizeof *values, 0, 0, values + i);
            mpz_addmul_ui(sum, part, size);
        }
    }
    pthread_mutex_lock(&ending->lock);
    mpz_add(ending->total, ending->total, sum);
    pthread_mutex_unlock(&ending->lock);
    mpz_clears(sum, part, NULL);
}

void plays_tally(struct counter *counter, const struct plays *plays, struct level level,
                 struct figures *row, enum figure figure)
{
    struct ending ending = {counter, plays, figure, PTHREAD_MUTEX_INITIALIZER, row->value[figure]};
    if (row->known[figure])
        return;
    if (figure == FIGURE_GAMES || goal_allows_pegs(counter, level.pegs))
        level_for_batches(counter, level, add_endings, &ending);
    row->known[figure] = !counter_stopped(counter);
    if (!row->known[figure])
        mpz_set_ui(ending.total, 0);
}
