/* The rule `colouring`. */
#include "base/text.h"
#include "kernel/memory.h"
#include "show/explain/rules.h"

enum { COLOURS = 3, MOST_COLOURINGS = 4, DIGITS = 10 };

/* On a grid, sums modulo 2 are far easier to follow as colourings in which each jump covers three
 * different colours, such as the two along the diagonals. Each takes two moduli of 2, so that its
 * colours 1, 2 and 3 add as 1, omega and omega^2 do in GF(4). This is a class's colour in one. */
static uint32_t three_colour(uint32_t class, size_t which)
{
    return class >> 2 * which & 3;
}

/* The digits of `slope` in base 3 say how the colour changes with column, row and layer. */
static uint32_t colour_by_slope(const struct board *board, uint32_t slope, uint32_t hole)
{
    const struct grid grid = board->grid;
    const uint32_t cell = board->cell_of[hole];
    return (slope % COLOURS * (cell % grid.columns) +
            slope / COLOURS % COLOURS * (cell / grid.columns % grid.rows) +
            slope / COLOURS / COLOURS * (cell / grid.columns / grid.rows)) %
           COLOURS;
}

static bool slope_fits(const struct board *board, uint32_t slope)
{
    for (const struct jump *jump = board->jumps; jump < board->jumps + board->jump_count; jump++)
        if (colour_by_slope(board, slope, jump->from) == colour_by_slope(board, slope, jump->over))
            return false;
    return true;
}

static size_t find_slopes(const struct board *board, uint32_t *slopes)
{
    /* A slope and its negative give the same colouring, so the highest digit is always 1. */
    static const uint32_t candidates[] = {4, 5, 1, 3, 13, 14, 16, 17, 9, 10, 11, 12, 15};
    enum { IN_THE_PLANE = 4 };
    const size_t tried = board->grid.layers > 1 ? COUNT_OF(candidates) : IN_THE_PLANE;
    size_t count = 0;
    for (size_t i = 0; i < tried && count < MOST_COLOURINGS; i++)
        if (slope_fits(board, candidates[i]))
            slopes[count++] = candidates[i];
    return count;
}

static void colour_by_slopes(struct colouring *colouring, const struct board *board,
                             const uint32_t *slopes, unsigned chosen)
{
    colouring_clear(colouring);
    *colouring = (struct colouring){
        .class_count = 1,
        .class_of = allocate(board->hole_count, sizeof *colouring->class_of),
    };
    for (size_t i = 0; chosen >> i; i++) {
        if (!(chosen >> i & 1))
            continue;
        for (uint32_t hole = 0; hole < board->hole_count; hole++)
            colouring->class_of[hole] +=
                colouring->class_count * (colour_by_slope(board, slopes[i], hole) + 1);
        colouring->moduli[colouring->modulus_count++] = 2;
        colouring->moduli[colouring->modulus_count++] = 2;
        colouring->class_count *= 4;
    }
}

/* The fewest that refute the task. Clear the colouring whether or not there are any. */
static bool find_colourings(struct colouring *colouring, const struct task *task,
                            const struct limits *limits)
{
    const struct board *board = &task->problem->board;
    uint32_t slopes[MOST_COLOURINGS];
    const size_t count = board->kind == BOARD_GRID ? find_slopes(board, slopes) : 0;
    for (size_t size = 1; size <= count; size++) {
        for (unsigned chosen = 1; chosen < 1U << count; chosen++) {
            if ((size_t)__builtin_popcount(chosen) != size)
                continue;
            colour_by_slopes(colouring, board, slopes, chosen);
            if (colouring_separates(colouring, task, limits, &(struct fault){0}))
                return true;
        }
    }
    return false;
}

/* The class that the pegs on the goal's free holes would have to supply. */
static uint32_t lacking_class(const struct colouring *colouring, const struct task *task)
{
    const uint32_t start = colouring_total(colouring, &task->problem->board, task->start);
    const uint32_t fixed = colouring_total(colouring, &task->problem->board, task->goal);
    uint32_t lacking = 0;
    while (colouring_add(colouring, fixed, lacking) != start)
        lacking++;
    return lacking;
}

static bool names_pegs(const struct task *task)
{
    return board_count(&task->problem->board, task->goal, MARK_PEG) > 0;
}

