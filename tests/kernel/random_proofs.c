/* Splits lose no play and invent none. A random tree of splits whose leaves are enumerations or
 * diagrams is a proof just when its claim is true, so the kernel must agree with the naive solver
 * both ways. */
#include "base/text.h"
#include "kernel/pattern.h"
#include "proof/write.h"
#include "tests/support/judge.h"
#include "tests/support/random_problem.h"
#include "tests/support/tap.h"

#include <stdlib.h>
#include <string.h>

enum { PROBLEMS = 2000, MOST_HOLES = 11, VARIANT_HOLES = 8, DEPTH = 2 };
enum { FEW_JUMPS = 40, MOST_WINDOWS = 3, WINDOW_HOLES = 5 };

static void write_tree(FILE *out, const struct task *task, int depth, struct random *random);

static void write_case(FILE *out, struct task *narrowed, int depth, struct random *random)
{
    fputc('\n', out);
    write_tree(out, narrowed, depth - 1, random);
    task_clear(narrowed);
}

static void write_peeling(FILE *out, const struct task *task, bool first, int depth,
                          struct random *random)
{
    struct set jumps;
    (first ? task_first_jumps : task_last_jumps)(task, &jumps);
    fputs(first ? "split first\n" : "split last\n", out);
    for (size_t i = jumps.count; i-- > 0;) {
        struct task narrowed;
        task_copy(&narrowed, task);
        (first ? task_peel_first : task_peel_last)(&narrowed, set_key(&jumps, i));
        fputs("case ", out);
        write_jump(out, task->problem, set_key(&jumps, i));
        write_case(out, &narrowed, depth, random);
    }
    set_clear(&jumps);
}

static void write_finishes(FILE *out, const struct task *task, int depth, struct random *random)
{
    const struct board *board = &task->problem->board;
    struct task rest, narrowed;
    task_copy(&rest, task);
    fputs("split finish\n", out);
    for (uint32_t hole = 0; hole < board->hole_count; hole++)
        if (rest.goal[hole] == MARK_FREE && random_below(random, 2)) {
            task_copy(&narrowed, &rest);
            task_finish(&narrowed, hole, MARK_PEG);
            fprintf(out, "case %s", board_hole_name(board, hole));
            write_case(out, &narrowed, depth, random);
            task_finish(&rest, hole, MARK_EMPTY);
        }
    fputs("otherwise", out);
    write_case(out, &rest, depth, random);
}

static bool is_region(const struct board *board, uint64_t holes)
{
    for (size_t i = 0; i < board->jump_count; i++) {
        const struct jump jump = board->jumps[i];
        if ((holes >> jump.over & 1) && !((holes >> jump.from | holes >> jump.to) & 1))
            return false;
    }
    return holes != 0;
}

static bool are_twins(const struct task *task, uint32_t a, uint32_t b)
{
    uint32_t image[NAIVE_MAX_HOLES];
    for (uint32_t hole = 0; hole < task->problem->board.hole_count; hole++)
        image[hole] = hole == a ? b : hole == b ? a : hole;
    return task->start[a] == task->start[b] && task->goal[a] == task->goal[b] &&
           board_is_symmetry(&task->problem->board, image);
}

static void write_twins(FILE *out, const struct task *task)
{
    const struct board *board = &task->problem->board;
    for (uint32_t hole = 0; hole < board->hole_count; hole++) {
        uint32_t twins[NAIVE_MAX_HOLES], count = 0;
        for (uint32_t other = board->hole_count; other-- > 0;)
            if (are_twins(task, hole, other))
                twins[count++] = other;
        if (count > 1 && twins[0] == hole)
            write_holes(out, "twins", board, twins, count);
    }
}

static void write_set(FILE *out, const char *keyword, const struct board *board, uint64_t holes)
{
    fputs(keyword, out);
    for (uint32_t hole = 0; hole < board->hole_count; hole++)
        if (holes >> hole & 1)
            fprintf(out, " %s", board_hole_name(board, hole));
    fputc('\n', out);
}

/* The holes that are joined to this one by jumps' ends. */
static uint64_t class_of(const struct board *board, uint32_t hole)
{
    uint64_t holes = UINT64_C(1) << hole;
    for (size_t i = 0; i < board->hole_count * board->jump_count; i++) {
        const struct jump jump = board->jumps[i % board->jump_count];
        const uint64_t ends = UINT64_C(1) << jump.from | UINT64_C(1) << jump.to;
        holes |= holes & ends ? ends : 0;
    }
    return holes;
}

