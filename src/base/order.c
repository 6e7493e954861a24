#include "base/order.h"

#include "base/memory.h"

#include <math.h>

enum { FEW = 48 };

typedef struct {
    uint64_t key;
    int32_t index;
} Entry;

/* An integer that sorts as the double does. */
static uint64_t sortKey(double value) {
    if (isnan(value))
        return UINT64_MAX;
    value += 0.0; /* -0 becomes 0 */
    uint64_t bits;
    memcpy(&bits, &value, sizeof bits);
    return bits >> 63 ? ~bits : bits | UINT64_C(1) << 63;
}

static void insertionSort(Entry *entries, int32_t count) {
    for (int32_t i = 1; i < count; i++) {
        const Entry entry = entries[i];
        int32_t at = i;
        for (; at > 0 && entries[at - 1].key > entry.key; at--)
            entries[at] = entries[at - 1];
        entries[at] = entry;
    }
}

/* Least significant byte first, passing over the bytes that all keys share. Consumes `entries`. */
static Entry *radixSort(Entry *entries, int32_t count) {
    Entry *spare = Memory_new0(Entry, count);
    uint64_t varying = 0;
    for (int32_t i = 0; i < count; i++)
        varying |= entries[i].key ^ entries[0].key;
    for (int32_t shift = 0; shift < 64; shift += 8) {
        if (!(varying >> shift & 255))
            continue;
        int32_t start[257] = {0};
        for (int32_t i = 0; i < count; i++)
            start[(entries[i].key >> shift & 255) + 1]++;
        for (int32_t byte = 0; byte < 256; byte++)
            start[byte + 1] += start[byte];
        for (int32_t i = 0; i < count; i++)
            spare[start[entries[i].key >> shift & 255]++] = entries[i];
        Entry *const sorted = spare;
        spare = entries;
        entries = sorted;
    }
    g_free(spare);
    return entries;
}

static Entry *sortEntries(Entry *entries, int32_t count) {
    if (count > FEW)
        return radixSort(entries, count);
    insertionSort(entries, count);
    return entries;
}

static int32_t *sortedIndices(Entry *entries, int32_t count) {
    entries = sortEntries(entries, count);
    int32_t *order = Memory_new(int32_t, count);
    for (int32_t i = 0; i < count; i++)
        order[i] = entries[i].index;
    g_free(entries);
    return order;
}

static int32_t *orderBySign(const double *keys, int32_t count, double sign) {
    Entry *entries = Memory_new(Entry, count);
    for (int32_t i = 0; i < count; i++)
        entries[i] = (Entry){sortKey(sign * keys[i]), i};
    return sortedIndices(entries, count);
}

int32_t *Order_rising(const double *keys, int32_t count) {
    return orderBySign(keys, count, 1);
}

int32_t *Order_falling(const double *keys, int32_t count) {
    return orderBySign(keys, count, -1);
}

static int32_t *fallingItems(const int32_t *items, int32_t count, const int32_t *keys) {
    Entry *entries = Memory_new(Entry, count);
    for (int32_t i = 0; i < count; i++) {
        const int32_t item = items ? items[i] : i;
        entries[i] = (Entry){(uint64_t)((int64_t)INT32_MAX - keys[item]), item};
    }
    return sortedIndices(entries, count);
}

int32_t *Order_fallingCounts(const int32_t *keys, int32_t count) {
    return fallingItems(NULL, count, keys);
}

void Order_byFallingCount(int32_t *items, int32_t count, const int32_t *keys) {
    g_autofree int32_t *sorted = fallingItems(items, count, keys);
    for (int32_t i = 0; i < count; i++)
        items[i] = sorted[i];
}

/* Sorts items whose texts agree in `depth` bytes by the next eight, and then each run that still
 * agrees by those after. The largest run is left to the loop, which bounds the recursion. */
static void sortByBytes(const char *const *texts, int32_t *items, int32_t count, size_t depth) {
    for (; count > 1; depth += sizeof(uint64_t)) {
        Entry *entries = Memory_new(Entry, count);
        for (int32_t i = 0; i < count; i++) {
            uint64_t key = 0;
            const char *at = texts[items[i]] + depth;
            for (size_t byte = 0; byte < sizeof key; byte++, at += *at != '\0')
                key = key << 8 | (uint8_t)*at;
            entries[i] = (Entry){key, items[i]};
        }
        g_autofree Entry *sorted = sortEntries(entries, count);
        for (int32_t i = 0; i < count; i++)
            items[i] = sorted[i].index;
        int32_t largest[2] = {0, 0}; /* where it begins, and its size */
        for (int32_t begin = 0, end = 0; begin < count; begin = end) {
            while (end < count && sorted[end].key == sorted[begin].key)
                end++;
            const int32_t size = sorted[begin].key & 255 ? end - begin : 0;
            if (size <= largest[1]) {
                sortByBytes(texts, items + begin, size, depth + sizeof(uint64_t));
                continue;
            }
            sortByBytes(texts, items + largest[0], largest[1], depth + sizeof(uint64_t));
            largest[0] = begin;
            largest[1] = size;
        }
        items += largest[0];
        count = largest[1];
    }
}

int32_t *Order_texts(const char *const *texts, int32_t count) {
    int32_t *order = Memory_new(int32_t, count);
    for (int32_t i = 0; i < count; i++)
        order[i] = i;
    sortByBytes(texts, order, count, 0);
    return order;
}

static int compareIntegers(const void *left, const void *right) {
    const int32_t a = *(const int32_t *)left;
    const int32_t b = *(const int32_t *)right;
    return (a > b) - (a < b);
}

void Order_sort(int32_t *values, int64_t count) {
    if (count > FEW) {
        qsort(values, (size_t)count, sizeof *values, compareIntegers);
        return;
    }
    for (int64_t i = 1; i < count; i++) {
        const int32_t value = values[i];
        int64_t at = i;
        for (; at > 0 && values[at - 1] > value; at--)
            values[at] = values[at - 1];
        values[at] = value;
    }
}

double Order_quantile(const double *values, int32_t count, double share) {
    g_autofree int32_t *order = Order_rising(values, count);
    const double place = share * (count - 1);
    const int32_t below = (int32_t)place;
    const double low = values[order[below]];
    return low + (place - below) * (values[order[MIN(below + 1, count - 1)]] - low);
}

double Order_rounded(double value) {
    int exponent;
    const double fraction = frexp(value, &exponent);
    return ldexp(round(fraction * 0x1p30), exponent - 30);
}
