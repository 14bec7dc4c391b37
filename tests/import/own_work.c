/* Move lists and weights. */
#include "base/jumps.h"
#include "base/random.h"
#include "base/text.h"
#include "import/moves.h"
#include "import/weighting.h"
#include "problem/words.h"
#include "proof/write.h"
#include "show/notation.h"
#include "show/render/markup.h"
#include "tests/support/reading.h"
#include "tests/support/tap.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum { ATTEMPTS = 5000 };

static const struct reading_case board_moves[] = {
    {"the usual notation", "d2-d4, f3-d3-b3", "d2 d3 d4/f3 e3 d3/d3 c3 b3/", {0}},
    {"numbered, with a title",
     "My best game, from d4\n\n1. D2\u2013D4  # first\n2) f3 -> d3 -> b3\nTotal: two moves",
     "d2 d3 d4/f3 e3 d3/d3 c3 b3/",
     {0}},
    {"numbered on one line", "Solution: 1. d2-d4 2. f3-d3-b3.", "d2 d3 d4/f3 e3 d3/d3 c3 b3/", {0}},
    {"bullets and steps", "* Step 1: d2-d4\n* f3-d3 and d3-b3", "d2 d3 d4/f3 e3 d3/d3 c3 b3/", {0}},
    {"a Python list", "moves = [('d2', 'd4'), ('f3', 'd3')]", "d2 d3 d4/f3 e3 d3/", {0}},
    {"blanks and commas", "d2 d4, f3 d3 b3", "d2 d3 d4/f3 e3 d3/d3 c3 b3/", {0}},
    {"one to a line, with no dashes",
     "d2 d4\r\nf3 d3\r\nd3 b3\r\n",
     "d2 d3 d4/f3 e3 d3/d3 c3 b3/",
     {0}},
    {"run together", "d2d4 f3xd3xb3", "d2 d3 d4/f3 e3 d3/d3 c3 b3/", {0}},
    {"a table",
     "move,from,over,to\n1,d2,d3,d4\n2,f3,e3,d3\n3,d3,c3,b3",
     "d2 d3 d4/f3 e3 d3/d3 c3 b3/",
     {0}},
    {"in words",
     "Move 1: from d2 over d3 to d4\nMove 2: f3 to d3 to b3",
     "d2 d3 d4/f3 e3 d3/d3 c3 b3/",
     {0}},
    {"wrapped after a dash", "d2-d4; f3-\n  d3-b3", "d2 d3 d4/f3 e3 d3/d3 c3 b3/", {0}},
    {"JSON",
     "{\n \"verdict\": \"solvable\",\n \"solution\": [\n  [\n   \"d2\",\n   \"d3\",\n   \"d4\"\n  "
     "],\n  [\n   \"f3\",\n   \"e3\",\n   \"d3\"\n  ],\n  [\n   \"d3\",\n   \"c3\",\n   \"b3\"\n  "
     "]\n ],\n \"problem\": \"a1\"\n}",
     "d2 d3 d4/f3 e3 d3/d3 c3 b3/",
     {0}},
    {"a certificate's lines",
     "jump d2 d3 d4\njump f3 e3 d3\njump d3 c3 b3",
     "d2 d3 d4/f3 e3 d3/d3 c3 b3/",
     {0}},
    {"holes that no jump joins", "d2-d5", "d2 d2 d5/", {0}},
    {"a hole that is not there", "d2-d4\nf3-z3", "!line 2: this board has no hole \"z3\"", {0}},
    {"a slip in the first line", "d9-d4", "!no hole \"d9\"", {0}},
    {"a word among the moves", "first d2-d4", "!no hole \"first\"", {0}},
    {"half a jump", "d2-d4, f3", "!the move at f3 is cut short", {0}},
    {"holes by number", "5 17", "!--names from-1 or --names from-0", {0}},
    {"a hole and a direction", "d2 down\nf3 L, d3 west", "d2 d3 d4/f3 e3 d3/d3 c3 b3/", {0}},
    {"several directions", "d2d, f3 left left", "d2 d3 d4/f3 e3 d3/d3 c3 b3/", {0}},
    {"a direction off the board", "d2 up", "!leaves the board", {0}},
    {"a mistyped direction is no caption", "d2-d4\nf3 lfet", "!line 2:", {0}},
    {"nor is a move in a sentence", "d2-d4\nNow push f3 to the left", "!line 2:", {0}},
    {"nor an undo", "d2-d4\nundo", "!line 2:", {0}},
    {"arrows", "d2 \u2193, b3 \u2192\nf3 \u2190", "d2 d3 d4/b3 c3 d3/f3 e3 d3/", {0}},
    {"a slash parts moves", "d2-d4/f3-d3-b3", "d2 d3 d4/f3 e3 d3/d3 c3 b3/", {0}},
    {"numbers that fit one scheme",
     "1. 5-17\n2. 12-10-8\n3. 1-3",
     "d2 d3 d4/f3 e3 d3/d3 c3 b3/",
     {0}},
    {"two digits", "1: 42*44\n2: 63*43*23", "d2 d3 d4/f3 e3 d3/d3 c3 b3/", {0}},
    {"pairs",
     "(1, 3) --> (3, 3)\n2 5 2 3\n2,3 L",
     "d2 d3 d4/f3 e3 d3/d3 c3 b3/",
     {.names = "rc-0"}},
    {"pairs in JSON", "[[[2,4],[4,4]], [[3,6],[3,4]]]", "d2 d3 d4/f3 e3 d3/", {.names = "rc-1"}},
    {"rows that count upward", "d6-d4, f5-d5", "d2 d3 d4/f3 e3 d3/", {.names = "chess"}},
    {"numbers that fit no scheme", "5-18, 1-2", "!--names", {0}},
    {"only prose", "nothing here", "!holds no jump", {0}},
};

