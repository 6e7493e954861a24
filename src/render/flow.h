/* A page laid out as numbered lines of a given width. Rows of tables are drawn only when asked for,
 * so a long table costs no more than a short one. */
#pragma once

#include "render/canvas.h"
#include "view/page.h"

typedef struct Flow Flow;

typedef struct {
    int32_t width;
    Glyphs glyphs;
    bool wideTables; /* tables may be wider than `width`, rather than cut */
    bool compact;    /* no blank lines */
    int32_t limit;   /* rows of the main table, or -1 for all */
} FlowStyle;

Flow *Flow_new(const Page *page, FlowStyle style);
void Flow_free(Flow *flow);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Flow, Flow_free)

/* A text on as many rows as it needs. */
Canvas *Flow_paragraph(const char *text, int32_t width, Glyphs glyphs, Ink ink);

int32_t Flow_lines(const Flow *flow);

/* Of the widest line. */
int32_t Flow_width(const Flow *flow);

void Flow_draw(const Flow *flow, int32_t line, Canvas *canvas, int32_t x, int32_t y);
Ref Flow_ref(const Flow *flow, int32_t line);

/* Tells a field or a heading from the others on its page, whatever its value. 0 for other lines. */
uint32_t Flow_name(const Flow *flow, int32_t line);

/* The lines of the heading that the page starts with, if it does. */
int32_t Flow_titleLines(const Flow *flow);

/* The line of the header of the table that this line is a row of, or -1. */
int32_t Flow_header(const Flow *flow, int32_t line);

/* The line as plain text, with nothing cut off. */
char *Flow_text(const Flow *flow, int32_t line);
