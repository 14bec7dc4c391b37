#include "cli/batch.h"

#include "cli/common.h"
#include "cli/process.h"
#include "import/feed.h"
#include "kernel/memory.h"
#include "kernel/parallel.h"
#include "show/render/scene.h"
#include "show/report/json.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { QUEUED_PER_THREAD = 512 };

/* In seconds: for one attempt, and for a round of them, after which their results are printed. */
static const double ATTEMPT = 0.1, ROUND = 0.25;

/* A problem that has been read, and waits for its turn to be printed. */
struct queued {
    struct entry entry;
    char *output; /* if it has one of its own */
    bool was_tried, is_done;
    struct text printed, remarks; /* by its attempt */
    size_t result;
};

struct batch {
    const struct batch_command *command;
    const struct options *options;
    size_t done;
    char **stems; /* of the operands, sorted, once the folder of -o is ready */
    bool made_folder;
    struct fault fault; /* why the next problem cannot be saved, which ends the batch */

    const char *pack; /* the source whose results are being counted, or NULL */
    size_t counts[MOST_RESULTS], refused, unexpected;

    struct queued *queue;
    size_t queued, room;
    struct effort share; /* of each attempt, with the round's deadline */
};

enum status refuse_puzzle(const struct options *options, const struct puzzle *puzzle,
                          const struct fault *fault)
{
    if (options->json && (options->operand_count > 1 || puzzle->level)) {
        char *error = fault_text(fault);
        json_t *object = json_object();
        json_put_origin(object, puzzle);
        json_put(object, "error", json_string(error));
        free(error);
        print_json(options->out, object);
    }
    return report_fault(puzzle->source, fault);
}

/* NAME for PATH/NAME.EXTENSION, and NAME-3 for the third problem of that pack. */
static char *stem_of(const char *source, size_t level)
{
    const char *name = name_of(source);
    const int length = (int)stem_length(name);
    if (level && is_standard(source))
        return text_format("level-%zu", level);
    return level ? text_format("%.*s-%zu", length, name, level) : text_format("%.*s", length, name);
}

static int compare_stems(const void *left, const void *right)
{
    return strcmp(*(char *const *)left, *(char *const *)right);
}

static bool refuse_clash(const struct batch *batch, const char *stem, struct fault *fault)
{
    return reject(fault, "two problems would both be saved as %s/%s%s", batch->options->output,
                  stem, batch->command->ending);
}

static bool open_folder(struct batch *batch, struct fault *fault)
{
    const struct options *options = batch->options;
    batch->stems = allocate(options->operand_count, sizeof *batch->stems);
    for (size_t i = 0; i < options->operand_count; i++)
        batch->stems[i] = stem_of(options->operands[i], 0);
    qsort(batch->stems, options->operand_count, sizeof *batch->stems, compare_stems);
    for (size_t i = 1; i < options->operand_count; i++)
        if (strcmp(batch->stems[i - 1], batch->stems[i]) == 0)
            return refuse_clash(batch, batch->stems[i], fault);
    batch->made_folder = access(options->output, F_OK) != 0;
    return output_folder_is_ready(options, fault);
}

/* Where one of several problems is saved, as a new string; or NULL, with the batch's fault set. */
static char *find_output(struct batch *batch, const struct entry *entry)
{
    const struct options *options = batch->options;
    struct fault fault;
    char *stem = stem_of(entry->source, entry->level), *path = NULL;
    if ((batch->stems || open_folder(batch, &fault)) &&
        (!entry->level ||
         !bsearch(&stem, batch->stems, options->operand_count, sizeof stem, compare_stems) ||
         refuse_clash(batch, stem, &fault)))
        path = text_format("%s/%s%s", options->output, stem, batch->command->ending);
    else
        batch->fault = fault;
    free(stem);
    return path;
}

static void print_heading(const struct batch *batch, const struct entry *entry)
{
    fputs(batch->done ? "\n== " : "== ", stdout);
    print_harmless(stdout, entry->source);
    if (entry->level)
        printf(", number %zu", entry->level);
    if (entry->title) {
        fputs(": ", stdout);
        print_harmless(stdout, entry->title);
    }
    putchar('\n');
}

/* JSON leaves no room for the summary on standard output. */
static void end_pack(struct batch *batch)
{
    if (!batch->pack)
        return;
    FILE *out = batch->options->json ? stderr : stdout;
    size_t total = batch->refused;
    for (size_t i = 0; i < batch->command->result_count; i++)
        total += batch->counts[i];
    fflush(stdout);
    fputs(batch->options->json ? "pagoda: " : "\n== ", out);
    print_harmless(out, batch->pack);
    fprintf(out, ": %zu problem%s", total, plural((int64_t)total));
    for (size_t i = 1; i <= batch->command->result_count; i++) {
        const size_t result = i % batch->command->result_count;
        if (batch->counts[result])
            fprintf(out, ", %zu %s", batch->counts[result], batch->command->results[result]);
    }
    if (batch->refused)
        fprintf(out, ", %zu refused", batch->refused);
    if (batch->unexpected)
        fprintf(out, "; %zu not as expected", batch->unexpected);
    fputs(".\n", out);
    batch->pack = NULL;
}

