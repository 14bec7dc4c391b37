/* What `pagoda replay` prints. `sought_loss` says whether review_find_loss was called. */
#ifndef PAGODA_SHOW_REPORT_REPLAY_H
#define PAGODA_SHOW_REPORT_REPLAY_H

#include "solve/replay.h"

#include <jansson.h>

void show_review(FILE *out, const struct review *review, bool sought_loss);
json_t *review_json(const struct review *review, bool sought_loss);

#endif
