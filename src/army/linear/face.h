/* The optimal face of an army's linear programme, where its bound is a whole number.
 *
 * A play of just so many jumps wastes none of the weights that prove the bound. So branch and bound
 * can keep to the few jumps that waste nothing. Enough of those weights, added to the weights of a
 * leaf, then answer for all the other jumps, and take nothing from its margin. */
#ifndef PAGODA_ARMY_LINEAR_FACE_H
#define PAGODA_ARMY_LINEAR_FACE_H

#include "army/search/guide.h"
#include "kernel/weights.h"

/* Whether the weights are few enough for that. */
bool face_fits(const struct guide *guide);

bool is_on_face(const struct guide *guide, const int64_t *jump);

/* From a count that holds on the face to one that holds everywhere. Returns its gain. */
int64_t lift_from_face(const struct guide *guide, const struct army *army, struct weights *weights,
                       int64_t gain);

#endif
