/* An army, from words and options. Each fills a problem that starts as all zeros. */
#ifndef PAGODA_PROBLEM_ARMY_H
#define PAGODA_PROBLEM_ARMY_H

#include "problem/options.h"
#include "problem/sections.h"

/* From a .peg file that has the line "army". */
bool army_from_file(struct problem *problem, const struct sections *file,
                    const struct problem_options *options, struct fault *fault);

/* In two dimensions, unless the options differ. Without `targets` or an option, it has none. */
struct army_words {
    const char *jumps, *ground, *soldiers, *targets;
};

bool army_from_words(struct problem *problem, struct army_words words,
                     const struct problem_options *options, struct fault *fault);

#endif
