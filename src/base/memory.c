#include "base/memory.h"

#include "base/fatal.h"

static void *checked(void *block) {
    if (!block)
        Fatal_exit(FATAL_NO_MEMORY);
    return block;
}

void *Memory_allocate(size_t count, size_t size, bool zeroed) {
    count = MAX(count, 1);
    return checked(zeroed ? g_try_malloc0_n(count, size) : g_try_malloc_n(count, size));
}

void *Memory_resize(void *block, size_t count, size_t size) {
    return checked(g_try_realloc_n(block, MAX(count, 1), size));
}

int32_t *Memory_filled(int64_t count, int32_t value) {
    int32_t *values = Memory_new(int32_t, count);
    for (int64_t i = 0; i < count; i++)
        values[i] = value;
    return values;
}
