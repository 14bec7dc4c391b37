/* A theorem and its proof, in no particular format. */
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
    BLOCK_CASE,   /* the heading of the deeper blocks that follow */
    BLOCK_DETAIL, /* the same, for what only a reader who checks will want */
    BLOCK_MOVES,  /* a user's text, not marked */
    BLOCK_TABLE,  /* tabs between cells, a line feed after each row, and the headings first */
    BLOCK_FIGURE, /* has a scene and no text */
};

struct block {
    enum block_kind kind;
    size_t depth; /* the number of cases that it lies in */
    const char *text;
    struct scene scene;
};

/* All its text is marked text, which it owns. */
struct document {
    bool is_brief;     /* a few lines for a terminal */
    bool is_page;      /* it can fold blocks away, and has a board to play on */
    bool in_colour;    /* as text */
    const char *title; /* the user's, not marked; or NULL */
    const char *subject, *claim;
    enum naming naming;
    struct problem shown; /* with the reader's names for its holes; not owned */

    size_t block_count;
    struct block *blocks;
    size_t proof_begins; /* the blocks before this one state the problem */
    size_t game_begins;  /* and those from this one on introduce the board to play on */
    struct scene board;  /* that board, with no pegs */
    json_t *game;        /* and its rules as page.js reads them, or NULL */

    size_t depth;      /* for the next block */
    size_t spots_left; /* for further figures */
    size_t string_count;
    char **strings;
};

void document_init(struct document *document, bool is_brief);
void document_clear(struct document *document);

/* Takes over a string, which then lasts as long as the document. */
const char *keep(struct document *document, char *string);

/* Makes marked text. In the format, and only there, $ brackets mathematics and ` brackets names. */
__attribute__((format(printf, 2, 3))) const char *phrase(struct document *document,
                                                         const char *format, ...);

void document_add(struct document *document, enum block_kind kind, const char *text);

/* A block under a heading, which a page folds away. */
void document_add_detail(struct document *document, const char *heading, enum block_kind kind,
                         const char *text);

/* Adds a sentence to the last paragraph, or begins one after a block of another kind. */
void document_say(struct document *document, const char *sentence);

/* Whether this scene would be kept as a figure. */
bool document_can_show(const struct document *document, const struct scene *scene);

/* Takes over the scene, and drops it if it is empty or too large. Says whether it was kept. */
bool document_add_figure(struct document *document, struct scene *scene);

#define say(document, ...) document_say(document, phrase(document, __VA_ARGS__))
#define paragraph(document, ...) document_add(document, BLOCK_WORDS, phrase(document, __VA_ARGS__))
#define note(document, ...) document_add(document, BLOCK_NOTE, phrase(document, __VA_ARGS__))
#define formula(document, ...) document_add(document, BLOCK_FORMULA, phrase(document, __VA_ARGS__))

/* The list with one more item: number `index` of `count`, after a comma or "and" if it needs one.
 */
const char *listed(struct document *document, const char *list, size_t index, size_t count,
                   const char *item);

/* "1 peg", "2 pegs" */
const char *counted(struct document *document, int64_t count, const char *noun);

#endif
