/* Writes a document: what a problem is, and what an accepted certificate says of it and why. Each
 * rule is told once, in this folder, for every format. */
#ifndef PAGODA_SHOW_EXPLAIN_EXPLAINER_H
#define PAGODA_SHOW_EXPLAIN_EXPLAINER_H

#include "problem/puzzle.h"
#include "proof/answer.h"
#include "show/number.h"
#include "show/render/document.h"

/* The jumps that the cases in hand have taken off the two ends of a play. */
struct peeled {
    size_t first, last;
};

/* The nodes that have no cases. */
struct leaves {
    size_t count, of_rule[RULE_KINDS];
};

/* Starts as all zeros, but for the first four. */
struct explainer {
    struct document document;
    bool is_brief;     /* a few lines for a terminal */
    bool is_page;      /* it can fold blocks away, and has a board to play on */
    size_t spots_left; /* for further figures */

    struct problem shown; /* with the reader's names for its holes; not owned */
    enum naming naming;
    size_t depth; /* for the next block */
    size_t held_count;
    struct held *held;

    /* The rest is for a proof. */
    const struct certificate *certificate;
    const struct problem *problem; /* with the certificate's names */
    const struct limits *limits;
    struct fault fault;
    struct leaves leaves; /* of the whole refutation */

    const struct proof *node; /* in hand */
    const struct task *task;  /* what it refutes */
    struct peeled peeled;
    struct peeled unshown; /* those of them that no figure has shown yet */
    struct scene *story;   /* which will */

    size_t said_count; /* by say_once */
    const char **said;
    struct set *told;        /* the addresses of the lemmas and patterns that have been */
    const char **told_cases; /* and the number of each one's case */
};

/* Gives the document its subject and the blocks that state the problem. With MEASURE_PEGS_LEFT the
 * goal is left out. The puzzle must outlast the explainer. */
void explain_problem(struct explainer *explainer, const struct puzzle *puzzle,
                     enum measure measure);

/* Then adds the claim and its proof and, on a page, a board to play on. The answer must have a
 * certificate. Sums that the limits leave no time for are stated without their working. */
void explain_proof(struct explainer *explainer, const struct answer *answer,
                   const struct limits *limits);

void explainer_clear(struct explainer *explainer);

/* What these take over or make lasts as long as the explainer. An array or a number starts as
 * zeros, and a scene as one of the board that has no panel yet. */
char *keep(struct explainer *explainer, char *string);
void *new_array(struct explainer *explainer, size_t count, size_t size);
struct zphi *new_number(struct explainer *explainer);
struct set *new_set(struct explainer *explainer, size_t width);
struct scene *new_scene(struct explainer *explainer);

/* Makes marked text. In the format, and only there, $ brackets mathematics and ` brackets names. */
__attribute__((format(printf, 2, 3))) const char *phrase(struct explainer *explainer,
                                                         const char *format, ...);

void add_block(struct explainer *explainer, enum block_kind kind, const char *text);
#define paragraph(explainer, ...) add_block(explainer, BLOCK_WORDS, phrase(explainer, __VA_ARGS__))
#define note(explainer, ...) add_block(explainer, BLOCK_NOTE, phrase(explainer, __VA_ARGS__))
#define formula(explainer, ...) add_block(explainer, BLOCK_FORMULA, phrase(explainer, __VA_ARGS__))

/* A block under a heading, which a page folds away. */
void add_detail(struct explainer *explainer, const char *heading, enum block_kind kind,
                const char *text);

/* Adds a sentence to the last paragraph, or begins one after a block of another kind. */
void add_sentence(struct explainer *explainer, const char *sentence);
#define say(explainer, ...) add_sentence(explainer, phrase(explainer, __VA_ARGS__))

/* The same unless it has been said. Returns whether it was added. */
bool add_new_sentence(struct explainer *explainer, const char *sentence);
#define say_once(explainer, ...) add_new_sentence(explainer, phrase(explainer, __VA_ARGS__))

/* A scene that is empty or too large cannot be shown, and add_figure then says that it was not. */
bool can_show(const struct explainer *explainer, const struct scene *scene);
bool add_figure(struct explainer *explainer, const struct scene *scene);

/* Whatever its size. */
void add_scene(struct explainer *explainer, const struct scene *scene);

/* The list with one more item: number `index` of `count`, after a comma or "and" if it needs one.
 */
const char *listed(struct explainer *explainer, const char *list, size_t index, size_t count,
                   const char *item);

/* "1 peg", "2 pegs" */
const char *counted(struct explainer *explainer, int64_t count, const char *noun);

const char *place_words(struct explainer *explainer, const int64_t *place);
const char *hole_words(struct explainer *explainer, uint32_t hole);
const char *places_words(struct explainer *explainer, const struct set *places);
const char *jump_words(struct explainer *explainer, const int64_t *jump);
const char *board_jump_words(struct explainer *explainer, struct jump jump);

#endif
