#include "base/text.h"
#include "problem/expression.h"
#include "proof/write.h"
#include "show/report/report.h"

#include <string.h>

enum { MOST_LISTED = 200, INTERVAL_DIGITS = 6 };

struct scales {
    struct explainer *explainer;
    const struct weigh_report *report;
    mpz_srcptr scale;
};

/* One of those in number.h, for a person; or NULL, for every digit. */
typedef struct label writer(const struct zphi *x);

/* x / scale in lowest terms. Only a number with no fraction has its digits added. */
static const char *scaled(const struct scales *scales, const struct zphi *x, writer *write)
{
    struct fraction value;
    fraction_init(&value);
    zphi_set(&value.top, x);
    mpz_set(value.bottom, scales->scale);
    fraction_reduce(&value);
    const bool whole = mpz_cmp_ui(value.bottom, 1) == 0;
    struct text text;
    if (write)
        fputs((write == number_total && !whole ? number_text : write)(&value.top).text,
              text_open(&text));
    else
        write_zphi(text_open(&text), &value.top);
    const char *words = keep(scales->explainer, text_close(&text));
    if (!whole) {
        gmp_fprintf(text_open(&text), strpbrk(words + 1, "+-/") ? "(%s)/%Zd" : "%s/%Zd", words,
                    value.bottom);
        words = keep(scales->explainer, text_close(&text));
    }
    fraction_clear(&value);
    return words;
}

static void show_weights(const struct scales *scales)
{
    struct explainer *explainer = scales->explainer;
    const struct weigh_report *report = scales->report;
    struct scene *scene = new_scene(explainer);
    struct spot *spots = scene_add_board(scene, "", NULL);
    for (int64_t hole = 0; hole < scene->board->hole_count; hole++)
        spots[hole].label = scaled(scales, weights_at(report->weights, &hole), number_label);
    for (size_t i = 0; i < report->gains.length; i++) {
        struct spot *landing = &spots[play_jump(&report->gains, i)[2]];
        if (*landing->label != '!')
            landing->label = phrase(explainer, "!%s", landing->label);
    }
    paragraph(explainer, "The weights%s:",
              report->gains.length ? ", with ! where a jump that gains lands" : "");
    add_scene(explainer, scene);
}

static const char *gain_words(const struct scales *scales, size_t number, writer *write)
{
    struct zphi *gain = new_number(scales->explainer);
    weigh_report_gain(gain, scales->report, play_jump(&scales->report->gains, number));
    return scaled(scales, gain, write);
}

static void show_gains(const struct scales *scales)
{
    struct explainer *explainer = scales->explainer;
    const struct play *gains = &scales->report->gains;
    if (gains->length)
        say(explainer, "%zu %s weight:", gains->length,
            gains->length == 1 ? "jump gains" : "jumps gain");
    else
        say(explainer, "No jump gains weight, so this is a pagoda function.");
    for (size_t i = 0; i < gains->length && i < MOST_LISTED; i++)
        formula(explainer, "%s gains %s", jump_words(explainer, play_jump(gains, i)),
                gain_words(scales, i, number_total));
    if (gains->length > MOST_LISTED)
        formula(explainer, "and %zu more, which --json lists.", gains->length - MOST_LISTED);
}

static const char *start_words(const struct scales *scales, writer *write)
{
    const struct weigh_report *report = scales->report;
    if (report->start_is_exact)
        return scaled(scales, &report->start, write);
    return phrase(scales->explainer, mpfr_number_p(report->high) ? "from %s to %s" : "at least %s",
                  number_decimal(report->low, INTERVAL_DIGITS, MPFR_RNDD).text,
                  number_decimal(report->high, INTERVAL_DIGITS, MPFR_RNDU).text);
}

static const char *conclusion(const struct weigh_report *report)
{
    if (report->gains.length)
        return "As the total can rise, that proves nothing.";
    if (!report->answer.certificate)
        return "The start is not shown to be lighter, so this settles nothing.";
    if (report->has_goal && report->start_is_exact &&
        zphi_compare(&report->start, &report->goal) == 0)
        return "A play uses only some of the soldiers, who weigh less, so it cannot reach the "
               "goal.";
    return "So no play reaches the goal.";
}

static void show_totals(const struct scales *scales)
{
    struct explainer *explainer = scales->explainer;
    const struct weigh_report *report = scales->report;
    const struct problem *problem = report->problem;
    const bool one_goal =
        problem->is_army || !board_count(&problem->board, problem->goal, MARK_FREE);
    const char *start = problem->any_vacancy ? "heaviest start" : "start";
    paragraph(explainer, "The %s weighs %s%s", problem->is_army ? "whole army" : start,
              report->tails && report->start_is_exact ? "at most " : "",
              start_words(scales, number_total));
    if (report->has_goal)
        paragraph(explainer, "The %s weighs %s", one_goal ? "goal" : "lightest goal position",
                  scaled(scales, &report->goal, number_total));
    else
        paragraph(explainer, "No position that a play could end in meets the goal.");
    paragraph(explainer, "%s", report->answer.notes ? report->answer.notes : conclusion(report));
}

void show_weigh_report(FILE *out, const struct puzzle *puzzle, const struct weigh_report *report,
                       const mpz_t scale)
{
    struct explainer explainer;
    const struct scales scales = {&explainer, report, scale};
    begin_report(&explainer, out, puzzle, MEASURE_NONE);
    if (!report->problem->is_army)
        show_weights(&scales);
    headline(&explainer, "%s\n",
             report->gains.length ? "not a pagoda function"
                                  : verdict_names[answer_verdict(&report->answer)]);
    show_gains(&scales);
    show_totals(&scales);
    print_report(&explainer, out);
}

json_t *weigh_report_json(const struct puzzle *puzzle, const struct weigh_report *report,
                          const mpz_t scale)
{
    const struct problem shown = puzzle_shown(puzzle);
    const struct scales scales = {&(struct explainer){.is_brief = true}, report, scale};
    json_t *object = answer_json(&shown, MEASURE_NONE, &report->answer), *gains = json_array();
    for (size_t i = 0; i < report->gains.length; i++)
        json_push(gains, json_string(gain_words(&scales, i, NULL)));
    json_put_all(object, "{sb so so ss ss?}", "pagoda", report->gains.length == 0, "gaining_jumps",
                 play_json(&shown, &report->gains), "gains", gains, "start_weight",
                 start_words(&scales, NULL), "goal_weight",
                 report->has_goal ? scaled(&scales, &report->goal, NULL) : NULL);
    explainer_clear(scales.explainer);
    return object;
}
