#include "base/parallel.h"

#include <sched.h>
#include <signal.h>

enum { DEFAULT_THREADS = 8, STACK_BYTES = 2 << 20 };

typedef struct {
    int64_t count;
    int64_t grain;
    ParallelBody body;
    void *context;
    Progress *progress;
    _Atomic int64_t next;
    _Atomic int32_t workers;
} Loop;

static _Atomic int32_t threadLimit = 1;
static _Atomic int32_t busyHelpers;

void Parallel_setThreads(int32_t threads) {
    cpu_set_t allowed;
    if (threads == 0 && sched_getaffinity(0, sizeof allowed, &allowed) == 0)
        threads = MIN(CPU_COUNT(&allowed), DEFAULT_THREADS);
    threadLimit = CLAMP(threads, 1, PARALLEL_MAX_THREADS);
}

int32_t Parallel_threads(void) {
    return threadLimit;
}

bool Parallel_spawn(pthread_t *thread, void *(*run)(void *), void *argument) {
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, STACK_BYTES);
    sigset_t all;
    sigset_t previous;
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &previous);
    const bool started = pthread_create(thread, &attributes, run, argument) == 0;
    pthread_sigmask(SIG_SETMASK, &previous, NULL);
    pthread_attr_destroy(&attributes);
    return started;
}

static void work(Loop *loop) {
    const int32_t worker = loop->workers++;
    while (Progress_check(loop->progress, NULL)) {
        const int64_t begin = atomic_fetch_add(&loop->next, loop->grain);
        if (begin >= loop->count)
            break;
        const int64_t end = MIN(begin + loop->grain, loop->count);
        loop->body(loop->context, begin, end, worker);
        Progress_advance(loop->progress, end - begin);
    }
}

static void *help(void *loop) {
    work(loop);
    busyHelpers--;
    return NULL;
}

bool Parallel_for(int64_t count, int64_t grain, ParallelBody body, void *context,
                  Progress *progress) {
    Loop loop = {count, grain, body, context, progress, 0, 0};
    pthread_t helpers[PARALLEL_MAX_THREADS];
    int32_t started = 0;
    while (started + 1 < threadLimit && (started + 1) * grain < count) {
        if (++busyHelpers >= threadLimit || !Parallel_spawn(&helpers[started], help, &loop)) {
            busyHelpers--;
            break;
        }
        started++;
    }
    work(&loop);
    if (started > 0) {
        busyHelpers--; /* while this thread waits, an inner loop may use its processor */
        for (int32_t i = 0; i < started; i++)
            pthread_join(helpers[i], NULL);
        busyHelpers++;
    }
    return Progress_check(progress, NULL);
}
