#include "render/plot.h"

#include "render/raster.h"

#include <math.h>

enum { ROOMY_COLUMNS = 120, CELLS_PER_NAME = 300, LEGEND_ROWS = 10 };

static double measureLabel(void *canvas, const char *text, Ink ink G_GNUC_UNUSED) {
    return Glyphs_measure(((Canvas *)canvas)->glyphs, text);
}

static void drawLabel(void *canvas, Box box, const char *text, const Label *label) {
    Canvas_text(canvas, (int32_t)box.left, (int32_t)box.top, (int32_t)box.width, text, label->ink);
}

static void drawLegend(Canvas *canvas, const Figure *figure, int32_t y) {
    int32_t x = 0;
    ARRAY_EACH (LegendEntry, entry, figure->legend) {
        const gunichar symbol = Raster_symbol(canvas->glyphs, entry->kind, entry->symbol);
        if (!symbol || x + 2 + Glyphs_measure(canvas->glyphs, entry->text) > canvas->width)
            continue;
        Canvas_put(canvas, x, y, symbol, entry->ink);
        x += 4 + Canvas_text(canvas, x + 2, y, canvas->width, entry->text, INK_FAINT);
    }
}

static void drawSideAxis(Canvas *canvas, const Frame *frame, const Ticks *ticks) {
    const int32_t x = (int32_t)frame->box.left - 1;
    const int32_t bottom = (int32_t)(frame->box.top + frame->box.height) - 1;
    for (int32_t y = (int32_t)frame->box.top; y <= bottom; y++)
        Canvas_put(canvas, x, y, U'│', INK_FAINT);
    for (int32_t i = 0, previous = -1; i < ticks->count; i++) {
        const int32_t y =
            CLAMP((int32_t)Frame_y(frame, ticks->at[i]), (int32_t)frame->box.top, bottom);
        if (y == previous)
            continue;
        previous = y;
        Canvas_text(canvas, x - (int32_t)strlen(ticks->text[i]), y, x, ticks->text[i], INK_FAINT);
        Canvas_put(canvas, x, y, U'┤', INK_FAINT);
    }
}

static void drawBottomAxis(Canvas *canvas, const Frame *frame, const char *title) {
    const int32_t y = (int32_t)(frame->box.top + frame->box.height);
    const int32_t left = (int32_t)frame->box.left;
    const int32_t right = left + (int32_t)frame->box.width;
    Canvas_put(canvas, left - 1, y, canvas->glyphs == GLYPHS_BRAILLE ? U'└' : '+', INK_FAINT);
    for (int32_t x = left; x < right; x++)
        Canvas_put(canvas, x, y, U'─', INK_FAINT);
    const Ticks ticks = Axis_ticks(frame->x, (right - left) / 8);
    for (int32_t i = 0, free = 0; i < ticks.count; i++) {
        const int32_t x = MIN((int32_t)Frame_x(frame, ticks.at[i]), right - 1);
        const int32_t length = (int32_t)strlen(ticks.text[i]);
        const int32_t start = MIN(x - length / 2, canvas->width - length);
        if (start < free)
            continue;
        Canvas_put(canvas, x, y, U'┬', INK_FAINT);
        free = start + 1 + Canvas_text(canvas, start, y + 1, length, ticks.text[i], INK_FAINT);
    }
    const int32_t length = Glyphs_measure(canvas->glyphs, title) + 2;
    g_autofree char *spaced = g_strdup_printf(" %s ", title);
    if (length < (right - left) / 2)
        Canvas_text(canvas, right - length, y, length, spaced, INK_FAINT);
}

/* The heading, and the name of the upright axis where both fit. */
static void drawTitle(Canvas *canvas, const Figure *figure) {
    const int32_t used = Canvas_text(canvas, 0, 0, canvas->width, figure->title, INK_STRONG);
    g_autofree char *upright = g_strdup_printf("(up: %s)", figure->y.title);
    if (figure->y.title && figure->y.title[1] &&
        used + 1 + Glyphs_measure(canvas->glyphs, upright) <= canvas->width)
        Canvas_text(canvas, used + 1, 0, canvas->width, upright, INK_FAINT);
}

void Plot_draw(Canvas *canvas, const Figure *figure, Viewport viewport) {
    drawTitle(canvas, figure);
    const bool legend = figure->legend->len > 0 && canvas->height >= LEGEND_ROWS;
    const int32_t height = canvas->height - 1 - legend - (figure->x.title ? 2 : 0);
    Frame frame = {Viewport_axis(figure->x, viewport.zoom, viewport.x),
                   Viewport_axis(figure->y, viewport.zoom, viewport.y),
                   {0, 1, 0, height}};
    const Ticks ticks = Axis_ticks(frame.y, MAX(height / 3, MIN(height, 4)));
    for (int32_t i = 0; figure->y.title && i <= ticks.count; i++)
        frame.box.left =
            fmax(frame.box.left, 1 + (i < ticks.count ? (double)strlen(ticks.text[i]) : 0));
    frame.box.width = canvas->width - frame.box.left;
    if (figure->stretch >
        0) /* a cell is twice as high as wide, and cells are so few that more stretch is worth it */
        frame.box.width =
            fmin(frame.box.width,
                 ceil((2 + figure->stretch) * height *
                      fmax(1, (frame.x.max - frame.x.min) / (frame.y.max - frame.y.min))));
    if (height < 1 || frame.box.width < 2)
        return;
    if (figure->y.title)
        drawSideAxis(canvas, &frame, &ticks);
    if (figure->x.title)
        drawBottomAxis(canvas, &frame, figure->x.title);
    if (legend)
        drawLegend(canvas, figure, canvas->height - 1);
    Raster_draw(canvas, &frame, figure);
    const Labeller labeller = {.gap = 0.5,
                               .lineHeight = 1,
                               .onGrid = true,
                               .brief = canvas->width < ROOMY_COLUMNS && figure->stretch > 0,
                               .names = MAX(figure->stretch > 0 ? 1 : 5,
                                            (int32_t)frame.box.width * height / CELLS_PER_NAME),
                               .measure = measureLabel,
                               .draw = drawLabel,
                               .device = canvas,
                               .markSize = 1};
    Frame_placeLabels(&frame, figure, &labeller);
}
