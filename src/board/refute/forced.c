#include "board/refute/forced.h"

#include "base/text.h"
#include "board/engine/plays.h"
#include "proof/write.h"

#include <stdlib.h>

enum { MOST_FORCED = 16 }; /* at each end; each nests the refutation one deeper */

static bool peel(struct forced *forced, bool last, FILE *out)
{
    struct play *peeled = last ? &forced->last : &forced->first;
    if (peeled->length == MOST_FORCED || task_starts_at_goal(&forced->task))
        return false;
    struct set jumps;
    struct task rest;
    (last ? task_last_jumps : task_first_jumps)(&forced->task, &jumps);
    task_copy(&rest, &forced->task);
    if (jumps.count == 1)
        (last ? task_peel_last : task_peel_first)(&rest, set_key(&jumps, 0));
    const bool is_forced = jumps.count == 1 && !task_is_void(&rest);
    if (is_forced) {
        fprintf(out, "split %s\ncase ", last ? "last" : "first");
        write_jump(out, rest.problem, set_key(&jumps, 0));
        fputc('\n', out);
        play_append(peeled, set_key(&jumps, 0));
        task_clear(&forced->task);
        forced->task = rest;
    } else {
        task_clear(&rest);
    }
    set_clear(&jumps);
    return is_forced;
}

void forced_init(struct forced *forced, const struct task *task)
{
    task_copy(&forced->task, task);
    play_init(&forced->first, 1);
    play_init(&forced->last, 1);
    struct text text;
    FILE *out = text_open(&text);
    while (peel(forced, false, out) || peel(forced, true, out))
        continue;
    forced->splits = text_close(&text);
}

void forced_clear(struct forced *forced)
{
    task_clear(&forced->task);
    play_clear(&forced->first);
    play_clear(&forced->last);
    free(forced->splits);
}

void forced_play(const struct forced *forced, struct play *play)
{
    struct play whole;
    play_init(&whole, 1);
    play_extend(&whole, &forced->first);
    play_extend(&whole, play);
    for (size_t i = forced->last.length; i-- > 0;)
        play_append(&whole, play_jump(&forced->last, i));
    play_clear(play);
    *play = whole;
}

char *forced_refutation(const struct forced *forced, char *refutation)
{
    char *whole = text_format("%s%s", forced->splits, refutation);
    free(refutation);
    return whole;
}
