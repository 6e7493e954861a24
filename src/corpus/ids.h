/* The ids of authors or papers, and lists of them as they were read. */
#pragma once

#include "base/string_set.h"

#include <stdbool.h>

enum { IDS_MAX_DIGITS = 40, IDS_VALUE_DIGITS = 15 /* so that a double holds a value exactly */ };

/* Writes a whole number such as 12, 12.0 or 1e+05 in plain digits, in at most IDS_MAX_DIGITS + 1
 * bytes. False for other text, and for 007, whose zeros may matter. */
bool Ids_plainDigits(const char *text, char *digits);

/* The value of at most IDS_VALUE_DIGITS plain digits, or -1. */
int64_t Ids_value(const char *text, size_t length);

/* The order of ids: by value if they are all in plain digits, else by bytes. */
int Ids_compare(const char *left, const char *right, bool numeric);

/* Starts zeroed. Plain numbers are kept as their value, which needs no hashing. */
typedef struct {
    int64_t count;
    int64_t capacity;
    int64_t expected; /* a guess at the final count, or 0 */
    uint32_t *low;    /* the value's low half, or the number in `texts` */
    int32_t *high;    /* the high half, or -1 for a text; NULL while all are 0 */
    StringSet *texts; /* NULL while there are none */
} IdList;

/* The entries to make room for before adding one. */
static inline int64_t IdList_room(const IdList *list) {
    return MAX(list->count + 1, list->expected);
}

/* `text` is NUL-terminated as well. */
void IdList_add(IdList *list, const char *text, size_t length);
/* A whole number of at most IDS_VALUE_DIGITS digits. */
void IdList_addValue(IdList *list, int64_t value);
/* Adds the id of an earlier entry again, without looking it up. */
void IdList_repeat(IdList *list, int64_t entry);
void IdList_clear(IdList *list);

/* Negative for a text. */
static inline int64_t IdList_value(const IdList *list, int64_t at) {
    return (list->high ? list->high[at] * (INT64_C(1) << 32) : 0) + list->low[at];
}

static inline int32_t IdList_textCount(const IdList *list) {
    return list->texts ? StringSet_count(list->texts) : 0;
}

/* Widens least..most to hold the list's values. */
void IdList_includeValues(const IdList *list, int64_t *least, int64_t *most);

/* The largest of the ids that are whole numbers, or -1. */
int64_t IdList_largest(const IdList *list);
