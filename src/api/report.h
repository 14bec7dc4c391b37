/* The questions that both pagoda.h and the commands ask, each from its check of the problem to its
 * report. */
#ifndef PAGODA_API_REPORT_H
#define PAGODA_API_REPORT_H

#include "base/file.h"
#include "board/count/count.h"
#include "problem/puzzle.h"
#include "solve/hint.h"

#include <jansson.h>

enum status { STATUS_DONE, STATUS_FAILED, STATUS_BAD_INPUT, STATUS_UNDECIDED };

enum status status_of_fault(const struct fault *fault);

/* The caller sets the first three, and clears it afterwards. */
struct report {
    const struct effort *effort;
    FILE *text, *json; /* where each form is wanted, or NULL */

    struct fault fault; /* why the question was refused, if it was */
    bool blames_work;   /* the fault is in the moves or the weights */
    struct answer answer;
    struct hints hints;
    json_t *object; /* what is still to be printed as JSON, once the answer has been saved */
};

void report_clear(struct report *report);

enum status report_counts(struct report *report, const struct puzzle *puzzle,
                          struct count_request request);
enum status report_hints(struct report *report, const struct puzzle *puzzle);
enum status report_weights(struct report *report, const struct puzzle *puzzle,
                           struct bytes weights);

/* Unless the puzzle `is_named` by a scheme that the user chose, the moves may show one. */
enum status report_replay(struct report *report, const struct puzzle *puzzle, struct bytes moves,
                          bool is_named, bool finds_loss);

#endif
