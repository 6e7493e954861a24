/* Open loops stand in a list, and pooled threads join the oldest that has pieces left. The pool may
 * hold more threads than the limit, since one that waits lends its processor to another. */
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
    int32_t joined; /* the caller too */
    int32_t helping;
    pthread_cond_t finished;
    GList link;
} Loop;

static _Atomic int32_t threadLimit = 1;

static struct {
    pthread_mutex_t lock; /* guards the rest, and each loop's `joined` and `helping` */
    pthread_cond_t called;
    GQueue open;
    int32_t running; /* pooled threads at work or on their way, less all threads that wait */
    int32_t asleep;
    int32_t calls; /* to sleeping threads, not yet answered */
} pool = {.lock = PTHREAD_MUTEX_INITIALIZER, .called = PTHREAD_COND_INITIALIZER};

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

struct timespec Parallel_deadline(int32_t milliseconds) {
    const int64_t then = g_get_real_time() + (int64_t)milliseconds * 1000;
    return (struct timespec){then / G_USEC_PER_SEC, then % G_USEC_PER_SEC * 1000};
}

static void work(Loop *loop, int32_t worker) {
    while (Progress_check(loop->progress, NULL)) {
        const int64_t begin = atomic_fetch_add(&loop->next, loop->grain);
        if (begin >= loop->count)
            return;
        const int64_t end = MIN(begin + loop->grain, loop->count);
        loop->body(loop->context, begin, end, worker);
        Progress_advance(loop->progress, end - begin);
    }
    loop->next = loop->count;
}

static Loop *findOpenLoop(void) {
    for (const GList *link = pool.open.head; link; link = link->next) {
        Loop *loop = link->data;
        if (loop->next < loop->count && loop->joined < PARALLEL_MAX_THREADS)
            return loop;
    }
    return NULL;
}

static void *serve(void *unused G_GNUC_UNUSED) {
    pthread_mutex_lock(&pool.lock);
    for (;;) {
        for (Loop *loop; pool.running < threadLimit && (loop = findOpenLoop());) {
            const int32_t worker = loop->joined++;
            loop->helping++;
            pthread_mutex_unlock(&pool.lock);
            work(loop, worker);
            pthread_mutex_lock(&pool.lock);
            if (--loop->helping == 0)
                pthread_cond_signal(&loop->finished);
        }
        pool.running--;
        pool.asleep++;
        while (pool.calls == 0)
            pthread_cond_wait(&pool.called, &pool.lock);
        pool.calls--;
    }
    return NULL;
}

/* Puts up to `wanted` more threads to work, as far as the limit and the system allow. */
static void recruit(int64_t wanted) {
    for (; wanted > 0 && pool.running + 1 < threadLimit; wanted--) {
        pthread_t thread;
        if (pool.asleep > 0) {
            pool.asleep--;
            pool.calls++;
            pthread_cond_signal(&pool.called);
        } else if (Parallel_spawn(&thread, serve, NULL)) {
            pthread_detach(thread);
        } else {
            return;
        }
        pool.running++;
    }
}

static void lendProcessor(void) {
    pool.running--;
    recruit(findOpenLoop() != NULL);
}

void Parallel_wait(pthread_cond_t *condition, pthread_mutex_t *lock) {
    pthread_mutex_lock(&pool.lock);
    lendProcessor();
    pthread_mutex_unlock(&pool.lock);
    pthread_cond_wait(condition, lock);
    pthread_mutex_lock(&pool.lock);
    pool.running++;
    pthread_mutex_unlock(&pool.lock);
}

static void share(Loop *loop) {
    loop->link.data = loop;
    pthread_mutex_lock(&pool.lock);
    g_queue_push_tail_link(&pool.open, &loop->link);
    recruit((loop->count - 1) / loop->grain);
    pthread_mutex_unlock(&pool.lock);
    work(loop, 0);
    pthread_mutex_lock(&pool.lock);
    g_queue_unlink(&pool.open, &loop->link);
    if (loop->helping > 0) {
        lendProcessor();
        while (loop->helping > 0)
            pthread_cond_wait(&loop->finished, &pool.lock);
        pool.running++;
    }
    pthread_mutex_unlock(&pool.lock);
    pthread_cond_destroy(&loop->finished);
}

bool Parallel_for(int64_t count, int64_t grain, ParallelBody body, void *context,
                  Progress *progress) {
    Loop loop = {count, grain, body, context, progress, 0, 1, 0, PTHREAD_COND_INITIALIZER, {0}};
    if (count > grain && threadLimit > 1)
        share(&loop);
    else
        work(&loop, 0);
    return Progress_check(progress, NULL);
}
