#include "render/flow.h"

#include "base/memory.h"
#include "render/columns.h"
#include "render/plot.h"

enum { WIDEST_LABEL = 26, MOST_WRAPPED = 200 };

/* The lines of one block: a table's, or else those of a canvas. */
typedef struct {
    const Block *block; /* NULL for a blank line */
    int32_t first;
    int32_t count;
    Canvas *canvas;
    Columns *columns;
} Run;

struct Flow {
    GArray *runs;
    int32_t lines;
    int32_t width;
};

static void clearRun(void *data) {
    const Run *run = data;
    Canvas_free(run->canvas);
    Columns_free(run->columns);
}

static void addRun(Flow *flow, Run run) {
    run.first = flow->lines;
    flow->lines += run.count;
    g_array_append_val(flow->runs, run);
}

/* Breaks at spaces where it can. Only a word longer than a line is broken inside. */
static GPtrArray *wrap(const char *text, int32_t width, Glyphs glyphs) {
    GPtrArray *lines = g_ptr_array_new_with_free_func(g_free);
    do {
        const char *end = text;
        const char *space = NULL;
        for (int32_t used = 0; *end; end = g_utf8_next_char(end)) {
            char single[8] = {0};
            space = *end == ' ' ? end : space;
            used +=
                Glyphs_measure(glyphs, memcpy(single, end, (size_t)(g_utf8_next_char(end) - end)));
            if (used > width && end > text)
                break;
        }
        end = *end && space && space > text ? space : end;
        g_ptr_array_add(lines, g_strndup(text, (size_t)(end - text)));
        text = end + strspn(end, " ");
    } while (*text && lines->len < MOST_WRAPPED);
    return lines;
}

static Run layText(const Block *block, int32_t indent, FlowStyle style) {
    g_autoptr(GPtrArray) lines = wrap(block->text, style.width - indent, style.glyphs);
    Canvas *canvas = Canvas_new(style.width, (int32_t)lines->len, style.glyphs);
    if (block->kind == BLOCK_FIELD)
        Canvas_text(canvas, 0, 0, indent - 1, block->label, INK_FAINT);
    for (int32_t i = 0; i < canvas->height; i++)
        Canvas_text(canvas, indent, i, style.width - indent, lines->pdata[i], block->ink);
    return (Run){.block = block, .count = canvas->height, .canvas = canvas};
}

Canvas *Flow_paragraph(const char *text, int32_t width, Glyphs glyphs, Ink ink) {
    const Block block = {.kind = BLOCK_NOTE, .text = text, .ink = ink};
    return layText(&block, 0, (FlowStyle){.width = MAX(width, 2), .glyphs = glyphs}).canvas;
}

static Run layFigure(const Block *block, FlowStyle style) {
    /* A narrow figure needs fewer rows to keep its shape. */
    const int32_t rows =
        MIN(block->figure->rows, MAX(10, style.width / (block->figure->stretch > 0 ? 2 : 3)));
    Canvas *canvas = Canvas_new(style.width, rows, style.glyphs);
    Plot_draw(canvas, block->figure, (Viewport){0});
    return (Run){.block = block, .count = rows, .canvas = canvas};
}

static int32_t fieldIndent(const Page *page, FlowStyle style) {
    int32_t widest = 0;
    ARRAY_EACH (Block, block, page->blocks)
        if (block->kind == BLOCK_FIELD)
            widest = MAX(widest, Glyphs_measure(style.glyphs, block->label));
    return widest ? MIN(MIN(widest, WIDEST_LABEL) + (style.compact ? 1 : 2), style.width / 2) : 0;
}

static bool needsGap(const Block *previous, const Block *block, FlowStyle style) {
    if (!previous || previous->kind == BLOCK_HEADING)
        return previous && block->kind == BLOCK_HEADING && !style.compact;
    if (block->kind == BLOCK_HEADING || block->kind == BLOCK_FIGURE ||
        previous->kind == BLOCK_FIGURE)
        return true;
    return !style.compact && (block->kind == BLOCK_TABLE) != (previous->kind == BLOCK_TABLE);
}

