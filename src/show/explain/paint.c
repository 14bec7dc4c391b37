#include "show/explain/paint.h"

#include "base/text.h"
#include "kernel/memory.h"
#include "show/explain/army_scene.h"
#include "show/number.h"

#include <math.h>
#include <stdlib.h>

enum { COLOURS = 3, MOST_COLOURINGS = 4, LETTERS = 26 };

struct spot *scene_add_task(struct scene *scene, const char *title, const struct task *task)
{
    struct spot *spots = scene_add_board(scene, title, task->start);
    for (uint32_t hole = 0; hole < scene->board->hole_count; hole++)
        spots[hole].is_goal = task->goal[hole] == MARK_PEG;
    return spots;
}

void scene_of_task(struct scene *scene, const struct task *task, enum naming naming)
{
    if (task->problem->is_army) {
        scene_of_army(scene, &task->problem->army, &task->targets, (struct view){0});
        return;
    }
    scene_init_board(scene, &task->problem->board, naming);
    scene_add_task(scene, NULL, task);
}

static int compare_doubles(const void *x, const void *y)
{
    const double first = *(const double *)x, second = *(const double *)y;
    return (first > second) - (first < second);
}

/* Shades go by rank, so that weights that grow geometrically still tell apart. */
static void shade_by_weight(struct scene *scene)
{
    double *sizes = allocate(scene->spot_count + 1, sizeof *sizes);
    for (size_t i = 0; i < scene->spot_count; i++)
        sizes[i + 1] = fabs(scene->spots[i].weight);
    qsort(sizes, scene->spot_count + 1, sizeof *sizes, compare_doubles);
    size_t count = 1;
    for (size_t i = 1; i <= scene->spot_count; i++)
        if (sizes[i] != sizes[count - 1])
            sizes[count++] = sizes[i];

    scene->shading = SHADING_HEAT;
    for (struct spot *spot = scene->spots; count > 1 && spot < scene->spots + scene->spot_count;
         spot++) {
        const double size = fabs(spot->weight);
        const double *rank = bsearch(&size, sizes, count, sizeof *sizes, compare_doubles);
        spot->shade = copysign((double)(rank - sizes) / (double)(count - 1), spot->weight);
    }
    free(sizes);
}

static void weigh_spot(struct spot *spot, const struct zphi *weight)
{
    free(spot->label);
    spot->label = number_label(weight);
    spot->weight = number_value(weight);
}

void paint_weights(struct scene *scene, const struct weights *weights)
{
    for (size_t i = 0; i < scene->spot_count; i++) {
        int64_t place[MAX_DIMENSION];
        scene_place(scene, i, place);
        weigh_spot(&scene->spots[i], weights_at(weights, place));
    }
    shade_by_weight(scene);
}

void paint_golden(struct scene *scene, const struct golden *golden)
{
    struct zphi weight;
    zphi_init(&weight);
    for (size_t i = 0; i < scene->spot_count; i++) {
        int64_t cell[MAX_DIMENSION];
        scene_place(scene, i, cell);
        const int64_t distance =
            lattice_distance(golden->metric, scene->army->dimension, golden->centre, cell);
        if (distance == UNREACHABLE)
            zphi_set_si(&weight, 0, 0);
        else
            zphi_set_r_power(&weight, distance);
        weigh_spot(&scene->spots[i], &weight);
    }
    zphi_clear(&weight);
    shade_by_weight(scene);
}

/* Ties between overlapping groups could not be told apart, so then none is drawn. */
static void tie_groups(struct scene *scene, const struct pattern *pattern)
{
    bool *taken = allocate(scene->spot_count, sizeof *taken), overlap = false;
    for (const struct term *term = pattern->terms; term < pattern->terms + pattern->term_count;
         term++) {
        for (size_t k = 0; term->size > 1 && k < term->size; k++) {
            overlap |= taken[term->holes[k]];
            taken[term->holes[k]] = true;
        }
    }
    free(taken);
    for (size_t i = 0; !overlap && i < pattern->term_count; i++)
        for (size_t k = 1; k < pattern->terms[i].size; k++)
            scene_add_link(scene, (struct link){.from = pattern->terms[i].holes[k - 1],
                                                .to = pattern->terms[i].holes[k]});
}

void paint_pattern(struct scene *scene, const struct pattern *pattern)
{
    int64_t *scores = allocate(scene->spot_count, sizeof *scores);
    for (size_t i = 0; i < pattern->term_count; i++)
        if (pattern->terms[i].size == 1)
            scores[pattern->terms[i].holes[0]] +=
                pattern->terms[i].values[1] - pattern->terms[i].values[0];
    tie_groups(scene, pattern);
    struct zphi score;
    zphi_init(&score);
    for (size_t hole = 0; hole < scene->spot_count; hole++) {
        zphi_set_si(&score, scores[hole], 0);
        weigh_spot(&scene->spots[hole], &score);
    }
    zphi_clear(&score);
    free(scores);
    shade_by_weight(scene);
}

