/* The rule `parts`. */
#include "kernel/memory.h"
#include "show/explain/paint.h"

#include <stdlib.h>

/* Letters the parts that start with a peg, and returns how many there are. */
static uint32_t paint_parts(struct scene *scene, const struct task *task)
{
    const struct board *board = &task->problem->board;
    uint32_t *part_of = allocate(board->hole_count, sizeof *part_of);
    uint32_t *number = allocate(board->hole_count, sizeof *number), count = 0;
    board_parts(board, part_of);
    for (uint32_t hole = 0; hole < board->hole_count; hole++)
        if (task->start[hole] == MARK_PEG && number[part_of[hole]] == 0)
            number[part_of[hole]] = ++count;
    for (uint32_t hole = 0; hole < board->hole_count; hole++)
        if (number[part_of[hole]] > 0)
            paint_colour(scene, hole, number[part_of[hole]]);
    free(part_of);
    free(number);
    return count;
}

static void tell(struct explainer *explainer)
{
    struct document *document = explainer->document;
    struct scene scene;
    scene_of_task(&scene, explainer, false);
    say(document,
        "The pegs lie in %s of the board that no jump joins. A jump leaves a peg, so each part "
        "keeps at least one.",
        counted(document, paint_parts(&scene, explainer->task), "part"));
    say(document, "%s more than the %s allowed.",
        explainer->node->case_count > 0
            ? "The cases below show that some keep more, and together that is"
            : "That is",
        counted(document, explainer->task->most, "peg"));
    document_add_figure(document, &scene);
    explainer->peeled = (struct peeled){0}; /* each part has a play of its own */
}

static const char *heading(struct explainer *explainer, const struct proof_case *part)
{
    struct document *document = explainer->document;
    return phrase(document, "the part with %s, played alone, keeps fewer than %s",
                  place_words(document, part->places), counted(document, part->times.low, "peg"));
}

const struct rule_account parts_account = {
    .tell = tell, .means = "by counting separate parts", .heading = heading};
