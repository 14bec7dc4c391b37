#include "army/search/field.h"

#include "kernel/memory.h"

#include <stdlib.h>
#include <string.h>

enum {
    TICKS_PER_LOOKUP = 2,    /* of a cell by its coordinates */
    TICKS_PER_SHELL = 64,    /* besides those */
    LARGEST_FIELD = 1 << 24, /* cells times steps; walks on more are too slow to be of use */
    MEMORY_SHARE = 2,        /* the next field is made while this one is held */
    /* For the field, and again for each thread's walk on it. */
    BYTES_PER_CELL = 80,
    BYTES_PER_JUMP = 64,
};

bool field_init(struct field *field, const struct army *army, size_t dimension)
{
    *field = (struct field){0};
    set_init(&field->cells, dimension);
    return slice_init(&field->slice, army, dimension);
}

void field_clear(struct field *field)
{
    slice_clear(&field->slice);
    set_clear(&field->cells);
    free(field->sites);
    free(field->jumps);
}

bool field_is_whole(const struct field *field)
{
    return field->slice.army.dimension == field->slice.whole_dimension;
}

size_t field_size(const struct field *field)
{
    return field->cells.count * field->slice.army.steps.count;
}

static int64_t dot(const int64_t *x, const int64_t *y, size_t dimension)
{
    int64_t sum = 0;
    for (size_t i = 0; i < dimension; i++)
        sum += x[i] * y[i];
    return sum;
}

/* For each of the soldiers' inequalities in turn, the most that a step back lowers its left side.
 */
static int64_t *measure_strides(const struct army *army)
{
    int64_t *strides = NULL;
    size_t count = 0;
    for (size_t p = 0; p < army->soldiers.piece_count; p++) {
        const struct set *piece = &army->soldiers.pieces[p];
        for (size_t i = 0; i < piece->count; i++) {
            int64_t most = 0;
            for (size_t s = 0; s < army->steps.count; s++) {
                int64_t stride = dot(set_key(piece, i), set_key(&army->steps, s), army->dimension);
                most = stride > most ? stride : most;
            }
            strides = grow(strides, count, sizeof *strides);
            strides[count++] = most;
        }
    }
    return strides;
}

/* False only if no soldier is within so many steps behind the cell. */
static bool near_soldiers(const struct army *army, const int64_t *strides, const int64_t *cell,
                          int64_t steps)
{
    for (size_t p = 0; p < army->soldiers.piece_count; p++) {
        const struct set *piece = &army->soldiers.pieces[p];
        bool near = true;
        for (size_t i = 0; i < piece->count; i++, strides++) {
            const int64_t *inequality = set_key(piece, i);
            near = near && dot(inequality, cell, army->dimension) - steps * *strides <=
                               inequality[army->dimension];
        }
        if (near)
            return true;
    }
    return false;
}

static void step_back(const struct army *army, const int64_t *cell, size_t step, int64_t *behind)
{
    for (size_t i = 0; i < army->dimension; i++)
        behind[i] = cell[i] - set_key(&army->steps, step)[i];
}

static void add_cell(struct field *field, const int64_t *cell, int32_t distance)
{
    size_t count = field->cells.count;
    if (set_add(&field->cells, cell) < count)
        return;
    bool soldier = region_has(&field->slice.army.soldiers, cell);
    field->sites = grow(field->sites, count, sizeof *field->sites);
    field->sites[count] = (struct site){distance, soldier};
    field->soldiers[distance] += soldier;
}

static bool in_range(const int64_t *cell, size_t dimension)
{
    for (size_t i = 0; i < dimension; i++)
        if (llabs(cell[i]) > MAX_COORDINATE)
            return false;
    return true;
}

static void add_cells_behind(struct field *field, const int64_t *strides, size_t cell)
{
    const struct army *army = &field->slice.army;
    int32_t distance = field->sites[cell].distance + 1;
    int64_t behind[MAX_DIMENSION];
    for (size_t s = 0; s < army->steps.count; s++) {
        step_back(army, set_key(&field->cells, cell), s, behind);
        if (near_soldiers(army, strides, behind, field->radius - distance) &&
            region_has(&army->ground, behind) && in_range(behind, army->dimension))
            add_cell(field, behind, distance);
    }
}

