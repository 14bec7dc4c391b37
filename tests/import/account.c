/* Every line is accounted for: it is understood, or it could not matter, or it is refused. */
#include "problem/words.h"
#include "tests/support/reading.h"
#include "tests/support/tap.h"

#define SWAPPED "start/xx.x/..../"

static const struct reading_case prose[] = {
    {"a kind of jump", "diagonal\nxx.\nxxx", "!line 1: \"diagonal\" may name a kind of jump", {0}},
    {"a rule for jumps", "xx.\nxxx\nPegs may only jump upward", "!line 3:", {0}},
    {"the jumps that it has anyway", "Triangular board\n  .\n x x\nx x x", "jumps triangular", {0}},
    {"those that it lacks", "No diagonal moves\nxx.", "jumps orthogonal", {0}},
    {"a hole", "xx.x\nthe last peg must end at b1", "!line 2:", {0}},
    {"coordinates", "3 1\n\nxx.x\nxxxx", "!line 1:", {0}},
    {"a goal", "Leave two marbles\nxx.x", "!may give a goal", {0}},
    {"another count of pegs", "Clear all but 2 pegs\nxx.x", "!may give a goal", {0}},
    {"its own", "Three pegs\nxx.x", "start/xx.x/", {0}},
    {"a peg's destination", "xx.x\nGet a peg to the edge", "!line 2:", {0}},
    {"the goal that it has anyway", "Leave one peg\nxx.x", "goal at-most 1/", {0}},
    {"a goal above a graph", "Last peg on c\nedges\na b\nb c\nvacancy a", "!line 1:", {0}},
    {"jumps above an army", "With diagonal jumps\narmy\ntarget 3,0", "!line 1:", {0}},
    {"soldiers above an army", "soldiers cone\narmy\ntarget 3,0", "!must come after", {0}},
    {"keywords settle what a title says",
     "Diagonal thinking, to d1\njumps orthogonal\nstart\nxx.x\ngoal b1",
     "goal/.x../",
     {0}},
    {"and so do options", "diagonal, to d1\nxx.x", "jumps both", {.jumps = "both", .goal = "any"}},
    {"a comment is never refused", "# diagonal, to d1\nxx.x", "start/xx.x/", {0}},
    {"a mistyped vacancy", "vacncy b1\nxx.x\ngoal any", "!did you mean \"vacancy\"", {0}},
    {"a goal beside a game ID", "3x1:PPH finish on the left", "!line 1:", {0}},
};

static const struct reading_case fields[] = {
    {"a goal in JSON",
     "{\"board\": [[1,1,0,1]], \"target\": \"d1\"}",
     "start/xx.x/goal/...x/",
     {0}},
    {"a goal's picture", "{\"initial\": [\"xx.x\"], \"goal\": [\".x..\"]}", "goal/.x../", {0}},
    {"coordinates",
     "{\"rows\": [\"xx.x\"],\n\"target\": [0, 0]}",
     "!line 2: the field \"target\"",
     {0}},
    {"a switch", "{\"board\": [[1,1,0,1]], \"diagonal\": true}", "!\"diagonal\"", {0}},
    {"an unknown key", "{\"board\": [[1,1,0,1]], \"levelType\": null}", "!\"levelType\"", {0}},
    {"descriptive keys",
     "{\"id\": 3, \"authorName\": \"Jo\", \"width\": 4, \"board\": [[1,1,0,1]]}",
     "start/xx.x/",
     {0}},
    {"a width that it lacks", "{\"width\": 3, \"cells\": [1,1,0,1,1,1]}", "!\"width\"", {0}},
    {"a picture of something else", "{\"solution\": [\"xx.x\"]}", "!\"solution\"", {0}},
    {"JSON cut short", "{\"board\": [[1,1,0],[1,1,1],", "!not closed", {0}},
    {"JavaScript",
     "{\n grid: [[1,1,0],[1,1,1]],\n pegsToLeave: 3,\n}",
     "!line 3: the field \"pegsToLeave",
     {0}},
    {"an argument", "solve([[1,1,0],[1,1,1]], 2)", "!is not understood", {0}},
    {"a change to the list", "b = [[1,1,0],[1,1,1]]\nb[1][1] = 0", "!line 2:", {0}},
    {"another language", "Ziel: Mitte\nxx.x", "!line 1: the field", {0}},
};

