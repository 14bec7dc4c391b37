/* A jump and its reverse together show that twice the class of a jumped hole is zero. So every
 * invariant is made of classes modulo 2, and of the peg counts of sets that are never jumped.
 * One-way jumps may have further invariants, which are not looked for. */
#include "board/refute/colouring.h"

#include "board/engine/classes.h"
#include "board/methods.h"
#include "kernel/memory.h"
#include "proof/leaves.h"

#include <stdlib.h>

enum { CLASS_BITS = 64, BITS_FOR_MANY_PEGS = 10, MOST_THREE_COLOURINGS = 4 };

/* The colourings modulo 2 that are the chosen bits of each hole's class. */
struct choice {
    const uint64_t *class_of;
    uint64_t bits;
};

static bool separates(const struct colouring *colouring, const struct task *task,
                      const struct effort *effort)
{
    const struct limits limits = effort_limits(effort);
    struct fault fault;
    return colouring_separates(colouring, task, &limits, &fault);
}

static struct colouring chosen_colouring(const struct board *board, struct choice choice)
{
    struct colouring colouring = {
        .class_count = 1, .class_of = allocate(board->hole_count, sizeof *colouring.class_of)};
    for (uint64_t rest = choice.bits; rest; rest &= rest - 1) {
        for (uint32_t hole = 0; hole < board->hole_count; hole++)
            if (choice.class_of[hole] & rest & -rest)
                colouring.class_of[hole] += colouring.class_count;
        colouring.moduli[colouring.modulus_count++] = 2;
        colouring.class_count *= 2;
    }
    return colouring;
}

static bool choice_separates(struct choice choice, const struct task *task,
                             const struct effort *effort)
{
    if (choice.bits == 0 || __builtin_popcountll(choice.bits) > MAX_MODULI)
        return false;
    struct colouring colouring = chosen_colouring(&task->problem->board, choice);
    const bool holds = separates(&colouring, task, effort);
    colouring_clear(&colouring);
    return holds;
}

/* Leaves out each group of `width` bits that the refutation can do without. */
static struct proof *leanest_proof(struct choice choice, unsigned width, const struct task *task,
                                   const struct effort *effort)
{
    if (!choice_separates(choice, task, effort))
        return NULL;
    for (uint64_t group = UINT64_MAX << (CLASS_BITS - width); group; group >>= width) {
        const struct choice fewer = {choice.class_of, choice.bits & ~group};
        if (fewer.bits != choice.bits && choice_separates(fewer, task, effort))
            choice = fewer;
    }
    struct colouring colouring = chosen_colouring(&task->problem->board, choice);
    struct proof *proof = proof_colouring(task->problem, &colouring);
    colouring_clear(&colouring);
    return proof;
}

/* Colours a grid by a linear form of the cell modulo 3, whose coefficients are the digits of `form`
 * in base 3. The colours are the three classes of two bits that are not zero. */
static uint64_t stripe_colour(const struct board *board, uint32_t form, uint32_t hole)
{
    const struct grid grid = board->grid;
    const uint32_t cell = board->cell_of[hole], line = cell / grid.columns;
    const uint32_t sum = form % 3 * (cell % grid.columns) + form / 3 % 3 * (line % grid.rows) +
                         form / 9 * (line / grid.rows);
    return sum % 3 + 1;
}

static bool stripes_fit(const struct board *board, uint32_t form)
{
    for (size_t j = 0; j < board->jump_count; j++)
        if (stripe_colour(board, form, board->jumps[j].from) ==
            stripe_colour(board, form, board->jumps[j].over))
            return false;
    return true;
}

