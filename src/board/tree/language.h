/* What a subtree can do, as the rest of the tree sees it: the sequences of jumps that can cross the
 * edge above its root, each with the fewest pegs that it leaves inside. These languages are minimal
 * acyclic automata that share their states, and their size depends on the length of the words, far
 * more than on that of the subtree. */
#ifndef PAGODA_BOARD_TREE_LANGUAGE_H
#define PAGODA_BOARD_TREE_LANGUAGE_H

#include "base/effort.h"
#include "kernel/set.h"

/* How a jump uses the root. */
enum letter {
    OVER_OUTWARD, /* a peg from below passes over it */
    OVER_INWARD,  /* and one from above */
    LEAVES,       /* its peg is taken, with no help from below */
    ARRIVES,      /* it gets one, likewise */
    LETTERS
};

/* A language is the number of its first state. */
enum { NO_WORDS };
#define TOO_MANY_PEGS INT32_MAX

struct languages {
    int64_t most_pegs; /* words that leave more are dropped */
    struct set states; /* the pegs if the word ends here, and the next state for each letter */
    struct set calls;
    uint32_t *results; /* of each call */
    const struct effort *effort;
    bool is_stopped; /* results mean nothing once it has */
};

void languages_init(struct languages *languages, int64_t most_pegs, const struct effort *effort);
void languages_clear(struct languages *languages);

/* Of one hole that starts with one mark, changes at most so often, and must fit the other. */
uint32_t language_of_hole(struct languages *languages, char start, char goal, uint32_t changes);

/* Of a subtree whose root gets another subtree as a further branch. */
uint32_t language_graft(struct languages *languages, uint32_t stock, uint32_t branch);

/* The fewest pegs that are left if no jump crosses the edge, or TOO_MANY_PEGS. */
int64_t language_pegs(const struct languages *languages, uint32_t language);

/* A letter, and the number of the jump that it stands for. */
struct crossing {
    enum letter letter;
    bool is_passed; /* a peg that LEAVES is jumped over */
    uint32_t jump;
};

struct crossings {
    size_t count;
    struct crossing *list;
};

/* Turns a word of a graft into words of its two halves, which together leave as few pegs. Jumps
 * between the two get the next numbers from `jump_count`. */
void language_divide(struct languages *languages, uint32_t stock, uint32_t branch,
                     struct crossings word, struct crossings *of_stock, struct crossings *of_branch,
                     uint32_t *jump_count);

#endif
