#include "show/render/document.h"
#include "show/render/drawing.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* In centimetres: the unit of a figure, that of a crowded one, and what fits on an article's page.
 */
static const double LARGE_UNIT = 0.7, SMALL_UNIT = 0.45, PAGE_WIDTH = 12, PAGE_HEIGHT = 16;
static const double POINTS_PER_CM = 28.45, POINTS_PER_EM = 10;

static const char PREAMBLE[] =
    "% Written by pagoda explain. To use it in a paper, load amsthm and tikz, declare a theorem\n"
    "% environment, and copy what lies between \\begin{document} and \\end{document}.\n"
    "\\documentclass{article}\n"
    "\\usepackage{amsthm}\n"
    "\\usepackage{tikz}\n"
    "\\newtheorem{theorem}{Theorem}\n"
    "\\begin{document}\n\n";

static void print_words(FILE *out, const char *marked)
{
    char *words = marked_in(DIALECT_LATEX, marked);
    print_wrapped(out, words, 0);
    free(words);
}

static void put_paint(FILE *out, const char *option, int32_t colour)
{
    if (colour != NO_PAINT)
        fprintf(out, "%s={rgb,255:red,%d;green,%d;blue,%d},", option, colour >> 16,
                colour >> 8 & 0xff, colour & 0xff);
}

static void put_label(FILE *out, const struct shape *shape, double unit)
{
    fputs("\\node[", out);
    put_paint(out, "text", shape->fill);
    fprintf(out, "scale=%.3f] at (%.3f,%.3f) {", shape->size * unit * POINTS_PER_CM / POINTS_PER_EM,
            shape->points[0].x, shape->points[0].y);
    /* Only the typewriter face has every character that a name may hold. */
    if (shape->kind == SHAPE_WORDS)
        fputs("\\ttfamily\\strut ", out);
    (shape->kind == SHAPE_MATHS ? print_maths : print_escaped)(out, DIALECT_LATEX, shape->text);
    fputs("};\n", out);
}

static void put_outline(FILE *out, const struct shape *shape, double unit)
{
    fputs("\\path[", out);
    put_paint(out, "fill", shape->fill);
    put_paint(out, "draw", shape->stroke);
    fprintf(out, "line width=%.2fpt] ", shape->thickness * unit * POINTS_PER_CM);
    for (size_t k = 0; k < shape->point_count; k++)
        fprintf(out, "%s(%.3f,%.3f)", k > 0 ? "--" : "", shape->points[k].x, shape->points[k].y);
    if (shape->kind == SHAPE_CIRCLE)
        fprintf(out, " circle[radius=%.3f]", shape->size);
    fputs(shape->kind == SHAPE_POLYGON ? "--cycle;\n" : ";\n", out);
}

static void print_panel(FILE *out, const struct drawing *drawing, double unit)
{
    fprintf(
        out,
        "\\begin{tikzpicture}[x=%.4fcm, y=-%.4fcm, inner sep=0, line cap=round, line join=round]\n"
        "\\useasboundingbox (0,0) rectangle (%.3f,%.3f);\n",
        unit, unit, drawing->width, drawing->height);
    for (size_t i = 0; i < drawing->shape_count; i++)
        if (!shape_is_text(&drawing->shapes[i]))
            put_outline(out, &drawing->shapes[i], unit);
    for (size_t i = 0; i < drawing->shape_count; i++)
        if (shape_is_text(&drawing->shapes[i]))
            put_label(out, &drawing->shapes[i], unit);
    fputs("\\end{tikzpicture}\n", out);
}

/* The panels are the words of a paragraph, so that lines and pages can break between them. */
static void print_figure(FILE *out, const struct scene *scene)
{
    struct figure figure;
    draw_figure(&figure, scene);
    double unit = figure.panel_count > 1 ? SMALL_UNIT : LARGE_UNIT;
    for (size_t i = 0; i < figure.panel_count; i++)
        unit = fmin(
            unit, fmin(PAGE_WIDTH / figure.panels[i].width, PAGE_HEIGHT / figure.panels[i].height));
    fputs("\\begin{center}\\lineskip=1ex\n", out);
    for (size_t i = 0; i < figure.panel_count; i++)
        print_panel(out, &figure.panels[i], unit);
    fputs("\\par\\nopagebreak\\footnotesize\n", out);
    print_words(out, figure.key);
    fputs("\\end{center}\n", out);
    figure_clear(&figure);
}

static void print_table(FILE *out, const char *table)
{
    fputs("\\begin{center}\\small\n\\begin{tabular}{l", out);
    for (const char *c = table; *c != '\n'; c++)
        fputs(*c == '\t' ? "c" : "", out);
    fputs("}\n", out);
    for (struct table_cell cell = {.rest = table}; next_table_cell(&cell);) {
        print_marked(out, DIALECT_LATEX, cell.text);
        fputs(!cell.ends_row ? " & " : cell.row == 0 ? " \\\\ \\hline\n" : " \\\\\n", out);
    }
    fputs("\\end{tabular}\n\\end{center}\n", out);
}

static void print_block(FILE *out, const struct block *block)
{
    switch (block->kind) {
    case BLOCK_MOVES:
        fputs("\\begin{quote}\\raggedright\\small\\ttfamily\n", out);
        print_words(out, block->text);
        fputs("\\end{quote}\n", out);
        break;
    case BLOCK_NOTE:
        fputs("\n{\\small\n", out);
        print_words(out, block->text);
        fputs("\\par}\n", out);
        break;
    case BLOCK_HEADING:
    case BLOCK_CASE:
    case BLOCK_DETAIL:
        fprintf(out, "\n\\medskip\\noindent\\text%s{%%\n",
                block->kind == BLOCK_HEADING ? "bf" : "it");
        print_words(out, block->text);
        fputs("}\n", out);
        break;
    case BLOCK_TABLE:
        print_table(out, block->text);
        break;
    case BLOCK_FIGURE:
        print_figure(out, block->scene);
        break;
    default:
        print_words(out, block->text);
    }
}

static void print_range(FILE *out, const struct document *document, size_t first, size_t end)
{
    for (size_t i = first; i < end; i++) {
        const struct block *block = &document->blocks[i];
        const bool is_formula = block->kind == BLOCK_FORMULA;
        if (i > first && block[-1].kind == block->kind)
            fputc('\n', out);
        else if (is_formula)
            fputs("\\begin{quote}\\raggedright\n", out);
        print_block(out, block);
        if (is_formula && (i + 1 == end || block[1].kind != BLOCK_FORMULA))
            fputs("\\end{quote}\n", out);
    }
}

void render_latex(FILE *out, const struct document *document)
{
    fputs(PREAMBLE, out);
    if (document->title) {
        fputs("\\section*{\\normalfont\\ttfamily\\Large ", out);
        print_escaped(out, DIALECT_LATEX, document->title);
        fputs("}\n{\\footnotesize " TITLE_CAVEAT "\\par}\\medskip\\noindent\n", out);
    }
    fprintf(out, "Consider a%s.\n", document->subject + strlen("A"));
    print_range(out, document, 0, document->proof_begins);
    fputs("\n\\begin{theorem}\n", out);
    print_words(out, document->claim);
    fputs("\\end{theorem}\n\n\\begin{proof}\\sloppy\n", out);
    print_range(out, document, document->proof_begins, document->block_count);
    fputs("\\end{proof}\n\n\\end{document}\n", out);
}
