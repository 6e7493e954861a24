/* The lines above and below the panes. */
#pragma once

#include "tui/state.h"

/* The part of the window that is left for the panes. */
Rect Bars_body(Rect window);

/* `progress` is NULL when nothing is being computed. Returns the column of the cursor, or -1. */
int32_t Bars_draw(Explorer *explorer, const Progress *progress, Canvas *canvas);
