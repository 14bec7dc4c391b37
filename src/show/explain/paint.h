/* Putting weights and colours on a scene. */
#ifndef PAGODA_SHOW_EXPLAIN_PAINT_H
#define PAGODA_SHOW_EXPLAIN_PAINT_H

#include "show/explain/explainer.h"

/* Adds a board with the task's start and goal to the scene. */
struct spot *scene_add_task(struct scene *scene, const char *title, const struct task *task);

/* The board of the task in hand, or the nearest part of its army. */
void scene_of_task(struct scene *scene, const struct explainer *explainer, bool with_next_layer);

/* In an army, a cell that weighs nothing is left blank. */
void paint_weights(struct scene *scene, const struct weights *weights);

/* The same from an integer for each hole. */
void paint_hole_values(struct scene *scene, const int64_t *values);

/* From the spots' weights, which are set. */
void shade_by_weight(struct scene *scene);

/* Colours are numbered from 1, and named by letters while those last. */
struct label colour_name(uint32_t colour);
void paint_colour(struct scene *scene, size_t spot, uint32_t colour);

#endif
