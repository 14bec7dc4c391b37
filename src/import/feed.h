/* A source of problems: names, files, packs and lines of graph6, handed out one at a time. */
#ifndef PAGODA_IMPORT_FEED_H
#define PAGODA_IMPORT_FEED_H

#include "import/entry.h"

struct feed;

/* Each source is a name, a file or "-". What is passed must outlive the feed, and the sources its
 * entries and puzzles too. */
struct feed *feed_open(const char *const *sources, size_t count,
                       const struct problem_options *options);

/* From the bytes of one file. `source` is only what to call it. */
struct feed *feed_open_text(const char *source, const char *bytes, size_t size,
                            const struct problem_options *options);
void feed_close(struct feed *feed);

/* False after the last. Each source gives at least one entry, which may hold only its fault, except
 * that graph6 may have no graph at all. A line of graph6 is only copied here, and in constant
 * memory; the work is in entry_read. */
bool feed_next(struct feed *feed, struct entry *entry);

/* Whether feed_next might have to wait for a program or a person that is still writing. */
bool feed_may_wait(const struct feed *feed);

/* The one problem of a source, or of a text. Clear the puzzle whether or not these fail. */
bool puzzle_load(struct puzzle *puzzle, const char *source, const struct problem_options *options,
                 struct fault *fault);
bool puzzle_parse(struct puzzle *puzzle, const char *bytes, size_t size,
                  const struct problem_options *options, struct fault *fault);

#endif
