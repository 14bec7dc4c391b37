#include "base/text.h"
#include "base/utf8.h"
#include "kernel/memory.h"
#include "show/report/report.h"

#include <inttypes.h>
#include <stdlib.h>

enum { INDENT = 2 };

static struct label cell_text(const struct table *table, struct pair pair)
{
    static const char marks[] = {
        [VERDICT_UNKNOWN] = '?', [VERDICT_SOLVABLE] = '+', [VERDICT_IMPOSSIBLE] = '.'};
    const struct result *result = &table->classes[table_class_of(table, pair)].result;
    const int64_t lower = result->lower, upper = result->upper;
    if (lower == NO_BOUND)
        return upper == NO_BOUND ? label_of("%c", marks[result->verdict])
                                 : label_of("<=%" PRId64, upper);
    if (upper == NO_BOUND)
        return label_of(">=%" PRId64, lower);
    return label_of(lower == upper ? "%" PRId64 : "%" PRId64 "-%" PRId64, lower, upper);
}

static size_t cell_width(const struct table *table)
{
    const struct board *board = &table->problem->board;
    struct range widths = {0, 0};
    for (uint32_t hole = 0; hole < board->hole_count; hole++)
        range_include(&widths, (int64_t)text_columns(board_hole_name(board, hole)));
    for (size_t i = 0; i < table->class_count; i++)
        range_include(&widths,
                      (int64_t)text_columns(cell_text(table, table->classes[i].first).text));
    return (size_t)widths.high + 1;
}

/* With a blank line after it. */
static void print_on_board(FILE *out, const struct board *board, enum naming naming,
                           const struct label *labels)
{
    struct scene scene;
    scene_init_board(&scene, board, naming);
    struct spot *spots = scene_add_board(&scene, "", NULL);
    for (uint32_t hole = 0; hole < board->hole_count; hole++)
        spots[hole].label = labels[hole].text;
    print_scene(out, &scene, INDENT, wants_colour(out));
    fputc('\n', out);
    scene_clear(&scene);
}

static void print_cell(FILE *out, const char *string, size_t width)
{
    fprintf(out, "%*s%s", (int)(width - text_columns(string)), "", string);
}

static void print_grid(FILE *out, const struct table *table, enum naming naming, size_t width)
{
    const struct board *board = &table->problem->board;
    struct label names[PAGE_COLUMNS];
    for (uint32_t hole = 0; hole < board->hole_count; hole++)
        names[hole] = hole_label(board, naming, hole);
    if (board->kind == BOARD_GRID)
        print_on_board(out, board, naming, names);
    fprintf(out, "A row for each vacancy, and a column for each finish:\n\n%*s", (int)width, "");
    for (uint32_t finish = 0; finish < board->hole_count; finish++)
        print_cell(out, names[finish].text, width);
    for (uint32_t vacancy = 0; vacancy < board->hole_count; vacancy++) {
        fputc('\n', out);
        print_cell(out, names[vacancy].text, width);
        for (uint32_t finish = 0; finish < board->hole_count; finish++)
            print_cell(out, cell_text(table, (struct pair){vacancy, finish}).text, width);
    }
    fputs("\n\n", out);
}

/* The board, with each hole's result as a finish from `vacancy`; or, for NO_HOLE, as a vacancy. */
static void print_on_holes(FILE *out, const struct table *table, enum naming naming,
                           uint32_t vacancy)
{
    const struct board *board = &table->problem->board;
    struct label *cells = allocate(board->hole_count, sizeof *cells);
    for (uint32_t hole = 0; hole < board->hole_count; hole++)
        cells[hole] = cell_text(table, (struct pair){vacancy == NO_HOLE ? hole : vacancy, hole});
    fputc('\n', out);
    print_on_board(out, board, naming, cells);
    free(cells);
}

static void print_heading(FILE *out, const struct board *board, const uint32_t *orbit_of,
                          uint32_t vacancy)
{
    struct text text;
    FILE *words = text_open(&text);
    bool has_images = false;
    fprintf(words, "Each finish from vacancy %s", board_hole_name(board, vacancy));
    for (uint32_t hole = vacancy + 1; hole < board->hole_count; hole++)
        if (orbit_of[hole] == vacancy) {
            fprintf(words, has_images ? ", %s" : " (and by symmetry %s",
                    board_hole_name(board, hole));
            has_images = true;
        }
    fputs(has_images ? "):" : ":", words);
    print_wrapped(out, text_close(&text), 0);
    free(text.bytes);
}

static void print_by_vacancy(FILE *out, const struct table *table, enum naming naming)
{
    const struct board *board = &table->problem->board;
    uint32_t *orbit_of = allocate(board->hole_count, sizeof *orbit_of);
    group_orbits(&table->group, orbit_of);
    for (uint32_t vacancy = 0; vacancy < board->hole_count; vacancy++)
        if (orbit_of[vacancy] == vacancy) {
            print_heading(out, board, orbit_of, vacancy);
            print_on_holes(out, table, naming, vacancy);
        }
    free(orbit_of);
}

