/* What the files that tell a proof share. */
#ifndef PAGODA_SHOW_EXPLAIN_RULES_H
#define PAGODA_SHOW_EXPLAIN_RULES_H

#include "proof/leaves.h"
#include "show/explain/explainer.h"

#include <inttypes.h>

/* The board on which a page's reader plays, and the sums that are shown under it. */
struct game {
    struct scene *scene;
    const char *gauge; /* what the sums are */
    json_t *sums;
    double goal; /* what they must add up to for the goal, or NAN if they are not added up */
};

/* Adds a sum: the `weight` of each spot that has a peg, perhaps with a modulus that is not 0; or a
 * term of a pattern. One with no name is not shown by itself. */
void watch_weights(struct game *game, const char *name, uint32_t modulus);
void watch_term(struct game *game, const char *name, const struct term *term);

/* How a rule is explained. Each function speaks of the node in hand, and all but `tell` may be
 * NULL. A new rule has a file that defines one of these, and a row in the table of rules.c. */
struct rule_account {
    /* What holds wherever the rule is used, by say_once. It may come long before any node. */
    void (*idea)(struct explainer *explainer);
    void (*tell)(struct explainer *explainer);

    const char *means; /* how a leaf of this rule ends a case: "by colouring" */

    /* What one of its cases supposes. */
    const char *(*heading)(struct explainer *explainer, const struct proof_case *one);

    /* Paints the board that the reader plays on, and says what to watch there. */
    void (*watch)(struct explainer *explainer, struct game *game);
};

const struct rule_account *account_of(enum rule rule);

void explain_play(struct explainer *explainer);
void explain_refutation(struct explainer *explainer, const struct proof *proof,
                        const struct task *task);

/* `proof` may be NULL. */
void explain_game(struct explainer *explainer, const struct proof *proof, const struct task *task);

/* Whether the node splits on the first or the last jump, so that its cases have a new start or
 * goal. */
bool is_peeling(const struct proof *node);

/* Counts the jump of a case, and draws it in the explainer's story. */
void peel(struct explainer *explainer, const struct proof *split, size_t index,
          const struct task *task, const struct task *narrowed);

/* If jumps have just been peeled: shows them, and what the task in hand now starts from and aims
 * for. */
void show_peeled(struct explainer *explainer);

/* Says what r and phi are, once. */
void define_r(struct explainer *explainer);

/* Says why weights that no jump raises refute a task, once. */
void give_pagoda_idea(struct explainer *explainer);

/* Coordinates with commas, where a long run of zeros at the end is 0,...,0. */
const char *vector_words(struct explainer *explainer, const int64_t *vector, size_t dimension);
const char *axis_words(struct explainer *explainer, size_t axis);

/* As write_linear has it. */
const char *linear_words(struct explainer *explainer, const int64_t *coefficients, int64_t sign,
                         int64_t constant);
const char *times_words(struct explainer *explainer, struct range times); /* "at least twice" */

/* "the target" or "the targets", and the same with the verb "weigh". */
const char *targets_words(const struct task *task);
const char *targets_weigh(const struct task *task);

/* "peg" or "soldier", and "hole" or "cell". */
const char *piece_of(const struct problem *problem);
const char *site_of(const struct problem *problem);

/* "move" or "peg"; and "jump" for jumps, or where nothing is counted. */
const char *unit_of(enum measure measure);

enum { TALLY_TERMS = 32 };

/* A sum in which equal values are gathered, to be worked out on one line. Starts as all zeros. */
struct tally {
    size_t count;
    bool has_more; /* other values came, once there was no room */
    struct {
        struct zphi *value, *times;
    } terms[TALLY_TERMS + 1];
};

/* `times` is NULL for once. */
void tally_add(struct explainer *explainer, struct tally *tally, const struct zphi *value,
               const mpz_t times);

/* "r^4 + 3 r^5 + ...", and with its total "3 * 5 + 4 = 19". */
const char *tally_words(struct explainer *explainer, const struct tally *tally);
const char *sum_words(struct explainer *explainer, const struct tally *tally,
                      const struct zphi *total);

/* An army's scene is a window on its lattice, with a panel for each layer. This one has the
 * targets, the army's own too, and the nearest soldiers, in the targets' layers and perhaps one
 * more. It has no spots if no soldier is in sight. */
struct scene *scene_of_army(struct explainer *explainer, const struct set *targets,
                            bool with_next_layer);

/* Just these cells or, if it `fills`, the ground that makes each layer of them a rectangle too.
 * Soldiers stand on `pegs` or, if that is NULL, wherever one may start. The scene has no spots if
 * it would have too many. */
struct scene *scene_of_cells(struct explainer *explainer, const struct set *cells, bool fills,
                             const struct set *targets, const struct set *pegs);

/* The number of the case in which a lemma or a pattern was told, or NULL. */
const char *case_that_told(const struct explainer *explainer, const struct proof *node);

/* The board of the task in hand, or the nearest part of its army. */
struct scene *scene_of_task(struct explainer *explainer, bool with_next_layer);

/* Adds a board with the task's start and goal to the scene. */
struct spot *scene_add_task(struct scene *scene, const char *title, const struct task *task);

/* In an army, a cell that weighs nothing is left blank. */
void paint_weights(struct explainer *explainer, struct scene *scene, const struct weights *weights);

/* The same from an integer for each hole. */
void paint_hole_values(struct explainer *explainer, struct scene *scene, const int64_t *values);

/* From the spots' weights, which are set. */
void shade_by_weight(struct scene *scene);

/* Colours are numbered from 1, and named by letters while those last. */
struct label colour_name(uint32_t colour);
void paint_colour(struct explainer *explainer, struct scene *scene, size_t spot, uint32_t colour);

#endif
