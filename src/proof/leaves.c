/* From numbers to the text of a leaf. */
#include "proof/leaves.h"

#include "base/factor.h"
#include "base/text.h"
#include "kernel/memory.h"
#include "proof/write.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

/* Within a row of weights, up to this many zeros are shorter than a new row. */
enum { LONGEST_GAP = 3 };

void exhaust_init(struct exhaust *exhaust, const struct board *board, int64_t back)
{
    *exhaust = (struct exhaust){.back = back, .cover = {.board = board}};
    set_init(&exhaust->maps, board->hole_count);
    set_init(&exhaust->prunes, board->hole_count + 1);
}

void hole_lists_add(struct hole_lists *lines, const uint32_t *holes, size_t count)
{
    lines->list = grow(lines->list, lines->count, sizeof *lines->list);
    lines->list[lines->count++] = (struct line){count, duplicate(holes, count, sizeof *holes)};
}

void hole_lists_clear(struct hole_lists *lines)
{
    for (size_t i = 0; i < lines->count; i++)
        free(lines->list[i].holes);
    free(lines->list);
}

void exhaust_clear(struct exhaust *exhaust)
{
    set_clear(&exhaust->maps);
    set_clear(&exhaust->prunes);
    set_clear(&exhaust->databases);
    set_clear(&exhaust->patterns[0]);
    set_clear(&exhaust->patterns[1]);
    free(exhaust->cut);
    cover_clear(&exhaust->cover);
    hole_lists_clear(&exhaust->twins);
    hole_lists_clear(&exhaust->regions);
}

/* Takes over the head, which may be NULL, and closes the body. */
static struct proof *leaf(enum rule rule, char *head, struct text *body)
{
    struct proof *proof = proof_new(rule);
    proof->head = head;
    proof->body = text_close(body);
    return proof;
}

/* The rows `at PLACE NUMBER...`, written a place at a time, in order. */
struct rows {
    FILE *out;
    const struct problem *problem;
    const int64_t *last; /* or NULL */
};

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

/* Writes all that stands before a place's number. */
static void move_to(struct rows *rows, const int64_t *place)
{
    int64_t gap = rows->last ? gap_between(rows->problem, rows->last, place) : -1;
    if (gap < 0) {
        fputs(rows->last ? "\nat " : "at ", rows->out);
        write_place(rows->out, rows->problem, place);
    }
    for (; gap > 0; gap--)
        fputs(" 0", rows->out);
    fputc(' ', rows->out);
}

static void write_values(FILE *out, const struct problem *problem, const int64_t *values,
                         int64_t divisor)
{
    struct rows rows = {out, problem, NULL};
    int64_t last;
    for (int64_t hole = 0; hole < problem->board.hole_count; hole++) {
        if (values[hole] == 0)
            continue;
        move_to(&rows, &hole);
        fprintf(out, "%" PRId64, values[hole] / divisor);
        last = hole;
        rows.last = &last;
    }
    fputs(rows.last ? "\n" : "", out);
}

struct weighted_place {
    const int64_t *place;
    size_t width;
    const struct zphi *weight;
};

static int by_place(const void *left, const void *right)
{
    const struct weighted_place *a = left, *b = right;
    size_t i = 0;
    while (i + 1 < a->width && a->place[i] == b->place[i])
        i++;
    return (a->place[i] > b->place[i]) - (a->place[i] < b->place[i]);
}

static void write_weighting(FILE *out, const struct problem *problem, const struct weights *weights)
{
    const struct set *places = &weights->places;
    struct weighted_place *sorted = allocate(places->count, sizeof *sorted);
    size_t count = 0;
    for (size_t i = 0; i < places->count; i++)
        if (zphi_sign(&weights->values[i]) != 0)
            sorted[count++] =
                (struct weighted_place){set_key(places, i), places->width, &weights->values[i]};
    qsort(sorted, count, sizeof *sorted, by_place);
    if (weights->fold < places->width)
        fprintf(out, "fold %zu\n", weights->fold);
    struct rows rows = {out, problem, NULL};
    for (size_t i = 0; i < count; i++) {
        move_to(&rows, sorted[i].place);
        write_zphi(out, sorted[i].weight);
        rows.last = sorted[i].place;
    }
    fputs(count ? "\n" : "", out);
    free(sorted);
}

