#include "cli/output.h"

#include "base/store.h"
#include "cli/earlier.h"
#include "cli/keys.h"
#include "cli/stop.h"
#include "solve/jobs/job.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* What names a file, whatever path leads to it. */
struct identity {
    int64_t key[2];
};

static struct identity identity_of(const struct stat *file)
{
    return (struct identity){{(int64_t)file->st_dev, (int64_t)file->st_ino}};
}

void note_input(struct set *inputs, const char *path)
{
    struct stat file;
    if ((is_standard(path) ? fstat(STDIN_FILENO, &file) : stat(path, &file)) == 0)
        set_add(inputs, identity_of(&file).key);
}

void note_inputs(struct options *options)
{
    set_init(&options->inputs, 2);
    for (size_t i = 0; i < options->operand_count; i++)
        note_input(&options->inputs, options->operands[i]);
}

/* What the file's first lines show it to be, if that is something that no result may replace. */
static const char *precious_contents(const char *path)
{
    const int descriptor = open(path, O_RDONLY | O_CLOEXEC);
    if (descriptor < 0)
        return "unreadable";
    char head[MAX_KEY_FILE_BYTES + 1] = "";
    const ssize_t size = read(descriptor, head, MAX_KEY_FILE_BYTES);
    close(descriptor);
    const char *what = size < 0                                          ? "unreadable"
                       : is_key_file((struct bytes){head, (size_t)size}) ? "a key"
                       : strstr(head, PLAN_HEADING " ") == head          ? "the plan of a split"
                       : strstr(head, JOB_HEADING " ") == head           ? "a job"
                                                                         : NULL;
    sodium_memzero(head, sizeof head);
    return what;
}

static bool may_replace(const struct options *options, const char *path, struct fault *fault)
{
    struct stat file;
    if (stat(path, &file) != 0)
        return errno == ENOENT ||
               fail(fault, FAULT_MALFORMED, "%.400s cannot be written: %s", path, strerror(errno));
    const bool is_input = set_has(&options->inputs, identity_of(&file).key);
    const char *what = S_ISDIR(file.st_mode)              ? "a folder"
                       : !S_ISREG(file.st_mode)           ? "a device or a pipe"
                       : is_open_as(STDOUT_FILENO, &file) ? "standard output (for which use -o -)"
                       : is_input                         ? "an input of this command"
                       : access(path, W_OK) != 0          ? "write-protected"
                                                          : precious_contents(path);
    return !what || fail(fault, FAULT_MALFORMED, "%s is %s, and will not be replaced", path, what);
}

static char *signature_path(const char *path)
{
    return text_format("%s.minisig", path);
}

bool wants_signature(const struct options *options, const char *path)
{
    return !options->no_sign && !is_stream(path);
}

/* The default key is made now if need be, and so before any thread wants it. */
static bool key_is_usable(const struct options *options, struct fault *fault)
{
    struct secret_key key;
    const bool usable = options->no_sign || key_load(options->key, &key, fault);
    sodium_memzero(&key, sizeof key);
    return usable;
}

static bool is_link(const char *path)
{
    struct stat status;
    return lstat(path, &status) == 0 && S_ISLNK(status.st_mode);
}

static bool exists(const char *path)
{
    return access(path, F_OK) == 0;
}

/* The folder that this process fills with many files, or NULL. */
static char *batch_folder;

bool output_is_safe(const struct options *options, struct fault *fault)
{
    const char *path = options->output;
    if (!path || is_device(path))
        return true;
    if (is_standard(path))
        return !options->json ||
               fail(fault, FAULT_MALFORMED, "--json and -o - cannot share standard output");
    char *beside = signature_path(path);
    const bool has_beside = !options->no_sign || exists(beside);
    /* The folder and the key of a batch have been tried already. */
    const bool safe =
        may_replace(options, path, fault) && (!has_beside || may_replace(options, beside, fault)) &&
        (batch_folder ||
         (can_store(path, fault) && (!has_beside || !is_link(beside) || can_store(beside, fault)) &&
          key_is_usable(options, fault)));
    free(beside);
    return safe;
}

static unsigned store_flags(void)
{
    return batch_folder ? STORE_BATCH : STORE_REPLACE;
}

bool finish_output(struct fault *fault)
{
    const bool flushed = !batch_folder || flush_batch(batch_folder, fault);
    free(batch_folder);
    batch_folder = NULL;
    return flushed;
}

