/* The rule `play`. */
#include "base/jumps.h"
#include "show/explain/rules.h"
#include "show/notation.h"

enum { BRIEF_COORDINATES = 2400, FULL_COORDINATES = 8000, UNFOLDED_JUMPS = 100 };
enum { MOST_FRAMES = 20, STORY_SPOTS = 2500 };

static void list_jumps(struct explainer *explainer, const struct play *play)
{
    const size_t room = (explainer->is_brief ? BRIEF_COORDINATES : FULL_COORDINATES) / play->width;
    const size_t listed = play->length < room ? play->length : room;
    const char *moves = keep(explainer, play_notation(&explainer->shown, play, listed));
    if (explainer->is_page && listed > UNFOLDED_JUMPS)
        add_detail(explainer, "The jumps.", BLOCK_MOVES, moves);
    else
        add_block(explainer, BLOCK_MOVES, moves);
    if (listed < play->length)
        say(explainer, "The other %zu are in the certificate.", play->length - listed);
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

    struct scene *scene = new_scene(explainer);
    char *marks = keep(explainer, position_after(explainer->problem, play, 0));
    for (size_t i = 0, made = 0; i < play->length; i++) {
        if ((measure == MEASURE_JUMPS || begins_move(play, i)) && made++ % each == 0) {
            const size_t last = made + each - 1 < moves ? made + each - 1 : moves;
            const struct label title =
                last == made ? label_of("%s %zu", unit_of(measure), made)
                             : label_of("%s %zu to %zu", measure_names[measure], made, last);
            scene_add_board(scene, title.text, marks);
        }
        const struct jump jump = jump_from_places(play_jump(play, i));
        scene_add_arrow(
            scene, is_undoing(marks, jump) ? (struct jump){jump.to, jump.over, jump.from} : jump);
        make_jump(marks, jump);
    }
    scene_add_board(scene, "end", marks);
    if (can_show(explainer, scene))
        say(explainer, "Each frame shows the position before the %s that it names.",
            measure_names[measure]);
    add_figure(explainer, scene);
}

/* In the plane the targets are drawn too. Layers are many, and have only their soldiers. */
static void draw_army(struct explainer *explainer, const struct set *soldiers)
{
    const struct army *army = &explainer->problem->army;
    const bool is_flat = army->dimension <= 2;
    struct set cells;
    set_copy(&cells, soldiers);
    for (size_t i = 0; is_flat && i < army->targets.count; i++)
        set_add(&cells, set_key(&army->targets, i));
    if (!add_figure(explainer,
                    scene_of_cells(explainer, &cells, is_flat, &army->targets, soldiers)))
        say(explainer, "They are too many, or too widely spread, to draw.");
    set_clear(&cells);
}

void explain_play(struct explainer *explainer)
{
    const struct play *play = &explainer->certificate->play;
    const struct replay *replay = &explainer->certificate->replay;
    const char *jumps = counted(explainer, (int64_t)play->length, "jump");
    if (explainer->problem->any_vacancy)
        say(explainer, "Take %s as the vacancy.", hole_words(explainer, play->vacancy));
    if (play->length == 0) {
        say(explainer, "No jump is needed: the start itself will do.");
    } else if (explainer->problem->is_army) {
        say(explainer, "An army of %zu soldiers does it in %s.", replay->soldiers.count, jumps);
        draw_army(explainer, &replay->soldiers);
        list_jumps(explainer, play);
    } else {
        say(explainer, "This play makes %s%s, and leaves %s:", jumps,
            explainer->problem->unjumps
                ? ""
                : phrase(explainer, " in %s",
                         counted(explainer, replay->count[MEASURE_MOVES], "move")),
            counted(explainer, replay->count[MEASURE_PEGS_LEFT], "peg"));
        list_jumps(explainer, play);
        if (!explainer->is_brief)
            draw_story(explainer, play);
    }
}
