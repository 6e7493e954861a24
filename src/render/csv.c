/* CSV in which every text stays text, in a spreadsheet and on a terminal. */
#include "base/text.h"
#include "render/export.h"

#include <csv.h>
#include <math.h>

static bool isPlain(const char *text) {
    for (const char *at = text; *at; at++)
        if ((uint8_t)*at < 0x20 || *at == '"' || *at == ',' || *at == 0x7f ||
            ((uint8_t)*at >= 0xc2 && Text_isControl(g_utf8_get_char(at))))
            return false;
    return true;
}

/* A spreadsheet runs what starts like a formula. A negative number, as an id may be, is none. */
static bool startsFormula(const char *text) {
    text += strspn(text, " \t\r\n");
    if (*text == '-' || *text == '+')
        return !text[1] || text[1 + strspn(text + 1, "0123456789.")];
    return *text == '=' || *text == '@';
}

static void appendText(GString *out, const char *text) {
    if (isPlain(text) && !startsFormula(text)) {
        g_string_append(out, text);
        return;
    }
    g_autofree char *printable = Text_printable(text);
    g_autofree char *safe = g_strconcat(startsFormula(printable) ? "'" : "", printable, NULL);
    const size_t start = out->len;
    const size_t length = csv_write(NULL, 0, safe, strlen(safe));
    csv_write(g_string_set_size(out, start + length)->str + start, length, safe, strlen(safe));
}

static void appendRow(GString *out, const void *context, int32_t row) {
    const Table *table = context;
    bool first = true;
    for (int32_t i = 0; i < table->width; i++) {
        if (!table->columns[i].key)
            continue;
        if (!first)
            g_string_append_c(out, ',');
        first = false;
        const Cell cell =
            row < 0 ? (Cell){.text = table->columns[i].key} : Table_cell(table, row, i);
        const bool text = row < 0 || table->columns[i].type == CELL_TEXT;
        if (text && cell.text)
            appendText(out, cell.text);
        else if (!text && isfinite(cell.number))
            Export_appendNumber(out, cell.number);
    }
    g_string_append_c(out, '\n');
}

void Export_csv(FILE *stream, const Export *export) {
    const Table *table = export->page->main ? export->page->main : export->page->record;
    g_autoptr(GString) header = g_string_new(NULL);
    appendRow(header, table, -1);
    fputs(header->str, stream);
    Export_eachRow(stream, Export_rows(export, table), appendRow, table);
}
