/* The parts of `pagoda table`, some of which split and join share. */
#ifndef PAGODA_CLI_TABLE_H
#define PAGODA_CLI_TABLE_H

#include "cli/options.h"
#include "import/entry.h"
#include "solve/table.h"

/* Refuses the options that choose a start, or a goal that names holes. */
bool table_takes_options(const struct options *options, const struct problem *problem,
                         struct fault *fault);

/* Prints the table as text or JSON, and returns the exit status. */
enum status deliver_table(const struct options *options, const struct puzzle *puzzle,
                          const struct table *table);

/* `puzzle` is the entry as it read with the options that were given, which may have failed. */
enum status run_army_table(const struct options *options, const struct entry *entry,
                           const struct puzzle *puzzle);

/* Whether the certificate in the file of this name could be one of the table's own. */
typedef bool belonging(const void *table, const char *name, const struct certificate *preview);

/* As output_folder_is_ready, and refuses a folder that holds any of another table. */
bool table_folder_is_ready(const struct options *options, belonging *belongs, const void *table,
                           struct fault *fault);

struct table_saver {
    const struct options *options;
    struct effort effort; /* for checking what is there already */
};

/* The same for a board, whose table takes in the certificates that are there, and from then on
 * saves its own. The saver must outlive it. */
bool open_table_folder(struct table *table, const struct table_saver *saver, struct fault *fault);

#endif