/* Stripes in three colours are easier to follow than other colourings of the same strength. */
static struct proof *striped_proof(const struct task *task, const struct effort *effort)
{
    /* Those whose first digit is 1; their negatives give the same stripes. */
    static const uint32_t forms[] = {4, 5, 1, 3, 13, 14, 16, 17, 9, 10, 11, 12, 15};
    enum { PLANE_FORMS = 4 };
    const struct board *board = &task->problem->board;
    const size_t form_count = board->grid.layers == 1 ? PLANE_FORMS : sizeof forms / sizeof *forms;
    uint64_t *colours = allocate(board->hole_count, sizeof *colours);
    unsigned bits = 0;
    for (size_t i = 0; i < form_count && bits < 2 * MOST_THREE_COLOURINGS; i++) {
        if (!stripes_fit(board, forms[i]))
            continue;
        for (uint32_t hole = 0; hole < board->hole_count; hole++)
            colours[hole] |= stripe_colour(board, forms[i], hole) << bits;
        bits += 2;
    }
    struct proof *proof =
        leanest_proof((struct choice){colours, (UINT64_C(1) << bits) - 1}, 2, task, effort);
    free(colours);
    return proof;
}

static uint64_t reduce(uint64_t value, const uint64_t *basis)
{
    for (unsigned bit = 0; bit < CLASS_BITS && value >> bit; bit++)
        if (value >> bit & 1)
            value ^= basis[bit];
    return value;
}

/* Fills `reduced` with the classes modulo those of the free holes, which thus all become zero. */
static void ignore_free_holes(const struct task *task, const uint64_t *class_of, uint64_t *reduced)
{
    const uint32_t holes = task->problem->board.hole_count;
    uint64_t basis[CLASS_BITS] = {0}; /* by lowest bit */
    for (uint32_t hole = 0; hole < holes; hole++) {
        const uint64_t rest = task->goal[hole] == MARK_FREE ? reduce(class_of[hole], basis) : 0;
        if (rest)
            basis[__builtin_ctzll(rest)] = rest;
    }
    for (uint32_t hole = 0; hole < holes; hole++)
        reduced[hole] = reduce(class_of[hole], basis);
}

/* Bits that tell the start from each goal with one extra peg or none, or 0 if there are none. */
static uint64_t telling_bits(const struct task *task, const uint64_t *class_of)
{
    const struct range extra = task_extra_pegs(task);
    const uint64_t missing = classes_missing(class_of, task);
    uint64_t bits = missing & -missing, all = 0;
    if (extra.low == 0 && missing == 0)
        return 0;
    for (uint32_t hole = 0; hole < task->problem->board.hole_count; hole++) {
        if (task->goal[hole] != MARK_FREE)
            continue;
        const uint64_t difference = class_of[hole] ^ missing;
        if (difference == 0)
            return 0;
        if (!(difference & bits))
            bits |= difference & -difference;
        all |= difference;
    }
    for (; extra.high > 1 && all && __builtin_popcountll(bits) < BITS_FOR_MANY_PEGS; all &= all - 1)
        bits |= all & -all;
    return bits;
}

static struct proof *parity_proof(const struct task *task, const uint64_t *class_of,
                                  const struct effort *effort)
{
    const struct board *board = &task->problem->board;
    uint64_t *reduced = allocate(board->hole_count, sizeof *reduced);
    ignore_free_holes(task, class_of, reduced);
    const uint64_t missing = classes_missing(reduced, task);
    const struct choice choice = missing ? (struct choice){reduced, missing & -missing}
                                         : (struct choice){class_of, telling_bits(task, class_of)};
    struct proof *proof =
        choice.bits && board->kind == BOARD_GRID ? striped_proof(task, effort) : NULL;
    if (!proof)
        proof = leanest_proof(choice, 1, task, effort);
    free(reduced);
    return proof;
}

/* Lists the holes that a peg on `hole` can visit, and says whether none of them is ever jumped. */
static bool walk_safely(const struct board *board, uint32_t hole, const bool *jumped, bool *seen,
                        uint32_t *walk, uint32_t *length)
{
    bool safe = true;
    walk[0] = hole;
    seen[hole] = true;
    *length = 1;
    for (uint32_t i = 0; i < *length; i++) {
        safe = safe && !jumped[walk[i]];
        for (int back = 0; back <= 1; back++) {
            const struct jump *jumps = back ? board->reversed : board->jumps;
            const size_t *first = back ? board->first_reversed : board->first_jump;
            for (size_t j = first[walk[i]]; j < first[walk[i] + 1]; j++)
                if (!seen[jumps[j].to]) {
                    seen[jumps[j].to] = true;
                    walk[(*length)++] = jumps[j].to;
                }
        }
    }
    return safe;
}

