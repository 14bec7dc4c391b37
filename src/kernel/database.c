#include "kernel/database.h"

#include "kernel/memory.h"

#include <stdlib.h>
#include <string.h>

const char *const side_names[2] = {"forward", "backward"};

static uint32_t mover_on(const struct abstraction *window, uint32_t hole)
{
    for (uint32_t i = 0; i < window->size; i++)
        if (window->holes[i] == hole)
            return i + 1;
    return 0;
}

static uint32_t bit_of(uint32_t mover)
{
    return (UINT32_C(1) << mover) >> 1;
}

static void add_transition(struct abstraction *window, size_t *count, struct transition transition)
{
    window->transitions = grow(window->transitions, *count, sizeof transition);
    window->transitions[(*count)++] = transition;
}

void cover_add(struct cover *cover, const uint32_t *holes, size_t size)
{
    const struct board *board = cover->board;
    struct abstraction *window = &cover->windows[cover->count++];
    *window = (struct abstraction){size, .first_toll = cover->toll_count,
                                   .first_entry = cover->entry_count};
    memcpy(window->holes, holes, size * sizeof *holes);
    size_t count = 0;
    for (uint32_t mover = 1; mover <= size; mover++) {
        const uint32_t bit = bit_of(mover);
        add_transition(window, &count,
                       (struct transition){bit, bit, bit, 0, mover, holes[mover - 1]});
    }
    for (size_t j = 0; j < board->jump_count; j++) {
        const uint32_t from = mover_on(window, board->jumps[j].from),
                       to = mover_on(window, board->jumps[j].to),
                       pegs = bit_of(from) | bit_of(mover_on(window, board->jumps[j].over));
        if (pegs | to)
            add_transition(window, &count,
                           (struct transition){pegs | bit_of(to), pegs, bit_of(to), from, to,
                                               board->hole_count + j});
    }
    window->toll_count = count;
    for (uint32_t mover = 1; mover <= size; mover++) {
        const uint32_t bit = bit_of(mover);
        add_transition(window, &count, (struct transition){bit, bit, bit, mover, 0, 0});
    }
    cover->toll_count += window->toll_count;
    cover->entry_count += (size_t)1 << size;
}

void cover_clear(struct cover *cover)
{
    for (size_t k = 0; k < cover->count; k++)
        free(cover->windows[k].transitions);
    free(cover->classes);
}

bool read_window(struct reader *in, struct cover *cover)
{
    if (cover->count == MAX_WINDOWS)
        return refuse(in, FAULT_MALFORMED, "there is a limit of %d windows", MAX_WINDOWS);
    struct abstraction listed = {0};
    do {
        uint32_t hole;
        if (!read_hole(in, cover->board, &hole))
            return false;
        if (mover_on(&listed, hole))
            return refuse(in, FAULT_MALFORMED, "a window names a hole twice");
        if (listed.size == MAX_WINDOW_HOLES)
            return refuse(in, FAULT_MALFORMED, "a window has a limit of %d holes",
                          MAX_WINDOW_HOLES);
        listed.holes[listed.size++] = hole;
    } while (reader_more(in));
    cover_add(cover, listed.holes, listed.size);
    return read_line_end(in);
}

bool read_class(struct reader *in, struct cover *cover)
{
    const struct board *board = cover->board;
    if (cover->class_count == MAX_PEG_CLASSES)
        return refuse(in, FAULT_MALFORMED, "there is a limit of %d classes", MAX_PEG_CLASSES);
    if (!cover->classes)
        cover->classes = allocate(board->hole_count, sizeof *cover->classes);
    const uint8_t bit = (uint8_t)(1U << cover->class_count++);
    do {
        uint32_t hole;
        if (!read_hole(in, board, &hole))
            return false;
        if (cover->classes[hole] & bit)
            return refuse(in, FAULT_MALFORMED, "a class names a hole twice");
        cover->classes[hole] |= bit;
    } while (reader_more(in));
    for (size_t j = 0; j < board->jump_count; j++)
        if (cover->classes[board->jumps[j].from] != cover->classes[board->jumps[j].to])
            return refuse(in, FAULT_WRONG, "a peg can enter or leave the class over %s",
                          board_hole_name(board, board->jumps[j].over));
    return read_line_end(in);
}

