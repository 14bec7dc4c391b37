/* The second stage of reading a picture: its rows into a sheet of symbols. */
#include "base/utf8.h"
#include "import/picture.h"

#include <stdlib.h>
#include <string.h>

enum { FEWEST_ROWS_TO_COMPARE = 4 };

struct tokeniser {
    struct lines rows;
    const struct symbols *symbols;
    struct sheet *sheet;
    struct fault *fault;
};

static bool put(const struct tokeniser *in, size_t row, size_t column, const char *text,
                size_t length)
{
    const size_t symbol = length ? symbols_find(in->symbols, text, length) : SYMBOL_BLANK;
    if (symbol == in->symbols->count)
        return reject_at(
            in->fault, in->rows.at[row].number, "%s is not %s; %s", quote_symbol(text, length).text,
            in->symbols->given ? "a mark that --symbols names" : "a usual mark for a peg or a hole",
            in->symbols->given ? "a title or a comment can begin with #"
                               : "name the marks with --symbols, or begin the line "
                                 "with # if it is a title or a comment");
    *sheet_cell(in->sheet, row, column) = (uint8_t)symbol;
    return true;
}

static size_t count_of(const char *text, int character)
{
    size_t count = 0;
    for (; *text; text++)
        count += *text == character;
    return count;
}

static bool read_separated(const struct tokeniser *in, char separator)
{
    size_t columns = 0;
    for (size_t row = 0; row < in->rows.count; row++) {
        const size_t count = count_of(in->rows.at[row].text, separator ? separator : ' ') + 1;
        columns = count > columns ? count : columns;
    }
    if (!sheet_init(in->sheet, in->rows.count, columns, in->fault))
        return false;
    for (size_t row = 0; row < in->rows.count; row++) {
        char *rest = in->rows.at[row].text, *cell;
        for (size_t column = 0; (cell = next_cell(&rest, separator)); column++)
            if (!put(in, row, column, cell, strlen(cell)))
                return false;
    }
    return true;
}

/* The bytes of a row up to its last tab. */
static size_t tabbed_bytes(const char *text)
{
    const char *tab = strrchr(text, '\t');
    return tab ? (size_t)(tab - text) + 1 : 0;
}

/* A tab has no width of its own, so it may only begin every row alike. */
static bool check_tabs(const struct tokeniser *in)
{
    const char *model = in->rows.at[0].text;
    const size_t length = tabbed_bytes(model);
    for (size_t row = 1; row < in->rows.count; row++) {
        const char *text = in->rows.at[row].text;
        if (*text && (tabbed_bytes(text) != length || strncmp(text, model, length) != 0))
            return reject_at(in->fault, in->rows.at[tabbed_bytes(text) ? row : 0].number,
                             "a tab indents this row, and editors differ on its width; indent "
                             "with spaces, or centre every row with --layout centred");
    }
    return true;
}

/* Brackets round a blank, as in [x][ ], are a cell that holds a mark of its own. Returns how many
 * cells have brackets. */
static size_t fill_brackets(struct lines rows)
{
    size_t boxes = 0;
    for (size_t row = 0; row < rows.count; row++)
        for (char *at = rows.at[row].text; (at = strpbrk(at, "([")); at++)
            if (at[1] && !strchr("([", at[1]) &&
                strspn(at + 1 + character_at(at + 1).bytes, ")]")) {
                at[1] = (char)(at[1] == ' ' ? '_' : at[1]);
                boxes++;
            }
    return boxes;
}

/* How the blank-separated words of the rows look. */
struct wording {
    bool all_symbols, some_long, same_count;
    size_t count, most, width;
};

static struct wording survey_words(const struct tokeniser *in)
{
    struct wording wording = {.all_symbols = true, .same_count = true};
    for (size_t row = 0; row < in->rows.count; row++) {
        const char *text = in->rows.at[row].text;
        size_t count = 0, width = 0;
        for (const char *at = skip_blanks(text); *at; count++) {
            const size_t length = strcspn(at, " ");
            wording.all_symbols =
                wording.all_symbols && symbols_find(in->symbols, at, length) < in->symbols->count;
            wording.some_long |= length > character_at(at).bytes;
            at = skip_blanks(at + length);
        }
        for (; *text; text += character_at(text).bytes)
            width++;
        wording.count += count;
        wording.same_count &= row == 0 || count == wording.most;
        wording.most = count > wording.most ? count : wording.most;
        wording.width = width > wording.width ? width : wording.width;
    }
    return wording;
}

