/* The inverse of a simplex basis as a product of sparse factors: L and U from Markowitz's method,
 * and then one more for each pivot.
 *
 * The basis has a row for each cell. A jump's column has -1 where it lands and 1 on its other two
 * cells, and the column of a cell's surplus has a 1 on that cell. */
#ifndef PAGODA_LP_FACTORS_H
#define PAGODA_LP_FACTORS_H

#include "kernel/board.h"

#define NO_ROW UINT32_MAX

static const double NOISE = 1e-11; /* the least number that is not zero */

struct sparse_term {
    uint32_t index;
    double value;
};

/* Two columns side by side take hardly longer to solve than one. */
typedef double column_pair __attribute__((vector_size(2 * sizeof(double))));

/* Starts as all zeros. A factor has two or three terms, and a loop over those would mostly wait for
 * branches. So all the factors are one list of row operations. */
struct factors {
    size_t count, room;
    struct row_operation {
        uint32_t to, from;
        double times; /* so much of `from` is added to `to` */
    } * operations;
    size_t fresh_count, updates; /* the operations when they were made, and the pivots since */

    size_t line_count; /* scratch for making them */
    struct sparse_line *rows, *columns;
};

void factors_clear(struct factors *factors);
void factors_copy(struct factors *copy, const struct factors *factors);

struct basis_matrix {
    size_t cell_count;
    size_t tight_count;
    const uint32_t *tight; /* the cells whose surplus is not in it */
    size_t jump_count;
    const struct jump *jumps;
};

/* Gives each jump the row of a tight cell, or NO_ROW if it depends on the others. Any other row
 * holds its cell's surplus. Returns the operations that it took. */
size_t factors_make(struct factors *factors, const struct basis_matrix *matrix, uint32_t *row_of);

/* Puts a column into a row, given the terms that factors_solve has made of it. */
void factors_update(struct factors *factors, uint32_t row, const struct sparse_term *column,
                    size_t count);

/* Multiply columns by the inverse, and a row. */
void factors_solve(const struct factors *factors, column_pair *columns);
void factors_solve_row(const struct factors *factors, double *row);

#endif
