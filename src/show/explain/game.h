/* What the page's script needs to let a reader play: the places, the jumps, the certificate's play,
 * and totals to watch. */
#ifndef PAGODA_SHOW_EXPLAIN_GAME_H
#define PAGODA_SHOW_EXPLAIN_GAME_H

#include "proof/answer.h"
#include "show/render/drawing.h"

#include <jansson.h>

/* Draws the board with no pegs on it, and describes it as page.js reads it. NULL, with nothing
 * drawn, if it is too large to play on. */
json_t *game_json(struct drawing *drawing, const struct answer *answer);

#endif
