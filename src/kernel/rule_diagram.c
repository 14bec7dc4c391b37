/* The rule `diagram`. Sound because a play never leaves the sets, and they hold no goal position.
 *
 * A pair (x, y) of nodes on one level is an obligation, that x's set lies within y's. One sweep
 * from the top level down turns all obligations into those of the level below. */
#include "kernel/diagram.h"
#include "kernel/memory.h"
#include "kernel/rules.h"

#include <stdlib.h>

static bool read_level(struct reader *in, const struct board *board, struct diagram *diagram)
{
    const int64_t below = diagram->levels[diagram->height].width;
    struct diagram_level *level = &diagram->levels[diagram->height + 1];
    if (!read_keyword(in, "level") || !read_hole(in, board, &level->hole))
        return false;
    if (diagram->level_of[level->hole] != 0)
        return refuse(in, FAULT_MALFORMED, "a hole has two levels");
    diagram->level_of[level->hole] = ++diagram->height;
    level->children = grow(NULL, 0, sizeof *level->children);
    level->children[0][0] = level->children[0][1] = 0;
    while (reader_more(in)) {
        int64_t empty, full;
        if (!read_integer(in, "a node", 0, below, &empty) ||
            !read_integer(in, "a node", 0, below, &full))
            return false;
        level->children = grow(level->children, ++level->width, sizeof *level->children);
        level->children[level->width][0] = (uint32_t)empty;
        level->children[level->width][1] = (uint32_t)full;
    }
    return read_line_end(in);
}

bool read_diagram(struct reader *in, const struct board *board, struct diagram *diagram)
{
    *diagram = (struct diagram){.levels = allocate(board->hole_count + 1, sizeof *diagram->levels),
                                .level_of = allocate(board->hole_count, sizeof *diagram->level_of)};
    diagram->levels[0].width = 1;
    bool read = read_line_end(in);
    while (read && diagram->height < board->hole_count)
        read = read_level(in, board, diagram);
    if (!read || !read_keyword(in, "sets"))
        return false;
    do {
        int64_t root;
        if (!read_integer(in, "a node", 0, diagram->levels[diagram->height].width, &root))
            return false;
        diagram->sets = grow(diagram->sets, diagram->set_count, sizeof *diagram->sets);
        diagram->sets[diagram->set_count++] = (uint32_t)root;
    } while (reader_more(in));
    return read_line_end(in);
}

void diagram_clear(struct diagram *diagram)
{
    for (uint32_t level = 1; level <= diagram->height; level++)
        free(diagram->levels[level].children);
    free(diagram->levels);
    free(diagram->level_of);
    free(diagram->sets);
}

struct range diagram_pegs(const struct diagram *diagram, uint32_t set, const char *marks)
{
    static const struct range NONE = {INT32_MAX, INT32_MIN};
    struct range *below = duplicate((struct range[]){NONE, {0, 0}}, 2, sizeof *below);
    for (const struct diagram_level *level = diagram->levels + 1;
         level <= diagram->levels + diagram->height; level++) {
        struct range *pegs = allocate(level->width + 1, sizeof *pegs);
        for (uint32_t node = 0; node <= level->width; node++) {
            const struct range empty =
                marks[level->hole] == MARK_PEG ? NONE : below[level->children[node][0]];
            const struct range full =
                marks[level->hole] == MARK_EMPTY ? NONE : below[level->children[node][1]];
            pegs[node] = empty;
            if (full.low <= full.high)
                pegs[node] = (struct range){empty.low <= full.low ? empty.low : full.low + 1,
                                            empty.high > full.high ? empty.high : full.high + 1};
        }
        free(below);
        below = pegs;
    }
    const struct range pegs = below[set];
    free(below);
    return pegs;
}

struct sweep {
    const struct diagram *diagram;
    struct checker *checker;
    struct set *owed; /* for each level */
    size_t owed_count;
};

static bool add_pair(struct sweep *sweep, struct set *pairs, uint32_t x, uint32_t y)
{
    if (x != 0 && set_add(pairs, &(int64_t){(int64_t)x << 32 | y}) == MAX_PAIRS)
        return fail(sweep->checker->fault, FAULT_MALFORMED,
                    "a diagram has a limit of %d pairs of nodes on a level", MAX_PAIRS);
    return true;
}

enum { UNTOUCHED = -1 };

/* Takes pairs down one level. Its hole keeps what it has, or else `was` changes to the other. */
static bool descend(struct sweep *sweep, uint32_t level, const struct set *pairs, int was,
                    struct set *below, bool drops_equal)
{
    uint32_t(*children)[2] = sweep->diagram->levels[level].children;
    for (size_t i = 0; i < pairs->count; i++)
        for (int peg = 0; peg <= 1; peg++) {
            const uint32_t x = children[pairs->keys[i] >> 32][peg];
            const uint32_t y = children[(uint32_t)pairs->keys[i]][was == UNTOUCHED ? peg : !peg];
            if ((was == UNTOUCHED || was == peg) && !(drops_equal && x == y) &&
                !add_pair(sweep, below, x, y))
                return false;
        }
    return in_time(sweep->checker->limits, sweep->checker->fault);
}

/* The levels of the highest and the lowest hole of a jump. */
static struct range span_of(const struct diagram *diagram, struct jump jump)
{
    const uint32_t holes[] = {jump.from, jump.over, jump.to};
    struct range span = {diagram->height, 0};
    for (size_t i = 0; i < 3; i++) {
        const int64_t level = diagram->level_of[holes[i]];
        span = (struct range){level < span.low ? level : span.low,
                              level > span.high ? level : span.high};
    }
    return span;
}

