#include "problem/rows.h"

#include "kernel/memory.h"
#include "problem/labels.h"
#include "problem/prose.h"
#include "problem/unwrap.h"

#include <fnmatch.h>
#include <stdlib.h>
#include <string.h>

enum { FEWEST_DOUBLE_SPACED = 3, LONGEST_INSTRUCTION = 16 };

/* The picture lies in the lines from `first` up to `end`. */
struct search {
    struct lines block;
    const struct row_rules *rules;
    enum line_kind *kinds;
    size_t first, end;
    struct header header;
};

static bool is_row(const struct search *search, size_t i)
{
    return search->kinds[i] >= LINE_DOUBTFUL;
}

static size_t count_kind(const struct search *search, size_t first, size_t end, enum line_kind kind)
{
    size_t count = 0;
    for (size_t i = first; i < end; i++)
        count += search->kinds[i] == kind;
    return count;
}

static size_t count_rows(const struct search *search)
{
    return count_kind(search, search->first, search->end, LINE_DOUBTFUL) +
           count_kind(search, search->first, search->end, LINE_MARKS);
}

static void tighten(struct search *search)
{
    while (search->first < search->end && !is_row(search, search->first))
        search->first++;
    while (search->first < search->end && !is_row(search, search->end - 1))
        search->end--;
}

static bool is_double_spaced(const struct search *search)
{
    for (size_t i = search->first; i + 1 < search->end; i++)
        if (is_row(search, i) && is_row(search, i + 1))
            return false;
    return count_rows(search) >= FEWEST_DOUBLE_SPACED;
}

static void find_header(struct search *search)
{
    for (size_t i = 0; i < search->block.count; i++) {
        if (search->kinds[i] < LINE_PROSE)
            continue;
        const struct header header =
            read_header(search->block.at[i].text, &search->rules->alphabet);
        if (header.count) {
            search->header = header;
            search->kinds[i] = LINE_IGNORED;
        }
    }
}

/* Such as "7 7" or "7x7" above seven rows, as contests and exercises have it. */
static bool gives_size(const char *text, size_t rows)
{
    int64_t first, second = 0;
    if (rows < FEWEST_DOUBLE_SPACED || !is_digit(*skip_blanks(text)) ||
        !take_integer(&text, &first))
        return false;
    take_any(&text, ",;xX");
    take_integer(&text, &second);
    take_any(&text, ",;");
    return !*text && (first == (int64_t)rows || second == (int64_t)rows);
}

/* Whether the first row is a date, or a number such as "1." that no other row has as a mark. */
static bool is_heading(const struct search *search)
{
    const char *text = skip_blanks(search->block.at[search->first].text);
    bool numbers = fnmatch("[1-9].", text, 0) == 0;
    for (size_t i = search->first + 1; numbers && i < search->end; i++)
        numbers = !strchr(search->block.at[i].text, *text);
    return numbers || fnmatch("20[0-9][0-9]-[01][0-9]-[0-3][0-9]*", text, 0) == 0;
}

/* Doubtful lines that stand apart from every sure row are titles and captions. */
static void shed_titles(struct search *search)
{
    tighten(search);
    if (search->first < search->end && is_heading(search)) {
        search->first++;
        tighten(search);
    }
    if (search->first < search->end &&
        gives_size(search->block.at[search->first].text, count_rows(search) - 1) &&
        (search->kinds[search->first] == LINE_DOUBTFUL || !is_row(search, search->first + 1))) {
        search->first++;
        tighten(search);
    }
    if (is_double_spaced(search))
        return;
    size_t first = search->first, end = search->end;
    while (first < end && search->kinds[first] != LINE_MARKS)
        first++;
    while (first < end && search->kinds[end - 1] != LINE_MARKS)
        end--;
    if (first == end)
        return;
    for (; first > search->first && search->kinds[first - 1] != LINE_BLANK; first--)
        if (search->kinds[first - 1] == LINE_PROSE)
            break;
    for (; end < search->end && search->kinds[end] != LINE_BLANK; end++)
        if (search->kinds[end] == LINE_PROSE)
            break;
    /* Several of them together are more likely a part of the picture. */
    if (count_kind(search, search->first, first, LINE_DOUBTFUL) <= 1)
        search->first = first;
    if (count_kind(search, end, search->end, LINE_DOUBTFUL) <= 1)
        search->end = end;
    tighten(search);
}

/* Such as "end at d4", which must not be passed over as a caption. */
static bool is_instruction(const char *text)
{
    const char *last = strrchr(text, ' ');
    return last && strlen(text) <= LONGEST_INSTRUCTION && is_letter(last[1]) && is_digit(last[2]);
}

static bool check_prose(const struct search *search, struct fault *fault)
{
    for (size_t i = search->rules->keyed ? 0 : search->first; i < search->block.count; i++) {
        const struct source_line *line = &search->block.at[i];
        if (search->kinds[i] == LINE_PROSE &&
            (i < search->end || search->rules->keyed || is_instruction(line->text)))
            return reject_at(fault, line->number,
                             "%s begins neither a keyword's line nor a row of the picture; a "
                             "comment begins with #, and --symbols names unusual marks",
                             quote_word(line->text).text);
    }
    return true;
}

