/* The engine, with analyses that count their runs. Threads meet on semaphores, never on a sleep. */
#include "analysis/engine.h"
#include "analysis/parameters.h"
#include "base/memory.h"
#include "base/parallel.h"
#include "import_fixture.h"

#include <sched.h>
#include <semaphore.h>
#include <unistd.h>

enum { PATIENCE_SECONDS = 120 };

static _Atomic int32_t reads;
static _Atomic int32_t doublings;
static _Atomic int32_t refusals;
static atomic_bool gateIsOpen;
static sem_t atGate;
static sem_t woken;

/* The argument is a key, and the result its value. */
static void *readKey(Scope *scope, int64_t key, GError **error G_GNUC_UNUSED) {
    reads++;
    return Memory_filled(1, Parameter_whole(scope, (Key)key));
}
static const Analysis READ = {"reading", readKey, g_free, false};

static void *doubleKey(Scope *scope, int64_t key, GError **error) {
    doublings++;
    const int32_t *value = Scope_get(scope, &READ, key, error);
    return value ? Memory_filled(1, 2 * *value) : NULL;
}
static const Analysis DOUBLE = {"doubling", doubleKey, g_free, false};

static void *refuse(Scope *scope, int64_t key, GError **error) {
    refusals++;
    return Error_null(error, ERROR_UNSUPPORTED, "not with %d", Parameter_whole(scope, (Key)key));
}
static const Analysis REFUSE = {"refusing", refuse, g_free, false};

/* Returns a value even when cancelled, which the engine must not keep. */
static void *readSlowly(Scope *scope, int64_t key, GError **error) {
    void *value = readKey(scope, key, error);
    sem_post(&atGate);
    while (!gateIsOpen && Progress_check(Scope_progress(scope), NULL))
        sched_yield();
    return value;
}
static const Analysis SLOW = {"waiting", readSlowly, g_free, false};

static Engine *newEngine(void) {
    reads = doublings = refusals = 0;
    gateIsOpen = false;
    sem_init(&atGate, 0, 0);
    sem_init(&woken, 0, 0);
    g_autoptr(Folder) folder = Folder_new();
    Folder_write(folder, "authorship.csv", "author_id,paper_id\n1,1\n");
    return Engine_new(Folder_load(folder, NULL), Study_new("test", 0));
}

static void wake(void *semaphore) {
    sem_post(semaphore);
}

static Engine *newWorkingEngine(void) {
    Engine *engine = newEngine();
    Engine_startWorker(engine, wake, &woken);
    return engine;
}

static void assign(Engine *engine, const char *assignment) {
    Study *study = Study_copy(Engine_study(engine));
    g_assert_true(Study_assign(study, assignment, NULL));
    Engine_setStudy(engine, study);
}

/* The value, or minus the code of the error. */
static int32_t ask(Engine *engine, const Analysis *analysis, Key key) {
    g_autoptr(Scope) scope = Scope_new(engine);
    g_autoptr(GError) error = NULL;
    const int32_t *value = Scope_get(scope, analysis, key, &error);
    g_assert_cmpint(Scope_isIncomplete(scope), ==, error && error->code != ERROR_UNSUPPORTED);
    return value ? *value : -error->code;
}

static int32_t await(Engine *engine, const Analysis *analysis, Key key) {
    int32_t value;
    while ((value = ask(engine, analysis, key)) == -ERROR_PENDING)
        sem_wait(&woken);
    return value;
}

static void startSlowJob(Engine *engine) {
    g_assert_cmpint(ask(engine, &SLOW, KEY_MAP_K), ==, -ERROR_PENDING);
    sem_wait(&atGate);
}

static void testComputesOnce(void) {
    g_autoptr(Engine) engine = newEngine();
    for (int32_t round = 0; round < 2; round++) {
        g_assert_cmpint(ask(engine, &DOUBLE, KEY_MAP_K), ==, 6);
        g_assert_cmpint(ask(engine, &READ, KEY_MAP_K), ==, 3);
        g_assert_cmpint(ask(engine, &REFUSE, KEY_MAP_K), ==, -ERROR_UNSUPPORTED);
    }
    g_assert_true(reads == 1 && doublings == 1 && refusals == 1);
}

static void testDropsOnlyWhatDepends(void) {
    g_autoptr(Engine) engine = newEngine();
    g_autoptr(Scope) earlier = Scope_new(engine);
    const int32_t *held = Scope_get(earlier, &DOUBLE, KEY_MAP_K, NULL);
    ask(engine, &DOUBLE, KEY_SEED);
    ask(engine, &REFUSE, KEY_MAP_K);
    assign(engine, "map.k=3");
    assign(engine, "area 1.label=Renamed");
    g_assert_cmpint(ask(engine, &DOUBLE, KEY_MAP_K), ==, 6);
    g_assert_cmpint(doublings, ==, 2);
    assign(engine, "map.k=5");
    g_assert_cmpint(ask(engine, &DOUBLE, KEY_SEED), ==, 2);
    g_assert_cmpint(doublings, ==, 2);
    g_assert_cmpint(ask(engine, &DOUBLE, KEY_MAP_K), ==, 10);
    ask(engine, &REFUSE, KEY_MAP_K);
    g_assert_true(reads == 3 && doublings == 3 && refusals == 2);
    g_assert_cmpint(*held, ==, 6);
}

