#include "view/figure.h"

#include "base/memory.h"

#include <math.h>

Figure *Figure_new(const char *title, int32_t rows) {
    Figure *figure = Memory_new(Figure, 1);
    const Axis empty = {.min = INFINITY, .max = -INFINITY};
    *figure = (Figure){.title = title,
                       .x = empty,
                       .y = empty,
                       .rows = rows,
                       .points = g_array_new(false, false, sizeof(Point)),
                       .lines = g_array_new(false, false, sizeof(Line)),
                       .shapes = g_array_new(false, false, sizeof(Shape)),
                       .labels = g_array_new(false, false, sizeof(Label)),
                       .legend = g_array_new(false, false, sizeof(LegendEntry))};
    return figure;
}

void Figure_free(Figure *figure) {
    if (!figure)
        return;
    g_array_unref(figure->points);
    g_array_unref(figure->lines);
    g_array_unref(figure->shapes);
    g_array_unref(figure->labels);
    g_array_unref(figure->legend);
    g_free(figure);
}

void Figure_point(Figure *figure, Point point) {
    g_array_append_val(figure->points, point);
}

void Figure_line(Figure *figure, Line line) {
    g_array_append_val(figure->lines, line);
}

void Figure_shape(Figure *figure, Shape shape) {
    g_array_append_val(figure->shapes, shape);
}

void Figure_label(Figure *figure, double x, double y, const char *text, Placement placement,
                  Ink ink) {
    const Label label = {x, y, text, placement, ink, NULL, false};
    g_array_append_val(figure->labels, label);
}

void Figure_name(Figure *figure, double x, double y, const char *name) {
    const Label label = {x, y, name, LABEL_BESIDE, INK_PLAIN, NULL, true};
    g_array_append_val(figure->labels, label);
}

void Figure_explain(Figure *figure, LegendKind kind, int32_t symbol, Ink ink, const char *text) {
    ARRAY_EACH (LegendEntry, known, figure->legend)
        if (strcmp(known->text, text) == 0)
            return;
    const LegendEntry entry = {kind, symbol, ink, text};
    g_array_append_val(figure->legend, entry);
}

void Figure_abbreviate(Figure *figure, const char *brief) {
    g_array_index(figure->labels, Label, figure->labels->len - 1).brief = brief;
}

void Figure_include(Figure *figure, double x, double y) {
    figure->x.min = fmin(figure->x.min, x);
    figure->x.max = fmax(figure->x.max, x);
    figure->y.min = fmin(figure->y.min, y);
    figure->y.max = fmax(figure->y.max, y);
}

static void pad(Axis *axis, double share) {
    if (axis->min > axis->max)
        axis->min = axis->max = 0;
    const double length = axis->max - axis->min;
    const double least = 1e-6 * fmax(1, fabs(axis->max));
    const double margin = length > least ? share * length : fmax(0.5, least);
    axis->min -= margin;
    axis->max += margin;
}

void Figure_pad(Figure *figure, double shareX, double shareY) {
    pad(&figure->x, shareX);
    pad(&figure->y, shareY);
}
