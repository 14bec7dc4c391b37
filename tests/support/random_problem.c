#include "tests/support/random_problem.h"

#include "base/text.h"
#include "kernel/memory.h"
#include "tests/support/tap.h"

#include <stdlib.h>
#include <string.h>

enum { AXES = 3 }; /* layer, row, column */
enum { LONGEST_LINE = 6 };

static uint32_t between(struct random *random, uint32_t low, uint32_t high)
{
    return low + random_below(random, high - low + 1);
}

static bool one_in(struct random *random, uint32_t chances)
{
    return random_below(random, chances) == 0;
}

static uint32_t *shuffled(struct random *random, uint32_t count)
{
    uint32_t *order = allocate(count, sizeof *order);
    for (uint32_t i = 0; i < count; i++) {
        const uint32_t j = random_below(random, i + 1);
        order[i] = order[j];
        order[j] = i;
    }
    return order;
}

static void require(bool built)
{
    if (!built)
        abort();
}

/* A rectangle or box of at least `holes` cells, with not many to spare. */
static struct grid random_extent(struct random *random, uint32_t holes, bool is_box)
{
    struct grid grid = {.layers = is_box ? between(random, 2, 3) : 1, .rows = 1};
    while ((grid.rows + 1) * (grid.rows + 1) * grid.layers <= holes + 4)
        grid.rows++;
    if (one_in(random, 4))
        grid.rows = between(random, 1, grid.rows);
    grid.columns = (holes - 1) / (grid.rows * grid.layers) + between(random, 1, 2);
    grid.lattice = (enum lattice)random_below(random, is_box ? LATTICE_TRIANGULAR : LATTICE_COUNT);
    if (one_in(random, 3))
        grid.lattice = LATTICE_ORTHOGONAL;
    return grid;
}

/* Takes cells away until at most `holes` are left, sometimes in pairs that keep a symmetry. */
static void random_grid(struct board *board, struct random *random, uint32_t holes, bool is_box)
{
    const struct grid grid = random_extent(random, holes, is_box);
    const uint32_t cells = grid.layers * grid.rows * grid.columns;
    char *picture = memset(allocate(cells + 1, 1), MARK_PEG, cells);
    const bool symmetric = one_in(random, 2), by_mirror = one_in(random, 2);
    for (uint32_t left = cells; left > holes;) {
        const uint32_t cell = random_below(random, cells), column = cell % grid.columns;
        const uint32_t image = by_mirror ? cell - 2 * column + grid.columns - 1 : cells - 1 - cell;
        const uint32_t pair[2] = {cell, symmetric ? image : cell};
        for (size_t i = 0; i < 2; i++) {
            left -= picture[pair[i]] != MARK_NONE;
            picture[pair[i]] = MARK_NONE;
        }
    }
    struct fault fault = {0};
    require(board_init_grid(board, grid, picture, &fault));
    free(picture);
}

static void begin_graph(struct board *board, enum board_kind kind, uint32_t holes, char initial)
{
    struct fault fault = {0};
    board_init_graph(board, kind);
    for (uint32_t hole = 0; hole < holes; hole++) {
        char name[16];
        const int length = snprintf(name, sizeof name, "%c%u", initial, hole + 1);
        require(board_add_hole(board, name, (size_t)length, &fault));
    }
}

static void add_line(struct board *board, const uint32_t *holes, size_t length)
{
    struct fault fault = {0};
    require(board_add_line(board, holes, length, &fault));
}

static void finish_graph(struct board *board)
{
    struct fault fault = {0};
    require(board_finish(board, &fault));
}

