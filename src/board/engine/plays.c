#include "board/engine/plays.h"

#include "board/engine/jumps.h"

void play_image(struct play *mapped, const struct play *play, const uint32_t *image)
{
    play_init(mapped, 1);
    for (size_t i = 0; i < play->length; i++)
        play_append_jump(mapped, jump_image(jump_from_places(play_jump(play, i)), image));
}

void play_reverse(struct play *reversed, const struct play *play)
{
    play_init(reversed, 1);
    for (size_t i = play->length; i-- > 0;)
        play_append(reversed, play_jump(play, i));
}

bool play_solves(const struct problem *problem, const struct play *play)
{
    struct replay replay;
    struct fault fault;
    const bool holds = play_replay(problem, play, &replay, &fault) && replay.at_goal;
    replay_clear(&replay);
    return holds;
}
