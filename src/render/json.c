/* JSON, written a row at a time so that a long table needs no tree in memory. */
#include "base/fatal.h"
#include "base/text.h"
#include "render/export.h"

#include <jansson.h>
#include <math.h>

static int appendBytes(const char *bytes, size_t length, void *out) {
    g_string_append_len(out, bytes, (gssize)length);
    return 0;
}

/* Jansson escapes only the first 32 controls, so a text with any other is written in ASCII. */
static void appendString(GString *out, const char *text) {
    bool plain = true;
    bool controls = false;
    for (const char *at = text; *at; at = g_utf8_next_char(at)) {
        plain &= *at != '"' && *at != '\\';
        controls |= Text_isControl((uint8_t)*at < 0x80 ? (gunichar)*at : g_utf8_get_char(at));
    }
    if (plain && !controls) {
        g_string_append_c(out, '"');
        g_string_append(out, text);
        g_string_append_c(out, '"');
        return;
    }
    json_t *string = json_string_nocheck(text);
    if (json_dump_callback(string, appendBytes, out,
                           JSON_ENCODE_ANY | (controls ? JSON_ENSURE_ASCII : 0)) != 0)
        Fatal_exit(FATAL_NO_MEMORY);
    json_decref(string);
}

static void appendMembers(GString *out, const Table *table, int32_t row, const char *separator) {
    bool first = true;
    for (int32_t i = 0; i < table->width; i++) {
        if (!table->columns[i].key)
            continue;
        g_string_append(out, first ? "" : separator);
        first = false;
        appendString(out, table->columns[i].key);
        g_string_append(out, ": ");
        const Cell cell = Table_cell(table, row, i);
        if (table->columns[i].type == CELL_TEXT ? !cell.text : !isfinite(cell.number))
            g_string_append(out, "null");
        else if (table->columns[i].type == CELL_TEXT)
            appendString(out, cell.text);
        else
            Export_appendNumber(out, cell.number);
    }
}

static void appendRow(GString *out, const void *table, int32_t row) {
    g_string_append(out, row ? ",\n    {" : "\n    {");
    appendMembers(out, table, row, ", ");
    g_string_append_c(out, '}');
}

void Export_json(FILE *stream, const Export *export) {
    const Page *page = export->page;
    if (page->main) {
        fputs("[", stream);
        Export_eachRow(stream, Export_rows(export, page->main), appendRow, page->main);
        fputs("\n]\n", stream);
        return;
    }
    g_autoptr(GString) members = g_string_new(NULL);
    appendMembers(members, page->record, 0, ",\n  ");
    fprintf(stream, "{\n  %s", members->str);
    const char *separator = members->len ? ",\n  " : "";
    ARRAY_EACH (Block, block, page->blocks) {
        if (block->kind != BLOCK_TABLE || !block->label)
            continue;
        fprintf(stream, "%s\"%s\": [", separator, block->label);
        Export_eachRow(stream, block->table->rows, appendRow, block->table);
        fputs("\n  ]", stream);
        separator = ",\n  ";
    }
    fputs("\n}\n", stream);
}
