#include "base/text.h"
#include "base/utf8.h"
#include "kernel/memory.h"
#include "show/render/document.h"
#include "show/render/drawing.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static const double NARROWEST = 720, BORDER = 20, INDENT = 16, FONT = 14, LINE = 21, SKIP = 8;
static const double SMALLEST_TEXT = 10; /* in pixels */

struct type {
    const char *attributes;
    double character; /* a generous width for one */
};
static const struct type PLAIN = {"", 7.4}, HEADING = {" font-weight=\"bold\"", 8.6};
static const struct type SMALL = {" fill=\"#666666\" font-size=\"12\"", 6.5};

#define FONT_FAMILY "font-family=\"'DejaVu Serif', Georgia, serif\""

/* To a tenth of a pixel. A page may have 100,000 of these, and printf takes far longer. */
static void put_length(FILE *out, const char *before, double units)
{
    char digits[32] = "", *first = digits + sizeof digits - 1;
    const long tenths = (long)(10 * PIXELS * fabs(units) + 0.5);
    if (tenths % 10) {
        *--first = (char)('0' + tenths % 10);
        *--first = '.';
    }
    long whole = tenths / 10;
    do
        *--first = (char)('0' + whole % 10);
    while (whole /= 10);
    if (units < 0)
        *--first = '-';
    for (; *before; before++)
        putc_unlocked(*before, out);
    for (; *first; first++)
        putc_unlocked(*first, out);
}

static void put_paint(FILE *out, const char *before, int32_t colour)
{
    fputs(before, out);
    fputs(colour == NO_PAINT ? "none" : "#", out);
    for (int shift = 20; colour != NO_PAINT && shift >= 0; shift -= 4)
        putc_unlocked("0123456789abcdef"[colour >> shift & 0xf], out);
}

static bool look_alike(const struct shape *x, const struct shape *y)
{
    return x->fill == y->fill && x->stroke == y->stroke && x->thickness == y->thickness &&
           x->size == y->size;
}

/* Shapes in a row that look alike share a group. */
static void open_group(FILE *out, const struct shape *shape)
{
    put_paint(out, "<g fill=\"", shape->fill);
    if (shape->stroke != NO_PAINT) {
        put_paint(out, "\" stroke=\"", shape->stroke);
        put_length(out, "\" stroke-width=\"", shape->thickness);
    }
    if (shape_is_text(shape))
        put_length(out, "\" font-size=\"", shape->size);
    fputs("\">\n", out);
}

static void put_shape(FILE *out, const struct shape *shape)
{
    const struct point *points = shape->points;
    if (shape_is_text(shape)) {
        put_length(out, "<text x=\"", points->x);
        put_length(out, "\" y=\"", points->y + 0.35 * shape->size); /* its baseline */
        fputs("\">", out);
        (shape->kind == SHAPE_MATHS ? print_maths : print_escaped)(out, DIALECT_SVG, shape->text);
    } else if (shape->kind == SHAPE_CIRCLE) {
        put_length(out, "<circle cx=\"", points->x);
        put_length(out, "\" cy=\"", points->y);
        put_length(out, "\" r=\"", shape->size);
    } else {
        const char *tag = shape->kind == SHAPE_LINE ? "<polyline points=\"" : "<polygon points=\"";
        for (size_t k = 0; k < shape->point_count; k++) {
            put_length(out, k ? " " : tag, points[k].x);
            put_length(out, ",", points[k].y);
        }
    }
    fputs(shape_is_text(shape) ? "</text>\n" : "\"/>\n", out);
}

static void put_shapes(FILE *out, const struct drawing *drawing, bool texts)
{
    const struct shape *last = NULL, *end = drawing->shapes + drawing->shape_count;
    for (const struct shape *shape = drawing->shapes; shape < end; shape++) {
        if (shape_is_text(shape) != texts)
            continue;
        if (!last || !look_alike(last, shape)) {
            fputs(last ? "</g>" : "", out);
            open_group(out, shape);
        }
        put_shape(out, shape);
        last = shape;
    }
    fputs(last ? "</g>\n" : "", out);
}

double least_pixels(const struct figure *figure)
{
    return SMALLEST_TEXT / figure->smallest_text;
}

double best_pixels(const struct figure *figure)
{
    return fmax(least_pixels(figure), figure->is_crowded ? 0 : PIXELS);
}

void print_svg(FILE *out, const struct drawing *drawing, double pixels, const char *attributes)
{
    fprintf(out,
            "<svg width=\"%.0f\" height=\"%.0f\" viewBox=\"0 0 %.0f %.0f\" %s "
            "stroke-linecap=\"round\" stroke-linejoin=\"round\">\n",
            pixels * drawing->width, pixels * drawing->height, PIXELS * drawing->width,
            PIXELS * drawing->height, attributes);
    put_shapes(out, drawing, false);
    fputs("<g class=\"labels\" text-anchor=\"middle\" " FONT_FAMILY ">\n", out);
    put_shapes(out, drawing, true);
    fputs("</g>\n</svg>\n", out);
}

/* A sheet is filled from the top down. */
struct sheet {
    FILE *out;
    double width, y;
};

/* The bytes of marked text that make one line. It breaks inside mathematics only where it must. */
static size_t line_length(const char *marked, bool in_maths, size_t room)
{
    size_t between_words = 0, anywhere = 0, length = 0;
    for (; marked[length] && (prefix_columns(marked, length) <= room || anywhere == 0); length++) {
        in_maths ^= marked[length] == MATHS_TOGGLE;
        anywhere = marked[length] == ' ' ? length : anywhere;
        between_words = marked[length] == ' ' && !in_maths ? length : between_words;
    }
    return !marked[length] ? length : between_words > room / 2 ? between_words : anywhere;
}

