/* The rule `split`. */
#include "show/explain/rules.h"

enum { TOLD_IN_A_ROW = 8 };

bool is_peeling(const struct proof *node)
{
    return node->rule == RULE_SPLIT && (node->split == SPLIT_FIRST || node->split == SPLIT_LAST);
}

/* Which jump of the play a split is about, after those already peeled. */
static const char *turn_words(struct explainer *explainer, const struct proof *split)
{
    static const char *const firsts[] = {"the first jump", "the second jump", "the third jump"};
    static const char *const lasts[] = {"the last jump", "the last jump but one",
                                        "the last jump but two"};
    const bool first = split->split == SPLIT_FIRST;
    const size_t peeled = first ? explainer->peeled.first : explainer->peeled.last;
    if (peeled < sizeof firsts / sizeof *firsts)
        return (first ? firsts : lasts)[peeled];
    return phrase(explainer, "jump %zu%s", peeled + 1, first ? "" : " from the end");
}

static size_t unshown_count(const struct explainer *explainer)
{
    return explainer->unshown.first + explainer->unshown.last;
}

void peel(struct explainer *explainer, const struct proof *split, size_t index,
          const struct task *task, const struct task *narrowed)
{
    const bool first = split->split == SPLIT_FIRST;
    if (!task->problem->is_army && !explainer->is_brief &&
        unshown_count(explainer) < TOLD_IN_A_ROW) {
        if (unshown_count(explainer) == 0)
            explainer->story = new_scene(explainer);
        scene_add_board(explainer->story, turn_words(explainer, split),
                        first ? task->start : narrowed->goal);
        scene_add_arrow(explainer->story, jump_from_places(split->cases[index].places));
    }
    ++*(first ? &explainer->peeled.first : &explainer->peeled.last);
    ++*(first ? &explainer->unshown.first : &explainer->unshown.last);
}

static void restate_goal(struct explainer *explainer)
{
    const struct task *task = explainer->task;
    const char *jumps = explainer->unshown.last > 1
                            ? phrase(explainer, "the last %zu jumps", explainer->peeled.last)
                        : explainer->peeled.last > 1 ? "that jump"
                                                     : "the last jump";
    if (task->problem->is_army)
        say(explainer, "Just before %s there are soldiers on %s, so take these as the targets.",
            jumps, places_words(explainer, &task->targets));
    else
        say(explainer,
            "The play must pass through the position before %s, so take that as the goal%s.", jumps,
            task_extra_pegs(task).high == 0 ? ""
            : task->least == task->most
                ? phrase(explainer, ", with %s in all", counted(explainer, task->most, "peg"))
                : phrase(explainer, ", with at least %s in all",
                         counted(explainer, task->least, "peg")));
}

static void restate(struct explainer *explainer)
{
    const struct task *task = explainer->task;
    if (unshown_count(explainer) > TOLD_IN_A_ROW)
        say(explainer, "It goes on like this for %zu jumps in all.", unshown_count(explainer));
    if (explainer->unshown.first > 0)
        say(explainer, "Take the position after %s as the start.",
            explainer->peeled.first > 1
                ? phrase(explainer, "the first %zu jumps", explainer->peeled.first)
                : "the first jump");
    if (explainer->unshown.last > 0)
        restate_goal(explainer);
    if (task->measure == MEASURE_JUMPS && task->budget >= 0)
        say(explainer, "That leaves at most %s.", counted(explainer, task->budget, "jump"));
    if (!explainer->story)
        return;
    if (explainer->unshown.first > 0)
        scene_add_board(explainer->story, "the new start", task->start);
    if (explainer->unshown.last > 0)
        scene_add_board(explainer->story, "the new goal", task->goal);
    add_figure(explainer, explainer->story);
}

void show_peeled(struct explainer *explainer)
{
    if (unshown_count(explainer) > 0 && explainer->node->rule != RULE_SYMMETRY)
        restate(explainer);
    explainer->story = NULL;
    explainer->unshown = (struct peeled){0};
}

static void tell_peeling(struct explainer *explainer)
{
    const struct proof *split = explainer->node;
    const bool first = split->split == SPLIT_FIRST;
    if (split->case_count == 0)
        say(explainer, "The start is not a goal, and no jump can %s.",
            first ? "be made from it" : "lead to one");
    else if (split->case_count > 1)
        say(explainer, "There are just %zu ways to make %s.", split->case_count,
            turn_words(explainer, split));
    else if (unshown_count(explainer) < TOLD_IN_A_ROW)
        say(explainer, "Only %s can be %s.", jump_words(explainer, split->cases[0].places),
            turn_words(explainer, split));
}

static void tell(struct explainer *explainer)
{
    if (is_peeling(explainer->node)) {
        tell_peeling(explainer);
        return;
    }
    if (explainer->node->split == SPLIT_VACANCY) {
        say(explainer, "Take each vacancy in turn.");
        return;
    }
    if (explainer->node->split == SPLIT_UNDO) {
        say(explainer,
            "A jump takes one peg off and undoing it puts one on, so a play that undoes a jump "
            "needs at least %s, which is too many. So suppose that none is undone.",
            counted(explainer, task_jumps_with_undoing(explainer->task), "jump"));
        return;
    }
    say(explainer, "Sort the plays by %s.",
        explainer->node->split == SPLIT_FINISH ? "where a peg ends"
                                               : "how often they make certain jumps");
    if (explainer->is_brief)
        return;
    say(explainer,
        "A play goes in the first case that it fits, so each case may suppose that those "
        "before it do not hold.");
    if (explainer->node->split == SPLIT_JUMP)
        say_once(explainer, "This helps in two ways: a jump that is never made may add any weight, "
                            "and a jump that must be made may waste some.");
}

/* A case may prove more than the claim needs. */
static const char *vacancy_bound(struct explainer *explainer, int64_t bound)
{
    const struct claim claim = explainer->certificate->claim;
    if (claim.measure == MEASURE_NONE || bound == claim.value)
        return "";
    if (bound == UNBOUNDED)
        return ", and then there is no solution at all";
    return phrase(explainer, ", and then even %s is out of reach",
                  counted(explainer, bound - 1, unit_of(claim.measure)));
}

static const char *heading(struct explainer *explainer, const struct proof_case *one)
{
    if (explainer->node->split == SPLIT_VACANCY)
        return phrase(explainer, "%s starts empty%s", place_words(explainer, one->places),
                      vacancy_bound(explainer, one->times.low));
    if (!one->places)
        return "no peg ends on any of those holes";
    if (explainer->node->split == SPLIT_FINISH)
        return phrase(explainer, "a peg ends on %s", place_words(explainer, one->places));
    const char *jump = jump_words(explainer, one->places);
    if (is_peeling(explainer->node))
        return phrase(explainer, "%s is %s", turn_words(explainer, explainer->node), jump);
    return one->times.high == 0
               ? phrase(explainer, "%s is never made", jump)
               : phrase(explainer, "%s is made %s", jump, times_words(explainer, one->times));
}

const struct rule_account split_account = {
    .tell = tell, .means = "for want of a jump", .heading = heading};
