/* One line of an army's table: its golden weight, and its fewest jumps by each method. */
#ifndef PAGODA_SOLVE_ARMY_LINE_H
#define PAGODA_SOLVE_ARMY_LINE_H

#include "army/weights/total.h"
#include "solve/solve.h"

enum column { COLUMN_GREEDY, COLUMN_LP, COLUMN_EXACT, COLUMNS };
enum { LINE_WEIGHT_BITS = 30 }; /* the sharpness that a weight needs to be shown */

extern const enum argument column_methods[COLUMNS];

/* Starts as all zeros but for the first three, and must not move. */
struct army_line {
    const char *heading; /* "row" or "size"; NULL for an army that is a single problem */
    int64_t number;
    struct problem problem;

    bool is_weighed;
    struct weighing weighing; /* about the first target, which weighs 1 */
    struct answer answers[COLUMNS];
};

void army_line_clear(struct army_line *line);

/* Takes a moment at most, so only an interrupt stops it. */
void army_line_weigh(struct army_line *line, const struct effort *effort);

/* Whether a table of this method has the column, and the line still has a use for it. */
bool army_line_wants(const struct army_line *line, enum column column, enum argument method);

/* Fills a column with its share of the line's effort, and says whether that settled it. */
bool army_line_solve(struct army_line *line, enum column column, enum argument method,
                     const struct effort *effort);

/* The answer that says most: the last, or a refutation that made the later ones needless. */
const struct answer *army_line_answer(const struct army_line *line);

/* The lower bound of one method, or NO_BOUND. */
int64_t army_line_bound(const struct army_line *line, enum column column);

#endif
