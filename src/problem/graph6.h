/* nauty's graph6 and sparse6, which write a graph on one line. */
#ifndef PAGODA_PROBLEM_GRAPH6_H
#define PAGODA_PROBLEM_GRAPH6_H

#include "problem/options.h"

/* The holes are named from 0. Clear the problem whether or not this fails. */
bool graph6_read(struct problem *problem, const char *line, const struct problem_options *options,
                 struct fault *fault);

#endif
