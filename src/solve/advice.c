#include "solve/advice.h"

#include "base/text.h"
#include "board/engine/classes.h"
#include "board/engine/plays.h"
#include "board/engine/symmetry.h"
#include "board/refute/narrowing.h"
#include "board/refute/state_equation.h"
#include "solve/scheduler.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum {
    MOST_HOLES = 256,
    MOST_HOLES_PLAYED = 128, /* beyond it, so little work leaves too many pegs to tell anything */
    MOST_HOLES_WEIGHED = 64,
    MOST_PROGRAMMES = 16,
    MOST_SEARCHES = 4,
    SEARCH_TICKS = 30000,
    MOST_NAMES = 12,
    MOST_SYMMETRIES = 48
};

enum prospect { PROSPECT_NONE, PROSPECT_CANDIDATE, PROSPECT_SOLVED };

/* A look at the problem with one of its two special holes free to move. */
struct survey {
    struct problem problem;     /* shares the board */
    char marks[MOST_HOLES + 1]; /* its start or its goal */
    char mark, filler;          /* of the special hole, and of the others */
    uint64_t *class_of;
    struct group group;
    enum prospect prospects[MOST_HOLES]; /* of each hole */

    unsigned searches, programmes;   /* that it may still make */
    struct state_equation *equation; /* NULL on a board where that would take long */
    int64_t values[MOST_HOLES];
    const struct effort *effort;
};

static uint32_t only_hole(const struct board *board, const char *marks, char mark, char filler)
{
    if (board_count(board, marks, mark) != 1 ||
        board_count(board, marks, filler) + 1 != board->hole_count)
        return NO_HOLE;
    return (uint32_t)((const char *)memchr(marks, mark, board->hole_count) - marks);
}

static void vary(struct survey *survey, uint32_t hole)
{
    memset(survey->marks, survey->filler, survey->problem.board.hole_count);
    survey->marks[hole] = survey->mark;
}

/* Replays the image of a play under each symmetry, and marks the holes for which that works. */
static void credit_images(struct survey *survey, uint32_t hole, const struct play *play)
{
    for (size_t g = 0; g < survey->group.order; g++) {
        const uint32_t *image = group_element(&survey->group, g);
        struct play mapped;
        vary(survey, image[hole]);
        play_image(&mapped, play, image);
        if (play_solves(&survey->problem, &mapped))
            survey->prospects[image[hole]] = PROSPECT_SOLVED;
        play_clear(&mapped);
    }
}

/* Initialises the best play that a quick look finds, and says whether there is one. */
static bool glance(struct play *play, const struct task *task, enum measure measure, int64_t enough,
                   const struct effort *effort)
{
    struct allowance allowance = {effort->memory};
    const struct request request = {
        {.measure = measure}, ROLE_FIND, {enough, UNBOUNDED}, .allowance = &allowance};
    struct schedule *schedule = schedule_new(task, &request);
    schedule_run(schedule, SEARCH_TICKS, effort);
    subproblem_play(&schedule->subproblem, play);
    const bool found = schedule->subproblem.upper != UNBOUNDED;
    schedule_free(schedule);
    return found;
}

/* By colourings or a pagoda function, for a goal of one peg whose ends have been narrowed. */
static bool is_ruled_out(struct survey *survey, const struct task *task)
{
    if (task_is_void(task) || (!task_has_finishes(task) && classes_missing(survey->class_of, task)))
        return true;
    if (!survey->equation || survey->programmes == 0)
        return false;
    survey->programmes--;
    return equation_solve(survey->equation, NULL, task, survey->effort) &&
           equation_pagoda(survey->equation, survey->values);
}

/* Sets the prospect of each hole in the orbit of this one. */
static void survey_orbit(struct survey *survey, uint32_t hole)
{
    struct task task;
    vary(survey, hole);
    task_init(&task, &survey->problem, MEASURE_NONE, 0);
    narrow_finishes(&task, survey->class_of);
    if (!is_ruled_out(survey, &task))
        for (size_t g = 0; g < survey->group.order; g++)
            survey->prospects[group_element(&survey->group, g)[hole]] = PROSPECT_CANDIDATE;
    if (survey->prospects[hole] == PROSPECT_CANDIDATE && survey->searches > 0) {
        survey->searches--;
        struct play play;
        if (glance(&play, &task, MEASURE_NONE, 0, survey->effort))
            credit_images(survey, hole, &play);
        play_clear(&play);
    }
    task_clear(&task);
}

