/* From a name or a file, and the options that go with it, to a problem. */
#ifndef PAGODA_PROBLEM_LOAD_H
#define PAGODA_PROBLEM_LOAD_H

#include "kernel/problem.h"

/* As the user typed them, or NULL. */
struct problem_options {
    const char *vacancy, *finish, *goal, *jumps;
    const char *row, *dimension, *size;
    const char *symbols; /* the marks for a peg, an empty hole and, if there is one, no hole */
    const char *layout;  /* how a picture's marks are spaced */
    const char *names;   /* how the holes of a grid are named */
};

/* `source` is a name, a file or "-". Clear the problem whether or not this fails. */
bool problem_load(struct problem *problem, const char *source,
                  const struct problem_options *options, struct fault *fault);

/* The same, from the bytes of a file. */
bool problem_parse(struct problem *problem, const char *bytes, size_t size,
                   const struct problem_options *options, struct fault *fault);

#endif
