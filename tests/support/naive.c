#include "tests/support/naive.h"

#include "kernel/memory.h"

#include <stdlib.h>
#include <string.h>

enum { NEVER = 200 }; /* more moves than any play has */

/* What the plays from the start to one position are like. */
struct arrival {
    mpz_t plays;
    uint8_t moves;                       /* the fewest */
    uint8_t moves_onto[NAIVE_MAX_HOLES]; /* the fewest, by where the last jump landed */
};

static int64_t bit(uint32_t hole)
{
    return INT64_C(1) << hole;
}

static int pegs_of(int64_t position)
{
    return __builtin_popcountll((uint64_t)position);
}

static bool make_jump(int64_t position, struct jump jump, int64_t *next)
{
    *next = position ^ bit(jump.from) ^ bit(jump.over) ^ bit(jump.to);
    return (position & bit(jump.from)) && (position & bit(jump.over)) && !(position & bit(jump.to));
}

static bool undo_jump(int64_t position, struct jump jump, int64_t *next)
{
    *next = position ^ bit(jump.from) ^ bit(jump.over) ^ bit(jump.to);
    return !(position & bit(jump.from)) && !(position & bit(jump.over)) &&
           (position & bit(jump.to));
}

static bool is_stuck(const struct board *board, int64_t position)
{
    int64_t next;
    for (size_t j = 0; j < board->jump_count; j++)
        if (make_jump(position, board->jumps[j], &next))
            return false;
    return true;
}

static bool is_goal(const struct problem *problem, int64_t position)
{
    if (problem->stuck && !is_stuck(&problem->board, position))
        return false;
    for (uint32_t hole = 0; hole < problem->board.hole_count; hole++)
        if (problem->goal[hole] == (position & bit(hole) ? MARK_EMPTY : MARK_PEG))
            return false;
    return problem->most == ANY_NUMBER || pegs_of(position) <= problem->most;
}

/* Breadth first, so that without unjumps every jump leads to a later position. Returns the fewest
 * jumps to each. */
static int64_t *list_positions(struct set *positions, const struct problem *problem)
{
    const struct board *board = &problem->board;
    int64_t start = 0, next;
    for (uint32_t hole = 0; hole < board->hole_count; hole++)
        if (problem->start[hole] == MARK_PEG)
            start |= bit(hole);
    set_init(positions, 1);
    if (!problem->any_vacancy)
        set_add(positions, &start);
    for (uint32_t hole = 0; problem->any_vacancy && hole < board->hole_count; hole++)
        if (start & bit(hole))
            set_add(positions, &(int64_t){start ^ bit(hole)});
    int64_t *jumps = allocate(NAIVE_MAX_HOLES + 2, sizeof *jumps);
    for (size_t i = 0, room = NAIVE_MAX_HOLES + 2; i < positions->count; i++)
        for (size_t j = 0; j < board->jump_count; j++) {
            const int64_t position = *set_key(positions, i);
            const size_t count = positions->count;
            if (count == room)
                jumps = reallocate(jumps, room *= 2, sizeof *jumps);
            if ((make_jump(position, board->jumps[j], &next) ||
                 (problem->unjumps && undo_jump(position, board->jumps[j], &next))) &&
                set_add(positions, &next) == count)
                jumps[count] = jumps[i] + 1;
        }
    return jumps;
}

static void arrive(struct arrival *after, const struct arrival *before, struct jump jump)
{
    uint8_t moves = (uint8_t)(before->moves + 1);
    if (before->moves_onto[jump.from] < moves)
        moves = before->moves_onto[jump.from];
    if (moves < after->moves_onto[jump.to])
        after->moves_onto[jump.to] = moves;
    if (moves < after->moves)
        after->moves = moves;
    mpz_add(after->plays, after->plays, before->plays);
}

