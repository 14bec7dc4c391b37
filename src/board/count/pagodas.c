#include "board/count/pagodas.h"

#include "board/search/learner.h"

void learn_pagodas(struct course *course, const struct group *group, const struct layer *sample,
                   uint64_t work, const struct effort *effort)
{
    struct learner learner;
    learner_init(&learner, course->engine->board, group);
    learner_study(&learner, course, sample, work, effort);
    for (size_t i = 0; i < learner.pagodas.count; i++)
        course_prune(course, &course->pruner, set_key(&learner.pagodas, i));
    learner_clear(&learner);
}
