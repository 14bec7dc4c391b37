/* No line of a drawn graph runs through a hole. */
#include "base/random.h"
#include "show/render/drawing.h"
#include "tests/support/tap.h"

#include <math.h>

enum { GRAPHS = 60, MOST_HOLES = 40, STEPS = 50 };

static void add_holes(struct board *board, uint32_t count)
{
    board_init_graph(board, BOARD_EDGES);
    for (uint32_t hole = 0; hole < count; hole++) {
        const char name[] = {(char)('a' + hole / 26), (char)('a' + hole % 26)};
        board_add_hole(board, name, sizeof name, &(struct fault){0});
    }
}

static void add_edge(struct board *board, uint32_t from, uint32_t to)
{
    board_add_line(board, (const uint32_t[]){from, to}, 2, &(struct fault){0});
}

/* Walks along each edge. Clears the board. */
static bool is_drawn_clear(struct board *board)
{
    struct point at[MOST_HOLES];
    bool is_clear = graph_layout(board, at);
    for (size_t i = 0; i < board->line_count; i++) {
        const uint32_t from = board->lines[i].holes[0], to = board->lines[i].holes[1];
        for (int step = 0; step <= STEPS; step++) {
            const double x = at[from].x + (at[to].x - at[from].x) * step / STEPS;
            const double y = at[from].y + (at[to].y - at[from].y) * step / STEPS;
            for (uint32_t hole = 0; hole < board->hole_count; hole++)
                is_clear &=
                    hole == from || hole == to || hypot(at[hole].x - x, at[hole].y - y) > 0.399;
        }
    }
    board_clear(board);
    return is_clear;
}

static void add_complete(struct board *board, uint32_t count)
{
    add_holes(board, count);
    for (uint32_t from = 0; from < count; from++)
        for (uint32_t to = 0; to < from; to++)
            add_edge(board, from, to);
}

int main(void)
{
    struct board board;
    add_holes(&board, 10);
    for (uint32_t i = 0; i < 5; i++) {
        add_edge(&board, i, (i + 1) % 5);
        add_edge(&board, i, i + 5);
        add_edge(&board, i + 5, (i + 2) % 5 + 5);
    }
    tap_ok(is_drawn_clear(&board), "the Petersen graph");
    add_complete(&board, 10);
    tap_ok(is_drawn_clear(&board), "a complete graph");

    struct random random = {1};
    size_t clear = 0;
    for (size_t i = 0; i < GRAPHS; i++) {
        const uint32_t holes = 2 + random_below(&random, MOST_HOLES - 1);
        add_holes(&board, holes);
        for (uint32_t edges = random_below(&random, 3 * holes); edges > 0; edges--) {
            const uint32_t from = random_below(&random, holes);
            add_edge(&board, from, (from + 1 + random_below(&random, holes - 1)) % holes);
        }
        clear += is_drawn_clear(&board);
    }
    tap_ok(clear == GRAPHS, "%zu of %d random graphs", clear, GRAPHS);

    add_complete(&board, MOST_HOLES);
    tap_ok(!graph_layout(&board, (struct point[MOST_HOLES]){0}), "a tangle is owned up to");
    board_clear(&board);
    return tap_done();
}
