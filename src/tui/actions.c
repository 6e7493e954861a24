#include "tui/actions.h"

#include "analysis/parameters.h"
#include "tui/changes.h"
#include "tui/files.h"
#include "tui/list.h"
#include "tui/narrowing.h"
#include "tui/navigation.h"
#include "tui/orders.h"
#include "tui/panes.h"
#include "tui/prompt.h"
#include "tui/roam.h"
#include "tui/screen.h"

static const Figure *figureOf(Explorer *explorer, int32_t region) {
    const Page *page = region < 0 ? NULL : explorer->contents[region].page;
    return page ? Page_firstFigure(page) : NULL;
}

static void focusOn(Explorer *explorer, int32_t region) {
    const Pane *pane = PANES[explorer->here.pane];
    if (!pane->regions[region].view)
        return;
    if (pane->linked)
        Pane_seek(explorer, region, Explorer_position(explorer)->ref);
    Explorer_pane(explorer)->focus = region;
}

/* Arrows step between the authors of a plot. One without any leaves them to the list. */
static void move(Explorer *explorer, Action action) {
    const Pane *pane = PANES[explorer->here.pane];
    PaneState *state = Explorer_pane(explorer);
    const Figure *figure =
        pane->regions[state->focus].plot ? figureOf(explorer, state->focus) : NULL;
    if (figure && action <= DO_RIGHT && Roam_step(figure, Explorer_position(explorer), action)) {
        if (pane->linked)
            Pane_seek(explorer, 1 - state->focus, Explorer_position(explorer)->ref);
        return;
    }
    if (action == DO_LEFT || action == DO_RIGHT) {
        if (!explorer->question && !pane->stacked)
            focusOn(explorer, action == DO_RIGHT);
        return;
    }
    const int32_t region = Panes_regionWith(explorer, false);
    if (region >= 0 && explorer->contents[region].flow) {
        state->focus = region;
        List_move(&explorer->contents[region], &state->regions[region], action);
    }
}

static void look(Explorer *explorer, Action action) {
    const int32_t region = Panes_regionWith(explorer, true);
    const Figure *figure = figureOf(explorer, region);
    if (!figure)
        return;
    Roam_look(figure, &Explorer_pane(explorer)->regions[region].viewport,
              Explorer_position(explorer)->ref, action);
    if (action == DO_FIT)
        Explorer_pane(explorer)->subject = NO_REF;
}

/* Outside the first pane, Enter selects an author, and a second Enter shows the profile. */
static void openCursor(Explorer *explorer) {
    const PaneId id = explorer->here.pane;
    const Ref ref = Explorer_position(explorer)->ref;
    g_autoptr(Scope) scope = Scope_new(explorer->session->engine);
    if (!explorer->contents[Explorer_pane(explorer)->focus].page ||
        (PANES[id]->open && PANES[id]->open(explorer, scope, ref)))
        return;
    const int32_t author = Ref_author(ref);
    if (author < 0 || author == explorer->here.selected || id == PANE_AUTHORS || id >= PANE_FIELD ||
        id == PANE_TREE) {
        Navigation_follow(explorer, ref);
        return;
    }
    Navigation_select(explorer, author);
    if (id != PANE_EGO)
        Explorer_say(explorer, "Selected %s. Enter again shows the profile.",
                     Explorer_corpus(explorer)->authorName[author]);
}

/* The author under the cursor, or else the one whom the pane is about. */
static int32_t authorAtHand(Explorer *explorer) {
    const int32_t pointed = Ref_author(Explorer_position(explorer)->ref);
    const int32_t previewed = explorer->here.pane == PANE_AUTHORS
                                  ? Ref_author(Explorer_pane(explorer)->regions[0].ref)
                                  : -1;
    return pointed >= 0 ? pointed : previewed >= 0 ? previewed : explorer->here.selected;
}

