/* What -o writes, and what it must never replace. Any thread may save. */
#ifndef PAGODA_CLI_OUTPUT_H
#define PAGODA_CLI_OUTPUT_H

#include "base/file.h"
#include "base/store.h"
#include "base/text.h"
#include "cli/options.h"

/* Around a command. The first sets the options' `inputs`, and the second puts a folder
 * of results on the disk. */
void begin_output(struct options *options);
bool finish_output(struct options *options, struct fault *fault);

/* Adds a file to a set of inputs. */
void note_input(struct set *inputs, const char *path);

/* Refuses, before any work is done, an -o that could not be written or signed, or that would
 * replace an input, a key, a plan or a job. True if there is no -o. */
bool output_is_safe(const struct options *options, struct fault *fault);

/* The same for an -o that names a folder, which this makes. */
bool output_folder_is_ready(const struct options *options, struct fault *fault);

/* Whether a certificate that is written to `path` gets a signature beside it. */
bool wants_signature(const struct options *options, const char *path);

enum saving { SAVING_NOTHING, SAVING_DONE, SAVING_KEPT_EARLIER, SAVING_FAILED };

/* Writes an accepted certificate and, unless --no-sign, its signature: both whole or neither. If it
 * comes from a search for the answer to `question` that was cut short, it replaces no stronger
 * one. Otherwise `question` and `effort` may be NULL. */
enum saving save_certificate(const struct options *options, const char *path,
                             const struct answer *answer, const struct question *question,
                             const struct effort *effort, struct fault *fault);

/* Closes the text of any other result, writes it whole to -o or else to standard output, and frees
 * it. */
bool save_result(const struct options *options, struct text *text, struct fault *fault);

/* The same in two steps, between which no other run can write to the path. `signature` may be NULL.
 */
struct draft output_draft(const char *path);
bool write_output(const struct options *options, const char *path, struct draft *file,
                  struct bytes bytes, const char *signature, struct fault *fault);

/* Signs a certificate that is at `path` already, for a caller that holds a draft of that. */
bool write_signature(const struct options *options, const char *path, const struct answer *answer,
                     struct fault *fault);

#endif
