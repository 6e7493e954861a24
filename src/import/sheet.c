#include "import/sheet.h"

#include "base/error.h"
#include "base/memory.h"
#include "base/text.h"
#include "import/cell.h"
#include "import/source.h"

#include <csv.h>

enum { PARSER_OPTIONS = CSV_STRICT | CSV_STRICT_FINI | CSV_REPALL_NL, FIELD_STEP = 1 << 16 };
enum { UNWANTED = UINT8_MAX };

typedef void (*FieldReader)(void *text, size_t length, void *sheet);

struct Sheet {
    const char *path;
    Source *source;
    TextBlock block;
    int32_t piece;
    int32_t pieces;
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
    char shortCells[SCHEMA_MAX_COLUMNS][CELL_CHUNK];
    CellBuffer buffers[SCHEMA_MAX_COLUMNS];
    Span cells[SCHEMA_MAX_COLUMNS];
};

Sheet *Sheet_open(const char *path, const char *encoding, GError **error) {
    Source *source = Source_open(path, encoding, error);
    if (!source)
        return NULL;
    Sheet *sheet = Memory_new0(Sheet, 1);
    sheet->path = path;
    sheet->source = source;
    sheet->block = Source_next(source);
    sheet->line = 1;
    csv_init(&sheet->parser, PARSER_OPTIONS);
    return sheet;
}

void Sheet_free(Sheet *sheet) {
    if (!sheet)
        return;
    Source_free(sheet->source);
    HeaderLines_free(sheet->lines);
    csv_free(&sheet->parser);
    g_clear_error(&sheet->error);
    g_clear_pointer(&sheet->firstRow, g_ptr_array_unref);
    for (int32_t column = 0; column < SCHEMA_MAX_COLUMNS; column++)
        g_free(sheet->buffers[column].bytes);
    g_free(sheet);
}

void Sheet_fail(Sheet *sheet, const char *format, ...) {
    if (sheet->error)
        return;
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *cause = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_autofree char *printable = Text_printable(cause);
    Error_set(&sheet->error, ERROR_FAILED, "%s:%" G_GINT64_FORMAT ": %s", sheet->path, sheet->line,
              g_strdelimit(printable, "\n", ' '));
}

bool Sheet_has(const Sheet *sheet, int32_t column) {
    return sheet->header.field[column] >= 0;
}

int64_t Sheet_line(const Sheet *sheet) {
    return sheet->line;
}

int64_t Sheet_rows(const Sheet *sheet) {
    return sheet->rows;
}

bool Sheet_isDivisible(const Sheet *sheet) {
    return Source_isDivisible(sheet->source);
}

int64_t Sheet_guessRows(const Sheet *sheet, int64_t bytes) {
    enum { SAMPLE = 1 << 14, SHORTEST_ROW = 8 };
    const size_t length = MIN(sheet->block.length, SAMPLE);
    const char *sample = sheet->block.text + sheet->block.length - length;
    const int64_t rowBytes = (int64_t)length / (1 + Source_countBreaks(sample, length));
    return bytes / MAX(rowBytes - rowBytes / 8, SHORTEST_ROW);
}

void Sheet_narrow(Sheet *sheet, int32_t piece, int32_t pieces) {
    sheet->piece = piece;
    sheet->pieces = pieces;
}

bool Sheet_hasRowNames(const Sheet *sheet) {
    return sheet->shift > 0;
}

bool Sheet_matches(Sheet *sheet, const Schema *schema) {
    if (!sheet->lines)
        sheet->lines = HeaderLines_new(sheet->block.text, sheet->block.length);
    sheet->header = HeaderLines_match(sheet->lines, schema);
    return sheet->header.missing < 0;
}

