/* Runs a schedule on a whole problem, and has the kernel accept what it finds while there is time.
 */
#include "solve/solve.h"

#include "army/weights/census.h"
#include "base/text.h"
#include "kernel/memory.h"
#include "solve/advice.h"
#include "solve/methods.h"
#include "solve/scheduler.h"

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>

enum { LONGEST_PLAY = 10000000 }; /* in an army */

/* A check that takes longer than this might not fit into the grace. So its bound is certified once
 * the search has gone on for BANKING_RATIO times as long, and time is kept back for it. */
static const double QUICK_CHECK = 1, BANKING_RATIO = 8;

/* A lower bound that the search has reached. */
struct milestone {
    int64_t lower;
    struct proof *refutation;
    uint64_t ticks; /* to check it */
};

struct solving {
    struct answer *answer;
    const struct question *question;
    const struct effort *effort;
    const struct keeper *keeper; /* or NULL, for the answer */
    struct schedule *schedule;
    double began, banked; /* when the search did, and the last check */

    /* Rising, and ever dearer to check: an earlier one stands in if a later is not confirmed. */
    size_t milestone_count;
    struct milestone *milestones;
    struct range tried; /* the bounds that the kernel was last given */
};

enum measure usual_measure(const struct problem *problem)
{
    return problem->is_army || problem->stuck || problem->unjumps ? MEASURE_JUMPS : MEASURE_MOVES;
}

/* Whether any play will do or not, an army's jumps are counted: a finite army on endless ground
 * loses a soldier with each. */
static struct request request_for(const struct problem *problem, const struct question *question)
{
    struct request request = {*question, ROLE_BOTH, .aim = {0, UNBOUNDED}};
    if (!problem->is_army)
        return request;
    const int64_t most = census_jumps(problem);
    request.question.measure = MEASURE_JUMPS;
    request.aim.low = question->measure == MEASURE_NONE ? MAX_COUNT : 0;
    if (most != UNBOUNDED)
        request.aim.high = most + 1;
    else if (question->argument == BY_ANY)
        request.aim.high = LONGEST_PLAY + 1;
    return request;
}

static bool has_method(const struct problem *problem, enum measure measure, enum argument argument)
{
    const struct request request = {
        {.measure = measure, .argument = argument}, ROLE_BOTH, .aim = {measure == MEASURE_NONE, 0}};
    const struct task game = {problem, .stuck = problem->stuck && measure != MEASURE_PEGS_LEFT,
                              .unjumps = problem->unjumps};
    for (const struct method_row *row = method_rows; row < method_rows + method_row_count; row++)
        if (row_applies(row, &game, &request))
            return true;
    return false;
}

bool question_fits(const struct question *question, const struct problem *problem,
                   struct fault *fault)
{
    if (problem->is_army && question->measure > MEASURE_JUMPS)
        return fail(fault, FAULT_MALFORMED, "an army has no count of %s; use --count jumps",
                    measure_names[question->measure]);
    if (problem->unjumps && question->measure == MEASURE_MOVES)
        return fail(fault, FAULT_MALFORMED,
                    "moves are not defined where jumps may be undone; use --count jumps");
    if (has_method(problem, question->measure, question->argument))
        return true;
    struct text choices;
    FILE *out = text_open(&choices);
    for (enum argument argument = BY_ANY + 1; (int)argument < ARGUMENT_COUNT; argument++)
        if (has_method(problem, question->measure, argument))
            fprintf(out, "%s, ", argument_names[argument]);
    fault_set(fault, FAULT_MALFORMED, "--method %s does not %s%s %s%s; use %sor leave it out",
              argument_names[question->argument], question->measure ? "bound " : "settle",
              measure_names[question->measure],
              problem->is_army ? (question->measure ? "in an army" : "an army")
                               : (question->measure ? "on a board" : "a board"),
              problem->unjumps ? " with unjumps"
              : problem->stuck ? " that is to be left stuck"
                               : "",
              text_close(&choices));
    free(choices.bytes);
    return false;
}

/* On this machine, and under its present load, as the search so far has shown. */
static double seconds_for(const struct solving *solving, uint64_t ticks)
{
    static const double SLOWEST = 8;
    const double usual = 1e-6 / TICKS_PER_MICROSECOND;
    const double seen = (seconds_now() - solving->began) / (double)(solving->schedule->ticks + 1);
    return (double)ticks * fmin(seen, SLOWEST * usual);
}

/* The kernel is not counted on to gain from threads. */
static double check_seconds(const struct solving *solving, const struct milestone *milestone)
{
    return fmax(seconds_for(solving, milestone->ticks),
                (double)milestone->ticks * 1e-6 / TICKS_PER_MICROSECOND);
}

