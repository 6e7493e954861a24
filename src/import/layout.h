/* The kinds of file that coterie reads. */
#pragma once

#include "import/sheet.h"

typedef enum { FAMILY_TABLES, FAMILY_EXPORTS, FAMILY_EDGES, FAMILY_ANY } Family;

typedef struct {
    const char *name;  /* as `info` shows it */
    const char *stems; /* the file's names in a folder, parted by '|' */
    Family family;
    const Schema *schema; /* NULL for a list of lines */
    RowReader read;       /* its context is the file's Records */
} Layout;

typedef enum {
    TABLE_AUTHORSHIP,
    TABLE_CITATIONS,
    TABLE_ALIASES,
    TABLE_EDGES,
    TABLE_PAPERS,
    TABLE_AUTHORS,
    TABLE_NAME_LIST,
    TABLE_NAME_COLUMN,
    TABLE_COUNT
} TableKind;

extern const Layout Layout_tables[TABLE_COUNT];

/* Whether such a table, which may be NULL, is read with this family. Authors can name an edge
 * list's nodes. */
bool Layout_belongs(const Layout *layout, Family family);
