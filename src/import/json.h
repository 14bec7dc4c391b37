/* JSON that holds a problem as an object, or several in an array or one after another. */
#ifndef PAGODA_IMPORT_JSON_H
#define PAGODA_IMPORT_JSON_H

#include "import/entry.h"

/* Starts as all zeros. */
struct json_levels {
    struct json_t *all; /* an array */
    size_t next;
    bool is_pack;
    const char *counted; /* how far the text has been searched for the lines of keys */
    size_t line;
};

/* False, with nothing to clear, if the text is no such JSON. It must outlive the levels, and end in
 * a zero byte. A bare array of arrays is one picture, and is left to unwrap.h, unless `as_pack`. */
bool json_levels_init(struct json_levels *levels, const char *text, size_t size, bool as_pack);
void json_levels_clear(struct json_levels *levels);

/* Gives an entry the text and the fields of the next level. False after the last. */
bool json_levels_next(struct json_levels *levels, struct entry *entry);

#endif
