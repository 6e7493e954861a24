#include "tui/panes.h"

#include "render/plot.h"
#include "tui/list.h"

enum { TWO_REGIONS_WIDTH = 60, TWO_REGIONS_HEIGHT = 14, PLOT_PERCENT = 45 };

static void adjustPage(Explorer *explorer, int32_t region G_GNUC_UNUSED, View *view,
                       Request *request G_GNUC_UNUSED) {
    *view = explorer->here.view;
}

static const Pane PAGE_PANE = {
    .file = "list.csv", .regions = {{.figures = true}}, .adjust = adjustPage};

const Pane *const PANES[PANE_COUNT] = {&AUTHORS_PANE, &MAP_PANE,       &PATHS_PANE,
                                       &TREE_PANE,    &DIVERSITY_PANE, &FLOWS_PANE,
                                       &EGO_PANE,     &FIELD_PANE,     &PAGE_PANE};

static int32_t regionCount(const Pane *pane) {
    return pane->regions[1].view ? 2 : 1;
}

void Pane_seek(Explorer *explorer, int32_t region, Ref ref) {
    Position *position = &Explorer_pane(explorer)->regions[region];
    position->ref = ref;
    position->name = 0;
    position->seeking = !PANES[explorer->here.pane]->regions[region].plot;
}

bool Panes_awaited(const Explorer *explorer, int32_t region) {
    return !explorer->session || Error_is(explorer->contents[region].error, ERROR_PENDING);
}

int32_t Panes_regionWith(Explorer *explorer, bool plot) {
    const Pane *pane = PANES[explorer->here.pane];
    const int32_t focus = Explorer_pane(explorer)->focus;
    if (pane->regions[focus].plot == plot)
        return focus;
    return regionCount(pane) == 2 && pane->regions[1 - focus].plot == plot ? 1 - focus : -1;
}

Request Panes_request(Explorer *explorer, int32_t region, View *view) {
    const Pane *pane = PANES[explorer->here.pane];
    const RegionSpec *spec = &pane->regions[region];
    const PaneState *state = Explorer_pane(explorer);
    const Position *rows = &state->regions[spec->plot && pane->linked ? 1 - region : region];
    Request request = {.parts =
                           spec->plot ? PART_FIGURE : PART_TEXT | (spec->figures ? PART_FIGURE : 0),
                       .author = explorer->here.selected,
                       .marked = explorer->marked,
                       .markedCount = explorer->markedCount,
                       .subject = state->subject,
                       .cursor = spec->plot      ? state->regions[state->focus].ref
                                 : spec->follows ? state->regions[1 - region].ref
                                                 : NO_REF,
                       .measure = state->measure,
                       .variant = state->variant,
                       .axes = {explorer->here.axes[0], explorer->here.axes[1]},
                       .filter = rows->filter,
                       .sort = spec->plot ? NULL : rows->sort,
                       .folded = (const char *const *)explorer->folded->pdata};
    *view = spec->view;
    if (pane->adjust)
        pane->adjust(explorer, region, view, &request);
    return request;
}

static void divide(Explorer *explorer, Rect body) {
    const Pane *pane = PANES[explorer->here.pane];
    const PaneState *state = Explorer_pane(explorer);
    Rect *first = &explorer->contents[0].area;
    Rect *second = &explorer->contents[1].area;
    if (pane->pages && body.height > 1)
        body = (Rect){body.x, body.y + 1, body.width, body.height - 1};
    *first = *second = body;
    if (regionCount(pane) == 1 || state->maximised ||
        (pane->stacked ? body.height < TWO_REGIONS_HEIGHT : body.width < TWO_REGIONS_WIDTH)) {
        explorer->contents[1 - state->focus].area.height = 0;
    } else if (pane->stacked) {
        second->height = body.height * PLOT_PERCENT / 100;
        first->height -= second->height;
        second->y += first->height;
    } else {
        const int32_t side = abs(pane->side) + (body.width - 80) * pane->growth / 100;
        first->width = pane->side < 0 ? side : body.width - 1 - side;
        second->x += first->width + 1;
        second->width -= first->width + 1;
    }
}

