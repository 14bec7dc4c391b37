/* Results as text for a terminal. */
#ifndef PAGODA_SHOW_REPORT_PLAIN_H
#define PAGODA_SHOW_REPORT_PLAIN_H

#include "proof/answer.h"

/* The problem as it was read, with its holes and pegs counted. */
void show_problem(FILE *out, const struct problem *problem);

/* The problem, the verdict or bounds, the reason in a few lines, and the notes. */
void show_answer(FILE *out, const struct problem *problem, const struct answer *answer);

#endif
