#include "army/linear/backjumping.h"

#include "army/linear/orbital_branching.h"
#include "army/linear/probing.h"
#include "army/linear/rounding.h"
#include "base/text.h"
#include "kernel/memory.h"

#include <stdlib.h>
#include <string.h>

/* Each of the network, the two simplex methods and the text has this share of the memory. */
enum { MEMORY_SHARE = 16 };

/* A refutation, which holds wherever its needs are assumed. */
struct proof {
    char *text;
    struct assumptions needs;
};

/* A split on the way to the current case. */
struct stage {
    struct assumptions assumptions; /* before it */
    struct basis *basis;
    struct fork fork;
    enum side side;             /* that is being refuted */
    struct proof proofs[SIDES]; /* all zeros until then */
};

struct siege {
    struct ground ground;
    const struct effort *effort;
    int64_t lower;
    struct prober prober;

    struct assumptions assumptions; /* of the current case */
    struct simplex *node;
    struct stage stages[DEEPEST];
    size_t depth, nesting; /* in stages, and in their splits with all images */

    size_t memory, bytes; /* of the text */
    bool is_over;
    char *refutation;
};

struct siege *siege_new(const struct task *task, int64_t lower, const struct effort *effort)
{
    struct siege *siege = allocate(1, sizeof *siege);
    siege->effort = effort;
    siege->lower = lower;
    siege->memory = effort->memory / MEMORY_SHARE;
    ground_init(&siege->ground, task, siege->memory);
    prober_init(&siege->prober, &siege->ground.network, count_cutoff(lower), siege->memory, effort);
    assumptions_copy(&siege->assumptions, &siege->ground.given);
    siege->node = simplex_new(&siege->ground.network, siege->memory);
    simplex_load(siege->node, &siege->assumptions, NULL);
    return siege;
}

static void pop_stage(struct siege *siege)
{
    struct stage *stage = &siege->stages[--siege->depth];
    siege->nesting -= 1 + stage->fork.image_count;
    for (enum side side = 0; side < SIDES; side++) {
        siege->bytes -= stage->proofs[side].text ? strlen(stage->proofs[side].text) : 0;
        free(stage->proofs[side].text);
        free(stage->proofs[side].needs.list);
    }
    free(stage->fork.images);
    free(stage->basis);
    free(stage->assumptions.list);
}

void siege_free(struct siege *siege)
{
    if (!siege)
        return;
    while (siege->depth > 0)
        pop_stage(siege);
    simplex_free(siege->node);
    free(siege->assumptions.list);
    prober_clear(&siege->prober);
    ground_clear(&siege->ground);
    free(siege);
}

static void push_stage(struct siege *siege, struct split split)
{
    struct stage *stage = &siege->stages[siege->depth++];
    *stage = (struct stage){.basis = simplex_basis(siege->node)};
    assumptions_copy(&stage->assumptions, &siege->assumptions);
    fork_init(&stage->fork, &siege->ground, split, &siege->assumptions);
    siege->nesting += 1 + stage->fork.image_count;
}

/* Makes a case of the last stage the current one, in all but the simplex method. */
static struct stage *take_side(struct siege *siege, enum side side)
{
    struct stage *stage = &siege->stages[siege->depth - 1];
    stage->side = side;
    assumptions_copy(&siege->assumptions, &stage->assumptions);
    fork_assume(&stage->fork, side, &siege->assumptions);
    return stage;
}

/* The same in full. The simplex method is warm if it stands where the stage was split. */
static void enter_case(struct siege *siege, enum side side, bool is_warm)
{
    const struct stage *stage = take_side(siege, side);
    if (is_warm && stage->fork.image_count == 0)
        simplex_assume(siege->node, split_case(stage->fork.split, side));
    else
        simplex_load(siege->node, &siege->assumptions, stage->basis);
}

/* Refutes the current case by the weights of a solve that was cut off, if they can be rounded. */
static bool prove_leaf(struct siege *siege, const struct simplex *simplex, struct proof *proof)
{
    const struct network *network = &siege->ground.network;
    struct basis *basis = simplex_basis(simplex);
    *proof = (struct proof){0};
    assumptions_copy(&proof->needs, &siege->assumptions);
    count_trim(network, basis->entries, basis->size, &proof->needs, siege->lower);
    struct count count;
    count_init(&count, network);
    bool rounded =
        count_round(&count, network, basis->entries, basis->size, &proof->needs, siege->lower);
    if (rounded) {
        struct text text;
        count_write(text_open(&text), network->task->problem, &count);
        proof->text = text_close(&text);
        prober_blame(&siege->prober, &proof->needs);
    } else {
        free(proof->needs.list);
    }
    count_clear(&count);
    free(basis);
    return rounded;
}

