/* A line of prose, a field or a slip is put into a good file. What is harmless leaves the same
 * problem or is refused, and what means something is never passed over. */
#include "base/random.h"
#include "base/text.h"
#include "tests/support/reading.h"
#include "tests/support/tap.h"

#include <stdlib.h>
#include <string.h>

enum { TRIALS = 4000, MOST_WORDS = 5, MOST_SHOWN = 3 };

#define PICK(random, array) ((array)[random_below(random, COUNT_OF(array))])

/* None has a keyword for its goal or its jumps, which would settle them. */
static const char *const files[] = {
    "  xxx\n  xxx\nxxxxxxx\nxxx.xxx\nxxxxxxx\n  xxx\n  xxx\n",
    "start\n xxx\nxx.xx\nxxxxx\n xxx\n",
    "    o\n   x x\n  x x x\n x x x x\nx x x x x\n",
    "#ooo#\nooooo\noo.oo\nooooo\n#ooo#\n",
    "My board\n\n  * * *\n* * o * *\n* * * * *\n  * * *\n",
    "-1,1,1,-1\n1,1,0,1\n1,1,1,1\n-1,1,1,-1\n",
    "\t1\t1\t\n1\t1\t0\t1\n1\t1\t1\t1\n\t1\t1\t\n",
    "  a b c d\n1   x x\n2 x x . x\n3 x x x x\n4   x x\n",
    "+------+\n|  xx  |\n|xxx.xx|\n|xxxxxx|\n|  xx  |\n+------+\n",
    "board = [\n  [2, 1, 1, 2],\n  [1, 1, 0, 1],\n  [1, 1, 1, 1],\n  [2, 1, 1, 2],\n]\n",
    "{\n  \"name\": \"Box\",\n  \"rows\": [\n    \" xx \",\n    \"xx.x\",\n    \"xxxx\"\n  ]\n}\n",
    "4x3:OPPOPPHPPPPP\n",
    "edges\n1 2\n2 3\n3 4\n4 1\n2 4\nvacancy 1\n",
};

static const char *const words[] = {"Puzzle", "box",    "of",    "the",  "wooden",
                                    "No.",    "Smith,", "1998",  "easy", "Cross",
                                    "(copy)", "fox",    "again", "I"};
static const char *const meaningful[] = {"diagonal",
                                         "Diagonal jumps allowed",
                                         "the board wraps round",
                                         "Leave 3 pegs",
                                         "end at b2",
                                         "last peg in the centre",
                                         "Finish: reach b2",
                                         "pegsToLeave: 3",
                                         "\"target\": [1, 1],",
                                         "\"diagonals\": true,",
                                         "mode = reverse",
                                         "\"par\": 7,",
                                         "at most two remain",
                                         "gaol b2",
                                         "Pegs can only jump down"};

static bool is_graph(const char *file)
{
    return strncmp(file, "edges", strlen("edges")) == 0;
}

/* The problem, or NULL if the file is refused. */
static char *reading_of(const char *file)
{
    struct problem problem;
    const bool read = problem_parse(&problem, file, strlen(file), &(struct problem_options){0},
                                    &(struct fault){0});
    char *description = read ? describe_problem(&problem) : NULL;
    problem_clear(&problem);
    return description;
}

/* Above the first line of a graph a title may speak of its shape, so there it goes lower. */
static char *with_line(const char *file, const char *line, struct random *random)
{
    const char *at = file + random_below(random, (uint32_t)strlen(file) + 1);
    while (at > file && at[-1] != '\n')
        at--;
    if (is_graph(file) && at == file)
        at = strchr(file, '\n') + 1;
    return text_format("%.*s%s\n%s", (int)(at - file), file, line, at);
}

static char *with_prose(const char *file, struct random *random)
{
    struct text line;
    text_open(&line);
    for (uint32_t i = 0, count = 1 + random_below(random, MOST_WORDS); i < count; i++)
        fprintf(line.out, "%s%s", i ? " " : "", PICK(random, words));
    char *changed = with_line(file, text_close(&line), random);
    free(line.bytes);
    return changed;
}

static char *with_meaning(const char *file, struct random *random)
{
    return with_line(file, PICK(random, meaningful), random);
}

/* Up to three keys that are no mark are hit, each beside a character or in its place. A graph's
 * names are free, so there a slip is another graph. */
static char *with_slip(const char *file, struct random *random)
{
    static const char keys[] = "cdfgkqsvwz&!";
    char *changed = text_format("%s", file);
    size_t at = random_below(random, (uint32_t)strlen(file));
    for (uint32_t slips = 1 + random_below(random, 3); slips > 0 && !is_graph(file);
         slips--, at++) {
        const bool replaces = random_below(random, 2) && changed[at] && changed[at] != '\n';
        char *next =
            text_format("%.*s%c%s", (int)at, changed, keys[random_below(random, sizeof keys - 1)],
                        changed + at + replaces);
        free(changed);
        changed = next;
    }
    return changed;
}

/* Returns how many were read. */
static unsigned test_change(const char *name, char *(*change)(const char *, struct random *),
                            bool may_pass)
{
    struct random random = {1};
    unsigned wrong = 0, read = 0;
    for (unsigned trial = 0; trial < TRIALS; trial++) {
        const char *file = PICK(&random, files);
        char *changed = change(file, &random);
        char *before = reading_of(file), *after = reading_of(changed);
        const bool is_same = before && after && strcmp(before, after) == 0;
        const bool is_understood = after && strstr(changed, "Finish:") && !is_same;
        if ((!before || (after && !(may_pass ? is_same : is_understood))) && wrong++ < MOST_SHOWN)
            tap_note("%s\nreads as %s", changed, after ? after : "nothing");
        read += after != NULL;
        free(before);
        free(after);
        free(changed);
    }
    tap_ok(wrong == 0, "%s", name);
    return read;
}

int main(void)
{
    const unsigned read = test_change("prose changes no problem", with_prose, true);
    tap_ok(read > TRIALS / 10, "and is not always refused");
    test_change("a goal, a kind of jump or a field is never passed over", with_meaning, false);
    test_change("a slip changes no problem", with_slip, true);
    return tap_done();
}
