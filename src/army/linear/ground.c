#include "army/linear/ground.h"

#include "army/weights/mirrors.h"
#include "kernel/memory.h"
#include "kernel/weights.h"

#include <stdlib.h>
#include <string.h>

/* Far more than a simplex method gets through. Pages that are never touched cost nothing. */
enum { MOST_CELLS = 1 << 18, MOST_JUMPS = 1 << 20 };

static uint32_t list_cell(struct ground *ground, const int64_t *place)
{
    const struct army *army = &ground->task->problem->army;
    struct network *network = &ground->network;
    int64_t folded[MAX_DIMENSION];
    fold_cell(place, army->dimension, ground->fold, folded);
    const uint32_t cell = (uint32_t)set_add(&ground->places, folded);
    if (cell < network->cell_count)
        return cell;

    mpz_t images;
    mpz_init(images);
    fold_images(images, folded, army->dimension, ground->fold);
    const int supply = army_has_soldier(army, folded) - set_has(&ground->task->targets, folded);
    network->cells[cell].supply = supply * mpz_get_d(images);
    mpz_clear(images);
    network->cell_count++;
    return cell;
}

static uint32_t find_among(const struct jump *jumps, uint32_t first, uint32_t end, struct jump jump)
{
    for (uint32_t j = first; j < end; j++)
        if (jumps[j].from == jump.from && jumps[j].over == jump.over)
            return j;
    return NO_JUMP;
}

static bool list_jumps(struct ground *ground, uint32_t cell)
{
    const struct army *army = &ground->task->problem->army;
    struct network *network = &ground->network;
    if (network->cell_count + 2 * army->steps.count > MOST_CELLS ||
        network->jump_count + army->steps.count > MOST_JUMPS ||
        set_bytes(&ground->places) > ground->memory)
        return false;

    int64_t landing[MAX_DIMENSION], places[3 * MAX_DIMENSION];
    memcpy(landing, set_key(&ground->places, cell), army->dimension * sizeof *landing);
    uint32_t first = network->jump_count, end = first;
    for (size_t step = 0; step < army->steps.count; step++) {
        if (!army_jump_onto(army, landing, step, places) ||
            (ground->face && !is_on_face(ground->face, places)))
            continue;
        struct jump jump = {.to = cell};
        jump.over = list_cell(ground, places + army->dimension);
        jump.from = list_cell(ground, places);
        /* Under a fold images fall together, and a jump that lands where it takes is no use. */
        if (jump.from != cell && jump.over != cell &&
            find_among(network->jumps, first, end, jump) == NO_JUMP)
            network->jumps[end++] = jump;
    }
    network->cells[cell].first = first;
    network->cells[cell].end = end;
    network->jump_count = end;
    network->cells[cell].is_open = true;
    return true;
}

static bool open_cell(struct network *network, uint32_t cell)
{
    struct ground *ground = (struct ground *)network;
    if (network->cells[cell].is_open)
        return true;
    pthread_mutex_lock(&ground->lock);
    const bool is_open = network->cells[cell].is_open || list_jumps(ground, cell);
    pthread_mutex_unlock(&ground->lock);
    return is_open;
}

void ground_init(struct ground *ground, const struct task *task, size_t fold, size_t memory)
{
    *ground = (struct ground){.task = task, .fold = fold, .memory = memory};
    ground->network.cells = allocate(MOST_CELLS, sizeof(struct cell));
    ground->network.jumps = allocate(MOST_JUMPS, sizeof(struct jump));
    ground->network.open = open_cell;
    set_init(&ground->places, task->problem->army.dimension);
    pthread_mutex_init(&ground->lock, NULL);
    for (size_t i = 0; i < task->targets.count; i++)
        list_cell(ground, set_key(&task->targets, i));
}

void ground_clear(struct ground *ground)
{
    free(ground->network.cells);
    free(ground->network.jumps);
    set_clear(&ground->places);
    pthread_mutex_destroy(&ground->lock);
}

/* From three cells' coordinates to a jump's number, or NO_JUMP if the network is full. */
static uint32_t find_jump(struct ground *ground, const int64_t *places)
{
    struct network *network = &ground->network;
    const size_t dimension = ground->places.width;
    if (network->cell_count == MOST_CELLS)
        return NO_JUMP;
    struct jump jump = {.to = list_cell(ground, places + 2 * dimension)};
    if (!network->cells[jump.to].is_open && !list_jumps(ground, jump.to))
        return NO_JUMP;
    jump.over = list_cell(ground, places + dimension);
    jump.from = list_cell(ground, places);
    const struct cell *landing = &network->cells[jump.to];
    return find_among(network->jumps, landing->first, landing->end, jump);
}

struct assumptions ground_assumptions(struct ground *ground)
{
    const struct task *task = ground->task;
    struct assumptions assumptions = {0};
    for (size_t i = 0; i < task->assumed.count; i++) {
        const uint32_t jump = find_jump(ground, set_key(&task->assumed, i));
        if (jump != NO_JUMP)
            assumptions_add(&assumptions, (struct assumption){jump, task->ranges[i]});
    }
    return assumptions;
}

void ground_jump_places(const struct ground *ground, uint32_t jump, int64_t *places)
{
    const size_t dimension = ground->places.width;
    const struct jump *cells = &ground->network.jumps[jump];
    const uint32_t in_order[] = {cells->from, cells->over, cells->to};
    for (size_t i = 0; i < 3; i++)
        memcpy(places + i * dimension, set_key(&ground->places, in_order[i]),
               dimension * sizeof *places);
}

uint32_t ground_image(struct ground *ground, const int64_t *mirror, uint32_t jump)
{
    int64_t places[3 * MAX_DIMENSION], image[3 * MAX_DIMENSION];
    pthread_mutex_lock(&ground->lock);
    ground_jump_places(ground, jump, places);
    mirror_jump(ground->places.width, mirror, places, image);
    const uint32_t number = find_jump(ground, image);
    pthread_mutex_unlock(&ground->lock);
    return number;
}
