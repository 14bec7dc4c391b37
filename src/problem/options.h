/* What goes with a name or a file to make a problem. */
#ifndef PAGODA_PROBLEM_OPTIONS_H
#define PAGODA_PROBLEM_OPTIONS_H

#include "kernel/problem.h"

/* As the user typed them, or NULL. */
struct problem_options {
    const char *vacancy, *finish, *goal, *jumps;
    const char *row, *dimension, *size;
    const char *names;   /* how the holes of a grid are named */
    const char *as;      /* what kind of file it is */
    const char *symbols; /* the marks for a peg, an empty hole and, if there is one, no hole */
    const char *layout;  /* how a picture's marks are spaced */
    bool unjumps;
    bool board_only; /* the caller chooses the start and the goal, so no hole need be empty */
};

/* By its name on the command line, without the dashes. The options refer to the value. */
bool problem_option_set(struct problem_options *options, const char *name, const char *value,
                        struct fault *fault);

#endif
