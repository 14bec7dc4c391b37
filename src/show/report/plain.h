/* Results as text for a terminal. */
#ifndef PAGODA_SHOW_REPORT_PLAIN_H
#define PAGODA_SHOW_REPORT_PLAIN_H

#include "problem/puzzle.h"
#include "proof/answer.h"

/* The lines that were passed over, if there are any. */
void show_ignored(FILE *out, const struct puzzle *puzzle);

/* Those, and the problem as it was read, with its holes and pegs counted. */
void show_problem(FILE *out, const struct puzzle *puzzle);

/* The problem, the verdict or bounds, the reason in a few lines, and the notes. */
void show_answer(FILE *out, const struct puzzle *puzzle, const struct answer *answer);

#endif
