/* Named problems, graphs and armies. */
#include "problem/words.h"
#include "tests/support/reading.h"
#include "tests/support/tap.h"

#include <string.h>

static const struct reading_case named[] = {
    {"english",
     "ENGLISH",
     "start/--xxx--/--xxx--/xxxxxxx/xxx.xxx/xxxxxxx/--xxx--/--xxx--/goal/--...--/--...--/......./"
     "...x.../",
     {0}},
    {"european", "european", "start/--xxx--/-xxxxx-/xxxxxxx/xxx.xxx/", {0}},
    {"wiegleb",
     "wiegleb",
     "grid 9 9 1/jumps orthogonal/start/---xxx---/---xxx---/---xxx---/xxxxxxxxx/xxxx.xxxx/",
     {0}},
    {"a diamond", "diamond13", "start/--x--/-xxx-/xx.xx/-xxx-/--x--/", {0}},
    {"a triangle starts at its apex",
     "triangle10",
     "jumps triangular/start/.---/xx--/xxx-/xxxx/goal/x---/",
     {0}},
    {"a hexagon", "hexagon19", "jumps triangular/start/xxx--/xxxx-/xx.xx/-xxxx/--xxx/", {0}},
    {"rows by columns",
     "2x3",
     "grid 2 3 1/jumps both/start/.xx/xxx/goal at-most 1/",
     {.jumps = "both", .finish = "any"}},
    {"a box", "1X3x3", "grid 1 3 3/jumps orthogonal/start/xxx//x.x//xxx/", {0}},
    {"four dimensions",
     "1x3x1x3",
     "holes a1.1.1 b1.1.1 c1.1.1 a1.1.2 b1.1.2 c1.1.2 a1.1.3 b1.1.3 c1.1.3/",
     {0}},
    {"and their lines", "1x3x1x3", "line b1.1.1 b1.1.2 b1.1.3/", {0}},
    {"a path", "path3", "holes 1 2 3/edge 1 2/edge 2 3/start/x.x/", {0}},
    {"a cycle", "cycle3", "edge 3 1/start/.xx/goal/x../", {0}},
    {"a cube", "cube2", "holes 00 01 10 11/edge 00 01/edge 00 10/edge 10 11/edge 01 11/", {0}},
    {"the finish follows the vacancy",
     "petersen",
     "start/x.xxxxxxx./goal/.x.......x/",
     {.vacancy = "2,10"}},
    {"conway",
     "conway",
     "army 3/jumps orthogonal/ground everywhere/soldiers 1,0,0 <= 0/target 7,0,0/",
     {.row = "7", .dimension = "3"}},
    {"pablito",
     "pablito",
     "jumps triangular/ground 1,-1 <= 6 and 0,1 <= 0/soldiers 1,0 <= 0/target 6,0/",
     {.row = "6"}},
    {"a square desert",
     "square-desert",
     "soldiers -1,0 <= -3/soldiers 1,0 <= -3/soldiers 0,1 <= -3/soldiers 0,-1 <= -3/target 0,0/",
     {.size = "5"}},
    {"a rhombus desert",
     "rhombus-desert",
     "soldiers -1,-1 <= -3/soldiers -1,1 <= -3/soldiers 1,-1 <= -3/soldiers 1,1 <= -3/",
     {.size = "5"}},
    {"two targets", "conway", "target 3,0 3,1/", {.goal = "(3, 0) 3,1"}},
    {"no such triangle", "triangle14", "!triangle10 and triangle15", {0}},
    {"a mistyped name", "englsih", "!did you mean english?", {0}},
    {"a mistyped family", "trinagle21", "!did you mean triangle21?", {0}},
    {"a family with no number", "hexagon", "!did you mean hexagon19?", {0}},
    {"too many holes", "99999999999999999999x3", "!limit of 65536", {0}},
    {"too many corners", "cube40", "!limit of 65536", {0}},
    {"too many directions", "3x3x3x3x3x3x3x3", "!limit of", {.jumps = "both"}},
    {"too many dimensions", "conway", "!from 1 to 256", {.row = "1", .dimension = "257"}},
    {"no row", "conway", "!needs --row", {0}},
    {"an even desert", "square-desert", "!must be odd", {.size = "4"}},
    {"--row on a desert", "square-desert", "!--row is for", {.size = "5", .row = "1"}},
    {"--vacancy in an army", "conway", "!--vacancy is for a board", {.row = "1", .vacancy = "a1"}},
    {"--jumps on a graph", "cycle8", "!--jumps is for a grid", {.jumps = "both"}},
    {"triangles in space",
     "conway",
     "!two dimensions",
     {.row = "1", .dimension = "3", .jumps = "triangular"}},
    {"two goals", "english", "!keep one", {.finish = "d4", .goal = "any"}},
};

