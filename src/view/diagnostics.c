/* Scree plots and block plots. */
#include "analysis/diagnostics.h"

#include "view/parts.h"

enum { SCREE_ROWS = 18, BLOCK_ROWS = 36 };

static const char *subjectName(Scope *scope, int32_t node) {
    return node == DIAGNOSE_MAP ? "the map"
           : node == 0          ? "C"
                                : Tree_get(scope, NULL)->nodes[node]->name;
}

static int32_t subjectOf(const Request *request) {
    return request->subject.kind == REF_NODE ? request->subject.id : DIAGNOSE_MAP;
}

bool Parts_screeFigure(Page *page, Scope *scope, int32_t node, int32_t rows, GError **error) {
    const Eigen *eigen =
        (node <= 0 || Tree_get(scope, error)) ? Scree_get(scope, node, error) : NULL;
    if (!eigen)
        return false;
    Figure *figure =
        Page_figure(page, Page_keep(page, "Scree plot of %s", subjectName(scope, node)), rows);
    figure->x.title = "rank";
    figure->x.whole = true;
    figure->y.title = node == DIAGNOSE_MAP ? "|eigenvalue| of A" : "|eigenvalue| of A + I";
    Figure_explain(figure, LEGEND_MARK, MARK_KNOT, Ink_ofGroup(0), "positive");
    for (int32_t i = 0; i < eigen->count; i++) {
        const bool negative = eigen->values[i] < -1e-9;
        Figure_point(figure,
                     (Point){i + 1, fabs(eigen->values[i]), negative ? MARK_WEAK : MARK_KNOT,
                             Ink_ofGroup(negative), NO_REF});
        Figure_include(figure, i + 1, fabs(eigen->values[i]));
        if (negative)
            Figure_explain(figure, LEGEND_MARK, MARK_WEAK, Ink_ofGroup(1), "negative");
    }
    Figure_pad(figure, 0.03, 0.06);
    return true;
}

Page *View_scree(Scope *scope, const Request *request, GError **error) {
    g_autoptr(Page) page = Page_new();
    if (!Parts_screeFigure(page, scope, subjectOf(request), SCREE_ROWS, error))
        return NULL;
    const Eigen *eigen = Scree_get(scope, subjectOf(request), NULL);
    Table *table = Page_mainTable(page, COLUMNS(COLUMN("rank", "Rank", LABEL),
                                                COLUMN("eigenvalue", "Eigenvalue", REAL),
                                                COLUMN(NULL, "Sign", TEXT)));
    for (int32_t i = 0; i < eigen->count; i++) {
        Table_row(table, NO_REF);
        Table_number(table, i + 1);
        Table_number(table, eigen->values[i]);
        Table_text(table, eigen->values[i] < -1e-9 ? "negative" : "");
    }
    return g_steal_pointer(&page);
}

bool Parts_blockFigure(Page *page, Scope *scope, int32_t node, int32_t rows, GError **error) {
    const Blocks *blocks =
        (node <= 0 || Tree_get(scope, error)) ? Blocks_get(scope, node, error) : NULL;
    if (!blocks)
        return false;
    Figure *figure =
        Page_figure(page,
                    Page_keep(page, "Ties of %s, sorted by %s", subjectName(scope, node),
                              node == DIAGNOSE_MAP     ? "sub-area"
                              : blocks->groupCount > 1 ? "child"
                                                       : "degree"),
                    rows);
    figure->stretch = 1;
    const double size = blocks->size;
    const double step = size / blocks->bins;
    for (int32_t row = 0; row < blocks->bins; row++)
        for (int32_t column = 0; column < blocks->bins; column++)
            if (blocks->counts[row * blocks->bins + column])
                Figure_shape(figure,
                             (Shape){SHAPE_HEAT, column * step, (column + 1) * step,
                                     -(row + 1) * step, -row * step, 0,
                                     blocks->counts[row * blocks->bins + column], INK_PLAIN});
    double begin = 0;
    for (int32_t group = 0; group < blocks->groupCount; group++) {
        const double end = blocks->groupEnd[group];
        const double corners[5][2] = {
            {begin, begin}, {end, begin}, {end, end}, {begin, end}, {begin, begin}};
        for (int32_t i = 0; i < 4; i++)
            Figure_line(figure, (Line){corners[i][0], -corners[i][1], corners[i + 1][0],
                                       -corners[i + 1][1], STROKE_HAIR, Ink_ofGroup(1)});
        if (blocks->groupCount > 1)
            Figure_label(figure, -0.035 * size, -(begin + end) / 2,
                         Page_keep(page, "%d", group + 1), LABEL_ON, INK_STRONG);
        begin = end;
    }
    Figure_include(figure, -0.07 * size, -size);
    Figure_include(figure, size, 0);
    Figure_explain(figure, LEGEND_SHAPE, SHAPE_HEAT, INK_PLAIN, "denser shade, more ties");
    return true;
}

Page *View_blocks(Scope *scope, const Request *request, GError **error) {
    g_autoptr(Page) page = Page_new();
    if (!Parts_blockFigure(page, scope, subjectOf(request), BLOCK_ROWS, error))
        return NULL;
    const Blocks *blocks = Blocks_get(scope, subjectOf(request), NULL);
    Table *table =
        Page_mainTable(page, COLUMNS(COLUMN("row", NULL, LABEL), COLUMN("column", NULL, LABEL),
                                     COLUMN("entries", NULL, COUNT)));
    for (int32_t row = 0; (request->parts & PART_DATA) && row < blocks->bins; row++) {
        for (int32_t column = 0; column < blocks->bins; column++) {
            Table_row(table, NO_REF);
            Table_number(table, row + 1);
            Table_number(table, column + 1);
            Table_number(table, blocks->counts[row * blocks->bins + column]);
        }
    }
    return g_steal_pointer(&page);
}
