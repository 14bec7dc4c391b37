/* Putting weights and colours on a scene. */
#include "base/text.h"
#include "kernel/memory.h"
#include "show/explain/rules.h"

#include <math.h>
#include <stdlib.h>

enum { LETTERS = 26 };

struct spot *scene_add_task(struct scene *scene, const char *title, const struct task *task)
{
    struct spot *spots = scene_add_board(scene, title, task->start);
    for (uint32_t hole = 0; hole < scene->board->hole_count; hole++)
        spots[hole].is_goal = task->goal[hole] == MARK_PEG;
    return spots;
}

struct scene *scene_of_task(struct explainer *explainer, bool with_next_layer)
{
    if (explainer->shown.is_army)
        return scene_of_army(explainer, &explainer->task->targets, with_next_layer);
    struct scene *scene = new_scene(explainer);
    scene_add_task(scene, "", explainer->task);
    return scene;
}

static int compare_doubles(const void *x, const void *y)
{
    const double first = *(const double *)x, second = *(const double *)y;
    return (first > second) - (first < second);
}

/* Shades go by rank, so that weights that grow geometrically still tell apart. */
void shade_by_weight(struct scene *scene)
{
    double *sizes = allocate(scene->spot_count + 1, sizeof *sizes);
    size_t listed = 1, count = 1;
    for (size_t i = 0; i < scene->spot_count; i++)
        if (scene->spots[i].weight != 0)
            sizes[listed++] = fabs(scene->spots[i].weight);
    qsort(sizes, listed, sizeof *sizes, compare_doubles);
    for (size_t i = 1; i < listed; i++)
        if (sizes[i] != sizes[count - 1])
            sizes[count++] = sizes[i];

    scene->shading = SHADING_HEAT;
    for (size_t i = 0; count > 1 && i < scene->spot_count; i++) {
        const double weight = scene->spots[i].weight, size = fabs(weight);
        const double *rank = bsearch(&size, sizes, count, sizeof *sizes, compare_doubles);
        scene->spots[i].shade = copysign((double)(rank - sizes) / (double)(count - 1), weight);
    }
    free(sizes);
}

void paint_weights(struct explainer *explainer, struct scene *scene, const struct weights *weights)
{
    for (size_t i = 0; i < scene->spot_count; i++) {
        int64_t place[MAX_DIMENSION];
        scene_place(scene, i, place);
        const struct zphi *weight = weights_at(weights, place);
        if (scene->board || zphi_sign(weight))
            scene->spots[i].label = keep(explainer, text_copy(number_label(weight).text));
        scene->spots[i].weight = number_value(weight);
    }
    shade_by_weight(scene);
}

void paint_hole_values(struct explainer *explainer, struct scene *scene, const int64_t *values)
{
    for (size_t hole = 0; hole < scene->spot_count; hole++) {
        scene->spots[hole].label = phrase(explainer, "%" PRId64, values[hole]);
        scene->spots[hole].weight = (double)values[hole];
    }
    shade_by_weight(scene);
}

struct label colour_name(uint32_t colour)
{
    return colour > LETTERS ? label_of("%u", colour) : label_of("%c", 'A' + colour - 1);
}

void paint_colour(struct explainer *explainer, struct scene *scene, size_t spot, uint32_t colour)
{
    scene->shading = SHADING_COLOURS;
    scene->spots[spot].label = phrase(explainer, "%s", colour_name(colour).text);
    scene->spots[spot].shade = colour;
}
