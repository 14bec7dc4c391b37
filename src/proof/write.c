#include "proof/write.h"

#include "kernel/memory.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

/* Within a row of an army's weights, up to this many zeros are shorter than a new row. */
enum { LONGEST_GAP = 3 };

void write_place(FILE *out, const struct problem *problem, const int64_t *place)
{
    if (problem->is_army)
        print_vector(out, place, problem->army.dimension);
    else
        fputs(board_hole_name(&problem->board, (uint32_t)*place), out);
}

void write_jump(FILE *out, const struct problem *problem, const int64_t *jump)
{
    for (size_t i = 0; i < 3; i++) {
        fputs(i ? " " : "", out);
        write_place(out, problem, jump + i * problem_width(problem));
    }
}

void write_zphi(FILE *out, const struct zphi *value)
{
    mpz_out_str(out, 10, value->whole);
    if (mpz_sgn(value->phi) != 0)
        gmp_fprintf(out, "%+Zdphi", value->phi);
}

void write_holes(FILE *out, const char *keyword, const struct board *board, const uint32_t *holes,
                 size_t count)
{
    fputs(keyword, out);
    for (size_t i = 0; i < count; i++) {
        fputc(' ', out);
        fputs(board_hole_name(board, holes ? holes[i] : (uint32_t)i), out);
    }
    fputc('\n', out);
}

void write_hole_map(FILE *out, const struct board *board, const uint32_t *image)
{
    write_holes(out, "map", board, image, board->hole_count);
}

static void write_board(FILE *out, const struct problem *problem)
{
    const struct board *board = &problem->board;
    const bool edges = board->kind == BOARD_EDGES;
    if (board->kind == BOARD_GRID) {
        fprintf(out, "grid %u %u %u\njumps %s\n", board->grid.rows, board->grid.columns,
                board->grid.layers, lattice_names[board->grid.lattice]);
    } else {
        fprintf(out, "graph %s\n", edges ? "edges" : "lines");
        write_holes(out, "holes", board, NULL, board->hole_count);
    }
    for (size_t i = 0; i < board->line_count; i++)
        write_holes(out, edges ? "edge" : "line", board, board->lines[i].holes,
                    board->lines[i].length);
    fputs("start\n", out);
    print_picture(out, board, problem->start);
    if (problem->most != ANY_NUMBER) {
        fprintf(out, "goal at-most %" PRId64 "\n", problem->most);
    } else {
        fputs("goal\n", out);
        print_picture(out, board, problem->goal);
    }
}

static void write_vectors(FILE *out, const char *keyword, const struct set *vectors)
{
    fputs(keyword, out);
    for (size_t i = 0; i < vectors->count; i++) {
        fputc(' ', out);
        print_vector(out, set_key(vectors, i), vectors->width);
    }
    fputc('\n', out);
}

static void write_region(FILE *out, const char *keyword, const struct region *region)
{
    for (size_t i = 0; i < region->piece_count; i++) {
        const struct set *piece = &region->pieces[i];
        fprintf(out, "%s %s", keyword, piece->count ? "" : "everywhere");
        for (size_t k = 0; k < piece->count; k++) {
            fputs(k ? " and " : "", out);
            print_vector(out, set_key(piece, k), piece->width - 1);
            fprintf(out, " <= %" PRId64, set_key(piece, k)[piece->width - 1]);
        }
        fputc('\n', out);
    }
}

static void write_army(FILE *out, const struct army *army)
{
    fprintf(out, "army %zu\n", army->dimension);
    if (army->own_steps)
        write_vectors(out, "steps", &army->steps);
    else
        fprintf(out, "jumps %s\n", lattice_names[army->lattice]);
    write_region(out, "ground", &army->ground);
    write_region(out, "soldiers", &army->soldiers);
    write_vectors(out, "target", &army->targets);
}

void write_problem(FILE *out, const struct problem *problem)
{
    if (problem->is_army)
        write_army(out, &problem->army);
    else
        write_board(out, problem);
}

void write_certificate(FILE *out, const struct problem *problem, struct claim claim,
                       const struct play *play, const char *refutation)
{
    fputs("pagoda-certificate 1\n", out);
    write_problem(out, problem);
    fprintf(out, "claim %s\n%s", claim_label(claim).text, play ? "play\n" : "");
    for (size_t i = 0; play && i < play->length; i++) {
        fputs("jump ", out);
        write_jump(out, problem, play_jump(play, i));
        fputc('\n', out);
    }
    fputs(refutation ? refutation : "", out);
    fputs("end\n", out);
}

static int compare_places(const void *left, const void *right, void *places)
{
    const struct set *set = places;
    const int64_t *a = set_key(set, *(const size_t *)left),
                  *b = set_key(set, *(const size_t *)right);
    size_t i = 0;
    while (i + 1 < set->width && a[i] == b[i])
        i++;
    return (a[i] > b[i]) - (a[i] < b[i]);
}

/* The zeros to write between two places, or -1 if the second is better on a new row. On a grid,
 * rows follow the picture. */
static int64_t gap_between(const struct problem *problem, const int64_t *last, const int64_t *next)
{
    const struct board *board = &problem->board;
    const size_t axis = problem_width(problem) - 1;
    const int64_t gap = next[axis] - last[axis] - 1;
    if (!problem->is_army && board->kind == BOARD_GRID &&
        board->cell_of[*last] / board->grid.columns != board->cell_of[*next] / board->grid.columns)
        return -1;
    return gap <= LONGEST_GAP && memcmp(last, next, axis * sizeof *last) == 0 ? gap : -1;
}

void write_weights(FILE *out, const struct problem *problem, const struct weights *weights)
{
    struct set places = weights->places;
    size_t *order = allocate(places.count, sizeof *order), count = 0;
    for (size_t i = 0; i < places.count; i++)
        if (zphi_sign(&weights->values[i]) != 0)
            order[count++] = i;
    qsort_r(order, count, sizeof *order, compare_places, &places);
    if (weights->fold < places.width)
        fprintf(out, "fold %zu\n", weights->fold);
    for (size_t i = 0; i < count; i++) {
        const int64_t *place = set_key(&places, order[i]);
        int64_t gap = i ? gap_between(problem, set_key(&places, order[i - 1]), place) : -1;
        if (gap < 0) {
            fputs(i ? "\nat " : "at ", out);
            write_place(out, problem, place);
        }
        for (; gap > 0; gap--)
            fputs(" 0", out);
        fputc(' ', out);
        write_zphi(out, &weights->values[order[i]]);
    }
    fputs(count ? "\n" : "", out);
    free(order);
}

void write_hole_values(FILE *out, const struct problem *problem, const int64_t *values)
{
    struct weights weights;
    weights_init(&weights, problem);
    for (int64_t hole = 0; hole < problem->board.hole_count; hole++)
        if (values[hole] != 0)
            mpz_set_si(weights_add(&weights, &hole)->whole, values[hole]);
    write_weights(out, problem, &weights);
    weights_clear(&weights);
}

void write_term(FILE *out, const struct board *board, const struct term *term)
{
    fputs("term", out);
    for (size_t i = 0; i < term->size; i++)
        fprintf(out, " %s", board_hole_name(board, term->holes[i]));
    fputs("\nvalues", out);
    for (unsigned filling = 0; filling < 1U << term->size; filling++)
        fprintf(out, " %" PRId64, term->values[filling]);
    fputc('\n', out);
}
