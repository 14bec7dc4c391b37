/* The problem, and the claim about it. */
#include "show/explain/explainer.h"

#include "base/text.h"
#include "show/explain/army_scene.h"
#include "show/explain/paint.h"

#include <inttypes.h>

enum { NAMED_PEGS = 6, WRITTEN_INEQUALITIES = 8, LISTED_NAMES = 160 };

static const char *const directions[LATTICE_COUNT] = {
    [LATTICE_ORTHOGONAL] = "orthogonal jumps",
    [LATTICE_DIAGONAL] = "diagonal jumps",
    [LATTICE_BOTH] = "orthogonal and diagonal jumps",
    [LATTICE_TRIANGULAR] = "triangular jumps",
};

static const char *board_jumps_words(struct document *document, const struct board *board)
{
    if (board->kind == BOARD_GRID)
        return directions[board->grid.lattice];
    return phrase(document, "jumps along %s",
                  counted(document, (int64_t)board->line_count,
                          board->kind == BOARD_LINES ? "line" : "edge"));
}

/* Text cannot draw a graph, and the theorem says nothing without it. */
static void explain_lines(struct document *document, const struct board *board)
{
    const char *list = "";
    size_t names = 0;
    for (size_t i = 0; i < board->line_count && names <= LISTED_NAMES; i++)
        for (size_t k = 0; k < board->lines[i].length && ++names <= LISTED_NAMES; k++)
            list = phrase(document, "%s%s`%s`", list,
                          k > 0   ? "-"
                          : i > 0 ? ", "
                                  : "",
                          board_hole_name(board, board->lines[i].holes[k]));
    if (names > LISTED_NAMES)
        list = "in the certificate";
    if (board->kind == BOARD_LINES)
        say(document, "It follows one of the straight lines, which are %s.", list);
    else
        say(document, "It follows any path of two edges, and the edges are %s.", list);
}

/* NULL if it takes a picture. */
static const char *goal_words(struct document *document, const struct problem *problem)
{
    const struct board *board = &problem->board;
    if (problem->most == 1)
        return "one peg, anywhere";
    if (problem->most != ANY_NUMBER)
        return phrase(document, "at most %s, anywhere", counted(document, problem->most, "peg"));

    const uint32_t pegs = board_count(board, problem->goal, MARK_PEG);
    const uint32_t empty = board_count(board, problem->goal, MARK_EMPTY);
    if (pegs == 0 || pegs > NAMED_PEGS || (empty > 0 && pegs + empty < board->hole_count))
        return NULL;
    struct set holes;
    set_init(&holes, 1);
    for (int64_t hole = 0; hole < board->hole_count; hole++)
        if (problem->goal[hole] == MARK_PEG)
            set_add(&holes, &hole);
    const char *names = places_words(document, problem, &holes);
    set_clear(&holes);
    return phrase(document, "%s on %s%s", pegs == 1 ? "a peg" : "pegs", names,
                  empty == 0 ? ", whatever else is left" : " and nowhere else");
}

static void explain_board(struct document *document, const struct problem *problem,
                          enum measure measure)
{
    const struct board *board = &problem->board;
    document->subject = phrase(
        document, "A board of %s with %s and %s", counted(document, board->hole_count, "hole"),
        counted(document, board_count(board, problem->start, MARK_PEG), "peg"),
        board_jumps_words(document, board));
    if (!document->is_brief)
        say(document, "A jump takes a peg over its neighbour into an empty hole, and removes the "
                      "peg that it passed.");
    if (!document->is_brief && board->kind != BOARD_GRID)
        explain_lines(document, board);

    const bool has_goal = measure != MEASURE_PEGS_LEFT;
    const char *goal = has_goal ? goal_words(document, problem) : NULL;
    const bool shows_goal = has_goal && !goal;
    if (goal)
        say(document, "The goal is %s.", goal);

    struct scene scene;
    scene_init_board(&scene, board, document->naming);
    struct spot *spots = scene_add_board(&scene, shows_goal ? "start" : NULL, problem->start);
    for (uint32_t hole = 0; goal && hole < board->hole_count; hole++)
        spots[hole].is_goal = problem->goal[hole] == MARK_PEG;
    if (shows_goal)
        scene_add_board(&scene, "goal", problem->goal);
    if (!document_add_figure(document, &scene, ""))
        say(document, "The board is too large to draw.");
}

static const char *axis_name(struct document *document, size_t axis, size_t dimension)
{
    static const char *const names[] = {"row", "column", "layer"};
    return axis < 2 || dimension == 3 ? names[axis] : phrase(document, "x%zu", axis + 1);
}

