#include "import/sheet.h"

#include "base/error.h"
#include "base/memory.h"
#include "base/text.h"
#include "import/cell.h"
#include "import/source.h"

#include <csv.h>

enum { PARSER_OPTIONS = CSV_STRICT | CSV_STRICT_FINI | CSV_REPALL_NL, FIELD_STEP = 1 << 16 };
enum { UNWANTED = UINT8_MAX };

struct Sheet {
    const char *path;
    Source *source;
    Block block;
    HeaderLines *lines;
    Header header;
    struct csv_parser parser;
    bool bare;     /* quotes are ordinary characters to the parser */
    int32_t shift; /* 1 where rows begin with a name that has no header */
    uint8_t columnAt[HEADER_MAX_COLUMNS + 3];

    RowReader reader;
    void *context;
    GError *error;
    int64_t rows;
    int64_t line;
    bool afterReturn;
    bool ending;
    bool mayBeQuoted; /* a field of this block; libcsv does not tell its callbacks */

    /* The current row. */
    int32_t fields;
    int32_t filled; /* fields up to the last that is not empty */
    int64_t breaks;
    GPtrArray *firstRow; /* its fields, until the first row shows whether there is a shift */
    bool firstQuoted;
    Cell buffers[SCHEMA_MAX_COLUMNS];
    Span cells[SCHEMA_MAX_COLUMNS];
};

Sheet *Sheet_open(const char *path, const char *encoding, GError **error) {
    Source *source = Source_open(path, encoding, error);
    if (!source)
        return NULL;
    Sheet *table = Memory_new0(Sheet, 1);
    table->path = path;
    table->source = source;
    table->block = Source_next(source);
    table->line = 1;
    csv_init(&table->parser, PARSER_OPTIONS);
    return table;
}

void Sheet_free(Sheet *table) {
    if (!table)
        return;
    Source_free(table->source);
    HeaderLines_free(table->lines);
    csv_free(&table->parser);
    g_clear_error(&table->error);
    g_clear_pointer(&table->firstRow, g_ptr_array_unref);
    for (int32_t column = 0; column < SCHEMA_MAX_COLUMNS; column++)
        g_free(table->buffers[column].bytes);
    g_free(table);
}

void Sheet_fail(Sheet *table, const char *format, ...) {
    if (table->error)
        return;
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *cause = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_autofree char *printable = Text_printable(cause);
    Error_set(&table->error, ERROR_FAILED, "%s:%" G_GINT64_FORMAT ": %s", table->path, table->line,
              g_strdelimit(printable, "\n", ' '));
}

bool Sheet_has(const Sheet *table, int32_t column) {
    return table->header.field[column] >= 0;
}

int64_t Sheet_line(const Sheet *table) {
    return table->line;
}

int64_t Sheet_rows(const Sheet *table) {
    return table->rows;
}

bool Sheet_matches(Sheet *table, const Schema *schema) {
    if (!table->lines)
        table->lines = HeaderLines_new(table->block.text, table->block.length);
    table->header = HeaderLines_match(table->lines, schema);
    return table->header.missing < 0;
}

bool Sheet_isText(const Sheet *table, GError **error) {
    const Block *block = &table->block;
    return !block->fault || Source_countBreaks(block->text, block->length) > 0 ||
           Error_false(error, ERROR_FAILED, "%s:1: %s", table->path, block->fault);
}

/* Separators as a table has them, unlike prose, which puts a space after a comma. */
static int32_t countSeparators(const char *line, const char *end, char separator) {
    int32_t count = 0;
    for (const char *at = line; at < end; at++)
        count += *at == separator && (separator == '\t' || at + 1 == end || at[1] != ' ');
    return count;
}

/* Two stray quotes make one valid field of the rows between them. What gives that away is that each
 * of the field's lines has just the separators that would complete a row. */
static bool holdsRows(const Sheet *table, const char *text, size_t length) {
    const int32_t perRow = table->header.width + table->shift - 1;
    const char *const end = text + length;
    int32_t lines = 0;
    for (const char *line = text;; lines++) {
        const char *stop = line;
        while (stop < end && *stop != '\n' && *stop != '\r')
            stop++;
        const int32_t count = countSeparators(line, stop, table->header.separator);
        if (stop == end)
            return count >= table->fields && count <= perRow;
        if (lines == 0 ? count < perRow - table->fields
                       : stop > line && count != perRow && count != perRow + 1)
            return false;
        line = stop + 1;
    }
}

