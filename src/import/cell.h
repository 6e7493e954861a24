/* A cell's text, cleaned of what depends on the program that saved it, and its values. */
#pragma once

#include "import/sheet.h"

/* Starts zeroed; release `bytes` with g_free. */
typedef struct {
    char *bytes;
    int64_t capacity;
} CellBuffer;

/* Copies valid UTF-8, trimmed and composed, with LF for each line break. With `unquote`, a value
 * that is properly quoted as a whole loses its quotes. */
Span Cell_set(CellBuffer *cell, const char *text, size_t length, bool unquote);

/* The shortcuts below take this many bytes at a time, and so read up to as many past the text. */
enum { CELL_CHUNK = 16 };

/* Whether the text is all printable ASCII. It is also copied, unless `copy` is NULL. */
static inline bool Cell_isPlain(const char *text, size_t length, char *copy) {
    typedef int8_t Chunk __attribute__((vector_size(CELL_CHUNK)));
    typedef uint64_t Words __attribute__((vector_size(CELL_CHUNK)));
    const Chunk place = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};
    Chunk odd = {0};
    size_t at = 0;
    do {
        Chunk chunk;
        memcpy(&chunk, text + at, sizeof chunk);
        if (copy)
            memcpy(copy + at, &chunk, sizeof chunk);
        odd |= (chunk < ' ') & (place < (int8_t)MIN(length - at, CELL_CHUNK));
        at += CELL_CHUNK;
    } while (at < length);
    return !(((Words)odd)[0] | ((Words)odd)[1]);
}

/* Does the work of Cell_set for a text that needs no cleaning and fits; else false. */
static inline bool Cell_setPlain(CellBuffer *cell, const char *text, size_t length, Span *value) {
    char *const bytes = cell->bytes;
    if ((int64_t)length + CELL_CHUNK > cell->capacity || !Cell_isPlain(text, length, bytes) ||
        (length > 0 && (text[0] <= '"' || text[length - 1] == ' ')))
        return false;
    bytes[length] = '\0';
    *value = (Span){bytes, length};
    return true;
}

/* Whether these lines hold only printable ASCII and no quote, so that trimming is all they need. */
bool Cell_areTidy(const char *text, size_t length, char separator);

/* How R, pandas, spreadsheets and databases write a missing value: NA, NaN, #N/A, NULL... */
bool Cell_isMarker(const char *text);

static inline bool Cell_isMissing(Span cell) {
    return cell.length == 0 ||
           (!g_ascii_isdigit(cell.text[0]) && cell.length <= 4 && Cell_isMarker(cell.text));
}

/* What a spreadsheet writes before the sums of a table. */
static inline bool Cell_isTotal(Span cell) {
    return cell.length >= strlen("total") && (cell.text[cell.length - 1] | 0x20) == 'l' &&
           (g_ascii_strcasecmp(cell.text, "total") == 0 ||
            g_ascii_strcasecmp(cell.text, "grand total") == 0);
}

/* The cell, or an empty one if it is missing. */
static inline Span Cell_text(Span cell) {
    return Cell_isMissing(cell) ? Span_of(NULL) : cell;
}

/* The cell, or if it is a whole number such as 12.0, that number written in `digits`. */
static inline Span Cell_plainNumber(Span cell, char digits[IDS_MAX_DIGITS + 1]) {
    return Ids_plainDigits(cell.text, digits) ? Span_of(digits) : cell;
}

/* These fail the sheet on a bad value. `what` names the column. */
static inline Span Cell_id(Sheet *sheet, Span cell, const char *what) {
    if (Cell_isMissing(cell))
        Sheet_fail(sheet, "the %s is missing; fill it in or remove the row", what);
    return cell;
}

int16_t Cell_year(Sheet *sheet, Span cell);
double Cell_weight(Sheet *sheet, Span cell);
