#include "solve/replay.h"

#include "base/jumps.h"
#include "kernel/memory.h"
#include "solve/solve.h"

#include <stdlib.h>

static bool is_dead_end(const struct problem *problem, const struct play *play, size_t length)
{
    char *marks = position_after(problem, play, length);
    bool goes_on = false;
    for (size_t i = 0; i < problem->board.jump_count; i++)
        goes_on |= is_playable(problem, marks, problem->board.jumps[i]);
    free(marks);
    return !goes_on;
}

void replay_report_init(struct replay_report *report, const struct problem *problem,
                        const struct play *play, const struct effort *effort)
{
    *report = (struct replay_report){.problem = problem, .play = play};
    play_init(&report->rescue, play->width);
    report->is_legal = play_replay(problem, play, &report->replay, &report->illegal);
    report->is_dead_end = !problem->is_army && is_dead_end(problem, play, report->replay.legal);
    const enum measure measure = usual_measure(problem);
    report->can_be_won =
        report->is_legal && report->replay.at_goal &&
        answer_certify_bounds(&report->answer, problem, measure, play, 0, NULL, effort);
}

void replay_report_clear(struct replay_report *report)
{
    replay_clear(&report->replay);
    play_clear(&report->rescue);
    answer_clear(&report->answer);
}

struct problem problem_after(const struct problem *problem, const struct play *play, size_t length)
{
    struct problem rest = *problem;
    rest.any_vacancy &= length == 0;
    rest.start = length ? position_after(problem, play, length)
                        : duplicate(problem->start, problem->board.hole_count, 1);
    return rest;
}

static enum verdict judge_position(struct replay_report *report, size_t length,
                                   const struct effort *effort)
{
    const struct problem rest = problem_after(report->problem, report->play, length);
    struct answer answer = {0};
    solve(&answer, &rest, &(struct question){0}, effort);
    free(rest.start);

    const enum verdict verdict = answer_verdict(&answer);
    if (verdict == VERDICT_SOLVABLE) {
        play_extend(&report->rescue, answer_play(&answer));
        report->rescue.vacancy = answer_play(&answer)->vacancy;
        report->rescue_after = length;
    }
    if (verdict == VERDICT_IMPOSSIBLE) {
        answer_clear(&report->answer);
        report->answer = answer;
        report->is_lost = true;
        report->lost_after = length;
    } else {
        answer_clear(&answer);
    }
    return verdict;
}

/* Backwards, since a refutation costs several times more for each jump that is taken back: the
 * last is most of the work, and there is an answer whenever time runs out. */
void replay_report_find_loss(struct replay_report *report, const struct effort *effort)
{
    size_t length = report->replay.legal;
    enum verdict verdict = judge_position(report, length, effort);
    report->can_be_won = verdict == VERDICT_SOLVABLE;
    while (verdict == VERDICT_IMPOSSIBLE && length > 0)
        verdict = judge_position(report, --length, effort);
    report->lost_is_exact = report->is_lost && verdict != VERDICT_UNKNOWN;
}