/* Turned round, if need be, so that it begins with a positive term. */
static const char *inequality_words(struct document *document, const int64_t *key, size_t dimension)
{
    struct text text;
    FILE *out = text_open(&text);
    int64_t sign = 0;
    for (size_t axis = 0; axis < dimension; axis++) {
        if (key[axis] == 0)
            continue;
        if (sign == 0)
            sign = key[axis] < 0 ? -1 : 1;
        else
            fputs(sign * key[axis] < 0 ? " - " : " + ", out);
        if (imaxabs(key[axis]) != 1)
            fprintf(out, "%jd * ", imaxabs(key[axis]));
        fputs(axis_name(document, axis, dimension), out);
    }
    const char *left = keep(document, text_close(&text));
    return phrase(document, "$%s %s %" PRId64 "$", sign == 0 ? "0" : left,
                  sign < 0 ? ">=" : "<=", sign < 0 ? -key[dimension] : key[dimension]);
}

/* NULL for the whole lattice. */
static const char *region_words(struct document *document, const struct region *region,
                                size_t dimension)
{
    size_t inequalities = 0;
    for (size_t i = 0; i < region->piece_count; i++) {
        if (region->pieces[i].count == 0)
            return NULL;
        inequalities += region->pieces[i].count;
    }
    if (inequalities > WRITTEN_INEQUALITIES)
        return phrase(document, "in a region of %zu inequalities", inequalities);
    const char *words = "with";
    for (size_t i = 0; i < region->piece_count; i++)
        for (size_t k = 0; k < region->pieces[i].count; k++)
            words = phrase(document, "%s%s %s", words,
                           k > 0   ? " and"
                           : i > 0 ? ", or"
                                   : "",
                           inequality_words(document, set_key(&region->pieces[i], k), dimension));
    return words;
}

static void explain_army(struct document *document, const struct problem *problem)
{
    const struct army *army = &problem->army;
    document->subject = phrase(
        document, "An army in %s with %s", counted(document, (int64_t)army->dimension, "dimension"),
        army->own_steps ? phrase(document, "jumps in %s",
                                 counted(document, (int64_t)army->steps.count, "direction"))
                        : directions[army->lattice]);
    if (!document->is_brief)
        say(document, "A jump takes a soldier over its neighbour into an empty cell, and removes "
                      "the soldier that it passed. A cell's first coordinate is its row.");
    if (army->own_steps)
        say(document, "The steps are %s.", places_words(document, problem, &army->steps));

    const char *ground = region_words(document, &army->ground, army->dimension);
    const char *camp = region_words(document, &army->soldiers, army->dimension);
    if (ground)
        say(document, "The board is the cells %s.", ground);
    say(document, "Soldiers start on any cells%s%s, and the %s %s.", camp ? " " : "",
        camp ? camp : "", army->targets.count == 1 ? "target is" : "targets are",
        places_words(document, problem, &army->targets));

    struct scene scene;
    scene_of_army(&scene, army, &army->targets, (struct view){0});
    document_add_figure(document, &scene, "");
}

void explain_problem(struct document *document, const struct puzzle *puzzle, enum measure measure)
{
    const struct problem *problem = &document->shown;
    document->shown = puzzle_shown(puzzle);
    document->naming = puzzle->naming;
    if (problem->is_army)
        explain_army(document, problem);
    else
        explain_board(document, problem, measure);
    document->proof_begins = document->block_count;
}

static const char *claim_words(struct document *document, const struct certificate *certificate)
{
    const struct claim claim = certificate->claim;
    const char *aim = !certificate->problem.is_army                  ? "the goal"
                      : certificate->problem.army.targets.count == 1 ? "the target"
                                                                     : "all the targets";
    if (claim.kind == CLAIM_IMPOSSIBLE)
        return phrase(document, "No %ssequence of jumps reaches %s.",
                      certificate->problem.is_army ? "finite " : "", aim);
    if (claim.kind == CLAIM_SOLVABLE)
        return phrase(document, "Some sequence of jumps reaches %s.", aim);

    const char *amount = counted(document, claim.value, unit_of(claim.measure));
    const char *act = claim.measure == MEASURE_PEGS_LEFT
                          ? "play that leaves"
                          : phrase(document, "play that reaches %s in", aim);
    const char *aside =
        claim.measure == MEASURE_MOVES ? ", where a move is a run of jumps by one peg" : "";
    if (claim.kind == CLAIM_AT_LEAST)
        return phrase(document, "There is no %s fewer than %s%s.", act, amount, aside);
    if (claim.kind == CLAIM_AT_MOST)
        return phrase(document, "There is a %s at most %s%s.", act, amount, aside);
    return phrase(document, "There is a %s %s, and none does better%s.", act, amount, aside);
}

void explain_proof(struct document *document, const struct answer *answer,
                   const struct limits *limits)
{
    const struct certificate *certificate = answer->certificate;
    struct explainer explainer = {
        .document = document, .answer = answer, .problem = &certificate->problem, .limits = limits};
    document->claim = claim_words(document, certificate);
    if (certificate->has_play)
        explain_play(&explainer);
    explain_refutation(&explainer);
}
