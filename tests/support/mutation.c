#include "tests/support/mutation.h"

#include "base/text.h"

#include <stdlib.h>
#include <string.h>

struct span {
    int first, end;
};

/* The stretch between separators around a random byte. */
static struct span pick(const char *text, const char *separators, struct random *random)
{
    int first = (int)random_below(random, (uint32_t)strlen(text) + 1);
    while (first > 0 && !strchr(separators, text[first - 1]))
        first--;
    return (struct span){first, first + (int)strcspn(text + first, separators)};
}

static char *replace(const char *text, struct span old, const char *with, int length)
{
    return text_format("%.*s%.*s%s", old.first, text, length, with, text + old.end);
}

static char *change_number(const char *text, struct random *random)
{
    enum { TRIES = 20 };
    for (int i = 0; i < TRIES; i++) {
        const struct span word = pick(text, " ,\n", random);
        char *end, changed[32];
        const long value = strtol(text + word.first, &end, 10) % (1L << 60);
        if (word.first == word.end || end != text + word.end)
            continue;
        const long choices[] = {value + 1,          value - 1,         -value, 0, 2 * value,
                                value + (1L << 31), value + (1L << 32)};
        const long choice = choices[random_below(random, sizeof choices / sizeof *choices)];
        return replace(text, word, changed, snprintf(changed, sizeof changed, "%ld", choice));
    }
    return text_format("%s", text);
}

static char *swap(const char *text, struct span a, struct span b)
{
    if (a.first > b.first)
        return swap(text, b, a);
    if (a.first == b.first)
        return text_format("%s", text);
    char *half = replace(text, b, text + a.first, a.end - a.first);
    char *whole = replace(half, a, text + b.first, b.end - b.first);
    free(half);
    return whole;
}

char *mutate_text(const char *text, struct random *random)
{
    const struct span line = pick(text, "\n", random), other = pick(text, "\n", random);
    const struct span word = pick(text, " \n", random), source = pick(text, " \n", random);
    switch (random_below(random, 8)) {
    case 0:
        return replace(text, line, "", 0);
    case 1:
        return text_format("%.*s\n%s", line.end, text, text + line.first);
    case 2:
        return swap(text, line, other);
    case 3:
        return replace(text, word, text + source.first, source.end - source.first);
    case 4: /* a run of lines, which may be a whole case */
        return replace(text, (struct span){line.first, line.end > other.end ? line.end : other.end},
                       "", 0);
    default:
        return change_number(text, random);
    }
}
