#include "kernel/board.h"

#include "kernel/memory.h"
#include "kernel/reader.h"

#include <stdlib.h>
#include <string.h>

enum { NAME_WORDS = (MAX_NAME_BYTES + 1) / sizeof(int64_t), LETTERS = 26 };

void board_init_graph(struct board *board, enum board_kind kind)
{
    *board = (struct board){.kind = kind};
    set_init(&board->names, NAME_WORDS);
}

void board_clear(struct board *board)
{
    for (size_t i = 0; i < board->line_count; i++)
        free(board->lines[i].holes);
    free(board->lines);
    if (board->kind == BOARD_TRIPLES) {
        free(board->reversed);
        free(board->first_reversed);
    }
    free(board->jumps);
    free(board->first_jump);
    free(board->hole_at);
    free(board->cell_of);
    set_clear(&board->names);
    *board = (struct board){0};
}

const char *board_hole_name(const struct board *board, uint32_t hole)
{
    return (const char *)set_key(&board->names, hole);
}

uint32_t board_find_hole(const struct board *board, const char *name, size_t length)
{
    int64_t key[NAME_WORDS] = {0};
    if (length > MAX_NAME_BYTES)
        return NO_HOLE;
    memcpy(key, name, length);
    const size_t hole = set_find(&board->names, key);
    return hole == SET_ABSENT ? NO_HOLE : (uint32_t)hole;
}

bool board_add_hole(struct board *board, const char *name, size_t length, struct fault *fault)
{
    if (board->hole_count == MAX_HOLES)
        return fail(fault, FAULT_MALFORMED, "a board has a limit of %d holes", MAX_HOLES);
    if (length == 0 || length > MAX_NAME_BYTES)
        return fail(fault, FAULT_MALFORMED, "a hole's name has a limit of %d bytes",
                    MAX_NAME_BYTES);
    for (size_t at = 0, bytes; at < length; at += bytes)
        if ((bytes = printable_bytes(name + at, name + length)) == 0 || name[at] == ' ')
            return fail(fault, FAULT_MALFORMED,
                        "a hole's name may hold only letters, digits and ASCII punctuation");
    int64_t key[NAME_WORDS] = {0};
    memcpy(key, name, length);
    if (set_add(&board->names, key) != board->hole_count)
        return fail(fault, FAULT_MALFORMED, "two holes are named %s", (const char *)key);
    board->hole_count++;
    return true;
}

static bool add_jump(struct board *board, struct jump jump, struct fault *fault)
{
    if (board->jump_count == MAX_JUMPS)
        return fail(fault, FAULT_MALFORMED, "a board has a limit of %d jumps", MAX_JUMPS);
    board->jumps = grow(board->jumps, board->jump_count, sizeof jump);
    board->jumps[board->jump_count++] = jump;
    return true;
}

bool board_add_line(struct board *board, const uint32_t *holes, size_t length, struct fault *fault)
{
    if (board->kind == BOARD_EDGES && length != 2)
        return fail(fault, FAULT_MALFORMED, "an edge joins two holes");
    if (board->kind == BOARD_TRIPLES && length != 3)
        return fail(fault, FAULT_MALFORMED, "a jump has three holes");
    for (size_t i = 1; i < length; i++) {
        if (holes[i] == holes[i - 1] || (i > 1 && holes[i] == holes[i - 2]))
            return fail(fault, FAULT_MALFORMED, "hole %s comes twice in one jump",
                        board_hole_name(board, holes[i]));
        if (i > 1 &&
            !(add_jump(board, (struct jump){holes[i - 2], holes[i - 1], holes[i]}, fault) &&
              (board->kind == BOARD_TRIPLES ||
               add_jump(board, (struct jump){holes[i], holes[i - 1], holes[i - 2]}, fault))))
            return false;
    }
    board->lines = grow(board->lines, board->line_count, sizeof *board->lines);
    board->lines[board->line_count++] =
        (struct line){length, duplicate(holes, length, sizeof *holes)};
    return true;
}

static int compare_jumps(const void *left, const void *right)
{
    const struct jump *a = left, *b = right;
    if (a->from != b->from)
        return a->from < b->from ? -1 : 1;
    if (a->over != b->over)
        return a->over < b->over ? -1 : 1;
    return (a->to > b->to) - (a->to < b->to);
}

