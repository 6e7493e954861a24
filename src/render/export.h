/* A page as a file. */
#pragma once

#include "render/canvas.h"
#include "view/page.h"

#include <stdio.h>

typedef enum { FORMAT_TEXT, FORMAT_CSV, FORMAT_JSON, FORMAT_SVG, FORMAT_GRAPHML, FORMATS } Format;

/* FORMATS if there is none of that name. */
Format Format_named(const char *name);
/* The one that the path ends in, or else text. */
Format Format_ofPath(const char *path);

/* The parts of a page that it holds. */
uint32_t Format_parts(Format format);

typedef struct {
    const Page *page;
    Format format;
    int32_t limit; /* rows of the main table, or -1 for all */
    Glyphs glyphs;
    int32_t width;      /* of a terminal; 0 where lines may be as long as they need */
    const char *credit; /* the data that a figure shows, or NULL */
} Export;

/* Writes to standard output if `path` is NULL. Fails if the page has nothing in that format. */
bool Export_write(const Export *export, const char *path, GError **error);

void Export_text(FILE *stream, const Export *export);
void Export_csv(FILE *stream, const Export *export);
void Export_json(FILE *stream, const Export *export);
void Export_svg(FILE *stream, const Export *export);
void Export_graphml(FILE *stream, const Export *export);

int32_t Export_rows(const Export *export, const Table *table);

/* Has each row appended to a buffer, side by side, and writes the buffers in order. */
typedef void (*RowWriter)(GString *out, const void *context, int32_t row);
void Export_eachRow(FILE *stream, int32_t rows, RowWriter writer, const void *context);

/* A finite number, with 12 significant digits. */
void Export_appendNumber(GString *out, double value);

/* As the text of an XML element or attribute. Release with g_free. */
char *Export_escapeXml(const char *text);
