/* The dual simplex method for the fewest jumps, fractions allowed, that balance every cell.
 *
 * Branching solves hundreds of thousands of these programs, each a few pivots from the last. This
 * method is made for that. It works on the lattice itself, with no window: a cell costs nothing
 * until it is overdrawn, and then becomes tight, takes a weight and brings in the jumps that land
 * on it. At every step the weights prove the bound reached so far. */
#ifndef PAGODA_ARMY_LINEAR_SIMPLEX_H
#define PAGODA_ARMY_LINEAR_SIMPLEX_H

#include "army/linear/network.h"
#include "base/effort.h"

/* Where a solve ended. It stays a valid start, and a proof, under more assumptions. */
struct basis {
    double bound; /* INFINITY if nothing balances: the weights are then a pagoda function */
    size_t size;
    struct dual entries[]; /* the tight cells, and the basic jumps in no related order */
};

struct jump_value {
    uint32_t jump;
    double times;
    double weight; /* of the cell that it lands on */
};

enum simplex_outcome {
    SIMPLEX_OPTIMAL,
    SIMPLEX_CUT_OFF, /* the bound is past the cut-off, or infinite */
    SIMPLEX_STOPPED, /* out of pivots, work or time */
    SIMPLEX_FULL,    /* out of memory */
};

struct simplex;

/* For a network with no fold. */
struct simplex *simplex_new(struct network *network, size_t memory);
void simplex_free(struct simplex *simplex);
void simplex_copy(struct simplex *copy, const struct simplex *simplex);

/* Starts again, from a basis found under some of these assumptions, or from NULL. */
void simplex_load(struct simplex *simplex, const struct assumptions *assumptions,
                  const struct basis *basis);

/* Adds an assumption on a jump whose value is no whole number. */
void simplex_assume(struct simplex *simplex, struct assumption assumption);

/* Stops after `allowance` of work, if not before. Adds all work since the last solve to `work`, in
 * units of roughly a microsecond. */
enum simplex_outcome simplex_solve(struct simplex *simplex, double cutoff, int64_t allowance,
                                   const struct effort *effort, int64_t *work);

double simplex_bound(const struct simplex *simplex);

/* The caller frees it. */
struct basis *simplex_basis(const struct simplex *simplex);
size_t basis_bytes(const struct basis *basis);

/* The jumps that are made, in an array that the caller frees. */
struct jump_value *simplex_values(const struct simplex *simplex, size_t *count);

#endif
