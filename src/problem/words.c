#include "problem/words.h"

#include "base/utf8.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { LONGEST_QUOTE = 40, LONGEST_CHOICE = 32, LETTERS_FOR_TWO_SLIPS = 6 };

bool blame_line(struct fault *fault, size_t number)
{
    fault->line = fault->line ? fault->line : number;
    return false;
}

bool blame(struct fault *fault, const char *cause)
{
    const struct fault was = *fault;
    fault_set(fault, was.kind, "%s: %s", cause, was.reason);
    return blame_line(fault, was.line);
}

bool is_digit(char c)
{
    return c >= '0' && c <= '9';
}

bool is_letter(char c)
{
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
}

char lower_case(char c)
{
    return (char)(c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c);
}

bool is_among(const char *word, size_t length, const char *list)
{
    for (size_t size; *list; list += size + (list[size] == ' ')) {
        size = strcspn(list, " ");
        const bool is_stem = size > 1 && list[size - 1] == '*';
        if ((is_stem ? length >= size - 1 : length == size) &&
            strncasecmp(word, list, size - is_stem) == 0)
            return true;
    }
    return false;
}

const char *skip_blanks(const char *at)
{
    while (*at == ' ' || *at == '\t')
        at++;
    return at;
}

bool take(const char **at, const char *text)
{
    const char *start = skip_blanks(*at);
    const size_t length = strlen(text);
    if (strncasecmp(start, text, length) != 0)
        return false;
    if (is_letter(text[length - 1]) && (is_letter(start[length]) || is_digit(start[length])))
        return false;
    *at = skip_blanks(start + length);
    return true;
}

size_t take_choice(const char **at, const char *const *choices, size_t count)
{
    size_t choice = 0;
    while (choice < count && !take(at, choices[choice]))
        choice++;
    return choice;
}

void take_any(const char **at, const char *characters)
{
    for (*at = skip_blanks(*at); **at && strchr(characters, **at);)
        *at = skip_blanks(*at + 1);
}

bool take_integer(const char **at, int64_t *value)
{
    const char *first = skip_blanks(*at);
    if (!is_digit(first[*first == '-' || *first == '+']))
        return false;
    char *end;
    const int64_t number = strtoll(first, &end, 10);
    *value = number > MAX_COUNT ? MAX_COUNT : number < -MAX_COUNT ? -MAX_COUNT : number;
    *at = skip_blanks(end);
    return true;
}

bool parse_integer(const char *text, const char *what, int64_t low, int64_t high, int64_t *value,
                   struct fault *fault)
{
    const char *at = text;
    if (take_integer(&at, value) && !*at && *value >= low && *value <= high)
        return true;
    return reject(fault, "%s must be a whole number from %" PRId64 " to %" PRId64 ", not \"%.*s\"",
                  what, low, high, LONGEST_QUOTE, text);
}

struct label label_of(const char *format, ...)
{
    struct label label;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(label.text, sizeof label.text, format, arguments);
    va_end(arguments);
    return label;
}

struct label quote_word(const char *at)
{
    at = skip_blanks(at);
    size_t length = 0;
    while (length < LONGEST_QUOTE && !strchr(" \t", at[length]))
        length += character_at(at + length).bytes;
    return length ? label_of("\"%.*s\"", (int)length, at) : label_of("the end of the line");
}

bool expected(const char *at, const char *what, struct fault *fault)
{
    return reject(fault, "expected %s, but found %s", what, quote_word(at).text);
}

bool expected_choice(const char *at, const char *what, const char *const *choices, size_t count,
                     struct fault *fault)
{
    at = skip_blanks(at);
    const char *nearest = nearest_choice(at, strcspn(at, " \t,:"), choices, count);
    if (!nearest)
        return expected(at, what, fault);
    return reject(fault, "expected %s, but found %s; did you mean \"%s\"?", what,
                  quote_word(at).text, nearest);
}

static size_t least(size_t x, size_t y)
{
    return x < y ? x : y;
}

/* The fewest letters to add, drop, change or swap with a neighbour. `y` is in small letters. */
static size_t slips(const char *x, size_t x_length, const char *y, size_t y_length)
{
    size_t cost[LONGEST_CHOICE + 1][LONGEST_CHOICE + 1];
    for (size_t i = 0; i <= x_length; i++) {
        for (size_t j = 0; j <= y_length; j++) {
            if (i == 0 || j == 0) {
                cost[i][j] = i + j;
                continue;
            }
            cost[i][j] = least(least(cost[i - 1][j], cost[i][j - 1]) + 1,
                               cost[i - 1][j - 1] + (lower_case(x[i - 1]) != y[j - 1]));
            if (i > 1 && j > 1 && lower_case(x[i - 1]) == y[j - 2] &&
                lower_case(x[i - 2]) == y[j - 1])
                cost[i][j] = least(cost[i][j], cost[i - 2][j - 2] + 1);
        }
    }
    return cost[x_length][y_length];
}

const char *nearest_choice(const char *word, size_t length, const char *const *choices,
                           size_t count)
{
    if (length < 2 || length > LONGEST_CHOICE)
        return NULL;
    const char *nearest = NULL;
    size_t to_beat = length < LETTERS_FOR_TWO_SLIPS ? 2 : 3;
    for (size_t i = 0; i < count; i++) {
        const size_t cost = slips(word, length, choices[i], strnlen(choices[i], LONGEST_CHOICE));
        if (cost < to_beat) {
            to_beat = cost;
            nearest = choices[i];
        }
    }
    return nearest;
}

bool parse_one_of(const char *text, const char *what, const char *const *choices, size_t count,
                  size_t *choice, struct fault *fault)
{
    const char *at = text;
    *choice = take_choice(&at, choices, count);
    return (*choice < count && !*at) || expected_choice(text, what, choices, count, fault);
}

bool parse_choice(const char *text, const char *what, const char *const *choices, size_t count,
                  size_t *choice, struct fault *fault)
{
    const bool parsed = parse_one_of(text, what, choices + 1, count - 1, choice, fault);
    ++*choice;
    return parsed;
}
