/* The rule `play`. */
#include "show/explain/explainer.h"

#include "base/jumps.h"
#include "show/explain/army_scene.h"
#include "show/notation.h"

#include <stdlib.h>

enum { BRIEF_COORDINATES = 2400, FULL_COORDINATES = 8000, UNFOLDED_JUMPS = 100 };
enum { MOST_FRAMES = 20, STORY_SPOTS = 2500 };

static void list_jumps(struct explainer *explainer, const struct play *play)
{
    struct document *document = explainer->document;
    const size_t room = (document->is_brief ? BRIEF_COORDINATES : FULL_COORDINATES) / play->width;
    const size_t listed = play->length < room ? play->length : room;
    const char *moves = keep(document, play_notation(&document->shown, play, listed));
    if (document->is_page && listed > UNFOLDED_JUMPS)
        document_add_detail(document, "The jumps.", BLOCK_MOVES, moves);
    else
        document_add(document, BLOCK_MOVES, moves);
    if (listed < play->length)
        say(document, "The other %zu are in the certificate.", play->length - listed);
}

/* A frame for every few moves: the position before them, and an arrow for each jump. Where jumps
 * may be undone, there are no moves but jumps. */
static void draw_story(struct explainer *explainer, const struct play *play)
{
    const enum measure measure = explainer->problem->unjumps ? MEASURE_JUMPS : MEASURE_MOVES;
    const size_t moves = (size_t)explainer->certificate->replay.count[measure];
    const struct board *board = &explainer->problem->board;
    size_t frames = STORY_SPOTS / board->hole_count;
    frames = frames < MOST_FRAMES ? frames : MOST_FRAMES;
    if (frames < 2 || (board->kind == BOARD_GRID && board->grid.layers > 1))
        return;
    const size_t each = (moves + frames - 2) / (frames - 1);

    struct scene scene;
    scene_init_board(&scene, board, explainer->document->naming);
    char *marks = position_after(explainer->problem, play, 0);
    for (size_t i = 0, made = 0; i < play->length; i++) {
        if ((measure == MEASURE_JUMPS || begins_move(play, i)) && made++ % each == 0) {
            const size_t last = made + each - 1 < moves ? made + each - 1 : moves;
            scene_add_board(&scene,
                            last == made
                                ? phrase(explainer->document, "%s %zu", unit_of(measure), made)
                                : phrase(explainer->document, "%s %zu to %zu",
                                         measure_names[measure], made, last),
                            marks);
        }
        const struct jump jump = jump_from_places(play_jump(play, i));
        scene_add_arrow(
            &scene, is_undoing(marks, jump) ? (struct jump){jump.to, jump.over, jump.from} : jump);
        make_jump(marks, jump);
    }
    scene_add_board(&scene, "end", marks);
    free(marks);
    if (document_can_show(explainer->document, &scene))
        say(explainer->document, "Each frame shows the position before the %s that it names.",
            measure_names[measure]);
    document_add_figure(explainer->document, &scene);
}

/* In the plane the targets are drawn too. Layers are many, and have only their soldiers. */
static void draw_army(struct explainer *explainer, const struct set *soldiers)
{
    const struct army *army = &explainer->problem->army;
    struct set cells;
    set_copy(&cells, soldiers);
    for (size_t i = 0; army->dimension <= 2 && i < army->targets.count; i++)
        set_add(&cells, set_key(&army->targets, i));
    if (army->dimension <= 2)
        fill_layers(army, &cells);
    struct scene scene;
    scene_of_cells(&scene, army, &cells, &army->targets, soldiers);
    set_clear(&cells);
    if (!document_add_figure(explainer->document, &scene))
        say(explainer->document, "They are too many, or too widely spread, to draw.");
}

void explain_play(struct explainer *explainer)
{
    struct document *document = explainer->document;
    const struct play *play = &explainer->certificate->play;
    const struct replay *replay = &explainer->certificate->replay;
    const char *jumps = counted(document, (int64_t)play->length, "jump");
    if (explainer->problem->any_vacancy)
        say(document, "Take %s as the vacancy.", hole_words(document, play->vacancy));
    if (play->length == 0) {
        say(document, "No jump is needed: the start itself will do.");
    } else if (explainer->problem->is_army) {
        say(document, "An army of %zu soldiers does it in %s.", replay->soldiers.count, jumps);
        draw_army(explainer, &replay->soldiers);
        list_jumps(explainer, play);
    } else {
        say(document, "This play makes %s%s, and leaves %s:", jumps,
            explainer->problem->unjumps
                ? ""
                : phrase(document, " in %s",
                         counted(document, replay->count[MEASURE_MOVES], "move")),
            counted(document, replay->count[MEASURE_PEGS_LEFT], "peg"));
        list_jumps(explainer, play);
        if (!document->is_brief)
            draw_story(explainer, play);
    }
}
