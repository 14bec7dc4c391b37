#include "show/report/hint.h"

#include "base/text.h"
#include "board/engine/jumps.h"
#include "show/notation.h"
#include "show/render/picture.h"
#include "show/report/json.h"
#include "show/report/plain.h"
#include "show/wrap.h"

#include <stdlib.h>

enum { INDENT = 2, PICTURE_INDENT = 4, MOST_DRAWN = 400 };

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
static void mark_jump(struct spot *spots, const struct board *board, struct jump jump)
{
    struct spot *from = &spots[jump.from];
    const struct spot *to = &spots[jump.to];
    const char *arrow = to->row < from->row         ? "^"
                        : to->row > from->row       ? "v"
                        : to->column < from->column ? "<"
                                                    : ">";
    char *before = from->label;
    from->label = has_arrows(board)
                      ? text_format("%s%s", before ? before : "", arrow)
                      : text_format("%s>%s", before ? before : "", board_hole_name(board, jump.to));
    free(before);
}

/* Lists the jumps that have this verdict, and adds a board that shows them. */
static void show_verdict(FILE *out, struct scene *scene, const struct problem *shown,
                         const struct hints *hints, enum verdict verdict)
{
    struct spot *spots = NULL;
    struct text list;
    text_open(&list);
    for (const struct hint *hint = hints->at; hint < hints->at + hints->count; hint++) {
        if (hint->verdict != verdict)
            continue;
        int64_t places[3];
        jump_to_places(hint->jump, places);
        char *name = jump_notation(shown, places);
        fprintf(list.out, "%s%s%s", spots ? ", " : "", hint->is_undone ? "undo:" : "", name);
        free(name);
        spots = spots ? spots : scene_add_board(scene, titles[verdict], shown->start);
        if (hints->count <= MOST_DRAWN)
            mark_jump(spots, &shown->board,
                      hint->is_undone ? jump_reversed(hint->jump) : hint->jump);
    }
    if (*text_close(&list)) {
        fprintf(out, "\n%s\n", titles[verdict]);
        print_wrapped(out, list.bytes, INDENT);
    }
    free(list.bytes);
}

void show_hints(FILE *out, const struct puzzle *puzzle, const struct hints *hints)
{
    const struct problem shown = puzzle_shown(puzzle);
    show_problem(out, puzzle);
    struct scene scene;
    scene_init_board(&scene, &shown.board, puzzle->naming);
    for (size_t i = 0; i < sizeof order / sizeof *order; i++)
        show_verdict(out, &scene, &shown, hints, order[i]);
    if (hints->count == 0) {
        fputs("\nThere is no legal jump.\n", out);
    } else if (hints->count <= MOST_DRAWN && scene_is_legible(&scene)) {
        fprintf(out, "\nEach peg that can jump shows %s:\n\n",
                has_arrows(&shown.board) ? "which way" : "where it lands");
        print_scene(out, &scene, PICTURE_INDENT, wants_colour(out));
    }
    scene_clear(&scene);
}

void print_hints_json(FILE *out, const struct puzzle *puzzle, const struct hints *hints)
{
    const struct problem shown = puzzle_shown(puzzle);
    for (const struct hint *hint = hints->at; hint < hints->at + hints->count; hint++) {
        int64_t places[3];
        jump_to_places(hint->jump, places);
        json_t *object = json_object();
        json_put(object, "jump", jump_json(&shown, places, hint->is_undone));
        json_put(object, "verdict", json_string(verdict_names[hint->verdict]));
        if (hint->verdict == VERDICT_SOLVABLE)
            json_put(object, "play", play_json(&shown, &hint->solution));
        (hint == hints->at ? json_put_puzzle : json_put_origin)(object, puzzle);
        print_json(out, object);
    }
}