/* The holes with this prospect as "a1, b2 or c3", or NULL if there are none. */
static char *list_holes(const struct survey *survey, enum naming naming, enum prospect wanted)
{
    const struct board *board = &survey->problem.board;
    uint32_t count = 0, listed = 0;
    for (uint32_t hole = 0; hole < board->hole_count; hole++)
        count += survey->prospects[hole] == wanted;
    if (count == 0)
        return NULL;
    struct text text;
    FILE *out = text_open(&text);
    for (uint32_t hole = 0; hole < board->hole_count && listed < MOST_NAMES; hole++) {
        if (survey->prospects[hole] != wanted)
            continue;
        if (listed++ > 0)
            fputs(listed == count ? " or " : ", ", out);
        fputs(hole_label(board, naming, hole).text, out);
    }
    if (listed < count)
        fputs(" and others", out);
    return text_close(&text);
}

/* Says whether something works. */
static bool note_prospects(struct answer *answer, const struct survey *survey, enum naming naming,
                           const char *what)
{
    char *solved = list_holes(survey, naming, PROSPECT_SOLVED);
    char *holes = solved ? solved : list_holes(survey, naming, PROSPECT_CANDIDATE);
    const bool works = solved;
    if (holes)
        answer_note(answer,
                    works ? "It can be done with the %s at %s."
                          : "Candidates for the %s, which a quick look did not settle: %s.",
                    what, holes);
    free(holes);
    return works;
}

static void advise_on_pegs(struct answer *answer, const struct problem *problem,
                           const struct effort *effort)
{
    struct task task;
    struct play play;
    struct replay replay;
    struct fault fault;
    task_init(&task, problem, MEASURE_PEGS_LEFT, MAX_COUNT);
    glance(&play, &task, MEASURE_PEGS_LEFT, problem->most == ANY_NUMBER ? 1 : problem->most + 1,
           effort);
    if (play_replay(problem, &play, &replay, &fault) && play.length > 0) {
        const int64_t left = replay.count[MEASURE_PEGS_LEFT];
        if (left == 1)
            answer_note(answer, "A play can leave one peg.");
        else
            answer_note(answer,
                        "A play can leave %" PRId64
                        " pegs; `pagoda bound --count pegs-left` finds the fewest.",
                        left);
    }
    replay_clear(&replay);
    play_clear(&play);
    task_clear(&task);
}

/* Moves the only peg of the goal, or else the only vacancy of the start. Says whether that works.
 */
static bool advise_on_hole(struct answer *answer, const struct problem *problem, enum naming naming,
                           bool of_goal, const struct effort *effort)
{
    const struct board *board = &problem->board;
    const uint32_t holes = board->hole_count;
    struct survey survey = {*problem,
                            .mark = of_goal ? MARK_PEG : MARK_EMPTY,
                            .filler = of_goal ? MARK_EMPTY : MARK_PEG,
                            .searches = MOST_SEARCHES,
                            .programmes = MOST_PROGRAMMES,
                            .effort = effort};
    char **marks = of_goal ? &survey.problem.goal : &survey.problem.start;
    const uint32_t original = only_hole(board, *marks, survey.mark, survey.filler);
    if (original == NO_HOLE)
        return false;
    *marks = memset(survey.marks, survey.filler, holes);
    survey.class_of = classes_find(board, problem->start);
    survey.equation = holes <= MOST_HOLES_WEIGHED ? equation_new(board) : NULL;
    group_find(&survey.group, board, survey.problem.start, survey.problem.goal, MOST_SYMMETRIES);
    uint32_t orbit_of[MOST_HOLES];
    group_orbits(&survey.group, orbit_of);
    for (uint32_t hole = 0; hole < holes; hole++)
        if (orbit_of[hole] == hole && hole != orbit_of[original])
            survey_orbit(&survey, hole);
    const bool works = note_prospects(answer, &survey, naming, of_goal ? "last peg" : "vacancy");
    group_clear(&survey.group);
    equation_free(survey.equation);
    free(survey.class_of);
    return works;
}

void advise(struct answer *answer, const struct problem *problem, enum naming naming,
            const struct effort *effort)
{
    const struct board *board = &problem->board;
    const bool has_finish = only_hole(board, problem->goal, MARK_PEG, MARK_EMPTY) != NO_HOLE;
    if (problem->any_vacancy || problem->stuck || problem->unjumps ||
        board->hole_count > MOST_HOLES || (!has_finish && problem->most < 1))
        return;
    if (advise_on_hole(answer, problem, naming, true, effort))
        return;
    if (has_finish || problem->most == 1)
        advise_on_hole(answer, problem, naming, false, effort);
    if (board->hole_count <= MOST_HOLES_PLAYED)
        advise_on_pegs(answer, problem, effort);
}
