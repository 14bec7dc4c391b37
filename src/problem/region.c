/* A region from words. */
#include "problem/region.h"

#include "base/text.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_BARS = 10, MAX_REGION_NESTING = 16, MAX_COMPARISONS = 1024 };

struct parser {
    const char *at;
    size_t dimension, depth, comparisons;
    struct fault *fault;
};

/* A coefficient for each axis, then a constant. */
struct linear {
    int64_t word[MAX_DIMENSION + 1];
};

/* plain + the sum of times[i] * |bar[i]| */
struct sum {
    struct linear plain, bar[MAX_BARS];
    int64_t times[MAX_BARS];
    size_t bars;
};

enum shape {
    SHAPE_EVERYWHERE,
    SHAPE_HALF_SPACE,
    SHAPE_HALF_PLANE,
    SHAPE_QUADRANT,
    SHAPE_CONE,
    SHAPE_STRIP, /* from here on, a shape has a width */
    SHAPE_SQUARE,
    SHAPE_RHOMBUS,
    SHAPE_HEXAGON,
    SHAPE_COUNT,
};

static const char *const vocabulary[] = {
    "everywhere", "half-space", "half-plane", "quadrant", "cone",  "strip",  "square",
    "rhombus",    "hexagon",    "row",        "column",   "layer", "outside"};

static bool parse_union(struct parser *in, struct region *region);

static bool take_axis(struct parser *in, int64_t *axis)
{
    static const char *const names[] = {"row", "column", "layer", "rows", "columns", "layers"};
    const size_t name = take_choice(&in->at, names, COUNT_OF(names));
    *axis = (int64_t)name % 3;
    if (name < COUNT_OF(names))
        return true;
    *axis = 1;
    if (take(&in->at, "col"))
        return true;
    if ((*in->at != 'x' && *in->at != 'X') || !is_digit(in->at[1]))
        return false;
    in->at++;
    take_integer(&in->at, axis);
    --*axis;
    return true;
}

static bool too_many_bars(struct parser *in)
{
    return reject(in->fault, "an inequality has more than the limit of %d absolute values",
                  MAX_BARS);
}

static bool parse_terms(struct parser *in, struct linear *plain, struct sum *sum);

/* Adds sign * term to `plain`, or to the absolute values of `sum` if there is one. */
static bool parse_term(struct parser *in, int64_t sign, struct linear *plain, struct sum *sum)
{
    int64_t times = 1, axis;
    const bool counted = take_integer(&in->at, &times);
    const bool starred = counted && take(&in->at, "*");
    if (sum && take(&in->at, "|")) {
        if (sum->bars == MAX_BARS)
            return too_many_bars(in);
        sum->times[sum->bars] = sign * times;
        if (!parse_terms(in, &sum->bar[sum->bars++], NULL))
            return false;
        if (!take(&in->at, "|"))
            return expected(in->at, "a closing \"|\"", in->fault);
    } else if (take_axis(in, &axis)) {
        if (axis < 0 || axis >= (int64_t)in->dimension)
            return reject(in->fault, "there is no axis %" PRId64 " in %zu dimensions", axis + 1,
                          in->dimension);
        times = plain->word[axis] += sign * times;
    } else if (counted && !starred) {
        times = plain->word[in->dimension] += sign * times;
    } else {
        return expected_choice(in->at, "a shape, or an inequality such as \"row <= 0\"", vocabulary,
                               COUNT_OF(vocabulary), in->fault);
    }
    return llabs(times) <= MAX_COORDINATE ||
           reject(in->fault, "a number is beyond the limit of %d", MAX_COORDINATE);
}

static bool parse_terms(struct parser *in, struct linear *plain, struct sum *sum)
{
    for (bool first = true;; first = false) {
        const bool minus = take(&in->at, "-");
        if (!minus && !take(&in->at, "+") && !first)
            return true;
        if (!parse_term(in, minus ? -1 : 1, plain, sum))
            return false;
    }
}

/* The cells where the sum is at most 0, given the signs of the absolute values before `bar`. As |v|
 * is the larger of v and -v, both signs must do where it is added, and either where it is taken. */
static bool solve_sum(struct parser *in, const struct sum *sum, size_t bar, struct linear partial,
                      struct region *region)
{
    if (bar == sum->bars) {
        partial.word[in->dimension] *= -1;
        return region_add_half_space(region, in->dimension, partial.word, in->fault);
    }
    struct linear mirrored = partial;
    for (size_t i = 0; i <= in->dimension; i++) {
        partial.word[i] += sum->times[bar] * sum->bar[bar].word[i];
        mirrored.word[i] -= sum->times[bar] * sum->bar[bar].word[i];
    }
    struct region other = {0};
    const bool solved =
        solve_sum(in, sum, bar + 1, partial, region) &&
        solve_sum(in, sum, bar + 1, mirrored, &other) &&
        (sum->times[bar] > 0 ? region_intersect : region_unite)(region, &other, in->fault);
    region_release(&other);
    return solved;
}