/* A cycle, or a tree or forest, with a few more edges. */
static void random_edges(struct board *board, struct random *random, uint32_t holes)
{
    begin_graph(board, BOARD_EDGES, holes, 'v');
    const bool is_cycle = one_in(random, 4), falls_apart = one_in(random, 5);
    const uint32_t rarity = between(random, 1, is_cycle || one_in(random, 2) ? 4 * holes : 4);
    for (uint32_t hole = 1; hole < holes; hole++) {
        const uint32_t lowest = falls_apart && hole >= holes / 2 ? holes / 2 : 0;
        if (hole == lowest)
            continue;
        const uint32_t parent = is_cycle ? hole - 1 : between(random, lowest, hole - 1);
        const uint32_t other = between(random, lowest, hole - 1);
        add_line(board, (uint32_t[]){parent, hole}, 2);
        if (is_cycle && hole == holes - 1 && parent != lowest)
            add_line(board, (uint32_t[]){hole, lowest}, 2);
        else if (other != parent && one_in(random, rarity))
            add_line(board, (uint32_t[]){hole, other}, 2);
    }
    finish_graph(board);
}

/* A graph of many twins: vertices of a few kinds, where the kinds decide which are joined. */
static void random_clones(struct board *board, struct random *random, uint32_t holes)
{
    enum { MOST_KINDS = 5 };
    begin_graph(board, BOARD_EDGES, holes, 'v');
    const uint32_t kinds = between(random, 2, holes < MOST_KINDS ? holes : MOST_KINDS);
    const uint32_t crowded = between(random, 1, kinds);
    bool is_joined[MOST_KINDS][MOST_KINDS];
    for (uint32_t a = 0; a < kinds; a++)
        for (uint32_t b = 0; b <= a; b++)
            is_joined[a][b] = is_joined[b][a] = a == b + 1 || one_in(random, 6);
    for (uint32_t a = 0; a < holes; a++)
        for (uint32_t b = 0; b < a; b++)
            if (is_joined[a < kinds ? a : a % crowded][b < kinds ? b : b % crowded])
                add_line(board, (uint32_t[]){b, a}, 2);
    finish_graph(board);
}

static void random_lines(struct board *board, struct random *random, uint32_t holes)
{
    begin_graph(board, BOARD_LINES, holes, 'p');
    for (uint32_t lines = between(random, holes / 3, holes); lines > 0; lines--) {
        uint32_t *order = shuffled(random, holes);
        add_line(board, order, between(random, 3, holes < LONGEST_LINE ? holes : LONGEST_LINE));
        free(order);
    }
    finish_graph(board);
}

/* Jumps that mostly go one way only. */
static void random_triples(struct board *board, struct random *random, uint32_t holes)
{
    begin_graph(board, BOARD_TRIPLES, holes, 't');
    for (uint32_t lines = between(random, holes, 3 * holes); lines > 0; lines--) {
        uint32_t *order = shuffled(random, holes);
        add_line(board, order, 3);
        if (one_in(random, 3))
            add_line(board, (uint32_t[]){order[2], order[1], order[0]}, 3);
        free(order);
    }
    finish_graph(board);
}

static void random_board(struct board *board, struct random *random, uint32_t most_holes)
{
    const uint32_t holes = between(random, most_holes / 2 + 1, most_holes);
    const uint32_t kind = random_below(random, 10);
    if (kind < 2)
        random_edges(board, random, holes);
    else if (kind < 3)
        random_lines(board, random, holes);
    else
        random_grid(board, random, holes, kind == 3);
}

static char *all_marks(const struct board *board, char mark)
{
    return memset(allocate(board->hole_count + 1, 1), mark, board->hole_count);
}

static char *random_start(const struct board *board, struct random *random)
{
    const uint32_t holes = board->hole_count;
    char *start = all_marks(board, MARK_PEG);
    const bool symmetric = one_in(random, 4);
    for (uint32_t n = one_in(random, 2) ? 1 : between(random, 1, holes / 2 + 1); n > 0; n--) {
        const uint32_t hole = random_below(random, holes);
        start[hole] = start[symmetric ? holes - 1 - hole : hole] = MARK_EMPTY;
    }
    return start;
}

