/* What is known about a problem. Only the kernel's acceptance of a certificate can change it. */
#ifndef PAGODA_PROOF_ANSWER_H
#define PAGODA_PROOF_ANSWER_H

#include "base/effort.h"
#include "proof/proof.h"

enum verdict { VERDICT_UNKNOWN, VERDICT_SOLVABLE, VERDICT_IMPOSSIBLE };
enum { NO_BOUND = -1 };

/* How long the kernel may go on, in all, once the effort is spent. */
enum { GRACE_SECONDS = 3 };

extern const char *const verdict_names[3];

/* Starts as all zeros, which is "unknown". It may be moved by assignment. */
struct answer {
    char *text; /* the accepted certificate, or NULL */
    size_t size;
    struct certificate *certificate; /* as the kernel read it, or NULL */
    double check_seconds;            /* spent in the kernel */
    double grace_ends;               /* 0 until the effort is seen to be spent */

    char *notes; /* lines for a person, or NULL: why work stopped, what would work instead */
};

void answer_clear(struct answer *answer);

/* Has the kernel check `text`, which the answer takes over. If the kernel accepts it, it replaces
 * the answer's certificate; otherwise the answer keeps what it had. */
bool answer_accept(struct answer *answer, char *text, size_t size, const struct effort *effort,
                   struct fault *fault);

/* Writes the certificate of a claim and passes it to answer_accept. `play` and `refutation` are
 * NULL where the claim needs none. The kernel has a short grace beyond the end of the effort, so
 * that what a search had when it was stopped can still be certified. A refusal is put in the
 * notes. */
bool answer_certify(struct answer *answer, const struct problem *problem, struct claim claim,
                    const struct play *play, const struct proof *refutation,
                    const struct effort *effort);

/* Certifies the best claim about `measure` that a play and a refutation of everything below
 * `lower` make together. Either may be NULL. */
bool answer_certify_bounds(struct answer *answer, const struct problem *problem,
                           enum measure measure, const struct play *play, int64_t lower,
                           const struct proof *refutation, const struct effort *effort);

/* Adds a line to the notes. */
__attribute__((format(printf, 2, 3))) void answer_note(struct answer *answer, const char *format,
                                                       ...);

/* The certificate's refutation as a new tree, or NULL if it has none. If there is one, this
 * initialises `task` as what it refutes. */
struct proof *answer_refutation(const struct answer *answer, struct task *task);

enum verdict answer_verdict(const struct answer *answer);
int64_t answer_lower(const struct answer *answer);           /* or NO_BOUND */
int64_t answer_upper(const struct answer *answer);           /* or NO_BOUND */
const struct play *answer_play(const struct answer *answer); /* or NULL */

#endif