/* Each character is a cell; or each word, such as -1, is one where it ends. */
static bool read_positions(const struct tokeniser *in, size_t width, bool by_words)
{
    if (!sheet_init(in->sheet, in->rows.count, width, in->fault))
        return false;
    for (size_t row = 0; row < in->rows.count; row++) {
        size_t column = 0;
        for (const char *at = in->rows.at[row].text; *at; column++) {
            const size_t length =
                by_words && *at != ' ' ? strcspn(at, " ") : character_at(at).bytes;
            for (size_t i = character_at(at).bytes; i < length; i += character_at(at + i).bytes)
                column++;
            if (!put(in, row, column, at, length))
                return false;
            at += length;
        }
    }
    return true;
}

/* How many marks touch the next in their row, how many are one blank from it, and how many
 * rows have the first kind, with the last of them. */
struct spacing {
    size_t touching, apart, touching_rows, touching_row;
};

static struct spacing spacing_of(const struct sheet *sheet)
{
    struct spacing spacing = {0};
    for (int64_t row = 0; row < (int64_t)sheet->rows; row++) {
        for (int64_t column = 0; column < (int64_t)sheet->columns; column++) {
            if (!sheet_get(sheet, row, column))
                continue;
            if (sheet_get(sheet, row, column + 1)) {
                spacing.touching_rows += !spacing.touching++ || spacing.touching_row != (size_t)row;
                spacing.touching_row = (size_t)row;
            } else {
                spacing.apart += sheet_get(sheet, row, column + 2) != 0;
            }
        }
    }
    return spacing;
}

/* The first row with a mark out of step with the first row's. */
static size_t first_stray_row(const struct sheet *sheet)
{
    const size_t parity = sheet_extent(sheet, 0).first % 2;
    for (size_t cell = 0; cell < sheet->rows * sheet->columns; cell++)
        if (sheet->cells[cell] && cell % sheet->columns % 2 != parity)
            return cell / sheet->columns;
    return 0;
}

static size_t blank_columns(const struct sheet *sheet)
{
    size_t count = 0;
    for (size_t column = 0; column < sheet->columns; column++) {
        size_t row = 0;
        while (row < sheet->rows && !*sheet_cell(sheet, row, column))
            row++;
        count += row == sheet->rows;
    }
    return count;
}

/* Two pictures side by side, such as a start and a goal, would pass for one board. */
static bool check_gap(const struct tokeniser *in)
{
    return !blank_columns(in->sheet) || sheet_is_staggered(in->sheet) ||
           reject_at(in->fault, in->rows.at[0].number,
                     "a blank column parts this picture. Put two pictures one below the other, "
                     "under \"start\" and \"goal\" or with --as pack; or keep one board with "
                     "--layout spaced or --layout left");
}

static bool settle_spacing(const struct tokeniser *in, const struct wording *wording)
{
    struct sheet *sheet = in->sheet;
    const struct spacing spacing = spacing_of(sheet);
    if (spacing.touching && spacing.apart > (spacing.touching_rows > 1 ? 2 : 1) * spacing.touching)
        return reject_at(in->fault, in->rows.at[spacing.touching_row].number,
                         "marks touch here, though most have blanks between them; space them "
                         "evenly, or make each blank a missing hole with --layout compact");
    sheet_trim(sheet, true);
    if (wording->most < 2 || spacing_of(sheet).touching || sheet_is_staggered(sheet))
        return true;
    if (wording->same_count && blank_columns(sheet) + wording->most == sheet->columns &&
        !check_gap(in))
        return false;
    if (wording->same_count || sheet_is_triangle(sheet))
        return sheet_align(sheet, true, in->fault);
    return reject_at(in->fault, in->rows.at[first_stray_row(sheet)].number,
                     "the marks of this row do not line up with those above; line them up, or say "
                     "how the rows stand with --layout centred or --layout left");
}

