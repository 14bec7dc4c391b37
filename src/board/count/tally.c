/* Adds up a level. A bundle stands for as many as its outer part has different images. */
#include "board/count/links.h"

struct tally {
    uint32_t pegs;
    enum figure figure;
    _Atomic uint64_t positions, classes;
    mpz_t plays;
};

/* By Burnside's lemma, the classes are the mean number that a symmetry of the outer part fixes. */
static void add_positions(const struct visit *visit)
{
    const struct counter *counter = visit->counter;
    const struct bundle bundle = *visit->bundle;
    const size_t words = counter->engine.words;
    struct tally *tally = visit->context;
    if (bundle.count == 0)
        return;
    const size_t keeping = find_images(counter, visit->bench, visit->outer);
    const uint32_t *inners = inners_of(bundle);
    uint64_t fixed = bundle.count;
    for (size_t g = 1; g < counter->group.order; g++)
        if (position_equal(visit->bench->images + g * words, visit->outer, words))
            for (size_t i = 0; i < bundle.count; i++)
                fixed += preimage(&counter->inner.preimages[g], inners[i]) == inners[i];
    tally->positions += bundle.count * (counter->group.order / keeping);
    tally->classes += fixed / keeping;
}

static void set_number(mpz_t number, uint64_t value)
{
    mpz_import(number, 1, 1, sizeof value, 0, 0, &value);
}

void tally_positions(struct counter *counter, const struct level *level, struct figures *row,
                     enum figure figure)
{
    struct tally tally = {0};
    level_visit(counter, level, level_size(level), add_positions, &tally);
    if (counter_stopped(counter))
        return;
    set_number(row->value[figure], tally.positions);
    set_number(row->value[figure + 1], tally.classes);
    row->known[figure] = row->known[figure + 1] = true;
}

/* As choose_goals, for the positions that have no legal jump. */
static size_t choose_dead_ends(const struct visit *visit)
{
    const size_t exits = list_exits(visit);
    for (size_t j = 0; j < exits; j++)
        if (visit->bench->links[j].mask == 0)
            return 0;
    size_t count = 0;
    for (uint32_t first = 0; first < visit->bundle->count; first += WORD_BITS) {
        const uint32_t left = visit->bundle->count - first;
        uint64_t dead = left < WORD_BITS ? (UINT64_C(1) << left) - 1 : UINT64_MAX;
        for (size_t j = 0; j < exits && dead; j++)
            dead &= ~link_takers(visit->counter, visit->bench->links[j], first);
        for (; dead; dead &= dead - 1)
            visit->bench->chosen[count++] = first + lowest_bit(dead);
    }
    return count;
}

size_t choose_goals(const struct visit *visit, uint32_t pegs)
{
    const struct counter *counter = visit->counter;
    const struct course *course = &counter->courses[FORWARD];
    const size_t words = counter->engine.words;
    if (pegs < course->task.least || pegs > course->task.most)
        return 0;
    if (course->task.stuck) /* which leaves every hole free */
        return choose_dead_ends(visit);
    for (size_t i = 0; i < words; i++)
        if (((~visit->outer[i] & course->goal_pegs[i]) |
             (visit->outer[i] & course->goal_empty[i])) &
            ~counter->inner.mask[i])
            return 0;
    size_t count = 0;
    for (uint32_t i = 0; i < visit->bundle->count; i++) {
        position_of_parts(counter, visit->bench->positions, visit->outer,
                          inners_of(*visit->bundle)[i]);
        visit->bench->chosen[count] = i;
        count += course_is_goal(course, visit->bench->positions, words);
    }
    return count;
}

static void add_plays(const struct visit *visit)
{
    struct counter *counter = visit->counter;
    const struct bundle bundle = *visit->bundle;
    struct tally *tally = visit->context;
    const size_t count = bundle.count == 0               ? 0
                         : tally->figure == FIGURE_GAMES ? choose_dead_ends(visit)
                                                         : choose_goals(visit, tally->pegs);
    if (count == 0)
        return;
    mpz_t sum, part;
    mpz_inits(sum, part, NULL);
    for (size_t digit = bundle.digits; digit-- > 0;) {
        uint64_t halves[2] = {0}; /* the low one first */
        for (size_t k = 0; k < count; k++)
            halves[1] += __builtin_add_overflow(
                halves[0], bundle.plays[digit * bundle.count + visit->bench->chosen[k]],
                &halves[0]);
        mpz_import(part, 2, -1, sizeof *halves, 0, 0, halves);
        mpz_mul_2exp(sum, sum, counter->digit_bits);
        mpz_add(sum, sum, part);
    }
    const size_t images = counter->group.order / find_images(counter, visit->bench, visit->outer);
    pthread_mutex_lock(&counter->lock);
    mpz_addmul_ui(tally->plays, sum, images);
    pthread_mutex_unlock(&counter->lock);
    mpz_clears(sum, part, NULL);
}

void tally_plays(struct counter *counter, const struct level *level, struct figures *row,
                 enum figure figure)
{
    struct tally tally = {.pegs = level->pegs, .figure = figure};
    mpz_init(tally.plays);
    level_visit(counter, level, level_size(level), add_plays, &tally);
    if (!counter_stopped(counter)) {
        mpz_set(row->value[figure], tally.plays);
        row->known[figure] = true;
    }
    mpz_clear(tally.plays);
}
