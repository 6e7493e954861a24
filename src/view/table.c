#include "view/table.h"

#include "base/memory.h"
#include "base/order.h"
#include "base/text.h"

#include <math.h>

static const char DIGITS[] = "0123456789";

Table *Table_new(const Column *columns) {
    Table *table = Memory_new0(Table, 1);

    Table_addColumns(table, columns);
    return table;
}

void Table_free(Table *table) {
    if (!table)
        return;
    Arena_release(&table->strings);
    g_free(table->columns);
    g_free(table->cells);
    g_free(table->refs);
    g_free(table);
}

void Table_addColumn(Table *table, Column column) {
    table->columns = Memory_resize(table->columns, (size_t)table->width + 1, sizeof column);
    table->columns[table->width++] = column;
}

void Table_addColumns(Table *table, const Column *columns) {
    for (; columns && (columns->key || columns->title); columns++)
        Table_addColumn(table, *columns);
}

int32_t Table_findColumn(const Table *table, const char *name) {
    for (int32_t i = 0; i < table->width; i++) {
        const Column *column = &table->columns[i];
        if ((column->key && g_ascii_strcasecmp(column->key, name) == 0) ||
            (column->title && g_ascii_strcasecmp(column->title, name) == 0))
            return i;
    }
    return -1;
}

void Table_expect(Table *table, int64_t rows) {
    Memory_reserve(table->refs, table->refCapacity, rows);
    Memory_reserve(table->cells, table->cellCapacity, rows * table->width);
}

void Table_row(Table *table, Ref ref) {
    g_assert(table->filled == (int64_t)table->rows * table->width);
    Memory_reserve(table->refs, table->refCapacity, table->rows + 1);
    table->refs[table->rows++] = ref;
}

static void addCell(Table *table, Cell cell) {
    Memory_reserve(table->cells, table->cellCapacity, table->filled + 1);
    table->cells[table->filled++] = cell;
}

void Table_number(Table *table, double number) {
    addCell(table, (Cell){.number = number});
}

void Table_text(Table *table, const char *text) {
    addCell(table, (Cell){.text = text});
}

const char *Table_keep(Table *table, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    return Arena_text(&table->strings, text, strlen(text));
}

void Table_select(Table *table, const int32_t *rows, int32_t count) {
    const int64_t width = table->width;
    Cell *cells = Memory_new(Cell, count * width);
    Ref *refs = Memory_new(Ref, count);
    for (int32_t i = 0; i < count; i++) {
        memcpy(cells + i * width, table->cells + rows[i] * width, sizeof(Cell) * width);
        refs[i] = table->refs[rows[i]];
    }
    g_free(table->cells);
    g_free(table->refs);
    table->cells = cells;
    table->refs = refs;
    table->refCapacity = table->rows = count;
    table->cellCapacity = table->filled = count * width;
}

/* Puts the length of each number before it, so that C2 sorts before C10. */
static void markNumbers(GString *key) {
    for (size_t at = 0; (at += strcspn(key->str + at, DIGITS)) < key->len;) {
        const size_t length = strspn(key->str + at, DIGITS);
        const bool whole = key->str[at] != '0';
        for (int64_t rest = (int64_t)length; whole && rest >= 0; rest -= 9)
            g_string_insert_c(key, (gssize)at++, DIGITS[MIN(rest, 9)]);
        at += length;
    }
}

/* Sets each row's key to the rank of its folded text. */
static void rankTexts(const Table *table, int32_t column, double *keys) {
    g_autofree const char **texts = Memory_new(const char *, table->rows);
    g_auto(Arena) store = {0};
    g_autoptr(GString) key = g_string_new(NULL);
    for (int32_t row = 0; row < table->rows; row++) {
        const char *text = Table_cell(table, row, column).text;
        Text_appendFolded(g_string_truncate(key, 0), text ? text : "", text ? strlen(text) : 0);
        markNumbers(key);
        texts[row] = Arena_text(&store, key->str, key->len);
    }
    g_autofree int32_t *order = Order_texts(texts, table->rows);
    for (int32_t i = 0, rank = 0; i < table->rows; i++) {
        rank += i > 0 && strcmp(texts[order[i - 1]], texts[order[i]]) != 0;
        keys[order[i]] = Table_cell(table, order[i], column).text ? (double)rank : NAN;
    }
}

void Table_sort(Table *table, int32_t column, bool falling) {
    g_autofree double *keys = Memory_new(double, table->rows);
    if (table->columns[column].type == CELL_TEXT)
        rankTexts(table, column, keys);
    else
        for (int32_t row = 0; row < table->rows; row++)
            keys[row] = Table_cell(table, row, column).number;
    g_autofree int32_t *order = (falling ? Order_falling : Order_rising)(keys, table->rows);
    Table_select(table, order, table->rows);
    table->sortedBy = table->columns[column].title;
    table->falling = falling;
}

const char *Cell_display(Cell cell, CellType type, char buffer[CELL_BYTES]) {
    if (type == CELL_TEXT)
        return cell.text ? cell.text : "-";
    const double value = cell.number;
    if (!isfinite(value))
        return "-";
    if (type == CELL_COUNT)
        return Text_writeCount(buffer, (int64_t)value);
    if (type == CELL_LABEL)
        Text_writeInteger(buffer, (int64_t)value);
    else if (type == CELL_PERCENT)
        g_snprintf(buffer, CELL_BYTES, "%.0f%%", round(100 * value) + 0.0);
    else if (type == CELL_REAL)
        g_snprintf(buffer, CELL_BYTES, fabs(value) < 1e7 ? "%.2f" : "%.2e",
                   round(100 * value) / 100 + 0.0);
    else if (value < 1e-300)
        return "<1e-300";
    else
        g_snprintf(buffer, CELL_BYTES, value < 0.001 ? "%.1e" : "%.3f", value);
    return buffer;
}
