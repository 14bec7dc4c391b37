/* The strategy for one task on a board. It can be pursued a little at a time, so that several tasks
 * can take turns. Work is counted as in search.h. */
#ifndef PAGODA_SOLVE_SCHEDULE_H
#define PAGODA_SOLVE_SCHEDULE_H

#include "board/refute/finishes.h"
#include "board/search/search.h"

enum { WORK_GROWTH = 4 }; /* from one turn to the next */

/* Must not move. */
struct schedule {
    struct finding finding;

    struct task task;
    enum method method;
    uint64_t *class_of;
    struct task narrow; /* has the same solutions; the restarted beam sees this one */

    unsigned stage;
    bool is_split; /* into `ends` */
    struct ends ends;
    uint64_t searched; /* the work of the last round of searches */
};

/* Copies the task, and settles it if that takes no more than a look at each jump. */
void schedule_init(struct schedule *schedule, const struct task *task, enum method method,
                   const struct effort *effort);
void schedule_clear(struct schedule *schedule);

/* Goes on with each step that takes no more than `work`, which may be ANY_WORK, until the task is
 * settled. Says whether it is. */
bool schedule_pursue(struct schedule *schedule, uint64_t work, const struct effort *effort);

/* The work of the first look for a play, and so the least that is worth a turn. */
uint64_t glance_work(const struct board *board);

/* The work of the turn after one of `work`. It ends with ANY_WORK. */
uint64_t more_work(uint64_t work);

#endif
