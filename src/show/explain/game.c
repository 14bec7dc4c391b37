#include "show/explain/game.h"

#include "base/jumps.h"
#include "proof/leaves.h"
#include "show/explain/army_scene.h"
#include "show/explain/paint.h"
#include "show/notation.h"
#include "show/number.h"
#include "show/render/render.h"
#include "show/report/json.h"

#include <math.h>
#include <stdlib.h>

enum { MOST_JUMPS = 200000 };

struct game {
    const struct problem *problem;
    const struct certificate *certificate;
    struct scene scene;
    struct set places; /* numbered as the scene's spots */
    json_t *gauges;
};

/* An army with a play gets the window that the play needs. */
static void set_scene(struct game *game, const struct task *task)
{
    const struct certificate *certificate = game->certificate;
    if (!game->problem->is_army || !certificate->has_play) {
        scene_of_task(&game->scene, task, NAMING_A1);
        return;
    }
    const struct play *play = &certificate->play;
    struct set cells;
    set_copy(&cells, &game->problem->army.targets);
    for (size_t i = 0; i < 3 * play->length; i++)
        set_add(&cells, play->places + i * play->width);
    scene_of_cells(&game->scene, &game->problem->army, &cells, &certificate->replay.soldiers);
    set_clear(&cells);
}

/* From the weights that the scene has been painted with. `goal` may be NULL. */
static void watch_weights(struct game *game, const char *name, double gain, const struct zphi *goal)
{
    double size = gain + (goal ? fabs(number_value(goal)) : 0);
    for (size_t i = 0; i < game->scene.spot_count; i++)
        size += fabs(game->scene.spots[i].weight);
    if (!isfinite(size))
        return;
    json_t *values = json_array();
    for (size_t i = 0; i < game->scene.spot_count; i++)
        json_push(values, json_real(game->scene.spots[i].weight));
    json_push(game->gauges,
              json_pack("{ss ss so sf so}", "kind", "weights", "name", name, "values", values,
                        "gain", gain, "goal", goal ? json_real(number_value(goal)) : json_null()));
}

static void watch_golden(struct game *game, const struct golden *golden)
{
    struct zphi targets;
    zphi_init(&targets);
    golden_targets(&targets, golden, &game->problem->army.targets);
    paint_golden(&game->scene, golden);
    watch_weights(game, "Golden weight", 0, &targets);
    zphi_clear(&targets);
}

/* A leaf of the proof, and its task. */
struct argument {
    const struct proof *leaf;
    const struct task *task;
    bool is_whole; /* it lies in no case */
};

static void watch_weighting(struct game *game, struct argument argument)
{
    struct zphi gain, goal;
    zphi_init(&goal);
    struct weights weights;
    leaf_weights(argument.leaf, game->problem, &weights, &gain);
    weights_goal(&goal, &weights, argument.task);
    paint_weights(&game->scene, &weights);
    watch_weights(game, "Total weight", number_value(&gain), argument.is_whole ? &goal : NULL);
    weights_clear(&weights);
    zphi_clear(&gain);
    zphi_clear(&goal);
}

/* A gauge for each modulus, or for each pair that makes three colours. The first is painted. */
static void watch_classes(struct game *game, const struct colouring *colouring, bool in_threes)
{
    game->scene.shading = SHADING_COLOURS;
    uint32_t unit = 1;
    for (size_t i = 0; i < colouring->modulus_count; i += in_threes ? 2 : 1) {
        const uint32_t modulus = in_threes ? 4 : colouring->moduli[i];
        json_t *values = json_array();
        for (size_t hole = 0; hole < game->scene.spot_count; hole++)
            json_push(values, json_integer(colouring->class_of[hole] / unit % modulus));
        json_push(game->gauges, json_pack("{ss si so}", "kind", in_threes ? "colours" : "residues",
                                          "modulus", (int)modulus, "values", values));
        unit *= modulus;
    }
    if (!in_threes)
        paint_residues(&game->scene, colouring);
    for (size_t hole = 0; in_threes && hole < game->scene.spot_count; hole++)
        paint_colour(&game->scene.spots[hole], three_colour(colouring->class_of[hole], 0));
}