struct proof *proof_colouring(const struct problem *problem, const struct colouring *colouring)
{
    int64_t *residues = allocate(problem->board.hole_count, sizeof *residues);
    struct text body;
    FILE *out = text_open(&body);
    uint32_t unit = 1;
    for (size_t i = 0; i < colouring->modulus_count; unit *= colouring->moduli[i++]) {
        for (uint32_t hole = 0; hole < problem->board.hole_count; hole++)
            residues[hole] = colouring->class_of[hole] / unit % colouring->moduli[i];
        fprintf(out, "modulus %" PRIu32 "\n", colouring->moduli[i]);
        write_values(out, problem, residues, 1);
    }
    free(residues);
    return leaf(RULE_COLOURING, NULL, &body);
}

static struct proof *weighted_leaf(int64_t gain, struct text *body)
{
    return gain == 0 ? leaf(RULE_PAGODA, NULL, body)
                     : leaf(RULE_COUNT, text_format("%" PRId64, gain), body);
}

struct proof *proof_weights(const struct problem *problem, const struct weights *weights,
                            int64_t gain)
{
    struct text body;
    write_weighting(text_open(&body), problem, weights);
    return weighted_leaf(gain, &body);
}

struct proof *proof_hole_weights(const struct problem *problem, const int64_t *values, int64_t gain)
{
    struct text body;
    write_values(text_open(&body), problem, values, 1);
    return weighted_leaf(gain, &body);
}

struct proof *proof_golden(enum rule rule, const struct army *army, const struct golden *golden)
{
    struct text head;
    FILE *out = text_open(&head);
    fprintf(out, "%s ", lattice_names[golden->metric]);
    print_vector(out, golden->centre, army->dimension);
    if (rule == RULE_GREEDY)
        fprintf(out, " %" PRId64, golden->radius);
    else if (golden->precision == 0)
        fputs(" exact", out);
    else
        fprintf(out, " within %" PRId64 " %" PRId64, golden->radius, golden->precision);
    struct proof *proof = proof_new(rule);
    proof->head = text_close(&head);
    return proof;
}

struct proof *proof_tails(const struct problem *problem, const struct tails *tails)
{
    struct text body;
    FILE *out = text_open(&body);
    for (size_t axis = 0; axis < tails->dimension; axis++) {
        fprintf(out, "axis %" PRId64 " %" PRId64, tails->sides[axis].low, tails->sides[axis].high);
        if (tails->falls[axis] != LEVEL)
            fprintf(out, " %" PRId64, tails->falls[axis]);
        fputc('\n', out);
    }
    write_weighting(out, problem, &tails->table);
    return leaf(RULE_TAILS, NULL, &body);
}

struct proof *proof_census(const struct problem *problem, const struct tails *box, int64_t budget,
                           struct proof *bound)
{
    struct proof *proof = proof_tails(problem, box);
    proof->head = text_format("%" PRId64, budget);
    proof_add_case(proof, problem, (struct proof_case){.times.high = budget, .proof = bound});
    return proof;
}

static void write_table(FILE *out, const int64_t *values, size_t holes)
{
    fputs("values", out);
    for (size_t filling = 0; filling >> holes == 0; filling++)
        fprintf(out, " %" PRId64, values[filling]);
    fputc('\n', out);
}

struct proof *proof_pattern(const struct board *board, const struct pattern *pattern)
{
    struct text body;
    FILE *out = text_open(&body);
    for (const struct term *term = pattern->terms; term < pattern->terms + pattern->term_count;
         term++) {
        write_holes(out, "term", board, term->holes, term->size);
        write_table(out, term->values, term->size);
    }
    return leaf(RULE_PATTERN, NULL, &body);
}

/* In lowest terms, for people to read. */
static void write_prune(FILE *out, const struct problem *problem, const int64_t *prune)
{
    const size_t holes = problem->board.hole_count;
    int64_t divisor = 0;
    for (size_t i = 0; i <= holes; i++)
        divisor = common_factor(divisor, prune[i]);
    if (prune[holes] == 0)
        fputs("prune\n", out);
    else
        fprintf(out, "prune %" PRId64 "\n", prune[holes] / divisor);
    write_values(out, problem, prune, divisor);
}

static void write_database(FILE *out, const struct problem *problem, const struct cover *cover,
                           const int64_t *database)
{
    const int64_t *rest = database + problem->board.hole_count, *charge = rest + DATABASE_CHARGES;
    fprintf(out, "database %s %" PRId64 "\n", side_names[rest[DATABASE_SIDE]],
            rest[WEIGHTING_GAIN]);
    write_values(out, problem, database, 1);
    for (size_t k = 0; k < cover->count + cover->class_count; k++) {
        fputs(k < cover->count ? "tolls" : "rebates", out);
        for (size_t i = k < cover->count ? cover->windows[k].toll_count : cover->board->hole_count;
             i > 0; i--)
            fprintf(out, " %" PRId64, *charge++);
        fputc('\n', out);
    }
}

