#include "solve/jobs/job.h"

#include "board/refute/narrowing.h"
#include "proof/write.h"

#include <inttypes.h>
#include <string.h>

enum { SCOPE_COUNT = SCOPE_VACANCIES + 1 };
static const char *const scope_names[SCOPE_COUNT] = {"whole", "case", "table", "vacancies"};

void job_init(struct job *job, const struct problem *problem, struct question question,
              enum scope scope)
{
    *job = (struct job){.question = question, .scope = scope, .bound = UNBOUNDED};
    task_init_asked(&job->task, problem, question.measure);
}

void job_clear(struct job *job)
{
    task_clear(&job->task);
}

void job_task(const struct job *job, int64_t bound, struct task *task)
{
    const struct problem *problem = job->task.problem;
    if (job->question.measure == MEASURE_PEGS_LEFT) { /* where the bound makes the goal */
        task_init(task, problem, MEASURE_PEGS_LEFT, bound);
        memcpy(task->start, job->task.start, problem->board.hole_count);
        task->any_vacancy = job->task.any_vacancy;
        return;
    }
    task_copy(task, &job->task);
    task->measure = bound == UNBOUNDED ? MEASURE_NONE : job->question.measure;
    task->budget = bound == UNBOUNDED ? 0 : bound - 1;
}

uint32_t job_vacancy(const struct job *job)
{
    const struct problem *problem = job->task.problem;
    for (uint32_t hole = 0; hole < problem->board.hole_count; hole++)
        if (job->task.start[hole] != problem->start[hole])
            return hole;
    return NO_HOLE;
}

uint32_t job_finish(const struct job *job)
{
    const struct problem *problem = job->task.problem;
    for (uint32_t hole = 0; hole < problem->board.hole_count; hole++)
        if (job->task.goal[hole] == MARK_PEG && problem->goal[hole] != MARK_PEG)
            return hole;
    return NO_HOLE;
}

bool finish_divides(const struct task *task)
{
    return !task->any_vacancy && !task->stuck && !task->unjumps && task_has_finishes(task) &&
           (task->claimed == MEASURE_NONE || task->claimed == MEASURE_MOVES);
}

void write_bound(FILE *out, int64_t bound)
{
    if (bound != UNBOUNDED)
        fprintf(out, "bound %" PRId64 "\n", bound);
}

static void write_assumptions(FILE *out, const struct job *job)
{
    const struct task *task = &job->task;
    const struct problem *problem = task->problem;
    if (job_vacancy(job) != NO_HOLE)
        fprintf(out, "vacancy %s\n", board_hole_name(&problem->board, job_vacancy(job)));
    if (job_finish(job) != NO_HOLE)
        fprintf(out, "finish %s\n", board_hole_name(&problem->board, job_finish(job)));
    for (size_t i = 0; i < task->assumed.count; i++) {
        fputs("assume ", out);
        write_jump(out, problem, set_key(&task->assumed, i));
        if (task->ranges[i].low > 0)
            fprintf(out, " at-least %" PRId64, task->ranges[i].low);
        if (task->ranges[i].high != UNBOUNDED)
            fprintf(out, " at-most %" PRId64, task->ranges[i].high);
        fputc('\n', out);
    }
}

void job_write(FILE *out, const char *heading, const struct job *job)
{
    fprintf(out, "%s 1\n", heading);
    write_problem(out, job->task.problem);
    fprintf(out, "settle %s\n", scope_names[job->scope]);
    if (job->question.measure != MEASURE_NONE)
        fprintf(out, "count %s\n", measure_names[job->question.measure]);
    if (job->question.argument != BY_ANY)
        fprintf(out, "method %s\n", argument_names[job->question.argument]);
    write_bound(out, job->bound);
    write_assumptions(out, job);
    fputs("end\n", out);
}

bool read_format(struct reader *in)
{
    return (reader_take(in, "1") || reader_expected(in, "format 1")) && read_line_end(in);
}

bool read_bound(struct reader *in, const struct question *question, int64_t *bound)
{
    *bound = UNBOUNDED;
    return question->measure == MEASURE_NONE || !reader_take(in, "bound") ||
           (read_integer(in, "a bound", 1, MAX_COUNT, bound) && read_line_end(in));
}

/* A line of the keyword and a choice. Without one, the choice is the first. */
static bool read_setting(struct reader *in, const char *keyword, const char *const *choices,
                         size_t count, size_t *choice)
{
    *choice = 0;
    return !reader_take(in, keyword) ||
           (read_choice(in, "one of its values", choices + 1, count - 1, choice) && ++*choice &&
            read_line_end(in));
}

static bool read_finish(struct reader *in, struct task *task)
{
    uint32_t hole;
    if (!read_hole(in, &task->problem->board, &hole))
        return false;
    if (!finish_divides(task) || task->goal[hole] != MARK_FREE)
        return refuse(in, FAULT_MALFORMED, "the goal has no last peg that could finish there");
    task_finish(task, hole, MARK_PEG);
    return read_line_end(in);
}

static bool read_vacancy_case(struct reader *in, struct task *task)
{
    uint32_t hole;
    if (!read_vacancy(in, task->problem, &hole))
        return false;
    struct task whole = *task;
    task_init_vacated(task, &whole, hole, whole.bound);
    task_clear(&whole);
    return read_line_end(in);
}

static bool read_assumption(struct reader *in, struct task *task)
{
    int64_t jump[3 * MAX_DIMENSION];
    struct range times = {0, UNBOUNDED};
    if (!read_jump(in, task->problem, jump) ||
        (reader_take(in, "at-least") &&
         !read_integer(in, "a number of times", 0, MAX_COUNT, &times.low)) ||
        (reader_take(in, "at-most") &&
         !read_integer(in, "a number of times", times.low, MAX_COUNT, &times.high)))
        return false;
    task_assume(task, jump, times);
    return read_line_end(in);
}

static bool read_case(struct reader *in, struct job *job)
{
    struct task *task = &job->task;
    if (!read_bound(in, &job->question, &job->bound))
        return false;
    if (!task->problem->is_army)
        return (!task->any_vacancy || !reader_take(in, "vacancy") || read_vacancy_case(in, task)) &&
               (!reader_take(in, "finish") || read_finish(in, task));
    bool read = job->question.measure == MEASURE_JUMPS ||
                refuse(in, FAULT_MALFORMED, "a case counts jumps in an army");
    while (read && reader_take(in, "assume"))
        read = read_assumption(in, task);
    return read;
}

bool job_read(struct reader *in, const char *heading, struct problem *problem, struct job *job)
{
    size_t scope, measure, method;
    if (!read_keyword(in, heading) || !read_format(in) || !read_problem(in, problem) ||
        !read_keyword(in, "settle") ||
        !read_choice(in, "what to settle", scope_names,
                     problem->is_army ? SCOPE_TABLE : SCOPE_COUNT, &scope) ||
        !read_line_end(in) || !read_setting(in, "count", measure_names, MEASURE_COUNT, &measure) ||
        !read_setting(in, "method", argument_names, ARGUMENT_COUNT, &method))
        return false;
    job_init(job, problem,
             (struct question){.measure = (enum measure)measure, .argument = (enum argument)method},
             (enum scope)scope);
    return question_fits(&job->question, problem, in->fault) &&
           (job->scope != SCOPE_CASE || read_case(in, job)) && read_keyword(in, "end") &&
           read_line_end(in);
}