/* NULL if the goal names no peg, and so has nothing to add up. */
static const char *goal_heading(const struct task *task)
{
    return task_extra_pegs(task).high == 0 ? "goal" : names_pegs(task) ? "goal's named pegs" : NULL;
}

/* Why the free holes cannot supply what is lacking. `one_hole` says what a lone peg would need to
 * stand on, and `several` what more pegs would need to do. */
static void rule_out_free_holes(struct explainer *explainer, const struct colouring *colouring,
                                const char *one_hole, const char *several)
{
    const struct task *task = explainer->task;
    const struct range extra = task_extra_pegs(task);
    if (extra.low != 1 || extra.high != 1) {
        say(explainer,
            "So the %s would have to %s, and no choice of %s on the holes that the goal leaves "
            "free can do that.",
            names_pegs(task) ? "other pegs" : "pegs that are left", several,
            extra.low == extra.high
                ? counted(explainer, extra.high, "peg")
                : phrase(explainer, "%" PRId64 " to %" PRId64 " pegs", extra.low, extra.high));
        return;
    }
    const uint32_t lacking = lacking_class(colouring, task);
    struct set *holes = new_set(explainer, 1);
    for (int64_t hole = 0; hole < task->problem->board.hole_count; hole++)
        if (colouring->class_of[hole] == lacking)
            set_add(holes, &hole);
    say(explainer, "So the %s peg would have to stand on %s. %s.",
        names_pegs(task) ? "remaining" : "last", one_hole,
        holes->count == 0 ? "There is no such hole"
                          : phrase(explainer, "That means %s, where it is not allowed",
                                   places_words(explainer, holes)));
}

/* The first colouring has A, B and C, the second D, E and F. */
static struct label letter(size_t which, uint32_t colour)
{
    return colour_name((uint32_t)which * COLOURS + colour);
}

/* Indexed by colour, from 1. */
struct counts {
    uint32_t on[COLOURS + 1];
};

static struct counts count_colours(const struct colouring *colouring, size_t which,
                                   const struct board *board, const char *marks)
{
    struct counts counts = {0};
    for (uint32_t hole = 0; hole < board->hole_count; hole++)
        counts.on[three_colour(colouring->class_of[hole], which)] += marks[hole] == MARK_PEG;
    return counts;
}

static const char *parity(uint32_t count)
{
    return count % 2 ? "odd" : "even";
}

static const char *count_row(struct explainer *explainer, const char *heading, struct counts counts)
{
    const char *row = heading;
    for (uint32_t colour = 1; colour <= COLOURS; colour++)
        row = phrase(explainer, "%s\t%u (%s)", row, counts.on[colour], parity(counts.on[colour]));
    return phrase(explainer, "%s\n", row);
}

static void show_three_colours(struct explainer *explainer, const struct colouring *colouring)
{
    const struct task *task = explainer->task;
    const struct board *board = &explainer->problem->board;
    struct scene *scene = new_scene(explainer);
    for (size_t which = 0; which < colouring->modulus_count / 2; which++) {
        scene_add_task(scene, "", task);
        for (uint32_t hole = 0; hole < board->hole_count; hole++)
            paint_colour(explainer, scene, which * board->hole_count + hole,
                         (uint32_t)which * COLOURS +
                             three_colour(colouring->class_of[hole], which));
    }
    add_figure(explainer, scene);
    for (size_t which = 0; which < colouring->modulus_count / 2; which++)
        add_block(explainer, BLOCK_TABLE,
                  phrase(explainer, "pegs on\t%s\t%s\t%s\n%s%s", letter(which, 1).text,
                         letter(which, 2).text, letter(which, 3).text,
                         count_row(explainer, "start",
                                   count_colours(colouring, which, board, task->start)),
                         goal_heading(task)
                             ? count_row(explainer, goal_heading(task),
                                         count_colours(colouring, which, board, task->goal))
                             : ""));
}

/* With a goal of one position, one colouring is enough, and so are two of its colours. */
static void compare_counts(struct explainer *explainer, const struct colouring *colouring)
{
    const struct board *board = &explainer->problem->board;
    const struct counts start = count_colours(colouring, 0, board, explainer->task->start);
    const struct counts goal = count_colours(colouring, 0, board, explainer->task->goal);
    const uint32_t other = (start.on[1] + start.on[2] + goal.on[1] + goal.on[2]) % 2 ? 2 : 3;
    const bool alike = (start.on[1] + start.on[other]) % 2 == 0;
    say(explainer,
        "The counts on A and %s start %s and would have to end %s, so no play reaches the goal.",
        letter(0, other).text, alike ? "alike" : "unlike", alike ? "unlike" : "alike");
}

