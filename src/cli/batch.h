/* What prove, bound, table and boards share: each takes several problems, and packs of them. */
#ifndef PAGODA_CLI_BATCH_H
#define PAGODA_CLI_BATCH_H

#include "cli/options.h"
#include "import/entry.h"

struct batch_command {
    /* Deals with one problem. Where there are several, the options' output is its own, within the
     * folder that -o names. `result` is then counted for a pack's summary. */
    enum status (*run)(const struct options *options, const struct entry *entry, size_t *result);
    const char *ending;         /* of that output's name */
    const char *const *results; /* the name of each result; the first is the default */
    size_t result_count;

    /* Several problems are first run side by side as attempts, each with one thread and a moment.
     * One that does not end in STATUS_DONE is run again alone, and what it printed is dropped. */
    bool makes_attempts;
};
enum { MOST_RESULTS = 3 };

/* Runs the command on each problem of each operand, and returns the worst status. */
enum status batch_run(const struct batch_command *command, const struct options *options);

/* Reports a problem that cannot be read or asked; among several, also as JSON if that is wanted. */
enum status refuse_puzzle(const struct options *options, const struct puzzle *puzzle,
                          const struct fault *fault);

#endif