static const struct reading_case triangle_moves[] = {
    {"directions as the board is shown", "a3 up-right, c3 W", "a3 a2 a1/c3 b3 a3/", {0}},
    {"where nothing is straight up", "a3 up", "!up-left, up-right", {0}},
};

static const struct reading_case upward_moves[] = {
    {"labels that count upward", "a1-c1", "!--names chess", {0}},
    {"are kept to", "a1-c1", "a2 b2 c2/", {.names = "chess"}},
};

static const struct reading_case upward_weights[] = {
    {"they put a weight's hole in doubt", "a1 = 1", "!--names chess", {0}},
    {"until the scheme is named", "a1 = 1", "/1: 0 0 0 1 0 0", {.names = "chess"}},
    {"but not a grid of weights", "1 2 3\n4 5 6", "/1: 1 2 3 4 5 6", {0}},
};

static const struct reading_case army_moves[] = {
    {"cells",
     "(-1,0)-(1,0), (0, 2) - (0, 0) - (2, 0)",
     "-1,0 0,0 1,0/0,2 0,1 0,0/0,0 1,0 2,0/",
     {0}},
    {"bare cells", "1. -1,0 -> 1,0\n2. 0,2 0,0 2,0", "-1,0 0,0 1,0/0,2 0,1 0,0/0,0 1,0 2,0/", {0}},
    {"cells in JSON",
     "[[[-1,0],[0,0],[1,0]],\n [[0,2],[0,1],[0,0]], [[0,0],[1,0],[2,0]]]",
     "-1,0 0,0 1,0/0,2 0,1 0,0/0,0 1,0 2,0/",
     {0}},
    {"directions in an army",
     "(-1,0) up, (0,2) left up",
     "-1,0 0,0 1,0/0,2 0,1 0,0/0,0 1,0 2,0/",
     {0}},
    {"a cell of three", "(-1,0,0)-(1,0,0)", "!2 integers", {0}},
    {"bare cells of three", "-1,0,0 1,0,0", "!2 integers", {0}},
};

static const struct reading_case graph_moves[] = {
    {"numbered holes, and the hole between", "1. 3-[2]-1\n2. 1-3", "3 2 1/1 4 3/", {0}},
    {"two pegs that could be jumped", "3-1", "!as in 3-[2]-1", {0}},
};

