/* Says what a certificate is about, from what was parsed and not from its text. */
#include "kernel/certificate.h"

#include <inttypes.h>
#include <stdlib.h>

enum { LISTED_DIMENSIONS = 3 }; /* beyond these, a family has too many steps to read */

void print_vector(FILE *out, const int64_t *vector, size_t dimension)
{
    for (size_t i = 0; i < dimension; i++)
        fprintf(out, "%s%" PRId64, i ? "," : "", vector[i]);
}

void print_picture(FILE *out, const struct board *board, const char *marks)
{
    const struct grid grid = board->grid;
    if (board->kind != BOARD_GRID)
        fprintf(out, "%.*s\n", (int)board->hole_count, marks);
    for (size_t cell = 0; cell < (size_t)grid.layers * grid.rows * grid.columns; cell++) {
        fputc(board->hole_at[cell] == NO_HOLE ? MARK_NONE : marks[board->hole_at[cell]], out);
        if ((cell + 1) % grid.columns == 0)
            fputs((cell + 1) / grid.columns % grid.rows || grid.layers == 1 ? "\n" : "\n\n", out);
    }
}

/* In ASCII, so that no two names look alike, and none looks like the end of an item in a list. A
 * name's characters have at most three bytes. */
static void print_name(FILE *out, const char *name)
{
    for (const uint8_t *at = (const uint8_t *)name; *at;) {
        unsigned code = *at++;
        if (code >= 0xc0)
            for (code &= 0x1f; (*at & 0xc0) == 0x80; at++)
                code = code << 6 | (*at & 0x3fU);
        if (code > '~' || code == '\\' || (code == ',' && !*at))
            fprintf(out, "\\u%04x", code);
        else
            fputc((int)code, out);
    }
}

static void print_vectors(FILE *out, const char *title, const struct set *vectors)
{
    fputs(title, out);
    for (size_t i = 0; i < vectors->count; i++) {
        fputs(" (", out);
        print_vector(out, set_key(vectors, i), vectors->width);
        fputc(')', out);
    }
    fputs(".\n", out);
}

static void print_family(FILE *out, enum lattice lattice, size_t dimension, const char *title)
{
    static const char *const changes[LATTICE_COUNT] = {[LATTICE_ORTHOGONAL] = "one coordinate",
                                                       [LATTICE_DIAGONAL] = "every coordinate",
                                                       [LATTICE_BOTH] = "any of the coordinates"};
    fprintf(out, "Jumps: %s, ", lattice_names[lattice]);
    if (dimension > LISTED_DIMENSIONS) {
        fprintf(out, "by the steps that change %s by 1 or -1.\n", changes[lattice]);
        return;
    }
    struct set steps;
    set_init(&steps, dimension);
    lattice_steps(lattice, &steps, &(struct fault){0});
    print_vectors(out, title, &steps);
    set_clear(&steps);
}

static void print_graph(FILE *out, const struct board *board)
{
    static const char *const openings[] = {
        [BOARD_LINES] = "A jump runs along a line.\nThe lines:",
        [BOARD_EDGES] = "A jump runs along any two edges in a row.\nThe edges:",
        [BOARD_TRIPLES] = "A jump runs one way only.\nThe jumps (from - over - to):"};
    fputs(openings[board->kind], out);
    for (size_t i = 0; i < board->line_count; i++)
        for (size_t k = 0; k < board->lines[i].length; k++) {
            fputs(k ? " - " : i ? ", " : " ", out);
            print_name(out, board_hole_name(board, board->lines[i].holes[k]));
        }
    fputs("\nThe holes, in the order of the marks below:", out);
    for (uint32_t hole = 0; hole < board->hole_count; hole++) {
        fputs(hole ? ", " : " ", out);
        print_name(out, board_hole_name(board, hole));
    }
    fputc('\n', out);
}

