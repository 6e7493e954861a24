/* A region of lines, with a cursor that moves over those that lead somewhere. */
#pragma once

#include "tui/keys.h"

/* Lays out the page for the region's area, and keeps the cursor on what it was on. */
void List_prepare(Content *content, Position *position, bool columns, Glyphs glyphs);

void List_move(const Content *content, Position *position, Action action);
void List_draw(const Explorer *explorer, const Content *content, const Position *position,
               bool focused, Canvas *canvas);
