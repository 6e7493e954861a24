#include "view/page.h"

#include "base/memory.h"

#include <math.h>

enum { LOWEST_BLOCK = 0x2581, BLOCK_HEIGHTS = 8, MOST_BINS = 64 };

static void clearBlock(void *data) {
    const Block *block = data;
    Table_free(block->table);
    Figure_free(block->figure);
}

Page *Page_new(void) {
    Page *page = Memory_new0(Page, 1);
    page->blocks = g_array_new(false, false, sizeof(Block));
    g_array_set_clear_func(page->blocks, clearBlock);
    page->record = Table_new(NULL);
    Table_row(page->record, NO_REF);
    return page;
}

void Page_free(Page *page) {
    if (!page)
        return;
    g_array_unref(page->blocks);
    Table_free(page->record);
    g_free(page);
}

void Page_add(Page *page, Block block) {
    g_array_append_val(page->blocks, block);
}

void Page_link(Page *page, Ref ref) {
    g_array_index(page->blocks, Block, page->blocks->len - 1).ref = ref;
}

void Page_reason(Page *page, const char *label, GError **reason) {
    Page_add(page, (Block){.kind = BLOCK_FIELD,
                           .label = label,
                           .text = Page_keep(page, "%s", (*reason)->message),
                           .ink = INK_FAINT});
    g_clear_error(reason);
}

Table *Page_table(Page *page, const char *key, const Column *columns) {
    Table *table = Table_new(columns);
    Page_add(page, (Block){.kind = BLOCK_TABLE, .label = key, .table = table});
    return table;
}

Table *Page_mainTable(Page *page, const Column *columns) {
    return page->main = Page_table(page, NULL, columns);
}

Figure *Page_figure(Page *page, const char *title, int32_t rows) {
    Figure *figure = Figure_new(title, rows);
    Page_add(page, (Block){.kind = BLOCK_FIGURE, .figure = figure});
    return figure;
}

const Figure *Page_firstFigure(const Page *page) {
    ARRAY_EACH (Block, block, page->blocks)
        if (block->figure)
            return block->figure;
    return NULL;
}

void Page_number(Page *page, const char *key, const char *title, CellType type, double number) {
    Table_addColumn(page->record, (Column){key, title, type, false});
    Table_number(page->record, number);
}

void Page_text(Page *page, const char *key, const char *title, const char *text) {
    Table_addColumn(page->record, (Column){key, title, CELL_TEXT, false});
    Table_text(page->record, text);
}

const char *Page_sparkline(Page *page, const int32_t *values, int32_t count, int32_t most) {
    const int32_t step = (count - 1) / MIN(most, MOST_BINS) + 1;
    const int32_t bins = (count - 1) / step + 1;
    double sums[MOST_BINS] = {0};
    double highest = 1;
    for (int32_t i = 0; i < count; i++) { /* the first bin is the one that may be short */
        double *sum = &sums[bins - 1 - (count - 1 - i) / step];
        highest = fmax(highest, *sum += values[i]);
    }
    g_autoptr(GString) line = g_string_new(NULL);
    for (int32_t bin = 0; bin < bins; bin++)
        g_string_append_unichar(line, sums[bin] > 0
                                          ? LOWEST_BLOCK - 1 +
                                                (gunichar)ceil(sums[bin] / highest * BLOCK_HEIGHTS)
                                          : 0xa0);
    return Page_keep(page, "%s", line->str);
}

const char *Page_bar(Page *page, double share, int32_t length) {
    g_autoptr(GString) bar = g_string_new(NULL);
    for (int32_t i = 0; i < length; i++)
        g_string_append(bar, i + 0.5 <= share * length ? "█" : "\u00a0");
    return Page_keep(page, "%s", bar->str);
}
