/* What count, hint, replay and weigh share: each reports on one problem, and the last two on a
 * person's own work on it. */
#ifndef PAGODA_CLI_SINGLE_H
#define PAGODA_CLI_SINGLE_H

#include "cli/common.h"

/* `work` is what the operands after the first hold, or name. */
typedef enum status reporter(struct report *report, const struct options *options,
                             const struct puzzle *puzzle, struct bytes work);

enum status run_single(const struct options *options, reporter *ask);

#endif
