/* One search of the start often settles many jumps: if it is lost, so are they all, and if not, its
 * solution can be made to begin with several. The rest are searched side by side, one of each class
 * under symmetry. */
#include "solve/hint.h"

#include "board/engine/jumps.h"
#include "board/engine/plays.h"
#include "board/engine/symmetry.h"
#include "kernel/memory.h"
#include "kernel/parallel.h"
#include "solve/replay.h"
#include "solve/solve.h"

#include <math.h>
#include <pthread.h>
#include <stdlib.h>

enum { MOST_SYMMETRIES = 128 };
static const double START_SHARE = 0.5; /* of the time */

struct hinting {
    const struct problem *problem;
    const struct effort *effort;
    struct group group;
    struct hint **hint_of; /* for each jump of the board, or NULL */
    pthread_mutex_t lock;  /* of the hints */

    size_t open_count;
    struct hint **open;
    atomic_bool lacked_time;
};

static struct hint *hint_for(const struct hinting *hinting, struct jump jump)
{
    return hinting->hint_of[jump_number(&hinting->problem->board, jump)];
}

/* The first jump shows any vacancy. */
static void begin_play(struct play *play, struct jump jump)
{
    play_init(play, 1);
    play->vacancy = jump.to;
    play_append_jump(play, jump);
}

/* If the play is a solution, its first jump wins, and so do the images of that. */
static void offer(struct hinting *hinting, const struct play *play)
{
    const struct jump first = jump_from_places(play_jump(play, 0));
    for (size_t g = 0; g < hinting->group.order; g++) {
        const uint32_t *image = group_element(&hinting->group, g);
        struct hint *hint = hint_for(hinting, jump_image(first, image));
        if (hint->verdict != VERDICT_UNKNOWN)
            continue;
        play_image(&hint->solution, play, image);
        hint->solution.vacancy = hint->jump.to;
        if (!play_solves(hinting->problem, &hint->solution)) {
            play_clear(&hint->solution);
            break;
        }
        hint->verdict = VERDICT_SOLVABLE;
    }
}

/* Tries each jump of a solution at its front. */
static void reorder(struct hinting *hinting, const struct play *solution)
{
    for (size_t moved = 0; moved < solution->length && !effort_spent(hinting->effort); moved++) {
        const struct hint *hint = hint_for(hinting, jump_from_places(play_jump(solution, moved)));
        if (!hint || hint->verdict != VERDICT_UNKNOWN)
            continue;
        struct play play;
        begin_play(&play, hint->jump);
        for (size_t i = 0; i < solution->length; i++)
            if (i != moved)
                play_append(&play, play_jump(solution, i));
        offer(hinting, &play);
        play_clear(&play);
    }
}

static void search_start(struct hinting *hinting, struct hints *hints)
{
    const struct problem *problem = hinting->problem;
    const struct effort share = effort_part(hinting->effort, START_SHARE);
    struct answer answer = {0};
    solve(&answer, problem, &(struct question){.is_unread = true}, &share);
    if (answer_play(&answer))
        reorder(hinting, answer_play(&answer));
    for (struct hint *hint = hints->at; hint < hints->at + hints->count; hint++) {
        if (answer_verdict(&answer) == VERDICT_IMPOSSIBLE)
            hint->verdict = VERDICT_IMPOSSIBLE;
        if (answer_play(&answer) && problem->unjumps) { /* the jump can be taken back */
            struct play play;
            begin_play(&play, hint->jump);
            play_append_jump(&play, hint->jump);
            play_extend(&play, answer_play(&answer));
            offer(hinting, &play);
            play_clear(&play);
        }
    }
    answer_clear(&answer);
}

