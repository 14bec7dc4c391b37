/* The command line of pagoda. */
#ifndef PAGODA_CLI_OPTIONS_H
#define PAGODA_CLI_OPTIONS_H

#include "api/report.h"
#include "problem/options.h"

/* The groups of options that a command may take. */
enum {
    TAKES_PROBLEM = 1 << 0, /* --vacancy, --finish, --goal, --jumps, --row, --dim, --size, ... */
    TAKES_EFFORT = 1 << 1,  /* --time, --memory, --threads */
    TAKES_OUTPUT = 1 << 2,  /* -o */
    TAKES_KEY = 1 << 3,
    TAKES_NO_SIGN = 1 << 4,
    TAKES_JSON = 1 << 5,
    TAKES_METHOD = 1 << 6,
    TAKES_COUNT = 1 << 7,
    TAKES_EXPECT = 1 << 8,
    TAKES_FORMAT = 1 << 9,
    TAKES_WINNING = 1 << 10,
    TAKES_LOST = 1 << 11,
    TAKES_PARTS = 1 << 12,  /* --parts, --bound */
    TAKES_WINDOW = 1 << 13, /* --window, --steps */
    TAKES_NAMES = 1 << 14,  /* --names, which comes with TAKES_PROBLEM too */
    TAKES_CERTIFICATE = TAKES_OUTPUT | TAKES_KEY | TAKES_NO_SIGN,
};

struct options {
    const struct command *command;
    char *const *operands;
    size_t operand_count;
    struct set inputs; /* the files among them, which no output may replace */

    /* Where a report is printed; and all that it may spend, if it is an attempt: see batch.h. */
    FILE *out;
    const struct effort *attempt;

    struct problem_options problem;
    struct query query;
    double seconds;
    size_t memory;
    unsigned threads;
    const char *output, *key; /* or NULL */
    enum verdict expect;      /* VERDICT_UNKNOWN if not given */
    size_t parts, bound;      /* 0 if not given */
    bool no_sign, json;
};

struct command {
    const char *name;
    const char *operands; /* for the usage line */
    size_t fewest_operands, most_operands;
    unsigned takes;
    const char *summary;  /* one line */
    const char *details;  /* a paragraph or two, wrapped at 79 columns */
    const char *examples; /* command lines, one a line */
    enum status (*run)(const struct options *options);
    reporter *ask; /* for a `run` that several commands share */
};

/* Parses what follows the command's name and runs it, or prints its help. */
enum status command_run(const struct command *command, int argc, char **argv);

#endif
