#include "import/feed.h"

#include "base/file.h"
#include "base/text.h"
#include "import/pack.h"
#include "kernel/memory.h"
#include "problem/named.h"

#include <errno.h>
#include <fnmatch.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

struct feed {
    const char *const *sources;
    size_t count, next;
    const struct problem_options *options;

    /* The source that is open, which has at most one of `graphs`, `levels` and `pack`. */
    const char *source;
    enum form form;
    size_t level, line;
    struct bytes bytes;
    struct lines lines;
    FILE *graphs;
    char *buffer; /* for one of its lines */
    struct json_levels levels;
    struct pack pack;
};

struct feed *feed_open(const char *const *sources, size_t count,
                       const struct problem_options *options)
{
    return duplicate(&(struct feed){sources, count, .options = options}, 1, sizeof(struct feed));
}

struct feed *feed_open_text(const char *source, const char *bytes, size_t size,
                            const struct problem_options *options)
{
    struct feed *feed = feed_open(NULL, 1, options);
    feed->source = source;
    feed->bytes = (struct bytes){memcpy(allocate(size + 1, 1), bytes, size), size};
    return feed;
}

static void close_source(struct feed *feed)
{
    if (feed->graphs && feed->graphs != stdin)
        fclose(feed->graphs);
    free(feed->buffer);
    json_levels_clear(&feed->levels);
    pack_clear(&feed->pack);
    lines_clear(&feed->lines);
    free(feed->bytes.data);
    *feed = (struct feed){feed->sources, feed->count, feed->next, .options = feed->options};
}

void feed_close(struct feed *feed)
{
    close_source(feed);
    free(feed);
}

static bool choose_form(struct feed *feed, struct fault *fault)
{
    static const char *const names[] = {"picture",   "pack",   "edges",
                                        "adjacency", "graph6", "sparse6"};
    const char *as = feed->options->as;
    size_t form = fnmatch("*.[gsGS]6", feed->source, 0) == 0 ? FORM_GRAPH6 : FORM_ANY;
    const bool chosen = !as || parse_one_of(as, "--as picture, pack, edges, adjacency or graph6",
                                            names, COUNT_OF(names), &form, fault);
    feed->form = as && form > FORM_GRAPH6 ? FORM_GRAPH6 : (enum form)form;
    return chosen;
}

static bool check_exists(const char *source, struct fault *fault)
{
    if (is_standard(source) || strchr(source, '/') || access(source, F_OK) == 0)
        return true;
    const struct label nearest = nearest_problem_name(source);
    if (nearest.text[0])
        return reject(fault, "no such file or named problem; did you mean %s?", nearest.text);
    return reject(fault, "no such file or named problem; \"pagoda boards\" lists the names");
}

static bool cannot_read(struct fault *fault)
{
    return reject(fault, "cannot be read: %s", strerror(errno));
}

static bool open_graphs(struct feed *feed, struct fault *fault)
{
    feed->buffer = reallocate(NULL, MAX_SOURCE_BYTES + 1, 1);
    feed->graphs = feed->bytes.data            ? fmemopen(feed->bytes.data, feed->bytes.size, "r")
                   : is_standard(feed->source) ? stdin
                                               : fopen(feed->source, "r");
    return feed->graphs || cannot_read(fault);
}

/* If the source is one problem, or is refused, this fills the entry. */
static bool open_source(struct feed *feed, struct entry *entry)
{
    struct fault *fault = &entry->fault;
    const bool in_memory = !feed->sources;
    entry->source = feed->source = in_memory ? feed->source : feed->sources[feed->next];
    feed->next++;
    entry->is_name = !in_memory && is_problem_name(feed->source);
    if (entry->is_name || !choose_form(feed, fault) ||
        !(in_memory || check_exists(feed->source, fault)))
        return true;
    entry->form = feed->form;
    if (feed->form == FORM_GRAPH6)
        return !open_graphs(feed, fault);
    if (!(in_memory || file_read(feed->source, MAX_SOURCE_BYTES, &feed->bytes, fault)) ||
        !lines_read(&feed->lines, feed->bytes.data, feed->bytes.size, fault))
        return true;
    if (json_levels_init(&feed->levels, feed->bytes.data, feed->bytes.size,
                         feed->form == FORM_PACK))
        return false;
    if (feed->form == FORM_PACK && strspn(feed->bytes.data, " \t\r\n") < feed->bytes.size)
        return !pack_init(&feed->pack, feed->lines, feed->options->symbols, fault);
    lines_append(&entry->lines, feed->lines);
    return true;
}

