#include "graph/modularity.h"

#include "base/memory.h"
#include "graph/spectrum.h"

#include <math.h>

static const double NEGLIGIBLE = 1e-8;

/* The modularity matrix of one group: B = A - dd'/D among its members, less the row sums. */
typedef struct {
    const Graph *inside;
    const double *degree; /* in the whole graph */
    double groupDegree;
    double total;
} GroupMatrix;

double Graph_modularity(const Graph *graph, const int32_t *label, int32_t groups) {
    const double total = (double)Graph_entries(graph);
    g_autofree double *degrees = Memory_new0(double, groups);
    double inside = 0;
    double expected = 0;
    for (int32_t node = 0; node < graph->size; node++) {
        const double degree = Graph_degree(graph, node);
        if (label[node] < 0) {
            expected += degree * degree;
            continue;
        }
        degrees[label[node]] += degree;
        GRAPH_EACH (next, graph, node)
            inside += label[next] == label[node];
    }
    for (int32_t group = 0; group < groups; group++)
        expected += degrees[group] * degrees[group];
    return total > 0 ? (inside - expected / total) / total : 0;
}

static void multiply(const void *context, const double *x, double *y) {
    const GroupMatrix *matrix = context;
    Graph_multiply(matrix->inside, 0, x, y);
    double along = 0;
    for (int32_t i = 0; i < matrix->inside->size; i++)
        along += matrix->degree[i] * x[i];
    for (int32_t i = 0; i < matrix->inside->size; i++)
        y[i] -= matrix->degree[i] * (along - matrix->groupDegree * x[i]) / matrix->total +
                Graph_degree(matrix->inside, i) * x[i];
}

/* Moves the side of the group's leading eigenvector that lacks its first node to a new group, if
 * that raises modularity. */
static bool bisect(const Graph *graph, int32_t *label, int32_t group, int32_t *groups,
                   Progress *progress, GError **error) {
    g_autoptr(Graph) members = Graph_fromLabels(*groups, label, graph->size);
    const int32_t *nodes = Graph_row(members, group);
    const int32_t size = Graph_degree(members, group);
    g_autoptr(Graph) inside = Graph_induced(graph, nodes, size);
    g_autofree double *degree = Memory_new(double, size);
    GroupMatrix matrix = {inside, degree, 0, (double)Graph_entries(graph)};
    for (int32_t i = 0; i < size; i++)
        matrix.groupDegree += degree[i] = Graph_degree(graph, nodes[i]);
    const EigenProblem problem = {size, multiply, &matrix, 1, EIGEN_LARGEST, EIGEN_EXACT};
    g_autoptr(Eigen) eigen = Eigen_solve(&problem, progress, error);
    if (!eigen)
        return false;
    const double before = Graph_modularity(graph, label, *groups);
    double side = 0;
    for (int32_t i = 0; i < size; i++) {
        const double entry = fabs(eigen->vectors[i]) < NEGLIGIBLE ? 0 : eigen->vectors[i];
        side = side == 0 ? entry : side;
        label[nodes[i]] = entry * side < 0 ? *groups : group;
    }
    if (eigen->values[0] > NEGLIGIBLE &&
        Graph_modularity(graph, label, *groups + 1) > before + NEGLIGIBLE)
        ++*groups;
    else
        for (int32_t i = 0; i < size; i++)
            label[nodes[i]] = group;
    return true;
}

/* Stopped early, the result depends on which group is split next. The order is igraph's, so that
 * the two can be compared: depth first, into the side that kept the group's number. */
int32_t *Graph_newman(const Graph *graph, int32_t most, int32_t *groups, Progress *progress,
                      GError **error) {
    g_autofree int32_t *label = Memory_new0(int32_t, graph->size);
    g_autofree int32_t *stack = Memory_new0(int32_t, most + 1);
    *groups = 1;
    for (int32_t height = 1; height > 0 && *groups < most;) {
        const int32_t group = stack[--height];
        const int32_t before = *groups;
        if (!bisect(graph, label, group, groups, progress, error))
            return NULL;
        if (*groups > before) {
            stack[height++] = before;
            stack[height++] = group;
        }
    }
    return g_steal_pointer(&label);
}
