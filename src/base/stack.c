#include "base/stack.h"

#include <pthread.h>

struct call {
    void (*job)(void *context);
    void *context;
};

static void *make_call(void *argument)
{
    const struct call *call = argument;
    call->job(call->context);
    return NULL;
}

bool run_with_stack(size_t bytes, void (*job)(void *context), void *context)
{
    enum { ANY_STACK_HAS = 1 << 17 };
    if (bytes <= ANY_STACK_HAS) {
        job(context);
        return true;
    }
    pthread_attr_t attributes;
    pthread_t thread;
    struct call call = {job, context};
    pthread_attr_init(&attributes);
    const bool started =
        pthread_attr_setstacksize(&attributes, (bytes / ANY_STACK_HAS + 2) * ANY_STACK_HAS) == 0 &&
        pthread_create(&thread, &attributes, make_call, &call) == 0;
    if (started)
        pthread_join(thread, NULL);
    pthread_attr_destroy(&attributes);
    return started;
}
