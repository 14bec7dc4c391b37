/* nauty's graph6 and sparse6, which write a graph on one line. */
#include "problem/goal.h"
#include "problem/graph.h"
#include "problem/options.h"
#include "problem/shapes.h"
#include "problem/words.h"

#include <inttypes.h>

/* Each character from ? to ~ holds six bits, the highest first. */
enum { WIDTH = 6, LOWEST = '?', HIGHEST = '~', ESCAPE = HIGHEST - LOWEST };

struct bits {
    const char *text;
    size_t next, count;
};

static bool take_bits(struct bits *in, size_t count, uint64_t *value)
{
    if (in->count - in->next < count)
        return false;
    for (*value = 0; count > 0; count--, in->next++) {
        const unsigned six = (unsigned)(in->text[in->next / WIDTH] - LOWEST);
        *value = *value << 1 | (six >> (WIDTH - 1 - in->next % WIDTH) & 1);
    }
    return true;
}

/* One character; or an escape and three; or two escapes and six. */
static bool take_order(struct bits *in, uint64_t *order)
{
    if (!take_bits(in, WIDTH, order))
        return false;
    if (*order != ESCAPE)
        return true;
    const bool is_long = in->text[1] == HIGHEST && take_bits(in, WIDTH, order);
    return take_bits(in, is_long ? 6 * WIDTH : 3 * WIDTH, order);
}

/* A bit for each pair of holes, by the higher of them and then the lower. */
static bool read_dense(struct board *board, struct bits *in, struct fault *fault)
{
    const size_t pairs = (size_t)board->hole_count * (board->hole_count - 1) / 2;
    const size_t wanted = (in->next + pairs + WIDTH - 1) / WIDTH;
    if (in->count != wanted * WIDTH)
        return reject(fault, "a graph of %u vertices takes %zu characters of graph6, not %zu",
                      board->hole_count, wanted, in->count / WIDTH);
    uint64_t bit = 0;
    for (uint32_t high = 1; high < board->hole_count; high++)
        for (uint32_t low = 0; low < high; low++)
            if (take_bits(in, 1, &bit) && bit && !shape_add_edge(board, low, high, fault))
                return false;
    take_bits(in, in->count - in->next, &bit);
    return !bit || reject(fault, "this is not graph6: the bits that pad its end are not zero");
}

/* Each item is a bit that moves on to the next hole, then a hole to skip to or to join it to. */
static bool read_sparse(struct board *board, struct bits *in, struct fault *fault)
{
    size_t width = 0;
    while ((board->hole_count - 1) >> width)
        width++;
    for (uint64_t here = 0, moves, other;
         take_bits(in, 1, &moves) && take_bits(in, width, &other);) {
        here += moves;
        if (other > here)
            here = other;
        else if (here < board->hole_count &&
                 !shape_add_edge(board, (uint32_t)other, (uint32_t)here, fault))
            return false;
        if (here >= board->hole_count && in->count - in->next >= WIDTH)
            return reject(fault, "this is not sparse6: it goes on after its last vertex");
    }
    return true;
}

static bool read_board(struct board *board, const char *text, struct fault *fault)
{
    if (*text == '&' || *text == ';')
        return reject(fault, "this is %s, which is not read; use graph6 or sparse6",
                      *text == '&' ? "digraph6" : "incremental sparse6");
    const bool is_sparse = *text == ':';
    struct bits in = {text + is_sparse, 0, 0};
    for (const char *at = in.text; *at; at++, in.count += WIDTH)
        if (*at < LOWEST || *at > HIGHEST)
            return reject(fault, "this is not graph6 or sparse6: character %zu is none of ? to ~",
                          (size_t)(at - text) + 1);
    uint64_t order;
    if (!take_order(&in, &order))
        return reject(fault, "this graph ends before its number of vertices");
    if (order == 0 || order > MAX_HOLES)
        return reject(fault, "a board has from 1 to the limit of %d holes, not %" PRIu64, MAX_HOLES,
                      order);
    return shape_numbered(board, 0, (uint32_t)order, fault) &&
           (is_sparse ? read_sparse(board, &in, fault) : read_dense(board, &in, fault)) &&
           board_finish(board, fault);
}

bool graph6_read(struct problem *problem, const char *line, const struct problem_options *options,
                 struct fault *fault)
{
    *problem = (struct problem){0};
    if (!options_fit(options, OPTION_VACANCY | OPTION_AS, "a graph", fault) ||
        !read_board(&problem->board, line, fault))
        return false;
    if (!options->vacancy && !options->board_only)
        return reject(fault, "no hole is empty; use --vacancy");
    problem_fill(problem);
    return override_start_and_goal(problem, options, fault);
}
