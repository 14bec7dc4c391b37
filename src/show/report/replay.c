#include "show/report/replay.h"

#include "base/jumps.h"
#include "base/text.h"
#include "show/notation.h"
#include "show/render/picture.h"
#include "show/report/json.h"
#include "show/report/plain.h"
#include "show/wrap.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum { INDENT = 2, PICTURE_INDENT = 4 };

/* The reader gives a jump that it could not complete its first place twice. */
static bool lacks_middle(const struct play *play, const int64_t *jump)
{
    return memcmp(jump, jump + play->width, play->width * sizeof *jump) == 0;
}

static char *why_illegal(const struct problem *problem, const struct replay_report *report)
{
    const int64_t *jump = play_jump(report->play, report->replay.legal);
    if (problem_has_jump(problem, jump)) {
        struct replay replay;
        struct fault illegal;
        play_replay(problem, report->play, &replay, &illegal); /* again, for the user's names */
        replay_clear(&replay);
        return text_format("%s", illegal.reason);
    }
    char *places[3];
    for (size_t i = 0; i < 3; i++)
        places[i] = place_notation(problem, jump + i * report->play->width);
    const bool direct = lacks_middle(report->play, jump);
    char *reason = text_format("no jump leads from %s%s%s to %s", places[0], direct ? "" : " over ",
                               direct ? "" : places[1], places[2]);
    for (size_t i = 0; i < 3; i++)
        free(places[i]);
    return reason;
}

static void say(FILE *out, char *sentence)
{
    print_wrapped(out, sentence, INDENT);
    free(sentence);
}

static void print_position(FILE *out, const struct puzzle *puzzle,
                           const struct replay_report *report, size_t length)
{
    const struct problem *problem = report->problem;
    if (problem->is_army || length == 0)
        return;
    char *marks = position_after(problem, report->play, length);
    struct scene scene;
    scene_init_board(&scene, &problem->board, puzzle->naming);
    scene_add_board(&scene, NULL, marks);
    fprintf(out, "%*sAfter jump %zu:\n\n", INDENT, "", length);
    print_scene(out, &scene, PICTURE_INDENT, wants_colour(out));
    scene_clear(&scene);
    free(marks);
}

static char *counts_text(const struct replay_report *report)
{
    const int64_t *count = report->replay.count;
    const int64_t last = report->problem->is_army ? (int64_t)report->replay.soldiers.count
                                                  : count[MEASURE_PEGS_LEFT];
    if (report->problem->unjumps)
        return text_format("%" PRId64 " jump%s, leaving %" PRId64 " peg%s", count[MEASURE_JUMPS],
                           plural(count[MEASURE_JUMPS]), last, plural(last));
    return text_format("%" PRId64 " jump%s in %" PRId64 " move%s, %s %" PRId64 " %s%s",
                       count[MEASURE_JUMPS], plural(count[MEASURE_JUMPS]), count[MEASURE_MOVES],
                       plural(count[MEASURE_MOVES]), report->problem->is_army ? "using" : "leaving",
                       last, report->problem->is_army ? "soldier" : "peg", plural(last));
}

static void print_loss(FILE *out, const struct puzzle *puzzle, const struct replay_report *report)
{
    const struct problem shown = puzzle_shown(puzzle);
    const size_t after = report->lost_after;
    if (report->can_be_won) {
        fputs("\nnot lost\n", out);
        say(out, text_format(report->rescue.length ? "The game can still be won from there:"
                                                   : "The goal is met there."));
    } else if (!report->is_lost) {
        fputs("\nunknown\n", out);
        say(out, text_format("The last position was not settled within the limits."));
    } else if (after == 0) {
        fputs("\nlost from the start\n", out);
        say(out, text_format("The problem has no solution."));
    } else {
        char *jump = jump_notation(&shown, play_jump(report->play, after - 1));
        fprintf(out, report->lost_is_exact ? "\nlost at jump %zu\n" : "\nlost by jump %zu\n",
                after);
        say(out,
            text_format("After jump %zu, %s, the goal can no longer be reached. %s", after, jump,
                        report->lost_is_exact
                            ? "In its place, this would have won:"
                            : "The position before it was not settled within the limits."));
        free(jump);
    }
    const struct problem rest = problem_after(&shown, report->play, report->rescue_after);
    if (report->rescue.length)
        print_play(out, &rest, &report->rescue, PICTURE_INDENT);
    free(rest.start);
    if (report->is_lost && after != report->replay.legal)
        print_position(out, puzzle, report, after);
}

