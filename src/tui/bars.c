#include "tui/bars.h"

#include "base/text.h"
#include "tui/keys.h"
#include "tui/panes.h"
#include "tui/prompt.h"

enum { TABS_WIDTH = 72, BAR_CELLS = 10, LONGEST_TITLE = 20 };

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

static void drawTabs(Explorer *explorer, Canvas *canvas) {
    const PaneId current =
        explorer->here.pane == PANE_PAGE ? explorer->here.origin : explorer->here.pane;
    int32_t x = 0;
    for (PaneId pane = 0; pane < PANE_PAGE; pane++) {
        const bool named = canvas->width >= TABS_WIDTH || pane == current;
        g_autofree char *tab = g_strdup_printf(pane == current ? "[%d%s%s]" : " %d%s%s ", pane + 1,
                                               named ? " " : "", named ? PANES[pane]->tab : "");
        const int32_t width =
            Canvas_text(canvas, x, 0, canvas->width, tab, pane == current ? INK_STRONG : INK_PLAIN);
        if (pane == current)
            Canvas_reverse(canvas, x, 0, width);
        x += width;
    }
    const char *name = explorer->session && explorer->here.selected >= 0
                           ? Explorer_corpus(explorer)->authorName[explorer->here.selected]
                           : "";
    const int32_t width = Glyphs_measure(canvas->glyphs, name);
    if (*name && x + width + 4 <= canvas->width) {
        Canvas_put(canvas, canvas->width - width - 3, 0, '@', INK_ACCENT);
        Canvas_text(canvas, canvas->width - width - 1, 0, width, name, INK_STRONG);
    }
}

static void drawProgress(const Explorer *explorer, const Progress *progress, Canvas *canvas,
                         Rect line) {
    const double fraction = Progress_fraction(progress);
    int32_t x = Canvas_text(canvas, 0, line.y, line.width, "[", INK_PLAIN);
    for (int32_t cell = 0; cell < BAR_CELLS && x < line.width; cell++)
        Canvas_put(canvas, x++, line.y, cell + 0.5 < fraction * BAR_CELLS ? U'█' : U'·',
                   INK_ACCENT);
    const char *stage = progress->stage;
    g_autofree char *text = g_strdup_printf("] %s  %s", stage ? stage : "working",
                                            explorer->session ? "Esc cancels" : "q quits");
    Canvas_text(canvas, x, line.y, line.width - x, text, INK_PLAIN);
}

/* What is in force, at the right end. Returns the room that is left. */
static int32_t drawStatus(Explorer *explorer, Canvas *canvas, int32_t y) {
    if (!explorer->session)
        return canvas->width;
    g_autoptr(GString) status = g_string_new(NULL);
    const int32_t list = Panes_regionWith(explorer, false);
    if (list >= 0 && *Explorer_pane(explorer)->regions[list].filter)
        g_string_append_printf(status, "filter: %s  ",
                               Explorer_pane(explorer)->regions[list].filter);
    if (explorer->markedCount)
        g_string_append_printf(status, "*%d  ", explorer->markedCount);
    const int32_t longest = Glyphs_measure(canvas->glyphs, status->str) + LONGEST_TITLE;
    g_string_append(status, explorer->session->title);
    const int32_t width =
        MIN(Glyphs_measure(canvas->glyphs, status->str), MIN(longest, canvas->width / 2));
    Canvas_text(canvas, canvas->width - width - 1, y, width, status->str, INK_FAINT);
    return canvas->width - width - 2;
}

int32_t Bars_draw(Explorer *explorer, const Progress *progress, Canvas *canvas) {
    const int32_t y = canvas->height - 1;
    if (y > 0)
        drawTabs(explorer, canvas);
    if (explorer->question && !(explorer->accepting && progress))
        return Prompt_draw(explorer, canvas, y);
    if (explorer->message && !progress) {
        Canvas_text(canvas, 0, y, canvas->width - 1, explorer->message, INK_STRONG);
        return -1;
    }
    const Rect line = {0, y, drawStatus(explorer, canvas, y), 1};
    if (progress)
        drawProgress(explorer, progress, canvas, line);
    else
        Keys_drawHints(canvas, line, explorer->here.pane);
    return -1;
}
