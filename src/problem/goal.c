#include "problem/goal.h"

#include "kernel/memory.h"
#include "problem/places.h"

#include <string.h>

static const char *const forms[] = {"any", "anywhere", "reach", "at-most", "at most", "atmost"};
enum { ANY, ANYWHERE, REACH, AT_MOST };

/* The first of each pair names a hole if there is such a hole. The second never does. */
static const char *const any_vacancy[] = {"any", "any hole"}, *const stuck[] = {"stuck",
                                                                                "dead end"};

static bool is_a_hole(const struct board *board, const char *text)
{
    return take_hole(&text, board, NAMING_A1, &(uint32_t){0});
}

static bool says(const char *text, const char *const *pair, const struct board *board)
{
    return (take(&text, pair[1]) || (!is_a_hole(board, text) && take(&text, pair[0]))) && !*text;
}

const char *any_vacancy_words(const struct board *board)
{
    return any_vacancy[is_a_hole(board, any_vacancy[0])];
}

const char *stuck_words(const struct board *board)
{
    return stuck[is_a_hole(board, stuck[0])];
}

static void set_goal(struct problem *problem, char mark, int64_t most)
{
    memset(problem->goal, mark, problem->board.hole_count);
    problem->most = most;
    problem->stuck = false;
}

void problem_fill(struct problem *problem)
{
    problem->start = allocate(problem->board.hole_count + 1, 1);
    problem->goal = allocate(problem->board.hole_count + 1, 1);
    memset(problem->start, MARK_PEG, problem->board.hole_count);
    set_goal(problem, MARK_FREE, 1);
}

bool parse_vacancy(struct problem *problem, enum naming naming, const char *text,
                   struct fault *fault)
{
    memset(problem->start, MARK_PEG, problem->board.hole_count);
    problem->any_vacancy = says(text, any_vacancy, &problem->board);
    return problem->any_vacancy ||
           parse_holes(text, &problem->board, naming, problem->start, MARK_EMPTY, fault);
}

static bool parse_at_most(struct problem *problem, const char *text, struct fault *fault)
{
    int64_t most;
    if (!take_integer(&text, &most) || most < 0)
        return reject(fault, "\"at-most\" needs a number of pegs, as in \"at-most 3\"");
    if (most > MAX_HOLES)
        return reject(fault, "\"at-most\" is beyond the limit of %d pegs", MAX_HOLES);
    if (!take(&text, "pegs"))
        take(&text, "peg");
    set_goal(problem, MARK_FREE, most);
    return !*text || expected(text, "the end of the goal", fault);
}

/* Passes the likes of "leave one peg", and says whether it was there. */
static bool take_one_peg(const char **at)
{
    static const char *const phrases[] = {"one peg", "1 peg", "a single peg", "single peg"};

    const char *next = *at;
    take(&next, "leave");
    take_choice(&next, (const char *const[]){"just", "only", "exactly"}, 3);
    if (take_choice(&next, phrases, COUNT_OF(phrases)) == COUNT_OF(phrases))
        return false;
    take(&next, "left");
    take(&next, ",");
    *at = next;
    return true;
}

bool reads_as_words(const char *text)
{
    return take_one_peg(&text) || take(&text, stuck[1]) ||
           take_choice(&text, forms, COUNT_OF(forms)) < COUNT_OF(forms);
}

bool parse_goal(struct problem *problem, enum naming naming, const char *text, struct fault *fault)
{
    if (says(text, stuck, &problem->board)) {
        set_goal(problem, MARK_FREE, ANY_NUMBER);
        return problem->stuck = true;
    }
    const bool one_peg = take_one_peg(&text);
    const char *rest = text;
    const size_t form = take_choice(&rest, forms, COUNT_OF(forms));
    if (form <= ANYWHERE || (one_peg && !*text)) {
        set_goal(problem, MARK_FREE, 1);
        return !*rest || expected(rest, "the end of the goal", fault);
    }
    if (form >= AT_MOST && form < COUNT_OF(forms))
        return parse_at_most(problem, rest, fault);

    uint32_t hole;
    const char *probe = text;
    static const char *const words[] = {"any", "anywhere", "stuck", "reach", "at-most"};
    if (form != REACH && !take_hole(&probe, &problem->board, naming, &hole) &&
        (!*text ||
         (!one_peg && nearest_choice(text, strcspn(text, " \t"), words, COUNT_OF(words)))))
        return expected_choice(text, "holes, any, stuck, at-most N or reach HOLE", words,
                               COUNT_OF(words), fault);
    set_goal(problem, form == REACH ? MARK_FREE : MARK_EMPTY, ANY_NUMBER);
    return parse_holes(rest, &problem->board, naming, problem->goal, MARK_PEG, fault);
}
