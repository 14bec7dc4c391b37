#include "army/linear/network.h"

#include "kernel/memory.h"
#include "kernel/weights.h"

#include <stdlib.h>
#include <string.h>

/* Far more than a simplex method gets through. Pages that are never touched cost nothing. */
enum { MOST_CELLS = 1 << 18, MOST_JUMPS = 1 << 20 };

static uint32_t list_cell(struct network *network, const int64_t *place)
{
    const struct army *army = &network->task->problem->army;
    int64_t folded[MAX_DIMENSION];
    fold_cell(place, army->dimension, network->fold, folded);
    uint32_t cell = (uint32_t)set_add(&network->places, folded);
    if (cell < network->cell_count)
        return cell;

    mpz_t images;
    mpz_init(images);
    fold_images(images, folded, army->dimension, network->fold);
    int supply = army_has_soldier(army, folded) - set_has(&network->task->targets, folded);
    network->cells[cell].supply = supply * mpz_get_d(images);
    mpz_clear(images);
    network->cell_count++;
    return cell;
}

void network_init(struct network *network, const struct task *task, size_t fold, size_t memory)
{
    *network = (struct network){.task = task, .fold = fold, .memory = memory};
    set_init(&network->places, task->problem->army.dimension);
    network->cells = allocate(MOST_CELLS, sizeof *network->cells);
    network->jumps = allocate(MOST_JUMPS, sizeof *network->jumps);
    pthread_mutex_init(&network->lock, NULL);
    for (size_t i = 0; i < task->targets.count; i++)
        list_cell(network, set_key(&task->targets, i));
}

void network_clear(struct network *network)
{
    set_clear(&network->places);
    free(network->cells);
    free(network->jumps);
    pthread_mutex_destroy(&network->lock);
}

static uint32_t find_among(const struct network *network, uint32_t first, uint32_t end,
                           struct jump jump)
{
    for (uint32_t j = first; j < end; j++)
        if (network->jumps[j].from == jump.from && network->jumps[j].over == jump.over)
            return j;
    return NOT_LISTED;
}

static bool list_jumps(struct network *network, uint32_t cell)
{
    const struct army *army = &network->task->problem->army;
    if (network->cell_count + 2 * army->steps.count > MOST_CELLS ||
        network->jump_count + army->steps.count > MOST_JUMPS ||
        set_bytes(&network->places) > network->memory)
        return false;

    int64_t landing[MAX_DIMENSION], places[3 * MAX_DIMENSION];
    memcpy(landing, set_key(&network->places, cell), army->dimension * sizeof *landing);
    uint32_t first = network->jump_count, end = first;
    for (size_t step = 0; step < army->steps.count; step++) {
        if (!army_jump_onto(army, landing, step, places))
            continue;
        struct jump jump = {.to = cell};
        jump.over = list_cell(network, places + army->dimension);
        jump.from = list_cell(network, places);
        if (find_among(network, first, end, jump) == NOT_LISTED) /* images fall together */
            network->jumps[end++] = jump;
    }
    network->cells[cell].first = first;
    network->cells[cell].end = end;
    network->jump_count = end;
    network->cells[cell].is_open = true;
    return true;
}

bool network_open(struct network *network, uint32_t cell)
{
    if (network->cells[cell].is_open)
        return true;
    pthread_mutex_lock(&network->lock);
    bool is_open = network->cells[cell].is_open || list_jumps(network, cell);
    pthread_mutex_unlock(&network->lock);
    return is_open;
}

uint32_t network_find_jump(struct network *network, const int64_t *places)
{
    size_t dimension = network->places.width;
    if (network->cell_count == MOST_CELLS)
        return NOT_LISTED;
    struct jump jump = {.to = list_cell(network, places + 2 * dimension)};
    if (!network_open(network, jump.to))
        return NOT_LISTED;
    jump.over = list_cell(network, places + dimension);
    jump.from = list_cell(network, places);
    return find_among(network, network->cells[jump.to].first, network->cells[jump.to].end, jump);
}

void network_jump_places(const struct network *network, uint32_t jump, int64_t *places)
{
    size_t dimension = network->places.width;
    const struct jump *cells = &network->jumps[jump];
    const uint32_t in_order[] = {cells->from, cells->over, cells->to};
    for (size_t i = 0; i < 3; i++)
        memcpy(places + i * dimension, set_key(&network->places, in_order[i]),
               dimension * sizeof *places);
}

static struct range *find_assumption(const struct assumptions *assumptions, uint32_t jump)
{
    for (size_t i = 0; i < assumptions->count; i++)
        if (assumptions->list[i].jump == jump)
            return &assumptions->list[i].times;
    return NULL;
}

void assumptions_add(struct assumptions *assumptions, struct assumption assumption)
{
    struct range *times = find_assumption(assumptions, assumption.jump);
    if (times) {
        times->low = assumption.times.low > times->low ? assumption.times.low : times->low;
        times->high = assumption.times.high < times->high ? assumption.times.high : times->high;
        return;
    }
    assumptions->list = reallocate(assumptions->list, assumptions->count + 1, sizeof assumption);
    assumptions->list[assumptions->count++] = assumption;
}

void assumptions_copy(struct assumptions *copy, const struct assumptions *assumptions)
{
    copy->list = reallocate(copy->list, assumptions->count + 1, sizeof *copy->list);
    for (copy->count = 0; copy->count < assumptions->count; copy->count++)
        copy->list[copy->count] = assumptions->list[copy->count];
}

struct range assumptions_on(const struct assumptions *assumptions, uint32_t jump)
{
    const struct range *times = find_assumption(assumptions, jump);
    return times ? *times : (struct range){0, UNBOUNDED};
}

bool assumptions_imply(const struct assumptions *assumptions, const struct assumptions *others)
{
    for (size_t i = 0; i < others->count; i++) {
        struct range times = assumptions_on(assumptions, others->list[i].jump);
        if (times.low < others->list[i].times.low || times.high > others->list[i].times.high)
            return false;
    }
    return true;
}
