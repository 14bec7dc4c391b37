/* Shares ticks and threads among the methods that apply to a subproblem. Each has a clock that
 * runs as fast as it works, divided by its share, and the one that is furthest behind goes next.
 * A method that splits its subproblem has a schedule for each piece. */
#ifndef PAGODA_SOLVE_SCHEDULER_H
#define PAGODA_SOLVE_SCHEDULER_H

#include "proof/method.h"

struct schedule {
    struct subproblem subproblem;
    uint64_t ticks; /* spent so far */
    bool was_starved;

    size_t run_count;
    struct run *runs;
    pthread_mutex_t lock;
};

struct schedule *schedule_new(const struct task *task, const struct request *request);
void schedule_free(struct schedule *schedule); /* takes NULL */

/* Gives one method a turn, and perhaps others beside it. False once the subproblem is settled or
 * no method has more to give. */
bool schedule_step(struct schedule *schedule, uint64_t most_ticks, const struct effort *effort);

/* Steps until about `ticks` are spent, or the effort is. */
bool schedule_run(struct schedule *schedule, uint64_t ticks, const struct effort *effort);

/* Ends all the methods, and gives their memory back. */
void schedule_stop(struct schedule *schedule);

/* What the method that is due expects its step to take, or 0 if it has not said. */
uint64_t schedule_next_ticks(struct schedule *schedule);

/* The greatest urgency among the methods that can go on, and at least 1. */
double schedule_urgency(const struct schedule *schedule);

/* What the methods have reported, in one line of REPORT_BYTES. */
void schedule_report(const struct schedule *schedule, char *report);

/* For a method that splits: spends the rest of its turn on a piece, and reports as that does. GOING
 * while the piece is open and has a method left. */
enum progress turn_delegate(struct turn *turn, struct schedule *piece);

/* Clears the state of such a method, if that begins with its one piece and holds nothing else. */
void clear_piece(void *state);

/* A request like that of the turn's subproblem, for a piece of it. */
struct request turn_request(const struct turn *turn, enum measure measure, enum role roles);

#endif