static void print_board(FILE *out, const struct problem *problem)
{
    const struct board *board = &problem->board;
    fprintf(out, "A board with holes: %u, pegs: %u, possible jumps: %zu.\n", board->hole_count,
            board_count(board, problem->start, MARK_PEG), board->jump_count);
    if (board->kind != BOARD_GRID)
        print_graph(out, board);
    else if (board->grid.layers > 1)
        print_family(out, board->grid.lattice, 3, "by the steps (down, right, to the next layer):");
    else
        print_family(out, board->grid.lattice, 2, "by the steps (down, right):");
    fputs("The start (x peg, . empty, - no hole):\n", out);
    print_picture(out, board, problem->start);
    if (problem->any_vacancy)
        fputs("The player first takes one of these pegs off, and may choose which.\n", out);
    if (problem->unjumps)
        fputs("A jump may also be undone, which counts as a jump.\n", out);
    if (problem->stuck) {
        fputs("The goal: any position in which no jump can be made.\n", out);
    } else if (problem->most != ANY_NUMBER) {
        fprintf(out, "The goal: pegs anywhere, at most %" PRId64 ".\n", problem->most);
    } else {
        fputs("The goal (? either):\n", out);
        print_picture(out, board, problem->goal);
    }
}

static void print_inequality(FILE *out, const int64_t *inequality, size_t dimension)
{
    bool first = true;
    for (size_t axis = 0; axis < dimension; axis++) {
        if (inequality[axis] == 0)
            continue;
        fputs(inequality[axis] < 0 ? (first ? "-" : " - ") : (first ? "" : " + "), out);
        if (labs(inequality[axis]) != 1)
            fprintf(out, "%ld ", labs(inequality[axis]));
        fprintf(out, "x%zu", axis + 1);
        first = false;
    }
    fprintf(out, "%s <= %" PRId64, first ? "0" : "", inequality[dimension]);
}

static void print_region(FILE *out, const char *title, const struct region *region)
{
    fputs(title, out);
    for (size_t i = 0; i < region->piece_count; i++) {
        const struct set *piece = &region->pieces[i];
        fprintf(out, "%s%s", i ? ", or " : " ", piece->count ? "where " : "everywhere");
        for (size_t k = 0; k < piece->count; k++) {
            fputs(k ? " and " : "", out);
            print_inequality(out, set_key(piece, k), piece->width - 1);
        }
    }
    fputs(".\n", out);
}

static void print_army(FILE *out, const struct army *army)
{
    fprintf(out, "An army in dimension %zu, where x1 is the row.\n", army->dimension);
    if (army->own_steps)
        print_vectors(out, "Jumps go in these directions only:", &army->steps);
    else
        print_family(out, army->lattice, army->dimension, "by the steps:");
    print_region(out, "There is ground", &army->ground);
    print_region(out, "Soldiers may start on the ground", &army->soldiers);
    print_vectors(out, "The goal: finitely many jumps leave a peg on each of", &army->targets);
}

void print_statement(FILE *out, const struct problem *problem)
{
    if (problem->is_army)
        print_army(out, &problem->army);
    else
        print_board(out, problem);
}

void print_meaning(FILE *out, const struct certificate *certificate)
{
    const struct claim claim = certificate->claim;
    if (claim.measure == MEASURE_PEGS_LEFT)
        fputs("The claim is about every play from the start, whatever the goal.\n", out);
    else if (claim.kind == CLAIM_AT_LEAST && !certificate->has_play)
        fputs("The bound holds for every solution, but there may be no solution at all.\n", out);
    if (!certificate->has_play)
        return;
    if (certificate->problem.any_vacancy) {
        fputs("The play takes off the peg on ", out);
        print_name(out, board_hole_name(&certificate->problem.board, certificate->play.vacancy));
        fputs(", and shows nothing of the other choices.\n", out);
    }
    fprintf(out, "The play is legal. Its jumps: %" PRId64,
            certificate->replay.count[MEASURE_JUMPS]);
    if (!certificate->problem.unjumps)
        fprintf(out, ", moves: %" PRId64, certificate->replay.count[MEASURE_MOVES]);
    fputs(".\n", out);
}
