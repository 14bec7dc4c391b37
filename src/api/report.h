/* The questions that both pagoda.h and the commands ask, each from its check of the problem to its
 * report. */
#ifndef PAGODA_API_REPORT_H
#define PAGODA_API_REPORT_H

#include "base/file.h"
#include "board/count/count.h"
#include "problem/puzzle.h"
#include "solve/hint.h"
#include "solve/solve.h"

#include <jansson.h>

enum status { STATUS_DONE, STATUS_FAILED, STATUS_BAD_INPUT, STATUS_UNDECIDED };

enum status status_of_fault(const struct fault *fault);

/* What is asked, by the options of a command or the arguments of a function. Zero is the default.
 */
struct query {
    enum measure count;
    enum argument method;
    bool is_bounding; /* there is a measure, even with no `count` */
    bool by_vacancy, finds_loss, in_colour;
    struct count_request figures;
    struct bytes work;  /* moves or weights */
    const char *names;  /* the scheme for holes, if the user chose one */
    const char *format; /* its name or, for an explanation, its files' extension */
    const char *title;  /* for a certificate that has none */
    size_t window, steps;
};

/* False if it cannot be asked of this problem. */
bool pose(struct question *question, const struct query *query, const struct problem *problem,
          struct fault *fault);

/* The caller sets the first five, and clears it afterwards. */
struct report {
    struct query query;
    const struct puzzle *puzzle; /* or NULL, if it is about the answer */
    const struct effort *effort;
    FILE *text, *data; /* where words, and JSON or a document, are wanted; or NULL */

    struct fault fault; /* why the question was refused, if it was */
    bool blames_work;   /* the fault is in the moves or the weights */
    struct answer answer;
    struct hints hints;
    json_t *object; /* what is still to be printed as JSON, once the answer has been saved */
};

void report_clear(struct report *report);

/* After a fault, what one of these has written is to be thrown away. */
typedef enum status reporter(struct report *report);
reporter report_counts, report_hints, report_weights, report_replay;

/* In documents.c */
reporter report_explanation, report_export;
bool is_explanation_format(const char *word);

#endif