/* Keeps the cells where low + gap <= high. */
static bool narrow(struct parser *in, struct region *region, const struct sum *low,
                   const struct sum *high, int64_t gap)
{
    if (low->bars + high->bars > MAX_BARS)
        return too_many_bars(in);
    if ((in->comparisons += (size_t)1 << (low->bars + high->bars)) > MAX_COMPARISONS)
        return reject(in->fault, "this region comes to more than the limit of %d inequalities",
                      MAX_COMPARISONS);
    struct sum difference = *low;
    for (size_t i = 0; i <= in->dimension; i++)
        difference.plain.word[i] -= high->plain.word[i];
    difference.plain.word[in->dimension] += gap;
    for (size_t i = 0; i < high->bars; i++) {
        difference.bar[difference.bars] = high->bar[i];
        difference.times[difference.bars++] = -high->times[i];
    }
    struct region cells = {0};
    const bool narrowed = solve_sum(in, &difference, 0, difference.plain, &cells) &&
                          region_intersect(region, &cells, in->fault);
    region_release(&cells);
    return narrowed;
}

/* A chain such as -2 <= column <= 2. */
static bool parse_comparisons(struct parser *in, struct region *region)
{
    static const char *const relations[] = {"<=", ">=", "<", ">", "==", "="};
    enum { AT_MOST, AT_LEAST, BELOW, ABOVE };
    struct sum left = {0};
    region_add_piece(region, in->dimension);
    if (!parse_terms(in, &left.plain, &left))
        return false;
    for (bool first = true;; first = false) {
        const size_t relation = take_choice(&in->at, relations, COUNT_OF(relations));
        if (relation == COUNT_OF(relations))
            return !first || expected(in->at, "<=, <, =, > or >=", in->fault);
        struct sum right = {0};
        const int64_t gap = relation == BELOW || relation == ABOVE;
        if (!parse_terms(in, &right.plain, &right))
            return false;
        if (relation != AT_LEAST && relation != ABOVE && !narrow(in, region, &left, &right, gap))
            return false;
        if (relation != AT_MOST && relation != BELOW && !narrow(in, region, &right, &left, gap))
            return false;
        left = right;
    }
}

static void spell_shape(FILE *out, enum shape shape, size_t dimension, int64_t width)
{
    const int64_t radius = width / 2;
    switch (shape) {
    case SHAPE_EVERYWHERE:
        fputs("0 <= 0", out);
        return;
    case SHAPE_RHOMBUS:
        for (size_t axis = 1; axis <= dimension; axis++)
            fprintf(out, "+ |x%zu| ", axis);
        fprintf(out, "<= %" PRId64, radius);
        return;
    case SHAPE_HEXAGON:
        fprintf(out, "|row - column| <= %" PRId64 " and ", radius);
        /* fall through */
    case SHAPE_SQUARE:
        fprintf(out, "|row| <= %" PRId64, radius);
        break;
    default:
        fputs("row <= 0", out);
    }
    for (size_t axis = 2; axis <= dimension; axis++) {
        if (shape == SHAPE_QUADRANT)
            fprintf(out, " and x%zu <= 0", axis);
        else if (shape == SHAPE_CONE)
            fprintf(out, " and |x%zu| <= -row", axis);
        else if (shape >= SHAPE_STRIP)
            fprintf(out, " and %" PRId64 " <= x%zu <= %" PRId64, radius + 1 - width, axis, radius);
    }
}

static bool parse_shape(struct parser *in, enum shape shape, struct region *region)
{
    int64_t width = 1;
    if (shape >= SHAPE_STRIP &&
        (!take_integer(&in->at, &width) || width < 1 || width > MAX_COORDINATE ||
         (shape != SHAPE_STRIP && width % 2 == 0)))
        return reject(in->fault, "a %s needs its width in cells: %s number from 1 to %d",
                      vocabulary[shape], shape == SHAPE_STRIP ? "a" : "an odd", MAX_COORDINATE);
    struct text text;
    spell_shape(text_open(&text), shape, in->dimension, width);
    char *spelt = text_close(&text);
    const char *rest = in->at;
    in->at = spelt;
    const bool parsed = parse_union(in, region);
    in->at = rest;
    free(spelt);
    return parsed;
}

static bool parse_factor(struct parser *in, struct region *region)
{
    if (in->depth == MAX_REGION_NESTING)
        return reject(in->fault, "this region nests deeper than the limit of %d",
                      MAX_REGION_NESTING);
    in->depth++;
    bool parsed;
    const size_t shape = take_choice(&in->at, vocabulary, SHAPE_COUNT);
    if (shape < SHAPE_COUNT)
        parsed = parse_shape(in, (enum shape)shape, region);
    else if (take(&in->at, "outside"))
        parsed = parse_factor(in, region) && region_complement(region, in->dimension, in->fault);
    else if (take(&in->at, "("))
        parsed =
            parse_union(in, region) && (take(&in->at, ")") || expected(in->at, "\")\"", in->fault));
    else
        parsed = parse_comparisons(in, region);
    in->depth--;
    return parsed;
}

static bool parse_intersection(struct parser *in, struct region *region)
{
    bool parsed = parse_factor(in, region);
    while (parsed && (take(&in->at, "and") || take(&in->at, ","))) {
        struct region other = {0};
        parsed = parse_factor(in, &other) && region_intersect(region, &other, in->fault);
        region_release(&other);
    }
    return parsed;
}

static bool parse_union(struct parser *in, struct region *region)
{
    bool parsed;
    do {
        struct region other = {0};
        parsed = parse_intersection(in, &other) && region_unite(region, &other, in->fault);
        region_release(&other);
    } while (parsed && take(&in->at, "or"));
    return parsed;
}

bool region_parse(struct region *region, size_t dimension, const char *text, struct fault *fault)
{
    struct parser in = {.at = text, .dimension = dimension, .fault = fault};
    return parse_union(&in, region) &&
           (!*in.at || expected(in.at, "\"and\", \"or\" or the end of the line", fault));
}
