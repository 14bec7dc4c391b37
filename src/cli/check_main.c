/* pagoda-check: is this certificate a proof, and of what? */
#include "base/file.h"
#include "base/system.h"
#include "cli/process.h"
#include "config.h"
#include "kernel/certificate.h"
#include "kernel/memory.h"
#include "sign/minisign.h"

#include <errno.h>
#include <getopt.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

static const char usage[] =
    "Usage: pagoda-check [OPTION...] CERT...\n"
    "Checks that each certificate is a proof, and says of what. - is standard input.\n"
    "\n"
    "Options:\n"
    "  --key FILE          also require a good signature by this public key\n"
    "  --signature FILE    a single certificate's signature (default: CERT.minisig)\n"
    "  --time SECONDS      give up on a certificate after this long (default 60)\n"
    "  --memory SIZE       such as 500M or 2G (default: half of the machine's)\n"
    "  --threads N         for an enumeration (default: every core)\n"
    "  --help, --version\n"
    "\n"
    "The last line is \"valid:\" and the claim, \"invalid:\" and the line and reason, or\n"
    "\"unknown:\". Exit status: 0 every certificate is valid; 1 a proof or signature is\n"
    "wrong; 2 malformed, unreadable or bad usage; 3 out of time or memory.\n"
    "\n"
    "Examples:\n"
    "  pagoda-check row5.cert\n"
    "  pagoda-check --key ~/.config/pagoda/pagoda.pub row5.cert\n";

struct settings {
    const char *key_path, *signature_path;
    struct public_key key;
    double seconds;
    size_t memory;
    unsigned threads;
};

static bool is_past(const void *deadline)
{
    return seconds_now() >= *(const double *)deadline;
}

/* Ends the process in the middle of a check. A signal handler may call it. */
static _Noreturn void give_up(const char *last_line)
{
    const bool written = write(STDOUT_FILENO, last_line, strlen(last_line)) > 0;
    _Exit(written ? FAULT_RESOURCES : FAULT_MALFORMED);
}

static void give_up_on_time(int signal_number)
{
    (void)signal_number;
    give_up("unknown: the check ran out of time; see --time and --memory\n");
}

static void give_up_on_memory(void)
{
    fflush(stdout);
    give_up("unknown: out of memory; see --time and --memory\n");
}

/* The kernel looks at the clock between steps, but a hostile certificate can make one step long.
 * Then the alarm ends the process. */
static void cap_time(double seconds)
{
    enum { GRACE_SECONDS = 2 };
    signal(SIGALRM, give_up_on_time);
    fflush(stdout);
    alarm((unsigned)seconds + GRACE_SECONDS);
}

/* Past the cap an allocation fails, which ends the process. */
static void cap_memory(size_t bytes)
{
#ifdef PAGODA_SANITIZED /* the sanitizers map terabytes */
    (void)bytes;
#else
    enum { START_UP_BYTES = 8 << 20 };
    struct rlimit limit;
    if (getrlimit(RLIMIT_DATA, &limit) == 0 && bytes + START_UP_BYTES < limit.rlim_cur) {
        limit.rlim_cur = bytes + START_UP_BYTES;
        setrlimit(RLIMIT_DATA, &limit);
    }
#endif
}

static bool check_signature(const struct settings *settings, const char *path, struct bytes text,
                            struct fault *fault)
{
    char *beside = text_format("%s.minisig", path);
    const char *signature_path = settings->signature_path ? settings->signature_path : beside;
    struct bytes signature;
    struct fault why;
    const bool good =
        file_read(signature_path, MAX_KEY_FILE_BYTES, &signature, &why)
            ? signature_verify(&settings->key, signature, text, fault)
            : fail(fault, FAULT_WRONG, "the signature %s %s", signature_path, why.reason);
    free(signature.data);
    free(beside);
    return good;
}

static bool check_proof(const struct settings *settings, struct bytes text, struct fault *fault)
{
    cap_time(settings->seconds);
    const double deadline = seconds_now() + settings->seconds;
    const struct limits limits = {table_memory(settings->memory), is_past, &deadline,
                                  settings->threads};
    struct certificate certificate;
    const bool valid = certificate_check(&certificate, text.data, text.size, &limits, fault);
    alarm(0);
    if (certificate.has_problem)
        print_statement(stdout, &certificate.problem);
    if (valid)
        print_meaning(stdout, &certificate);
    if (settings->key_path)
        printf("The signature by key %s is good.\n", key_name(settings->key.id).text);
    else
        puts("The signature was not checked: no --key was given.");
    if (valid)
        printf("valid: %s\n", claim_label(certificate.claim).text);
    certificate_clear(&certificate);
    return valid;
}

static void print_refusal(const struct fault *fault)
{
    char *words = fault_text(fault);
    printf(fault->kind == FAULT_RESOURCES ? "unknown: %s; see --time and --memory\n"
                                          : "invalid: %s\n",
           words);
    free(words);
}

/* The file is read once, so the bytes that are verified are the bytes that are checked. */
static enum fault_kind check_file(const struct settings *settings, const char *path)
{
    fputs("Certificate ", stdout);
    print_harmless(stdout, path);
    putchar('\n');
    struct bytes text;
    struct fault fault;
    const bool valid = file_read(path, MAX_CERTIFICATE_BYTES, &text, &fault) &&
                       (!settings->key_path || check_signature(settings, path, text, &fault)) &&
                       check_proof(settings, text, &fault);
    free(text.data);
    if (valid)
        return FAULT_NONE;
    print_refusal(&fault);
    return fault.kind == FAULT_NONE ? FAULT_WRONG : fault.kind;
}

