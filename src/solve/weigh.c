#include "solve/weigh.h"

#include "army/weights/total.h"
#include "base/jumps.h"
#include "board/refute/golden.h"
#include "proof/leaves.h"

enum { BITS_TO_SHOW = 24, TICKS_TO_SHOW = 3 << 22 };

static void begin_weighing(struct weigh_report *report, const struct problem *problem,
                           const struct weights *weights)
{
    *report = (struct weigh_report){problem, weights, .has_goal = true, .start_is_exact = true};
    play_init(&report->gains, problem_width(problem));
    zphi_init(&report->start);
    zphi_init(&report->goal);
    mpfr_inits(report->low, report->high, (mpfr_ptr)NULL);
}

void weigh_report_clear(struct weigh_report *report)
{
    play_clear(&report->gains);
    zphi_clear(&report->start);
    zphi_clear(&report->goal);
    mpfr_clears(report->low, report->high, (mpfr_ptr)NULL);
    answer_clear(&report->answer);
}

void weigh_report_gain(struct zphi *gain, const struct weigh_report *report, const int64_t *jump)
{
    if (report->tails)
        tails_gain(gain, report->tails, jump);
    else
        weights_gain(gain, report->weights, jump);
}

static void note_gain(void *context, const int64_t *jump)
{
    struct weigh_report *report = context;
    struct zphi gain;
    zphi_init(&gain);
    weigh_report_gain(&gain, report, jump);
    if (zphi_sign(&gain) > 0)
        play_append(&report->gains, jump);
    zphi_clear(&gain);
}

static void certify(struct weigh_report *report, struct proof *refutation,
                    const struct effort *effort)
{
    answer_certify(&report->answer, report->problem, (struct claim){.kind = CLAIM_IMPOSSIBLE}, NULL,
                   refutation, effort);
    proof_free(refutation);
}

bool can_be_weighed(const struct problem *problem, struct fault *fault)
{
    if (problem->unjumps)
        return fail(fault, FAULT_MALFORMED,
                    "a pagoda function proves nothing with unjumps: undoing a jump that loses "
                    "weight gains it");
    return !problem->stuck ||
           fail(fault, FAULT_MALFORMED,
                "weights cannot rule out the goal \"stuck\": every play that goes on meets it");
}

/* The player does best to take the lightest peg off. */
static void take_lightest_off(struct weigh_report *report)
{
    const struct problem *problem = report->problem;
    const struct zphi *lightest = NULL;
    for (int64_t hole = 0; hole < problem->board.hole_count; hole++) {
        const struct zphi *weight = weights_at(report->weights, &hole);
        if (problem->start[hole] == MARK_PEG && (!lightest || zphi_compare(weight, lightest) < 0))
            lightest = weight;
    }
    zphi_sub(&report->start, &report->start, lightest);
}

/* The first case has the weights, and the rest reuse them. */
static struct proof *for_each_vacancy(const struct problem *problem, struct proof *weights)
{
    struct proof *split = proof_split(SPLIT_VACANCY);
    for (int64_t hole = 0; hole < problem->board.hole_count; hole++)
        if (problem->start[hole] == MARK_PEG)
            proof_add_case(split, problem,
                           (struct proof_case){&hole,
                                               {UNBOUNDED, UNBOUNDED},
                                               split->case_count
                                                   ? proof_citing(RULE_PAGODA, proof_share(weights))
                                                   : weights});
    return split;
}

static void weigh_weights(struct weigh_report *report, const struct problem *problem,
                          struct weighting *weighting, const struct effort *effort)
{
    struct weights *weights = &weighting->weights;
    struct task task;
    task_init(&task, problem, MEASURE_NONE, 0);
    if (weighting->is_golden) {
        weights_clear(weights);
        golden_about_hole(weights, &task, (uint32_t)*weighting->centre);
    }
    begin_weighing(report, problem, weights);
    /* An army's weights are not negative, so only a jump onto one of them can gain. */
    each_jump(problem, &weights->places, note_gain, report);
    report->has_goal = !task_is_void(&task);
    weights_start(&report->start, weights, &task);
    if (problem->any_vacancy)
        take_lightest_off(report);
    if (report->has_goal)
        weights_goal(&report->goal, weights, &task);
    task_clear(&task);

    if (report->gains.length ||
        (report->has_goal && zphi_compare(&report->start, &report->goal) >= 0))
        return;
    struct proof *proof =
        report->has_goal ? proof_weights(problem, weights, 0) : proof_new(RULE_VOID);
    certify(report,
            report->has_goal && problem->any_vacancy ? for_each_vacancy(problem, proof) : proof,
            effort);
}

static void weigh_tails(struct weigh_report *report, const struct problem *problem,
                        const struct tails *tails, const struct effort *effort)
{
    const struct army *army = &problem->army;
    begin_weighing(report, problem, &tails->table);
    report->tails = tails;
    int64_t over[MAX_DIMENSION], jump[3 * MAX_DIMENSION];
    tails_first(tails, 1, over);
    do
        for (size_t step = 0; step < army->steps.count; step++)
            if (tails_jump_over(tails, army, over, step, jump))
                note_gain(report, jump);
    while (tails_next(tails, 1, over));
    weights_goal(&report->goal, &tails->table, &(struct task){problem, .targets = army->targets});

    const struct limits limits = effort_limits(effort);
    struct fault fault;
    bool is_endless;
    report->start_is_exact = tails_total(&report->start, &is_endless, tails, army, &limits, &fault);
    if (!report->start_is_exact) {
        mpfr_set_zero(report->low, 1);
        answer_note(&report->answer, "This settles nothing: %s.", fault.reason);
    } else if (!report->gains.length && zphi_compare(&report->start, &report->goal) < is_endless) {
        certify(report, proof_tails(problem, tails), effort);
    }
}

static void weigh_golden_army(struct weigh_report *report, const struct problem *problem,
                              const int64_t *centre, const struct effort *effort)
{
    begin_weighing(report, problem, NULL);
    struct weighing weighing;
    weighing_init(&weighing, &problem->army, centre);
    if (weighing_refutes(&weighing, &problem->army.targets, &(int64_t){INT64_MAX}, effort))
        certify(report, weighing_proof(&weighing), effort);
    int64_t ticks = TICKS_TO_SHOW;
    while (weighing_sharpness(&weighing) < BITS_TO_SHOW)
        if (!weighing_sharpen(&weighing, &ticks, effort))
            break;
    golden_targets(&report->goal, &weighing.golden, &problem->army.targets);
    report->start_is_exact = weighing.is_exact;
    zphi_set(&report->start, &weighing.exact);
    mpfr_set(report->low, weighing.low, MPFR_RNDD);
    mpfr_set(report->high, weighing.high, MPFR_RNDU);
    weighing_clear(&weighing);
}

void weigh_report_init(struct weigh_report *report, const struct problem *problem,
                       struct weighting *weighting, const struct effort *effort)
{
    if (weighting->is_golden && problem->is_army)
        weigh_golden_army(report, problem, weighting->centre, effort);
    else if (weighting->has_tails)
        weigh_tails(report, problem, &weighting->tails, effort);
    else
        weigh_weights(report, problem, weighting, effort);
}
