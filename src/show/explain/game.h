/* The board on which a page's reader plays, and the sums that are shown under it. */
#ifndef PAGODA_SHOW_EXPLAIN_GAME_H
#define PAGODA_SHOW_EXPLAIN_GAME_H

#include "show/explain/explainer.h"

/* A rule's `watch` paints the scene and fills in the rest. */
struct game {
    struct scene *scene;
    const char *gauge; /* what the sums are */
    json_t *sums;
    double goal; /* what they must add up to for the goal, or NAN if they are not added up */
};

/* Adds a sum: the `weight` of each spot that has a peg, perhaps with a modulus that is not 0; or a
 * term of a pattern. One with no name is not shown by itself. */
void watch_weights(struct game *game, const char *name, uint32_t modulus);
void watch_term(struct game *game, const char *name, const struct term *term);

#endif