Flow *Flow_new(const Page *page, FlowStyle style) {
    Flow *flow = Memory_new0(Flow, 1);
    flow->runs = g_array_new(false, false, sizeof(Run));
    g_array_set_clear_func(flow->runs, clearRun);
    flow->width = style.width = MAX(style.width, 2);
    const int32_t indent = fieldIndent(page, style);
    const Block *previous = NULL;
    ARRAY_EACH (Block, block, page->blocks) {
        Run run = {.block = block};
        if (block->kind == BLOCK_TABLE) {
            const int32_t rows = block->table == page->main && style.limit >= 0
                                     ? MIN(style.limit, block->table->rows)
                                     : block->table->rows;
            run.columns =
                rows ? Columns_new(block->table, rows, style.wideTables ? INT32_MAX : style.width,
                                   style.glyphs)
                     : NULL;
            if (!run.columns)
                continue;
            run.count = rows + 1;
            flow->width = MAX(flow->width, Columns_width(run.columns));
        } else {
            run = block->kind == BLOCK_FIGURE
                      ? layFigure(block, style)
                      : layText(block, block->kind == BLOCK_FIELD ? indent : 0, style);
        }
        if (needsGap(previous, block, style))
            addRun(flow, (Run){.count = 1});
        addRun(flow, run);
        previous = block;
    }
    return flow;
}

void Flow_free(Flow *flow) {
    if (!flow)
        return;
    g_array_unref(flow->runs);
    g_free(flow);
}

int32_t Flow_lines(const Flow *flow) {
    return flow->lines;
}

int32_t Flow_width(const Flow *flow) {
    return flow->width;
}

static const Run *runOf(const Flow *flow, int32_t line) {
    static const Run blank = {0};
    ARRAY_EACH (Run, run, flow->runs)
        if (line >= run->first && line < run->first + run->count)
            return run;
    return &blank;
}

void Flow_draw(const Flow *flow, int32_t line, Canvas *canvas, int32_t x, int32_t y) {
    const Run *run = runOf(flow, line);
    if (run->canvas)
        Canvas_copyRow(canvas, x, y, run->canvas, line - run->first);
    else if (run->columns)
        Columns_draw(run->columns, line - run->first - 1, canvas, x, y);
}

Ref Flow_ref(const Flow *flow, int32_t line) {
    const Run *run = runOf(flow, line);
    if (run->columns)
        return line > run->first ? run->block->table->refs[line - run->first - 1] : NO_REF;
    return run->block && line == run->first ? run->block->ref : NO_REF;
}

uint32_t Flow_name(const Flow *flow, int32_t line) {
    const Run *run = runOf(flow, line);
    if (!run->block || line != run->first)
        return 0;
    const BlockKind kind = run->block->kind;
    const char *name = kind == BLOCK_FIELD     ? run->block->label
                       : kind == BLOCK_HEADING ? run->block->text
                                               : NULL;
    return name && *name ? g_str_hash(name) : 0;
}

int32_t Flow_titleLines(const Flow *flow) {
    const Run *run = runOf(flow, 0);
    return run->block && run->block->kind == BLOCK_HEADING ? run->count : 0;
}

int32_t Flow_header(const Flow *flow, int32_t line) {
    const Run *run = runOf(flow, line);
    return run->columns && line > run->first ? run->first : -1;
}

char *Flow_text(const Flow *flow, int32_t line) {
    const Run *run = runOf(flow, line);
    if (!run->columns || line == run->first)
        return g_strdup(run->block && run->block->text ? run->block->text : "");
    const Table *table = run->block->table;
    GString *text = g_string_new(NULL);
    for (int32_t i = 0; i < table->width; i++)
        if (table->columns[i].title)
            g_string_append_printf(text, "%s%s", text->len ? "\t" : "",
                                   Cell_display(Table_cell(table, line - run->first - 1, i),
                                                table->columns[i].type, (char[CELL_BYTES]){0}));
    return g_string_free(text, false);
}
