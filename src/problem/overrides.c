#include "problem/overrides.h"

#include "problem/army_parts.h"
#include "problem/goal.h"
#include "problem/places.h"

bool options_fit(const struct problem_options *options, unsigned allowed, const char *what,
                 struct fault *fault)
{
    const struct {
        const char *given;
        unsigned kind;
        const char *name, *purpose;
    } all[] = {
        {options->vacancy, OPTION_VACANCY, "--vacancy", "a board"},
        {options->jumps, OPTION_JUMPS, "--jumps", "a grid or an army with a choice of directions"},
        {options->row, OPTION_ROW, "--row", "an army that marches on a row, such as conway"},
        {options->dimension, OPTION_DIMENSION, "--dim", "an army that fits any dimension"},
        {options->size, OPTION_SIZE, "--size", "square-desert and rhombus-desert"},
        {options->symbols, OPTION_PICTURE, "--symbols", "a picture of a board in a file"},
        {options->layout, OPTION_PICTURE, "--layout", "a picture of a board in a file"},
        {options->as, OPTION_AS, "--as", "a file"},
    };
    for (size_t i = 0; i < COUNT_OF(all); i++)
        if (all[i].given && !(allowed & all[i].kind))
            return reject(fault, "%s is for %s, and this is %s", all[i].name, all[i].purpose, what);
    if (options->finish && options->goal)
        return reject(fault, "--finish and --goal both give the goal; keep one");
    return true;
}

bool blame_option(const char *name, struct fault *fault)
{
    const struct fault cause = *fault;
    return fail(fault, cause.kind, "%s: %s", name, cause.reason);
}

bool override_lattice(enum lattice *lattice, const struct problem_options *options,
                      struct fault *fault)
{
    return !options->jumps || parse_lattice(options->jumps, lattice, fault) ||
           blame_option("--jumps", fault);
}

bool override_dimension(size_t *dimension, const struct problem_options *options,
                        struct fault *fault)
{
    int64_t value = (int64_t)*dimension;
    if (options->dimension &&
        !parse_integer(options->dimension, "--dim", 1, MAX_DIMENSION, &value, fault))
        return false;
    *dimension = (size_t)value;
    return true;
}

/* The text of --goal or of --finish, or NULL, and which of them it is. */
static const char *goal_option(const struct problem_options *options, const char **name)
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
        return blame_option("--vacancy", fault);
    const char *name, *goal = goal_option(options, &name);
    if (goal && !parse_goal(problem, naming, goal, fault))
        return blame_option(name, fault);
    problem->unjumps |= options->unjumps;
    return !(problem->unjumps && problem->stuck) ||
           reject(fault,
                  "the goal \"stuck\" does not go with unjumps: a play could always go on by "
                  "undoing its last jump");
}

bool refuse_army_unjumps(struct fault *fault)
{
    return reject(fault, "unjumps are for a board: every proof about an army rests on weights that "
                         "no step raises, and undoing a jump can raise them");
}

bool override_army(struct army *army, const struct problem_options *options, struct fault *fault)
{
    if (options->unjumps)
        return refuse_army_unjumps(fault);
    if (options->jumps && !parse_steps(army, options->jumps, fault))
        return blame_option("--jumps", fault);
    const char *name, *goal = goal_option(options, &name);

    if (goal && !parse_targets(army, goal, fault))
        return blame_option(name, fault);
    if (goal && options->row)
        return reject(fault, "--row and %s both give the target; keep one", name);
    int64_t cell[MAX_DIMENSION] = {0};
    return !options->row || (parse_integer(options->row, "--row", 0, MAX_COORDINATE, cell, fault) &&
                             (add_target(army, cell, fault) || blame_option("--row", fault)));
}