/* Makes up to `jumps` random jumps. */
static void play_on(const struct board *board, char *position, uint32_t jumps,
                    struct random *random)
{
    for (; jumps > 0; jumps--) {
        const struct jump *chosen = NULL;
        uint32_t legal = 0;
        for (size_t j = 0; j < board->jump_count; j++) {
            const struct jump *jump = &board->jumps[j];
            if (position[jump->from] == MARK_PEG && position[jump->over] == MARK_PEG &&
                position[jump->to] == MARK_EMPTY && one_in(random, ++legal))
                chosen = jump;
        }
        if (!chosen)
            return;
        position[chosen->from] = position[chosen->over] = MARK_EMPTY;
        position[chosen->to] = MARK_PEG;
    }
}

/* The end of a random play, which is often disturbed: by two holes changing places, or by three in
 * a line changing marks, which no colouring modulo 2 can see. */
static char *random_end(const struct problem *problem, struct random *random)
{
    const struct board *board = &problem->board;
    const uint32_t holes = board->hole_count;
    char *end = duplicate(problem->start, holes + 1, 1);
    play_on(board, end, one_in(random, 4) ? random_below(random, holes) : holes, random);
    if (one_in(random, 3)) {
        const uint32_t a = random_below(random, holes), b = random_below(random, holes);
        const char mark = end[a];
        end[a] = end[b];
        end[b] = mark;
    } else if (one_in(random, 2) && board->jump_count > 0) {
        const struct jump jump = board->jumps[random_below(random, (uint32_t)board->jump_count)];
        const uint32_t line[3] = {jump.from, jump.over, jump.to};
        for (size_t i = 0; i < 3; i++)
            end[line[i]] = end[line[i]] == MARK_PEG ? MARK_EMPTY : MARK_PEG;
    }
    return end;
}

static void random_goal(struct problem *problem, struct random *random)
{
    enum { ONE_HOLE, ANY_HOLE, AT_MOST, REACH, PICTURE, POSITION, KINDS };
    const struct board *board = &problem->board;
    const uint32_t holes = board->hole_count, kind = random_below(random, KINDS);
    char *end = random_end(problem, random);
    char *goal = problem->goal = all_marks(board, kind == ONE_HOLE ? MARK_EMPTY : MARK_FREE);
    problem->most = ANY_NUMBER;
    if (kind == ONE_HOLE)
        goal[random_below(random, holes)] = MARK_PEG;
    else if (kind == ANY_HOLE)
        problem->most = 1;
    else if (kind == AT_MOST)
        problem->most = between(random, 0, board_count(board, end, MARK_PEG) + 1);
    for (uint32_t hole = 0; hole < holes; hole++) {
        const bool is_new = problem->start[hole] == MARK_EMPTY;
        if (kind == REACH && one_in(random, is_new ? 2 : holes / 2 + 1))
            goal[hole] = MARK_PEG;
        else if (kind == POSITION || (kind == PICTURE && !one_in(random, 4)))
            goal[hole] = end[hole];
    }
    free(end);
}

void random_problem(struct problem *problem, struct random *random, uint32_t most_holes)
{
    *problem = (struct problem){0};
    random_board(&problem->board, random, most_holes);
    problem->start = random_start(&problem->board, random);
    random_goal(problem, random);
}

void random_crowd(struct problem *problem, struct random *random, uint32_t most_holes)
{
    *problem = (struct problem){0};
    random_clones(&problem->board, random, between(random, most_holes / 2 + 1, most_holes));
    problem->start = random_start(&problem->board, random);
    random_goal(problem, random);
}

void random_variant(struct problem *problem, struct random *random, uint32_t most_holes)
{
    *problem = (struct problem){0};
    const bool is_one_way = one_in(random, 3);
    if (is_one_way)
        random_triples(&problem->board, random, between(random, most_holes / 2 + 1, most_holes));
    else
        random_board(&problem->board, random, most_holes);
    const uint32_t game = random_below(random, 3);
    problem->any_vacancy = one_in(random, 3) || (game == 0 && !is_one_way);
    problem->start = problem->any_vacancy ? all_marks(&problem->board, MARK_PEG)
                                          : random_start(&problem->board, random);
    problem->unjumps = game == 1;
    problem->stuck = game == 2;
    problem->most = ANY_NUMBER;
    if (problem->stuck)
        problem->goal = all_marks(&problem->board, MARK_FREE);
    else
        random_goal(problem, random);
}

