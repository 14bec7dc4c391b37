#include "show/explain/explainer.h"

#include "kernel/memory.h"
#include "show/explain/army_scene.h"
#include "show/notation.h"

#include <inttypes.h>
#include <string.h>

enum { LISTED_PLACES = 8, BRIEF_TERMS = 8 };

bool explainer_say_once(struct explainer *explainer, const char *sentence)
{
    for (size_t i = 0; i < explainer->said_count; i++)
        if (strcmp(explainer->said[i], sentence) == 0)
            return false;
    explainer->said = grow(explainer->said, explainer->said_count, sizeof *explainer->said);
    explainer->said[explainer->said_count++] = sentence;
    document_say(explainer->document, sentence);
    return true;
}

void define_r(struct explainer *explainer)
{
    say_once(explainer, "Let $r = (sqrt(5) - 1)/2 = 0.618...$, for which $r^2 + r = 1$, and let "
                        "$phi = 1/r = 1.618...$, the golden ratio.");
}

const char *place_words(struct document *document, const int64_t *place)
{
    if (!document->shown.is_army)
        return hole_words(document, (uint32_t)*place);
    return phrase(document, "$(%s)$",
                  keep(document, short_vector(place, document->shown.army.dimension)));
}

const char *hole_words(struct document *document, uint32_t hole)
{
    return phrase(document, "`%s`", board_hole_name(&document->shown.board, hole));
}

const char *places_words(struct document *document, const struct set *places)
{
    const char *list = "";
    for (size_t i = 0; i < places->count; i++) {
        if (i == LISTED_PLACES)
            return phrase(document, "%s and %zu more", list, places->count - i);
        list = listed(document, list, i, places->count, place_words(document, set_key(places, i)));
    }
    return list;
}

const char *jump_words(struct document *document, const int64_t *jump)
{
    return phrase(document, "`%s`", keep(document, jump_notation(&document->shown, jump)));
}

const char *axis_words(struct document *document, size_t axis)
{
    static const char *const names[] = {"row", "column", "layer"};
    const size_t named = document->shown.army.dimension == 3 ? 3 : 2;
    return axis < named ? names[axis] : phrase(document, "x%zu", axis + 1);
}

const char *linear_words(struct document *document, const int64_t *coefficients, int64_t sign,
                         int64_t constant)
{
    const size_t dimension = document->shown.army.dimension;
    const char *sum = "";
    for (size_t axis = 0; axis <= dimension; axis++) {
        const int64_t factor = axis < dimension ? sign * coefficients[axis] : constant;
        if (factor == 0)
            continue;
        const char *term = phrase(document, "%jd", imaxabs(factor));
        if (axis < dimension)
            term = imaxabs(factor) == 1
                       ? axis_words(document, axis)
                       : phrase(document, "%s * %s", term, axis_words(document, axis));
        sum = phrase(document, "%s%s%s", sum,
                     factor > 0 ? (*sum ? " + " : "") : (*sum ? " - " : "-"), term);
    }
    return *sum ? sum : "0";
}

static const char *count_words(struct document *document, int64_t times)
{
    return times == 1 ? "once" : times == 2 ? "twice" : counted(document, times, "time");
}

const char *times_words(struct document *document, struct range times)
{
    if (times.high == UNBOUNDED)
        return phrase(document, "at least %s", count_words(document, times.low));
    if (times.low == 0)
        return times.high == 0 ? "never"
                               : phrase(document, "at most %s", count_words(document, times.high));
    if (times.low == times.high)
        return count_words(document, times.low);
    return phrase(document, "at least %s, at most %s", count_words(document, times.low),
                  count_words(document, times.high));
}

const char *exact_words(struct document *document, const struct zphi *number)
{
    return keep(document, number_text(number));
}

const char *factor_words(struct document *document, const struct zphi *number)
{
    const char *words = exact_words(document, number);
    return strpbrk(words, " -") ? phrase(document, "(%s)", words) : words;
}

const char *total_words(struct document *document, const struct zphi *number)
{
    return keep(document, number_total(number));
}

void begin_sum(const struct document *document, struct tally *tally)
{
    tally_init(tally, document->is_brief ? BRIEF_TERMS : TALLY_TERMS);
}

const char *sum_words(struct document *document, struct tally *tally, const struct zphi *total)
{
    const char *terms = keep(document, tally_text(tally));
    tally_clear(tally);
    if (strcmp(terms, exact_words(document, total)) == 0)
        return total_words(document, total);
    return phrase(document, "%s = %s", terms, total_words(document, total));
}

const char *targets_words(const struct task *task)
{
    return task->targets.count == 1 ? "the target" : "the targets";
}

const char *targets_weigh(const struct task *task)
{
    return task->targets.count == 1 ? "the target weighs" : "the targets weigh";
}

const char *piece_of(const struct problem *problem)
{
    return problem->is_army ? "soldier" : "peg";
}

const char *site_of(const struct problem *problem)
{
    return problem->is_army ? "cell" : "hole";
}

const char *unit_of(enum measure measure)
{
    return measure == MEASURE_MOVES ? "move" : measure == MEASURE_PEGS_LEFT ? "peg" : "jump";
}
