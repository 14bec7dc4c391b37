/* The rule `pattern`. */
#include "show/explain/explainer.h"

#include "show/explain/paint.h"

#include <inttypes.h>

enum { BRIEF_TERMS = 6, FULL_TERMS = 24, LISTED_VALUES = 16 };

static bool counts_pegs_only(const struct term *term)
{
    for (unsigned filling = 0; filling < 1U << term->size; filling++)
        if (term->values[filling] != term->values[(1U << __builtin_popcount(filling)) - 1])
            return false;
    return true;
}

static const char *values_words(struct document *document, const struct term *term)
{
    const bool by_number = counts_pegs_only(term);
    const size_t count = by_number ? term->size + 1 : (size_t)1 << term->size;
    if (count > LISTED_VALUES)
        return phrase(document, "a table of %zu values", count);
    const char *values = "";
    for (size_t i = 0; i < count; i++)
        values = phrase(document, "%s%s%" PRId64, values, i > 0 ? ", " : "",
                        term->values[by_number ? ((size_t)1 << i) - 1 : i]);
    return by_number ? phrase(document, "$%s$ for 0 to %zu pegs", values, term->size)
                     : phrase(document, "$%s$ by filling", values);
}

static const char *term_row(struct explainer *explainer, struct term *term)
{
    struct document *document = explainer->document;
    const char *holes = "";
    for (size_t i = 0; i < term->size; i++)
        holes = phrase(document, "%s%s`%s`", holes, i > 0 ? " " : "",
                       board_hole_name(&document->shown.board, term->holes[i]));
    const struct pattern alone = {1, term};
    return phrase(document, "%s\t%s\t$%" PRId64 "$\t$%" PRId64 "$\n", holes,
                  values_words(document, term), pattern_value(&alone, explainer->task->start),
                  pattern_value(&alone, explainer->task->goal));
}

/* The terms on several holes. */
static void list_groups(struct explainer *explainer, const struct pattern *pattern)
{
    struct document *document = explainer->document;
    const size_t room = document->is_brief ? BRIEF_TERMS : FULL_TERMS;
    const char *table = "group\tscore\tstart\tgoal\n";
    size_t groups = 0;
    bool by_filling = false;
    for (struct term *term = pattern->terms; term < pattern->terms + pattern->term_count; term++) {
        if (term->size > 1 && ++groups <= room) {
            table = phrase(document, "%s%s", table, term_row(explainer, term));
            by_filling |= !counts_pegs_only(term);
        }
    }
    if (groups > 0)
        document_add(document, BLOCK_TABLE, table);
    if (groups > room)
        say(document, "The certificate has %s.",
            counted(document, (int64_t)(groups - room), "more group"));
    if (by_filling)
        say(document, "Fillings are in binary order, with a group's first hole as the lowest bit.");
}

/* What the terms on single holes give when they are empty. */
static int64_t base_score(const struct pattern *pattern)
{
    int64_t score = 0;
    for (size_t i = 0; i < pattern->term_count; i++)
        score += pattern->terms[i].size == 1 ? pattern->terms[i].values[0] : 0;
    return score;
}

static void draw(struct explainer *explainer, const struct pattern *pattern)
{
    struct scene scene;
    scene_of_task(&scene, explainer->task, explainer->document->naming);
    paint_pattern(&scene, pattern);
    document_add_figure(explainer->document, &scene,
                        "What a peg scores by itself; each group of holes adds a score of its own. "
                        "No jump raises the total.");
}

void explain_pattern(struct explainer *explainer)
{
    struct document *document = explainer->document;
    struct pattern pattern;
    leaf_pattern(explainer->node, &explainer->problem->board, &pattern);
    say(document, "Score a position as follows. Each peg scores the number on its hole, and "
                  "each group of holes scores according to the pegs in it.");
    if (base_score(&pattern) != 0)
        say(document, "Add $%" PRId64 "$.", base_score(&pattern));
    if (!explainer->told[RULE_PATTERN])
        say(document, "Trying each jump, with every filling of the groups that it touches, "
                      "shows that no jump raises the score.");
    draw(explainer, &pattern);
    list_groups(explainer, &pattern);
    formula(document, "the start scores $%" PRId64 "$",
            pattern_value(&pattern, explainer->task->start));
    formula(document, "the goal scores %s$%" PRId64 "$",
            task_extra_pegs(explainer->task).high > 0 ? "at least " : "",
            pattern_value(&pattern, explainer->task->goal));
    say(document, "The score would have to rise, and it cannot.");
    pattern_clear(&pattern);
}
