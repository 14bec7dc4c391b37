/* A problem: a board with a start and a goal, or an army.
 *
 * So that a rule can serve both, a place is `problem_width` words: a hole's number on a board, a
 * cell's coordinates in an army. A jump is then three places in a row: from, over, to. */
#ifndef PAGODA_KERNEL_PROBLEM_H
#define PAGODA_KERNEL_PROBLEM_H

#include "kernel/army.h"
#include "kernel/board.h"
#include "kernel/reader.h"

enum { ANY_NUMBER = -1 };

struct problem {
    bool is_army;
    struct army army;

    struct board board;
    char *start, *goal; /* a mark for each hole */
    int64_t most;       /* ANY_NUMBER, or the goal is this many pegs or fewer, on any holes */

    bool any_vacancy; /* the player first takes one of the start's pegs off */
    bool stuck;       /* the goal, whose holes are all free, is any position with no legal jump */
    bool unjumps;     /* a jump may also be undone */
};

/* A place or a jump, as a certificate writes it. Cut short if it does not fit. */
struct label {
    char text[200];
};

/* A problem that is all zeros may be cleared, and so may one that failed to be read. */
void problem_clear(struct problem *problem);

size_t problem_width(const struct problem *problem);
bool problem_has_jump(const struct problem *problem, const int64_t *jump);
struct label place_label(const struct problem *problem, const int64_t *place);
struct label jump_label(const struct problem *problem, const int64_t *jump);

/* A board's jump as three places, and back. */
void jump_to_places(struct jump jump, int64_t *places);
struct jump jump_from_places(const int64_t *places);

bool read_problem(struct reader *in, struct problem *problem);
bool read_hole(struct reader *in, const struct board *board, uint32_t *hole);
bool read_vacancy(struct reader *in, const struct problem *problem, uint32_t *hole);
bool read_place(struct reader *in, const struct problem *problem, int64_t *place);
bool read_jump(struct reader *in, const struct problem *problem, int64_t *jump);

/* The problem in words and pictures. */
void print_statement(FILE *out, const struct problem *problem);

/* Marks as a certificate's picture: a line for each row of each layer, or one line on a graph. */
void print_picture(FILE *out, const struct board *board, const char *marks);

/* Coordinates, with commas between them. */
void print_vector(FILE *out, const int64_t *vector, size_t dimension);

#endif
