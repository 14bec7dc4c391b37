/* The dual simplex method for the fewest jumps, fractions allowed, that overdraw no cell.
 *
 * It is here because GLPK, behind the same interface, takes from five to forty times as long over
 * hard bounds. Branching solves a great many of these programmes, each a few pivots from its
 * parent. Here a parent is restored by copying it, factors and norms and all, where GLPK sets up
 * again. And there is no window: a cell costs nothing until it is overdrawn, and then becomes
 * tight, takes a weight and brings in the jumps that land on it. At every step the weights prove
 * the bound that has been reached.
 *
 * A great many jumps tie, yet their costs are not perturbed. Weights that move only when they must
 * need fewer assumptions, which makes a proof several times smaller and quicker to find. */
#ifndef PAGODA_LP_SIMPLEX_H
#define PAGODA_LP_SIMPLEX_H

#include "lp/model.h"
#include "lp/network.h"

/* Its programme is a struct network, in which a jump's three cells differ. */
extern const struct solver_methods simplex_solver;

#endif
