/* Boards and scenes as text. */
#ifndef PAGODA_SHOW_RENDER_PICTURE_H
#define PAGODA_SHOW_RENDER_PICTURE_H

#include "show/render/scene.h"

/* Lays out one string for each hole, with the rows and columns named. Triangles are centred, layers
 * stand side by side, and a graph is a list. */
void print_on_board(FILE *out, const struct board *board, enum naming naming,
                    const char *const *strings);

/* Each spot's label, or else its mark. A star marks a target, and the label of a goal's hole. */
void print_scene(FILE *out, const struct scene *scene, size_t indent, bool in_colour);

/* Whether this stream is a terminal whose user has not declined colour. */
bool wants_colour(FILE *out);

#endif
