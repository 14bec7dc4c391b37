/* The files that explain and export write, by the name of their format. */
#ifndef PAGODA_API_DOCUMENTS_H
#define PAGODA_API_DOCUMENTS_H

#include "problem/puzzle.h"
#include "proof/answer.h"

#include <stdio.h>

struct explain_request {
    const char *format; /* its name, or its files' extension */
    const char *names;  /* the scheme for holes, or NULL */
    const char *title;  /* for a certificate that has none, or NULL */
    bool in_colour;
};

bool is_explanation_format(const char *word);

/* If these fail, what they have written is to be thrown away. */
bool write_explanation(FILE *out, const struct answer *answer,
                       const struct explain_request *request, const struct effort *effort,
                       struct fault *fault);

struct export_request {
    const char *format; /* or NULL, which is refused */
    enum measure measure;
    size_t window, steps; /* or 0 */
};

bool write_export(FILE *out, const struct puzzle *puzzle, const struct export_request *request,
                  struct fault *fault);

#endif
