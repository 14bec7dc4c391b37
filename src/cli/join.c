/* pagoda join. */
#include "solve/jobs/join.h"
#include "cli/common.h"
#include "cli/job_files.h"
#include "cli/process.h"
#include "cli/table.h"
#include "kernel/memory.h"
#include "kernel/parallel.h"

#include <math.h>
#include <stdlib.h>

/* What is wrong with a part, if anything. */
struct flaw {
    struct fault fault;
    enum { FLAW_NONE, FLAW_UNFINISHED, FLAW_IN_PART, FLAW_IN_JOB, FLAW_IN_SAVING } kind;
};

struct joining {
    const struct options *options;
    const char *folder;
    const struct job *whole;
    struct effort effort;
    struct effort share; /* for each of the parts that are checked side by side */

    size_t count;
    struct flaw *flaws;
    struct table *table;    /* for a table */
    struct job_part *parts; /* for anything else */
};

static void for_each_part(struct joining *joining,
                          void (*visit)(void *context, size_t number, unsigned worker))
{
    joining->share = effort_divided(&joining->effort, joining->count);
    parallel_for(joining->effort.threads, joining->count, visit, joining);
}

static void set_unfinished(struct flaw *flaw)
{
    flaw->kind = FLAW_UNFINISHED;
    fault_set(&flaw->fault, FAULT_RESOURCES, "the job was not finished; it needs more --time");
}

/* A part that is refused is left empty. */
static bool take_part(struct joining *joining, size_t number, const struct job *job,
                      struct job_part *part)
{
    char *source = job_path(joining->folder, number), *path = part_path(source);
    struct flaw *flaw = &joining->flaws[number];
    if (!load_part(path, job, part, &joining->share, &flaw->fault)) {
        flaw->kind = FLAW_IN_PART;
        job_part_clear(part);
    }
    free(path);
    free(source);
    return flaw->kind == FLAW_NONE;
}

static void report_flaw(const struct joining *joining, size_t number)
{
    const struct flaw *flaw = &joining->flaws[number];
    char *job = job_path(joining->folder, number), *part = part_path(job);
    complain(flaw->kind == FLAW_IN_JOB ? job : part, &flaw->fault);
    if (flaw->kind == FLAW_IN_JOB) {
        fputs("  Its part cannot be checked alone without it.\n", stderr);
    } else if (flaw->kind == FLAW_IN_PART && flaw->fault.kind == FAULT_RESOURCES) {
        fputs("  It may well be right: give join more --time or --memory.\n", stderr);
    } else {
        fputs("  To run it again: pagoda work ", stderr);
        print_quoted(stderr, job);
        fputc('\n', stderr);
    }
    free(part);
    free(job);
}

static void report_flaws(const struct joining *joining)
{
    progress_end();
    for (size_t i = 0; i < joining->count; i++)
        if (joining->flaws[i].kind != FLAW_NONE)
            report_flaw(joining, i);
}

static void take_class(void *context, size_t number, unsigned worker)
{
    (void)worker;
    struct joining *joining = context;
    struct table *table = joining->table;
    struct flaw *flaw = &joining->flaws[number];
    if (table->classes[number].result.is_settled) /* by what was in the folder already */
        return;
    struct problem problem;
    struct job job;
    struct job_part part = {0};
    table_problem(table, table->classes[number].first, &problem);
    job_init(&job, &problem, table->question, SCOPE_WHOLE);
    if (take_part(joining, number, &job, &part)) {
        if (!table_record(table, number, &part.answer, &flaw->fault))
            flaw->kind = FLAW_IN_SAVING;
        else if (!job_part_is_finished(&part, &job))
            set_unfinished(flaw);
    }
    job_part_clear(&part);
    job_clear(&job);
    table_problem_clear(&problem);
}

static enum status fill_table(struct joining *joining)
{
    for_each_part(joining, take_class);
    for (size_t i = 0; i < joining->count; i++)
        if (joining->flaws[i].kind == FLAW_IN_SAVING)
            return report_fault(NULL, &joining->flaws[i].fault);
    report_flaws(joining);
    return deliver_table(joining->options,
                         &(struct puzzle){*joining->table->problem, .source = joining->folder},
                         joining->table);
}

