#include "problem/sections.h"

#include <string.h>
#include <strings.h>

const char *const keyword_names[KEYWORD_NONE] = {
    "army",  "jumps", "ground",  "soldiers", "target", "start",  "holes",
    "edges", "lines", "triples", "vacancy",  "goal",   "unjumps"};

static const char *const aliases[] = {"vacancies", "finish", "targets"};
static const enum keyword aliased[] = {KEYWORD_VACANCY, KEYWORD_GOAL, KEYWORD_TARGET, KEYWORD_NONE};

static bool is_over(const char *rest)
{
    return !*rest || find_comment(rest) == rest;
}

bool keyword_is_graph(enum keyword keyword)
{
    return keyword >= KEYWORD_EDGES && keyword <= KEYWORD_TRIPLES;
}

/* Whether the next line that says anything begins a graph. */
static bool precedes_graph(struct lines lines)
{
    size_t next = 1;
    while (next < lines.count && is_over(skip_blanks(lines.at[next].text)))
        next++;
    const char *at = next < lines.count ? lines.at[next].text : "";
    return keyword_is_graph((enum keyword)take_choice(&at, keyword_names, KEYWORD_NONE));
}

/* A title or a hole's name may begin with a keyword too, so what follows it must fit. */
enum keyword keyword_at(struct lines lines, unsigned seen, enum keyword last, const char **rest)
{
    const char *at = lines.at->text;
    enum keyword keyword = (enum keyword)take_choice(&at, keyword_names, KEYWORD_NONE);
    const bool says_goal = keyword == KEYWORD_GOAL;
    if (keyword == KEYWORD_NONE)
        keyword = aliased[take_choice(&at, aliases, COUNT_OF(aliases))];
    if (keyword == KEYWORD_NONE || (*at && !strchr(" \t:=,;", at[-1]) && !strchr(":=,;", *at)))
        return KEYWORD_NONE;
    if (keyword == KEYWORD_START || keyword == KEYWORD_GOAL)
        take(&at, "position");
    take_any(&at, ":=,;");
    *rest = at;
    bool fits = !keyword_is_graph(last) || says_goal || keyword == KEYWORD_VACANCY ||
                keyword == KEYWORD_JUMPS || is_over(at);
    if (keyword == KEYWORD_START)
        fits = fits && (!is_letter(*at) || !at[strspn(at, "xXoO. ")]);
    else if (keyword_is_graph(keyword))
        fits = is_over(at);
    else if (keyword == KEYWORD_HOLES)
        fits = fits && precedes_graph(lines);
    else if (keyword == KEYWORD_ARMY)
        fits = fits && (is_over(at) || is_digit(*at));
    else if (keyword == KEYWORD_GROUND || keyword == KEYWORD_SOLDIERS)
        fits = seen >> KEYWORD_ARMY & 1;
    return fits ? keyword : KEYWORD_NONE;
}

bool sections_find(struct sections *sections, struct lines lines, struct fault *fault)
{
    for (size_t i = 0; i < COUNT_OF(sections->of); i++)
        sections->of[i] = (struct section){.rest = "", .body.at = lines.at};
    enum keyword last = KEYWORD_NONE;
    unsigned seen = 0;
    for (size_t i = 0; i < lines.count; i++) {
        const char *rest;
        const enum keyword keyword =
            keyword_at((struct lines){lines.at + i, lines.count - i}, seen, last, &rest);
        if (keyword == KEYWORD_NONE) {
            sections->of[last].body.count++;
            continue;
        }
        if (sections->of[keyword].line)
            return reject_at(fault, lines.at[i].number,
                             "\"%s\" was already given on line %zu; if the file holds several "
                             "problems, use --as pack",
                             keyword_names[keyword], sections->of[keyword].line);
        char *argument = lines.at[i].text + (rest - lines.at[i].text);
        cut_comment(argument);
        trim_off(argument, " \t,;");
        sections->of[keyword] = (struct section){
            lines.at[i].number, rest, {lines.at + i + 1, 0}, i > 0 && !*lines.at[i - 1].text};
        seen |= 1U << keyword;
        last = keyword;
    }
    return true;
}

enum keyword sections_graph(const struct sections *sections)
{
    for (enum keyword keyword = KEYWORD_EDGES; keyword_is_graph(keyword); keyword++)
        if (sections->of[keyword].line)
            return keyword;
    return KEYWORD_NONE;
}

bool section_is_drawn(const struct section *section)
{
    return section->line && (!*section->rest || strcasecmp(section->rest, "outside") == 0);
}

bool sections_fit(const struct sections *sections, unsigned allowed, const char *what,
                  struct fault *fault)
{
    for (enum keyword keyword = KEYWORD_NONE; keyword-- > 0;)
        if (sections->of[keyword].line && !(allowed >> keyword & 1))
            return reject_at(fault, sections->of[keyword].line, "\"%s\" has no place in %s",
                             keyword_names[keyword], what);
    return true;
}

bool sections_spent(const struct sections *sections, unsigned used, struct fault *fault)
{
    for (enum keyword keyword = 0; keyword <= KEYWORD_NONE; keyword++) {
        const struct lines body = sections->of[keyword].body;
        const bool is_used = used >> keyword & 1 && section_is_drawn(&sections->of[keyword]);
        for (size_t i = 0; !is_used && i < body.count; i++) {
            const char *at = skip_blanks(body.at[i].text);
            if (!is_over(at))
                return expected_choice(at, "a keyword or a comment (#)", keyword_names,
                                       KEYWORD_NONE, fault) ||
                       blame_line(fault, body.at[i].number);
        }
    }
    return true;
}
