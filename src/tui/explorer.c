/* The explorer's loop: read keys, bring the pages up to date, draw, and sleep. */
#include "tui/explorer.h"

#include "analysis/lookup.h"
#include "base/parallel.h"
#include "tui/actions.h"
#include "tui/bars.h"
#include "tui/keyboard.h"
#include "tui/navigation.h"
#include "tui/panes.h"
#include "tui/prompt.h"
#include "tui/screen.h"
#include "tui/typeahead.h"

#include <unistd.h>

enum { TICK_MS = 100, PATIENCE_MS = 300, KEYS_PER_FRAME = 16 };

/* The data is read on a thread of its own, so that keys are answered meanwhile. */
typedef struct {
    const SessionOptions *options;
    Progress progress;
    pthread_t thread;
    bool running;
    atomic_bool finished;
    Session *session;
    int32_t mostCited;
    GError *error;
} Loader;

static void *load(void *context) {
    Loader *loader = context;
    Progress_begin(&loader->progress, "reading the data", 0);
    loader->session = Session_open(loader->options, &loader->progress, &loader->error);
    if (loader->session) {
        g_autoptr(Scope) scope = Scope_new(loader->session->engine);
        const Citations *citations = Lookup_citations(scope, NULL);
        loader->mostCited = Scope_corpus(scope)->authorCount ? citations->mostCited[0] : -1;
    }
    loader->finished = true;
    Screen_wake(NULL);
    return NULL;
}

static void refresh(Explorer *explorer) {
    if (explorer->session)
        Panes_refresh(explorer, Bars_body(Screen_size()));
}

static void takeSession(Explorer *explorer, Loader *loader) {
    if (loader->running)
        pthread_join(loader->thread, NULL);
    loader->running = false;
    explorer->session = loader->session;
    if (!explorer->session) {
        explorer->quitting = true;
        return;
    }
    Engine_startWorker(explorer->session->engine, Screen_wake, NULL);
    explorer->here.selected = loader->mostCited;
    if (explorer->question) /* a search that is under way keeps its cursor */
        Explorer_pane(explorer)->shownFor = loader->mostCited;
    const GPtrArray *warnings = explorer->session->warnings;
    if (warnings->len > 0)
        Explorer_say(explorer, "Warning: %s%s", (const char *)warnings->pdata[0],
                     warnings->len > 1 ? ". Pane 8 has more." : "");
    refresh(explorer);
}

/* Takes in the results that have arrived, and the size of the window. */
static void catchUp(Explorer *explorer) {
    refresh(explorer);
    if (!explorer->accepting)
        return;
    Prompt_retry(explorer);
    if (!explorer->accepting)
        refresh(explorer);
}

/* True if there may be more to do at once. */
static bool takeKeys(Explorer *explorer, Typeahead *typeahead) {
    Typeahead_read(typeahead, explorer);
    for (int32_t taken = 0; taken < KEYS_PER_FRAME && !explorer->quitting; taken++) {
        gunichar key = Typeahead_next(typeahead, explorer);
        if (key == PRESS_NONE && taken == 0) {
            catchUp(explorer);
            key = Typeahead_next(typeahead, explorer);
        }
        if (key == PRESS_NONE)
            return taken > 0 && explorer->accepting;
        Actions_press(explorer, key);
        refresh(explorer);
    }
    return true;
}

static void draw(Explorer *explorer, const Progress *progress) {
    const Rect window = Screen_size();
    g_autoptr(Canvas) canvas = Canvas_new(window.width, window.height, explorer->glyphs);
    if (explorer->session)
        Panes_draw(explorer, canvas);
    const int32_t cursor = Bars_draw(explorer, progress, canvas);
    Screen_show(canvas, cursor);
}

static void loop(Explorer *explorer, Loader *loader) {
    Typeahead typeahead = {.keys = G_QUEUE_INIT};
    for (bool alive = true; alive;) {
        if (!explorer->session && loader->finished)
            takeSession(explorer, loader);
        const bool more = takeKeys(explorer, &typeahead);
        if (explorer->quitting)
            break;
        const Progress *progress = &loader->progress;
        if (explorer->session)
            progress = explorer->working || explorer->accepting
                           ? Engine_progress(explorer->session->engine)
                           : NULL;
        explorer->recomputing &= explorer->working;
        draw(explorer, progress);
        alive = Screen_wait(more ? 0 : progress || explorer->accepting ? TICK_MS : -1);
    }
    g_queue_clear(&typeahead.keys);
}

/* Nobody should wait for work that is no longer wanted: a thread that is slow to stop is left. */
static void stopThreads(Explorer *explorer, Loader *loader) {
    loader->progress.cancelled = true;
    Engine *engine = explorer->session ? explorer->session->engine : NULL;
    if (engine)
        Engine_pause(engine, true);
    for (int32_t waited = 0; !loader->finished || !Panes_release(explorer) ||
                             (engine && Engine_progress(engine)->cancelled);
         waited++) {
        if (waited == PATIENCE_MS)
            _exit(0);
        g_usleep(1000);
    }
    if (loader->running)
        pthread_join(loader->thread, NULL);
}

bool Explorer_run(const SessionOptions *options, Glyphs glyphs, GError **error) {
    if (!Screen_open(error))
        return false;
    Loader loader = {.options = options};
    loader.running = Parallel_spawn(&loader.thread, load, &loader);
    if (!loader.running)
        load(&loader);
    g_autoptr(GArray) history = g_array_new(false, false, sizeof(Location));
    g_autoptr(GPtrArray) folded = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GString) answer = g_string_new(NULL);
    g_ptr_array_add(folded, NULL);
    Explorer explorer = {.glyphs = glyphs,
                         .richest = glyphs,
                         .history = history,
                         .folded = folded,
                         .answer = answer};
    explorer.contents = explorer.kept[PANE_AUTHORS];
    Navigation_start(&explorer);

    loop(&explorer, &loader);

    Screen_close();
    stopThreads(&explorer, &loader);

    g_clear_pointer(&loader.session, Session_free);
    g_free(explorer.remark);
    g_free(explorer.pending);
    g_free(explorer.message);
    if (Error_is(loader.error, ERROR_CANCELLED))
        g_clear_error(&loader.error);
    if (loader.error)
        g_propagate_error(error, loader.error);
    return !loader.error;
}
