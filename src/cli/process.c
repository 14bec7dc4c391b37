#include "cli/process.h"

#include "base/file.h"
#include "base/text.h"
#include "config.h"
#include "kernel/memory.h"

#include <ctype.h>
#include <errno.h>
#include <getopt.h>
#include <gmp.h>
#include <signal.h>
#include <sodium.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

static const double MEGABYTE = 1 << 20, MOST_SECONDS = 1e9, MOST_BYTES = 1e13;

static const char *program;
static _Thread_local FILE *diversion;

/* So that GMP and MPFR fail as the rest does. */
static void *gmp_allocate(size_t size)
{
    return reallocate(NULL, size, 1);
}

static void *gmp_reallocate(void *block, size_t old_size, size_t size)
{
    (void)old_size;
    return reallocate(block, size, 1);
}

void process_begin(const char *name)
{
    program = name;
    setvbuf(stderr, NULL, _IOLBF, BUFSIZ);
    signal(SIGXFSZ, SIG_IGN); /* a file too large then fails like any other write, with a message */
    mp_set_memory_functions(gmp_allocate, gmp_reallocate, NULL);
    if (sodium_init() < 0) {
        remark(NULL, "libsodium could not be started");
        exit(FAULT_RESOURCES);
    }
}

int process_end(int status)
{
    errno = 0;
    if (fflush(stdout) == 0 && !ferror(stdout))
        return status;
    struct fault fault;
    fault_set(&fault, FAULT_MALFORMED, "cannot be written%s%s", errno ? ": " : "",
              errno ? strerror(errno) : "");
    complain("standard output", &fault);
    return FAULT_MALFORMED;
}

void print_version(void)
{
    printf("%s " PACKAGE_VERSION " (certificate formats 1 and 2)\n"
           "Free software under the GNU GPL, version 3 or later, with no warranty.\n",
           program);
}

void divert_complaints(FILE *out)
{
    diversion = out;
}

void complain(const char *source, const struct fault *fault)
{
    char *name = text_harmless(source ? source : ""), *words = fault_text(fault);
    fflush(stdout);
    fprintf(diversion ? diversion : stderr, "%s: %s%s%s\n", program, name, source ? ": " : "",
            words);
    free(words);
    free(name);
}

void remark(const char *source, const char *format, ...)
{
    struct fault words = {0};
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(words.reason, sizeof words.reason, format, arguments);
    va_end(arguments);
    complain(source, &words);
}

void option_fault(int result, char *const *argv, struct fault *fault)
{
    if (result == ':')
        fault_set(fault, FAULT_MALFORMED, "%s needs a value", argv[optind - 1]);
    else if (optopt > 0 && optopt <= '~')
        fault_set(fault, FAULT_MALFORMED, "there is no option -%c; see --help", optopt);
    else
        fault_set(fault, FAULT_MALFORMED, "there is no option %s; see --help", argv[optind - 1]);
}

bool parse_seconds(const char *text, double *seconds, struct fault *fault)
{
    char *end;
    *seconds = strtod(text, &end);
    if (end == text || (*end && strcmp(end, "s") != 0) ||
        !(*seconds > 0 && *seconds <= MOST_SECONDS))
        return fail(fault, FAULT_MALFORMED, "--time needs a positive number of seconds, not \"%s\"",
                    text);
    return true;
}

bool parse_memory(const char *text, size_t *bytes, struct fault *fault)
{
    static const char units[] = "KMGT";
    char *end;
    double size = strtod(text, &end);
    const char *unit = *end ? strchr(units, toupper((unsigned char)*end++)) : &units[1];
    for (const char *smaller = units; unit && smaller <= unit; smaller++)
        size *= 1024;
    if (!unit || (*end && strcasecmp(end, "B") != 0 && strcasecmp(end, "iB") != 0) ||
        !(size >= MEGABYTE && size <= MOST_BYTES))
        return fail(fault, FAULT_MALFORMED,
                    "--memory needs a size from 1M to 9T, such as 500M or 2G, not \"%s\"", text);
    *bytes = (size_t)size;
    return true;
}

bool parse_threads(const char *text, unsigned *threads, struct fault *fault)
{
    char *end;
    const long count = strtol(text, &end, 10);
    if (*end || count < 1 || count > MAX_THREADS)
        return fail(fault, FAULT_MALFORMED, "--threads needs a number from 1 to %d, not \"%s\"",
                    MAX_THREADS, text);
    *threads = (unsigned)count;
    return true;
}
