/* The folder that gets a table's certificates. */
#ifndef PAGODA_CLI_TABLE_FOLDER_H
#define PAGODA_CLI_TABLE_FOLDER_H

#include "cli/options.h"
#include "solve/table.h"

/* Whether the certificate in the file of this name could be one of the table's own. */
typedef bool belonging(const void *table, const char *name, const struct certificate *preview);

/* As output_folder_is_ready, and refuses a folder that holds any of another table. */
bool table_folder_is_ready(const struct options *options, belonging *belongs, const void *table,
                           struct fault *fault);

/* The same for a board, whose table then takes in the certificates that are there already. */
bool open_table_folder(const struct options *options, struct table *table,
                       const struct effort *effort, struct fault *fault);

/* Saves the certificate of a class in the folder that -o names. Any thread may call it. */
bool save_table_class(const struct options *options, const struct table *table, size_t number,
                      const struct answer *answer, const struct effort *effort,
                      struct fault *fault);

#endif
