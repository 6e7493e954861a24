/* Rows of typed cells. A text is borrowed unless the table was asked to keep it. */
#pragma once

#include "base/arena.h"
#include "view/ref.h"

#include <glib.h>

typedef enum {
    CELL_TEXT,
    CELL_COUNT,
    CELL_LABEL, /* a whole number that counts nothing, such as a year */
    CELL_REAL,
    CELL_PERCENT, /* stored as a share */
    CELL_P_VALUE,
} CellType;

typedef struct {
    const char *key;   /* its name in CSV and JSON; NULL leaves it out of them */
    const char *title; /* its name on a screen; NULL leaves it off */
    CellType type;
    bool minor; /* goes first where room is short */
} Column;

/* A missing value is NULL or NaN. */
typedef union {
    double number;
    const char *text;
} Cell;

typedef struct {
    Column *columns;
    int32_t width;
    int32_t rows;
    Cell *cells;
    Ref *refs;
    int64_t filled;
    int64_t cellCapacity;
    int64_t refCapacity;
    Arena strings;
    const char *sortedBy; /* the title of the column that the user sorted by, or NULL */
    bool falling;
} Table;

#define COLUMNS(...) ((const Column[]){__VA_ARGS__, {0}})
#define COLUMN(key, title, type)                                                                   \
    { key, title, CELL_##type, false }
#define MINOR(key, title, type)                                                                    \
    { key, title, CELL_##type, true }

/* `columns` ends in one with neither key nor title, and may be NULL. */
Table *Table_new(const Column *columns);
void Table_free(Table *table);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Table, Table_free)

/* Only while the table has at most one row. */
void Table_addColumn(Table *table, Column column);
void Table_addColumns(Table *table, const Column *columns);

/* The column with this key or title, in any case, or -1. */
int32_t Table_findColumn(const Table *table, const char *name);

/* Makes room for so many rows, which saves moving a long table as it grows. */
void Table_expect(Table *table, int64_t rows);

/* A row is started, and then its cells are added from left to right. */
void Table_row(Table *table, Ref ref);
void Table_number(Table *table, double number);
void Table_text(Table *table, const char *text);

/* A text that lives as long as the table. */
const char *Table_keep(Table *table, const char *format, ...) G_GNUC_PRINTF(2, 3);

static inline Cell Table_cell(const Table *table, int64_t row, int32_t column) {
    return table->cells[row * table->width + column];
}

/* Keeps only these rows, in this order. */
void Table_select(Table *table, const int32_t *rows, int32_t count);

/* Stable, with missing values last. */
void Table_sort(Table *table, int32_t column, bool falling);

enum { CELL_BYTES = 40 };

/* A cell as people read it. A missing one is "-". */
const char *Cell_display(Cell cell, CellType type, char buffer[CELL_BYTES]);
#define Number_text(value, type)                                                                   \
    Cell_display((Cell){.number = (value)}, (type), (char[CELL_BYTES]){0})
