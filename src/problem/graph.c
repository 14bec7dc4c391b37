#include "problem/graph.h"

#include "kernel/memory.h"

#include <stdlib.h>
#include <string.h>

enum { SHORTEST_WORD = 3 };

struct row {
    uint32_t *holes;
    size_t length;
    bool adds; /* a new name is a new hole */
};

static bool add_name(struct board *board, struct row *row, const char *name, size_t length,
                     struct fault *fault)
{
    if (name[0] == '#')
        return reject(fault, "a hole's name cannot begin with #");
    uint32_t hole = board_find_hole(board, name, length);
    if (hole == NO_HOLE && !row->adds)
        return reject(fault, "%.*s is not among the \"holes\"", (int)length, name);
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
    if (*partings == '-' && board->kind == BOARD_TRIPLES)
        partings = "->";
    for (text += strspn(text, partings); *text; text += strspn(text, partings)) {
        const char *name = text;
        text += strcspn(text, partings);
        size_t length = (size_t)(text - name);
        while (length && strchr(",;", name[length - 1]))
            length--;
        const bool is_arrow = length == 2 && strncmp(name, "->", 2) == 0;
        if (is_arrow && board->kind != BOARD_TRIPLES)
            return reject(fault, "jumps on a board go both ways; write \"a b\", with no arrow, or "
                                 "list one-way jumps under \"triples\"");
        if (!is_arrow && strspn(name, "-") < length && !add_name(board, row, name, length, fault))
            return false;
    }
    return true;
}

static bool read_row(struct board *board, const char *text, bool adds, struct fault *fault)
{
    struct row row = {.adds = adds};
    bool read = read_names(board, &row, text, fault);
    if (read && row.length) {
        if (board->kind == BOARD_EDGES && row.length != 2)
            read = reject(fault, "an edge is two holes, but this row has %zu", row.length);
        else if (board->kind == BOARD_TRIPLES && row.length != 3)
            read =
                reject(fault, "a triple is FROM OVER TO, but this row has %zu holes", row.length);
        else if (row.length == 1)
            read = reject(fault, "a line has at least two holes; list one that is on no line after "
                                 "\"holes\", above the graph");
        else
            read = board_add_line(board, row.holes, row.length, fault);
    }
    free(row.holes);
    return read;
}

enum style { STYLE_NUMBER, STYLE_WORD, STYLE_OTHER };

static enum style style_of(const char *name)
{
    if (strpbrk(name, "0123456789"))
        return name[strspn(name, "0123456789")] ? STYLE_OTHER : STYLE_NUMBER;
    return strlen(name) >= SHORTEST_WORD ? STYLE_WORD : STYLE_OTHER;
}

/* A heading, a caption or a mistyped keyword would pass for a row. It then has a name that is in no
 * other row, and is unlike the `shared` styles of those that are, or else is like a keyword. */
static const char *stray_name(const struct board *board, const struct line *row, const size_t *uses,
                              unsigned shared)
{
    static const char *const keywords[] = {"goal", "vacancy", "finish", "target", "start", "empty"};
    bool is_apart = true;
    for (size_t i = 0; i < row->length; i++)
        is_apart &= uses[row->holes[i]] == 1;
    for (size_t i = 0; shared && i < row->length; i++) {
        const char *name = board_hole_name(board, row->holes[i]);
        const enum style style = style_of(name);
        const bool is_unlike = !(shared >> style & 1);
        if (uses[row->holes[i]] == 1 &&
            (style != STYLE_WORD ? is_apart && is_unlike
                                 : is_apart || is_unlike ||
                                       (i == 0 && nearest_choice(name, strlen(name), keywords,
                                                                 COUNT_OF(keywords)))))
            return name;
    }
    return NULL;
}

/* `numbers` has the line of the file for each line of the board. */
static bool check_strays(const struct board *board, const size_t *numbers, struct fault *fault)
{
    size_t *uses = allocate(board->hole_count + 1, sizeof *uses), stray = 0;
    unsigned shared = 0;
    for (size_t i = 0; i < board->line_count; i++)
        for (size_t k = 0; k < board->lines[i].length; k++)
            if (++uses[board->lines[i].holes[k]] == 2)
                shared |= 1U << style_of(board_hole_name(board, board->lines[i].holes[k]));
    const char *name = NULL;
    while (!name && stray < board->line_count)
        name = stray_name(board, &board->lines[stray++], uses, shared);
    free(uses);
    if (!name)
        return true;
    const char *nearest = nearest_choice(name, strlen(name), keyword_names, KEYWORD_NONE);
    return reject_at(
        fault, numbers[stray - 1],
        "\"%s\" is in no other row, and may be no hole%s%s%s Begin a heading or a "
        "remark with #, or list every name on a line \"holes NAME...\" above the graph",
        name, nearest ? "; did you mean \"" : ".", nearest ? nearest : "", nearest ? "\"?" : "");
}

bool graph_parse(struct board *board, enum board_kind kind, const struct section *holes,
                 struct lines rows, struct fault *fault)
{
    board_init_graph(board, kind);
    struct row listed = {.adds = true};
    bool read = read_names(board, &listed, holes->rest, fault) || blame_line(fault, holes->line);
    free(listed.holes);
    size_t *numbers = allocate(rows.count + 1, sizeof *numbers);
    for (size_t i = 0; read && i < rows.count; i++) {
        numbers[board->line_count] = rows.at[i].number;
        cut_comment(rows.at[i].text);
        read = read_row(board, skip_blanks(rows.at[i].text), !holes->line, fault) ||
               blame_line(fault, rows.at[i].number);
    }
    read = read && (holes->line || check_strays(board, numbers, fault));
    free(numbers);
    return read && board_finish(board, fault);
}
