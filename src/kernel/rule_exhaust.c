/* Reads and verifies what an enumeration may prune with. */
#include "kernel/gains.h"
#include "kernel/memory.h"
#include "kernel/rules.h"

#include <stdlib.h>
#include <string.h>

static bool read_generator(struct reader *in, const struct task *task, const int64_t *cut,
                           struct set *generators)
{
    const struct board *board = &task->problem->board;
    struct reader heading = *in;
    uint32_t *image = allocate(board->hole_count, sizeof *image);
    int64_t *key = allocate(board->hole_count, sizeof *key);
    bool keeps = read_hole_map(in, board, image);
    for (uint32_t hole = 0; keeps && hole < board->hole_count; hole++) {
        key[hole] = image[hole];
        if (task->start[hole] != task->start[image[hole]] ||
            task->goal[hole] != task->goal[image[hole]])
            keeps = refuse(&heading, FAULT_WRONG, "the map does not keep the start and the goal");
        else if (cut && cut[hole] != cut[image[hole]])
            keeps = refuse(&heading, FAULT_WRONG, "the map does not keep the weights of the cut");
    }
    set_add(generators, key);
    free(image);
    free(key);
    return keeps;
}

/* Only in a whole group is the least image of a position the same for all its images. */
static bool generate_group(struct checker *checker, const struct set *generators, struct set *group)
{
    int64_t *product = allocate(group->width, sizeof *product);
    for (size_t hole = 0; hole < group->width; hole++)
        product[hole] = (int64_t)hole;
    set_add(group, product);
    bool going = true;
    for (size_t i = 0; going && i < group->count; i++)
        for (size_t k = 0; going && k < generators->count; k++) {
            for (size_t hole = 0; hole < group->width; hole++)
                product[hole] = set_key(generators, k)[set_key(group, i)[hole]];
            going = in_time(checker->limits, checker->fault);
            if (set_add(group, product) == MAX_GROUP)
                going = fail(checker->fault, FAULT_MALFORMED,
                             "an enumeration has a limit of %d symmetries", MAX_GROUP);
        }
    free(product);
    return going;
}

static bool read_group(struct checker *checker, const struct task *task, struct devices *devices)
{
    const int64_t *cut = devices->has_cut ? devices->pruners[CUT_PRUNER].weights : NULL;
    struct set generators;
    set_init(&generators, devices->group.width);
    bool read = true;
    while (read && reader_take(checker->in, "map"))
        read = read_generator(checker->in, task, cut, &generators) &&
               in_time(checker->limits, checker->fault);
    read = read && generate_group(checker, &generators, &devices->group);
    set_clear(&generators);
    return read;
}

static int compare_holes(const void *left, const void *right)
{
    const uint32_t a = *(const uint32_t *)left, b = *(const uint32_t *)right;
    return (a > b) - (a < b);
}

/* Whether it is a symmetry to move each of the first `count` twins on to the next, in a cycle. */
static bool can_rotate(const struct board *board, const uint32_t *twins, size_t count)
{
    uint32_t *image = allocate(board->hole_count, sizeof *image);
    for (uint32_t hole = 0; hole < board->hole_count; hole++)
        image[hole] = hole;
    for (size_t i = 0; i < count; i++)
        image[twins[i]] = twins[(i + 1) % count];
    const bool is_symmetry = board_is_symmetry(board, image);
    free(image);
    return is_symmetry;
}

/* One swap and one cycle of them all generate every permutation. */
static bool read_twin_line(struct reader *in, const struct task *task, struct line *twins,
                           uint32_t *leader)
{
    const struct board *board = &task->problem->board;
    do {
        twins->holes = grow(twins->holes, twins->length, sizeof *twins->holes);
        uint32_t *hole = &twins->holes[twins->length++];
        if (!read_hole(in, board, hole))
            return false;
        if (leader[*hole] != NO_HOLE)
            return refuse(in, FAULT_MALFORMED, "a hole is listed twice among the twins");
        leader[*hole] = *twins->holes;
        if (task->start[*hole] != task->start[*twins->holes] ||
            task->goal[*hole] != task->goal[*twins->holes])
            return refuse(in, FAULT_WRONG, "the twins differ in the start or in the goal");
    } while (reader_more(in) || twins->length < 2);
    qsort(twins->holes, twins->length, sizeof *twins->holes, compare_holes);
    if (!can_rotate(board, twins->holes, 2) || !can_rotate(board, twins->holes, twins->length))
        return refuse(in, FAULT_WRONG, "the twins are not interchangeable");
    return read_line_end(in);
}

