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
    struct orbital_split orbital_split;
    enum side side;             /* that is being refuted */
    struct proof proofs[SIDES]; /* all zeros until then */
};

struct backjumper {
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

struct backjumper *backjumper_new(const struct task *task, int64_t lower,
                                  const struct effort *effort)
{
    struct backjumper *backjumper = allocate(1, sizeof *backjumper);
    backjumper->effort = effort;
    backjumper->lower = lower;
    backjumper->memory = effort->memory / MEMORY_SHARE;
    ground_init(&backjumper->ground, task, backjumper->memory);
    prober_init(&backjumper->prober, &backjumper->ground.network, count_cutoff(lower),
                backjumper->memory, effort);
    assumptions_copy(&backjumper->assumptions, &backjumper->ground.given);
    backjumper->node = simplex_new(&backjumper->ground.network, backjumper->memory);
    simplex_load(backjumper->node, &backjumper->assumptions, NULL);
    return backjumper;
}

static void pop_stage(struct backjumper *backjumper)
{
    struct stage *stage = &backjumper->stages[--backjumper->depth];
    backjumper->nesting -= 1 + stage->orbital_split.image_count;
    for (enum side side = 0; side < SIDES; side++) {
        backjumper->bytes -= stage->proofs[side].text ? strlen(stage->proofs[side].text) : 0;
        free(stage->proofs[side].text);
        free(stage->proofs[side].needs.list);
    }
    free(stage->orbital_split.images);
    free(stage->basis);
    free(stage->assumptions.list);
}

void backjumper_free(struct backjumper *backjumper)
{
    if (!backjumper)
        return;
    while (backjumper->depth > 0)
        pop_stage(backjumper);
    simplex_free(backjumper->node);
    free(backjumper->assumptions.list);
    prober_clear(&backjumper->prober);
    ground_clear(&backjumper->ground);
    free(backjumper);
}

static void push_stage(struct backjumper *backjumper, struct split split)
{
    struct stage *stage = &backjumper->stages[backjumper->depth++];
    *stage = (struct stage){.basis = simplex_basis(backjumper->node)};
    assumptions_copy(&stage->assumptions, &backjumper->assumptions);
    orbital_split_init(&stage->orbital_split, &backjumper->ground, split, &backjumper->assumptions);
    backjumper->nesting += 1 + stage->orbital_split.image_count;
}

/* Makes a case of the last stage the current one, in all but the simplex method. */
static struct stage *take_side(struct backjumper *backjumper, enum side side)
{
    struct stage *stage = &backjumper->stages[backjumper->depth - 1];
    stage->side = side;
    assumptions_copy(&backjumper->assumptions, &stage->assumptions);
    orbital_split_assume(&stage->orbital_split, side, &backjumper->assumptions);
    return stage;
}

/* The same in full. The simplex method is warm if it stands where the stage was split. */
static void enter_case(struct backjumper *backjumper, enum side side, bool is_warm)
{
    const struct stage *stage = take_side(backjumper, side);
    if (is_warm && stage->orbital_split.image_count == 0)
        simplex_assume(backjumper->node, split_case(stage->orbital_split.split, side));
    else
        simplex_load(backjumper->node, &backjumper->assumptions, stage->basis);
}

/* Refutes the current case by the weights of a solve that was cut off, if they can be rounded. */
static bool prove_leaf(struct backjumper *backjumper, const struct simplex *simplex,
                       struct proof *proof)
{
    const struct network *network = &backjumper->ground.network;
    struct basis *basis = simplex_basis(simplex);
    *proof = (struct proof){0};
    assumptions_copy(&proof->needs, &backjumper->assumptions);
    count_trim(network, basis->entries, basis->size, &proof->needs, backjumper->lower);
    struct count count;
    count_init(&count, network);
    bool rounded =
        count_round(&count, network, basis->entries, basis->size, &proof->needs, backjumper->lower);
    if (rounded) {
        struct text text;
        count_write(text_open(&text), network->task->problem, &count);
        proof->text = text_close(&text);
        prober_bump(&backjumper->prober, &proof->needs);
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
        if (need.jump == stage->orbital_split.split.jump && side == AT_MOST)
            need.times.high = UNBOUNDED;
        else if (need.jump == stage->orbital_split.split.jump)
            need.times.low = 0;
        assumptions_add(needs, need);
    }
}

static struct proof join_cases(const struct backjumper *backjumper, const struct stage *stage)
{
    struct text text;
    FILE *out = text_open(&text);
    orbital_split_write(&stage->orbital_split, &backjumper->ground, AT_LEAST, out);
    fputs(stage->proofs[AT_LEAST].text, out);
    orbital_split_write(&stage->orbital_split, &backjumper->ground, AT_MOST, out);
    fputs(stage->proofs[AT_MOST].text, out);
    struct proof proof = {.text = text_close(&text)};
    if (stage->orbital_split.image_count > 0) {
        /* The mirrors might not keep a part of the assumptions. */
        assumptions_copy(&proof.needs, &stage->assumptions);
    } else {
        add_needs(&proof.needs, stage, AT_LEAST);
        add_needs(&proof.needs, stage, AT_MOST);
    }
    return proof;
}

/* Takes over the refutation of the current case, and goes back to the last case that is open. */
static void retreat(struct backjumper *backjumper, struct proof proof, bool is_warm)
{
    for (; backjumper->depth > 0; pop_stage(backjumper), is_warm = false) {
        struct stage *stage = &backjumper->stages[backjumper->depth - 1];
        if (assumptions_imply(&stage->assumptions, &proof.needs))
            continue;
        stage->proofs[stage->side] = proof;
        backjumper->bytes += strlen(proof.text);
        enum side other = stage->side == AT_MOST ? AT_LEAST : AT_MOST;
        if (!stage->proofs[other].text) {
            enter_case(backjumper, other, is_warm);
            return;
        }
        proof = join_cases(backjumper, stage);
    }
    free(proof.needs.list);
    backjumper->refutation = proof.text;
    backjumper->is_over = true;
}

/* Splits the current case, unless its optimum is in whole numbers. */
static bool advance(struct backjumper *backjumper)
{
    /* Fixing a jump would break the symmetry, which is worth more. */
    bool is_eager = !ground_is_symmetric(&backjumper->ground, &backjumper->assumptions);
    struct choice choice;
    if (!prober_choose(&backjumper->prober, backjumper->node, &backjumper->assumptions, is_eager,
                       &choice))
        return false;
    push_stage(backjumper, choice.split);
    take_side(backjumper, choice.first);
    struct proof proof;
    if (choice.fails && prove_leaf(backjumper, backjumper->prober.probe, &proof))
        retreat(backjumper, proof, true);
    else
        enter_case(backjumper, choice.first, !choice.fails);
    return true;
}

static void find_play(const struct backjumper *backjumper, struct play *play)
{
    size_t count;
    struct jump_value *values = simplex_values(backjumper->node, &count);
    ground_play(&backjumper->ground, values, count, backjumper->effort, play);
    free(values);
}

/* Deals with the current case. */
static void take_step(struct backjumper *backjumper, struct play *play)
{
    enum simplex_outcome outcome =
        simplex_solve(backjumper->node, backjumper->prober.cutoff, INT64_MAX, backjumper->effort,
                      &backjumper->prober.work);
    struct proof proof;
    if (outcome == SIMPLEX_CUT_OFF && prove_leaf(backjumper, backjumper->node, &proof)) {
        retreat(backjumper, proof, false);
    } else if (outcome != SIMPLEX_OPTIMAL || backjumper->nesting >= DEEPEST ||
               backjumper->bytes > backjumper->memory) {
        backjumper->is_over = true;
    } else if (!advance(backjumper)) {
        backjumper->is_over = true;
        find_play(backjumper, play);
    }
}

char *backjumper_run(struct backjumper *backjumper, int64_t work, struct play *play)
{
    while (backjumper->prober.work < work && !backjumper->is_over &&
           !effort_spent(backjumper->effort))
        take_step(backjumper, play);
    /* A step may take more than was granted, and later calls then wait. */
    backjumper->prober.work -= work;
    char *refutation = backjumper->refutation;
    backjumper->refutation = NULL;
    return refutation;
}
