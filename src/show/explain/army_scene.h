/* Scenes of an army: a window on its unbounded lattice. Coordinates beyond the row and the column
 * choose a layer, and each layer is a panel. */
#ifndef PAGODA_SHOW_EXPLAIN_ARMY_SCENE_H
#define PAGODA_SHOW_EXPLAIN_ARMY_SCENE_H

#include "show/render/scene.h"

/* The targets, the army's own too, and the nearest soldiers, in the targets' layers and perhaps one
 * more. The scene has no spots if no soldier is in sight. */
void scene_of_army(struct scene *scene, const struct army *army, const struct set *targets,
                   bool with_next_layer);

/* Just these cells, with soldiers on `pegs` or, if that is NULL, wherever one may start. The scene
 * has no spots if it would have too many. */
void scene_of_cells(struct scene *scene, const struct army *army, const struct set *cells,
                    const struct set *targets, const struct set *pegs);

/* Adds the ground that makes the cells of each layer a rectangle, unless that is too much. */
void fill_layers(const struct army *army, struct set *cells);

/* Coordinates with commas, where a long run of zeros at the end is 0,...,0. The caller frees it. */
char *short_vector(const int64_t *vector, size_t dimension);

#endif
