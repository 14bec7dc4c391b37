/* Words and sums that several rules need. */
#include "base/text.h"
#include "problem/peg.h"
#include "show/explain/rules.h"

#include <string.h>

enum { BRIEF_TERMS = 8, LONG_RUN = 5 };

void define_r(struct explainer *explainer)
{
    say_once(explainer, "Let $r = (sqrt(5) - 1)/2 = 0.618...$, for which $r^2 + r = 1$, and let "
                        "$phi = 1/r = 1.618...$, the golden ratio.");
}

const char *vector_words(struct explainer *explainer, const int64_t *vector, size_t dimension)
{
    size_t kept = dimension;
    while (kept > 0 && vector[kept - 1] == 0)
        kept--;
    const bool shortened = dimension - kept >= LONG_RUN;
    struct text text;
    print_vector(text_open(&text), vector, shortened ? kept + 1 : dimension);
    fputs(shortened ? ",...,0" : "", text.out);
    return keep(explainer, text_close(&text));
}

const char *axis_words(struct explainer *explainer, size_t axis)
{
    return phrase(explainer, "%s", axis_label(explainer->shown.army.dimension, axis).text);
}

const char *linear_words(struct explainer *explainer, const int64_t *coefficients, int64_t sign,
                         int64_t constant)
{
    struct text text;
    write_linear(text_open(&text), explainer->shown.army.dimension, coefficients, sign, constant);
    return keep(explainer, text_close(&text));
}

static const char *count_words(struct explainer *explainer, int64_t times)
{
    return times == 1 ? "once" : times == 2 ? "twice" : counted(explainer, times, "time");
}

const char *times_words(struct explainer *explainer, struct range times)
{
    if (times.high == UNBOUNDED)
        return phrase(explainer, "at least %s", count_words(explainer, times.low));
    if (times.low == 0)
        return times.high == 0
                   ? "never"
                   : phrase(explainer, "at most %s", count_words(explainer, times.high));
    if (times.low == times.high)
        return count_words(explainer, times.low);
    return phrase(explainer, "at least %s, at most %s", count_words(explainer, times.low),
                  count_words(explainer, times.high));
}

const char *targets_words(const struct task *task)
{
    return task->targets.count == 1 ? "the target" : "the targets";
}

const char *targets_weigh(const struct task *task)
{
    return task->targets.count == 1 ? "the target weighs" : "the targets weigh";
}

const char *piece_of(const struct problem *problem)
{
    return problem->is_army ? "soldier" : "peg";
}

const char *site_of(const struct problem *problem)
{
    return problem->is_army ? "cell" : "hole";
}

const char *unit_of(enum measure measure)
{
    return measure == MEASURE_MOVES ? "move" : measure == MEASURE_PEGS_LEFT ? "peg" : "jump";
}

/* Keeps the terms from the heaviest down, and lets the lightest go when there are too many. */
void tally_add(struct explainer *explainer, struct tally *tally, const struct zphi *value,
               const mpz_t times)
{
    const size_t room = explainer->is_brief ? BRIEF_TERMS : TALLY_TERMS;
    if (zphi_sign(value) == 0 || (times && mpz_sgn(times) == 0))
        return;
    size_t at = 0;
    while (at < tally->count && zphi_compare(tally->terms[at].value, value) > 0)
        at++;
    if (at == tally->count || zphi_compare(tally->terms[at].value, value) != 0) {
        memmove(tally->terms + at + 1, tally->terms + at,
                (tally->count - at) * sizeof *tally->terms);
        zphi_set(tally->terms[at].value = new_number(explainer), value);
        tally->terms[at].times = new_number(explainer);
        tally->has_more |= tally->count == room;
        tally->count += tally->count < room;
    }
    if (times)
        mpz_add(tally->terms[at].times->whole, tally->terms[at].times->whole, times);
    else
        mpz_add_ui(tally->terms[at].times->whole, tally->terms[at].times->whole, 1);
}

const char *tally_words(struct explainer *explainer, const struct tally *tally)
{
    struct text text;
    FILE *out = text_open(&text);
    struct zphi *size = new_number(explainer);
    for (size_t i = 0; i < tally->count; i++) {
        const int sign = zphi_sign(tally->terms[i].value);
        zphi_set_si(size, 0, 0);
        zphi_addmul_si(size, tally->terms[i].value, sign);
        const struct label value = number_text(size), times = number_text(tally->terms[i].times);
        fputs(sign > 0 ? (i ? " + " : "") : (i ? " - " : "-"), out);
        if (strcmp(times.text, "1") != 0)
            fprintf(out, *value.text == 'r' ? "%s " : "%s * ", times.text);
        fprintf(out, strchr(value.text, ' ') ? "(%s)" : "%s", value.text);
    }
    fputs(tally->has_more ? " + ..." : tally->count ? "" : "0", out);
    return keep(explainer, text_close(&text));
}

const char *sum_words(struct explainer *explainer, const struct tally *tally,
                      const struct zphi *total)
{
    const char *terms = tally_words(explainer, tally);
    if (strcmp(terms, number_text(total).text) == 0)
        return phrase(explainer, "%s", number_total(total).text);
    return phrase(explainer, "%s = %s", terms, number_total(total).text);
}
