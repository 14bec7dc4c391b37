/* The problem, and the claim about it. */
#include "show/explain/explainer.h"

#include "show/explain/army_scene.h"

#include "base/text.h"

#include <inttypes.h>
#include <stdlib.h>

enum { NAMED_PEGS = 6, WRITTEN_INEQUALITIES = 8, LISTED_NAMES = 160 };

static const char *const directions[LATTICE_COUNT] = {
    [LATTICE_ORTHOGONAL] = "orthogonal jumps",
    [LATTICE_DIAGONAL] = "diagonal jumps",
    [LATTICE_BOTH] = "orthogonal and diagonal jumps",
    [LATTICE_TRIANGULAR] = "triangular jumps",
};

static const char *const lines[LATTICE_COUNT] = {
    [LATTICE_ORTHOGONAL] = "a row or a column",
    [LATTICE_DIAGONAL] = "a diagonal",
    [LATTICE_BOTH] = "a row, a column or a diagonal",
    [LATTICE_TRIANGULAR] = "a row or either of the two slants",
};

static const char *board_jumps_words(struct document *document, const struct board *board)
{
    if (board->kind == BOARD_GRID)
        return directions[board->grid.lattice];
    if (board->kind == BOARD_TRIPLES)
        return counted(document, (int64_t)board->jump_count, "listed jump");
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
    else if (board->kind == BOARD_TRIPLES)
        say(document,
            "It must be one of a list, each from its first hole over the second to the third, and "
            "never the other way unless that is listed too. They are %s.",
            list);
    else
        say(document, "It follows any path of two edges, and the edges are %s.", list);
}

/* NULL if it takes a picture. */
static const char *goal_words(struct document *document, const struct problem *problem)
{
    const struct board *board = &problem->board;
    if (problem->stuck)
        return "a dead end: any position in which no jump can be made";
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
    const char *names = places_words(document, &holes);
    set_clear(&holes);
    return phrase(document, "%s on %s%s", pegs == 1 ? "a peg" : "pegs", names,
                  empty == 0 ? ", whatever else is left" : " and nowhere else");
}

static void explain_layers(struct document *document, const struct board *board)
{
    const uint32_t last = board->hole_count - 1;
    say(document, "The %u layers lie one on another, and are drawn side by side.%s",
        board->grid.layers,
        board->grid.layers > 2 ? " A jump may also run straight through three of them." : "");
    if (document->naming == NAMING_A1)
        say(document, "A name ends with its layer: %s is in layer %u.", hole_words(document, last),
            board->cell_of[last] / board->grid.columns / board->grid.rows + 1);
}

static void explain_jumps(struct document *document, const struct board *board)
{
    say(document, "A jump takes a peg over its neighbour into an empty hole, and removes the peg "
                  "that it passed.");
    if (board->kind == BOARD_GRID)
        say(document, "It goes along %s.", lines[board->grid.lattice]);
    else
        explain_lines(document, board);
    if (board->jump_count > 0) {
        int64_t jump[3];
        jump_to_places(board->jumps[0], jump);
        say(document, "We write %s for the jump from %s over %s to %s.", jump_words(document, jump),
            place_words(document, jump), place_words(document, jump + 1),
            place_words(document, jump + 2));
    }
}

/* Where rows and columns do not give them. */
static void show_names(struct document *document, const struct board *board)
{
    struct scene scene;
    scene_init_board(&scene, board, document->naming);
    struct spot *spots = scene_add_board(&scene, "the holes' numbers", NULL);
    scene.shading = SHADING_COLOURS;
    for (uint32_t hole = 0; hole < board->hole_count; hole++)
        spots[hole].label = text_format("%s", board_hole_name(board, hole));
    document_add_figure(document, &scene);
}

static void explain_board(struct document *document, const struct problem *problem,
                          enum measure measure)
{
    const struct board *board = &problem->board;
    document->subject = phrase(
        document, "A board of %s with %s and %s", counted(document, board->hole_count, "hole"),
        counted(document, board_count(board, problem->start, MARK_PEG) - problem->any_vacancy,
                "peg"),
        board_jumps_words(document, board));
    if (!document->is_brief)
        explain_jumps(document, board);
    if (board->kind == BOARD_GRID && board->grid.layers > 1)
        explain_layers(document, board);
    if (problem->unjumps)
        say(document, "A jump may also be undone%s.",
            document->is_brief ? ""
                               : ": the peg goes back, and puts a peg into the empty hole that it "
                                 "passes. That counts as one jump, and has `undo:` before it");
    if (problem->any_vacancy)
        say(document, "The player first takes any one peg off, to make the vacancy.");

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
    if (!document_add_figure(document, &scene))
        say(document, "The board is too large to draw.");
    if (board->kind == BOARD_GRID && !*column_label(document->naming, 0).text)
        show_names(document, board);
}

