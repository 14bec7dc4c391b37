#include "api/call.h"

#include "base/system.h"
#include "kernel/memory.h"

#include <locale.h>
#include <mpfr.h>
#include <pthread.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <time.h>

enum { STACK_BYTES = 1 << 23, POLL_NANOSECONDS = 20000000, NANOSECONDS = 1000000000 };

struct call {
    void (*job)(void *context, const struct effort *effort);
    void *context;
    struct effort effort;
    atomic_bool is_cancelled;

    pthread_mutex_t lock;
    pthread_cond_t ended;
    bool has_ended;
    char line[PROGRESS_BYTES]; /* that the host has not seen yet */
};

static void keep_line(void *context, const char *line)
{
    struct call *call = context;
    pthread_mutex_lock(&call->lock);
    snprintf(call->line, sizeof call->line, "%s", line);
    pthread_mutex_unlock(&call->lock);
}

static void *work(void *context)
{
    struct call *call = context;
    const locale_t plain = newlocale(LC_ALL_MASK, "C", (locale_t)0);
    if (!plain)
        out_of_memory();
    uselocale(plain);
    call->job(call->context, &call->effort);
    uselocale(LC_GLOBAL_LOCALE);
    freelocale(plain);
    mpfr_free_cache2(MPFR_FREE_LOCAL_CACHE);
    pthread_mutex_lock(&call->lock);
    call->has_ended = true;
    pthread_cond_signal(&call->ended);
    pthread_mutex_unlock(&call->lock);
    return NULL;
}

/* The new thread, and those that it starts, inherit a mask that blocks every signal. */
static bool start(pthread_t *thread, struct call *call)
{
    pthread_attr_t attributes;
    sigset_t all, before;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, STACK_BYTES);
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &before);
    const bool started = pthread_create(thread, &attributes, work, call) == 0;
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    pthread_attr_destroy(&attributes);
    return started;
}

/* Waits a moment for the end, and says whether the call goes on. */
static bool poll_call(struct call *call, const struct pagoda_limits *limits)
{
    char line[sizeof call->line];
    struct timespec until;
    clock_gettime(CLOCK_REALTIME, &until);
    until.tv_sec += (until.tv_nsec + POLL_NANOSECONDS) / NANOSECONDS;
    until.tv_nsec = (until.tv_nsec + POLL_NANOSECONDS) % NANOSECONDS;
    pthread_mutex_lock(&call->lock);
    if (!call->has_ended)
        pthread_cond_timedwait(&call->ended, &call->lock, &until);
    const bool goes_on = !call->has_ended;
    memcpy(line, call->line, sizeof line);
    call->line[0] = '\0';
    pthread_mutex_unlock(&call->lock);
    if (goes_on && line[0])
        limits->show_progress(limits->context, line);
    if (goes_on && limits->is_cancelled && !call->is_cancelled)
        call->is_cancelled = limits->is_cancelled(limits->context);
    return goes_on;
}

bool call_apart(void (*job)(void *context, const struct effort *effort), void *context,
                const struct pagoda_limits *limits)
{
    const struct pagoda_limits given = limits ? *limits : (struct pagoda_limits){0};
    struct call call = {job, context, .has_ended = false};
    const struct host host = {keep_line, &call};
    const unsigned threads = given.threads ? given.threads : system_cores();
    call.effort = (struct effort){
        .deadline = seconds_now() + (given.seconds > 0 ? given.seconds : DEFAULT_SECONDS),
        .memory = table_memory(given.memory ? given.memory : default_memory()),
        .threads = threads < MAX_THREADS ? threads : MAX_THREADS,
        .host = given.show_progress ? &host : NULL,
        .stop = &call.is_cancelled};
    pthread_mutex_init(&call.lock, NULL);
    pthread_cond_init(&call.ended, NULL);
    pthread_t thread;
    const bool started = start(&thread, &call);
    for (bool polls = started && (given.is_cancelled || given.show_progress); polls;)
        polls = poll_call(&call, &given);
    if (started)
        pthread_join(thread, NULL);
    pthread_cond_destroy(&call.ended);
    pthread_mutex_destroy(&call.lock);
    return started;
}
