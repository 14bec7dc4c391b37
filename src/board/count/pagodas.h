/* Pagoda functions for counting the winning positions. */
#ifndef PAGODA_BOARD_COUNT_PAGODAS_H
#define PAGODA_BOARD_COUNT_PAGODAS_H

#include "board/count/count.h"

/* A count_request's `learn`. */
void learn_pagodas(struct course *course, const struct group *group, const struct layer *sample,
                   uint64_t work, const struct effort *effort);

#endif
