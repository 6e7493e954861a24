/* The ids of authors or papers: lists of them as they were read, and their final numbering. */
#pragma once

#include "base/arena.h"
#include "base/string_set.h"

#include <stdbool.h>

enum { IDS_MAX_DIGITS = 40 };

/* Writes a whole number such as 12, 12.0 or 1e+05 in plain digits, in at most IDS_MAX_DIGITS + 1
 * bytes. False for other text, and for 007, whose zeros may matter. */
bool Ids_plainDigits(const char *text, char *digits);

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
/* A whole number of up to 15 digits. */
void IdList_addValue(IdList *list, int64_t value);
/* Adds the id of an earlier entry again, without looking it up. */
void IdList_repeat(IdList *list, int64_t entry);
void IdList_clear(IdList *list);

/* The largest of the ids that are whole numbers, or -1. */
int64_t IdList_largest(const IdList *list);

/* The distinct ids of some lists, numbered in order. */
typedef struct IdSpace IdSpace;

IdSpace *IdSpace_new(const IdList *const *lists, int32_t count);
void IdSpace_free(IdSpace *space);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(IdSpace, IdSpace_free)

int32_t IdSpace_count(const IdSpace *space);
bool IdSpace_isNumeric(const IdSpace *space);

/* Each id's text, kept in `storage`. Release the array with g_free. */
const char **IdSpace_texts(const IdSpace *space, Arena *storage);

/* Replaces each entry by its id's number, or by -1 if the space lacks it. */
void IdSpace_resolve(const IdSpace *space, IdList *list);

/* The entries of a resolved list. */
static inline int32_t *IdList_numbers(const IdList *list) {
    return (int32_t *)list->low;
}
