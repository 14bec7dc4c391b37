#include "base/text.h"
#include "problem/goal.h"
#include "problem/peg.h"
#include "problem/sheet.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

/* Whether a picture with blanks for its missing holes would be taken just as it stands: two marks
 * touch, and no row or last column would be lost as a margin. */
static bool blanks_will_do(const struct board *board)
{
    const uint32_t columns = board->grid.columns, *cell = board->cell_of;
    bool touch = false, fills = false;
    uint32_t rows = 0;
    for (uint32_t hole = 0; hole < board->hole_count; hole++) {
        const bool begins_row = hole == 0 || cell[hole] / columns != cell[hole - 1] / columns;
        rows += begins_row;
        touch |= !begins_row && cell[hole] == cell[hole - 1] + 1;
        fills |= cell[hole] % columns == columns - 1;
    }
    return touch && fills && rows == board->grid.rows;
}

static void write_picture(FILE *out, const char *keyword, const struct board *board,
                          const char *marks)
{
    const bool padded = !blanks_will_do(board);
    fprintf(out, "%s\n", keyword);
    for (uint32_t row = 0; row < board->grid.rows; row++) {
        const uint32_t *holes = board->hole_at + row * board->grid.columns;
        uint32_t length = board->grid.columns;
        while (!padded && holes[length - 1] == NO_HOLE)
            length--;
        for (uint32_t i = 0; i < length; i++)
            fputc(holes[i] != NO_HOLE ? marks[holes[i]] : padded ? MARK_PADDING : ' ', out);
        fputc('\n', out);
    }
}

static void write_marked(FILE *out, const char *keyword, const struct board *board,
                         const char *marks, char mark)
{
    struct text list;
    text_open(&list);
    for (uint32_t hole = 0; hole < board->hole_count; hole++)
        if (marks[hole] == mark)
            fprintf(list.out, " %s", board_hole_name(board, hole));
    const char *names = skip_blanks(text_close(&list));
    const int first = (int)strcspn(names, " ");
    const char *quote = reads_as_words(names) ? "\"" : "";
    fprintf(out, "%s %s%.*s%s%s\n", keyword, quote, first, names, quote, names + first);
    free(list.bytes);
}

const char *graph_kind_name(enum board_kind kind)
{
    return kind == BOARD_EDGES ? "edges" : kind == BOARD_TRIPLES ? "triples" : "lines";
}

static void write_graph(FILE *out, const struct board *board, const char *start)
{
    fputs("holes", out);
    for (uint32_t hole = 0; hole < board->hole_count; hole++)
        fprintf(out, " %s", board_hole_name(board, hole));
    fprintf(out, "\n%s", graph_kind_name(board->kind));
    for (size_t i = 0; i < board->line_count; i++)
        for (size_t k = 0; k < board->lines[i].length; k++)
            fprintf(out, "%s%s", k ? " " : "\n", board_hole_name(board, board->lines[i].holes[k]));
    for (size_t i = 0; board->kind == BOARD_GRID && i < board->jump_count; i++) {
        const struct jump jump = board->jumps[i];
        if (jump.from < jump.to)
            fprintf(out, "\n%s %s %s", board_hole_name(board, jump.from),
                    board_hole_name(board, jump.over), board_hole_name(board, jump.to));
    }
    fputc('\n', out);
    if (board_count(board, start, MARK_EMPTY))
        write_marked(out, "vacancy", board, start, MARK_EMPTY);
}

static void write_board(FILE *out, const struct problem *problem, enum naming naming)
{
    const struct board *board = &problem->board;
    const bool is_flat = board->kind == BOARD_GRID && board->grid.layers == 1;
    if (is_flat) {
        fprintf(out, "jumps %s\n", lattice_names[board->grid.lattice]);
        write_picture(out, "start", board, problem->start);
    } else {
        write_graph(out, board, problem->start);
    }
    if (problem->any_vacancy)
        fprintf(out, "vacancy %s\n", any_vacancy_words(board));
    const bool some_free = board_count(board, problem->goal, MARK_FREE) > 0;
    const bool fits_words = naming == NAMING_A1 && board_count(board, problem->goal, MARK_PEG) &&
                            !(some_free && board_count(board, problem->goal, MARK_EMPTY));
    if (problem->stuck)
        fprintf(out, "goal %s\n", stuck_words(board));
    else if (problem->most == 1)
        fputs("goal any\n", out);
    else if (problem->most != ANY_NUMBER)
        fprintf(out, "goal at-most %" PRId64 "\n", problem->most);
    else if (is_flat && !fits_words)
        write_picture(out, "goal", board, problem->goal);
    else
        write_marked(out, some_free ? "goal reach" : "goal", board, problem->goal, MARK_PEG);
    fputs(problem->unjumps ? "unjumps\n" : "", out);
}

void write_vectors(FILE *out, const char *keyword, const struct set *vectors)
{
    fputs(keyword, out);
    for (size_t i = 0; i < vectors->count; i++) {
        fputc(' ', out);
        print_vector(out, set_key(vectors, i), vectors->width);
    }
    fputc('\n', out);
}

struct label axis_label(size_t dimension, size_t axis)
{
    static const char *const names[] = {"row", "column", "layer"};
    return axis < (dimension == 3 ? 3 : 2) ? label_of("%s", names[axis])
                                           : label_of("x%zu", axis + 1);
}

void write_linear(FILE *out, size_t dimension, const int64_t *coefficients, int64_t sign,
                  int64_t constant)
{
    bool first = true;
    for (size_t axis = 0; axis <= dimension; axis++) {
        const int64_t times = axis < dimension ? sign * coefficients[axis] : constant;
        if (!times)
            continue;
        fputs(times < 0 ? (first ? "-" : " - ") : (first ? "" : " + "), out);
        if (axis == dimension || imaxabs(times) != 1)
            fprintf(out, axis < dimension ? "%jd * " : "%jd", imaxabs(times));
        fputs(axis < dimension ? axis_label(dimension, axis).text : "", out);
        first = false;
    }
    fputs(first ? "0" : "", out);
}

static void write_region(FILE *out, const char *keyword, const struct region *region)
{
    fputs(keyword, out);
    for (size_t i = 0; i < region->piece_count; i++) {
        const struct set *piece = &region->pieces[i];
        fprintf(out, "%s%s", i ? " or " : " ", piece->count ? "" : "everywhere");
        for (size_t k = 0; k < piece->count; k++) {
            fputs(k ? " and " : "", out);
            write_linear(out, piece->width - 1, set_key(piece, k), 1, 0);
            fprintf(out, " <= %" PRId64, set_key(piece, k)[piece->width - 1]);
        }
    }
    fputc('\n', out);
}

static void write_army(FILE *out, const struct army *army)
{
    fprintf(out, "army %zu\n", army->dimension);
    if (army->own_steps)
        write_vectors(out, "jumps", &army->steps);
    else
        fprintf(out, "jumps %s\n", lattice_names[army->lattice]);
    write_region(out, "ground", &army->ground);
    write_region(out, "soldiers", &army->soldiers);
    write_vectors(out, "target", &army->targets);
}

void peg_write(FILE *out, const struct problem *problem, enum naming naming)
{
    if (problem->is_army)
        write_army(out, &problem->army);
    else
        write_board(out, problem, naming);
}
