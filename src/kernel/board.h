/* A finite board: holes, numbered from 0, and the jumps between them. */
#ifndef PAGODA_KERNEL_BOARD_H
#define PAGODA_KERNEL_BOARD_H

#include "kernel/lattice.h"

#define NO_HOLE UINT32_MAX

/* A position or a goal is an array with one mark for each hole. Only a goal has free holes, and
 * only a picture has cells that are no hole. */
enum { MARK_PEG = 'x', MARK_EMPTY = '.', MARK_FREE = '?', MARK_NONE = '-' };

struct jump {
    uint32_t from, over, to;
};

enum board_kind { BOARD_GRID, BOARD_LINES, BOARD_EDGES, BOARD_TRIPLES };

/* Cell (layer, row, column) has the number (layer * rows + row) * columns + column. */
struct grid {
    enum lattice lattice;
    uint32_t rows, columns, layers;
};

struct line {
    size_t length;
    uint32_t *holes;
};

struct board {
    enum board_kind kind;
    uint32_t hole_count;
    struct set names;

    /* Sorted. Those from hole h are first_jump[h] up to first_jump[h + 1]. */
    size_t jump_count;
    struct jump *jumps;
    size_t *first_jump;

    /* The same with each jump's ends exchanged. Unless the board has triples, these are the same
     * arrays. */
    struct jump *reversed;
    size_t *first_reversed;

    struct grid grid;  /* on a grid, holes are numbered in the order of their cells */
    uint32_t *hole_at; /* for each cell, or NO_HOLE */
    uint32_t *cell_of; /* for each hole */

    size_t line_count; /* on other boards: the lines, the edges or the triples */
    struct line *lines;
};

/* A grid with a hole wherever `picture`, one mark for each cell, is not MARK_NONE. Clear the board
 * afterwards whether or not a call that builds it fails. */
bool board_init_grid(struct board *board, struct grid grid, const char *picture,
                     struct fault *fault);

/* Other boards are built hole by hole and line by line, then finished. */
void board_init_graph(struct board *board, enum board_kind kind);
bool board_add_hole(struct board *board, const char *name, size_t length, struct fault *fault);
bool board_add_line(struct board *board, const uint32_t *holes, size_t length, struct fault *fault);
bool board_finish(struct board *board, struct fault *fault);

void board_clear(struct board *board);

const char *board_hole_name(const struct board *board, uint32_t hole);
uint32_t board_find_hole(const struct board *board, const char *name, size_t length); /* NO_HOLE */
bool board_has_jump(const struct board *board, struct jump jump);

/* How many of the board's holes have this mark. */
uint32_t board_count(const struct board *board, const char *marks, char mark);

static inline bool is_legal(struct jump jump, const char *marks)
{
    return marks[jump.from] == MARK_PEG && marks[jump.over] == MARK_PEG &&
           marks[jump.to] == MARK_EMPTY;
}

/* Whether no jump is legal. */
bool board_is_stuck(const struct board *board, const char *marks);

/* Labels each hole with the lowest hole that a chain of jumps joins it to. */
void board_parts(const struct board *board, uint32_t *part_of);

/* Whether `image` permutes the holes and maps every jump to a jump. */
bool board_is_symmetry(const struct board *board, const uint32_t *image);

#endif