/* With a goal that has free holes: what the pegs there would have to do. */
static void count_free_pegs(struct explainer *explainer, const struct colouring *colouring)
{
    const struct task *task = explainer->task;
    const size_t count = colouring->modulus_count / 2;
    const uint32_t lacking = lacking_class(colouring, task);
    if (count == 1 && lacking == 0 && task->most == 1) {
        say(explainer,
            "These counts stay all even or all odd, but a lone peg makes them 1, 0 and 0 "
            "in some order.");
        return;
    }
    const char *colours = "", *effects = "";
    for (size_t which = 0; which < count; which++) {
        const uint32_t colour = three_colour(lacking, which);
        const char *three = phrase(explainer, "%s, %s and %s", letter(which, 1).text,
                                   letter(which, 2).text, letter(which, 3).text);
        colours = listed(explainer, colours, which, count,
                         colour ? phrase(explainer, "colour %s", letter(which, colour).text)
                                : phrase(explainer, "none of %s", three));
        effects =
            listed(explainer, effects, which, count,
                   colour ? phrase(explainer, "have a count on %s that is unlike the other two",
                                   letter(which, colour).text)
                          : phrase(explainer, "have alike counts on %s", three));
    }
    if (task_extra_pegs(task).high == 1)
        say(explainer, "One peg makes the count on its own colour unlike the other two.");
    rule_out_free_holes(explainer, colouring, colours, effects);
}

static void tell_three_colours(struct explainer *explainer, const struct colouring *colouring)
{
    const size_t count = colouring->modulus_count / 2;
    say(explainer, "Colour the holes A, B and C%s, and count the pegs on each colour.",
        count > 1 ? ", and again with other letters" : "");
    const bool is_first =
        say_once(explainer, "A jump covers one hole of each colour, so it changes all three counts "
                            "by one. Two counts that are alike (both even or both odd) therefore "
                            "stay alike, and two that are unlike stay unlike.");
    show_three_colours(explainer, colouring);
    (task_extra_pegs(explainer->task).high == 0 ? compare_counts : count_free_pegs)(explainer,
                                                                                    colouring);
    if (is_first && !explainer->is_brief)
        note(explainer, "A remark for algebraists: give the colours the values $1$, $omega$ and "
                        "$omega^2$ of the field GF(4), any two of which add up to the third. The "
                        "same argument then says that no jump changes the sum over the pegs.");
}

/* A class's residues, run together where each is one digit. */
static const char *residues_words(struct explainer *explainer, const struct colouring *colouring,
                                  uint32_t class)
{
    bool one_digit = true;
    for (size_t i = 0; i < colouring->modulus_count; i++)
        one_digit &= colouring->moduli[i] <= DIGITS;
    struct text text;
    FILE *out = text_open(&text);
    for (size_t i = 0; i < colouring->modulus_count; class /= colouring->moduli[i++])
        fprintf(out, "%s%u", i == 0 || one_digit ? "" : ",", class % colouring->moduli[i]);
    return keep(explainer, text_close(&text));
}

static const char *class_words(struct explainer *explainer, const struct colouring *colouring,
                               uint32_t class)
{
    return phrase(explainer, "$%s$", residues_words(explainer, colouring, class));
}

static void paint_residues(struct explainer *explainer, struct scene *scene,
                           const struct colouring *colouring)
{
    scene->shading = SHADING_COLOURS;
    for (size_t hole = 0; hole < scene->spot_count; hole++) {
        scene->spots[hole].label = residues_words(explainer, colouring, colouring->class_of[hole]);
        scene->spots[hole].shade = colouring->class_of[hole];
    }
}

