#include "board/search/refuter.h"

#include "base/text.h"
#include "board/search/meeting.h"
#include "board/search/write_exhaust.h"

#include <stdlib.h>

enum {
    STUDY_WORK = 200, /* for each position about to be expanded */
    LEAST_STUDY = 20000,
    PROGRAMME_WORK = 4, /* of a first linear programme, for each jump and hole */
};

void refuter_init(struct refuter *refuter, const struct engine *engine, const struct group *group,
                  const struct task *task, size_t memory)
{
    *refuter = (struct refuter){.allowance = {memory}};
    canon_init(&refuter->canon, engine->board, group);
    learner_init(&refuter->learner, engine->board, group);
    course_init(&refuter->courses[FORWARD], COURSE_FORWARD, engine, task);
    refuter->side_count =
        course_init(&refuter->courses[BACKWARD], COURSE_BACKWARD, engine, task) ? 2 : 1;
    for (size_t i = 0; i < refuter->side_count; i++)
        refuter->stuck |= !frontier_init(&refuter->sides[i], &refuter->courses[i], &refuter->canon,
                                         &refuter->allowance);
}

void refuter_clear(struct refuter *refuter)
{
    for (size_t i = FORWARD; i <= BACKWARD; i++) {
        frontier_clear(&refuter->sides[i]);
        course_clear(&refuter->courses[i]);
    }
    learner_clear(&refuter->learner);
    canon_clear(&refuter->canon);
}

uint64_t refuter_work(const struct refuter *refuter)
{
    return refuter->sides[FORWARD].work + refuter->sides[BACKWARD].work + refuter->learner.work;
}

size_t refuter_depth(const struct refuter *refuter)
{
    return refuter->sides[FORWARD].depth + refuter->sides[BACKWARD].depth;
}

uint64_t refuter_positions(const struct refuter *refuter)
{
    uint64_t positions = 0;
    for (size_t i = 0; i < refuter->side_count; i++)
        positions += frontier_total(&refuter->sides[i]);
    return positions;
}

static const struct layer *front(const struct frontier *side)
{
    return &side->layers[side->depth];
}

static struct frontier *narrower_side(struct refuter *refuter)
{
    struct frontier *forward = &refuter->sides[FORWARD], *backward = &refuter->sides[BACKWARD];
    return refuter->side_count == 2 && front(backward)->count < front(forward)->count ? backward
                                                                                      : forward;
}

/* Both sides take up the pagodas from number `first` on. */
static void apply_pagodas(struct refuter *refuter, size_t first, const struct effort *effort)
{
    const struct set *pagodas = &refuter->learner.pagodas;
    for (size_t i = 0; first < pagodas->count && i < refuter->side_count; i++) {
        struct course *course = &refuter->courses[i];
        struct pagoda_blocks fresh;
        pruner_init(&fresh, course->engine->board);
        for (size_t k = first; k < pagodas->count; k++) {
            course_prune(course, &fresh, set_key(pagodas, k));
            course_prune(course, &course->pruner, set_key(pagodas, k));
        }
        frontier_filter(&refuter->sides[i], &fresh, effort);
        pruner_clear(&fresh);
    }
}

static void study(struct refuter *refuter, const struct frontier *side, const struct effort *effort)
{
    const uint64_t work = STUDY_WORK * front(side)->count;
    const struct board *board = refuter->learner.board;
    if (work < LEAST_STUDY || work < PROGRAMME_WORK * board->jump_count * board->hole_count)
        return;
    const size_t known = refuter->learner.pagodas.count;
    learner_study(&refuter->learner, side->course, front(side), work, effort);
    apply_pagodas(refuter, known, effort);
}

static void conclude(const struct refuter *refuter, int64_t back, struct finding *finding)
{
    const struct set *pagodas = &refuter->learner.pagodas;
    struct text text;
    write_exhaust(text_open(&text), refuter->courses[FORWARD].origin->problem, back,
                  refuter->canon.group, pagodas->keys, pagodas->count);
    finding->outcome = OUTCOME_REFUTED;
    finding->refutation = text_close(&text);
}

static void meet(struct refuter *refuter, struct finding *finding, const struct effort *effort)
{
    const struct frontier *forward = &refuter->sides[FORWARD],
                          *backward = &refuter->sides[BACKWARD];
    enum meeting meeting = side_meets_goal(forward, &finding->play) ? MEETING_FOUND : MEETING_NONE;
    if (meeting == MEETING_NONE && backward->depth > 0)
        meeting = sides_meet(forward, backward, &finding->play, effort);
    if (meeting == MEETING_FOUND)
        finding->outcome = OUTCOME_PLAY;
    if (meeting == MEETING_NONE)
        conclude(refuter, (int64_t)backward->depth, finding);
    refuter->stuck = meeting == MEETING_STOPPED;
}

/* The sides can meet elsewhere if one has begun to shrink. The kernel is slower than this search,
 * so it pays to move the meeting wherever that leaves fewer positions to expand. */
static void shift_meeting(struct refuter *refuter, const struct frontier *narrower)
{
    struct frontier *other =
        &refuter->sides[narrower == &refuter->sides[FORWARD] ? BACKWARD : FORWARD];
    if ((int64_t)refuter_depth(refuter) == narrower->course->length && other->depth > 0 &&
        front(narrower)->count < other->layers[other->depth - 1].count)
        frontier_retreat(other);
}

void refuter_step(struct refuter *refuter, struct finding *finding, const struct effort *effort)
{
    const struct frontier *forward = &refuter->sides[FORWARD];
    const int64_t length = forward->course->length;
    struct frontier *side = narrower_side(refuter);
    shift_meeting(refuter, side);
    if (side_meets_goal(side, &finding->play)) {
        finding->outcome = OUTCOME_PLAY;
    } else if (front(side)->count == 0) {
        conclude(refuter, side == forward || length < 0 ? 0 : length, finding);
    } else if ((int64_t)refuter_depth(refuter) >= length) {
        meet(refuter, finding, effort);
    } else {
        study(refuter, side, effort);
        refuter->stuck = !frontier_advance(side, effort);
    }
}
