/* Chooses the windows of pattern databases. */
#ifndef PAGODA_BOARD_SEARCH_WINDOWS_H
#define PAGODA_BOARD_SEARCH_WINDOWS_H

#include "board/search/regions.h"
#include "kernel/database.h"

/* Fills an empty cover, classes included. First come compact windows of `size` holes, if that is
 * not 0, around the smallest regions, which lie in a board's corners and arms. Small windows then
 * hold the regions that are left. Returns the number of the first kind. */
size_t windows_choose(struct cover *cover, const struct regions *regions, size_t size);

/* The first window that holds the whole region, or NULL. */
const struct abstraction *window_around(const struct cover *cover,
                                        const struct merson_region *region);

/* The bits of the window's holes that are among these. */
uint32_t window_bits(const struct abstraction *window, const uint32_t *holes, size_t count);

#endif