void show_replay_report(FILE *out, const struct puzzle *puzzle, const struct replay_report *report,
                        bool sought_loss)
{
    const struct problem shown = puzzle_shown(puzzle);
    show_problem(out, puzzle);
    const size_t legal = report->replay.legal;
    const bool solved = answer_verdict(&report->answer) == VERDICT_SOLVABLE;
    char *counts = counts_text(report);
    if (report->is_legal) {
        fputs(solved ? "\nlegal, and a solution\n" : "\nlegal, but not a solution\n", out);
        say(out, text_format("It makes %s, and %s the goal.", counts,
                             solved ? "meets" : "does not meet"));
    } else {
        char *jump = jump_notation(&shown, play_jump(report->play, legal));
        char *reason = why_illegal(&shown, report);
        fprintf(out, "\nillegal at jump %zu\n", legal + 1);
        say(out, text_format("Jump %zu, %s, cannot be made: %s.", legal + 1, jump, reason));
        if (legal)
            say(out, text_format("Before it come %s.", counts));
        free(jump);
        free(reason);
    }
    free(counts);
    if (shown.any_vacancy)
        say(out, text_format("Its vacancy is %s.",
                             board_hole_name(&shown.board, report->play->vacancy)));
    if (report->is_dead_end && (!solved || shown.stuck))
        say(out, text_format("The play has run into a dead end: no jump is left."));
    if (!solved)
        print_position(out, puzzle, report, legal);
    if (sought_loss)
        print_loss(out, puzzle, report);
}

static void add_loss(json_t *object, const struct problem *shown,
                     const struct replay_report *report)
{
    const bool settled = report->is_lost || report->can_be_won;
    json_t *after = report->is_lost ? json_integer((json_int_t)report->lost_after) : json_null();
    json_put(object, "lost", settled ? json_boolean(report->is_lost) : json_null());
    json_put(object, "lost_by", after);
    json_put(object, "lost_at", report->lost_is_exact ? json_incref(after) : json_null());
    const struct problem rest = problem_after(shown, report->play, report->rescue_after);
    if (report->can_be_won || (report->lost_is_exact && report->lost_after > 0))
        json_put(object, "rescue", play_json(&rest, &report->rescue));
    free(rest.start);
}

json_t *replay_report_json(const struct puzzle *puzzle, const struct replay_report *report,
                           bool sought_loss)
{
    const struct problem shown = puzzle_shown(puzzle);
    /* The answer may be about a later position, which is no verdict on the problem. */
    const bool about_problem = !report->is_lost || report->lost_after == 0;
    json_t *object =
        answer_json(&shown, MEASURE_NONE, about_problem ? &report->answer : &(struct answer){0});
    const struct replay *replay = &report->replay;
    json_put(object, "jumps", json_integer(replay->count[MEASURE_JUMPS]));
    json_put(object, "moves",
             shown.unjumps ? json_null() : json_integer(replay->count[MEASURE_MOVES]));
    if (!shown.is_army) {
        json_put(object, "pegs_left", json_integer(replay->count[MEASURE_PEGS_LEFT]));
        json_put(object, "dead_end", json_boolean(report->is_dead_end));
    }
    if (shown.any_vacancy)
        json_put(object, "vacancy",
                 json_string(board_hole_name(&shown.board, report->play->vacancy)));
    json_put(object, "goal_met", json_boolean(report->is_legal && replay->at_goal));
    json_put(object, "illegal_jump",
             report->is_legal ? json_null() : json_integer((json_int_t)replay->legal + 1));
    if (!report->is_legal) {
        char *reason = why_illegal(&shown, report);
        json_put(object, "reason", harmless_json(reason));
        free(reason);
    }
    if (sought_loss)
        add_loss(object, &shown, report);
    return object;
}