/* The most that 1 to `longest` more jumps can gain, or a very low number if there is none. */
static int best_chain(const struct board *board, const int *gains, uint32_t hole, uint64_t emptied,
                      int64_t longest)
{
    int best = -1000;
    for (size_t j = 0; longest > 0 && j < board->jump_count; j++) {
        const struct jump jump = board->jumps[j];
        if (jump.from != hole || emptied >> jump.over & 1)
            continue;
        const int rest =
            best_chain(board, gains, jump.to, emptied | UINT64_C(1) << jump.over, longest - 1);
        const int gain = gains[j] + (rest > 0 ? rest : 0);
        best = gain > best ? gain : best;
    }
    return best;
}

static int write_charge(FILE *out, uint32_t rarity, struct random *random)
{
    const int charge = random_below(random, rarity) ? 0 : 1 + (random_below(random, 4) == 0);
    fprintf(out, " %d", charge);
    return charge;
}

/* Its G is the most that a chain gains, less the shortfall. Returns whether that is too little. */
static bool write_database(FILE *out, const struct task *task, const uint64_t *windows,
                           uint32_t classes, int shortfall, struct random *random)
{
    const struct board *board = &task->problem->board;
    int weights[NAIVE_MAX_HOLES], starts[NAIVE_MAX_HOLES] = {0}, gains[FEW_JUMPS], most = 1;
    struct text body;
    fprintf(text_open(&body), "at %s", board_hole_name(board, 0));
    for (uint32_t hole = 0; hole < board->hole_count; hole++) {
        weights[hole] = random_below(random, 4) ? 0 : (int)random_below(random, 3) - 1;
        fprintf(body.out, " %d", weights[hole]);
    }
    for (size_t j = 0; j < board->jump_count; j++)
        gains[j] = weights[board->jumps[j].to] - weights[board->jumps[j].from] -
                   weights[board->jumps[j].over];
    for (; *windows; windows++) {
        fputs("\ntolls", body.out);
        for (uint32_t hole = 0; hole < board->hole_count; hole++)
            if (*windows >> hole & 1)
                starts[hole] += write_charge(body.out, 2, random);
        for (size_t j = 0; j < board->jump_count; j++) {
            const struct jump jump = board->jumps[j];
            if ((*windows >> jump.from | *windows >> jump.over | *windows >> jump.to) & 1)
                gains[j] += write_charge(body.out, 4, random);
        }
    }
    for (uint32_t i = 0; i < classes * board->hole_count; i++) {
        fputs(i % board->hole_count ? "" : "\nrebates", body.out);
        write_charge(body.out, 6, random);
    }
    text_close(&body);
    const int64_t longest = board_count(board, task->start, MARK_PEG) - task->least;
    for (uint32_t hole = 0; hole < board->hole_count; hole++) {
        const int gain =
            starts[hole] + best_chain(board, gains, hole, UINT64_C(1) << hole, longest);
        most = gain > most ? gain : most;
    }
    const int stated = most > shortfall ? most - shortfall : most;
    fprintf(out, "database %s %d\n%s\n", random_below(random, 2) ? "forward" : "backward", stated,
            body.bytes);
    free(body.bytes);
    return stated < most;
}

/* Now and then there are more than the kernel takes at once. Only the last has the shortfall. */
static bool write_databases(FILE *out, const struct task *task, int shortfall,
                            struct random *random)
{
    const struct board *board = &task->problem->board;
    uint64_t windows[MOST_WINDOWS + 1] = {0};
    for (uint32_t k = 0, count = random_below(random, MOST_WINDOWS + 1); k < count; k++) {
        for (uint32_t size = 1 + random_below(random, WINDOW_HOLES); size > 0; size--)
            windows[k] |= UINT64_C(1) << random_below(random, board->hole_count);
        write_set(out, "window", board, windows[k]);
    }
    const uint32_t classes = random_below(random, 3);
    for (uint32_t k = 0; k < classes; k++)
        write_set(out, "class", board, class_of(board, random_below(random, board->hole_count)));
    for (uint32_t left = random_below(random, random_below(random, 10) ? 3 : 40); left > 0; left--)
        write_database(out, task, windows, classes, 0, random);
    return write_database(out, task, windows, classes, shortfall, random);
}

