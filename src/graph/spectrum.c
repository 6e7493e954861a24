#include "graph/spectrum.h"

#include "base/memory.h"
#include "base/order.h"
#include "base/parallel.h"

#include <math.h>

enum { ENTRIES_PER_PIECE = 1 << 18, FEWEST_SWEEPS = 30, SWEPT_NODES = 1000000 };

/* Below this an entry of a unit vector has lost most of its digits to rounding. */
static const double FAINT = 1e-10;

typedef struct {
    const Graph *graph;
    double shift;
    const double *x;
    double *y;
} Multiplication;

static inline double rowSum(const Graph *graph, int64_t row, const double *x) {
    const int64_t end = graph->start[row + 1];
    int64_t at = graph->start[row];
    double sums[4] = {0};
    if (graph->weight) {
        for (; at < end; at++)
            sums[0] += graph->weight[at] * x[graph->target[at]];
        return sums[0];
    }
    for (; at + 4 <= end; at += 4)
        for (int32_t i = 0; i < 4; i++)
            sums[i] += x[graph->target[at + i]];
    for (; at < end; at++)
        sums[0] += x[graph->target[at]];
    return (sums[0] + sums[1]) + (sums[2] + sums[3]);
}

static void multiplyRows(void *context, int64_t begin, int64_t end, int32_t worker G_GNUC_UNUSED) {
    const Multiplication job = *(const Multiplication *)context;
    for (int64_t row = begin; row < end; row++)
        job.y[row] = rowSum(job.graph, row, job.x) + (job.shift != 0 ? job.shift * job.x[row] : 0);
}

void Graph_multiply(const Graph *graph, double shift, const double *x, double *y) {
    Multiplication job = {graph, shift, x, NULL};
    job.y = y;
    const int64_t pieces = Graph_entries(graph) / ENTRIES_PER_PIECE + 1;
    Parallel_for(graph->size, graph->size / pieces + 1, multiplyRows, &job, NULL);
}

static void multiply(const void *context, const double *x, double *y) {
    const Multiplication *matrix = context;
    Graph_multiply(matrix->graph, matrix->shift, x, y);
}

/* Works on a copy with the nodes in order of degree: rows of one length follow each other, so the
 * processor predicts their ends, and the entries that are read most lie together. */
static Eigen *solve(const Graph *graph, double shift, int32_t count, EigenOrder order,
                    double tolerance, Progress *progress, GError **error) {
    const int32_t size = graph->size;
    g_autofree int32_t *degrees = Graph_degrees(graph);
    g_autofree int32_t *nodes = Order_fallingCounts(degrees, size);
    g_autoptr(Graph) sorted = Graph_induced(graph, nodes, size);
    const Multiplication matrix = {sorted, shift, NULL, NULL};
    const EigenProblem problem = {size, multiply, &matrix, MIN(count, size), order, tolerance};
    Eigen *eigen = Eigen_solve(&problem, progress, error);
    g_autofree double *copy = Memory_new(double, size);
    for (int32_t k = 0; eigen && k < eigen->count; k++) {
        double *vector = Eigen_vector(eigen, k);
        memcpy(copy, vector, sizeof *copy * size);
        for (int32_t i = 0; i < size; i++)
            vector[nodes[i]] = copy[i];
    }
    return eigen;
}

/* Lists the nodes that are faint in both vectors, those nearest to the other nodes first. */
static int32_t listFaint(const Graph *graph, const double *first, const double *x, int32_t *faint) {
    g_autofree bool *waiting = Memory_new(bool, graph->size);
    for (int32_t node = 0; node < graph->size; node++)
        waiting[node] = fabs(first[node]) < FAINT && fabs(x[node]) < FAINT;
    int32_t count = 0;
    for (int32_t node = 0; node < graph->size; node++) {
        bool borders = false;
        if (waiting[node])
            GRAPH_EACH (next, graph, node)
                borders |= !waiting[next];
        if (borders)
            faint[count++] = node;
    }
    for (int32_t i = 0; i < count; i++)
        waiting[faint[i]] = false;
    for (int32_t head = 0; head < count; head++) {
        GRAPH_EACH (next, graph, faint[head]) {
            if (waiting[next])
                faint[count++] = next;
            waiting[next] = false;
        }
    }
    return count;
}

/* Recomputes faint entries from the others by Gauss-Seidel sweeps on Ax = λx, whose errors are
 * relative to each entry's neighbours. For the first vector that only adds positive numbers and
 * always converges. Another is left as it was if a faint region has a larger eigenvalue than λ. */
static void restoreFaint(const Graph *graph, const double *first, double value, double *x) {
    g_autofree int32_t *faint = Memory_new(int32_t, graph->size);
    const int32_t count = listFaint(graph, first, x, faint);
    g_autofree double *saved = Memory_new(double, count);
    for (int32_t i = 0; i < count; i++) {
        saved[i] = x[faint[i]];
        x[faint[i]] = 0;
    }
    bool moving = true;
    bool diverged = false;
    /* Where it converges slowly, a few sweeps already beat the noise that they replace. */
    const int32_t sweeps = MAX(FEWEST_SWEEPS, SWEPT_NODES / graph->size);
    for (int32_t sweep = 0; sweep < sweeps && moving && !diverged; sweep++) {
        moving = false;
        for (int32_t i = 0; i < count; i++) {
            const int32_t node = faint[i];
            const double next = rowSum(graph, node, x) / value;
            moving |= fabs(next - x[node]) > 1e-7 * (fabs(next) + first[node]);
            diverged |= !(fabs(next - saved[i]) < 2 * FAINT);
            x[node] = next;
        }
    }
    for (int32_t i = 0; x != first && diverged && i < count; i++)
        x[faint[i]] = saved[i];
}

Eigen *Graph_eigenpairs(const Graph *graph, double shift, int32_t count, EigenOrder order,
                        Progress *progress, GError **error) {
    Eigen *eigen = solve(graph, shift, count, order, EIGEN_EXACT, progress, error);
    if (!eigen)
        return NULL;
    for (int32_t node = 0; node < graph->size; node++)
        eigen->vectors[node] = fabs(eigen->vectors[node]);
    for (int32_t k = 0; k < eigen->count; k++)
        restoreFaint(graph, eigen->vectors, eigen->values[k] - shift, Eigen_vector(eigen, k));
    return eigen;
}

Eigen *Graph_scree(const Graph *graph, double shift, int32_t count, Progress *progress,
                   GError **error) {
    return solve(graph, shift, count, EIGEN_MAGNITUDE, EIGEN_VALUES_ONLY, progress, error);
}