/* Reads a line into the buffer, and counts its bytes, of which the buffer may hold too few. */
static bool read_line(struct feed *feed, size_t *length)
{
    int next;
    flockfile(feed->graphs);
    for (*length = 0; (next = getc_unlocked(feed->graphs)) != EOF && next != '\n'; ++*length)
        if (*length < MAX_SOURCE_BYTES)
            feed->buffer[*length] = (char)(next ? next : '\001'); /* which is no more graph6 */
    funlockfile(feed->graphs);
    feed->buffer[*length < MAX_SOURCE_BYTES ? *length : MAX_SOURCE_BYTES] = '\0';
    feed->line++;
    return next != EOF || *length;
}

static bool next_graph(struct feed *feed, struct entry *entry)
{
    static const char *const headers[] = {"\ufeff", ">>graph6<<", ">>sparse6<<"};
    if (ferror(feed->graphs))
        return false;
    for (size_t length; read_line(feed, &length) && !ferror(feed->graphs);) {
        const char *text = feed->buffer;
        trim_off(feed->buffer, " \t\r");
        for (size_t i = 0; i < COUNT_OF(headers); i++)
            take(&text, headers[i]);
        if (!*(text = skip_blanks(text)) || *text == '#')
            continue;
        entry->line = feed->line;
        if (length > MAX_SOURCE_BYTES)
            fault_set(&entry->fault, FAULT_MALFORMED, "is longer than the limit of %d bytes",
                      MAX_SOURCE_BYTES);
        else
            entry->title = text_copy(text);
        return true;
    }
    return ferror(feed->graphs) && !cannot_read(&entry->fault);
}

static bool next_in_source(struct feed *feed, struct entry *entry)
{
    *entry = (struct entry){feed->source, .form = feed->form};
    const bool found = feed->graphs       ? next_graph(feed, entry)
                       : feed->levels.all ? json_levels_next(&feed->levels, entry)
                                          : pack_next(&feed->pack, entry);
    entry->level = found && (!feed->levels.all || feed->levels.is_pack) ? ++feed->level : 0;
    return found;
}

bool feed_next(struct feed *feed, struct entry *entry)
{
    while (!next_in_source(feed, entry)) {
        if (feed->next > 0)
            close_source(feed);
        if (feed->next == feed->count)
            return false;
        if (open_source(feed, entry))
            return true;
    }
    return true;
}

bool feed_may_wait(const struct feed *feed)
{
    if (!feed->graphs)
        return feed->sources && feed->next < feed->count && is_standard(feed->sources[feed->next]);
    return !feed->bytes.data && poll(&(struct pollfd){fileno(feed->graphs), POLLIN, 0}, 1, 0) == 0;
}

static bool read_only_entry(struct puzzle *puzzle, struct feed *feed, struct fault *fault)
{
    struct entry entry, second = {0};
    if (!feed_next(feed, &entry))
        fault_set(&entry.fault, FAULT_MALFORMED, "holds no graph");
    else if (feed_next(feed, &second))
        fault_set(
            &entry.fault, FAULT_MALFORMED,
            "holds several problems, and this takes one; prove, bound and table take them all");
    const bool read = entry_read(puzzle, &entry, feed->options, fault);
    entry_clear(&entry);
    entry_clear(&second);
    feed_close(feed);
    return read;
}

bool puzzle_load(struct puzzle *puzzle, const char *source, const struct problem_options *options,
                 struct fault *fault)
{
    return read_only_entry(puzzle, feed_open(&source, 1, options), fault);
}

bool puzzle_parse(struct puzzle *puzzle, const char *bytes, size_t size,
                  const struct problem_options *options, struct fault *fault)
{
    return read_only_entry(puzzle, feed_open_text("", bytes, size, options), fault);
}
