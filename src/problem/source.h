/* The first stage of every reader: bytes into lines of plain text. */
#ifndef PAGODA_PROBLEM_SOURCE_H
#define PAGODA_PROBLEM_SOURCE_H

#include "problem/words.h"

enum { MAX_SOURCE_BYTES = 1 << 23, MAX_SOURCE_LINES = 1 << 20 };

struct source_line {
    char *text;    /* with no blanks at its end; a reader may change it */
    size_t number; /* from 1 */
};

/* Starts as all zeros. It owns its texts, unless it is a part of another. */
struct lines {
    struct source_line *at;
    size_t count;
};

/* Takes UTF-8 with any line ends. What word processors and web pages put in place of blanks,
 * dashes, quotes and dots is changed back. Clear the lines whether or not this fails. */
bool lines_read(struct lines *lines, const char *bytes, size_t size, struct fault *fault);

__attribute__((format(printf, 3, 4))) void lines_add(struct lines *lines, size_t number,
                                                     const char *format, ...);
void lines_append(struct lines *lines, struct lines more);
void lines_clear(struct lines *lines);

/* Puts `by` in place of each of these characters. */
void replace_each(char *text, const char *characters, char by);

/* Cuts these characters, or blanks, off the end. */
void trim_off(char *text, const char *characters);
void trim_end(char *text);

/* Where a comment begins: at #, at // or at a C comment that ends the line, first on the line or
 * after a blank. Or NULL. */
const char *find_comment(const char *text);
void cut_comment(char *text);
bool is_comment(const char *text); /* and nothing else */

/* What follows a byte-order mark, if there is one. */
const char *skip_mark(const char *bytes, size_t size);

#endif
