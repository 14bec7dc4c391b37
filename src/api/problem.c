/* The problems of pagoda.h. */
#include "api/call.h"
#include "api/handles.h"
#include "base/text.h"
#include "config.h"
#include "import/feed.h"
#include "kernel/memory.h"
#include "problem/named.h"

#include <stdlib.h>

const char *pagoda_version(void)
{
    return PACKAGE_VERSION;
}

void pagoda_on_fatal_error(void (*last_words)(void))
{
    on_out_of_memory(last_words);
}

struct reading {
    struct pagoda_problem *problem;
    const char *text; /* or NULL, for a name */
    size_t size;
    const char *const *options;
};

static bool read_options(struct problem_options *options, const char *const *pairs,
                         struct fault *fault)
{
    for (; pairs && pairs[0]; pairs += 2) {
        if (!pairs[1])
            return reject(fault, "the option \"%s\" has no value", pairs[0]);
        if (!problem_option_set(options, pairs[0], pairs[1], fault))
            return false;
    }
    return true;
}

/* A name is never taken for a file. */
static bool read_puzzle(const struct reading *reading, struct fault *fault)
{
    struct pagoda_problem *problem = reading->problem;
    struct problem_options options = {0};
    if (!read_options(&options, reading->options, fault))
        return false;
    problem->is_named = options.names;
    if (!problem->source)
        return puzzle_parse(&problem->puzzle, reading->text, reading->size, &options, fault);
    if (!is_problem_name(problem->source))
        return reject(fault, "there is no problem named \"%s\"", problem->source);
    return puzzle_load(&problem->puzzle, problem->source, &options, fault);
}

static void read_apart(void *context, const struct effort *effort)
{
    (void)effort;
    const struct reading *reading = context;
    struct fault fault = {0};
    reading->problem->fault = read_puzzle(reading, &fault) ? (struct fault){0} : fault;
}

static pagoda_problem *new_problem(const char *name, struct reading reading)
{
    struct pagoda_problem *problem = reading.problem = allocate(1, sizeof *problem);
    problem->source = name ? text_format("%s", name) : NULL;
    if (!call_apart(read_apart, &reading,
                    &(struct pagoda_limits){.memory = SIZE_MAX, .threads = 1}))
        fault_set(&problem->fault, FAULT_RESOURCES, "no thread could be started");
    problem->puzzle.source = problem->source;
    problem->error = problem->fault.kind == FAULT_NONE ? NULL : fault_text(&problem->fault);
    return problem;
}

pagoda_problem *pagoda_problem_named(const char *name, const char *const *options)
{
    return new_problem(name ? name : "", (struct reading){.options = options});
}

pagoda_problem *pagoda_problem_read(const char *text, size_t size, const char *const *options)
{
    return new_problem(
        NULL,
        (struct reading){.text = text ? text : "", .size = text ? size : 0, .options = options});
}

const char *pagoda_problem_error(const pagoda_problem *problem)
{
    return problem->error;
}

void pagoda_problem_free(pagoda_problem *problem)
{
    if (!problem)
        return;
    puzzle_clear(&problem->puzzle);
    free(problem->source);
    free(problem->error);
    free(problem);
}
