#include "analysis/map.h"
#include "tui/panes.h"

enum { PLOT, SIDE };

static void step(Explorer *explorer, Scope *scope, int32_t by) {
    const Map *map = Map_get(scope, NULL);
    PaneState *state = Explorer_pane(explorer);
    if (!map)
        return;
    const Ref now = state->regions[SIDE].ref;
    const bool stepping = state->focus == SIDE && now.kind == REF_AREA;
    state->focus = SIDE;
    Pane_seek(explorer, SIDE,
              Ref_to(REF_AREA, stepping ? Pane_cycle(now.id, by, map->areaCount)
                               : by > 0 ? 0
                                        : map->areaCount - 1));
}

static bool home(Explorer *explorer, Scope *scope G_GNUC_UNUSED) {
    PaneState *state = Explorer_pane(explorer);
    if (Ref_author(state->regions[PLOT].ref) != explorer->here.selected) {
        state->regions[PLOT] = (Position){.ref = Ref_to(REF_AUTHOR, explorer->here.selected)};
        state->regions[SIDE] = (Position){0};
        state->focus = PLOT;
    }
    return true;
}

static const Definition GLOSSARY[] = {
    {"Triangle", "Its corners, in capitals, are the field's primary areas."},
    {"Numbers",
     "The centres of the sub-areas, which k-means finds. Broken lines are their borders."},
    {"Percentages", "The author's mix of the primary areas: 100% at a corner."},
    {"x, y", "Ratios of eigenvectors. They have no unit, and only nearness means something."},
    {"Projected", "Not among the well cited of the map's years, and so placed from the "
                  "co-citations of all years."},
    {"Outlier",
     "Among the few farthest out. They often belong to a field that the triangle does not span."},
    {0},
};

const Pane MAP_PANE = {
    .tab = "Map",
    .title = "the research map",
    .purpose = "Each dot is an author, and those who are cited together lie close. Arrows step "
               "from author to author, [ and ] from sub-area to sub-area, and Enter on a sub-area "
               "lists its members. Zooming in names more authors.",
    .glossary = GLOSSARY,
    .steps = "area",
    .file = "map.svg",
    .regions =
        {[PLOT] = {.view = View_map, .plot = true}, [SIDE] = {.view = View_place, .follows = true}},
    .side = 28,
    .growth = 14,
    .stepsOnPage = true,
    .step = step,
    .home = home,
};
