#include "board/survey/survey.h"

#include "base/tuning.h"
#include "board/refute/projection.h"
#include "board/search/bidirectional.h"
#include "board/survey/scout.h"
#include "kernel/memory.h"
#include "kernel/parallel.h"

#include <math.h>
#include <stdlib.h>

enum { MOST_HOLES = 256, MOST_JUMPS = 2048, BYTES_PER_POSITION = 16 };

/* The work on one task. Must not move. */
struct expedition {
    struct task task;
    struct space space;
    struct cut cut;
    struct scout scouts[2];
    size_t round, idle_rounds;
    uint64_t ticks, round_began;
    struct bidirectional search; /* all zeros until the plan is made */
};

struct survey {
    struct cover cover;
    struct stock stocks[2];
    struct expedition *expedition; /* or NULL */
};

bool survey_suits(const struct task *task)
{
    const struct board *board = &task->problem->board;
    return board->hole_count <= MOST_HOLES && board->jump_count <= MOST_JUMPS &&
           task->assumed.count == 0 && board_count(board, task->goal, MARK_FREE) == 0 &&
           board_count(board, task->goal, MARK_PEG) < board_count(board, task->start, MARK_PEG);
}

struct survey *survey_new(const struct board *board, const struct effort *effort)
{
    struct survey *survey = allocate(1, sizeof *survey);
    *survey = (struct survey){{.board = board},
                              .stocks = {{.cover = &survey->cover}, {.cover = &survey->cover}}};
    struct hole_lists windows;
    projections_choose(&windows, board, SURVEY_WINDOW_TRIES, &(struct random){0}, effort);
    for (size_t k = 0; windows.count <= MAX_WINDOWS && k < windows.count; k++)
        cover_add(&survey->cover, windows.list[k].holes, windows.list[k].length);
    hole_lists_clear(&windows);
    return survey;
}

static void end_expedition(struct survey *survey)
{
    struct expedition *expedition = survey->expedition;
    if (!expedition)
        return;
    bidirectional_clear(&expedition->search);
    scout_clear(&expedition->scouts[FORWARD]);
    scout_clear(&expedition->scouts[BACKWARD]);
    cut_clear(&expedition->cut);
    space_clear(&expedition->space);
    task_clear(&expedition->task);
    free(expedition);
    survey->expedition = NULL;
}

void survey_free(struct survey *survey)
{
    if (!survey)
        return;
    end_expedition(survey);
    stock_clear(&survey->stocks[FORWARD]);
    stock_clear(&survey->stocks[BACKWARD]);
    cover_clear(&survey->cover);
    free(survey);
}

/* Patterns are dear, so they wait until there is a cut to show where they are needed. They are
 * sought at every layer only if the first rounds were not enough. */
static void begin_round(struct expedition *expedition)
{
    for (struct scout *scout = expedition->scouts; scout < expedition->scouts + 2; scout++) {
        scout->pattern_spacing = expedition->round == 0             ? 0
                                 : expedition->round < LIGHT_ROUNDS ? PATTERN_SPACING
                                                                    : 1;
        scout_set_out(scout);
    }
    expedition->round++;
    expedition->round_began = expedition->ticks;
}

void survey_take_up(struct survey *survey, const struct task *task)
{
    end_expedition(survey);
    struct expedition *expedition = survey->expedition = allocate(1, sizeof *expedition);
    task_copy(&expedition->task, task);
    expedition->task.measure = MEASURE_NONE;
    space_init(&expedition->space, &expedition->task, 0);
    cut_init(&expedition->cut, &expedition->space);
    for (int side = FORWARD; side <= BACKWARD; side++)
        expedition->scouts[side] =
            (struct scout){(enum direction)side, &expedition->space.courses[side],
                           &survey->stocks[side], .cut = &expedition->cut};
    begin_round(expedition);
}

/* To search and to check. */
static double expected_ticks(double positions)
{
    return SURVEYED_TICKS * positions;
}

struct outing {
    struct expedition *expedition;
    const struct turn *turn;
    size_t first;           /* the side that is behind, in case there is one thread */
    atomic_bool is_decided; /* one side is so small that the other does not matter */
};

static void send_scout(void *context, size_t index, unsigned worker)
{
    (void)worker;
    struct outing *outing = context;
    const struct expedition *expedition = outing->expedition;
    struct scout *scout = &outing->expedition->scouts[index ^ outing->first];
    const struct effort effort = effort_branch(outing->turn->effort, &outing->is_decided);
    while (scout->layer.count > 0 && turn_goes_on(outing->turn) && !outing->is_decided)
        scout_advance(scout, &effort);
    if (scout->layer.count == 0 &&
        expected_ticks(sample_total(&scout->seen)) < (double)expedition->ticks)
        outing->is_decided = true;
}

