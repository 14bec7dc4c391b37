/* A board from a picture, as people type it: rows, then symbols, then their meaning, then holes. */
#ifndef PAGODA_PROBLEM_PICTURE_H
#define PAGODA_PROBLEM_PICTURE_H

#include "problem/load.h"
#include "problem/meaning.h"
#include "problem/tokens.h"

/* How a file's pictures are drawn. Reading the start settles it for the goal. */
struct style {
    struct symbols symbols;
    struct reading reading;
    enum layout layout;
    struct setting setting;
    bool knows_lattice;
    const char *doubt; /* as in struct rows */
};

bool style_init(struct style *style, const struct problem_options *options, struct fault *fault);

/* The rules by which to find a picture's rows. They refer to `style`. */
struct row_rules style_rules(const struct style *style, bool keyed, bool airy);

/* From at least one row. The first builds the board and gives it the goal `any`. */
bool picture_start(struct problem *problem, const struct rows *rows, struct style *style,
                   struct fault *fault);
bool picture_goal(struct problem *problem, const struct rows *rows, struct style *style,
                  struct fault *fault);

#endif
