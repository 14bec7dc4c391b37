/* The rules `pagoda` and `count`. */
#include "show/explain/army_scene.h"
#include "show/explain/game.h"
#include "show/explain/paint.h"

#include <inttypes.h>

enum { LISTED_LIMITS = 24 };

struct weighing {
    struct weights weights;
    struct zphi gain; /* the most that a jump may add, unless the case limits it */
    struct zphi start, goal;
    struct zphi assumed; /* what the jumps that the case limits or demands add beyond that */
};

/* What assumed jump number `index` adds beyond the gain. Returns how often that is to be counted:
 * as often as may be if it is positive, and otherwise as seldom. */
static int64_t excess_of(struct zphi *excess, const struct weighing *weighing,
                         const struct task *task, size_t index)
{
    weights_gain(excess, &weighing->weights, set_key(&task->assumed, index));
    zphi_sub(excess, excess, &weighing->gain);
    return zphi_sign(excess) > 0 ? task->ranges[index].high : task->ranges[index].low;
}

static void weighing_init(struct weighing *weighing, const struct explainer *explainer)
{
    const struct task *task = explainer->task;
    leaf_weights(explainer->node, explainer->problem, &weighing->weights, &weighing->gain);
    zphi_init(&weighing->start);
    zphi_init(&weighing->goal);
    zphi_init(&weighing->assumed);
    weights_start(&weighing->start, &weighing->weights, task);
    weights_goal(&weighing->goal, &weighing->weights, task);
    struct zphi excess;
    zphi_init(&excess);
    for (size_t i = 0; i < task->assumed.count; i++) {
        const int64_t times = excess_of(&excess, weighing, task, i);
        zphi_addmul_si(&weighing->assumed, &excess, times);
    }
    zphi_clear(&excess);
}

static void weighing_clear(struct weighing *weighing)
{
    weights_clear(&weighing->weights);
    zphi_clear(&weighing->gain);
    zphi_clear(&weighing->start);
    zphi_clear(&weighing->goal);
    zphi_clear(&weighing->assumed);
}

bool weights_use_phi(const struct weights *weights)
{
    for (size_t i = 0; i < weights->places.count; i++)
        if (mpz_sgn(weights->values[i].phi) != 0)
            return true;
    return false;
}

static void give_weights_idea(struct explainer *explainer)
{
    const struct problem *problem = explainer->problem;
    say_once(explainer, "Give each %s a weight, and add up the weights under the %ss.",
             site_of(problem), piece_of(problem));
    if (explainer->document->is_brief)
        return;
    say_once(explainer,
             "A jump adds the weight of the %s where it lands, and takes off those of the two that "
             "it empties.",
             site_of(problem));
    if (problem->is_army)
        say_once(explainer,
                 "No weight is negative, so the total starts at no more than the whole army "
                 "weighs, and must end at no less than %s.",
                 targets_weigh(explainer->task));
}

void give_pagoda_idea(struct explainer *explainer)
{
    give_weights_idea(explainer);
    if (!explainer->document->is_brief)
        say_once(
            explainer,
            "If no jump raises the total, a goal that is heavier than the start is out of reach.");
}

static void give_count_idea(struct explainer *explainer)
{
    give_weights_idea(explainer);
    if (!explainer->document->is_brief)
        say_once(explainer, "If each jump can add only a little, a heavy goal takes many jumps.");
}

/* An army's figure has every cell that the certificate lists, but in brief only those near the
 * targets. */
static void draw(struct explainer *explainer, const struct weights *weights)
{
    struct document *document = explainer->document;
    const struct army *army = &explainer->problem->army;
    struct scene scene;
    if (explainer->problem->is_army && !document->is_brief) {
        struct set cells;
        set_copy(&cells, &weights->places);
        fill_layers(army, &cells);
        scene_of_cells(&scene, army, &cells, &explainer->task->targets, NULL);
        set_clear(&cells);
    } else {
        scene_of_task(&scene, explainer, false);
    }
    if (!document_can_show(document, &scene)) {
        say(document, "The certificate lists the weights, for which there is no room here.");
        scene_clear(&scene);
        return;
    }
    if (explainer->problem->is_army && document->is_brief)
        say(document, "Here are the weights near %s.", targets_words(explainer->task));
    else if (weights->fold < weights->places.width)
        say(document,
            "Changing the signs or the order of the coordinates from $%s$ on keeps a cell's "
            "weight, so the figure need only show them descending and not negative. The sums count "
            "every cell. A cell with no number weighs nothing.",
            axis_words(document, weights->fold));
    else if (explainer->problem->is_army)
        say(document, "A cell with no number weighs nothing.");
    paint_weights(&scene, weights);
    document_add_figure(document, &scene);
}

/* "7 - 4 - 8 = -5" */
static const char *gain_words(struct document *document, const struct weights *weights,
                              const int64_t *jump)
{
    const size_t width = weights->places.width;
    struct zphi gain;
    zphi_init(&gain);
    weights_gain(&gain, weights, jump);
    const char *words = phrase(document, "$%s - %s - %s = %s$",
                               exact_words(document, weights_at(weights, jump + 2 * width)),
                               factor_words(document, weights_at(weights, jump)),
                               factor_words(document, weights_at(weights, jump + width)),
                               exact_words(document, &gain));
    zphi_clear(&gain);
    return words;
}

