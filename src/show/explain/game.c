/* The board on which a page's reader plays. */
#include "base/jumps.h"
#include "show/explain/rules.h"
#include "show/notation.h"
#include "show/report/json.h"

#include <math.h>

enum { MOST_JUMPS = 200000 };
static const double LARGEST_EXACT = 0x1p53; /* the page adds in floating point */

void watch_weights(struct game *game, const char *name, uint32_t modulus)
{
    double size = 0;
    for (size_t i = 0; i < game->scene->spot_count; i++)
        size += fabs(game->scene->spots[i].weight);
    if (!(size < LARGEST_EXACT) || fabs(game->goal) >= LARGEST_EXACT)
        return;
    json_t *weights = json_array();
    for (size_t i = 0; i < game->scene->spot_count; i++)
        json_push(weights, json_real(game->scene->spots[i].weight));
    json_push(game->sums,
              json_pack("{ss? so si}", "name", name, "weights", weights, "modulus", (int)modulus));
}

void watch_term(struct game *game, const char *name, const struct term *term)
{
    json_t *holes = json_array(), *values = json_array();
    for (size_t i = 0; i < term->size; i++)
        json_push(holes, json_integer(term->holes[i]));
    for (size_t i = 0; i < (size_t)1 << term->size; i++)
        json_push(values, json_integer(term->values[i]));
    json_push(game->sums, json_pack("{ss? so so}", "name", name, "holes", holes, "values", values));
}

/* The first argument of a proof, if nothing but first and last jumps lead to it. */
struct argument {
    const struct proof *leaf; /* or NULL */
    struct task task;
    struct play opening; /* those first jumps */
    bool has_new_goal;
};

/* Beside a play, only an argument about the whole problem will do. */
static void find_argument(struct argument *argument, const struct proof *node,
                          const struct task *task, bool has_play)
{
    task_clear(&argument->task);
    task_copy(&argument->task, task);
    while (node->rule == RULE_LEMMA)
        node = node->cited;
    argument->leaf = account_of(node->rule)->watch ? node : NULL;
    if (has_play || !is_peeling(node) || node->case_count == 0)
        return;
    if (node->split == SPLIT_FIRST)
        play_append(&argument->opening, node->cases[0].places);
    argument->has_new_goal |= node->split == SPLIT_LAST;
    struct task narrowed;
    proof_case_task(node, 0, task, &narrowed);
    find_argument(argument, node->cases[0].proof, &narrowed, has_play);
    task_clear(&narrowed);
}

/* An army with a play gets the cells that the play uses. */
static struct scene *scene_of_game(struct explainer *explainer)
{
    const struct army *army = &explainer->problem->army;
    const struct play *play = &explainer->certificate->play;
    if (!explainer->problem->is_army || !explainer->certificate->has_play)
        return scene_of_task(explainer, true);
    struct set *cells = new_set(explainer, army->dimension);
    set_copy(cells, &army->targets);
    for (size_t i = 0; i < 3 * play->length; i++)
        set_add(cells, play->places + i * play->width);
    return scene_of_cells(explainer, cells, army->dimension <= 2, &army->targets,
                          &explainer->certificate->replay.soldiers);
}

static json_t *gauge_json(struct explainer *explainer, const struct argument *argument)
{
    if (argument->opening.length > 0)
        say(explainer, "The board opens where the proof's first argument does, after `%s`.",
            keep(explainer,
                 play_notation(&explainer->shown, &argument->opening, argument->opening.length)));
    if (argument->has_new_goal)
        say(explainer, "The frames mark the new goal of the proof's first argument, which comes "
                       "before the last jump.");
    struct game game = {explainer->document.board, NULL, json_array(), NAN};
    explainer->node = argument->leaf;
    account_of(argument->leaf->rule)->watch(explainer, &game);
    if (json_array_size(game.sums) == 0) {
        say(explainer, "These numbers are too large for the page to add.");
        json_decref(game.sums);
        return json_null();
    }
    return json_pack("{ss so so ss}", "name", game.gauge, "sums", game.sums, "goal",
                     isnan(game.goal) ? json_null() : json_real(game.goal), "aim",
                     argument->has_new_goal ? "The new goal" : "The goal");
}

struct jump_list {
    json_t *jumps;
    const struct set *places; /* numbered as the scene's spots */
};

