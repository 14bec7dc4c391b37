/* pagoda boards. */
#include "cli/batch.h"
#include "cli/common.h"
#include "problem/named.h"
#include "show/report/report.h"

/* `about` may be NULL. */
static enum status show_entry(const struct options *options, const struct entry *entry,
                              const struct problem_options *reading, const char *about)
{
    struct puzzle puzzle;
    struct fault fault;
    const bool loaded = entry_read(&puzzle, entry, reading, &fault);
    if (loaded && options->json) {
        json_t *object = json_object();
        json_put_origin(object, &puzzle);
        if (about)
            json_put(object, "about", json_string(about));
        json_put_size(object, &puzzle.problem);
        json_put_puzzle(object, &puzzle);
        print_json(stdout, object);
    } else if (loaded) {
        show_problem(stdout, &puzzle);
    }
    const enum status status = loaded ? STATUS_DONE : refuse_puzzle(options, &puzzle, &fault);
    puzzle_clear(&puzzle);
    return status;
}

static enum status show_given(const struct options *options, const struct entry *entry,
                              size_t *result)
{
    *result = 0;
    return show_entry(options, entry, &options->problem, NULL);
}

static void print_heading(const struct named_example *example)
{
    printf("%s== %s", example == named_examples ? "" : "\n", example->name);
    if (example->options.row)
        printf(" --row %s", example->options.row);
    if (example->options.size)
        printf(" --size %s", example->options.size);
    printf(": %s\n", example->about);
}

static enum status run_boards(const struct options *options)
{
    if (options->operand_count)
        return batch_run(
            &(struct batch_command){show_given, "", (const char *[]){"read"}, 1, false}, options);
    enum status status = STATUS_DONE;
    for (size_t i = 0; i < named_example_count; i++) {
        const struct named_example *example = &named_examples[i];
        const struct entry entry = {example->name, .is_name = true};
        if (!options->json)
            print_heading(example);
        status =
            worse_status(status, show_entry(options, &entry, &example->options, example->about));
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
