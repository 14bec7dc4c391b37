#include "tests/support/reading.h"

#include "base/text.h"
#include "proof/write.h"
#include "tests/support/tap.h"

#include <stdlib.h>
#include <string.h>

char *describe_problem(const struct problem *problem)
{
    struct text text;
    write_problem(text_open(&text), problem);
    char *description = text_close(&text);
    for (char *at = description; (at = strchr(at, '\n'));)
        *at = '/';
    return description;
}

char *describe_fault(const struct fault *fault)
{
    return text_format("!line %zu: %s", fault->line, fault->reason);
}

void expect_reading(const struct reading_case *test, char *got)
{
    const bool refusal = *test->expected == '!';
    if (!tap_ok(refusal == (*got == '!') && strstr(got, test->expected + refusal), "%s",
                test->name))
        tap_note("expected: %s\ngot: %.600s", test->expected, got);
    free(got);
}

void test_problems(const struct reading_case *cases, size_t count, bool named)
{
    for (const struct reading_case *test = cases; test < cases + count; test++) {
        struct problem problem;
        struct fault fault;
        const bool read =
            named ? problem_load(&problem, test->text, &test->options, &fault)
                  : problem_parse(&problem, test->text, strlen(test->text), &test->options, &fault);
        expect_reading(test, read ? describe_problem(&problem) : describe_fault(&fault));
        problem_clear(&problem);
    }
}
