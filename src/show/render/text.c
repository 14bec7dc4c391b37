#include "base/text.h"
#include "show/render/document.h"

#include <stdlib.h>
#include <string.h>

enum { INDENT = 2, DEEPEST_INDENT = 20, COLUMN_GAP = 3, LONGEST_TIED = 30 };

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
    char *tied = text_copy(marked);
    tie_maths(tied);
    char *words = marked_in(DIALECT_TEXT, tied);
    print_wrapped(out, words, indent);
    free(words);
    free(tied);
}

static void print_table(FILE *out, const char *table, size_t indent)
{
    size_t widths[MOST_TABLE_COLUMNS] = {0};
    measure_table(table, widths);
    for (struct table_cell cell = {.rest = table}; next_table_cell(&cell);) {
        fprintf(out, "%*s", (int)(cell.column ? COLUMN_GAP : indent), "");
        print_marked(out, DIALECT_TEXT, cell.text);
        fprintf(out, cell.ends_row ? "\n" : "%*s", (int)(widths[cell.column] - cell.width), "");
    }
}

static void print_block(FILE *out, const struct block *block, bool in_colour, bool is_report)
{
    size_t indent = INDENT * (block->depth + 1);
    indent = indent < DEEPEST_INDENT ? indent : DEEPEST_INDENT;
    if (block->kind == BLOCK_FIGURE) {
        print_scene(out, block->scene, indent + INDENT, in_colour);
        char *key = scene_key(block->scene, true);
        print_wrapped(out, is_report ? "" : key, indent + INDENT);
        free(key);
    } else if (block->kind == BLOCK_TABLE) {
        print_table(out, block->text, indent + INDENT);
    } else if (block->kind == BLOCK_VERDICT) {
        fputs(block->text, out);
    } else if (block->kind == BLOCK_FORMULA || block->kind == BLOCK_MOVES) {
        print_words(out, block->text, indent + INDENT);
    } else {
        print_words(out, block->text, block->kind == BLOCK_HEADING ? 1 : indent);
    }
}

static bool stands_apart(const struct block *block)
{
    return block->kind == BLOCK_FIGURE || block->kind == BLOCK_TABLE;
}

static void print_blocks(FILE *out, const struct document *document, size_t first, size_t end,
                         bool is_report)
{
    for (size_t i = first; i < end; i++) {
        const struct block *block = &document->blocks[i];
        const bool runs_on = i == first || block[-1].kind == BLOCK_CASE ||
                             block[-1].kind == BLOCK_HEADING ||
                             (block[-1].kind == BLOCK_FORMULA && block->kind == BLOCK_FORMULA);
        if (stands_apart(block) || block->kind == BLOCK_VERDICT ||
            (!runs_on && (!is_report || stands_apart(block - 1) || block[-1].kind == BLOCK_MOVES)))
            fputc('\n', out);
        print_block(out, block, document->in_colour, is_report);
    }
}

void render_report(FILE *out, const struct document *document)
{
    fprintf(out, "%s.\n", document->subject);
    print_blocks(out, document, 0, document->block_count, true);
}

void render_text(FILE *out, const struct document *document)
{
    if (document->title)
        fprintf(out, "Title (not checked): %s\n\n", document->title);
    fprintf(out, "%s.\n", document->subject);
    print_blocks(out, document, 0, document->proof_begins, false);
    fputs("\nTheorem.\n", out);
    print_words(out, document->claim, INDENT);
    fputs("\nProof.\n", out);
    print_blocks(out, document, document->proof_begins, document->block_count, false);
}
