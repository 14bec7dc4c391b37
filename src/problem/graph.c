#include "problem/graph.h"

#include "kernel/memory.h"

#include <stdlib.h>
#include <string.h>

struct row {
    uint32_t *holes;
    size_t length;
};

static bool add_name(struct board *board, struct row *row, const char *name, size_t length,
                     struct fault *fault)
{
    if (name[0] == '#')
        return reject(fault, "a hole's name cannot begin with #");
    uint32_t hole = board_find_hole(board, name, length);
    if (hole == NO_HOLE) {
        hole = board->hole_count;
        if (!board_add_hole(board, name, length, fault))
            return false;
    }
    row->holes = grow(row->holes, row->length, sizeof *row->holes);
    row->holes[row->length++] = hole;
    return true;
}

/* Blanks part the names, which may then hold commas and dashes; in a row with none, those do. */
static bool read_names(struct board *board, struct row *row, const char *text, struct fault *fault)
{
    const char *partings = strpbrk(text, " \t") ? " \t" : strpbrk(text, ",;") ? ",;" : "-";
    for (text += strspn(text, partings); *text; text += strspn(text, partings)) {
        const char *name = text;
        text += strcspn(text, partings);
        size_t length = (size_t)(text - name);
        while (length && strchr(",;", name[length - 1]))
            length--;
        if (length == 2 && strncmp(name, "->", 2) == 0)
            return reject(fault, "jumps on a board go both ways; write \"a b\", with no arrow");
        if (strspn(name, "-") < length && !add_name(board, row, name, length, fault))
            return false;
    }
    return true;
}

static bool read_row(struct board *board, const char *text, struct fault *fault)
{
    struct row row = {0};
    bool read = read_names(board, &row, text, fault);
    if (read && row.length) {
        if (board->kind == BOARD_EDGES && row.length != 2)
            read = reject(fault, "an edge is two holes, but this row has %zu", row.length);
        else if (row.length > 1)
            read = board_add_line(board, row.holes, row.length, fault);
    }
    free(row.holes);
    return read;
}

bool graph_parse(struct board *board, enum board_kind kind, struct lines rows, struct fault *fault)
{
    board_init_graph(board, kind);
    for (size_t i = 0; i < rows.count; i++) {
        cut_comment(rows.at[i].text);
        if (!read_row(board, skip_blanks(rows.at[i].text), fault)) {
            fault->line = rows.at[i].number;
            return false;
        }
    }
    return board_finish(board, fault);
}
