/* What -o writes, and what it must never replace. Any thread may save. */
#ifndef PAGODA_CLI_OUTPUT_H
#define PAGODA_CLI_OUTPUT_H

#include "base/file.h"
#include "base/text.h"
#include "cli/options.h"

/* Initialises the options' `inputs` from their operands. */
void note_inputs(struct options *options);

/* Adds a file to a set of inputs. */
void note_input(struct set *inputs, const char *path);

/* Refuses, before any work is done, an -o that could not be written or signed, or that would
 * replace an input, a key, a plan or a job. True if there is no -o. */
bool output_is_safe(const struct options *options, struct fault *fault);

/* The same for an -o that names a folder, which this makes. What is then saved is a batch, which is
 * on the disk once the process has called finish_output. */
bool output_folder_is_ready(const struct options *options, struct fault *fault);
bool finish_output(struct fault *fault);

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

/* For a caller that holds the lock of the path: these write such a result, or only the signature of
 * a certificate that is at `path` already. */
bool write_result(const struct options *options, struct bytes bytes, struct fault *fault);
bool write_signature(const struct options *options, const char *path, const struct answer *answer,
                     struct fault *fault);

#endif
