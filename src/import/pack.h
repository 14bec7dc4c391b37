/* Several problems in one text. */
#ifndef PAGODA_IMPORT_PACK_H
#define PAGODA_IMPORT_PACK_H

#include "import/entry.h"

/* Parted by blank lines, comments, titles or rules. Starts as all zeros. */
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

/* JSON objects, in an array or one after another. Starts as all zeros. */
struct json_levels {
    struct json_t *all; /* an array */
    size_t next;
    bool is_pack;
    const char *counted; /* how far the text has been searched for the lines of keys */
    size_t line;
};

/* False, with nothing to clear, if the text is no such JSON. It must outlive the levels, and end in
 * a zero byte. A bare array of arrays is one picture, and is left to unwrap_rows, unless `as_pack`.
 */
bool json_levels_init(struct json_levels *levels, const char *text, size_t size, bool as_pack);
void json_levels_clear(struct json_levels *levels);

/* Gives an entry the text and the fields of the next level. False after the last. */
bool json_levels_next(struct json_levels *levels, struct entry *entry);

#endif
