#include "board/refute/narrowing.h"

#include "base/text.h"
#include "board/engine/classes.h"
#include "board/refute/colouring.h"
#include "board/refute/finishes.h"

#include <stdlib.h>

/* With fewer pegs a search is quick anyway, and with more holes the cases take too much text. */
enum { FEWEST_PEGS = 20, MOST_HOLES = 128 };

/* A split on the holes that are free in `marks`, up to its `otherwise`; NULL if a case stays open.
 */
static char *split_off(const struct task *task, const char *marks, const uint64_t *class_of,
                       const struct effort *effort)
{
    struct cases cases;
    cases_init_finish(&cases, task, marks);
    for (size_t i = 0; i < cases.leader_count; i++) {
        struct task end;
        cases_task(&cases, i, &end);
        cases.leaders[i].refutation = colouring_refutation(&end, class_of, effort);
        task_clear(&end);
    }
    const bool closed = cases.leader_count > 0 && cases_open(&cases) == 0;
    char *text = closed ? cases_text(&cases, FINISH_LEMMA, "") : NULL;
    cases_clear(&cases);
    return text;
}

char *narrow_finishes(struct task *task, const struct effort *effort)
{
    const struct board *board = &task->problem->board;
    if (!task_has_ends(task) || board->hole_count > MOST_HOLES ||
        board_count(board, task->start, MARK_PEG) < FEWEST_PEGS)
        return text_format("%s", "");
    uint64_t *class_of = classes_find(board, task->start);
    struct task narrow;
    task_copy(&narrow, task);
    narrow_ends(&narrow, class_of);
    char ruled_out[MOST_HOLES];
    for (uint32_t hole = 0; hole < board->hole_count; hole++)
        ruled_out[hole] = narrow.goal[hole] == task->goal[hole] ? MARK_EMPTY : MARK_FREE;
    char *text = task_is_void(&narrow) ? NULL : split_off(task, ruled_out, class_of, effort);
    if (text)
        narrow_ends(task, class_of);
    task_clear(&narrow);
    free(class_of);
    return text ? text : text_format("%s", "");
}
