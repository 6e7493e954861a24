/* The one reader of delimited text. It hands over the wanted cells of each row, trimmed and in
 * composed UTF-8, and reports every fault as "FILE:LINE: cause". */
#pragma once

#include "base/progress.h"
#include "corpus/records.h"
#include "import/header.h"

enum { SHEET_MAX_FIELD_BYTES = 16 << 20, SHEET_MAX_ROWS = 1000000000 };
enum { SHEET_LEAST_PIECE = 1 << 19 /* so that the first holds the header */ };

typedef struct Sheet Sheet;

/* Takes a cell for each column of the schema, empty where the file lacks the column. The cells last
 * until it returns. It may call Sheet_fail. */
typedef void (*RowReader)(Sheet *sheet, const Span *cells, void *context);

/* `path` must outlive the sheet. `encoding` is NULL for UTF-8. */
Sheet *Sheet_open(const char *path, const char *encoding, GError **error);
void Sheet_free(Sheet *sheet);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Sheet, Sheet_free)

/* Before reading: whether there is a header with the schema's required columns. */
bool Sheet_matches(Sheet *sheet, const Schema *schema);

/* Before reading: false, with the reason, if not even the first line is text. */
bool Sheet_isText(const Sheet *sheet, GError **error);

/* Before reading: about how many rows so many bytes hold, rather too many than too few. */
int64_t Sheet_guessRows(const Sheet *sheet, int64_t bytes);

/* Before reading: whether the file can be read from the middle. */
bool Sheet_isDivisible(const Sheet *sheet);

/* Before reading a divisible sheet with a schema: keeps to one of some pieces of whole lines, each
 * of at least SHEET_LEAST_PIECE bytes. A piece that ends inside quotes fails. So if none fails, and
 * all agree in Sheet_hasRowNames, each began at a row and together they gave just the rows of the
 * whole. A piece does not know its line numbers, so its fault is not fit to be shown. */
void Sheet_narrow(Sheet *sheet, int32_t piece, int32_t pieces);

/* Reads the rows under the header, but for empty ones; once for each sheet. Without a schema, each
 * line is a row of one cell. `progress` advances by the bytes of the file. */
bool Sheet_read(Sheet *sheet, const Schema *schema, RowReader reader, void *context,
                Progress *progress, GError **error);

/* Once reading has begun: whether the file has this column of the schema. */
bool Sheet_has(const Sheet *sheet, int32_t column);

/* Once reading has begun: whether rows start with a name that has no header, as R writes them. */
bool Sheet_hasRowNames(const Sheet *sheet);

/* Where the current row begins. */
int64_t Sheet_line(const Sheet *sheet);
int64_t Sheet_rows(const Sheet *sheet);

/* Ends the reading with a fault in the current row. Only the first one counts. */
void Sheet_fail(Sheet *sheet, const char *format, ...) G_GNUC_PRINTF(2, 3);
