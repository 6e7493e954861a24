/* Finds a table's header among the first lines of a file, and with it the separator. */
#pragma once

#include "corpus/records.h"

enum { HEADER_MAX_LINES = 100, HEADER_MAX_COLUMNS = 10000, SCHEMA_MAX_COLUMNS = 24 };

/* The columns that a reader wants. Each is a list of names, best first and parted by '|', which
 * match whatever their case, spaces and punctuation. NULL is a column that no file has. */
typedef struct {
    const char *names[SCHEMA_MAX_COLUMNS];
    uint32_t required; /* a bit for each column */
    bool bareTabs;     /* the writer of tab-separated files does not escape quotes */
} Schema;

#define COLUMN_BIT(index) (UINT32_C(1) << (index))

typedef struct {
    int32_t line;
    size_t end; /* where the line's break is */
    char separator;
    bool quoted;                       /* the line holds a quote */
    const char *const *names;          /* of the fields; they last as long as the HeaderLines */
    int32_t width;                     /* fields up to the last one that has a name */
    int32_t field[SCHEMA_MAX_COLUMNS]; /* where each column is, or -1 */
    int32_t missing;                   /* the first required column that is not there, or -1 */
    int32_t doubled;                   /* a column whose name two fields carry, or -1 */
} Header;

/* The first lines of a text, split at each separator in use. */
typedef struct HeaderLines HeaderLines;

HeaderLines *HeaderLines_new(const char *text, size_t length);
void HeaderLines_free(HeaderLines *lines);

/* The first line that has all the required columns, or else the nearest miss. */
Header HeaderLines_match(const HeaderLines *lines, const Schema *schema);

/* Whether the cells, one for each column, are the header again, as in files joined end to end. */
bool Header_isRepeated(const Header *header, const Span *cells);

/* Whether the cell is one of these names, written as in a Schema. */
bool Header_isAmong(Span cell, const char *names);
