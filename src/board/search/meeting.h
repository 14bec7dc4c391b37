/* Plays out of enumerated sides. */
#ifndef PAGODA_BOARD_SEARCH_MEETING_H
#define PAGODA_BOARD_SEARCH_MEETING_H

#include "board/search/frontier.h"

enum meeting { MEETING_NONE, MEETING_FOUND, MEETING_STOPPED };

/* Whether the last layer has a goal position of the side's course; if so, appends the play. */
bool side_meets_goal(const struct frontier *side, struct play *play);

/* Whether the last forward layer has a position of the backward side; if so, appends the play. */
enum meeting sides_meet(const struct frontier *forward, const struct frontier *backward,
                        struct play *play, const struct effort *effort);

#endif
