#include "board/refute/arguments.h"
#include "solve/fewest_pegs.h"
#include "solve/strategies.h"

#include <stdlib.h>

static void certify(struct answer *answer, const struct fewest_pegs *fewest,
                    const struct effort *effort)
{
    const bool has_play =
        method_allows(fewest->method, METHOD_PLAY) || fewest->lower == fewest->upper;
    if (answer_lower(answer) == fewest->lower &&
        (!has_play || answer_upper(answer) == fewest->upper))
        return;
    struct play play;
    fewest_pegs_play(fewest, &play);
    char *refutation = fewest_pegs_refutation(fewest);
    answer_certify_bounds(answer, fewest->task.problem, MEASURE_PEGS_LEFT, has_play ? &play : NULL,
                          fewest->lower, refutation, effort);
    free(refutation);
    play_clear(&play);
}

/* Each round's bounds are certified before the next begins: should the time run out while a longer
 * proof is being checked, they still stand. */
void board_bound_pegs_left(struct answer *answer, const struct problem *problem,
                           const struct question *question, const struct effort *effort)
{
    struct fewest_pegs fewest;
    fewest_pegs_init(&fewest, problem, ANY_NUMBER, question->method);
    for (bool more = true; more;) {
        more = fewest_pegs_round(&fewest, effort);
        certify(answer, &fewest, effort);
    }
    fewest_pegs_clear(&fewest);
}
