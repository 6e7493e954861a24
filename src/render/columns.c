#include "render/columns.h"

#include "base/memory.h"

#include <math.h>

/* A text is cut down to ROOMY before a minor column is dropped, and to TIGHT before any other. */
enum { ROOMY = 18, TIGHT = 7, WIDEST = 400, MEASURED_ROWS = 3000 };

struct Columns {
    const Table *table;
    int32_t gap;
    int32_t widths[]; /* 0 for a column that is not shown */
};

static bool isSorted(const Table *table, int32_t column) {
    return table->sortedBy && table->sortedBy == table->columns[column].title;
}

static int32_t naturalWidth(const Table *table, int32_t column, int32_t rows, Glyphs glyphs) {
    const CellType type = table->columns[column].type;
    int32_t width = Glyphs_measure(glyphs, table->columns[column].title) + isSorted(table, column);
    double extremes[3] = {0, 0, 1}; /* lowest, highest, and the nearest to zero */
    for (int32_t row = 0; row < rows; row++) {
        const Cell cell = Table_cell(table, row, column);
        if (type == CELL_TEXT) {
            if (cell.text && strnlen(cell.text, (size_t)width + 1) > (size_t)width)
                width = MAX(width, Glyphs_measure(glyphs, cell.text));
        } else if (isfinite(cell.number)) {
            extremes[0] = MIN(extremes[0], cell.number);
            extremes[1] = MAX(extremes[1], cell.number);
            extremes[2] = cell.number > 0 ? MIN(extremes[2], cell.number) : extremes[2];
        }
    }
    for (int32_t i = type == CELL_P_VALUE ? 1 : 0; type != CELL_TEXT && i < 3; i++)
        width = MAX(width, (int32_t)strlen(Number_text(extremes[i], type)));
    return CLAMP(width, type == CELL_P_VALUE ? 7 : 1, WIDEST);
}

int32_t Columns_width(const Columns *columns) {
    int32_t total = -columns->gap;
    for (int32_t i = 0; i < columns->table->width; i++)
        total += columns->widths[i] ? columns->widths[i] + columns->gap : 0;
    return total;
}

/* Cuts the widest texts, down to `least` at most, and says whether all then fits. */
static bool squeeze(Columns *columns, int32_t width, int32_t least) {
    for (int32_t excess = Columns_width(columns) - width; excess > 0; excess--) {
        int32_t widest = -1;
        for (int32_t i = 0; i < columns->table->width; i++)
            if (columns->table->columns[i].type == CELL_TEXT &&
                columns->widths[i] > (widest < 0 ? least : columns->widths[widest] - 1))
                widest = i;
        if (widest < 0)
            return false;
        columns->widths[widest]--;
    }
    return true;
}

/* Drops the last minor column, or with `any` the last one of all but the first. */
static bool dropColumn(const Table *table, int32_t *widths, bool any) {
    for (int32_t i = table->width - 1; i >= 0; i--) {
        bool first = true;
        for (int32_t j = 0; j < i; j++)
            first &= !widths[j];
        if (widths[i] && (any ? !first : table->columns[i].minor && !isSorted(table, i))) {
            widths[i] = 0;
            return true;
        }
    }
    return false;
}

Columns *Columns_new(const Table *table, int32_t rows, int32_t width, Glyphs glyphs) {
    g_autofree int32_t *natural = Memory_new0(int32_t, table->width);
    bool any = false;
    for (int32_t i = 0; i < table->width; i++) {
        /* On a screen, a long text far down is cut rather than waited for. */
        const bool sampled = table->columns[i].type == CELL_TEXT && width != INT32_MAX;
        if (table->columns[i].title)
            natural[i] = naturalWidth(table, i, sampled ? MIN(rows, MEASURED_ROWS) : rows, glyphs);
        any |= natural[i] > 0;
    }
    if (!any)
        return NULL;
    Columns *columns = Memory_allocate(sizeof *columns + sizeof(int32_t) * table->width, 1, true);
    columns->table = table;
    columns->gap = width < 60 ? 1 : 2;
    for (;;) {
        memcpy(columns->widths, natural, sizeof(int32_t) * table->width);
        if (squeeze(columns, width, ROOMY))
            return columns;
        if (dropColumn(table, natural, false))
            continue;
        columns->gap = 1;
        if (squeeze(columns, width, TIGHT))
            return columns;
        if (!dropColumn(table, natural, true))
            break;
    }
    for (int32_t i = 0; i < table->width; i++)
        columns->widths[i] = MIN(columns->widths[i], width);
    return columns;
}

void Columns_free(Columns *columns) {
    g_free(columns);
}

void Columns_draw(const Columns *columns, int32_t row, Canvas *canvas, int32_t x, int32_t y) {
    const Table *table = columns->table;
    for (int32_t i = 0; i < table->width; i++) {
        const int32_t width = columns->widths[i];
        if (!width)
            continue;
        const Column *column = &table->columns[i];
        char buffer[CELL_BYTES];
        const char *text =
            row < 0 ? column->title : Cell_display(Table_cell(table, row, i), column->type, buffer);
        const int32_t arrow = row < 0 && isSorted(table, i);
        const int32_t indent = column->type == CELL_TEXT
                                   ? 0
                                   : MAX(0, width - arrow - Glyphs_measure(canvas->glyphs, text));
        const int32_t used = Canvas_text(canvas, x + indent, y, width - indent - arrow, text,
                                         row < 0 ? INK_FAINT : INK_PLAIN);
        if (arrow)
            Canvas_put(canvas, x + indent + used, y, table->falling ? U'▼' : U'▲', INK_ACCENT);
        x += width + columns->gap;
    }
}
