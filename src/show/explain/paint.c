#include "show/explain/paint.h"

#include "base/text.h"
#include "kernel/memory.h"
#include "show/explain/army_scene.h"

#include <inttypes.h>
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

void scene_of_task(struct scene *scene, const struct explainer *explainer, bool with_next_layer)
{
    const struct task *task = explainer->task;
    if (task->problem->is_army) {
        scene_of_army(scene, &task->problem->army, &task->targets, with_next_layer);
        return;
    }
    scene_init_board(scene, &task->problem->board, explainer->document->naming);
    scene_add_task(scene, NULL, task);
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
    for (size_t i = 0; i < scene->spot_count; i++)
        sizes[i + 1] = fabs(scene->spots[i].weight);
    qsort(sizes, scene->spot_count + 1, sizeof *sizes, compare_doubles);
    size_t count = 1;
    for (size_t i = 1; i <= scene->spot_count; i++)
        if (sizes[i] != sizes[count - 1])
            sizes[count++] = sizes[i];

    scene->shading = SHADING_HEAT;
    for (struct spot *spot = scene->spots; count > 1 && spot < scene->spots + scene->spot_count;
         spot++) {
        const double size = fabs(spot->weight);
        const double *rank = bsearch(&size, sizes, count, sizeof *sizes, compare_doubles);
        spot->shade = copysign((double)(rank - sizes) / (double)(count - 1), spot->weight);
    }
    free(sizes);
}

void paint_weights(struct scene *scene, const struct weights *weights)
{
    for (size_t i = 0; i < scene->spot_count; i++) {
        int64_t place[MAX_DIMENSION];
        scene_place(scene, i, place);
        const struct zphi *weight = weights_at(weights, place);
        scene->spots[i].label = scene->board || zphi_sign(weight) ? number_label(weight) : NULL;
        scene->spots[i].weight = number_value(weight);
    }
    shade_by_weight(scene);
}

void paint_hole_values(struct scene *scene, const int64_t *values)
{
    for (size_t hole = 0; hole < scene->spot_count; hole++) {
        scene->spots[hole].label = text_format("%" PRId64, values[hole]);
        scene->spots[hole].weight = (double)values[hole];
    }
    shade_by_weight(scene);
}

struct label colour_name(uint32_t colour)
{
    struct label name = {{(char)('A' + colour - 1)}};
    if (colour > LETTERS)
        snprintf(name.text, sizeof name.text, "%u", colour);
    return name;
}

void paint_colour(struct scene *scene, size_t spot, uint32_t colour)
{
    scene->shading = SHADING_COLOURS;
    scene->spots[spot].label = text_format("%s", colour_name(colour).text);
    scene->spots[spot].shade = colour;
}