static const struct reading_case board_weights[] = {
    {"a grid", "     1/2  1\n1  2 -1.5  0\n     3    1", "/2: 1 2 2 4 -3 0 6 2", {0}},
    {"dots, a title and labels",
     "My weights\n  a b c d\n1 . .5 1 .\n2 1 2 -3/2 .\n3 . 3 1 .",
     "/2: 1 2 2 4 -3 0 6 2",
     {0}},
    {"zeros off the board", "0,0.5,1,0\n1,2,-15e-1,0\n0,3,1,0", "/2: 1 2 2 4 -3 0 6 2", {0}},
    {"decimal commas", ";0,5;1;\n1;2;-1,5;0\n;3;1;", "/2: 1 2 2 4 -3 0 6 2", {0}},
    {"a nested list",
     "[[None, 0.5, 1, None], [1, 2, -1.5, 0], [None, 3, 1, None]]",
     "/2: 1 2 2 4 -3 0 6 2",
     {0}},
    {"all in one row", "1/2 1 1 2 -3/2 0 3 1", "/2: 1 2 2 4 -3 0 6 2", {0}},
    {"holes and weights",
     "Weights\nb1 1/2\nc1 = 1, a2: 1; b2=2\nc2,-1.5\nB3\t3\nc3 1",
     "/2: 1 2 2 4 -3 0 6 2",
     {0}},
    {"a JSON object",
     "{\"b1\": 0.5, \"c1\": 1, \"a2\": 1, \"b2\": 2, \"c2\": \"-3/2\", \"b3\": 3, \"c3\": 1}",
     "/2: 1 2 2 4 -3 0 6 2",
     {0}},
    {"expressions",
     "r r^2\n1/phi 2phi-3 (sqrt5+1)/2 phi**-2\n\u03c6^2 -r^(-1)",
     "/1: -1+1phi 2-1phi -1+1phi -3+2phi 0+1phi 2-1phi 1+1phi 0-1phi",
     {0}},
    {"a quotient in phi", "b1 = 1/(phi + 2)", "/5: 3-1phi 0", {0}},
    {"holes by number", "1 = 1/2\n8 = 2", "/2: 1 0 0 0 0 0 0 4", {.names = "from-1"}},
    {"labels that count upward",
     "3 . 1 1 .\n2 1 1 1 1\n1 . 5 5 .\n  a b c d",
     "!--names chess",
     {0}},
    {"golden", "Golden C2", "golden 4", {0}},
    {"a row too short",
     "1 1\n1 1 1\n1 1",
     "!line 2: found 3 weights for the 4 holes from a2 to d2",
     {0}},
    {"a row too few", "1 1\n1 1 1 1", "!no weights for the holes from b3 on", {0}},
    {"a weight off the board", "5 1 1 0\n1 1 1 1\n1 1", "!is on no hole", {0}},
    {"a slip", "1 1\n1 l 1 1\n1 1", "!line 2: the weight of b2", {0}},
    {"a hole twice", "b1 1\nb1 2", "!line 2: b1 is given two weights", {0}},
    {"a first hole that is not there", "a1 1\nb1 2", "!no hole \"a1\"", {0}},
    {"division by zero", "b1 = 1/(r^2 + r - 1)", "!divides by zero", {0}},
    {"thousands or decimals", "b1 = 1,000", "!may part thousands", {0}},
    {"an unclear quotient", "b1 = 1/2phi", "!needs brackets", {0}},
    {"a huge power", "b1 = 9^9999", "!limit of 1000", {0}},
};

static char *describe_moves(const struct puzzle *puzzle, const char *text)
{
    const struct problem *problem = &puzzle->problem;
    enum naming naming = puzzle->naming;
    struct play play;
    struct fault fault;
    const bool parsed =
        naming != NAMING_A1
            ? moves_parse(&play, puzzle, naming, text, strlen(text), &fault)
            : moves_infer(&play, puzzle, &naming, false, text, strlen(text), &fault);
    struct text description;
    FILE *out = text_open(&description);
    for (size_t i = 0; i < play.length; i++) {
        write_jump(out, problem, play_jump(&play, i));
        fputc('/', out);
    }
    play_clear(&play);
    char *moves = text_close(&description);
    if (parsed)
        return moves;
    free(moves);
    return describe_fault(&fault);
}

