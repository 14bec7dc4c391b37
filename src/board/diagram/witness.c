#include "board/diagram/witness.h"

#include "board/engine/jumps.h"
#include "kernel/memory.h"

#include <stdlib.h>

enum { NONE = INT32_MAX / 2 };

/* The fewest pegs by way of one child, given those of the level below. */
static int32_t pegs_by(const struct diagram_level *level, uint32_t node, bool peg,
                       const char *marks, const int32_t *below)
{
    return marks[level->hole] == (peg ? MARK_EMPTY : MARK_PEG)
               ? NONE
               : below[level->children[node][peg]] + peg;
}

void diagram_sparsest(const struct diagram *diagram, uint32_t set, const char *marks,
                      char *position)
{
    int32_t **fewest = allocate(diagram->height + 1, sizeof *fewest);
    fewest[0] = duplicate((int32_t[]){NONE, 0}, 2, sizeof **fewest);
    for (uint32_t height = 1; height <= diagram->height; height++) {
        const struct diagram_level *level = &diagram->levels[height];
        fewest[height] = allocate(level->width + 1, sizeof **fewest);
        for (uint32_t node = 0; node <= level->width; node++) {
            const int32_t empty = pegs_by(level, node, false, marks, fewest[height - 1]);
            const int32_t full = pegs_by(level, node, true, marks, fewest[height - 1]);
            fewest[height][node] = empty < full ? empty : full;
        }
    }
    for (uint32_t height = diagram->height; height > 0; height--) {
        const struct diagram_level *level = &diagram->levels[height];
        const bool peg =
            pegs_by(level, set, false, marks, fewest[height - 1]) != fewest[height][set];
        position[level->hole] = peg ? MARK_PEG : MARK_EMPTY;
        set = level->children[set][peg];
        free(fewest[height]);
    }
    free(fewest[0]);
    free(fewest);
}

/* A position and its path through a set. A change near it soon rejoins the path, or falls out. */
struct path {
    const struct forest *forest;
    char *position;
    uint32_t *nodes; /* on each level */
};

static bool has_peg(const struct path *path, uint32_t level)
{
    return path->position[path->forest->hole_at[level]] == MARK_PEG;
}

static void flip(const struct path *path, const struct event *event)
{
    for (size_t i = 0; i < 3; i++)
        path->position[path->forest->hole_at[event->levels[i]]] ^= MARK_PEG ^ MARK_EMPTY;
}

/* Whether the position is in the set, where it has changed only from level `top` to `bottom`. */
static bool follow(const struct path *path, uint32_t top, uint32_t bottom, bool records)
{
    uint32_t node = path->nodes[top], level = top;
    for (; level > 0 &&
           (level >= bottom || (node != path->nodes[level] && (records || node != EMPTY_SET)));
         level--) {
        path->nodes[level] = records ? node : path->nodes[level];
        node = path->forest->children[node][has_peg(path, level)];
    }
    if (level > 0 && node == path->nodes[level])
        node = path->nodes[0];
    path->nodes[0] = records ? node : path->nodes[0];
    return node == UNIT_SET;
}

static bool take_back(const struct path *path, const struct event *event)
{
    for (size_t i = 0; i < 3; i++)
        if (has_peg(path, event->levels[i]) == event->was[i])
            return false;
    flip(path, event);
    if (follow(path, event->levels[0], event->levels[2], false))
        return follow(path, event->levels[0], event->levels[2], true);
    flip(path, event);
    return false;
}

void forest_retrace(const struct forest *forest, uint32_t set, char *position, size_t most,
                    struct play *play)
{
    const uint32_t holes = forest->board->hole_count;
    const size_t count = forest->first_event[holes + 1];
    struct path path = {forest, NULL, allocate(holes + 1, sizeof *path.nodes)};
    path.position = position;
    path.nodes[holes] = set;
    follow(&path, holes, 1, true);
    for (size_t i = 0, idle = 0; idle < count && most > 0; i = (i + 1) % count, idle++)
        if (take_back(&path, &forest->events[i])) {
            play_append_jump(play, forest->board->jumps[forest->events[i].jump]);
            idle = 0;
            most--;
        }
    free(path.nodes);
}
