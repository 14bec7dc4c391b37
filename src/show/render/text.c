#include "show/render/render.h"

#include "base/text.h"
#include "base/utf8.h"
#include "show/render/picture.h"
#include "show/wrap.h"

#include <stdlib.h>
#include <string.h>

enum { INDENT = 2, DEEPEST_INDENT = 20, COLUMN_GAP = 3, LONGEST_TIED = 30 };

void each_table_cell(const char *table, void (*put)(void *context, struct table_cell cell),
                     void *context)
{
    for (struct table_cell cell = {0}; *table;) {
        const int length = (int)strcspn(table, "\t\n");
        char *text = text_format("%.*s", length, table);
        cell.text = text;
        cell.ends_row = table[length] == '\n';
        put(context, cell);
        free(text);
        table += length + 1;
        cell.row += cell.ends_row;
        cell.column = cell.ends_row ? 0 : cell.column + 1;
    }
}

static size_t plain_width(const char *marked)
{
    char *text = marked_in(DIALECT_TEXT, marked);
    const size_t width = text_columns(text);
    free(text);
    return width;
}

static void measure_cell(void *context, struct table_cell cell)
{
    size_t *widest = (size_t *)context + cell.column;
    *widest = plain_width(cell.text) > *widest ? plain_width(cell.text) : *widest;
}

void table_widths(const char *table, size_t *widths)
{
    memset(widths, 0, MOST_TABLE_COLUMNS * sizeof *widths);
    each_table_cell(table, measure_cell, widths);
}

struct columns {
    FILE *out;
    size_t indent;
    size_t widths[MOST_TABLE_COLUMNS];
};

static void put_cell(void *context, struct table_cell cell)
{
    const struct columns *columns = context;
    fprintf(columns->out, "%*s", (int)(cell.column ? COLUMN_GAP : columns->indent), "");
    print_marked(columns->out, DIALECT_TEXT, cell.text);
    if (cell.ends_row)
        fputc('\n', columns->out);
    else
        fprintf(columns->out, "%*s", (int)(columns->widths[cell.column] - plain_width(cell.text)),
                "");
}

/* Keeps short mathematics on one line, and lets a long sum break only before a sign. */
static void tie_maths(char *marked)
{
    for (char *at = strchr(marked, MATHS_TOGGLE); at; at = strchr(at + 1, MATHS_TOGGLE)) {
        const bool is_long = strchr(at + 1, MATHS_TOGGLE) - at > LONGEST_TIED;
        for (at++; *at != MATHS_TOGGLE; at++)
            if (*at == ' ' && !(is_long && strchr("+-=<", at[1])))
                *at = TIE;
    }
}

static void print_words(FILE *out, const char *marked, size_t indent)
{
    char *tied = text_format("%s", marked);
    tie_maths(tied);
    char *words = marked_in(DIALECT_TEXT, tied);
    print_wrapped(out, words, indent);
    free(words);
    free(tied);
}

static void print_figure(FILE *out, const struct document *document, const struct scene *scene,
                         size_t indent)
{
    print_scene(out, scene, indent, document->in_colour);
    char *key = scene_key(scene, true);
    if (!document->is_brief)
        print_wrapped(out, key, indent);
    free(key);
}

static void print_block(FILE *out, const struct document *document, const struct block *block)
{
    size_t indent = INDENT * (block->depth + 1);
    indent = indent < DEEPEST_INDENT ? indent : DEEPEST_INDENT;
    struct columns columns = {.out = out, .indent = indent + INDENT};
    switch (block->kind) {
    case BLOCK_WORDS:
    case BLOCK_NOTE:
    case BLOCK_CASE:
    case BLOCK_DETAIL:
        print_words(out, block->text, indent);
        break;
    case BLOCK_HEADING:
        print_words(out, block->text, 1);
        break;
    case BLOCK_FORMULA:
    case BLOCK_MOVES:
        print_words(out, block->text, indent + INDENT);
        break;
    case BLOCK_TABLE:
        table_widths(block->text, columns.widths);
        each_table_cell(block->text, put_cell, &columns);
        break;
    case BLOCK_FIGURE:
        print_figure(out, document, &block->scene, indent + INDENT);
        break;
    }
}

static bool stands_apart(const struct block *block)
{
    return block->kind == BLOCK_FIGURE || block->kind == BLOCK_TABLE;
}

void print_blocks(FILE *out, const struct document *document, size_t first, size_t end)
{
    for (size_t i = first; i < end; i++) {
        const struct block *block = &document->blocks[i];
        const bool runs_on = i == first || block[-1].kind == BLOCK_CASE ||
                             block[-1].kind == BLOCK_HEADING ||
                             (block[-1].kind == BLOCK_FORMULA && block->kind == BLOCK_FORMULA);
        if (stands_apart(block) || (!runs_on && (!document->is_brief || stands_apart(block - 1) ||
                                                 block[-1].kind == BLOCK_MOVES)))
            fputc('\n', out);
        print_block(out, document, block);
    }
}

void render_text(FILE *out, const struct document *document)
{
    if (document->title)
        fprintf(out, "Title (not checked): %s\n\n", document->title);
    fprintf(out, "%s.\n", document->subject);
    print_blocks(out, document, 0, document->proof_begins);
    fputs("\nTheorem.\n", out);
    print_words(out, document->claim, INDENT);
    fputs("\nProof.\n", out);
    print_blocks(out, document, document->proof_begins, document->block_count);
}
