/* Looks for a play where jumps may be undone. A peg can then travel, by undoing one jump and making
 * another, so the way is to have few pegs and bring them together. Both ends go downhill on the
 * same slope, best first, until they meet or the start's side finds the goal. */
#include "board/methods.h"

#include "base/tuning.h"
#include "board/engine/adjacency.h"
#include "board/engine/direction.h"
#include "board/engine/plays.h"
#include "board/refute/colouring.h"
#include "board/refute/narrowing.h"
#include "kernel/memory.h"

#include <stdlib.h>

enum {
    TICKS_PER_CHILD = 4,
    BYTES_PER_POSITION = 80, /* besides three times its own */
    BLOCK_POSITIONS = 1 << 12,
};

struct visit {
    uint32_t parent, jump;
    uint32_t next; /* one more than the open position of the same height that waits behind it */
};

struct side {
    struct set positions;
    struct visit *visits;
    uint32_t *open; /* for each height, as `next` */
    size_t lowest;
};

struct descent {
    struct task task;
    struct engine engine;
    struct course course;
    uint32_t *heights; /* of a peg on each hole */
    size_t highest;    /* of any position */
    size_t side_count;
    struct side sides[2];
    uint32_t *jumps;
    struct allowance *allowance;
    size_t bytes;
};

static size_t height_of(const struct descent *descent, const uint64_t *position)
{
    size_t height = 0;
    for (size_t i = 0; i < descent->engine.words; i++)
        for (uint64_t rest = position[i]; rest; rest &= rest - 1)
            height += descent->heights[i * WORD_BITS + lowest_bit(rest)];
    return height;
}

/* Says whether the position is new. It waits at this height. */
static bool add(struct side *side, const uint64_t *position, size_t height, struct visit visit)
{
    const size_t known = side->positions.count;
    if (set_add(&side->positions, (const int64_t *)position) != known)
        return false;
    visit.next = side->open[height];
    side->visits = grow(side->visits, known, sizeof *side->visits);
    side->visits[known] = visit;
    side->open[height] = (uint32_t)known + 1;
    side->lowest = height < side->lowest ? height : side->lowest;
    return true;
}

static void add_side(struct descent *descent, const char *marks)
{
    struct side *side = &descent->sides[descent->side_count++];
    uint64_t position[MAX_WORDS] = {0};
    set_init(&side->positions, descent->engine.words);
    side->open = allocate(descent->highest + 1, sizeof *side->open);
    side->lowest = descent->highest;
    position_from_marks(position, descent->engine.board->hole_count, marks, MARK_PEG);
    add(side, position, height_of(descent, position), (struct visit){0});
}

/* The slope falls to a peg of the goal, or else to a hole that it leaves free, in each part. */
static void lay_slope(struct descent *descent)
{
    const struct board *board = descent->engine.board;
    uint32_t *distance = descent->heights = allocate(board->hole_count, sizeof *distance);
    uint32_t *part_of = allocate(board->hole_count, sizeof *part_of),
             *foot = allocate(board->hole_count, sizeof *foot);
    board_parts(board, part_of);
    for (uint32_t hole = 0; hole < board->hole_count; hole++) {
        const char mark = descent->task.goal[hole], best = descent->task.goal[foot[part_of[hole]]];
        if (part_of[hole] == hole || (mark != best && (mark == MARK_PEG || best == MARK_EMPTY)))
            foot[part_of[hole]] = hole;
    }
    for (uint32_t hole = 0; hole < board->hole_count; hole++)
        distance[hole] = foot[part_of[hole]] == hole ? 0 : NO_HOLE;
    struct adjacency adjacency;
    adjacency_init(&adjacency, board);
    adjacency_spread(&adjacency, distance);
    adjacency_clear(&adjacency);
    for (uint32_t hole = 0; hole < board->hole_count; hole++)
        descent->highest += descent->heights[hole] += PEG_HEIGHT;
    free(foot);
    free(part_of);
}

static void descent_init(struct descent *descent, struct subproblem *subproblem)
{
    const struct board *board = &subproblem->task.problem->board;
    task_copy(&descent->task, &subproblem->task);
    narrow_finishes(&descent->task, subproblem_classes(subproblem));
    engine_init(&descent->engine, board);
    course_init(&descent->course, COURSE_FORWARD, &descent->engine, &descent->task);
    descent->jumps = allocate(2 * board->jump_count, sizeof *descent->jumps);
    descent->allowance = subproblem->request.allowance;
    lay_slope(descent);
}

static void clear(void *state)
{
    struct descent *descent = state;
    for (struct side *side = descent->sides; side < descent->sides + descent->side_count; side++) {
        set_clear(&side->positions);
        free(side->visits);
        free(side->open);
    }
    allowance_return(descent->allowance, descent->bytes);
    free(descent->jumps);
    free(descent->heights);
    course_clear(&descent->course);
    engine_clear(&descent->engine);
    task_clear(&descent->task);
}