static void search_jump(void *context, size_t index, unsigned worker)
{
    (void)worker;
    struct hinting *hinting = context;
    const struct hint *hint = hinting->open[index];
    pthread_mutex_lock(&hinting->lock);
    const bool is_settled = hint->verdict != VERDICT_UNKNOWN;
    pthread_mutex_unlock(&hinting->lock);
    if (is_settled || effort_spent(hinting->effort))
        return;
    const struct effort each = effort_divided(hinting->effort, hinting->open_count);
    const struct effort share = effort_part(
        &each, fmin(1, hinting->effort->threads / (double)(hinting->open_count - index)));
    effort_progress(hinting->effort, "jump %zu of %zu", index + 1, hinting->open_count);
    struct play play;
    begin_play(&play, hint->jump);
    const struct problem rest = problem_after(hinting->problem, &play, 1);
    struct answer answer = {0};
    solve(&answer, &rest, &(struct question){.is_unread = true, .is_close_call = true}, &share);
    free(rest.start);

    pthread_mutex_lock(&hinting->lock);
    if (answer_play(&answer)) {
        play_extend(&play, answer_play(&answer));
        offer(hinting, &play);
        reorder(hinting, &play);
    }
    for (size_t g = 0; answer_verdict(&answer) == VERDICT_IMPOSSIBLE && g < hinting->group.order;
         g++)
        hint_for(hinting, jump_image(hint->jump, group_element(&hinting->group, g)))->verdict =
            VERDICT_IMPOSSIBLE;
    pthread_mutex_unlock(&hinting->lock);
    if (!answer.certificate && effort_spent(&share))
        hinting->lacked_time = true;
    answer_clear(&answer);
    play_clear(&play);
}

static bool leads_class(const struct hinting *hinting, const struct hint *hint)
{
    for (size_t g = 1; g < hinting->group.order; g++)
        if (hint_for(hinting, jump_image(hint->jump, group_element(&hinting->group, g))) < hint)
            return false;
    return true;
}

/* Each gets its share of the time that is left, so one that is hard does not starve the others. */
static void search_jumps(struct hinting *hinting, struct hints *hints)
{
    do {
        hinting->open_count = 0;
        for (struct hint *hint = hints->at; hint < hints->at + hints->count; hint++)
            if (hint->verdict == VERDICT_UNKNOWN && leads_class(hinting, hint))
                hinting->open[hinting->open_count++] = hint;
        hinting->lacked_time = false;
        parallel_for(hinting->effort->threads, hinting->open_count, search_jump, hinting);
    } while (hinting->lacked_time && !effort_spent(hinting->effort));
}

static void list_jumps(struct hints *hints, struct hint **hint_of, const struct problem *problem)
{
    const struct board *board = &problem->board;
    const char *start = problem->start;
    *hints = (struct hints){.at = allocate(board->jump_count + 1, sizeof *hints->at)};
    for (size_t i = 0; i < board->jump_count; i++) {
        const struct jump jump = board->jumps[i];
        const bool is_full = start[jump.from] == MARK_PEG && start[jump.over] == MARK_PEG &&
                             start[jump.to] == MARK_PEG;
        if (!(problem->any_vacancy ? is_full : is_playable(problem, start, jump)))
            continue;
        hint_of[i] = &hints->at[hints->count++];
        *hint_of[i] = (struct hint){jump, .is_undone = is_undoing(start, jump)};
    }
}

void hints_find(struct hints *hints, const struct problem *problem, const struct effort *effort)
{
    const size_t jumps = problem->board.jump_count;
    struct hinting hinting = {
        problem, effort, .hint_of = allocate(jumps + 1, sizeof(struct hint *)),
        .lock = PTHREAD_MUTEX_INITIALIZER, .open = allocate(jumps + 1, sizeof(struct hint *))};
    list_jumps(hints, hinting.hint_of, problem);
    group_find(&hinting.group, &problem->board, problem->start, problem->goal, MOST_SYMMETRIES);
    if (hints->count > 0) {
        search_start(&hinting, hints);
        search_jumps(&hinting, hints);
    }
    group_clear(&hinting.group);
    free(hinting.hint_of);
    free(hinting.open);
}

void hints_clear(struct hints *hints)
{
    for (size_t i = 0; i < hints->count; i++)
        play_clear(&hints->at[i].solution);
    free(hints->at);
}