static void tell_residues(struct explainer *explainer, const struct colouring *colouring)
{
    const struct task *task = explainer->task;
    const struct board *board = &explainer->problem->board;
    const char *moduli = "";
    for (size_t i = 0; i < colouring->modulus_count; i++)
        moduli = listed(explainer, moduli, i, colouring->modulus_count,
                        phrase(explainer, "%u", colouring->moduli[i]));
    if (colouring->modulus_count == 1)
        say(explainer,
            "Give each hole a number, and add these numbers modulo %s: keep only the remainder on "
            "dividing by %s.",
            moduli, moduli);
    else
        say(explainer,
            "Give each hole %zu numbers, written together. Add them separately, modulo %s in turn: "
            "keep only the remainders.",
            colouring->modulus_count, moduli);
    say(explainer, "In every jump the two holes that lose a peg add up to the hole that gains one, "
                   "so no jump changes the sum over the pegs.");

    struct scene *scene = scene_of_task(explainer, false);
    paint_residues(explainer, scene, colouring);
    add_figure(explainer, scene);

    say(explainer, "The start adds up to %s.",
        class_words(explainer, colouring, colouring_total(colouring, board, task->start)));
    if (goal_heading(task))
        say(explainer, "The sum for the %s is %s.", goal_heading(task),
            class_words(explainer, colouring, colouring_total(colouring, board, task->goal)));
    const char *lacking = class_words(explainer, colouring, lacking_class(colouring, task));
    if (task_extra_pegs(task).high == 0)
        say(explainer, "The sums differ, so no play reaches the goal.");
    else
        rule_out_free_holes(explainer, colouring, phrase(explainer, "a hole marked %s", lacking),
                            phrase(explainer, "add up to %s", lacking));
}

/* Replaces the certificate's colouring with some in three colours if it can, and says whether. */
static bool read_colours(struct explainer *explainer, struct colouring *colouring)
{
    leaf_colouring(explainer->node, explainer->problem, colouring);
    struct colouring colours = {0};
    const bool suffice = colouring->class_count == 1U << colouring->modulus_count &&
                         find_colourings(&colours, explainer->task, explainer->limits);
    colouring_clear(suffice ? colouring : &colours);
    if (suffice)
        *colouring = colours;
    return suffice;
}

static void tell(struct explainer *explainer)
{
    struct colouring colouring;
    (read_colours(explainer, &colouring) ? tell_three_colours : tell_residues)(explainer,
                                                                               &colouring);
    colouring_clear(&colouring);
}

/* A hole has a letter from each colouring, and the tint of the first. */
static void watch_three_colours(struct explainer *explainer, struct game *game,
                                const struct colouring *colouring)
{
    struct spot *spots = game->scene->spots;
    game->gauge = "Pegs on each colour";
    game->scene->shading = SHADING_COLOURS;
    for (size_t which = 0; which < colouring->modulus_count / 2; which++) {
        for (uint32_t colour = 1; colour <= COLOURS; colour++) {
            for (size_t hole = 0; hole < game->scene->spot_count; hole++)
                spots[hole].weight = three_colour(colouring->class_of[hole], which) == colour;
            watch_weights(game, letter(which, colour).text, 0);
        }
        for (size_t hole = 0; hole < game->scene->spot_count; hole++) {
            const char *before = spots[hole].label;
            spots[hole].label =
                phrase(explainer, "%s%s", before ? before : "",
                       letter(which, three_colour(colouring->class_of[hole], which)).text);
            spots[hole].shade = three_colour(colouring->class_of[hole], 0);
        }
    }
    say(explainer,
        "Under the board are the counts of the proof. Each jump changes every one of them by one.");
}

static void watch_residues(struct explainer *explainer, struct game *game,
                           const struct colouring *colouring)
{
    game->gauge = "The sum over the pegs";
    paint_residues(explainer, game->scene, colouring);
    for (uint32_t i = 0, unit = 1; i < colouring->modulus_count; unit *= colouring->moduli[i++]) {
        for (size_t hole = 0; hole < game->scene->spot_count; hole++) {
            const uint32_t residue = colouring->class_of[hole] / unit % colouring->moduli[i];
            game->scene->spots[hole].weight = residue;
        }
        watch_weights(game, phrase(explainer, "modulo %u it is", colouring->moduli[i]),
                      colouring->moduli[i]);
    }
    say(explainer, "Under the board is the sum of the proof. No jump changes it.");
}

static void watch(struct explainer *explainer, struct game *game)
{
    struct colouring colouring;
    (read_colours(explainer, &colouring) ? watch_three_colours : watch_residues)(explainer, game,
                                                                                 &colouring);
    colouring_clear(&colouring);
}

const struct rule_account colouring_account = {
    .tell = tell, .means = "by colouring", .watch = watch};
