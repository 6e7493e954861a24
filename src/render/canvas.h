/* A grid of character cells. Drawing outside it does nothing. */
#pragma once

#include "view/figure.h"

typedef enum {
    GLYPHS_ASCII,   /* nothing else: names lose their accents */
    GLYPHS_LETTERS, /* any letter, but pictures in ASCII */
    GLYPHS_BRAILLE,
} Glyphs;

enum { CELL_MARKS = 2 };

typedef struct {
    gunichar base; /* 0 in the right half of a wide character */
    gunichar marks[CELL_MARKS];
    uint8_t ink;
    bool reversed;
} Glyph;

typedef struct {
    int32_t width;
    int32_t height;
    Glyphs glyphs;
    Glyph *cells;
} Canvas;

typedef struct {
    int32_t x;
    int32_t y;
    int32_t width;
    int32_t height;
} Rect;

Canvas *Canvas_new(int32_t width, int32_t height, Glyphs glyphs);
void Canvas_free(Canvas *canvas);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Canvas, Canvas_free)
void Canvas_clear(Canvas *canvas, Rect area);

static inline Glyph *Canvas_at(const Canvas *canvas, int32_t x, int32_t y) {
    const bool inside = x >= 0 && y >= 0 && x < canvas->width && y < canvas->height;
    return inside ? &canvas->cells[(int64_t)y * canvas->width + x] : NULL;
}

/* One narrow character. A picture character gives way to ASCII where the glyphs lack it. */
void Canvas_put(Canvas *canvas, int32_t x, int32_t y, gunichar character, Ink ink);

/* Draws a text in at most `room` columns, with a sign where it is cut, and a space for each control
 * character. Returns the columns used. */
int32_t Canvas_text(Canvas *canvas, int32_t x, int32_t y, int32_t room, const char *text, Ink ink);

/* The columns that a text takes. */
int32_t Glyphs_measure(Glyphs glyphs, const char *text);

void Canvas_reverse(Canvas *canvas, int32_t x, int32_t y, int32_t width);
void Canvas_copyRow(Canvas *to, int32_t x, int32_t y, const Canvas *from, int32_t row);

/* Appends a row as UTF-8, without trailing spaces. */
void Canvas_appendRow(const Canvas *canvas, int32_t row, GString *out);
