/* What `pagoda weigh` prints. Weights and totals are divided by `scale`, to be the user's again. */
#ifndef PAGODA_SHOW_REPORT_WEIGH_H
#define PAGODA_SHOW_REPORT_WEIGH_H

#include "solve/weigh.h"

#include <jansson.h>

void show_audit(FILE *out, const struct audit *audit, const mpz_t scale);
json_t *audit_json(const struct audit *audit, const mpz_t scale);

#endif
