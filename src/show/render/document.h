/* A theorem and its proof in no particular format, and the formats. */
#ifndef PAGODA_SHOW_RENDER_DOCUMENT_H
#define PAGODA_SHOW_RENDER_DOCUMENT_H

#include "show/render/markup.h"
#include "show/render/scene.h"

#include <jansson.h>

enum block_kind {
    BLOCK_WORDS,
    BLOCK_NOTE, /* words that the proof can do without */
    BLOCK_FORMULA,
    BLOCK_HEADING,
    BLOCK_CASE,    /* the heading of the deeper blocks that follow */
    BLOCK_DETAIL,  /* the same, for what only a reader who checks will want */
    BLOCK_MOVES,   /* a user's text, not marked */
    BLOCK_TABLE,   /* with the headings first */
    BLOCK_FIGURE,  /* has a scene and no text */
    BLOCK_VERDICT, /* only in a report: unmarked lines at the margin, after a blank one */
};

struct block {
    enum block_kind kind;
    size_t depth; /* the number of cases that it lies in */
    const char *text;
    const struct scene *scene;
};

/* All its text is marked text. */
struct document {
    bool in_colour;    /* as text */
    const char *title; /* the user's, not marked; or NULL */
    const char *subject, *claim;

    size_t block_count;
    struct block *blocks;
    size_t proof_begins; /* the blocks before this one state the problem */
    size_t game_begins;  /* and those from this one on introduce the board to play on */
    struct scene *board; /* that board, with no pegs */
    json_t *game;        /* and its rules as page.js reads them, or NULL */
};

typedef void renderer(FILE *out, const struct document *document);

renderer render_text, render_svg, render_html, render_latex;

/* The subject and the blocks alone, close together. Every line of theirs is indented, so that no
 * name can pass for a verdict. */
renderer render_report;

/* Said under a title, which anyone can write into a certificate. */
#define TITLE_CAVEAT "The title is only a label, and is not checked."

enum { MOST_PAGE_SPOTS = 20000 };
enum { MOST_LATEX_SPOTS = 2500 }; /* more would fill the memory of pdflatex */

#endif
