#include "cli/progress.h"

#include <pthread.h>
#include <stdio.h>
#include <unistd.h>

static const double FIRST_DELAY = 0.5, INTERVAL = 0.25;

/* There is one terminal, so there is one progress line. */
static struct {
    pthread_mutex_t lock;
    double due; /* 0 until the first call */
    bool shown;
} progress = {.lock = PTHREAD_MUTEX_INITIALIZER};

static void show(void *context, const char *line)
{
    (void)context;
    if (!*line) {
        progress_end();
        return;
    }
    const double now = seconds_now();
    pthread_mutex_lock(&progress.lock);
    if (progress.due == 0)
        progress.due = now + FIRST_DELAY;
    if (now >= progress.due) {
        fprintf(stderr, "\r%.77s\033[K", line);
        fflush(stderr);
        progress.due = now + INTERVAL;
        progress.shown = true;
    }
    pthread_mutex_unlock(&progress.lock);
}

const struct host *progress_host(void)
{
    static const struct host terminal = {.show_progress = show};
    return isatty(STDERR_FILENO) ? &terminal : NULL;
}

void progress_end(void)
{
    pthread_mutex_lock(&progress.lock);
    if (progress.shown) {
        fputs("\r\033[K", stderr);
        fflush(stderr);
    }
    progress.shown = false;
    progress.due = 0;
    pthread_mutex_unlock(&progress.lock);
}
