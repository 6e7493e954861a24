/* Moving about in a plot. */
#pragma once

#include "tui/keys.h"

/* Moves the cursor to the next author in the action's direction. False if the figure has none. */
bool Roam_step(const Figure *figure, Position *position, Action action);

/* Pans, or zooms around the point that `centre` refers to. */
void Roam_look(const Figure *figure, Viewport *viewport, Ref centre, Action action);
