/* Refutations of an army by golden weights: about one centre, or with splits on the last jump and
 * a centre for each case. */
#include "army/methods.h"

#include "army/weights/mirrors.h"
#include "army/weights/total.h"
#include "kernel/memory.h"

#include <stdlib.h>
#include <string.h>

enum {
    DEEPEST = 8,                 /* splits, one inside another */
    CENTRE_TICKS = 3 << 22,      /* for the attempt with no split */
    FIRST_CASES_TICKS = 1 << 17, /* for the first with splits; each later one has twice as many */
    ONLY_CASES_TICKS = 5 << 17,  /* for the only one, if no other method is to be tried */
    TICKS_PER_CASE = 64,         /* to list it, */
    TICKS_PER_COORDINATE = 3,    /* and for each coordinate of its jump */
};

struct search {
    const struct army *army;
    const struct effort *effort;
    int64_t ticks;
    struct set centres;
    struct weighing **weighings; /* for each centre: the cases share most of them */
    struct set mirrors;          /* of the whole task */
};

static void search_init(struct search *search, const struct task *task, int64_t ticks,
                        const struct effort *effort)
{
    *search = (struct search){.army = &task->problem->army, .effort = effort, .ticks = ticks};
    set_init(&search->centres, search->army->dimension);
    set_init(&search->mirrors, 1);
}

static void search_clear(struct search *search)
{
    for (size_t i = 0; i < search->centres.count; i++) {
        weighing_clear(search->weighings[i]);
        free(search->weighings[i]);
    }
    free(search->weighings);
    set_clear(&search->centres);
    set_clear(&search->mirrors);
}

static bool can_go_on(const struct search *search)
{
    return search->ticks > 0 && !effort_spent(search->effort);
}

static struct proof *refute_about(struct search *search, const struct task *task,
                                  const int64_t *centre)
{
    for (size_t axis = 0; axis < search->army->dimension; axis++)
        if (llabs(centre[axis]) > MAX_COORDINATE)
            return NULL;
    size_t known = search->centres.count, number = set_add(&search->centres, centre);
    if (number == known) {
        search->weighings = grow(search->weighings, known, sizeof(struct weighing *));
        search->weighings[number] = allocate(1, sizeof(struct weighing));
        weighing_init(search->weighings[number], search->army, centre);
    }
    struct weighing *weighing = search->weighings[number];
    return weighing_refutes(weighing, &task->targets, &search->ticks, search->effort)
               ? weighing_proof(weighing)
               : NULL;
}

static struct proof *refute_about_targets(struct search *search, const struct task *task)
{
    struct proof *proof = NULL;
    for (size_t i = 0; i < task->targets.count && !proof && can_go_on(search); i++)
        proof = refute_about(search, task, set_key(&task->targets, i));
    return proof;
}

/* Several targets may weigh most about a cell between them. For a single one, no centre is better
 * than itself: a step away divides its weight by phi, and no soldier's by more. */
static struct proof *refute_between_targets(struct search *search, const struct task *task)
{
    const struct set *targets = &task->targets;
    int64_t centre[MAX_DIMENSION] = {0};
    struct proof *proof = NULL;
    for (size_t i = 0; i < targets->count; i++)
        for (size_t k = 0; k < targets->count && !proof && can_go_on(search); k++) {
            if (k == i)
                continue;
            for (size_t axis = 0; axis < targets->width; axis++)
                centre[axis] = (set_key(targets, i)[axis] + set_key(targets, k)[axis]) / 2;
            proof = refute_about(search, task, centre);
            /* And the corner of the box that the two span. */
            memcpy(centre, set_key(targets, i), targets->width * sizeof *centre);
            centre[0] = set_key(targets, k)[0];
            proof = proof ? proof : refute_about(search, task, centre);
        }
    return proof;
}