static G_GNUC_NO_INLINE void checkQuoted(Sheet *table, const char *text, size_t length) {
    const int64_t breaks = Source_countBreaks(text, length);
    table->breaks += breaks;
    if (breaks > 0 && holdsRows(table, text, length))
        Sheet_fail(table,
                   "a quote opens here and closes on line %" G_GINT64_FORMAT
                   ", around what look like rows; remove the stray quotes",
                   table->line + table->breaks);
}

static inline void storeField(Sheet *table, int32_t field, const char *text, size_t length) {
    const int32_t column = table->columnAt[field];
    if (column != UNWANTED)
        table->cells[column] = Cell_set(&table->buffers[column], text, length, table->bare);
}

static inline bool hasControl(const char *text, size_t length) {
    uint8_t least = UINT8_MAX;
    for (size_t i = 0; i < length; i++)
        least = MIN(least, (uint8_t)text[i]);
    return least < ' ';
}

static void endField(void *text, size_t length, void *context) {
    Sheet *table = context;
    if (table->mayBeQuoted && hasControl(text, length))
        checkQuoted(table, text, length);
    if (G_UNLIKELY(table->firstRow) && table->fields <= table->header.width)
        g_ptr_array_add(table->firstRow, g_strndup(text, length));
    const int32_t field = table->fields;
    table->fields += field <= HEADER_MAX_COLUMNS + 1;
    if (length > 0)
        table->filled = field + 1;
    storeField(table, field, text, length);
}

static void placeColumns(Sheet *table) {
    memset(table->columnAt, UNWANTED, sizeof table->columnAt);
    for (int32_t column = 0; column < SCHEMA_MAX_COLUMNS; column++) {
        table->cells[column] = Span_of(NULL);
        if (Sheet_has(table, column))
            table->columnAt[table->header.field[column] + table->shift] = (uint8_t)column;
    }
}

/* R's write.table gives row names no header. A bare comma in a value makes a row too long as well,
 * so the name must be a number, and either quoted or followed by a tab. */
static void detectRowNames(Sheet *table) {
    g_autoptr(GPtrArray) row = g_steal_pointer(&table->firstRow);
    char digits[IDS_MAX_DIGITS + 1];
    if (table->filled != table->header.width + 1 || !Ids_plainDigits(row->pdata[0], digits) ||
        !(table->firstQuoted ? table->header.quoted : table->header.separator == '\t'))
        return;
    table->shift = 1;
    placeColumns(table);
    for (int32_t field = 0; field < table->filled; field++)
        storeField(table, field, row->pdata[field], strlen(row->pdata[field]));
}

static void takeRow(Sheet *table) {
    if (table->firstRow)
        detectRowNames(table);
    const int32_t width = table->header.width + table->shift;
    if (table->fields < width)
        Sheet_fail(table, "%s where the header has %d; %s", Text_counted(table->fields, "field"),
                   width,
                   table->ending ? "the file is cut short, so copy or export it again"
                                 : "the row is cut short, or a quote or separator is astray");
    else if (table->filled > width)
        Sheet_fail(table,
                   "more fields than the header's %d; a value that holds the separator needs "
                   "quotes around it",
                   width);
    else if (++table->rows > TABLE_MAX_ROWS)
        Sheet_fail(table, "more than %s rows", Text_count(TABLE_MAX_ROWS));
    else
        table->reader(table, table->cells, table->context);
}

static void endRow(int terminator, void *context) {
    Sheet *table = context;
    if (table->filled > 0 && !table->error)
        takeRow(table);
    else if (table->firstRow)
        g_ptr_array_set_size(table->firstRow, 0);
    const bool secondHalf = terminator == '\n' && table->afterReturn && table->fields == 0;
    table->line += table->breaks + !secondHalf;
    table->afterReturn = terminator == '\r';
    table->fields = table->filled = 0;
    table->breaks = 0;
}

static void *growField(void *field, size_t size) {
    return size > TABLE_MAX_FIELD_BYTES + FIELD_STEP ? NULL : Memory_resize(field, size, 1);
}

