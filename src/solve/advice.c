#include "solve/advice.h"

#include "base/text.h"
#include "board/engine/classes.h"
#include "board/engine/plays.h"
#include "board/engine/symmetry.h"
#include "board/refute/narrowing.h"
#include "board/refute/state_equation.h"
#include "kernel/memory.h"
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

/* The problem, with one of its two special holes free to move. */
struct variation {
    struct problem problem; /* shares the board, and owns its marks */
    char *marks;            /* the start or the goal */
    char mark, filler;      /* of the special hole, and of the others */
    uint32_t original;      /* or NO_HOLE */
    const uint64_t *class_of;
    enum naming naming;
};

static uint32_t only_hole(const struct board *board, const char *marks, char mark, char filler)
{
    if (board_count(board, marks, mark) != 1 ||
        board_count(board, marks, filler) + 1 != board->hole_count)
        return NO_HOLE;
    return (uint32_t)((const char *)memchr(marks, mark, board->hole_count) - marks);
}

static void vary(const struct variation *variation, uint32_t hole, struct task *task)
{
    memset(variation->marks, variation->filler, variation->problem.board.hole_count);
    variation->marks[hole] = variation->mark;
    task_init(task, &variation->problem, MEASURE_NONE, 0);
}

/* For a goal of one peg, whose ends have been narrowed. */
static bool passes_colourings(const struct task *task, const uint64_t *class_of)
{
    return !task_is_void(task) && (task_has_finishes(task) || classes_missing(class_of, task) == 0);
}

/* Replays the image of a play under each symmetry, and marks the holes for which that works. */
static void credit_images(const struct variation *variation, const struct group *group,
                          uint32_t hole, const struct play *play, enum prospect *prospects)
{
    for (size_t g = 0; g < group->order; g++) {
        const uint32_t *image = group_element(group, g);
        struct task task;
        struct play mapped;
        vary(variation, image[hole], &task);
        play_image(&mapped, play, image);
        if (play_solves(&variation->problem, &mapped))
            prospects[image[hole]] = PROSPECT_SOLVED;
        play_clear(&mapped);
        task_clear(&task);
    }
}

/* Initialises the best play that a quick look finds, and says whether there is one. */
static bool glance(struct play *play, const struct task *task, enum measure measure, int64_t enough,
                   const struct effort *effort)
{
    struct allowance allowance = {effort->memory};
    const struct request request = {
        {.measure = measure}, ROLE_FIND, {enough, UNBOUNDED}, &allowance};
    struct schedule *schedule = schedule_new(task, &request);
    schedule_run(schedule, SEARCH_TICKS, effort);
    subproblem_play(&schedule->subproblem, play);
    const bool found = schedule->subproblem.upper != UNBOUNDED;
    schedule_free(schedule);
    return found;
}

/* What is left of the work that one survey may do. */
struct ration {
    unsigned searches, programmes;
    struct state_equation *equation; /* NULL on a board where that would take long */
    int64_t *values;
};

static bool has_pagoda(struct ration *ration, const struct task *task, const struct effort *effort)
{
    if (!ration->equation || ration->programmes == 0)
        return false;
    ration->programmes--;
    return equation_solve(ration->equation, NULL, task, effort) &&
           equation_pagoda(ration->equation, ration->values);
}

/* Sets the prospect of each hole in the orbit of this one. */
static void survey_orbit(const struct variation *variation, const struct group *group,
                         uint32_t hole, struct ration *ration, enum prospect *prospects,
                         const struct effort *effort)
{
    struct task task;
    vary(variation, hole, &task);
    narrow_finishes(&task, variation->class_of);
    if (passes_colourings(&task, variation->class_of) && !has_pagoda(ration, &task, effort))
        for (size_t g = 0; g < group->order; g++)
            prospects[group_element(group, g)[hole]] = PROSPECT_CANDIDATE;
    if (prospects[hole] == PROSPECT_CANDIDATE && ration->searches > 0) {
        ration->searches--;
        struct play play;
        if (glance(&play, &task, MEASURE_NONE, 0, effort))
            credit_images(variation, group, hole, &play, prospects);
        play_clear(&play);
    }
    task_clear(&task);
}

