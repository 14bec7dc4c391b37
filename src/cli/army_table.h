/* `pagoda table` for an army: a line for each row, or each size of a desert. */
#ifndef PAGODA_CLI_ARMY_TABLE_H
#define PAGODA_CLI_ARMY_TABLE_H

#include "cli/options.h"
#include "import/entry.h"

/* `puzzle` is the entry as it read with the options that were given, which may have failed. */
enum status run_army_table(const struct options *options, const struct entry *entry,
                           const struct puzzle *puzzle);

#endif
