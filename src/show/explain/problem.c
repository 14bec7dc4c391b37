/* The problem, and the claim about it. */
#include "show/explain/rules.h"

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

static const char *board_jumps_words(struct explainer *explainer, const struct board *board)
{
    if (board->kind == BOARD_GRID)
        return directions[board->grid.lattice];
    if (board->kind == BOARD_TRIPLES)
        return counted(explainer, (int64_t)board->jump_count, "listed jump");
    return phrase(explainer, "jumps along %s",
                  counted(explainer, (int64_t)board->line_count,
                          board->kind == BOARD_LINES ? "line" : "edge"));
}

/* Text cannot draw a graph, and the theorem says nothing without it. */
static void explain_lines(struct explainer *explainer, const struct board *board)
{
    const char *list = "";
    size_t names = 0;
    for (size_t i = 0; i < board->line_count && names <= LISTED_NAMES; i++)
        for (size_t k = 0; k < board->lines[i].length && ++names <= LISTED_NAMES; k++)
            list = phrase(explainer, "%s%s`%s`", list,
                          k > 0   ? "-"
                          : i > 0 ? ", "
                                  : "",
                          board_hole_name(board, board->lines[i].holes[k]));
    if (names > LISTED_NAMES)
        list = "in the certificate";
    if (board->kind == BOARD_LINES)
        say(explainer, "It follows one of the straight lines, which are %s.", list);
    else if (board->kind == BOARD_TRIPLES)
        say(explainer,
            "It must be one of a list, each from its first hole over the second to the third, and "
            "never the other way unless that is listed too. They are %s.",
            list);
    else
        say(explainer, "It follows any path of two edges, and the edges are %s.", list);
}

/* NULL if it takes a picture. */
static const char *goal_words(struct explainer *explainer, const struct problem *problem)
{
    const struct board *board = &problem->board;
    if (problem->stuck)
        return "a dead end: any position in which no jump can be made";
    if (problem->most == 1)
        return "one peg, anywhere";
    if (problem->most != ANY_NUMBER)
        return phrase(explainer, "at most %s, anywhere", counted(explainer, problem->most, "peg"));

    const uint32_t pegs = board_count(board, problem->goal, MARK_PEG);
    const uint32_t empty = board_count(board, problem->goal, MARK_EMPTY);
    if (pegs == 0 || pegs > NAMED_PEGS || (empty > 0 && pegs + empty < board->hole_count))
        return NULL;
    struct set *holes = new_set(explainer, 1);
    for (int64_t hole = 0; hole < board->hole_count; hole++)
        if (problem->goal[hole] == MARK_PEG)
            set_add(holes, &hole);
    return phrase(explainer, "%s on %s%s", pegs == 1 ? "a peg" : "pegs",
                  places_words(explainer, holes),
                  empty == 0 ? ", whatever else is left" : " and nowhere else");
}

static void explain_layers(struct explainer *explainer, const struct board *board)
{
    const uint32_t last = board->hole_count - 1;
    say(explainer, "The %u layers lie one on another, and are drawn side by side.%s",
        board->grid.layers,
        board->grid.layers > 2 ? " A jump may also run straight through three of them." : "");
    if (explainer->naming == NAMING_A1)
        say(explainer, "A name ends with its layer: %s is in layer %u.",
            hole_words(explainer, last),
            board->cell_of[last] / board->grid.columns / board->grid.rows + 1);
}

static void explain_jumps(struct explainer *explainer, const struct board *board)
{
    say(explainer, "A jump takes a peg over its neighbour into an empty hole, and removes the peg "
                   "that it passed.");
    if (board->kind == BOARD_GRID)
        say(explainer, "It goes along %s.", lines[board->grid.lattice]);
    else
        explain_lines(explainer, board);
    if (board->jump_count > 0) {
        const struct jump jump = board->jumps[0];
        say(explainer, "We write %s for the jump from %s over %s to %s.",
            board_jump_words(explainer, jump), hole_words(explainer, jump.from),
            hole_words(explainer, jump.over), hole_words(explainer, jump.to));
    }
}

/* Where rows and columns do not give them. */
static void show_names(struct explainer *explainer, const struct board *board)
{
    struct scene *scene = new_scene(explainer);
    struct spot *spots = scene_add_board(scene, "the holes' numbers", NULL);
    scene->shading = SHADING_COLOURS;
    for (uint32_t hole = 0; hole < board->hole_count; hole++)
        spots[hole].label = board_hole_name(board, hole);
    add_figure(explainer, scene);
}

