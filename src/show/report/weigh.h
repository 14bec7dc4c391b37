/* What `pagoda weigh` prints. Weights and totals are divided by `scale`, to be the user's again. */
#ifndef PAGODA_SHOW_REPORT_WEIGH_H
#define PAGODA_SHOW_REPORT_WEIGH_H

#include "solve/weigh.h"

#include <jansson.h>

void show_weigh_report(FILE *out, const struct puzzle *puzzle, const struct weigh_report *report,
                       const mpz_t scale);
json_t *weigh_report_json(const struct puzzle *puzzle, const struct weigh_report *report,
                          const mpz_t scale);

#endif