bool read_charges(struct reader *in, const struct cover *cover, int64_t *charges)
{
    for (size_t k = 0; k < cover->count + cover->class_count; k++) {
        const bool is_window = k < cover->count;
        if (!read_keyword(in, is_window ? "tolls" : "rebates"))
            return false;
        for (size_t i = is_window ? cover->windows[k].toll_count : cover->board->hole_count; i > 0;
             i--)
            if (!read_integer(in, is_window ? "a toll" : "a rebate", 0, MAX_SMALL_WEIGHT,
                              charges++))
                return false;
        if (!read_line_end(in))
            return false;
    }
    return true;
}

/* Gives 0 to the start's filling, or to each that a goal position can have. */
static void mark_ends(const struct abstraction *window, const struct task *task, bool backward,
                      int32_t *distances)
{
    const char *marks = backward ? task->start : task->goal;
    const int64_t most_extra = task_extra_pegs(task).high;
    uint32_t pegs = 0, open = 0, extra = 0;
    for (size_t i = 0; i < window->size; i++) {
        pegs |= (uint32_t)(marks[window->holes[i]] == MARK_PEG) << i;
        open |= (uint32_t)(marks[window->holes[i]] == MARK_FREE) << i;
    }
    do
        if (__builtin_popcount(extra) <= most_extra)
            distances[pegs | extra] = 0;
    while ((extra = (extra - open) & open) != 0);
}

/* Tries a transition on every filling that allows it, and says whether a path became cheaper. */
static bool relax(const struct abstraction *window, struct transition transition, bool backward,
                  int32_t toll, int32_t *distances)
{
    int32_t *before = distances + state_number(window, transition.before, transition.mover_before);
    int32_t *after = distances + state_number(window, transition.after, transition.mover_after);
    const int32_t *near = backward ? before : after;
    int32_t *far = backward ? after : before;
    const uint32_t unseen = ((UINT32_C(1) << window->size) - 1) & ~transition.seen;
    uint32_t rest = 0;
    bool cheaper = false;
    do {
        const int32_t old = far[rest], through = near[rest] + toll;
        cheaper |= through < old;
        far[rest] = through < old ? through : old;
    } while ((rest = (rest - unseen) & unseen) != 0);
    return cheaper;
}

bool window_distances(const struct abstraction *window, const struct task *task, bool backward,
                      const int64_t *tolls, int32_t *distances, const struct limits *limits,
                      struct fault *fault)
{
    enum { TRANSITIONS_PER_POLL = 256 };
    for (size_t i = 0; i < (window->size + 1) << window->size; i++)
        distances[i] = MAX_SMALL_WEIGHT;
    mark_ends(window, task, backward, distances);
    for (bool cheaper = true; cheaper;) {
        cheaper = false;
        for (size_t i = 0; i < window->toll_count + window->size; i++) {
            if (i % TRANSITIONS_PER_POLL == 0 && !in_time(limits, fault))
                return false;
            cheaper |= relax(window, window->transitions[i], backward,
                             i < window->toll_count ? (int32_t)tolls[i] : 0, distances);
        }
    }
    return true;
}

bool database_tables(const struct cover *cover, const struct task *task, bool backward,
                     const int64_t *tolls, int32_t *tables, const struct limits *limits,
                     struct fault *fault)
{
    bool timely = true;
    for (const struct abstraction *window = cover->windows;
         timely && window < cover->windows + cover->count; window++) {
        int32_t *distances = allocate((window->size + 1) << window->size, sizeof *distances);
        timely = window_distances(window, task, backward, tolls + window->first_toll, distances,
                                  limits, fault);
        memcpy(tables + window->first_entry, distances, sizeof *distances << window->size);
        free(distances);
    }
    return timely;
}
