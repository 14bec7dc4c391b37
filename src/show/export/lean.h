/* A certificate as a theorem about lean/Pagoda/Spec.lean, which Lean's kernel alone checks. Each
 * rule becomes an application of its own theorem, and the kernel runs that theorem's tests. */
#ifndef PAGODA_SHOW_EXPORT_LEAN_H
#define PAGODA_SHOW_EXPORT_LEAN_H

#include "proof/answer.h"

/* False, with nothing written, if the kernel would take too long over it. */
bool export_lean(FILE *out, const struct answer *answer, const struct limits *limits,
                 struct fault *fault);

/* The rest is shared by lean*.c. */

/* Whether the kernel can be expected to finish. `proof` refutes `task`, or is NULL. */
bool lean_is_affordable(const struct certificate *certificate, const struct proof *proof,
                        const struct task *task, const struct limits *limits);

/* Has the kernel run a test. */
#define TEST " (by test)"

extern const char *const lean_measures[MEASURE_COUNT];

/* A theorem that the claim holds, up to its proof. */
void lean_begin_claim(FILE *out, const char *name, const struct problem *problem,
                      struct claim claim);

/* Writes `theorem lower`, which proves `impossible` or a lower bound, after all that it rests on.
 */
void lean_refutation(FILE *out, const struct problem *problem, struct claim claim,
                     const struct proof *proof);

/* Proofs of single nodes. That of `tails B` still lacks its case. A symmetry cites `stepLEMMA`. */
void lean_leaf(FILE *out, const struct problem *problem, const struct proof *leaf,
               const char *trait);
void lean_tails(FILE *out, const struct problem *problem, const struct proof *proof);
void lean_symmetry(FILE *out, const struct problem *problem, const struct proof *leaf,
                   const char *trait, size_t lemma);

/* Writes what comes before item number `index` of a list, which breaks its lines after so many; or
 * else the end of the list, and is then false. It is meant for the condition of a loop. */
bool lean_item(FILE *out, size_t index, size_t count, size_t per_line);

void lean_integers(FILE *out, const int64_t *integers, size_t count);
void lean_holes(FILE *out, const uint32_t *holes, size_t count);
void lean_vectors(FILE *out, const struct set *vectors);
void lean_jump(FILE *out, const struct problem *problem, const int64_t *jump);

/* `def problem`, and on a board `def layout` and the proof that it describes the board. */
void lean_problem(FILE *out, const struct problem *problem);

#endif