/* Counts the pegs on these holes, with a modulus that is too large to matter. */
static struct proof *count_proof(const struct task *task, const uint32_t *holes, uint32_t count)
{
    int64_t surplus = 0, free_holes = 0;
    for (uint32_t i = 0; i < count; i++) {
        surplus += (task->start[holes[i]] == MARK_PEG) - (task->goal[holes[i]] == MARK_PEG);
        free_holes += task->goal[holes[i]] == MARK_FREE;
    }
    const bool fits = surplus == 0 || (surplus > 0 && surplus <= free_holes &&
                                       surplus <= task_extra_pegs(task).high);
    if (fits || count >= MAX_CLASSES)
        return NULL;
    struct colouring colouring = {
        .modulus_count = 1,
        .moduli = {count + 1},
        .class_count = count + 1,
        .class_of = allocate(task->problem->board.hole_count, sizeof *colouring.class_of)};
    for (uint32_t i = 0; i < count; i++)
        colouring.class_of[holes[i]] = 1;
    struct proof *proof = proof_colouring(task->problem, &colouring);
    colouring_clear(&colouring);
    return proof;
}

/* Pegs that can never be taken: first each set of them, then all together. */
static struct proof *safe_pegs_proof(const struct task *task)
{
    const struct board *board = &task->problem->board;
    bool *jumped = allocate(board->hole_count, sizeof *jumped);
    bool *seen = allocate(board->hole_count, sizeof *seen);
    uint32_t *safe = allocate(board->hole_count, sizeof *safe), count = 0, length;
    for (size_t j = 0; j < board->jump_count; j++)
        jumped[board->jumps[j].over] = true;
    struct proof *proof = NULL;
    for (uint32_t hole = 0; hole < board->hole_count && !proof; hole++)
        if (!seen[hole] && !jumped[hole] &&
            walk_safely(board, hole, jumped, seen, safe + count, &length)) {
            proof = count_proof(task, safe + count, length);
            count += length;
        }
    if (!proof)
        proof = count_proof(task, safe, count);
    free(jumped);
    free(seen);
    free(safe);
    return proof;
}

struct proof *colouring_refutation(const struct task *task, const uint64_t *class_of,
                                   const struct effort *effort)
{
    struct proof *proof = parity_proof(task, class_of, effort);
    return proof ? proof : safe_pegs_proof(task);
}

static void find_classes(void *class_of, const struct task *task, const struct request *request)
{
    (void)request;
    *(uint64_t **)class_of = classes_find(&task->problem->board, task->start);
}

static void free_classes(void *class_of)
{
    free(*(uint64_t **)class_of);
}

const uint64_t *subproblem_classes(struct subproblem *subproblem)
{
    static const struct tool classes = {sizeof(uint64_t *), find_classes, free_classes};
    return *(uint64_t **)subproblem_tool(subproblem, &classes);
}

static enum progress try_colouring(struct turn *turn)
{
    struct subproblem *subproblem = turn->subproblem;
    offer_refutation(
        subproblem,
        colouring_refutation(&subproblem->task, subproblem_classes(subproblem), turn->effort));
    return FINISHED;
}

/* Raises the bound on the pegs left, one at a time, for as long as a colouring does it. */
static enum progress try_fewest_colours(struct turn *turn)
{
    struct subproblem *subproblem = turn->subproblem;
    for (bool rose = true; rose && !subproblem->is_settled;) {
        struct task task;
        task_leaving(&task, &subproblem->task, subproblem->lower);
        rose =
            offer_bound(subproblem, task.most + 1,
                        colouring_refutation(&task, subproblem_classes(subproblem), turn->effort));
        task_clear(&task);
    }
    return FINISHED;
}

const struct method colouring_method = {.step = try_colouring};
const struct method fewest_colours_method = {.step = try_fewest_colours};
