/* Files that are written whole or not at all, and are on the disk once that has succeeded, unless
 * they are lazy. A file that is replaced keeps its permissions, and a link is written through.
 * Faults name the path. */
#ifndef PAGODA_BASE_STORE_H
#define PAGODA_BASE_STORE_H

#include "kernel/fault.h"

#include <sys/stat.h>

enum store_flags {
    STORE_REPLACE = 0,
    STORE_KEY = 1,    /* never replaces a file */
    STORE_SECRET = 2, /* only its owner may read it */
    STORE_LAZY = 4,   /* unless it replaces a file, it is left to the system or to flush_batch */
};

/* The file that is to take the place of a path. It is also that path's lock, until it is committed
 * or discarded. Drafts of one path do not nest. */
struct draft {
    char *path;      /* with links followed */
    char *temporary; /* or NULL */
    unsigned flags;
    int descriptor, error;
};

/* Waits until no other process has a draft of this path, where the file system has locks. If none
 * can be made, filling it says why. "-" and devices have none. Discard it whatever happens. */
struct draft draft_open(const char *path, unsigned flags);
bool draft_fill(struct draft *draft, const void *bytes, size_t size, struct fault *fault);
bool drafts_commit(struct draft *first, struct draft *second /* or NULL */, struct fault *fault);
void draft_discard(struct draft *draft);

/* All four. A device or a pipe is simply written to. */
bool store_file(const char *path, const void *bytes, size_t size, unsigned flags,
                struct fault *fault);

/* Puts the lazy files of this folder on the disk, at a fraction of the cost of each alone. */
bool flush_batch(const char *folder, struct fault *fault);

/* If the file holds just these bytes, dates it now as if it had been written, and is true. */
bool renew_file(const char *path, const void *bytes, size_t size);

/* Whether a file could be written at this path now. */
bool can_store(const char *path, struct fault *fault);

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

/* The length of such a name without its ending. */
size_t stem_length(const char *name);

/* The path with one ending in place of another, or added if it lacks that. The caller frees it. */
char *with_ending(const char *path, const char *old_ending, const char *new_ending);

#endif
