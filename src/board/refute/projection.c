#include "board/refute/projection.h"

#include "base/tuning.h"
#include "board/engine/adjacency.h"
#include "kernel/memory.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { FILLINGS_PER_TICK = 32, ROUNDS_PER_LOOK = 2 /* for cycles */ };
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

/* Groups of holes. Each has the number of one of its holes, and the other terms are empty. */
struct groups {
    struct adjacency adjacency;
    struct term *terms;
    uint32_t *group_of;
    uint32_t *ties; /* all zeros between uses */
    uint32_t *others;
};

struct merger {
    uint32_t from, into;
    double score;
};

/* Counts a group's neighbours in each of the others, and lists those. Returns their number. */
static size_t count_ties(struct groups *groups, uint32_t group, uint32_t *total)
{
    const struct adjacency *adjacency = &groups->adjacency;
    const struct term *term = &groups->terms[group];
    size_t count = 0;
    for (const uint32_t *hole = term->holes; hole < term->holes + term->size; hole++)
        for (size_t i = adjacency->first_cluster[*hole]; i < adjacency->first_cluster[*hole + 1];
             i++)
            for (struct cluster rest = adjacency->clusters[i]; rest.holes;
                 rest.holes &= rest.holes - 1) {
                const uint32_t other = groups->group_of[cluster_first(rest)];
                *total += other != group;
                if (other != group && groups->ties[other]++ == 0)
                    groups->others[count++] = other;
            }
    return count;
}

/* The group that has the greatest share of its neighbours in one other, with room for it. So
 * leaves, corners and arms go whole. Its score is -INFINITY if there is none. */
static struct merger best_merger(struct groups *groups, struct random *random)
{
    enum { GRAIN = 1024 };
    struct merger best = {.score = -INFINITY};
    for (uint32_t from = 0; from < groups->adjacency.board->hole_count; from++) {
        const size_t size = groups->terms[from].size;
        uint32_t total = 0;
        for (size_t i = count_ties(groups, from, &total); i-- > 0;) {
            const uint32_t into = groups->others[i];
            const double score = (double)groups->ties[into] / total - MERGER_COST * (double)size +
                                 MERGER_NOISE * random_below(random, GRAIN) / GRAIN;
            if (size + groups->terms[into].size <= MAX_TERM_HOLES && score > best.score)
                best = (struct merger){from, into, score};
            groups->ties[into] = 0;
        }
    }
    return best;
}

static void merge(struct groups *groups, struct merger merger)
{
    struct term *from = &groups->terms[merger.from], *into = &groups->terms[merger.into];
    while (from->size > 0) {
        const uint32_t hole = into->holes[into->size++] = from->holes[--from->size];
        groups->group_of[hole] = merger.into;
    }
}

static void cut_up(struct hole_lists *windows, struct groups *groups, struct random *random,
                   const struct effort *effort)
{
    const uint32_t holes = groups->adjacency.board->hole_count;
    for (uint32_t hole = 0; hole < holes; hole++)
        groups->terms[groups->group_of[hole] = hole] = (struct term){.size = 1, .holes = {hole}};
    for (struct merger merger;
         !effort_spent(effort) && isfinite((merger = best_merger(groups, random)).score);) {
        merge(groups, merger);
        effort_charge(effort, holes);
    }
    *windows = (struct hole_lists){0};
    for (const struct term *term = groups->terms; term < groups->terms + holes; term++)
        if (term->size > 0)
            hole_lists_add(windows, term->holes, term->size);
}

/* How often a jump goes from one group to another. */
static size_t count_crossings(const struct groups *groups)
{
    const struct board *board = groups->adjacency.board;
    const uint32_t *group_of = groups->group_of;
    size_t count = 0;
    for (const struct jump *jump = board->jumps; jump < board->jumps + board->jump_count; jump++)
        count += (size_t)(group_of[jump->from] != group_of[jump->over]) +
                 (group_of[jump->over] != group_of[jump->to]);
    return count;
}

void projections_choose(struct hole_lists *windows, const struct board *board, size_t tries,
                        struct random *random, const struct effort *effort)
{
    struct groups groups = {.terms = allocate(board->hole_count, sizeof *groups.terms),
                            .group_of = allocate(board->hole_count, sizeof(uint32_t)),
                            .ties = allocate(board->hole_count, sizeof(uint32_t)),
                            .others = allocate(board->hole_count, sizeof(uint32_t))};
    adjacency_init(&groups.adjacency, board);
    *windows = (struct hole_lists){0};
    for (size_t fewest = SIZE_MAX; tries > 0; tries--) {
        struct hole_lists other;
        cut_up(&other, &groups, random, effort);
        const size_t crossings = count_crossings(&groups);
        hole_lists_clear(crossings < fewest ? windows : &other);
        if (crossings < fewest) {
            *windows = other;
            fewest = crossings;
        }
    }
    adjacency_clear(&groups.adjacency);
    free(groups.terms);
    free(groups.group_of);
    free(groups.ties);
    free(groups.others);
}

struct projection *projections_new(const struct task *task, const struct hole_lists *windows)
{
    struct projection *projections = allocate(windows->count, sizeof *projections);
    for (size_t k = 0; k < windows->count; k++) {
        struct term *term = &projections[k].term;
        term->size = windows->list[k].length;
        memcpy(term->holes, windows->list[k].holes, term->size * sizeof *term->holes);
        furnish(&projections[k], task);
    }
    return projections;
}

void projections_free(struct projection *windows, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        free(windows[i].term.values);
        free(windows[i].passages);
    }
    free(windows);
}

/* Many jumps across the border look alike from inside. Lists the cheapest of each kind, and returns
 * their number. */
static size_t list_cheapest(const struct projection *window, uint32_t *cheapest)
{
    const struct passage *passages = window->passages;
    size_t count = 0;
    for (uint32_t i = 0; i < window->passage_count; i++) {
        size_t k = 0;
        while (k < count && (passages[cheapest[k]].demand.pegs != passages[i].demand.pegs ||
                             passages[cheapest[k]].demand.empty != passages[i].demand.empty))
            k++;
        if (k == count || passages[i].price < passages[cheapest[k]].price)
            cheapest[k] = i;
        count += k == count;
    }
    return count;
}

/* One round of Bellman and Ford's method. Says whether any path became cheaper. */
static bool relax(struct projection *window, const uint32_t *cheapest, size_t count)
{
    bool cheaper = false;
    for (size_t k = 0; k < count; k++) {
        const uint32_t i = cheapest[k];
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
    uint32_t *cheapest = allocate(window->passage_count, sizeof *cheapest);
    const size_t kinds = list_cheapest(window, cheapest);
    size_t count = 0;
    for (size_t round = 1; count == 0 && relax(window, cheapest, kinds); round++) {
        if (round % ROUNDS_PER_LOOK == 0)
            count = list_cycles(window, cycles);
        effort_charge(effort, (kinds << window->term.size) / FILLINGS_PER_TICK);
    }
    free(cheapest);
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
