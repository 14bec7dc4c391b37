/* What `pagoda replay` prints. `sought_loss` says whether replay_report_find_loss was called. */
#ifndef PAGODA_SHOW_REPORT_REPLAY_H
#define PAGODA_SHOW_REPORT_REPLAY_H

#include "problem/puzzle.h"
#include "solve/replay.h"

#include <jansson.h>

void show_replay_report(FILE *out, const struct puzzle *puzzle, const struct replay_report *report,
                        bool sought_loss);
json_t *replay_report_json(const struct puzzle *puzzle, const struct replay_report *report,
                           bool sought_loss);

#endif
