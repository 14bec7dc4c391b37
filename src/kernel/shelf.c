#include "kernel/shelf.h"

#include "kernel/memory.h"
#include "kernel/stated_limits.h"

#include <inttypes.h>
#include <stdlib.h>

void shelf_clear(struct shelf *shelf)
{
    free(shelf->kept);
    shelf->kept = NULL;
}

static bool read_label(struct shelf *shelf, struct reader *in, const char *what, bool reuse)
{
    int64_t label;
    if (!read_integer(in, "a label", 0, MAX_LABEL, &label))
        return false;
    if (!shelf->kept)
        shelf->kept = allocate(MAX_LABEL + 1, sizeof *shelf->kept);
    if (reuse && !shelf->kept[label].at)
        return refuse(in, FAULT_MALFORMED, "no %s was kept as %" PRId64, what, label);
    if (!read_line_end(in))
        return false;
    if (!reuse)
        shelf->kept[label] = *in;
    shelf->again = shelf->kept[label];
    shelf->again.fault = in->fault;
    return true;
}

struct reader *shelf_read(struct shelf *shelf, struct reader *in, const char *what)
{
    const bool reuse = reader_take(in, "reuse");
    if ((reuse || reader_take(in, "keep")) && !read_label(shelf, in, what, reuse))
        return NULL;
    return reuse ? &shelf->again : in;
}
