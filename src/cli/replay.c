/* pagoda replay. */
#include "show/report/replay.h"
#include "cli/own_work.h"
#include "import/moves.h"

static enum status replay_own_play(const struct options *options, const struct puzzle *puzzle,
                                   const struct play *play)
{
    const struct effort effort = effort_begin(options);
    struct replay_report report;
    replay_report_init(&report, &puzzle->problem, play, &effort);
    const bool solved = answer_verdict(&report.answer) == VERDICT_SOLVABLE;
    const bool seeks_loss = options->lost && !solved;
    if (seeks_loss)
        replay_report_find_loss(&report, &effort);

    enum status status = solved ? STATUS_DONE : STATUS_FAILED;
    if (seeks_loss && report.is_legal && !report.lost_is_exact && !report.can_be_won)
        status = STATUS_UNDECIDED;
    if (wants_text(options))
        show_replay_report(stdout, puzzle, &report, seeks_loss);
    json_t *object = options->json ? replay_report_json(puzzle, &report, options->lost) : NULL;
    status = finish_report(options, puzzle, &report.answer, object, status);
    replay_report_clear(&report);
    return status;
}

static enum status judge_moves(const struct options *options, struct own_work *work)
{
    struct puzzle *puzzle = &work->puzzle;
    if (options->lost && puzzle->problem.is_army)
        return report_usage("--lost is for a board; an army's soldiers are not fixed beforehand");
    struct play play;
    struct fault fault;
    enum naming naming = puzzle->naming;
    const struct bytes moves = work->bytes;
    const bool parsed =
        options->problem.names
            ? moves_parse(&play, puzzle, naming, moves.data, moves.size, &fault)
            : moves_infer(&play, puzzle, &naming, options->lost, moves.data, moves.size, &fault);
    /* A person is answered in their own names, and a program in those that it asked for. */
    if (parsed && naming != puzzle->naming && wants_text(options)) {
        printf("The moves are read as with --names %s.\n\n", naming_names[naming]);
        puzzle_rename(puzzle, naming);
    }
    const enum status status =
        parsed ? replay_own_play(options, puzzle, &play) : refuse_own_work(options, work, &fault);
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
