/* Reading files, and naming them safely. */
#ifndef PAGODA_BASE_FILE_H
#define PAGODA_BASE_FILE_H

#include "kernel/fault.h"

#include <stdio.h>

struct bytes {
    char *data; /* followed by a zero byte */
    size_t size;
};

/* Whether the path is "-", which stands for standard input or output. */
bool is_standard(const char *path);

/* Reads a file, or standard input for "-", of at most `limit` bytes. The caller frees the data.
 * The fault's reason does not name the file. */
bool file_read(const char *path, size_t limit, struct bytes *bytes, struct fault *fault);

/* Prints text from outside, such as a file's name, with ? for what a terminal might obey. */
void print_harmless(FILE *out, const char *text);

/* "line 3: reason", harmlessly, as a new string. */
char *fault_text(const struct fault *fault);

#endif