static void watch_colouring(struct game *game, struct argument argument,
                            const struct limits *limits)
{
    struct colouring colouring;
    leaf_colouring(argument.leaf, game->problem, &colouring);
    watch_classes(game, &colouring, prefer_three_colours(&colouring, argument.task, limits));
    colouring_clear(&colouring);
}

static json_t *term_json(const struct term *term)
{
    json_t *holes = json_array(), *values = json_array();
    for (size_t i = 0; i < term->size; i++)
        json_push(holes, json_integer(term->holes[i]));
    for (size_t i = 0; i < (size_t)1 << term->size; i++)
        json_push(values, json_integer(term->values[i]));
    return json_pack("{so so}", "holes", holes, "values", values);
}

static void watch_pattern(struct game *game, struct argument argument)
{
    struct pattern pattern;
    leaf_pattern(argument.leaf, &game->problem->board, &pattern);
    json_t *terms = json_array();
    for (size_t i = 0; i < pattern.term_count; i++)
        json_push(terms, term_json(&pattern.terms[i]));
    json_t *goal = argument.is_whole ? json_integer(pattern_value(&pattern, argument.task->goal))
                                     : json_null();
    json_push(game->gauges, json_pack("{ss ss so si so}", "kind", "pattern", "name", "Score",
                                      "terms", terms, "gain", 0, "goal", goal));
    paint_pattern(&game->scene, &pattern);
    pattern_clear(&pattern);
}

/* The proof's first argument, if it holds for every jump and not only within its case. */
static void watch_proof(struct game *game, struct argument argument, const struct limits *limits)
{
    const struct proof *node = argument.leaf;
    if (argument.task->assumed.count > 0)
        return;
    if (node->rule == RULE_LEMMA) {
        watch_proof(game, (struct argument){node->cited, argument.task, argument.is_whole}, limits);
    } else if (node->case_count > 0) {
        struct task task;
        proof_case_task(node, 0, argument.task, &task);
        watch_proof(game, (struct argument){node->cases[0].proof, &task, false}, limits);
        task_clear(&task);
    } else if (node->rule == RULE_COLOURING) {
        watch_colouring(game, argument, limits);
    } else if (node->rule == RULE_PAGODA || node->rule == RULE_COUNT) {
        watch_weighting(game, argument);
    } else if (node->rule == RULE_PATTERN) {
        watch_pattern(game, argument);
    } else if (node->rule == RULE_GOLDEN || node->rule == RULE_GREEDY) {
        struct golden golden;
        leaf_golden(node, &game->problem->army, &golden);
        watch_golden(game, &golden);
    }
}

/* What any play keeps, for a certificate that offers nothing to watch. */
static void watch_usual(struct game *game, const struct limits *limits)
{
    if (!game->problem->is_army) {
        struct colouring colouring;
        if (three_colourings(&colouring, &game->problem->board, NULL, limits))
            watch_classes(game, &colouring, true);
        colouring_clear(&colouring);
        return;
    }
    const struct army *army = &game->problem->army;
    struct golden golden = {.metric = army->own_steps ? LATTICE_BOTH : army->lattice};
    for (size_t axis = 0; axis < army->dimension; axis++)
        golden.centre[axis] = set_key(&army->targets, 0)[axis];
    watch_golden(game, &golden);
}

struct jump_list {
    json_t *jumps;
    const struct set *places;
};

/* Adds the jump as the numbers of its three spots, if the scene has them all. */
static void push_jump(void *context, const int64_t *jump)
{
    const struct jump_list *list = context;
    struct jump spots;
    if (number_jump(list->places, jump, &spots))
        json_push(list->jumps, json_pack("[iii]", (int)spots.from, (int)spots.over, (int)spots.to));
}

