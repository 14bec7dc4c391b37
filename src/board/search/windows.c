#include "board/search/windows.h"

#include "base/tuning.h"
#include "board/engine/adjacency.h"
#include "kernel/memory.h"

#include <stdlib.h>

uint32_t window_bits(const struct abstraction *window, const uint32_t *holes, size_t count)
{
    uint32_t bits = 0;
    for (size_t i = 0; i < window->size; i++)
        for (size_t k = 0; k < count; k++)
            bits |= (uint32_t)(window->holes[i] == holes[k]) << i;
    return bits;
}

static size_t holes_outside(const struct abstraction *window, const struct merson_region *region)
{
    return region->size -
           (size_t)__builtin_popcount(window_bits(window, region->holes, region->size));
}

const struct abstraction *window_around(const struct cover *cover,
                                        const struct merson_region *region)
{
    for (size_t k = 0; k < cover->count; k++)
        if (holes_outside(&cover->windows[k], region) == 0)
            return &cover->windows[k];
    return NULL;
}

static void take_region(struct abstraction *window, const struct merson_region *region)
{
    for (const uint32_t *hole = region->holes; hole < region->holes + region->size; hole++)
        if (!window_bits(window, hole, 1))
            window->holes[window->size++] = *hole;
}

/* Adds the hole that is nearest to all of the window's, again and again; in a tie, the most remote.
 */
static void widen(struct abstraction *window, const struct adjacency *adjacency,
                  const double *centrality, size_t size)
{
    const uint32_t holes = adjacency->board->hole_count;
    uint32_t *steps = allocate(holes, sizeof *steps);
    uint64_t *total = allocate(holes, sizeof *total);
    for (size_t measured = 0; window->size < size;) {
        for (; measured < window->size; measured++) {
            for (uint32_t hole = 0; hole < holes; hole++)
                steps[hole] = hole == window->holes[measured] ? 0 : NO_HOLE;
            adjacency_spread(adjacency, steps);
            for (uint32_t hole = 0; hole < holes; hole++)
                total[hole] += steps[hole] ? steps[hole] : NO_HOLE;
        }
        uint32_t best = 0;
        for (uint32_t hole = 0; hole < holes; hole++)
            if (total[hole] < total[best] ||
                (total[hole] == total[best] && centrality[hole] < centrality[best]))
                best = hole;
        if (total[best] >= NO_HOLE)
            break;
        window->holes[window->size++] = best;
    }
    free(steps);
    free(total);
}

static void add_wide_windows(struct cover *cover, const struct regions *regions, size_t size)
{
    struct adjacency adjacency;
    double *centrality = allocate(cover->board->hole_count, sizeof *centrality);
    adjacency_init(&adjacency, cover->board);
    adjacency_centrality(&adjacency, centrality);
    for (size_t i = 0; i < regions->disjoint && cover->count < MAX_WINDOWS / 2; i++) {
        const struct merson_region *region = &regions->list[i];
        bool is_apart = region->size <= size;
        for (size_t k = 0; k < cover->count; k++)
            is_apart &= holes_outside(&cover->windows[k], region) == region->size;
        if (!is_apart)
            continue;
        struct abstraction window = {0};
        take_region(&window, region);
        widen(&window, &adjacency, centrality, size);
        cover_add(cover, window.holes, window.size);
    }
    adjacency_clear(&adjacency);
    free(centrality);
}

/* Of the regions that have no window yet, the one that adds the fewest holes to this, or NULL. */
static const struct merson_region *next_guest(const struct abstraction *window,
                                              const struct regions *regions, const bool *is_held)
{
    const struct merson_region *best = NULL;
    size_t fewest = SMALL_WINDOW - window->size + 1;
    for (size_t i = 0; i < regions->count; i++) {
        const size_t more = is_held[i] ? 0 : holes_outside(window, &regions->list[i]);
        if (more > 0 && more < fewest) {
            best = &regions->list[i];
            fewest = more;
        }
    }
    return best;
}

/* The holes that a peg can travel between. If there are too many such sets, some share a class. */
static void find_classes(struct cover *cover)
{
    const struct board *board = cover->board;
    cover->classes = allocate(board->hole_count, sizeof *cover->classes);
    uint32_t *stack = allocate(board->hole_count, sizeof *stack);
    size_t count = 0;
    for (uint32_t first = 0; first < board->hole_count; first++) {
        if (cover->classes[first] || board->first_jump[first] == board->first_jump[first + 1])
            continue;
        cover->classes[stack[0] = first] = (uint8_t)(1U << count++ % MAX_PEG_CLASSES);
        for (size_t height = 1; height > 0;) {
            const uint32_t hole = stack[--height];
            for (int back = 0; back < 2; back++) {
                const size_t *range = (back ? board->first_reversed : board->first_jump) + hole;
                for (size_t j = range[0]; j < range[1]; j++) {
                    const uint32_t next = (back ? board->reversed : board->jumps)[j].to;
                    if (!cover->classes[next])
                        cover->classes[stack[height++] = next] = cover->classes[first];
                }
            }
        }
    }
    cover->class_count = count < MAX_PEG_CLASSES ? count : MAX_PEG_CLASSES;
    free(stack);
}

size_t windows_choose(struct cover *cover, const struct regions *regions, size_t size)
{
    find_classes(cover);
    if (size > 0)
        add_wide_windows(cover, regions, size);
    const size_t wide = cover->count;
    bool *is_held = allocate(regions->count, sizeof *is_held);
    while (cover->count < MAX_WINDOWS) {
        for (size_t i = 0; i < regions->count; i++)
            is_held[i] = is_held[i] || window_around(cover, &regions->list[i]);
        struct abstraction window = {0};
        for (const struct merson_region *region; (region = next_guest(&window, regions, is_held));)
            take_region(&window, region);
        if (window.size == 0)
            break;
        cover_add(cover, window.holes, window.size);
    }
    free(is_held);
    return wide;
}
