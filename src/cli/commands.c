/* pagoda: chooses the command. */
#include "cli/common.h"
#include "cli/process.h"
#include "problem/words.h"

#include <string.h>

/* In the order of the help. Each is defined as command_NAME in a file of this folder. */
#define COMMANDS(X)                                                                                \
    X(prove)                                                                                       \
    X(bound)                                                                                       \
    X(table)                                                                                       \
    X(hint)                                                                                        \
    X(weigh)                                                                                       \
    X(replay)                                                                                      \
    X(explain)                                                                                     \
    X(count)                                                                                       \
    X(export)                                                                                      \
    X(split)                                                                                       \
    X(work)                                                                                        \
    X(join)                                                                                        \
    X(boards)                                                                                      \
    X(keygen)                                                                                      \
    X(sign)

#define DECLARE(name) extern const struct command command_##name;
#define ADDRESS(name) &command_##name,
#define NAME(name) #name,

COMMANDS(DECLARE)
static const struct command *const commands[] = {COMMANDS(ADDRESS)};
static const char *const names[] = {COMMANDS(NAME)};

static void print_help(FILE *out)
{
    fputs("Usage: pagoda COMMAND [OPTION...] [PROBLEM...]\n"
          "Settles peg-jumping problems, with a proof that pagoda-check can verify.\n"
          "\nCommands:\n",
          out);
    for (size_t i = 0; i < COUNT_OF(names); i++)
        fprintf(out, "  %-9s%s\n", names[i], commands[i]->summary);
    fputs("\nA PROBLEM is a file, - for standard input, or a name that `pagoda boards` lists.\n"
          "`pagoda COMMAND --help` gives a command's options, and --version the version.\n"
          "\nExit status: 0 proved, either way; 1 --expect, replay or weigh failed; 2 bad\n"
          "input or usage; 3 undecided within the limits.\n"
          "\nExamples:\n"
          "  pagoda prove conway --row 5 -o row5.cert\n"
          "  pagoda bound english --count moves\n"
          "  pagoda prove my-puzzle.peg -o my.cert && pagoda-check my.cert\n",
          out);
}

static enum status run(const char *name, int argc, char **argv)
{
    for (size_t i = 0; i < COUNT_OF(names); i++)
        if (strcmp(name, names[i]) == 0)
            return command_run(commands[i], argc, argv);
    const char *nearest = nearest_choice(name, strlen(name), names, COUNT_OF(names));
    if (nearest)
        return report_usage("there is no command \"%s\"; did you mean %s?", name, nearest);
    return report_usage("there is no command \"%s\"; see pagoda --help", name);
}

static enum status dispatch(int argc, char **argv)
{
    if (argc < 2) {
        print_help(stderr);
        return STATUS_BAD_INPUT;
    }
    const char *first = argv[1];
    if (strcmp(first, "help") == 0 && argc > 2)
        return run(argv[2], 2, (char *[]){argv[2], "--help", NULL});
    if (strcmp(first, "--help") == 0 || strcmp(first, "-h") == 0 || strcmp(first, "help") == 0)
        print_help(stdout);
    else if (strcmp(first, "--version") == 0)
        print_version();
    else
        return run(first, argc - 1, argv + 1);
    return STATUS_DONE;
}

int main(int argc, char **argv)
{
    process_begin("pagoda");
    const enum status status = dispatch(argc, argv);
    obey_stop();
    return process_end((int)status);
}
