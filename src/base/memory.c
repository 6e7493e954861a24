#include "base/memory.h"

#include "base/fatal.h"

#include <malloc.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <unistd.h>

enum { OWN_MAPPING = 32 << 20, HEAP_STEP = 4 << 20, HEAP_KEPT = 512 << 20 };

/* Faulting pages in costs more than most analyses, so threads share one heap, which is reused
 * rather than returned. It is not given huge pages: on a virtual machine that has been idle, each
 * takes milliseconds to come back from the host. */
void Memory_tune(void) {
    mallopt(M_ARENA_MAX, 1);
    mallopt(M_MMAP_THRESHOLD, OWN_MAPPING);
    if (Memory_isLimited())
        return;
    mallopt(M_TRIM_THRESHOLD, HEAP_KEPT);
    mallopt(M_TOP_PAD, HEAP_STEP);
}

/* Only a hint: a system without huge pages ignores it. */
static void preferHugePages(void *block, size_t bytes) {
    const size_t offset = (uintptr_t)block % (size_t)sysconf(_SC_PAGESIZE);
    madvise((char *)block - offset, bytes + offset, MADV_HUGEPAGE);
}

static bool hasLimit(int resource) {
    struct rlimit limit;
    return getrlimit(resource, &limit) == 0 && limit.rlim_cur != RLIM_INFINITY;
}

bool Memory_isLimited(void) {
    return hasLimit(RLIMIT_AS) || hasLimit(RLIMIT_DATA);
}

static void *checked(void *block, size_t bytes) {
    if (!block)
        Fatal_exit(FATAL_NO_MEMORY);
    if (bytes >= OWN_MAPPING)
        preferHugePages(block, malloc_usable_size(block));
    return block;
}

/* A fresh page from calloc that is read before it is written faults twice, and the second time
 * interrupts every thread. */
void *Memory_allocate(size_t count, size_t size, bool zeroed) {
    void *block = checked(g_try_malloc_n(MAX(count, 1), size), count * size);
    return zeroed ? memset(block, 0, MAX(count, 1) * size) : block;
}

void *Memory_resize(void *block, size_t count, size_t size) {
    return checked(g_try_realloc_n(block, MAX(count, 1), size), count * size);
}
int32_t *Memory_filled(int64_t count, int32_t value) {
    int32_t *values = Memory_new(int32_t, count);
    for (int64_t i = 0; i < count; i++)
        values[i] = value;
    return values;
}
