/* Reading a line as people type it: in any letter case and with any spacing. Each `take` passes
 * blanks on both sides, and moves the cursor only if it succeeds. */
#ifndef PAGODA_PROBLEM_WORDS_H
#define PAGODA_PROBLEM_WORDS_H

#include "kernel/problem.h"

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

/* Sets a fault for bad input, and is false. */
#define reject(fault, ...) fail(fault, FAULT_MALFORMED, __VA_ARGS__)
#define reject_at(fault, number, ...)                                                              \
    (fault_set(fault, FAULT_MALFORMED, __VA_ARGS__), (fault)->line = (number), false)

/* Blames this line, unless another has been blamed. Always false. */
bool blame_line(struct fault *fault, size_t number);

/* Puts "cause: " before the fault's reason. Always false. */
bool blame(struct fault *fault, const char *cause);

bool is_digit(char c);
bool is_letter(char c); /* ASCII */
char lower_case(char c);
const char *skip_blanks(const char *at);

/* Whether the word is, in any letter case, in a list that blanks part. One that ends in a star
 * stands for every word that begins so. */
bool is_among(const char *word, size_t length, const char *list);

/* Passes `text`, which must not run on into a longer word if it ends in a letter. */
bool take(const char **at, const char *text);

/* Passes the first of `choices` that is there and returns its number, or else `count`. */
size_t take_choice(const char **at, const char *const *choices, size_t count);

/* Passes any run of these characters and of blanks. */
void take_any(const char **at, const char *characters);

/* With an optional sign. One that is too large comes back as MAX_COUNT, with its sign. */
bool take_integer(const char **at, int64_t *value);

/* The whole of `text` as an integer in a range. The fault calls it `what`. */
bool parse_integer(const char *text, const char *what, int64_t low, int64_t high, int64_t *value,
                   struct fault *fault);

/* Short text that needs no freeing. It is cut short if it does not fit. */
__attribute__((format(printf, 1, 2))) struct label label_of(const char *format, ...);

/* The word at `at` in quotes, or "the end of the line". */
struct label quote_word(const char *at);

/* Refuses the word at `at` as not being `what`. Always false. */
bool expected(const char *at, const char *what, struct fault *fault);

/* The same, but names the nearest of `choices` if there is one. */
bool expected_choice(const char *at, const char *what, const char *const *choices, size_t count,
                     struct fault *fault);

/* The choice that a slip of the fingers would turn into this word, or NULL. */
const char *nearest_choice(const char *word, size_t length, const char *const *choices,
                           size_t count);

/* The whole of `text` as one of the choices. */
bool parse_one_of(const char *text, const char *what, const char *const *choices, size_t count,
                  size_t *choice, struct fault *fault);

/* The same without the first, which stands for none. */
bool parse_choice(const char *text, const char *what, const char *const *choices, size_t count,
                  size_t *choice, struct fault *fault);

#endif
