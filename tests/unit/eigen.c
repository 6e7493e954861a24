/* The eigensolver, against dense LAPACK and by its residuals. */
#include "base/error.h"
#include "graph/spectrum.h"
#include "graph_fixture.h"

#include <cblas.h>
#include <lapacke.h>
#include <math.h>

typedef struct {
    const char *name;
    TieRule rule;
    int32_t size;
    int32_t parameter;
} Shape;

/* All but the first are too large for the solver's own dense path. */
static const Shape SHAPES[] = {
    {"small", Tie_cycle, 12, 12},         {"even-cycle", Tie_cycle, 150, 150},
    {"odd-cycle", Tie_cycle, 101, 101},   {"grid", Tie_grid, 196, 14},
    {"equal-parts", Tie_copies, 200, 40}, {"equal-cliques", Tie_cliques, 120, 20},
    {"clique", Tie_cliques, 100, 100},    {"bipartite", Tie_bipartite, 130, 50},
    {"star", Tie_bipartite, 140, 1},      {"no-edges", Tie_cliques, 100, 1},
};

static void multiply(const void *graph, const double *x, double *y) {
    Graph_multiply(graph, 0, x, y);
}

/* Rising. */
static double *denseValues(const Graph *graph) {
    const int32_t size = graph->size;
    g_autofree double *matrix = g_new0(double, (size_t)size *size);
    for (int64_t node = 0; node < size; node++)
        GRAPH_EACH (next, graph, node)
            matrix[node * size + next] = 1;
    double *values = g_new(double, size);
    g_assert_cmpint(LAPACKE_dsyev(LAPACK_COL_MAJOR, 'N', 'U', size, matrix, size, values), ==, 0);
    return values;
}

static void checkVectors(const Graph *graph, const Eigen *eigen) {
    g_autofree double *residual = g_new(double, graph->size);
    for (int32_t k = 0; k < eigen->count; k++) {
        const double *x = Eigen_vector(eigen, k);
        multiply(graph, x, residual);
        cblas_daxpy(graph->size, -eigen->values[k], x, 1, residual, 1);
        g_assert_cmpfloat(cblas_dnrm2(graph->size, residual, 1), <=,
                          1e-13 * fabs(eigen->values[0]));
        for (int32_t l = 0; l <= k; l++)
            g_assert_cmpfloat_with_epsilon(cblas_ddot(graph->size, x, 1, Eigen_vector(eigen, l), 1),
                                           k == l, 1e-12);
        double cubes = 0;
        for (int32_t i = 0; i < graph->size; i++)
            cubes += pow(x[i], 3);
        g_assert_cmpfloat(cubes, >, -1e-9);
    }
}

static void checkAgainstDense(const Graph *graph) {
    g_autofree double *dense = denseValues(graph);
    for (EigenOrder order = EIGEN_LARGEST; order <= EIGEN_MAGNITUDE; order++) {
        for (int32_t count = 1; count <= 8; count++) {
            const EigenProblem problem = {graph->size, multiply, graph, count, order, EIGEN_EXACT};
            g_autoptr(GError) error = NULL;
            g_autoptr(Eigen) eigen = Eigen_solve(&problem, NULL, &error);
            g_assert_no_error(error);
            const double *low = dense;
            const double *high = dense + graph->size - 1;
            for (int32_t k = 0; k < count; k++) {
                const bool negative = order == EIGEN_MAGNITUDE && -*low > *high + 1e-9;
                const double expected = negative ? *low++ : *high--;
                g_assert_cmpfloat_with_epsilon(eigen->values[k], expected, 1e-10);
            }
            checkVectors(graph, eigen);
        }
    }
}

static void testShape(const void *data) {
    const Shape *shape = data;
    g_autoptr(Graph) graph = Fixture_graph(shape->size, shape->rule, shape->parameter);
    checkAgainstDense(graph);
}

static void testRandom(void) {
    for (int32_t seed = 0; seed < 8; seed++) {
        g_autoptr(Graph) graph = Fixture_random(40 + 30 * seed, seed % 2 ? 0.3 : 0.02, seed);
        checkAgainstDense(graph);
    }
}

/* Along a chain that ends at distance 0, the entries are in proportion to sinh((distance + 1)θ),
 * where λ = 2 cosh θ. */
static void testFaintEntries(void) {
    enum { CLIQUE = 30, SIZE = 110 };
    g_autoptr(Graph) graph = Fixture_graph(SIZE, Tie_lollipop, CLIQUE);
    for (int32_t shift = 0; shift <= 1; shift++) {
        g_autoptr(Eigen) eigen = Graph_eigenpairs(graph, shift, 3, EIGEN_MAGNITUDE, NULL, NULL);
        const double *x = eigen->vectors;
        const double angle = acosh((eigen->values[0] - shift) / 2);
        g_assert_cmpfloat(x[SIZE - 1], <, 1e-100);
        for (int32_t node = CLIQUE; node < SIZE; node++) {
            const double expected = sinh((SIZE - node) * angle) / sinh((SIZE - CLIQUE) * angle);
            g_assert_cmpfloat_with_epsilon(x[node] / x[CLIQUE] / expected, 1, 1e-6);
        }
    }
}

static void testCancelled(void) {
    g_autoptr(Graph) graph = Fixture_random(200, 0.1, 1);
    Progress progress = {.cancelled = true};
    g_autoptr(GError) error = NULL;
    g_assert_null(Graph_eigenpairs(graph, 0, 3, EIGEN_LARGEST, &progress, &error));
    g_assert_true(Error_is(error, ERROR_CANCELLED));
}

int main(int argc, char **argv) {
    g_test_init(&argc, &argv, NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(SHAPES); i++) {
        g_autofree char *name = g_strconcat("/eigen/", SHAPES[i].name, NULL);
        g_test_add_data_func(name, &SHAPES[i], testShape);
    }
    g_test_add_func("/eigen/random", testRandom);
    g_test_add_func("/eigen/faint-entries", testFaintEntries);
    g_test_add_func("/eigen/cancelled", testCancelled);
    return g_test_run();
}
