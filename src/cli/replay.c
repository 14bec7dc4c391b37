/* pagoda replay. */
#include "show/report/replay.h"
#include "cli/own_work.h"
#include "problem/moves.h"

static enum status replay_own_play(const struct options *options, const struct problem *problem,
                                   const struct play *play)
{
    const struct effort effort = effort_begin(options);
    struct replay_report report;
    replay_report_init(&report, problem, play, &effort);
    const bool solved = answer_verdict(&report.answer) == VERDICT_SOLVABLE;
    const bool seeks_loss = options->lost && !solved;
    if (seeks_loss)
        replay_report_find_loss(&report, &effort);

    enum status status = solved ? STATUS_DONE : STATUS_FAILED;
    if (seeks_loss && report.is_legal && !report.lost_is_exact && !report.can_be_won)
        status = STATUS_UNDECIDED;
    if (wants_text(options))
        show_replay_report(stdout, &report, seeks_loss);
    json_t *object = options->json ? replay_report_json(&report, options->lost) : NULL;
    status = finish_report(options, options->operands[0], &report.answer, object, status);
    replay_report_clear(&report);
    return status;
}

static enum status judge_moves(const struct options *options, const struct own_work *work)
{
    if (options->lost && work->problem.is_army)
        return report_usage("--lost is for a board; an army's soldiers are not fixed beforehand");
    struct play play;
    struct fault fault;
    const enum status status =
        moves_parse(&play, &work->problem, work->bytes.data, work->bytes.size, &fault)
            ? replay_own_play(options, &work->problem, &play)
            : refuse_own_work(options, work, &fault);
    play_clear(&play);
    return status;
}

static enum status run_replay(const struct options *options)
{
    return judge_own_work(options, judge_moves);
}

const struct command command_replay = {
    .name = "replay",
    .operands = "PROBLEM MOVES",
    .fewest_operands = 2,
    .most_operands = SIZE_MAX,
    .takes = TAKES_PROBLEM | TAKES_EFFORT | TAKES_CERTIFICATE | TAKES_JSON | TAKES_LOST,
    .summary = "Is my own solution legal, and how long is it?",
    .details = "MOVES is a file, - for standard input, or the moves themselves: d2-d4, f3-d3-b3\n"
               "on a board, and (-1,0)-(1,0) in an army. The exit status is 0 for a solution,\n"
               "and 1 if a jump is illegal or the goal is not met. -o writes a certificate of\n"
               "the solution or, with --lost, that the first lost position cannot be won.\n",
    .examples = "pagoda replay 1x3 --vacancy c1 a1-c1\n"
                "pagoda replay conway --row 2 '(-1,0)-(1,0), (0,2)-(0,0)-(2,0)'\n"
                "pagoda replay english --lost 'd2-d4, d5-d3, b4-d4-d2, f4-d4'\n",
    .run = run_replay,
};
