/* SgnQ and its cycle counts, against their definitions. */
#include "graph/sgnq.h"
#include "base/parallel.h"
#include "base/random.h"
#include "graph/egos.h"
#include "graph_fixture.h"

#include <math.h>

enum { SMALL = 24 };

static double byQuadruples(const Graph *graph) {
    const int32_t size = graph->size;
    const double total = (double)Graph_entries(graph);
    double m[SMALL][SMALL];
    double squares = 0;
    for (int32_t a = 0; a < size; a++) {
        squares += pow(Graph_degree(graph, a), 2);
        for (int32_t b = 0; b < size; b++)
            m[a][b] =
                Graph_has(graph, a, b) - Graph_degree(graph, a) * Graph_degree(graph, b) / total;
    }
    if (size < 4 || squares <= total)
        return NAN;
    double q = 0;
    for (int32_t a = 0; a < size; a++)
        for (int32_t b = 0; b < size; b++)
            for (int32_t c = 0; c < size; c++)
                for (int32_t d = 0; d < size; d++)
                    if (a != b && a != c && a != d && b != c && b != d && c != d)
                        q += m[a][b] * m[b][c] * m[c][d] * m[d][a];
    const double mean = pow(squares / total - 1, 2);
    return (q - 2 * mean) / (sqrt(8) * mean);
}

static void assertSame(double found, double expected) {
    if (isnan(expected))
        g_assert_true(isnan(found));
    else
        g_assert_cmpfloat_with_epsilon(found, expected, 1e-9 * (1 + fabs(expected)));
}

static void testQuadrupleSum(void) {
    int32_t defined = 0;
    for (int32_t seed = 0; seed < 200; seed++) {
        g_autoptr(Graph) graph = Fixture_random(2 + seed % 17, 0.05 + 0.09 * (seed % 11), seed);
        const double expected = byQuadruples(graph);
        assertSame(SgnQ_statistic(graph), expected);
        defined += !isnan(expected);
    }
    g_assert_cmpint(defined, >, 150);
}

static void testUndefined(void) {
    g_autoptr(Graph) triangle = Fixture_graph(3, Tie_cliques, 3);
    g_autoptr(Graph) pairs = Fixture_graph(98, Tie_cliques, 2);
    g_autoptr(Graph) loners = Fixture_graph(9, Tie_cliques, 1);
    g_assert_true(isnan(SgnQ_statistic(triangle)));
    g_assert_true(isnan(SgnQ_statistic(pairs)));
    g_assert_true(isnan(SgnQ_statistic(loners)));
}

static void testPValue(void) {
    g_assert_cmpfloat_with_epsilon(SgnQ_pValue(1.959963984540054), 0.025, 1e-15);
    g_assert_cmpfloat_with_epsilon(SgnQ_pValue(10) / 7.619853024160526e-24, 1, 1e-12);
}

/* Each 4-cycle has two diagonals, and each triangle stands on two ordered pairs at each corner. */
static double countPlainly(const Graph *graph, double *weighted) {
    double cycles = 0;
    *weighted = 0;
    for (int32_t a = 0; a < graph->size; a++) {
        g_autofree int32_t *paths = g_new0(int32_t, graph->size);
        GRAPH_EACH (b, graph, a)
            GRAPH_EACH (c, graph, b)
                paths[c]++;
        for (int32_t c = 0; c < a; c++)
            cycles += paths[c] * (paths[c] - 1.0) / 4;
        GRAPH_EACH (b, graph, a)
            *weighted += paths[b] * pow(Graph_degree(graph, a), 2) / 2;
    }
    return cycles;
}

/* Takes over the graph. Only the dense way of counting needs the counter's matrix. */
static void checkCycles(Graph *taken, bool dense) {
    g_autoptr(Graph) graph = taken;
    g_autofree int32_t *place = g_new(int32_t, graph->size);
    for (int32_t node = 0; node < graph->size; node++)
        place[node] = node;
    g_autoptr(Graph) lower = SgnQ_lowerHalf(graph, place);
    g_autofree int32_t *degrees = Graph_degrees(graph);
    double expectedWeight;
    const double expected = countPlainly(graph, &expectedWeight);
    g_auto(CycleCounter) counter = {0};
    for (int32_t use = 0; use < 2; use++) {
        double weight;
        g_assert_cmpfloat(CycleCounter_count(&counter, lower, degrees, &weight), ==, expected);
        g_assert_cmpfloat(weight, ==, expectedWeight);
    }
    g_assert_cmpint(counter.matrix != NULL, ==, dense);
}

