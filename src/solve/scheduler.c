#include "solve/scheduler.h"

#include "base/tuning.h"
#include "kernel/memory.h"
#include "kernel/parallel.h"
#include "solve/methods.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* One method's work on one subproblem. */
struct run {
    const struct method_row *row;
    void *state; /* NULL before the first turn, and after the last */
    double clock, urgency;
    uint64_t ticks, next_ticks;
    uint64_t attempt; /* the ticks of its next turn, if it restarts */
    enum progress progress;
    bool is_running, is_parallel;
    char report[REPORT_BYTES];
};

struct schedule *schedule_new(const struct task *task, const struct request *request)
{
    struct schedule *schedule = allocate(1, sizeof *schedule);
    subproblem_init(&schedule->subproblem, task, request);
    pthread_mutex_init(&schedule->lock, NULL);
    schedule->runs = reallocate(NULL, method_row_count, sizeof *schedule->runs);
    for (const struct method_row *row = method_rows; row < method_rows + method_row_count; row++) {
        if (!row_applies(row, task, request))
            continue;
        const double delay = row_delay(row, task, request);
        schedule->runs[schedule->run_count++] = (struct run){
            .row = row,
            .clock = delay,
            .urgency = 1,
            .is_parallel = row->method->is_parallel,
            .attempt = row->method->first_attempt + (uint64_t)(ATTEMPT_PER_DELAY * delay)};
    }
    return schedule;
}

static void end_run(struct run *run, enum progress progress)
{
    run->progress = progress;
    if (run->is_running || !run->state)
        return;
    if (run->row->method->clear)
        run->row->method->clear(run->state);
    free(run->state);
    run->state = NULL;
}

void schedule_stop(struct schedule *schedule)
{
    for (size_t i = 0; i < schedule->run_count; i++)
        end_run(&schedule->runs[i], FINISHED);
    subproblem_drop_tools(&schedule->subproblem);
}

void schedule_free(struct schedule *schedule)
{
    if (!schedule)
        return;
    schedule_stop(schedule);
    subproblem_clear(&schedule->subproblem);
    pthread_mutex_destroy(&schedule->lock);
    free(schedule->runs);
    free(schedule);
}

/* Halfway through its next step. */
static double due(const struct run *run)
{
    return run->clock + (double)run->next_ticks / (2 * run->row->share * run->urgency);
}

enum { SEQUENTIAL = 1, PARALLEL = 2 };

/* The run of these kinds that is due first, or NULL. */
static struct run *next_run(struct schedule *schedule, unsigned kinds)
{
    struct run *first = NULL;
    for (struct run *run = schedule->runs; run < schedule->runs + schedule->run_count; run++)
        if (run->progress == GOING && !run->is_running &&
            kinds & (run->is_parallel ? PARALLEL : SEQUENTIAL) && (!first || due(run) < due(first)))
            first = run;
    return schedule->subproblem.is_settled ? NULL : first;
}

/* Turns grow with the work so far, so that changing between methods costs little. */
static uint64_t turn_ticks(const struct run *run, uint64_t most, unsigned threads)
{
    if (run->row->method->first_attempt)
        return run->attempt;
    const uint64_t longest = (uint64_t)LONGEST_TURN * threads,
                   ticks = SHORTEST_TURN + run->ticks / 2;
    most = longest < most ? longest : most;
    return ticks < most ? ticks : most;
}

static uint64_t turn_length(const struct run *run, uint64_t most, unsigned threads)
{
    const uint64_t ticks = turn_ticks(run, most, threads);
    return ticks > run->next_ticks ? ticks : run->next_ticks;
}

/* A method that waits has no claim to the time that it waited. */
static void wake_others(struct schedule *schedule, double clock)
{
    for (struct run *run = schedule->runs; run < schedule->runs + schedule->run_count; run++)
        if (run->progress == WAITING && !run->is_running) {
            run->progress = GOING;
            run->clock = fmax(run->clock, clock);
        }
}

static void account(struct schedule *schedule, struct run *run, const struct turn *turn,
                    enum progress progress)
{
    const uint64_t ticks = effort_ticks(turn->effort);
    if (progress != WAITING)
        wake_others(schedule, run->clock);
    schedule->ticks += ticks;
    schedule->was_starved |= progress == STARVED;
    run->is_running = false;
    run->ticks += ticks;
    run->clock += (double)(ticks + 1) / (run->row->share * run->urgency);
    run->clock += (double)turn->rest;
    run->urgency = turn->urgency;
    run->is_parallel = turn->is_parallel;
    run->next_ticks = turn->next_ticks;
    if (run->row->method->first_attempt && progress == FINISHED && effort_spent(turn->effort)) {
        progress = GOING;
        run->attempt *= run->attempt < ANY_TICKS / RESTART_GROWTH ? RESTART_GROWTH : 1;
        run->next_ticks = run->attempt;
    }
    if (run->progress == FINISHED) /* it was taken over meanwhile */
        progress = FINISHED;
    if (progress >= FINISHED)
        end_run(run, progress);
    else
        run->progress = progress;
    for (struct run *other = schedule->runs; other < schedule->runs + schedule->run_count; other++)
        if (other != run && other->row->role & turn->takes_over) {
            end_run(other, FINISHED);
            if (!other->is_running)
                other->report[0] = '\0';
        }
}

