#include "army/linear/window.h"

#include "army/search/survey.h"
#include "army/weights/mirrors.h"
#include "kernel/memory.h"

#include <stdlib.h>

static void measure_new_cells(struct lp_window *window, uint32_t distance)
{
    for (; window->measured < window->ground.network.cell_count; window->measured++) {
        window->distance = grow(window->distance, window->measured, sizeof *window->distance);
        window->distance[window->measured] = distance;
    }
}

void window_init(struct lp_window *window, const struct task *task, size_t memory)
{
    *window = (struct lp_window){0};
    ground_init(&window->ground, task, first_fold(task), memory);
    measure_new_cells(window, 0);
}

void window_clear(struct lp_window *window)
{
    free(window->distance);
    ground_clear(&window->ground);
}

bool window_widen(struct lp_window *window, const struct effort *effort)
{
    struct network *network = &window->ground.network;
    uint32_t shell = window->shells++;
    for (uint32_t cell = 0, known = window->measured; cell < known; cell++) {
        if (window->distance[cell] != shell)
            continue;
        if (effort_spent(effort) || !network->open(network, cell))
            return false;
        measure_new_cells(window, shell + 2);
        for (uint32_t j = network->cells[cell].first; j < network->cells[cell].end; j++)
            if (window->distance[network->jumps[j].over] > shell)
                window->distance[network->jumps[j].over] = shell + 1;
    }
    return true;
}

bool window_is_whole(const struct lp_window *window)
{
    for (uint32_t cell = 0; cell < window->measured; cell++)
        if (window->distance[cell] >= window->shells)
            return false;
    return true;
}

struct basis *window_duals(const struct lp_window *window, const double *weights)
{
    struct basis *duals = allocate(1, basis_bytes(window->measured));
    for (uint32_t cell = 0; cell < window->measured; cell++)
        if (window->ground.network.cells[cell].is_open)
            duals->entries[duals->size++] = (struct dual){cell, NO_JUMP, weights[cell]};
    return duals;
}

struct basis *window_fibonacci(const struct lp_window *window)
{
    int32_t depth = (int32_t)window->shells + 2; /* so that the last shell weighs 1 */
    double *weights = allocate(window->measured, sizeof *weights);
    for (uint32_t cell = 0; cell < window->measured; cell++)
        weights[cell] = fibonacci_weight(depth, (int32_t)window->distance[cell]);
    struct basis *duals = window_duals(window, weights);
    free(weights);
    return duals;
}

bool *window_inward_jumps(const struct lp_window *window)
{
    const struct network *network = &window->ground.network;
    bool *inward = allocate(network->jump_count + 1, sizeof *inward);
    bool *reached = allocate(window->measured, sizeof *reached);
    for (uint32_t cell = 0; cell < window->measured; cell++)
        reached[cell] = network->cells[cell].supply > 0;
    /* The jumps were listed shell by shell, so this goes from the outside in. */
    for (uint32_t j = network->jump_count; j-- > 0;) {
        struct jump jump = network->jumps[j];
        inward[j] = window->distance[jump.from] == window->distance[jump.to] + 2 &&
                    reached[jump.from] && reached[jump.over];
        reached[jump.to] |= inward[j];
    }
    free(reached);
    return inward;
}
