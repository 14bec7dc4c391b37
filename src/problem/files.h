/* The kinds of problem file. Each fills a problem that starts as all zeros. */
#ifndef PAGODA_PROBLEM_FILES_H
#define PAGODA_PROBLEM_FILES_H

#include "problem/load.h"
#include "problem/sections.h"

typedef bool file_reader(struct problem *problem, const struct sections *file,
                         const struct problem_options *options, struct fault *fault);

file_reader grid_file, graph_file, army_file;

#endif
