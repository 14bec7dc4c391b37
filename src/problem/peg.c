#include "problem/peg.h"

#include "problem/army.h"
#include "problem/goal.h"
#include "problem/graph.h"
#include "problem/options.h"
#include "problem/places.h"
#include "problem/sheet.h"

enum { ANY_BOARD = 1 << KEYWORD_VACANCY | 1 << KEYWORD_GOAL | 1 << KEYWORD_UNJUMPS };

static bool read_start_and_goal(struct problem *problem, const struct sections *file,
                                const struct problem_options *options, struct fault *fault)
{
    const struct section *vacancy = &file->of[KEYWORD_VACANCY], *goal = &file->of[KEYWORD_GOAL],
                         *unjumps = &file->of[KEYWORD_UNJUMPS];
    enum naming naming;
    if (!naming_choose(&naming, options->names, problem, fault))
        return false;
    if (vacancy->line && !parse_vacancy(problem, naming, vacancy->rest, fault))
        return blame_line(fault, vacancy->line);
    if (*goal->rest && !parse_goal(problem, naming, goal->rest, fault))
        return blame_line(fault, goal->line);
    problem->unjumps = unjumps->line != 0;
    if (*unjumps->rest)
        return reject_at(fault, unjumps->line,
                         "\"unjumps\" stands alone on its line, or is left out");
    return override_start_and_goal(problem, options, fault);
}

static bool read_graph(struct problem *problem, const struct sections *file,
                       const struct problem_options *options, struct fault *fault)
{
    static const enum board_kind kinds[] = {BOARD_EDGES, BOARD_LINES, BOARD_TRIPLES};
    const enum keyword keyword = sections_graph(file);
    const struct label kind = label_of("a board of %s", keyword_names[keyword]);
    const char *what = kind.text;
    const unsigned keywords = 1U << keyword | 1U << KEYWORD_HOLES | ANY_BOARD;
    if (section_is_drawn(&file->of[KEYWORD_GOAL]))
        return reject_at(fault, file->of[KEYWORD_GOAL].line, "on %s, the goal goes on this line",
                         what);
    if (!sections_fit(file, keywords, what, fault) || !sections_spent(file, 1U << keyword, fault) ||
        !options_fit(options, OPTION_VACANCY | OPTION_AS, what, fault) ||
        !graph_parse(&problem->board, kinds[keyword - KEYWORD_EDGES], &file->of[KEYWORD_HOLES],
                     file->of[keyword].body, fault))
        return false;
    if (!file->of[KEYWORD_VACANCY].line && !options->vacancy && !options->board_only)
        return reject(fault, "no hole is empty; add a line \"vacancy HOLE\", or use --vacancy");
    problem_fill(problem);
    return read_start_and_goal(problem, file, options, fault);
}

static bool build_grid(struct problem *problem, struct sheet *marks, enum lattice lattice,
                       struct fault *fault)
{
    for (size_t cell = 0; cell < marks->rows * marks->columns; cell++)
        marks->cells[cell] = marks->cells[cell] ? marks->cells[cell] : MARK_NONE;
    const struct grid grid = {lattice, (uint32_t)marks->rows, (uint32_t)marks->columns, 1};
    if (!board_init_grid(&problem->board, grid, (const char *)marks->cells, fault))
        return false;
    problem_fill(problem);
    for (uint32_t hole = 0; hole < problem->board.hole_count; hole++)
        problem->start[hole] = (char)marks->cells[problem->board.cell_of[hole]];
    return true;
}

/* The goal's holes must be the board's, though the two pictures may be indented differently. */
static bool copy_goal(struct problem *problem, const struct sheet *marks, struct fault *fault)
{
    const struct board *board = &problem->board;
    uint32_t hole = 0;
    size_t shift[2] = {0}; /* modulo 2^64 */
    for (size_t cell = 0; cell < marks->rows * marks->columns; cell++) {
        if (!marks->cells[cell])
            continue;
        if (hole == board->hole_count)
            return reject(fault, "the goal's picture has more holes than the start's %u", hole);
        const size_t down = cell / marks->columns - board->cell_of[hole] / board->grid.columns;
        const size_t across = cell % marks->columns - board->cell_of[hole] % board->grid.columns;
        if (hole > 0 && (down != shift[0] || across != shift[1]))
            break;
        shift[0] = down;
        shift[1] = across;
        problem->goal[hole++] = (char)marks->cells[cell];
    }
    problem->most = ANY_NUMBER;
    return hole == board->hole_count ||
           reject(fault, "the goal's picture differs in shape from the start's, at or before %s",
                  board_hole_name(board, hole));
}

static bool read_pictures(struct problem *problem, const struct sections *file,
                          enum lattice lattice, struct fault *fault)
{
    const struct section *start = &file->of[KEYWORD_START], *goal = &file->of[KEYWORD_GOAL];
    if (!section_is_drawn(start))
        return reject_at(fault, start->line, "a board needs a line \"start\" above its picture");
    struct sheet marks;
    bool read = (sheet_read(&marks, start->body, "x.", fault) &&
                 build_grid(problem, &marks, lattice, fault)) ||
                blame_line(fault, start->line);
    sheet_clear(&marks);
    if (read && section_is_drawn(goal))
        read =
            (sheet_read(&marks, goal->body, "x.?", fault) && copy_goal(problem, &marks, fault)) ||
            blame_line(fault, goal->line);
    sheet_clear(&marks);
    return read;
}

static bool read_grid(struct problem *problem, const struct sections *file,
                      const struct problem_options *options, struct fault *fault)
{
    const unsigned keywords = 1U << KEYWORD_JUMPS | 1U << KEYWORD_START | ANY_BOARD;
    const struct section *jumps = &file->of[KEYWORD_JUMPS];
    enum lattice lattice = LATTICE_ORTHOGONAL;
    if (jumps->line && !parse_lattice(jumps->rest, &lattice, fault))
        return blame_line(fault, jumps->line);
    return sections_fit(file, keywords, "a board, whose end is given by \"goal\"", fault) &&
           sections_spent(file, 1U << KEYWORD_START | 1U << KEYWORD_GOAL, fault) &&
           options_fit(options, OPTION_VACANCY | OPTION_JUMPS | OPTION_PICTURE | OPTION_AS,
                       "a board", fault) &&
           override_lattice(&lattice, options, fault) &&
           read_pictures(problem, file, lattice, fault) &&
           read_start_and_goal(problem, file, options, fault);
}

bool peg_read(struct problem *problem, struct lines lines, const struct problem_options *options,
              struct fault *fault)
{
    *problem = (struct problem){0};
    struct sections file;
    if (!sections_find(&file, lines, fault))
        return false;
    if (file.of[KEYWORD_ARMY].line)
        return army_from_file(problem, &file, options, fault);
    return sections_graph(&file) != KEYWORD_NONE ? read_graph(problem, &file, options, fault)
                                                 : read_grid(problem, &file, options, fault);
}
