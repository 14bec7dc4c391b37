/* The rules `lemma` and `symmetry`. Sound because the image of a play of this task would be a play
 * of a task that has been shown to have none. */
#include "kernel/memory.h"
#include "kernel/rules.h"

#include <inttypes.h>
#include <stdlib.h>

bool rule_lemma(struct checker *checker, const struct task *task)
{
    int64_t label;
    if (!read_integer(checker->in, "a label", 0, MAX_LABEL, &label) ||
        !read_line_end(checker->in) || !refute(checker, task))
        return false;
    const size_t known = checker->labels.count, i = set_add(&checker->labels, &label);
    if (i == known)
        checker->lemmas = grow(checker->lemmas, known, sizeof *task);
    else
        task_clear(&checker->lemmas[i]);
    task_copy(&checker->lemmas[i], task);
    return true;
}

bool read_hole_map(struct reader *in, const struct board *board, uint32_t *image)
{
    for (uint32_t hole = 0; hole < board->hole_count; hole++)
        if (!read_hole(in, board, &image[hole]))
            return false;
    if (!board_is_symmetry(board, image))
        return refuse(in, FAULT_WRONG, "the map is not a symmetry of the board");
    return read_line_end(in);
}

static bool read_mirror(struct reader *in, const struct army *army, int64_t *mirror)
{
    const size_t dimension = army->dimension;
    for (size_t row = 0; row <= dimension; row++)
        if (!read_vector(in, dimension, row < dimension ? 1 : MAX_COORDINATE,
                         mirror + row * dimension))
            return false;
    if (!army_keeps_mirror(army, mirror))
        return refuse(in, FAULT_WRONG, "the map is not a mirror that the army keeps");
    return read_line_end(in);
}

struct map {
    const struct problem *problem;
    uint32_t *image; /* on a board */
    int64_t *mirror; /* in an army */
};

static void map_place(struct map map, const int64_t *place, int64_t *image)
{
    if (map.problem->is_army)
        mirror_apply(map.problem->army.dimension, map.mirror, place, image);
    else
        *image = map.image[*place];
}

static bool within(struct range inner, struct range outer)
{
    return outer.low <= inner.low && inner.high <= outer.high;
}

static bool maps_ends(struct map map, const struct task *task, const struct task *lemma)
{
    for (uint32_t hole = 0; hole < map.problem->board.hole_count; hole++) {
        const uint32_t image = map.image[hole];
        if (lemma->start[image] != task->start[hole] ||
            (lemma->goal[image] != MARK_FREE && lemma->goal[image] != task->goal[hole]))
            return false;
    }
    size_t targets_met = 0;
    for (size_t i = 0; i < task->targets.count; i++) {
        int64_t image[MAX_DIMENSION];
        map_place(map, set_key(&task->targets, i), image);
        targets_met += set_has(&lemma->targets, image);
    }
    return targets_met == lemma->targets.count && within((struct range){task->least, task->most},
                                                         (struct range){lemma->least, lemma->most});
}

static bool maps_assumptions(struct map map, const struct task *task, const struct task *lemma)
{
    const size_t width = problem_width(map.problem);
    size_t implied = 0;
    for (size_t i = 0; i < task->assumed.count; i++) {
        int64_t image[3 * MAX_DIMENSION];
        for (size_t k = 0; k < 3; k++)
            map_place(map, set_key(&task->assumed, i) + k * width, image + k * width);
        const size_t match = set_find(&lemma->assumed, image);
        implied += match != SET_ABSENT && within(task->ranges[i], lemma->ranges[match]);
    }
    return implied == lemma->assumed.count;
}

static bool check_image(struct map map, const struct task *task, const struct task *lemma,
                        struct fault *fault)
{
    if (!maps_ends(map, task, lemma))
        return fail(fault, FAULT_WRONG, "the map does not take the start and goal to the lemma's");
    if (task->unjumps != lemma->unjumps)
        return fail(fault, FAULT_WRONG, "only one of the case and the lemma may undo jumps");
    if (lemma->measure != MEASURE_NONE &&
        (task->measure != lemma->measure || task->budget > lemma->budget))
        return fail(fault, FAULT_WRONG, "the lemma has a smaller budget");
    if (!maps_assumptions(map, task, lemma))
        return fail(fault, FAULT_WRONG, "the lemma rests on an assumption that this case lacks");
    return true;
}

bool rule_symmetry(struct checker *checker, const struct task *task)
{
    const struct problem *problem = task->problem;
    struct reader *in = checker->in;
    int64_t label;
    if (!read_integer(in, "a label", 0, MAX_LABEL, &label))
        return false;
    const size_t lemma = set_find(&checker->labels, &label);
    if (lemma == SET_ABSENT)
        return refuse(in, FAULT_WRONG, "lemma %" PRId64 " has not been proved", label);
    const size_t dimension = problem->army.dimension;
    const struct map map = {problem, allocate(problem->board.hole_count, sizeof *map.image),
                            allocate((dimension + 1) * dimension, sizeof *map.mirror)};
    const bool refuted = read_line_end(in) && read_keyword(in, "map") &&
                         (problem->is_army ? read_mirror(in, &problem->army, map.mirror)
                                           : read_hole_map(in, &problem->board, map.image)) &&
                         check_image(map, task, &checker->lemmas[lemma], checker->fault);
    free(map.image);
    free(map.mirror);
    return refuted;
}
