#include "army/weights/census.h"

#include "proof/leaves.h"

enum { MOST_JUMPS = MAX_BOX_JUMPS / 8 };

/* Doubles the box toward each side that the cell lies on. False if it is then too large. */
static bool widen(struct tails *box, const struct army *army, const int64_t *cell)
{
    int64_t jumps = (int64_t)army->steps.count;
    for (size_t axis = 0; axis < box->dimension; axis++) {
        struct range *side = &box->sides[axis];
        const int64_t length = side->high - side->low + 1;
        side->low -= cell[axis] == side->low ? length : 0;
        side->high += cell[axis] == side->high ? length : 0;
        jumps *= side->high - side->low + 3;
        if (jumps > MOST_JUMPS || side->low < -MAX_COORDINATE || side->high > MAX_COORDINATE)
            return false;
    }
    return true;
}

/* UNBOUNDED if the rim is manned, and then `cell` is where. */
static int64_t count_inside(const struct tails *box, const struct army *army, int64_t *cell)
{
    int64_t count = 0;
    tails_first(box, 0, cell);
    do {
        const bool is_manned = tails_is_manned(box, army, cell);
        if (is_manned && tails_on_rim(box, cell))
            return UNBOUNDED;
        count += is_manned;
    } while (tails_next(box, 0, cell));
    return count;
}

/* Initialises a box that has every soldier inside its rim, and counts them; or is UNBOUNDED. */
static int64_t count_soldiers(struct tails *box, const struct problem *problem)
{
    const struct army *army = &problem->army;
    int64_t cell[MAX_DIMENSION], count = UNBOUNDED;
    tails_init(box, problem);
    for (size_t axis = 0; axis < box->dimension; axis++)
        cell[axis] = box->sides[axis].low = box->sides[axis].high =
            set_key(&army->targets, 0)[axis];
    while (count == UNBOUNDED && widen(box, army, cell))
        count = count_inside(box, army, cell);
    return count;
}

static int64_t census(const struct problem *problem)
{
    struct tails box;
    const int64_t count = count_soldiers(&box, problem);
    tails_clear(&box);
    return count;
}

bool ground_is_small(const struct problem *problem)
{
    struct problem filled = *problem;
    filled.army.soldiers = filled.army.ground;
    return census(&filled) != UNBOUNDED;
}

static int64_t jumps_for(int64_t soldiers, const struct army *army)
{
    const int64_t targets = (int64_t)army->targets.count;
    return soldiers > targets ? soldiers - targets : 0;
}

int64_t census_jumps(const struct problem *problem)
{
    const int64_t soldiers = census(problem);
    return soldiers == UNBOUNDED || ground_is_small(problem) ? UNBOUNDED
                                                             : jumps_for(soldiers, &problem->army);
}

struct proof *census_proof(const struct problem *problem, struct proof *bound)
{
    struct tails box;
    const int64_t budget = jumps_for(count_soldiers(&box, problem), &problem->army);
    struct proof *proof = proof_census(problem, &box, budget, proof_share(bound));
    tails_clear(&box);
    return proof;
}
