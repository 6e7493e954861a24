#include "tui/navigation.h"

#include "tui/panes.h"

enum { LONGEST_HISTORY = 200, PROFILE = 1 };

void Navigation_start(Explorer *explorer) {
    explorer->here = (Location){.selected = -1};
    for (PaneId pane = 0; pane < PANE_COUNT; pane++)
        explorer->here.panes[pane] = (PaneState){.focus = PANES[pane]->focus, .shownFor = -1};
}

void Navigation_remember(Explorer *explorer) {
    if (explorer->history->len == LONGEST_HISTORY)
        g_array_remove_index(explorer->history, 0);
    g_array_append_val(explorer->history, explorer->here);
}

bool Navigation_back(Explorer *explorer) {
    GArray *history = explorer->history;
    if (history->len == 0)
        return false;
    const int32_t selected = explorer->here.selected;
    explorer->here = g_array_index(history, Location, history->len - 1);
    if (explorer->here.selected < 0) /* remembered before the data had loaded */
        explorer->here.selected = selected;
    g_array_set_size(history, history->len - 1);
    return true;
}

/* False if the place itself was about such a reference. */
static bool forgetIn(Location *location, uint32_t kinds) {
    PaneState *panes = location->panes;
    if (location->pane == PANE_PAGE && (kinds & 1U << panes[PANE_PAGE].subject.kind))
        return false;
    if (kinds & 1U << panes[PANE_MAP].subject.kind)
        panes[PANE_MAP].subject = NO_REF;
    if (kinds & 1U << REF_AREA) {
        location->axes[0] = location->axes[1] = 0;
        panes[PANE_MAP].regions[0].viewport = panes[PANE_PATHS].regions[0].viewport = (Viewport){0};
    }
    panes[PANE_PATHS].variant = 0;
    panes[PANE_FIELD].regions[0].sort[0] = '\0'; /* its columns follow the parameters */
    return true;
}

void Navigation_forget(Explorer *explorer, uint32_t kinds) {
    GArray *history = explorer->history;
    for (guint i = history->len; i-- > 0;)
        if (!forgetIn(&g_array_index(history, Location, i), kinds))
            g_array_remove_index(history, i);
    if (!forgetIn(&explorer->here, kinds) && !Navigation_back(explorer))
        explorer->here.pane = explorer->here.origin;
}

void Navigation_switch(Explorer *explorer, PaneId pane) {
    if (pane == explorer->here.pane)
        return;
    Navigation_remember(explorer);
    explorer->here.pane = pane;
}

void Navigation_select(Explorer *explorer, int32_t author) {
    Navigation_remember(explorer);
    explorer->here.selected = author;
}

void Navigation_openPage(Explorer *explorer, View view, Ref subject) {
    Navigation_remember(explorer);
    Location *here = &explorer->here;
    here->origin = here->pane == PANE_PAGE ? here->origin : here->pane;
    here->pane = PANE_PAGE;
    here->view = view;
    here->panes[PANE_PAGE] = (PaneState){.subject = subject, .variant = (int32_t)here->origin};
}

/* Shows an author in a pane, with the cursor on them and nothing filtered away. */
static PaneState *showIn(Explorer *explorer, PaneId pane, int32_t author) {
    Navigation_select(explorer, author);
    explorer->here.pane = pane;
    PaneState *state = Explorer_pane(explorer);
    *state = (PaneState){.focus = PANES[pane]->focus, .shownFor = -1};
    return state;
}

void Navigation_showOnMap(Explorer *explorer, Ref group) {
    showIn(explorer, PANE_MAP, explorer->here.selected)->subject = group;
}

void Navigation_follow(Explorer *explorer, Ref ref) {
    static const View pages[] = {
        [REF_PAPER] = View_paper,   [REF_AREA] = View_group,    [REF_VERTEX] = View_group,
        [REF_MEMBERS] = View_group, [REF_FLOW] = View_flow,     [REF_JOURNAL] = View_papers,
        [REF_TOPIC] = View_topic,   [REF_PAPERS] = View_papers, [REF_CIRCLE] = View_circle};
    static const PaneId panes[] = {[REF_PLACE] = PANE_MAP,
                                   [REF_TRACK] = PANE_PATHS,
                                   [REF_MIGRATION] = PANE_FLOWS,
                                   [REF_RANK] = PANE_DIVERSITY,
                                   [REF_EGO] = PANE_EGO};
    if (ref.kind == REF_NONE)
        return;
    if (pages[ref.kind]) {
        Navigation_openPage(explorer, pages[ref.kind], ref);
    } else if (ref.kind == REF_NODE) {
        showIn(explorer, PANE_TREE, explorer->here.selected)->shownFor = explorer->here.selected;
        g_ptr_array_remove_range(explorer->folded, 0, explorer->folded->len - 1);
        Pane_seek(explorer, 0, ref);
    } else if (Ref_author(ref) >= 0) {
        showIn(explorer, PANE_AUTHORS, ref.id)->focus = PROFILE;
    } else {
        showIn(explorer, panes[MIN(ref.kind, REF_EGO)], ref.id)->measure = (Measure)ref.detail;
    }
}
