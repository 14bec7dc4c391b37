/* The rules `pagoda` and `count`. */
#include "show/explain/rules.h"

enum { LISTED_LIMITS = 24 };

struct weighing {
    struct weights weights;
    struct zphi gain; /* the most that a jump may add, unless the case limits it */
    struct zphi *start, *goal;
    struct zphi *assumed; /* what the jumps that the case limits or demands add beyond that */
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

static void weighing_init(struct weighing *weighing, struct explainer *explainer)
{
    const struct task *task = explainer->task;
    leaf_weights(explainer->node, explainer->problem, &weighing->weights, &weighing->gain);
    weighing->start = new_number(explainer);
    weighing->goal = new_number(explainer);
    weighing->assumed = new_number(explainer);
    weights_start(weighing->start, &weighing->weights, task);
    weights_goal(weighing->goal, &weighing->weights, task);
    struct zphi *excess = new_number(explainer);
    for (size_t i = 0; i < task->assumed.count; i++) {
        const int64_t times = excess_of(excess, weighing, task, i);
        zphi_addmul_si(weighing->assumed, excess, times);
    }
}

static void weighing_clear(struct weighing *weighing)
{
    weights_clear(&weighing->weights);
    zphi_clear(&weighing->gain);
}

static void give_weights_idea(struct explainer *explainer)
{
    const struct problem *problem = explainer->problem;
    say_once(explainer, "Give each %s a weight, and add up the weights under the %ss.",
             site_of(problem), piece_of(problem));
    if (explainer->is_brief)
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
    if (!explainer->is_brief)
        say_once(
            explainer,
            "If no jump raises the total, a goal that is heavier than the start is out of reach.");
}

static void give_count_idea(struct explainer *explainer)
{
    give_weights_idea(explainer);
    if (!explainer->is_brief)
        say_once(explainer, "If each jump can add only a little, a heavy goal takes many jumps.");
}

/* An army's figure has every cell that the certificate lists, but in brief only those near the
 * targets. */
static void draw(struct explainer *explainer, const struct weights *weights)
{
    struct scene *scene =
        explainer->problem->is_army && !explainer->is_brief
            ? scene_of_cells(explainer, &weights->places, true, &explainer->task->targets, NULL)
            : scene_of_task(explainer, false);
    if (!can_show(explainer, scene)) {
        say(explainer, "The certificate lists the weights, for which there is no room here.");
        return;
    }
    if (explainer->problem->is_army && explainer->is_brief)
        say(explainer, "Here are the weights near %s.", targets_words(explainer->task));
    else if (weights->fold < weights->places.width)
        say(explainer,
            "Changing the signs or the order of the coordinates from $%s$ on keeps a cell's "
            "weight, so the figure need only show them descending and not negative. The sums count "
            "every cell. A cell with no number weighs nothing.",
            axis_words(explainer, weights->fold));
    else if (explainer->problem->is_army)
        say(explainer, "A cell with no number weighs nothing.");
    paint_weights(explainer, scene, weights);
    add_figure(explainer, scene);
}

/* "7 - 4 - 8 = -5" */
static const char *gain_words(struct explainer *explainer, const struct weights *weights,
                              const int64_t *jump)
{
    const size_t width = weights->places.width;
    struct zphi *gain = new_number(explainer);
    weights_gain(gain, weights, jump);
    return phrase(explainer, "$%s - %s - %s = %s$",
                  number_text(weights_at(weights, jump + 2 * width)).text,
                  number_factor(weights_at(weights, jump)).text,
                  number_factor(weights_at(weights, jump + width)).text, number_text(gain).text);
}

/* A table of the jumps that add more than the gain, or that must be made and add less. */
static const char *limits_table(struct explainer *explainer, const struct weighing *weighing,
                                size_t *count)
{
    const struct task *task = explainer->task;
    const char *rows = "";
    struct zphi *excess = new_number(explainer);
    for (size_t i = 0; i < task->assumed.count; i++) {
        const int64_t times = excess_of(excess, weighing, task, i);
        const bool matters = zphi_sign(excess) > 0 || (zphi_sign(excess) < 0 && times > 0);
        if (!matters || ++*count > LISTED_LIMITS)
            continue;
        const int64_t *jump = set_key(&task->assumed, i);
        rows = phrase(explainer, "%s%s\t%s\t%s\t$%" PRId64 " * %s$\n", rows,
                      jump_words(explainer, jump), times_words(explainer, task->ranges[i]),
                      gain_words(explainer, &weighing->weights, jump), times,
                      number_factor(excess).text);
    }
    return phrase(explainer, "jump\tis made\tand adds\textra, at best\n%s", rows);
}

static void tell_limits(struct explainer *explainer, const struct weighing *weighing,
                        const char *table, size_t count)
{
    say(explainer,
        "Each time one of these jumps is made, count what it adds%s as extra. At best a gain is "
        "made as often as this case allows, and a loss as seldom.",
        zphi_sign(&weighing->gain)
            ? phrase(explainer, " beyond $%s$", number_text(&weighing->gain).text)
            : "");
    add_block(explainer, BLOCK_TABLE, table);
    if (count > LISTED_LIMITS)
        say(explainer, "The case has %zu more such jumps.", count - LISTED_LIMITS);
    if (zphi_sign(weighing->assumed) != 0)
        formula(explainer, "the extras come to $%s$", number_total(weighing->assumed).text);
}

/* A total, after its terms: the weights of the pegs among `marks`, or of an army's soldiers. */
static const char *worked_sum(struct explainer *explainer, const struct weights *weights,
                              const char *marks, const struct zphi *total)
{
    struct tally tally = {0};
    mpz_ptr times = weights->fold < weights->places.width ? new_number(explainer)->whole : NULL;
    for (size_t i = 0; i < weights->places.count; i++) {
        const int64_t *place = set_key(&weights->places, i);
        if (marks ? marks[*place] != MARK_PEG : !army_has_soldier(&explainer->problem->army, place))
            continue;
        if (times)
            fold_images(times, place, weights->places.width, weights->fold);
        tally_add(explainer, &tally, &weights->values[i], times);
    }
    return sum_words(explainer, &tally, total);
}

static void tell_totals(struct explainer *explainer, const struct weighing *weighing)
{
    const struct task *task = explainer->task;
    const bool is_army = explainer->problem->is_army;
    formula(
        explainer, "%s weighs $%s$", is_army ? "the whole army" : "the start",
        worked_sum(explainer, &weighing->weights, is_army ? NULL : task->start, weighing->start));
    if (!is_army && task_extra_pegs(task).high == 0)
        formula(explainer, "the goal weighs $%s$",
                worked_sum(explainer, &weighing->weights, task->goal, weighing->goal));
    else
        formula(explainer, "%s $%s$",
                is_army ? targets_weigh(task) : "the lightest goal position weighs",
                number_total(weighing->goal).text);
}

static void conclude(struct explainer *explainer, const struct weighing *weighing)
{
    const int64_t budget = explainer->task->budget;
    const bool gains = zphi_sign(&weighing->gain) != 0, assumes = zphi_sign(weighing->assumed) != 0;
    if (!gains && !assumes) {
        say(explainer, "The total would have to rise, and it cannot.");
        return;
    }
    const char *terms = phrase(explainer, "%s", number_text(weighing->start).text);
    if (gains)
        terms = phrase(explainer, "%s + %" PRId64 " * %s", terms, budget,
                       number_factor(&weighing->gain).text);
    if (assumes)
        terms = phrase(explainer, "%s + %s", terms, number_factor(weighing->assumed).text);
    struct zphi *end = new_number(explainer);
    zphi_add(end, weighing->start, weighing->assumed);
    zphi_addmul_si(end, &weighing->gain, budget);
    say(explainer, "So a play%s ends with at most $%s = %s$, which is less than $%s$.",
        gains ? phrase(explainer, " of up to %s", counted(explainer, budget, "jump")) : "", terms,
        number_total(end).text, number_text(weighing->goal).text);
}

static const char *law_words(struct explainer *explainer, const struct weighing *weighing)
{
    return zphi_sign(&weighing->gain) == 0 ? "raises the total"
                                           : phrase(explainer, "adds more than $%s$ to the total",
                                                    number_text(&weighing->gain).text);
}

static void tell(struct explainer *explainer)
{
    struct weighing weighing;
    weighing_init(&weighing, explainer);
    size_t limited = 0;
    const char *table = limits_table(explainer, &weighing, &limited);
    if (weights_use_phi(&weighing.weights) || mpz_sgn(weighing.gain.phi) != 0)
        define_r(explainer);
    say(explainer, "With these weights no jump %s%s.", law_words(explainer, &weighing),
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
    struct weighing weighing;
    weighing_init(&weighing, explainer);
    paint_weights(explainer, game->scene, &weighing.weights);
    game->gauge = "Total weight";
    game->goal = number_value(weighing.goal);
    watch_weights(game, NULL, 0);
    say(explainer, "Under the board is its weight, as in the proof: no jump %s.",
        law_words(explainer, &weighing));
    if (explainer->problem->is_army)
        say(explainer,
            "Only the soldiers in view are counted, so it starts at no more than the whole army's "
            "$%s$.",
            number_text(weighing.start).text);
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