/* Random values, with just so much more for each peg that no jump raises their sum. */
static void write_pattern(FILE *out, const struct board *board, struct random *random)
{
    int64_t values[NAIVE_MAX_HOLES][1 << WINDOW_HOLES], lift = 0;
    struct term terms[NAIVE_MAX_HOLES] = {{0}};
    const uint32_t count = (board->hole_count + WINDOW_HOLES - 1) / WINDOW_HOLES;
    for (uint32_t hole = 0; hole < board->hole_count; hole++)
        terms[hole % count].holes[terms[hole % count].size++] = hole;
    for (uint32_t k = 0; k < count; k++) {
        terms[k].values = values[k];
        for (size_t filling = 0; filling < 1 << WINDOW_HOLES; filling++)
            values[k][filling] = (int64_t)random_below(random, 5) - 2;
    }
    for (size_t j = 0; j < board->jump_count; j++) {
        int64_t rise = 0;
        for (uint32_t k = 0; k < count; k++)
            rise += term_greatest_rise(&terms[k], board->jumps[j]);
        lift = rise > lift ? rise : lift;
    }
    fprintf(out, "pattern %s", random_below(random, 2) ? "forward" : "backward");
    for (uint32_t k = 0; k < count; k++)
        for (unsigned filling = 0; filling >> terms[k].size == 0; filling++)
            fprintf(out, "%s %d", filling ? "" : "\nvalues",
                    (int)(values[k][filling] + lift * __builtin_popcount(filling)));
    fputc('\n', out);
}

/* The windows take the holes in turn. */
static void write_patterns(FILE *out, const struct board *board, struct random *random)
{
    const uint32_t count = (board->hole_count + WINDOW_HOLES - 1) / WINDOW_HOLES;
    for (uint32_t k = 0; k < count; k++) {
        uint64_t window = 0;
        for (uint32_t hole = k; hole < board->hole_count; hole += count)
            window |= UINT64_C(1) << hole;
        write_set(out, "window", board, window);
    }
    for (uint32_t left = random_below(random, random_below(random, 10) ? 3 : 40); left > 0; left--)
        write_pattern(out, board, random);
}

/* The same for weights, and a threshold that is about as likely to be passed as not. */
static void write_cut(FILE *out, const struct task *task, struct random *random)
{
    const struct board *board = &task->problem->board;
    int weights[NAIVE_MAX_HOLES], lift = 0, start = 0;
    for (uint32_t hole = 0; hole < board->hole_count; hole++)
        weights[hole] = (int)random_below(random, 4) - 2;
    for (const struct jump *j = board->jumps; j < board->jumps + board->jump_count; j++)
        if (weights[j->to] - weights[j->from] - weights[j->over] > lift)
            lift = weights[j->to] - weights[j->from] - weights[j->over];
    for (uint32_t hole = 0; hole < board->hole_count; hole++)
        start += task->start[hole] == MARK_PEG ? weights[hole] + lift : 0;
    fprintf(out, "exhaust cut %d\nat %s",
            start - (int)random_below(random, (uint32_t)abs(start) + 2), board_hole_name(board, 0));
    for (uint32_t hole = 0; hole < board->hole_count; hole++)
        fprintf(out, " %d", weights[hole] + lift);
    fputc('\n', out);
    write_patterns(out, board, random);
}

static void write_enumeration(FILE *out, const struct task *task, struct random *random)
{
    const struct board *board = &task->problem->board;
    if (task->measure == MEASURE_NONE && !task->stuck && random_below(random, 2)) {
        write_cut(out, task, random);
        return;
    }
    int64_t strides = (int64_t)board_count(board, task->start, MARK_PEG) -
                      board_count(board, task->goal, MARK_PEG) - task_extra_pegs(task).low;
    if (task->measure != MEASURE_NONE && task->budget < strides)
        strides = task->budget;
    fprintf(out, "exhaust %u\n",
            strides > 0 && !task->stuck ? random_below(random, (uint32_t)strides + 1) : 0);
    write_twins(out, task);
    for (uint32_t i = 0; task->measure == MEASURE_MOVES && i < 4 * board->hole_count; i++) {
        uint64_t holes = 0;
        for (uint32_t size = 0; size <= i / board->hole_count; size++)
            holes |= UINT64_C(1) << random_below(random, board->hole_count);
        if (is_region(board, holes))
            write_set(out, "region", board, holes);
    }
    if (task->measure == MEASURE_MOVES && board->jump_count <= FEW_JUMPS)
        write_databases(out, task, 0, random);
    else
        write_patterns(out, board, random);
}

static uint32_t bits_of(const struct task *task, const char *marks, char mark)
{
    uint32_t bits = 0;
    for (uint32_t hole = 0; hole < task->problem->board.hole_count; hole++)
        bits |= (uint32_t)(marks[hole] == mark) << hole;
    return bits;
}

