/* Lists, jumps and problems as Lean writes them. */
#include "problem/peg.h"
#include "show/export/lean.h"

#include <inttypes.h>

enum { NUMBERS_PER_LINE = 16, TUPLES_PER_LINE = 6 };

bool lean_item(FILE *out, size_t index, size_t count, size_t per_line)
{
    if (index == 0)
        fputc('[', out);
    else if (index < count)
        fputs(index % per_line ? ", " : ",\n    ", out);
    if (index == count)
        fputc(']', out);
    return index < count;
}

void lean_integers(FILE *out, const int64_t *integers, size_t count)
{
    for (size_t i = 0; lean_item(out, i, count, NUMBERS_PER_LINE); i++)
        fprintf(out, "%" PRId64, integers[i]);
}

void lean_holes(FILE *out, const uint32_t *holes, size_t count)
{
    for (size_t i = 0; lean_item(out, i, count, NUMBERS_PER_LINE); i++)
        fprintf(out, "%" PRIu32, holes[i]);
}

void lean_vectors(FILE *out, const struct set *vectors)
{
    for (size_t i = 0; lean_item(out, i, vectors->count, TUPLES_PER_LINE); i++)
        lean_integers(out, set_key(vectors, i), vectors->width);
}

void lean_jump(FILE *out, const struct problem *problem, const int64_t *jump)
{
    const size_t width = problem_width(problem);
    for (size_t i = 0; i < 3; i++) {
        fputs(i ? ", " : "⟨", out);
        if (problem->is_army)
            lean_integers(out, jump + i * width, width);
        else
            fprintf(out, "%" PRId64, jump[i]);
    }
    fputs("⟩", out);
}

static void write_region(FILE *out, const char *name, const struct region *region)
{
    fprintf(out, "\n  %s := ", name);
    for (size_t k = 0; lean_item(out, k, region->piece_count, 1); k++) {
        const struct set *piece = &region->pieces[k];
        for (size_t i = 0; lean_item(out, i, piece->count, TUPLES_PER_LINE); i++) {
            fputc('(', out);
            lean_integers(out, set_key(piece, i), piece->width - 1);
            fprintf(out, ", %" PRId64 ")", set_key(piece, i)[piece->width - 1]);
        }
    }
}

static void write_army(FILE *out, const struct army *army)
{
    fprintf(out, "def problem : Army where\n  dimension := %zu\n  steps := ", army->dimension);
    if (army->own_steps) {
        fputs(".listed ", out);
        lean_vectors(out, &army->steps);
    } else {
        fprintf(out, ".unit .%s", lattice_names[army->lattice]);
    }
    write_region(out, "ground", &army->ground);
    write_region(out, "soldiers", &army->soldiers);
    fputs("\n  targets := ", out);
    lean_vectors(out, &army->targets);
    fputs("\n\n", out);
}

static void write_picture(FILE *out, const struct board *board, const char *marks)
{
    static const char letters[] = {[MARK_PEG] = 'x', [MARK_EMPTY] = 'o', [MARK_FREE] = 'f'};
    const bool is_grid = board->kind == BOARD_GRID;
    const size_t lines = is_grid ? (size_t)board->grid.rows * board->grid.layers : 1;
    const size_t columns = is_grid ? board->grid.columns : board->hole_count;
    fputs("\n   ", out);
    for (size_t line = 0; lean_item(out, line, lines, 1); line++) {
        for (size_t column = 0; lean_item(out, column, columns, columns); column++) {
            const size_t hole = is_grid ? board->hole_at[line * columns + column] : column;
            fputc(hole == NO_HOLE ? 'n' : letters[(int)marks[hole]], out);
        }
    }
}

static void write_string(FILE *out, const char *text)
{
    fputc('"', out);
    for (; *text; text++)
        fprintf(out, "%s%c", *text == '"' || *text == '\\' ? "\\" : "", *text);
    fputc('"', out);
}

static void write_graph(FILE *out, const struct board *board)
{
    fprintf(out, ".%s ", graph_kind_name(board->kind));
    for (uint32_t hole = 0; lean_item(out, hole, board->hole_count, NUMBERS_PER_LINE); hole++)
        write_string(out, board_hole_name(board, hole));
    fputs("\n    ", out);
    for (size_t i = 0; lean_item(out, i, board->line_count, TUPLES_PER_LINE); i++) {
        const struct line line = board->lines[i];
        if (board->kind == BOARD_EDGES)
            fprintf(out, "(%" PRIu32 ", %" PRIu32 ")", line.holes[0], line.holes[1]);
        else if (board->kind == BOARD_TRIPLES)
            fprintf(out, "⟨%" PRIu32 ", %" PRIu32 ", %" PRIu32 "⟩", line.holes[0], line.holes[1],
                    line.holes[2]);
        else
            lean_holes(out, line.holes, line.length);
    }
}

static void write_board(FILE *out, const struct problem *problem)
{
    const struct board *board = &problem->board;
    fputs("def x : Option Mark := some .peg\ndef o : Option Mark := some .empty\n"
          "def f : Option Mark := some .free\ndef n : Option Mark := none\n\n"
          "def problem : Board where\n  shape := ",
          out);
    if (board->kind == BOARD_GRID)
        fprintf(out, ".grid %" PRIu32 " %" PRIu32 " %" PRIu32 " .%s", board->grid.rows,
                board->grid.columns, board->grid.layers, lattice_names[board->grid.lattice]);
    else
        write_graph(out, board);
    fputs("\n  start :=", out);
    write_picture(out, board, problem->start);
    if (problem->stuck) {
        fputs("\n  goal := .stuck", out);
    } else if (problem->most == ANY_NUMBER) {
        fputs("\n  goal := .picture", out);
        write_picture(out, board, problem->goal);
    } else {
        fprintf(out, "\n  goal := .atMost %" PRId64, problem->most);
    }
    if (problem->any_vacancy)
        fputs("\n  anyVacancy := true", out);
    if (problem->unjumps)
        fputs("\n  unjumps := true", out);
    fputs("\n\n", out);
}

static void write_layout(FILE *out, const struct problem *problem)
{
    const struct board *board = &problem->board;
    fputs("noncomputable def jumps : List (Jump Nat) :=\n   ", out);
    for (size_t i = 0; lean_item(out, i, board->jump_count, TUPLES_PER_LINE); i++) {
        const struct jump jump = board->jumps[i];
        lean_jump(out, problem, (int64_t[]){jump.from, jump.over, jump.to});
    }
    fprintf(out,
            "\nnoncomputable def layout : Layout := ⟨%" PRIu32 ", jumps, by test⟩\n"
            "theorem same : layout.Describes problem := Layout.describes_sound (by test)\n\n",
            board->hole_count);
}

void lean_problem(FILE *out, const struct problem *problem)
{
    if (problem->is_army) {
        write_army(out, &problem->army);
    } else {
        write_board(out, problem);
        write_layout(out, problem);
    }
}
