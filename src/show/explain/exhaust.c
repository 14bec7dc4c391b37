/* The rule `exhaust`. */
#include "show/explain/explainer.h"

#include "show/explain/paint.h"

#include <inttypes.h>

/* How many of each kind of device an enumeration has. */
struct devices {
    int64_t maps, pagodas, climbers, regions; /* a stride may raise a climber, but only so much */
};

/* Draws the first weighting, as a sample, and returns what a stride may add to it. */
static int64_t paint_pruner(struct explainer *explainer, const struct exhaust *exhaust,
                            struct scene *scene)
{
    if (exhaust->prunes.count == 0)
        return 0;
    const int64_t *values = set_key(&exhaust->prunes, 0);
    struct weights weights;
    weights_init(&weights, explainer->problem);
    for (int64_t hole = 0; hole < scene->board->hole_count; hole++)
        zphi_set_si(weights_add(&weights, &hole), values[hole], 0);
    paint_weights(scene, &weights);
    weights_clear(&weights);
    return values[scene->board->hole_count];
}

/* Draws each region that shares no hole with one already drawn. */
static void paint_regions(const struct exhaust *exhaust, struct scene *scene)
{
    uint32_t drawn = 0;
    scene->shading = SHADING_COLOURS;
    for (size_t i = 0; i < exhaust->region_count; i++) {
        const struct line region = exhaust->regions[i];
        bool is_apart = true;
        for (size_t k = 0; k < region.length; k++)
            is_apart &= !scene->spots[region.holes[k]].label;
        drawn += is_apart;
        for (size_t k = 0; is_apart && k < region.length; k++)
            paint_colour(&scene->spots[region.holes[k]], drawn);
    }
}

static const char *weightings_words(struct document *document, int64_t count)
{
    return count == 1 ? "a weighting" : phrase(document, "one of %" PRId64 " weightings", count);
}

static void explain_plan(struct explainer *explainer, int64_t back)
{
    struct document *document = explainer->document;
    const struct task *task = explainer->task;
    const char *stride = unit_of(task->measure);
    const struct board *board = &explainer->problem->board;
    const int64_t fewest = board_count(board, task->goal, MARK_PEG) + task_extra_pegs(task).low;
    int64_t length = board_count(board, task->start, MARK_PEG) - fewest;
    if (task->measure != MEASURE_NONE && task->budget < length)
        length = task->budget;
    if (length < 0)
        say(document, "The goal has more pegs than the start, and no jump adds one.");
    else if (back == 0)
        say(document, "List every position within %s of the start. None is a goal.",
            counted(document, length, stride));
    else
        say(document,
            "List every position within %s of the start, and every one within %s of the "
            "goal. A solution would put some position on both lists, but they have none in common.",
            counted(document, length - back, stride), counted(document, back, stride));
}

static void explain_devices(struct explainer *explainer, struct devices devices)
{
    struct document *document = explainer->document;
    const char *stride = unit_of(explainer->task->measure);
    if (devices.maps > 0)
        say(document, "Symmetric positions count as one.");
    if (devices.pagodas > 0)
        say(document,
            "A position is left out if it is too light to reach the goal, or too heavy to come "
            "from the start, by %s that no jump raises.",
            weightings_words(document, devices.pagodas));
    if (devices.climbers > 0)
        say(document,
            "A position is left out if, by %s, it is further below the goal, or above the start, "
            "than the remaining %ss could make up.",
            weightings_words(document, devices.climbers), stride);
    if (devices.regions > 0)
        say(document,
            "The certificate names %s of holes. A full region cannot change until a move starts in "
            "it, so full regions that must change, and share no hole, cost a move each. A "
            "position is left out if too few moves remain for that.",
            counted(document, devices.regions, "region"));
}

/* Takes over the scene. */
static void illustrate(struct document *document, struct scene *scene, int64_t count,
                       const char *words)
{
    if (count > 0 && !document->is_brief && document_can_show(document, scene)) {
        say(document, "%s", words);
        document_add_figure(document, scene, "");
    } else {
        scene_clear(scene);
    }
}

void explain_exhaust(struct explainer *explainer)
{
    struct document *document = explainer->document;
    struct exhaust exhaust;
    leaf_exhaust(explainer->node, explainer->problem, &exhaust);
    struct scene weighted, divided;
    scene_of_task(&weighted, explainer->task, explainer->document->naming);
    scene_of_task(&divided, explainer->task, explainer->document->naming);
    struct devices devices = {.maps = (int64_t)exhaust.maps.count,
                              .regions = (int64_t)exhaust.region_count};
    for (size_t i = 0; i < exhaust.prunes.count; i++)
        ++*(set_key(&exhaust.prunes, i)[exhaust.prunes.width - 1] > 0 ? &devices.climbers
                                                                      : &devices.pagodas);
    const int64_t gain = paint_pruner(explainer, &exhaust, &weighted);
    paint_regions(&exhaust, &divided);

    explain_plan(explainer, exhaust.back);
    exhaust_clear(&exhaust);
    if (!explainer->told[RULE_EXHAUST]) {
        explain_devices(explainer, devices);
        say(document, "The checker lists %s%s.",
            counted(document, (int64_t)explainer->answer->certificate->positions, "position"),
            explainer->size.uses[RULE_EXHAUST] > 1 ? " in the whole proof" : "");
    }
    illustrate(document, &weighted, devices.pagodas + devices.climbers,
               gain == 0
                   ? "Here is a weighting that no jump raises."
                   : phrase(document,
                            "Here is a weighting to which no %s adds more than $%" PRId64 "$.",
                            unit_of(explainer->task->measure), gain));
    illustrate(document, &divided, devices.regions,
               "Here are some regions, each with its letter. Every jump over a hole of a region "
               "starts or lands in that region.");
}