/* The fewest steps to each position, or UNBOUNDED. Goal positions are then struck out, so a diagram
 * of a false claim has a gap that the kernel must find. */
static void count_steps(const struct task *task, int64_t *steps)
{
    const struct board *board = &task->problem->board;
    uint32_t queue[1 << VARIANT_HOLES] = {bits_of(task, task->start, MARK_PEG)}, count = 1;
    for (uint32_t position = 0; position >> board->hole_count == 0; position++)
        steps[position] = position == queue[0] ? 0 : UNBOUNDED;
    for (uint32_t i = 0; i < count; i++)
        for (const struct jump *j = board->jumps; j < board->jumps + board->jump_count; j++) {
            const uint32_t pegs = 1U << j->from | 1U << j->over, all = pegs | 1U << j->to;
            const uint32_t held = queue[i] & all, next = queue[i] ^ all;
            if ((held == pegs || (task->unjumps && held == all - pegs)) &&
                steps[next] == UNBOUNDED) {
                steps[next] = steps[queue[i]] + 1;
                queue[count++] = next;
            }
        }
    const uint32_t free_holes = bits_of(task, task->goal, MARK_FREE);
    for (uint32_t i = 0; i < count; i++)
        if ((queue[i] & ~free_holes) == bits_of(task, task->goal, MARK_PEG) &&
            __builtin_popcount(queue[i]) <= task->most)
            steps[queue[i]] = UNBOUNDED;
}

/* Each set is a whole binary tree, with the holes in a random order. */
static void write_diagram(FILE *out, const struct task *task, struct random *random)
{
    const struct board *board = &task->problem->board;
    const bool is_layered = task->measure == MEASURE_JUMPS;
    const uint32_t holes = board->hole_count, sets = is_layered ? (uint32_t)task->budget + 1 : 1;
    int64_t steps[1 << VARIANT_HOLES];
    uint32_t order[VARIANT_HOLES] = {0};
    count_steps(task, steps);
    for (uint32_t hole = 0; hole < holes; hole++) {
        const uint32_t level = random_below(random, hole + 1);
        order[hole] = order[level];
        order[level] = hole;
    }
    fprintf(out, "diagram\nlevel %s", board_hole_name(board, order[0]));
    for (uint32_t leaf = 0; leaf < sets << holes; leaf++) {
        uint32_t position = 0;
        for (uint32_t level = 0; level < holes; level++)
            position |= (leaf >> level & 1) << order[level];
        fprintf(out, " %d", steps[position] <= (is_layered ? leaf >> holes : UNBOUNDED - 1));
    }
    for (uint32_t level = 1; level <= holes; level++) {
        fprintf(out, "\n%s %s", level < holes ? "level" : "sets",
                level < holes ? board_hole_name(board, order[level]) : "");
        for (uint32_t node = 1; node <= sets << (holes - level); node++)
            fprintf(out, " %u", node);
    }
    fputc('\n', out);
}

static void write_vacancies(FILE *out, const struct task *task, int depth, struct random *random)
{
    const struct board *board = &task->problem->board;
    fputs("split vacancy\n", out);
    for (uint32_t hole = 0; hole < board->hole_count; hole++)
        if (task->start[hole] == MARK_PEG) {
            struct task narrowed;
            task_init_vacated(&narrowed, task, hole, task->bound);
            fprintf(out, "case %s", board_hole_name(board, hole));
            if (task->claimed != MEASURE_NONE)
                fprintf(out, " %d", (int)task->bound);
            write_case(out, &narrowed, depth + 1, random);
        }
}

static void write_undoing(FILE *out, const struct task *task, int depth, struct random *random)
{
    struct task narrowed;
    task_copy(&narrowed, task);
    task_forbid_undoing(&narrowed);
    fputs("split undo\notherwise", out);
    write_case(out, &narrowed, depth, random);
}

static void write_tree(FILE *out, const struct task *task, int depth, struct random *random)
{
    const uint32_t choice = depth > 0 && !task->stuck ? random_below(random, 4) : 0;
    /* A diagram knows neither moves nor dead ends, and only the range of a goal's pegs. */
    const bool suits_diagram = depth == DEPTH && task->problem->board.hole_count <= VARIANT_HOLES &&
                               task->measure != MEASURE_MOVES && !task->stuck;
    if (task_is_void(task))
        fputs("void\n", out);
    else if (task->any_vacancy)
        write_vacancies(out, task, depth, random);
    else if (task->unjumps && choice > 0 && task->measure == MEASURE_JUMPS &&
             task->budget < task_jumps_with_undoing(task))
        write_undoing(out, task, depth, random);
    else if (task->unjumps || (suits_diagram && random_below(random, 4) == 0))
        write_diagram(out, task, random);
    else if (choice == 0)
        write_enumeration(out, task, random);
    else if (choice == 1)
        write_finishes(out, task, depth, random);
    else
        write_peeling(out, task, choice == 2, depth, random);
}

