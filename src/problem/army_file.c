#include "problem/army_file.h"

#include "problem/army_parts.h"
#include "problem/drawing.h"
#include "problem/overrides.h"
#include "problem/pieces.h"
#include "problem/region.h"

static bool read_dimension(size_t *dimension, const struct section *army, struct fault *fault)
{
    const char *at = army->rest;
    int64_t value = 2;
    take_integer(&at, &value);
    take_choice(&at, (const char *const[]){"dimensions", "dimension", "d"}, 3);
    if (*at || value < 1 || value > MAX_DIMENSION)
        return reject_at(fault, army->line,
                         "\"army\" takes only its dimension, from 1 to the limit of %d",
                         MAX_DIMENSION);
    *dimension = (size_t)value;
    return true;
}

/* A region is words on the keyword's line; or nothing or "outside" there, and then a drawing. */
static bool read_region(struct army *army, const struct sections *file, enum keyword keyword,
                        struct set *drawn_targets, unsigned *used, struct fault *fault)
{
    const struct section *section = &file->of[keyword];
    const bool is_ground = keyword == KEYWORD_GROUND;
    struct region *region = is_ground ? &army->ground : &army->soldiers;
    const char *rest = !section->line ? is_ground ? "everywhere" : "half-space" : section->rest;
    bool read;
    if (!section_is_drawn(section)) {
        read = region_parse(region, army->dimension, rest, fault);
    } else {
        *used |= 1U << keyword;
        read = army->dimension == 2
                   ? drawing_read(region, section->body, is_ground, *rest != '\0', drawn_targets,
                                  fault)
                   : reject(fault, "a drawing needs two dimensions; give this region in words");
    }
    if (read && !region->piece_count)
        read = reject(fault, "this region has no cells");
    return read || blame_section(section, fault);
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
            return blame_section(section, fault);
    }
    return army->targets.count ||
           reject(fault,
                  "this army has no target; add a line such as \"target 4,0\", or use --row");
}

bool army_file(struct problem *problem, const struct sections *file,
               const struct problem_options *options, struct fault *fault)
{
    const unsigned keywords = 1U << KEYWORD_ARMY | 1U << KEYWORD_JUMPS | 1U << KEYWORD_GROUND |
                              1U << KEYWORD_SOLDIERS | 1U << KEYWORD_TARGET | 1U << KEYWORD_GOAL;
    size_t dimension;
    if (file->of[KEYWORD_UNJUMPS].line)
        return refuse_army_unjumps(fault) || blame_section(&file->of[KEYWORD_UNJUMPS], fault);
    if (!sections_fit(file, keywords, "an army", fault) ||
        !options_fit(options, OPTION_JUMPS | OPTION_ROW | OPTION_DIMENSION | OPTION_AS,
                     "an army's file", fault) ||
        !read_dimension(&dimension, &file->of[KEYWORD_ARMY], fault) ||
        !override_dimension(&dimension, options, fault))
        return false;

    struct army *army = &problem->army;
    problem->is_army = true;
    army_init(army, dimension);
    const struct section *jumps = &file->of[KEYWORD_JUMPS];
    if (!options->jumps && !parse_steps(army, jumps->line ? jumps->rest : "orthogonal", fault))
        return blame_section(jumps, fault);

    unsigned used = 0;
    struct set drawn;
    set_init(&drawn, dimension);
    const bool read = read_region(army, file, KEYWORD_GROUND, &drawn, &used, fault) &&
                      read_region(army, file, KEYWORD_SOLDIERS, &drawn, &used, fault) &&
                      sections_spent(file, used, fault) && override_army(army, options, fault) &&
                      (army->targets.count || read_targets(army, file, &drawn, fault));
    set_clear(&drawn);
    return read;
}