void paint_colour(struct spot *spot, uint32_t colour)
{
    free(spot->label);
    spot->label =
        colour <= LETTERS ? text_format("%c", 'A' + colour - 1) : text_format("%u", colour);
    spot->shade = colour;
}

char *residues_text(const struct colouring *colouring, uint32_t class)
{
    enum { DIGITS = 10 };
    bool one_digit = true;
    for (size_t i = 0; i < colouring->modulus_count; i++)
        one_digit &= colouring->moduli[i] <= DIGITS;
    struct text text;
    FILE *out = text_open(&text);
    for (size_t i = 0; i < colouring->modulus_count; class /= colouring->moduli[i++])
        fprintf(out, "%s%u", i == 0 || one_digit ? "" : ",", class % colouring->moduli[i]);
    return text_close(&text);
}

void paint_residues(struct scene *scene, const struct colouring *colouring)
{
    scene->shading = SHADING_COLOURS;
    for (size_t hole = 0; hole < scene->spot_count; hole++) {
        scene->spots[hole].label = residues_text(colouring, colouring->class_of[hole]);
        scene->spots[hole].shade = colouring->class_of[hole];
    }
}

uint32_t three_colour(uint32_t class, size_t which)
{
    return class >> 2 * which & 3;
}

/* The digits of `slope` in base 3 say how the colour changes with column, row and layer. */
static uint32_t colour_by_slope(const struct board *board, uint32_t slope, uint32_t hole)
{
    const struct grid grid = board->grid;
    const uint32_t cell = board->cell_of[hole];
    return (slope % COLOURS * (cell % grid.columns) +
            slope / COLOURS % COLOURS * (cell / grid.columns % grid.rows) +
            slope / COLOURS / COLOURS * (cell / grid.columns / grid.rows)) %
           COLOURS;
}

static bool slope_fits(const struct board *board, uint32_t slope)
{
    for (const struct jump *jump = board->jumps; jump < board->jumps + board->jump_count; jump++)
        if (colour_by_slope(board, slope, jump->from) == colour_by_slope(board, slope, jump->over))
            return false;
    return true;
}

static size_t find_slopes(const struct board *board, uint32_t *slopes)
{
    /* A slope and its negative give the same colouring, so the highest digit is always 1. */
    static const uint32_t candidates[] = {4, 5, 1, 3, 13, 14, 16, 17, 9, 10, 11, 12, 15};
    enum { IN_THE_PLANE = 4 };
    const size_t tried =
        board->grid.layers > 1 ? sizeof candidates / sizeof *candidates : IN_THE_PLANE;
    size_t count = 0;
    for (size_t i = 0; i < tried && count < MOST_COLOURINGS; i++)
        if (slope_fits(board, candidates[i]))
            slopes[count++] = candidates[i];
    return count;
}

static void colour_by_slopes(struct colouring *colouring, const struct board *board,
                             const uint32_t *slopes, unsigned chosen)
{
    colouring_clear(colouring);
    *colouring = (struct colouring){
        .class_count = 1,
        .class_of = allocate(board->hole_count, sizeof *colouring->class_of),
    };
    for (size_t i = 0; chosen >> i; i++) {
        if (!(chosen >> i & 1))
            continue;
        for (uint32_t hole = 0; hole < board->hole_count; hole++)
            colouring->class_of[hole] +=
                colouring->class_count * (colour_by_slope(board, slopes[i], hole) + 1);
        colouring->moduli[colouring->modulus_count++] = 2;
        colouring->moduli[colouring->modulus_count++] = 2;
        colouring->class_count *= 4;
    }
}

bool three_colourings(struct colouring *colouring, const struct board *board,
                      const struct task *task, const struct limits *limits)
{
    *colouring = (struct colouring){0};
    uint32_t slopes[MOST_COLOURINGS];
    const size_t count = board->kind == BOARD_GRID ? find_slopes(board, slopes) : 0;
    for (size_t size = task ? 1 : count; size <= count; size++) {
        for (unsigned chosen = 1; chosen < 1U << count; chosen++) {
            if ((size_t)__builtin_popcount(chosen) != size)
                continue;
            colour_by_slopes(colouring, board, slopes, chosen);
            struct fault fault;
            if (!task || colouring_separates(colouring, task, limits, &fault))
                return true;
        }
    }
    return false;
}

bool prefer_three_colours(struct colouring *colouring, const struct task *task,
                          const struct limits *limits)
{
    struct colouring colours = {0};
    const bool suffice = colouring->class_count == 1U << colouring->modulus_count &&
                         three_colourings(&colours, &task->problem->board, task, limits);
    colouring_clear(suffice ? colouring : &colours);
    if (suffice)
        *colouring = colours;
    return suffice;
}
