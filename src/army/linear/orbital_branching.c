#include "army/linear/orbital_branching.h"

#include "army/search/ordering.h"
#include "army/weights/mirrors.h"
#include "kernel/memory.h"
#include "proof/leaves.h"

#include <stdlib.h>

enum { ORDER_WORK = 10000 };

void ground_init(struct ground *ground, const struct task *task, size_t memory)
{
    network_init(&ground->network, task, task->problem->army.dimension, memory);
    mirrors_find(&ground->mirrors, task);
    ground->given = (struct assumptions){0};
    for (size_t i = 0; i < task->assumed.count; i++) {
        uint32_t jump = network_find_jump(&ground->network, set_key(&task->assumed, i));
        if (jump != NOT_LISTED)
            assumptions_add(&ground->given, (struct assumption){jump, task->ranges[i]});
    }
}

void ground_clear(struct ground *ground)
{
    free(ground->given.list);
    set_clear(&ground->mirrors);
    network_clear(&ground->network);
}

bool ground_play(const struct ground *ground, const struct jump_value *values, size_t count,
                 const struct effort *effort, struct play *play)
{
    const struct network *network = &ground->network;
    struct set jumps;
    set_init(&jumps, 3 * network->places.width);
    int64_t *times = allocate(count + 1, sizeof *times);
    for (size_t i = 0; i < count; i++) {
        int64_t places[3 * MAX_DIMENSION];
        network_jump_places(network, values[i].jump, places);
        times[set_add(&jumps, places)] = llround(values[i].times);
    }
    bool found = army_order_jumps(network->task->problem, &jumps, times, ORDER_WORK, effort, play);
    free(times);
    set_clear(&jumps);
    return found;
}

static uint32_t reflect(struct ground *ground, size_t mirror, uint32_t jump)
{
    int64_t places[3 * MAX_DIMENSION], image[3 * MAX_DIMENSION];
    network_jump_places(&ground->network, jump, places);
    mirror_jump(ground->network.places.width, set_key(&ground->mirrors, mirror), places, image);
    return network_find_jump(&ground->network, image);
}

static bool keeps_assumptions(struct ground *ground, size_t mirror,
                              const struct assumptions *assumptions)
{
    for (size_t i = assumptions->count; i-- > 0;) {
        struct assumption assumed = assumptions->list[i];
        struct range times = assumptions_on(assumptions, reflect(ground, mirror, assumed.jump));
        if (times.low != assumed.times.low || times.high != assumed.times.high)
            return false;
    }
    return true;
}

bool ground_is_symmetric(struct ground *ground, const struct assumptions *assumptions)
{
    for (size_t mirror = 0; mirror < ground->mirrors.count; mirror++)
        if (keeps_assumptions(ground, mirror, assumptions))
            return true;
    return false;
}

static bool is_new_image(const struct orbital_split *orbital_split, uint32_t jump)
{
    for (size_t i = 0; i < orbital_split->image_count; i++)
        if (orbital_split->images[i].jump == jump)
            return false;
    return jump != orbital_split->split.jump && jump != NOT_LISTED;
}

void orbital_split_init(struct orbital_split *orbital_split, struct ground *ground,
                        struct split split, const struct assumptions *assumptions)
{
    *orbital_split = (struct orbital_split){.split = split};
    for (uint32_t mirror = 0; mirror < ground->mirrors.count; mirror++) {
        if (!keeps_assumptions(ground, mirror, assumptions))
            continue;
        uint32_t jump = reflect(ground, mirror, orbital_split->split.jump);
        if (is_new_image(orbital_split, jump)) {
            orbital_split->images = grow(orbital_split->images, orbital_split->image_count,
                                         sizeof *orbital_split->images);
            orbital_split->images[orbital_split->image_count++] = (struct image){jump, mirror};
        }
    }
}

static struct split image_split(const struct orbital_split *orbital_split, size_t image)
{
    return (struct split){orbital_split->images[image].jump, orbital_split->split.times};
}

void orbital_split_assume(const struct orbital_split *orbital_split, enum side side,
                          struct assumptions *assumptions)
{
    assumptions_add(assumptions, split_case(orbital_split->split, side));
    for (size_t i = 0; side == AT_MOST && i < orbital_split->image_count; i++)
        assumptions_add(assumptions, split_case(image_split(orbital_split, i), side));
}

static struct proof *split_proof(const struct network *network, struct split split,
                                 struct proof *at_least, struct proof *at_most)
{
    int64_t places[3 * MAX_DIMENSION];
    network_jump_places(network, split.jump, places);
    struct proof *proof = proof_split(SPLIT_JUMP);
    proof_add_case(proof, network->task->problem,
                   (struct proof_case){places, split_case(split, AT_LEAST).times, at_least});
    proof_add_case(proof, network->task->problem,
                   (struct proof_case){places, split_case(split, AT_MOST).times, at_most});
    return proof;
}

struct proof *orbital_split_proof(const struct orbital_split *orbital_split,
                                  const struct ground *ground, struct proof *at_least,
                                  struct proof *at_most)
{
    const struct army *army = &ground->network.task->problem->army;
    if (orbital_split->image_count > 0)
        at_least = proof_citing(RULE_LEMMA, at_least);
    for (size_t i = orbital_split->image_count; i-- > 0;) {
        const int64_t *mirror = set_key(&ground->mirrors, orbital_split->images[i].mirror);
        at_most = split_proof(&ground->network, image_split(orbital_split, i),
                              proof_mirror(at_least, army, mirror), at_most);
    }
    return split_proof(&ground->network, orbital_split->split, at_least, at_most);
}
