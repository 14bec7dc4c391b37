/* A goal with one extra peg on any of several holes, taken hole by hole. Weightings prune far
 * better towards one finish than towards several. All must be refuted, so they go in turn. */
#include "base/tuning.h"
#include "board/refute/colouring.h"
#include "board/refute/narrowing.h"
#include "board/refute/separation.h"
#include "proof/leaves.h"
#include "solve/methods.h"
#include "solve/scheduler.h"

struct finishes {
    struct schedule *piece; /* for the current case, or NULL */
    size_t current;
    struct cases cases;
    struct proof *otherwise;
};

static void clear(void *state)
{
    struct finishes *finishes = state;
    schedule_free(finishes->piece);
    cases_clear(&finishes->cases);
    proof_free(finishes->otherwise);
}

/* A pagoda function often serves for other finishes too. */
static void reuse(struct cases *cases, struct proof *pagoda, const struct effort *effort)
{
    struct weights weights;
    struct zphi gain;
    leaf_weights(pagoda, cases->task->problem, &weights, &gain);
    for (size_t i = 0; i < cases->leader_count && !effort_spent(effort); i++) {
        if (cases->leaders[i].refutation)
            continue;
        struct task finish;
        cases_task(cases, i, &finish);
        if (start_is_lighter(&weights, &finish))
            cases->leaders[i].refutation = proof_share(pagoda);
        task_clear(&finish);
    }
    weights_clear(&weights);
    zphi_clear(&gain);
}

static void open_case(struct finishes *finishes, struct turn *turn)
{
    struct cases *cases = &finishes->cases;
    const enum role roles = turn->subproblem->request.roles;
    const struct request request =
        turn_request(turn, MEASURE_NONE, cases->leader_count == 1 ? roles : ROLE_REFUTE);
    while (cases->leaders[finishes->current].refutation)
        finishes->current++;
    struct task finish;
    cases_task(cases, finishes->current, &finish);
    finishes->piece = schedule_new(&finish, &request);
    task_clear(&finish);
    /* Each finish repeats the search from the start. Many are searched together as well. */
    const bool are_few = cases_open(cases) <= SEPARATE_FINISHES;
    turn->urgency = are_few ? 1 : CROWDED_URGENCY;
    if (are_few && request.question.argument == BY_ANY)
        turn->takes_over = request.roles;
}

static enum progress work_on_case(struct finishes *finishes, struct turn *turn)
{
    if (!finishes->piece)
        open_case(finishes, turn);
    const enum progress progress = turn_delegate(turn, finishes->piece);
    const struct subproblem *found = &finishes->piece->subproblem;
    if (found->upper != UNBOUNDED)
        offer_play(turn->subproblem, &found->play);
    if (!found->refutation)
        return progress;
    finishes->cases.leaders[finishes->current].refutation = proof_share(found->refutation);
    if (found->refutation->rule == RULE_PAGODA)
        reuse(&finishes->cases, found->refutation, turn->effort);
    schedule_free(finishes->piece);
    finishes->piece = NULL;
    return GOING;
}

static enum progress step(struct turn *turn)
{
    struct finishes *finishes = turn->state;
    struct subproblem *subproblem = turn->subproblem;
    if (!task_has_finishes(&subproblem->task))
        return FINISHED;
    if (turn->is_first)
        finishes->otherwise =
            split_finishes(&finishes->cases, &subproblem->task,
                           question_allows(&subproblem->request.question, BY_COLOURING)
                               ? subproblem_classes(subproblem)
                               : NULL,
                           turn->effort);
    enum progress progress = GOING;
    for (bool more = true; more && cases_open(&finishes->cases) > 0;
         more = progress == GOING && turn_goes_on(turn))
        progress = work_on_case(finishes, turn);
    if (cases_open(&finishes->cases) == 0)
        offer_refutation(subproblem,
                         cases_proof(&finishes->cases, proof_share(finishes->otherwise)));
    return progress;
}

const struct method finishes_method = {step, sizeof(struct finishes), clear, .is_parallel = true};
