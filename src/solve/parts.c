#include "solve/parts.h"

#include "base/text.h"
#include "board/engine/plays.h"
#include "kernel/memory.h"
#include "solve/schedule.h"

#include <inttypes.h>
#include <stdlib.h>

/* Each holds copies of the board's marks. Any further part is settled before the next is begun. */
enum { MOST_OPEN_PARTS = 64 };

void parts_init(struct parts *parts, const struct task *task)
{
    const uint32_t holes = task->problem->board.hole_count;
    *parts = (struct parts){.part_of = allocate(holes, sizeof *parts->part_of),
                            .list = allocate(holes, sizeof *parts->list)};
    bool *matters = allocate(holes, sizeof *matters);
    board_parts(&task->problem->board, parts->part_of);
    for (uint32_t hole = 0; hole < holes; hole++) {
        const uint32_t part = parts->part_of[hole];
        parts->list[part].pegs += task->start[hole] == MARK_PEG;
        matters[part] |= task->start[hole] == MARK_PEG || task->goal[hole] == MARK_PEG;
    }
    for (uint32_t hole = 0; hole < holes; hole++)
        if (matters[hole])
            parts->list[parts->count++] = (struct part){hole, parts->list[hole].pegs};
    free(matters);
}

void parts_clear(struct parts *parts)
{
    free(parts->part_of);
    free(parts->list);
}

void write_part(FILE *out, const struct board *board, uint32_t hole, int64_t fewest,
                const char *refutation)
{
    fprintf(out, "part %s %" PRId64 "\n%s", board_hole_name(board, hole), fewest, refutation);
}

struct open_part {
    uint32_t hole;
    struct schedule schedule;
};

struct portfolio {
    struct finding *finding;
    const struct task *task;
    size_t solved, open_count;
    struct open_part *open[MOST_OPEN_PARTS];
};

static void drop_part(struct portfolio *portfolio, size_t number)
{
    schedule_clear(&portfolio->open[number]->schedule);
    free(portfolio->open[number]);
    portfolio->open[number] = portfolio->open[--portfolio->open_count];
}

/* A part with no solution keeps more pegs than the whole task allows. */
static void refute_by_part(struct portfolio *portfolio, const struct open_part *part)
{
    struct text text;
    FILE *out = text_open(&text);
    fputs("parts\n", out);
    write_part(out, &portfolio->task->problem->board, part->hole, portfolio->task->most + 1,
               part->schedule.finding.refutation);
    fputs("total\n", out);
    portfolio->finding->refutation = text_close(&text);
    portfolio->finding->outcome = OUTCOME_REFUTED;
}

static void take_turn(struct portfolio *portfolio, size_t number, uint64_t work,
                      const struct effort *effort)
{
    struct open_part *part = portfolio->open[number];
    if (!schedule_pursue(&part->schedule, work, effort))
        return;
    if (part->schedule.finding.outcome == OUTCOME_PLAY) {
        play_extend(&portfolio->finding->play, &part->schedule.finding.play);
        portfolio->solved++;
    } else {
        refute_by_part(portfolio, part);
    }
    drop_part(portfolio, number);
}

static void begin_part(struct portfolio *portfolio, const struct parts *parts, uint32_t hole,
                       enum method method, const struct effort *effort)
{
    struct open_part *part = allocate(1, sizeof *part);
    struct task task;
    task_copy(&task, portfolio->task);
    task_keep_part(&task, parts->part_of, hole, portfolio->task->most);
    part->hole = hole;
    schedule_init(&part->schedule, &task, method, effort);
    task_clear(&task);
    portfolio->open[portfolio->open_count++] = part;
    take_turn(portfolio, portfolio->open_count - 1,
              portfolio->open_count == MOST_OPEN_PARTS ? ANY_WORK : 0, effort);
}

static bool goes_on(const struct portfolio *portfolio, const struct effort *effort)
{
    return portfolio->finding->outcome == OUTCOME_UNKNOWN && !effort_spent(effort);
}

void parts_settle(struct finding *finding, const struct task *task, const struct parts *parts,
                  enum method method, const struct effort *effort)
{
    struct portfolio portfolio = {.finding = finding, .task = task};
    *finding = (struct finding){.outcome = OUTCOME_UNKNOWN};
    play_init(&finding->play, 1);
    for (size_t i = 0; i < parts->count; i++)
        if (portfolio.open_count < MOST_OPEN_PARTS && goes_on(&portfolio, effort))
            begin_part(&portfolio, parts, parts->list[i].hole, method, effort);
    for (uint64_t work = glance_work(&task->problem->board); portfolio.open_count > 0;
         work = more_work(work)) {
        if (portfolio.open_count == 1)
            work = ANY_WORK;
        for (size_t i = portfolio.open_count; i-- > 0 && goes_on(&portfolio, effort);)
            take_turn(&portfolio, i, work, effort);
        if (work == ANY_WORK || !goes_on(&portfolio, effort))
            break;
    }
    if (portfolio.solved == parts->count)
        finding->outcome = OUTCOME_PLAY;
    while (portfolio.open_count > 0)
        drop_part(&portfolio, 0);
}
