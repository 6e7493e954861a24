/* Convex problems are tested by the conditions that hold at their optimum and nowhere else. */
#include "numeric/simplex.h"
#include "base/random.h"

#include <cblas.h>
#include <glib.h>
#include <math.h>

enum { MOST = NNLS_MAX_SIZE };

static void fill(double *values, int32_t count, double scale, Random *random) {
    for (int32_t i = 0; i < count; i++)
        values[i] = scale * (2 * Random_unit(random) - 1);
}

/* The gradient is nowhere negative, and zero wherever x is not. */
static void testNnls(void) {
    for (int32_t seed = 0; seed < 500; seed++) {
        Random random = Random_seeded(1, seed);
        const int32_t size = 1 + seed % MOST;
        const int32_t rows = 1 + Random_below(&random, 2 * MOST); /* at times too few */
        double a[2 * MOST * MOST];
        double b[2 * MOST];
        fill(a, rows * size, 1, &random);
        fill(b, rows, 1, &random);
        double gram[MOST * MOST];
        double moment[MOST];
        cblas_dgemm(CblasColMajor, CblasTrans, CblasNoTrans, size, size, rows, 1, a, rows, a, rows,
                    0, gram, size);
        cblas_dgemv(CblasColMajor, CblasTrans, rows, size, 1, a, rows, b, 1, 0, moment, 1);
        double x[MOST];
        Nnls_solve(gram, moment, size, x);
        for (int64_t i = 0; i < size; i++) {
            const double gradient = cblas_ddot(size, gram + i * size, 1, x, 1) - moment[i];
            g_assert_cmpfloat(x[i], >=, 0);
            g_assert_cmpfloat(x[i] > 0 ? fabs(gradient) : -gradient, <, 1e-7);
        }
    }
}

/* From the nearest point, no vertex lies at an acute angle to the point projected. */
static void testProjection(void) {
    for (int32_t seed = 0; seed < 500; seed++) {
        Random random = Random_seeded(2, seed);
        const int32_t dimensions = 1 + seed % 7;
        const double scale = pow(100, seed % 5 - 2);
        double vertices[MOST * MOST];
        double point[MOST];
        double weights[MOST];
        fill(vertices, (dimensions + 1) * dimensions, scale, &random);
        fill(point, dimensions, scale * (seed % 2 ? 0.1 : 3), &random);
        const double squared = Simplex_project(vertices, dimensions, point, weights);
        double nearest[MOST];
        cblas_dgemv(CblasColMajor, CblasNoTrans, dimensions, dimensions + 1, 1, vertices,
                    dimensions, weights, 1, 0, nearest, 1);
        cblas_daxpy(dimensions, -1, nearest, 1, point, 1);
        const double slack = 1e-9 * scale * scale;
        g_assert_cmpfloat_with_epsilon(squared, cblas_ddot(dimensions, point, 1, point, 1), slack);
        g_assert_cmpfloat_with_epsilon(cblas_dasum(dimensions + 1, weights, 1), 1, 1e-12);
        for (int64_t k = 0; k <= dimensions; k++) {
            g_assert_cmpfloat(weights[k], >=, 0);
            g_assert_cmpfloat(cblas_ddot(dimensions, point, 1, vertices + k * dimensions, 1), <,
                              cblas_ddot(dimensions, point, 1, nearest, 1) + slack);
        }
    }
}

/* The larger cases have too many choices to try them all. */
static void testPlantedVertices(void) {
    enum { COUNT = 30 };
    for (int32_t dimensions = 1; dimensions <= 7; dimensions++) {
        Random random = Random_seeded(3, dimensions);
        double points[COUNT * MOST];
        const int32_t mixed = COUNT - dimensions - 1;
        double *vertices = points + (int64_t)mixed * dimensions;
        fill(vertices, (dimensions + 1) * dimensions, 1, &random);
        for (int64_t i = 0; i < mixed; i++) {
            double weights[MOST];
            for (int32_t k = 0; k <= dimensions; k++)
                weights[k] = Random_unit(&random);
            Nnls_normalise(weights, dimensions + 1);
            cblas_dgemv(CblasColMajor, CblasNoTrans, dimensions, dimensions + 1, 1, vertices,
                        dimensions, weights, 1, 0, points + i * dimensions, 1);
        }
        for (int32_t hunt = 0; hunt <= 1; hunt++) {
            int32_t chosen[MOST];
            g_assert_true(
                (hunt ? Simplex_hunt : Simplex_spread)(points, COUNT, dimensions, chosen));
            uint32_t set = 0;
            for (int32_t k = 0; k <= dimensions; k++)
                set |= UINT32_C(1) << chosen[k];
            g_assert_cmphex(set, ==, (UINT32_C(1) << COUNT) - (UINT32_C(1) << mixed));
        }
    }
}

enum { SCATTERED = 12 };

static double gapOf(const double *points, const int32_t *triangle) {
    double vertices[6];
    double weights[3];
    double gap = 0;
    Simplex_gather(points, 2, triangle, vertices);
    for (int64_t i = 0; i < SCATTERED; i++)
        gap = fmax(gap, Simplex_project(vertices, 2, points + 2 * i, weights));
    return gap;
}

static void testBestTriangle(void) {
    for (int32_t seed = 0; seed < 20; seed++) {
        Random random = Random_seeded(4, seed);
        double points[2 * SCATTERED];
        fill(points, 2 * SCATTERED, 1, &random);
        int32_t chosen[3];
        g_assert_true(Simplex_hunt(points, SCATTERED, 2, chosen));
        const double gap = gapOf(points, chosen);
        for (int32_t a = 0; a < SCATTERED; a++)
            for (int32_t b = 0; b < a; b++)
                for (int32_t c = 0; c < b; c++)
                    g_assert_cmpfloat(gapOf(points, (int32_t[]){a, b, c}), >, gap - 1e-9);
    }
}

static void testFlat(void) {
    int32_t chosen[3];
    g_assert_false(Simplex_hunt((double[]){0, 0, 1, 2, 2, 4, -1, -2}, 4, 2, chosen));
}

static void testBorder(void) {
    static const double points[] = {0, 0, 2, 0, 1, 2, 9, 0};
    static const double box[] = {-5, -5, 10, 5};
    double segment[4];
    g_assert_true(Simplex_border(points, 4, 0, 1, box, segment));
    for (int32_t i = 0; i < 4; i++)
        g_assert_cmpfloat_with_epsilon(segment[i], ((double[]){1, -5, 1, 0.75})[i], 1e-12);
    g_assert_false(Simplex_border(points, 4, 0, 3, box, segment));
}

int main(int argc, char **argv) {
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/simplex/nnls", testNnls);
    g_test_add_func("/simplex/projection", testProjection);
    g_test_add_func("/simplex/planted-vertices", testPlantedVertices);
    g_test_add_func("/simplex/best-triangle", testBestTriangle);
    g_test_add_func("/simplex/flat", testFlat);
    g_test_add_func("/simplex/border", testBorder);
    return g_test_run();
}
