/* Components, centrality and products, against slow ways to the same answers. */
#include "base/parallel.h"
#include "base/random.h"
#include "graph/centrality.h"
#include "graph/components.h"
#include "graph/product.h"
#include "graph_fixture.h"

#include <math.h>

enum { SIZE = 40, FAR = 1000 };

typedef struct {
    int32_t distance[SIZE][SIZE];
    double paths[SIZE][SIZE];
} Routes;

/* The shortest walks between two nodes are their shortest paths. */
static void findRoutes(const Graph *graph, Routes *routes) {
    for (int32_t a = 0; a < SIZE; a++) {
        for (int32_t b = 0; b < SIZE; b++) {
            routes->distance[a][b] = a == b ? 0 : FAR;
            routes->paths[a][b] = a == b;
        }
        for (int32_t length = 1; length < SIZE; length++) {
            for (int32_t b = 0; b < SIZE; b++) {
                GRAPH_EACH (before, graph, b) {
                    if (routes->distance[a][before] != length - 1 ||
                        routes->distance[a][b] < length)
                        continue;
                    routes->distance[a][b] = length;
                    routes->paths[a][b] += routes->paths[a][before];
                }
            }
        }
    }
}

static void testComponents(void) {
    for (int32_t seed = 0; seed < 20; seed++) {
        g_autoptr(Graph) graph = Fixture_random(SIZE, 0.005 * seed, seed);
        Routes routes;
        findRoutes(graph, &routes);
        g_autoptr(Graph) parts = Graph_components(graph);
        g_assert_cmpint(Graph_entries(parts), ==, SIZE);
        for (int32_t part = 0; part < parts->size; part++) {
            g_assert_true(part == 0 || Graph_degree(parts, part) <= Graph_degree(parts, part - 1));
            GRAPH_EACH (a, parts, part)
                for (int32_t b = 0; b < SIZE; b++)
                    g_assert_cmpint(Graph_has(parts, part, b), ==, routes.distance[a][b] < FAR);
        }
        g_auto(Subgraph) giant = Graph_giant(graph, NULL);
        g_assert_cmpmem(giant.nodes, sizeof(int32_t) * giant.graph->size, Graph_row(parts, 0),
                        sizeof(int32_t) * Graph_degree(parts, 0));
        for (int32_t i = 0; i < giant.graph->size; i++)
            g_assert_cmpint(Graph_degree(giant.graph, i), ==, Graph_degree(graph, giant.nodes[i]));
    }
}

static void testCentrality(void) {
    for (int32_t seed = 0; seed < 10; seed++) {
        g_autoptr(Graph) graph = Fixture_random(SIZE, 0.03 + 0.02 * seed, seed);
        Routes r;
        findRoutes(graph, &r);
        double betweenness[SIZE];
        double closeness[SIZE];
        Graph_centrality(graph, betweenness, closeness, NULL);
        for (int32_t node = 0; node < SIZE; node++) {
            double through = 0;
            double reached = 0;
            double distances = 0;
            for (int32_t a = 0; a < SIZE; a++) {
                if (a == node || r.distance[a][node] == FAR)
                    continue;
                reached++;
                distances += r.distance[a][node];
                for (int32_t b = 0; b < a; b++)
                    if (b != node && r.distance[a][node] + r.distance[node][b] == r.distance[a][b])
                        through += r.paths[a][node] * r.paths[node][b] / r.paths[a][b];
            }
            g_assert_cmpfloat_with_epsilon(betweenness[node], through, 1e-9);
            g_assert_cmpfloat_with_epsilon(
                closeness[node], pow(reached / (SIZE - 1), 2) / fmax(distances, 1), 1e-12);
        }
    }
}

/* Opposite corners are joined by more than 2^64 paths. Each pair adds its distance less one to the
 * total, and the mean distance on a square grid is two thirds of its width. */
