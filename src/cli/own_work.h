/* What replay and weigh share: each reads a problem and then a person's own work on it. */
#ifndef PAGODA_CLI_OWN_WORK_H
#define PAGODA_CLI_OWN_WORK_H

#include "base/file.h"
#include "cli/common.h"

struct own_work {
    struct puzzle puzzle;
    struct bytes bytes;
    const char *path; /* NULL if the operands after the first were the text itself */
};

/* Loads both, and has `judge` do the rest. */
enum status judge_own_work(const struct options *options,
                           enum status (*judge)(const struct options *options,
                                                struct own_work *work));

/* Reports that the work could not be parsed. */
enum status refuse_own_work(const struct options *options, const struct own_work *work,
                            const struct fault *fault);

#endif