static const struct reading_case graphs[] = {
    {"edges",
     "edges\na b\nb c # a comment\nvacancy c\ngoal a",
     "graph edges/holes a b c/edge a b/edge b c/start/xx./goal/x../",
     {0}},
    {"edges as typed",
     "My graph\nEDGES:\na-b\nb,c\nc -- d\nd, e\nVacancy: A",
     "holes a b c d e/edge a b/edge b c/edge c d/edge d e/start/.xxxx/goal at-most 1/",
     {0}},
    {"names with commas and dashes",
     "lines\n0,0 0,1 top-left\nvacancy 0,1 top-left",
     "holes 0,0 0,1 top-left/line 0,0 0,1 top-left/start/x../",
     {0}},
    {"names like keywords",
     "edges\nstart mid\nmid finish\nfinish start\nvacancy start",
     "holes start mid finish/",
     {0}},
    {"an edge of three", "edges\na b c\nvacancy a", "!line 2: an edge is two holes", {0}},
    {"an arrow", "edges\na -> b\nvacancy a", "!both ways", {0}},
    {"no vacancy", "edges\na b", "!no hole is empty", {0}},
    {"a mistyped goal is no edge", "edges\na b\ngaol a\nvacancy a", "!did you mean \"goal\"", {0}},
    {"jumps on a graph",
     "jumps both\nedges\na b\nvacancy a",
     "!line 1: \"jumps\" has no place",
     {0}},
};

