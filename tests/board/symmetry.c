/* The groups that are found, against all permutations and against known orders. */
#include "board/engine/symmetry.h"

#include "kernel/memory.h"
#include "tests/support/random_problem.h"
#include "tests/support/reading.h"
#include "tests/support/tap.h"

#include <stdlib.h>
#include <string.h>

enum { TRIALS = 400, MOST_HOLES = 7, ALL_PERMUTATIONS = 5040 };

static bool is_touched(const struct board *board, uint32_t hole)
{
    for (size_t i = 0; i < board->jump_count; i++)
        if (board->jumps[i].from == hole || board->jumps[i].over == hole)
            return true;
    return false;
}

static bool keeps(const struct problem *problem, bool marked, const uint32_t *image)
{
    const struct board *board = &problem->board;
    for (uint32_t hole = 0; marked && hole < board->hole_count; hole++)
        if (problem->start[hole] != problem->start[image[hole]] ||
            problem->goal[hole] != problem->goal[image[hole]] ||
            (image[hole] != hole && !is_touched(board, hole)))
            return false;
    return board_is_symmetry(board, image);
}

static void swap(uint32_t *a, uint32_t *b)
{
    const uint32_t first = *a;
    *a = *b;
    *b = first;
}

static size_t count_by_force(const struct problem *problem, bool marked, uint32_t *image,
                             uint32_t fixed)
{
    if (fixed == problem->board.hole_count)
        return keeps(problem, marked, image);
    size_t count = 0;
    for (uint32_t i = fixed; i < problem->board.hole_count; i++) {
        swap(&image[fixed], &image[i]);
        count += count_by_force(problem, marked, image, fixed + 1);
        swap(&image[fixed], &image[i]);
    }
    return count;
}

/* Whether the elements differ, are symmetries, and are just what the generators generate. */
static bool is_sound(const struct group *group, const struct problem *problem, bool marked)
{
    struct set generated;
    set_init(&generated, group->hole_count);
    int64_t *key = allocate(group->hole_count, sizeof *key);
    for (uint32_t hole = 0; hole < group->hole_count; hole++)
        key[hole] = hole;
    set_add(&generated, key);
    for (size_t i = 0; i < generated.count; i++)
        for (size_t g = 0; g < group->generator_count; g++) {
            for (uint32_t hole = 0; hole < group->hole_count; hole++)
                key[hole] =
                    group_element(group, group->generators[g])[set_key(&generated, i)[hole]];
            set_add(&generated, key);
        }
    bool sound = generated.count == group->order;
    bool *listed = allocate(generated.count, sizeof *listed);
    for (size_t i = 0; sound && i < group->order; i++) {
        for (uint32_t hole = 0; hole < group->hole_count; hole++)
            key[hole] = group_element(group, i)[hole];
        const size_t number = set_find(&generated, key);
        sound = number != SET_ABSENT && !listed[number] && (i == 0) == (number == 0) &&
                keeps(problem, marked, group_element(group, i));
        if (sound)
            listed[number] = true;
    }
    free(listed);
    free(key);
    set_clear(&generated);
    return sound;
}

static bool agrees_with_force(bool marked)
{
    struct random random = {1};
    bool agrees = true;
    for (int trial = 0; agrees && trial < TRIALS; trial++) {
        struct problem problem;
        random_problem(&problem, &random, MOST_HOLES);
        uint32_t image[MOST_HOLES] = {0, 1, 2, 3, 4, 5, 6};
        struct group group;
        group_find(&group, &problem.board, marked ? problem.start : NULL,
                   marked ? problem.goal : NULL, ALL_PERMUTATIONS);
        agrees = is_sound(&group, &problem, marked) &&
                 group.order == count_by_force(&problem, marked, image, 0);
        if (!agrees)
            note_problem(&problem);
        group_clear(&group);
        problem_clear(&problem);
    }
    return agrees;
}

static void expect_order(const char *name, size_t most, size_t low, size_t high)
{
    struct problem problem;
    struct fault fault;
    struct group group = {0};
    if (problem_load(&problem, name, &(struct problem_options){0}, &fault))
        group_find(&group, &problem.board, NULL, NULL, most);
    if (!tap_ok(low <= group.order && group.order <= high && is_sound(&group, &problem, false),
                "%s has a group of %zu to %zu within a limit of %zu", name, low, high, most))
        tap_note("found %zu", group.order);
    group_clear(&group);
    problem_clear(&problem);
}

int main(void)
{
    tap_ok(agrees_with_force(false), "random boards have the group that brute force finds");
    tap_ok(agrees_with_force(true), "and so do their starts and goals");
    expect_order("english", MAX_GROUP, 8, 8);
    expect_order("english", 1, 1, 1);
    expect_order("english", 5, 4, 4);
    expect_order("hexagon37", MAX_GROUP, 12, 12);
    expect_order("4x4x4", MAX_GROUP, 48, 48);
    expect_order("45x45", MAX_GROUP, 8, 8);
    expect_order("petersen", MAX_GROUP, 120, 120);
    expect_order("cycle100", MAX_GROUP, 200, 200);
    expect_order("path2000", MAX_GROUP, 2, 2);
    expect_order("cube7", MAX_GROUP, 100, MAX_GROUP);
    return tap_done();
}
