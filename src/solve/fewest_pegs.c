#include "solve/fewest_pegs.h"

#include "base/text.h"
#include "board/engine/plays.h"
#include "board/refute/arguments.h"
#include "kernel/memory.h"
#include "solve/schedule.h"

#include <inttypes.h>
#include <stdlib.h>

/* Colourings seldom show more, and the restarted beam should know them, so as to stop in time. */
enum { FIRST_PROBES = 4 };

void fewest_pegs_init(struct fewest_pegs *fewest, const struct problem *problem, int64_t target,
                      enum method method)
{
    *fewest = (struct fewest_pegs){.method = method, .target = target};
    fewest->upper = board_count(&problem->board, problem->start, MARK_PEG);
    task_init(&fewest->task, problem, MEASURE_PEGS_LEFT, fewest->upper + 1);
    parts_init(&fewest->parts, &fewest->task);
    fewest->lower = (int64_t)fewest->parts.count;
    fewest->bounds = allocate(fewest->parts.count + 1, sizeof *fewest->bounds);
    for (size_t i = 0; i < fewest->parts.count; i++) {
        fewest->bounds[i] = (struct part_bounds){.lower = 1, .upper = fewest->parts.list[i].pegs};
        play_init(&fewest->bounds[i].play, 1);
    }
}

void fewest_pegs_clear(struct fewest_pegs *fewest)
{
    for (size_t i = 0; i < fewest->parts.count; i++) {
        free(fewest->bounds[i].refutation);
        play_clear(&fewest->bounds[i].play);
    }
    free(fewest->bounds);
    parts_clear(&fewest->parts);
    task_clear(&fewest->task);
}

static bool is_decided(const struct fewest_pegs *fewest)
{
    if (fewest->target == ANY_NUMBER)
        return fewest->lower == fewest->upper;
    return fewest->lower > fewest->target || fewest->upper <= fewest->target;
}

static bool is_open(const struct fewest_pegs *fewest, size_t part, const struct effort *effort)
{
    return fewest->bounds[part].lower < fewest->bounds[part].upper && !is_decided(fewest) &&
           !effort_spent(effort);
}

/* The plays that leave at most `most` pegs in a part, as the kernel will see them. */
static void part_task(const struct fewest_pegs *fewest, size_t part, int64_t most,
                      struct task *task)
{
    if (fewest->parts.count == 1) {
        task_init(task, fewest->task.problem, MEASURE_PEGS_LEFT, most + 1);
    } else {
        task_copy(task, &fewest->task);
        task_keep_part(task, fewest->parts.part_of, fewest->parts.list[part].hole, most);
    }
}

static void offer_play(struct fewest_pegs *fewest, size_t part, struct play *play)
{
    struct part_bounds *bounds = &fewest->bounds[part];
    const int64_t left = fewest->parts.list[part].pegs - (int64_t)play->length;
    if (left >= bounds->upper)
        return;
    const struct play worse = bounds->play;
    bounds->play = *play;
    *play = worse;
    fewest->upper -= bounds->upper - left;
    bounds->upper = left;
}

/* Asks whether a part can be left with `most` pegs, which lies between its bounds. */
static enum outcome probe(struct fewest_pegs *fewest, size_t part, int64_t most, uint64_t work,
                          const struct effort *effort)
{
    struct part_bounds *bounds = &fewest->bounds[part];
    struct task task;
    struct schedule schedule;
    part_task(fewest, part, most, &task);
    schedule_init(&schedule, &task, fewest->method, effort);
    schedule_pursue(&schedule, work, effort);
    const enum outcome outcome = schedule.finding.outcome;
    if (outcome == OUTCOME_PLAY) {
        offer_play(fewest, part, &schedule.finding.play);
    } else if (outcome == OUTCOME_REFUTED) {
        free(bounds->refutation);
        bounds->refutation = schedule.finding.refutation;
        schedule.finding.refutation = NULL;
        fewest->lower += most + 1 - bounds->lower;
        bounds->lower = most + 1;
    }
    schedule_clear(&schedule);
    task_clear(&task);
    return outcome;
}

static void play_well(struct fewest_pegs *fewest, size_t part, const struct effort *effort)
{
    if (!is_open(fewest, part, effort) || !method_allows(fewest->method, METHOD_PLAY))
        return;
    struct task task;
    struct finding finding;
    part_task(fewest, part, fewest->bounds[part].lower, &task);
    search_fewest_pegs(&finding, &task, fewest->bounds[part].lower, fewest->work, effort);
    offer_play(fewest, part, &finding.play);
    finding_clear(&finding);
    task_clear(&task);
}

static void open_round(struct fewest_pegs *fewest, size_t part, const struct effort *effort)
{
    for (int i = 0; i < FIRST_PROBES && is_open(fewest, part, effort); i++)
        if (probe(fewest, part, fewest->bounds[part].lower, 0, effort) != OUTCOME_REFUTED)
            break;
    play_well(fewest, part, effort);
}

/* The best play is often as good as can be, so the bound just below it is asked first. What is too
 * hard for this round's work is then left out by bisection. */
static void later_round(struct fewest_pegs *fewest, size_t part, const struct effort *effort)
{
    const struct part_bounds *bounds = &fewest->bounds[part];
    int64_t too_hard = bounds->upper;
    if (bounds->upper - bounds->lower > 1 || fewest->method == METHOD_PLAY)
        play_well(fewest, part, effort);
    while (is_open(fewest, part, effort) && bounds->lower < too_hard &&
           fewest->method != METHOD_PLAY) {
        const int64_t most =
            too_hard >= bounds->upper ? bounds->upper - 1 : (bounds->lower + too_hard - 1) / 2;
        if (probe(fewest, part, most, fewest->work, effort) == OUTCOME_UNKNOWN)
            too_hard = most;
    }
}

static uint64_t next_work(const struct fewest_pegs *fewest)
{
    if (fewest->work == 0)
        return glance_work(&fewest->task.problem->board);
    const bool searches = method_allows(fewest->method, METHOD_EXHAUST);
    return searches && fewest->upper - fewest->lower > 1 ? more_work(fewest->work) : ANY_WORK;
}

bool fewest_pegs_round(struct fewest_pegs *fewest, const struct effort *effort)
{
    const bool is_first = fewest->work == 0;
    fewest->work = next_work(fewest);
    for (size_t part = 0; part < fewest->parts.count; part++) {
        effort_progress(effort, "%" PRId64 " <= pegs-left <= %" PRId64, fewest->lower,
                        fewest->upper);
        if (is_first)
            open_round(fewest, part, effort);
        else
            later_round(fewest, part, effort);
    }
    return fewest->work != ANY_WORK && !is_decided(fewest) && !effort_spent(effort);
}

void fewest_pegs_play(const struct fewest_pegs *fewest, struct play *play)
{
    play_init(play, 1);
    for (size_t i = 0; i < fewest->parts.count; i++)
        play_extend(play, &fewest->bounds[i].play);
}

char *fewest_pegs_refutation(const struct fewest_pegs *fewest)
{
    if (fewest->parts.count == 0)
        return text_format("void\n");
    if (fewest->parts.count == 1 && fewest->bounds[0].refutation)
        return text_format("%s", fewest->bounds[0].refutation);
    struct text text;
    FILE *out = text_open(&text);
    fputs("parts\n", out);
    for (size_t i = 0; i < fewest->parts.count; i++)
        if (fewest->bounds[i].refutation)
            write_part(out, &fewest->task.problem->board, fewest->parts.list[i].hole,
                       fewest->bounds[i].lower, fewest->bounds[i].refutation);
    fputs("total\n", out);
    return text_close(&text);
}
