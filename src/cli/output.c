#include "cli/output.h"

#include "base/store.h"
#include "cli/earlier.h"
#include "cli/keys.h"
#include "cli/stop.h"
#include "solve/jobs/job.h"

#include <errno.h>
#include <fcntl.h>
#include <math.h>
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

void begin_output(struct options *options)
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
    return options->no_sign || signing_key(options->key, fault);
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

bool finish_output(struct options *options, struct fault *fault)
{
    const bool flushed = !batch_folder || flush_batch(batch_folder, fault);
    free(batch_folder);
    batch_folder = NULL;
    set_clear(&options->inputs);
    forget_signing_key();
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

/* A new string, or NULL if there is no key. */
static char *signature_of(const struct options *options, const struct answer *answer,
                          struct fault *fault)
{
    const struct secret_key *key = signing_key(options->key, fault);
    char *comment =
        text_format("pagoda certificate, claim %s", claim_label(answer->certificate->claim).text);
    char *text =
        key ? signature_text(key, (struct bytes){answer->text, answer->size}, comment) : NULL;
    free(comment);
    return text;
}

bool write_signature(const struct options *options, const char *path, const struct answer *answer,
                     struct fault *fault)
{
    char *beside = signature_path(path);
    char *text = may_replace(options, beside, fault) ? signature_of(options, answer, fault) : NULL;
    const bool written = text && (renew_file(beside, text, strlen(text)) ||
                                  store_file(beside, text, strlen(text), STORE_REPLACE, fault));
    free(text);
    free(beside);
    return written;
}

static bool remove_file(const char *path, struct fault *fault)
{
    return unlink(path) == 0 || errno == ENOENT ||
           fail(fault, FAULT_MALFORMED, "%s cannot be removed: %s", path, strerror(errno));
}

/* Another run may have put its file in place, and be about to put the signature beside it. */
static bool remove_signature_of(const struct options *options, const char *path,
                                struct fault *fault)
{
    char *beside = signature_path(path);
    struct draft lock = draft_open(beside, STORE_SECRET);
    const bool removed =
        !exists(beside) || (may_replace(options, beside, fault) && remove_file(beside, fault));
    draft_discard(&lock);
    free(beside);
    return removed;
}

struct draft output_draft(const char *path)
{
    return draft_open(path, batch_folder ? STORE_LAZY : STORE_REPLACE);
}

/* Both files are complete before either old one is touched, and the old signature goes first, so
 * that it is never found beside the new file. A file that is reached through a link may have one
 * beside its real name too. */
bool write_output(const struct options *options, const char *path, struct draft *file,
                  struct bytes bytes, const char *signature, struct fault *fault)
{
    if (is_standard(path)) {
        fwrite(bytes.data, 1, bytes.size, stdout); /* a failure is reported at exit */
        return true;
    }
    if (is_device(path))
        return store_file(path, bytes.data, bytes.size, STORE_REPLACE, fault);
    if (!may_replace(options, path, fault) || !draft_fill(file, bytes.data, bytes.size, fault) ||
        (strcmp(file->path, path) != 0 && !remove_signature_of(options, file->path, fault)))
        return false;
    if (!signature)
        return remove_signature_of(options, path, fault) && drafts_commit(file, NULL, fault);
    char *beside = signature_path(path);
    struct draft seal = draft_open(beside, file->flags);
    const bool written = may_replace(options, beside, fault) &&
                         draft_fill(&seal, signature, strlen(signature), fault) &&
                         remove_file(seal.path, fault) && drafts_commit(file, &seal, fault);
    draft_discard(&seal);
    free(beside);
    return written;
}

/* A run that has resumed often has just what it found there. */
static bool is_saved_already(const char *path, struct bytes bytes, const char *signature)
{
    char *beside = signature_path(path);
    const bool is_saved =
        !is_standard(path) && renew_file(path, bytes.data, bytes.size) &&
        (signature ? renew_file(beside, signature, strlen(signature)) : !exists(beside));
    free(beside);
    return is_saved;
}

enum saving save_certificate(const struct options *options, const char *path,
                             const struct answer *answer, const struct question *question,
                             const struct effort *effort, struct fault *fault)
{
    const struct bytes bytes = {answer->text, answer->size};
    char *signature = NULL;
    if (wants_signature(options, path) && !(signature = signature_of(options, answer, fault)))
        return SAVING_FAILED;
    enum saving saving = SAVING_DONE;
    if (!is_saved_already(path, bytes, signature)) {
        struct draft file = output_draft(path);
        if (question && earlier_is_kept(answer, path, question, effort))
            saving = SAVING_KEPT_EARLIER;
        else if (!write_output(options, path, &file, bytes, signature, fault))
            saving = SAVING_FAILED;
        draft_discard(&file);
    }
    free(signature);
    return saving;
}

bool save_result(const struct options *options, struct text *text, struct fault *fault)
{
    const char *path = options->output ? options->output : "-";
    text_close(text);
    if (!is_stream(path))
        defer_stop(); /* so that no temporary file is left */
    struct draft file = output_draft(path);
    const bool saved =
        write_output(options, path, &file, (struct bytes){text->bytes, text->size}, NULL, fault);
    draft_discard(&file);
    free(text->bytes);
    return saved;
}
