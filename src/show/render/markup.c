#include "show/render/markup.h"

#include "base/text.h"
#include "base/utf8.h"

#include <ctype.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <wchar.h>

struct brackets {
    const char *open, *close;
};

struct style {
    struct brackets maths, name, exponent, variable;
};

/* In SVG an exponent is raised with dy, since not every viewer knows baseline-shift. */
static const struct style styles[] = {
    [DIALECT_TEXT] = {{"", ""}, {"", ""}, {"", ""}, {"", ""}},
    [DIALECT_HTML] = {{"<span class=\"maths\">", "</span>"},
                      {"<code>", "</code>"},
                      {"<sup>", "</sup>"},
                      {"<i>", "</i>"}},
    [DIALECT_SVG] = {{"", ""},
                     {"", ""},
                     {"<tspan dy=\"-.5em\" font-size=\"70%\">",
                      "</tspan><tspan dy=\".35em\">&#x200b;</tspan>"},
                     {"<tspan font-style=\"italic\">", "</tspan>"}},
    [DIALECT_LATEX] = {{"$", "$"}, {"\\texttt{", "}"}, {"^{", "}"}, {"", ""}},
};

static const struct symbol {
    const char *typed, *xml, *latex;
} symbols[] = {
    {"phi", "&#x3c6;", "\\varphi{}"},
    {"omega", "&#x3c9;", "\\omega{}"},
    {"sqrt(5)", "&#x221a;5", "\\sqrt5"},
    {"<=", "&#x2264;", "\\le{}"},
    {">=", "&#x2265;", "\\ge{}"},
    {"<", "&lt;", "<"},
    {">", "&gt;", ">"},
    {"*", "&#xb7;", "\\cdot{}"},
    {"-", "&#x2212;", "-"},
    {"~", "&#x2248;", "{\\approx}"},
    {"...", "&#x2026;", "\\ldots{}"},
};

/* pdflatex has glyphs for the letters of Latin-1, except eth and thorn. */
static bool has_latex_glyph(uint32_t code)
{
    return code <= L'\u00ff' && !wcschr(L"\u00d0\u00de\u00f0\u00fe", (wchar_t)code);
}

static const char *put_latex_character(FILE *out, const char *text)
{
    const struct character next = character_at(text);
    if (strchr("#$%&_{}~^\\<>|\"`", *text))
        fprintf(out, "\\symbol{%d}", *text);
    else if (has_latex_glyph(next.code))
        fwrite(text, 1, next.bytes, out);
    else
        fprintf(out, "[U+%04X]", next.code);
    return text + next.bytes;
}

static const char *put_character(FILE *out, enum dialect dialect, const char *text)
{
    if (dialect == DIALECT_LATEX)
        return put_latex_character(out, text);
    static const char *const entities[UCHAR_MAX + 1] = {
        ['<'] = "&#60;", ['>'] = "&#62;", ['&'] = "&#38;", ['"'] = "&#34;", ['\''] = "&#39;"};
    if (dialect != DIALECT_TEXT && entities[(unsigned char)*text])
        fputs(entities[(unsigned char)*text], out);
    else
        putc_unlocked(*text, out);
    return text + 1;
}

static void put_maths(FILE *out, enum dialect dialect, const char *text, const char *end);

/* After ^ comes a group in parentheses, which are dropped, or a number, or a letter. */
static const char *put_exponent(FILE *out, enum dialect dialect, const char *text)
{
    const bool grouped = *text == '(';
    size_t length = grouped ? strcspn(text + 1, ")") : strspn(text, "0123456789");
    length += length == 0;
    fputs(styles[dialect].exponent.open, out);
    put_maths(out, dialect, text + grouped, text + grouped + length);
    fputs(styles[dialect].exponent.close, out);
    return text + length + (grouped ? 2 : 0);
}

/* One letter is a variable, and more are a word. */
static const char *put_letters(FILE *out, enum dialect dialect, const char *text)
{
    int length = 1;
    while (isalpha((unsigned char)text[length]))
        length++;
    const struct brackets word =
        dialect == DIALECT_LATEX ? (struct brackets){"\\mathrm{", "}"} : (struct brackets){"", ""};
    const struct brackets around = length == 1 && islower(*text) ? styles[dialect].variable : word;
    fprintf(out, "%s%.*s%s", around.open, length, text, around.close);
    return text + length;
}

