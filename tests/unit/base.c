/* The parallel loop, arenas and sorting. Threads meet on semaphores, never on a sleep. */
#include "base/arena.h"
#include "base/order.h"
#include "base/parallel.h"
#include "base/random.h"

#include <semaphore.h>
#include <unistd.h>

enum { PATIENCE_SECONDS = 120, OUTER = 37, INNER = 501, INNER_GRAIN = 7 };

typedef struct {
    int32_t visits[INNER];
    atomic_bool busy[PARALLEL_MAX_THREADS];
} InnerLoop;

static void visit(void *context, int64_t begin, int64_t end, int32_t worker) {
    InnerLoop *loop = context;
    g_assert_cmpint(begin % INNER_GRAIN, ==, 0);
    g_assert_cmpint(end, ==, MIN(begin + INNER_GRAIN, INNER));
    g_assert_false(atomic_exchange(&loop->busy[worker], true));
    for (int64_t i = begin; i < end; i++)
        loop->visits[i]++;
    loop->busy[worker] = false;
}

static void visitAll(void *context, int64_t begin, int64_t end G_GNUC_UNUSED,
                     int32_t worker G_GNUC_UNUSED) {
    g_assert_true(Parallel_for(INNER, INNER_GRAIN, visit, (InnerLoop *)context + begin, NULL));
}

static void testNestedLoops(void) {
    for (int32_t threads = 1; threads <= 9; threads += 2) {
        Parallel_setThreads(threads);
        g_autofree InnerLoop *loops = g_new0(InnerLoop, OUTER);
        Progress progress = {0};
        g_assert_true(Parallel_for(OUTER, 1, visitAll, loops, &progress));
        g_assert_cmpint(progress.done, ==, OUTER);
        for (int32_t i = 0; i < OUTER * INNER; i++)
            g_assert_cmpint(loops[i / INNER].visits[i % INNER], ==, 1);
    }
}

static sem_t innerBegun;
static sem_t innerJoined;

static void meet(void *context, int64_t begin, int64_t end G_GNUC_UNUSED, int32_t worker) {
    ((int32_t *)context)[begin] = worker;
    sem_post(begin == 0 ? &innerBegun : &innerJoined);
    if (begin == 0)
        sem_wait(&innerJoined);
}

static void meetOrWait(void *context, int64_t begin, int64_t end G_GNUC_UNUSED,
                       int32_t worker G_GNUC_UNUSED) {
    if (begin == 0)
        sem_wait(&innerBegun);
    else
        Parallel_for(2, 1, meet, context, NULL);
}

/* Both threads are busy when the inner loop opens, and it ends only if the other one joins it. */
static void testLateJoining(void) {
    Parallel_setThreads(2);
    sem_init(&innerBegun, 0, 0);
    sem_init(&innerJoined, 0, 0);
    int32_t workers[2] = {0};
    Parallel_for(2, 1, meetOrWait, workers, NULL);
    g_assert_cmpint(workers[0], !=, workers[1]);
}

static void cancel(void *context, int64_t begin G_GNUC_UNUSED, int64_t end G_GNUC_UNUSED,
                   int32_t worker G_GNUC_UNUSED) {
    ((Progress *)context)->cancelled = true;
}

static void testCancelling(void) {
    Parallel_setThreads(3);
    Progress progress = {0};
    g_assert_false(Parallel_for(1000, 1, cancel, &progress, &progress));
    g_assert_cmpint(progress.done, <=, PARALLEL_MAX_THREADS);
}

static void testArena(void) {
    enum { COUNT = 2000, LARGER_THAN_A_BLOCK = 1 << 20 };
    g_auto(Arena) kept = {0};
    g_auto(Arena) other = {0};
    g_autofree char *letters = g_strnfill(LARGER_THAN_A_BLOCK, 'a');
    Random random = Random_seeded(1, 0);
    const char *texts[COUNT];
    size_t *lengths[COUNT];
    for (int32_t i = 0; i < COUNT; i++) {
        Arena *arena = i % 3 ? &kept : &other;
        lengths[i] = Arena_allocate(arena, sizeof(size_t));
        g_assert_cmpuint((uintptr_t)lengths[i] % sizeof(size_t), ==, 0);
        *lengths[i] = i % 700 == 5 ? LARGER_THAN_A_BLOCK : (size_t)Random_below(&random, 90);
        texts[i] = Arena_text(arena, letters, *lengths[i]);
        if (i % 500 == 0)
            Arena_absorb(&kept, &other);
    }
    for (int32_t i = 0; i < COUNT; i++)
        g_assert_cmpstr(texts[i], ==, letters + LARGER_THAN_A_BLOCK - *lengths[i]);
}

/* Few letters and long shared beginnings, so that texts tie and differ at every depth. */
static void testOrderOfTexts(void) {
    Random random = Random_seeded(2, 0);
    for (int32_t count = 0; count < 6000; count = 3 * count + 1) {
        g_autoptr(GPtrArray) list = g_ptr_array_new_with_free_func(g_free);
        for (int32_t i = 0; i < count; i++) {
            char *text = g_strnfill(Random_below(&random, 30), 'm');
            for (char *letter = text; *letter; letter++)
                if (Random_below(&random, 12) == 0)
                    *letter = "a\xc3"[Random_below(&random, 2)];
            g_ptr_array_add(list, text);
        }
        const char *const *texts = (const char *const *)list->pdata;
        g_autofree int32_t *order = Order_texts(texts, count);
        for (int32_t i = 1; i < count; i++) {
            const int comparison = strcmp(texts[order[i - 1]], texts[order[i]]);
            g_assert_true(comparison < 0 || (comparison == 0 && order[i - 1] < order[i]));
        }
    }
}

int main(int argc, char **argv) {
    g_test_init(&argc, &argv, NULL);
    alarm(PATIENCE_SECONDS);
    g_test_add_func("/base/late-joining", testLateJoining);
    g_test_add_func("/base/nested-loops", testNestedLoops);
    g_test_add_func("/base/cancelling", testCancelling);
    g_test_add_func("/base/arena", testArena);
    g_test_add_func("/base/order-of-texts", testOrderOfTexts);
    return g_test_run();
}
