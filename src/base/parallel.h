/* A parallel loop on pthreads. */
#pragma once

#include "base/progress.h"

#include <pthread.h>

enum { PARALLEL_MAX_THREADS = 64 };

/* Marks a hot loop to be compiled once for each width of vector, and chosen at run time. */
#ifdef HAVE_CLONES
#define VECTORISED __attribute__((target_clones("avx512f", "avx2", "default")))
#else
#define VECTORISED
#endif

/* Does the items begin..end-1. No two concurrent calls of one loop share a `worker`, which is below
 * PARALLEL_MAX_THREADS, so it can index workspace. */
typedef void (*ParallelBody)(void *context, int64_t begin, int64_t end, int32_t worker);

/* 0 asks for the default: the processors that the process may use, at most 8. */
void Parallel_setThreads(int32_t threads);
int32_t Parallel_threads(void);

/* Cuts 0..count-1 at the multiples of `grain`, whatever the number of threads, and runs `body` on
 * each piece. Loops may nest: threads join an inner one as they fall idle. Each item advances
 * `progress` by one; once that is cancelled, pieces are left undone and the result is false. */
bool Parallel_for(int64_t count, int64_t grain, ParallelBody body, void *context,
                  Progress *progress);

/* pthread_cond_wait, during which the open loops may use this thread's processor. */
void Parallel_wait(pthread_cond_t *condition, pthread_mutex_t *lock);

/* The time so far ahead, for a timed wait. */
struct timespec Parallel_deadline(int32_t milliseconds);

/* Starts a thread with a small stack and all signals blocked. False if the system refuses. */
bool Parallel_spawn(pthread_t *thread, void *(*run)(void *), void *argument);