static void *echo(Scope *scope G_GNUC_UNUSED, int64_t argument, GError **error G_GNUC_UNUSED) {
    reads++;
    return Memory_filled(1, (int32_t)argument);
}

static void testKeepsFewPerAuthor(void) {
    static const Analysis perAuthor = {"echoing", echo, g_free, true};
    g_autoptr(Engine) engine = newEngine();
    for (Key key = 0; key < KEY_COUNT; key++)
        ask(engine, &perAuthor, key);
    ask(engine, &perAuthor, KEY_COUNT - 2);
    g_assert_cmpint(reads, ==, KEY_COUNT);
    ask(engine, &perAuthor, 0);
    g_assert_cmpint(reads, ==, KEY_COUNT + 1);
}

static void demandSlow(Scope *scope) {
    g_assert_nonnull(Scope_get(scope, &SLOW, KEY_MAP_K, NULL));
}

static void openGateAndDemand(Scope *scope) {
    sem_wait(&atGate);
    gateIsOpen = true;
    demandSlow(scope);
}

static void testThreadsShareOneRun(void) {
    Parallel_setThreads(4);
    g_autoptr(Engine) engine = newEngine();
    g_autoptr(Scope) scope = Scope_new(engine);
    Scope_prefetch(scope, (Demand[]){demandSlow, demandSlow, demandSlow, openGateAndDemand}, 4);
    g_assert_cmpint(reads, ==, 1);
}

static void testHandOver(void) {
    g_autoptr(Engine) engine = newWorkingEngine();
    startSlowJob(engine);
    g_assert_cmpstr(Engine_progress(engine)->stage, ==, "waiting");
    g_assert_cmpint(ask(engine, &SLOW, KEY_MAP_K), ==, -ERROR_PENDING);
    gateIsOpen = true;
    g_assert_cmpint(await(engine, &SLOW, KEY_MAP_K), ==, 3);
    g_assert_cmpint(reads, ==, 1);
}

static void testPause(void) {
    g_autoptr(Engine) engine = newWorkingEngine();
    startSlowJob(engine);
    Engine_pause(engine, true);
    sem_wait(&woken);
    g_assert_cmpint(ask(engine, &SLOW, KEY_MAP_K), ==, -ERROR_CANCELLED);
    Engine_pause(engine, false);
    gateIsOpen = true;
    g_assert_cmpint(await(engine, &SLOW, KEY_MAP_K), ==, 3);
    g_assert_cmpint(reads, ==, 2);
}

static void testOtherWorkGivesWay(void) {
    g_autoptr(Engine) engine = newWorkingEngine();
    startSlowJob(engine);
    Engine_beginDemands(engine);
    ask(engine, &SLOW, KEY_MAP_K);
    g_assert_true(Engine_endDemands(engine));
    g_assert_false(Engine_progress(engine)->cancelled);
    Engine_beginDemands(engine);
    ask(engine, &DOUBLE, KEY_SEED);
    Engine_endDemands(engine);
    g_assert_cmpint(await(engine, &DOUBLE, KEY_SEED), ==, 2);
    Engine_beginDemands(engine);
    ask(engine, &DOUBLE, KEY_SEED);
    g_assert_false(Engine_endDemands(engine));
    startSlowJob(engine); /* and freeing the engine stops it again */
}

static void testChangeWhileWorking(void) {
    g_autoptr(Engine) engine = newWorkingEngine();
    startSlowJob(engine);
    assign(engine, "map.k=5");
    gateIsOpen = true;
    g_assert_cmpint(await(engine, &SLOW, KEY_MAP_K), ==, 5);
    for (int32_t seed = 2; seed < 2000; seed++) {
        ask(engine, &DOUBLE, KEY_SEED);
        g_autofree char *assignment = g_strdup_printf("study.seed=%d", seed);
        assign(engine, assignment);
        if (seed % 3 == 0)
            g_assert_cmpint(await(engine, &DOUBLE, KEY_SEED), ==, seed + seed);
    }
}

int main(int argc, char **argv) {
    g_test_init(&argc, &argv, NULL);
    alarm(PATIENCE_SECONDS); /* a deadlock fails rather than hangs */
    g_test_add_func("/engine/computes-once", testComputesOnce);
    g_test_add_func("/engine/drops-only-what-depends", testDropsOnlyWhatDepends);
    g_test_add_func("/engine/keeps-few-per-author", testKeepsFewPerAuthor);
    g_test_add_func("/engine/threads-share-one-run", testThreadsShareOneRun);
    g_test_add_func("/engine/hand-over", testHandOver);
    g_test_add_func("/engine/pause", testPause);
    g_test_add_func("/engine/other-work-gives-way", testOtherWorkGivesWay);
    g_test_add_func("/engine/change-while-working", testChangeWhileWorking);
    return g_test_run();
}
