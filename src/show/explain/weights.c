/* The rules `pagoda` and `count`. */
#include "show/explain/explainer.h"

#include "show/explain/army_scene.h"
#include "show/explain/paint.h"
#include "show/number.h"

#include <inttypes.h>
#include <string.h>

enum { MORE_LAYERS = 3, WIDEST_RADIUS = 9 };

struct sums {
    struct zphi gain; /* the most that a jump may add */
    struct zphi start, goal;
    struct zphi assumed; /* what the jumps with assumptions add beyond that */
    struct zphi end;     /* the most that a play can end with */
};

static bool uses_phi(const struct weights *weights, const struct zphi *gain)
{
    for (size_t i = 0; i < weights->places.count; i++)
        if (mpz_sgn(weights->values[i].phi) != 0)
            return true;
    return mpz_sgn(gain->phi) != 0;
}

static void work_out(struct sums *sums, const struct weights *weights, const struct task *task)
{
    weights_start(&sums->start, weights, task);
    weights_goal(&sums->goal, weights, task);
    struct zphi excess;
    zphi_init(&excess);
    for (size_t i = 0; i < task->assumed.count; i++) {
        weights_gain(&excess, weights, set_key(&task->assumed, i));
        zphi_sub(&excess, &excess, &sums->gain);
        const struct range times = task->ranges[i];
        zphi_addmul_si(&sums->assumed, &excess, zphi_sign(&excess) > 0 ? times.high : times.low);
    }
    zphi_clear(&excess);
    zphi_add(&sums->end, &sums->start, &sums->assumed);
    zphi_addmul_si(&sums->end, &sums->gain, task->budget);
}

/* A total, after its terms: the weights of the pegs among `marks`, or of an army's soldiers. */
static const char *worked_sum(struct explainer *explainer, const struct weights *weights,
                              const char *marks, const struct zphi *total)
{
    struct tally tally;
    tally_init(&tally);
    mpz_t times;
    mpz_init_set_ui(times, 1);
    for (size_t i = 0; i < weights->places.count; i++) {
        const int64_t *place = set_key(&weights->places, i);
        if (marks ? marks[*place] != MARK_PEG : !army_has_soldier(&explainer->problem->army, place))
            continue;
        if (weights->fold < weights->places.width)
            fold_images(times, place, weights->places.width, weights->fold);
        tally_add(&tally, &weights->values[i], times);
    }
    const char *terms = keep(explainer->document, tally_text(&tally));
    mpz_clear(times);
    tally_clear(&tally);
    if (strcmp(terms, exact_words(explainer, total)) == 0)
        return total_words(explainer, total);
    return phrase(explainer->document, "%s = %s", terms, total_words(explainer, total));
}

/* Wide enough for every weight, if that leaves the figure legible. */
static struct view view_of(const struct weights *weights, const struct task *task)
{
    struct view view = {.more_layers = MORE_LAYERS};
    for (size_t i = 0; i < weights->places.count; i++) {
        const int64_t distance =
            lattice_distance(LATTICE_BOTH, weights->places.width, set_key(&task->targets, 0),
                             set_key(&weights->places, i));
        view.radius = distance > view.radius ? distance : view.radius;
    }
    view.radius = view.radius <= WIDEST_RADIUS ? view.radius : 0;
    return view;
}

static void draw(struct explainer *explainer, const struct weights *weights, const char *caption)
{
    struct document *document = explainer->document;
    const struct task *task = explainer->task;
    struct scene scene;
    if (explainer->problem->is_army && !document->is_brief)
        scene_of_army(&scene, &explainer->problem->army, &task->targets, view_of(weights, task));
    else
        scene_of_task(&scene, task, explainer->document->naming);
    if (document_can_show(document, &scene))
        paint_weights(&scene, weights);
    if (explainer->problem->is_army && document_can_show(document, &scene))
        say(document, "Here are the weights near %s.", targets_words(task));
    if (!document_add_figure(document, &scene, caption) && !explainer->problem->is_army)
        say(document, "The certificate lists the weights.");
}