static const char *put_token(FILE *out, enum dialect dialect, const char *text)
{
    for (size_t i = 0; i < sizeof symbols / sizeof *symbols; i++) {
        const char *typed = symbols[i].typed;
        if (*text == *typed && strncmp(text, typed, strlen(typed)) == 0) {
            fputs(dialect == DIALECT_LATEX ? symbols[i].latex : symbols[i].xml, out);
            return text + strlen(typed);
        }
    }
    if (*text == ' ' && isdigit((unsigned char)text[-1]) && isalpha((unsigned char)text[1]))
        return text + 1; /* a coefficient */
    if (*text == '^')
        return put_exponent(out, dialect, text + 1);
    if (isalpha((unsigned char)*text))
        return put_letters(out, dialect, text);
    return put_character(out, dialect, text);
}

static void put_maths(FILE *out, enum dialect dialect, const char *text, const char *end)
{
    while (text < end)
        text = (dialect == DIALECT_TEXT ? put_character : put_token)(out, dialect, text);
}

void print_maths(FILE *out, enum dialect dialect, const char *maths)
{
    fputs(styles[dialect].maths.open, out);
    put_maths(out, dialect, maths, maths + strlen(maths));
    fputs(styles[dialect].maths.close, out);
}

void print_escaped(FILE *out, enum dialect dialect, const char *text)
{
    while (*text)
        text = put_character(out, dialect, text);
}

void print_marked(FILE *out, enum dialect dialect, const char *marked)
{
    const struct style *style = &styles[dialect];
    bool in_maths = false, in_name = false;
    while (*marked) {
        if (*marked == MATHS_TOGGLE) {
            fputs(in_maths ? style->maths.close : style->maths.open, out);
            in_maths = !in_maths;
            marked++;
        } else if (*marked == NAME_TOGGLE) {
            fputs(in_name ? style->name.close : style->name.open, out);
            in_name = !in_name;
            marked++;
        } else if (in_maths) {
            const char *end = marked + strcspn(marked, (char[]){MATHS_TOGGLE, 0});
            put_maths(out, dialect, marked, end);
            marked = end;
        } else {
            marked = put_character(out, dialect, marked);
        }
    }
}

char *marked_in(enum dialect dialect, const char *marked)
{
    struct text text;
    print_marked(text_open(&text), dialect, marked);
    return text_close(&text);
}

void print_wrapped(FILE *out, const char *words, size_t indent)
{
    size_t column = 0;
    for (words += strspn(words, " "); *words; words += strspn(words, " ")) {
        const size_t length = strcspn(words, " ");
        const size_t width = prefix_columns(words, length);
        if (column > 0 && column + 1 + width > PAGE_COLUMNS) {
            fputc('\n', out);
            column = 0;
        }
        const size_t gap = column > 0 ? 1 : indent;
        fprintf(out, "%*s", (int)gap, "");
        for (size_t i = 0; i < length; i++)
            fputc(words[i] == TIE ? ' ' : words[i], out);
        column += gap + width;
        words += length;
    }
    if (column > 0)
        fputc('\n', out);
}

bool next_table_cell(struct table_cell *cell)
{
    const int length = (int)strcspn(cell->rest, "\t\n");
    cell->row += cell->ends_row;
    cell->column = cell->text && !cell->ends_row ? cell->column + 1 : 0;
    free(cell->text);
    if (!*cell->rest)
        return false;
    cell->text = text_format("%.*s", length, cell->rest);
    cell->ends_row = cell->rest[length] == '\n';
    cell->rest += length + 1;
    cell->width = text_columns(cell->text);
    for (const char *at = cell->text; *at; at++)
        cell->width -= *at == MATHS_TOGGLE || *at == NAME_TOGGLE;
    return true;
}

void measure_table(const char *table, size_t *widths)
{
    for (struct table_cell cell = {.rest = table}; next_table_cell(&cell);)
        widths[cell.column] = cell.width > widths[cell.column] ? cell.width : widths[cell.column];
}
