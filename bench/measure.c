/* measure SECONDS OUTPUT COMMAND...
 *
 * Runs a command with both its streams in OUTPUT, several times if it is quick, and prints the
 * median wall time and the mean processor time in seconds, the peak memory in KiB, and the exit
 * status or "late". Before each run it removes the file or folder that FRESH names, if it is set,
 * and that one's signature, since a run would resume from them. */
#include "base/effort.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

enum { MOST_RUNS = 11, CANNOT_RUN = 127, SIGNALLED = 128 };
static const double ENOUGH_SECONDS = 0.3;

static volatile sig_atomic_t caught;

static void catch_signal(int number)
{
    caught = number;
}

static _Noreturn void become(const char *output, char **command)
{
    const int file = open(output, O_WRONLY | O_CREAT | O_TRUNC, 0666);
    if (setpgid(0, 0) == 0 && dup2(file, STDOUT_FILENO) >= 0 && dup2(file, STDERR_FILENO) >= 0)
        execvp(command[0], command);
    perror(command[0]);
    _exit(CANNOT_RUN);
}

/* The exit status. The alarm, or an interrupt, ends the command and its children. */
static int run(unsigned seconds, const char *output, char **command)
{
    const pid_t child = fork();
    if (child == 0)
        become(output, command);
    if (child < 0)
        return CANNOT_RUN;
    int status = 0;
    alarm(seconds);
    while (waitpid(child, &status, 0) < 0 && errno == EINTR)
        kill(-child, SIGKILL);
    alarm(0);
    return WIFEXITED(status) ? WEXITSTATUS(status) : SIGNALLED + WTERMSIG(status);
}

static int by_size(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static double in_seconds(struct timeval time)
{
    return (double)time.tv_sec + 1e-6 * (double)time.tv_usec;
}

static double children_seconds(struct rusage *usage)
{
    getrusage(RUSAGE_CHILDREN, usage);
    return in_seconds(usage->ru_utime) + in_seconds(usage->ru_stime);
}

int main(int argc, char **argv)
{
    if (argc < 4) {
        fputs("usage: measure SECONDS OUTPUT COMMAND...\n", stderr);
        return 2;
    }
    const struct sigaction action = {.sa_handler = catch_signal};
    sigaction(SIGALRM, &action, NULL);
    sigaction(SIGINT, &action, NULL);
    sigaction(SIGTERM, &action, NULL);

    char *remove[] = {"sh", "-c", "rm -rf \"$FRESH\" \"$FRESH.minisig\"", NULL};
    struct rusage usage = {0};
    double times[MOST_RUNS], processor = 0;
    size_t runs = 0;
    int status = 0;
    for (double total = 0; runs < MOST_RUNS && total < ENOUGH_SECONDS && !caught; runs++) {
        if (getenv("FRESH"))
            run(0, argv[2], remove);
        const double used = children_seconds(&usage), start = seconds_now();
        status = run((unsigned)strtoul(argv[1], NULL, 10), argv[2], argv + 3);
        total += times[runs] = seconds_now() - start;
        processor += children_seconds(&usage) - used;
    }
    if (caught && caught != SIGALRM)
        return SIGNALLED + caught;
    qsort(times, runs, sizeof *times, by_size);
    printf("%.6f %.6f %ld ", times[runs / 2], processor / (double)runs, usage.ru_maxrss);
    printf(caught ? "late\n" : "%d\n", status);
    return 0;
}
