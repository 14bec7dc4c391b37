/* The rule `colouring`. */
#include "show/explain/explainer.h"

#include "show/explain/paint.h"

#include <inttypes.h>

enum { COLOURS = 3 };

static const char *const field[] = {"0", "1", "omega", "omega^2"};
static const char *const ordinals[] = {"first", "second", "third", "fourth"};

/* Why no goal position has the start's sum, once both sums have been shown. */
static void conclude(struct explainer *explainer, const char *lacking)
{
    struct document *document = explainer->document;
    const struct range extra = task_extra_pegs(explainer->task);
    const bool fixed = board_count(&explainer->problem->board, explainer->task->goal, MARK_PEG) > 0;
    if (extra.high == 0)
        say(document, "The sums differ, so no play leads from the start to the goal.");
    else if (extra.low == 1 && extra.high == 1)
        say(document,
            "So the %s peg would have to stand on a hole worth %s, and the goal allows "
            "no such hole.",
            fixed ? "remaining" : "last", lacking);
    else
        say(document,
            "So the %s would have to add up to %s, and %s on the holes that the goal "
            "leaves free never do.",
            fixed ? "other pegs" : "pegs that are left", lacking,
            extra.low == extra.high
                ? counted(document, extra.high, "peg")
                : phrase(document, "%" PRId64 " to %" PRId64 " pegs", extra.low, extra.high));
}

/* What the free holes would have to supply. */
static uint32_t lacking_class(const struct colouring *colouring, const struct task *task)
{
    const uint32_t start = colouring_total(colouring, &task->problem->board, task->start);
    const uint32_t fixed = colouring_total(colouring, &task->problem->board, task->goal);
    uint32_t lacking = 0;
    while (colouring_add(colouring, fixed, lacking) != start)
        lacking++;
    return lacking;
}

/* NULL if the goal names no peg and its sum says nothing. */
static const char *goal_heading(const struct task *task)
{
    if (task_extra_pegs(task).high == 0)
        return "goal";
    return board_count(&task->problem->board, task->goal, MARK_PEG) ? "goal's named pegs" : NULL;
}

static const char *count_row(struct explainer *explainer, const struct colouring *colouring,
                             size_t which, const char *heading, const char *marks)
{
    const struct board *board = &explainer->problem->board;
    uint32_t counts[COLOURS + 1] = {0};
    for (uint32_t hole = 0; hole < board->hole_count; hole++)
        counts[three_colour(colouring->class_of[hole], which)] += marks[hole] == MARK_PEG;
    const bool several = colouring->modulus_count > 2;
    return phrase(explainer->document, "%s%s%s\t%u\t%u\t%u\t$%s$\n", several ? ordinals[which] : "",
                  several ? ", " : "", heading, counts[1], counts[2], counts[3],
                  field[three_colour(colouring_total(colouring, board, marks), which)]);
}

static void explain_three_colours(struct explainer *explainer, const struct colouring *colouring)
{
    struct document *document = explainer->document;
    const struct task *task = explainer->task;
    const size_t count = colouring->modulus_count / 2;
    say(document, "Colour the holes A, B and C%s.", count > 1 ? " in each of these ways" : "");
    if (!explainer->told[RULE_COLOURING])
        say(document, "A jump covers one hole of each colour, so it changes all three counts of "
                      "pegs by one, from odd to even or back. In the field GF(4), let A, B and C "
                      "be worth $1$, $omega$ and $omega^2$. Any two of these add up to the third, "
                      "so no jump changes the sum over the pegs.");

    struct scene scene;
    scene_init_board(&scene, &explainer->problem->board, document->naming);
    scene.shading = SHADING_COLOURS;
    const char *table = "pegs on\tA\tB\tC\tsum\n", *lacking = "";
    for (size_t which = 0; which < count; which++) {
        struct spot *spots = scene_add_task(&scene, count > 1 ? ordinals[which] : NULL, task);
        for (uint32_t hole = 0; hole < scene.board->hole_count; hole++)
            paint_colour(&spots[hole], three_colour(colouring->class_of[hole], which));
        table = phrase(document, "%s%s%s", table,
                       count_row(explainer, colouring, which, "start", task->start),
                       goal_heading(task)
                           ? count_row(explainer, colouring, which, goal_heading(task), task->goal)
                           : "");
        lacking =
            phrase(document, "%s%s$%s$%s", lacking, which > 0 ? " and " : "",
                   field[three_colour(lacking_class(colouring, task), which)],
                   count > 1 ? phrase(document, " in the %s colouring", ordinals[which]) : "");
    }
    document_add_figure(document, &scene, "Every jump covers all three colours.");
    document_add(document, BLOCK_TABLE, table);
    conclude(explainer, lacking);
}

static const char *class_words(struct explainer *explainer, const struct colouring *colouring,
                               uint32_t class)
{
    return phrase(explainer->document, "$%s$",
                  keep(explainer->document, residues_text(colouring, class)));
}

static void explain_residues(struct explainer *explainer, const struct colouring *colouring)
{
    struct document *document = explainer->document;
    const struct task *task = explainer->task;
    const struct board *board = &explainer->problem->board;
    const char *moduli = phrase(document, "%u", colouring->moduli[0]);
    for (size_t i = 1; i < colouring->modulus_count; i++)
        moduli = phrase(document, "%s%s %u", moduli,
                        i + 1 < colouring->modulus_count ? "," : " and", colouring->moduli[i]);
    if (colouring->modulus_count == 1)
        say(document, "Give each hole a value modulo %s.", moduli);
    else
        say(document, "Give each hole %zu values, which are added separately, modulo %s.",
            colouring->modulus_count, moduli);
    say(document, "In every jump the two holes that lose a peg add up to the hole that gains one, "
                  "so no jump changes the sum over the pegs.");

    struct scene scene;
    scene_of_task(&scene, task, explainer->document->naming);
    paint_residues(&scene, colouring);
    document_add_figure(document, &scene, "No jump changes the sum of these values over the pegs.");

    say(document, "The start adds up to %s.",
        class_words(explainer, colouring, colouring_total(colouring, board, task->start)));
    if (goal_heading(task))
        say(document, "The sum for the %s is %s.", goal_heading(task),
            class_words(explainer, colouring, colouring_total(colouring, board, task->goal)));
    conclude(explainer, class_words(explainer, colouring, lacking_class(colouring, task)));
}

void explain_colouring(struct explainer *explainer)
{
    struct colouring colouring;
    leaf_colouring(explainer->node, explainer->problem, &colouring);
    if (prefer_three_colours(&colouring, explainer->task, explainer->limits))
        explain_three_colours(explainer, &colouring);
    else
        explain_residues(explainer, &colouring);
    colouring_clear(&colouring);
}
