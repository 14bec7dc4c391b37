#include "show/render/render.h"

#include "base/text.h"
#include "show/explain/game.h"
#include "show/report/json.h"

#include <stdlib.h>

/* The build turns each of these files into a list of its bytes. */
static const unsigned char page_css[] = {
#include "src/show/render/page.css.inc"
    0};
static const unsigned char page_html[] = {
#include "src/show/render/page.html.inc"
    0};
static const unsigned char page_js[] = {
#include "src/show/render/page.js.inc"
    0};

static void put_element(FILE *out, const char *tag, const char *class, const char *marked)
{
    fprintf(out, "<%s class=\"%s\">", tag, class);
    print_marked(out, DIALECT_HTML, marked);
    fprintf(out, "</%s>\n", tag);
}

static void put_cell(void *context, struct table_cell cell)
{
    FILE *out = context;
    fputs(cell.column == 0 ? "<tr>" : "", out);
    put_element(out, cell.row == 0 ? "th" : "td", cell.column == 0 ? "heading" : "entry",
                cell.text);
    fputs(cell.ends_row ? "</tr>\n" : "", out);
}

static void put_figure(FILE *out, const struct block *block)
{
    struct drawing drawing;
    draw_scene(&drawing, &block->scene);
    fputs("<figure>\n", out);
    print_svg(out, &drawing);
    drawing_clear(&drawing);
    char *key = drawing_key(&block->scene), *caption = text_format("%s %s", block->text, key);
    put_element(out, "figcaption", "caption", caption);
    fputs("</figure>\n", out);
    free(caption);
    free(key);
}

static void put_block(FILE *out, const struct block *block)
{
    static const char *const classes[] = {[BLOCK_WORDS] = "words",
                                          [BLOCK_FORMULA] = "formula",
                                          [BLOCK_CASE] = "case",
                                          [BLOCK_MOVES] = "moves"};
    if (block->kind == BLOCK_FIGURE) {
        put_figure(out, block);
    } else if (block->kind == BLOCK_TABLE) {
        fputs("<table>\n", out);
        each_table_cell(block->text, put_cell, out);
        fputs("</table>\n", out);
    } else {
        put_element(out, "p", classes[block->kind], block->text);
    }
}

static void put_blocks(FILE *out, const struct document *document, size_t first, size_t end)
{
    size_t depth = 0;
    for (size_t i = first; i <= end; i++) {
        const size_t wanted = i < end ? document->blocks[i].depth : 0;
        for (; depth < wanted; depth++)
            fputs("<div class=\"within\">\n", out);
        for (; depth > wanted; depth--)
            fputs("</div>\n", out);
        if (i < end)
            put_block(out, &document->blocks[i]);
    }
}

/* The game travels in an attribute, escaped like any other text, and never inside the script. */
static void put_game(FILE *out, const struct answer *answer)
{
    struct drawing drawing;
    json_t *game = game_json(&drawing, answer);
    if (!game) {
        fputs("<p>The board is too large to play on here.</p>\n", out);
        return;
    }
    struct text text;
    print_json(text_open(&text), game);
    char *data = text_close(&text);
    fputs("<div id=\"board\" data-game=\"", out);
    print_escaped(out, DIALECT_HTML, data);
    fputs("\">\n", out);
    free(data);
    print_svg(out, &drawing);
    drawing_clear(&drawing);
    fprintf(out, "</div>\n%s<script>\n%s</script>\n", page_html, page_js);
}

void render_html(FILE *out, const struct document *document, const struct answer *answer)
{
    fprintf(out,
            "<!DOCTYPE html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n"
            "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
            "<meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; "
            "style-src 'unsafe-inline'; script-src 'unsafe-inline'\">\n"
            "<title>%s</title>\n<style>\n%s</style>\n</head>\n<body>\n",
            document->subject, page_css);
    put_element(out, "h1", "subject", document->subject);
    put_blocks(out, document, 0, document->proof_begins);
    fputs("<h2>Theorem</h2>\n", out);
    put_element(out, "p", "claim", document->claim);
    fputs("<h2>Proof</h2>\n", out);
    put_blocks(out, document, document->proof_begins, document->block_count);
    fputs("<h2>Try it</h2>\n", out);
    put_game(out, answer);
    fputs("<footer>This page illustrates a certificate and does not check it. "
          "<code>pagoda-check</code> does that.</footer>\n</body>\n</html>\n",
          out);
}
