#include "show/report/json.h"

#include "base/jumps.h"
#include "base/text.h"
#include "kernel/memory.h"
#include "problem/peg.h"

#include <stdlib.h>

void json_put(json_t *object, const char *key, json_t *value)
{
    if (json_object_set_new(object, key, value) != 0)
        out_of_memory();
}

void json_put_all(json_t *object, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    if (json_object_update_new(object, json_vpack_ex(NULL, 0, format, arguments)) != 0)
        out_of_memory();
    va_end(arguments);
}

void json_push(json_t *array, json_t *value)
{
    if (json_array_append_new(array, value) != 0)
        out_of_memory();
}

static json_t *owned_json(char *string)
{
    json_t *value = json_string(string);
    free(string);
    return value;
}

json_t *harmless_json(const char *string)
{
    return owned_json(text_harmless(string));
}

static json_t *place_json(const struct problem *problem, const int64_t *place)
{
    if (!problem->is_army)
        return json_string(board_hole_name(&problem->board, (uint32_t)*place));
    json_t *cell = json_array();
    for (size_t i = 0; i < problem->army.dimension; i++)
        json_push(cell, json_integer(place[i]));
    return cell;
}

json_t *jump_json(const struct problem *problem, const int64_t *jump, bool is_undone)
{
    json_t *places = json_array();
    for (size_t k = 0; k < 3; k++)
        json_push(places, place_json(problem, jump + k * problem_width(problem)));
    if (is_undone)
        json_push(places, json_string("undo"));
    return places;
}

json_t *play_json(const struct problem *problem, const struct play *play)
{
    json_t *jumps = json_array();
    bool *undone = find_undone(problem, play);
    for (size_t i = 0; i < play->length; i++)
        json_push(jumps, jump_json(problem, play_jump(play, i), undone[i]));
    free(undone);
    return jumps;
}

static json_t *places_json(const struct problem *problem, const struct set *places)
{
    json_t *list = json_array();
    for (size_t i = 0; i < places->count; i++)
        json_push(list, place_json(problem, set_key(places, i)));
    return list;
}

json_t *bound_json(int64_t bound)
{
    return bound == NO_BOUND ? json_null() : json_integer(bound);
}

void json_put_bounds(json_t *object, enum measure measure, int64_t lower, int64_t upper)
{
    if (measure != MEASURE_NONE)
        json_put_all(object, "{ss so so}", "count", measure_names[measure], "lower",
                     bound_json(lower), "upper", bound_json(upper));
}

void json_put_size(json_t *object, const struct problem *problem)
{
    if (!problem->is_army)
        json_put_all(object, "{si si}", "holes", (int)problem->board.hole_count, "pegs",
                     (int)board_count(&problem->board, problem->start, MARK_PEG) -
                         problem->any_vacancy);
}

void json_put_origin(json_t *object, const struct puzzle *puzzle)
{
    if (puzzle->source)
        json_put(object, "problem", harmless_json(puzzle->source));
    if (puzzle->level)
        json_put_all(object, "{sI sI}", "level", (json_int_t)puzzle->level, "line",
                     (json_int_t)puzzle->line);
    if (puzzle->title)
        json_put(object, "title", harmless_json(puzzle->title));
    if (puzzle->naming != NAMING_A1)
        json_put(object, "names", json_string(naming_names[puzzle->naming]));
}

void json_put_puzzle(json_t *object, const struct puzzle *puzzle)
{
    json_put_origin(object, puzzle);
    struct text peg;
    peg_write(text_open(&peg), &puzzle->problem, puzzle->naming);
    json_put(object, "peg", owned_json(text_close(&peg)));
    json_t *ignored = json_array();
    for (size_t i = 0; i < puzzle->ignored.count; i++)
        json_push(ignored, json_pack("{sI so}", "line", (json_int_t)puzzle->ignored.at[i].number,
                                     "text", harmless_json(puzzle->ignored.at[i].text)));
    json_put(object, "ignored", ignored);
}

static json_t *notes_json(const char *notes)
{
    json_t *lines = json_array();
    char *copy = text_copy(notes);
    for (char *rest = copy; rest && *rest;)
        json_push(lines, harmless_json(text_cut(&rest, "\n")));
    free(copy);
    return lines;
}

json_t *answer_json(const struct problem *problem, enum measure measure,
                    const struct answer *answer)
{
    const struct certificate *certificate = answer->certificate;
    json_t *object = json_pack("{ss ss?}", "verdict", verdict_names[answer_verdict(answer)],
                               "claim", certificate ? claim_label(certificate->claim).text : NULL);
    json_put_size(object, problem);
    json_put_bounds(object, measure, answer_lower(answer), answer_upper(answer));
    if (certificate && certificate->has_play) {
        if (problem->any_vacancy)
            json_put(object, "vacancy", place_json(problem, &(int64_t){certificate->play.vacancy}));
        json_put(object, "solution", play_json(problem, &certificate->play));
        if (measure == MEASURE_PEGS_LEFT)
            json_put(object, "goal_met", json_boolean(answer_verdict(answer) == VERDICT_SOLVABLE));
        if (problem->is_army)
            json_put(object, "army", places_json(problem, &certificate->replay.soldiers));
    }
    if (answer->notes)
        json_put(object, "notes", notes_json(answer->notes));
    return object;
}

void print_json(FILE *out, json_t *object)
{
    char *line = json_dumps(object, JSON_COMPACT);
    if (!line)
        out_of_memory();
    fprintf(out, "%s\n", line);
    free(line);
    json_decref(object);
}
