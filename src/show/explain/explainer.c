#include "show/explain/explainer.h"

#include "show/explain/army_scene.h"
#include "show/notation.h"
#include "show/number.h"

#include <string.h>

enum { LISTED_PLACES = 8 };

void define_r(struct explainer *explainer)
{
    if (!explainer->told_r)
        say(explainer->document,
            "Let $phi$ be the golden ratio and $r = 1/phi = 0.618...$, so that "
            "$r^2 + r = 1$.");
    explainer->told_r = true;
}

void weigh_targets(struct explainer *explainer, const struct zphi *weight)
{
    formula(explainer->document, "%s %s $%s$", targets_words(explainer->task),
            explainer->task->targets.count == 1 ? "weighs" : "weigh",
            total_words(explainer, weight));
}

const char *place_words(struct document *document, const struct problem *problem,
                        const int64_t *place)
{
    if (problem->is_army)
        return phrase(document, "$(%s)$",
                      keep(document, short_vector(place, problem->army.dimension)));
    return phrase(document, "`%s`", board_hole_name(&document->shown.board, (uint32_t)*place));
}

const char *places_words(struct document *document, const struct problem *problem,
                         const struct set *places)
{
    const char *list = "";
    for (size_t i = 0; i < places->count; i++) {
        if (i == LISTED_PLACES)
            return phrase(document, "%s and %zu more", list, places->count - i);
        const char *before = i == 0 ? "" : i + 1 == places->count ? " and " : ", ";
        list = phrase(document, "%s%s%s", list, before,
                      place_words(document, problem, set_key(places, i)));
    }
    return list;
}

const char *jump_words(struct explainer *explainer, const int64_t *jump)
{
    return phrase(explainer->document, "`%s`",
                  keep(explainer->document, jump_notation(&explainer->document->shown, jump)));
}

const char *exact_words(struct explainer *explainer, const struct zphi *number)
{
    return keep(explainer->document, number_text(number));
}

const char *factor_words(struct explainer *explainer, const struct zphi *number)
{
    const char *words = exact_words(explainer, number);
    return strpbrk(words, " -") ? phrase(explainer->document, "(%s)", words) : words;
}

const char *total_words(struct explainer *explainer, const struct zphi *number)
{
    return keep(explainer->document, number_total(number));
}

const char *targets_words(const struct task *task)
{
    return task->targets.count == 1 ? "the target" : "the targets";
}

const char *unit_of(enum measure measure)
{
    return measure == MEASURE_MOVES ? "move" : measure == MEASURE_PEGS_LEFT ? "peg" : "jump";
}