/* Otherwise two images of one position might be stored as different ones, and fail to meet. */
static bool maps_keep_twins(const struct set *group, const uint32_t *leader, struct fault *fault)
{
    for (size_t g = 0; g < group->count; g++)
        for (size_t hole = 0; hole < group->width; hole++) {
            const int64_t *image = set_key(group, g);
            if (leader[hole] != NO_HOLE && (leader[image[hole]] == NO_HOLE ||
                                            leader[image[hole]] != leader[image[leader[hole]]]))
                return fail(fault, FAULT_WRONG, "a map does not take twins to twins");
        }
    return true;
}

static bool read_twins(struct checker *checker, const struct task *task, struct devices *devices)
{
    /* For each twin, the first hole of its line. */
    uint32_t *leader = allocate(devices->group.width, sizeof *leader);
    for (size_t hole = 0; hole < devices->group.width; hole++)
        leader[hole] = NO_HOLE;
    bool read = true;
    while (read && reader_take_new(checker->in, "twins")) {
        devices->twins = grow(devices->twins, devices->twin_count, sizeof *devices->twins);
        devices->twins[devices->twin_count] = (struct line){0};
        read = read_twin_line(checker->in, task, &devices->twins[devices->twin_count++], leader) &&
               in_time(checker->limits, checker->fault);
    }
    read = read && maps_keep_twins(&devices->group, leader, checker->fault);
    free(leader);
    return read;
}

/* A short line can ask for a number on every hole, or a transition for every jump. */
static bool can_afford(const struct checker *checker, const struct devices *devices)
{
    const struct cover *cover = &devices->cover;
    const uint64_t bytes =
        (uint64_t)devices->pruner_count * cover->board->hole_count * sizeof(int64_t) +
        (uint64_t)cover->toll_count * sizeof(struct transition);
    if (bytes > checker->limits->memory)
        return out_of_room(checker->fault);
    return in_time(checker->limits, checker->fault);
}

static struct pruner *new_pruner(struct devices *devices, int64_t gain)
{
    devices->pruners = grow(devices->pruners, devices->pruner_count, sizeof *devices->pruners);
    struct pruner *pruner = &devices->pruners[devices->pruner_count++];
    *pruner =
        (struct pruner){allocate(devices->cover.board->hole_count, sizeof(int64_t)), .gain = gain};
    return pruner;
}

static bool may_add_pruner(struct reader *in, const struct devices *devices)
{
    return devices->pruner_count <= MAX_PRUNERS ||
           refuse(in, FAULT_MALFORMED, "there is a limit of %d weightings", MAX_PRUNERS);
}

static bool add_pruner(struct checker *checker, const struct task *task,
                       const struct weights *weights, int64_t gain, struct devices *devices)
{
    const struct board *board = &task->problem->board;
    struct pruner *pruner = new_pruner(devices, gain);
    /* The enumeration makes every jump, so no assumption can excuse one that gains. */
    const struct task unassuming = {.problem = task->problem};
    if (!weights_to_integers(weights, board, (struct range){-MAX_SMALL_WEIGHT, MAX_SMALL_WEIGHT},
                             pruner->weights, checker->fault) ||
        (gain == 0 && !check_gains(checker, &unassuming, weights, &weights->zero)))
        return false;
    struct zphi total;
    zphi_init(&total);
    weights_start(&total, weights, task);
    pruner->start = mpz_get_si(total.whole);
    weights_goal(&total, weights, task);
    pruner->goal = mpz_get_si(total.whole);
    zphi_clear(&total);
    return true;
}

static bool add_pegs_pruner(struct checker *checker, const struct task *task,
                            struct devices *devices)
{
    struct weights weights;
    weights_init(&weights, task->problem);
    for (int64_t hole = 0; hole < task->problem->board.hole_count; hole++)
        zphi_set_si(weights_add(&weights, &hole), 1, 0);
    const bool added = add_pruner(checker, task, &weights, 0, devices);
    weights_clear(&weights);
    return added;
}

