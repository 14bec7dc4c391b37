/* The rules that end a branch of a proof: from their numbers to a node, and back. */
#ifndef PAGODA_PROOF_LEAVES_H
#define PAGODA_PROOF_LEAVES_H

#include "kernel/colouring.h"
#include "kernel/database.h"
#include "kernel/diagram.h"
#include "kernel/golden.h"
#include "kernel/pattern.h"
#include "kernel/tails.h"
#include "proof/proof.h"

struct hole_lists {
    size_t count;
    struct line *list;
};

void hole_lists_add(struct hole_lists *lines, const uint32_t *holes, size_t count);
void hole_lists_clear(struct hole_lists *lines);

/* What follows the weight of every hole in a weighting: the most that a stride gains. A database
 * goes on with 1 if it is for the backward side, or else 0, and then its charges. */
enum { WEIGHTING_GAIN, DATABASE_SIDE, DATABASE_CHARGES };

/* What an enumeration prunes with. */
struct exhaust {
    int64_t back;
    int64_t *cut, threshold; /* the weights, if it has a cut, and then `back` means nothing */
    struct set maps;         /* each is the image of every hole */
    struct set prunes, databases;
    struct cover cover;
    struct set patterns[2]; /* forward and backward: a value for each entry of the cover */
    struct hole_lists twins, regions;
};

void exhaust_init(struct exhaust *exhaust, const struct board *board, int64_t back);
void exhaust_clear(struct exhaust *exhaust);

struct proof *proof_colouring(const struct problem *problem, const struct colouring *colouring);

/* `count` with this gain, or `pagoda` if the gain is 0. */
struct proof *proof_weights(const struct problem *problem, const struct weights *weights,
                            int64_t gain);

/* The same from one integer for each hole. */
struct proof *proof_hole_weights(const struct problem *problem, const int64_t *values,
                                 int64_t gain);

/* `rule` is RULE_GOLDEN or RULE_GREEDY. */
struct proof *proof_golden(enum rule rule, const struct army *army, const struct golden *golden);

struct proof *proof_tails(const struct problem *problem, const struct tails *tails);

/* No leaf: the soldiers in the box are enough for only `budget` jumps, which `bound` refutes. */
struct proof *proof_census(const struct problem *problem, const struct tails *box, int64_t budget,
                           struct proof *bound);

struct proof *proof_pattern(const struct board *board, const struct pattern *pattern);
struct proof *proof_exhaust(const struct problem *problem, const struct exhaust *exhaust);
struct proof *proof_diagram(const struct board *board, const struct diagram *diagram);

/* Each cites a lemma that stands earlier in the tree, and takes a new share of it. */
struct proof *proof_hole_map(struct proof *lemma, const struct board *board, const uint32_t *image);
struct proof *proof_mirror(struct proof *lemma, const struct army *army, const int64_t *mirror);

/* Each of these initialises its results, from a leaf that the kernel has accepted. */
void leaf_colouring(const struct proof *leaf, const struct problem *problem,
                    struct colouring *colouring);
void leaf_weights(const struct proof *leaf, const struct problem *problem, struct weights *weights,
                  struct zphi *gain);
void leaf_golden(const struct proof *leaf, const struct army *army, struct golden *golden);
void leaf_tails(const struct proof *leaf, const struct problem *problem, struct tails *tails);
void leaf_pattern(const struct proof *leaf, const struct board *board, struct pattern *pattern);
void leaf_exhaust(const struct proof *leaf, const struct problem *problem, struct exhaust *exhaust);
void leaf_hole_map(const struct proof *leaf, const struct board *board, uint32_t *image);
void leaf_mirror(const struct proof *leaf, const struct army *army, int64_t *mirror);
void leaf_diagram(const struct proof *leaf, const struct board *board, struct diagram *diagram);

#endif