static void write_patterns(FILE *out, const struct cover *cover, const char *side,
                           const struct set *patterns)
{
    for (size_t i = 0; i < patterns->count; i++) {
        fprintf(out, "pattern %s\n", side);
        for (size_t k = 0; k < cover->count; k++)
            write_table(out, set_key(patterns, i) + cover->windows[k].first_entry,
                        cover->windows[k].size);
    }
}

static void write_cover(FILE *out, const struct cover *cover)
{
    for (size_t k = 0; k < cover->count; k++)
        write_holes(out, "window", cover->board, cover->windows[k].holes, cover->windows[k].size);
    for (size_t k = 0; k < cover->class_count; k++) {
        fputs("class", out);
        for (uint32_t hole = 0; hole < cover->board->hole_count; hole++)
            if (cover->classes[hole] >> k & 1)
                fprintf(out, " %s", board_hole_name(cover->board, hole));
        fputc('\n', out);
    }
}

static void write_lines(FILE *out, const char *keyword, const struct board *board,
                        const struct hole_lists *lines)
{
    for (size_t i = 0; i < lines->count; i++)
        write_holes(out, keyword, board, lines->list[i].holes, lines->list[i].length);
}

struct proof *proof_exhaust(const struct problem *problem, const struct exhaust *exhaust)
{
    const struct board *board = &problem->board;
    struct text body;
    FILE *out = text_open(&body);
    if (exhaust->cut)
        write_values(out, problem, exhaust->cut, 1);
    for (size_t i = 0; i < exhaust->maps.count; i++) {
        fputs("map", out);
        for (uint32_t hole = 0; hole < board->hole_count; hole++)
            fprintf(out, " %s", board_hole_name(board, (uint32_t)set_key(&exhaust->maps, i)[hole]));
        fputc('\n', out);
    }
    write_lines(out, "twins", board, &exhaust->twins);
    for (size_t i = 0; i < exhaust->prunes.count; i++)
        write_prune(out, problem, set_key(&exhaust->prunes, i));
    write_lines(out, "region", board, &exhaust->regions);
    write_cover(out, &exhaust->cover);
    for (size_t i = 0; i < exhaust->databases.count; i++)
        write_database(out, problem, &exhaust->cover, set_key(&exhaust->databases, i));
    for (size_t side = 0; side < 2; side++)
        write_patterns(out, &exhaust->cover, side_names[side], &exhaust->patterns[side]);
    return leaf(RULE_EXHAUST,
                exhaust->cut ? text_format("cut %" PRId64, exhaust->threshold)
                             : text_format("%" PRId64, exhaust->back),
                &body);
}

struct proof *proof_diagram(const struct board *board, const struct diagram *diagram)
{
    struct text body;
    FILE *out = text_open(&body);
    for (const struct diagram_level *level = diagram->levels + 1;
         level <= diagram->levels + diagram->height; level++) {
        fprintf(out, "level %s", board_hole_name(board, level->hole));
        for (uint32_t node = 1; node <= level->width; node++)
            fprintf(out, " %" PRIu32 " %" PRIu32, level->children[node][0],
                    level->children[node][1]);
        fputc('\n', out);
    }
    fputs("sets", out);
    for (size_t i = 0; i < diagram->set_count; i++)
        fprintf(out, " %" PRIu32, diagram->sets[i]);
    fputc('\n', out);
    return leaf(RULE_DIAGRAM, NULL, &body);
}

static struct proof *symmetry_leaf(struct proof *lemma, struct text *body)
{
    struct proof *proof = leaf(RULE_SYMMETRY, NULL, body);
    proof->cited = proof_share(lemma);
    return proof;
}

struct proof *proof_hole_map(struct proof *lemma, const struct board *board, const uint32_t *image)
{
    struct text body;
    write_holes(text_open(&body), "map", board, image, board->hole_count);
    return symmetry_leaf(lemma, &body);
}

struct proof *proof_mirror(struct proof *lemma, const struct army *army, const int64_t *mirror)
{
    struct text body;
    FILE *out = text_open(&body);
    fputs("map", out);
    for (size_t row = 0; row <= army->dimension; row++) {
        fputc(' ', out);
        print_vector(out, mirror + row * army->dimension, army->dimension);
    }
    fputc('\n', out);
    return symmetry_leaf(lemma, &body);
}
