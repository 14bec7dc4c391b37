#include "problem/options.h"

#include "problem/goal.h"

#include <string.h>

#define FIELD(name) offsetof(struct problem_options, name)

/* Those of no kind fit any problem. */
static const struct option {
    const char *name;
    size_t offset;
    unsigned kind;
    const char *purpose;
} all[] = {
    {"finish", FIELD(finish), 0, NULL},
    {"goal", FIELD(goal), 0, NULL},
    {"names", FIELD(names), 0, NULL},
    {"vacancy", FIELD(vacancy), OPTION_VACANCY, "a board"},
    {"jumps", FIELD(jumps), OPTION_JUMPS, "a grid or an army with a choice of directions"},
    {"row", FIELD(row), OPTION_ROW, "an army that marches on a row, such as conway"},
    {"dim", FIELD(dimension), OPTION_DIMENSION, "an army that fits any dimension"},
    {"size", FIELD(size), OPTION_SIZE, "square-desert and rhombus-desert"},
    {"symbols", FIELD(symbols), OPTION_PICTURE, "a picture of a board in a file"},
    {"layout", FIELD(layout), OPTION_PICTURE, "a picture of a board in a file"},
    {"as", FIELD(as), OPTION_AS, "a file"},
};

bool problem_option_set(struct problem_options *options, const char *name, const char *value,
                        struct fault *fault)
{
    if (strcmp(name, "unjumps") == 0) {
        options->unjumps = true;
        return !value || !*value || reject(fault, "--unjumps takes no value");
    }
    for (const struct option *option = all; option < all + COUNT_OF(all); option++)
        if (strcmp(name, option->name) == 0) {
            *(const char **)((char *)options + option->offset) = value;
            return *value || reject(fault, "--%s needs a value", name);
        }
    return reject(fault, "a problem has no option \"%s\"", name);
}

bool options_fit(const struct problem_options *options, unsigned allowed, const char *what,
                 struct fault *fault)
{
    for (const struct option *option = all; option < all + COUNT_OF(all); option++)
        if (option->kind & ~allowed &&
            *(const char *const *)((const char *)options + option->offset))
            return reject(fault, "--%s is for %s, and this is %s", option->name, option->purpose,
                          what);
    return !(options->finish && options->goal) ||
           reject(fault, "--finish and --goal both give the goal; keep one");
}

bool override_lattice(enum lattice *lattice, const struct problem_options *options,
                      struct fault *fault)
{
    return !options->jumps || parse_lattice(options->jumps, lattice, fault) ||
           blame(fault, "--jumps");
}

const char *goal_option(const struct problem_options *options, const char **name)
{
    *name = options->goal ? "--goal" : "--finish";
    return options->goal ? options->goal : options->finish;
}

bool override_start_and_goal(struct problem *problem, const struct problem_options *options,
                             struct fault *fault)
{
    enum naming naming;
    if (!naming_choose(&naming, options->names, problem, fault))
        return false;
    if (options->vacancy && !parse_vacancy(problem, naming, options->vacancy, fault))
        return blame(fault, "--vacancy");
    const char *name, *goal = goal_option(options, &name);
    if (goal && !parse_goal(problem, naming, goal, fault))
        return blame(fault, name);
    problem->unjumps |= options->unjumps;
    return !(problem->unjumps && problem->stuck) ||
           reject(fault,
                  "the goal \"stuck\" does not go with unjumps: a play could always go on by "
                  "undoing its last jump");
}
