#include "show/render/document.h"

#include "base/text.h"
#include "show/render/drawing.h"
#include "show/report/json.h"

#include <math.h>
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

static void put_table(FILE *out, const char *table)
{
    fputs("<table>\n", out);
    for (struct table_cell cell = {.rest = table}; next_table_cell(&cell);) {
        fputs(cell.column == 0 ? "<tr>" : "", out);
        put_element(out, cell.row ? "td" : "th", cell.column ? "entry" : "heading", cell.text);
        fputs(cell.ends_row ? "</tr>\n" : "", out);
    }
    fputs("</table>\n", out);
}

/* A line breaks between moves, and not at their dashes. */
static void put_moves(FILE *out, const char *moves)
{
    fputs("<p class=\"moves\">", out);
    char *copy = text_copy(moves);
    for (char *rest = copy; rest;) {
        fputs("<span>", out);
        print_escaped(out, DIALECT_HTML, text_cut(&rest, " "));
        fputs("</span> ", out);
    }
    free(copy);
    fputs("</p>\n", out);
}

/* A panel shrinks to fit a narrow screen only while it stays legible, and then it scrolls. */
static void put_panels(FILE *out, const struct figure *figure, const char *attributes)
{
    fprintf(out, "<div class=\"panels\"%s>\n", attributes);
    for (const struct drawing *panel = figure->panels; panel < figure->panels + figure->panel_count;
         panel++) {
        const struct label style =
            label_of("style=\"--least: %.0fpx; --aspect: %.3f\"",
                     least_pixels(figure) * panel->width, panel->width / panel->height);
        print_svg(out, panel, best_pixels(figure), style.text);
    }
    fputs("</div>\n", out);
}

static void put_figure(FILE *out, const struct scene *scene)
{
    struct figure figure;
    draw_figure(&figure, scene);
    fputs("<figure>\n", out);
    put_panels(out, &figure, "");
    put_element(out, "figcaption", "note", figure.key);
    fputs("</figure>\n", out);
    figure_clear(&figure);
}

/* The first of some cases is open, to show how they go, and so is one of a single paragraph. */
static bool starts_open(const struct block *block, const struct block *end)
{
    return block->kind == BLOCK_CASE &&
           (block[-1].depth <= block->depth || block + 2 >= end || block[2].depth <= block->depth);
}

static void put_block(FILE *out, const struct block *block, const struct block *end)
{
    static const char *const classes[] = {
        [BLOCK_WORDS] = "words",   [BLOCK_NOTE] = "note", [BLOCK_FORMULA] = "formula",
        [BLOCK_HEADING] = "stage", [BLOCK_CASE] = "case", [BLOCK_DETAIL] = "detail"};
    if (block->kind == BLOCK_FIGURE) {
        put_figure(out, block->scene);
    } else if (block->kind == BLOCK_MOVES) {
        put_moves(out, block->text);
    } else if (block->kind == BLOCK_TABLE) {
        put_table(out, block->text);
    } else if (block->kind == BLOCK_CASE || block->kind == BLOCK_DETAIL) {
        fprintf(out, "<details%s>\n", starts_open(block, end) ? " open" : "");
        put_element(out, "summary", classes[block->kind], block->text);
    } else {
        put_element(out, block->kind == BLOCK_HEADING ? "h3" : "p", classes[block->kind],
                    block->text);
    }
}

static void put_blocks(FILE *out, const struct document *document, size_t first, size_t last)
{
    const struct block *end = document->blocks + last;
    for (const struct block *block = document->blocks + first; block < end; block++) {
        put_block(out, block, end);
        for (size_t depth = block + 1 < end ? block[1].depth : 0; depth < block->depth; depth++)
            fputs("</details>\n", out);
    }
}

/* For each panel, where its spots are. */
static json_t *centres_json(const struct figure *figure, const struct scene *scene)
{
    json_t *panels = json_array();
    for (size_t i = 0; i < figure->panel_count; i++) {
        json_t *centres = json_array();
        for (size_t k = 0; k < scene->panels[i].spot_count; k++) {
            const struct point centre = figure->panels[i].centres[k];
            json_push(centres, json_pack("[ii]", (int)lround(PIXELS * centre.x),
                                         (int)lround(PIXELS * centre.y)));
        }
        json_push(panels, centres);
    }
    return panels;
}

/* The game travels in an attribute, escaped like any other text, and never inside the script. */
static void put_game(FILE *out, const struct document *document)
{
    struct figure figure;
    draw_figure(&figure, document->board);
    struct text text;
    print_json(text_open(&text), json_pack("{sO so}", "game", document->game, "centres",
                                           centres_json(&figure, document->board)));
    char *data = text_close(&text);
    fputs("<div id=\"game\" data-game=\"", out);
    print_escaped(out, DIALECT_HTML, data);
    fputs("\">\n", out);
    free(data);
    put_panels(out, &figure, " id=\"board\"");
    fprintf(out, "%s</div>\n", page_html);
    figure_clear(&figure);
}

void render_html(FILE *out, const struct document *document)
{
    const char *title = document->title ? document->title : document->subject;
    fputs("<!DOCTYPE html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n"
          "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
          "<meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; "
          "style-src 'unsafe-inline'; script-src 'unsafe-inline'\">\n<title>",
          out);
    print_escaped(out, DIALECT_HTML, title);
    fprintf(out, "</title>\n<style>\n%s</style>\n</head>\n<body>\n", page_css);
    put_element(out, "h1", "title", title);
    fprintf(out,
            "<p class=\"note\">%s This page illustrates a certificate and does not check it: "
            "<code>pagoda-check</code> does that.</p>\n<h2>Problem</h2>\n<p>%s.</p>\n",
            document->title ? TITLE_CAVEAT : "", document->subject);
    put_blocks(out, document, 0, document->proof_begins);
    fputs("<h2>Theorem</h2>\n", out);
    put_element(out, "p", "claim", document->claim);
    fputs("<h2>Proof</h2>\n", out);
    put_blocks(out, document, document->proof_begins, document->game_begins);
    fputs("<section id=\"try\">\n<h2>Try it</h2>\n", out);
    put_blocks(out, document, document->game_begins, document->block_count);
    if (document->game)
        put_game(out, document);
    fprintf(out, "</section>\n<script>\n%s</script>\n</body>\n</html>\n", page_js);
}