/* From the end of the heading to the end of the rows. */
static bool read_rows(struct checker *checker, const struct task *task, int64_t gain,
                      struct devices *devices)
{
    struct weights weights;
    weights_init(&weights, task->problem);
    const bool read =
        read_line_end(checker->in) && read_weights(checker->in, task->problem, &weights) &&
        add_pruner(checker, task, &weights, gain, devices) && can_afford(checker, devices);
    weights_clear(&weights);
    return read;
}

/* The same from the gain, if there is one or has to be. */
static bool read_pruner(struct checker *checker, const struct task *task, bool needs_gain,
                        struct devices *devices)
{
    struct reader *in = checker->in;
    int64_t gain = 0;
    return may_add_pruner(in, devices) &&
           (!(needs_gain || reader_more(in)) ||
            read_integer(in, "a gain", 1, MAX_SMALL_WEIGHT, &gain)) &&
           read_rows(checker, task, gain, devices);
}

static bool read_pruners(struct checker *checker, const struct task *task, struct devices *devices)
{
    bool read = true;
    while (read && reader_take(checker->in, "prune"))
        read = read_pruner(checker, task, false, devices);
    devices->weighting_count = devices->pruner_count;
    return read;
}

/* The rest of a database, whose weights are the last pruner's. */
static bool finish_database(struct reader *in, bool is_backward, struct devices *devices)
{
    const struct cover *cover = &devices->cover;
    struct pruner *pruner = &devices->pruners[devices->pruner_count - 1];
    int64_t size = 0;
    for (size_t hole = 0; hole < cover->board->hole_count; hole++)
        size += llabs(pruner->weights[hole]);
    if (size > MAX_DATABASE_WEIGHT)
        return fail(in->fault, FAULT_MALFORMED, "a database's weights have a limit of %d in all",
                    MAX_DATABASE_WEIGHT);
    pruner->is_backward = is_backward;
    pruner->charges = allocate(charge_count(cover), sizeof *pruner->charges);
    return read_charges(in, cover, pruner->charges);
}

static bool read_databases(struct checker *checker, const struct task *task,
                           struct devices *devices)
{
    struct reader *in = checker->in;
    while (reader_take_new(in, "window"))
        if (!read_window(in, &devices->cover) || !can_afford(checker, devices))
            return false;
    while (reader_take_new(in, "class"))
        if (!read_class(in, &devices->cover))
            return false;
    for (size_t side; reader_take_new(in, "database");) {
        if (task->measure != MEASURE_MOVES)
            return refuse(in, FAULT_WRONG, "a database proves only a bound on moves");
        if (!read_choice(in, "a side", side_names, 2, &side) ||
            !read_pruner(checker, task, true, devices) || !finish_database(in, side, devices))
            return false;
    }
    return true;
}

static bool read_window_pattern(struct checker *checker, const struct task *task,
                                struct devices *devices)
{
    struct reader *in = checker->in;
    const struct cover *cover = &devices->cover;
    size_t side;
    if (!may_add_pruner(in, devices) || !read_choice(in, "a side", side_names, 2, &side) ||
        !read_line_end(in))
        return false;
    struct pruner *pruner = new_pruner(devices, 0);
    struct pattern *pattern = &pruner->pattern;
    *pattern = (struct pattern){cover->count, allocate(cover->count, sizeof *pattern->terms)};
    for (size_t k = 0; k < cover->count; k++) {
        struct term *term = &pattern->terms[k];
        if (cover->windows[k].size > MAX_TERM_HOLES)
            return refuse(in, FAULT_MALFORMED, "a term has a limit of %d holes", MAX_TERM_HOLES);
        term->size = cover->windows[k].size;
        memcpy(term->holes, cover->windows[k].holes, sizeof term->holes);
        if (!read_values(in, term, MAX_WINDOW_VALUE))
            return false;
    }
    pruner->is_backward = side;
    pruner->start = pattern_value(pattern, task->start);
    pruner->goal = pattern_value(pattern, task->goal);
    return check_falls(checker, task->problem, pattern) && can_afford(checker, devices);
}

static bool read_patterns(struct checker *checker, const struct task *task, struct devices *devices)
{
    bool read = true;
    while (read && reader_take_new(checker->in, "pattern"))
        read = read_window_pattern(checker, task, devices);
    return read;
}

