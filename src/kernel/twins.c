#include "kernel/twins.h"

#include "kernel/enumeration.h"

#include <string.h>

void twins_pack(const struct line *lines, size_t count, uint64_t *position)
{
    for (const struct line *twins = lines; twins < lines + count; twins++)
        for (size_t i = 0, packed = 0; i < twins->length; i++)
            if (has_bit(position, twins->holes[i])) {
                flip_bit(position, twins->holes[i]);
                flip_bit(position, twins->holes[packed++]);
            }
}

void twins_idle(const struct line *lines, size_t count, const uint64_t *position, bool backward,
                uint64_t *idle, size_t words)
{
    memset(idle, 0, words * sizeof *idle);
    for (const struct line *twins = lines; twins < lines + count; twins++)
        for (size_t i = 0, leaving = 0, landing = 0; i < twins->length; i++)
            if (has_bit(position, twins->holes[i]) != backward ? ++leaving > 2 : ++landing > 1)
                flip_bit(idle, twins->holes[i]);
}
