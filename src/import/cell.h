/* A cell's text, cleaned of what depends on the program that saved it, and its values. */
#pragma once

#include "import/sheet.h"

/* Starts zeroed; release `bytes` with g_free. */
typedef struct {
    char *bytes;
    int64_t capacity;
} Cell;

/* Copies valid UTF-8, trimmed and composed, with LF for each line break. With `unquote`, a value
 * that is properly quoted as a whole loses its quotes. */
Span Cell_set(Cell *cell, const char *text, size_t length, bool unquote);

/* Empty, or R's NA. */
static inline bool Cell_isMissing(Span cell) {
    return cell.length == 0 || (cell.length == 2 && cell.text[0] == 'N' && cell.text[1] == 'A');
}

/* The cell, or an empty one if it is missing. */
static inline Span Cell_text(Span cell) {
    return Cell_isMissing(cell) ? Span_of(NULL) : cell;
}

/* These fail the sheet on a bad value. `what` names the column. */
Span Cell_id(Sheet *sheet, Span cell, const char *what);
int16_t Cell_year(Sheet *sheet, Span cell);
double Cell_weight(Sheet *sheet, Span cell);
