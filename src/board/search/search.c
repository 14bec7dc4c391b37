#include "board/search/search.h"

#include "base/text.h"
#include "board/engine/classes.h"
#include "board/refute/forced.h"
#include "board/refute/pattern_database.h"
#include "board/search/refuter.h"
#include "board/search/restarts.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum {
    MOST_SYMMETRIES = 128, /* each costs the kernel time on every position */
    MOST_JUMP_IMAGES = 1 << 21,
    LONG_WAY = 30,          /* in jumps */
    RESTARTS_START = 50000, /* its work before the refuter joins in, as most tasks have a play */

    /* For each pair of jumps, or of holes if those are more: the refuter's work before windows are
     * tried, and the most for them. */
    WINDOWS_DELAY = 25,
    WINDOWS_WORK = 1000,
};

enum means { BY_RESTARTS = 1, BY_REFUTER = 2, BY_WINDOWS = 4, BY_FAR_END = 8 };

/* Must not move. */
struct search {
    const struct task *task;
    unsigned means;
    struct engine engine;
    struct group group;
    struct restarts restarts;

    bool refuting; /* whether the refuter has started */
    bool starved;  /* and then run out of memory */
    struct refuter refuter;
};

void finding_clear(struct finding *finding)
{
    play_clear(&finding->play);
    free(finding->refutation);
    free(finding->learnt);
    *finding = (struct finding){0};
}

static void search_init(struct search *search, struct finding *finding, const struct task *task,
                        unsigned means)
{
    *finding = (struct finding){.outcome = OUTCOME_UNKNOWN};
    play_init(&finding->play, 1);
    *search = (struct search){.task = task, .means = means};
    engine_init(&search->engine, &task->problem->board);
    const size_t most = MOST_JUMP_IMAGES / (task->problem->board.jump_count + 1);
    group_find(&search->group, &task->problem->board, task->start, task->goal,
               most < MOST_SYMMETRIES ? most : MOST_SYMMETRIES);
    if (means & BY_RESTARTS)
        restarts_init(&search->restarts, &search->engine, &search->group, task);
}

static void search_clear(struct search *search)
{
    if (search->means & BY_RESTARTS)
        restarts_clear(&search->restarts);
    if (search->refuting)
        refuter_clear(&search->refuter);
    group_clear(&search->group);
    engine_clear(&search->engine);
}

static void take_play(struct finding *finding, struct restarts *restarts)
{
    finding->outcome = OUTCOME_PLAY;
    finding->play = restarts->play;
    play_init(&restarts->play, 1);
}

/* A line on how far the search has come, which the caller frees. */
static char *describe(const struct search *search)
{
    struct text text;
    FILE *out = text_open(&text);
    if (search->restarts.attempts > 0)
        fprintf(out, "no play in a beam of %zu%s", search->restarts.width,
                search->refuting ? "; " : "");
    if (search->refuting)
        fprintf(out, "%" PRIu64 " positions cover %zu of %" PRId64 " jumps",
                refuter_positions(&search->refuter), refuter_depth(&search->refuter),
                search->refuter.courses[FORWARD].length);
    return text_close(&text);
}

static void show_progress(const struct search *search, const struct effort *effort)
{
    if (!effort->show_progress)
        return;
    char *line = describe(search);
    effort_progress(effort, "%s", line);
    free(line);
}

static void step_restarts(struct search *search, struct finding *finding,
                          const struct effort *effort)
{
    struct effort share = *effort;
    if (search->refuting)
        share.memory = search->refuter.allowance.left;
    if (search->means & BY_FAR_END && search->restarts.attempts == 1) { /* the first often does */
        uint64_t *class_of = classes_find(search->engine.board, search->task->start);
        restarts_add_far_end(&search->restarts, class_of);
        free(class_of);
    }
    restarts_prune(&search->restarts, &search->refuter.learner.pagodas);
    restarts_step(&search->restarts, &share);
    if (search->restarts.found)
        take_play(finding, &search->restarts);
}