static void parse(Sheet *table, const char *text, size_t length) {
    struct csv_parser *parser = &table->parser;
    table->mayBeQuoted = !table->bare && (parser->quoted || memchr(text, '"', length));
    for (size_t at = 0; !table->error; at++) {
        at += csv_parse(parser, text + at, length - at, endField, endRow, table);
        if (at == length)
            return;
        if (csv_error(parser) != CSV_EPARSE) {
            Sheet_fail(table, "a field is longer than %d MB; is a quote left open?",
                       TABLE_MAX_FIELD_BYTES >> 20);
        } else if (parser->quoted) {
            Sheet_fail(table, "a stray quote; a value that holds one needs quotes around it, and "
                              "its own doubled, as in \"\"\"Weird\"\" Al\"");
        } else { /* inside a bare value, as in 5" disk, a quote can only mean itself */
            csv_set_opts(parser, CSV_REPALL_NL);
            at -= 1 - csv_parse(parser, text + at, 1, endField, endRow, table);
            csv_set_opts(parser, PARSER_OPTIONS);
        }
    }
}

static void failOnColumn(Sheet *table, const char *problem, const char *names) {
    Sheet_fail(table, "%s \"%.*s\"", problem, (int)strcspn(names, "|"), names);
}

static void useHeader(Sheet *table, const Schema *schema) {
    const Block *block = &table->block;
    const bool found = Sheet_matches(table, schema);
    const Header *header = &table->header;
    table->line = header->line;
    if (!found && block->fault) {
        table->line = 1 + Source_countBreaks(block->text, block->length);
        Sheet_fail(table, "%s", block->fault);
    } else if (block->length == 0) {
        Sheet_fail(table, "the file is empty; it needs at least a header");
    } else if (header->width > HEADER_MAX_COLUMNS ||
               (header->end == block->length && !block->last)) {
        Sheet_fail(table, "the header has more than %s columns or %d kB",
                   Text_count(HEADER_MAX_COLUMNS), SOURCE_BLOCK_BYTES >> 10);
    } else if (!found) {
        failOnColumn(table, "the header has no column", schema->names[header->missing]);
    } else if (header->doubled >= 0) {
        failOnColumn(table, "the header has two columns for", schema->names[header->doubled]);
    }
    table->bare = schema->bareTabs && header->separator == '\t' && !header->quoted;
    size_t body = header->end;
    while (body < block->length && g_ascii_isspace(block->text[body]))
        body++;
    table->firstQuoted = body < block->length && block->text[body] == '"';
    table->firstRow = g_ptr_array_new_with_free_func(g_free);
}

static void useLines(Sheet *table) {
    table->header = (Header){.width = 1};
    for (int32_t column = 1; column < SCHEMA_MAX_COLUMNS; column++)
        table->header.field[column] = -1;
    table->bare = true;
}

static void finish(Sheet *table) {
    struct csv_parser *parser = &table->parser;
    table->ending = true;
    if (table->block.fault) {
        table->line +=
            table->breaks + Source_countBreaks((const char *)parser->entry_buf, parser->entry_pos);
        Sheet_fail(table, "%s", table->block.fault);
    } else if (csv_fini(parser, endField, endRow, table) != 0) {
        Sheet_fail(table, "a quote opens here and never closes; either it is a stray one, or the "
                          "file is cut short and needs copying or exporting again");
    }
}

bool Sheet_read(Sheet *table, const Schema *schema, RowReader reader, void *context,
                Progress *progress, GError **error) {
    if (schema)
        useHeader(table, schema);
    else
        useLines(table);
    table->reader = reader;
    table->context = context;
    if (!table->error)
        placeColumns(table);
    csv_set_delim(&table->parser, (unsigned char)table->header.separator);
    csv_set_quote(&table->parser, table->bare ? 0 : '"');
    csv_set_blk_size(&table->parser, FIELD_STEP);
    csv_set_realloc_func(&table->parser, growField);
    csv_set_free_func(&table->parser, g_free);

    for (size_t skip = table->header.end; !table->error; skip = 0) {
        parse(table, table->block.text + skip, table->block.length - skip);
        Progress_advance(progress, Source_takeProgress(table->source));
        if (!Progress_check(progress, error))
            return false;
        if (table->block.last) {
            finish(table);
            break;
        }
        table->block = Source_next(table->source);
    }
    if (!table->error)
        return true;
    g_propagate_error(error, g_steal_pointer(&table->error));
    return false;
}
