/* The problem's part of the grammar. */
#include "kernel/memory.h"
#include "kernel/problem.h"

#include <stdlib.h>
#include <string.h>

static bool read_jumps_line(struct reader *in, enum lattice *lattice)
{
    size_t choice = 0;
    const bool read = read_keyword(in, "jumps") &&
                      read_choice(in, "a kind of jump", lattice_names, LATTICE_COUNT, &choice);
    *lattice = (enum lattice)choice;
    return read;
}

/* From the end of the line above the picture to the end of its last. */
static bool read_picture(struct reader *in, size_t rows, size_t columns, const char *allowed,
                         char *picture)
{
    for (size_t row = 0; row < rows; row++) {
        struct word marks;
        if (!read_line_end(in) || !read_word(in, "a row of the picture", &marks))
            return false;
        if (marks.length != columns)
            return refuse(in, FAULT_MALFORMED, "expected a row of %zu marks", columns);
        for (size_t i = 0; i < columns; i++)
            if (!strchr(allowed, marks.text[i]))
                return refuse(in, FAULT_MALFORMED, "expected only the marks %s", allowed);
        memcpy(picture + row * columns, marks.text, columns);
    }
    return true;
}

static bool marks_of_holes(struct reader *in, const struct board *board, const char *picture,
                           char *marks)
{
    const struct grid grid = board->grid;
    for (size_t cell = 0; cell < (size_t)grid.layers * grid.rows * grid.columns; cell++) {
        if ((picture[cell] == MARK_NONE) != (board->hole_at[cell] == NO_HOLE))
            return refuse(in, FAULT_MALFORMED, "the goal's holes differ from the start's");
        if (picture[cell] != MARK_NONE)
            marks[board->hole_at[cell]] = picture[cell];
    }
    return true;
}

static bool read_any_vacancy(struct reader *in, struct problem *problem)
{
    problem->any_vacancy = reader_take_new(in, "vacancy");
    if (problem->any_vacancy && board_count(&problem->board, problem->start, MARK_PEG) == 0)
        return refuse(in, FAULT_MALFORMED, "the start has no peg to take off");
    return !problem->any_vacancy || (read_keyword(in, "any") && read_line_end(in));
}

static bool read_goal(struct reader *in, struct problem *problem)
{
    const struct board *board = &problem->board;
    const struct grid grid = board->grid;
    problem->goal = memset(allocate(board->hole_count, 1), MARK_FREE, board->hole_count);
    problem->most = ANY_NUMBER;
    if (!read_line_end(in) || !read_any_vacancy(in, problem) || !read_keyword(in, "goal"))
        return false;
    if ((problem->stuck = reader_take_new(in, "stuck")))
        return true;
    if (reader_take(in, "at-most"))
        return read_integer(in, "a number of pegs", 0, MAX_COUNT, &problem->most);
    if (board->kind != BOARD_GRID)
        return read_picture(in, 1, board->hole_count, "x.?", problem->goal);
    char *picture = allocate((size_t)grid.layers * grid.rows, grid.columns);
    const bool read =
        read_picture(in, (size_t)grid.layers * grid.rows, grid.columns, "x.?-", picture) &&
        marks_of_holes(in, board, picture, problem->goal);
    free(picture);
    return read;
}

/* From the end of the start's picture to the end of the problem. */
static bool read_rules(struct reader *in, struct problem *problem)
{
    if (!read_goal(in, problem) || !read_line_end(in))
        return false;
    problem->unjumps = !problem->stuck && reader_take_new(in, "unjumps");
    return !problem->unjumps || read_line_end(in);
}

static bool read_grid(struct reader *in, struct problem *problem)
{
    int64_t rows, columns, layers;
    if (!read_integer(in, "a number of rows", 1, MAX_GRID_CELLS, &rows) ||
        !read_integer(in, "a number of columns", 1, MAX_GRID_CELLS / rows, &columns) ||
        !read_integer(in, "a number of layers", 1, MAX_GRID_CELLS / rows / columns, &layers))
        return false;
    struct grid grid = {
        .rows = (uint32_t)rows, .columns = (uint32_t)columns, .layers = (uint32_t)layers};
    char *picture = allocate((size_t)(layers * rows * columns), 1);
    bool read = read_line_end(in) && read_jumps_line(in, &grid.lattice) && read_line_end(in) &&
                read_keyword(in, "start") &&
                read_picture(in, (size_t)(layers * rows), grid.columns, "x.-", picture) &&
                board_init_grid(&problem->board, grid, picture, in->fault);
    if (read) {
        problem->start = allocate(problem->board.hole_count, 1);
        read = marks_of_holes(in, &problem->board, picture, problem->start);
    }
    free(picture);
    return read && read_rules(in, problem);
}

static bool read_graph_line(struct reader *in, struct board *board)
{
    uint32_t *holes = NULL;
    size_t length = 0;
    bool read;
    do {
        holes = grow(holes, length, sizeof *holes);
        read = read_hole(in, board, &holes[length++]);
    } while (read && reader_more(in));
    read = read && board_add_line(board, holes, length, in->fault);
    free(holes);
    return read && read_line_end(in);
}

