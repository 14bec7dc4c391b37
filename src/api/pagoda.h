/* libpagoda settles peg-jumping problems, with proofs. See libpagoda(3). GPL-3.0-or-later.
 *
 * No function returns a null handle: ask a problem or a result for its error. Handles never change
 * once they are made, so any number of threads may use them. A string lasts as long as its handle.
 */
#ifndef PAGODA_H
#define PAGODA_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif
#pragma GCC visibility push(default)

typedef struct pagoda_problem pagoda_problem;
typedef struct pagoda_result pagoda_result;

const char *pagoda_version(void);

/* If malloc fails, this is called and then the process exits. Set it before any other call. A limit
 * on memory gives PAGODA_UNDECIDED long before that. */
void pagoda_on_fatal_error(void (*last_words)(void));

/* From a name such as "english", or from the text of a file. `options` is NULL, or names and values
 * as on the command line, ended by NULL: {"vacancy", "d4", "unjumps", "", NULL}. */
pagoda_problem *pagoda_problem_named(const char *name, const char *const *options);
pagoda_problem *pagoda_problem_read(const char *text, size_t size, const char *const *options);
const char *pagoda_problem_error(const pagoda_problem *problem); /* or NULL */
void pagoda_problem_free(pagoda_problem *problem);

/* Zero gives the default, and so does a null pointer to all of this. The callbacks are made on the
 * calling thread, about fifty times a second. */
struct pagoda_limits {
    double seconds;   /* 60 */
    size_t memory;    /* in bytes; half of the machine's */
    unsigned threads; /* every core */
    bool (*is_cancelled)(void *context);
    void (*show_progress)(void *context, const char *line);
    void *context;
};

/* As count does with no option, with --no-games, and with --winning. */
enum pagoda_figures { PAGODA_ALL_FIGURES, PAGODA_NO_GAMES, PAGODA_WINNING_ONLY };

/* Each asks what the command of its name does. `count`, `method` and `format` are the values of
 * those options, or NULL. A result does not refer to its problem. */
pagoda_result *pagoda_prove(const pagoda_problem *problem, const char *method,
                            const struct pagoda_limits *limits);
pagoda_result *pagoda_bound(const pagoda_problem *problem, const char *count, const char *method,
                            const struct pagoda_limits *limits);
pagoda_result *pagoda_hint(const pagoda_problem *problem, const struct pagoda_limits *limits);
pagoda_result *pagoda_count(const pagoda_problem *problem, enum pagoda_figures figures,
                            const struct pagoda_limits *limits);
pagoda_result *pagoda_table(const pagoda_problem *problem, const char *count, bool by_vacancy,
                            const struct pagoda_limits *limits);
pagoda_result *pagoda_replay(const pagoda_problem *problem, const char *moves, bool find_loss,
                             const struct pagoda_limits *limits);
pagoda_result *pagoda_weigh(const pagoda_problem *problem, const char *weights,
                            const struct pagoda_limits *limits);
pagoda_result *pagoda_export(const pagoda_problem *problem, const char *format, const char *count,
                             size_t window, size_t steps);

/* These have the kernel check a certificate first. */
pagoda_result *pagoda_check(const char *certificate, size_t size,
                            const struct pagoda_limits *limits);
pagoda_result *pagoda_explain(const char *certificate, size_t size, const char *format,
                              const struct pagoda_limits *limits);

/* The commands' exit statuses. */
enum pagoda_status { PAGODA_DONE, PAGODA_FAILED, PAGODA_BAD_INPUT, PAGODA_UNDECIDED };
enum pagoda_status pagoda_status(const pagoda_result *result);
const char *pagoda_error(const pagoda_result *result); /* or NULL */

/* What the kernel has accepted. A bound is -1, and a string NULL, where there is none. */
enum pagoda_verdict { PAGODA_UNKNOWN, PAGODA_SOLVABLE, PAGODA_IMPOSSIBLE };
enum pagoda_verdict pagoda_verdict(const pagoda_result *result);
int64_t pagoda_lower(const pagoda_result *result);
int64_t pagoda_upper(const pagoda_result *result);
const char *pagoda_claim(const pagoda_result *result); /* such as "moves = 18" */
const char *pagoda_certificate(const pagoda_result *result);

/* Jump number `index` of the play, from 0, or NULL after the last. From pagoda_hint, these are the
 * legal jumps. Where the vacancy is the player's choice, the JSON says which it is. */
struct pagoda_jump {
    const char *from, *over, *to; /* holes such as "d4", or an army's cells such as "-1,0" */
    bool is_undone;
    enum pagoda_verdict verdict; /* of the position after a hint */
};
const struct pagoda_jump *pagoda_jump(const pagoda_result *result, size_t index);

/* All that the command prints with --json, an object a line; or what export or explain writes. */
const char *pagoda_output(const pagoda_result *result);

void pagoda_result_free(pagoda_result *result);

#pragma GCC visibility pop
#ifdef __cplusplus
}
#endif

#endif