static bool add_paths_of_two_edges(struct board *board, struct fault *fault)
{
    struct set *neighbours = allocate(board->hole_count, sizeof *neighbours);
    for (uint32_t hole = 0; hole < board->hole_count; hole++)
        set_init(&neighbours[hole], 1);
    for (size_t i = 0; i < board->line_count; i++) {
        const uint32_t *ends = board->lines[i].holes;
        set_add(&neighbours[ends[0]], &(int64_t){ends[1]});
        set_add(&neighbours[ends[1]], &(int64_t){ends[0]});
    }
    bool added = true;
    for (uint32_t over = 0; over < board->hole_count; over++) {
        struct set *ends = &neighbours[over];
        for (size_t i = 0; added && i < ends->count; i++)
            for (size_t j = 0; added && j < ends->count; j++) {
                const struct jump jump = {(uint32_t)ends->keys[i], over, (uint32_t)ends->keys[j]};
                added = i == j || add_jump(board, jump, fault);
            }
        set_clear(ends);
    }
    free(neighbours);
    return added;
}

/* Sorts the jumps, drops repeats, and returns where those from each hole begin. */
static size_t *index_jumps(struct jump *jumps, size_t listed, uint32_t holes)
{
    size_t *first = allocate(holes + 1, sizeof *first), count = 0;
    qsort(jumps, listed, sizeof *jumps, compare_jumps);
    for (size_t i = 0; i < listed; i++)
        if (i + 1 == listed || compare_jumps(&jumps[i], &jumps[i + 1]) != 0) {
            first[jumps[i].from + 1]++;
            jumps[count++] = jumps[i];
        }
    for (uint32_t hole = 0; hole < holes; hole++)
        first[hole + 1] += first[hole];
    return first;
}

bool board_finish(struct board *board, struct fault *fault)
{
    if (board->hole_count == 0)
        return fail(fault, FAULT_MALFORMED, "the board has no holes");
    if (board->kind == BOARD_EDGES && !add_paths_of_two_edges(board, fault))
        return false;
    board->reversed = board->jumps =
        reallocate(board->jumps, board->jump_count, sizeof *board->jumps);
    board->first_reversed = board->first_jump =
        index_jumps(board->jumps, board->jump_count, board->hole_count);
    board->jump_count = board->first_jump[board->hole_count];
    if (board->kind != BOARD_TRIPLES)
        return true;
    board->reversed = allocate(board->jump_count, sizeof *board->reversed);
    for (size_t i = 0; i < board->jump_count; i++)
        board->reversed[i] =
            (struct jump){board->jumps[i].to, board->jumps[i].over, board->jumps[i].from};
    board->first_reversed = index_jumps(board->reversed, board->jump_count, board->hole_count);
    return true;
}

static bool add_grid_hole(struct board *board, uint32_t cell, struct fault *fault)
{
    const struct grid grid = board->grid;
    char letters[8] = "", *first = letters + sizeof letters - 1, name[MAX_NAME_BYTES + 1];
    for (uint32_t column = cell % grid.columns + 1; column > 0; column = (column - 1) / LETTERS)
        *--first = (char)('a' + (column - 1) % LETTERS);
    int length = snprintf(name, sizeof name, "%s%u", first, cell / grid.columns % grid.rows + 1);
    if (grid.layers > 1)
        length += sprintf(name + length, ".%u", cell / grid.columns / grid.rows + 1);
    board->hole_at[cell] = board->hole_count;
    board->cell_of = grow(board->cell_of, board->hole_count, sizeof cell);
    board->cell_of[board->hole_count] = cell;
    return board_add_hole(board, name, (size_t)length, fault);
}

/* The hole that lies `times` steps from this one, or NO_HOLE. */
static uint32_t hole_along(const struct board *board, uint32_t hole, const int64_t *step,
                           int64_t times)
{
    const struct grid grid = board->grid;
    const uint32_t cell = board->cell_of[hole];
    const int64_t row = cell / grid.columns % grid.rows + times * step[0];
    const int64_t column = cell % grid.columns + times * step[1];
    const int64_t layer = grid.layers > 1 ? cell / grid.columns / grid.rows + times * step[2] : 0;
    if (row < 0 || row >= grid.rows || column < 0 || column >= grid.columns || layer < 0 ||
        layer >= grid.layers)
        return NO_HOLE;
    return board->hole_at[(layer * grid.rows + row) * grid.columns + column];
}

