#include "import/pack.h"

#include "base/text.h"
#include "import/symbols.h"
#include "kernel/memory.h"
#include "problem/sections.h"

#include <stdlib.h>
#include <string.h>

enum { LONGEST_HEADING = 7 };

/* A line that begins with a keyword has that for its part. */
enum { PART_ROW = KEYWORD_NONE + 1, PART_WHOLE, PART_BLANK, PART_OTHER };

/* Such as "2." or "7 7", above a row that has no digits. Above digits it must be no row of marks,
 * and follow none. */
static bool is_number_heading(struct lines lines, const enum line_kind *kinds, size_t i)
{
    const char *text = lines.at[i].text;
    return is_digit(*text) && strlen(text) <= LONGEST_HEADING &&
           !text[strspn(text, "0123456789 .:)")] && i + 1 < lines.count &&
           kinds[i + 1] >= LINE_ODD &&
           (!strpbrk(lines.at[i + 1].text, "0123456789") ||
            (kinds[i] != LINE_MARKS && (i == 0 || kinds[i - 1] < LINE_ODD)));
}

/* A list is rows up to its closing bracket, and is then whole, as a game ID is. */
static void find_parts(uint8_t *parts, struct lines lines, const enum line_kind *kinds)
{
    enum keyword last = KEYWORD_NONE;
    unsigned seen = 0;
    int64_t depth = 0;
    for (size_t i = 0; i < lines.count; i++) {
        const char *text = lines.at[i].text, *rest;
        const bool in_list = depth > 0 || strstr(text, "[[") || strstr(text, "[\"");
        for (const char *at = text; (at = strpbrk(at, "[]{}")); at++)
            depth += *at == '[' || *at == '{' ? 1 : -(depth > 0);
        const enum keyword keyword =
            keyword_at((struct lines){lines.at + i, lines.count - i}, seen, last, &rest);
        if (keyword != KEYWORD_NONE && !in_list)
            parts[i] = (uint8_t)(last = keyword);
        else if (find_game_id(text) || (in_list && !depth))
            parts[i] = PART_WHOLE;
        else if (depth || (keyword_is_graph(last) && *text) ||
                 (kinds[i] >= LINE_ODD && !is_number_heading(lines, kinds, i)))
            parts[i] = PART_ROW;
        else
            parts[i] = kinds[i] == LINE_BLANK ? PART_BLANK : PART_OTHER;
        seen |= 1U << last;
        last = parts[i] == PART_BLANK ? KEYWORD_NONE : last;
    }
}

static bool begins_board(uint8_t part)
{
    return part == PART_ROW || part == PART_WHOLE || part == KEYWORD_START ||
           part == KEYWORD_ARMY || part == KEYWORD_HOLES || keyword_is_graph(part);
}

bool pack_init(struct pack *pack, struct lines lines, const char *symbols, struct fault *fault)
{
    *pack = (struct pack){0};
    struct symbols marks;
    if (!symbols_init(&marks, symbols, fault))
        return false;
    *pack = (struct pack){lines, allocate(lines.count + 1, 1), 0, 0};
    const struct row_rules rules = {.alphabet = symbols_alphabet(&marks)};
    enum line_kind *kinds = allocate(lines.count + 1, sizeof *kinds);
    struct lines copy = {0};
    lines_append(&copy, lines);
    cut_comments(copy, &rules, kinds);
    classify_lines(copy, (struct lines){0}, &rules, kinds);
    find_parts(pack->parts, copy, kinds);
    lines_clear(&copy);
    free(kinds);
    while (pack->head < lines.count && !begins_board(pack->parts[pack->head]))
        pack->head++;
    return true;
}

void pack_clear(struct pack *pack)
{
    free(pack->parts);
    *pack = (struct pack){0};
}

/* Whether rows may follow this line of the pack as a part of the same problem. */
static bool takes_rows(const struct pack *pack, size_t i)
{
    const char *rest = "";
    if (pack->parts[i] < KEYWORD_NONE)
        keyword_at((struct lines){pack->lines.at + i, pack->lines.count - i}, ~0U, KEYWORD_NONE,
                   &rest);
    return pack->parts[i] == PART_ROW ||
           (pack->parts[i] < KEYWORD_NONE && pack->parts[i] != KEYWORD_UNJUMPS &&
            (!*rest || strchr("#/", *rest) || take(&rest, "outside")));
}

/* After a board, a keyword is still its problem's, unless that has one already, or it is a part of
 * a paragraph that leads to the next board. */
static bool leads_to_board(const struct pack *pack, size_t i)
{
    while (i < pack->lines.count && pack->parts[i] != PART_BLANK && !begins_board(pack->parts[i]) &&
           !takes_rows(pack, i))
        i++;
    return i < pack->lines.count && begins_board(pack->parts[i]);
}

/* Where the problem that begins here ends. What stands between two is a caption of the first up to
 * a blank line, and otherwise the title of the second. */
static size_t find_end(const struct pack *pack, size_t i)
{
    unsigned seen = 0;
    bool has_board = false;
    size_t last = i, blank = 0; /* the last line that is surely its own, and a blank after that */
    for (; i < pack->lines.count; i++) {
        const uint8_t part = pack->parts[i];
        if (part == PART_BLANK || part == PART_OTHER) {
            blank = part == PART_BLANK && !blank ? i : blank;
            continue;
        }
        const bool touches = last + 1 == i;
        const bool is_next =
            part >= PART_ROW
                ? !(takes_rows(pack, last) && (touches || pack->parts[last] != PART_ROW))
                : seen >> part & 1 || begins_board(part) ||
                      ((!touches || part == KEYWORD_JUMPS) && leads_to_board(pack, i));
        if (has_board && is_next)
            return blank ? blank : last + 1;
        seen |= part < KEYWORD_NONE ? 1U << part : 0;
        has_board |= part >= PART_ROW || part == KEYWORD_ARMY;
        last = i;
        blank = 0;
    }
    return i;
}

bool pack_next(struct pack *pack, struct entry *entry)
{
    while (pack->next < pack->lines.count && pack->parts[pack->next] == PART_BLANK)
        pack->next++;
    const size_t first = pack->next;
    if (first == pack->lines.count)
        return false;
    pack->next = find_end(pack, first);
    lines_append(&entry->lines, (struct lines){pack->lines.at + first, pack->next - first});
    if (first > pack->head)
        lines_append(&entry->head, (struct lines){pack->lines.at, pack->head});
    entry->line = pack->lines.at[first].number;
    for (size_t i = first; i < pack->next && !begins_board(pack->parts[i]); i++) {
        const char *text = pack->lines.at[i].text;
        take_any(&text, "#/*-=");
        if (pack->parts[i] == PART_OTHER && *text && (!entry->title || i < pack->head)) {
            free(entry->title);
            entry->title = text_copy(text);
            trim_off(entry->title, " #/*-=");
        }
    }
    return true;
}
