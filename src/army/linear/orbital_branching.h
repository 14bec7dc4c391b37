/* What every proof by splits on an army's jumps is made of: the ground that its cases share, and
 * splits that stand for their mirror images. */
#ifndef PAGODA_ARMY_LINEAR_ORBITAL_BRANCHING_H
#define PAGODA_ARMY_LINEAR_ORBITAL_BRANCHING_H

#include "army/linear/strong_branching.h"
#include "kernel/play.h"
#include "proof/proof.h"

/* In splits. The rest is left for what the proof is set into. */
enum { DEEPEST = MAX_NESTING / 2 };

struct ground {
    struct network network;
    struct assumptions given; /* by the task */
    struct set mirrors;
};

void ground_init(struct ground *ground, const struct task *task, size_t memory);
void ground_clear(struct ground *ground);

/* Whether some mirror keeps the assumptions. */
bool ground_is_symmetric(struct ground *ground, const struct assumptions *assumptions);

/* Puts a solution in whole numbers in order, as army_order_jumps does. */
bool ground_play(const struct ground *ground, const struct jump_value *values, size_t count,
                 const struct effort *effort, struct play *play);

/* A split, and where its jump is taken by the mirrors that keep the assumptions so far. The case
 * at-least stands for those jumps' too, so the case at-most limits them all. */
struct orbital_split {
    struct split split;
    size_t image_count;
    struct image {
        uint32_t jump, mirror;
    } * images; /* for the owner to free */
};

void orbital_split_init(struct orbital_split *orbital_split, struct ground *ground,
                        struct split split, const struct assumptions *assumptions);

void orbital_split_assume(const struct orbital_split *orbital_split, enum side side,
                          struct assumptions *assumptions);

/* Takes over the refutations of its two cases. */
struct proof *orbital_split_proof(const struct orbital_split *orbital_split, const struct ground *ground, struct proof *at_least, struct proof *at_most);

#endif
