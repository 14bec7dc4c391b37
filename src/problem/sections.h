/* A problem file, cut at its keywords. */
#ifndef PAGODA_PROBLEM_SECTIONS_H
#define PAGODA_PROBLEM_SECTIONS_H

#include "problem/source.h"

enum keyword {
    KEYWORD_JUMPS,
    KEYWORD_START,
    KEYWORD_GOAL,
    KEYWORD_EDGES,
    KEYWORD_LINES,
    KEYWORD_VACANCY,
    KEYWORD_ARMY,
    KEYWORD_GROUND,
    KEYWORD_SOLDIERS,
    KEYWORD_TARGET,
    KEYWORD_NONE, /* what comes before the first keyword */
};

struct section {
    size_t line;       /* 0 if the file has no such section */
    const char *rest;  /* of the keyword's line, without any comment */
    struct lines body; /* up to the next keyword */
    bool after_blank;  /* a blank line comes before the keyword's */
};

struct sections {
    struct section of[KEYWORD_NONE + 1];
};

/* Refuses a keyword that comes twice or is mistyped. */
bool sections_find(struct sections *sections, struct lines lines, struct fault *fault);

/* Refuses every keyword whose bit is not in `allowed`. `what` says what the problem is. */
bool sections_fit(const struct sections *sections, unsigned allowed, const char *what,
                  struct fault *fault);

/* Refuses anything but comments under each keyword whose bit is not in `used`. */
bool sections_spent(const struct sections *sections, unsigned used, struct fault *fault);

/* Blames the section's line. Always false. */
bool blame_section(const struct section *section, struct fault *fault);

#endif
