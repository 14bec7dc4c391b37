#include "board/refute/threshold.h"

#include <string.h>

enum { THRESHOLD_WORDS = sizeof(struct threshold) / sizeof(int64_t) };

static void sort_holes(struct threshold *threshold)
{
    for (int64_t i = 1; i < threshold->size; i++)
        for (int64_t k = i; k > 0 && threshold->holes[k - 1] > threshold->holes[k]; k--) {
            const int64_t hole = threshold->holes[k];
            threshold->holes[k] = threshold->holes[k - 1];
            threshold->holes[k - 1] = hole;
        }
}

void thresholds_init(struct set *thresholds)
{
    set_init(thresholds, THRESHOLD_WORDS);
}

void thresholds_add(struct set *thresholds, struct threshold threshold)
{
    int64_t key[THRESHOLD_WORDS];
    sort_holes(&threshold);
    set_add(thresholds, memcpy(key, &threshold, sizeof threshold));
}

size_t thresholds_image(const struct set *thresholds, size_t number, const uint32_t *image)
{
    struct threshold threshold = thresholds_at(thresholds, number);
    for (int64_t i = 0; i < threshold.size; i++)
        threshold.holes[i] = image[threshold.holes[i]];
    int64_t key[THRESHOLD_WORDS];
    sort_holes(&threshold);
    return set_find(thresholds, memcpy(key, &threshold, sizeof threshold));
}

struct threshold thresholds_at(const struct set *thresholds, size_t number)
{
    struct threshold threshold;
    memcpy(&threshold, set_key(thresholds, number), sizeof threshold);
    return threshold;
}

int64_t threshold_reading(const struct threshold *threshold, int64_t pegs)
{
    return pegs >= threshold->threshold ? threshold->sign : 0;
}

int64_t threshold_rise(const struct threshold *threshold, struct jump jump)
{
    int64_t taken = 0, given = 0;
    for (int64_t i = 0; i < threshold->size; i++) {
        taken += threshold->holes[i] == jump.from || threshold->holes[i] == jump.over;
        given += threshold->holes[i] == jump.to;
    }
    int64_t most = -1;
    for (int64_t others = 0; others <= threshold->size - taken - given; others++) {
        const int64_t rise = threshold_reading(threshold, others + given) -
                             threshold_reading(threshold, others + taken);
        most = rise > most ? rise : most;
    }
    return most;
}

int64_t threshold_least(const struct threshold *threshold, const char *marks)
{
    int64_t pegs = 0;
    for (int64_t i = 0; i < threshold->size; i++) {
        const char mark = marks[threshold->holes[i]];
        pegs += mark == MARK_PEG || (mark == MARK_FREE && threshold->sign < 0);
    }
    return threshold_reading(threshold, pegs);
}
