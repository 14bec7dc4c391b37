#include "show/report/army_table.h"

#include "base/text.h"
#include "show/number.h"
#include "show/report/json.h"

#include <inttypes.h>
#include <stdlib.h>

enum { WEIGHT_DIGITS = 5 };

/* NULL if the weight is not known well enough. */
static char *weight_digits(const struct weighing *weighing)
{
    if (!weighing->is_exact)
        return weighing_sharpness(weighing) >= LINE_WEIGHT_BITS
                   ? number_decimal(weighing->high, WEIGHT_DIGITS, MPFR_RNDN)
                   : NULL;
    mpfr_t value;
    number_approximate(value, &weighing->exact);
    char *digits = number_decimal(value, WEIGHT_DIGITS, MPFR_RNDN);
    mpfr_clear(value);
    return digits;
}

static char *bounds_text(const struct answer *answer)
{
    int64_t lower = answer_lower(answer), upper = answer_upper(answer);
    if (answer_verdict(answer) == VERDICT_IMPOSSIBLE)
        return text_format("impossible");
    if (lower == NO_BOUND)
        return text_format("unknown");
    if (upper == NO_BOUND)
        return text_format("at least %" PRId64, lower);
    return lower == upper ? text_format("%" PRId64, lower)
                          : text_format("%" PRId64 " to %" PRId64, lower, upper);
}

void print_army_heading(FILE *out, const char *heading)
{
    if (heading)
        fprintf(out, "%4s  ", heading);
    fprintf(out, "%-24s %8s %8s  %s\n", "        golden weight", "greedy", "lp", "fewest jumps");
}

void print_army_line(FILE *out, const struct army_line *line)
{
    char *digits = weight_digits(&line->weighing);
    char *exact = line->weighing.is_exact ? number_text(&line->weighing.exact) : NULL;
    char *bounds = bounds_text(army_line_answer(line));
    if (line->heading)
        fprintf(out, "%4" PRId64 "  ", line->number);
    fprintf(out, "%14s  %-8s", digits ? digits : "?", exact ? exact : "");
    for (enum column column = 0; column < COLUMN_EXACT; column++) {
        const int64_t lower = army_line_bound(line, column);
        if (lower == NO_BOUND)
            fprintf(out, " %8s", "-");
        else
            fprintf(out, " %8" PRId64, lower);
    }
    fprintf(out, "  %s\n", bounds);
    free(digits);
    free(exact);
    free(bounds);
}

void print_army_line_json(FILE *out, const struct puzzle *puzzle, const struct army_line *line)
{
    json_t *object = answer_json(&line->problem, MEASURE_JUMPS, army_line_answer(line));
    if (line->heading)
        json_put(object, line->heading, json_integer(line->number));
    char *digits = weight_digits(&line->weighing);
    json_put(object, "golden_weight", digits ? owned_json(digits) : json_null());
    for (enum column column = 0; column < COLUMN_EXACT; column++)
        json_put(object, argument_names[column_methods[column]],
                 bound_json(army_line_bound(line, column)));
    json_put_origin(object, puzzle);
    print_json(out, object);
}
