/* A .peg file that has the line "army". */
#ifndef PAGODA_PROBLEM_ARMY_FILE_H
#define PAGODA_PROBLEM_ARMY_FILE_H

#include "problem/options.h"
#include "problem/sections.h"

/* Fills a problem that starts as all zeros. */
bool army_file(struct problem *problem, const struct sections *file,
               const struct problem_options *options, struct fault *fault);

#endif
