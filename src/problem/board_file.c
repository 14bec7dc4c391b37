#include "problem/files.h"

#include "problem/goal.h"
#include "problem/graph.h"
#include "problem/legend.h"
#include "problem/overrides.h"
#include "problem/picture.h"
#include "problem/places.h"

#include <string.h>

static bool read_start_and_goal(struct problem *problem, const struct sections *file,
                                const struct problem_options *options, struct fault *fault)
{
    const struct section *vacancy = &file->of[KEYWORD_VACANCY], *goal = &file->of[KEYWORD_GOAL];
    if (vacancy->line && !parse_vacancy(problem, vacancy->rest, fault))
        return blame_section(vacancy, fault);
    if (goal->line && *goal->rest && !parse_goal(problem, goal->rest, fault))
        return blame_section(goal, fault);
    return override_start_and_goal(problem, options, fault);
}

bool graph_file(struct problem *problem, const struct sections *file,
                const struct problem_options *options, struct fault *fault)
{
    const enum keyword keyword = file->of[KEYWORD_EDGES].line ? KEYWORD_EDGES : KEYWORD_LINES;
    const bool edges = keyword == KEYWORD_EDGES;
    const char *what = edges ? "a board of edges" : "a board of lines";
    const struct section *goal = &file->of[KEYWORD_GOAL];
    if (goal->line && !*goal->rest)
        return reject_at(fault, goal->line, "on %s, the goal goes on this line", what);
    if (!sections_fit(file, 1U << keyword | 1U << KEYWORD_VACANCY | 1U << KEYWORD_GOAL, what,
                      fault) ||
        !sections_spent(file, 1U << keyword, fault) ||
        !options_fit(options, OPTION_VACANCY, what, fault) ||
        !graph_parse(&problem->board, edges ? BOARD_EDGES : BOARD_LINES, file->of[keyword].body,
                     fault))
        return false;
    if (!file->of[KEYWORD_VACANCY].line && !options->vacancy)
        return reject(fault, "no hole is empty; add a line \"vacancy HOLE\", or use --vacancy");
    problem_fill(problem);
    return read_start_and_goal(problem, file, options, fault);
}

/* The picture under a keyword, which may begin on the keyword's own line. */
static bool find_keyed_rows(struct rows *rows, const struct section *section,
                            const struct style *style, struct fault *fault)
{
    const struct row_rules rules = style_rules(style, true, section->after_blank);
    struct lines block = section->body;
    if (*section->rest) {
        block = (struct lines){block.at - 1, block.count + 1};
        memset(block.at->text, ' ', (size_t)(section->rest - block.at->text));
    }
    if (!rows_find(rows, block, &rules, fault))
        return false;
    rows->literal &= !*section->rest; /* the keyword's place is no margin */
    return rows->lines.count || reject_at(fault, section->line, "a picture should follow this");
}

/* With no "start", the picture may stand anywhere but under a bare "goal". */
static bool find_bare_rows(struct rows *rows, const struct sections *file,
                           const struct style *style, unsigned *used, struct fault *fault)
{
    static const enum keyword places[] = {KEYWORD_NONE, KEYWORD_JUMPS, KEYWORD_GOAL,
                                          KEYWORD_VACANCY};
    const struct row_rules rules = style_rules(style, false, false);
    for (size_t i = 0; i < COUNT_OF(places); i++) {
        if (*used >> places[i] & 1)
            continue;
        rows_clear(rows);
        if (!rows_find(rows, file->of[places[i]].body, &rules, fault))
            return false;
        if (rows->lines.count) {
            *used |= 1U << places[i];
            return true;
        }
    }
    return reject(fault, "holds no picture of a board. Draw one with x for a peg and . for an "
                         "empty hole, or name its marks with --symbols; a graph needs a line "
                         "\"edges\" or \"lines\", and an army a line \"army\"");
}

static bool read_jumps(struct style *style, const struct section *jumps,
                       const struct problem_options *options, struct fault *fault)
{
    style->knows_lattice = jumps->line || options->jumps;
    if (jumps->line && !parse_lattice(jumps->rest, &style->setting.lattice, fault))
        return blame_section(jumps, fault);
    return override_lattice(&style->setting.lattice, options, fault);
}

static bool read_pictures(struct problem *problem, const struct sections *file, struct style *style,
                          struct fault *fault)
{
    const struct section *start = &file->of[KEYWORD_START], *goal = &file->of[KEYWORD_GOAL];
    const bool drawn_goal = goal->line && !*goal->rest;
    unsigned used = 1U << KEYWORD_START | (unsigned)drawn_goal << KEYWORD_GOAL;
    style->setting.keyed = start->line != 0;
    style->setting.has_vacancy |= file->of[KEYWORD_VACANCY].line != 0;
    for (size_t i = 0; i < COUNT_OF(file->of) && !style->setting.legend_peg; i++)
        style->setting.legend_peg = legend_peg(&style->symbols, file->of[i].body);
    struct rows rows = {0};
    bool read = (start->line ? find_keyed_rows(&rows, start, style, fault)
                             : find_bare_rows(&rows, file, style, &used, fault)) &&
                sections_spent(file, used, fault) && picture_start(problem, &rows, style, fault);
    rows_clear(&rows);
    if (read && drawn_goal)
        read = find_keyed_rows(&rows, goal, style, fault) &&
               picture_goal(problem, &rows, style, fault);
    rows_clear(&rows);
    return read;
}

bool grid_file(struct problem *problem, const struct sections *file,
               const struct problem_options *options, struct fault *fault)
{
    const unsigned keywords =
        1U << KEYWORD_JUMPS | 1U << KEYWORD_START | 1U << KEYWORD_GOAL | 1U << KEYWORD_VACANCY;
    struct style style;
    if (!sections_fit(file, keywords, "a board, whose end is given by \"goal\"", fault) ||
        !options_fit(options, OPTION_VACANCY | OPTION_JUMPS | OPTION_PICTURE, "a board", fault) ||
        !style_init(&style, options, fault) ||
        !read_jumps(&style, &file->of[KEYWORD_JUMPS], options, fault) ||
        !read_pictures(problem, file, &style, fault) ||
        !read_start_and_goal(problem, file, options, fault))
        return false;
    const bool worded_goal = options->finish || options->goal ||
                             (file->of[KEYWORD_GOAL].line && *file->of[KEYWORD_GOAL].rest);
    const bool names_holes =
        style.setting.has_vacancy || (worded_goal && problem->most == ANY_NUMBER);
    return !style.doubt || !names_holes ||
           reject(fault, "the names of this picture's holes are in doubt: %s", style.doubt);
}
