/* The walk through a refutation, and the rules that give it its shape. */
#include "show/explain/explainer.h"

#include "kernel/memory.h"
#include "show/explain/paint.h"

#include <inttypes.h>
#include <stdlib.h>

/* How much is told before the rest is summarised: steps, and arguments among them. */
struct allowance {
    size_t steps, arguments;
    bool symmetries;
};
static const struct allowance BRIEF = {6, 1, false}, WHOLE = {80, 16, true}, SAMPLE = {24, 3, true};

static bool is_argument(enum rule rule)
{
    return rule < RULE_VOID;
}

static bool ends_case(enum rule rule)
{
    return rule <= RULE_SYMMETRY;
}

static void take_step(struct explainer *explainer, const struct outline_step *step)
{
    explainer->step = step;
    explainer->task = &step->task;
    explainer->in = step->text;
    explainer->in.fault = &explainer->fault;
}

static const char *next_jump_words(struct explainer *explainer, struct reader *in)
{
    int64_t jump[3 * MAX_DIMENSION];
    return read_jump(in, explainer->problem, jump) ? jump_words(explainer, jump) : "";
}

static const char *next_hole_words(struct explainer *explainer)
{
    uint32_t hole;
    if (!read_hole(&explainer->in, &explainer->problem->board, &hole))
        return "";
    return phrase(explainer->document, "`%s`", board_hole_name(&explainer->problem->board, hole));
}

static int64_t next_count(struct reader *in)
{
    int64_t count = 0;
    read_integer(in, "a count", 0, MAX_COUNT, &count);
    return count;
}

static const char *times_words(struct explainer *explainer, int64_t times)
{
    return times == 1 ? "once" : times == 2 ? "twice" : counted(explainer->document, times, "time");
}

/* `split` is the step whose case this is. */
static const char *case_words(struct explainer *explainer, const struct outline_step *split)
{
    struct document *document = explainer->document;
    struct reader head = split->text;
    head.fault = &explainer->fault;
    if (reader_take(&explainer->in, "otherwise"))
        return "If none of those holes ends with a peg:";
    if (reader_take(&explainer->in, "part")) {
        const char *hole = next_hole_words(explainer);
        return phrase(document, "The part with %s keeps at least %s:", hole,
                      counted(document, next_count(&explainer->in), "peg"));
    }
    reader_take(&explainer->in, "case");
    if (reader_take(&head, "finish"))
        return phrase(document, "If a peg ends on %s:", next_hole_words(explainer));
    if (!reader_take(&head, "jump"))
        return phrase(document,
                      "If the %s jump is %s:", reader_take(&head, "first") ? "first" : "last",
                      next_jump_words(explainer, &explainer->in));
    const char *jump = next_jump_words(explainer, &head);
    const int64_t times = next_count(&head);
    if (reader_take(&explainer->in, "at-least"))
        return phrase(document, "If %s is made at least %s:", jump,
                      times_words(explainer, times + 1));
    if (times == 0)
        return phrase(document, "If %s is never made:", jump);
    return phrase(document, "If %s is made at most %s:", jump, times_words(explainer, times));
}

static void explain_peeling(struct explainer *explainer, bool first)
{
    struct set jumps;
    (first ? task_first_jumps : task_last_jumps)(explainer->task, &jumps);
    const char *end = first ? "first" : "last";
    const char *then = first ? "start from the position after" : "aim for the position before";
    if (jumps.count == 0)
        say(explainer->document, "No jump can be %s, and the start is not a goal.",
            first ? "made" : "the last");
    else if (jumps.count == 1)
        say(explainer->document, "Only one jump can be the %s, so %s it.", end, then);
    else
        say(explainer->document, "There are %zu jumps that can be the %s. In each case, %s it.",
            jumps.count, end, then);
    set_clear(&jumps);
}