static bool read_region(struct reader *in, const struct task *task, struct merson *region)
{
    const struct board *board = &task->problem->board;
    int64_t room = task_extra_pegs(task).high;
    *region = (struct merson){allocate(position_words(board), sizeof(uint64_t)), true, false};
    do {
        uint32_t hole;
        if (!read_hole(in, board, &hole))
            return false;
        if (has_bit(region->holes, hole))
            return refuse(in, FAULT_MALFORMED, "a region names a hole twice");
        flip_bit(region->holes, hole);
        room -= task->goal[hole] == MARK_FREE;
        region->full_at_start &= task->start[hole] == MARK_PEG;
        region->never_full_at_goal |= task->goal[hole] == MARK_EMPTY || room < 0;
    } while (reader_more(in));
    for (size_t i = 0; i < board->jump_count; i++) {
        const struct jump jump = board->jumps[i];
        if (has_bit(region->holes, jump.over) && !has_bit(region->holes, jump.from) &&
            !has_bit(region->holes, jump.to))
            return refuse(in, FAULT_WRONG, "a jump from outside the region passes over %s",
                          board_hole_name(board, jump.over));
    }
    return read_line_end(in);
}

static bool read_regions(struct checker *checker, const struct task *task, struct devices *devices)
{
    struct reader *in = checker->in;
    while (reader_take(in, "region")) {
        if (task->measure != MEASURE_MOVES)
            return refuse(in, FAULT_WRONG, "regions prove only a bound on moves");
        if (devices->region_count == MAX_PRUNERS)
            return refuse(in, FAULT_MALFORMED, "there is a limit of %d regions", MAX_PRUNERS);
        devices->regions = grow(devices->regions, devices->region_count, sizeof *devices->regions);
        if (!read_region(in, task, &devices->regions[devices->region_count++]) ||
            !in_time(checker->limits, checker->fault))
            return false;
    }
    return true;
}

/* The rest of the heading, which says where the two sides meet. */
static bool read_meeting(struct checker *checker, const struct task *task, int64_t *back,
                         struct devices *devices)
{
    struct reader *in = checker->in;
    if (!devices->has_cut)
        return read_integer(in, "a depth", 0, task->stuck ? 0 : *back, back) && read_line_end(in);
    return check_serves(checker, task, "exhaust cut", BOARDS) &&
           read_integer(in, "a threshold", -MAX_COUNT, MAX_COUNT, &devices->threshold) &&
           read_rows(checker, task, 0, devices);
}

bool rule_exhaust(struct checker *checker, const struct task *whole)
{
    const struct board *board = &whole->problem->board;
    struct devices devices = {reader_take_new(checker->in, "cut"), .cover = {.board = board}};
    /* With a cut, a meeting does not say how long its play is, so every play is refuted. */
    struct task unbudgeted = *whole;
    unbudgeted.measure = MEASURE_NONE;
    const struct task *task = devices.has_cut ? &unbudgeted : whole;
    int64_t strides = (int64_t)board_count(board, task->start, MARK_PEG) -
                      board_count(board, task->goal, MARK_PEG) - task_extra_pegs(task).low;
    if (task->measure != MEASURE_NONE && task->budget < strides)
        strides = task->budget;
    int64_t back = strides > 0 ? strides : 0;
    set_init(&devices.group, board->hole_count);
    const bool refuted =
        add_pegs_pruner(checker, task, &devices) && read_meeting(checker, task, &back, &devices) &&
        read_group(checker, task, &devices) &&
        (devices.has_cut || read_twins(checker, task, &devices)) &&
        read_pruners(checker, task, &devices) && read_regions(checker, task, &devices) &&
        read_databases(checker, task, &devices) && read_patterns(checker, task, &devices) &&
        check_strides(task, &devices, checker->limits, checker->fault) &&
        enumerate(task, &devices, strides, back, checker->limits, &checker->positions,
                  checker->fault);
    for (size_t i = 0; i < devices.pruner_count; i++) {
        free(devices.pruners[i].weights);
        free(devices.pruners[i].charges);
        pattern_clear(&devices.pruners[i].pattern);
    }
    for (size_t i = 0; i < devices.region_count; i++)
        free(devices.regions[i].holes);
    for (size_t i = 0; i < devices.twin_count; i++)
        free(devices.twins[i].holes);
    free(devices.twins);
    free(devices.pruners);
    free(devices.regions);
    cover_clear(&devices.cover);
    set_clear(&devices.group);
    return refuted;
}