/* Adds the cases that mirrors take a last jump to, which cite its lemma. */
static void add_images(const struct search *search, struct proof *split, const struct task *task,
                       const struct set *jumps, bool *done)
{
    const struct proof_case leader = split->cases[split->case_count - 1];
    int64_t image[3 * MAX_DIMENSION];
    for (size_t i = 0; i < search->mirrors.count; i++) {
        const int64_t *mirror = set_key(&search->mirrors, i);
        mirror_jump(search->army->dimension, mirror, leader.places, image);
        const size_t other = set_find(jumps, image);
        if (other == SET_ABSENT || done[other])
            continue;
        done[other] = true;
        proof_add_case(
            split, task->problem,
            (struct proof_case){image, .proof = proof_mirror(leader.proof, search->army, mirror)});
    }
}

static struct proof *refute(struct search *search, const struct task *task, size_t depth,
                            bool is_whole);

static struct proof *split_last(struct search *search, const struct task *task, size_t depth,
                                bool is_whole)
{
    struct set jumps;
    task_last_jumps(task, &jumps);
    search->ticks -= (int64_t)(jumps.count * (TICKS_PER_CASE + TICKS_PER_COORDINATE * jumps.width));
    bool *done = allocate(jumps.count, sizeof *done);
    struct proof *split = proof_split(SPLIT_LAST);
    for (size_t i = 0; split && i < jumps.count; i++) {
        if (done[i])
            continue;
        done[i] = true;
        struct task narrowed;
        task_copy(&narrowed, task);
        task_peel_last(&narrowed, set_key(&jumps, i));
        struct proof *refutation = refute(search, &narrowed, depth - 1, false);
        task_clear(&narrowed);
        proof_add_case(split, task->problem,
                       (struct proof_case){jumps.keys + i * jumps.width,
                                           .proof = proof_citing(RULE_LEMMA, refutation)});
        if (!refutation) {
            proof_free(split);
            split = NULL;
        } else if (is_whole) {
            add_images(search, split, task, &jumps, done);
        }
    }
    free(done);
    set_clear(&jumps);
    return split;
}

/* Only the cases of the whole task use mirrors. */
static struct proof *refute(struct search *search, const struct task *task, size_t depth,
                            bool is_whole)
{
    if (task_starts_at_goal(task))
        return NULL;
    struct proof *proof = refute_about_targets(search, task);
    if (!proof)
        proof = refute_between_targets(search, task);
    if (!proof && depth > 0 && task->targets.count < MAX_TARGETS && can_go_on(search))
        proof = split_last(search, task, depth, is_whole);
    return proof;
}

/* With splits as few deep as will do, from `depths`. Says whether there were ticks to spare. */
static bool attempt(struct turn *turn, struct range depths, int64_t ticks)
{
    const struct task *task = &turn->subproblem->task;
    struct search search;
    search_init(&search, task, ticks, turn->effort);
    if (depths.high > 0)
        mirrors_find(&search.mirrors, task);
    for (int64_t depth = depths.low; depth <= depths.high && can_go_on(&search); depth++)
        offer_refutation(turn->subproblem, refute(&search, task, (size_t)depth, true));
    effort_charge(turn->effort, (uint64_t)(ticks - search.ticks));
    search_clear(&search);
    return search.ticks > 0;
}

static bool is_asked_for(const struct turn *turn)
{
    return turn->subproblem->request.question.argument == BY_GOLDEN;
}

static enum progress try_centres(struct turn *turn)
{
    attempt(turn, (struct range){0, 0}, is_asked_for(turn) ? INT64_MAX : CENTRE_TICKS);
    return FINISHED;
}

/* A split on the last jump forgets what a case of a job assumes, so it is no use there. */
static enum progress try_cases(struct turn *turn)
{
    int64_t *ticks = turn->state;
    if (turn->subproblem->upper != UNBOUNDED || turn->subproblem->task.assumed.count > 0)
        return FINISHED;
    *ticks = is_asked_for(turn) ? ONLY_CASES_TICKS
             : turn->is_first   ? FIRST_CASES_TICKS
                                : 2 * *ticks;
    const bool is_done = attempt(turn, (struct range){1, DEEPEST}, *ticks);
    if (is_asked_for(turn))
        turn_report(turn, "golden weights do not show the army to be too light");
    return is_done || is_asked_for(turn) ? FINISHED : GOING;
}

const struct method army_golden_method = {.step = try_centres};
const struct method golden_cases_method = {try_cases, .state_size = sizeof(int64_t)};