/* Adds the jump as the numbers of its three spots, if the scene has them all. */
static void push_jump(void *context, const int64_t *jump)
{
    const struct jump_list *list = context;
    struct jump spots;
    if (number_jump(list->places, jump, &spots))
        json_push(list->jumps, json_pack("[iii]", (int)spots.from, (int)spots.over, (int)spots.to));
}

static json_t *play_spots(const struct play *play, const struct set *places)
{
    struct jump_list list = {json_array(), places};
    for (size_t i = 0; i < play->length; i++)
        push_jump(&list, play_jump(play, i));
    return list.jumps;
}

/* Lists the scene's places, and takes the pegs off it, since the page draws its own. */
static json_t *places_json(struct explainer *explainer, struct set *places, const struct task *task)
{
    const struct scene *scene = explainer->document.board;
    json_t *list = json_array();
    for (size_t i = 0; i < scene->spot_count; i++) {
        struct spot *spot = &scene->spots[i];
        int64_t place[MAX_DIMENSION];
        scene_place(scene, i, place);
        set_add(places, place);
        const char start = (char)(scene->board ? task->start[i] : spot->mark);
        const char goal = (char)(scene->board                     ? task->goal[i]
                                 : set_has(&task->targets, place) ? MARK_PEG
                                                                  : MARK_FREE);
        json_push(list, json_pack("{ss sb sb ss#}", "name",
                                  keep(explainer, place_notation(&explainer->shown, place)), "peg",
                                  start == MARK_PEG, "camp", spot->in_camp, "goal", &goal, 1));
        spot->mark = MARK_EMPTY;
    }
    return list;
}

/* `task` is the whole problem. */
static json_t *game_json(struct explainer *explainer, const struct task *task,
                         const struct argument *argument)
{
    const struct problem *problem = explainer->problem;
    const struct certificate *certificate = explainer->certificate;
    struct set *places = new_set(explainer, problem_width(problem));
    json_t *object = json_pack("{sb so sb sb sb si}", "army", problem->is_army, "most",
                               problem->is_army ? json_null() : json_integer(task->most), "stuck",
                               task->stuck, "unjumps", task->unjumps, "anyVacancy",
                               task->any_vacancy, "vacancy", (int)certificate->play.vacancy);
    json_put(object, "gauge", argument->leaf ? gauge_json(explainer, argument) : json_null());
    json_put(object, "labelled", json_boolean(explainer->document.board->shading != SHADING_NONE));
    json_put(object, "places", places_json(explainer, places, task));
    struct jump_list list = {json_array(), places};
    each_jump(problem, places, push_jump, &list);
    json_put(object, "jumps", list.jumps);
    json_put(object, "opening",
             argument->leaf ? play_spots(&argument->opening, places) : json_array());
    json_put(object, "solution",
             certificate->has_play ? play_spots(&certificate->play, places) : json_null());
    return object;
}

void explain_game(struct explainer *explainer, const struct proof *proof, const struct task *task)
{
    const struct certificate *certificate = explainer->certificate;
    struct argument argument = {0};
    play_init(&argument.opening, problem_width(explainer->problem));
    if (proof)
        find_argument(&argument, proof, task, certificate->has_play);

    /* Where only the pegs left are counted, the aim is to leave as few as the claim says. */
    const bool counts_pegs = certificate->claim.measure == MEASURE_PEGS_LEFT;
    struct task whole;
    task_init(&whole, explainer->problem, counts_pegs ? MEASURE_PEGS_LEFT : MEASURE_NONE,
              certificate->claim.value + 1);
    explainer->task = argument.leaf ? &argument.task : &whole;
    explainer->document.board = scene_of_game(explainer);
    if (scene_is_legible(explainer->document.board) &&
        explainer->problem->board.jump_count <= MOST_JUMPS) {
        explainer->document.game = game_json(explainer, &whole, &argument);
        if (whole.any_vacancy)
            say(explainer, "First click a peg, to take it off.");
        if (whole.unjumps)
            say(explainer, "To undo any jump, send a peg back over an empty hole.");
        note(explainer,
             "Click a %s, then the %s that it is to land in. With the keyboard, Tab to the board, "
             "move with the arrows, choose with Enter or Space, and cancel with Escape. U takes "
             "back a jump%s.",
             piece_of(explainer->problem), site_of(explainer->problem),
             certificate->has_play ? ", and N makes the next of the solution" : "");
    } else {
        say(explainer, "The board is too large to play on here.");
    }
    task_clear(&whole);
    task_clear(&argument.task);
    play_clear(&argument.opening);
}
