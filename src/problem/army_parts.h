/* An army's jumps and targets, from words. */
#ifndef PAGODA_PROBLEM_ARMY_PARTS_H
#define PAGODA_PROBLEM_ARMY_PARTS_H

#include "problem/words.h"

/* Families, directions such as `up` and vectors, then perhaps `except` and more of them. */
bool parse_steps(struct army *army, const char *text, struct fault *fault);

/* Adds cells of the ground to the targets. */
bool add_target(struct army *army, const int64_t *cell, struct fault *fault);
bool parse_targets(struct army *army, const char *text, struct fault *fault);

#endif
