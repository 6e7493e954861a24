#include "tui/list.h"

/* The gutter holds the marks. The cursor may jump this many lines out of view to its next stop. */
enum { GUTTER = 1, COLUMN_WIDTH = 64, MOST_COLUMNS = 2, ROOMY = 70, REACH = 4 };

/* A title stays in view only where it takes at most this part of the lines. */
enum { TITLE_PART = 4 };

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

static int32_t pinnedTitle(const Content *content) {
    const int32_t lines = Flow_titleLines(content->flow);
    return lines * TITLE_PART <= content->area.height ? lines : 0;
}

/* The top lines of a scrolled page show its title and the header of a table. */
static int32_t coveredLines(const Content *content) {
    return pinnedTitle(content) + (linesInView(content) > 1);
}

static int32_t firstInView(const Content *content, const Position *position) {
    return position->top > 0 ? position->top + coveredLines(content) : 0;
}

static bool isInView(const Content *content, const Position *position, int32_t line) {
    return line >= firstInView(content, position) && line < position->top + linesInView(content);
}

static void putCursor(const Content *content, Position *position, int32_t line) {
    position->line = line;
    position->ref = Flow_ref(content->flow, line);
    position->name = Flow_name(content->flow, line);
}

static void goTo(const Content *content, Position *position, int32_t line) {
    putCursor(content, position, line);
    position->top =
        MAX(line - linesInView(content) + 1, MIN(position->top, line - coveredLines(content)));
    clampTop(content, position);
}

static bool matches(const Flow *flow, const Position *position, int32_t line, bool byName) {
    if (position->name && position->name != Flow_name(flow, line))
        return false;
    const Ref ref = Flow_ref(flow, line);
    return byName || (ref.kind != REF_NONE && Ref_equal(position->ref, ref)) ||
           (position->seeking && Ref_author(ref) >= 0 &&
            Ref_author(ref) == Ref_author(position->ref));
}

/* Of several such lines, the one nearest to where the cursor was. */
static int32_t findNearest(const Flow *flow, const Position *position, bool byName) {
    for (int32_t distance = 0; distance < Flow_lines(flow) + position->line; distance++) {
        if (matches(flow, position, position->line + distance, byName))
            return position->line + distance;
        if (matches(flow, position, position->line - distance, byName))
            return position->line - distance;
    }
    return -1;
}

/* A field that is being computed leads nowhere for now, but is still known by its name. */
static int32_t findLine(const Flow *flow, const Position *position) {
    const int32_t line = position->ref.kind ? findNearest(flow, position, false) : -1;
    return line < 0 && position->name ? findNearest(flow, position, true) : line;
}

/* Keeps the cursor on what it was on, and in view if it was, while lines come and go around it. */
static void keepCursor(const Content *content, Position *position, bool wasInView) {
    const int32_t found = findLine(content->flow, position);
    if (found < 0) {
        if (position->ref.kind && !position->seeking && Content_isIncomplete(content))
            return; /* its line may come back */
        const int32_t from = CLAMP(position->line, 0, MAX(0, Flow_lines(content->flow) - 1));
        const int32_t after = nextStop(content->flow, from, 1);
        const int32_t stop = after >= 0 ? after : nextStop(content->flow, from, -1);
        if (stop >= 0)
            putCursor(content, position, stop);
        else
            position->ref = NO_REF;
        return;
    }
    if (position->seeking && !isInView(content, position, found))
        position->top = found - linesInView(content) / 2;
    else if (!position->seeking && position->top > 0)
        position->top += found - position->line;
    if (position->seeking || wasInView)
        goTo(content, position, found);
    else
        putCursor(content, position, found);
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
    const bool hidden = content->area.height == 0;
    keepCursor(content, position, position->inView && !hidden);
    position->seeking = false;
    clampTop(content, position);
    if (!hidden)
        position->inView = isInView(content, position, position->line);
}

/* Steps to the next stop if it is in view or just outside, and else scrolls towards it. */
static void step(const Content *content, Position *position, int32_t by) {
    const int32_t first = firstInView(content, position);
    const int32_t end = position->top + linesInView(content);
    const int32_t from = CLAMP(position->line + by, first - (by < 0), end - (by < 0));
    const int32_t stop = nextStop(content->flow, from, by);
    if (stop >= 0 && stop >= first - REACH && stop < end + REACH)
        goTo(content, position, stop);
    else
        position->top += by;
    clampTop(content, position);
}

static void leap(const Content *content, Position *position, int32_t by, int32_t distance) {
    position->top += by * distance;
    clampTop(content, position);
    const int32_t first = firstInView(content, position);
    const int32_t end = MIN(Flow_lines(content->flow), position->top + linesInView(content));
    const int32_t target = CLAMP(position->line + by * distance, first, MAX(first, end - 1));
    for (int32_t direction = -1; direction <= 1; direction += 2) {
        const int32_t stop = nextStop(content->flow, target, direction * by);
        if (isInView(content, position, stop)) {
            goTo(content, position, stop);
            return;
        }
    }
}

void List_move(const Content *content, Position *position, Action action) {
    const int32_t by = action == DO_UP || action == DO_PAGE_UP || action == DO_FIRST ? -1 : 1;
    if (action == DO_UP || action == DO_DOWN)
        step(content, position, by);
    else if (action == DO_FIRST || action == DO_LAST)
        leap(content, position, by, Flow_lines(content->flow));
    else
        leap(content, position, by, MAX(1, linesInView(content) - coveredLines(content) - 1));
    position->inView = isInView(content, position, position->line);
}

static gunichar gutterMark(const Explorer *explorer, Ref ref) {
    const int32_t author = Ref_author(ref);
    for (int32_t i = 0; i < explorer->markedCount; i++)
        if (explorer->marked[i] == author)
            return '*';
    return author >= 0 && author == explorer->here.selected ? '@' : ' ';
}

static int32_t lineAt(const Content *content, const Position *position, int32_t row) {
    const int32_t line = position->top + row;
    if (row < pinnedTitle(content))
        return row;
    const int32_t header = row < coveredLines(content) ? Flow_header(content->flow, line) : -1;
    return header >= 0 && position->top > 0 ? header : line;
}

void List_draw(const Explorer *explorer, const Content *content, const Position *position,
               bool focused, Canvas *canvas) {
    const int32_t columnWidth = canvas->width / columnCount(content);
    const int32_t rows = canvas->height * columnCount(content);
    for (int32_t i = 0; i < rows; i++) {
        const int32_t line = lineAt(content, position, i);
        const int32_t x = i / canvas->height * columnWidth;
        const int32_t y = i % canvas->height;
        const Ref ref = Flow_ref(content->flow, line);
        const bool current = line == position->line && Ref_equal(ref, position->ref) &&
                             (ref.kind != REF_NONE || position->name);
        const gunichar mark = gutterMark(explorer, ref);
        Flow_draw(content->flow, line, canvas, x + GUTTER, y);
        Canvas_put(canvas, x, y, current && focused && mark == ' ' ? '>' : mark, INK_ACCENT);
        if (current && focused)
            Canvas_reverse(canvas, x, y, content->flowWidth + GUTTER);
        else if (current && mark == ' ' && content->page->main && !content->cursor.kind)
            Canvas_put(canvas, x, y, '>', INK_FAINT);
        else if (i == rows - 1 && mark == ' ' && line + 1 < Flow_lines(content->flow))
            Canvas_put(canvas, x, y, U'▼', INK_FAINT);
    }
}