/* Web pages and mail drop the blanks that begin a line, and a selection may miss those of the
 * first. What is left is a board too, but rarely the one that was meant. */
static bool check_indentation(const struct tokeniser *in)
{
    const struct sheet *sheet = in->sheet;
    bool flush = true, mirrored = true, ragged = false, rest_centred = true;
    for (size_t row = 0; row < sheet->rows; row++) {
        const struct extent extent = sheet_extent(sheet, row);
        flush &= extent.first == 0 && extent.count == extent.last + 1;
        mirrored &= extent.count == sheet_extent(sheet, sheet->rows - 1 - row).count;
        ragged |= extent.count != sheet->columns;
        rest_centred &= row == 0 || extent.first + extent.last + 1 == sheet->columns;
    }
    const struct extent top = sheet_extent(sheet, 0);
    const bool top_lost = sheet->rows >= FEWEST_ROWS_TO_COMPARE && rest_centred && top.first == 0 &&
                          top.last + 1 < sheet->columns &&
                          (top.count == 1 || sheet_extent(sheet, 1).first > 0);
    if (!top_lost && !(flush && mirrored && ragged))
        return true;
    return reject_at(in->fault, in->rows.at[0].number,
                     "%s seems to have lost its indentation; centre the rows with --layout "
                     "centred, or take them as they stand with --layout spaced",
                     top_lost ? "this row" : "this picture");
}

/* Such as 10 above a picture of 1s and 0s: a short first row of digits, without which the board
 * would be the same upside down. */
static bool check_numeric_title(const struct tokeniser *in)
{
    const struct sheet *sheet = in->sheet;
    const struct extent top = sheet_extent(sheet, 0);
    bool is_title = sheet->rows >= FEWEST_ROWS_TO_COMPARE &&
                    top.count == strspn(in->rows.at[0].text, "0123456789") &&
                    top.last < sheet_extent(sheet, 1).last;
    for (size_t row = 1; is_title && row < sheet->rows; row++)
        is_title = sheet_extent(sheet, row).count == sheet_extent(sheet, sheet->rows - row).count;
    return !is_title || reject_at(in->fault, in->rows.at[0].number,
                                  "this number may be a title or a row; delete it, or keep it as a "
                                  "row with --layout spaced");
}

/* A row that has lost a cell shifts the rest. It shows where the other rows are all as long, and
 * they are numbers, are parted by commas, or end in padding. */
static bool check_short_row(const struct tokeniser *in, char separator)
{
    const struct sheet *sheet = in->sheet;
    size_t usual = sheet_extent(sheet, 0).last, odd = 0, odds = 0, flush = 0;
    if (sheet->rows > 2 && sheet_extent(sheet, 1).last == sheet_extent(sheet, 2).last)
        usual = sheet_extent(sheet, 1).last;
    bool is_matrix = separator, is_padded = false;
    for (size_t row = 0; row < sheet->rows; row++) {
        const struct extent extent = sheet_extent(sheet, row);
        const struct symbol *last = &in->symbols->at[*sheet_cell(sheet, row, extent.last)];
        const bool is_odd = extent.last != usual;
        is_matrix |= is_digit(*last->text);
        is_padded |= last->usual == AS_NONE || (last->usual & AS_NONE && row == 0 &&
                                                last == &in->symbols->at[sheet->cells[0]]);
        flush += extent.first == 0 && extent.count == extent.last + 1;
        odd = is_odd && !odds++ ? row : odd;
    }
    const bool is_shape = sheet_is_triangle(sheet) || sheet_is_hexagon(sheet);
    if (!odds || separator == '\t' || flush < sheet->rows || is_shape ||
        !(is_padded || (is_matrix && odds == 1 && sheet->rows > 2)))
        return true;
    return reject_at(in->fault, in->rows.at[odd].number,
                     "this row has %zu cells where others have %zu; mend or delete it, or say how "
                     "the rows stand with --layout left or --layout centred",
                     sheet_extent(sheet, odd).count, usual + 1);
}

