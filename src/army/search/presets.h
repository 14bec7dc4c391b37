/* Which kind of walk to try next. No one kind suits every army, so several take turns. */
#ifndef PAGODA_ARMY_SEARCH_PRESETS_H
#define PAGODA_ARMY_SEARCH_PRESETS_H

#include "army/search/local_search.h"

enum aim {
    AIM_ANY,
    AIM_SHORT,
    AIM_BOUND, /* guided by a count bound */
    AIM_CASE,  /* or by that of one case of a split */
};

struct preset {
    struct walk_parameters parameters;
    int64_t stamina; /* steps, for each jump that the play is expected to have */

    /* Without a guide, for terms_by_distance: */
    int32_t progress;
    int32_t deeper; /* than the depth of the best count bound */
};

/* The preset of walk number `turn`, from 0. Most walks are short, and a few very long. */
struct preset choose_preset(enum aim aim, size_t turn);

#endif
