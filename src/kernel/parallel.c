#include "kernel/parallel.h"

#include "kernel/memory.h"

#include <pthread.h>
#include <stdatomic.h>
#include <stdlib.h>

struct queue {
    void (*job)(void *context, size_t index, unsigned worker);
    void *context;
    size_t count;
    atomic_size_t next;
};

struct worker {
    pthread_t thread;
    struct queue *queue;
    unsigned number;
};

static void *work(void *argument)
{
    const struct worker *worker = argument;
    struct queue *queue = worker->queue;
    for (size_t i; (i = atomic_fetch_add(&queue->next, 1)) < queue->count;)
        queue->job(queue->context, i, worker->number);
    return NULL;
}

void parallel_for(unsigned threads, size_t count,
                  void (*job)(void *context, size_t index, unsigned worker), void *context)
{
    struct queue queue = {.job = job, .context = context, .count = count};
    struct worker *workers = allocate(threads + 1, sizeof *workers);
    workers[0].queue = &queue;
    unsigned started = 1;
    for (; started < threads && started < count; started++) {
        workers[started] = (struct worker){.queue = &queue, .number = started};
        if (pthread_create(&workers[started].thread, NULL, work, &workers[started]) != 0)
            break;
    }
    work(&workers[0]);
    for (unsigned i = 1; i < started; i++)
        pthread_join(workers[i].thread, NULL);
    free(workers);
}