/* Checks files from number `next` on, and writes a byte for each: the kind of its fault. */
static _Noreturn void run_child(const struct settings *settings, char *const *paths, int next,
                                int count, int results)
{
    for (; next < count; next++) {
        fputs(next ? "\n" : "", stdout);
        const unsigned char kind = (unsigned char)check_file(settings, paths[next]);
        if (fflush(stdout) != 0 || write(results, &kind, 1) != 1)
            break;
    }
    exit(process_end(0));
}

/* A check that gives up takes its process with it. So a child does the checking, and if it ends
 * early, that file is undecided and the next child goes on from there. False if none could start,
 * or its output failed. */
static bool check_in_child(const struct settings *settings, char *const *paths, int *next,
                           int count, int *tally)
{
    int results[2], status = 0;
    fflush(stdout);
    const pid_t child = pipe(results) == 0 ? fork() : -1;
    if (child < 0) {
        remark(NULL, "no process could be started: %s", strerror(errno));
        return false;
    }
    close(results[child == 0 ? 0 : 1]);
    if (child == 0)
        run_child(settings, paths, *next, count, results[1]);
    for (unsigned char kind; read(results[0], &kind, 1) == 1; ++*next)
        tally[kind]++;
    close(results[0]);
    waitpid(child, &status, 0);
    if (*next == count)
        return true;
    if (WIFSIGNALED(status))
        printf("unknown: the check was ended by signal %d\n", WTERMSIG(status));
    tally[FAULT_RESOURCES]++;
    ++*next;
    return WIFSIGNALED(status) || WEXITSTATUS(status) != FAULT_MALFORMED;
}

/* A certificate that is known to be bad outweighs one that could not be finished. */
static enum fault_kind check_files(const struct settings *settings, char *const *paths, int count)
{
    if (count == 1)
        return check_file(settings, *paths);
    int tally[FAULT_RESOURCES + 1] = {0};
    for (int next = 0; next < count;)
        if (!check_in_child(settings, paths, &next, count, tally))
            return FAULT_MALFORMED;
    if (tally[FAULT_NONE] == count)
        return FAULT_NONE;
    const enum fault_kind worst = tally[FAULT_WRONG]       ? FAULT_WRONG
                                  : tally[FAULT_MALFORMED] ? FAULT_MALFORMED
                                                           : FAULT_RESOURCES;
    printf("\n%s: %d of the %d certificates were not accepted\n",
           worst == FAULT_RESOURCES ? "unknown" : "invalid", count - tally[FAULT_NONE], count);
    return worst;
}

static bool read_options(int argc, char **argv, struct settings *settings, struct fault *fault)
{
    enum { KEY = 256, SIGNATURE, TIME, MEMORY, THREADS, SHOW_VERSION };
    static const struct option known[] = {{"key", required_argument, NULL, KEY},
                                          {"signature", required_argument, NULL, SIGNATURE},
                                          {"time", required_argument, NULL, TIME},
                                          {"memory", required_argument, NULL, MEMORY},
                                          {"threads", required_argument, NULL, THREADS},
                                          {"help", no_argument, NULL, 'h'},
                                          {"version", no_argument, NULL, SHOW_VERSION},
                                          {0}};
    bool read = true;
    for (int option; read && (option = getopt_long(argc, argv, ":h", known, NULL)) != -1;)
        switch (option) {
        case KEY:
            settings->key_path = optarg;
            break;
        case SIGNATURE:
            settings->signature_path = optarg;
            break;
        case TIME:
            read = parse_seconds(optarg, &settings->seconds, fault);
            break;
        case MEMORY:
            read = parse_memory(optarg, &settings->memory, fault);
            break;
        case THREADS:
            read = parse_threads(optarg, &settings->threads, fault);
            break;
        case 'h':
            fputs(usage, stdout);
            exit(process_end(0));
        case SHOW_VERSION:
            print_version();
            exit(process_end(0));
        default:
            option_fault(option, argv, fault);
            return false;
        }
    if (read && optind == argc)
        return fail(fault, FAULT_MALFORMED,
                    "name a certificate, or - for standard input; see --help");
    if (read && settings->signature_path && (!settings->key_path || optind + 1 != argc))
        return fail(fault, FAULT_MALFORMED, "--signature needs --key and a single certificate");
    return read;
}

static bool read_key(struct settings *settings, struct fault *fault)
{
    struct bytes file;
    const bool read = file_read(settings->key_path, MAX_KEY_FILE_BYTES, &file, fault) &&
                      public_key_parse(&settings->key, file, fault);
    free(file.data);
    return read;
}

int main(int argc, char **argv)
{
    process_begin("pagoda-check");
    struct settings settings = {
        .seconds = DEFAULT_SECONDS, .memory = default_memory(), .threads = system_cores()};
    struct fault fault;
    if (!read_options(argc, argv, &settings, &fault)) {
        complain(NULL, &fault);
        return FAULT_MALFORMED;
    }
    if (settings.key_path && !read_key(&settings, &fault)) {
        complain(settings.key_path, &fault);
        return FAULT_MALFORMED;
    }
    cap_memory(settings.memory);
    on_out_of_memory(give_up_on_memory);
    return process_end((int)check_files(&settings, argv + optind, argc - optind));
}