static void explain_board(struct explainer *explainer, const struct problem *problem,
                          enum measure measure)
{
    const struct board *board = &problem->board;
    explainer->document.subject = phrase(
        explainer, "A board of %s with %s and %s", counted(explainer, board->hole_count, "hole"),
        counted(explainer, board_count(board, problem->start, MARK_PEG) - problem->any_vacancy,
                "peg"),
        board_jumps_words(explainer, board));
    if (!explainer->is_brief)
        explain_jumps(explainer, board);
    if (board->kind == BOARD_GRID && board->grid.layers > 1)
        explain_layers(explainer, board);
    if (problem->unjumps)
        say(explainer, "A jump may also be undone%s.",
            explainer->is_brief ? ""
                                : ": the peg goes back, and puts a peg into the empty hole that it "
                                  "passes. That counts as one jump, and has `undo:` before it");
    if (problem->any_vacancy)
        say(explainer, "The player first takes any one peg off, to make the vacancy.");

    const bool has_goal = measure != MEASURE_PEGS_LEFT;
    const char *goal = has_goal ? goal_words(explainer, problem) : NULL;
    const bool shows_goal = has_goal && !goal;
    if (goal)
        say(explainer, "The goal is %s.", goal);

    struct scene *scene = new_scene(explainer);
    struct spot *spots = scene_add_board(scene, shows_goal ? "start" : "", problem->start);
    for (uint32_t hole = 0; goal && hole < board->hole_count; hole++)
        spots[hole].is_goal = problem->goal[hole] == MARK_PEG;
    if (shows_goal)
        scene_add_board(scene, "goal", problem->goal);
    if (!add_figure(explainer, scene))
        say(explainer, "The board is too large to draw.");
    if (board->kind == BOARD_GRID && !*column_label(explainer->naming, 0).text)
        show_names(explainer, board);
}

/* Turned round, if need be, so that it begins with a positive term. */
static const char *inequality_words(struct explainer *explainer, const int64_t *key,
                                    size_t dimension)
{
    size_t axis = 0;
    while (axis + 1 < dimension && key[axis] == 0)
        axis++;
    const int64_t sign = key[axis] < 0 ? -1 : 1;
    return phrase(explainer, "$%s %s %" PRId64 "$", linear_words(explainer, key, sign, 0),
                  sign < 0 ? ">=" : "<=", sign * key[dimension]);
}

/* NULL for the whole lattice. */
static const char *region_words(struct explainer *explainer, const struct region *region,
                                size_t dimension)
{
    size_t inequalities = 0;
    for (size_t i = 0; i < region->piece_count; i++) {
        if (region->pieces[i].count == 0)
            return NULL;
        inequalities += region->pieces[i].count;
    }
    if (inequalities > WRITTEN_INEQUALITIES)
        return phrase(explainer, "in a region of %zu inequalities", inequalities);
    const char *words = "with";
    for (size_t i = 0; i < region->piece_count; i++)
        for (size_t k = 0; k < region->pieces[i].count; k++)
            words = phrase(explainer, "%s%s %s", words,
                           k > 0   ? " and"
                           : i > 0 ? ", or"
                                   : "",
                           inequality_words(explainer, set_key(&region->pieces[i], k), dimension));
    return words;
}

static void explain_army(struct explainer *explainer, const struct problem *problem)
{
    const struct army *army = &problem->army;
    explainer->document.subject =
        phrase(explainer, "An army in %s with %s",
               counted(explainer, (int64_t)army->dimension, "dimension"),
               army->own_steps ? phrase(explainer, "jumps in %s",
                                        counted(explainer, (int64_t)army->steps.count, "direction"))
                               : directions[army->lattice]);
    if (!explainer->is_brief)
        say(explainer,
            "A jump takes a soldier over its neighbour into an empty cell, and removes the soldier "
            "that it passed. It goes along %s, and we write it as its first cell, a dash, and its "
            "last.",
            army->own_steps ? "one of the steps" : lines[army->lattice]);
    if (army->dimension > 2)
        say(explainer,
            "A cell is written %s. Layers are drawn side by side, and a jump may also run straight "
            "through three of them.",
            army->dimension == 3
                ? "(row, column, layer)"
                : "(row, column, x3, ...), where the coordinates from x3 on name its layer");
    else if (!explainer->is_brief)
        say(explainer, "A cell is written (row%s).", army->dimension == 2 ? ", column" : "");
    if (army->own_steps)
        say(explainer, "The steps are %s.", places_words(explainer, &army->steps));

    const char *ground = region_words(explainer, &army->ground, army->dimension);
    const char *camp = region_words(explainer, &army->soldiers, army->dimension);
    if (ground)
        say(explainer, "The board is the cells %s.", ground);
    say(explainer, "Soldiers start on any cells%s%s, and the %s %s.", camp ? " " : "",
        camp ? camp : "", army->targets.count == 1 ? "target is" : "targets are",
        places_words(explainer, &army->targets));

    add_figure(explainer, scene_of_army(explainer, &army->targets, false));
}

