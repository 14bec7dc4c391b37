/* The words and lines of a certificate. A reader is a value: a copy reads the same text again. */
#ifndef PAGODA_KERNEL_READER_H
#define PAGODA_KERNEL_READER_H

#include "kernel/fault.h"
#include "kernel/zphi.h"

struct reader {
    const char *at;        /* the next word, or line_end */
    const char *line_end;  /* before any CR and LF */
    const char *next_line; /* after them */
    const char *end;
    size_t line;
    int64_t format; /* the newest, until a certificate says otherwise */
    struct fault *fault;
};

struct word {
    const char *text; /* not terminated */
    size_t length;
};

/* Sets a fault that blames the current line, and is false. */
#define refuse(in, kind, ...)                                                                      \
    (fault_set((in)->fault, kind, __VA_ARGS__), (in)->fault->line = (in)->line, false)

/* Refuses text with a control character or an overlong line anywhere, so that every word is safe
 * to quote. */
bool reader_init(struct reader *in, const char *text, size_t size, struct fault *fault);

/* The bytes of the printable character at `text`, or 0 if there is none before `end`. */
size_t printable_bytes(const char *text, const char *end);

/* Whether this line has another word. */
bool reader_more(const struct reader *in);

/* Passes the next word if it is `keyword`, and says whether it was. */
bool reader_take(struct reader *in, const char *keyword);

/* The same for a word that format 1 does not have. */
bool reader_take_new(struct reader *in, const char *keyword);

/* Refuses the next word, or the lack of one, as not being `what`. Always false. */
bool reader_expected(struct reader *in, const char *what);

/* Each of these sets the fault when it returns false. */
bool read_keyword(struct reader *in, const char *keyword);
bool read_line_end(struct reader *in); /* and moves on to the next line that has a word */
bool read_word(struct reader *in, const char *what, struct word *word);
bool read_choice(struct reader *in, const char *what, const char *const *choices, size_t count,
                 size_t *choice);
bool read_integer(struct reader *in, const char *what, int64_t low, int64_t high, int64_t *value);
bool read_vector(struct reader *in, size_t dimension, int64_t limit, int64_t *vector);
bool read_zphi(struct reader *in, struct zphi *value); /* which must hold zero */

#endif