static struct arrival *find_arrivals(const struct set *positions, const int64_t *jumps,
                                     const struct board *board)
{
    struct arrival *arrivals = allocate(positions->count, sizeof *arrivals);
    for (size_t i = 0; i < positions->count; i++) {
        mpz_init_set_ui(arrivals[i].plays, jumps[i] == 0);
        arrivals[i].moves = jumps[i] == 0 ? 0 : NEVER;
        memset(arrivals[i].moves_onto, NEVER, sizeof arrivals[i].moves_onto);
    }
    int64_t next;
    for (size_t i = 0; i < positions->count; i++)
        for (size_t j = 0; j < board->jump_count; j++)
            if (make_jump(*set_key(positions, i), board->jumps[j], &next))
                arrive(&arrivals[set_find(positions, &next)], &arrivals[i], board->jumps[j]);
    return arrivals;
}

static bool *find_wins(const struct set *positions, const struct problem *problem)
{
    bool *wins = allocate(positions->count, sizeof *wins);
    int64_t next;
    for (size_t i = positions->count; i-- > 0;) {
        wins[i] = is_goal(problem, *set_key(positions, i));
        for (size_t j = 0; j < problem->board.jump_count && !wins[i]; j++)
            if (make_jump(*set_key(positions, i), problem->board.jumps[j], &next))
                wins[i] = wins[set_find(positions, &next)];
    }
    return wins;
}

static void lower(int64_t *fewest, int64_t value)
{
    if (*fewest == NAIVE_NONE || value < *fewest)
        *fewest = value;
}

static void tally(struct naive_counts *counts, bool wins, bool at_goal, const mpz_t plays)
{
    counts->reachable++;
    counts->winning += wins;
    if (at_goal)
        mpz_add(counts->solutions, counts->solutions, plays);
}

void naive_solve(struct naive *naive, const struct problem *problem)
{
    if (problem->is_army || problem->board.hole_count > NAIVE_MAX_HOLES)
        abort();
    *naive = (struct naive){.fewest = {NAIVE_NONE, NAIVE_NONE, NAIVE_NONE, NAIVE_NONE}};
    mpz_inits(naive->total.solutions, naive->total.games, NULL);
    for (size_t pegs = 0; pegs <= NAIVE_MAX_HOLES; pegs++)
        mpz_inits(naive->by_pegs[pegs].solutions, naive->by_pegs[pegs].games, NULL);

    int64_t *jumps = list_positions(&naive->positions, problem);
    naive->wins = find_wins(&naive->positions, problem);
    struct arrival *arrivals = find_arrivals(&naive->positions, jumps, &problem->board);
    for (size_t i = 0; i < naive->positions.count; i++) {
        const int64_t position = *set_key(&naive->positions, i);
        const int pegs = pegs_of(position);
        const bool at_goal = is_goal(problem, position);
        tally(&naive->total, naive->wins[i], at_goal, arrivals[i].plays);
        tally(&naive->by_pegs[pegs], naive->wins[i], at_goal, arrivals[i].plays);
        lower(&naive->fewest[MEASURE_PEGS_LEFT], pegs);
        if (is_stuck(&problem->board, position)) {
            mpz_add(naive->total.games, naive->total.games, arrivals[i].plays);
            mpz_add(naive->by_pegs[pegs].games, naive->by_pegs[pegs].games, arrivals[i].plays);
        }
        if (at_goal) {
            lower(&naive->fewest[MEASURE_JUMPS], jumps[i]);
            lower(&naive->fewest[MEASURE_MOVES], arrivals[i].moves);
        }
        mpz_clear(arrivals[i].plays);
    }
    naive->solvable = naive->fewest[MEASURE_JUMPS] != NAIVE_NONE;
    free(arrivals);
    free(jumps);
}

void naive_clear(struct naive *naive)
{
    mpz_clears(naive->total.solutions, naive->total.games, NULL);
    for (size_t pegs = 0; pegs <= NAIVE_MAX_HOLES; pegs++)
        mpz_clears(naive->by_pegs[pegs].solutions, naive->by_pegs[pegs].games, NULL);
    set_clear(&naive->positions);
    free(naive->wins);
}
