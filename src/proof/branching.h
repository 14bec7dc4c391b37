/* From what a branch and bound has proved to a proof: splits on jumps, with weights at the leaves.
 */
#ifndef PAGODA_PROOF_BRANCHING_H
#define PAGODA_PROOF_BRANCHING_H

#include "lp/nogood.h"
#include "proof/proof.h"

/* What the numbers of jumps, cells and mirrors stand for. */
struct numbering {
    const struct problem *problem;
    const void *context;
    void (*jump_places)(const void *context, uint32_t jump, int64_t *places);
    struct proof *(*leaf)(const void *context, const struct cut *cut);
    const struct set *mirrors; /* of an army */
};

/* Takes over the refutation. NULL if that is. A cut that closes several cases is written once. */
struct proof *proof_of_branching(struct refutation *refutation, const struct numbering *numbering);

#endif
