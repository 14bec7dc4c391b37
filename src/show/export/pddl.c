/* Peg solitaire as the International Planning Competitions of 2008 and 2011 modelled it: starting
 * a move costs 1, and continuing or ending it is free. */
#include "show/export/export.h"

#include <inttypes.h>

static void print_jump_action(FILE *out, const char *name, const char *needs, bool costs)
{
    fprintf(out,
            "  (:action %s\n"
            "    :parameters (?from ?over ?to - location)\n"
            "    :precondition (and %s (in-line ?from ?over ?to)\n"
            "                       (occupied ?from) (occupied ?over) (free ?to))\n"
            "    :effect (and (not %s) (last-visited ?to)\n"
            "                 (not (occupied ?from)) (free ?from)\n"
            "                 (not (occupied ?over)) (free ?over)\n"
            "                 (not (free ?to)) (occupied ?to)%s))\n",
            name, needs, needs, costs ? " (increase (total-cost) 1)" : "");
}

/* PDDL cannot count, so "at most K pegs" becomes an empty board after the play has stopped and up
 * to K pegs have been lifted off. */
static const char LIFTING[] = "  (:action stop\n"
                              "    :parameters ()\n"
                              "    :precondition (move-ended)\n"
                              "    :effect (and (not (move-ended)) (stopped)))\n"
                              "  (:action lift\n"
                              "    :parameters (?hole - location ?before ?after - amount)\n"
                              "    :precondition (and (stopped) (occupied ?hole) (lifted ?before)\n"
                              "                       (next ?before ?after))\n"
                              "    :effect (and (not (occupied ?hole)) (free ?hole)\n"
                              "                 (not (lifted ?before)) (lifted ?after)))\n";

static const char UNDOING[] =
    "  (:action undo-jump\n"
    "    :parameters (?from ?over ?to - location)\n"
    "    :precondition (and (move-ended) (in-line ?from ?over ?to)\n"
    "                       (free ?from) (free ?over) (occupied ?to))\n"
    "    :effect (and (not (free ?from)) (occupied ?from)\n"
    "                 (not (free ?over)) (occupied ?over)\n"
    "                 (not (occupied ?to)) (free ?to) (increase (total-cost) 1)))\n";

static const char VACATING[] =
    "  (:action choose-vacancy\n"
    "    :parameters (?hole - location)\n"
    "    :precondition (and (choosing) (occupied ?hole))\n"
    "    :effect (and (not (choosing)) (move-ended) (not (occupied ?hole)) (free ?hole)))\n";

static void print_domain(FILE *out, const struct finite *finite, enum measure measure)
{
    const bool lifts = finite->most != ANY_NUMBER;
    fprintf(
        out,
        "(define (domain pegsolitaire-sequential)\n"
        "  (:requirements :typing :action-costs%s)\n"
        "  (:types location%s - object)\n"
        "  (:predicates (in-line ?from ?over ?to - location) (occupied ?hole - location)\n"
        "               (free ?hole - location) (last-visited ?hole - location) (move-ended)%s%s)\n"
        "  (:functions (total-cost) - number)\n",
        finite->stuck ? " :adl" : "", lifts ? " amount" : "",
        finite->problem->any_vacancy ? " (choosing)" : "",
        lifts ? "\n               (stopped) (lifted ?n - amount) (next ?m ?n - amount)" : "");
    print_jump_action(out, "jump-new-move", "(move-ended)", true);
    print_jump_action(out, "jump-continue-move", "(last-visited ?from)", measure == MEASURE_JUMPS);
    fputs("  (:action end-move\n"
          "    :parameters (?hole - location)\n"
          "    :precondition (last-visited ?hole)\n"
          "    :effect (and (not (last-visited ?hole)) (move-ended)))\n",
          out);
    fprintf(out, "%s%s%s)\n", finite->problem->unjumps ? UNDOING : "",
            finite->problem->any_vacancy ? VACATING : "", lifts ? LIFTING : "");
}

static void print_hole(FILE *out, size_t hole, char mark)
{
    if (mark != MARK_FREE)
        fprintf(out, "    (%s h%zu)\n", mark == MARK_PEG ? "occupied" : "free", hole + 1);
}

/* `lifts` is how many pegs may be lifted off, or ANY_NUMBER if that is not the goal. */
static void print_start(FILE *out, const struct finite *finite, int64_t lifts)
{
    fputs("  (:objects\n", out);
    for (size_t hole = 0; hole < finite->places.count; hole++)
        fprintf(out, "    h%zu - location\n", hole + 1);
    for (int64_t n = 0; n <= lifts; n++)
        fprintf(out, "    n%" PRId64 " - amount\n", n);
    fprintf(out, "  )\n  (:init (= (total-cost) 0) (%s)\n",
            finite->problem->any_vacancy ? "choosing" : "move-ended");
    for (size_t j = 0; j < finite->made_count; j++)
        fprintf(out, "    (in-line h%" PRIu32 " h%" PRIu32 " h%" PRIu32 ")\n",
                finite->board.jumps[j].from + 1, finite->board.jumps[j].over + 1,
                finite->board.jumps[j].to + 1);
    for (size_t hole = 0; hole < finite->places.count; hole++)
        print_hole(out, hole, finite->start[hole]);
    if (lifts != ANY_NUMBER)
        fputs("    (lifted n0)\n", out);
    for (int64_t n = 0; n < lifts; n++)
        fprintf(out, "    (next n%" PRId64 " n%" PRId64 ")\n", n, n + 1);
    fputs("  )\n", out);
}

void export_pddl(FILE *out, const struct finite *finite, enum measure measure)
{
    const int64_t pegs =
        (int64_t)(finite->problem->unjumps ? finite->places.count
                                           : board_count(&finite->board, finite->start, MARK_PEG));
    const bool lifts = finite->most != ANY_NUMBER;
    print_domain(out, finite, measure);
    fputs("(define (problem pagoda)\n  (:domain pegsolitaire-sequential)\n", out);
    finite_print_legend(out, finite, "  ;");
    print_start(out, finite, finite->most < pegs ? finite->most : pegs);
    fprintf(out, "  (:goal (and%s\n",
            lifts                          ? " (stopped)"
            : finite->problem->any_vacancy ? " (move-ended)"
                                           : "");
    if (finite->stuck)
        fputs("    (not (exists (?from ?over ?to - location)\n"
              "      (and (in-line ?from ?over ?to) (occupied ?from) (occupied ?over) (free "
              "?to))))\n",
              out);
    for (size_t hole = 0; hole < finite->places.count; hole++)
        if (lifts)
            print_hole(out, hole, MARK_EMPTY);
        else
            print_hole(out, hole, finite->goal[hole]);
    fputs("  ))\n  (:metric minimize (total-cost)))\n", out);
}
