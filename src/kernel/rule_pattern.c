/* Sound because no jump raises the sum of the terms, and the start is below every goal position. */
#include "kernel/memory.h"
#include "kernel/pattern.h"
#include "kernel/rules.h"

#include <stdlib.h>

/* The bit of the hole in the term's fillings, or 0. */
static size_t bit_of(const struct term *term, uint32_t hole)
{
    for (size_t i = 0; i < term->size; i++)
        if (term->holes[i] == hole)
            return (size_t)1 << i;
    return 0;
}

bool read_values(struct reader *in, struct term *term, int64_t most)
{
    if (!read_keyword(in, "values"))
        return false;
    term->values = allocate((size_t)1 << term->size, sizeof *term->values);
    for (size_t i = 0; i >> term->size == 0; i++)
        if (!read_integer(in, "a value", -most, most, &term->values[i]))
            return false;
    return read_line_end(in);
}

static bool read_term(struct reader *in, const struct board *board, struct term *term)
{
    do {
        uint32_t hole;
        if (!read_hole(in, board, &hole))
            return false;
        if (bit_of(term, hole))
            return refuse(in, FAULT_MALFORMED, "a term names a hole twice");
        if (term->size == MAX_TERM_HOLES)
            return refuse(in, FAULT_MALFORMED, "a term has a limit of %d holes", MAX_TERM_HOLES);
        term->holes[term->size++] = hole;
    } while (reader_more(in));
    return read_line_end(in) && read_values(in, term, MAX_SMALL_WEIGHT);
}

bool read_pattern(struct reader *in, const struct board *board, struct shelf *shelf,
                  struct pattern *pattern)
{
    *pattern = (struct pattern){0};
    if (!read_line_end(in))
        return false;
    in = in->format > 1 ? shelf_read(shelf, in, "pattern") : in;
    bool read = in;
    while (read && reader_take(in, "term")) {
        pattern->terms = grow(pattern->terms, pattern->term_count, sizeof *pattern->terms);
        pattern->terms[pattern->term_count] = (struct term){0};
        read = read_term(in, board, &pattern->terms[pattern->term_count++]);
    }
    return read;
}

void pattern_clear(struct pattern *pattern)
{
    for (size_t i = 0; i < pattern->term_count; i++)
        free(pattern->terms[i].values);
    free(pattern->terms);
    *pattern = (struct pattern){0};
}

/* The next filling that is as this one on the `fixed` holes, or one past the term's last. */
static size_t next_filling(size_t filling, size_t fixed)
{
    return (((filling | fixed) + 1) & ~fixed) | (filling & fixed);
}

static int64_t least_value(const struct term *term, const char *marks)
{
    size_t known = 0, pegs = 0;
    for (size_t i = 0; i < term->size; i++) {
        known |= (size_t)(marks[term->holes[i]] != MARK_FREE) << i;
        pegs |= (size_t)(marks[term->holes[i]] == MARK_PEG) << i;
    }
    int64_t least = INT64_MAX;
    for (size_t filling = pegs; filling >> term->size == 0; filling = next_filling(filling, known))
        if (term->values[filling] < least)
            least = term->values[filling];
    return least;
}

int64_t pattern_value(const struct pattern *pattern, const char *marks)
{
    int64_t sum = 0;
    for (size_t i = 0; i < pattern->term_count; i++)
        sum += least_value(&pattern->terms[i], marks);
    return sum;
}

int64_t term_greatest_rise(const struct term *term, struct jump jump)
{
    const size_t pegs = bit_of(term, jump.from) | bit_of(term, jump.over);
    const size_t changed = pegs | bit_of(term, jump.to);
    int64_t greatest = changed ? INT64_MIN : 0;
    for (size_t filling = pegs; changed && filling >> term->size == 0;
         filling = next_filling(filling, changed)) {
        const int64_t rise = term->values[filling ^ changed] - term->values[filling];
        if (rise > greatest)
            greatest = rise;
    }
    return greatest;
}

bool check_falls(struct checker *checker, const struct problem *problem,
                 const struct pattern *pattern)
{
    const struct board *board = &problem->board;
    for (size_t i = 0; i < board->jump_count; i++) {
        int64_t rise = 0, places[3];
        for (size_t k = 0; k < pattern->term_count; k++)
            rise += term_greatest_rise(&pattern->terms[k], board->jumps[i]);
        jump_to_places(board->jumps[i], places);
        if (rise > 0)
            return fail(checker->fault, FAULT_WRONG, "the jump %s can raise the pattern",
                        jump_label(problem, places).text);
        if (!in_time(checker->limits, checker->fault))
            return false;
    }
    return true;
}

bool rule_pattern(struct checker *checker, const struct task *task)
{
    struct pattern pattern;
    const bool refuted =
        read_pattern(checker->in, &task->problem->board, &checker->patterns, &pattern) &&
        check_falls(checker, task->problem, &pattern) &&
        (pattern_value(&pattern, task->start) < pattern_value(&pattern, task->goal) ||
         fail(checker->fault, FAULT_WRONG, "the pattern's start is not below its goal"));
    pattern_clear(&pattern);
    return refuted;
}
