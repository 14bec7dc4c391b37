/* The symmetries of a board, found from its jumps alone. */
#ifndef PAGODA_BOARD_ENGINE_SYMMETRY_H
#define PAGODA_BOARD_ENGINE_SYMMETRY_H

#include "proof/leaves.h"

/* A closed group of permutations of the holes. Element 0 is the identity. */
struct group {
    uint32_t hole_count;
    size_t order;
    uint32_t *images; /* element after element */

    size_t generator_count;
    size_t *generators; /* the numbers of elements that generate it */
};

/* The permutations that map jumps to jumps and keep the marks of `start` and `goal`, either of
 * which may be NULL. With a start, holes that no jump touches stay where they are. The result is a
 * subgroup if the whole has more than `most` elements, or would take long to find. */
void group_find(struct group *group, const struct board *board, const char *start, const char *goal,
                size_t most);

/* As many of a task's symmetries as a search can afford: each costs time on every position.
 * They keep the order within each set of twins. */
void group_for_search(struct group *group, const struct task *task, const struct hole_lists *twins);

void group_clear(struct group *group);

/* The image of each hole. */
static inline const uint32_t *group_element(const struct group *group, size_t number)
{
    return group->images + number * group->hole_count;
}

/* Labels each hole with the lowest hole that the group maps it to. */
void group_orbits(const struct group *group, uint32_t *orbit_of);

#endif
