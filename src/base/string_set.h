/* A set of strings, numbered in the order in which they were first added. */
#pragma once

#include <glib.h>
#include <stdint.h>

typedef struct StringSet StringSet;

StringSet *StringSet_new(void);
void StringSet_free(StringSet *set);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(StringSet, StringSet_free)

/* The number of these `length` bytes, which are copied if they are new. O(length). */
int32_t StringSet_add(StringSet *set, const char *text, size_t length);

/* The number of these bytes, or -1. */
int32_t StringSet_find(const StringSet *set, const char *text, size_t length);

/* The numbers in the order of their strings' bytes. Release with g_free. */
int32_t *StringSet_sorted(const StringSet *set);

/* The hash that sets use. It may differ between machines and releases. */
uint32_t StringSet_hash(const char *text, size_t length);

int32_t StringSet_count(const StringSet *set);

/* NUL-terminated, and valid until the set is freed. */
const char *StringSet_get(const StringSet *set, int32_t number);