static void explain_split(struct explainer *explainer)
{
    if (reader_take(&explainer->in, "finish"))
        say(explainer->document,
            "Consider where a peg ends. Each case rules its hole out for those "
            "that follow.");
    else if (reader_take(&explainer->in, "jump"))
        say(explainer->document, "Consider how often the jump %s is made.",
            next_jump_words(explainer, &explainer->in));
    else
        explain_peeling(explainer, reader_take(&explainer->in, "first"));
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
    scene_of_task(&scene, explainer->task);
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
    const bool names_parts = read_line_end(&explainer->in) && reader_take(&explainer->in, "part");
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

/* Labels are used again, so lemmas are numbered afresh, in their order. */
static size_t lemma_number(const struct outline *outline, const struct outline_step *lemma)
{
    size_t number = 0;
    for (const struct outline_step *step = outline->steps; step <= lemma; step++)
        number += step->rule == RULE_LEMMA;
    return number;
}

/* A label means the last lemma with it whose refutation is complete. */
static const struct outline_step *cited_lemma(struct explainer *explainer, int64_t label)
{
    const struct outline_step *first = explainer->answer->outline.steps, *cited = first,
                              *latest = first;
    for (const struct outline_step *lemma = first; lemma < explainer->step; lemma++) {
        struct reader text = lemma->text;
        text.fault = &explainer->fault;
        if (lemma->rule != RULE_LEMMA || next_count(&text) != label)
            continue;
        const struct outline_step *after = lemma;
        while (after < explainer->step && (after->rule != RULE_CASE || after->depth > lemma->depth))
            after++;
        if (after < explainer->step && after > latest) {
            cited = lemma;
            latest = after;
        }
    }
    return cited;
}

static void explain_lemma(struct explainer *explainer)
{
    if (!explainer->document->is_brief)
        say(explainer->document, "Call this case %zu.",
            lemma_number(&explainer->answer->outline, explainer->step));
}

static void explain_symmetry(struct explainer *explainer)
{
    const struct outline_step *lemma = cited_lemma(explainer, next_count(&explainer->in));
    say(explainer->document, "A symmetry would turn such a play into one of case %zu.",
        lemma_number(&explainer->answer->outline, lemma));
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

/* The steps that fit the allowance, up to the end of a case; at least the first. */
static size_t steps_within(const struct outline *outline, struct allowance allowance)
{
    size_t told = 1, arguments = 0;
    for (size_t i = 0; i < outline->step_count && i < allowance.steps; i++) {
        const enum rule rule = outline->steps[i].rule;
        if (arguments == allowance.arguments || (rule == RULE_SYMMETRY && !allowance.symmetries))
            break;
        arguments += is_argument(rule);
        if (ends_case(rule) || (i + 1 == outline->step_count && rule != RULE_CASE))
            told = i + 1;
    }
    return told;
}

static void summarise(struct explainer *explainer, size_t told)
{
    struct document *document = explainer->document;
    const struct outline *outline = &explainer->answer->outline;
    const char *ways = "";
    size_t ends = 0;
    for (enum rule rule = 0; ends_case(rule); rule++) {
        if (outline->uses[rule] > 0)
            ways = phrase(document, "%s%s%zu %s", ways, ends ? ", " : "", outline->uses[rule],
                          rules[rule].means);
        ends += outline->uses[rule];
    }
    document->depth = 0;
    say(document, "%s It has %s%s%s%s.",
        told > 1 ? "The certificate settles the other cases too."
                 : "The certificate settles every case.",
        counted(document, (int64_t)outline->uses[RULE_CASE], "case"),
        outline->depth > 1 ? phrase(document, ", nested up to %zu deep", outline->depth) : "",
        ends > 0 ? ". Their branches end: " : "", ways);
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

void explain_refutation(struct explainer *explainer)
{
    struct document *document = explainer->document;
    const struct outline *outline = &explainer->answer->outline;
    size_t told = steps_within(outline, document->is_brief ? BRIEF : WHOLE);
    if (told < outline->step_count && !document->is_brief)
        told = steps_within(outline, SAMPLE);
    /* After a play, one case among many would add length and little else. */
    if (document->is_brief && explainer->answer->certificate->has_play &&
        outline->uses[RULE_CASE] > 1)
        told = 1;

    suppose(explainer);
    const struct outline_step *split_at[OUTLINE_STEPS];
    for (const struct outline_step *step = outline->steps; step < outline->steps + told; step++) {
        take_step(explainer, step);
        if (step->rule == RULE_CASE) {
            document->depth = step->depth - 1;
            document_add(document, BLOCK_CASE, case_words(explainer, split_at[document->depth]));
        } else {
            document->depth = step->depth;
            split_at[step->depth] = step;
            rules[step->rule].tell(explainer);
            explainer->told[step->rule] = true;
        }
    }
    if (told < outline->step_count)
        summarise(explainer, told);
    document->depth = 0;
}
