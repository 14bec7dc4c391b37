/* pagoda boards. */
#include "base/file.h"
#include "cli/common.h"
#include "problem/named.h"
#include "show/report/json.h"
#include "show/report/plain.h"

static void print_heading(const struct named_example *example)
{
    print_harmless(stdout, example->name);
    if (example->about && example->options.row)
        printf(" --row %s", example->options.row);
    if (example->about && example->options.size)
        printf(" --size %s", example->options.size);
    if (example->about)
        printf(": %s", example->about);
    putchar('\n');
}

static void print_object(const struct named_example *example, const struct problem *problem)
{
    json_t *object = json_object();
    json_put(object, "problem", harmless_json(example->name));
    if (example->about)
        json_put(object, "about", json_string(example->about));
    json_put_size(object, problem);
    print_json(stdout, object);
}

static enum status show_example(const struct named_example *example, bool json, bool first)
{
    struct problem problem;
    struct fault fault;
    const bool loaded = problem_load(&problem, example->name, &example->options, &fault);
    if (loaded && json) {
        print_object(example, &problem);
    } else if (loaded) {
        fputs(first ? "== " : "\n== ", stdout);
        print_heading(example);
        show_problem(stdout, &problem);
    }
    problem_clear(&problem);
    return loaded ? STATUS_DONE : report_fault(example->name, &fault);
}

static enum status run_boards(const struct options *options)
{
    const size_t given = options->operand_count;
    enum status status = STATUS_DONE;
    for (size_t i = 0; i < (given ? given : named_example_count); i++) {
        const struct named_example example =
            given ? (struct named_example){options->operands[i], NULL, options->problem}
                  : named_examples[i];
        status = worse_status(status, show_example(&example, options->json, i == 0));
    }
    return status;
}

const struct command command_boards = {
    .name = "boards",
    .operands = "[PROBLEM...]",
    .fewest_operands = 0,
    .most_operands = SIZE_MAX,
    .takes = TAKES_PROBLEM | TAKES_JSON,
    .summary = "Which problems have names, and how is my own file read?",
    .details = "With no PROBLEM, lists the named problems with their pictures. Otherwise shows\n"
               "each PROBLEM as it is read with the options given, and settles nothing.\n",
    .examples = "pagoda boards\n"
                "pagoda boards hexagon37 --finish any\n",
    .run = run_boards,
};