static void step_refuter(struct search *search, struct finding *finding,
                         const struct effort *effort)
{
    const struct board *board = search->engine.board;
    const uint64_t size =
        board->jump_count > board->hole_count ? board->jump_count : board->hole_count;
    if (!search->refuting) {
        refuter_init(&search->refuter, &search->engine, &search->group, search->task,
                     effort->memory);
        search->refuting = true;
    } else if (search->means & BY_WINDOWS &&
               refuter_work(&search->refuter) > WINDOWS_DELAY * size * size) {
        search->means &= ~(unsigned)BY_WINDOWS;
        finding->refutation =
            pattern_database_refutation(search->task, WINDOWS_WORK * size * size, effort);
        finding->outcome = finding->refutation ? OUTCOME_REFUTED : OUTCOME_UNKNOWN;
    } else {
        refuter_step(&search->refuter, finding, effort);
    }
    search->starved = search->refuter.stuck && !effort_spent(effort);
}

/* An enumeration that has very far to go will hardly arrive. */
static uint64_t restarts_share(const struct search *search)
{
    const int64_t length = search->refuter.courses[FORWARD].length;
    const int64_t left = length - (int64_t)refuter_depth(&search->refuter);
    return left > LONG_WAY ? (uint64_t)left / LONG_WAY : 1;
}

/* Gives each step to whichever is behind in its share. Each uses all threads once its steps are
 * long. */
static void pursue(struct search *search, struct finding *finding, uint64_t work,
                   const struct effort *effort)
{
    while (finding->outcome == OUTCOME_UNKNOWN && !effort_spent(effort)) {
        const uint64_t refuted = refuter_work(&search->refuter), found = search->restarts.work;
        const bool can_find = search->means & BY_RESTARTS && !search->restarts.finished;
        const bool can_refute = search->means & BY_REFUTER && !search->refuter.stuck;
        if (found + refuted >= work || !(can_find || can_refute))
            break;
        if (can_find && (!can_refute || found < RESTARTS_START + refuted * restarts_share(search)))
            step_restarts(search, finding, effort);
        else
            step_refuter(search, finding, effort);
        show_progress(search, effort);
    }
}

static void run(struct finding *finding, const struct task *task, unsigned means, uint64_t work,
                const struct effort *effort)
{
    struct search search;
    search_init(&search, finding, task, means);
    pursue(&search, finding, work, effort);
    if (finding->outcome == OUTCOME_UNKNOWN && (search.restarts.attempts > 0 || search.refuting)) {
        char *line = describe(&search);
        finding->learnt = text_format("The search %s: %s.",
                                      search.starved ? "ran out of memory" : "came this far", line);
        free(line);
    }
    search_clear(&search);
}

static void run_unforced(struct finding *finding, const struct task *task, unsigned means,
                         uint64_t work, const struct effort *effort)
{
    struct forced forced;
    forced_init(&forced, task);
    run(finding, &forced.task, means, work, effort);
    if (finding->outcome == OUTCOME_PLAY)
        forced_play(&forced, &finding->play);
    if (finding->outcome == OUTCOME_REFUTED)
        finding->refutation = forced_refutation(&forced, finding->refutation);
    forced_clear(&forced);
}

void search_find(struct finding *finding, const struct task *task, uint64_t work,
                 const struct effort *effort)
{
    run(finding, task, BY_RESTARTS | BY_FAR_END, work, effort);
}

void search_exhaust(struct finding *finding, const struct task *task, uint64_t work,
                    const struct effort *effort)
{
    run(finding, task, BY_REFUTER, work, effort);
}

void search_refute(struct finding *finding, const struct task *task, uint64_t work,
                   const struct effort *effort)
{
    run_unforced(finding, task, BY_REFUTER | BY_WINDOWS, work, effort);
}

void search_settle(struct finding *finding, const struct task *task, const struct effort *effort)
{
    run_unforced(finding, task, BY_RESTARTS | BY_FAR_END | BY_REFUTER | BY_WINDOWS, ANY_WORK,
                 effort);
}

void search_fewest_pegs(struct finding *finding, const struct task *task, int64_t enough,
                        uint64_t work, const struct effort *effort)
{
    const struct board *board = &task->problem->board;
    const int64_t pegs = board_count(board, task->start, MARK_PEG), few = enough > 1 ? enough : 1;
    struct task fewest;
    task_copy(&fewest, task);
    memset(fewest.goal, MARK_FREE, board->hole_count);
    fewest.least = fewest.most = few < pegs ? few : pegs;
    fewest.measure = MEASURE_NONE;

    struct search search;
    search_init(&search, finding, &fewest, BY_RESTARTS);
    pursue(&search, finding, work, effort);
    if (finding->outcome == OUTCOME_UNKNOWN)
        take_play(finding, &search.restarts);
    search_clear(&search);
    task_clear(&fewest);
}