static bool add_grid_jumps(struct board *board, struct fault *fault)
{
    struct set steps;
    set_init(&steps, board->grid.layers > 1 ? 3 : 2);
    bool added = lattice_steps(board->grid.lattice, &steps, fault);
    for (uint32_t from = 0; from < board->hole_count; from++)
        for (size_t i = 0; added && i < steps.count; i++) {
            const struct jump jump = {from, hole_along(board, from, set_key(&steps, i), 1),
                                      hole_along(board, from, set_key(&steps, i), 2)};
            if (jump.over != NO_HOLE && jump.to != NO_HOLE)
                added = add_jump(board, jump, fault);
        }
    set_clear(&steps);
    return added;
}

bool board_init_grid(struct board *board, struct grid grid, const char *picture,
                     struct fault *fault)
{
    board_init_graph(board, BOARD_GRID);
    board->grid = grid;
    const uint64_t area = (uint64_t)grid.rows * grid.columns;
    if (area > MAX_GRID_CELLS || area * grid.layers > MAX_GRID_CELLS)
        return fail(fault, FAULT_MALFORMED, "a grid has a limit of %d cells", MAX_GRID_CELLS);
    board->hole_at = allocate(area * grid.layers, sizeof *board->hole_at);
    for (uint32_t cell = 0; cell < area * grid.layers; cell++) {
        board->hole_at[cell] = NO_HOLE;
        if (picture[cell] != MARK_NONE && !add_grid_hole(board, cell, fault))
            return false;
    }
    return add_grid_jumps(board, fault) && board_finish(board, fault);
}

bool board_has_jump(const struct board *board, struct jump jump)
{
    const size_t first = board->first_jump[jump.from], last = board->first_jump[jump.from + 1];
    return bsearch(&jump, board->jumps + first, last - first, sizeof jump, compare_jumps) != NULL;
}

uint32_t board_count(const struct board *board, const char *marks, char mark)
{
    uint32_t count = 0;
    for (uint32_t hole = 0; hole < board->hole_count; hole++)
        count += marks[hole] == mark;
    return count;
}

bool board_is_stuck(const struct board *board, const char *marks)
{
    for (size_t i = 0; i < board->jump_count; i++)
        if (is_legal(board->jumps[i], marks))
            return false;
    return true;
}

static uint32_t lowest_in_part(uint32_t *part_of, uint32_t hole)
{
    for (; part_of[hole] != hole; hole = part_of[hole])
        part_of[hole] = part_of[part_of[hole]];
    return hole;
}

void board_parts(const struct board *board, uint32_t *part_of)
{
    for (uint32_t hole = 0; hole < board->hole_count; hole++)
        part_of[hole] = hole;
    for (size_t i = 0; i < 2 * board->jump_count; i++) {
        const struct jump jump = board->jumps[i / 2];
        const uint32_t a = lowest_in_part(part_of, i % 2 ? jump.from : jump.to);
        const uint32_t b = lowest_in_part(part_of, jump.over);
        part_of[a > b ? a : b] = a > b ? b : a;
    }
    for (uint32_t hole = 0; hole < board->hole_count; hole++)
        part_of[hole] = lowest_in_part(part_of, hole);
}

bool board_is_symmetry(const struct board *board, const uint32_t *image)
{
    bool *hit = allocate(board->hole_count, sizeof *hit), is_symmetry = true;
    for (uint32_t hole = 0; hole < board->hole_count; hole++) {
        is_symmetry = is_symmetry && !hit[image[hole]];
        hit[image[hole]] = true;
    }
    free(hit);
    for (size_t i = 0; is_symmetry && i < board->jump_count; i++) {
        const struct jump jump = board->jumps[i];
        is_symmetry = board_has_jump(
            board, (struct jump){image[jump.from], image[jump.over], image[jump.to]});
    }
    return is_symmetry;
}
