#include "show/report/report.h"

#include <inttypes.h>

enum { WEIGHT_DIGITS = 5 };

/* Empty if the weight is not known well enough. */
static struct label weight_digits(const struct weighing *weighing)
{
    if (!weighing->is_exact)
        return weighing_sharpness(weighing) >= LINE_WEIGHT_BITS
                   ? number_decimal(weighing->high, WEIGHT_DIGITS, MPFR_RNDN)
                   : (struct label){""};
    mpfr_t value;
    number_approximate(value, &weighing->exact);
    const struct label digits = number_decimal(value, WEIGHT_DIGITS, MPFR_RNDN);
    mpfr_clear(value);
    return digits;
}

static struct label bounds_text(const struct answer *answer)
{
    const int64_t lower = answer_lower(answer), upper = answer_upper(answer);
    const bool impossible = answer_verdict(answer) == VERDICT_IMPOSSIBLE;
    if (impossible || lower == NO_BOUND)
        return label_of(impossible ? "impossible" : "unknown");
    if (upper == NO_BOUND)
        return label_of("at least %" PRId64, lower);
    return label_of(lower == upper ? "%" PRId64 : "%" PRId64 " to %" PRId64, lower, upper);
}

void print_army_heading(FILE *out, const char *heading)
{
    if (heading)
        fprintf(out, "%4s  ", heading);
    fprintf(out, "%-24s %8s %8s  %s\n", "        golden weight", "greedy", "lp", "fewest jumps");
}

void print_army_line(FILE *out, const struct army_line *line)
{
    const struct label digits = weight_digits(&line->weighing);
    if (line->heading)
        fprintf(out, "%4" PRId64 "  ", line->number);
    fprintf(out, "%14s  %-8s", *digits.text ? digits.text : "?",
            line->weighing.is_exact ? number_text(&line->weighing.exact).text : "");
    for (enum column column = 0; column < COLUMN_EXACT; column++) {
        const int64_t lower = army_line_bound(line, column);
        fprintf(out, " %8s", lower == NO_BOUND ? "-" : label_of("%" PRId64, lower).text);
    }
    fprintf(out, "  %s\n", bounds_text(army_line_answer(line)).text);
}

void print_army_line_json(FILE *out, const struct puzzle *puzzle, const struct army_line *line)
{
    json_t *object = answer_json(&line->problem, MEASURE_JUMPS, army_line_answer(line));
    if (line->heading)
        json_put(object, line->heading, json_integer(line->number));
    const struct label digits = weight_digits(&line->weighing);
    json_put(object, "golden_weight", *digits.text ? json_string(digits.text) : json_null());
    for (enum column column = 0; column < COLUMN_EXACT; column++)
        json_put(object, argument_names[column_methods[column]],
                 bound_json(army_line_bound(line, column)));
    json_put_origin(object, puzzle);
    print_json(out, object);
}
