#include "show/render/render.h"

#include "base/text.h"
#include "base/utf8.h"
#include "kernel/memory.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static const double NARROWEST = 560, BORDER = 16, FONT = 14, LINE = 21, SKIP = 6;

struct type {
    const char *attributes;
    double character; /* a generous width for one */
};
static const struct type PLAIN = {"", 7.6}, HEADING = {" font-weight=\"bold\"", 8.6};
static const struct type SMALL = {" fill=\"#666666\" font-size=\"12\"", 6.5};

#define FONT_FAMILY "font-family=\"'DejaVu Serif', Georgia, serif\""

static void put_paint(FILE *out, const char *attribute, int32_t colour)
{
    if (colour == NO_PAINT)
        fprintf(out, " %s=\"none\"", attribute);
    else
        fprintf(out, " %s=\"#%06x\"", attribute, (unsigned)colour);
}

static void put_label(FILE *out, const struct shape *shape)
{
    const double to_baseline = 0.35 * shape->size;
    fprintf(out, "<text x=\"%.1f\" y=\"%.1f\" font-size=\"%.1f\"", PIXELS * shape->points[0].x,
            PIXELS * (shape->points[0].y + to_baseline), PIXELS * shape->size);
    put_paint(out, "fill", shape->fill);
    fputc('>', out);
    (shape->kind == SHAPE_MATHS ? print_maths : print_escaped)(out, DIALECT_SVG, shape->text);
    fputs("</text>\n", out);
}

static void put_outline(FILE *out, const struct shape *shape)
{
    if (shape->kind == SHAPE_CIRCLE) {
        fprintf(out, "<circle cx=\"%.1f\" cy=\"%.1f\" r=\"%.1f\"", PIXELS * shape->points[0].x,
                PIXELS * shape->points[0].y, PIXELS * shape->size);
    } else {
        fputs(shape->kind == SHAPE_LINE ? "<polyline points=\"" : "<polygon points=\"", out);
        for (size_t k = 0; k < shape->point_count; k++)
            fprintf(out, "%s%.1f,%.1f", k > 0 ? " " : "", PIXELS * shape->points[k].x,
                    PIXELS * shape->points[k].y);
        fputc('"', out);
    }
    put_paint(out, "fill", shape->fill);
    if (shape->stroke != NO_PAINT) {
        put_paint(out, "stroke", shape->stroke);
        fprintf(out, " stroke-width=\"%.1f\"", PIXELS * shape->thickness);
    }
    fputs("/>\n", out);
}

void print_svg(FILE *out, const struct drawing *drawing)
{
    const double width = ceil(PIXELS * drawing->width), height = ceil(PIXELS * drawing->height);
    fprintf(out,
            "<svg width=\"%.0f\" height=\"%.0f\" viewBox=\"0 0 %.0f %.0f\" "
            "stroke-linecap=\"round\" stroke-linejoin=\"round\">\n",
            width, height, width, height);
    for (size_t i = 0; i < drawing->shape_count; i++)
        if (!shape_is_text(&drawing->shapes[i]))
            put_outline(out, &drawing->shapes[i]);
    fputs("<g class=\"labels\" text-anchor=\"middle\" " FONT_FAMILY ">\n", out);
    for (size_t i = 0; i < drawing->shape_count; i++)
        if (shape_is_text(&drawing->shapes[i]))
            put_label(out, &drawing->shapes[i]);
    fputs("</g>\n</svg>\n", out);
}

