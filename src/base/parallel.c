#include "base/parallel.h"

#include <pthread.h>

typedef struct {
    void (*work)(void *context, size_t number);
    void *context;
    size_t number;
    pthread_t thread;
    bool started;
} Worker;

static void *run_worker(void *argument)
{
    const Worker *worker = argument;
    worker->work(worker->context, worker->number);
    return NULL;
}

void parallel_run(size_t count, void (*work)(void *context, size_t number), void *context)
{
    Worker workers[MAX_THREADS];
    for (size_t number = 0; number < count; number++) {
        Worker *worker = &workers[number];
        *worker = (Worker){.work = work, .context = context, .number = number};
        worker->started =
            number > 0 && pthread_create(&worker->thread, NULL, run_worker, worker) == 0;
    }
    for (size_t number = 0; number < count; number++) {
        if (workers[number].started)
            pthread_join(workers[number].thread, NULL);
        else
            work(context, number);
    }
}
