/* A region of the explorer, with a view that is as slow as the test wants. */
#include "tui/content.h"
#include "import_fixture.h"

#include <sched.h>
#include <semaphore.h>
#include <unistd.h>

enum { PATIENCE_SECONDS = 120 };

static sem_t gate;
static _Atomic int32_t builds;

static Page *echoQuery(Scope *scope G_GNUC_UNUSED, const Request *request,
                       GError **error G_GNUC_UNUSED) {
    sem_wait(&gate);
    builds++;
    Page *page = Page_new();
    page->verbatim = Page_keep(page, "%s", request->query);
    return page;
}

static Engine *newEngine(void) {
    builds = 0;
    sem_init(&gate, 0, 0);
    g_autoptr(Folder) folder = Folder_new();
    Folder_write(folder, "authorship.csv", "author_id,paper_id\n1,1\n");
    return Engine_new(Folder_load(folder, NULL), Study_new("test", 0));
}

/* The query is freed at once, as a prompt's text is when the next key comes. */
static const char *refresh(Content *content, Engine *engine, const char *query) {
    static const int32_t nobody[] = {-1};
    static const char *const noNodes[] = {NULL};
    g_autofree char *typed = g_strdup(query);
    const Request request = {.query = typed, .marked = nobody, .folded = noNodes};
    Content_refresh(content, engine, echoQuery, &request);
    return content->page ? content->page->verbatim : NULL;
}

static const char *await(Content *content, Engine *engine, const char *query) {
    while (!refresh(content, engine, query))
        sched_yield();
    return content->page->verbatim;
}

static void testKeysDoNotWait(void) {
    g_autoptr(Engine) engine = newEngine();
    Content content = {0};
    static const char *const typed[] = {"h", "ha", "hal", "hall"};
    for (size_t i = 0; i < G_N_ELEMENTS(typed); i++) {
        g_assert_null(refresh(&content, engine, typed[i]));
        g_assert_cmpint(content.error->code, ==, ERROR_PENDING);
        g_assert_true(Content_isIncomplete(&content));
    }
    sem_post(&gate);
    sem_post(&gate);
    g_assert_cmpstr(await(&content, engine, "hall"), ==, "hall");
    g_assert_cmpstr(refresh(&content, engine, "hall"), ==, "hall");
    g_assert_cmpint(builds, ==, 2);
    g_assert_true(Content_release(&content));
}

/* The study may change between a release and the next request. */
static void testReleasedPageIsNotShown(void) {
    g_autoptr(Engine) engine = newEngine();
    Content content = {0};
    g_assert_null(refresh(&content, engine, "hall"));
    g_assert_false(Content_release(&content));
    sem_post(&gate);
    sem_post(&gate);
    await(&content, engine, "hall");
    g_assert_cmpint(builds, ==, 2);
    g_assert_true(Content_release(&content));
}

int main(int argc, char **argv) {
    g_test_init(&argc, &argv, NULL);
    alarm(PATIENCE_SECONDS);
    g_test_add_func("/content/keys-do-not-wait", testKeysDoNotWait);
    g_test_add_func("/content/released-page-is-not-shown", testReleasedPageIsNotShown);
    return g_test_run();
}
