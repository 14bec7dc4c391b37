/* A picture's legend, such as "o = peg". */
#ifndef PAGODA_IMPORT_LEGEND_H
#define PAGODA_IMPORT_LEGEND_H

#include "import/symbols.h"

enum legend { LEGEND_NONE, LEGEND_READ, LEGEND_UNCLEAR };

/* Gives each symbol that the line explains the meaning that it has there. The line is unclear if it
 * says something else of one that is `used` in the picture. */
enum legend legend_read(struct symbols *symbols, const bool *used, const char *text,
                        bool is_comment);

/* Whether this is an entry of a legend, as PEG = 2 and o = peg are. */
bool is_legend_field(const char *key, size_t length, const char *value);

#endif
