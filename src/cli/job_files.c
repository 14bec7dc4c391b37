#include "cli/job_files.h"

#include "base/file.h"
#include "base/store.h"
#include "base/text.h"
#include "base/utf8.h"
#include "cli/process.h"

#include <stdlib.h>
#include <string.h>
#include <time.h>

static char *path_in(const char *folder, const char *name)
{
    return text_format("%s%s%s", folder, *folder && strchr(folder, '\0')[-1] != '/' ? "/" : "",
                       name);
}

char *plan_path(const char *folder)
{
    return path_in(folder, "plan");
}

char *job_path(const char *folder, size_t number)
{
    char name[32];
    snprintf(name, sizeof name, "%03zu.job", number + 1);
    return path_in(folder, name);
}

char *part_path(const char *job_path)
{
    return with_ending(job_path, ".job", ".part");
}

double processor_seconds(void)
{
    return (double)clock() / CLOCKS_PER_SEC;
}

void print_quoted(FILE *out, const char *path)
{
    static const char plain[] = "+-./0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ_"
                                "abcdefghijklmnopqrstuvwxyz";
    const char *quote = path[strspn(path, plain)] ? "'" : "";
    fprintf(out, "%s%s", quote, *path == '-' || *path == '+' ? "./" : "");
    for (struct character next; *path; path += next.bytes) {
        next = character_at(path);
        if (*path == '\'')
            fputs("'\\''", out);
        else if (next.is_harmless)
            fwrite(path, 1, next.bytes, out);
        else
            for (size_t i = 0; i < next.bytes; i++)
                fprintf(out, "'$'\\%03o''", (unsigned char)path[i]);
    }
    fputs(quote, out);
}

/* The caller frees the bytes either way. */
static bool open_file(const char *path, struct bytes *bytes, struct reader *in, struct fault *fault)
{
    *bytes = (struct bytes){0};
    *fault = (struct fault){0};
    return file_read(path, MAX_CERTIFICATE_BYTES, bytes, fault) &&
           reader_init(in, bytes->data, bytes->size, fault);
}

/* The kernel calls a false jump wrong, but in these files it is bad input. */
static bool as_input(bool loaded, struct fault *fault)
{
    if (!loaded && fault->kind == FAULT_WRONG)
        fault->kind = FAULT_MALFORMED;
    return loaded;
}

static bool read_file_end(struct reader *in)
{
    return !reader_more(in) || reader_expected(in, "nothing after \"end\"");
}

bool load_job(const char *path, struct problem *problem, struct job *job, struct fault *fault)
{
    struct bytes bytes;
    struct reader in;
    const bool loaded = open_file(path, &bytes, &in, fault) &&
                        job_read(&in, JOB_HEADING, problem, job) && read_file_end(&in) &&
                        (job->scope < SCOPE_TABLE ||
                         fail(fault, FAULT_MALFORMED, "a table is not one job; use pagoda split"));
    free(bytes.data);
    return as_input(loaded, fault);
}

bool load_part(const char *path, const struct job *job, struct job_part *part,
               const struct effort *effort, struct fault *fault)
{
    struct bytes bytes;
    struct reader in;
    const bool loaded =
        open_file(path, &bytes, &in, fault) && job_part_read(&in, job, part, effort);
    part->seconds = loaded ? stated_seconds(bytes.data) : 0;
    free(bytes.data);
    return loaded;
}

bool load_plan(const char *path, struct problem *problem, struct job *whole, struct job_part *frame,
               const struct effort *effort, struct fault *fault)
{
    struct bytes bytes;
    struct reader in;
    const bool loaded = open_file(path, &bytes, &in, fault) &&
                        job_read(&in, PLAN_HEADING, problem, whole) &&
                        (whole->scope >= SCOPE_TABLE ? read_file_end(&in)
                                                     : job_part_read(&in, whole, frame, effort));
    frame->seconds = loaded ? stated_seconds(bytes.data) : 0;
    free(bytes.data);
    return as_input(loaded, fault);
}