/* A table of the jumps that add more than the gain, or that must be made and add less. */
static const char *limits_table(struct explainer *explainer, const struct weighing *weighing,
                                size_t *count)
{
    struct document *document = explainer->document;
    const struct task *task = explainer->task;
    const char *rows = "";
    struct zphi excess;
    zphi_init(&excess);
    for (size_t i = 0; i < task->assumed.count; i++) {
        const int64_t times = excess_of(&excess, weighing, task, i);
        const bool matters = zphi_sign(&excess) > 0 || (zphi_sign(&excess) < 0 && times > 0);
        if (!matters || ++*count > LISTED_LIMITS)
            continue;
        const int64_t *jump = set_key(&task->assumed, i);
        rows = phrase(document, "%s%s\t%s\t%s\t$%" PRId64 " * %s$\n", rows,
                      jump_words(document, jump), times_words(document, task->ranges[i]),
                      gain_words(document, &weighing->weights, jump), times,
                      factor_words(document, &excess));
    }
    zphi_clear(&excess);
    return phrase(document, "jump\tis made\tand adds\textra, at best\n%s", rows);
}

static void tell_limits(struct explainer *explainer, const struct weighing *weighing,
                        const char *table, size_t count)
{
    struct document *document = explainer->document;
    say(document,
        "Each time one of these jumps is made, count what it adds%s as extra. At best a gain is "
        "made as often as this case allows, and a loss as seldom.",
        zphi_sign(&weighing->gain)
            ? phrase(document, " beyond $%s$", exact_words(document, &weighing->gain))
            : "");
    document_add(document, BLOCK_TABLE, table);
    if (count > LISTED_LIMITS)
        say(document, "The case has %zu more such jumps.", count - LISTED_LIMITS);
    if (zphi_sign(&weighing->assumed) != 0)
        formula(document, "the extras come to $%s$", total_words(document, &weighing->assumed));
}

/* A total, after its terms: the weights of the pegs among `marks`, or of an army's soldiers. */
static const char *worked_sum(struct explainer *explainer, const struct weights *weights,
                              const char *marks, const struct zphi *total)
{
    struct tally tally;
    begin_sum(explainer->document, &tally);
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
    mpz_clear(times);
    return sum_words(explainer->document, &tally, total);
}

static void tell_totals(struct explainer *explainer, const struct weighing *weighing)
{
    struct document *document = explainer->document;
    const struct task *task = explainer->task;
    const bool is_army = explainer->problem->is_army;
    formula(
        document, "%s weighs $%s$", is_army ? "the whole army" : "the start",
        worked_sum(explainer, &weighing->weights, is_army ? NULL : task->start, &weighing->start));
    if (!is_army && task_extra_pegs(task).high == 0)
        formula(document, "the goal weighs $%s$",
                worked_sum(explainer, &weighing->weights, task->goal, &weighing->goal));
    else
        formula(document, "%s $%s$",
                is_army ? targets_weigh(task) : "the lightest goal position weighs",
                total_words(document, &weighing->goal));
}

static void conclude(struct explainer *explainer, const struct weighing *weighing)
{
    struct document *document = explainer->document;
    const int64_t budget = explainer->task->budget;
    const bool gains = zphi_sign(&weighing->gain) != 0,
               assumes = zphi_sign(&weighing->assumed) != 0;
    if (!gains && !assumes) {
        say(document, "The total would have to rise, and it cannot.");
        return;
    }
    const char *terms = exact_words(document, &weighing->start);
    if (gains)
        terms = phrase(document, "%s + %" PRId64 " * %s", terms, budget,
                       factor_words(document, &weighing->gain));
    if (assumes)
        terms = phrase(document, "%s + %s", terms, factor_words(document, &weighing->assumed));
    struct zphi end;
    zphi_init(&end);
    zphi_add(&end, &weighing->start, &weighing->assumed);
    zphi_addmul_si(&end, &weighing->gain, budget);
    say(document, "So a play%s ends with at most $%s = %s$, which is less than $%s$.",
        gains ? phrase(document, " of up to %s", counted(document, budget, "jump")) : "", terms,
        total_words(document, &end), exact_words(document, &weighing->goal));
    zphi_clear(&end);
}

static const char *law_words(struct document *document, const struct weighing *weighing)
{
    return zphi_sign(&weighing->gain) == 0 ? "raises the total"
                                           : phrase(document, "adds more than $%s$ to the total",
                                                    exact_words(document, &weighing->gain));
}

static void tell(struct explainer *explainer)
{
    struct document *document = explainer->document;
    struct weighing weighing;
    weighing_init(&weighing, explainer);
    size_t limited = 0;
    const char *table = limits_table(explainer, &weighing, &limited);
    if (weights_use_phi(&weighing.weights) || mpz_sgn(weighing.gain.phi) != 0)
        define_r(explainer);
    say(document, "With these weights no jump %s%s.", law_words(document, &weighing),
        limited ? ", apart from any in the table below" : "");
    draw(explainer, &weighing.weights);
    if (limited)
        tell_limits(explainer, &weighing, table, limited);
    tell_totals(explainer, &weighing);
    conclude(explainer, &weighing);
    weighing_clear(&weighing);
}

static void watch(struct explainer *explainer, struct game *game)
{
    struct document *document = explainer->document;
    struct weighing weighing;
    weighing_init(&weighing, explainer);
    paint_weights(game->scene, &weighing.weights);
    game->gauge = "Total weight";
    game->goal = number_value(&weighing.goal);
    watch_weights(game, NULL, 0);
    say(document, "Under the board is its weight, as in the proof: no jump %s.",
        law_words(document, &weighing));
    if (explainer->problem->is_army)
        say(document,
            "Only the soldiers in view are counted, so it starts at no more than the whole army's "
            "$%s$.",
            exact_words(document, &weighing.start));
    weighing_clear(&weighing);
}

const struct rule_account pagoda_account = {.idea = give_pagoda_idea,
                                            .tell = tell,
                                            .means = "by weights that no jump raises",
                                            .watch = watch};
const struct rule_account count_account = {.idea = give_count_idea,
                                           .tell = tell,
                                           .means = "by weights that rise too slowly",
                                           .watch = watch};