static void refreshRegion(Explorer *explorer, int32_t region) {
    const RegionSpec *spec = &PANES[explorer->here.pane]->regions[region];
    Content *content = &explorer->contents[region];
    View view;
    const Request request = Panes_request(explorer, region, &view);
    Content_refresh(content, explorer->session->engine, view, &request);
    if (content->page && !spec->plot)
        List_prepare(content, &Explorer_pane(explorer)->regions[region], spec->columns,
                     explorer->glyphs);
}

/* Turns the pane to the selected author. True if that has happened only now. */
static bool goHome(Explorer *explorer) {
    const Pane *pane = PANES[explorer->here.pane];
    PaneState *state = Explorer_pane(explorer);
    if (state->shownFor == explorer->here.selected || explorer->here.selected < 0)
        return false;
    g_autoptr(Scope) scope = Scope_new(explorer->session->engine);
    if (pane->home && !pane->home(explorer, scope) && Scope_isIncomplete(scope))
        return false;
    state->shownFor = explorer->here.selected;
    return true;
}

void Panes_refresh(Explorer *explorer, Rect body) {
    const Pane *pane = PANES[explorer->here.pane];
    PaneState *state = Explorer_pane(explorer);
    explorer->contents = explorer->kept[explorer->here.pane];
    divide(explorer, body);
    Engine_beginDemands(explorer->session->engine);
    goHome(explorer);
    /* The region that the other depends on goes first. */
    const int32_t first = regionCount(pane) == 2 && pane->regions[0].plot && state->focus == 1;
    /* A result may arrive meanwhile. The cursor must be home before a waiting key moves it. */
    do {
        for (int32_t i = 0; i < regionCount(pane); i++)
            refreshRegion(explorer, i ^ first);
    } while (goHome(explorer));
    const bool drafting = explorer->contents[0].next || explorer->contents[1].next;
    if (drafting)
        Engine_demandRunning(explorer->session->engine);
    explorer->computing = Engine_endDemands(explorer->session->engine);
    explorer->working = explorer->computing || drafting;
}

static void drawReason(Canvas *canvas, const GError *error) {
    g_autofree char *text = g_utf8_make_valid(error->message, -1);
    g_autofree char *sentence =
        g_strdup_printf("%c%s%s", g_ascii_toupper(*text), text + 1,
                        Error_is(error, ERROR_CANCELLED) ? ". Press this pane's number to carry on."
                        : Error_is(error, ERROR_PENDING) ? ""
                                                         : ".");
    g_autoptr(Canvas) lines =
        Flow_paragraph(sentence, canvas->width - 2, canvas->glyphs, INK_PLAIN);
    for (int32_t line = 0; line < lines->height; line++)
        Canvas_copyRow(canvas, 1, line + (canvas->height > 2), lines, line);
}

void Panes_draw(Explorer *explorer, Canvas *canvas) {
    const Pane *pane = PANES[explorer->here.pane];
    const PaneState *state = Explorer_pane(explorer);
    const bool shared = explorer->contents[1 - state->focus].area.height > 0;
    for (int32_t region = 0; region < regionCount(pane); region++) {
        const Content *content = &explorer->contents[region];
        const Rect area = content->area;
        const GError *other = explorer->contents[1 - region].error;
        g_autoptr(Canvas) part = Canvas_new(area.width, area.height, canvas->glyphs);
        if (content->error && !(region == 1 && shared && other))
            drawReason(part, content->error);
        else if (content->flow)
            List_draw(explorer, content, &state->regions[region], region == state->focus, part);
        else if (content->page && Page_firstFigure(content->page))
            Plot_draw(part, Page_firstFigure(content->page), state->regions[region].viewport);
        for (int32_t row = 0; row < area.height; row++) {
            Canvas_copyRow(canvas, area.x, area.y + row, part, row);
            if (region == 1 && shared && !pane->stacked)
                Canvas_put(canvas, area.x - 1, area.y + row, U'│', INK_FAINT);
        }
    }
}

bool Panes_release(Explorer *explorer) {
    bool released = true;
    for (PaneId pane = 0; pane < PANE_COUNT; pane++)
        for (int32_t region = 0; region < REGIONS; region++)
            released &= Content_release(&explorer->kept[pane][region]);
    return released;
}
