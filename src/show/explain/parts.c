/* The rule `parts`. */
#include "show/explain/rules.h"

/* Letters the parts that start with a peg, and returns how many there are. */
static uint32_t paint_parts(struct explainer *explainer, struct scene *scene)
{
    const struct task *task = explainer->task;
    const struct board *board = &task->problem->board;
    uint32_t *part_of = new_array(explainer, board->hole_count, sizeof *part_of);
    uint32_t *number = new_array(explainer, board->hole_count, sizeof *number), count = 0;
    board_parts(board, part_of);
    for (uint32_t hole = 0; hole < board->hole_count; hole++)
        if (task->start[hole] == MARK_PEG && number[part_of[hole]] == 0)
            number[part_of[hole]] = ++count;
    for (uint32_t hole = 0; hole < board->hole_count; hole++)
        if (number[part_of[hole]] > 0)
            paint_colour(explainer, scene, hole, number[part_of[hole]]);
    return count;
}

static void tell(struct explainer *explainer)
{
    struct scene *scene = scene_of_task(explainer, false);
    say(explainer,
        "The pegs lie in %s of the board that no jump joins. A jump leaves a peg, so each part "
        "keeps at least one.",
        counted(explainer, paint_parts(explainer, scene), "part"));
    say(explainer, "%s more than the %s allowed.",
        explainer->node->case_count > 0
            ? "The cases below show that some keep more, and together that is"
            : "That is",
        counted(explainer, explainer->task->most, "peg"));
    add_figure(explainer, scene);
    explainer->peeled = (struct peeled){0}; /* each part has a play of its own */
}

static const char *heading(struct explainer *explainer, const struct proof_case *part)
{
    return phrase(explainer, "the part with %s, played alone, keeps fewer than %s",
                  place_words(explainer, part->places), counted(explainer, part->times.low, "peg"));
}

const struct rule_account parts_account = {
    .tell = tell, .means = "by counting separate parts", .heading = heading};
