#include "kernel/weights.h"

#include "kernel/memory.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

void weights_init(struct weights *weights, const struct problem *problem)
{
    *weights = (struct weights){.fold = problem_width(problem)};
    set_init(&weights->places, problem_width(problem));
    zphi_init(&weights->zero);
}

void weights_clear(struct weights *weights)
{
    for (size_t i = 0; i < weights->places.count; i++)
        zphi_clear(&weights->values[i]);
    free(weights->values);
    set_clear(&weights->places);
    zphi_clear(&weights->zero);
}

struct zphi *weights_add(struct weights *weights, const int64_t *place)
{
    const size_t known = weights->places.count;
    if (set_add(&weights->places, place) != known)
        return NULL;
    weights->values = grow(weights->values, known, sizeof *weights->values);
    zphi_init(&weights->values[known]);
    return &weights->values[known];
}

void fold_cell(const int64_t *cell, size_t dimension, size_t fold, int64_t *folded)
{
    for (size_t i = 0; i < dimension; i++) {
        const int64_t value = i < fold ? cell[i] : labs(cell[i]);
        size_t at = i;
        for (; at > fold && folded[at - 1] < value; at--)
            folded[at] = folded[at - 1];
        folded[at] = value;
    }
}

/* A multinomial coefficient, doubled for each coordinate that has a sign. */
void fold_images(mpz_t count, const int64_t *folded, size_t dimension, size_t fold)
{
    mpz_set_ui(count, 1);
    for (size_t i = fold, equal = 0; i < dimension; i++) {
        equal = i > fold && folded[i] == folded[i - 1] ? equal + 1 : 1;
        mpz_mul_ui(count, count, (i - fold + 1) * (folded[i] ? 2 : 1));
        mpz_divexact_ui(count, count, equal);
    }
}

const struct zphi *weights_at(const struct weights *weights, const int64_t *place)
{
    int64_t folded[MAX_DIMENSION];
    fold_cell(place, weights->places.width, weights->fold, folded);
    const size_t i = set_find(&weights->places, folded);
    return i == SET_ABSENT ? &weights->zero : &weights->values[i];
}

static bool read_row(struct reader *in, const struct problem *problem, struct weights *weights)
{
    const size_t width = problem_width(problem);
    const int64_t last = problem->is_army ? MAX_COORDINATE : problem->board.hole_count - 1;
    int64_t place[MAX_DIMENSION], folded[MAX_DIMENSION];
    if (!read_place(in, problem, place))
        return false;
    do {
        if (place[width - 1] > last)
            return refuse(in, FAULT_MALFORMED, "the row has more numbers than places");
        fold_cell(place, width, weights->fold, folded);
        if (memcmp(place, folded, width * sizeof *place) != 0)
            return refuse(in, FAULT_MALFORMED, "%s is not a folded cell",
                          place_label(problem, place).text);
        struct zphi *value = weights_add(weights, place);
        if (!value)
            return refuse(in, FAULT_MALFORMED, "%s is given twice",
                          place_label(problem, place).text);
        if (!read_zphi(in, value))
            return false;
        place[width - 1]++;
    } while (reader_more(in));
    return read_line_end(in);
}

bool read_weights(struct reader *in, const struct problem *problem, struct weights *weights)
{
    while (reader_take(in, "at"))
        if (!read_row(in, problem, weights))
            return false;
    return true;
}

static bool read_folded_weights(struct reader *in, const struct problem *problem,
                                struct weights *weights)
{
    if (problem->is_army && reader_take(in, "fold")) {
        int64_t axis;
        if (!read_integer(in, "an axis", 0, (int64_t)problem->army.dimension - 1, &axis))
            return false;
        weights->fold = (size_t)axis;
        if (!army_keeps_fold(&problem->army, weights->fold))
            return refuse(in, FAULT_WRONG, "the army does not have the symmetry of this fold");
        if (!read_line_end(in))
            return false;
    }
    return read_weights(in, problem, weights);
}

bool read_weighting(struct reader *in, const struct problem *problem, struct shelf *shelf,
                    struct weights *weights)
{
    in = shelf_read(shelf, in, "weighting");
    return in && read_folded_weights(in, problem, weights);
}

bool weights_to_integers(const struct weights *weights, const struct board *board,
                         struct range allowed, int64_t *values, struct fault *fault)
{
    for (int64_t hole = 0; hole < board->hole_count; hole++) {
        const struct zphi *value = weights_at(weights, &hole);
        if (mpz_sgn(value->phi) != 0 || mpz_cmp_si(value->whole, allowed.low) < 0 ||
            mpz_cmp_si(value->whole, allowed.high) > 0)
            return fail(fault, FAULT_MALFORMED, "%s needs an integer from %" PRId64 " to %" PRId64,
                        board_hole_name(board, (uint32_t)hole), allowed.low, allowed.high);
        values[hole] = mpz_get_si(value->whole);
    }
    return true;
}

void weights_gain(struct zphi *gain, const struct weights *weights, const int64_t *jump)
{
    const size_t width = weights->places.width;
    zphi_sub(gain, weights_at(weights, jump + 2 * width), weights_at(weights, jump));
    zphi_sub(gain, gain, weights_at(weights, jump + width));
}

void weights_start(struct zphi *total, const struct weights *weights, const struct task *task)
{
    mpz_t images;
    mpz_init(images);
    zphi_set_si(total, 0, 0);
    for (size_t i = 0; i < weights->places.count; i++) {
        const int64_t *place = set_key(&weights->places, i);
        if (task->problem->is_army ? army_has_soldier(&task->problem->army, place)
                                   : task->start[*place] == MARK_PEG) {
            fold_images(images, place, weights->places.width, weights->fold);
            zphi_addmul(total, &weights->values[i], images);
        }
    }
    mpz_clear(images);
}

static int compare_values(const void *left, const void *right)
{
    return zphi_compare(left, right);
}

void weights_goal(struct zphi *total, const struct weights *weights, const struct task *task)
{
    const uint32_t holes = task->problem->board.hole_count;
    zphi_set_si(total, 0, 0);
    for (size_t i = 0; i < task->targets.count; i++)
        zphi_add(total, total, weights_at(weights, set_key(&task->targets, i)));

    struct zphi *optional = allocate(holes, sizeof *optional); /* borrowed, only to be sorted */
    size_t optional_count = 0;
    for (int64_t hole = 0; hole < holes; hole++)
        if (task->goal[hole] == MARK_PEG)
            zphi_add(total, total, weights_at(weights, &hole));
        else if (task->goal[hole] == MARK_FREE)
            optional[optional_count++] = *weights_at(weights, &hole);
    qsort(optional, optional_count, sizeof *optional, compare_values);
    const struct range extra = task_extra_pegs(task);
    for (int64_t i = 0; i < extra.high; i++)
        if (i < extra.low || zphi_sign(&optional[i]) < 0)
            zphi_add(total, total, &optional[i]);
    free(optional);
}