static json_t *jumps_json(const struct game *game)
{
    struct jump_list list = {json_array(), &game->places};
    each_jump(game->problem, &game->places, push_jump, &list);
    return list.jumps;
}

static json_t *solution_json(const struct game *game)
{
    if (!game->certificate->has_play)
        return json_null();
    struct jump_list list = {json_array(), &game->places};
    for (size_t i = 0; i < game->certificate->play.length; i++)
        push_jump(&list, play_jump(&game->certificate->play, i));
    return list.jumps;
}

/* Takes the pegs off the scene, since the page draws its own. */
static json_t *places_json(struct game *game, struct drawing *drawing, const struct task *task)
{
    struct scene *scene = &game->scene;
    json_t *list = json_array();
    for (size_t i = 0; i < scene->spot_count; i++) {
        struct spot *spot = &scene->spots[i];
        const char goal = (char)(scene->board    ? task->goal[i]
                                 : spot->is_goal ? MARK_PEG
                                                 : MARK_FREE);
        char *name = place_notation(game->problem, set_key(&game->places, i));
        json_push(list, json_pack("{ss sb sb ss#}", "name", name, "peg", spot->mark == MARK_PEG,
                                  "camp", spot->in_army_scene, "goal", &goal, 1));
        free(name);
        spot->mark = MARK_EMPTY;
    }
    draw_scene(drawing, scene);
    for (size_t i = 0; i < scene->spot_count; i++) {
        json_put(json_array_get(list, i), "x",
                 json_integer(lround(PIXELS * drawing->centres[i].x)));
        json_put(json_array_get(list, i), "y",
                 json_integer(lround(PIXELS * drawing->centres[i].y)));
    }
    return list;
}

static json_t *describe(struct game *game, struct drawing *drawing, const struct task *task)
{
    for (size_t i = 0; i < game->scene.spot_count; i++) {
        int64_t place[MAX_DIMENSION];
        scene_place(&game->scene, i, place);
        set_add(&game->places, place);
    }
    json_t *object = json_object();
    json_put(object, "army", json_boolean(game->problem->is_army));
    json_put(object, "labelled", json_boolean(game->scene.shading != SHADING_NONE));
    json_put(object, "most", game->problem->is_army ? json_null() : json_integer(task->most));
    json_put(object, "places", places_json(game, drawing, task));
    json_put(object, "jumps", jumps_json(game));
    json_put(object, "solution", solution_json(game));
    json_put(object, "gauges", game->gauges);
    return object;
}

json_t *game_json(struct drawing *drawing, const struct answer *answer)
{
    const struct certificate *certificate = answer->certificate;
    struct game game = {.problem = &certificate->problem, .certificate = certificate};
    const struct effort endless = {.deadline = INFINITY};
    const struct limits limits = effort_limits(&endless);

    /* Where only the pegs left are counted, the aim is to leave as few as the claim says. */
    const bool counts_pegs = certificate->claim.measure == MEASURE_PEGS_LEFT;
    struct task task;
    task_init(&task, game.problem, counts_pegs ? MEASURE_PEGS_LEFT : MEASURE_NONE,
              certificate->claim.value + 1);
    set_scene(&game, &task);
    json_t *object = NULL;
    if (scene_is_legible(&game.scene) &&
        (game.problem->is_army || game.problem->board.jump_count <= MOST_JUMPS)) {
        game.gauges = json_array();
        struct task refuted;
        struct proof *proof = answer_refutation(answer, &refuted);
        if (proof) {
            watch_proof(&game, (struct argument){proof, &refuted, true}, &limits);
            task_clear(&refuted);
        }
        proof_free(proof);
        if (json_array_size(game.gauges) == 0)
            watch_usual(&game, &limits);
        set_init(&game.places, problem_width(game.problem));
        object = describe(&game, drawing, &task);
        set_clear(&game.places);
    }
    scene_clear(&game.scene);
    task_clear(&task);
    return object;
}
