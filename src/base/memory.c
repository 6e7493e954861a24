#include "base/memory.h"

#include "base/fatal.h"

#include <malloc.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <unistd.h>

enum { OWN_MAPPING = 32 << 20, HEAP_AHEAD = 256 << 20 };

/* Only a hint: a system without huge pages ignores it. */
static void preferHugePages(void *block, size_t bytes) {
    const size_t offset = (uintptr_t)block % (size_t)sysconf(_SC_PAGESIZE);
    madvise((char *)block - offset, bytes + offset, MADV_HUGEPAGE);
}

/* Faulting small pages in costs more than most analyses, so threads share one heap, which is reused
 * rather than returned. Its first stretch is reserved in huge pages unless address space is
 * limited. */
void Memory_tune(void) {
    mallopt(M_ARENA_MAX, 1);
    mallopt(M_MMAP_THRESHOLD, OWN_MAPPING);
    if (Memory_isLimited())
        return;
    mallopt(M_TRIM_THRESHOLD, 2 * HEAP_AHEAD);
    char *const before = sbrk(0);
    mallopt(M_TOP_PAD, HEAP_AHEAD);
    void *volatile opener = malloc(1 << 20);
    free(opener);
    mallopt(M_TOP_PAD, 1 << 20);
    preferHugePages(before, (size_t)((char *)sbrk(0) - before));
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

void *Memory_allocate(size_t count, size_t size, bool zeroed) {
    count = MAX(count, 1);
    return checked(zeroed ? g_try_malloc0_n(count, size) : g_try_malloc_n(count, size),
                   count * size);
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
