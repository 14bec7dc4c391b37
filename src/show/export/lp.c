/* The state equation as an integer programme. Each term has its own line, since readers of this
 * format limit the length of a line. */
#include "kernel/memory.h"
#include "show/export/export.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

/* Each jump's variable is written six times, so it is formatted once. */
typedef char variable[sizeof "x_65536_65536_65536\n"];

static void print_term(FILE *out, const char *before, const char *name)
{
    fputs(before, out);
    fputs(name, out);
}

static bool may_be_vacancy(const struct finite *finite, size_t hole)
{
    return finite->problem->any_vacancy && finite->start[hole] == MARK_PEG;
}

static void print_vacancies(FILE *out, const struct finite *finite, const char *before)
{
    for (size_t hole = 0; hole < finite->places.count; hole++)
        if (may_be_vacancy(finite, hole))
            fprintf(out, " %sv_%zu\n", before, hole + 1);
}

static void print_pegs_left(FILE *out, const struct finite *finite)
{
    for (size_t hole = 0; hole < finite->places.count; hole++)
        fprintf(out, " + e_%zu\n", hole + 1);
}

static void print_objective(FILE *out, const struct finite *finite, variable *names,
                            enum measure measure)
{
    fputs("Minimize\n obj:\n", out);
    if (measure == MEASURE_PEGS_LEFT)
        print_pegs_left(out, finite);
    else if (finite->board.jump_count == 0)
        fputs(" 0 e_1\n", out); /* the format has no empty sum */
    else
        for (size_t j = 0; j < finite->board.jump_count; j++)
            print_term(out, " + ", names[j]);
}

static void print_rows(FILE *out, const struct finite *finite, variable *names)
{
    fputs("Subject To\n", out);
    for (size_t hole = 0; hole < finite->places.count; hole++) {
        fprintf(out, " hole_%zu: e_%zu\n", hole + 1, hole + 1);
        if (may_be_vacancy(finite, hole))
            fprintf(out, " + v_%zu\n", hole + 1);
        for (size_t i = finite->touches.first[hole]; i < finite->touches.first[hole + 1]; i++) {
            const size_t j = finite->touches.jumps[i];
            print_term(out, finite_change(finite, j, hole) > 0 ? " - " : " + ", names[j]);
        }
        fprintf(out, " = %d\n", finite->start[hole] == MARK_PEG);
    }
    if (finite->problem->any_vacancy) {
        fputs(" vacancy:\n", out);
        print_vacancies(out, finite, "+ ");
        fputs(" = 1\n", out);
    }
    for (size_t j = 0; finite->stuck && j < finite->board.jump_count; j++)
        fprintf(out, " stuck_%zu: e_%" PRIu32 " + e_%" PRIu32 " - e_%" PRIu32 " <= 1\n", j + 1,
                finite->board.jumps[j].from + 1, finite->board.jumps[j].over + 1,
                finite->board.jumps[j].to + 1);
    if (board_count(&finite->board, finite->start, MARK_PEG) > finite->problem->any_vacancy &&
        board_count(&finite->board, finite->goal, MARK_PEG) == 0) {
        fputs(" last_peg:\n", out); /* a jump leaves a peg behind */
        print_pegs_left(out, finite);
        fputs(" >= 1\n", out);
    }
    if (finite->most != ANY_NUMBER) {
        fputs(" pegs_left:\n", out);
        print_pegs_left(out, finite);
        fprintf(out, " <= %" PRId64 "\n", finite->most);
    }
}

/* Each jump takes a peg. The rows imply this bound on the jumps, but without it a presolver may
 * raise their lower bounds for ever. With unjumps there is none. */
static void print_variables(FILE *out, const struct finite *finite, variable *names)
{
    const uint32_t pegs = board_count(&finite->board, finite->start, MARK_PEG);
    fputs("Bounds\n", out);
    for (size_t j = 0; j < finite->board.jump_count && !finite->problem->unjumps; j++)
        fprintf(out, " 0 <= %.*s <= %" PRIu32 "\n", (int)strcspn(names[j], "\n"), names[j], pegs);
    for (size_t hole = 0; hole < finite->places.count; hole++)
        fprintf(out, " %d <= e_%zu <= %d\n", finite->goal[hole] == MARK_PEG, hole + 1,
                finite->goal[hole] != MARK_EMPTY);
    fputs("General\n", out);
    print_vacancies(out, finite, "");
    for (size_t hole = 0; hole < finite->places.count; hole++)
        fprintf(out, " e_%zu\n", hole + 1);
    for (size_t j = 0; j < finite->board.jump_count; j++)
        print_term(out, " ", names[j]);
}

void export_lp(FILE *out, const struct finite *finite, enum measure measure)
{
    fputs(
        "\\ x_A_B_C counts the jumps from hole A over B to C, and e_H is 1 if H ends with a peg.\n"
        "\\ Every solution gives a feasible point, but the order of the jumps is left out, so a\n"
        "\\ feasible point need not be a solution.\n",
        out);
    if (finite->problem->unjumps)
        fputs("\\ u_A_B_C counts how often that jump is undone.\n", out);
    if (finite->problem->any_vacancy)
        fputs("\\ v_H is 1 if H is the vacancy.\n", out);
    finite_print_legend(out, finite, "\\");
    variable *names = allocate(finite->board.jump_count, sizeof *names);
    for (size_t j = 0; j < finite->board.jump_count; j++) {
        const struct jump jump = finite->board.jumps[j];
        snprintf(names[j], sizeof *names, "%c_%" PRIu32 "_%" PRIu32 "_%" PRIu32 "\n",
                 j < finite->made_count ? 'x' : 'u', jump.from + 1, jump.over + 1, jump.to + 1);
    }
    print_objective(out, finite, names, measure);
    print_rows(out, finite, names);
    print_variables(out, finite, names);
    free(names);
    fputs("End\n", out);
}
