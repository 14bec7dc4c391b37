/* The problems that have a name. A name selects only a shape. */
#ifndef PAGODA_PROBLEM_NAMED_H
#define PAGODA_PROBLEM_NAMED_H

#include "problem/options.h"

/* A name, or one member of a family of names. */
struct named_example {
    const char *name;
    const char *about;
    struct problem_options options; /* what it needs to be a whole problem */
};

extern const struct named_example named_examples[];
extern const size_t named_example_count;

/* Whether this has the form of a name, in any letter case. Its number may still be refused. */
bool is_problem_name(const char *name);

/* For a name of that form. Clear the problem whether or not this fails. */
bool named_problem(struct problem *problem, const char *name, const struct problem_options *options,
                   struct fault *fault);

/* The name that was probably meant, or an empty label. */
struct label nearest_problem_name(const char *name);

#endif
