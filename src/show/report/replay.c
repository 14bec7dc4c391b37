#include "base/jumps.h"
#include "base/text.h"
#include "show/notation.h"
#include "show/report/report.h"

#include <stdlib.h>
#include <string.h>

/* The caller frees it. */
static char *why_illegal(const struct problem *shown, const struct replay_report *report)
{
    const size_t width = report->play->width;
    const int64_t *jump = play_jump(report->play, report->replay.legal);
    if (problem_has_jump(shown, jump)) {
        struct replay replay;
        struct fault illegal;
        play_replay(shown, report->play, &replay, &illegal); /* again, for the user's names */
        replay_clear(&replay);
        return text_copy(illegal.reason);
    }
    static const char *const leads[] = {"no jump leads from ", " over ", " to "};
    struct text text;
    text_open(&text);
    /* The reader gives a jump that it could not complete its first place twice. */
    for (size_t i = 0; i < 3; i += memcmp(jump, jump + width, width * sizeof *jump) ? 1 : 2) {
        fputs(leads[i], text.out);
        print_place(text.out, shown, jump + i * width);
    }
    return text_close(&text);
}

static void show_position(struct explainer *explainer, const struct replay_report *report,
                          size_t length)
{
    if (report->problem->is_army || length == 0)
        return;
    struct scene *scene = new_scene(explainer);
    scene_add_board(scene, "",
                    keep(explainer, position_after(report->problem, report->play, length)));
    paragraph(explainer, "After jump %zu:", length);
    add_scene(explainer, scene);
}

static const char *counts_words(struct explainer *explainer, const struct replay *replay)
{
    const char *jumps = counted(explainer, replay->count[MEASURE_JUMPS], "jump");
    if (!explainer->shown.unjumps)
        jumps = phrase(explainer, "%s in %s", jumps,
                       counted(explainer, replay->count[MEASURE_MOVES], "move"));
    if (explainer->shown.is_army)
        return phrase(explainer, "%s, using %s", jumps,
                      counted(explainer, (int64_t)replay->soldiers.count, "soldier"));
    return phrase(explainer, "%s, leaving %s", jumps,
                  counted(explainer, replay->count[MEASURE_PEGS_LEFT], "peg"));
}

static void show_loss(struct explainer *explainer, const struct replay_report *report)
{
    const size_t after = report->lost_after;
    const struct play *rescue = &report->rescue;
    if (report->can_be_won) {
        headline(explainer, "not lost\n");
        say(explainer,
            rescue->length ? "The game can still be won from there:" : "The goal is met there.");
    } else if (!report->is_lost) {
        headline(explainer, "unknown\n");
        say(explainer, "The last position was not settled within the limits.");
    } else if (after == 0) {
        headline(explainer, "lost from the start\n");
        say(explainer, "The problem has no solution.");
    } else {
        headline(explainer, "lost %s jump %zu\n", report->lost_is_exact ? "at" : "by", after);
        say(explainer, "After jump %zu, %s, the goal can no longer be reached. %s", after,
            jump_words(explainer, play_jump(report->play, after - 1)),
            report->lost_is_exact ? "In its place, this would have won:"
                                  : "The position before it was not settled within the limits.");
    }
    const struct problem rest =
        problem_after(&explainer->shown, report->play, report->rescue_after);
    if (rescue->length)
        add_block(explainer, BLOCK_FORMULA,
                  keep(explainer, play_notation(&rest, rescue, rescue->length)));
    free(rest.start);
    if (report->is_lost && after != report->replay.legal)
        show_position(explainer, report, after);
}

static void show_play(struct explainer *explainer, const struct replay_report *report)
{
    const size_t legal = report->replay.legal;
    const bool solved = answer_verdict(&report->answer) == VERDICT_SOLVABLE;
    const char *counts = counts_words(explainer, &report->replay);
    if (report->is_legal) {
        headline(explainer, "legal, %s a solution\n", solved ? "and" : "but not");
        say(explainer, "It makes %s, and %s the goal.", counts, solved ? "meets" : "does not meet");
    } else {
        const char *reason = keep(explainer, why_illegal(&explainer->shown, report));
        headline(explainer, "illegal at jump %zu\n", legal + 1);
        say(explainer, "Jump %zu, %s, cannot be made: %s.", legal + 1,
            jump_words(explainer, play_jump(report->play, legal)), reason);
        if (legal)
            paragraph(explainer, "Before it come %s.", counts);
    }
    if (report->problem->any_vacancy)
        paragraph(explainer, "Its vacancy is %s.", hole_words(explainer, report->play->vacancy));
    if (report->is_dead_end && (!solved || report->problem->stuck))
        paragraph(explainer, "The play has run into a dead end: no jump is left.");
    if (!solved)
        show_position(explainer, report, legal);
}

void show_replay_report(FILE *out, const struct puzzle *puzzle, const struct replay_report *report,
                        bool sought_loss)
{
    struct explainer explainer;
    begin_report(&explainer, out, puzzle, MEASURE_NONE);
    show_play(&explainer, report);
    if (sought_loss)
        show_loss(&explainer, report);
    print_report(&explainer, out);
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
