/* Disjoint sets over 0..count-1, as an array of parents. A set's root is its smallest member. */
#pragma once

#include "base/memory.h"

/* Each item alone. Release with g_free. */
static inline int32_t *Sets_new(int32_t count) {
    int32_t *parent = Memory_new0(int32_t, count);
    for (int32_t i = 0; i < count; i++)
        parent[i] = i;
    return parent;
}

static inline int32_t Sets_root(int32_t *parent, int32_t item) {
    for (; parent[item] != item; item = parent[item])
        parent[item] = parent[parent[item]];
    return item;
}

/* Returns the root of the union. */
static inline int32_t Sets_join(int32_t *parent, int32_t left, int32_t right) {
    left = Sets_root(parent, left);
    right = Sets_root(parent, right);
    return parent[MAX(left, right)] = MIN(left, right);
}
