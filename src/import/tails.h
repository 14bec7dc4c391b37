/* A person's weights for an army, where they go on beyond a table. */
#ifndef PAGODA_IMPORT_TAILS_H
#define PAGODA_IMPORT_TAILS_H

#include "kernel/tails.h"

/* Sets the falls from one ratio for all axes, or one for each. Cuts the text up. */
bool ratios_parse(struct tails *tails, char *text, struct fault *fault);

/* Sets the box and its table from the weights that were given. */
bool tails_enclose(struct tails *tails, const struct weights *given, const struct problem *problem,
                   struct fault *fault);

#endif