/* A rigid motion of a grid: new axis i is old axis `source[i]`, perhaps reversed. */
struct motion {
    uint32_t source[AXES];
    bool reversed[AXES];
};

static uint32_t move_cell(const struct motion *motion, const uint32_t *size, uint32_t cell)
{
    const uint32_t at[AXES] = {cell / size[2] / size[1], cell / size[2] % size[1], cell % size[2]};
    uint32_t moved = 0;
    for (size_t i = 0; i < AXES; i++) {
        const uint32_t axis = motion->source[i];
        moved = moved * size[axis] + (motion->reversed[i] ? size[axis] - 1 - at[axis] : at[axis]);
    }
    return moved;
}

static void turn_grid(struct board *twin, const struct board *board, struct random *random,
                      uint32_t *image)
{
    struct grid grid = board->grid;
    const uint32_t size[AXES] = {grid.layers, grid.rows, grid.columns};
    const uint32_t row_axis = between(random, 1, 2);
    struct motion motion = {.source = {0, row_axis, AXES - row_axis}};
    for (size_t i = 0; i < AXES; i++)
        motion.reversed[i] = one_in(random, 2);
    if (grid.lattice == LATTICE_TRIANGULAR) /* its one diagonal must stay the same diagonal */
        motion.reversed[2] = motion.reversed[1];
    grid.rows = size[motion.source[1]];
    grid.columns = size[motion.source[2]];

    const size_t cells = (size_t)size[0] * size[1] * size[2];
    char *picture = memset(allocate(cells + 1, 1), MARK_NONE, cells);
    for (uint32_t hole = 0; hole < board->hole_count; hole++)
        picture[move_cell(&motion, size, board->cell_of[hole])] = MARK_PEG;
    struct fault fault = {0};
    require(board_init_grid(twin, grid, picture, &fault));
    for (uint32_t hole = 0; hole < board->hole_count; hole++)
        image[hole] = twin->hole_at[move_cell(&motion, size, board->cell_of[hole])];
    free(picture);
}

/* The lines come in the opposite order, and each runs the other way. */
static void rename_graph(struct board *twin, const struct board *board, const uint32_t *image)
{
    begin_graph(twin, board->kind, board->hole_count, 'w');
    for (size_t i = board->line_count; i-- > 0;) {
        const struct line *line = &board->lines[i];
        uint32_t *holes = allocate(line->length, sizeof *holes);
        for (size_t k = 0; k < line->length; k++)
            holes[k] = image[line->holes[line->length - 1 - k]];
        add_line(twin, holes, line->length);
        free(holes);
    }
    finish_graph(twin);
}

void random_twin(struct problem *twin, const struct problem *problem, struct random *random,
                 uint32_t *image)
{
    const struct board *board = &problem->board;
    uint32_t *moved = shuffled(random, board->hole_count);
    *twin = (struct problem){.start = all_marks(board, MARK_EMPTY),
                             .goal = all_marks(board, MARK_EMPTY),
                             .most = problem->most};
    if (board->kind == BOARD_GRID)
        turn_grid(&twin->board, board, random, moved);
    else
        rename_graph(&twin->board, board, moved);
    for (uint32_t hole = 0; hole < board->hole_count; hole++) {
        twin->start[moved[hole]] = problem->start[hole];
        twin->goal[moved[hole]] = problem->goal[hole];
    }
    if (image)
        memcpy(image, moved, board->hole_count * sizeof *image);
    free(moved);
}

void note_problem(const struct problem *problem)
{
    struct text text;
    print_statement(text_open(&text), problem);
    char *statement = text_close(&text);
    tap_note("%s", statement);
    free(statement);
}