static void explain_weighting(struct explainer *explainer, const struct weights *weights,
                              const struct sums *sums, enum rule rule)
{
    struct document *document = explainer->document;
    if (uses_phi(weights, &sums->gain))
        define_r(explainer);
    if (explainer->problem->is_army)
        say(document,
            "Weigh the cells as the certificate says; all but finitely many weigh nothing.");
    else
        say(document, "Give each hole a weight.");
    if (weights->fold < weights->places.width && !document->is_brief)
        say(document,
            "Changing the signs or the order of the coordinates from number %zu on keeps "
            "a cell's weight.",
            weights->fold + 1);

    const char *law = rule == RULE_PAGODA
                          ? "raises the total weight"
                          : phrase(document, "adds more than $%s$ to the total weight",
                                   exact_words(explainer, &sums->gain));
    if (explainer->task->assumed.count > 0)
        law = phrase(document, "%s, except perhaps those that this case limits", law);
    if (rule == RULE_PAGODA && !explainer->told[rule] && explainer->task->assumed.count == 0)
        say(document, "No jump lands on more weight than it takes off, so no jump %s.", law);
    else
        say(document, "No jump %s.", law);
    draw(explainer, weights, phrase(document, "No jump %s.", law));
}

static void conclude(struct explainer *explainer, const struct sums *sums)
{
    struct document *document = explainer->document;
    const bool gains = zphi_sign(&sums->gain) != 0, assumes = zphi_sign(&sums->assumed) != 0;
    if (!gains && !assumes) {
        say(document, "The total would have to rise, and it cannot.");
        return;
    }
    const char *terms = exact_words(explainer, &sums->start);
    if (gains)
        terms = phrase(document, "%s + %" PRId64 " * %s", terms, explainer->task->budget,
                       factor_words(explainer, &sums->gain));
    if (assumes)
        terms = phrase(document, "%s + %s", terms, factor_words(explainer, &sums->assumed));
    say(document, "So a play%s ends with at most $%s = %s$, which is too little.",
        gains ? phrase(document, " of up to %s", counted(document, explainer->task->budget, "jump"))
              : "",
        terms, total_words(explainer, &sums->end));
    if (assumes)
        say(document, "The last term allows for the jumps that this case limits or demands.");
}

static void explain_sums(struct explainer *explainer, const struct weights *weights,
                         const struct sums *sums)
{
    struct document *document = explainer->document;
    const struct task *task = explainer->task;
    const bool is_army = explainer->problem->is_army;
    formula(document, "%s weighs $%s$", is_army ? "the whole army" : "the start",
            worked_sum(explainer, weights, is_army ? NULL : task->start, &sums->start));
    if (is_army)
        weigh_targets(explainer, &sums->goal);
    else if (task_extra_pegs(task).high == 0)
        formula(document, "the goal weighs $%s$",
                worked_sum(explainer, weights, task->goal, &sums->goal));
    else
        formula(document, "the lightest goal position weighs $%s$",
                total_words(explainer, &sums->goal));

    conclude(explainer, sums);
}

static void explain_rule(struct explainer *explainer, enum rule rule)
{
    struct sums sums;
    struct zphi *const numbers[] = {&sums.start, &sums.goal, &sums.assumed, &sums.end};
    const size_t count = sizeof numbers / sizeof(struct zphi *);
    for (size_t i = 0; i < count; i++)
        zphi_init(numbers[i]);
    struct weights weights;
    leaf_weights(explainer->node, explainer->problem, &weights, &sums.gain);
    work_out(&sums, &weights, explainer->task);
    explain_weighting(explainer, &weights, &sums, rule);
    explain_sums(explainer, &weights, &sums);
    zphi_clear(&sums.gain);
    weights_clear(&weights);
    for (size_t i = 0; i < count; i++)
        zphi_clear(numbers[i]);
}

void explain_pagoda(struct explainer *explainer)
{
    explain_rule(explainer, RULE_PAGODA);
}

void explain_count(struct explainer *explainer)
{
    explain_rule(explainer, RULE_COUNT);
}
