/* Results as JSON, one object a line. */
#ifndef PAGODA_SHOW_REPORT_JSON_H
#define PAGODA_SHOW_REPORT_JSON_H

#include "problem/puzzle.h"
#include "proof/answer.h"

#include <jansson.h>

/* The object for an answer about `measure`, which may be MEASURE_NONE. */
json_t *answer_json(const struct problem *problem, enum measure measure,
                    const struct answer *answer);

/* Which problem it is: `problem`, a pack's `level` and `line`, any `title`, and `names`. */
void json_put_origin(json_t *object, const struct puzzle *puzzle);

/* That, and how it was read: `peg` and `ignored`. */
void json_put_puzzle(json_t *object, const struct puzzle *puzzle);

/* [from, over, to], and "undo" if the jump is undone; and a list of those, for a play from the
 * start. */
json_t *jump_json(const struct problem *problem, const int64_t *jump, bool is_undone);
json_t *play_json(const struct problem *problem, const struct play *play);

/* These take over the value. Jansson would leave out one that it failed to allocate, which would
 * change the answer, so they stop the program instead. */
void json_put(json_t *object, const char *key, json_t *value);
void json_put_all(json_t *object, const char *format, ...); /* the fields of a json_pack */
void json_push(json_t *array, json_t *value);

/* A board's `holes` and `pegs`, and with a measure its `count`, `lower` and `upper`. */
void json_put_size(json_t *object, const struct problem *problem);
void json_put_bounds(json_t *object, enum measure measure, int64_t lower, int64_t upper);

/* An integer, or null for NO_BOUND. */
json_t *bound_json(int64_t bound);

/* Text from outside, such as a file's name, with ? for whatever is not printable UTF-8. */
json_t *harmless_json(const char *string);

/* Prints the object on one line and releases it. */
void print_json(FILE *out, json_t *object);

#endif