/* Turned round, if need be, so that it begins with a positive term. */
static const char *inequality_words(struct document *document, const int64_t *key, size_t dimension)
{
    size_t axis = 0;
    while (axis + 1 < dimension && key[axis] == 0)
        axis++;
    const int64_t sign = key[axis] < 0 ? -1 : 1;
    return phrase(document, "$%s %s %" PRId64 "$", linear_words(document, key, sign, 0),
                  sign < 0 ? ">=" : "<=", sign * key[dimension]);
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
        say(document,
            "A jump takes a soldier over its neighbour into an empty cell, and removes the soldier "
            "that it passed. It goes along %s, and we write it as its first cell, a dash, and its "
            "last.",
            army->own_steps ? "one of the steps" : lines[army->lattice]);
    if (army->dimension > 2)
        say(document,
            "A cell is written %s. Layers are drawn side by side, and a jump may also run straight "
            "through three of them.",
            army->dimension == 3
                ? "(row, column, layer)"
                : "(row, column, x3, ...), where the coordinates from x3 on name its layer");
    else if (!document->is_brief)
        say(document, "A cell is written (row%s).", army->dimension == 2 ? ", column" : "");
    if (army->own_steps)
        say(document, "The steps are %s.", places_words(document, &army->steps));

    const char *ground = region_words(document, &army->ground, army->dimension);
    const char *camp = region_words(document, &army->soldiers, army->dimension);
    if (ground)
        say(document, "The board is the cells %s.", ground);
    say(document, "Soldiers start on any cells%s%s, and the %s %s.", camp ? " " : "",
        camp ? camp : "", army->targets.count == 1 ? "target is" : "targets are",
        places_words(document, &army->targets));

    struct scene scene;
    scene_of_army(&scene, army, &army->targets, false);
    document_add_figure(document, &scene);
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
        return phrase(document, "No %ssequence of jumps reaches %s%s.",
                      certificate->problem.is_army ? "finite " : "", aim,
                      certificate->problem.any_vacancy ? ", from any vacancy" : "");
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

/* The fewest jumps to a dead end leave the most pegs. */
static const char *fools_words(struct document *document, const struct answer *answer)
{
    const struct problem *problem = &answer->certificate->problem;
    if (!problem->stuck || answer->certificate->claim.measure != MEASURE_JUMPS)
        return NULL;
    const int64_t pegs =
        board_count(&problem->board, problem->start, MARK_PEG) - problem->any_vacancy;
    const int64_t lower = answer_lower(answer), upper = answer_upper(answer);
    return phrase(document,
                  "This is fool's solitaire: the most pegs that can be left with no jump is %s.",
                  lower == upper      ? phrase(document, "%" PRId64, pegs - lower)
                  : lower == NO_BOUND ? phrase(document, "at least %" PRId64, pegs - upper)
                  : upper == NO_BOUND ? phrase(document, "at most %" PRId64, pegs - lower)
                                      : phrase(document, "from %" PRId64 " to %" PRId64,
                                               pegs - upper, pegs - lower));
}

void explain_proof(struct document *document, const struct answer *answer,
                   const struct limits *limits)
{
    const struct certificate *certificate = answer->certificate;
    struct explainer explainer = {.document = document,
                                  .certificate = certificate,
                                  .problem = &certificate->problem,
                                  .limits = limits};
    document->claim = claim_words(document, certificate);
    const char *fools = fools_words(document, answer);
    if (fools && document->is_brief)
        paragraph(document, "%s", fools);
    else if (fools)
        document->claim = phrase(document, "%s %s", document->claim, fools);
    struct task task = {0};
    struct proof *proof = answer_refutation(answer, &task);
    const bool has_halves = proof && certificate->has_play && !document->is_brief;
    if (has_halves)
        document_add(document, BLOCK_HEADING, "A play.");
    if (certificate->has_play)
        explain_play(&explainer);
    if (has_halves)
        document_add(document, BLOCK_HEADING, "The lower bound.");
    if (proof)
        explain_refutation(&explainer, proof, &task);
    document->game_begins = document->block_count;
    if (document->is_page)
        explain_game(&explainer, proof, &task);
    free(explainer.said);
    proof_free(proof);
    task_clear(&task);
}
