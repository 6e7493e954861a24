/* Many small things that are released together. One thread uses an arena at a time. */
#pragma once

#include <glib.h>

/* Starts zeroed. */
typedef struct {
    struct ArenaBlock *latest;
    char *unused;
    size_t unusedBytes;
    size_t blockBytes; /* of the latest */
} Arena;

void Arena_release(Arena *arena);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Arena, Arena_release)

/* Aligned for any pointer or number. */
void *Arena_allocate(Arena *arena, size_t bytes) G_GNUC_MALLOC __attribute__((returns_nonnull));

/* A copy of these bytes with a NUL after them. */
const char *Arena_text(Arena *arena, const char *text, size_t length);

/* Takes over all that `other` holds. */
void Arena_absorb(Arena *arena, Arena *other);
