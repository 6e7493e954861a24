#include "numeric/kmeans.h"
#include "base/error.h"
#include "base/parallel.h"
#include "base/random.h"
#include "graph_fixture.h"

#include <math.h>

/* Point i lies within `noise` of a corner of a lattice, chosen by i modulo `clusters`. */
static double *plant(int32_t count, int32_t dimensions, int32_t clusters, double noise) {
    Random random = Random_seeded(1, 0);
    double *points = g_new(double, (size_t)count *dimensions);
    for (int32_t i = 0; i < count; i++)
        for (int32_t d = 0, rest = i % clusters; d < dimensions; d++, rest /= 4)
            points[i * dimensions + d] = rest % 4 + noise * (2 * Random_unit(&random) - 1);
    return points;
}

static void testPlanted(void) {
    static const int32_t cases[][3] = {{40, 1, 4}, {601, 2, 15}, {333, 5, 30}, {9000, 3, 7}};
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree double *points = plant(cases[i][0], cases[i][1], cases[i][2], 0.15);
        const KMeansProblem problem = {points, cases[i][0], cases[i][1], cases[i][2], 400, i};
        g_autoptr(Clustering) found = KMeans_solve(&problem, NULL, NULL);
        g_assert_cmpint(found->clusters, ==, problem.clusters);
        Fixture_assertPlanted(found->label, problem.count, problem.clusters);
    }
}

static void testCentresAreMeansAndNearest(void) {
    enum { COUNT = 500, CLUSTERS = 6 };
    g_autofree double *points = plant(COUNT, 2, 1, 1);
    g_autoptr(Clustering) found =
        KMeans_solve(&(KMeansProblem){points, COUNT, 2, CLUSTERS, 400, 1}, NULL, NULL);
    double offsets[CLUSTERS][2] = {{0}};
    int32_t sizes[CLUSTERS] = {0};
    double squares = 0;
    for (int64_t i = 0; i < COUNT; i++) {
        const int32_t label = found->label[i];
        g_assert_cmpint(KMeans_nearest(found->centres, CLUSTERS, 2, points + 2 * i), ==, label);
        sizes[label]++;
        for (int32_t d = 0; d < 2; d++) {
            const double offset = points[2 * i + d] - found->centres[2 * label + d];
            offsets[label][d] += offset;
            squares += offset * offset;
        }
    }
    g_assert_cmpfloat_with_epsilon(found->sumOfSquares, squares, 1e-9);
    for (int32_t c = 0; c < CLUSTERS; c++) {
        g_assert_cmpfloat(hypot(offsets[c][0], offsets[c][1]), <, 1e-10);
        g_assert_true(c == 0 || sizes[c] <= sizes[c - 1]);
    }
}

/* Points without clusters have many local optima, so another course of the search would show. */
static void testOrderAndThreads(void) {
    enum { COUNT = 701, STRIDE = 300, CLUSTERS = 20 };
    g_autofree double *points = plant(COUNT, 2, 1, 1);
    g_autofree double *shuffled = g_new(double, (size_t)2 * COUNT);
    for (int32_t i = 0; i < 2 * COUNT; i++)
        shuffled[i / 2 * STRIDE % COUNT * 2 + i % 2] = points[i];
    KMeansProblem problem = {points, COUNT, 2, CLUSTERS, 160, 1};
    Parallel_setThreads(1);
    g_autoptr(Clustering) first = KMeans_solve(&problem, NULL, NULL);
    problem.points = shuffled;
    Parallel_setThreads(5);
    g_autoptr(Clustering) second = KMeans_solve(&problem, NULL, NULL);
    for (int32_t i = 0; i < COUNT; i++)
        g_assert_cmpint(second->label[i * STRIDE % COUNT], ==, first->label[i]);
    for (int32_t i = 0; i < 2 * CLUSTERS; i++)
        g_assert_cmpfloat(second->centres[i], ==, first->centres[i]);
    problem.seed++;
    g_autoptr(Clustering) reseeded = KMeans_solve(&problem, NULL, NULL);
    g_assert_cmpfloat(fabs(reseeded->sumOfSquares - first->sumOfSquares), >, 1e-6);
}

static void testFewDistinctPoints(void) {
    g_autofree double *points = plant(30, 2, 3, 0);
    g_autoptr(Clustering) found =
        KMeans_solve(&(KMeansProblem){points, 30, 2, 8, 160, 1}, NULL, NULL);
    g_assert_cmpint(found->clusters, ==, 3);
    Fixture_assertPlanted(found->label, 30, 3);
}

static void testCancelled(void) {
    g_autofree double *points = plant(30, 2, 3, 0.1);
    Progress progress = {.cancelled = true};
    g_autoptr(GError) error = NULL;
    g_assert_null(KMeans_solve(&(KMeansProblem){points, 30, 2, 3, 160, 1}, &progress, &error));
    g_assert_true(Error_is(error, ERROR_CANCELLED));
}

int main(int argc, char **argv) {
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/kmeans/planted", testPlanted);
    g_test_add_func("/kmeans/centres", testCentresAreMeansAndNearest);
    g_test_add_func("/kmeans/order-and-threads", testOrderAndThreads);
    g_test_add_func("/kmeans/few-distinct-points", testFewDistinctPoints);
    g_test_add_func("/kmeans/cancelled", testCancelled);
    return g_test_run();
}
