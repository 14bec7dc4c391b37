#include "solve/replay.h"

#include "base/jumps.h"
#include "kernel/memory.h"
#include "solve/solve.h"

#include <stdlib.h>

void review_init(struct review *review, const struct problem *problem, const struct play *play,
                 const struct effort *effort)
{
    *review = (struct review){.problem = problem, .play = play};
    play_init(&review->rescue, play->width);
    review->is_legal = play_replay(problem, play, &review->replay, &review->illegal);
    const enum measure measure = usual_measure(problem);
    review->can_be_won =
        review->is_legal && review->replay.at_goal &&
        answer_certify_bounds(&review->answer, problem, measure, play, 0, NULL, effort);
}

void review_clear(struct review *review)
{
    replay_clear(&review->replay);
    play_clear(&review->rescue);
    answer_clear(&review->answer);
}

char *position_after(const struct problem *problem, const struct play *play, size_t length)
{
    char *marks = duplicate(problem->start, problem->board.hole_count, 1);
    for (size_t i = 0; i < length; i++)
        make_jump(marks, jump_from_places(play_jump(play, i)));
    return marks;
}

static enum verdict judge_position(struct review *review, size_t length,
                                   const struct effort *effort)
{
    struct problem rest = *review->problem;
    rest.start = position_after(review->problem, review->play, length);
    struct answer answer = {0};
    solve(&answer, &rest, &(struct question){.method = METHOD_ANY}, effort);
    free(rest.start);

    const enum verdict verdict = answer_verdict(&answer);
    for (size_t i = 0; verdict == VERDICT_SOLVABLE && i < answer_play(&answer)->length; i++)
        play_append(&review->rescue, play_jump(answer_play(&answer), i));
    if (verdict == VERDICT_IMPOSSIBLE) {
        answer_clear(&review->answer);
        review->answer = answer;
        review->is_lost = true;
        review->lost_after = length;
    } else {
        answer_clear(&answer);
    }
    return verdict;
}

/* Backwards, since a refutation costs several times more for each jump that is taken back: the
 * last is most of the work, and there is an answer whenever time runs out. */
void review_find_loss(struct review *review, const struct effort *effort)
{
    size_t length = review->replay.legal;
    enum verdict verdict = judge_position(review, length, effort);
    review->can_be_won = verdict == VERDICT_SOLVABLE;
    while (verdict == VERDICT_IMPOSSIBLE && length > 0)
        verdict = judge_position(review, --length, effort);
    review->lost_is_exact = review->is_lost && verdict != VERDICT_UNKNOWN;
}
