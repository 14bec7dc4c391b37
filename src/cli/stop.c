#include "cli/stop.h"

#include <signal.h>
#include <stdio.h>

static bool is_deferred;
static atomic_bool is_requested;
static atomic_int first_signal;

static void request_stop(int number)
{
    atomic_compare_exchange_strong(&first_signal, &(int){0}, number);
    atomic_store(&is_requested, true);
}

/* Without SA_RESTART, so that Ctrl-C also ends a wait for standard input. */
static void handle_stops(void (*handler)(int))
{
    static const int numbers[] = {SIGINT, SIGTERM, SIGHUP, SIGPIPE};
    for (size_t i = 0; i < sizeof numbers / sizeof *numbers; i++) {
        struct sigaction old;
        if (sigaction(numbers[i], NULL, &old) == 0 && old.sa_handler != SIG_IGN)
            sigaction(numbers[i], &(struct sigaction){.sa_handler = handler}, NULL);
    }
}

const atomic_bool *defer_stop(void)
{
    if (!is_deferred)
        handle_stops(request_stop);
    is_deferred = true;
    return &is_requested;
}

bool interrupted(void)
{
    return atomic_load(&is_requested);
}

void obey_stop(void)
{
    if (interrupted())
        fflush(stdout);
    if (is_deferred)
        handle_stops(SIG_DFL);
    if (interrupted())
        raise(first_signal);
}
