/* Files that are written whole or not at all, and are on the disk once that has succeeded. A file
 * that is replaced keeps its permissions, and a link is written through. Faults name the path. */
#ifndef PAGODA_BASE_STORE_H
#define PAGODA_BASE_STORE_H

#include "kernel/fault.h"

#include <sys/stat.h>

enum store_flags {
    STORE_REPLACE = 0,
    STORE_KEY = 1,    /* never replaces a file */
    STORE_SECRET = 2, /* only its owner may read it */
    STORE_BATCH = 4,  /* one of many: unless it replaces a file, it may wait for flush_batch */
};

/* A file that is complete on the disk but does not have its name yet. */
struct staged {
    char *path;      /* with links followed */
    char *temporary; /* or NULL */
    unsigned flags;
};

/* Discard a staged file whether or not these fail. */
bool stage_file(struct staged *staged, const char *path, const void *bytes, size_t size,
                unsigned flags, struct fault *fault);
bool commit_files(struct staged *first, struct staged *second /* or NULL */, struct fault *fault);
void discard_file(struct staged *staged);

/* All three, for a key under its lock. A device or a pipe is simply written to. */
bool store_file(const char *path, const void *bytes, size_t size, unsigned flags,
                struct fault *fault);

/* Puts the batch that went into this folder on the disk, at a fraction of the cost of each alone.
 */
bool flush_batch(const char *folder, struct fault *fault);

/* Whether a file could be staged for this path now. */
bool can_store(const char *path, struct fault *fault);

struct lock {
    char *path;
    int descriptor;
};

/* Waits until no other process holds the lock of this path, which need not exist. Nothing is locked
 * for "-" or a device, or where the file system has no locks. Locks of one path do not nest. */
struct lock lock_file(const char *path);
void unlock_file(struct lock lock);

/* Whether this is the file that the descriptor has open. */
bool is_open_as(int descriptor, const struct stat *file);

/* Whether the path leads to something that is neither a file nor a folder. */
bool is_device(const char *path);

/* Whether it is "-" or a device, and so has no place on the disk. */
bool is_stream(const char *path);

/* Makes the folder and those above it, where they are missing. */
bool make_folders(const char *path, unsigned mode, struct fault *fault);

/* The folder that holds `path`, which the caller frees. */
char *folder_of(const char *path);

/* What follows the last slash, if there is one. */
const char *name_of(const char *path);

/* The path with one ending in place of another, or added if it lacks that. The caller frees it. */
char *with_ending(const char *path, const char *old_ending, const char *new_ending);

#endif
