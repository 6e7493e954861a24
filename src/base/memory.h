/* Allocation for what grows with the data. It never returns NULL; release with g_free. */
#pragma once

#include <glib.h>
#include <stdbool.h>
#include <stdint.h>

/* Sets the allocator up, once, at the start. */
void Memory_tune(void);

/* True under `ulimit -v` or `ulimit -d`. */
bool Memory_isLimited(void);

void *Memory_allocate(size_t count, size_t size, bool zeroed) G_GNUC_MALLOC
    __attribute__((returns_nonnull));
void *Memory_resize(void *block, size_t count, size_t size) __attribute__((returns_nonnull));

/* `count` integers, each set to `value`. */
int32_t *Memory_filled(int64_t count, int32_t value) __attribute__((returns_nonnull));

#define Memory_new(type, count) ((type *)Memory_allocate((size_t)(count), sizeof(type), false))
#define Memory_new0(type, count) ((type *)Memory_allocate((size_t)(count), sizeof(type), true))

/* Makes `array`, which has room for `capacity` (an int64_t) items, hold at least `needed`. */
#define Memory_reserve(array, capacity, needed)                                                    \
    do {                                                                                           \
        if ((needed) > (capacity)) {                                                               \
            (capacity) = MAX((int64_t)(needed), 2 * (capacity));                                   \
            (array) = Memory_resize((array), (size_t)(capacity), sizeof *(array));                 \
        }                                                                                          \
    } while (0)
