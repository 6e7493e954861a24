/* The table of keys, which also feeds the help and the hint bar. */
#pragma once

#include "tui/state.h"

typedef enum {
    DO_NOTHING,
    DO_UP,
    DO_DOWN,
    DO_LEFT,
    DO_RIGHT,
    DO_PAGE_UP,
    DO_PAGE_DOWN,
    DO_FIRST,
    DO_LAST,
    DO_PAN_UP,
    DO_PAN_DOWN,
    DO_PAN_LEFT,
    DO_PAN_RIGHT,
    DO_ZOOM_IN,
    DO_ZOOM_OUT,
    DO_FIT,
    DO_PANE,
    DO_FIND,
    DO_OPEN,
    DO_NEXT_REGION,
    DO_MAXIMISE,
    DO_BACK,
    DO_PREVIOUS,
    DO_NEXT,
    DO_MARK,
    DO_UNMARK,
    DO_COMPARE,
    DO_CHAIN,
    DO_PAPERS,
    DO_ON_MAP,
    DO_PLOT,
    DO_AXES,
    DO_RENAME,
    DO_SPLIT,
    DO_FILTER,
    DO_SORT,
    DO_REVERSE,
    DO_EXPORT,
    DO_COPY,
    DO_GLYPHS,
    DO_COMMAND,
    DO_HELP,
    DO_QUIT,
    DO_INTERRUPT,
    DO_SUSPEND,
    DO_REPAINT,
} Action;

Action Keys_action(gunichar key);

/* Draws as many of the pane's hints as fit, the most useful ones. */
void Keys_drawHints(Canvas *canvas, Rect line, PaneId pane);

/* The help for the pane that is the request's variant. */
Page *Keys_help(Scope *scope, const Request *request, GError **error);
