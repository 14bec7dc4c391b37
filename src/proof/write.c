#include "proof/write.h"

#include "problem/peg.h"
#include "proof/print.h"

#include <inttypes.h>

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

static void write_board(FILE *out, const struct problem *problem)
{
    const struct board *board = &problem->board;
    static const char *const rows[] = {
        [BOARD_LINES] = "line", [BOARD_EDGES] = "edge", [BOARD_TRIPLES] = "triple"};
    if (board->kind == BOARD_GRID) {
        fprintf(out, "grid %u %u %u\njumps %s\n", board->grid.rows, board->grid.columns,
                board->grid.layers, lattice_names[board->grid.lattice]);
    } else {
        fprintf(out, "graph %ss\n", rows[board->kind]);
        write_holes(out, "holes", board, NULL, board->hole_count);
    }
    for (size_t i = 0; i < board->line_count; i++)
        write_holes(out, rows[board->kind], board, board->lines[i].holes, board->lines[i].length);
    fputs("start\n", out);
    print_picture(out, board, problem->start);
    fputs(problem->any_vacancy ? "vacancy any\n" : "", out);
    if (problem->stuck) {
        fputs("goal stuck\n", out);
    } else if (problem->most != ANY_NUMBER) {
        fprintf(out, "goal at-most %" PRId64 "\n", problem->most);
    } else {
        fputs("goal\n", out);
        print_picture(out, board, problem->goal);
    }
    fputs(problem->unjumps ? "unjumps\n" : "", out);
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
                       const struct play *play, const struct proof *refutation)
{
    const bool is_new = problem->any_vacancy || problem->stuck || problem->unjumps ||
                        problem->board.kind == BOARD_TRIPLES ||
                        (refutation && proof_size(refutation).needs_format_2);
    fprintf(out, "pagoda-certificate %d\n", is_new ? 2 : 1);
    write_problem(out, problem);
    fprintf(out, "claim %s\n", claim_label(claim).text);
    if (play)
        write_holes(out, "play", &problem->board, &play->vacancy, problem->any_vacancy);
    for (size_t i = 0; play && i < play->length; i++) {
        fputs("jump ", out);
        write_jump(out, problem, play_jump(play, i));
        fputc('\n', out);
    }
    if (refutation)
        proof_print(out, problem, refutation);
    fputs("end\n", out);
}