static void checkGrid(int32_t width, double tolerance) {
    const int32_t size = width * width;
    g_autoptr(Graph) grid = Fixture_graph(size, Tie_grid, width);
    g_autofree double *betweenness = g_new(double, size);
    g_autofree double *closeness = g_new(double, size);
    Graph_centrality(grid, betweenness, closeness, NULL);
    double total = 0;
    for (int32_t node = 0; node < size; node++) {
        total += betweenness[node];
        if (size <= CENTRALITY_EXACT_NODES)
            g_assert_cmpfloat_with_epsilon(betweenness[node] / betweenness[size - 1 - node], 1,
                                           tolerance);
    }
    const double pairs = size * (size - 1.0) / 2;
    g_assert_cmpfloat_with_epsilon(total / pairs / (2.0 * width / 3 - 1), 1, tolerance);
    g_assert_cmpfloat_with_epsilon(closeness[0] * size * (width - 1), 1, tolerance);
}

static void testGrid(void) {
    checkGrid(36, 1e-10);
}

static void testEstimatedCentrality(void) {
    checkGrid(50, 0.03);
}

/* With repeats in its rows. */
static Graph *randomRelation(int32_t size, int32_t columns, Random *random) {
    Graph *relation = Graph_new(size, columns, 6 * (int64_t)size);
    for (int32_t row = 0; row < size; row++) {
        relation->start[row + 1] = relation->start[row] + Random_below(random, 7);
        for (int64_t at = relation->start[row]; at < relation->start[row + 1]; at++)
            relation->target[at] = Random_below(random, columns);
    }
    return relation;
}

static void checkProduct(const Graph *product, const Graph *left, const Graph *right,
                         ProductRule rule) {
    g_assert_cmpint(product->size, ==, left->size);
    g_assert_cmpint(Graph_entries(product), >, 0);
    for (int32_t row = 0; row < left->size; row++) {
        int32_t paths[SIZE] = {0};
        GRAPH_EACH (middle, left, row)
            GRAPH_EACH (end, right, middle)
                paths[end] += end != row;
        for (int64_t at = product->start[row]; at < product->start[row + 1]; at++) {
            g_assert_cmpint(paths[product->target[at]], >=, rule.least);
            if (rule.weighted)
                g_assert_cmpfloat(product->weight[at], ==, paths[product->target[at]]);
            paths[product->target[at]] = 0;
        }
        for (int32_t end = 0; end < SIZE; end++)
            g_assert_cmpint(paths[end], <, rule.least);
    }
}

static void testProducts(void) {
    Random random = Random_seeded(1, 0);
    g_autoptr(Graph) left = randomRelation(5000, 150, &random);
    g_autoptr(Graph) right = randomRelation(150, SIZE, &random);
    g_autoptr(Graph) back = Graph_transpose(right);
    for (int32_t i = 0; i < 6; i++) {
        const ProductRule rule = {1 + i / 2, i % 2};
        Parallel_setThreads(1 + i % 3);
        g_autoptr(Graph) product = Graph_product(left, right, rule, NULL);
        checkProduct(product, left, right, rule);
        g_autoptr(Graph) ties = Graph_ties(right, rule, NULL);
        checkProduct(ties, back, right, rule);
    }
}

static void testPairs(void) {
    g_autoptr(Graph) graph =
        Graph_fromPairs(3, 4, (int32_t[]){2, 0, 2, -1, 2, 0}, (int32_t[]){3, 1, 0, 1, 3, -1},
                        (double[]){1, 2, 4, 8, 16, 32}, 6);
    static const int64_t start[] = {0, 1, 1, 3};
    static const int32_t target[] = {1, 0, 3};
    static const double weight[] = {2, 4, 17};
    g_assert_cmpmem(graph->start, sizeof start, start, sizeof start);
    for (int32_t at = 0; at < 3; at++)
        g_assert_true(graph->target[at] == target[at] && graph->weight[at] == weight[at]);
}

int main(int argc, char **argv) {
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/graph/pairs", testPairs);
    g_test_add_func("/graph/components", testComponents);
    g_test_add_func("/graph/centrality", testCentrality);
    g_test_add_func("/graph/centrality-on-a-grid", testGrid);
    g_test_add_func("/graph/estimated-centrality", testEstimatedCentrality);
    g_test_add_func("/graph/products", testProducts);
    return g_test_run();
}
