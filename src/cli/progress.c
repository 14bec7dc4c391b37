#include "cli/progress.h"

#include <pthread.h>
#include <stdio.h>
#include <time.h>
#include <unistd.h>

static const double FIRST_DELAY = 0.5;
static const struct timespec INTERVAL = {.tv_nsec = 250000000};

enum { COLUMNS = 79 };

/* There is one terminal, so there is one progress line. */
static struct {
    pthread_mutex_t lock;
    char line[COLUMNS + 1];
    double due; /* 0 until there is a line */
    bool is_new, is_shown, has_painter;
} progress = {.lock = PTHREAD_MUTEX_INITIALIZER};

/* A thread of its own draws the line, since the one that matters most comes just before a long
 * step, and may come too soon after the last to be drawn at once. */
static void *paint(void *unused)
{
    for (;;) {
        nanosleep(&INTERVAL, NULL);
        pthread_mutex_lock(&progress.lock);
        if (progress.is_new && seconds_now() >= progress.due) {
            fprintf(stderr, "\r%s\033[K", progress.line);
            fflush(stderr);
            progress.is_new = false;
            progress.is_shown = true;
        }
        pthread_mutex_unlock(&progress.lock);
    }
    return unused;
}

static void show(void *context, const char *line)
{
    (void)context;
    if (!*line) {
        progress_end();
        return;
    }
    pthread_t painter;
    pthread_mutex_lock(&progress.lock);
    snprintf(progress.line, sizeof progress.line, "%s", line);
    progress.is_new = true;
    if (progress.due == 0)
        progress.due = seconds_now() + FIRST_DELAY;
    if (!progress.has_painter && pthread_create(&painter, NULL, paint, NULL) == 0)
        progress.has_painter = pthread_detach(painter) == 0;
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
    if (progress.is_shown) {
        fputs("\r\033[K", stderr);
        fflush(stderr);
    }
    progress.is_new = progress.is_shown = false;
    progress.due = 0;
    pthread_mutex_unlock(&progress.lock);
}
