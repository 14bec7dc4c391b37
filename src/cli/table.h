/* What `pagoda table` shares with split and join. */
#ifndef PAGODA_CLI_TABLE_H
#define PAGODA_CLI_TABLE_H

#include "cli/options.h"
#include "problem/puzzle.h"
#include "solve/table.h"

/* Refuses the options that choose a start, or a goal that names holes. */
bool table_takes_options(const struct options *options, const struct problem *problem,
                         struct fault *fault);

/* Whether they give a goal, so that the table has one result for each vacancy. */
bool table_is_by_vacancy(const struct options *options);

/* Prints the table as text or JSON, and returns the exit status. */
enum status deliver_table(const struct options *options, const struct puzzle *puzzle,
                          const struct table *table);

#endif
