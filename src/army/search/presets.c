/* The figures come from a cross-entropy search on armies that each preset is meant for. */
#include "army/search/presets.h"

#include "army/search/prices.h"

/* Wastes soldiers freely, and is quickest where there are some to spare. */
static const struct preset hasty = {
    .parameters = {.jump_cost = 0.35,
                   .markup = 0.8,
                   .steepness = 0.35,
                   .crowding = 0.06,
                   .bump = 0.95,
                   .growth = 0.075,
                   .lenience = 0.1,
                   .drift = 0.085,
                   .breadth = 2,
                   .epoch = 125},
    .stamina = 200,
    .progress = PROGRESS_ANY,
    .deeper = 1,
};

/* Penalties outweigh prices, so even the last jumps keep changing. For goals barely in reach. */
static const struct preset restless = {
    .parameters = {.jump_cost = 0.1,
                   .markup = 1.8,
                   .steepness = 0.57,
                   .crowding = 1,
                   .bump = 0.45,
                   .growth = 0.06,
                   .lenience = 0.33,
                   .drift = 0.055,
                   .breadth = 10,
                   .epoch = 280},
    .stamina = 400,
    .progress = PROGRESS_ANY,
    .deeper = 1,
};

/* Jumps are dear and prices are learnt fast. For short plays where the count bound is weak. */
static const struct preset thrifty = {
    .parameters = {.jump_cost = 4.4,
                   .markup = 0.52,
                   .steepness = 0.47,
                   .crowding = 0.4,
                   .bump = 0.23,
                   .growth = 0.017,
                   .lenience = 0.45,
                   .drift = 0.29,
                   .breadth = 5,
                   .epoch = 2500},
    .stamina = 200,
    .progress = PROGRESS_ANY,
    .deeper = 1,
};

/* The same with flatter penalties, which suits three dimensions and more. */
static const struct preset nimble = {
    .parameters = {.jump_cost = 6,
                   .markup = 0.67,
                   .steepness = 0.25,
                   .crowding = 0.46,
                   .bump = 0.6,
                   .growth = 0.03,
                   .lenience = 0.55,
                   .drift = 0.26,
                   .breadth = 5,
                   .epoch = 1000},
    .stamina = 200,
    .progress = PROGRESS_ANY,
    .deeper = 1,
};

/* Trusts the first prices, and so looks for a play that meets their bound. Always guided. */
static const struct preset exact = {
    .parameters = {.jump_cost = 1000,
                   .markup = 1,
                   .steepness = 0.59,
                   .crowding = 0.48,
                   .bump = 0.13,
                   .growth = 0.035,
                   .lenience = 0.39,
                   .drift = 0,
                   .breadth = 12,
                   .epoch = 220},
    .stamina = 400,
};

/* Trusts them less, for a play a little above their bound. */
static const struct preset lax = {
    .parameters = {.jump_cost = 5,
                   .markup = 1,
                   .steepness = 0.28,
                   .crowding = 0.31,
                   .bump = 0.15,
                   .growth = 0.025,
                   .lenience = 0.2,
                   .drift = 0.16,
                   .breadth = 11,
                   .epoch = 140},
    .stamina = 300,
    .progress = PROGRESS_FULL,
};

enum { MOST_PRESETS = 3 };

static const struct rota {
    size_t count;
    const struct preset *presets[MOST_PRESETS];
} rotas[] = {
    [AIM_ANY] = {2, {&hasty, &restless}},
    [AIM_SHORT] = {3, {&nimble, &lax, &thrifty}},
    [AIM_BOUND] = {2, {&exact, &lax}},
    [AIM_CASE] = {1, {&lax}},
};

/* 1, 1, 2, 1, 1, 2, 4, ...: the restart lengths of Luby, Sinclair and Zuckerman, from number 1. */
static int64_t luby(size_t number)
{
    size_t block = 1;
    while (block < number)
        block = 2 * block + 1;
    return block == number ? (int64_t)(block + 1) / 2 : luby(number - block / 2);
}

struct preset choose_preset(enum aim aim, size_t turn)
{
    const struct rota *rota = &rotas[aim];
    struct preset preset = *rota->presets[turn % rota->count];
    preset.stamina *= luby(1 + turn / rota->count);
    return preset;
}