static bool is_literal(const struct search *search)
{
    bool adjacent = false, single = true;
    for (size_t i = search->first; i < search->end; i++) {
        const char *text = skip_blanks(search->block.at[i].text);
        if (!is_row(search, i))
            continue;
        if (search->block.at[i].text[strspn(search->block.at[i].text, "xX.? ")])
            return false;
        single &= !text[1];
        for (; text[1]; text++)
            adjacent |= text[0] != ' ' && text[1] != ' ';
    }
    return search->rules->keyed && (adjacent || single) && !search->header.count;
}

/* A blank line is a row of the clean form, unless the whole file is spaced out. */
static bool collect_rows(struct rows *rows, const struct search *search, struct fault *fault)
{
    const struct row_rules *rules = search->rules;
    const bool padded = count_kind(search, 0, search->first, LINE_BLANK) > 0;
    const bool spaced_out = is_double_spaced(search) && (!rows->literal || padded);
    const bool keeps_gaps = rules->keeps_gaps || (rows->literal && !spaced_out);
    const bool keeps_top = rows->literal && keeps_gaps && (rules->keeps_gaps || !rules->airy);
    if (keeps_top && padded && !rules->keeps_gaps)
        rows->doubt = "the blank line above it may be its first row or only spacing; delete the "
                      "line, or keep it as a row with --layout compact";

    rows->lines.at = allocate(search->end + 1, sizeof *rows->lines.at);
    for (size_t i = keeps_top ? 0 : search->first; i < search->end; i++) {
        if (search->kinds[i] == LINE_BLANK && !keeps_gaps && !spaced_out)
            return reject_at(fault, search->block.at[i].number,
                             "an empty line splits the picture. Delete it; or put \"start\" and "
                             "\"goal\" above two pictures; or keep it as a row with no holes, with "
                             "--layout compact");
        if (is_row(search, i) || (search->kinds[i] == LINE_BLANK && keeps_gaps))
            rows->lines.at[rows->lines.count++] = search->block.at[i];
    }
    return true;
}

static bool search_rows(struct rows *rows, struct search *search, struct fault *fault)
{
    for (size_t i = 0; i < search->block.count; i++)
        shorten_row_label(search->block.at[i].text);
    classify_lines(search->block, &search->rules->alphabet, search->kinds);
    find_header(search);
    if (search->rules->keyed)
        tighten(search);
    else
        shed_titles(search);
    if (search->first == search->end && !search->rules->keyed)
        return true;
    if (!check_prose(search, fault))
        return false;
    if (search->first == search->end)
        return true;
    rows->literal = is_literal(search);
    if (!collect_rows(rows, search, fault))
        return false;
    rows->column_letters = search->header.letters ? search->header.count : 0;
    strip_row_labels(rows, search->header, &search->rules->alphabet);
    return true;
}

bool rows_find(struct rows *rows, struct lines block, const struct row_rules *rules,
               struct fault *fault)
{
    *rows = (struct rows){0};
    struct search search = {block, rules, allocate(block.count + 1, sizeof *search.kinds),
                            .end = block.count};
    cut_comments(block, rules, search.kinds);
    const bool found = unwrap_rows(rows, block, &rules->alphabet, fault) &&
                       (rows->lines.count || search_rows(rows, &search, fault));
    free(search.kinds);
    return found;
}

void rows_clear(struct rows *rows)
{
    free(rows->lines.at);
    free(rows->storage);
    *rows = (struct rows){0};
}

char rows_separator(struct lines rows)
{
    static const char separators[] = "\t;,|";
    for (const char *separator = separators; *separator; separator++) {
        for (size_t i = 0; i < rows.count; i++) {
            const char *text = rows.at[i].text + strspn(rows.at[i].text, " \t;,|");
            const char *next = strchr(text, *separator);
            if (next && next[strspn(next, " \t;,|")] &&
                (*separator != '\t' || !strchr(",;|", next[-1])))
                return *separator;
        }
    }
    return '\0';
}

char *next_cell(char **rest, char separator)
{
    const char *blanks = separator == '\t' ? " " : " \t";
    char *cell = *rest + strspn(*rest, blanks);
    if (!*cell)
        return NULL;
    char *close = *cell == '"' || *cell == '\'' ? strchr(cell + 1, *cell) : NULL;
    char *end = close ? close : cell;
    end += strcspn(end, separator ? (char[]){separator, '\0'} : blanks);
    *rest = *end ? end + 1 : end;
    *end = '\0';
    trim_end(cell);
    if (!close || close[1])
        return cell;
    *close = '\0';
    trim_end(cell + 1);
    return cell + 1 + strspn(cell + 1, " ");
}
