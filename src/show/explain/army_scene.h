/* Scenes of an army: a window on its unbounded lattice. Coordinates beyond the row and the column
 * choose a layer, and each layer is a panel. */
#ifndef PAGODA_SHOW_EXPLAIN_ARMY_SCENE_H
#define PAGODA_SHOW_EXPLAIN_ARMY_SCENE_H

#include "show/render/scene.h"

struct view {
    size_t more_layers; /* beyond those of the targets */
    int64_t radius;     /* rows and columns on each side of the first target */
};

/* The targets and the nearest part of the camp, with a soldier on each of its cells, and what the
 * view asks for. The scene has no spots if the camp is too far from the targets. */
void scene_of_army(struct scene *scene, const struct army *army, const struct set *targets,
                   struct view view);

/* The window that holds these cells, at least one, with soldiers on `pegs` only. The scene
 * has no spots if it would have too many. */
void scene_of_cells(struct scene *scene, const struct army *army, const struct set *cells,
                    const struct set *pegs);

/* Coordinates with commas, where a long run of zeros at the end is 0,...,0. The caller frees it. */
char *short_vector(const int64_t *vector, size_t dimension);

#endif
