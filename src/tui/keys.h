/* The table of keys, which also feeds the help and the hint bar. */
#pragma once

#include "tui/state.h"

typedef enum {
    DO_NOTHING,
    DO_PANE,
    DO_FIND,
    DO_BACK,
    DO_NEXT_REGION,
    DO_MAXIMISE,
    DO_PLOT,
    DO_GLYPHS,
    DO_COMMAND,
    DO_HELP,
    DO_QUIT,
    DO_INTERRUPT,
    DO_SUSPEND,
    DO_REPAINT,
    /* These wait for the data. */
    DO_PREVIOUS,
    DO_NEXT,
    DO_MARK,
    DO_UNMARK,
    DO_COMPARE,
    DO_CHAIN,
    DO_EXPORT,
    /* These wait for the page that has the cursor. */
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
    DO_OPEN,
    DO_PAPERS,
    DO_ON_MAP,
    DO_AXES,
    DO_RENAME,
    DO_SPLIT,
    DO_FILTER,
    DO_SORT,
    DO_REVERSE,
    DO_COPY,

    DO_FIRST_ON_DATA = DO_PREVIOUS,
    DO_FIRST_ON_PAGE = DO_UP,
} Action;

Action Keys_action(gunichar key);

static inline bool Action_prompts(Action action) {
    return action == DO_FIND || action == DO_COMMAND || action == DO_EXPORT ||
           action == DO_RENAME || action == DO_SPLIT || action == DO_FILTER;
}

/* Draws as many of the pane's hints as fit, the most useful ones. */
void Keys_drawHints(Explorer *explorer, Canvas *canvas, Rect line);

/* The help for the pane that is the request's variant. */
Page *Keys_help(Scope *scope, const Request *request, GError **error);
