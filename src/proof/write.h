/* The pieces of a certificate's text that several methods write. */
#ifndef PAGODA_PROOF_WRITE_H
#define PAGODA_PROOF_WRITE_H

#include "kernel/certificate.h"
#include "kernel/pattern.h"
#include "kernel/weights.h"

void write_problem(FILE *out, const struct problem *problem);

/* `play` and `refutation` may be NULL. */
void write_certificate(FILE *out, const struct problem *problem, struct claim claim,
                       const struct play *play, const char *refutation);

/* Words, with no space or line end after them. */
void write_place(FILE *out, const struct problem *problem, const int64_t *place);
void write_jump(FILE *out, const struct problem *problem, const int64_t *jump);
void write_zphi(FILE *out, const struct zphi *value);

/* A line of the keyword and some holes. With no `holes`, all of them. */
void write_holes(FILE *out, const char *keyword, const struct board *board, const uint32_t *holes,
                 size_t count);

/* Whole lines: the `at` rows of any weights, with their `fold` line if they need one; the rows of
 * one integer for each hole; and the `map` of a board's symmetry. */
void write_weights(FILE *out, const struct problem *problem, const struct weights *weights);
void write_hole_values(FILE *out, const struct problem *problem, const int64_t *values);
void write_hole_map(FILE *out, const struct board *board, const uint32_t *image);

/* The two lines of one of a pattern's terms. */
void write_term(FILE *out, const struct board *board, const struct term *term);

#endif
