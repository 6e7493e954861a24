#include "tui/draft.h"

#include "base/memory.h"
#include "base/parallel.h"
#include "tui/screen.h"

#include <stdatomic.h>
#include <string.h>

struct Draft {
    View view;
    Request request;
    Arena copies; /* of what the request pointed at */
    Scope *scope;
    Page *page;
    GError *error;
    bool outdated;
    bool running;
    pthread_t thread;
    atomic_bool finished;
    atomic_bool awaited;
};

static const char *copyText(Arena *arena, const char *text) {
    return text ? Arena_text(arena, text, strlen(text)) : NULL;
}

static void detachRequest(Request *request, Arena *arena) {
    request->query = copyText(arena, request->query);
    request->filter = copyText(arena, request->filter);
    request->sort = copyText(arena, request->sort);
    const size_t bytes = sizeof *request->marked * request->markedCount;
    request->marked = memcpy(Arena_allocate(arena, bytes), request->marked, bytes);
    const size_t count = g_strv_length((char **)request->folded);
    const char **folded = Arena_allocate(arena, sizeof *folded * (count + 1));
    for (size_t i = 0; i <= count; i++)
        folded[i] = copyText(arena, request->folded[i]);
    request->folded = folded;
}

static void *build(void *context) {
    Draft *draft = context;
    draft->page = View_build(draft->view, draft->scope, &draft->request, &draft->error);
    draft->finished = true;
    if (!draft->awaited)
        Screen_wake(NULL);
    return NULL;
}

Draft *Draft_start(Engine *engine, View view, const Request *request) {
    Draft *draft = Memory_new(Draft, 1);
    *draft =
        (Draft){.view = view, .request = *request, .scope = Scope_new(engine), .awaited = true};
    detachRequest(&draft->request, &draft->copies);
    draft->running = Parallel_spawn(&draft->thread, build, draft);
    if (!draft->running)
        build(draft);
    return draft;
}

bool Draft_await(Draft *draft, int32_t milliseconds) {
    const struct timespec deadline = Parallel_deadline(milliseconds);
    if (draft->running && pthread_timedjoin_np(draft->thread, NULL, &deadline) != 0) {
        draft->awaited = false;
        if (!draft->finished)
            return false;
        pthread_join(draft->thread, NULL);
    }
    draft->running = false;
    return true;
}

bool Draft_answers(const Draft *draft, View view, const Request *request) {
    const Request *a = &draft->request;
    const Request *b = request;
    return !draft->outdated && draft->view == view && a->parts == b->parts &&
           a->author == b->author && Ref_equal(a->subject, b->subject) &&
           Ref_equal(a->cursor, b->cursor) && a->measure == b->measure &&
           a->variant == b->variant && a->axes[0] == b->axes[0] && a->axes[1] == b->axes[1] &&
           g_strcmp0(a->query, b->query) == 0 && g_strcmp0(a->filter, b->filter) == 0 &&
           g_strcmp0(a->sort, b->sort) == 0 && a->markedCount == b->markedCount &&
           memcmp(a->marked, b->marked, sizeof *a->marked * a->markedCount) == 0 &&
           g_strv_equal(a->folded, b->folded);
}

void Draft_outdate(Draft *draft) {
    draft->outdated = true;
}

const Page *Draft_page(const Draft *draft) {
    return draft->page;
}

const GError *Draft_error(const Draft *draft) {
    return draft->error;
}

const Scope *Draft_scope(const Draft *draft) {
    return draft->scope;
}

void Draft_free(Draft *draft) {
    Page_free(draft->page);
    Scope_free(draft->scope);
    g_clear_error(&draft->error);
    Arena_release(&draft->copies);
    g_free(draft);
}
