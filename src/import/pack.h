/* Several problems in one text, parted by blank lines, comments, titles or rules. */
#ifndef PAGODA_IMPORT_PACK_H
#define PAGODA_IMPORT_PACK_H

#include "import/entry.h"

/* Starts as all zeros. */
struct pack {
    struct lines lines;
    uint8_t *parts;    /* what each line is to a problem */
    size_t head, next; /* the lines above the first board, and those that have been handed out */
};

/* The lines must outlive the pack. `symbols` is the text of --symbols, or NULL. Clear the pack
 * whether or not this fails. */
bool pack_init(struct pack *pack, struct lines lines, const char *symbols, struct fault *fault);
void pack_clear(struct pack *pack);

/* Gives an entry the lines of the next problem. False after the last. */
bool pack_next(struct pack *pack, struct entry *entry);

#endif