/* From a position back to its side's end. Made in that order, each jump undoes itself. */
static void trace(const struct descent *descent, const struct side *side, const uint64_t *position,
                  struct play *play)
{
    for (size_t at = set_find(&side->positions, (const int64_t *)position); at != 0;
         at = side->visits[at].parent)
        play_append_jump(play, descent->engine.board->jumps[side->visits[at].jump]);
}

static void offer_way(const struct descent *descent, const uint64_t *position, bool meets,
                      struct subproblem *subproblem)
{
    struct play back, play;
    play_init(&back, 1);
    trace(descent, &descent->sides[FORWARD], position, &back);
    play_reverse(&play, &back);
    if (meets)
        trace(descent, &descent->sides[BACKWARD], position, &play);
    offer_play(subproblem, &play);
    play_clear(&play);
    play_clear(&back);
}

/* Says whether a new position ends the search. */
static bool review(const struct descent *descent, enum direction direction,
                   const uint64_t *position, struct subproblem *subproblem)
{
    const size_t words = descent->engine.words;
    if (subproblem->request.question.measure == MEASURE_PEGS_LEFT) {
        if (position_pegs(position, words) < subproblem->upper)
            offer_way(descent, position, false, subproblem);
        return subproblem->is_settled;
    }
    const bool meets = set_has(&descent->sides[!direction].positions, (const int64_t *)position);
    if (!meets && !(direction == FORWARD && course_is_goal(&descent->course, position, words)))
        return false;
    offer_way(descent, position, meets, subproblem);
    return true;
}

/* Expands a side's lowest open position. A peg's journey begins uphill, so one undone jump is free:
 * otherwise all the positions below that ridge would come first. */
static enum progress expand(struct descent *descent, enum direction direction,
                            const struct turn *turn)
{
    struct side *side = &descent->sides[direction];
    const struct engine *engine = &descent->engine;
    while (side->lowest < descent->highest && side->open[side->lowest] == 0)
        side->lowest++;
    if (side->open[side->lowest] == 0)
        return direction == FORWARD ? FINISHED : GOING;
    const uint32_t parent = side->open[side->lowest] - 1;
    side->open[side->lowest] = side->visits[parent].next;
    uint64_t position[MAX_WORDS], complement[MAX_WORDS];
    position_copy(position, (const uint64_t *)set_key(&side->positions, parent), engine->words);
    engine_complement(engine, complement, position, engine->words);
    const size_t made = engine_jumps(engine, position, descent->jumps, engine->words);
    const size_t count =
        made + engine_jumps(engine, complement, descent->jumps + made, engine->words);
    const size_t height = height_of(descent, position);
    const bool was_free = side->lowest < height;
    effort_charge(turn->effort, (1 + count) * TICKS_PER_CHILD * engine->words);
    for (size_t i = 0; i < count; i++) {
        const struct jump jump = engine->board->jumps[descent->jumps[i]];
        position_jump(position, jump, engine->words);
        const size_t own = height_of(descent, position);
        if (add(side, position, i < made || was_free ? own : height,
                (struct visit){parent, descent->jumps[i], 0}) &&
            review(descent, direction, position, turn->subproblem))
            return FINISHED;
        position_jump(position, jump, engine->words);
    }
    return GOING;
}

static bool has_room(struct descent *descent)
{
    const size_t each = BYTES_PER_POSITION + 3 * descent->engine.words * sizeof(uint64_t);
    const size_t count =
        descent->sides[FORWARD].positions.count + descent->sides[BACKWARD].positions.count;
    const size_t needed = count * each + 2 * descent->highest * sizeof(uint32_t);
    if (needed <= descent->bytes)
        return true;
    const size_t more = needed - descent->bytes + BLOCK_POSITIONS * each;
    const bool is_granted = allowance_take(descent->allowance, more);
    descent->bytes += is_granted ? more : 0;
    return is_granted;
}

static enum progress step(struct turn *turn)
{
    struct descent *descent = turn->state;
    const struct task *task = &descent->task;
    if (turn->is_first) {
        descent_init(descent, turn->subproblem);
        if (!has_room(descent))
            return STARVED;
        add_side(descent, task->start);
        if (task_extra_pegs(task).low == 0 &&
            board_count(descent->engine.board, task->goal, MARK_PEG) > 0)
            add_side(descent, task->goal);
    }
    enum progress progress = GOING;
    while (progress == GOING && turn_goes_on(turn))
        for (size_t side = 0; progress == GOING && side < descent->side_count; side++)
            progress = has_room(descent) ? expand(descent, (enum direction)side, turn) : STARVED;
    turn_report(turn, "no %splay among %zu positions",
                turn->subproblem->upper == UNBOUNDED ? "" : "better ",
                descent->sides[FORWARD].positions.count);
    return progress;
}

const struct method downhill_method = {step, sizeof(struct descent), .clear = clear};
