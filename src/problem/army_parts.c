#include "problem/army_parts.h"

#include "problem/places.h"

#include <stdlib.h>

/* Each comes before any other that it begins with. */
static const char *const direction_names[] = {
    "up-left", "up-right", "down-left",  "down-right", "up",   "down",       "left",
    "right",   "sideways", "orthogonal", "diagonal",   "both", "triangular", "except"};
static const int64_t directions[][2] = {{1, -1}, {1, 1},  {-1, -1}, {-1, 1},
                                        {1, 0},  {-1, 0}, {0, -1},  {0, 1}};
enum { SIDEWAYS = COUNT_OF(directions) };

static void add_sideways(struct set *steps)
{
    int64_t step[MAX_DIMENSION] = {0};
    for (size_t axis = 1; axis < steps->width; step[axis++] = 0)
        for (step[axis] = -1; step[axis] <= 1; step[axis] += 2)
            set_add(steps, step);
}

static bool parse_vector(const char **at, struct set *steps, struct fault *fault)
{
    int64_t step[MAX_DIMENSION], longest = 0;
    if (!parse_cell(at, steps->width, step, fault))
        return false;
    for (size_t axis = 0; axis < steps->width; axis++)
        longest = llabs(step[axis]) > longest ? llabs(step[axis]) : longest;
    if (longest != 1)
        return reject(fault, "a direction is the step to the cell that is jumped over: its "
                             "numbers are -1, 0 or 1, and not all 0");
    set_add(steps, step);
    return true;
}

static bool parse_direction(const char **at, struct set *steps, struct fault *fault)
{
    enum lattice lattice;
    if (take_lattice(at, &lattice)) {
        if (lattice == LATTICE_TRIANGULAR && steps->width != 2)
            return reject(fault, "triangular jumps need two dimensions");
        return lattice_steps(lattice, steps, fault);
    }
    const size_t name = take_choice(at, direction_names, SIDEWAYS + 1);
    if (name > SIDEWAYS && (!**at || is_letter(**at)))
        return expected_choice(*at, "orthogonal, diagonal, both, triangular or a direction",
                               direction_names, COUNT_OF(direction_names), fault);
    if (name > SIDEWAYS)
        return parse_vector(at, steps, fault);
    if (steps->width == 1 && (name == SIDEWAYS || directions[name][1]))
        return reject(fault, "in one dimension the only directions are up and down");
    if (name == SIDEWAYS)
        add_sideways(steps);
    else
        set_add(steps, (int64_t[MAX_DIMENSION]){directions[name][0], directions[name][1]});
    return true;
}

static bool parse_directions(const char *at, struct set *wanted, struct set *unwanted,
                             struct fault *fault)
{
    size_t listed = 0; /* counting repeats, so that a long list cannot take long */
    struct set *into = wanted;
    do {
        if (into == wanted && wanted->count && take(&at, "except"))
            into = unwanted;
        struct set steps;
        set_init(&steps, into->width);
        const bool parsed = parse_direction(&at, &steps, fault);
        for (size_t i = 0; i < steps.count; i++)
            set_add(into, set_key(&steps, i));
        listed += steps.count;
        set_clear(&steps);
        if (!parsed)
            return false;
        if (listed > MAX_STEPS)
            return reject(fault, "there are more directions than the limit of %d", MAX_STEPS);
        take_any(&at, ",;");
        take(&at, "and");
    } while (*at);
    return true;
}

static bool is_family(const struct set *steps, enum lattice lattice)
{
    struct set family;
    struct fault ignored;
    set_init(&family, steps->width);
    bool same = (lattice != LATTICE_TRIANGULAR || steps->width == 2) &&
                lattice_steps(lattice, &family, &ignored) && family.count == steps->count;
    for (size_t i = 0; same && i < steps->count; i++)
        same = set_has(&family, set_key(steps, i));
    set_clear(&family);
    return same;
}

/* A family's steps keep the kernel's order, however they were listed. */
static bool adopt_steps(struct army *army, const struct set *steps, struct fault *fault)
{
    if (!steps->count)
        return reject(fault, "no direction is left to jump in");
    for (size_t lattice = 0; lattice < LATTICE_COUNT; lattice++) {
        army->lattice = (enum lattice)lattice;
        if (is_family(steps, army->lattice))
            return lattice_steps(army->lattice, &army->steps, fault);
    }
    army->own_steps = true;
    for (size_t i = 0; i < steps->count; i++)
        set_add(&army->steps, set_key(steps, i));
    return true;
}

bool parse_steps(struct army *army, const char *text, struct fault *fault)
{
    struct set wanted, unwanted, steps;
    set_init(&wanted, army->dimension);
    set_init(&unwanted, army->dimension);
    set_init(&steps, army->dimension);
    bool parsed = parse_directions(skip_blanks(text), &wanted, &unwanted, fault);
    for (size_t i = 0; i < wanted.count; i++)
        if (!set_has(&unwanted, set_key(&wanted, i)))
            set_add(&steps, set_key(&wanted, i));
    parsed = parsed && adopt_steps(army, &steps, fault);
    set_clear(&wanted);
    set_clear(&unwanted);
    set_clear(&steps);
    return parsed;
}

static bool too_many_targets(struct fault *fault)
{
    return reject(fault, "there are more targets than the limit of %d", MAX_TARGETS);
}

bool add_target(struct army *army, const int64_t *cell, struct fault *fault)
{
    if (!region_has(&army->ground, cell))
        return reject(fault, "a target must lie on the ground, and this one does not");
    set_add(&army->targets, cell);
    return army->targets.count <= MAX_TARGETS || too_many_targets(fault);
}

bool parse_targets(struct army *army, const char *text, struct fault *fault)
{
    if (take(&text, "stuck"))
        return reject(fault, "\"stuck\" is for a board; an army's goal is to reach its targets");
    take(&text, "reach");
    for (size_t listed = 0; listed <= MAX_TARGETS; listed++) {
        int64_t cell[MAX_DIMENSION] = {0};
        if (take(&text, "row") ? !parse_cell(&text, 1, cell, fault)
                               : !parse_cell(&text, army->dimension, cell, fault))
            return false;
        if (!add_target(army, cell, fault))
            return false;
        take_any(&text, ",;");
        take(&text, "and");
        if (!*text)
            return true;
    }
    return too_many_targets(fault);
}