/* From pairs on the jump's highest level, to what is owed below its lowest. */
static bool cross(struct sweep *sweep, const struct set *paths, struct jump jump, bool undoes)
{
    const struct range span = span_of(sweep->diagram, jump);
    struct set pairs, *owed = &sweep->owed[span.low - 1];
    set_init(&pairs, 1);
    sweep->owed_count -= owed->count;
    bool holds = true;
    for (uint32_t level = (uint32_t)span.high; holds && level >= span.low; level--) {
        const uint32_t hole = sweep->diagram->levels[level].hole;
        const int was = hole == jump.to                          ? undoes
                        : hole == jump.from || hole == jump.over ? !undoes
                                                                 : UNTOUCHED;
        struct set below;
        set_init(&below, 1);
        holds = descend(sweep, level, level == span.high ? paths : &pairs, was,
                        level == span.low ? owed : &below, level == span.low);
        set_clear(&pairs);
        pairs = below;
    }
    set_clear(&pairs);
    sweep->owed_count += owed->count;
    if (holds && sweep->owed_count > sweep->checker->limits->memory / (8 * sizeof(int64_t)))
        return fail(sweep->checker->fault, FAULT_RESOURCES,
                    "the diagram's check ran out of memory");
    return holds;
}

/* `paths` are the pairs that the same filling of the holes above leads to, in one set and the next.
 * They are owed too, so that each set lies within the next. */
static bool sweep_down(struct sweep *sweep, const struct task *task, struct set *paths)
{
    const struct board *board = &task->problem->board;
    /* The jumps whose highest hole is on each level, as lists. */
    size_t *first = allocate(board->hole_count + 1, sizeof *first),
           *next = allocate(board->jump_count, sizeof *next);
    for (size_t j = 0; j < board->jump_count; j++) {
        size_t *head = &first[span_of(sweep->diagram, board->jumps[j]).high];
        next[j] = *head;
        *head = j + 1;
    }
    bool holds = true;
    for (uint32_t level = board->hole_count; holds && level > 0; level--) {
        for (size_t j = first[level]; holds && j > 0; j = next[j - 1])
            holds = cross(sweep, paths, board->jumps[j - 1], false) &&
                    (!task->unjumps || cross(sweep, paths, board->jumps[j - 1], true));
        struct set below, *owed = &sweep->owed[level];
        set_init(&below, 1);
        sweep->owed_count -= owed[0].count + owed[-1].count;
        holds = holds && descend(sweep, level, owed, UNTOUCHED, owed - 1, true) &&
                descend(sweep, level, paths, UNTOUCHED, &below, false);
        sweep->owed_count += owed[-1].count;
        set_clear(owed);
        set_clear(paths);
        *paths = below;
    }
    free(first);
    free(next);
    const int64_t broken = INT64_C(1) << 32; /* the pair (1, 0) */
    if (holds && (set_has(sweep->owed, &broken) || set_has(paths, &broken)))
        return fail(sweep->checker->fault, FAULT_WRONG, "a jump leads out of the diagram's sets");
    return holds;
}

/* With a set for each jump of the budget, each need only lead into the next. */
static bool is_layered(const struct task *task, const struct diagram *diagram)
{
    return task->measure == MEASURE_JUMPS && task->budget < (int64_t)diagram->set_count;
}

static bool is_closed(struct checker *checker, const struct task *task,
                      const struct diagram *diagram)
{
    struct sweep sweep = {diagram, checker,
                          .owed = allocate(diagram->height + 1, sizeof *sweep.owed)};
    struct set paths;
    set_init(&paths, 1);
    for (uint32_t level = 0; level <= diagram->height; level++)
        set_init(&sweep.owed[level], 1);
    const size_t step = is_layered(task, diagram);
    bool holds = true;
    for (size_t i = 0; holds && i + step < diagram->set_count; i++)
        holds = add_pair(&sweep, &paths, diagram->sets[i], diagram->sets[i + step]);
    holds = holds && sweep_down(&sweep, task, &paths);
    for (uint32_t level = 0; level <= diagram->height; level++)
        set_clear(&sweep.owed[level]);
    free(sweep.owed);
    set_clear(&paths);
    return holds;
}

static bool check_ends(const struct task *task, const struct diagram *diagram, struct fault *fault)
{
    const int64_t last = (int64_t)diagram->set_count - 1;
    const bool counts_jumps = task->measure == MEASURE_JUMPS;
    if (last > 0 && !is_layered(task, diagram))
        return fail(fault, FAULT_WRONG, "the diagram's sets do not last for the budget in jumps");
    const struct range start = diagram_pegs(diagram, diagram->sets[0], task->start);
    if (start.low > start.high)
        return fail(fault, FAULT_WRONG, "the diagram's first set lacks the start");
    const struct range goal = diagram_pegs(diagram, diagram->sets[last], task->goal);
    const bool too_few =
        goal.high < task->least || (counts_jumps && goal.high < start.low - task->budget);
    if (goal.low <= task->most && !too_few)
        return fail(fault, FAULT_WRONG, "the diagram's last set may hold a goal position");
    return true;
}

bool rule_diagram(struct checker *checker, const struct task *task)
{
    struct diagram diagram;
    const bool refuted = read_diagram(checker->in, &task->problem->board, &diagram) &&
                         check_ends(task, &diagram, checker->fault) &&
                         is_closed(checker, task, &diagram);
    diagram_clear(&diagram);
    return refuted;
}
