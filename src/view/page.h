/* What a view shows: headings, notes, fields, tables and figures, from top to bottom. It may point
 * into the results of the scope that it was built in, and so must not outlive that. */
#pragma once

#include "view/figure.h"
#include "view/table.h"

typedef enum { BLOCK_HEADING, BLOCK_NOTE, BLOCK_FIELD, BLOCK_TABLE, BLOCK_FIGURE } BlockKind;

typedef struct {
    BlockKind kind;
    const char *label; /* of a field; of a table, its key in a JSON record, or NULL */
    const char *text;
    Ink ink;
    Ref ref;
    Table *table;
    Figure *figure;
} Block;

typedef struct {
    GArray *blocks;
    Table *main;   /* one of the blocks: the table that is exported, sorted and filtered, or NULL */
    Table *record; /* one row of named values, exported where there is no main table */
    const char *verbatim; /* where set, the whole of the text form */
    /* Set where the main table lists a network as source, target and weight. Each row then refers
     * to its two ends, as `id` and `other`, and these name them. */
    const char *const *nodeIds;
    const char *const *nodeNames;
    bool directed;
} Page;

Page *Page_new(void);
void Page_free(Page *page);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Page, Page_free)

/* A text that lives as long as the page. */
#define Page_keep(page, ...) Table_keep((page)->record, __VA_ARGS__)

void Page_add(Page *page, Block block);
#define Page_heading(page, ...)                                                                    \
    Page_add(                                                                                      \
        page,                                                                                      \
        (Block){.kind = BLOCK_HEADING, .text = Page_keep(page, __VA_ARGS__), .ink = INK_STRONG})
#define Page_note(page, ...)                                                                       \
    Page_add(page, (Block){.kind = BLOCK_NOTE, .text = Page_keep(page, __VA_ARGS__)})
#define Page_aside(page, ...)                                                                      \
    Page_add(page,                                                                                 \
             (Block){.kind = BLOCK_NOTE, .text = Page_keep(page, __VA_ARGS__), .ink = INK_FAINT})
#define Page_field(page, name, target, ...)                                                        \
    Page_add(page, (Block){.kind = BLOCK_FIELD,                                                    \
                           .label = (name),                                                        \
                           .text = Page_keep(page, __VA_ARGS__),                                   \
                           .ref = (target)})

/* Makes the last block lead somewhere. */
void Page_link(Page *page, Ref ref);

/* A field that says why its value is missing. Clears the error. */
void Page_reason(Page *page, const char *label, GError **reason);

Table *Page_table(Page *page, const char *key, const Column *columns);
Table *Page_mainTable(Page *page, const Column *columns);
Figure *Page_figure(Page *page, const char *title, int32_t rows);

/* The first one, or NULL. */
const Figure *Page_firstFigure(const Page *page);

/* Add a value to the record. One with a title is also shown when records are compared. */
void Page_number(Page *page, const char *key, const char *title, CellType type, double number);
void Page_text(Page *page, const char *key, const char *title, const char *text);

/* Block characters as high as the sums of `values` in at most `most` equal bins. */
const char *Page_sparkline(Page *page, const int32_t *values, int32_t count, int32_t most);

/* A row of blocks, `length` long for a share of 1. */
const char *Page_bar(Page *page, double share, int32_t length);
