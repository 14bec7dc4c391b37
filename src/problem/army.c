#include "problem/army.h"

#include "problem/places.h"
#include "problem/region.h"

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

/* Families, directions such as `up` and vectors, then perhaps `except` and more of them. */
static bool parse_steps(struct army *army, const char *text, struct fault *fault)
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

#define TOO_MANY_TARGETS "there are more targets than the limit of %d"

static bool add_target(struct army *army, const int64_t *cell, struct fault *fault)
{
    if (!region_has(&army->ground, cell))
        return reject(fault, "a target must lie on the ground, and this one does not");
    set_add(&army->targets, cell);
    return army->targets.count <= MAX_TARGETS || reject(fault, TOO_MANY_TARGETS, MAX_TARGETS);
}

static bool parse_targets(struct army *army, const char *text, struct fault *fault)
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
    return reject(fault, TOO_MANY_TARGETS, MAX_TARGETS);
}

static bool refuse_army_unjumps(struct fault *fault)
{
    return reject(fault, "unjumps are for a board: every proof about an army rests on weights that "
                         "no step raises, and undoing a jump can raise them");
}

/* Gives it the steps of --jumps, and the targets of --row, --finish or --goal. */
static bool override_army(struct army *army, const struct problem_options *options,
                          struct fault *fault)
{
    if (options->unjumps)
        return refuse_army_unjumps(fault);
    if (options->jumps && !parse_steps(army, options->jumps, fault))
        return blame(fault, "--jumps");
    const char *name, *goal = goal_option(options, &name);
    if (goal && !parse_targets(army, goal, fault))
        return blame(fault, name);
    if (goal && options->row)
        return reject(fault, "--row and %s both give the target; keep one", name);
    int64_t cell[MAX_DIMENSION] = {0};
    return !options->row || (parse_integer(options->row, "--row", 0, MAX_COORDINATE, cell, fault) &&
                             (add_target(army, cell, fault) || blame(fault, "--row")));
}

/* A region is words on the keyword's line; or nothing or "outside" there, and then a drawing. */
static bool read_region(struct army *army, const struct sections *file, enum keyword keyword,
                        struct set *drawn_targets, struct fault *fault)
{
    const struct section *section = &file->of[keyword];
    const bool is_ground = keyword == KEYWORD_GROUND;
    struct region *region = is_ground ? &army->ground : &army->soldiers;
    const char *rest = !section->line ? is_ground ? "everywhere" : "half-space" : section->rest;
    const bool is_drawn = section_is_drawn(section);
    if (is_drawn && army->dimension != 2)
        return reject_at(fault, section->line,
                         "a drawing needs two dimensions; give this region in words");
    if (is_drawn
            ? !drawing_read(region, section->body, is_ground, *rest != '\0', drawn_targets, fault)
            : !region_parse(region, army->dimension, rest, fault))
        return blame_line(fault, section->line);
    return region->piece_count || reject_at(fault, section->line, "this region has no cells");
}

static bool read_targets(struct army *army, const struct sections *file, const struct set *drawn,
                         struct fault *fault)
{
    for (size_t i = 0; i < drawn->count; i++)
        if (!add_target(army, set_key(drawn, i), fault))
            return false;
    static const enum keyword keywords[] = {KEYWORD_TARGET, KEYWORD_GOAL};
    for (size_t i = 0; i < COUNT_OF(keywords); i++) {
        const struct section *section = &file->of[keywords[i]];
        if (section->line && !parse_targets(army, section->rest, fault))
            return blame_line(fault, section->line);
    }
    return army->targets.count ||
           reject(fault,
                  "this army has no target; add a line such as \"target 4,0\", or use --row");
}

static bool begin_army(struct problem *problem, int64_t dimension,
                       const struct problem_options *options, struct fault *fault)
{
    if (options->dimension &&
        !parse_integer(options->dimension, "--dim", 1, MAX_DIMENSION, &dimension, fault))
        return false;
    army_init(&problem->army, (size_t)dimension);
    return problem->is_army = true;
}

bool army_from_file(struct problem *problem, const struct sections *file,
                    const struct problem_options *options, struct fault *fault)
{
    const unsigned keywords = 1U << KEYWORD_ARMY | 1U << KEYWORD_JUMPS | 1U << KEYWORD_GROUND |
                              1U << KEYWORD_SOLDIERS | 1U << KEYWORD_TARGET | 1U << KEYWORD_GOAL;
    const struct section *of = file->of, *jumps = &of[KEYWORD_JUMPS];
    if (of[KEYWORD_UNJUMPS].line)
        return refuse_army_unjumps(fault) || blame_line(fault, of[KEYWORD_UNJUMPS].line);
    if (!sections_fit(file, keywords, "an army", fault) ||
        !options_fit(options, OPTION_JUMPS | OPTION_ROW | OPTION_DIMENSION | OPTION_AS,
                     "an army's file", fault))
        return false;
    const char *at = of[KEYWORD_ARMY].rest;
    int64_t dimension = 2;
    take_integer(&at, &dimension);
    take_choice(&at, (const char *const[]){"dimensions", "dimension", "d"}, 3);
    if (*at || dimension < 1 || dimension > MAX_DIMENSION)
        return reject_at(fault, of[KEYWORD_ARMY].line,
                         "\"army\" takes only its dimension, from 1 to the limit of %d",
                         MAX_DIMENSION);
    if (!begin_army(problem, dimension, options, fault))
        return false;

    struct army *army = &problem->army;
    if (!options->jumps && !parse_steps(army, jumps->line ? jumps->rest : "orthogonal", fault))
        return blame_line(fault, jumps->line);
    struct set drawn;
    set_init(&drawn, army->dimension);
    const bool read = read_region(army, file, KEYWORD_GROUND, &drawn, fault) &&
                      read_region(army, file, KEYWORD_SOLDIERS, &drawn, fault) &&
                      sections_spent(file, 1U << KEYWORD_GROUND | 1U << KEYWORD_SOLDIERS, fault) &&
                      override_army(army, options, fault) &&
                      (army->targets.count || read_targets(army, file, &drawn, fault));
    set_clear(&drawn);
    return read;
}

bool army_from_words(struct problem *problem, struct army_words words,
                     const struct problem_options *options, struct fault *fault)
{
    struct army *army = &problem->army;
    return begin_army(problem, 2, options, fault) &&
           region_parse(&army->ground, army->dimension, words.ground, fault) &&
           region_parse(&army->soldiers, army->dimension, words.soldiers, fault) &&
           override_army(army, options, fault) &&
           (options->jumps || parse_steps(army, words.jumps, fault)) &&
           (army->targets.count || !words.targets || parse_targets(army, words.targets, fault));
}
