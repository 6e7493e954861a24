/* The table of panes. A pane is one or two regions, each showing a view. */
#pragma once

#include "tui/state.h"

typedef struct {
    View view;
    bool plot;    /* shows the page's figure; otherwise the page as lines */
    bool figures; /* lines include the page's figures */
    bool follows; /* shows what the cursor is on in the other region */
    bool columns; /* lines run on in a second column where there is room */
} RegionSpec;

typedef struct {
    const char *term;
    const char *meaning;
} Definition;

typedef struct {
    const char *tab;
    const char *title;
    const char *purpose;
    const Definition *glossary; /* ends in an empty one */
    const char *steps;          /* what [ and ] step through */
    const char *const *pages;   /* their names, NULL-terminated, where the variant is a page */
    const char *file;           /* what an export is called unless the user says otherwise */
    RegionSpec regions[REGIONS];
    int32_t exported; /* the region that an export shows */
    int32_t focus;    /* at first */
    bool stepsOnPage; /* [ and ] move within the page, and so wait for it */
    bool stacked;     /* one region above the other */
    bool linked;      /* both regions show the same things, and share one cursor */
    /* The second region gets `side` columns or, where that is negative, the first gets -`side`, and
     * `growth` per cent of what the window has over 80. */
    int32_t side;
    int32_t growth;

    /* Any of these may be NULL. */
    void (*adjust)(Explorer *explorer, int32_t region, View *view, Request *request);
    void (*step)(Explorer *explorer, Scope *scope, int32_t by);
    /* Brings the cursor to the selected author. False if that must wait for a result. */
    bool (*home)(Explorer *explorer, Scope *scope);
    /* Acts on Enter. False leaves it to follow the reference. */
    bool (*open)(Explorer *explorer, Scope *scope, Ref ref);
} Pane;

extern const Pane *const PANES[PANE_COUNT];

extern const Pane AUTHORS_PANE;
extern const Pane MAP_PANE;
extern const Pane PATHS_PANE;
extern const Pane TREE_PANE;
extern const Pane DIVERSITY_PANE;
extern const Pane FLOWS_PANE;
extern const Pane EGO_PANE;
extern const Pane FIELD_PANE;

/* The next of `count` values round a circle. */
static inline int32_t Pane_cycle(int32_t value, int32_t by, int32_t count) {
    return (value + by % count + count) % count;
}

/* Has a region's cursor move to `ref` as soon as it can. */
void Pane_seek(Explorer *explorer, int32_t region, Ref ref);

/* Gives each region its part of `body`, and brings its page up to date. */
void Panes_refresh(Explorer *explorer, Rect body);
void Panes_draw(Explorer *explorer, Canvas *canvas);

/* Drops every page. Those that are wanted are built anew. False while some are still under way. */
bool Panes_release(Explorer *explorer);

/* True while a region has nothing to show but that it is being computed. */
bool Panes_awaited(const Explorer *explorer, int32_t region);

/* What a region of the present pane asks for. */
Request Panes_request(Explorer *explorer, int32_t region, View *view);

/* The region with a plot or, with `plot` false, a list; the focused one first. -1 if none. */
int32_t Panes_regionWith(Explorer *explorer, bool plot);
