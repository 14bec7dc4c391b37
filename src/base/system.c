#define _GNU_SOURCE /* NOLINT */

#include "base/system.h"

#include "base/file.h"

#include <math.h>
#include <sched.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <time.h>
#include <unistd.h>

static double lesser(double a, double b)
{
    return a < b ? a : b;
}

/* The first number in a file, divided by the second if there is one. "max", -1 and a missing file
 * all mean that there is no limit. */
static double read_limit(const char *folder, const char *name)
{
    char *path = text_format("%s/%s", folder, name), *rest;
    struct bytes file;
    double limit = INFINITY;
    if (file_read(path, BUFSIZ, &file, &(struct fault){0})) {
        const long long first = strtoll(file.data, &rest, 10), second = strtoll(rest, NULL, 10);
        if (first > 0)
            limit = (double)first / (second > 0 ? (double)second : 1);
    }
    free(file.data);
    free(path);
    return limit;
}

static double memory_v1(const char *group)
{
    return read_limit(group, "memory.limit_in_bytes");
}

static double memory_v2(const char *group)
{
    return lesser(read_limit(group, "memory.max"), read_limit(group, "memory.high"));
}

static double cores_v1(const char *group)
{
    const double quota = read_limit(group, "cpu.cfs_quota_us");
    return isinf(quota) ? quota : quota / read_limit(group, "cpu.cfs_period_us");
}

static double cores_v2(const char *group)
{
    return read_limit(group, "cpu.max");
}

/* The limits of a group's ancestors bind it too. A container may see only the last of them, under
 * the name of the root. */
static double least_on_path(const char *root, const char *controller, const char *path,
                            double (*limit_of)(const char *group))
{
    char *group = text_format("%s/sys/fs/cgroup/%s%s", root, controller, path);
    const char *top = group + strlen(group) - strlen(path);
    double least = limit_of(group);
    for (char *slash; strcmp(path, "/") != 0 && (slash = strrchr(top, '/'));) {
        *slash = '\0';
        least = lesser(least, limit_of(group));
    }
    free(group);
    return least;
}

static bool lists(char *controllers, const char *controller)
{
    for (char *rest = controllers; rest;)
        if (strcmp(text_cut(&rest, ","), controller) == 0)
            return true;
    return false;
}

/* Each line of /proc/self/cgroup is NUMBER:CONTROLLERS:PATH, with no controllers in version 2. */
static double cgroup_limit(const char *root, const char *controller, double (*v1)(const char *),
                           double (*v2)(const char *))
{
    char *list = text_format("%s/proc/self/cgroup", root);
    struct bytes file;
    file_read(list, 1 << 16, &file, &(struct fault){0});
    double least = INFINITY;
    for (char *rest = file.data; rest;) {
        char *line = text_cut(&rest, "\n");
        text_cut(&line, ":");
        char *controllers = text_cut(&line, ":");
        if (line && !*controllers)
            least = lesser(least, least_on_path(root, ".", line, v2));
        else if (line && lists(controllers, controller))
            least = lesser(least, least_on_path(root, controller, line, v1));
    }
    free(file.data);
    free(list);
    return least;
}

double cgroup_memory(const char *root)
{
    return cgroup_limit(root, "memory", memory_v1, memory_v2);
}

double cgroup_cores(const char *root)
{
    return cgroup_limit(root, "cpu", cores_v1, cores_v2);
}

static double own_limit(int resource)
{
    struct rlimit limit;
    return getrlimit(resource, &limit) == 0 ? (double)limit.rlim_cur : INFINITY;
}

size_t system_memory(void)
{
    const double machine = (double)sysconf(_SC_PHYS_PAGES) * (double)sysconf(_SC_PAGESIZE);
    return (size_t)lesser(lesser(machine, cgroup_memory("")),
                          lesser(own_limit(RLIMIT_AS), own_limit(RLIMIT_DATA)));
}

size_t default_memory(void)
{
    return system_memory() / 2;
}

size_t table_memory(size_t limit)
{
    return limit / 4 * 3;
}

static long usable_cores(void)
{
#ifdef __linux__
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) == 0)
        return CPU_COUNT(&allowed);
#endif
    return sysconf(_SC_NPROCESSORS_ONLN);
}

/* A part of a core needs a thread too. */
unsigned system_cores(void)
{
    const double share = cgroup_cores("");
    long cores = usable_cores();
    while ((double)(cores - 1) >= share)
        cores--;
    return cores > 1 ? (unsigned)cores : 1;
}

/* glibc has asked the processor already. In a virtual machine, asking again is 5% of a start. */
#if defined __x86_64__ && __has_include(<sys/platform/x86.h>)
#include <sys/platform/x86.h>
#endif

bool system_has_avx2(void)
{
#ifdef CPU_FEATURE_ACTIVE
    return CPU_FEATURE_ACTIVE(AVX2) && CPU_FEATURE_ACTIVE(BMI2);
#elif defined __x86_64__
    return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2");
#else
    return false;
#endif
}

double seconds_now(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + 1e-9 * (double)now.tv_nsec;
}

bool flush_file_system(int descriptor)
{
#ifdef __linux__
    return syncfs(descriptor) == 0;
#else
    sync();
    return fsync(descriptor) == 0;
#endif
}

#ifdef __linux__
#include <stdio_ext.h>

static ssize_t append(void *cookie, const char *bytes, size_t size)
{
    struct text *text = cookie;
    if (text->size + size >= text->capacity) {
        const size_t capacity = text->size + text->size / 2 + size + 1;
        char *larger = realloc(text->bytes, capacity);
        if (!larger)
            return 0;
        text->bytes = larger;
        text->capacity = capacity;
    }
    memcpy(text->bytes + text->size, bytes, size);
    text->size += size;
    text->bytes[text->size] = '\0';
    return (ssize_t)size;
}

/* Only for ftell. */
static int tell(void *cookie, off64_t *offset, int whence)
{
    const bool stays = *offset == 0 && whence != SEEK_SET;
    *offset = (off64_t)((const struct text *)cookie)->size;
    return stays ? 0 : -1;
}

/* When glibc's open_memstream cannot grow, it drops the write and leaves no trace of that. */
FILE *open_text_stream(struct text *text)
{
    *text = (struct text){.bytes = calloc(1, 1), .capacity = 1};
    FILE *out = fopencookie(text, "w", (cookie_io_functions_t){.write = append, .seek = tell});
    if (out)
        __fsetlocking(out, FSETLOCKING_BYCALLER); /* a text has one writer at a time */
    return out;
}
#else
FILE *open_text_stream(struct text *text)
{
    return open_memstream(&text->bytes, &text->size);
}
#endif