/* The scale, then each hole's weight times it. */
static char *describe_weighting(const struct problem *problem, const struct weighting *weighting)
{
    if (weighting->is_golden)
        return text_format("golden %" PRId64, weighting->centre[0]);
    struct text description;
    gmp_fprintf(text_open(&description), "/%Zd:", weighting->scale);
    for (int64_t hole = 0; hole < problem->board.hole_count; hole++) {
        fputc(' ', description.out);
        write_zphi(description.out, weights_at(&weighting->weights, &hole));
    }
    return text_close(&description);
}

static char *describe_weights(const struct puzzle *puzzle, const char *text)
{
    struct weighting weighting;
    struct fault fault;
    char *description = weighting_parse(&weighting, puzzle, text, strlen(text), &fault)
                            ? describe_weighting(&puzzle->problem, &weighting)
                            : describe_fault(&fault);
    weighting_clear(&weighting);
    return description;
}

static void test_work(const char *file, const struct reading_case *cases, size_t count,
                      char *(*describe)(const struct puzzle *puzzle, const char *text))
{
    for (const struct reading_case *test = cases; test < cases + count; test++) {
        struct puzzle puzzle;
        struct fault fault;
        const bool read = puzzle_parse(&puzzle, file, strlen(file), &test->options, &fault);
        expect_reading(test, read ? describe(&puzzle, test->text) : describe_fault(&fault));
        puzzle_clear(&puzzle);
    }
}

/* A random legal play, written as pagoda writes one, is read back jump for jump. */
static void test_round_trip(const char *name, const char *names, struct random *random)
{
    struct puzzle puzzle;
    struct play play, read;
    struct fault fault;
    puzzle_load(&puzzle, name, &(struct problem_options){.names = names}, &fault);
    const struct problem problem = puzzle_shown(&puzzle);
    play_init(&play, 1);
    for (unsigned attempt = 0; attempt < ATTEMPTS; attempt++) {
        const struct board *board = &problem.board;
        const struct jump jump = board->jumps[random_below(random, (uint32_t)board->jump_count)];
        char *marks = position_after(&problem, &play, play.length);
        int64_t places[3];
        jump_to_places(jump, places);
        if (marks[jump.from] == MARK_PEG && marks[jump.over] == MARK_PEG &&
            marks[jump.to] == MARK_EMPTY)
            play_append(&play, places);
        free(marks);
    }
    struct text text;
    char *notation = play_notation(&problem, &play, play.length);
    print_wrapped(text_open(&text), notation, 2);
    free(notation);
    char *moves = text_close(&text);
    tap_ok(moves_parse(&read, &puzzle, puzzle.naming, moves, text.size, &fault) &&
               play.length > 0 && read.length == play.length &&
               memcmp(read.places, play.places, 3 * play.length * sizeof *play.places) == 0,
           "a play on %s reads back, with names %s", name, names);
    free(moves);
    play_clear(&play);
    play_clear(&read);
    puzzle_clear(&puzzle);
}

int main(void)
{
    static const char *const names[] = {"9x30",   "hexagon37", "3x3x4",    "3x3x3x4",
                                        "cycle3", "path20",    "petersen", "cube5"};
    struct random random = {1};
    for (size_t i = 0; i < COUNT_OF(names); i++)
        test_round_trip(names[i], "a1", &random);
    for (size_t i = 1; i < NAMING_COUNT; i++) {
        test_round_trip("wiegleb", naming_names[i], &random);
        test_round_trip("triangle28", naming_names[i], &random);
    }
    test_work("  xxx\n  xxx\nxxxxxxx\nxxx.xxx\nxxxxxxx\n  xxx\n  xxx", board_moves,
              COUNT_OF(board_moves), describe_moves);
    test_work("  .\n x x\nx x x", triangle_moves, COUNT_OF(triangle_moves), describe_moves);
    static const char upward[] = "2 . . x\n1 x x .\n  a b c";
    test_work(upward, upward_moves, COUNT_OF(upward_moves), describe_moves);
    test_work(upward, upward_weights, COUNT_OF(upward_weights), describe_weights);
    test_work("army\ntarget 2,0", army_moves, COUNT_OF(army_moves), describe_moves);
    test_work("edges\n1 2\n2 3\n3 4\n4 1\nvacancy 1", graph_moves, COUNT_OF(graph_moves),
              describe_moves);
    test_work(" xx\nxx.x\n xx", board_weights, COUNT_OF(board_weights), describe_weights);
    return tap_done();
}
