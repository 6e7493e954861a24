/* The terms that are most over-represented in the titles of a group's members. */
#pragma once

#include "analysis/engine.h"

typedef enum { OF_VERTICES, OF_AREAS, OF_NODES, OF_PERIODS } GroupFamily;

/* For each group of the family, in order, its keywords with ", " between them. Where the titles
 * give none, the names of its leading members serve. The communities of all periods are one list.
 */
const char *const *Keywords_get(Scope *scope, GroupFamily family, GError **error);

/* The keywords of one author's own titles, or NULL if there are none. Release with g_free. */
char *Keywords_ofAuthor(Scope *scope, int32_t author, GError **error);
