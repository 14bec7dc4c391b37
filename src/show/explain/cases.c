/* The walk through a refutation, and the rules that give it its shape. */
#include "show/explain/explainer.h"

#include "kernel/memory.h"
#include "show/explain/paint.h"

#include <inttypes.h>
#include <stdlib.h>

/* How much is told before the rest is summarised: steps, and arguments among them. */
enum {
    BRIEF_STEPS = 3,
    WHOLE_STEPS = 48,
    WHOLE_ARGUMENTS = 16,
    SAMPLE_STEPS = 12,
    SAMPLE_ARGUMENTS = 3
};

static const char *times_words(struct explainer *explainer, int64_t times)
{
    return times == 1 ? "once" : times == 2 ? "twice" : counted(explainer->document, times, "time");
}

static const char *case_words(struct explainer *explainer, const struct proof *split,
                              const struct proof_case *one)
{
    struct document *document = explainer->document;
    if (!one->places)
        return "If none of those holes ends with a peg:";
    if (split->rule == RULE_PARTS)
        return phrase(document, "The part with %s keeps at least %s:",
                      place_words(document, explainer->problem, one->places),
                      counted(document, one->times.low, "peg"));
    if (split->split == SPLIT_FINISH)
        return phrase(document, "If a peg ends on %s:",
                      place_words(document, explainer->problem, one->places));
    const char *jump = jump_words(explainer, one->places);
    if (split->split != SPLIT_JUMP)
        return phrase(document, "If the %s jump is %s:", split_names[split->split], jump);
    if (one->times.low > 0)
        return phrase(document, "If %s is made at least %s:", jump,
                      times_words(explainer, one->times.low));
    if (one->times.high == 0)
        return phrase(document, "If %s is never made:", jump);
    return phrase(document, "If %s is made at most %s:", jump,
                  times_words(explainer, one->times.high));
}

static void explain_split(struct explainer *explainer)
{
    struct document *document = explainer->document;
    const struct proof *split = explainer->node;
    const bool first = split->split == SPLIT_FIRST;
    const char *end = split_names[split->split];
    const char *then = first ? "start from the position after" : "aim for the position before";
    if (split->split == SPLIT_FINISH)
        say(document,
            "Consider where a peg ends. Each case rules its hole out for those that follow.");
    else if (split->split == SPLIT_JUMP)
        say(document, "Consider how often the jump %s is made.",
            jump_words(explainer, split->cases[0].places));
    else if (split->case_count == 0)
        say(document, "No jump can be %s, and the start is not a goal.",
            first ? "made" : "the last");
    else if (split->case_count == 1)
        say(document, "Only one jump can be the %s, so %s it.", end, then);
    else
        say(document, "There are %zu jumps that can be the %s. In each case, %s it.",
            split->case_count, end, then);
}

static void explain_parts(struct explainer *explainer)
{
    struct document *document = explainer->document;
    const struct board *board = &explainer->problem->board;
    uint32_t *part_of = allocate(board->hole_count, sizeof *part_of);
    uint32_t *number = allocate(board->hole_count, sizeof *number);
    board_parts(board, part_of);
    uint32_t manned = 0;
    for (uint32_t hole = 0; hole < board->hole_count; hole++)
        if (explainer->task->start[hole] == MARK_PEG && number[part_of[hole]] == 0)
            number[part_of[hole]] = ++manned;

    struct scene scene;
    scene_of_task(&scene, explainer->task, explainer->document->naming);
    scene.shading = SHADING_COLOURS;
    for (uint32_t hole = 0; hole < board->hole_count; hole++)
        if (number[part_of[hole]] > 0)
            paint_colour(&scene.spots[hole], number[part_of[hole]]);
    free(part_of);
    free(number);

    say(document,
        "The pegs lie in %s of the board that no jump joins, and each part keeps at least "
        "one.",
        counted(document, manned, "part"));
    const bool names_parts = explainer->node->case_count > 0;
    say(document, "%s more than the %s allowed.",
        names_parts ? "Some keep more, as follows, and together that is" : "That is",
        counted(document, explainer->task->most, "peg"));
    document_add_figure(document, &scene, "No jump joins two parts.");
}

static void explain_void(struct explainer *explainer)
{
    const struct task *task = explainer->task;
    if (task->measure != MEASURE_NONE && task->budget < 0)
        say(explainer->document, "That would take fewer than no %s.", measure_names[task->measure]);
    else
        say(explainer->document, "No position that fits the goal has a number of pegs that a play "
                                 "could leave.");
}

static size_t lemma_number(struct explainer *explainer, const struct proof *lemma)
{
    return set_add(&explainer->lemmas, &(int64_t){(intptr_t)lemma}) + 1;
}

static void explain_lemma(struct explainer *explainer)
{
    if (!explainer->document->is_brief)
        say(explainer->document, "Call this case %zu.", lemma_number(explainer, explainer->node));
}