static void begin(struct text *text, const struct problem *problem, struct claim claim)
{
    fputs("pagoda-certificate 2\n", text_open(text));
    write_problem(text->out, problem);
    fprintf(text->out, "claim %s\n", claim_label(claim).text);
}

static bool kernel_agrees(const struct problem *problem, struct claim claim, bool holds,
                          struct random *random)
{
    struct task task;
    struct text text;
    task_init(&task, problem, claim.measure, claim.value);
    /* Peeling a jump leaves the budget of moves as it is, which can lose a true bound. */
    const int depth = holds && claim.measure == MEASURE_MOVES ? 0 : DEPTH;
    begin(&text, problem, claim);
    write_tree(text.out, &task, depth, random);
    fputs("end\n", text.out);
    text_close(&text);
    struct certificate certificate;
    struct fault fault;
    const bool accepted = judge(&certificate, text.bytes, text.size, &generous, &fault);
    const bool agrees = holds ? accepted : !accepted && fault.kind == FAULT_WRONG;
    if (!agrees)
        tap_note("line %zu: %s\n%s", fault.line, fault.reason, text.bytes);
    certificate_clear(&certificate);
    task_clear(&task);
    free(text.bytes);
    return agrees;
}

/* Whatever the rebates, a G that is one too small does not pass. */
static void test_understated_gains(struct random *random)
{
    const struct claim claim = {CLAIM_AT_LEAST, MEASURE_MOVES, 2};
    int understated = 0, refused = 0;
    for (int tried = 0; tried < PROBLEMS; tried++) {
        struct problem problem;
        struct task task;
        struct text text;
        random_problem(&problem, random, VARIANT_HOLES);
        task_init(&task, &problem, claim.measure, claim.value);
        begin(&text, &problem, claim);
        fputs("exhaust 0\n", text.out);
        const bool falls_short = !task_is_void(&task) && problem.board.jump_count <= FEW_JUMPS &&
                                 write_databases(text.out, &task, 1, random);
        fputs("end\n", text.out);
        text_close(&text);
        if (falls_short) {
            struct certificate certificate;
            struct fault fault;
            understated++;
            if (!judge(&certificate, text.bytes, text.size, &generous, &fault) &&
                strstr(fault.reason, "gains too much"))
                refused++;
            else
                tap_note("line %zu: %s\n%s", fault.line, fault.reason, text.bytes);
            certificate_clear(&certificate);
        }
        free(text.bytes);
        task_clear(&task);
        problem_clear(&problem);
    }
    tap_ok(refused == understated && understated > PROBLEMS / 10,
           "%d of %d databases with too small a gain are refused", refused, understated);
}

int main(void)
{
    struct random random = {7};
    for (enum measure measure = MEASURE_NONE; measure <= MEASURE_PEGS_LEFT; measure++) {
        int tried = 0, true_claims = 0;
        for (bool agrees = true; agrees && tried < PROBLEMS; tried += agrees) {
            struct problem problem;
            struct naive truth;
            if (tried % 2)
                random_variant(&problem, &random, VARIANT_HOLES);
            else if (tried % 8 == 0)
                random_crowd(&problem, &random, VARIANT_HOLES);
            else
                random_problem(&problem, &random, MOST_HOLES);
            problem.unjumps &= measure != MEASURE_MOVES;
            naive_solve(&truth, &problem);
            const int64_t fewest = truth.solvable ? truth.fewest[measure] : 1;
            struct claim claim = {CLAIM_IMPOSSIBLE, measure, 0};
            if (measure != MEASURE_NONE)
                claim = (struct claim){CLAIM_AT_LEAST, measure, fewest + random_below(&random, 2)};
            const bool holds = claim_holds_on_board(claim, &truth);
            agrees = kernel_agrees(&problem, claim, holds, &random);
            true_claims += holds;
            naive_clear(&truth);
            problem_clear(&problem);
        }
        tap_ok(tried == PROBLEMS && true_claims > tried / 10 && true_claims < tried - tried / 10,
               "%d claims of %s, %d of them true", tried,
               measure ? measure_names[measure] : "impossibility", true_claims);
    }
    test_understated_gains(&random);
    return tap_done();
}