static enum status join_table(struct joining *joining)
{
    struct table table;
    struct fault fault;
    if (!table_init(&table, joining->whole->task.problem, &joining->whole->question,
                    joining->whole->scope == SCOPE_VACANCIES, &fault))
        return report_fault(NULL, &fault);
    joining->table = &table;
    joining->count = table.class_count;
    joining->flaws = allocate(joining->count, sizeof *joining->flaws);
    const struct table_saver saver = {joining->options, joining->effort};
    const enum status status = open_table_folder(&table, &saver, &fault)
                                   ? fill_table(joining)
                                   : report_fault(NULL, &fault);
    joining->table = NULL;
    table_clear(&table);
    return status;
}

static void take_case(void *context, size_t number, unsigned worker)
{
    (void)worker;
    struct joining *joining = context;
    take_part(joining, number, joining->whole, &joining->parts[number]);
}

static void check_case(void *context, size_t number, unsigned worker)
{
    (void)worker;
    struct joining *joining = context;
    struct flaw *flaw = &joining->flaws[number];
    if (!joining->parts[number].refutation)
        return;
    char *path = job_path(joining->folder, number);
    struct problem problem = {0};
    struct job job = {0};
    if (!load_job(path, &problem, &job, &flaw->fault))
        flaw->kind = FLAW_IN_JOB;
    else if (!job_part_check(&joining->parts[number], &job, &joining->share, &flaw->fault))
        flaw->kind = FLAW_IN_PART;
    job_clear(&job);
    problem_clear(&problem);
    free(path);
}

static bool has_every_refutation(const struct joining *joining)
{
    for (size_t i = 0; i < joining->count; i++)
        if (!joining->parts[i].refutation)
            return false;
    return true;
}

static bool has_refused_part(const struct joining *joining)
{
    for (size_t i = 0; i < joining->count; i++)
        if (joining->flaws[i].kind == FLAW_IN_PART)
            return true;
    return false;
}

/* Good parts are checked once, in the whole. Only if that fails is each checked alone, to name all
 * that are bad. False if none is to blame. */
static bool assemble(struct joining *joining, const struct job_part *frame, struct answer *answer,
                     struct fault *fault)
{
    size_t culprit = joining->count;
    const bool is_complete = frame->refutation && has_every_refutation(joining);
    if (is_complete && join_parts(answer, joining->whole, frame, joining->parts, joining->count,
                                  &joining->effort, &culprit, fault))
        return true;
    if (is_complete && fault->kind == FAULT_RESOURCES) {
        answer_note(answer, "The parts were not confirmed: %s.", fault->reason);
        return true;
    }
    for_each_part(joining, check_case);
    if (!is_complete || has_refused_part(joining))
        return true;
    if (culprit < joining->count)
        joining->flaws[culprit] = (struct flaw){*fault, FLAW_IN_PART};
    return culprit < joining->count;
}

static void find_unfinished(struct joining *joining, const struct answer *answer)
{
    struct job aim = *joining->whole;
    if (answer_upper(answer) != NO_BOUND && answer_upper(answer) < aim.bound)
        aim.bound = answer_upper(answer);
    for (size_t i = 0; i < joining->count; i++)
        if (joining->flaws[i].kind == FLAW_NONE && !job_part_is_finished(&joining->parts[i], &aim))
            set_unfinished(&joining->flaws[i]);
}

/* To set beside the time of a single run. The longest job is the least that any number of machines
 * will take. */
static void print_work(const struct joining *joining, const struct job_part *frame)
{
    double total = 0, longest = 0;
    for (size_t i = 0; i < joining->count; i++) {
        total += joining->parts[i].seconds;
        longest = fmax(longest, joining->parts[i].seconds);
    }
    const double own = processor_seconds();
    if (total > 0 && wants_text(joining->options))
        printf("Processor time: %.2f s (split %.2f, jobs %.2f, join %.2f); longest job %.2f s.\n",
               frame->seconds + total + own, frame->seconds, total, own, longest);
}

