#include "proof/branching.h"

#include "base/text.h"
#include "kernel/memory.h"
#include "proof/leaves.h"

#include <stdlib.h>

struct translation {
    const struct numbering *numbering;
    struct set cuts;       /* their addresses */
    struct proof **leaves; /* the first for each */
};

static struct proof *translate_cut(struct translation *translation, const struct cut *cut)
{
    const size_t known = translation->cuts.count;
    const size_t number = set_add(&translation->cuts, &(int64_t){(intptr_t)cut});
    if (number == known) {
        translation->leaves = grow(translation->leaves, known, sizeof(struct proof *));
        translation->leaves[known] =
            translation->numbering->leaf(translation->numbering->context, cut);
        return translation->leaves[known];
    }
    struct proof *first = translation->leaves[number];
    struct proof *again = proof_citing(first->rule, proof_share(first));
    again->head = first->head ? text_format("%s", first->head) : NULL;
    again->ticks = proof_size(first).ticks;
    return again;
}

static struct proof *split_on(const struct numbering *numbering, uint32_t jump, int64_t times,
                              struct proof *at_least, struct proof *at_most)
{
    int64_t places[3 * MAX_DIMENSION];
    numbering->jump_places(numbering->context, jump, places);
    struct proof *proof = proof_split(SPLIT_JUMP);
    proof_add_case(proof, numbering->problem,
                   (struct proof_case){places, split_case(jump, times, AT_LEAST).times, at_least});
    proof_add_case(proof, numbering->problem,
                   (struct proof_case){places, split_case(jump, times, AT_MOST).times, at_most});
    return proof;
}

static struct proof *translate(struct translation *translation, const struct refutation *refutation)
{
    const struct numbering *numbering = translation->numbering;
    const struct split *split = &refutation->split;
    if (refutation->cut)
        return translate_cut(translation, refutation->cut);
    if (!refutation->cases[AT_LEAST])
        return proof_new(RULE_OPEN);
    struct proof *at_least = translate(translation, refutation->cases[AT_LEAST]);
    struct proof *at_most = translate(translation, refutation->cases[AT_MOST]);
    if (split->image_count > 0)
        at_least = proof_citing(RULE_LEMMA, at_least);
    for (size_t i = split->image_count; i-- > 0;) {
        const int64_t *mirror = set_key(numbering->mirrors, split->images[i].mirror);
        at_most = split_on(numbering, split->images[i].jump, split->times,
                           proof_mirror(at_least, &numbering->problem->army, mirror), at_most);
    }
    return split_on(numbering, split->jump, split->times, at_least, at_most);
}

struct proof *proof_of_branching(struct refutation *refutation, const struct numbering *numbering)
{
    struct translation translation = {.numbering = numbering};
    set_init(&translation.cuts, 1);
    struct proof *proof = refutation ? translate(&translation, refutation) : NULL;
    set_clear(&translation.cuts);
    free(translation.leaves);
    refutation_free(refutation);
    return proof;
}