bool Sheet_isText(const Sheet *sheet, GError **error) {
    const TextBlock *block = &sheet->block;
    return !block->fault || Source_countBreaks(block->text, block->length) > 0 ||
           Error_false(error, ERROR_FAILED, "%s:1: %s", sheet->path, block->fault);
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
static bool holdsRows(const Sheet *sheet, const char *text, size_t length) {
    const int32_t perRow = sheet->header.width + sheet->shift - 1;
    const char *const end = text + length;
    int32_t lines = 0;
    for (const char *line = text;; lines++) {
        const char *stop = line;
        while (stop < end && *stop != '\n' && *stop != '\r')
            stop++;
        const int32_t count = countSeparators(line, stop, sheet->header.separator);
        if (stop == end)
            return count >= sheet->fields && count <= perRow;
        if (lines == 0 ? count < perRow - sheet->fields
                       : stop > line && count != perRow && count != perRow + 1)
            return false;
        line = stop + 1;
    }
}

static void checkQuoted(Sheet *sheet, const char *text, size_t length) {
    const int64_t breaks = Source_countBreaks(text, length);
    sheet->breaks += breaks;
    if (breaks > 0 && holdsRows(sheet, text, length))
        Sheet_fail(sheet,
                   "a quote opens here and closes on line %" G_GINT64_FORMAT
                   ", around what look like rows; remove the stray quotes",
                   sheet->line + sheet->breaks);
}

static void storeField(Sheet *sheet, int32_t field, const char *text, size_t length) {
    const int32_t column = sheet->columnAt[field];
    if (column != UNWANTED)
        sheet->cells[column] = Cell_set(&sheet->buffers[column], text, length, sheet->bare);
}

static inline void countField(Sheet *sheet, size_t length) {
    const int32_t field = sheet->fields;
    sheet->fields += field <= HEADER_MAX_COLUMNS + 1;
    sheet->filled = length > 0 ? field + 1 : sheet->filled;
}

static G_GNUC_NO_INLINE void endOddField(const char *text, size_t length, Sheet *sheet) {
    if (sheet->mayBeQuoted)
        checkQuoted(sheet, text, length);
    if (sheet->firstRow && sheet->fields <= sheet->header.width)
        g_ptr_array_add(sheet->firstRow, g_strndup(text, length));
    storeField(sheet, sheet->fields, text, length);
    countField(sheet, length);
}

/* The usual field calls nothing. */
static G_GNUC_NO_INLINE void endField(void *text, size_t length, void *context) {
    Sheet *sheet = context;
    const int32_t column = sheet->columnAt[sheet->fields];
    const bool done = column == UNWANTED ? !sheet->mayBeQuoted || Cell_isPlain(text, length, NULL)
                                         : Cell_setPlain(&sheet->buffers[column], text, length,
                                                         &sheet->cells[column]);
    if (G_LIKELY(done && !sheet->firstRow))
        countField(sheet, length);
    else
        endOddField(text, length, sheet);
}

/* For a field that is known to need no cleaning, as in a table of numbers. */
static void endTidyField(void *text, size_t length, void *context) {
    Sheet *sheet = context;
    const int32_t column = sheet->columnAt[sheet->fields];
    if (column != UNWANTED) {
        if (G_UNLIKELY(length >= CELL_CHUNK)) {
            endField(text, length, sheet);
            return;
        }
        memcpy(sheet->shortCells[column], text, CELL_CHUNK);
        sheet->shortCells[column][length] = '\0';
        sheet->cells[column] = (Span){sheet->shortCells[column], length};
    }
    countField(sheet, length);
}

static void placeColumns(Sheet *sheet) {
    memset(sheet->columnAt, UNWANTED, sizeof sheet->columnAt);
    for (int32_t column = 0; column < SCHEMA_MAX_COLUMNS; column++) {
        sheet->cells[column] = Span_of(NULL);
        if (Sheet_has(sheet, column))
            sheet->columnAt[sheet->header.field[column] + sheet->shift] = (uint8_t)column;
    }
}

/* R's write.table gives row names no header. A bare comma in a value makes a row too long as well,
 * so the name must be a number, and either quoted or followed by a tab. */
static G_GNUC_NO_INLINE void detectRowNames(Sheet *sheet) {
    g_autoptr(GPtrArray) row = g_steal_pointer(&sheet->firstRow);
    char digits[IDS_MAX_DIGITS + 1];
    if (sheet->filled != sheet->header.width + 1 || !Ids_plainDigits(row->pdata[0], digits) ||
        !(sheet->firstQuoted ? sheet->header.quoted : sheet->header.separator == '\t'))
        return;
    sheet->shift = 1;
    placeColumns(sheet);
    for (int32_t field = 0; field < sheet->filled; field++)
        storeField(sheet, field, row->pdata[field], strlen(row->pdata[field]));
}

static G_GNUC_NO_INLINE void refuseRow(Sheet *sheet, int32_t width) {
    if (sheet->fields < width)
        Sheet_fail(sheet, "%s where the header has %d; %s", Text_counted(sheet->fields, "field"),
                   width,
                   sheet->ending ? "the file is cut short, so copy or export it again"
                                 : "the row is cut short, or a quote or separator is astray");
    else if (sheet->filled > width)
        Sheet_fail(sheet,
                   "more fields than the header's %d; a value that holds the separator needs "
                   "quotes around it",
                   width);
    else
        Sheet_fail(sheet, "more than %s rows", Text_count(SHEET_MAX_ROWS));
}

static void takeRow(Sheet *sheet) {
    if (sheet->firstRow)
        detectRowNames(sheet);
    const int32_t width = sheet->header.width + sheet->shift;
    if (sheet->fields < width || sheet->filled > width || sheet->rows == SHEET_MAX_ROWS) {
        refuseRow(sheet, width);
    } else if (g_ascii_isdigit(sheet->cells[0].text[0]) || !sheet->header.names ||
               !Header_isRepeated(&sheet->header, sheet->cells)) {
        sheet->rows++;
        sheet->reader(sheet, sheet->cells, sheet->context);
    }
}

static void endRow(int terminator, void *context) {
    Sheet *sheet = context;
    if (sheet->filled > 0 && !sheet->error)
        takeRow(sheet);
    else if (sheet->firstRow)
        g_ptr_array_set_size(sheet->firstRow, 0);
    const bool secondHalf = terminator == '\n' && sheet->afterReturn && sheet->fields == 0;
    sheet->line += sheet->breaks + !secondHalf;
    sheet->afterReturn = terminator == '\r';
    sheet->fields = sheet->filled = 0;
    sheet->breaks = 0;
}

static void *growField(void *field, size_t size) {
    return size > SHEET_MAX_FIELD_BYTES + FIELD_STEP ? NULL
                                                     : Memory_resize(field, size + CELL_CHUNK, 1);
}

static void parse(Sheet *sheet, const char *text, size_t length) {
    struct csv_parser *parser = &sheet->parser;
    const bool tidy = !parser->quoted && !sheet->firstRow &&
                      Cell_areTidy(text, length, sheet->header.separator) &&
                      Cell_areTidy((const char *)parser->entry_buf, parser->entry_pos, '\n');
    const FieldReader readField = tidy ? endTidyField : endField;
    sheet->mayBeQuoted = !sheet->bare && (parser->quoted || memchr(text, '"', length));
    for (size_t at = 0; !sheet->error; at++) {
        at += csv_parse(parser, text + at, length - at, readField, endRow, sheet);
        if (at == length)
            return;
        if (csv_error(parser) != CSV_EPARSE) {
            Sheet_fail(sheet, "a field is longer than %d MB; is a quote left open?",
                       SHEET_MAX_FIELD_BYTES >> 20);
        } else if (parser->quoted) {
            Sheet_fail(sheet, "a stray quote; a value that holds one needs quotes around it, and "
                              "its own doubled, as in \"\"\"Weird\"\" Al\"");
        } else { /* inside a bare value, as in 5" disk, a quote can only mean itself */
            csv_set_opts(parser, CSV_REPALL_NL);
            at -= 1 - csv_parse(parser, text + at, 1, endField, endRow, sheet);
            csv_set_opts(parser, PARSER_OPTIONS);
        }
    }
}

static void failOnColumn(Sheet *sheet, const char *problem, const char *names) {
    Sheet_fail(sheet, "%s \"%.*s\"", problem, (int)strcspn(names, "|"), names);
}

/* The shell makes such a file when a result is redirected to a table's name. */
static void refuseEmpty(Sheet *sheet) {
    if (sheet->block.length == 0 && !sheet->block.fault)
        Sheet_fail(sheet, "the file is empty, but it is an input; fill it, or remove it and save "
                          "results under another name");
}

static void useHeader(Sheet *sheet, const Schema *schema) {
    const TextBlock *block = &sheet->block;
    const bool found = Sheet_matches(sheet, schema);
    const Header *header = &sheet->header;
    sheet->line = header->line;
    if (!found && block->fault) {
        sheet->line = 1 + Source_countBreaks(block->text, block->length);
        Sheet_fail(sheet, "%s", block->fault);
    } else if (block->length == 0) {
        refuseEmpty(sheet);
    } else if (header->width > HEADER_MAX_COLUMNS ||
               (header->end == block->length && !block->last)) {
        Sheet_fail(sheet, "the header has more than %s columns or %d kB",
                   Text_count(HEADER_MAX_COLUMNS), SOURCE_BLOCK_BYTES >> 10);
    } else if (!found) {
        failOnColumn(sheet, "the header has no column", schema->names[header->missing]);
    } else if (header->doubled >= 0) {
        failOnColumn(sheet, "the header has two columns for", schema->names[header->doubled]);
    }
    sheet->bare = schema->bareTabs && header->separator == '\t' && !header->quoted;
}

/* Returns where the piece's rows begin in the block. */
static size_t findRows(Sheet *sheet) {
    const TextBlock *block = &sheet->block;
    size_t start = sheet->header.end;
    if (sheet->pieces > 1) {
        Source_narrow(sheet->source, sheet->piece, sheet->pieces);
        sheet->block = Source_next(sheet->source);
        start = sheet->piece == 0 ? MIN(start, block->length) : 0;
    }
    size_t body = start;
    while (body < block->length && g_ascii_isspace(block->text[body]))
        body++;
    sheet->firstQuoted = body < block->length && block->text[body] == '"';
    sheet->firstRow = g_ptr_array_new_with_free_func(g_free);
    return start;
}

static void useLines(Sheet *sheet) {
    refuseEmpty(sheet);
    sheet->header = (Header){.width = 1};
    for (int32_t column = 1; column < SCHEMA_MAX_COLUMNS; column++)
        sheet->header.field[column] = -1;
    sheet->bare = true;
}

static void finish(Sheet *sheet) {
    struct csv_parser *parser = &sheet->parser;
    sheet->ending = true;
    if (sheet->block.fault) {
        sheet->line +=
            sheet->breaks + Source_countBreaks((const char *)parser->entry_buf, parser->entry_pos);
        Sheet_fail(sheet, "%s", sheet->block.fault);
    } else if (csv_fini(parser, endField, endRow, sheet) != 0) {
        Sheet_fail(sheet, "a quote opens here and never closes; either it is a stray one, or the "
                          "file is cut short and needs copying or exporting again");
    }
}

bool Sheet_read(Sheet *sheet, const Schema *schema, RowReader reader, void *context,
                Progress *progress, GError **error) {
    if (schema)
        useHeader(sheet, schema);
    else
        useLines(sheet);
    sheet->reader = reader;
    sheet->context = context;
    if (!sheet->error)
        placeColumns(sheet);
    csv_set_delim(&sheet->parser, (unsigned char)sheet->header.separator);
    csv_set_quote(&sheet->parser, sheet->bare ? 0 : '"');
    csv_set_blk_size(&sheet->parser, FIELD_STEP);
    csv_set_realloc_func(&sheet->parser, growField);
    csv_set_free_func(&sheet->parser, g_free);

    for (size_t skip = schema ? findRows(sheet) : 0; !sheet->error; skip = 0) {
        parse(sheet, sheet->block.text + skip, sheet->block.length - skip);
        Progress_advance(progress, Source_takeProgress(sheet->source));
        if (!Progress_check(progress, error))
            return false;
        if (sheet->block.last) {
            finish(sheet);
            break;
        }
        sheet->block = Source_next(sheet->source);
    }
    if (!sheet->error)
        return true;
    g_propagate_error(error, g_steal_pointer(&sheet->error));
    return false;
}
