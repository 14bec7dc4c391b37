/* Counts as text and as JSON. */
#ifndef PAGODA_SHOW_REPORT_COUNTS_H
#define PAGODA_SHOW_REPORT_COUNTS_H

#include "board/count/count.h"

#include <jansson.h>

/* The figures that were not requested are left out. */
void show_counts(FILE *out, const struct counts *counts, struct count_request request);

/* Each figure is a decimal string, or null if it is not known. */
json_t *counts_json(const struct problem *problem, const struct counts *counts,
                    struct count_request request);

#endif
