/* Text of a known length. */
#pragma once

#include "base/arena.h"

#include <string.h>

/* NUL-terminated too, unless it was trimmed. */
typedef struct {
    const char *text;
    size_t length;
} Span;

static inline Span Span_of(const char *text) {
    return text ? (Span){text, strlen(text)} : (Span){"", 0};
}

/* What lies from `begin` to `end`, without ASCII spaces at either end. */
static inline Span Span_trimmed(const char *begin, const char *end) {
    while (begin < end && g_ascii_isspace(*begin))
        begin++;
    while (begin < end && g_ascii_isspace(end[-1]))
        end--;
    return (Span){begin, (size_t)(end - begin)};
}

/* A copy in the arena, or NULL if it is empty. */
static inline const char *Span_keep(Arena *arena, Span span) {
    return span.length ? Arena_text(arena, span.text, span.length) : NULL;
}