/* O may be a hole among pegs that are o. A word processor changes only a row's first letter. */
static bool check_letter_case(const struct tokeniser *in)
{
    for (const char *pair = "xXoO"; *pair && !in->symbols->given; pair += 2) {
        size_t small = 0, capital = 0;
        for (size_t row = 0; row < in->rows.count; row++) {
            const char *text = skip_blanks(in->rows.at[row].text);
            for (const char *at = text; (at = strchr(at, pair[0])); at++)
                small += at[1] != 'n'; /* not in None */
            capital = *text && strchr(text + 1, pair[1]) ? in->rows.at[row].number : capital;
        }
        if (small && capital)
            return reject_at(
                in->fault, capital,
                "this picture has both %c and %c, which may differ in meaning; use one, "
                "or name both with --symbols",
                pair[0], pair[1]);
    }
    return true;
}

/* Emoji are two columns wide in some programs and one in others. */
static bool check_wide_symbols(const struct tokeniser *in)
{
    static const char *const wide[] = {"\u26aa", "\u26ab", "\U0001f534", "\U0001f535"};
    const size_t indent = strspn(in->rows.at[0].text, " ");
    bool has_wide = false, uneven = false;
    for (size_t row = 0; row < in->rows.count; row++) {
        uneven |= strspn(in->rows.at[row].text, " ") != indent;
        for (size_t i = 0; i < COUNT_OF(wide); i++)
            has_wide |= strstr(in->rows.at[row].text, wide[i]) != NULL;
    }
    return !has_wide || !uneven ||
           reject(in->fault, "blanks indent rows of emoji, whose width varies; centre the rows "
                             "with --layout centred, or make each blank a cell with --layout "
                             "compact");
}

static bool read_unseparated(const struct tokeniser *in, enum layout layout)
{
    const bool ignores_blanks = layout == LAYOUT_CENTRED || layout == LAYOUT_LEFT;
    if (!ignores_blanks && !check_tabs(in))
        return false;
    const size_t boxes = in->symbols->given ? 0 : fill_brackets(in->rows);
    for (size_t row = 0; row < in->rows.count; row++)
        replace_each(in->rows.at[row].text, "\t,;|>()[]", ' ');
    const struct wording wording = survey_words(in);
    if (boxes && boxes != wording.count)
        return reject(in->fault, "brackets single out some cells, which may be the goal; remove "
                                 "them, and give any goal with --goal");
    const bool by_words = wording.all_symbols && wording.some_long && wording.most > 1;
    if (by_words && wording.same_count)
        return read_separated(in, '\0');
    return read_positions(in, wording.width, by_words) &&
           (layout != LAYOUT_UNKNOWN || (check_wide_symbols(in) && settle_spacing(in, &wording)));
}

bool tokens_read(struct picture *picture, const struct symbols *symbols, enum layout layout,
                 struct fault *fault)
{
    const struct rows *rows = &picture->rows;
    struct sheet *sheet = &picture->tokens;
    const struct tokeniser in = {rows->lines, symbols, sheet, fault};
    if (rows->literal && layout == LAYOUT_UNKNOWN)
        layout = LAYOUT_COMPACT;
    const char separator = rows_separator(rows->lines);
    bool is_ragged = false, is_indented = false;
    for (size_t row = 1; separator && row < in.rows.count; row++) {
        const char *top = in.rows.at->text, *text = in.rows.at[row].text;
        is_ragged |= count_of(text, separator) != count_of(top, separator);
        is_indented |= labs((long)strspn(text, " ") - (long)strspn(top, " ")) > 1;
    }
    /* Separators may only decorate rows that indentation puts in place, as in "    x,x,x". */
    const bool separated = separator && !(is_ragged && is_indented && separator != '\t');
    /* A spreadsheet's rows are all as long, even where their last cells are blank. */
    is_ragged |= !separated;
    if (!rows->literal && !check_letter_case(&in))
        return false;
    if (separated ? !read_separated(&in, separator) : !read_unseparated(&in, layout))
        return false;
    if (layout == LAYOUT_CENTRED || layout == LAYOUT_LEFT)
        return sheet_align(sheet, layout == LAYOUT_CENTRED, fault);
    if (!rows->literal)
        sheet_trim(sheet, layout == LAYOUT_SPACED);
    return layout != LAYOUT_UNKNOWN ||
           (check_numeric_title(&in) && (!is_ragged || check_short_row(&in, separator)) &&
            check_indentation(&in) && check_gap(&in));
}
