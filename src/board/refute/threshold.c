#include "board/refute/threshold.h"

#include <string.h>

enum { QUORUM_WORDS = sizeof(struct quorum) / sizeof(int64_t) };

static void sort_holes(struct quorum *quorum)
{
    for (int64_t i = 1; i < quorum->size; i++)
        for (int64_t k = i; k > 0 && quorum->holes[k - 1] > quorum->holes[k]; k--) {
            const int64_t hole = quorum->holes[k];
            quorum->holes[k] = quorum->holes[k - 1];
            quorum->holes[k - 1] = hole;
        }
}

void quorums_init(struct set *quorums)
{
    set_init(quorums, QUORUM_WORDS);
}

void quorums_add(struct set *quorums, struct quorum quorum)
{
    int64_t key[QUORUM_WORDS];
    sort_holes(&quorum);
    set_add(quorums, memcpy(key, &quorum, sizeof quorum));
}

size_t quorums_image(const struct set *quorums, size_t number, const uint32_t *image)
{
    struct quorum quorum = quorums_at(quorums, number);
    for (int64_t i = 0; i < quorum.size; i++)
        quorum.holes[i] = image[quorum.holes[i]];
    int64_t key[QUORUM_WORDS];
    sort_holes(&quorum);
    return set_find(quorums, memcpy(key, &quorum, sizeof quorum));
}

struct quorum quorums_at(const struct set *quorums, size_t number)
{
    struct quorum quorum;
    memcpy(&quorum, set_key(quorums, number), sizeof quorum);
    return quorum;
}

int64_t quorum_reading(const struct quorum *quorum, int64_t pegs)
{
    return pegs >= quorum->threshold ? quorum->sign : 0;
}

int64_t quorum_rise(const struct quorum *quorum, struct jump jump)
{
    int64_t taken = 0, given = 0;
    for (int64_t i = 0; i < quorum->size; i++) {
        taken += quorum->holes[i] == jump.from || quorum->holes[i] == jump.over;
        given += quorum->holes[i] == jump.to;
    }
    int64_t most = -1;
    for (int64_t others = 0; others <= quorum->size - taken - given; others++) {
        const int64_t rise =
            quorum_reading(quorum, others + given) - quorum_reading(quorum, others + taken);
        most = rise > most ? rise : most;
    }
    return most;
}

int64_t quorum_least(const struct quorum *quorum, const char *marks)
{
    int64_t pegs = 0;
    for (int64_t i = 0; i < quorum->size; i++) {
        const char mark = marks[quorum->holes[i]];
        pegs += mark == MARK_PEG || (mark == MARK_FREE && quorum->sign < 0);
    }
    return quorum_reading(quorum, pegs);
}
