#include "render/export.h"

#include "base/output.h"
#include "base/parallel.h"
#include "base/text.h"

#include "view/view.h"

#include <math.h>

enum { ROWS_PER_PIECE = 1024, PIECES = 32 };

static const struct {
    const char *name;

    uint32_t parts;
    void (*write)(FILE *, const Export *);
} FORMAT_TABLE[FORMATS] = {
    [FORMAT_TEXT] = {"text", PART_FIGURE | PART_TEXT, Export_text},
    [FORMAT_CSV] = {"csv", PART_DATA, Export_csv},
    [FORMAT_JSON] = {"json", PART_DATA, Export_json},
    [FORMAT_SVG] = {"svg", PART_FIGURE, Export_svg},
    [FORMAT_GRAPHML] = {"graphml", PART_DATA, Export_graphml},
};

typedef struct {
    RowWriter writer;
    const void *context;
    int32_t first;
    GString *buffers[PIECES];
} Batch;

Format Format_named(const char *name) {
    Format format = 0;
    while (format < FORMATS && g_ascii_strcasecmp(name, FORMAT_TABLE[format].name) != 0)
        format++;
    return format;
}

Format Format_ofPath(const char *path) {
    const char *dot = strrchr(path, '.');
    const Format format = dot ? Format_named(dot + 1) : FORMATS;
    return format == FORMATS ? FORMAT_TEXT : format;
}

uint32_t Format_parts(Format format) {
    return FORMAT_TABLE[format].parts;
}

static void writeExport(FILE *stream, const void *context) {
    const Export *export = context;
    FORMAT_TABLE[export->format].write(stream, export);
}

bool Export_write(const Export *export, const char *path, GError **error) {
    const Page *page = export->page;
    if (export->format == FORMAT_SVG && !Page_firstFigure(page))
        return Error_false(error, ERROR_USAGE, "there is no figure here to write as SVG");
    if (export->format == FORMAT_GRAPHML && !page->nodeIds)
        return Error_false(error, ERROR_USAGE, "only a network can be written as GraphML");
    return Output_write(path, writeExport, export, error);
}

int32_t Export_rows(const Export *export, const Table *table) {
    return export->limit >= 0 && table == export->page->main ? MIN(export->limit, table->rows)
                                                             : table->rows;
}

static void writeRows(void *context, int64_t begin, int64_t end, int32_t worker G_GNUC_UNUSED) {
    const Batch *batch = context;
    GString out =
        *batch->buffers[begin / ROWS_PER_PIECE]; /* a copy shares no cache line with the others */
    for (int64_t row = begin; row < end; row++)
        batch->writer(&out, batch->context, batch->first + (int32_t)row);
    *batch->buffers[begin / ROWS_PER_PIECE] = out;
}

void Export_eachRow(FILE *stream, int32_t rows, RowWriter writer, const void *context) {
    Batch batch = {writer, context, 0, {NULL}};
    for (int32_t i = 0; i < PIECES; i++)
        batch.buffers[i] = g_string_new(NULL);
    for (; batch.first < rows && !ferror(stream); batch.first += PIECES * ROWS_PER_PIECE) {
        Parallel_for(MIN(rows - batch.first, PIECES * ROWS_PER_PIECE), ROWS_PER_PIECE, writeRows,
                     &batch, NULL);
        for (int32_t i = 0; i < PIECES; i++) {
            fwrite(batch.buffers[i]->str, 1, batch.buffers[i]->len, stream);
            g_string_truncate(batch.buffers[i], 0);
        }
    }
    for (int32_t i = 0; i < PIECES; i++)
        g_string_free(batch.buffers[i], true);
}

/* printf takes most of an export's time, so numbers of everyday size are scaled to whole ones. */
void Export_appendNumber(GString *out, double value) {
    char text[CELL_BYTES];
    const double size = fabs(value);
    if (size < 1e15 && value == (double)(int64_t)value) {
        g_string_append_len(out, text, Text_writeInteger(text, (int64_t)value));
        return;
    }
    if (size < 1e-4 || size >= 1e9) {
        g_string_append(out, g_ascii_formatd(text, sizeof text, "%.12g", value));
        return;
    }
    int64_t scale = 1000;
    while (size * (double)scale < 1e11)
        scale *= 10;
    const int64_t scaled = llround(size * (double)scale);
    int32_t length = 0;
    if (value < 0)
        text[length++] = '-';
    length += Text_writeInteger(text + length, scaled / scale);
    const int32_t point = length;
    length += Text_writeInteger(text + length,
                                scale + scaled % scale); /* its leading 1 becomes the point */
    text[point] = '.';
    while (length > point && (text[length - 1] == '0' || text[length - 1] == '.'))
        length--;
    g_string_append_len(out, text, length);
}

char *Export_escapeXml(const char *text) {
    g_autofree char *printable = Text_printable(text);
    return g_markup_escape_text(printable, -1);
}
