/* The shapes, lines and points of a figure in character cells: as braille dots, two across and four
 * down, or in ASCII with a denser character for more points. */
#pragma once

#include "render/canvas.h"
#include "render/frame.h"

void Raster_draw(Canvas *canvas, const Frame *frame, const Figure *figure);

/* The character that stands for something in a legend, or 0 if cells do not show it. */
gunichar Raster_symbol(Glyphs glyphs, LegendKind kind, int32_t symbol);
