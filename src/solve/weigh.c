#include "solve/weigh.h"

#include "army/weights/total.h"
#include "base/jumps.h"
#include "base/text.h"
#include "board/refute/golden.h"
#include "proof/write.h"

#include <stdlib.h>

enum { BITS_TO_SHOW = 24, WORK_TO_SHOW = 200000 };

static void audit_init(struct audit *audit, const struct problem *problem,
                       const struct weights *weights)
{
    *audit = (struct audit){problem, weights, .has_goal = true, .start_is_exact = true};
    play_init(&audit->gains, problem_width(problem));
    zphi_init(&audit->start);
    zphi_init(&audit->goal);
    mpfr_inits(audit->low, audit->high, (mpfr_ptr)NULL);
}

void audit_clear(struct audit *audit)
{
    play_clear(&audit->gains);
    zphi_clear(&audit->start);
    zphi_clear(&audit->goal);
    mpfr_clears(audit->low, audit->high, (mpfr_ptr)NULL);
    answer_clear(&audit->answer);
}

static void note_gain(void *context, const int64_t *jump)
{
    struct audit *audit = context;
    struct zphi gain;
    zphi_init(&gain);
    weights_gain(&gain, audit->weights, jump);
    if (zphi_sign(&gain) > 0)
        play_append(&audit->gains, jump);
    zphi_clear(&gain);
}

static void certify(struct audit *audit, struct text *refutation, const struct effort *effort)
{
    answer_certify(&audit->answer, audit->problem, (struct claim){.kind = CLAIM_IMPOSSIBLE}, NULL,
                   text_close(refutation), effort);
    free(refutation->bytes);
}

static void audit_weights(struct audit *audit, const struct problem *problem,
                          const struct weights *weights, const struct effort *effort)
{
    audit_init(audit, problem, weights);
    /* An army's weights are not negative, so only a jump onto one of them can gain. */
    each_jump(problem, &weights->places, note_gain, audit);
    struct task task;
    task_init(&task, problem, MEASURE_NONE, 0);
    audit->has_goal = !task_is_void(&task);
    weights_start(&audit->start, weights, &task);
    if (audit->has_goal)
        weights_goal(&audit->goal, weights, &task);
    task_clear(&task);

    if (audit->gains.length || (audit->has_goal && zphi_compare(&audit->start, &audit->goal) >= 0))
        return;
    struct text refutation;
    fputs(audit->has_goal ? "pagoda\n" : "void\n", text_open(&refutation));
    if (audit->has_goal)
        write_weights(refutation.out, problem, weights);
    certify(audit, &refutation, effort);
}

static void audit_golden_army(struct audit *audit, const struct problem *problem,
                              const int64_t *centre, const struct effort *effort)
{
    audit_init(audit, problem, NULL);
    struct weighing weighing;
    weighing_init(&weighing, &problem->army, centre);
    if (weighing_refutes(&weighing, &problem->army.targets, &(int64_t){INT64_MAX}, effort)) {
        struct text refutation;
        weighing_write(text_open(&refutation), &weighing);
        certify(audit, &refutation, effort);
    }
    int64_t work = WORK_TO_SHOW;
    while (weighing_sharpness(&weighing) < BITS_TO_SHOW)
        if (!weighing_sharpen(&weighing, &work, effort))
            break;
    golden_targets(&audit->goal, &weighing.golden, &problem->army.targets);
    audit->start_is_exact = weighing.is_exact;
    zphi_set(&audit->start, &weighing.exact);
    mpfr_set(audit->low, weighing.low, MPFR_RNDD);
    mpfr_set(audit->high, weighing.high, MPFR_RNDU);
    weighing_clear(&weighing);
}

static void take_golden_weights(struct weighting *weighting, const struct problem *problem)
{
    struct task task;
    task_init(&task, problem, MEASURE_NONE, 0);
    weights_clear(&weighting->weights);
    golden_about_hole(&weighting->weights, &task, (uint32_t)weighting->centre[0]);
    task_clear(&task);
}

void audit_weighting(struct audit *audit, const struct problem *problem,
                     struct weighting *weighting, const struct effort *effort)
{
    if (weighting->is_golden && problem->is_army) {
        audit_golden_army(audit, problem, weighting->centre, effort);
        return;
    }
    if (weighting->is_golden)
        take_golden_weights(weighting, problem);
    audit_weights(audit, problem, &weighting->weights, effort);
}