static void send_scouts(struct expedition *expedition, const struct turn *turn)
{
    struct scout *scouts = expedition->scouts;
    struct outing outing = {expedition, turn, scouts[BACKWARD].depth < scouts[FORWARD].depth,
                            false};
    parallel_for(turn->effort->threads, 2, send_scout, &outing);
    for (size_t side = 0; outing.is_decided && side < 2; side++)
        scout_give_up(&scouts[side]);
}

/* Fits the cut. Then it is time for the search if that is short beside a round, or if the round
 * saved less than it cost. */
static void end_round(struct expedition *expedition, const struct turn *turn)
{
    struct cut *cut = &expedition->cut;
    struct allowance *allowance = turn->subproblem->request.allowance;
    const double before = expected_ticks(cut->positions);
    const struct sample seen[2] = {expedition->scouts[FORWARD].seen,
                                   expedition->scouts[BACKWARD].seen};
    cut_fit(cut, seen, turn->effort);
    const double cost = expected_ticks(cut->positions),
                 round = (double)(expedition->ticks - expedition->round_began);
    const bool is_idle = !(before - cost > SURVEY_RETURN * round);
    expedition->idle_rounds = cost < before / 2 ? 0 : expedition->idle_rounds + 1;
    if ((!is_idle && cost > SURVEY_RETURN * round) ||
        cut->positions * BYTES_PER_POSITION > (double)allowance->left) {
        begin_round(expedition);
        return;
    }
    space_cut(&expedition->space, cut->weighting, cut->threshold);
    bidirectional_init(&expedition->search, &expedition->space,
                       expedition->space.courses[FORWARD].length, allowance, turn->effort);
}

/* The scouts may have missed a part of the layers that has since grown large. */
static void search_on(struct expedition *expedition, const struct effort *effort)
{
    struct bidirectional *search = &expedition->search;
    if (search->next_ticks > LATE_STUDY)
        scout_study(&expedition->scouts[search->next], frontier_front(&search->sides[search->next]),
                    effort);
    bidirectional_advance(search, effort);
}

static void advance(struct expedition *expedition, const struct turn *turn)
{
    struct scout *scouts = expedition->scouts;
    const uint64_t before = effort_ticks(turn->effort);
    if (expedition->search.space)
        search_on(expedition, turn->effort);
    else if (scouts[FORWARD].layer.count + scouts[BACKWARD].layer.count > 0)
        send_scouts(expedition, turn);
    else
        end_round(expedition, turn);
    expedition->ticks += effort_ticks(turn->effort) - before;
}

static struct proof *refutation_of(const struct survey *survey)
{
    const struct expedition *expedition = survey->expedition;
    struct exhaust exhaust;
    space_exhaust(&expedition->space, 0, &exhaust);
    stock_list(&survey->stocks[FORWARD], FORWARD, &exhaust);
    stock_list(&survey->stocks[BACKWARD], BACKWARD, &exhaust);
    if (exhaust.patterns[FORWARD].count + exhaust.patterns[BACKWARD].count > 0)
        exhaust.cover = survey->cover; /* which is only lent */
    struct proof *proof = proof_exhaust(expedition->task.problem, &exhaust);
    proof->ticks = CHECKING_FACTOR * expedition->search.ticks;
    exhaust.cover = (struct cover){0};
    exhaust_clear(&exhaust);
    return proof;
}

/* A search whose end is in sight deserves most of the time, and a survey that gets nowhere little.
 */
static double urgency(const struct expedition *expedition)
{
    if (!expedition->search.space)
        return SURVEY_URGENCY / (double)(1 + expedition->idle_rounds * expedition->idle_rounds);
    const double progress = (double)expedition->ticks / expected_ticks(expedition->cut.positions);
    return fmin(PLANNED_URGENCY, PLANNED_URGENCY * PLANNED_SIGHT * progress);
}

enum progress survey_step(struct survey *survey, struct turn *turn, struct proof **refutation)
{
    struct expedition *expedition = survey->expedition;
    const struct bidirectional *search = &expedition->search;
    do
        advance(expedition, turn);
    while (search->state == SEARCH_GOING && turn_goes_on(turn));
    turn->urgency = urgency(expedition);
    turn->next_ticks = search->next_ticks;
    if (isfinite(expedition->cut.positions))
        turn_report(turn, "a planned search would list about 10^%.0f positions",
                    log10(fmax(10, expedition->cut.positions)));
    const enum search_state state = search->state;
    if (state == SEARCH_GOING)
        return GOING;
    if (state == SEARCH_MET)
        offer_play(turn->subproblem, &search->play);
    if (state == SEARCH_REFUTED)
        *refutation = refutation_of(survey);
    end_expedition(survey);
    turn->next_ticks = 0;
    return state == SEARCH_STOPPED && !effort_spent(turn->effort) ? STARVED : FINISHED;
}
