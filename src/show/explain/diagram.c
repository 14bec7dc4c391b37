/* The rule `diagram`. */
#include "show/explain/rules.h"

static void idea(struct explainer *explainer)
{
    say_once(
        explainer,
        "A decision diagram describes a set of positions without listing them. It asks of each "
        "hole in turn whether it has a peg, and the answers lead from node to node, and at last "
        "to \"in\" or \"out\".");
}

static void tell(struct explainer *explainer)
{
    const struct task *task = explainer->task;
    struct diagram diagram;
    leaf_diagram(explainer->node, &explainer->problem->board, &diagram);
    int64_t nodes = 0;
    for (uint32_t level = 1; level <= diagram.height; level++)
        nodes += diagram.levels[level].width;
    const char *jump = task->unjumps ? "jump, made or undone," : "jump";
    const char *near = task->measure == MEASURE_JUMPS ? " that so few jumps could leave" : "";
    if (task->measure == MEASURE_JUMPS && task->budget < (int64_t)diagram.set_count)
        say(explainer,
            "The certificate has a diagram of %s, with a set for each number of jumps up to %zu. "
            "The first holds the start, each lies within the next, and every %s leads from one "
            "into the next. But the last holds no goal%s.",
            counted(explainer, nodes, "node"), diagram.set_count - 1, jump, near);
    else
        say(explainer,
            "The certificate has a diagram of %s. Its set holds the start, and no %s leads out of "
            "it. But it holds no goal%s.",
            counted(explainer, nodes, "node"), jump, near);
    diagram_clear(&diagram);
}

const struct rule_account diagram_account = {idea, tell, .means = "by a decision diagram"};
