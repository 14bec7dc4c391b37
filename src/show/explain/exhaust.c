/* The rule `exhaust`. */
#include "show/explain/rules.h"

/* Whether the region is full at the start, and cannot be in a goal position. */
static bool must_change(const struct task *task, struct line region)
{
    int64_t room = task_extra_pegs(task).high;
    bool is_full = true, must_empty = false;
    for (size_t k = 0; k < region.length; k++) {
        is_full &= task->start[region.holes[k]] == MARK_PEG;
        must_empty |= task->goal[region.holes[k]] == MARK_EMPTY;
        room -= task->goal[region.holes[k]] == MARK_FREE;
    }
    return is_full && (must_empty || room < 0);
}

/* Letters those that must change and share no hole with an earlier one, as the checker counts them
 * at the start. Returns how many there are. */
static int64_t paint_regions(struct explainer *explainer, struct scene *scene,
                             const struct task *task, const struct exhaust *exhaust)
{
    uint32_t count = 0;
    for (size_t i = 0; i < exhaust->regions.count; i++) {
        const struct line region = exhaust->regions.list[i];
        bool counts = must_change(task, region);
        for (size_t k = 0; k < region.length; k++)
            counts &= !scene->spots[region.holes[k]].label;
        count += counts;
        for (size_t k = 0; counts && k < region.length; k++)
            paint_colour(explainer, scene, region.holes[k], count);
    }
    return count;
}

static void give_regions_idea(struct explainer *explainer)
{
    say_once(
        explainer,
        "A region is a set of holes such that every jump over one of them starts or lands in the "
        "set. Nothing can land in a full region, so it stays full until a move begins in it.");
}

/* The length of the longest play that could be a solution. */
static int64_t longest_play(const struct task *task)
{
    const struct board *board = &task->problem->board;
    const int64_t fewest = board_count(board, task->goal, MARK_PEG) + task_extra_pegs(task).low;
    const int64_t jumps = board_count(board, task->start, MARK_PEG) - fewest;
    return task->measure != MEASURE_NONE && task->budget < jumps ? task->budget : jumps;
}

static void tell_cut(struct explainer *explainer, const struct exhaust *exhaust)
{
    say(explainer,
        "The certificate gives each hole a weight, such that no jump raises the total under the "
        "pegs. The checker plays forwards from the start and lists every position that is heavier "
        "than $%" PRId64 "$. It plays backwards from the goal and lists every one that weighs "
        "$%" PRId64 "$ or less. A solution would keep to one list, or jump from the first to the "
        "second. But the first has no goal, the second lacks the start, and no jump joins them.",
        exhaust->threshold, exhaust->threshold);
}

static void tell_depths(struct explainer *explainer, const struct exhaust *exhaust)
{
    const char *stride = unit_of(explainer->task->measure);
    const int64_t length = longest_play(explainer->task);
    if (explainer->task->measure == MEASURE_NONE || length < explainer->task->budget)
        say(explainer, "Each jump removes a peg, so a solution has at most %s.",
            counted(explainer, length, stride));
    if (exhaust->back == 0)
        say(explainer,
            "The checker lists every position within %s of the start, and none is a goal.",
            counted(explainer, length, stride));
    else
        say(explainer,
            "The checker lists every position within %s of the start and, playing backwards, every "
            "one within %s of the goal. A solution would put some position on both lists, but they "
            "have none in common.",
            counted(explainer, length - exhaust->back, stride),
            counted(explainer, exhaust->back, stride));
}

static size_t pattern_count(const struct exhaust *exhaust)
{
    return exhaust->patterns[0].count + exhaust->patterns[1].count;
}

static void tell_lists(struct explainer *explainer, const struct exhaust *exhaust)
{
    (exhaust->cut ? tell_cut : tell_depths)(explainer, exhaust);
    if (exhaust->maps.count > 0)
        say_once(explainer,
                 "Positions that a symmetry of the board turns into one another count as one.");
    if (exhaust->twins.count > 0)
        say_once(explainer,
                 "Some holes, such as %s and %s, can be exchanged at will, so only the number of "
                 "pegs on them is noted.",
                 hole_words(explainer, exhaust->twins.list->holes[0]),
                 hole_words(explainer, exhaust->twins.list->holes[1]));
    const size_t weighings =
        exhaust->prunes.count + exhaust->databases.count + pattern_count(exhaust);
    if (weighings + exhaust->regions.count > 0)
        say_once(explainer,
                 "It leaves out a position if %s%s%s show that no solution passes through it.",
                 exhaust->databases.count ? "pattern databases"
                 : pattern_count(exhaust) ? "the certificate's numbers"
                 : weighings              ? "weights"
                                          : "",
                 weighings && exhaust->regions.count ? " or " : "",
                 exhaust->regions.count ? "regions" : "");
    if (explainer->certificate->positions == 0)
        say_once(explainer, "Here the start itself is ruled out, so there is nothing to list.");
    else
        say_once(explainer, "In all it lists %s%s.",
                 counted(explainer, (int64_t)explainer->certificate->positions, "position"),
                 explainer->leaves.of_rule[RULE_EXHAUST] > 1 ? " in the whole proof" : "");
}

static void draw_weights(struct explainer *explainer, const int64_t *values)
{
    struct scene *scene = scene_of_task(explainer, false);
    paint_hole_values(explainer, scene, values);
    add_figure(explainer, scene);
}

