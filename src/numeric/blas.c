#include "numeric/blas.h"

#include "base/error.h"
#include "base/fatal.h"
#include "base/memory.h"

#include <cblas.h>
#include <pthread.h>
#include <sched.h>
#include <sys/mman.h>

enum { BUFFER_BYTES = 136 << 20 };

static cpu_set_t allowedProcessors;
static bool narrowed;
static bool memoryIsLimited;
static bool bufferIsMapped;
static pthread_mutex_t turn = PTHREAD_MUTEX_INITIALIZER;

/* Runs before any library's constructor, so OpenBLAS counts one processor. */
__attribute__((no_sanitize("address", "thread", "undefined"))) static void narrowProcessors(void) {
    const int current = sched_getcpu();
    if (current < 0 || sched_getaffinity(0, sizeof allowedProcessors, &allowedProcessors) != 0)
        return;
    static cpu_set_t one;
    CPU_SET(current, &one);
    narrowed = sched_setaffinity(0, sizeof one, &one) == 0;
}

__attribute__((section(".preinit_array"),
               used)) static void (*const preinit)(void) = narrowProcessors;

/* The program's constructors run after those of its libraries. */
__attribute__((constructor)) static void restoreProcessors(void) {
    openblas_set_num_threads(1);
    if (narrowed)
        sched_setaffinity(0, sizeof allowedProcessors, &allowedProcessors);
    memoryIsLimited = Memory_isLimited();
}

/* Finds room for the buffer and has OpenBLAS take it at once, before anything else does. */
static bool mapBuffer(void) {
    void *room =
        mmap(NULL, BUFFER_BYTES, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (room == MAP_FAILED)
        return false;
    munmap(room, BUFFER_BYTES);
    const double one = 1;
    double result = 0;
    cblas_dsyrk(CblasColMajor, CblasUpper, CblasNoTrans, 1, 1, 1, &one, 1, 0, &result, 1);
    return true;
}

bool Blas_enter(GError **error) {
    if (!memoryIsLimited)
        return true;
    pthread_mutex_lock(&turn);
    bufferIsMapped = bufferIsMapped || mapBuffer();
    if (bufferIsMapped)
        return true;
    pthread_mutex_unlock(&turn);
    return Error_false(error, ERROR_FAILED, "OpenBLAS needs %d MB more: %s", BUFFER_BYTES >> 20,
                       FATAL_NO_MEMORY);
}

void Blas_leave(void) {
    if (memoryIsLimited)
        pthread_mutex_unlock(&turn);
}
