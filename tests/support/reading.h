/* Tables of texts and what they must be read as. */
#ifndef PAGODA_TESTS_SUPPORT_READING_H
#define PAGODA_TESTS_SUPPORT_READING_H

#include "import/feed.h"

struct reading_case {
    const char *name, *text;
    const char *expected; /* part of its description */
    struct problem_options options;
};

/* As puzzle_load and puzzle_parse, for a test that wants only the problem. */
bool problem_load(struct problem *problem, const char *source,
                  const struct problem_options *options, struct fault *fault);
bool problem_parse(struct problem *problem, const char *bytes, size_t size,
                   const struct problem_options *options, struct fault *fault);

/* The problem as a certificate states it, with / for each line end. The caller frees it. */
char *describe_problem(const struct problem *problem);
char *describe_fault(const struct fault *fault);

/* Reports whether `got`, which this frees, holds what the case expects. A refusal must be expected
 * by an ! before the words. */
void expect_reading(const struct reading_case *test, char *got);

/* Each text is a problem file; or, if `named`, a name. What is read must also survive peg_write. */
void test_problems(const struct reading_case *cases, size_t count, bool named);

#endif
