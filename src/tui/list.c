#include "tui/list.h"

/* The gutter holds the marks. The cursor may jump this many lines out of view to its next stop. */
enum { GUTTER = 1, COLUMN_WIDTH = 64, MOST_COLUMNS = 2, ROOMY = 70, REACH = 4 };

static int32_t columnCount(const Content *content) {
    return MAX(1, content->area.width / (content->flowWidth + GUTTER));
}

static int32_t linesInView(const Content *content) {
    return MAX(1, content->area.height * columnCount(content));
}

/* The first line from `line` on, in the direction `by`, that leads somewhere; or -1. */
static int32_t nextStop(const Flow *flow, int32_t line, int32_t by) {
    for (; line >= 0 && line < Flow_lines(flow); line += by)
        if (Flow_ref(flow, line).kind != REF_NONE)
            return line;
    return -1;
}

static void clampTop(const Content *content, Position *position) {
    position->top = MAX(0, MIN(position->top, Flow_lines(content->flow) - linesInView(content)));
}

/* The top line of a scrolled table shows its header, so the cursor stays below that. */
static void goTo(const Content *content, Position *position, int32_t line) {
    position->line = line;
    position->ref = Flow_ref(content->flow, line);
    const int32_t height = linesInView(content);
    position->top = MAX(line - height + 1, MIN(position->top, line - (height > 1)));
    clampTop(content, position);
}

static bool matches(Ref wanted, Ref ref, bool loosely) {
    return Ref_equal(wanted, ref) ||
           (loosely && Ref_author(wanted) >= 0 && Ref_author(wanted) == Ref_author(ref));
}

/* Of several lines with the reference, the one nearest to where the cursor was. */
static int32_t findLine(const Flow *flow, const Position *position) {
    for (int32_t distance = 0; position->ref.kind && distance < Flow_lines(flow) + position->line;
         distance++) {
        if (matches(position->ref, Flow_ref(flow, position->line + distance), position->seeking))
            return position->line + distance;
        if (matches(position->ref, Flow_ref(flow, position->line - distance), position->seeking))
            return position->line - distance;
    }
    return -1;
}

void List_prepare(Content *content, Position *position, bool columns, Glyphs glyphs) {
    const int32_t count = columns ? CLAMP(content->area.width / COLUMN_WIDTH, 1, MOST_COLUMNS) : 1;
    const int32_t width = MAX(1, content->area.width / count - GUTTER - (count > 1));
    if (!content->flow || content->flowWidth != width) {
        Flow_free(content->flow);
        content->flow =
            Flow_new(content->page, (FlowStyle){width, glyphs, false, width < ROOMY, -1});
        content->flowWidth = width;
    }
    const int32_t found = findLine(content->flow, position);
    const int32_t height = linesInView(content);
    if (found >= 0 && (position->seeking || found != position->line)) {
        if (position->seeking && (found <= position->top || found >= position->top + height))
            position->top = found - height / 2;
        goTo(content, position, found);
    } else if (found < 0) {
        const int32_t from = CLAMP(position->line, 0, MAX(0, Flow_lines(content->flow) - 1));
        const int32_t after = nextStop(content->flow, from, 1);
        position->line = MAX(0, after >= 0 ? after : nextStop(content->flow, from, -1));
        position->ref = Flow_ref(content->flow, position->line);
    }
    position->seeking = false;
    /* A window that has shrunk must not hide the cursor of a list of rows. */
    if (content->area.height > 0 && content->page->main &&
        Flow_header(content->flow, position->line) >= 0 &&
        position->line >= position->top + height &&
        Flow_header(content->flow, position->line) < position->top + height)
        goTo(content, position, position->line);
    clampTop(content, position);
}

/* Steps to the next stop if it is in view or just outside, and else scrolls towards it. */
static void step(const Content *content, Position *position, int32_t by) {
    const int32_t height = linesInView(content);
    const int32_t from =
        CLAMP(position->line + by, position->top - (by < 0), position->top + height - (by < 0));
    const int32_t stop = nextStop(content->flow, from, by);
    if (stop >= 0 && stop >= position->top - REACH && stop < position->top + height + REACH)
        goTo(content, position, stop);
    else
        position->top += by;
}

void List_move(const Content *content, Position *position, Action action) {
    const int32_t by = action == DO_UP || action == DO_PAGE_UP || action == DO_FIRST ? -1 : 1;
    if (action == DO_UP || action == DO_DOWN) {
        step(content, position, by);
        clampTop(content, position);
        return;
    }
    const int32_t lines = Flow_lines(content->flow);
    const int32_t height = linesInView(content);
    const int32_t distance =
        by * (action == DO_FIRST || action == DO_LAST ? lines : MAX(1, height - 2));
    position->top += distance;
    clampTop(content, position);
    const int32_t target = CLAMP(position->line + distance, position->top,
                                 MAX(position->top, MIN(lines, position->top + height) - 1));
    for (int32_t direction = -1; direction <= 1; direction += 2) {
        const int32_t stop = nextStop(content->flow, target, direction * by);
        if (stop >= position->top && stop < position->top + height) {
            goTo(content, position, stop);
            return;
        }
    }
}

static gunichar gutterMark(const Explorer *explorer, Ref ref) {
    const int32_t author = Ref_author(ref);
    for (int32_t i = 0; i < explorer->markedCount; i++)
        if (explorer->marked[i] == author)
            return '*';
    return author >= 0 && author == explorer->here.selected ? '@' : ' ';
}

void List_draw(const Explorer *explorer, const Content *content, const Position *position,
               bool focused, Canvas *canvas) {
    const int32_t columnWidth = canvas->width / columnCount(content);
    for (int32_t i = 0; i < canvas->height * columnCount(content); i++) {
        const int32_t header = i == 0 && position->line != position->top
                                   ? Flow_header(content->flow, position->top)
                                   : -1;
        const int32_t line = header >= 0 ? header : position->top + i;
        const int32_t x = i / canvas->height * columnWidth;
        const int32_t y = i % canvas->height;
        const Ref ref = Flow_ref(content->flow, line);
        const bool current = line == position->line && ref.kind != REF_NONE;
        const gunichar mark = gutterMark(explorer, ref);
        Flow_draw(content->flow, line, canvas, x + GUTTER, y);
        Canvas_put(canvas, x, y, current && focused && mark == ' ' ? '>' : mark, INK_ACCENT);
        if (current && focused)
            Canvas_reverse(canvas, x, y, content->flowWidth + GUTTER);
        else if (current && mark == ' ' && content->page->main && !content->request.cursor.kind)
            Canvas_put(canvas, x, y, '>', INK_FAINT);
    }
}
