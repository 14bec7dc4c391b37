/* A task as one end of a search sees it. From the far end, the course runs on complements: the same
 * jumps in the opposite order lead from the goal's empty holes to the start's. */
#ifndef PAGODA_BOARD_ENGINE_DIRECTION_H
#define PAGODA_BOARD_ENGINE_DIRECTION_H

#include "board/engine/bands.h"
#include "board/engine/pruner.h"
#include "kernel/play.h"

enum direction { FORWARD, BACKWARD }; /* an index, where there is one of something for each end */

enum course_kind {
    COURSE_FORWARD,
    COURSE_BACKWARD, /* from every goal position */

    /* For a goal that only asks for pegs, where more pegs never hurt: from those pegs alone back to
     * any pegs that the start has. */
    COURSE_DEMAND,
};

struct course {
    enum course_kind kind;
    const struct engine *engine;
    const struct task *origin;

    size_t seed_count;
    uint64_t *seeds;
    int64_t length; /* the most jumps that a solution can have */

    struct task task; /* the course's own goal; its start means nothing */
    uint64_t *goal_pegs, *goal_empty;

    uint32_t fewest_pegs; /* that it can have */
    struct pagoda_blocks pruner;

    /* Only if a stride is a whole move: the jumps that can go on with one at each hole, by
     * first_jump or, backward, by first_reversed; and the regions that are due if they are full at
     * the start's end of the play. */
    uint32_t *onward;
    size_t region_count;
    uint64_t *regions;
    const struct cover *cover; /* whose databases prune it */
};

/* Whether any position with the goal's pegs meets it, as with `reach`. */
bool only_asks_for_pegs(const struct task *task);

/* False if the task has no course of this kind, or one with too many seeds. Clear it either way. */
bool course_init(struct course *course, enum course_kind kind, const struct engine *engine,
                 const struct task *task);
void course_clear(struct course *course);

/* Drops the seeds of a backward course that a colouring keeps from its goal. The classes of each
 * jump's holes have an exclusive or of 0. */
void course_keep_class(struct course *course, const uint64_t *class_of);

/* Adds a weighting to a pruner, with the floor and any tables that it has on this course. */
void course_prune(const struct course *course, struct pagoda_blocks *pruner,
                  const int64_t *weighting);

/* Appends the jumps of a stretch of the course, which are listed from its last to its first, as
 * they occur in a play of the task. */
void course_append(const struct course *course, struct play *play, const uint32_t *jumps,
                   size_t count);

/* A position as the course sees it, or back. */
INLINE void course_view(const struct course *course, uint64_t *view, const uint64_t *position,
                        size_t words)
{
    const uint64_t flip = course->kind == COURSE_FORWARD ? 0 : UINT64_MAX;
    for (size_t i = 0; i < words; i++)
        view[i] = position[i] ^ (course->engine->all[i] & flip);
}

INLINE bool course_is_goal(const struct course *course, const uint64_t *position, size_t words)
{
    if (!position_fits(position, course->goal_pegs, course->goal_empty, words))
        return false;
    const int64_t pegs = position_pegs(position, words);
    return course->task.least <= pegs && pegs <= course->task.most &&
           (!course->task.stuck || engine_is_stuck(course->engine, position, words));
}

#endif
