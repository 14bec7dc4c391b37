/* From a tree to the text that the kernel reads. */
#ifndef PAGODA_PROOF_PRINT_H
#define PAGODA_PROOF_PRINT_H

#include "proof/proof.h"

/* Gives out the labels: a lemma gets one if it is cited, and a weighting if it stands in the tree
 * more than once. An open case that nothing fills is a line `job N`, counted from 1. */
void proof_print(FILE *out, const struct problem *problem, const struct proof *proof);

#endif
