#include "base/text.h"
#include "board/engine/jumps.h"
#include "show/report/report.h"

enum { MOST_DRAWN = 400 };

static const enum verdict order[] = {VERDICT_SOLVABLE, VERDICT_IMPOSSIBLE, VERDICT_UNKNOWN};
static const char *const titles[] = {[VERDICT_SOLVABLE] = "winning",
                                     [VERDICT_IMPOSSIBLE] = "losing",
                                     [VERDICT_UNKNOWN] = "not settled"};

static bool has_arrows(const struct board *board)
{
    return board->kind == BOARD_GRID && board->grid.lattice == LATTICE_ORTHOGONAL &&
           board->grid.layers == 1;
}

/* Adds to the label of a peg that moves: an arrow, or where it lands. */
static void mark_jump(struct explainer *explainer, struct spot *spots, struct jump jump)
{
    const struct board *board = &explainer->shown.board;
    struct spot *from = &spots[jump.from];
    const struct spot *to = &spots[jump.to];
    const char *before = from->label ? from->label : "";
    if (!has_arrows(board))
        from->label = phrase(explainer, "%s>%s", before, board_hole_name(board, jump.to));
    else if (to->row != from->row)
        from->label = phrase(explainer, "%s%c", before, to->row < from->row ? '^' : 'v');
    else
        from->label = phrase(explainer, "%s%c", before, to->column < from->column ? '<' : '>');
}

/* Lists the jumps that have this verdict, and adds a board that shows them. */
static void list_verdict(struct explainer *explainer, struct scene *scene,
                         const struct hints *hints, enum verdict verdict)
{
    struct spot *spots = NULL;
    struct text list;
    text_open(&list);
    for (const struct hint *hint = hints->at; hint < hints->at + hints->count; hint++) {
        if (hint->verdict != verdict)
            continue;
        fprintf(list.out, "%s%s%s", spots ? ", " : "", hint->is_undone ? "undo:" : "",
                board_jump_words(explainer, hint->jump));
        spots = spots ? spots : scene_add_board(scene, titles[verdict], explainer->shown.start);
        if (hints->count <= MOST_DRAWN)
            mark_jump(explainer, spots, hint->is_undone ? jump_reversed(hint->jump) : hint->jump);
    }
    const char *jumps = keep(explainer, text_close(&list));
    if (*jumps) {
        headline(explainer, "%s\n", titles[verdict]);
        add_block(explainer, BLOCK_WORDS, jumps);
    }
}

void show_hints(FILE *out, const struct puzzle *puzzle, const struct hints *hints)
{
    struct explainer explainer;
    begin_report(&explainer, out, puzzle, MEASURE_NONE);
    struct scene *scene = new_scene(&explainer);
    for (size_t i = 0; i < COUNT_OF(order); i++)
        list_verdict(&explainer, scene, hints, order[i]);
    if (hints->count == 0) {
        headline(&explainer, "There is no legal jump.\n");
    } else if (hints->count <= MOST_DRAWN && scene_is_legible(scene)) {
        headline(&explainer, "Each peg that can jump shows %s:\n",
                 has_arrows(scene->board) ? "which way" : "where it lands");
        add_scene(&explainer, scene);
    }
    print_report(&explainer, out);
}

void print_hints_json(FILE *out, const struct puzzle *puzzle, const struct hints *hints)
{
    const struct problem shown = puzzle_shown(puzzle);
    for (const struct hint *hint = hints->at; hint < hints->at + hints->count; hint++) {
        const int64_t places[] = {hint->jump.from, hint->jump.over, hint->jump.to};
        json_t *object = json_pack("{so ss}", "jump", jump_json(&shown, places, hint->is_undone),
                                   "verdict", verdict_names[hint->verdict]);
        if (hint->verdict == VERDICT_SOLVABLE)
            json_put(object, "play", play_json(&shown, &hint->solution));
        (hint == hints->at ? json_put_puzzle : json_put_origin)(object, puzzle);
        print_json(out, object);
    }
}
