#include "problem/puzzle.h"

#include <stdlib.h>
#include <string.h>

void puzzle_clear(struct puzzle *puzzle)
{
    problem_clear(&puzzle->problem);
    free(puzzle->title);
    lines_clear(&puzzle->ignored);
    set_clear(&puzzle->names);
    *puzzle = (struct puzzle){0};
}

bool puzzle_names_are_clear(const struct puzzle *puzzle, struct fault *fault)
{
    return !puzzle->doubt ||
           reject(fault, "the names of the picture's holes are in doubt: %s", puzzle->doubt);
}

void puzzle_rename(struct puzzle *puzzle, enum naming naming)
{
    const struct board *board = &puzzle->problem.board;
    puzzle->naming = naming;
    set_clear(&puzzle->names);
    set_init(&puzzle->names, board->names.width);
    for (uint32_t hole = 0; naming != NAMING_A1 && hole < board->hole_count; hole++) {
        int64_t key[(MAX_NAME_BYTES + 1) / sizeof(int64_t)] = {0};
        const struct label name = hole_label(board, naming, hole);
        memcpy(key, name.text, strlen(name.text));
        set_add(&puzzle->names, key);
    }
}

struct problem puzzle_shown(const struct puzzle *puzzle)
{
    struct problem shown = puzzle->problem;
    if (puzzle->naming != NAMING_A1)
        shown.board.names = puzzle->names;
    return shown;
}
