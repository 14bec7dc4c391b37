/* Sound because no jump joins two parts, so a play is one play in each, and their pegs add up. */
#include "kernel/memory.h"
#include "kernel/rules.h"

#include <inttypes.h>
#include <stdlib.h>

static bool refute_parts(struct checker *checker, const struct task *task, const uint32_t *part_of,
                         int64_t *fewest)
{
    const struct board *board = &task->problem->board;
    struct reader *in = checker->in;
    while (reader_take(in, "part")) {
        uint32_t hole;
        if (!read_hole(in, board, &hole) ||
            !read_integer(in, "a number of pegs", 0, MAX_HOLES + 1, &fewest[part_of[hole]]))
            return false;
        struct task narrowed;
        task_copy(&narrowed, task);
        task_keep_part(&narrowed, part_of, part_of[hole], fewest[part_of[hole]] - 1);
        if (!refute_case(checker, &narrowed))
            return false;
    }
    int64_t total = 0;
    for (uint32_t part = 0; part < board->hole_count; part++)
        total += fewest[part];
    if (!read_keyword(in, "total"))
        return false;
    if (total <= task->most)
        return refuse(in, FAULT_WRONG, "the parts' total, %" PRId64 ", is within the goal", total);
    return read_line_end(in);
}

bool rule_parts(struct checker *checker, const struct task *task)
{
    const uint32_t holes = task->problem->board.hole_count;
    uint32_t *part_of = allocate(holes, sizeof *part_of);
    int64_t *fewest = allocate(holes, sizeof *fewest); /* for each part, by its lowest hole */
    board_parts(&task->problem->board, part_of);
    for (uint32_t hole = 0; hole < holes; hole++)
        if (task->start[hole] == MARK_PEG)
            fewest[part_of[hole]] = 1;
    const bool refuted = read_line_end(checker->in) && refute_parts(checker, task, part_of, fewest);
    free(part_of);
    free(fewest);
    return refuted;
}
