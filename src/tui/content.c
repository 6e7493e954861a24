#include "tui/content.h"

/* A shorter wait is less of a disturbance than a region that blinks. */
enum { PATIENCE_MS = 40 };

static const GError *underWay(void) {
    static GError *error;
    if (!error)
        Error_set(&error, ERROR_PENDING, "working...");
    return error;
}

static void dropShown(Content *content) {
    g_clear_pointer(&content->flow, Flow_free);
    g_clear_pointer(&content->shown, Draft_free);
    content->page = NULL;
    content->error = NULL;
}

static void takeNext(Content *content, int32_t patience) {
    if (!content->next || !Draft_await(content->next, patience))
        return;
    dropShown(content);
    content->shown = g_steal_pointer(&content->next);
}

void Content_refresh(Content *content, Engine *engine, View view, const Request *request) {
    content->author = request->author;
    content->cursor = request->cursor;
    takeNext(content, 0);
    if (content->shown && !Draft_answers(content->shown, view, request))
        dropShown(content);
    if (!content->next && (!content->shown || Scope_isOutdated(Draft_scope(content->shown)))) {
        content->next = Draft_start(engine, view, request);
        takeNext(content, PATIENCE_MS);
    }
    if (content->shown && !content->next)
        Scope_demandAgain(Draft_scope(content->shown));
    content->page = content->shown ? Draft_page(content->shown) : NULL;
    content->error = content->shown ? Draft_error(content->shown) : underWay();
}

bool Content_isIncomplete(const Content *content) {
    return !content->shown || Scope_isIncomplete(Draft_scope(content->shown));
}

bool Content_release(Content *content) {
    takeNext(content, 0);
    dropShown(content);
    if (content->next)
        Draft_outdate(content->next);
    return !content->next;
}
