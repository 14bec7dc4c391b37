/* What is asked of a problem. */
#ifndef PAGODA_PROOF_QUESTION_H
#define PAGODA_PROOF_QUESTION_H

#include "kernel/task.h"
#include "problem/places.h"

/* The kinds of argument that a user can ask for. Each chooses some rows of solve/methods.c. */
enum argument {
    BY_ANY,
    BY_COLOURING,
    BY_PAGODA,
    BY_GOLDEN,
    BY_PATTERN,
    BY_EXHAUST,
    BY_PLAY,
    BY_GREEDY,
    BY_LP,
    BY_REGIONS,
    BY_DIAGRAM,
};
enum { ARGUMENT_COUNT = BY_DIAGRAM + 1 };

extern const char *const argument_names[ARGUMENT_COUNT];

/* The values of --count and of --method. */
bool parse_measure(const char *text, enum measure *measure, struct fault *fault);
bool parse_argument(const char *text, enum argument *argument, struct fault *fault);

struct question {
    enum measure measure; /* what to minimise; MEASURE_NONE asks only whether it can be done */
    enum argument argument;
    bool advise;        /* after "impossible", note what would work instead, where that is cheap */
    enum naming naming; /* of the holes in that advice */
    bool is_unread;     /* nobody will read the proof, so the quickest is the best */
    bool is_close_call; /* the start is a jump away from one that is not lost */
};

static inline bool question_allows(const struct question *question, enum argument argument)
{
    return question->argument == BY_ANY || question->argument == argument;
}

#endif