static void explain_symmetry(struct explainer *explainer)
{
    say(explainer->document, "A symmetry would turn such a play into one of case %zu.",
        lemma_number(explainer, explainer->node->cited));
}

static const struct {
    explanation *tell;
    const char *means;
} rules[RULE_KINDS] = {
    [RULE_COLOURING] = {explain_colouring, "by colouring"},
    [RULE_PAGODA] = {explain_pagoda, "by weights that no jump raises"},
    [RULE_COUNT] = {explain_count, "by weights that rise too slowly"},
    [RULE_GOLDEN] = {explain_golden, "by golden weights"},
    [RULE_GREEDY] = {explain_greedy, "by weighing the heaviest soldiers"},
    [RULE_PATTERN] = {explain_pattern, "by scoring groups of holes"},
    [RULE_EXHAUST] = {explain_exhaust, "by listing positions"},
    [RULE_VOID] = {explain_void, "at once"},
    [RULE_SYMMETRY] = {explain_symmetry, "by symmetry"},
    [RULE_LEMMA] = {explain_lemma, NULL},
    [RULE_PARTS] = {explain_parts, NULL},
    [RULE_SPLIT] = {explain_split, NULL},
};

static void summarise(struct explainer *explainer)
{
    struct document *document = explainer->document;
    const struct proof_size *size = &explainer->size;
    const char *ways = "";
    for (enum rule rule = 0; rule <= RULE_SYMMETRY; rule++)
        if (size->uses[rule] > 0)
            ways = phrase(document, "%s%s%zu %s", ways, *ways ? ", " : "", size->uses[rule],
                          rules[rule].means);
    say(document, "The certificate settles every case. It has %s%s%s%s.",
        counted(document, (int64_t)size->cases, "case"),
        size->depth > 1 ? phrase(document, ", nested up to %zu deep", size->depth) : "",
        *ways ? ". Their branches end: " : "", ways);
}

static void tell(struct explainer *explainer, const struct proof *node, const struct task *task)
{
    struct document *document = explainer->document;
    explainer->node = node;
    explainer->task = task;
    explainer->steps_left -= explainer->steps_left > 0;
    explainer->arguments_left -= node->rule < RULE_VOID;
    rules[node->rule].tell(explainer);
    explainer->told[node->rule] = true;
    if (node->rule == RULE_LEMMA)
        tell(explainer, node->cited, task);
    for (size_t i = 0; i < node->case_count; i++) {
        explainer->is_cut_short = explainer->steps_left == 0 || explainer->arguments_left == 0;
        if (explainer->is_cut_short)
            return;
        struct task narrowed;
        proof_case_task(node, i, task, &narrowed);
        document_add(document, BLOCK_CASE, case_words(explainer, node, &node->cases[i]));
        document->depth++;
        tell(explainer, node->cases[i].proof, &narrowed);
        document->depth--;
        task_clear(&narrowed);
    }
}

static void suppose(struct explainer *explainer)
{
    struct document *document = explainer->document;
    const struct claim claim = explainer->answer->certificate->claim;
    if (claim.measure == MEASURE_NONE || claim.value == 0)
        return;
    const char *amount = counted(document, claim.value - 1, unit_of(claim.measure));
    if (claim.measure == MEASURE_PEGS_LEFT)
        paragraph(document, "Suppose that a play left only %s.", amount);
    else
        paragraph(document, "Suppose that %s would do.", amount);
}

static void set_allowance(struct explainer *explainer)
{
    size_t arguments = 0;
    for (enum rule rule = 0; rule < RULE_VOID; rule++)
        arguments += explainer->size.uses[rule];
    const bool is_short = arguments <= WHOLE_ARGUMENTS && explainer->size.cases < WHOLE_STEPS;
    explainer->steps_left = is_short ? SIZE_MAX : SAMPLE_STEPS;
    explainer->arguments_left = is_short ? SIZE_MAX : SAMPLE_ARGUMENTS;
    if (!explainer->document->is_brief)
        return;
    /* After a play, one case among many would add length and little else. */
    const bool has_play = explainer->answer->certificate->has_play;
    explainer->steps_left = has_play && explainer->size.cases > 1 ? 1 : BRIEF_STEPS;
    explainer->arguments_left = 1;
}

void explain_refutation(struct explainer *explainer)
{
    struct task task;
    struct proof *proof = answer_refutation(explainer->answer, &task);
    if (!proof)
        return;
    explainer->size = proof_size(proof);
    set_allowance(explainer);
    set_init(&explainer->lemmas, 1);
    suppose(explainer);
    tell(explainer, proof, &task);
    if (explainer->is_cut_short)
        summarise(explainer);
    set_clear(&explainer->lemmas);
    proof_free(proof);
    task_clear(&task);
}