/* The bounds come first, and then the wait, since a terminal may have no room for the rest. */
static void show_progress(const struct solving *solving, const char *next, double seconds)
{
    const struct subproblem *subproblem = &solving->schedule->subproblem;
    const enum measure measure = solving->question->measure;
    char report[REPORT_BYTES];
    struct text line;
    FILE *out = text_open(&line);
    if (measure != MEASURE_NONE && subproblem->lower != UNBOUNDED) {
        fprintf(out, "%" PRId64 " <= %s", subproblem->lower, measure_names[measure]);
        if (subproblem->upper != UNBOUNDED)
            fprintf(out, " <= %" PRId64, subproblem->upper);
        fputs("; ", out);
    }
    if (seconds < 1)
        fprintf(out, "%s under 1 s", next);
    else if (seconds < 100)
        fprintf(out, "%s about %.0f s", next, seconds);
    else
        fprintf(out, "%s about %.0f min", next, seconds / 60);
    schedule_report(solving->schedule, report);
    effort_progress(solving->effort, "%s%s%s", text_close(&line), report[0] ? "; " : "", report);
    free(line.bytes);
}

static const struct milestone *last_milestone(struct solving *solving)
{
    const struct subproblem *subproblem = &solving->schedule->subproblem;
    size_t count = solving->milestone_count;
    if (count > 0 && solving->milestones[count - 1].lower == subproblem->lower)
        return &solving->milestones[count - 1];
    struct proof *refutation = proof_share(subproblem->refutation);
    const struct milestone latest = {subproblem->lower, refutation,
                                     refutation ? proof_size(refutation).ticks : 0};
    while (count > 0 && solving->milestones[count - 1].ticks >= latest.ticks)
        proof_free(solving->milestones[--count].refutation);
    solving->milestones = reallocate(solving->milestones, count + 1, sizeof latest);
    solving->milestones[count] = latest;
    solving->milestone_count = count + 1;
    return &solving->milestones[count];
}

/* True if the answer then says as much as this bound and the best play do. */
static bool certify(struct solving *solving, const struct milestone *milestone)
{
    struct answer *answer = solving->answer;
    const struct subproblem *subproblem = &solving->schedule->subproblem;
    const struct problem *problem = subproblem->task.problem;
    const struct question *question = solving->question;
    const enum measure measure = subproblem->request.question.measure;
    const int64_t lower = milestone->lower, upper = subproblem->upper;
    if (effort_is_watched(solving->effort))
        show_progress(solving, "checking", check_seconds(solving, milestone));
    if (solving->keeper)
        return solving->keeper->keep(solving->keeper->context, &solving->schedule->subproblem,
                                     lower, milestone->refutation);
    if (lower == UNBOUNDED || (problem->is_army && lower > census_jumps(problem))) {
        struct proof *refutation = lower == UNBOUNDED
                                       ? proof_share(milestone->refutation)
                                       : census_proof(problem, milestone->refutation);
        const bool accepted =
            answer_certify(answer, problem, (struct claim){.kind = CLAIM_IMPOSSIBLE}, NULL,
                           refutation, solving->effort);
        proof_free(refutation);
        return accepted;
    }
    if (question->measure == MEASURE_NONE && upper != UNBOUNDED)
        return answer_certify(answer, problem, (struct claim){.kind = CLAIM_SOLVABLE},
                              &subproblem->play, NULL, solving->effort);
    if (question->measure == MEASURE_NONE && lower < subproblem->request.aim.high)
        return true;
    /* One kind of argument gives a bound alone, unless a play happens to meet it. */
    const bool has_play = upper != UNBOUNDED && (question->argument == BY_ANY || lower >= upper);
    if (!has_play && lower == 0 && question->argument == BY_ANY)
        return true;
    if (answer_lower(answer) >= lower && (!has_play || answer_upper(answer) == upper))
        return true;
    return answer_lower(answer) <= lower &&
           answer_certify_bounds(answer, problem, measure, has_play ? &subproblem->play : NULL,
                                 lower < upper ? lower : upper, milestone->refutation,
                                 solving->effort);
}

static bool has_news(const struct solving *solving)
{
    const struct subproblem *subproblem = &solving->schedule->subproblem;
    return subproblem->lower != solving->tried.low || subproblem->upper != solving->tried.high;
}

/* If the best bound may take too long, one that will not is made sure of first. */
static void bank(struct solving *solving)
{
    const struct subproblem *subproblem = &solving->schedule->subproblem;
    const struct milestone *best = last_milestone(solving), *safe = best;
    const double seconds =
        GRACE_SECONDS +
        (effort_spent(solving->effort) ? 0 : solving->effort->deadline - seconds_now());
    while (safe > solving->milestones && 2 * check_seconds(solving, safe) > seconds)
        safe--;
    if (safe != best)
        certify(solving, safe);
    while (!certify(solving, best) && best > solving->milestones)
        best--;
    solving->tried = (struct range){subproblem->lower, subproblem->upper};
    solving->banked = seconds_now();
}

