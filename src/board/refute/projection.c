#include "board/refute/projection.h"

#include "board/engine/adjacency.h"
#include "kernel/memory.h"

#include <stdlib.h>

enum { FILLINGS_PER_TICK = 32 };
static const double LEAST_SAVING = 1e-7;

static unsigned bit_of(const struct term *term, uint32_t hole)
{
    unsigned bit = 0;
    for (size_t i = 0; i < term->size; i++)
        bit |= (unsigned)(term->holes[i] == hole) << i;
    return bit;
}

static struct demand marks_demand(const struct term *term, const char *marks)
{
    struct demand demand = {0, 0};
    for (size_t i = 0; i < term->size; i++) {
        demand.pegs |= (unsigned)(marks[term->holes[i]] == MARK_PEG) << i;
        demand.empty |= (unsigned)(marks[term->holes[i]] == MARK_EMPTY) << i;
    }
    return demand;
}

static void furnish(struct projection *window, const struct task *task)
{
    const struct board *board = &task->problem->board;
    const struct term *term = &window->term;
    window->term.values = allocate((size_t)1 << term->size, sizeof *term->values);
    window->start = marks_demand(term, task->start);
    window->goal = marks_demand(term, task->goal);
    for (size_t j = 0; j < board->jump_count; j++) {
        const struct jump jump = board->jumps[j];
        const struct demand demand = {bit_of(term, jump.from) | bit_of(term, jump.over),
                                      bit_of(term, jump.to)};
        if (!(demand.pegs | demand.empty))
            continue;
        window->passages = grow(window->passages, window->passage_count, sizeof(struct passage));
        window->passages[window->passage_count++] = (struct passage){j, demand, 0};
    }
}

struct cover {
    struct adjacency adjacency;
    double *centrality;
    bool *covered;
};

/* The most remote hole that may join a window, or NO_HOLE. */
static uint32_t next_hole(const struct cover *cover, const struct term *term)
{
    uint32_t best = NO_HOLE;
    for (uint32_t hole = 0; hole < cover->adjacency.board->hole_count; hole++) {
        bool fits = term->size == 0;
        for (size_t i = 0; i < term->size; i++)
            fits |= adjacency_adjoins(&cover->adjacency, term->holes[i], hole);
        if (fits && !cover->covered[hole] &&
            (best == NO_HOLE || cover->centrality[hole] < cover->centrality[best]))
            best = hole;
    }
    return best;
}

size_t projections_choose(struct projection **windows, const struct task *task)
{
    const struct board *board = &task->problem->board;
    struct cover cover = {.centrality = allocate(board->hole_count, sizeof(double)),
                          .covered = allocate(board->hole_count, sizeof(bool))};
    adjacency_init(&cover.adjacency, board);
    adjacency_centrality(&cover.adjacency, cover.centrality);
    size_t count = 0;
    *windows = NULL;
    for (uint32_t left = board->hole_count; left > 0; count++) {
        *windows = grow(*windows, count, sizeof **windows);
        struct projection *window = &(*windows)[count];
        *window = (struct projection){0};
        struct term *term = &window->term;
        for (uint32_t hole;
             term->size < MAX_TERM_HOLES && (hole = next_hole(&cover, term)) != NO_HOLE;) {
            left--;
            cover.covered[hole] = true;
            term->holes[term->size++] = hole;
        }
        furnish(window, task);
    }
    adjacency_clear(&cover.adjacency);
    free(cover.centrality);
    free(cover.covered);
    return count;
}

void projections_free(struct projection *windows, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        free(windows[i].term.values);
        free(windows[i].passages);
    }
    free(windows);
}

/* One round of Bellman and Ford's method. Says whether any path became cheaper. */
static bool relax(struct projection *window)
{
    bool cheaper = false;
    for (uint32_t i = 0; i < window->passage_count; i++) {
        const struct passage passage = window->passages[i];
        const unsigned others =
            ((1U << window->term.size) - 1) & ~(passage.demand.pegs | passage.demand.empty);
        unsigned rest = 0;
        do {
            const double cost = window->cost[rest | passage.demand.pegs] + passage.price;
            const unsigned after = rest | passage.demand.empty;
            if (cost < window->cost[after] - LEAST_SAVING) {
                window->cost[after] = cost;
                window->last[after] = i;
                cheaper = true;
            }
        } while ((rest = (rest - others) & others) != 0);
    }
    return cheaper;
}

static size_t list_cycles(const struct projection *window, unsigned *cycles)
{
    unsigned walk_of[MAX_FILLINGS] = {0};
    size_t count = 0;
    for (unsigned walk = 1; walk <= 1U << window->term.size; walk++) {
        unsigned filling = walk - 1;
        for (; !walk_of[filling] && window->last[filling] != NO_PASSAGE;
             filling = projection_before(window, filling))
            walk_of[filling] = walk;
        if (walk_of[filling] == walk)
            cycles[count++] = filling;
    }
    return count;
}

size_t projection_price(struct projection *window, double toll, unsigned *cycles,
                        const struct effort *effort)
{
    for (unsigned filling = 0; filling < 1U << window->term.size; filling++) {
        window->cost[filling] = filling == window->start.pegs ? 0 : toll;
        window->last[filling] = NO_PASSAGE;
    }
    size_t count = 0;
    while (count == 0 && relax(window)) {
        count = list_cycles(window, cycles);
        effort_charge(effort, (window->passage_count << window->term.size) / FILLINGS_PER_TICK);
    }
    return count;
}

unsigned projection_best_end(const struct projection *window)
{
    unsigned best = window->goal.pegs;
    for (unsigned filling = 0; filling < 1U << window->term.size; filling++)
        if (demand_suits(window->goal, filling) && window->cost[filling] < window->cost[best])
            best = filling;
    return best;
}
