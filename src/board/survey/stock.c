#include "board/survey/stock.h"

#include "base/tuning.h"
#include "board/refute/pattern_database.h"
#include "kernel/memory.h"

#include <stdlib.h>

enum { HOLES_PER_TICK = 32 };

/* A position's height is its weight, less what the tables have for its complement. */
struct potential {
    int64_t *weighting;
    int32_t *tables; /* or NULL */
    bool is_used;
};

static void potential_clear(struct potential *potential)
{
    free(potential->weighting);
    free(potential->tables);
}

void stock_clear(struct stock *stock)
{
    for (size_t i = 0; i < stock->count; i++)
        potential_clear(&stock->list[i]);
    free(stock->list);
}

void stock_withdraw(struct stock *stock, struct course *course)
{
    for (size_t i = 0; i < stock->count; i++)
        stock->list[i].is_used = false;
    pruner_clear(&course->pruner);
}

static int64_t height(const struct stock *stock, const struct potential *potential,
                      const uint64_t *view)
{
    const struct cover *cover = stock->cover;
    const size_t words = words_for_holes(cover->board->hole_count);
    int64_t total = 0;
    for (size_t i = 0; !potential->tables && i < words; i++)
        for (uint64_t rest = view[i]; rest; rest &= rest - 1)
            total += potential->weighting[i * WORD_BITS + lowest_bit(rest)];
    for (size_t k = 0; potential->tables && k < cover->count; k++) {
        const struct abstraction *window = &cover->windows[k];
        size_t filling = 0;
        for (size_t i = 0; i < window->size; i++)
            filling |= (size_t)!position_has(view, window->holes[i], words) << i;
        total -= potential->tables[window->first_entry + filling];
    }
    return total;
}

/* Uses it if that pays. */
static bool try_potential(const struct stock *stock, struct potential *potential,
                          struct trial *trial, const struct effort *effort)
{
    struct sample *positions = &trial->positions;
    struct pagoda_blocks *pruner = &trial->course->pruner;
    const int64_t floor = height(stock, potential, trial->course->goal_pegs);
    const size_t count = positions->count;
    size_t lost = 0;
    for (size_t i = 0; i < count; i++)
        lost += height(stock, potential, sample_view(positions, i)) < floor;
    effort_charge(effort, count * stock->cover->board->hole_count / HOLES_PER_TICK);
    const double payoff = potential->tables && !pruner->tables ? PATTERN_PAYOFF : SURVEY_PAYOFF;
    if ((double)lost <= payoff * (double)count)
        return false;
    potential->is_used = true;
    pruner_add(pruner, potential->weighting, floor);
    if (potential->tables)
        pruner_add_tables(pruner, stock->cover, potential->tables, true);
    positions->count = 0;
    for (size_t i = 0; i < count; i++)
        if (height(stock, potential, sample_view(positions, i)) >= floor)
            sample_move(positions, positions->count++, i);
    return true;
}

/* Takes it over. */
static bool try_new(struct stock *stock, struct potential potential, struct trial *trial,
                    const struct effort *effort)
{
    if (!try_potential(stock, &potential, trial, effort)) {
        potential_clear(&potential);
        return false;
    }
    stock->list = grow(stock->list, stock->count, sizeof potential);
    stock->list[stock->count++] = potential;
    return true;
}

static bool find_pagoda(const struct trial *trial, const uint64_t *view,
                        struct potential *potential, const struct effort *effort)
{
    const struct engine *engine = trial->course->engine;
    double *pegs = allocate(engine->board->hole_count, sizeof *pegs);
    positions_mean(pegs, engine->board->hole_count, view, 1, engine->words);
    const bool is_found = equation_solve(trial->equation, pegs, &trial->course->task, effort) &&
                          equation_pagoda(trial->equation, potential->weighting) &&
                          pruner_takes(engine->board, potential->weighting);
    free(pegs);
    return is_found;
}

/* A mixer's tables are costs from its start. It starts at this course's far end, so that they suit
 * any position of this one. */
