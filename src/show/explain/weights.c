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
static const char *worked_sum(struct teller *teller, const struct weights *weights,
                              const char *marks, const struct zphi *total)
{
    struct tally tally;
    tally_init(&tally);
    mpz_t times;
    mpz_init_set_ui(times, 1);
    for (size_t i = 0; i < weights->places.count; i++) {
        const int64_t *place = set_key(&weights->places, i);
        if (marks ? marks[*place] != MARK_PEG : !army_has_soldier(&teller->problem->army, place))
            continue;
        if (weights->fold < weights->places.width)
            fold_images(times, place, weights->places.width, weights->fold);
        tally_add(&tally, &weights->values[i], times);
    }
    const char *terms = keep(teller->document, tally_text(&tally));
    mpz_clear(times);
    tally_clear(&tally);
    if (strcmp(terms, exact_words(teller, total)) == 0)
        return total_words(teller, total);
    return phrase(teller->document, "%s = %s", terms, total_words(teller, total));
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

static void draw(struct teller *teller, const struct weights *weights, const char *caption)
{
    struct document *document = teller->document;
    const struct task *task = teller->task;
    struct scene scene;
    if (teller->problem->is_army && !document->is_brief)
        scene_of_camp(&scene, &teller->problem->army, &task->targets, view_of(weights, task));
    else
        scene_of_task(&scene, task);
    if (document_can_show(document, &scene))
        paint_weights(&scene, weights);
    if (teller->problem->is_army && document_can_show(document, &scene))
        say(document, "Here are the weights near %s.", targets_words(task));
    if (!document_add_figure(document, &scene, caption) && !teller->problem->is_army)
        say(document, "The certificate lists the weights.");
}

static void tell_weighting(struct teller *teller, const struct weights *weights,
                           const struct sums *sums, enum rule rule)
{
    struct document *document = teller->document;
    if (uses_phi(weights, &sums->gain))
        define_r(teller);
    if (teller->problem->is_army)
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
                                   exact_words(teller, &sums->gain));
    if (teller->task->assumed.count > 0)
        law = phrase(document, "%s, except perhaps those that this case limits", law);
    if (rule == RULE_PAGODA && !teller->told[rule] && teller->task->assumed.count == 0)
        say(document, "No jump lands on more weight than it takes off, so no jump %s.", law);
    else
        say(document, "No jump %s.", law);
    draw(teller, weights, phrase(document, "No jump %s.", law));
}

static void conclude(struct teller *teller, const struct sums *sums)
{
    struct document *document = teller->document;
    const bool gains = zphi_sign(&sums->gain) != 0, assumes = zphi_sign(&sums->assumed) != 0;
    if (!gains && !assumes) {
        say(document, "The total would have to rise, and it cannot.");
        return;
    }
    const char *terms = exact_words(teller, &sums->start);
    if (gains)
        terms = phrase(document, "%s + %" PRId64 " * %s", terms, teller->task->budget,
                       factor_words(teller, &sums->gain));
    if (assumes)
        terms = phrase(document, "%s + %s", terms, factor_words(teller, &sums->assumed));
    say(document, "So a play%s ends with at most $%s = %s$, which is too little.",
        gains ? phrase(document, " of up to %s", counted(document, teller->task->budget, "jump"))
              : "",
        terms, total_words(teller, &sums->end));
    if (assumes)
        say(document, "The last term allows for the jumps that this case limits or demands.");
}

static void tell_sums(struct teller *teller, const struct weights *weights, const struct sums *sums)
{
    struct document *document = teller->document;
    const struct task *task = teller->task;
    const bool is_army = teller->problem->is_army;
    formula(document, "%s weighs $%s$", is_army ? "the whole army" : "the start",
            worked_sum(teller, weights, is_army ? NULL : task->start, &sums->start));
    if (is_army)
        weigh_targets(teller, &sums->goal);
    else if (task_extra_pegs(task).high == 0)
        formula(document, "the goal weighs $%s$",
                worked_sum(teller, weights, task->goal, &sums->goal));
    else
        formula(document, "the lightest goal position weighs $%s$",
                total_words(teller, &sums->goal));

    conclude(teller, sums);
}

static void tell_rule(struct teller *teller, enum rule rule)
{
    struct sums sums;
    struct zphi *const numbers[] = {&sums.gain, &sums.start, &sums.goal, &sums.assumed, &sums.end};
    const size_t count = sizeof numbers / sizeof(struct zphi *);
    for (size_t i = 0; i < count; i++)
        zphi_init(numbers[i]);
    struct weights weights;
    weights_init(&weights, teller->problem);
    if ((rule == RULE_PAGODA || read_zphi(&teller->in, &sums.gain)) && read_line_end(&teller->in) &&
        read_weighting(&teller->in, teller->problem, &teller->shelf, &weights)) {
        work_out(&sums, &weights, teller->task);
        tell_weighting(teller, &weights, &sums, rule);
        tell_sums(teller, &weights, &sums);
    }
    weights_clear(&weights);
    for (size_t i = 0; i < count; i++)
        zphi_clear(numbers[i]);
}

void tell_pagoda(struct teller *teller)
{
    tell_rule(teller, RULE_PAGODA);
}

void tell_count(struct teller *teller)
{
    tell_rule(teller, RULE_COUNT);
}
