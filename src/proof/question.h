/* What is asked of a problem. */
#ifndef PAGODA_PROOF_QUESTION_H
#define PAGODA_PROOF_QUESTION_H

#include "kernel/task.h"

enum method {
    METHOD_ANY,
    METHOD_COLOURING,
    METHOD_PAGODA,
    METHOD_GOLDEN,
    METHOD_PATTERN,
    METHOD_EXHAUST,
    METHOD_PLAY,
    METHOD_GREEDY,
    METHOD_LP,
    METHOD_REGIONS,
};
enum { METHOD_COUNT = METHOD_REGIONS + 1 };

extern const char *const method_names[METHOD_COUNT];

struct question {
    enum measure measure; /* what to minimise; MEASURE_NONE asks only whether it can be done */
    enum method method;
    bool advise; /* after "impossible", note what would work instead, where that is cheap */
};

#endif
