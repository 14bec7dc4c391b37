/* Lists, jumps and problems as Lean writes them. */
#include "show/export/lean.h"

#include <inttypes.h>

enum { NUMBERS_PER_LINE = 16, TUPLES_PER_LINE = 6 };

struct lean_list lean_open(FILE *out, size_t per_line)
{
    fputc('[', out);
    return (struct lean_list){out, per_line, 0};
}

FILE *lean_item(struct lean_list *list)
{
    if (list->count > 0)
        fputs(list->count % list->per_line ? ", " : ",\n    ", list->out);
    list->count++;
    return list->out;
}

void lean_close(const struct lean_list *list)
{
    fputc(']', list->out);
}

void lean_integers(FILE *out, const int64_t *integers, size_t count)
{
    struct lean_list list = lean_open(out, NUMBERS_PER_LINE);
    for (size_t i = 0; i < count; i++)
        fprintf(lean_item(&list), "%" PRId64, integers[i]);
    lean_close(&list);
}

void lean_holes(FILE *out, const uint32_t *holes, size_t count)
{
    struct lean_list list = lean_open(out, NUMBERS_PER_LINE);
    for (size_t i = 0; i < count; i++)
        fprintf(lean_item(&list), "%" PRIu32, holes[i]);
    lean_close(&list);
}

void lean_vectors(FILE *out, const struct set *vectors)
{
    struct lean_list list = lean_open(out, TUPLES_PER_LINE);
    for (size_t i = 0; i < vectors->count; i++)
        lean_integers(lean_item(&list), set_key(vectors, i), vectors->width);
    lean_close(&list);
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
    struct lean_list pieces = lean_open(out, 1);
    for (const struct set *piece = region->pieces; pieces.count < region->piece_count; piece++) {
        struct lean_list bounds = lean_open(lean_item(&pieces), TUPLES_PER_LINE);
        for (size_t i = 0; i < piece->count; i++) {
            fputc('(', lean_item(&bounds));
            lean_integers(out, set_key(piece, i), piece->width - 1);
            fprintf(out, ", %" PRId64 ")", set_key(piece, i)[piece->width - 1]);
        }
        lean_close(&bounds);
    }
    lean_close(&pieces);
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
    const bool is_grid = board->kind == BOARD_GRID;
    const size_t lines = is_grid ? (size_t)board->grid.rows * board->grid.layers : 1;
    const size_t columns = is_grid ? board->grid.columns : board->hole_count;
    fputs("\n   ", out);
    struct lean_list picture = lean_open(out, 1);
    for (size_t cell = 0; picture.count < lines;) {
        struct lean_list line = lean_open(lean_item(&picture), columns);
        for (; line.count < columns; cell++) {
            const size_t hole = is_grid ? board->hole_at[cell] : cell;
            fputs(hole == NO_HOLE             ? "n"
                  : marks[hole] == MARK_PEG   ? "x"
                  : marks[hole] == MARK_EMPTY ? "o"
                                              : "f",
                  lean_item(&line));
        }
        lean_close(&line);
    }
    lean_close(&picture);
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
    fputs(board->kind == BOARD_EDGES     ? ".edges "
          : board->kind == BOARD_TRIPLES ? ".triples "
                                         : ".lines ",
          out);
    struct lean_list names = lean_open(out, NUMBERS_PER_LINE);
    for (uint32_t hole = 0; hole < board->hole_count; hole++)
        write_string(lean_item(&names), board_hole_name(board, hole));
    lean_close(&names);
    fputs("\n    ", out);
    struct lean_list lines = lean_open(out, TUPLES_PER_LINE);
    for (size_t i = 0; i < board->line_count; i++) {
        const struct line line = board->lines[i];
        if (board->kind == BOARD_EDGES)
            fprintf(lean_item(&lines), "(%" PRIu32 ", %" PRIu32 ")", line.holes[0], line.holes[1]);
        else if (board->kind == BOARD_TRIPLES)
            fprintf(lean_item(&lines), "⟨%" PRIu32 ", %" PRIu32 ", %" PRIu32 "⟩", line.holes[0],
                    line.holes[1], line.holes[2]);
        else
            lean_holes(lean_item(&lines), line.holes, line.length);
    }
    lean_close(&lines);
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
    struct lean_list jumps = lean_open(out, TUPLES_PER_LINE);
    for (size_t i = 0; i < board->jump_count; i++) {
        int64_t places[3];
        jump_to_places(board->jumps[i], places);
        lean_jump(lean_item(&jumps), problem, places);
    }
    lean_close(&jumps);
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
