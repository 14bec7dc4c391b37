#include "problem/sections.h"

#include "problem/places.h"

#include <string.h>
#include <strings.h>

/* The keywords in their order, then other words for them. */
static const char *const spellings[] = {"jumps",   "start",     "goal",   "edges",    "lines",
                                        "vacancy", "army",      "ground", "soldiers", "target",
                                        "finish",  "vacancies", "targets"};
static const enum keyword aliased[] = {KEYWORD_GOAL, KEYWORD_VACANCY, KEYWORD_TARGET};

static enum keyword keyword_of(size_t spelling)
{
    return spelling < KEYWORD_NONE ? (enum keyword)spelling : aliased[spelling - KEYWORD_NONE];
}

static bool is_over(const char *rest)
{
    return !*rest || *rest == '#' || strncmp(rest, "//", 2) == 0;
}

/* A title or a hole's name may begin with a keyword too, so what follows it must fit. */
static enum keyword take_keyword(const char **at, const struct sections *found, bool in_graph)
{
    const char *rest = *at;
    const size_t spelling = take_choice(&rest, spellings, COUNT_OF(spellings));
    if (spelling == COUNT_OF(spellings) ||
        (*rest && !strchr(" \t:=,;", rest[-1]) && !strchr(":=,;", *rest)))
        return KEYWORD_NONE;
    const enum keyword keyword = keyword_of(spelling);
    if (keyword == KEYWORD_START || keyword == KEYWORD_GOAL)
        take(&rest, "position");
    take_any(&rest, ":=,;");
    bool fits = !in_graph || spelling == KEYWORD_GOAL || keyword == KEYWORD_VACANCY ||
                keyword == KEYWORD_JUMPS || is_over(rest);
    if (keyword == KEYWORD_START)
        fits = fits && (!is_letter(*rest) || !rest[strspn(rest, "xXoO. ")]);
    else if (keyword == KEYWORD_EDGES || keyword == KEYWORD_LINES)
        fits = is_over(rest);
    else if (keyword == KEYWORD_ARMY)
        fits = fits && (is_over(rest) || is_digit(*rest));
    else if (keyword == KEYWORD_GROUND || keyword == KEYWORD_SOLDIERS)
        fits = found->of[KEYWORD_ARMY].line != 0;
    if (!fits)
        return KEYWORD_NONE;
    *at = rest;
    return keyword;
}

/* Whether a line that could be a title reads more like a keyword's. */
static bool is_argument(const char *rest, enum keyword keyword)
{
    static const char *const goals[] = {"any", "reach", "at-most", "centre", "center"};
    enum lattice lattice;
    if (keyword == KEYWORD_JUMPS)
        return take_lattice(&rest, &lattice);
    const size_t length = strcspn(rest, " \t,");
    return take_choice(&rest, goals, COUNT_OF(goals)) < COUNT_OF(goals) ||
           (length >= 2 && is_letter(rest[0]) && is_digit(rest[length - 1]));
}

/* A mistyped keyword must not pass for a title, a caption or a hole. */
static bool check_spelling(const struct sections *found, enum keyword under,
                           const struct source_line *line, bool has_keywords, struct fault *fault)
{
    const char *word = skip_blanks(line->text), *rest = word;
    while (is_letter(*rest))
        rest++;
    const size_t length = (size_t)(rest - word);
    if (length < 3 || !strchr(" \t:=", *rest))
        return true;
    take_any(&rest, ":=");
    const char *nearest = nearest_choice(word, length, spellings, COUNT_OF(spellings)),
               *at = nearest;
    enum lattice lattice;
    const char *after = rest;
    if (!nearest && take_lattice(&after, &lattice) && is_over(after))
        at = nearest = spellings[KEYWORD_JUMPS];
    if (!nearest)
        return true;
    const enum keyword keyword = keyword_of(take_choice(&at, spellings, COUNT_OF(spellings)));
    bool mistyped = has_keywords || is_argument(rest, keyword);
    if (under == KEYWORD_NONE)
        mistyped = is_over(rest) ? has_keywords : is_argument(rest, keyword);
    else if (under == KEYWORD_EDGES || under == KEYWORD_LINES)
        mistyped = length > 3 && (keyword == KEYWORD_GOAL || keyword == KEYWORD_VACANCY);
    if (!mistyped || found->of[keyword].line)
        return true;
    if (strlen(nearest) == length && strncasecmp(word, nearest, length) == 0)
        return under == KEYWORD_EDGES || under == KEYWORD_LINES ||
               reject_at(fault, line->number, "\"%s\" %s", nearest,
                         keyword > KEYWORD_ARMY ? "must come after a line \"army\""
                                                : "should stand alone on its line");
    return reject_at(fault, line->number,
                     "\"%.*s\" is no keyword; did you mean \"%s\"? (A comment begins with #.)",
                     (int)length, word, nearest);
}

bool sections_find(struct sections *sections, struct lines lines, struct fault *fault)
{
    *sections = (struct sections){.of[KEYWORD_NONE] = {1, "", {lines.at, 0}, false}};
    enum keyword current = KEYWORD_NONE;
    for (size_t i = 0; i < lines.count; i++) {
        char *text = lines.at[i].text;
        const char *rest = text;
        const bool in_graph = current == KEYWORD_EDGES || current == KEYWORD_LINES;
        const enum keyword keyword = take_keyword(&rest, sections, in_graph);
        if (keyword == KEYWORD_NONE) {
            sections->of[current].body.count++;
            continue;
        }
        if (sections->of[keyword].line)
            return reject_at(fault, lines.at[i].number, "\"%s\" was already given on line %zu",
                             spellings[keyword], sections->of[keyword].line);
        char *argument = text + (rest - text);
        cut_comment(argument);
        trim_off(argument, " \t,;");
        sections->of[keyword] = (struct section){
            lines.at[i].number, rest, {lines.at + i + 1, 0}, i > 0 && !*lines.at[i - 1].text};
        current = keyword;
    }
    for (enum keyword under = 0; under <= KEYWORD_NONE; under++)
        for (size_t i = 0; i < sections->of[under].body.count; i++)
            if (!check_spelling(sections, under, &sections->of[under].body.at[i],
                                current != KEYWORD_NONE, fault))
                return false;
    return true;
}

bool sections_fit(const struct sections *sections, unsigned allowed, const char *what,
                  struct fault *fault)
{
    for (enum keyword keyword = 0; keyword < KEYWORD_NONE; keyword++)
        if (sections->of[keyword].line && !(allowed >> keyword & 1))
            return reject_at(fault, sections->of[keyword].line, "\"%s\" has no place in %s",
                             spellings[keyword], what);
    return true;
}

bool sections_spent(const struct sections *sections, unsigned used, struct fault *fault)
{
    for (enum keyword keyword = 0; keyword < KEYWORD_NONE; keyword++) {
        const struct lines body = sections->of[keyword].body;
        for (size_t i = 0; !(used >> keyword & 1) && i < body.count; i++) {
            const char *at = body.at[i].text;
            take_any(&at, ",;`");
            if (!is_over(at)) {
                expected_choice(at, "a keyword or a comment (#)", spellings, KEYWORD_NONE, fault);
                fault->line = body.at[i].number;
                return false;
            }
        }
    }
    return true;
}

bool blame_section(const struct section *section, struct fault *fault)
{
    fault->line = section->line;
    return false;
}
