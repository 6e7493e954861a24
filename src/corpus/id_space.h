/* The final numbering of authors or papers. */
#pragma once

#include "base/arena.h"
#include "corpus/ids.h"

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
