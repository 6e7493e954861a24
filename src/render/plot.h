/* A figure in character cells: title, axes, picture and legend. */
#pragma once

#include "render/canvas.h"
#include "render/frame.h"

/* Fills the canvas. */
void Plot_draw(Canvas *canvas, const Figure *figure, Viewport viewport);