static void search(struct solving *solving)
{
    for (bool is_open = true; is_open && !effort_spent(solving->effort);) {
        const double check =
            has_news(solving) ? check_seconds(solving, last_milestone(solving)) : 0;
        struct effort turn = *solving->effort;
        turn.deadline -= fmax(check - QUICK_CHECK, 0);
        if (effort_is_watched(&turn))
            show_progress(solving, "next step",
                          seconds_for(solving, schedule_next_ticks(solving->schedule)));
        if (check > QUICK_CHECK &&
            (effort_spent(&turn) || seconds_now() - solving->banked > BANKING_RATIO * check))
            bank(solving);
        else
            is_open = schedule_step(solving->schedule, ANY_TICKS, &turn);
    }
}

/* Starts from what an earlier run proved. */
static void resume(struct solving *solving)
{
    const struct answer *answer = solving->answer;
    struct subproblem *subproblem = &solving->schedule->subproblem;
    const enum measure measure = subproblem->request.question.measure;
    if (answer_play(answer) &&
        (answer->certificate->replay.at_goal || measure == MEASURE_PEGS_LEFT))
        offer_play(subproblem, answer_play(answer));
    if (answer_lower(answer) == NO_BOUND || answer->certificate->claim.measure != measure)
        return;
    struct task task;
    struct proof *refutation = answer_refutation(answer, &task);
    refutation->ticks = (uint64_t)(answer->check_seconds * 1e6 * TICKS_PER_MICROSECOND);
    offer_bound(subproblem, answer_lower(answer), refutation);
    task_clear(&task);
    solving->tried = (struct range){subproblem->lower, subproblem->upper};
}

static void note_shortfall(struct answer *answer, const struct schedule *schedule)
{
    char report[REPORT_BYTES];
    schedule_report(schedule, report);
    if (!schedule->subproblem.is_settled && report[0])
        answer_note(answer, "The search %s: %s.",
                    schedule->was_starved ? "ran out of memory" : "came this far", report);
}

void task_init_asked(struct task *task, const struct problem *problem, enum measure measure)
{
    task_init(task, problem, problem->is_army ? MEASURE_NONE : measure, MAX_COUNT);
}

static void improve(struct answer *answer, const struct task *task, const struct question *question,
                    struct request request, const struct keeper *keeper,
                    const struct effort *effort)
{
    /* A bound may be checked while the search still holds its tables. */
    struct allowance allowance = {effort->memory / (question->measure == MEASURE_NONE ? 1 : 2)};
    request.allowance = &allowance;
    struct solving solving = {answer,
                              question,
                              effort,
                              keeper,
                              schedule_new(task, &request),
                              .began = seconds_now(),
                              .tried = {NO_BOUND, NO_BOUND}};
    solving.banked = solving.began;
    resume(&solving);
    search(&solving);
    schedule_stop(solving.schedule);
    note_shortfall(answer, solving.schedule);
    const int64_t lower = solving.schedule->subproblem.lower;
    if (request.aim.high == LONGEST_PLAY + 1 && lower > LONGEST_PLAY && lower != UNBOUNDED)
        answer_note(answer, "The search does not try for plays of over %d jumps.", LONGEST_PLAY);
    if (has_news(&solving))
        bank(&solving);
    for (size_t i = 0; i < solving.milestone_count; i++)
        proof_free(solving.milestones[i].refutation);
    free(solving.milestones);
    schedule_free(solving.schedule);
}

void solve_case(struct answer *answer, const struct task *task, struct request request,
                const struct keeper *keeper, const struct effort *effort)
{
    improve(answer, task, &request.question, request, keeper, effort);
}

void solve(struct answer *answer, const struct problem *problem, const struct question *question,
           const struct effort *effort)
{
    answer->grace_ends = 0;
    if (!answer_settles(answer, question)) {
        struct task task;
        task_init_asked(&task, problem, question->measure);
        improve(answer, &task, question, request_for(problem, question), NULL, effort);
        task_clear(&task);
    }
    if (question->advise && question->measure != MEASURE_PEGS_LEFT && !problem->is_army &&
        answer_verdict(answer) == VERDICT_IMPOSSIBLE)
        advise(answer, problem, question->naming, effort);
}

bool answer_settles(const struct answer *answer, const struct question *question)
{
    if (!answer->certificate)
        return false;
    const struct claim claim = answer->certificate->claim;
    if (question->measure == MEASURE_NONE)
        return answer_verdict(answer) != VERDICT_UNKNOWN;
    if (claim.kind == CLAIM_IMPOSSIBLE)
        return question->measure != MEASURE_PEGS_LEFT;
    return claim.measure == question->measure &&
           (claim.kind == CLAIM_EXACTLY ||
            (claim.kind == CLAIM_AT_LEAST && question->argument != BY_ANY));
}
