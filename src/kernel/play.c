#include "kernel/play.h"

#include "kernel/memory.h"

#include <stdlib.h>
#include <string.h>

void play_init(struct play *play, size_t width)
{
    *play = (struct play){.width = width};
}

void play_clear(struct play *play)
{
    free(play->places);
    play_init(play, play->width);
}

void play_append(struct play *play, const int64_t *jump)
{
    const size_t words = 3 * play->width;
    play->places = grow(play->places, play->length, words * sizeof *jump);
    memcpy(play->places + words * play->length++, jump, words * sizeof *jump);
}

void replay_clear(struct replay *replay)
{
    set_clear(&replay->soldiers);
}

/* The places that have been looked at, and what they hold now. */
struct position {
    const struct problem *problem;
    int64_t vacancy; /* or NO_HOLE */
    struct replay *replay;
    struct set seen;
    bool *has_peg;
};

/* An army chooses its soldiers: a cell has one just if one is `wanted` when it is first seen. */
static bool *look_at(struct position *position, const int64_t *place, bool wanted)
{
    const struct problem *problem = position->problem;
    const size_t known = position->seen.count, i = set_add(&position->seen, place);
    if (i == known) {
        position->has_peg = grow(position->has_peg, known, sizeof *position->has_peg);
        position->has_peg[i] =
            problem->is_army ? wanted && army_has_soldier(&problem->army, place)
                             : problem->start[*place] == MARK_PEG && *place != position->vacancy;
        if (position->has_peg[i] && wanted)
            set_add(&position->replay->soldiers, place);
    }
    return &position->has_peg[i];
}

static bool make_jump(struct position *position, const int64_t *jump, struct fault *fault)
{
    static const char *const lacks[] = {"no peg to jump from", "no peg to jump over",
                                        "already a peg on"};
    const struct problem *problem = position->problem;
    const size_t width = problem_width(problem);
    if (!problem_has_jump(problem, jump))
        return fail(fault, FAULT_WRONG, "%s is not a jump", jump_label(problem, jump).text);
    const bool undoes = problem->unjumps && *look_at(position, jump + 2 * width, false);
    for (size_t i = 0; i < 3; i++)
        if (*look_at(position, jump + i * width, i < 2) != ((i < 2) != undoes))
            return fail(fault, FAULT_WRONG, "there is %s %s", lacks[undoes ? 2 : i],
                        place_label(problem, jump + i * width).text);
    for (size_t i = 0; i < 3; i++)
        *look_at(position, jump + i * width, false) = (i == 2) != undoes;
    return true;
}

static void judge_end(struct position *position)
{
    const struct problem *problem = position->problem;
    struct replay *replay = position->replay;
    replay->at_goal = true;
    for (size_t i = 0; i < problem->army.targets.count; i++)
        replay->at_goal &= *look_at(position, set_key(&problem->army.targets, i), true);
    char *marks = allocate(problem->board.hole_count, 1);
    for (int64_t hole = 0; hole < problem->board.hole_count; hole++) {
        marks[hole] = *look_at(position, &hole, false) ? MARK_PEG : MARK_EMPTY;
        replay->at_goal &= problem->goal[hole] == MARK_FREE || problem->goal[hole] == marks[hole];
    }
    if (problem->stuck)
        replay->at_goal = board_is_stuck(&problem->board, marks);
    free(marks);
    for (size_t i = 0; i < position->seen.count; i++)
        replay->count[MEASURE_PEGS_LEFT] += position->has_peg[i];
    if (!problem->is_army && problem->most != ANY_NUMBER)
        replay->at_goal = replay->count[MEASURE_PEGS_LEFT] <= problem->most;
}

bool play_replay(const struct problem *problem, const struct play *play, struct replay *replay,
                 struct fault *fault)
{
    const size_t width = problem_width(problem);
    struct position position = {problem, problem->any_vacancy ? play->vacancy : NO_HOLE,
                                .replay = replay};
    *replay = (struct replay){0};
    set_init(&replay->soldiers, width);
    set_init(&position.seen, width);
    for (; replay->legal < play->length; replay->legal++) {
        const int64_t *jump = play_jump(play, replay->legal);
        if (!make_jump(&position, jump, fault))
            break;
        /* The place before a jump's first is where the last one landed. */
        replay->count[MEASURE_MOVES] +=
            replay->legal == 0 || memcmp(jump - width, jump, width * sizeof *jump) != 0;
        replay->count[MEASURE_JUMPS]++;
    }
    judge_end(&position);
    set_clear(&position.seen);
    free(position.has_peg);
    return replay->legal == play->length;
}
