/* What the options change in a problem, whether it was named or read from a file. */
#ifndef PAGODA_PROBLEM_OVERRIDES_H
#define PAGODA_PROBLEM_OVERRIDES_H

#include "problem/options.h"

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
bool override_dimension(size_t *dimension, const struct problem_options *options,
                        struct fault *fault);
bool override_start_and_goal(struct problem *problem, const struct problem_options *options,
                             struct fault *fault);

/* Gives an army the steps of --jumps, and the targets of --row, --finish or --goal. */
bool override_army(struct army *army, const struct problem_options *options, struct fault *fault);

/* With the reason. Always false. */
bool refuse_army_unjumps(struct fault *fault);

/* Puts the option's name before the fault's reason. Always false. */
bool blame_option(const char *name, struct fault *fault);

#endif
