#include "cli/options.h"

#include "base/system.h"
#include "cli/common.h"
#include "cli/process.h"
#include "problem/words.h"

#include <getopt.h>
#include <stddef.h>
#include <string.h>

enum { MAX_NUMBER = 1000000, FIRST_LONG_OPTION = 256, HELP_INDENT = 22 };

enum value { PROBLEM, FLAG, TEXT, NUMBER, SECONDS, MEMORY, THREADS, METHOD, MEASURE, VERDICT };

struct known_option {
    const char *name, *argument;
    unsigned group;
    enum value value;
    size_t field; /* where it goes in struct options */
    const char *help;
};

#define AT(field) offsetof(struct options, field)

static const struct known_option known[] = {
    {"vacancy", "HOLE|any", TAKES_PROBLEM, PROBLEM, 0,
     "the holes that start empty (default: the centre)"},
    {"finish", "HOLE|any", TAKES_PROBLEM, PROBLEM, 0,
     "where the last peg ends (default: the vacancy); or stuck,\n"
     "for any position with no legal jump"},
    {"goal", "GOAL", TAKES_PROBLEM, PROBLEM, 0,
     "holes, any, 'at-most 3' or 'reach d1'; an army's targets"},
    {"jumps", "KIND", TAKES_PROBLEM, PROBLEM, 0, "orthogonal, diagonal, both or triangular"},
    {"unjumps", NULL, TAKES_PROBLEM, PROBLEM, 0, "on a board, a jump may also be undone"},
    {"row", "N", TAKES_PROBLEM, PROBLEM, 0, "the row that an army must reach"},
    {"dim", "N", TAKES_PROBLEM, PROBLEM, 0, "an army's dimension (default 2)"},
    {"size", "N", TAKES_PROBLEM, PROBLEM, 0, "the width of a desert, an odd number"},
    {"symbols", "MARKS", TAKES_PROBLEM, PROBLEM, 0,
     "a picture's peg, empty hole and no hole: 'o.#' or 1,0,-1"},
    {"layout", "HOW", TAKES_PROBLEM, PROBLEM, 0,
     "a picture's rows: compact, spaced, centred or left"},
    {"as", "FORM", TAKES_PROBLEM, PROBLEM, 0,
     "the file is a picture, pack, edges, adjacency or graph6"},
    {"names", "SCHEME", TAKES_PROBLEM | TAKES_NAMES, PROBLEM, 0,
     "a grid's holes: a1, chess, from-1, from-0, xy, rc-1, rc-0"},
    {"count", "WHAT", TAKES_COUNT, MEASURE, 0, "what to minimise: jumps, moves or pegs-left"},
    {"method", "NAME", TAKES_METHOD, METHOD, 0,
     "one kind of argument only: colouring, pagoda, golden,\n"
     "pattern, exhaust, diagram or play; to bound: greedy, lp or\n"
     "regions"},
    {"expect", "VERDICT", TAKES_EXPECT, VERDICT, 0,
     "solvable or impossible; exit 1 if it is the other"},
    {"winning", NULL, TAKES_WINNING, FLAG, AT(query.figures.winning_only),
     "only the positions on the way to the goal"},
    {"no-games", NULL, TAKES_WINNING, FLAG, AT(query.figures.no_games),
     "all but the games, in less time and memory"},
    {"lost", NULL, TAKES_LOST, FLAG, AT(query.finds_loss),
     "find the first jump after which the game was lost"},
    {"parts", "N", TAKES_PARTS, NUMBER, AT(parts), "about how many jobs to make"},
    {"bound", "N", TAKES_PARTS, NUMBER, AT(bound), "prove that the count is at least N"},
    {"window", "RADIUS", TAKES_WINDOW, NUMBER, AT(query.window),
     "for an army, the cells this near to a target"},
    {"steps", "N", TAKES_WINDOW, NUMBER, AT(query.steps), "allow at most this many jumps"},
    {"format", "NAME", TAKES_FORMAT, TEXT, AT(query.format), "the kind of file to write"},
    {"output", "FILE", TAKES_OUTPUT, TEXT, AT(output), "where to write; - is standard output"},
    {"key", "FILE", TAKES_KEY, TEXT, AT(key),
     "the signing key (default: pagoda/pagoda.key in\n$XDG_CONFIG_HOME, made on first use)"},
    {"no-sign", NULL, TAKES_NO_SIGN, FLAG, AT(no_sign), "write no signature"},
    {"json", NULL, TAKES_JSON, FLAG, AT(json), "print one JSON object a line, and nothing else"},
    {"time", "SECONDS", TAKES_EFFORT, SECONDS, 0, "give up after this long (default 60)"},
    {"memory", "SIZE", TAKES_EFFORT, MEMORY, 0, "such as 500M or 2G (default: half the machine's)"},
    {"threads", "N", TAKES_EFFORT, THREADS, 0, "default: every core"},
};

enum { KNOWN_COUNT = COUNT_OF(known) };

static void print_indented(const char *lines, int indent)
{
    for (; *lines; lines++)
        if (putchar(*lines) == '\n' && lines[1])
            printf("%*s", indent, "");
    if (lines[-1] != '\n')
        putchar('\n');
}

