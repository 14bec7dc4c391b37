/* Unions, intersections and complements of regions, kept small. */
#include "base/factor.h"
#include "problem/region.h"

#include <stdlib.h>

/* Bounds the time and memory of one operation, in words of inequalities. */
enum { MAX_REGION_WORDS = 1 << 18, MAX_PRODUCT_WORDS = 1 << 20 };

void region_release(struct region *region)
{
    for (size_t i = 0; i < region->piece_count; i++)
        set_clear(&region->pieces[i]);
    free(region->pieces);
    *region = (struct region){0};
}

static size_t region_words(const struct region *region)
{
    size_t words = 0;
    for (size_t i = 0; i < region->piece_count; i++)
        words += region->pieces[i].count * region->pieces[i].width;
    return words;
}

static bool too_intricate(struct fault *fault)
{
    return reject(fault,
                  "this region is too intricate: the limit is %d pieces of %d inequalities, and "
                  "%d numbers in all",
                  MAX_PIECES, MAX_INEQUALITIES, MAX_REGION_WORDS);
}

/* Whether `narrow` has every inequality of `wide`. */
static bool lies_within(const struct set *narrow, const struct set *wide)
{
    for (size_t i = 0; i < wide->count; i++)
        if (!set_has(narrow, set_key(wide, i)))
            return false;
    return true;
}

/* Adds a copy of the piece, unless another covers it, and drops those that it covers. */
static bool add_piece(struct region *region, const struct set *piece, struct fault *fault)
{
    for (size_t i = 0; i < region->piece_count; i++)
        if (lies_within(piece, &region->pieces[i]))
            return true;
    size_t kept = 0;
    for (size_t i = 0; i < region->piece_count; i++) {
        if (lies_within(&region->pieces[i], piece))
            set_clear(&region->pieces[i]);
        else
            region->pieces[kept++] = region->pieces[i];
    }
    region->piece_count = kept;
    if (kept == MAX_PIECES || piece->count > MAX_INEQUALITIES ||
        region_words(region) + piece->count * piece->width > MAX_REGION_WORDS)
        return too_intricate(fault);
    set_copy(region_add_piece(region, piece->width - 1), piece);
    return true;
}

bool region_add_half_space(struct region *region, size_t dimension, const int64_t *inequality,
                           struct fault *fault)
{
    int64_t factor = 0, lowest[MAX_DIMENSION + 1];
    for (size_t axis = 0; axis < dimension; axis++)
        factor = common_factor(factor, inequality[axis]);
    if (!factor && inequality[dimension] < 0)
        return true;
    struct set piece;
    set_init(&piece, dimension + 1);
    bool fits = true;
    if (factor) {
        for (size_t i = 0; i <= dimension; i++) {
            lowest[i] = inequality[i] / factor - (inequality[i] % factor < 0);
            fits = fits && llabs(lowest[i]) <= MAX_COORDINATE;
        }
        set_add(&piece, lowest);
    }
    const bool added = fits ? add_piece(region, &piece, fault)
                            : reject(fault, "a number is beyond the limit of %d", MAX_COORDINATE);
    set_clear(&piece);
    return added;
}

bool region_add_rectangle(struct region *region, const struct range *sides, struct fault *fault)
{
    struct set piece;
    set_init(&piece, 3);
    for (int64_t axis = 0; axis < 2; axis++) {
        if (sides[axis].low != -UNBOUNDED)
            set_add(&piece, (int64_t[]){axis - 1, -axis, -sides[axis].low});
        if (sides[axis].high != UNBOUNDED)
            set_add(&piece, (int64_t[]){1 - axis, axis, sides[axis].high});
    }
    const bool added = add_piece(region, &piece, fault);
    set_clear(&piece);
    return added;
}

bool region_unite(struct region *region, const struct region *other, struct fault *fault)
{
    for (size_t i = 0; i < other->piece_count; i++)
        if (!add_piece(region, &other->pieces[i], fault))
            return false;
    return true;
}

/* The bound that a piece puts on `sign` times this vector, or UNREACHABLE. */
static int64_t bound_on(const struct set *piece, const int64_t *vector, int64_t sign)
{
    const size_t dimension = piece->width - 1;
    for (size_t i = 0; i < piece->count; i++) {
        const int64_t *inequality = set_key(piece, i);
        size_t axis = 0;
        while (axis < dimension && inequality[axis] == sign * vector[axis])
            axis++;
        if (axis == dimension)
            return inequality[dimension];
    }
    return UNREACHABLE;
}

/* Adds the inequalities of `piece` that `other` does not tighten. False if the two plainly have no
 * cell in common. */
static bool add_tightest(struct set *both, const struct set *piece, const struct set *other)
{
    for (size_t i = 0; i < piece->count; i++) {
        const int64_t *inequality = set_key(piece, i), bound = inequality[piece->width - 1];
        if (bound_on(other, inequality, -1) < -bound)
            return false;
        if (bound_on(other, inequality, 1) >= bound)
            set_add(both, inequality);
    }
    return true;
}

bool region_intersect(struct region *region, const struct region *other, struct fault *fault)
{
    if (region_words(region) * other->piece_count + region_words(other) * region->piece_count >
        MAX_PRODUCT_WORDS)
        return too_intricate(fault);
    struct region result = {0};
    bool added = true;
    for (size_t i = 0; added && i < region->piece_count * other->piece_count; i++) {
        const struct set *x = &region->pieces[i / other->piece_count];
        const struct set *y = &other->pieces[i % other->piece_count];
        struct set both;
        set_init(&both, x->width);
        if (add_tightest(&both, x, y) && add_tightest(&both, y, x))
            added = add_piece(&result, &both, fault);
        set_clear(&both);
    }
    region_release(region);
    *region = result;
    return added;
}

static bool add_outside(struct region *outside, const struct set *piece, struct fault *fault)
{
    const size_t dimension = piece->width - 1;
    for (size_t i = 0; i < piece->count; i++) {
        int64_t opposite[MAX_DIMENSION + 1];
        for (size_t word = 0; word <= dimension; word++)
            opposite[word] = -set_key(piece, i)[word] - (word == dimension);
        if (!region_add_half_space(outside, dimension, opposite, fault))
            return false;
    }
    return true;
}

bool region_complement(struct region *region, size_t dimension, struct fault *fault)
{
    struct region result = {0};
    region_add_piece(&result, dimension);
    bool made = true;
    for (size_t i = 0; made && i < region->piece_count; i++) {
        struct region outside = {0};
        made = add_outside(&outside, &region->pieces[i], fault) &&
               region_intersect(&result, &outside, fault);
        region_release(&outside);
    }
    region_release(region);
    *region = result;
    return made;
}