static void print_totals(FILE *out, const struct table *table)
{
    static const enum verdict order[] = {VERDICT_SOLVABLE, VERDICT_IMPOSSIBLE, VERDICT_UNKNOWN};
    const size_t count = table_pair_count(table);
    size_t pairs[3] = {0}, classes[3] = {0};
    for (size_t i = 0; i < count; i++)
        pairs[table->classes[table->class_of[i]].result.verdict]++;
    for (size_t i = 0; i < table->class_count; i++)
        classes[table->classes[i].result.verdict]++;
    if (table->question.measure == MEASURE_NONE)
        fputs("+ solvable   . impossible   ? unknown\n", out);
    else
        fprintf(out, "N the fewest %s   . impossible   ? unknown\n",
                measure_names[table->question.measure]);
    for (size_t i = 0; i < 3; i++)
        if (pairs[order[i]] > 0)
            fprintf(out, "%s: %zu of %zu %s (%zu up to symmetry)\n", verdict_names[order[i]],
                    pairs[order[i]], count, table->by_vacancy ? "vacancies" : "pairs",
                    classes[order[i]]);
}

static void print_vacancies(FILE *out, const struct table *table, enum naming naming)
{
    const struct problem *problem = table->problem;
    if (problem->stuck)
        fputs("A dead end, from each vacancy:\n", out);
    else
        fprintf(out, "At most %" PRId64 " peg%s left, anywhere, from each vacancy:\n",
                problem->most, plural(problem->most));
    print_on_holes(out, table, naming, NO_HOLE);
    print_totals(out, table);
    if (problem->stuck && table->question.measure == MEASURE_JUMPS)
        fprintf(out,
                "This is fool's solitaire: the most pegs that can be left is %" PRIu32 " less N.\n",
                problem->board.hole_count - 1);
}

static void print_results(FILE *out, const struct table *table, enum naming naming)
{
    const struct board *board = &table->problem->board;
    fprintf(out, "A board of %" PRIu32 " hole%s, full but for one vacancy.%s\n\n",
            board->hole_count, plural(board->hole_count),
            table->problem->unjumps ? " A jump may also be undone." : "");
    if (table->question.measure == MEASURE_PEGS_LEFT) {
        fputs("The fewest pegs that can be left from each vacancy:\n", out);
        print_on_holes(out, table, naming, NO_HOLE);
    } else if (table->by_vacancy) {
        print_vacancies(out, table, naming);
    } else {
        const size_t width = cell_width(table);
        if (width * (board->hole_count + 1) <= PAGE_COLUMNS)
            print_grid(out, table, naming, width);
        else
            print_by_vacancy(out, table, naming);
        print_totals(out, table);
    }
    if (!table_is_settled(table))
        fputs("Not all was settled within the limits.\n", out);
}

void print_table(FILE *out, const struct puzzle *puzzle, const struct table *table)
{
    const struct problem shown = puzzle_shown(puzzle);
    struct table renamed = *table;
    renamed.problem = &shown;
    show_ignored(out, puzzle);
    print_results(out, &renamed, puzzle->naming);
}

static json_t *pair_json(const struct problem *shown, const struct table *table, struct pair pair,
                         bool saved)
{
    const struct board *board = &shown->board;
    struct result result = table_result(table, pair);
    char *file =
        saved && result.is_certified ? table_file_name(table, table_class_of(table, pair)) : NULL;
    /* A play that leaves fewest pegs is no solution for a finish that it misses. */
    const char *key = result.verdict == VERDICT_SOLVABLE ? "solution" : "play";
    struct problem problem;
    table_problem(table, pair, &problem);
    problem.board = *board;
    json_t *object = json_pack(
        "{ss ss ss si si so* ss*}", "vacancy", board_hole_name(board, pair.vacancy), "finish",
        pair.finish != NO_HOLE ? board_hole_name(board, pair.finish)
        : shown->stuck         ? "stuck"
                               : "any",
        "verdict", verdict_names[result.verdict], "holes", (int)board->hole_count, "pegs",
        (int)board->hole_count - 1, key, result.has_play ? play_json(&problem, &result.play) : NULL,
        "certificate", file);
    json_put_bounds(object, table->question.measure, result.lower, result.upper);
    table_problem_clear(&problem);
    free(file);
    play_clear(&result.play);
    return object;
}

void print_table_json(FILE *out, const struct puzzle *puzzle, const struct table *table, bool saved)
{
    const struct problem shown = puzzle_shown(puzzle);
    for (size_t i = 0; i < table_pair_count(table); i++) {
        json_t *object = pair_json(&shown, table, table_pair(table, i), saved);
        (i ? json_put_origin : json_put_puzzle)(object, puzzle);
        print_json(out, object);
    }
}
