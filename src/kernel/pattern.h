/* A pattern is a sum of terms, each a table on a few holes. */
#ifndef PAGODA_KERNEL_PATTERN_H
#define PAGODA_KERNEL_PATTERN_H

#include "kernel/shelf.h"
#include "kernel/task.h"

/* Bit i of an index into `values` says whether holes[i] has a peg. */
struct term {
    size_t size;
    uint32_t holes[MAX_TERM_HOLES];
    int64_t *values;
};

struct pattern {
    size_t term_count;
    struct term *terms;
};

/* From after the word `pattern`. Clear the pattern whether or not this fails. */
bool read_pattern(struct reader *in, const struct board *board, struct shelf *shelf,
                  struct pattern *pattern);
void pattern_clear(struct pattern *pattern);

/* A `values` line for a term that has its holes, with none larger in size than `most`. */
bool read_values(struct reader *in, struct term *term, int64_t most);

/* The value of a position; with free marks, a lower bound for the positions that fit them. */
int64_t pattern_value(const struct pattern *pattern, const char *marks);

/* The most that the jump adds to the term, over the fillings in which it is legal. */
int64_t term_greatest_rise(const struct term *term, struct jump jump);

#endif