/* Adds what the refutation of a case needs, other than the split's own assumption. */
static void add_needs(struct assumptions *needs, const struct stage *stage, enum side side)
{
    const struct assumptions *own = &stage->proofs[side].needs;
    for (size_t i = 0; i < own->count; i++) {
        struct assumption need = own->list[i];
        if (need.jump == stage->fork.split.jump && side == AT_MOST)
            need.times.high = UNBOUNDED;
        else if (need.jump == stage->fork.split.jump)
            need.times.low = 0;
        assumptions_add(needs, need);
    }
}

static struct proof join_cases(const struct siege *siege, const struct stage *stage)
{
    struct text text;
    FILE *out = text_open(&text);
    fork_write(&stage->fork, &siege->ground, AT_LEAST, out);
    fputs(stage->proofs[AT_LEAST].text, out);
    fork_write(&stage->fork, &siege->ground, AT_MOST, out);
    fputs(stage->proofs[AT_MOST].text, out);
    struct proof proof = {.text = text_close(&text)};
    if (stage->fork.image_count > 0) {
        /* The mirrors might not keep a part of the assumptions. */
        assumptions_copy(&proof.needs, &stage->assumptions);
    } else {
        add_needs(&proof.needs, stage, AT_LEAST);
        add_needs(&proof.needs, stage, AT_MOST);
    }
    return proof;
}

/* Takes over the refutation of the current case, and goes back to the last case that is open. */
static void retreat(struct siege *siege, struct proof proof, bool is_warm)
{
    for (; siege->depth > 0; pop_stage(siege), is_warm = false) {
        struct stage *stage = &siege->stages[siege->depth - 1];
        if (assumptions_imply(&stage->assumptions, &proof.needs))
            continue;
        stage->proofs[stage->side] = proof;
        siege->bytes += strlen(proof.text);
        enum side other = stage->side == AT_MOST ? AT_LEAST : AT_MOST;
        if (!stage->proofs[other].text) {
            enter_case(siege, other, is_warm);
            return;
        }
        proof = join_cases(siege, stage);
    }
    free(proof.needs.list);
    siege->refutation = proof.text;
    siege->is_over = true;
}

/* Splits the current case, unless its optimum is in whole numbers. */
static bool advance(struct siege *siege)
{
    /* Fixing a jump would break the symmetry, which is worth more. */
    bool is_eager = !ground_is_symmetric(&siege->ground, &siege->assumptions);
    struct choice choice;
    if (!prober_choose(&siege->prober, siege->node, &siege->assumptions, is_eager, &choice))
        return false;
    push_stage(siege, choice.split);
    take_side(siege, choice.first);
    struct proof proof;
    if (choice.fails && prove_leaf(siege, siege->prober.probe, &proof))
        retreat(siege, proof, true);
    else
        enter_case(siege, choice.first, !choice.fails);
    return true;
}

static void find_play(const struct siege *siege, struct play *play)
{
    size_t count;
    struct jump_value *values = simplex_values(siege->node, &count);
    ground_play(&siege->ground, values, count, siege->effort, play);
    free(values);
}

/* Deals with the current case. */
static void take_step(struct siege *siege, struct play *play)
{
    enum simplex_outcome outcome = simplex_solve(siege->node, siege->prober.cutoff, INT64_MAX,
                                                 siege->effort, &siege->prober.work);
    struct proof proof;
    if (outcome == SIMPLEX_CUT_OFF && prove_leaf(siege, siege->node, &proof)) {
        retreat(siege, proof, false);
    } else if (outcome != SIMPLEX_OPTIMAL || siege->nesting >= DEEPEST ||
               siege->bytes > siege->memory) {
        siege->is_over = true;
    } else if (!advance(siege)) {
        siege->is_over = true;
        find_play(siege, play);
    }
}

char *siege_run(struct siege *siege, int64_t work, struct play *play)
{
    while (siege->prober.work < work && !siege->is_over && !effort_spent(siege->effort))
        take_step(siege, play);
    /* A step may take more than was granted, and later calls then wait. */
    siege->prober.work -= work;
    char *refutation = siege->refutation;
    siege->refutation = NULL;
    return refutation;
}
