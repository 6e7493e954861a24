/* A table's columns fitted into a width. */
#pragma once

#include "render/canvas.h"
#include "view/table.h"

typedef struct Columns Columns;

/* For the first `rows` rows. NULL if no column has a title. */
Columns *Columns_new(const Table *table, int32_t rows, int32_t width, Glyphs glyphs);
void Columns_free(Columns *columns);
int32_t Columns_width(const Columns *columns);

/* Row -1 is the header. */
void Columns_draw(const Columns *columns, int32_t row, Canvas *canvas, int32_t x, int32_t y);
