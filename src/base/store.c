#include "base/store.h"

#include "base/file.h"
#include "base/system.h"
#include "base/text.h"

#include <errno.h>
#include <fcntl.h>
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

/* mkstemp would do, but for its mode, which could not be mended without changing the umask. */
static int open_temporary(struct staged *staged, mode_t mode)
{
    char *folder = folder_of(staged->path);
    int descriptor = -1;
    for (unsigned attempt = 0; descriptor < 0 && (attempt == 0 || errno == EEXIST); attempt++) {
        char *name = text_format("%s/.pagoda-%ld-%u", folder, (long)getpid(), attempt);
        descriptor = open(name, O_CREAT | O_EXCL | O_WRONLY | O_CLOEXEC, mode);
        if (descriptor >= 0)
            staged->temporary = name;
        else
            free(name);
    }
    free(folder);
    return descriptor;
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

bool stage_file(struct staged *staged, const char *path, const void *bytes, size_t size,
                unsigned flags, struct fault *fault)
{
    *staged = (struct staged){.path = follow_links(path), .flags = flags};
    struct stat old;
    const bool replaces = stat(staged->path, &old) == 0;
    if (replaces && flags & STORE_KEY)
        return fail(fault, FAULT_MALFORMED, "%s is already there", path);
    const int descriptor = open_temporary(staged, replaces || flags & STORE_SECRET ? 0600 : 0666);
    if (descriptor < 0)
        return cannot_write(path, fault);
    if (replaces)
        copy_permissions(descriptor, &old);
    const bool written = write_all(descriptor, bytes, size) &&
                         ((flags & STORE_BATCH && !replaces) || flush_to_disk(descriptor));
    return (close(descriptor) == 0 && written) || cannot_write(path, fault);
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

static bool put_in_place(struct staged *staged, struct fault *fault)
{
    if (rename(staged->temporary, staged->path) != 0)
        return cannot_write(staged->path, fault);
    free(staged->temporary);
    staged->temporary = NULL;
    return true;
}

/* A new name is safe only once its folder is. */
bool commit_files(struct staged *first, struct staged *second, struct fault *fault)
{
    if (!put_in_place(first, fault) || (second && !put_in_place(second, fault)))
        return false;
    char *folder = folder_of(first->path), *other = folder_of((second ? second : first)->path);
    const bool flushed =
        first->flags & STORE_BATCH ||
        (flush_folder(folder, flush_to_disk, fault) &&
         (strcmp(folder, other) == 0 || flush_folder(other, flush_to_disk, fault)));
    free(other);
    free(folder);
    return flushed;
}

void discard_file(struct staged *staged)
{
    if (staged->temporary)
        unlink(staged->temporary);
    free(staged->path);
    free(staged->temporary);
}

bool can_store(const char *path, struct fault *fault)
{
    struct staged trial = {.path = follow_links(path)};
    const int descriptor = open_temporary(&trial, 0600);
    const int reason = errno;
    char *folder = folder_of(trial.path);
    const bool can = (descriptor >= 0 && close(descriptor) == 0) ||
                     fail(fault, FAULT_MALFORMED, "the folder %s cannot be written: %s", folder,
                          strerror(reason));
    free(folder);
    discard_file(&trial);
    return can;
}

static bool wait_for_lock(int descriptor)
{
    while (fcntl(descriptor, F_SETLKW, &(struct flock){.l_type = F_WRLCK}) != 0)
        if (errno != EINTR && errno != EDEADLK) /* which threads that hold other locks can give */
            return false;
    return true;
}

/* The lock is a file beside the real one, which its holder removes. So whoever has waited for it
 * must see whether it is still the file of that name. */
struct lock lock_file(const char *path)
{
    struct lock lock = {.descriptor = -1};
    if (is_stream(path))
        return lock;
    char *real = follow_links(path), *folder = folder_of(real);
    lock.path = text_format("%s/.pagoda-lock-%.200s", folder, name_of(real));
    free(folder);
    free(real);
    for (struct stat named;; close(lock.descriptor)) {
        lock.descriptor = open(lock.path, O_CREAT | O_WRONLY | O_NOFOLLOW | O_CLOEXEC, 0666);
        if (lock.descriptor < 0 || !wait_for_lock(lock.descriptor) ||
            (lstat(lock.path, &named) == 0 && is_open_as(lock.descriptor, &named)))
            return lock;
    }
}

void unlock_file(struct lock lock)
{
    if (lock.descriptor >= 0) {
        unlink(lock.path);
        close(lock.descriptor);
    }
    free(lock.path);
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
    const struct lock lock = flags & STORE_KEY ? lock_file(path) : (struct lock){.descriptor = -1};
    struct staged staged;
    const bool stored =
        stage_file(&staged, path, bytes, size, flags, fault) && commit_files(&staged, NULL, fault);
    discard_file(&staged);
    unlock_file(lock);
    return stored;
}

char *with_ending(const char *path, const char *old_ending, const char *new_ending)
{
    const char *dot = strrchr(path, '.');
    const size_t stem = dot && strcmp(dot, old_ending) == 0 ? (size_t)(dot - path) : strlen(path);
    return text_format("%.*s%s", (int)stem, path, new_ending);
}