/* The run has been marked as running. */
static void take_turn(struct schedule *schedule, struct run *run, uint64_t most_ticks,
                      const struct effort *effort)
{
    const struct method *method = run->row->method;
    const uint64_t ticks = turn_ticks(run, most_ticks, effort->threads);
    const bool has_rivals = schedule->subproblem.request.question.argument == BY_ANY;
    struct meter meter = {.limit = method->first_attempt && has_rivals ? ticks : ANY_TICKS};
    struct effort own = effort_branch(effort, &schedule->subproblem.is_settled);
    own.meter = &meter;
    own.is_quiet = true;
    struct turn turn = {.subproblem = &schedule->subproblem,
                        .effort = &own,
                        .ticks = ticks,
                        .is_first = !run->state,
                        .urgency = run->urgency,
                        .is_parallel = run->is_parallel,
                        .report = run->report};
    turn.state = run->state = run->state ? run->state : allocate(1, method->state_size + 1);
    const enum progress progress = method->step(&turn);
    effort_charge(effort, meter.ticks);
    pthread_mutex_lock(&schedule->lock);
    account(schedule, run, &turn, progress);
    pthread_mutex_unlock(&schedule->lock);
}

/* A sequential method has one thread, and another method the rest. Whichever lane is done first
 * takes short turns until the other has had its own. */
struct lanes {
    struct schedule *schedule;
    uint64_t most_ticks;
    const struct effort *effort;
    struct run *first[2]; /* until they have begun */
    uint64_t length[2];   /* of their turns, as expected */
    unsigned done;
};

static void run_lane(void *context, size_t lane, unsigned worker)
{
    struct lanes *lanes = context;
    struct schedule *schedule = lanes->schedule;
    struct effort effort = *lanes->effort;
    effort.threads = lane == 0 ? 1 : effort.threads - 1;
    (void)worker;
    pthread_mutex_lock(&schedule->lock);
    struct run *run = lanes->first[lane];
    lanes->first[lane] = NULL;
    for (bool is_own = true; run; is_own = false) {
        run->is_running = true;
        pthread_mutex_unlock(&schedule->lock);
        take_turn(schedule, run, is_own ? lanes->most_ticks : lanes->length[!lane] / 4, &effort);
        pthread_mutex_lock(&schedule->lock);
        lanes->done += is_own;
        const bool other_has_begun = !lanes->first[!lane];
        run = lanes->done < 2 && other_has_begun && !effort_spent(&effort)
                  ? next_run(schedule, lane == 0 ? SEQUENTIAL : SEQUENTIAL | PARALLEL)
                  : NULL;
        if (run && turn_length(run, 0, 1) > lanes->length[!lane] / 2)
            run = NULL;
    }
    pthread_mutex_unlock(&schedule->lock);
}

bool schedule_step(struct schedule *schedule, uint64_t most_ticks, const struct effort *effort)
{
    struct run *run = next_run(schedule, SEQUENTIAL | PARALLEL), *company = NULL;
    if (!run)
        return false;
    run->is_running = true;
    if (!run->is_parallel && effort->threads > 1 && schedule->ticks > LONELY_TICKS)
        company = next_run(schedule, SEQUENTIAL | PARALLEL);
    if (company) {
        company->is_running = true;
        struct lanes lanes = {
            schedule,
            most_ticks,
            effort,
            {run, company},
            .length = {turn_length(run, most_ticks, 1), turn_length(company, most_ticks, 1)}};
        parallel_for(2, 2, run_lane, &lanes);
    } else {
        take_turn(schedule, run, most_ticks, effort);
    }
    return next_run(schedule, SEQUENTIAL | PARALLEL);
}

bool schedule_run(struct schedule *schedule, uint64_t ticks, const struct effort *effort)
{
    const uint64_t end = schedule->ticks + ticks;
    while (schedule_step(schedule, end - schedule->ticks, effort))
        if (schedule->ticks >= end || effort_spent(effort))
            return true;
    return false;
}

uint64_t schedule_next_ticks(struct schedule *schedule)
{
    const struct run *run = next_run(schedule, SEQUENTIAL | PARALLEL);
    return run ? run->next_ticks : 0;
}

double schedule_urgency(const struct schedule *schedule)
{
    double urgency = 1;
    for (const struct run *run = schedule->runs; run < schedule->runs + schedule->run_count; run++)
        if (run->progress == GOING)
            urgency = fmax(urgency, run->urgency);
    return urgency;
}

void schedule_report(const struct schedule *schedule, char *report)
{
    size_t length = 0;
    report[0] = '\0';
    for (const struct run *run = schedule->runs; run < schedule->runs + schedule->run_count; run++)
        if (run->report[0] && length + sizeof "; " + strlen(run->report) <= REPORT_BYTES)
            length += (size_t)snprintf(report + length, REPORT_BYTES - length, "%s%s",
                                       length ? "; " : "", run->report);
}

enum progress turn_delegate(struct turn *turn, struct schedule *piece)
{
    const uint64_t spent = effort_ticks(turn->effort);
    const bool is_open =
        schedule_run(piece, spent < turn->ticks ? turn->ticks - spent : 1, turn->effort);
    if (piece->subproblem.is_settled)
        turn->report[0] = '\0';
    else
        schedule_report(piece, turn->report);
    if (is_open)
        turn->next_ticks = schedule_next_ticks(piece);
    return is_open                                               ? GOING
           : piece->was_starved && !piece->subproblem.is_settled ? STARVED
                                                                 : FINISHED;
}

void clear_piece(void *state)
{
    schedule_free(*(struct schedule **)state);
}

struct request turn_request(const struct turn *turn, enum measure measure, enum role roles)
{
    const struct request *whole = &turn->subproblem->request;
    struct request request = {
        whole->question, roles, {0, UNBOUNDED}, .allowance = whole->allowance};
    request.question.measure = measure;
    return request;
}
