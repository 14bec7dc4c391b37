/* From the duals of an army's linear programme to the exact weights of a `count` or a `pagoda`. */
#ifndef PAGODA_ARMY_LINEAR_ROUNDING_H
#define PAGODA_ARMY_LINEAR_ROUNDING_H

#include "army/linear/ground.h"
#include "army/search/guide.h"
#include "lp/model.h"
#include "lp/nogood.h"

/* As a model's `bound` and `round`. The integers are as small as will do. */
double count_bound(const struct ground *ground, const struct basis *basis,
                   const struct assumptions *assumptions);
struct cut *count_round(const struct ground *ground, const struct basis *basis,
                        const struct assumptions *assumptions, int64_t lower);

struct proof *count_proof(const struct ground *ground, const struct cut *cut);

/* As proof_of_branching. */
struct proof *count_cases(const struct ground *ground, const struct set *mirrors,
                          struct refutation *refutation);

/* From a basis with a finite bound under the assumptions. */
struct guide *count_guide(const struct ground *ground, const struct basis *basis,
                          const struct assumptions *assumptions);

#endif
