/* Each command's results, as text for a terminal and as JSON. */
#ifndef PAGODA_SHOW_REPORT_REPORT_H
#define PAGODA_SHOW_REPORT_REPORT_H

#include "board/count/count.h"
#include "show/explain/explainer.h"
#include "show/report/json.h"
#include "solve/army_line.h"
#include "solve/hint.h"
#include "solve/replay.h"
#include "solve/table.h"
#include "solve/weigh.h"

/* The lines that were passed over, if there are any. */
void show_ignored(FILE *out, const struct puzzle *puzzle);

/* Those, and the problem as it was read, with its holes and pegs counted. */
void show_problem(FILE *out, const struct puzzle *puzzle);

/* The problem, the verdict or bounds, the reason in a few lines, and the notes. */
void show_answer(FILE *out, const struct puzzle *puzzle, const struct answer *answer);

/* A report begins with the problem, and is printed and cleared at its end. */
void begin_report(struct explainer *explainer, FILE *out, const struct puzzle *puzzle,
                  enum measure measure);
void print_report(struct explainer *explainer, FILE *out);
#define headline(explainer, ...) add_block(explainer, BLOCK_VERDICT, phrase(explainer, __VA_ARGS__))

/* In JSON, one object for each jump. */
void show_hints(FILE *out, const struct puzzle *puzzle, const struct hints *hints);
void print_hints_json(FILE *out, const struct puzzle *puzzle, const struct hints *hints);

/* `sought_loss` says whether replay_report_find_loss was called. */
void show_replay_report(FILE *out, const struct puzzle *puzzle, const struct replay_report *report,
                        bool sought_loss);
json_t *replay_report_json(const struct puzzle *puzzle, const struct replay_report *report,
                           bool sought_loss);

/* Weights and totals are divided by `scale`, to be the user's again. */
void show_weigh_report(FILE *out, const struct puzzle *puzzle, const struct weigh_report *report,
                       const mpz_t scale);
json_t *weigh_report_json(const struct puzzle *puzzle, const struct weigh_report *report,
                          const mpz_t scale);

/* Only the figures that were requested. In JSON each is a decimal string, or null if not known. */
void show_counts(FILE *out, const struct counts *counts, struct count_request request);
json_t *counts_json(const struct problem *problem, const struct counts *counts,
                    struct count_request request);

/* One grid of all pairs if that fits the page, and otherwise the board once for each vacancy up to
 * symmetry. */
void print_table(FILE *out, const struct puzzle *puzzle, const struct table *table);

/* An object for each pair, of which the first says how the board was read. With `saved`, each names
 * the file of its class's certificate. */
void print_table_json(FILE *out, const struct puzzle *puzzle, const struct table *table,
                      bool saved);

/* The table of an army's rows, or of a desert's sizes, whose lines have this heading. A line must
 * have been weighed. */
void print_army_heading(FILE *out, const char *heading);
void print_army_line(FILE *out, const struct army_line *line);
void print_army_line_json(FILE *out, const struct puzzle *puzzle, const struct army_line *line);

#endif