static void survey(const struct variation *variation, enum prospect *prospects,
                   const struct effort *effort)
{
    const struct problem *problem = &variation->problem;
    const uint32_t holes = problem->board.hole_count;
    struct ration ration = {.searches = MOST_SEARCHES,
                            .programmes = MOST_PROGRAMMES,
                            .equation =
                                holes <= MOST_HOLES_WEIGHED ? equation_new(&problem->board) : NULL,
                            .values = allocate(holes, sizeof *ration.values)};
    struct group group;
    memset(variation->marks, variation->filler, holes);
    group_find(&group, &problem->board, problem->start, problem->goal, MOST_SYMMETRIES);
    uint32_t *orbit_of = allocate(holes, sizeof *orbit_of);
    group_orbits(&group, orbit_of);
    for (uint32_t hole = 0; hole < holes; hole++)
        if (orbit_of[hole] == hole && hole != orbit_of[variation->original])
            survey_orbit(variation, &group, hole, &ration, prospects, effort);
    free(orbit_of);
    group_clear(&group);
    equation_free(ration.equation);
    free(ration.values);
}

/* The holes with this prospect as "a1, b2 or c3", or NULL if there are none. */
static char *list_holes(const struct board *board, enum naming naming,
                        const enum prospect *prospects, enum prospect wanted)
{
    uint32_t count = 0, listed = 0;
    for (uint32_t hole = 0; hole < board->hole_count; hole++)
        count += prospects[hole] == wanted;
    if (count == 0)
        return NULL;
    struct text text;
    FILE *out = text_open(&text);
    for (uint32_t hole = 0; hole < board->hole_count && listed < MOST_NAMES; hole++) {
        if (prospects[hole] != wanted)
            continue;
        if (listed++ > 0)
            fputs(listed == count ? " or " : ", ", out);
        fputs(hole_label(board, naming, hole).text, out);
    }
    if (listed < count)
        fputs(" and others", out);
    return text_close(&text);
}

/* Says whether it found something that works. */
static bool advise_on(struct answer *answer, const struct variation *variation, const char *what,
                      const struct effort *effort)
{
    const struct board *board = &variation->problem.board;
    enum prospect *prospects = allocate(board->hole_count, sizeof *prospects);
    survey(variation, prospects, effort);
    char *solved = list_holes(board, variation->naming, prospects, PROSPECT_SOLVED);
    char *candidates = list_holes(board, variation->naming, prospects, PROSPECT_CANDIDATE);
    const bool works = solved;
    if (works)
        answer_note(answer, "It can be done with the %s at %s.", what, solved);
    else if (candidates)
        answer_note(answer, "Candidates for the %s, which a quick look did not settle: %s.", what,
                    candidates);
    free(solved);
    free(candidates);
    free(prospects);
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

/* Moves the only peg of the goal, or else the only vacancy of the start. */
static bool advise_on_hole(struct answer *answer, const struct problem *problem, enum naming naming,
                           bool of_goal, const struct effort *effort)
{
    const struct board *board = &problem->board;
    struct variation variation = {.problem = *problem,
                                  .naming = naming,
                                  .mark = of_goal ? MARK_PEG : MARK_EMPTY,
                                  .filler = of_goal ? MARK_EMPTY : MARK_PEG};
    char **marks = of_goal ? &variation.problem.goal : &variation.problem.start;
    variation.original = only_hole(board, *marks, variation.mark, variation.filler);
    if (variation.original == NO_HOLE)
        return false;
    uint64_t *class_of = classes_find(board, problem->start);
    variation.class_of = class_of;
    variation.marks = *marks = allocate((size_t)board->hole_count + 1, 1);
    const bool works = advise_on(answer, &variation, of_goal ? "last peg" : "vacancy", effort);
    free(variation.marks);
    free(class_of);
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
