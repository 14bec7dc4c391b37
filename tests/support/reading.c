#include "tests/support/reading.h"

#include "base/text.h"
#include "problem/peg.h"
#include "proof/write.h"
#include "tests/support/tap.h"

#include <stdlib.h>
#include <string.h>

static bool keep_problem(struct problem *problem, struct puzzle *puzzle, bool read)
{
    *problem = puzzle->problem;
    puzzle->problem = (struct problem){0};
    puzzle_clear(puzzle);
    return read;
}

bool problem_load(struct problem *problem, const char *source,
                  const struct problem_options *options, struct fault *fault)
{
    struct puzzle puzzle;
    return keep_problem(problem, &puzzle, puzzle_load(&puzzle, source, options, fault));
}

bool problem_parse(struct problem *problem, const char *bytes, size_t size,
                   const struct problem_options *options, struct fault *fault)
{
    struct puzzle puzzle;
    return keep_problem(problem, &puzzle, puzzle_parse(&puzzle, bytes, size, options, fault));
}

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

/* The description, unless the problem's clean form reads as another. That of a box has lines. */
static char *describe_twice(const struct problem *problem)
{
    struct text peg;
    struct problem again;
    struct fault fault;
    peg_write(text_open(&peg), problem, NAMING_A1);
    text_close(&peg);
    const bool read = problem_parse(&again, peg.bytes, peg.size,
                                    &(struct problem_options){.board_only = true}, &fault);
    char *first = describe_problem(problem);
    char *second = read ? describe_problem(&again) : describe_fault(&fault);
    if (problem->board.grid.layers > 1
            ? !read || again.board.jump_count != problem->board.jump_count
            : strcmp(first, second) != 0) {
        tap_note("its clean form:\n%s\nreads as: %s", peg.bytes, second);
        *first = '\0';
    }
    free(second);
    free(peg.bytes);
    problem_clear(&again);
    return first;
}

void test_problems(const struct reading_case *cases, size_t count, bool named)
{
    for (const struct reading_case *test = cases; test < cases + count; test++) {
        struct problem problem;
        struct fault fault;
        const bool read =
            named ? problem_load(&problem, test->text, &test->options, &fault)
                  : problem_parse(&problem, test->text, strlen(test->text), &test->options, &fault);
        expect_reading(test, read ? describe_twice(&problem) : describe_fault(&fault));
        problem_clear(&problem);
    }
}