static const struct reading_case marks[] = {
    {"another word for a peg", "o = stone, x = empty\nooxo\nxxxx", SWAPPED, {0}},
    {"a sentence", "The o's are marbles and the x's are holes\nooxo\nxxxx", SWAPPED, {0}},
    {"constants",
     "#define PEG 0\n#define HOLE 1\nint b[2][4] = {{0,0,1,0},{1,1,1,1}};",
     SWAPPED,
     {0}},
    {"a legend in JSON", "{\"peg\": \"o\", \"rows\": [\"ooxo\", \"xxxx\"]}", SWAPPED, {0}},
    {"a level's number is no mark", "Level 1: empty corner\n1101\n0000", SWAPPED, {0}},
    {"unknown words", "o: Stein, x: leer\nooxo\nxxxx", "!line 1: \"o: Stein", {0}},
    {"even in a comment", "# 0 = Stift, 1 = Loch\n0010\n1111", "!--symbols", {0}},
    {"marks by their order", "enum { PEG, HOLE };\nint b[] = {0,0,1,1,1};", "!--symbols", {0}},
    {"marks by their colour", "white = peg\n\u25cb\u25cb\u25cf\u25cf", "!--symbols", {0}},
    {"brackets for the goal", "x x (x) x\nx . x x", "!brackets single out", {0}},
    {"labels that are marks", "0,1,2\n1,1,0\n1,1,1", "!--symbols", {0}},
    {"dots for pegs", ". . .\n. o .\n. . .", "!--symbols", {0}},
    {"a star for the goal", ".....\n..o..\n.o*o.\n..o..\n.....", "!--symbols", {0}},
    {"a capital for the vacancy", "ooOoo\noo.oo", "!both o and O", {0}},
    {"a word processor's capitals", "Xx.x\nXxxx", "start/xx.x/xxxx/", {0}},
};

static const struct reading_case rows[] = {
    {"a mistyped row", " xzc\nxx.xx\n xxx", "!line 1:", {0}},
    {"with no mark left", " xxx\nxx.xx\n cvb", "!line 3:", {0}},
    {"a spaced one", "x z c\nx x .\nx x x", "!line 1:", {0}},
    {"a row after a quote", "b = \"\"\" xxx\nxx.xx\n xxx", "!line 1:", {0}},
    {"a short row of a matrix",
     "-1,1,1,-1\n1,0,1\n1,1,1,1\n-1,1,1,-1",
     "!line 2: this row has 3",
     {0}},
    {"a closing line is no row",
     "add(Shape([\n0,1,1,0,\n1,1,1,1,\n1,1,1,1,\n0,1,1,0\n]))",
     "!--symbols",
     {.vacancy = "b1"}},
    {"a comment between levels", "xx.x\n# next\nx.xx", "!line 2: this line parts the rows", {0}},
    {"a rule between levels", "xx.x\nxxxx\n====\nx.xx\nxxxx", "!--as pack", {0}},
    {"or within one", "xx.x\n# next\nx.xx", "start/xx.x/x.xx/", {.as = "picture"}},
    {"a table's rules", "+-+-+-+\n|x|x|.|\n+-+-+-+\n|x|x|x|\n+-+-+-+", "start/xx./xxx/", {0}},
    {"two pictures side by side", "xx.x   x...\nxxxx   ....", "!a blank column", {0}},
    {"rows on one line", "xx.x xxxx x.xx", "!a blank column", {0}},
    {"a triangle on one line", "011111111111111", "!end to end", {0}},
    {"a table of cells", "r,c,peg\n0,0,1\n0,1,1\n1,0,0\n1,1,1", "!line 1:", {0}},
    {"a row with a note", "xx.x <- top\nxxxx", "!line 1:", {.vacancy = "a1"}},
    {"labels like the last column", ",0,1,2\n0,1,1,0\n1,1,1,1", "start/xx./xxx/", {0}},
    {"two spaced ones", "x x .  x . .\nx x x  . . .", "!a blank column", {0}},
    {"a picture above the keywords", "x.xx\nstart\nxx.x", "!line 1: this row is under no", {0}},
    {"padding in the clean form", "start\n~~~~\nx~.~", "start/----/x-.-/", {0}},
};

int main(void)
{
    test_problems(prose, COUNT_OF(prose), false);
    test_problems(fields, COUNT_OF(fields), false);
    test_problems(marks, COUNT_OF(marks), false);
    test_problems(rows, COUNT_OF(rows), false);
    return tap_done();
}