bool output_folder_is_ready(const struct options *options, struct fault *fault)
{
    if (!options->output)
        return true;
    if (is_standard(options->output))
        return fail(fault, FAULT_MALFORMED, "several results need a folder for -o");
    if (!batch_folder)
        batch_folder = text_format("%s", options->output);
    char *inside = text_format("%s/", options->output);
    const bool ready = key_is_usable(options, fault) &&
                       make_folders(options->output, 0777, fault) && can_store(inside, fault);
    free(inside);
    return ready;
}

static bool stage_signature(struct staged *staged, const struct options *options, const char *path,
                            const struct answer *answer, struct fault *fault)
{
    char *beside = signature_path(path);
    struct secret_key key;
    bool staging = may_replace(options, beside, fault) && key_load(options->key, &key, fault);
    if (staging) {
        char *comment = text_format("pagoda certificate, claim %s",
                                    claim_label(answer->certificate->claim).text);
        char *text = signature_text(&key, (struct bytes){answer->text, answer->size}, comment);
        staging = stage_file(staged, beside, text, strlen(text), store_flags(), fault);
        free(text);
        free(comment);
    }
    sodium_memzero(&key, sizeof key);
    free(beside);
    return staging;
}

bool write_signature(const struct options *options, const char *path, const struct answer *answer,
                     struct fault *fault)
{
    struct staged signature = {0};
    const bool written = stage_signature(&signature, options, path, answer, fault) &&
                         commit_files(&signature, NULL, fault);
    discard_file(&signature);
    return written;
}

static bool remove_file(const char *path, struct fault *fault)
{
    return unlink(path) == 0 || errno == ENOENT ||
           fail(fault, FAULT_MALFORMED, "%s cannot be removed: %s", path, strerror(errno));
}

static bool remove_signature_of(const struct options *options, const char *path,
                                struct fault *fault)
{
    char *beside = signature_path(path);
    const bool removed =
        !exists(beside) || (may_replace(options, beside, fault) && remove_file(beside, fault));
    free(beside);
    return removed;
}

/* Both files are complete on the disk before either old one is touched, and the old signature goes
 * first, so that it is never found beside the new file. A file that is reached through a link may
 * have one beside its real name too. */
static bool write_output(const struct options *options, const char *path, struct bytes bytes,
                         const struct answer *to_sign, struct fault *fault)
{
    if (!path || is_standard(path)) {
        fwrite(bytes.data, 1, bytes.size, stdout); /* a failure is reported at exit */
        return true;
    }
    if (is_device(path))
        return store_file(path, bytes.data, bytes.size, STORE_REPLACE, fault);
    struct staged file = {0}, signature = {0};
    const bool written = may_replace(options, path, fault) &&
                         stage_file(&file, path, bytes.data, bytes.size, store_flags(), fault) &&
                         (to_sign ? stage_signature(&signature, options, path, to_sign, fault) &&
                                        remove_file(signature.path, fault)
                                  : remove_signature_of(options, path, fault)) &&
                         remove_signature_of(options, file.path, fault) &&
                         commit_files(&file, to_sign ? &signature : NULL, fault);
    discard_file(&file);
    discard_file(&signature);
    return written;
}

enum saving save_certificate(const struct options *options, const char *path,
                             const struct answer *answer, const struct question *question,
                             const struct effort *effort, struct fault *fault)
{
    const struct lock lock = lock_file(path);
    enum saving saving = SAVING_KEPT_EARLIER;
    if (!question || !earlier_is_kept(answer, path, question, effort))
        saving = write_output(options, path, (struct bytes){answer->text, answer->size},
                              options->no_sign ? NULL : answer, fault)
                     ? SAVING_DONE
                     : SAVING_FAILED;
    unlock_file(lock);
    return saving;
}

bool write_result(const struct options *options, struct bytes bytes, struct fault *fault)
{
    return write_output(options, options->output, bytes, NULL, fault);
}

bool save_result(const struct options *options, struct text *text, struct fault *fault)
{
    const char *path = options->output ? options->output : "-";
    text_close(text);
    if (!is_stream(path))
        defer_stop(); /* so that no temporary file is left */
    const struct lock lock = lock_file(path);
    const bool saved = write_result(options, (struct bytes){text->bytes, text->size}, fault);
    unlock_file(lock);
    free(text->bytes);
    return saved;
}
