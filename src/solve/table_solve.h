/* Shares one effort among the classes of a table. */
#ifndef PAGODA_SOLVE_TABLE_SOLVE_H
#define PAGODA_SOLVE_TABLE_SOLVE_H

#include "solve/table.h"

/* Is shown, on the calling thread, each answer that improves a class. False stops the work. */
struct table_listener {
    bool (*hear)(void *context, size_t number, const struct answer *answer);
    void *context;
};

/* False only if the listener, which may be NULL, stopped it. */
bool table_solve(struct table *table, const struct table_listener *listener,
                 const struct effort *effort);

#endif
