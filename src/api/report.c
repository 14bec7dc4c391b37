#include "api/report.h"

#include "import/moves.h"
#include "import/weighting.h"
#include "show/report/report.h"

enum status status_of_fault(const struct fault *fault)
{
    return fault->kind == FAULT_WRONG       ? STATUS_FAILED
           : fault->kind == FAULT_RESOURCES ? STATUS_UNDECIDED
                                            : STATUS_BAD_INPUT;
}

bool pose(struct question *question, const struct query *query, const struct problem *problem,
          struct fault *fault)
{
    *question = (struct question){query->is_bounding && !query->count ? usual_measure(problem)
                                                                      : query->count,
                                  .argument = query->method};
    return question_fits(question, problem, fault);
}

void report_clear(struct report *report)
{
    answer_clear(&report->answer);
    hints_clear(&report->hints);
    json_decref(report->object);
}

static enum status refuse_army(struct report *report, const char *what)
{
    fault_set(&report->fault, FAULT_MALFORMED,
              "%s is for a board; an army's soldiers are not fixed beforehand", what);
    return STATUS_BAD_INPUT;
}

static void take_answer(struct report *report, struct answer *answer)
{
    report->answer = *answer;
    *answer = (struct answer){0};
}

enum status report_counts(struct report *report)
{
    const struct puzzle *puzzle = report->puzzle;
    const struct count_request request = report->query.figures;
    if (!can_be_counted(&puzzle->problem, &report->fault))
        return status_of_fault(&report->fault);
    struct counts counts;
    count_problem(&counts, &puzzle->problem, request, report->effort);
    effort_end_progress(report->effort);
    if (report->data)
        report->object = counts_json(&puzzle->problem, &counts, request);
    if (report->text) {
        show_problem(report->text, puzzle);
        fputc('\n', report->text);
        show_counts(report->text, &counts, request);
    }
    const enum status status = counts.end == COUNT_FINISHED ? STATUS_DONE : STATUS_UNDECIDED;
    counts_clear(&counts);
    return status;
}

enum status report_hints(struct report *report)
{
    const struct puzzle *puzzle = report->puzzle;
    if (puzzle->problem.is_army)
        return refuse_army(report, "hint");
    hints_find(&report->hints, &puzzle->problem, report->effort);
    effort_end_progress(report->effort);
    if (report->data)
        print_hints_json(report->data, puzzle, &report->hints);
    if (report->text)
        show_hints(report->text, puzzle, &report->hints);
    for (size_t i = 0; i < report->hints.count; i++)
        if (report->hints.at[i].verdict == VERDICT_UNKNOWN)
            return STATUS_UNDECIDED;
    return STATUS_DONE;
}

static enum status weigh(struct report *report, const struct puzzle *puzzle,
                         struct weighting *weighting)
{
    struct weigh_report found;
    report->fault.kind = FAULT_NONE;
    weigh_report_init(&found, &puzzle->problem, weighting, report->effort);
    effort_end_progress(report->effort);
    enum status status = STATUS_DONE;
    if (!found.answer.certificate)
        status =
            !found.gains.length && effort_spent(report->effort) ? STATUS_UNDECIDED : STATUS_FAILED;
    if (report->text)
        show_weigh_report(report->text, puzzle, &found, weighting->scale);
    if (report->data)
        report->object = weigh_report_json(puzzle, &found, weighting->scale);
    take_answer(report, &found.answer);
    weigh_report_clear(&found);
    return status;
}

enum status report_weights(struct report *report)
{
    const struct puzzle *puzzle = report->puzzle;
    const struct bytes weights = report->query.work;
    if (!can_be_weighed(&puzzle->problem, &report->fault))
        return status_of_fault(&report->fault);
    struct weighting weighting;
    report->blames_work =
        !weighting_parse(&weighting, puzzle, weights.data, weights.size, &report->fault);
    const enum status status =
        report->blames_work ? status_of_fault(&report->fault) : weigh(report, puzzle, &weighting);
    weighting_clear(&weighting);
    return status;
}

static enum status replay(struct report *report, const struct puzzle *puzzle,
                          const struct play *play, bool finds_loss)
{
    struct replay_report found;
    report->fault.kind = FAULT_NONE; /* a reading that was not taken may have left one */
    replay_report_init(&found, &puzzle->problem, play, report->effort);
    const bool solved = answer_verdict(&found.answer) == VERDICT_SOLVABLE;
    const bool seeks_loss = finds_loss && !solved;
    if (seeks_loss)
        replay_report_find_loss(&found, report->effort);
    effort_end_progress(report->effort);
    enum status status = solved ? STATUS_DONE : STATUS_FAILED;
    if (seeks_loss && found.is_legal && !found.lost_is_exact && !found.can_be_won)
        status = STATUS_UNDECIDED;
    if (report->text)
        show_replay_report(report->text, puzzle, &found, seeks_loss);
    if (report->data)
        report->object = replay_report_json(puzzle, &found, finds_loss);
    take_answer(report, &found.answer);
    replay_report_clear(&found);
    return status;
}

/* Unless the user chose a scheme of names, the moves may show one. */
enum status report_replay(struct report *report)
{
    const struct puzzle *puzzle = report->puzzle;
    const struct bytes moves = report->query.work;
    const bool finds_loss = report->query.finds_loss;
    if (finds_loss && puzzle->problem.is_army)
        return refuse_army(report, "--lost");
    struct play play;
    enum naming naming = puzzle->naming;
    report->blames_work =
        report->query.names
            ? !moves_parse(&play, puzzle, naming, moves.data, moves.size, &report->fault)
            : !moves_infer(&play, puzzle, &naming, finds_loss, moves.data, moves.size,
                           &report->fault);
    /* A person is answered in their own names, and a program in those that it asked for. */
    const bool renames = !report->blames_work && naming != puzzle->naming && report->text;
    struct puzzle shown = *puzzle;
    if (renames) {
        fprintf(report->text, "The moves are read as with --names %s.\n\n", naming_names[naming]);
        shown.names = (struct set){0};
        puzzle_rename(&shown, naming);
    }
    const enum status status = report->blames_work ? status_of_fault(&report->fault)
                                                   : replay(report, &shown, &play, finds_loss);
    if (renames)
        set_clear(&shown.names);
    play_clear(&play);
    return status;
}
