#include "kernel/memory.h"
#include "show/report/report.h"

#include <stdlib.h>
#include <string.h>

static const struct {
    const char *key, *heading, *name;
} columns[FIGURE_COUNT] = {
    {"reachable", "reachable", "reachable positions"},
    {"reachable_up_to_symmetry", "classes", "  up to symmetry"},
    {"winning", "winning", "winning positions"},
    {"winning_up_to_symmetry", "classes", "  up to symmetry"},
    {"solutions", "solutions", "solutions"},
    {"games", "games", "games, played until no jump is left"},
};

/* The figures that were asked for. */
struct span {
    size_t first, end;
};

static struct span span_of(struct count_request request)
{
    return request.winning_only
               ? (struct span){FIGURE_WINNING, FIGURE_SOLUTIONS}
               : (struct span){FIGURE_REACHABLE, request.no_games ? FIGURE_GAMES : FIGURE_COUNT};
}

/* A figure that is not known is 0 here. */
static bool has_nonzero(const struct figures *row)
{
    for (size_t figure = 0; figure < FIGURE_COUNT; figure++)
        if (mpz_sgn(row->value[figure]))
            return true;
    return false;
}

static bool is_blank(const struct figures *row, struct span span)
{
    return !has_nonzero(row) && !memchr(row->known + span.first, false, span.end - span.first);
}

static void show_rows(FILE *out, const struct counts *counts, struct span span)
{
    int widths[FIGURE_COUNT];
    fputs(" pegs", out);
    for (size_t figure = span.first; figure < span.end; figure++) {
        const int digits = gmp_snprintf(NULL, 0, "%Zd", counts->total.value[figure]);
        const int heading = (int)strlen(columns[figure].heading);
        widths[figure] = digits > heading ? digits : heading;
        fprintf(out, "  %*s", widths[figure], columns[figure].heading);
    }
    fputc('\n', out);
    for (uint32_t pegs = counts->pegs + 1; pegs-- > 0;) {
        const struct figures *row = &counts->by_pegs[pegs];
        if (is_blank(row, span))
            continue;
        fprintf(out, "%5u", pegs);
        for (size_t figure = span.first; figure < span.end; figure++)
            if (row->known[figure])
                gmp_fprintf(out, "  %*Zd", widths[figure], row->value[figure]);
            else
                fprintf(out, "  %*s", widths[figure], "?");
        fputc('\n', out);
    }
    fputc('\n', out);
}

static void show_total(FILE *out, const struct figures *total, size_t figure)
{
    if (total->known[figure] || mpz_sgn(total->value[figure]))
        gmp_fprintf(out, "%s: %s%Zd\n", columns[figure].name,
                    total->known[figure] ? "" : "at least ", total->value[figure]);
    else
        fprintf(out, "%s: unknown\n", columns[figure].name);
}

void show_counts(FILE *out, const struct counts *counts, struct count_request request)
{
    const struct span span = span_of(request);
    if (has_nonzero(&counts->total))
        show_rows(out, counts, span);
    for (size_t figure = span.first; figure < span.end; figure++)
        show_total(out, &counts->total, figure);
    if (counts->symmetries == 1)
        fputs("No symmetry was used, so each position is a class of its own.\n", out);
    else
        fprintf(out,
                "Classes are under %zu symmetries that keep the board, the start and the goal.\n",
                counts->symmetries);
    fputs("These counts are computed and carry no certificate.\n", out);
    if (counts->end == COUNT_OUT_OF_TIME)
        fputs("Stopped early, by an interrupt or the limit that --time sets.\n", out);
    if (counts->end == COUNT_OUT_OF_MEMORY)
        fputs("Stopped early, at the limit that --memory sets.\n", out);
}

static void add_figures(json_t *object, const struct figures *figures, struct span span)
{
    for (size_t figure = span.first; figure < span.end; figure++) {
        char *digits = allocate(mpz_sizeinbase(figures->value[figure], 10) + 2, 1);
        mpz_get_str(digits, 10, figures->value[figure]);
        json_put(object, columns[figure].key,
                 figures->known[figure] ? json_string(digits) : json_null());
        free(digits);
    }
}

json_t *counts_json(const struct problem *problem, const struct counts *counts,
                    struct count_request request)
{
    static const char *const stops[] = {
        [COUNT_OUT_OF_TIME] = "time", [COUNT_OUT_OF_MEMORY] = "memory"};
    const struct span span = span_of(request);
    json_t *object = json_pack("{si si si sb ss?}", "holes", (int)problem->board.hole_count, "pegs",
                               (int)counts->pegs, "symmetries", (int)counts->symmetries,
                               "certified", false, "stopped", stops[counts->end]);
    add_figures(object, &counts->total, span);
    json_t *rows = json_array();
    for (uint32_t pegs = counts->pegs + 1; pegs-- > 0;) {
        if (is_blank(&counts->by_pegs[pegs], span))
            continue;
        json_t *row = json_pack("{si}", "pegs", (int)pegs);
        add_figures(row, &counts->by_pegs[pegs], span);
        json_push(rows, row);
    }
    json_put(object, "by_pegs", rows);
    return object;
}
