/* A problem file, cut at its keywords. */
#ifndef PAGODA_PROBLEM_SECTIONS_H
#define PAGODA_PROBLEM_SECTIONS_H

#include "problem/source.h"

/* In an order in which a file may have them. */
enum keyword {
    KEYWORD_ARMY,
    KEYWORD_JUMPS,
    KEYWORD_GROUND,
    KEYWORD_SOLDIERS,
    KEYWORD_TARGET,
    KEYWORD_START,
    KEYWORD_HOLES,
    KEYWORD_EDGES,
    KEYWORD_LINES,
    KEYWORD_TRIPLES,
    KEYWORD_VACANCY,
    KEYWORD_GOAL,
    KEYWORD_UNJUMPS,
    KEYWORD_NONE, /* what comes before the first keyword */
};

extern const char *const keyword_names[KEYWORD_NONE];

struct section {
    size_t line;       /* 0 if the file has no such section */
    const char *rest;  /* of the keyword's line, without any comment */
    struct lines body; /* up to the next keyword */
    bool after_blank;  /* a blank line comes before the keyword's */
};

struct sections {
    struct section of[KEYWORD_NONE + 1];
};

/* The keyword that begins the first of these lines, if any. What counts as one depends on the
 * keywords `seen` so far, a bit for each, and on the last of them. `rest` is what follows it. */
enum keyword keyword_at(struct lines lines, unsigned seen, enum keyword last, const char **rest);

/* Refuses a keyword that comes twice. */
bool sections_find(struct sections *sections, struct lines lines, struct fault *fault);

bool keyword_is_graph(enum keyword keyword);

/* The keyword of the file's edges, lines or triples, or KEYWORD_NONE. */
enum keyword sections_graph(const struct sections *sections);

/* Whether the keyword stands alone, or with only "outside", so that a picture must follow. */
bool section_is_drawn(const struct section *section);

/* Refuses every keyword whose bit is not in `allowed`. `what` says what the problem is. */
bool sections_fit(const struct sections *sections, unsigned allowed, const char *what,
                  struct fault *fault);

/* Refuses anything but comments above the first keyword, and under any other, unless it stands
 * alone and its bit is in `used`. */
bool sections_spent(const struct sections *sections, unsigned used, struct fault *fault);

#endif
