/* Problems written for other tools. */
#ifndef PAGODA_SHOW_EXPORT_EXPORT_H
#define PAGODA_SHOW_EXPORT_EXPORT_H

#include "board/engine/jumps.h"

enum { MAX_EXPORT_CELLS = MAX_HOLES, MAX_EXPORT_CLAUSES = 20000000 };

/* A board, or the part of an army within a window, with every soldier present. */
struct finite {
    const struct problem *problem;
    size_t radius;      /* of an army's window, in steps from the targets */
    struct set places;  /* numbered as holes */
    struct board board; /* has only its number of holes and its list of jumps */
    size_t made_count;  /* after so many of those, unjumps list them again */
    struct touches touches;

    char *start, *goal; /* as in a problem */
    int64_t most;
    bool stuck;
};

/* With `radius` 0, an army's window is chosen from how far its soldiers are. For pegs-left, every
 * position is a goal. Clear `finite` whether or not this fails. */
bool finite_init(struct finite *finite, const struct problem *problem, size_t radius,
                 enum measure measure, struct fault *fault);
void finite_clear(struct finite *finite);

/* 1 if jump number `j` fills the hole, which is one of its three, and -1 if it empties it. */
int finite_change(const struct finite *finite, size_t j, size_t hole);

/* Comments that state the window and give each hole's place, each line after `comment`. */
void finite_print_legend(FILE *out, const struct finite *finite, const char *comment);

/* The state equation in integers, in CPLEX LP format, minimising jumps or pegs left. */
void export_lp(FILE *out, const struct finite *finite, enum measure measure);

/* A DIMACS formula whose models are the solutions of at most `most_steps` jumps. False if it would
 * be too large, or if unjumps leave it with no limit. */
bool export_cnf(FILE *out, const struct finite *finite, size_t most_steps, struct fault *fault);

/* A domain and then a problem, whose plans cost their moves or jumps. */
void export_pddl(FILE *out, const struct finite *finite, enum measure measure);

#endif
