#include "tui/keys.h"

#include "tui/keyboard.h"
#include "tui/orders.h"
#include "tui/panes.h"

#define IN(pane) (1U << PANE_##pane)
#define PLOTS (IN(MAP) | IN(PATHS) | IN(EGO))
#define EVERYWHERE UINT32_MAX

/* A line of the help: up to eight keys and what they do. */
typedef struct {
    const char *name;
    const char *meaning;
    const char *hint; /* NULL for none; "" takes the pane's word for what [ and ] step through */
    uint32_t hinted;  /* the panes that show the hint */
    struct {
        gunichar key;
        Action action;
    } presses[8];
} Binding;

/* Hints appear in this order, and those that do not fit are dropped from before the last two. */
static const Binding BINDINGS[] = {
    {"/",
     "find an author, from any pane; arrows choose and Enter selects",
     "find",
     ~IN(PAGE),
     {{'/', DO_FIND}}},
    {"Esc",
     "close the prompt, else cancel the work that the pane waits for, else go back",
     "back",
     IN(PAGE),
     {{PRESS_ESCAPE, DO_BACK}}},
    {"Enter",
     "select or open what is under the cursor, or fold it",
     "open",
     EVERYWHERE,
     {{PRESS_ENTER, DO_OPEN}}},
    {"[ ]",
     "previous and next sub-area, window, kind, period or page",
     "",
     IN(MAP) | IN(PATHS) | IN(DIVERSITY) | IN(FLOWS) | IN(EGO) | IN(FIELD),
     {{'[', DO_PREVIOUS}, {']', DO_NEXT}}},
    {"+ - 0",
     "zoom in, zoom out, fit",
     "zoom",
     PLOTS,
     {{'+', DO_ZOOM_IN}, {'=', DO_ZOOM_IN}, {'-', DO_ZOOM_OUT}, {'0', DO_FIT}}},
    {"Space",
     "mark an author, to compare and plot together",
     "mark",
     IN(AUTHORS) | IN(MAP) | IN(PAGE),
     {{' ', DO_MARK}}},
    {"m", "show the community or sub-area on the map", "map", IN(TREE), {{'m', DO_ON_MAP}}},
    {"v", "show another plot of the ranking", "plot", IN(DIVERSITY), {{'v', DO_PLOT}}},
    {"f",
     "filter the rows: words, or terms such as size>50 area=3 community=C1",
     "filter",
     IN(DIVERSITY) | IN(PAGE) | IN(FIELD),
     {{'f', DO_FILTER}}},
    {"s S",
     "sort by the next column; reverse the order",
     "sort",
     IN(DIVERSITY) | IN(PAGE) | IN(FIELD),
     {{'s', DO_SORT}, {'S', DO_REVERSE}}},
    {"c",
     "compare the selected and the marked authors",
     "compare",
     IN(AUTHORS),
     {{'c', DO_COMPARE}}},
    {"u", "take all marks off", NULL, 0, {{'u', DO_UNMARK}}},
    {"p",
     "list the papers behind this line",
     "papers",
     IN(AUTHORS) | IN(EGO) | IN(PAGE),
     {{'p', DO_PAPERS}}},
    {"r", "rename the sub-area, vertex or community", "rename", IN(TREE), {{'r', DO_RENAME}}},
    {"d", "divide the community again, with another K", "divide", IN(TREE), {{'d', DO_SPLIT}}},
    {"e",
     "export this view to a file: .txt, .csv, .json or .svg",
     "export",
     EVERYWHERE,
     {{'e', DO_EXPORT}}},
    {"C", "find a chain of coauthors between two of them", "chain", IN(AUTHORS), {{'C', DO_CHAIN}}},
    {"Tab",
     "go to the other region",
     "side",
     ~(IN(PAGE) | IN(FIELD) | IN(DIVERSITY)),
     {{PRESS_TAB, DO_NEXT_REGION}}},
    {"z",
     "let this region fill the window, or share it again",
     "full",
     ~(IN(PAGE) | IN(FIELD)),
     {{'z', DO_MAXIMISE}}},
    {"1-8",
     "show the selected author from another side",
     NULL,
     0,
     {{'1', DO_PANE},
      {'2', DO_PANE},
      {'3', DO_PANE},
      {'4', DO_PANE},
      {'5', DO_PANE},
      {'6', DO_PANE},
      {'7', DO_PANE},
      {'8', DO_PANE}}},
    {"arrows hjkl",
     "move; in a plot, from author to author. Ctrl-N and Ctrl-P go down and up",
     NULL,
     0,
     {{PRESS_UP, DO_UP},
      {'k', DO_UP},
      {PRESS_DOWN, DO_DOWN},
      {'j', DO_DOWN},
      {PRESS_LEFT, DO_LEFT},
      {'h', DO_LEFT},
      {PRESS_RIGHT, DO_RIGHT},
      {'l', DO_RIGHT}}},
    {"PgUp PgDn g G",
     "move by a page, to the top, to the end",
     NULL,
     0,
     {{PRESS_PAGE_UP, DO_PAGE_UP},
      {PRESS_PAGE_DOWN, DO_PAGE_DOWN},
      {'g', DO_FIRST},
      {PRESS_HOME, DO_FIRST},
      {'G', DO_LAST},
      {PRESS_END, DO_LAST}}},
    {"H J K L",
     "pan the plot",
     NULL,
     0,
     {{'H', DO_PAN_LEFT}, {'J', DO_PAN_DOWN}, {'K', DO_PAN_UP}, {'L', DO_PAN_RIGHT}}},
    {"x", "show the next pair of axes, where map.k is above 3", NULL, 0, {{'x', DO_AXES}}},
    {"y", "copy the line to the clipboard, through OSC 52", NULL, 0, {{'y', DO_COPY}}},
    {"a", "switch between braille and ASCII", NULL, 0, {{'a', DO_GLYPHS}}},
    {":", "give a command, such as :set map.k=4", "command", EVERYWHERE, {{':', DO_COMMAND}}},
    {"Ctrl-C", "cancel the work in progress, else quit", NULL, 0, {{PRESS_CTRL_C, DO_INTERRUPT}}},
    {"Ctrl-Z Ctrl-L",
     "suspend; redraw",
     NULL,
     0,
     {{PRESS_CTRL_Z, DO_SUSPEND}, {PRESS_CTRL_L, DO_REPAINT}}},
    {"?", "show this help; F1 does too", "help", EVERYWHERE, {{'?', DO_HELP}, {PRESS_F1, DO_HELP}}},
    {"q",
     "quit, asking first if the study has unsaved changes",
     "quit",
     EVERYWHERE,
     {{'q', DO_QUIT}}},
};

