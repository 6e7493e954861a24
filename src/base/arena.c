#include "base/arena.h"

#include "base/memory.h"

#include <stdint.h>
#include <string.h>

enum { FIRST_BLOCK_BYTES = 1 << 10, LARGEST_BLOCK_BYTES = 1 << 18, ALIGNMENT = 8 };

typedef struct ArenaBlock {
    struct ArenaBlock *previous;
    char bytes[];
} ArenaBlock;

void Arena_release(Arena *arena) {
    for (ArenaBlock *block = arena->latest, *previous; block; block = previous) {
        previous = block->previous;
        g_free(block);
    }
    *arena = (Arena){0};
}

static char *take(Arena *arena, size_t bytes, size_t padding) {
    if (bytes + padding >= arena->unusedBytes) {
        arena->blockBytes = CLAMP(2 * arena->blockBytes, FIRST_BLOCK_BYTES, LARGEST_BLOCK_BYTES);
        arena->unusedBytes = MAX(arena->blockBytes, bytes);
        ArenaBlock *block = Memory_allocate(sizeof *block + arena->unusedBytes, 1, false);
        block->previous = arena->latest;
        arena->latest = block;
        arena->unused = block->bytes;
        padding = 0;
    }
    char *start = arena->unused + padding;
    arena->unused = start + bytes;
    arena->unusedBytes -= bytes + padding;
    return start;
}

void *Arena_allocate(Arena *arena, size_t bytes) {
    return take(arena, bytes, -(uintptr_t)arena->unused % ALIGNMENT);
}

const char *Arena_text(Arena *arena, const char *text, size_t length) {
    char *copy = take(arena, length + 1, 0);
    copy[length] = '\0';
    return memcpy(copy, text, length);
}

void Arena_absorb(Arena *arena, Arena *other) {
    ArenaBlock **end = &other->latest;
    while (*end)
        end = &(*end)->previous;
    *end = arena->latest;
    arena->latest = other->latest;
    *other = (Arena){0};
}