static void toggleMark(Explorer *explorer) {
    const int32_t author = authorAtHand(explorer);
    if (author < 0)
        return;
    const char *name = Explorer_corpus(explorer)->authorName[author];
    int32_t kept = 0;
    for (int32_t i = 0; i < explorer->markedCount; i++)
        if (explorer->marked[i] != author)
            explorer->marked[kept++] = explorer->marked[i];
    if (kept < explorer->markedCount) {
        Explorer_say(explorer, "Took the mark off %s.", name);
    } else if (kept == MOST_MARKED) {
        Explorer_say(explorer, "%d marks are the most; u takes them off.", MOST_MARKED);
    } else {
        explorer->marked[kept++] = author;
        Explorer_say(explorer, "Marked %s. %s", name,
                     kept > 1 ? "c compares, C finds a chain, 3 plots."
                              : "Find another to compare with.");
    }
    explorer->markedCount = kept;
}

static void listPapers(Explorer *explorer) {
    const Ref ref = Explorer_position(explorer)->ref;
    if (ref.kind == REF_TIE || ref.kind == REF_JOURNAL)
        Navigation_openPage(explorer, View_papers, ref);
    else if (ref.kind == REF_PAPER)
        Navigation_follow(explorer, ref);
    else if (authorAtHand(explorer) >= 0)
        Navigation_follow(explorer, Ref_to(REF_PAPERS, authorAtHand(explorer)));
}

static void showOnMap(Explorer *explorer) {
    const Ref group = Changes_group(explorer);
    if (group.kind != REF_NONE && group.kind != REF_FLOW)
        Navigation_showOnMap(explorer, group);
    else if (authorAtHand(explorer) >= 0)
        Navigation_follow(explorer, Ref_to(REF_PLACE, authorAtHand(explorer)));
}

static void nextAxes(Explorer *explorer) {
    g_autoptr(Scope) scope = Scope_new(explorer->session->engine);
    const Setting *k = Parameter_get(scope, KEY_MAP_K, NULL);
    const int32_t dimensions = k ? (int32_t)k->number - 1 : 0;
    int32_t *axes = explorer->here.axes;
    if (dimensions < 3) {
        Explorer_say(explorer, "The map has no further axes; :set map.k=4 gives it one.");
        return;
    }
    axes[1] = MAX(axes[1], 1) + 1;
    if (axes[1] == dimensions) {
        axes[0] = (axes[0] + 1) % (dimensions - 1);
        axes[1] = axes[0] + 1;
    }
    Explorer_say(explorer, "Axes %d and %d.", axes[0] + 1, axes[1] + 1);
}

static void copyLine(Explorer *explorer) {
    const Flow *flow = explorer->contents[Explorer_pane(explorer)->focus].flow;
    const int32_t author = authorAtHand(explorer);
    g_autofree char *text =
        flow ? Flow_text(flow, Explorer_position(explorer)->line)
             : g_strdup(author < 0 ? "" : Explorer_corpus(explorer)->authorName[author]);
    Screen_copy(text);
    Explorer_say(explorer, "Copied: %s", text);
}

static void step(Explorer *explorer, int32_t by) {
    g_autoptr(Scope) scope = Scope_new(explorer->session->engine);
    if (PANES[explorer->here.pane]->step)
        PANES[explorer->here.pane]->step(explorer, scope, by);
}

/* Parts that are only filling in do not hold up the way back. */
bool Actions_escapeCancels(const Explorer *explorer) {
    return explorer->computing &&
           (explorer->recomputing || explorer->history->len == 0 || Panes_awaited(explorer, 0));
}

static void cancelWork(Explorer *explorer) {
    Engine_pause(explorer->session->engine, true);
    Explorer_say(explorer, "Cancelled. This pane's number carries on.");
}

static void goBack(Explorer *explorer) {
    PaneState *state = Explorer_pane(explorer);
    if (state->maximised)
        state->maximised = false;
    else if (!Navigation_back(explorer))
        Explorer_say(explorer, "There is nothing to go back to; q quits.");
}