void explain_problem(struct explainer *explainer, const struct puzzle *puzzle, enum measure measure)
{
    const struct problem *problem = &explainer->shown;
    explainer->shown = puzzle_shown(puzzle);
    explainer->naming = puzzle->naming;
    if (problem->is_army)
        explain_army(explainer, problem);
    else
        explain_board(explainer, problem, measure);
    explainer->document.proof_begins = explainer->document.block_count;
}

static const char *claim_words(struct explainer *explainer, const struct certificate *certificate)
{
    const struct claim claim = certificate->claim;
    const char *aim = !certificate->problem.is_army                  ? "the goal"
                      : certificate->problem.army.targets.count == 1 ? "the target"
                                                                     : "all the targets";
    if (claim.kind == CLAIM_IMPOSSIBLE)
        return phrase(explainer, "No %ssequence of jumps reaches %s%s.",
                      certificate->problem.is_army ? "finite " : "", aim,
                      certificate->problem.any_vacancy ? ", from any vacancy" : "");
    if (claim.kind == CLAIM_SOLVABLE)
        return phrase(explainer, "Some sequence of jumps reaches %s.", aim);

    const char *amount = counted(explainer, claim.value, unit_of(claim.measure));
    const char *act = claim.measure == MEASURE_PEGS_LEFT
                          ? "play that leaves"
                          : phrase(explainer, "play that reaches %s in", aim);
    const char *aside =
        claim.measure == MEASURE_MOVES ? ", where a move is a run of jumps by one peg" : "";
    if (claim.kind == CLAIM_AT_LEAST)
        return phrase(explainer, "There is no %s fewer than %s%s.", act, amount, aside);
    if (claim.kind == CLAIM_AT_MOST)
        return phrase(explainer, "There is a %s at most %s%s.", act, amount, aside);
    return phrase(explainer, "There is a %s %s, and none does better%s.", act, amount, aside);
}

/* The fewest jumps to a dead end leave the most pegs. */
static const char *fools_words(struct explainer *explainer, const struct answer *answer)
{
    const struct problem *problem = &answer->certificate->problem;
    if (!problem->stuck || answer->certificate->claim.measure != MEASURE_JUMPS)
        return NULL;
    const int64_t pegs =
        board_count(&problem->board, problem->start, MARK_PEG) - problem->any_vacancy;
    const int64_t lower = answer_lower(answer), upper = answer_upper(answer);
    return phrase(explainer,
                  "This is fool's solitaire: the most pegs that can be left with no jump is %s.",
                  lower == upper      ? phrase(explainer, "%" PRId64, pegs - lower)
                  : lower == NO_BOUND ? phrase(explainer, "at least %" PRId64, pegs - upper)
                  : upper == NO_BOUND ? phrase(explainer, "at most %" PRId64, pegs - lower)
                                      : phrase(explainer, "from %" PRId64 " to %" PRId64,
                                               pegs - upper, pegs - lower));
}

void explain_proof(struct explainer *explainer, const struct answer *answer,
                   const struct limits *limits)
{
    const struct certificate *certificate = answer->certificate;
    explainer->certificate = certificate;
    explainer->problem = &certificate->problem;
    explainer->limits = limits;
    explainer->document.claim = claim_words(explainer, certificate);
    const char *fools = fools_words(explainer, answer);
    if (fools && explainer->is_brief)
        paragraph(explainer, "%s", fools);
    else if (fools)
        explainer->document.claim = phrase(explainer, "%s %s", explainer->document.claim, fools);
    struct task task = {0};
    struct proof *proof = answer_refutation(answer, &task);
    const bool has_halves = proof && certificate->has_play && !explainer->is_brief;
    if (has_halves)
        add_block(explainer, BLOCK_HEADING, "A play.");
    if (certificate->has_play)
        explain_play(explainer);
    if (has_halves)
        add_block(explainer, BLOCK_HEADING, "The lower bound.");
    if (proof)
        explain_refutation(explainer, proof, &task);
    explainer->document.game_begins = explainer->document.block_count;
    if (explainer->is_page)
        explain_game(explainer, proof, &task);
    proof_free(proof);
    task_clear(&task);
}