enum { BINDING_COUNT = G_N_ELEMENTS(BINDINGS), ALWAYS_HINTED = 2 };

Action Keys_action(gunichar key) {
    for (const Binding *binding = BINDINGS; binding < BINDINGS + BINDING_COUNT; binding++)
        for (size_t i = 0; i < G_N_ELEMENTS(binding->presses); i++)
            if (binding->presses[i].key == key)
                return binding->presses[i].action;
    return DO_NOTHING;
}

static const char *hintOf(const Binding *binding, PaneId pane) {
    return *binding->hint ? binding->hint : PANES[pane]->steps;
}

static int32_t hintWidth(const Binding *binding, PaneId pane) {
    return (int32_t)(strlen(binding->name) + strlen(hintOf(binding, pane))) + 3;
}

/* A key that would do nothing just now is not offered. */
static bool isHinted(Explorer *explorer, const Binding *binding) {
    const Page *page = explorer->contents[0].page;
    if (!(binding->hinted & 1U << explorer->here.pane))
        return false;
    switch (binding->presses[0].action) {
    case DO_FILTER:
    case DO_SORT:
        return !page || page->main;
    case DO_COMPARE:
    case DO_CHAIN:
        return explorer->markedCount > 0;
    case DO_OPEN:
        return Explorer_position(explorer)->ref.kind != REF_NONE;
    case DO_MARK:
    case DO_PAPERS:
        return explorer->here.pane != PANE_PAGE ||
               Ref_author(Explorer_position(explorer)->ref) >= 0;
    default:
        return true;
    }
}

void Keys_drawHints(Explorer *explorer, Canvas *canvas, Rect line) {
    const PaneId pane = explorer->here.pane;
    int32_t reserved = -2;
    for (int32_t i = BINDING_COUNT - ALWAYS_HINTED; i < BINDING_COUNT; i++)
        reserved += hintWidth(&BINDINGS[i], pane);
    int32_t x = line.x;
    const int32_t end = line.x + line.width;
    for (int32_t i = 0; i < BINDING_COUNT; i++) {
        const Binding *binding = &BINDINGS[i];
        if (!isHinted(explorer, binding) ||
            (i < BINDING_COUNT - ALWAYS_HINTED && x + hintWidth(binding, pane) + reserved > end))
            continue;
        x += 1 + Canvas_text(canvas, x, line.y, end - x, binding->name, INK_STRONG);
        x += 2 + Canvas_text(canvas, x, line.y, end - x, hintOf(binding, pane), INK_PLAIN);
    }
}

Page *Keys_help(Scope *scope G_GNUC_UNUSED, const Request *request, GError **error G_GNUC_UNUSED) {
    const Pane *pane = PANES[request->variant];
    Page *page = Page_new();
    Page_heading(page, "Help: %s", pane->title);
    Page_note(page, "%s", pane->purpose);
    Page_aside(page, "Keys and commands are further down: PgDn scrolls, and Esc closes the help.");
    for (const Definition *entry = pane->glossary; entry->term; entry++)
        Page_field(page, entry->term, NO_REF, "%s", entry->meaning);
    Page_heading(page, "Keys");
    for (const Binding *binding = BINDINGS; binding < BINDINGS + BINDING_COUNT; binding++)
        Page_field(page, binding->name, NO_REF, "%s", binding->meaning);
    Page_heading(page, "Commands");
    Orders_describe(page);
    Page_heading(page, "Limits");
    Page_note(page, "Every count covers only the corpus loaded, and none is a verdict on a person. "
                    "See coterie-methods(7).");
    return page;
}
