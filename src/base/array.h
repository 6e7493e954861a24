/* A loop over a GArray. */
#pragma once

#include <glib.h>

/* Runs the body with `item` pointing at each element. */
#define ARRAY_EACH(type, item, array)                                                              \
    for (const type *(item) = (const void *)(array)->data, *const item##End =                      \
                                                               (item) ? (item) + (array)->len      \
                                                                      : NULL;                      \
         (item) != item##End; (item)++)