static void testDenseCycles(void) {
    for (int32_t size = 63; size <= 65; size++)
        checkCycles(Fixture_random(size, 0.3, 1), true);
    checkCycles(Fixture_random(380, 0.9, 2), true); /* more paths than a byte holds */
    checkCycles(Fixture_graph(300, Tie_cliques, 300), true);
    checkCycles(Fixture_graph(603, Tie_bipartite, 600), true);
}

static void testSparseCycles(void) {
    checkCycles(Fixture_random(3000, 0.003, 3), false);
    checkCycles(Fixture_graph(2500, Tie_grid, 50), false);
    checkCycles(Fixture_graph(8300, Tie_lollipop, 270), false); /* too many nodes for a matrix */
}

static void testEgos(void) {
    g_autoptr(Graph) graph = Fixture_random(60, 0.15, 4);
    g_autoptr(Egos) egos = Egos_new(graph, false);
    Parallel_setThreads(3);
    for (int32_t withEgo = 0; withEgo <= 1; withEgo++) {
        g_autofree double *found = Egos_test(egos, CIRCLE_OUT, withEgo, NULL);
        for (int32_t ego = 0; ego < graph->size; ego++) {
            int32_t nodes[SMALL];
            int32_t count = 0;
            g_assert_cmpint(Graph_degree(graph, ego), <, SMALL);
            for (int32_t node = 0; node < graph->size; node++)
                if (node == ego ? withEgo : Graph_has(graph, ego, node))
                    nodes[count++] = node;
            g_autoptr(Graph) circle = Graph_induced(graph, nodes, count);
            assertSame(found[ego], byQuadruples(circle));
        }
    }
}

/* With hubs, arcs one way and both, and some nodes without any. */
static void testDirectedEgos(void) {
    enum { NODES = 6000, ARCS = 90000, REACH = 40 };
    Random random = Random_seeded(5, 0);
    g_autofree int32_t *ends = g_new(int32_t, (size_t)3 * ARCS);
    int32_t *const from = ends;
    int32_t *const to = from + ARCS;
    for (int32_t i = 0; i < ARCS; i++) {
        from[i] = to[i + ARCS] = Random_below(&random, NODES - 2 * REACH);
        to[i] = i % 50 ? from[i] + Random_below(&random, REACH) - REACH / 2 : i % 7;
        to[i] = to[i] == from[i] ? -1 : to[i];
    }
    g_autoptr(Graph) arcs = Graph_fromPairs(NODES, NODES, from, to, NULL, ARCS);
    g_autoptr(Graph) reversed = Graph_transpose(arcs);
    g_autoptr(Graph) ties = Graph_fromPairs(NODES, NODES, from, to, NULL, 2 * (int64_t)ARCS);
    g_autoptr(Egos) egos = Egos_new(arcs, true);
    Parallel_setThreads(3);
    for (CircleSide side = CIRCLE_OUT; side <= CIRCLE_IN; side++) {
        const Graph *circles = side == CIRCLE_OUT ? arcs : reversed;
        g_autofree double *found = Egos_test(egos, side, false, NULL);
        for (int32_t ego = 0; ego < NODES; ego++) {
            const int32_t size = Graph_degree(circles, ego);
            g_autofree int32_t *members = Egos_circle(egos, side, ego);
            g_assert_cmpmem(members, sizeof(int32_t) * Egos_circleSize(egos, side, ego),
                            Graph_row(circles, ego), sizeof(int32_t) * size);
            g_autoptr(Graph) circle = Graph_induced(ties, members, size);
            assertSame(found[ego], SgnQ_statistic(circle));
        }
    }
}

int main(int argc, char **argv) {
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/sgnq/quadruple-sum", testQuadrupleSum);
    g_test_add_func("/sgnq/undefined", testUndefined);
    g_test_add_func("/sgnq/p-value", testPValue);
    g_test_add_func("/sgnq/dense-cycles", testDenseCycles);
    g_test_add_func("/sgnq/sparse-cycles", testSparseCycles);
    g_test_add_func("/sgnq/egos", testEgos);
    g_test_add_func("/sgnq/directed-egos", testDirectedEgos);
    return g_test_run();
}