static bool read_graph(struct reader *in, struct problem *problem)
{
    struct board *board = &problem->board;
    const bool edges = reader_take(in, "edges"), triples = !edges && reader_take_new(in, "triples");
    if (!edges && !triples && !reader_take(in, "lines"))
        return reader_expected(in, "\"lines\", \"edges\" or, in format 2, \"triples\"");
    board_init_graph(board, edges ? BOARD_EDGES : triples ? BOARD_TRIPLES : BOARD_LINES);
    if (!read_line_end(in) || !read_keyword(in, "holes"))
        return false;
    do {
        struct word name;
        if (!read_word(in, "a hole's name", &name) ||
            !board_add_hole(board, name.text, name.length, in->fault))
            return false;
    } while (reader_more(in));
    read_line_end(in);
    while (reader_take(in, edges ? "edge" : triples ? "triple" : "line"))
        if (!read_graph_line(in, board))
            return false;
    problem->start = allocate(board->hole_count, 1);
    return board_finish(board, in->fault) && read_keyword(in, "start") &&
           read_picture(in, 1, board->hole_count, "x.", problem->start) && read_rules(in, problem);
}

/* One or more different vectors, up to the end of the line. */
static bool read_vectors(struct reader *in, const char *what, int64_t limit, size_t most,
                         struct set *vectors)
{
    do {
        int64_t vector[MAX_DIMENSION];
        if (!read_vector(in, vectors->width, limit, vector))
            return false;
        if (set_has(vectors, vector))
            return refuse(in, FAULT_MALFORMED, "one of the %s is listed twice", what);
        if (set_add(vectors, vector) == most)
            return refuse(in, FAULT_MALFORMED, "there is a limit of %zu %s", most, what);
    } while (reader_more(in));
    return true;
}

static bool read_steps(struct reader *in, struct army *army)
{
    army->own_steps = reader_take(in, "steps");
    if (!army->own_steps)
        return read_jumps_line(in, &army->lattice) &&
               lattice_steps(army->lattice, &army->steps, in->fault);
    if (!read_vectors(in, "steps", 1, MAX_STEPS, &army->steps))
        return false;
    if (set_has(&army->steps, (const int64_t[MAX_DIMENSION]){0}))
        return refuse(in, FAULT_MALFORMED, "a step may not be zero");
    return true;
}

static bool read_piece(struct reader *in, struct set *piece)
{
    const size_t dimension = piece->width - 1;
    if (reader_take(in, "everywhere"))
        return true;
    do {
        int64_t inequality[MAX_DIMENSION + 1];
        if (!read_vector(in, dimension, MAX_COORDINATE, inequality) || !read_keyword(in, "<=") ||
            !read_integer(in, "a bound", -MAX_COORDINATE, MAX_COORDINATE, &inequality[dimension]))
            return false;
        if (set_add(piece, inequality) == MAX_INEQUALITIES)
            return refuse(in, FAULT_MALFORMED, "there is a limit of %d inequalities",
                          MAX_INEQUALITIES);
    } while (reader_take(in, "and"));
    return true;
}

static bool read_region(struct reader *in, const char *keyword, size_t dimension,
                        struct region *region)
{
    if (!read_keyword(in, keyword))
        return false;
    do {
        if (region->piece_count == MAX_PIECES)
            return refuse(in, FAULT_MALFORMED, "there is a limit of %d pieces", MAX_PIECES);
        if (!read_piece(in, region_add_piece(region, dimension)) || !read_line_end(in))
            return false;
    } while (reader_take(in, keyword));
    return true;
}

static bool read_army(struct reader *in, struct problem *problem)
{
    struct army *army = &problem->army;
    int64_t dimension;
    if (!read_integer(in, "a dimension", 1, MAX_DIMENSION, &dimension) || !read_line_end(in))
        return false;
    problem->is_army = true;
    army_init(army, (size_t)dimension);
    if (!read_steps(in, army) || !read_line_end(in) ||
        !read_region(in, "ground", army->dimension, &army->ground) ||
        !read_region(in, "soldiers", army->dimension, &army->soldiers) ||
        !read_keyword(in, "target") ||
        !read_vectors(in, "targets", MAX_COORDINATE, MAX_TARGETS, &army->targets))
        return false;
    for (size_t i = 0; i < army->targets.count; i++)
        if (!region_has(&army->ground, set_key(&army->targets, i)))
            return refuse(in, FAULT_MALFORMED, "the target %s is not on the ground",
                          place_label(problem, set_key(&army->targets, i)).text);
    return read_line_end(in);
}

bool read_problem(struct reader *in, struct problem *problem)
{
    *problem = (struct problem){0};
    if (reader_take(in, "grid"))
        return read_grid(in, problem);
    if (reader_take(in, "graph"))
        return read_graph(in, problem);
    if (reader_take(in, "army"))
        return read_army(in, problem);
    return reader_expected(in, "\"grid\", \"graph\" or \"army\"");
}