static void print_help(const struct command *command)
{
    printf("Usage: pagoda %s [OPTION...] %s\n%s\n\n", command->name, command->operands,
           command->summary);
    print_indented(command->details, 0);
    puts("\nOptions:");
    for (const struct known_option *option = known; option < known + KNOWN_COUNT; option++) {
        if (!(command->takes & option->group))
            continue;
        const int used = printf("  %s--%s %s", option->group == TAKES_OUTPUT ? "-o, " : "",
                                option->name, option->argument ? option->argument : "");
        printf("%*s", HELP_INDENT - used, "");
        print_indented(option->help, HELP_INDENT);
    }
    printf("  --help\n\nExamples:\n  ");
    print_indented(command->examples, 2);
}

static bool set_option(struct options *options, const struct known_option *option, const char *text,
                       struct fault *fault)
{
    void *field = (char *)options + option->field;
    char what[32];
    snprintf(what, sizeof what, "--%s", option->name);
    int64_t number = 0;
    size_t choice = 0;
    bool set = true;
    switch (option->value) {
    case PROBLEM:
        return problem_option_set(&options->problem, option->name, text, fault);
    case FLAG:
        *(bool *)field = true;
        break;
    case TEXT:
        *(const char **)field = text;
        return *text || fail(fault, FAULT_MALFORMED, "%s needs a value", what);
    case NUMBER:
        set = parse_integer(text, what, 1, MAX_NUMBER, &number, fault);
        *(size_t *)field = (size_t)number;
        break;
    case SECONDS:
        return parse_seconds(text, &options->seconds, fault);
    case MEMORY:
        return parse_memory(text, &options->memory, fault);
    case THREADS:
        return parse_threads(text, &options->threads, fault);
    case METHOD:
        return parse_argument(text, &options->query.method, fault);
    case MEASURE:
        return parse_measure(text, &options->query.count, fault);
    case VERDICT:
        set = parse_choice(text, "--expect solvable or impossible", verdict_names,
                           COUNT_OF(verdict_names), &choice, fault);
        options->expect = (enum verdict)choice;
        break;
    }
    return set;
}

static enum status refuse_option(int result, char *const *argv)
{
    const char *names[KNOWN_COUNT], *given = argv[optind - 1];
    for (size_t i = 0; i < KNOWN_COUNT; i++)
        names[i] = known[i].name;
    const char *nearest =
        result == '?' && optopt == 0
            ? nearest_choice(given + 2, strcspn(given + 2, "="), names, KNOWN_COUNT)
            : NULL;
    if (nearest)
        return report_usage("there is no option %s; did you mean --%s?", given, nearest);
    struct fault fault;
    option_fault(result, argv, &fault);
    return report_fault(NULL, &fault);
}

static enum status run_with(const struct command *command, struct options *options)
{
    if (options->operand_count < command->fewest_operands)
        return report_usage("usage: pagoda %s %s; see pagoda %s --help", command->name,
                            command->operands, command->name);
    if (options->operand_count > command->most_operands)
        return report_usage("\"%s\" is more than %s takes; see pagoda %s --help",
                            options->operands[command->most_operands], command->name,
                            command->name);
    struct fault fault;
    begin_output(options);
    const enum status status = command->run(options);
    return finish_output(options, &fault) ? status : report_fault(NULL, &fault);
}

enum status command_run(const struct command *command, int argc, char **argv)
{
    struct option longs[KNOWN_COUNT + 2] = {[KNOWN_COUNT] = {"help", no_argument, NULL, 'h'}};
    int output = 0;
    for (int i = 0; i < KNOWN_COUNT; i++) {
        longs[i] =
            (struct option){known[i].name, known[i].argument ? required_argument : no_argument,
                            NULL, FIRST_LONG_OPTION + i};
        output = known[i].group == TAKES_OUTPUT ? longs[i].val : output;
    }
    struct options options = {command, .out = stdout, .seconds = DEFAULT_SECONDS,
                              .no_sign = !(command->takes & TAKES_KEY)};
    for (int result; (result = getopt_long(argc, argv, ":ho:", longs, NULL)) != -1;) {
        if (result == 'h') {
            print_help(command);
            return STATUS_DONE;
        }
        if (result == '?' || result == ':')
            return refuse_option(result, argv);
        const struct known_option *option =
            &known[(result == 'o' ? output : result) - FIRST_LONG_OPTION];
        if (!(command->takes & option->group))
            return report_usage("%s does not take --%s; see pagoda %s --help", command->name,
                                option->name, command->name);
        struct fault fault;
        if (!set_option(&options, option, optarg, &fault))
            return report_fault(NULL, &fault);
    }
    if (command->takes & TAKES_EFFORT && !options.memory)
        options.memory = default_memory();
    if (!options.threads)
        options.threads = command->takes & TAKES_EFFORT ? system_cores() : 1;
    options.query.names = options.problem.names;
    options.query.by_vacancy = options.problem.finish || options.problem.goal;
    options.operands = argv + optind;
    options.operand_count = (size_t)(argc - optind);
    return run_with(command, &options);
}