static bool find_pattern(const struct cover *cover, const struct trial *trial, const uint64_t *view,
                         struct potential *potential, const struct effort *effort)
{
    const struct engine *engine = trial->course->engine;
    const uint32_t holes = engine->board->hole_count;
    uint64_t complement[MAX_WORDS] = {0};
    struct task task;
    task_copy(&task, &trial->course->task);
    engine_complement(engine, complement, trial->course->goal_pegs, engine->words);
    position_to_marks(task.start, holes, complement);
    engine_complement(engine, complement, view, engine->words);
    position_to_marks(task.goal, holes, complement);
    struct hole_lists windows = {0};
    for (size_t k = 0; k < cover->count; k++)
        hole_lists_add(&windows, cover->windows[k].holes, cover->windows[k].size);
    struct mixer *mixer = mixer_new(&task, &windows, PATTERN_DEPTH);
    struct pattern pattern = {0};
    while (mixer_step(mixer, &pattern, effort))
        continue;
    bool is_found = pattern.term_count > 0;
    int32_t *entry = potential->tables = allocate(cover->entry_count, sizeof *entry);
    for (size_t k = 0; k < pattern.term_count; k++)
        for (size_t i = 0; i >> pattern.terms[k].size == 0; i++) {
            is_found &= llabs(pattern.terms[k].values[i]) <= MAX_WINDOW_VALUE;
            *entry++ = (int32_t)pattern.terms[k].values[i];
        }
    pattern_clear(&pattern);
    mixer_free(mixer);
    hole_lists_clear(&windows);
    task_clear(&task);
    return is_found;
}

/* From one position after another, until some have taught nothing. */
static void learn(struct stock *stock, struct trial *trial, bool is_pattern,
                  const struct effort *effort)
{
    const uint32_t holes = stock->cover->board->hole_count;
    const size_t patience = is_pattern ? PATTERN_MISSES : PAGODA_MISSES;
    for (size_t misses = 0; misses < patience && trial->positions.count > misses &&
                            stock->count < MAX_PRUNERS / 4 && !effort_spent(effort);) {
        const uint64_t *view = sample_view(&trial->positions, misses);
        struct potential potential = {.weighting = allocate(holes + 1, sizeof(int64_t))};
        const bool is_found = is_pattern
                                  ? find_pattern(stock->cover, trial, view, &potential, effort)
                                  : find_pagoda(trial, view, &potential, effort);
        if (!is_found)
            potential_clear(&potential);
        misses += !(is_found && try_new(stock, potential, trial, effort));
    }
}

void stock_prune(struct stock *stock, struct trial *trial, const struct effort *effort)
{
    for (size_t i = stock->count; i-- > 0;)
        if (!stock->list[i].is_used)
            try_potential(stock, &stock->list[i], trial, effort);
    learn(stock, trial, false, effort);
    if (trial->seeks_patterns && stock->cover->count > 0)
        learn(stock, trial, true, effort);
}

/* On complements, a table runs from its other end. */
void stock_list(const struct stock *stock, enum direction side, struct exhaust *exhaust)
{
    const struct cover *cover = stock->cover;
    int64_t *values = allocate(cover->entry_count, sizeof *values);
    set_init(&exhaust->patterns[side], cover->entry_count);
    for (size_t i = stock->count; i-- > 0;) {
        const struct potential *potential = &stock->list[i];
        if (potential->is_used && !potential->tables)
            set_add(&exhaust->prunes, potential->weighting);
        if (!potential->is_used || !potential->tables)
            continue;
        for (const struct abstraction *window = cover->windows;
             window < cover->windows + cover->count; window++) {
            const int32_t *table = potential->tables + window->first_entry;
            for (size_t last = ((size_t)1 << window->size) - 1, k = 0; k <= last; k++)
                values[window->first_entry + k] = side == FORWARD ? -table[last - k] : table[k];
        }
        set_add(&exhaust->patterns[side], values);
    }
    free(values);
}