/* A sheet is filled from the top down. */
struct sheet {
    FILE *out;
    double width, y;
    double middles[MOST_TABLE_COLUMNS]; /* of the columns of the table in hand */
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

static void put_line(const struct sheet *sheet, double middle, const char *marked,
                     const struct type *type)
{
    fprintf(sheet->out, "<text x=\"%.1f\" y=\"%.1f\" text-anchor=\"middle\"%s>", middle, sheet->y,
            type->attributes);
    print_marked(sheet->out, DIALECT_SVG, marked);
    fputs("</text>\n", sheet->out);
}

static void put_lines(struct sheet *sheet, const char *marked, const struct type *type)
{
    const size_t room = (size_t)((sheet->width - 2 * BORDER) / type->character);
    const char toggle[] = {MATHS_TOGGLE, 0};
    for (bool in_maths = false; *marked; marked += strspn(marked, " ")) {
        const size_t length = line_length(marked, in_maths, room);
        char *line = text_format("%s%.*s", in_maths ? toggle : "", (int)length, marked);
        for (size_t i = 0; i < length; i++)
            in_maths ^= *marked++ == MATHS_TOGGLE;
        sheet->y += LINE;
        put_line(sheet, sheet->width / 2, line, type);
        free(line);
    }
}

static void put_figure(struct sheet *sheet, const struct block *block,
                       const struct drawing *drawing, bool introduced)
{
    fprintf(sheet->out, "<g transform=\"translate(%.0f %.0f)\">\n",
            (sheet->width - PIXELS * drawing->width) / 2, sheet->y + BORDER / 2);
    print_svg(sheet->out, drawing);
    fputs("</g>\n", sheet->out);
    sheet->y += PIXELS * drawing->height + BORDER / 2;
    char *key = drawing_key(&block->scene);
    put_lines(sheet, key, &SMALL);
    put_lines(sheet, introduced ? "" : block->text, &PLAIN);
    free(key);
}

static void put_cell(void *context, struct table_cell cell)
{
    struct sheet *sheet = context;
    sheet->y += cell.column == 0 ? LINE : 0;
    put_line(sheet, sheet->middles[cell.column], cell.text, cell.row == 0 ? &HEADING : &PLAIN);
}

static void put_table(struct sheet *sheet, const char *table)
{
    size_t widths[MOST_TABLE_COLUMNS];
    table_widths(table, widths);
    double right = 0;
    for (size_t i = 0; i < MOST_TABLE_COLUMNS && widths[i] > 0; i++) {
        const double width = (double)widths[i] * HEADING.character + BORDER;
        sheet->middles[i] = right + width / 2;
        right += width;
    }
    for (size_t i = 0; i < MOST_TABLE_COLUMNS; i++)
        sheet->middles[i] += (sheet->width - right) / 2;
    each_table_cell(table, put_cell, sheet);
}

/* The proof's opening words give way to the caption of the figure that they lead up to. Later words
 * may suppose something or name a case, so they stay, and the caption goes. */
static bool yields_to_caption(const struct document *document, size_t index)
{
    const struct block *block = &document->blocks[index];
    return index == document->proof_begins && block->kind == BLOCK_WORDS &&
           index + 1 < document->block_count && block[1].kind == BLOCK_FIGURE && *block[1].text;
}

static bool has_figure(const struct document *document, size_t first)
{
    for (size_t i = first; i < document->block_count; i++)
        if (document->blocks[i].kind == BLOCK_FIGURE)
            return true;
    return false;
}

/* The proof; and the problem too, if the proof has no figure that shows it. */
void render_svg(FILE *out, const struct document *document, const struct answer *answer)
{
    (void)answer;
    const size_t first = has_figure(document, document->proof_begins) ? document->proof_begins : 0;
    struct drawing *drawings = allocate(document->block_count, sizeof *drawings);
    struct text body;
    struct sheet sheet = {.out = text_open(&body), .width = NARROWEST, .y = BORDER / 2};
    for (size_t i = first; i < document->block_count; i++) {
        if (document->blocks[i].kind == BLOCK_FIGURE)
            draw_scene(&drawings[i], &document->blocks[i].scene);
        sheet.width = fmax(sheet.width, ceil(PIXELS * drawings[i].width));
    }

    put_lines(&sheet, document->subject, &PLAIN);
    put_lines(&sheet, document->claim, &HEADING);
    for (size_t i = first; i < document->block_count; i++) {
        const struct block *block = &document->blocks[i];
        sheet.y += i > first && block[-1].kind != block->kind ? SKIP : 0;
        if (block->kind == BLOCK_FIGURE)
            put_figure(&sheet, block, &drawings[i],
                       i > first && block[-1].kind == BLOCK_WORDS &&
                           !yields_to_caption(document, i - 1));
        else if (block->kind == BLOCK_TABLE)
            put_table(&sheet, block->text);
        else if (!yields_to_caption(document, i))
            put_lines(&sheet, block->text, &PLAIN);
        drawing_clear(&drawings[i]);
    }
    free(drawings);

    char *content = text_close(&body);
    const double height = ceil(sheet.y + BORDER);
    fprintf(out,
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%.0f\" height=\"%.0f\" "
            "viewBox=\"0 0 %.0f %.0f\" font-size=\"%.0f\" " FONT_FAMILY ">\n"
            "<title>%s. %s</title>\n<rect width=\"100%%\" height=\"100%%\" fill=\"#ffffff\"/>\n"
            "%s</svg>\n",
            sheet.width, height, sheet.width, height, FONT, document->subject, document->claim,
            content);
    free(content);
}