/* The first weighting, as a sample. */
static void tell_weighting(struct explainer *explainer, const struct exhaust *exhaust)
{
    const char *stride = unit_of(explainer->task->measure);
    const int64_t *values = set_key(&exhaust->prunes, 0), gain = values[exhaust->prunes.width - 1];
    paragraph(explainer,
              "The certificate has %s of the holes%s. Add up the weights under the pegs.",
              counted(explainer, (int64_t)exhaust->prunes.count, "weighting"),
              exhaust->prunes.count > 1 ? ", and this is the first" : "");
    if (gain == 0)
        say(explainer, "No jump raises the total, so a position is of no use if it is lighter than "
                       "the goal, or heavier than the start.");
    else
        say(explainer,
            "No %s adds more than $%" PRId64
            "$, so with $k$ %ss to go a position is of no use if it is more than $%" PRId64
            " k$ lighter than the goal.%s",
            stride, gain, stride, gain, exhaust->back > 0 ? " The same holds backwards." : "");
    draw_weights(explainer, values);
}

/* Their numbers are too many to read, so only the windows are drawn. */
static void tell_patterns(struct explainer *explainer, const struct exhaust *exhaust)
{
    paragraph(explainer,
              "The certificate has %s on %s, which the letters mark. A pattern has a table for "
              "each window, with a score for every way to fill it, and no jump raises the sum of "
              "the scores. So a position is of no use if it scores less than the goal, or more "
              "than the start.",
              counted(explainer, (int64_t)pattern_count(exhaust), "pattern"),
              counted(explainer, (int64_t)exhaust->cover.count, "window"));
    struct scene *scene = scene_of_task(explainer, false);
    for (uint32_t k = 0; k < exhaust->cover.count; k++)
        for (size_t i = 0; i < exhaust->cover.windows[k].size; i++)
            paint_colour(explainer, scene, exhaust->cover.windows[k].holes[i], k + 1);
    add_figure(explainer, scene);
}

/* Its numbers are too many to read, so only the first window is drawn. */
static void tell_databases(struct explainer *explainer, const struct exhaust *exhaust)
{
    paragraph(explainer,
              "The certificate has %s. %s gives every hole a weight, and names a number $G$. A "
              "position weighs what the holes under its pegs do.",
              counted(explainer, (int64_t)exhaust->databases.count, "pattern database"),
              exhaust->databases.count > 1 ? "Each" : "It");
    if (exhaust->cover.count == 0) {
        say(explainer,
            "No move adds more than $G$ to that. So with $k$ moves "
            "to go, a position is of no use if it is more than $G k$ lighter than the goal.");
        return;
    }
    say(explainer,
        "A window is a set of a few holes, and there %s %s. In each, a database charges a toll "
        "for starting a move there, and for each jump that touches it. The checker verifies that "
        "no move comes to more than $G$ in weight gained and tolls paid. For each way to fill a "
        "window, it then finds the least in tolls that can make the window look like the goal, if "
        "the holes outside may be full or empty at will. A real solution pays at least that. So "
        "with $k$ moves to go, a position is of no use if those tolls, for all the windows, and "
        "the weight that it has yet to gain add up to more than $G k$.%s The holes marked A are "
        "the first window.",
        exhaust->cover.count > 1 ? "are" : "is",
        counted(explainer, (int64_t)exhaust->cover.count, "window"),
        exhaust->back > 0 ? " The same holds backwards." : "");
    struct scene *scene = scene_of_task(explainer, false);
    for (size_t i = 0; i < exhaust->cover.windows->size; i++)
        paint_colour(explainer, scene, exhaust->cover.windows->holes[i], 1);
    add_figure(explainer, scene);
}

/* The scene shows the `due` regions of the start. */
static void tell_regions(struct explainer *explainer, const struct exhaust *exhaust,
                         struct scene *scene, int64_t due)
{
    paragraph(explainer, "The certificate has %s.",
              counted(explainer, (int64_t)exhaust->regions.count, "region"));
    give_regions_idea(explainer);
    say(explainer, "So full regions that must change, and share no hole, cost a move each, and a "
                   "position is of no use if too few moves remain for that.");
    if (due > 0) {
        say(explainer, "The start has these %" PRId64 ".", due);
        add_figure(explainer, scene);
    }
}

static void tell(struct explainer *explainer)
{
    struct exhaust exhaust;
    leaf_exhaust(explainer->node, explainer->problem, &exhaust);
    struct scene *regions = scene_of_task(explainer, false);
    const int64_t due = paint_regions(explainer, regions, explainer->task, &exhaust);
    if (longest_play(explainer->task) < 0) {
        say(explainer, "The goal has more pegs than the start, and no jump adds one.");
    } else if (due > longest_play(explainer->task)) {
        give_regions_idea(explainer);
        say(explainer,
            "Each letter marks a region that is full at the start and not in the goal, so a move "
            "must begin in each. That makes %s, which is too many.",
            counted(explainer, due, "move"));
        add_figure(explainer, regions);
    } else {
        tell_lists(explainer, &exhaust);
        if (exhaust.cut && !explainer->is_brief)
            draw_weights(explainer, exhaust.cut);
        if (exhaust.prunes.count > 0 && !explainer->is_brief)
            tell_weighting(explainer, &exhaust);
        if (exhaust.databases.count > 0 && !explainer->is_brief)
            tell_databases(explainer, &exhaust);
        if (pattern_count(&exhaust) > 0 && !explainer->is_brief)
            tell_patterns(explainer, &exhaust);
        if (exhaust.regions.count > 0 && !explainer->is_brief)
            tell_regions(explainer, &exhaust, regions, due);
    }
    exhaust_clear(&exhaust);
}

const struct rule_account exhaust_account = {.tell = tell, .means = "by listing positions"};
