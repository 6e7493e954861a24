#include "tui/panes.h"

static const View PAGES[] = {View_info,   View_areas,     View_areaMembers,
                             View_topics, View_interests, View_journals,
                             View_scree,  View_blocks,    View_study};
static const char *const NAMES[] = {"data",     "areas", "leaders", "topics", "interests",
                                    "journals", "scree", "blocks",  "study",  NULL};
G_STATIC_ASSERT(G_N_ELEMENTS(NAMES) == G_N_ELEMENTS(PAGES) + 1);

static void adjust(Explorer *explorer, int32_t region G_GNUC_UNUSED, View *view, Request *request) {
    *view = PAGES[request->variant];
    request->query = explorer->session->title;
    request->variant = 0;
}

static void step(Explorer *explorer, Scope *scope G_GNUC_UNUSED, int32_t by) {
    PaneState *state = Explorer_pane(explorer);
    state->variant = Pane_cycle(state->variant, by, G_N_ELEMENTS(PAGES));
    state->regions[0] = (Position){0};
}

static const Definition GLOSSARY[] = {
    {"Size", "Authors of the map in the sub-area; for a vertex (V), those who have their largest "
             "share in it."},
    {"Growth",
     "The change in the members' papers from one decade to the next, up to the last year."},
    {"Keywords", "The words most over-represented in the members' titles."},
    {"Purity", "The largest share in an author's mix of areas."},
    {"Share", "A topic's weight in the average paper."},
    {"Interest",
     "By how many percentage points a group writes more, or less, on a topic than the field does."},
    {0},
};

const Pane FIELD_PANE = {
    .tab = "Field",
    .title = "the field",
    .purpose =
        "[ and ] turn the pages: the data, the areas and their leading authors, the topics and who "
        "leans to them, the journals, the map's scree and block plots, and the study.",
    .glossary = GLOSSARY,
    .steps = "page",
    .pages = NAMES,
    .file = "field.csv",
    .regions = {{.view = View_info, .figures = true}},
    .adjust = adjust,
    .step = step,
};
