#include "tui/bars.h"

#include "base/text.h"
#include "tui/actions.h"
#include "tui/keys.h"
#include "tui/panes.h"

enum { TABS_WIDTH = 72, PAGES_WIDTH = 76, BAR_CELLS = 10, LONGEST_TITLE = 20, LEAST_ANSWER = 4 };

void Explorer_say(Explorer *explorer, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_free(explorer->message);
    explorer->message = Text_printable(text);
}

void Explorer_complain(Explorer *explorer, GError **error) {
    if (*error)
        Explorer_say(explorer, "%s", (*error)->message);
    g_clear_error(error);
}

Rect Bars_body(Rect window) {
    return (Rect){0, 1, window.width, MAX(0, window.height - 2)};
}

static int32_t drawTab(Canvas *canvas, int32_t x, int32_t y, const char *name, bool current) {
    g_autofree char *tab = g_strdup_printf(current ? "[%s]" : " %s ", name);
    const int32_t width =
        Canvas_text(canvas, x, y, canvas->width, tab, current ? INK_STRONG : INK_PLAIN);
    if (current)
        Canvas_reverse(canvas, x, y, width);
    return width;
}

/* A narrow window names only the present page. */
static void drawPages(const char *const *pages, int32_t current, Canvas *canvas) {
    int32_t x = 0;
    for (int32_t page = 0; pages[page]; page++)
        x += canvas->width < PAGES_WIDTH && page != current
                 ? Canvas_text(canvas, x, 1, canvas->width, " .", INK_FAINT)
                 : drawTab(canvas, x, 1, pages[page], page == current);
}

static void drawTabs(Explorer *explorer, Canvas *canvas) {
    const PaneId current =
        explorer->here.pane == PANE_PAGE ? explorer->here.origin : explorer->here.pane;
    int32_t x = 0;
    for (PaneId pane = 0; pane < PANE_PAGE; pane++) {
        const bool named = canvas->width >= TABS_WIDTH || pane == current;
        g_autofree char *tab = g_strdup_printf("%d%s%s", (int)pane + 1, named ? " " : "",
                                               named ? PANES[pane]->tab : "");
        x += drawTab(canvas, x, 0, tab, pane == current);
    }
    if (PANES[explorer->here.pane]->pages && Bars_body((Rect){.height = canvas->height}).height > 1)
        drawPages(PANES[explorer->here.pane]->pages, Explorer_pane(explorer)->variant, canvas);
    const char *name = explorer->session && explorer->here.selected >= 0
                           ? Explorer_corpus(explorer)->authorName[explorer->here.selected]
                           : "";
    const int32_t width = Glyphs_measure(canvas->glyphs, name);
    if (*name && x + width + 4 <= canvas->width) {
        Canvas_put(canvas, canvas->width - width - 3, 0, '@', INK_ACCENT);
        Canvas_text(canvas, canvas->width - width - 1, 0, width, name, INK_STRONG);
    }
}

static void drawProgress(Explorer *explorer, const Progress *progress, Canvas *canvas, Rect line) {
    const double fraction = Progress_fraction(progress);
    const int32_t cells = MIN(BAR_CELLS, line.width / 6);
    int32_t x = Canvas_text(canvas, 0, line.y, line.width, "[", INK_PLAIN);
    for (int32_t cell = 0; cell < cells; cell++)
        Canvas_put(canvas, x++, line.y, cell + 0.5 < fraction * cells ? U'█' : U'·', INK_ACCENT);
    const char *wayOut = explorer->accepting || Actions_escapeCancels(explorer) ? "  Esc cancels"
                         : explorer->session                                    ? "  Ctrl-C cancels"
                                                                                : "  q quits";
    const char *stage = progress->stage;
    x += Canvas_text(canvas, x, line.y, line.width - x, "] ", INK_PLAIN);
    x += Canvas_text(canvas, x, line.y, line.width - x - (int32_t)strlen(wayOut),
                     stage ? stage : "working", INK_PLAIN);
    Canvas_text(canvas, x, line.y, line.width - x, wayOut, INK_PLAIN);
}

/* Draws at the right end of the line, and takes that part off it. */
static void drawAtEnd(Canvas *canvas, Rect *line, const char *text, int32_t most) {
    const int32_t width = MIN(Glyphs_measure(canvas->glyphs, text), most);
    Canvas_text(canvas, line->width - width - 1, line->y, width, text, INK_FAINT);
    line->width = MAX(0, line->width - width - 2);
}

static void drawHints(Explorer *explorer, Canvas *canvas, Rect line) {
    g_autofree char *marks = g_strdup_printf("*%d", explorer->markedCount);
    if (explorer->markedCount)
        drawAtEnd(canvas, &line, marks, line.width);
    const int32_t list = Panes_regionWith(explorer, false);
    const char *filter = list < 0 ? "" : Explorer_pane(explorer)->regions[list].filter;
    g_autofree char *inForce = g_strconcat("filter: ", filter, NULL);
    if (*filter)
        drawAtEnd(canvas, &line, inForce, line.width / 2);
    Keys_drawHints(explorer, canvas, line);
}

/* On the line if it fits, and else whole on the rows above. Returns the columns of the line used.
 */
static int32_t drawWords(Canvas *canvas, Rect line, const char *text, Ink ink) {
    if (Glyphs_measure(canvas->glyphs, text) <= line.width || line.y == 0)
        return Canvas_text(canvas, line.x, line.y, line.width, text, ink);
    g_autoptr(Canvas) rows = Flow_paragraph(text, canvas->width, canvas->glyphs, ink);
    const int32_t count = MIN(rows->height, (line.y + 1) / 2);
    for (int32_t row = 0; row < count; row++)
        Canvas_copyRow(canvas, 0, line.y - count + row, rows, row);
    return 0;
}

/* Returns the column of the cursor. */
static int32_t drawPrompt(const Explorer *explorer, Canvas *canvas, Rect line) {
    const char *label = explorer->question->label;
    int32_t x =
        drawWords(canvas, (Rect){0, line.y, line.width - LEAST_ANSWER, 1}, label, INK_STRONG);
    const bool labelAbove = x == 0;
    const char *tail = explorer->answer->str;
    while (*tail && x + Glyphs_measure(canvas->glyphs, tail) >= line.width)
        tail = g_utf8_next_char(tail);
    x += Canvas_text(canvas, x, line.y, line.width - x, tail, INK_PLAIN);
    const Rect rest = {x + 2, line.y, line.width - x - 2, 1};
    if (explorer->remark && labelAbove)
        Canvas_text(canvas, rest.x, rest.y, rest.width, explorer->remark, INK_FAINT);
    else if (explorer->remark)
        drawWords(canvas, rest, explorer->remark, INK_FAINT);
    return x;
}

/* The name of the data is never covered, since it may say that they are fictional. */
int32_t Bars_draw(Explorer *explorer, const Progress *progress, Canvas *canvas) {
    Rect line = {0, canvas->height - 1, canvas->width, 1};
    if (line.y > 0)
        drawTabs(explorer, canvas);
    if (explorer->session)
        drawAtEnd(canvas, &line, explorer->session->title, MIN(LONGEST_TITLE, line.width / 2));
    if (explorer->question && !(explorer->accepting && progress))
        return drawPrompt(explorer, canvas, line);
    const Rect forMessage = {0, line.y, progress ? 0 : line.width, 1};
    if (explorer->message && drawWords(canvas, forMessage, explorer->message, INK_STRONG) > 0)
        return -1;
    if (progress)
        drawProgress(explorer, progress, canvas, line);
    else
        drawHints(explorer, canvas, line);
    return -1;
}