static void put_line(const struct sheet *sheet, double x, const char *anchor, const char *marked,
                     const struct type *type)
{
    fprintf(sheet->out, "<text x=\"%.1f\" y=\"%.1f\" text-anchor=\"%s\"%s>", x, sheet->y, anchor,
            type->attributes);
    print_marked(sheet->out, DIALECT_SVG, marked);
    fputs("</text>\n", sheet->out);
}

static void put_lines(struct sheet *sheet, size_t depth, const char *marked,
                      const struct type *type)
{
    const double left = BORDER + fmin(INDENT * (double)depth, NARROWEST / 4);
    const size_t room = (size_t)((sheet->width - left - BORDER) / type->character);
    const char toggle[] = {MATHS_TOGGLE, 0};
    for (bool in_maths = false; *marked; marked += strspn(marked, " ")) {
        const size_t length = line_length(marked, in_maths, room);
        char *line = text_format("%s%.*s", in_maths ? toggle : "", (int)length, marked);
        for (size_t i = 0; i < length; i++)
            in_maths ^= *marked++ == MATHS_TOGGLE;
        sheet->y += LINE;
        put_line(sheet, left, "start", line, type);
        free(line);
    }
}

/* In centred lines of as many panels as fit. */
static void put_figure(struct sheet *sheet, const struct figure *figure, size_t depth)
{
    const double pixels = best_pixels(figure);
    const struct drawing *panel = figure->panels, *end = panel + figure->panel_count;
    while (panel < end) {
        const struct drawing *next = panel;
        double width = 0, height = 0;
        do {
            width += pixels * next->width + BORDER;
            height = fmax(height, pixels * next++->height);
        } while (next < end && width + pixels * next->width + BORDER <= sheet->width);
        for (double x = (sheet->width - width + BORDER) / 2; panel < next; panel++) {
            print_svg(sheet->out, panel, pixels,
                      label_of("x=\"%.0f\" y=\"%.0f\"", x, sheet->y + SKIP).text);
            x += pixels * panel->width + BORDER;
        }
        sheet->y += SKIP + height;
    }
    put_lines(sheet, depth, figure->key, &SMALL);
}

static void put_table(struct sheet *sheet, const char *table)
{
    size_t widths[MOST_TABLE_COLUMNS] = {0};
    measure_table(table, widths);
    double middles[MOST_TABLE_COLUMNS] = {0}, right = 0;
    for (size_t i = 0; i < MOST_TABLE_COLUMNS && widths[i] > 0; i++) {
        const double width = (double)widths[i] * HEADING.character + BORDER;
        middles[i] = right + width / 2;
        right += width;
    }
    for (struct table_cell cell = {.rest = table}; next_table_cell(&cell);) {
        sheet->y += cell.column == 0 ? LINE : 0;
        put_line(sheet, middles[cell.column] + (sheet->width - right) / 2, "middle", cell.text,
                 cell.row == 0 ? &HEADING : &PLAIN);
    }
}

static void put_block(struct sheet *sheet, const struct block *block, const struct figure *figure)
{
    const bool is_heading = block->kind == BLOCK_HEADING || block->kind == BLOCK_CASE;
    const bool is_set_in = block->kind == BLOCK_FORMULA || block->kind == BLOCK_MOVES;
    if (block->kind == BLOCK_FIGURE)
        put_figure(sheet, figure, block->depth);
    else if (block->kind == BLOCK_TABLE)
        put_table(sheet, block->text);
    else
        put_lines(sheet, block->depth + is_set_in, block->text,
                  is_heading                  ? &HEADING
                  : block->kind == BLOCK_NOTE ? &SMALL
                                              : &PLAIN);
}

void render_svg(FILE *out, const struct document *document)
{
    struct figure *figures = allocate(document->block_count, sizeof *figures);
    struct text body;
    struct sheet sheet = {.out = text_open(&body), .width = NARROWEST, .y = SKIP};
    for (size_t i = 0; i < document->block_count; i++) {
        if (document->blocks[i].kind == BLOCK_FIGURE)
            draw_figure(&figures[i], document->blocks[i].scene);
        for (size_t k = 0; k < figures[i].panel_count; k++)
            sheet.width = fmax(sheet.width,
                               best_pixels(&figures[i]) * figures[i].panels[k].width + 2 * BORDER);
    }

    if (document->title) {
        put_lines(&sheet, 0, document->title, &HEADING);
        put_lines(&sheet, 0, TITLE_CAVEAT, &SMALL);
    }
    char *subject = text_format("%s.", document->subject),
         *claim = text_format("Theorem. %s", document->claim);
    put_lines(&sheet, 0, subject, &PLAIN);
    for (size_t i = 0; i < document->block_count; i++) {
        const struct block *block = &document->blocks[i];
        if (i == document->proof_begins) {
            sheet.y += SKIP;
            put_lines(&sheet, 0, claim, &HEADING);
        }
        sheet.y +=
            i > 0 && (block->kind != BLOCK_FORMULA || block[-1].kind != block->kind) ? SKIP : 0;
        put_block(&sheet, block, &figures[i]);
        figure_clear(&figures[i]);
    }
    free(figures);

    char *content = text_close(&body);
    const double height = sheet.y + BORDER;
    fprintf(out,
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%.0f\" height=\"%.0f\" "
            "viewBox=\"0 0 %.0f %.0f\" font-size=\"%.0f\" " FONT_FAMILY ">\n"
            "<title>%s %s</title>\n<rect width=\"100%%\" height=\"100%%\" fill=\"#ffffff\"/>\n"
            "%s</svg>\n",
            sheet.width, height, sheet.width, height, FONT, subject, claim, content);
    free(content);
    free(subject);
    free(claim);
}