static enum status conclude(struct joining *joining, struct job_part *frame, const char *plan)
{
    const struct job *whole = joining->whole;
    struct answer *answer = best_answer(whole, frame, joining->parts, joining->count);
    struct fault fault;
    if (!answer_settles(answer, &whole->question) && !assemble(joining, frame, answer, &fault)) {
        report_flaws(joining);
        complain(plan, &fault);
        return report_usage("the parts do not fit into this plan; split the problem again");
    }
    if (!answer_settles(answer, &whole->question))
        find_unfinished(joining, answer);
    report_flaws(joining);
    /* A --bound that is reached needs no play to meet it, just as a method's bound needs none. */
    struct question asked = whole->question;
    if (answer_lower(answer) >= whole->bound)
        asked.argument = BY_LP;
    const enum status status =
        deliver(joining->options, &(struct puzzle){*whole->task.problem, .source = joining->folder},
                &asked, answer, &joining->effort);
    print_work(joining, frame);
    return status;
}

/* The parts are inputs too, although no operand names them. */
static bool output_spares_parts(const struct joining *joining, struct fault *fault)
{
    struct options options = *joining->options;
    set_copy(&options.inputs, &joining->options->inputs);
    for (size_t i = 0; i < joining->count; i++) {
        char *job = job_path(joining->folder, i), *part = part_path(job);
        note_input(&options.inputs, part);
        free(part);
        free(job);
    }
    const bool is_safe = output_is_safe(&options, fault);
    set_clear(&options.inputs);
    return is_safe;
}

static enum status join_cases(struct joining *joining, struct job_part *frame, const char *plan)
{
    struct fault fault;
    joining->count = frame_job_count(frame);
    if (!output_spares_parts(joining, &fault))
        return report_fault(NULL, &fault);
    joining->flaws = allocate(joining->count + 1, sizeof *joining->flaws);
    joining->parts = allocate(joining->count + 1, sizeof *joining->parts);
    for_each_part(joining, take_case);
    const enum status status = conclude(joining, frame, plan);
    for (size_t i = 0; i < joining->count; i++)
        job_part_clear(&joining->parts[i]);
    free(joining->parts);
    return status;
}

static enum status run_join(const struct options *options)
{
    struct problem problem = {0};
    struct job whole = {0};
    struct job_part frame = {0};
    struct joining joining = {.options = options,
                              .folder = options->operands[0],
                              .whole = &whole,
                              .effort = effort_begin(options)};
    char *plan = plan_path(joining.folder);
    struct fault fault;
    enum status status;
    if (!load_plan(plan, &problem, &whole, &frame, &joining.effort, &fault))
        status = report_fault(plan, &fault);
    else if (whole.scope < SCOPE_TABLE)
        status = join_cases(&joining, &frame, plan);
    else
        status = options->expect ? report_usage("a table has no one verdict to --expect")
                                 : join_table(&joining);
    free(joining.flaws);
    free(plan);
    job_part_clear(&frame);
    job_clear(&whole);
    problem_clear(&problem);
    return status;
}

const struct command command_join = {
    .name = "join",
    .operands = "FOLDER",
    .fewest_operands = 1,
    .most_operands = 1,
    .takes = TAKES_EFFORT | TAKES_CERTIFICATE | TAKES_JSON | TAKES_EXPECT,
    .summary = "Assemble the parts of a split into a table or one certificate.",
    .details = "No worker is trusted: the kernel checks every part, and that together they cover\n"
               "the problem, within --time. The output and -o are those of the command that was\n"
               "split. Each missing, corrupt or unfinished part is named on standard error, with\n"
               "the command that runs it again; if that leaves anything open, the exit status\n"
               "is 3.\n",
    .examples = "pagoda join jobs -o row6.cert\n"
                "pagoda join jobs --json --time 3600\n",
    .run = run_join,
};
