/* The frame of a certificate's text, and its words. */
#ifndef PAGODA_PROOF_WRITE_H
#define PAGODA_PROOF_WRITE_H

#include "proof/proof.h"

void write_problem(FILE *out, const struct problem *problem);

/* `play` and `refutation` may be NULL. */
void write_certificate(FILE *out, const struct problem *problem, struct claim claim,
                       const struct play *play, const struct proof *refutation);

/* Words, with no space or line end after them. */
void write_place(FILE *out, const struct problem *problem, const int64_t *place);
void write_jump(FILE *out, const struct problem *problem, const int64_t *jump);
void write_zphi(FILE *out, const struct zphi *value);

/* A line of the keyword and some holes. With no `holes`, all of them. */
void write_holes(FILE *out, const char *keyword, const struct board *board, const uint32_t *holes,
                 size_t count);

#endif
