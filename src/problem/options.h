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

enum {
    OPTION_VACANCY = 1 << 0,
    OPTION_JUMPS = 1 << 1,
    OPTION_ROW = 1 << 2,
    OPTION_DIMENSION = 1 << 3,
    OPTION_SIZE = 1 << 4,
    OPTION_PICTURE = 1 << 5, /* --symbols and --layout */
    OPTION_AS = 1 << 6,
};

/* Refuses any option but these, --finish, --goal, --unjumps and --names. `what` says what the
 * problem is. */
bool options_fit(const struct problem_options *options, unsigned allowed, const char *what,
                 struct fault *fault);

/* Each of these leaves its result as it was if the option was not given. */
bool override_lattice(enum lattice *lattice, const struct problem_options *options,
                      struct fault *fault);
bool override_start_and_goal(struct problem *problem, const struct problem_options *options,
                             struct fault *fault);

/* The text of --goal or of --finish, or NULL, and which of them it is. */
const char *goal_option(const struct problem_options *options, const char **name);

#endif