static void count_result(struct batch *batch, const struct entry *entry, enum status status,
                         size_t result)
{
    if (entry->level == 1) {
        memset(batch->counts, 0, sizeof batch->counts);
        batch->refused = batch->unexpected = 0;
        batch->pack = entry->source;
    }
    ++*(status == STATUS_BAD_INPUT ? &batch->refused : &batch->counts[result]);
    batch->unexpected += status == STATUS_FAILED;
}

static bool is_one_of_several(const struct batch *batch, const struct entry *entry)
{
    return batch->options->operand_count > 1 || entry->level;
}

static struct options options_for(const struct batch *batch, const struct queued *queued)
{
    struct options options = *batch->options;
    options.output = queued->output ? queued->output : options.output;
    return options;
}

static enum status run_entry(struct batch *batch, struct queued *queued)
{
    const struct entry *entry = &queued->entry;
    const struct options options = options_for(batch, queued);
    enum status status = STATUS_DONE;
    if (entry->level <= 1)
        end_pack(batch);
    if (is_one_of_several(batch, entry) && !options.json)
        print_heading(batch, entry);
    if (queued->is_done && queued->remarks.size > 0) {
        fflush(stdout);
        fputs(queued->remarks.bytes, stderr);
    }
    if (queued->is_done) {
        fputs(queued->printed.bytes, stdout);
    } else {
        queued->result = 0;
        status = batch->command->run(&options, entry, &queued->result);
    }
    count_result(batch, entry, status, queued->result);
    batch->done++;
    return status;
}

static void attempt(void *context, size_t index, unsigned worker)
{
    (void)worker;
    const struct batch *batch = context;
    struct queued *queued = &batch->queue[index];
    if (queued->was_tried || effort_spent(&batch->share))
        return;
    struct effort effort = batch->share;
    effort.deadline = seconds_now() + fmin(ATTEMPT, batch->options->seconds);
    struct options options = options_for(batch, queued);
    options.attempt = &effort;
    options.out = text_open(&queued->printed);
    divert_complaints(text_open(&queued->remarks));
    queued->is_done = batch->command->run(&options, &queued->entry, &queued->result) == STATUS_DONE;
    queued->was_tried = true;
    divert_complaints(NULL);
    text_close(&queued->printed);
    text_close(&queued->remarks);
}

static void run_round(struct batch *batch)
{
    const struct effort whole = effort_begin(batch->options);
    batch->share = effort_divided(&whole, whole.threads);
    batch->share.deadline = seconds_now() + ROUND;
    parallel_for(whole.threads, batch->queued, attempt, batch);
}

/* Reads no further ahead than has been written, so that each answer comes without the next line. */
static void fill_queue(struct batch *batch, struct feed *feed)
{
    while (batch->queued < batch->room && batch->fault.kind == FAULT_NONE && !interrupted()) {
        const bool may_wait = feed_may_wait(feed);
        if (may_wait && batch->queued > 0)
            return;
        if (may_wait)
            fflush(stdout);
        struct queued next = {0};
        if (!feed_next(feed, &next.entry))
            return;
        if (!batch->options->output || !is_one_of_several(batch, &next.entry) ||
            (next.output = find_output(batch, &next.entry)))
            batch->queue[batch->queued++] = next;
        else
            entry_clear(&next.entry);
    }
}

static void drop_queued(struct batch *batch, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        entry_clear(&batch->queue[i].entry);
        free(batch->queue[i].output);
        free(batch->queue[i].printed.bytes);
        free(batch->queue[i].remarks.bytes);
    }
    batch->queued -= count;
    memmove(batch->queue, batch->queue + count, batch->queued * sizeof *batch->queue);
}

/* Deals with the first in the queue, and those after it that have been tried. */
static bool run_queued(struct batch *batch, enum status *worst)
{
    if (batch->queued > 1)
        run_round(batch);
    size_t count = 0;
    bool goes_on;
    do {
        struct queued *queued = &batch->queue[count];
        goes_on = (queued->is_done || !interrupted()) && !ferror(stdout);
        *worst = worse_status(*worst, goes_on ? run_entry(batch, queued) : STATUS_UNDECIDED);
    } while (++count < batch->queued && goes_on && batch->queue[count].was_tried);
    drop_queued(batch, count);
    return goes_on;
}

enum status batch_run(const struct batch_command *command, const struct options *options)
{
    const bool is_plain = options->json || !wants_colour(stdout);
    const bool is_shared = command->makes_attempts && options->threads > 1 && is_plain;
    struct batch batch = {command, options,
                          .room = is_shared ? QUEUED_PER_THREAD * options->threads : 1};
    batch.queue = reallocate(NULL, batch.room, sizeof *batch.queue);
    struct feed *feed = feed_open((const char *const *)options->operands, options->operand_count,
                                  &options->problem);
    enum status worst = STATUS_DONE;
    do
        fill_queue(&batch, feed);
    while (batch.queued > 0 && run_queued(&batch, &worst));
    drop_queued(&batch, batch.queued);
    free(batch.queue);
    end_pack(&batch);
    if (batch.fault.kind != FAULT_NONE)
        worst = report_fault(NULL, &batch.fault);
    feed_close(feed);
    if (batch.made_folder)
        rmdir(options->output); /* only if nothing went into it */
    for (size_t i = 0; batch.stems && i < options->operand_count; i++)
        free(batch.stems[i]);
    free(batch.stems);
    return worst;
}
