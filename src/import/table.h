/* The one reader of delimited text. It hands over the wanted cells of each row, trimmed and in
 * composed UTF-8, and reports every fault as "FILE:LINE: cause". */
#pragma once

#include "base/progress.h"
#include "corpus/records.h"
#include "import/header.h"

enum { TABLE_MAX_FIELD_BYTES = 16 << 20, TABLE_MAX_ROWS = 1000000000 };

typedef struct Table Table;

/* Takes a cell for each column of the schema, empty where the file lacks the column. The cells last
 * until it returns. It may call Table_fail. */
typedef void (*RowReader)(Table *table, const Span *cells, void *context);

/* `path` must outlive the table. `encoding` is NULL for UTF-8. */
Table *Table_open(const char *path, const char *encoding, GError **error);
void Table_free(Table *table);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Table, Table_free)

/* Before reading: whether there is a header with the schema's required columns. */
bool Table_matches(Table *table, const Schema *schema);

/* Before reading: false, with the reason, if not even the first line is text. */
bool Table_isText(const Table *table, GError **error);

/* Reads the rows under the header, but for empty ones; once for each table. Without a schema, each
 * line is a row of one cell. `progress` advances by the bytes of the file. */
bool Table_read(Table *table, const Schema *schema, RowReader reader, void *context,
                Progress *progress, GError **error);

/* Once reading has begun: whether the file has this column of the schema. */
bool Table_has(const Table *table, int32_t column);

/* Where the current row begins. */
int64_t Table_line(const Table *table);
int64_t Table_rows(const Table *table);

/* Ends the reading with a fault in the current row. Only the first one counts. */
void Table_fail(Table *table, const char *format, ...) G_GNUC_PRINTF(2, 3);