static const struct reading_case armies[] = {
    {"the defaults",
     "army\ntarget row 4",
     "army 2/jumps orthogonal/ground everywhere/soldiers 1,0 <= 0/target 4,0/",
     {0}},
    {"--row replaces the target", "army\ntarget 1,0\n", "target 3,0/", {.row = "3"}},
    {"a quadrant",
     "army 3\nsoldiers quadrant\ntarget 1,0,0",
     "soldiers 1,0,0 <= 0 and 0,1,0 <= 0 and 0,0,1 <= 0/",
     {0}},
    {"a cone",
     "army\ntarget 1,0\nsoldiers cone",
     "soldiers 1,0 <= 0 and 1,1 <= 0 and 1,-1 <= 0/",
     {0}},
    {"a strip of even width",
     "army\ntarget 1,0\nsoldiers strip 4",
     "soldiers 1,0 <= 0 and 0,-1 <= 1 and 0,1 <= 2/",
     {0}},
    {"inequalities in lowest terms",
     "army\ntarget 1,0\nsoldiers 2row < -2 and -4 <= 2*col <= 5 and row <= 7",
     "soldiers 1,0 <= -2 and 0,-1 <= 2 and 0,1 <= 2/",
     {0}},
    {"an absolute value that splits",
     "army\ntarget 1,0\nsoldiers half-plane and |column| >= 2",
     "soldiers 1,0 <= 0 and 0,-1 <= -2/soldiers 1,0 <= 0 and 0,1 <= -2/",
     {0}},
    {"outside a union",
     "army\ntarget 1,0\nsoldiers outside (row > 0 or x2 = 0)",
     "soldiers 1,0 <= 0 and 0,-1 <= -1/soldiers 1,0 <= 0 and 0,1 <= -1/",
     {0}},
    {"a corridor",
     "army\ntarget 1,0\nground |column| \u2264 1",
     "ground 0,1 <= 1 and 0,-1 <= 1/",
     {0}},
    {"a drawn desert is four half-planes",
     "army\nsoldiers outside\n...\n.T.\n...",
     "soldiers -1,0 <= -2/soldiers 0,1 <= -2/soldiers 0,-1 <= -2/soldiers 1,0 <= -2/target 0,0/",
     {0}},
    {"drawn soldiers count upward from the target",
     "army\nsoldiers\nT t\nx .\nx .",
     "soldiers -1,0 <= 2 and 1,0 <= -1 and 0,-1 <= 0 and 0,1 <= 0/target 0,0 0,1/",
     {0}},
    {"one-way jumps", "army\ntarget 1,0\njumps up, sideways", "steps 1,0 0,-1 0,1/", {0}},
    {"jumps by vector",
     "army\ntarget 1,0\njumps (1,1) 1,-1 down-left",
     "steps 1,1 1,-1 -1,-1/",
     {0}},
    {"all but one",
     "army\ntarget 1,0\njumps triangular except down up left right",
     "steps -1,-1 1,1/",
     {0}},
    {"directions that make a family",
     "army\ntarget 1,0\njumps up down left right",
     "jumps orthogonal/",
     {0}},
    {"a step that is too long",
     "army\ntarget 1,0\njumps 2,0",
     "!line 3: a direction is the step",
     {0}},
    {"a mistyped shape",
     "army\ntarget 1,0\nsoldiers quadrnat",
     "!line 3: expected a shape, or an inequality such as \"row <= 0\", but found \"quadrnat\"; "
     "did you mean \"quadrant\"",
     {0}},
    {"an axis too many", "army\ntarget 1,0\nsoldiers layer <= 0", "!no axis 3", {0}},
    {"no cells", "army\ntarget 1,0\nsoldiers row > 0 and row < 0", "!no cells", {0}},
    {"a target off the ground",
     "army\ntarget 1,0\nground row <= 0",
     "!line 2: a target must lie on the ground",
     {0}},
    {"a target of the wrong length", "army 3\ntarget 1,0", "!3 integers", {0}},
    {"no target", "army", "!no target", {0}},
    {"no line army", "soldiers cone\ntarget 1,0", "!\"target\" has no place", {0}},
    {"deep nesting", "army\ntarget 1,0\nsoldiers ((((((((((((((((((((cone", "!limit of 16", {0}},
    {"too many pieces", "army 11\nsoldiers outside rhombus 3", "!limit of 10", {0}},
};

/* The provers are far quicker on a region whose symmetry the kernel can see. */
static void test_mirror(const char *text, const int64_t *mirror, bool kept)
{
    struct problem problem;
    struct fault fault;
    const struct problem_options options = {.row = "0"};
    tap_ok(problem_parse(&problem, text, strlen(text), &options, &fault) &&
               army_keeps_mirror(&problem.army, mirror) == kept,
           "a region %s its mirror", kept ? "shows" : "lacks");
    problem_clear(&problem);
}

int main(void)
{
    test_problems(named, COUNT_OF(named), true);
    test_problems(graphs, COUNT_OF(graphs), false);
    test_problems(armies, COUNT_OF(armies), false);
    static const int64_t flip[] = {1, 0, 0, -1, 0, 0}, swap[] = {0, 1, 1, 0, 0, 0};
    test_mirror("army\nsoldiers cone and outside square 3", flip, true);
    test_mirror("army\nsoldiers outside hexagon 5", swap, true);
    test_mirror("army\nsoldiers outside\n  .\n ...\n.....\n ...\n  .", swap, true);
    test_mirror("army\nsoldiers outside\n ...\n.....\n ...", swap, false);
    return tap_done();
}
