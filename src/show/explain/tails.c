/* The rule `tails`. */
#include "show/explain/rules.h"

static void draw(struct explainer *explainer, const struct tails *tails)
{
    const struct army *army = &explainer->problem->army;
    struct set *cells = new_set(explainer, army->dimension);
    int64_t cell[MAX_DIMENSION];
    tails_first(tails, 0, cell);
    do
        if (tails_on_rim(tails, cell) || region_has(&army->ground, cell))
            set_add(cells, cell);
    while (cells->count <= MOST_SPOTS && tails_next(tails, 0, cell));
    struct scene *scene = scene_of_cells(explainer, cells, false, &explainer->task->targets, NULL);
    paint_weights(explainer, scene, &tails->table);
    say(explainer,
        can_show(explainer, scene)
            ? "Here are the weights in a box, where a cell with no number weighs nothing."
            : "The certificate lists the weights in a box, too many to show here.");
    add_figure(explainer, scene);
}

static void tell_tails(struct explainer *explainer, const struct tails *tails)
{
    const char *list = "";
    for (size_t axis = 0; axis < tails->dimension; axis++) {
        const int64_t fall = tails->falls[axis];
        if (fall != LEVEL)
            list = phrase(explainer, "%s, %s $%s$ for each step that $%s$ lies %s", list,
                          *list ? "and times" : "times",
                          fall == GOLDEN_FALL ? "r" : phrase(explainer, "1 - r^%" PRId64, fall),
                          axis_words(explainer, axis),
                          phrase(explainer, "below $%" PRId64 "$ or above $%" PRId64 "$",
                                 tails->sides[axis].low, tails->sides[axis].high));
    }
    say(explainer, "Any other cell weighs as much as the nearest of the box%s.", list);
    say_once(explainer, "So every jump adds a multiple of what one in or beside the box does.");
}

static bool uses_r(const struct tails *tails)
{
    bool falls = false;
    for (size_t axis = 0; axis < tails->dimension; axis++)
        falls |= tails->falls[axis] != LEVEL;
    return falls || weights_use_phi(&tails->table);
}

static void tell_weights(struct explainer *explainer, const struct tails *tails)
{
    struct zphi *army = new_number(explainer), *targets = new_number(explainer);
    if (uses_r(tails))
        define_r(explainer);
    draw(explainer, tails);
    tell_tails(explainer, tails);
    say(explainer, "None of those raises the total.");
    weights_goal(targets, &tails->table, explainer->task);
    bool is_endless;
    if (tails_total(army, &is_endless, tails, &explainer->problem->army, explainer->limits,
                    &explainer->fault))
        formula(explainer, "the whole army weighs at most $%s$", number_total(army).text);
    formula(explainer, "%s $%s$", targets_weigh(explainer->task), number_total(targets).text);
    say(explainer, "%sThe total would have to rise, and it cannot.",
        zphi_compare(army, targets) == 0
            ? "That sum has infinitely many terms, and the soldiers of a play are only some. "
            : "");
}

static void tell(struct explainer *explainer)
{
    if (explainer->node->case_count > 0) {
        const int64_t budget = explainer->node->cases->times.high;
        paragraph(explainer,
                  "There are no more than %s, and each jump takes one off. So a play that fills %s "
                  "has at most %s.",
                  counted(explainer, budget + (int64_t)explainer->task->targets.count, "soldier"),
                  targets_words(explainer->task), counted(explainer, budget, "jump"));
        return;
    }
    struct tails tails;
    leaf_tails(explainer->node, explainer->problem, &tails);
    tell_weights(explainer, &tails);
    tails_clear(&tails);
}

const struct rule_account tails_account = {give_pagoda_idea, tell,
                                           .means = "by weights with geometric tails"};