static bool fits_memory(const struct field *field, const struct effort *effort)
{
    size_t per_cell = BYTES_PER_CELL + BYTES_PER_JUMP * field->slice.army.steps.count;
    size_t bytes = set_bytes(&field->cells) + field->cells.count * per_cell * (effort->threads + 1);
    return bytes <= effort->memory / MEMORY_SHARE && field_size(field) <= LARGEST_FIELD;
}

static void count_lookups(struct field *field, size_t cells)
{
    field->ticks += TICKS_PER_SHELL + cells * field->slice.army.steps.count * TICKS_PER_LOOKUP;
}

bool field_spread(struct field *field, int32_t radius, const struct effort *effort)
{
    const struct army *army = &field->slice.army;
    set_clear(&field->cells);
    set_init(&field->cells, army->dimension);
    memset(field->soldiers, 0, sizeof field->soldiers);
    field->radius = radius;
    for (size_t i = 0; i < army->targets.count; i++)
        add_cell(field, set_key(&army->targets, i), 0);

    int64_t *strides = measure_strides(army);
    bool going = true;
    size_t c = 0;
    for (; going && c < field->cells.count && field->sites[c].distance < radius; c++) {
        add_cells_behind(field, strides, c);
        going = fits_memory(field, effort) && !effort_spent(effort);
    }
    free(strides);
    count_lookups(field, c);
    field->cut_short = !going;
    return going;
}

/* For each cell and step, the cell behind it, or NO_HOLE. NULL if the effort ran out. */
static uint32_t *find_cells_behind(const struct field *field, const struct effort *effort)
{
    const struct army *army = &field->slice.army;
    uint32_t *table = allocate(field->cells.count * army->steps.count, sizeof *table);
    int64_t behind[MAX_DIMENSION];
    for (size_t c = 0; c < field->cells.count; c++) {
        if (effort_spent(effort)) {
            free(table);
            return NULL;
        }
        for (size_t s = 0; s < army->steps.count; s++) {
            step_back(army, set_key(&field->cells, c), s, behind);
            size_t found = set_find(&field->cells, behind);
            table[c * army->steps.count + s] = found == SET_ABSENT ? NO_HOLE : (uint32_t)found;
        }
    }
    return table;
}

/* Lists the jumps whose pegs come from cells that are fed, and says whether that fed any more. */
static bool list_fed_jumps(struct field *field, const uint32_t *behind, bool *fed)
{
    size_t steps = field->slice.army.steps.count;
    bool more = false;
    field->jump_count = 0;
    for (size_t to = field->cells.count; to-- > 0;) {
        for (size_t s = 0; s < steps; s++) {
            uint32_t over = behind[to * steps + s];
            uint32_t from = over == NO_HOLE ? NO_HOLE : behind[over * steps + s];
            if (from == NO_HOLE || !fed[from] || !fed[over])
                continue;
            field->jumps[field->jump_count++] = (struct jump){from, over, (uint32_t)to};
            more = more || !fed[to];
            fed[to] = true;
        }
    }
    return more;
}

bool field_link(struct field *field, const struct effort *effort)
{
    uint32_t *behind = find_cells_behind(field, effort);
    if (behind == NULL)
        return false;
    size_t count = field->cells.count;
    bool *fed = allocate(count, sizeof *fed);
    for (size_t c = 0; c < count; c++)
        fed[c] = field->sites[c].soldier;
    free(field->jumps);
    field->jumps = allocate(count * field->slice.army.steps.count, sizeof *field->jumps);
    while (list_fed_jumps(field, behind, fed))
        continue;
    free(fed);
    free(behind);
    count_lookups(field, count);
    return true;
}

void field_lift(const struct field *field, size_t cell, int64_t *whole_cell)
{
    slice_lift(&field->slice, set_key(&field->cells, cell), whole_cell);
}

void field_lift_jump(const struct field *field, struct jump jump, int64_t *whole_jump)
{
    size_t dimension = field->slice.whole_dimension;
    field_lift(field, jump.from, whole_jump);
    field_lift(field, jump.over, whole_jump + dimension);
    field_lift(field, jump.to, whole_jump + 2 * dimension);
}
