/* Knuth's estimate of a tree would count a position once for each play that leads to it. So a
 * position passes its share on to each child, and the child divides by its number of parents. That
 * is taken to be the number of its last jumps that commute with each other, which is a little low.
 */
#include "board/survey/scout.h"

#include "base/tuning.h"
#include "kernel/memory.h"

#include <math.h>
#include <stdlib.h>

enum { CHILD_TICKS = 6, SPARE_WIDTH = 3 };
static const double ENDLESS = 1e15;

static size_t jump_words(const struct scout *scout)
{
    return words_for_holes((uint32_t)scout->course->engine->board->jump_count);
}

void scout_clear(struct scout *scout)
{
    sample_clear(&scout->layer);
    sample_clear(&scout->seen);
    free(scout->touching);
    equation_free(scout->equation);
}

void scout_set_out(struct scout *scout)
{
    const struct engine *engine = scout->course->engine;
    const struct board *board = engine->board;
    const size_t width = jump_words(scout);
    scout_clear(scout);
    stock_withdraw(scout->stock, scout->course);
    scout->depth = 0;
    scout->layer.words = engine->words + width;
    scout->seen.words = engine->words;
    scout->equation = equation_new(board);
    scout->touching = allocate(board->hole_count * width, sizeof *scout->touching);
    for (uint32_t j = 0; j < board->jump_count; j++) {
        position_flip(scout->touching + board->jumps[j].from * width, j, width);
        position_flip(scout->touching + board->jumps[j].over * width, j, width);
        position_flip(scout->touching + board->jumps[j].to * width, j, width);
    }
    uint64_t *seed = allocate(scout->layer.words, sizeof *seed);
    position_copy(seed, scout->course->seeds, engine->words);
    sample_add(&scout->layer, seed, 1);
    sample_add(&scout->seen, seed, 1);
    free(seed);
}

/* Adds a parent's share and last jumps to its child's. */
static void inherit(const struct scout *scout, size_t parent, uint32_t number,
                    struct sample *children, size_t child)
{
    const struct engine *engine = scout->course->engine;
    const struct jump jump = engine->board->jumps[number];
    const size_t width = jump_words(scout);
    const uint64_t *before = sample_view(&scout->layer, parent) + engine->words;
    uint64_t *last = sample_view(children, child) + engine->words;
    for (size_t i = 0; i < width; i++)
        last[i] |= before[i] &
                   ~(scout->touching[jump.from * width + i] |
                     scout->touching[jump.over * width + i] | scout->touching[jump.to * width + i]);
    last[number / WORD_BITS] |= UINT64_C(1) << number % WORD_BITS;
    children->shares[child] += scout->layer.shares[parent];
}

static struct sample children_of(const struct scout *scout)
{
    const struct engine *engine = scout->course->engine;
    struct sample children = {.words = scout->layer.words};
    struct set known;
    set_init(&known, engine->words);
    uint32_t *jumps = allocate(engine->board->jump_count, sizeof *jumps);
    uint64_t *child = allocate(children.words, sizeof *child);
    for (size_t parent = 0; parent < scout->layer.count; parent++) {
        const uint64_t *view = sample_view(&scout->layer, parent);
        for (size_t k = engine_jumps(engine, view, jumps, engine->words); k-- > 0;) {
            position_copy(child, view, engine->words);
            position_jump(child, engine->board->jumps[jumps[k]], engine->words);
            const size_t number = set_add(&known, (const int64_t *)child);
            if (number == children.count)
                sample_add(&children, child, 0);
            inherit(scout, parent, jumps[k], &children, number);
        }
    }
    for (size_t i = 0; i < children.count; i++) {
        const uint32_t parents =
            position_pegs(sample_view(&children, i) + engine->words, jump_words(scout));
        children.shares[i] = fmax(1, children.shares[i] / parents);
    }
    free(child);
    free(jumps);
    set_clear(&known);
    return children;
}

struct sifting {
    struct sample *sample;
    const struct pagoda_blocks *pruner;
};

INLINE void sift_body(const struct sifting *sifting, size_t words)
{
    struct sample *sample = sifting->sample;
    block *spare = allocate(2 * sifting->pruner->blocks, sizeof *spare);
    entry_row at = {0};
    const size_t count = sample->count;
    sample->count = 0;
    for (size_t i = 0; i < count; i++)
        if (pruner_spare(sifting->pruner, sample_view(sample, i), 1, spare, &at, words))
            sample_move(sample, sample->count++, i);
    free(spare);
}
SPECIALISE(sift, sift_body)

static void drop_pruned(struct sample *sample, const struct course *course)
{
    sift(course->engine, &(struct sifting){sample, &course->pruner});
}

/* Takes the positions over. Only those on this side of the cut are worth pruning. */
static void study(struct scout *scout, struct sample drawn, bool seeks_patterns,
                  const struct effort *effort)
{
    struct trial trial = {scout->course, drawn, scout->equation, seeks_patterns};
    trial.positions.count = 0;
    for (size_t i = 0; i < drawn.count; i++)
        if (cut_holds(scout->cut, scout->side, sample_view(&drawn, i)))
            sample_move(&trial.positions, trial.positions.count++, i);
    drop_pruned(&trial.positions, scout->course);
    if (trial.positions.count >= LEAST_SURVEYED)
        stock_prune(scout->stock, &trial, effort);
    equation_park(scout->equation);
    sample_clear(&trial.positions);
}

static size_t draw(struct scout *scout, size_t count)
{
    return random_next(&scout->random) % count;
}

void scout_study(struct scout *scout, const struct layer *layer, const struct effort *effort)
{
    const size_t words = scout->seen.words;
    struct sample drawn = {.words = words};
    for (size_t i = 0; layer->count >= LEAST_SURVEYED && i < SURVEY_TRIAL; i++) {
        sample_add(&drawn, layer->positions + draw(scout, layer->count) * words, 1);
        course_view(scout->course, sample_view(&drawn, i), sample_view(&drawn, i), words);
    }
    study(scout, drawn, true, effort);
}

void scout_give_up(struct scout *scout)
{
    for (size_t i = 0; i < scout->layer.count; i++)
        sample_add(&scout->seen, sample_view(&scout->layer, i), ENDLESS);
    sample_clear(&scout->layer);
}

/* A layer is thinned in two steps, so that enough of it outlasts what is learnt in between. */
void scout_advance(struct scout *scout, const struct effort *effort)
{
    const uint32_t holes = scout->course->engine->board->hole_count;
    struct sample *layer = &scout->layer, children = {.words = layer->words},
                  drawn = {.words = scout->seen.words};
    if ((int64_t)++scout->depth <= scout->course->length)
        children = children_of(scout);
    effort_charge(effort, 1 + CHILD_TICKS * children.count);
    sample_clear(layer);
    *layer = children;
    drop_pruned(layer, scout->course);
    sample_thin(layer, SPARE_WIDTH * SURVEY_WIDTH, scout->cut->tilt, holes);
    for (size_t i = 0; layer->count >= LEAST_SURVEYED && i < SURVEY_TRIAL; i++)
        sample_add(&drawn, sample_view(layer, draw(scout, layer->count)), 1);
    const size_t known = scout->course->pruner.count;
    study(scout, drawn, scout->pattern_spacing > 0 && scout->depth % scout->pattern_spacing == 0,
          effort);
    if (scout->course->pruner.count > known)
        drop_pruned(layer, scout->course);
    sample_thin(layer, SURVEY_WIDTH, scout->cut->tilt, holes);
    for (size_t i = 0; i < layer->count; i++)
        sample_add(&scout->seen, sample_view(layer, i), layer->shares[i]);
}
