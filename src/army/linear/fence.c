#include "army/linear/fence.h"

#include "army/linear/rounding.h"
#include "base/tuning.h"
#include "kernel/memory.h"
#include "lp/simplex.h"

#include <stdlib.h>

enum {
    MEMORY_SHARE = 16,            /* the part of the memory for the ground, and for the solver */
    MOST_POSTS = MAX_NESTING / 4, /* each is a split, around all that follow */
};

/* A walk outward from the targets, along the jumps that the programme can afford. */
struct survey {
    struct ground ground;
    struct assumptions given;
    int64_t lower;
    const struct effort *effort;

    void *solver, *probe;
    struct basis *root;
    struct pool pool;
    struct set inside; /* the cells that it has come to, in order */

    size_t post_count;
    struct post {
        uint32_t jump;
        struct cut *cut; /* shows that it is not made */
    } * posts;
};

static struct basis *solve(const struct survey *survey, void *solver)
{
    simplex_solver.solve(solver, cutoff_for(survey->lower), survey->effort);
    return simplex_solver.basis(solver);
}

/* A cut that shows the jump not to be made, or NULL. */
static struct cut *rule_out(struct survey *survey, uint32_t jump)
{
    struct assumptions made = {0};
    assumptions_copy(&made, &survey->given);
    assumptions_add(&made, split_case(jump, 0, AT_LEAST));
    struct cut *cut = pool_find(&survey->pool, &made, NULL, 0, NULL, survey->effort);
    if (!cut) {
        simplex_solver.branch(survey->probe, survey->solver, split_case(jump, 0, AT_LEAST));
        struct basis *basis = solve(survey, survey->probe);
        if (provable(basis->bound) >= survey->lower)
            cut = count_round(&survey->ground, basis, &made, survey->lower);
        if (cut)
            pool_add(&survey->pool, cut, &made);
        free(basis);
    }
    free(made.list);
    return cut;
}

static bool is_inside(const struct survey *survey, uint32_t cell)
{
    return survey->ground.network.cells[cell].supply > 0 ||
           set_has(&survey->inside, &(int64_t){cell});
}

static bool comes_from_outside(const struct survey *survey, uint32_t jump)
{
    const struct jump cells = survey->ground.network.jumps[jump];
    return !is_inside(survey, cells.from) || !is_inside(survey, cells.over);
}

static void visit(struct survey *survey, uint32_t cell)
{
    struct network *network = &survey->ground.network;
    if (network->cells[cell].supply > 0 || !network->open(network, cell))
        return;
    for (uint32_t j = network->cells[cell].first; j < network->cells[cell].end; j++) {
        if (assumptions_on(&survey->given, j).high == 0 || effort_spent(survey->effort))
            continue;
        struct cut *cut = comes_from_outside(survey, j) ? rule_out(survey, j) : NULL;
        if (cut) {
            survey->posts = grow(survey->posts, survey->post_count, sizeof *survey->posts);
            survey->posts[survey->post_count++] = (struct post){j, cut};
        } else {
            set_add(&survey->inside, &(int64_t){network->jumps[j].from});
            set_add(&survey->inside, &(int64_t){network->jumps[j].over});
        }
    }
}

/* Whether the whole programme weighs one of the cells from this number on. */
static bool is_weighted_from(const struct survey *survey, size_t first)
{
    for (size_t i = 0; i < survey->root->size; i++) {
        const size_t number = set_find(&survey->inside, &(int64_t){survey->root->entries[i].cell});
        if (number != SET_ABSENT && number >= first)
            return true;
    }
    return false;
}

/* A whole step at a time, so that the army's mirrors keep the fence. */
static void walk(struct survey *survey)
{
    for (int64_t target = 0; target < (int64_t)survey->ground.task->targets.count; target++)
        set_add(&survey->inside, &target);
    for (size_t next = 0; is_weighted_from(survey, next);)
        for (const size_t end = survey->inside.count; next < end; next++)
            visit(survey, (uint32_t)*set_key(&survey->inside, next));
}

/* Takes over the posts' cuts, and keeps those of the jumps that come from outside. */
static struct proof *build(const struct survey *survey)
{
    struct refutation *fence = allocate(1, sizeof *fence);
    size_t kept = 0;
    for (const struct post *post = survey->posts + survey->post_count; post != survey->posts;) {
        if (!comes_from_outside(survey, (--post)->jump)) {
            cut_release(post->cut);
            continue;
        }
        const struct refutation made = {.cut = post->cut};
        const struct refutation split = {
            .split = {.jump = post->jump},
            .cases = {[AT_MOST] = fence, [AT_LEAST] = duplicate(&made, 1, sizeof made)}};
        fence = duplicate(&split, 1, sizeof split);
        kept++;
    }
    if (kept > 0 && kept <= MOST_POSTS && !effort_spent(survey->effort))
        return count_cases(&survey->ground, NULL, fence);
    refutation_free(fence);
    return NULL;
}

struct proof *army_fence(const struct task *task, int64_t lower, const struct effort *effort)
{
    const size_t memory = effort->memory / MEMORY_SHARE;
    struct effort own = *effort;
    own.meter = &(struct meter){.limit = FENCE_TICKS};
    struct survey survey = {.lower = lower, .effort = &own};
    ground_init(&survey.ground, task, task->problem->army.dimension, memory);
    survey.given = ground_assumptions(&survey.ground);
    survey.solver = simplex_solver.create(&survey.ground.network, memory);
    survey.probe = simplex_solver.create(&survey.ground.network, memory);
    simplex_solver.load(survey.solver, &survey.given, NULL);
    survey.root = solve(&survey, survey.solver);
    pool_init(&survey.pool, survey.ground.network.jumps);
    set_init(&survey.inside, 1);
    walk(&survey);
    struct proof *proof = build(&survey);
    free(survey.posts);
    set_clear(&survey.inside);
    pool_clear(&survey.pool);
    free(survey.root);
    simplex_solver.destroy(survey.solver);
    simplex_solver.destroy(survey.probe);
    free(survey.given.list);
    ground_clear(&survey.ground);
    effort_charge(effort, effort_ticks(&own));
    return proof;
}
