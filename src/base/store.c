#include "base/store.h"

#include "base/file.h"
#include "base/system.h"
#include "base/text.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { MOST_LINKS = 40, PERMISSIONS = 0777 };

static bool cannot_write(const char *path, struct fault *fault)
{
    return fail(fault, FAULT_MALFORMED, "%s cannot be written: %s", path, strerror(errno));
}

char *folder_of(const char *path)
{
    const char *slash = strrchr(path, '/');
    if (!slash)
        return text_format(".");
    return text_format("%.*s", slash == path ? 1 : (int)(slash - path), path);
}

const char *name_of(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

size_t stem_length(const char *name)
{
    const char *dot = strrchr(name, '.');
    return dot && dot > name ? (size_t)(dot - name) : strlen(name);
}

bool is_device(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 && !S_ISREG(status.st_mode) && !S_ISDIR(status.st_mode);
}

bool is_open_as(int descriptor, const struct stat *file)
{
    struct stat open;
    return fstat(descriptor, &open) == 0 && open.st_dev == file->st_dev &&
           open.st_ino == file->st_ino;
}

bool is_stream(const char *path)
{
    return is_standard(path) || is_device(path);
}

bool make_folders(const char *path, unsigned mode, struct fault *fault)
{
    char *partial = text_format("%s/", path);
    bool made = true;
    for (char *slash = partial; made && (slash = strchr(slash + 1, '/'));) {
        struct stat status;
        *slash = '\0';
        if (mkdir(partial, mode) != 0 && (stat(partial, &status) != 0 || !S_ISDIR(status.st_mode)))
            made = fail(fault, FAULT_MALFORMED, "the folder %s cannot be made: %s", partial,
                        strerror(errno));
        *slash = '/';
    }
    free(partial);
    return made;
}

static bool write_all(int descriptor, const char *bytes, size_t size)
{
    for (ssize_t written; size > 0; bytes += written, size -= (size_t)written)
        if ((written = write(descriptor, bytes, size)) < 0)
            return false;
    return true;
}

/* Unlike realpath, this also follows a link to a file that is not there yet. */
static char *follow_links(const char *path)
{
    char *real = text_format("%s", path), target[PATH_MAX];
    ssize_t length;
    for (int i = 0; i < MOST_LINKS && (length = readlink(real, target, sizeof target)) > 0; i++) {
        const int folder = *target == '/' ? 0 : (int)(name_of(real) - real);
        char *next = text_format("%.*s%.*s", folder, real, (int)length, target);
        free(real);
        real = next;
    }
    return real;
}

static bool wait_for_lock(int descriptor)
{
    while (fcntl(descriptor, F_SETLKW, &(struct flock){.l_type = F_WRLCK}) != 0)
        if (errno != EINTR && errno != EDEADLK) /* which threads that hold other locks can give */
            return false;
    return true;
}

static bool has_name(int descriptor, const char *name)
{
    struct stat named;
    return lstat(name, &named) == 0 && is_open_as(descriptor, &named);
}

/* A draft that still has its name once its lock is free was left by a run that died. False if there
 * is no telling. */
static bool wait_for_draft(const char *name)
{
    const int descriptor = open(name, O_WRONLY | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC);
    if (descriptor < 0)
        return errno == ENOENT;
    const bool is_gone =
        wait_for_lock(descriptor) && (!has_name(descriptor, name) || unlink(name) == 0);
    close(descriptor);
    return is_gone;
}

/* The name is hashed (by FNV-1a), since it may be as long as a name can be. */
static char *draft_name(const char *path, unsigned number)
{
    uint64_t hash = UINT64_C(0xcbf29ce484222325);
    for (const char *at = name_of(path); *at; at++)
        hash = (hash ^ (unsigned char)*at) * UINT64_C(0x100000001b3);
    return text_format("%.*s.pagoda-%" PRIx64 "-%u", (int)(name_of(path) - path), path, hash,
                       number);
}

struct draft draft_open(const char *path, unsigned flags)
{
    struct draft draft = {follow_links(path), .flags = flags};
    draft.error = is_standard(path) ? ESPIPE : 0;
    for (unsigned number = 0; !draft.temporary && !draft.error;) {
        struct stat old;
        const bool replaces = stat(path, &old) == 0;
        if (replaces && !S_ISREG(old.st_mode) && !S_ISDIR(old.st_mode)) {
            draft.error = ESPIPE;
            break;
        }
        char *name = draft_name(draft.path, number);
        draft.descriptor = open(name, O_CREAT | O_EXCL | O_WRONLY | O_CLOEXEC,
                                replaces || flags & STORE_SECRET ? 0600 : 0666);
        if (draft.descriptor < 0 && errno != EEXIST)
            draft.error = errno;
        else if (draft.descriptor < 0)
            number += !wait_for_draft(name);
        else if (wait_for_lock(draft.descriptor) && !has_name(draft.descriptor, name))
            close(draft.descriptor); /* another run took it for dead before it was locked */
        else
            draft.temporary = text_format("%s", name);
        free(name);
    }
    return draft;
}

/* Only root can give a file away. What its group might do is not granted to another group. */
static void copy_permissions(int descriptor, const struct stat *old)
{
    const bool keeps_group = fchown(descriptor, old->st_uid, old->st_gid) == 0 ||
                             fchown(descriptor, (uid_t)-1, old->st_gid) == 0;
    fchmod(descriptor, old->st_mode & (keeps_group ? PERMISSIONS : PERMISSIONS & ~S_IRWXG));
}

/* Some file systems cannot be asked to. */
static bool flush_to_disk(int descriptor)
{
    return fsync(descriptor) == 0 || errno == EINVAL;
}

bool draft_fill(struct draft *draft, const void *bytes, size_t size, struct fault *fault)
{
    struct stat old;
    const bool replaces = stat(draft->path, &old) == 0;
    if (replaces && draft->flags & STORE_KEY)
        return fail(fault, FAULT_MALFORMED, "%s is already there", draft->path);
    if (replaces && draft->temporary)
        copy_permissions(draft->descriptor, &old);
    /* Short of a flush, only closing tells whether a network's file system took the bytes. But it
     * would give up the lock, so that is left until the file is in place. */
    errno = draft->error;
    return (draft->temporary && write_all(draft->descriptor, bytes, size) &&
            ((draft->flags & STORE_LAZY && !replaces) || flush_to_disk(draft->descriptor))) ||
           cannot_write(draft->path, fault);
}

/* A folder that we may not read cannot be flushed. */
static bool flush_folder(const char *folder, bool (*flush)(int descriptor), struct fault *fault)
{
    const int descriptor = open(folder, O_RDONLY | O_CLOEXEC);
    if (descriptor < 0)
        return true;
    const bool flushed = flush(descriptor) || cannot_write(folder, fault);
    close(descriptor);
    return flushed;
}

bool flush_batch(const char *folder, struct fault *fault)
{
    return flush_folder(folder, flush_file_system, fault);
}

static bool put_in_place(struct draft *draft, struct fault *fault)
{
    if (rename(draft->temporary, draft->path) != 0)
        return cannot_write(draft->path, fault);
    free(draft->temporary);
    draft->temporary = NULL;
    return close(draft->descriptor) == 0 || cannot_write(draft->path, fault);
}

/* A new name is safe only once its folder is. */
bool drafts_commit(struct draft *first, struct draft *second, struct fault *fault)
{
    if (!put_in_place(first, fault) || (second && !put_in_place(second, fault)))
        return false;
    char *folder = folder_of(first->path), *other = folder_of((second ? second : first)->path);
    const bool flushed =
        first->flags & STORE_LAZY ||
        (flush_folder(folder, flush_to_disk, fault) &&
         (strcmp(folder, other) == 0 || flush_folder(other, flush_to_disk, fault)));
    free(other);
    free(folder);
    return flushed;
}

void draft_discard(struct draft *draft)
{
    if (draft->temporary) {
        unlink(draft->temporary);
        close(draft->descriptor);
    }
    free(draft->path);
    free(draft->temporary);
}

bool renew_file(const char *path, const void *bytes, size_t size)
{
    struct stat status;
    struct bytes old = {0};
    const bool is_same = stat(path, &status) == 0 && S_ISREG(status.st_mode) &&
                         (size_t)status.st_size == size &&
                         file_read(path, size, &old, &(struct fault){0}) && old.size == size &&
                         memcmp(old.data, bytes, size) == 0;
    free(old.data);
    return is_same && utimensat(AT_FDCWD, path, NULL, 0) == 0;
}

bool can_store(const char *path, struct fault *fault)
{
    struct draft trial = draft_open(path, STORE_SECRET);
    char *folder = folder_of(trial.path);
    const bool can =
        trial.temporary || fail(fault, FAULT_MALFORMED, "the folder %s cannot be written: %s",
                                folder, strerror(trial.error));
    free(folder);
    draft_discard(&trial);
    return can;
}

static bool write_device(const char *path, const void *bytes, size_t size, struct fault *fault)
{
    const int descriptor = open(path, O_WRONLY);
    const bool written =
        (descriptor >= 0 && write_all(descriptor, bytes, size)) || cannot_write(path, fault);
    if (descriptor >= 0)
        close(descriptor);
    return written;
}

bool store_file(const char *path, const void *bytes, size_t size, unsigned flags,
                struct fault *fault)
{
    if (flags == STORE_REPLACE && is_device(path))
        return write_device(path, bytes, size, fault);
    struct draft draft = draft_open(path, flags);
    const bool stored =
        draft_fill(&draft, bytes, size, fault) && drafts_commit(&draft, NULL, fault);
    draft_discard(&draft);
    return stored;
}

char *with_ending(const char *path, const char *old_ending, const char *new_ending)
{
    const char *dot = strrchr(path, '.');
    const size_t stem = dot && strcmp(dot, old_ending) == 0 ? (size_t)(dot - path) : strlen(path);
    return text_format("%.*s%s", (int)stem, path, new_ending);
}
