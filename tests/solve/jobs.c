/* Split, work and join on random boards, against the oracle. */
#include "tests/support/naive.h"
#include "tests/support/random_problem.h"
#include "tests/support/tap.h"

#include "kernel/memory.h"
#include "solve/jobs/join.h"
#include "solve/jobs/split.h"
#include "solve/jobs/work.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { PROBLEMS = 100, MOST_HOLES = 14 };

static const struct effort ample = {.deadline = INFINITY, .memory = 1 << 28, .threads = 1};

/* What the jobs are told to prove. */
enum aim { FROM_A_PLAY, TOO_HIGH, UNEVEN, AIMS };

struct trial {
    struct random random;
    enum aim aim;
    int64_t fewest; /* or UNBOUNDED */
    int64_t least_aim;
    size_t jobs;
};

static bool work(struct trial *trial, const char *text, struct job_part *part)
{
    struct fault fault;
    struct reader in;
    struct problem problem = {0};
    struct job job = {0};
    bool is_done =
        reader_init(&in, text, strlen(text), &fault) && job_read(&in, JOB_HEADING, &problem, &job);
    if (is_done && trial->aim == UNEVEN) { /* as if its time ran out */
        job.bound = 2 + random_below(&trial->random, MOST_HOLES);
        trial->least_aim = job.bound < trial->least_aim ? job.bound : trial->least_aim;
    }
    if (is_done)
        job_work(part, &job, &ample);
    is_done = is_done && job_part_is_finished(part, &job);
    job_clear(&job);
    problem_clear(&problem);
    return is_done;
}

static bool is_right(const struct trial *trial, const struct answer *answer, enum measure measure)
{
    if (!answer->certificate)
        return false;
    const struct claim claim = answer->certificate->claim;
    if (claim.kind == CLAIM_AT_LEAST)
        return trial->least_aim <= claim.value && claim.value <= trial->fewest;
    if (trial->fewest == UNBOUNDED)
        return claim.kind == CLAIM_IMPOSSIBLE;
    return measure == MEASURE_NONE ? claim.kind == CLAIM_SOLVABLE
                                   : claim.kind == CLAIM_EXACTLY && claim.value == trial->fewest;
}

static bool parts_join(struct trial *trial, const struct job *whole, struct job_list *list)
{
    struct job_part *parts = allocate(list->count + 1, sizeof *parts);
    bool agree = true;
    for (size_t i = 0; agree && i < list->count; i++)
        agree = work(trial, list->texts[i], &parts[i]);
    struct answer *answer = best_answer(whole, &list->frame, parts, list->count);
    struct fault fault;
    if (agree && !answer_settles(answer, &whole->question) &&
        !join_parts(answer, whole, &list->frame, parts, list->count, &ample, &(size_t){0}, &fault))
        tap_note("line %zu: %s", fault.line, fault.reason);
    agree = agree && is_right(trial, answer, whole->question.measure);
    for (size_t i = 0; i < list->count; i++)
        job_part_clear(&parts[i]);
    free(parts);
    return agree;
}

/* A question that is refused has nothing to disagree about. */
static bool agrees(struct trial *trial, const struct problem *problem, enum measure measure)
{
    struct naive naive;
    naive_solve(&naive, problem);
    trial->fewest =
        naive.solvable || measure == MEASURE_PEGS_LEFT ? naive.fewest[measure] : UNBOUNDED;
    naive_clear(&naive);
    struct job whole;
    struct job_list list = {0};
    struct fault fault;
    job_init(&whole, problem, (struct question){.measure = measure}, SCOPE_CASE);
    if (trial->aim != FROM_A_PLAY)
        whole.bound = trial->fewest == UNBOUNDED ? MOST_HOLES / 2 : trial->fewest + 2;
    trial->least_aim = whole.bound;
    const size_t wanted = 1 + random_below(&trial->random, 24);
    const bool agree = !question_fits(&whole.question, problem, &fault) ||
                       !split_cases(&list, &whole, wanted, &ample, &fault) ||
                       parts_join(trial, &whole, &list);
    trial->jobs += list.count;
    job_list_clear(&list);
    job_clear(&whole);
    return agree;
}

/* Few random problems leave a choice of vacancies or of finishes. */
static void random_choice(struct problem *problem, struct random *random)
{
    const uint32_t kind = random_below(random, 4);
    (kind == 0 ? random_variant : random_problem)(problem, random, MOST_HOLES);
    if (kind >= 2) {
        memset(problem->start, MARK_PEG, problem->board.hole_count);
        problem->any_vacancy = true;
    }
    if (kind % 2 == 1) {
        memset(problem->goal, MARK_FREE, problem->board.hole_count);
        problem->most = 1;
    }
}

static void test(enum measure measure, enum aim aim)
{
    static const char *const aims[AIMS] = {"the oracle's answer", "the same from too high a bound",
                                           "the least of uneven bounds"};
    struct trial trial = {{(uint64_t)measure * AIMS + aim}, .aim = aim};
    bool agree = true;
    for (int i = 0; agree && i < PROBLEMS; i++) {
        struct problem problem;
        random_choice(&problem, &trial.random);
        if (!(agree = agrees(&trial, &problem, measure)))
            note_problem(&problem);
        problem_clear(&problem);
    }
    tap_ok(agree && trial.jobs >= PROBLEMS, "%s: %zu jobs give %s",
           measure == MEASURE_NONE ? "verdicts" : measure_names[measure], trial.jobs, aims[aim]);
}

int main(void)
{
    test(MEASURE_NONE, FROM_A_PLAY);
    for (enum measure measure = MEASURE_JUMPS; measure <= MEASURE_PEGS_LEFT; measure++)
        for (enum aim aim = FROM_A_PLAY; aim < AIMS; aim++)
            test(measure, aim);
    return tap_done();
}
