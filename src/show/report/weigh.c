#include "show/report/weigh.h"

#include "base/text.h"
#include "kernel/memory.h"
#include "problem/expression.h"
#include "proof/write.h"
#include "show/notation.h"
#include "show/number.h"
#include "show/render/picture.h"
#include "show/report/json.h"
#include "show/report/plain.h"
#include "show/wrap.h"

#include <stdlib.h>
#include <string.h>

enum { INDENT = 2, LIST_INDENT = 4, MOST_LISTED = 200, INTERVAL_DIGITS = 6 };

typedef char *writer(const struct zphi *x);

static char *exact_text(const struct zphi *x)
{
    struct text text;
    write_zphi(text_open(&text), x);
    return text_close(&text);
}

/* x / scale in lowest terms. Only a number with no fraction has its digits added. */
static char *scaled_text(const struct zphi *x, const mpz_t scale, writer *write)
{
    struct fraction value;
    fraction_init(&value);
    zphi_set(&value.top, x);
    mpz_set(value.bottom, scale);
    fraction_reduce(&value);
    const bool whole = mpz_cmp_ui(value.bottom, 1) == 0;
    char *top = (write == number_total && !whole ? number_text : write)(&value.top);
    struct text text;
    FILE *out = text_open(&text);
    fprintf(out, !whole && strpbrk(top + 1, "+-/") ? "(%s)" : "%s", top);
    if (!whole)
        gmp_fprintf(out, "/%Zd", value.bottom);
    free(top);
    fraction_clear(&value);
    return text_close(&text);
}

static void print_weights(FILE *out, enum naming naming, const struct weigh_report *report,
                          const mpz_t scale)
{
    const struct board *board = &report->problem->board;
    char **labels = allocate(board->hole_count, sizeof *labels);
    bool *gains = allocate(board->hole_count, sizeof *gains);
    for (size_t i = 0; i < report->gains.length; i++)
        gains[jump_from_places(play_jump(&report->gains, i)).to] = true;
    for (int64_t hole = 0; hole < board->hole_count; hole++) {
        char *weight = scaled_text(weights_at(report->weights, &hole), scale, number_label);
        labels[hole] = text_format("%s%s", gains[hole] ? "!" : "", weight);
        free(weight);
    }
    fprintf(out, "\n%*sThe weights%s:\n\n", INDENT, "",
            report->gains.length ? ", with ! where a jump that gains lands" : "");
    print_on_board(out, board, naming, (const char *const *)labels);
    for (uint32_t hole = 0; hole < board->hole_count; hole++)
        free(labels[hole]);
    free(labels);
    free(gains);
}

static char *gain_text(const struct weigh_report *report, size_t number, const mpz_t scale,
                       writer *write)
{
    struct zphi gain;
    zphi_init(&gain);
    weigh_report_gain(&gain, report, play_jump(&report->gains, number));
    char *text = scaled_text(&gain, scale, write);
    zphi_clear(&gain);
    return text;
}

static void print_gains(FILE *out, const struct problem *shown, const struct weigh_report *report,
                        const mpz_t scale)
{
    const size_t count = report->gains.length;
    if (!count) {
        fprintf(out, "%*sNo jump gains weight, so this is a pagoda function.\n", INDENT, "");
        return;
    }
    fprintf(out, "%*s%zu %s weight:\n", INDENT, "", count,
            count == 1 ? "jump gains" : "jumps gain");
    for (size_t i = 0; i < count && i < MOST_LISTED; i++) {
        char *jump = jump_notation(shown, play_jump(&report->gains, i));
        char *gain = gain_text(report, i, scale, number_total);
        fprintf(out, "%*s%s gains %s\n", LIST_INDENT, "", jump, gain);
        free(jump);
        free(gain);
    }
    if (count > MOST_LISTED)
        fprintf(out, "%*sand %zu more, which --json lists.\n", LIST_INDENT, "",
                count - MOST_LISTED);
}

static char *interval_text(const struct weigh_report *report)
{
    char *low = number_decimal(report->low, INTERVAL_DIGITS, MPFR_RNDD);
    char *high = number_decimal(report->high, INTERVAL_DIGITS, MPFR_RNDU);
    char *text = mpfr_number_p(report->high) ? text_format("from %s to %s", low, high)
                                             : text_format("at least %s", low);
    free(low);
    free(high);
    return text;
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

static void print_totals(FILE *out, const struct weigh_report *report, const mpz_t scale)
{
    const struct problem *problem = report->problem;
    const bool one_goal =
        problem->is_army || !board_count(&problem->board, problem->goal, MARK_FREE);
    char *start = report->start_is_exact ? scaled_text(&report->start, scale, number_total)
                                         : interval_text(report);
    char *goal = scaled_text(&report->goal, scale, number_total);
    fprintf(out, "%*sThe %s weighs %s%s\n", INDENT, "",
            problem->is_army       ? "whole army"
            : problem->any_vacancy ? "heaviest start"
                                   : "start",
            report->tails && report->start_is_exact ? "at most " : "", start);
    if (report->has_goal)
        fprintf(out, "%*sThe %s weighs %s\n", INDENT, "",
                one_goal ? "goal" : "lightest goal position", goal);
    else
        fprintf(out, "%*sNo position that a play could end in meets the goal.\n", INDENT, "");
    print_wrapped(out, report->answer.notes ? report->answer.notes : conclusion(report), INDENT);
    free(start);
    free(goal);
}

void show_weigh_report(FILE *out, const struct puzzle *puzzle, const struct weigh_report *report,
                       const mpz_t scale)
{
    const struct problem shown = puzzle_shown(puzzle);
    show_problem(out, puzzle);
    if (!report->problem->is_army)
        print_weights(out, puzzle->naming, report, scale);
    fprintf(out, "\n%s\n",
            report->gains.length ? "not a pagoda function"
                                 : verdict_names[answer_verdict(&report->answer)]);
    print_gains(out, &shown, report, scale);
    print_totals(out, report, scale);
}

json_t *weigh_report_json(const struct puzzle *puzzle, const struct weigh_report *report,
                          const mpz_t scale)
{
    const struct problem shown = puzzle_shown(puzzle);
    json_t *object = answer_json(&shown, MEASURE_NONE, &report->answer);
    json_put(object, "pagoda", json_boolean(report->gains.length == 0));
    json_put(object, "gaining_jumps", play_json(&shown, &report->gains));
    json_t *gains = json_array();
    for (size_t i = 0; i < report->gains.length; i++)
        json_push(gains, owned_json(gain_text(report, i, scale, exact_text)));
    json_put(object, "gains", gains);
    json_put(object, "start_weight",
             owned_json(report->start_is_exact ? scaled_text(&report->start, scale, exact_text)
                                               : interval_text(report)));
    json_put(object, "goal_weight",
             report->has_goal ? owned_json(scaled_text(&report->goal, scale, exact_text))
                              : json_null());
    return object;
}