/* The actions that need the data. */
static void actOnData(Explorer *explorer, Action action) {
    switch (action) {
    case DO_OPEN:
        openCursor(explorer);
        break;
    case DO_PREVIOUS:
    case DO_NEXT:
        step(explorer, action == DO_NEXT ? 1 : -1);
        break;
    case DO_MARK:
        toggleMark(explorer);
        break;
    case DO_PAPERS:
        listPapers(explorer);
        break;
    case DO_ON_MAP:
        showOnMap(explorer);
        break;
    case DO_AXES:
        nextAxes(explorer);
        break;
    case DO_COPY:
        copyLine(explorer);
        break;
    case DO_EXPORT:
        Files_askExport(explorer);
        break;
    case DO_RENAME:
        Changes_askName(explorer);
        break;
    case DO_SPLIT:
        Changes_askSplit(explorer);
        break;
    case DO_FILTER:
        Narrowing_filter(explorer);
        break;
    case DO_SORT:
    case DO_REVERSE:
        Narrowing_sort(explorer, action == DO_REVERSE);
        break;
    default:
        if (action >= DO_UP && action <= DO_LAST)
            move(explorer, action);
        else if (action >= DO_PAN_UP && action <= DO_FIT)
            look(explorer, action);
    }
}

static void act(Explorer *explorer, Action action, gunichar key) {
    static const char *const orders[] = {[DO_COMPARE] = "compare",
                                         [DO_CHAIN] = "path",
                                         [DO_HELP] = "help",
                                         [DO_QUIT] = "quit",
                                         [DO_INTERRUPT] = "quit"};
    PaneState *state = Explorer_pane(explorer);
    switch (action) {
    case DO_PANE:
        Navigation_switch(explorer, (PaneId)(key - '1'));
        break;
    case DO_FIND:
        Narrowing_find(explorer);
        break;
    case DO_BACK:
        goBack(explorer);
        break;
    case DO_NEXT_REGION:
        focusOn(explorer, 1 - state->focus);
        break;
    case DO_COMMAND:
        Orders_ask(explorer);
        break;
    case DO_SUSPEND:
        Screen_suspend();
        break;
    case DO_REPAINT:
        Screen_repaint();
        break;
    case DO_MAXIMISE:
        state->maximised = !state->maximised;
        break;
    case DO_PLOT:
        if (explorer->here.pane == PANE_DIVERSITY)
            state->variant = Pane_cycle(state->variant, 1, DIVERSITY_PLOTS);
        break;
    case DO_UNMARK:
        explorer->markedCount = 0;
        break;
    case DO_GLYPHS:
        explorer->glyphs = explorer->glyphs == GLYPHS_BRAILLE ? GLYPHS_LETTERS : explorer->richest;
        if (explorer->richest == GLYPHS_ASCII)
            Explorer_say(explorer, "Braille needs a UTF-8 locale, such as LANG=C.UTF-8.");
        Panes_release(explorer);
        break;
    default:
        if (action < G_N_ELEMENTS(orders) && orders[action])
            Orders_run(explorer, orders[action]);
        else if (explorer->session)
            actOnData(explorer, action);
    }
}

void Actions_press(Explorer *explorer, gunichar key) {
    g_clear_pointer(&explorer->message, g_free);
    const Action action = Keys_action(key);
    const bool moving = action >= DO_UP && action <= DO_FIT;
    if (explorer->question && (Prompt_press(explorer, key) || action == DO_HELP))
        return;
    if (action == DO_BACK ? Actions_escapeCancels(explorer)
                          : action == DO_INTERRUPT && explorer->working) {
        cancelWork(explorer);
        return;
    }
    const bool stuck = action == DO_BACK && explorer->history->len == 0;
    if (explorer->session && !moving && !stuck)
        Engine_pause(explorer->session->engine, false);
    act(explorer, action, key);
}
