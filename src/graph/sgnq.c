/* Q is the sum of M_ab M_bc M_cd M_da over distinct a, b, c, d, where M = A - ηη' and η = d/√D with
 * D = Σd. Multiplied out, with a factor η_a η_b for each side of the quadrilateral that is no edge,
 *
 *     Q = 8 (4-cycles) - 4 P3 + 4 P2 + 2 PP - 4 P1 + P0,
 *
 * where P3 sums over paths of three edges, P2 of two, PP over pairs of opposite edges, P1 over
 * edges and P0 over any four nodes. Each is the unrestricted sum less the terms in which nodes
 * coincide, and all are built from whole numbers, so graphs of the same shape tie exactly. */
#include "graph/sgnq.h"

#include "base/memory.h"
#include "base/order.h"

#include <math.h>

/* With u the sum of a node's neighbours' degrees: d2 is Σd², d2u2 is Σd²u², and so on. The `edge`
 * sums run over both directions of each edge a-b. */
typedef struct {
    double d1, d2, d3, d4, d5, d6, d8;
    double d1u1, d2u1, d3u1, d5u1, u2, d2u2;
    double edgeUU;   /* u_a u_b */
    double edgeD2D2; /* d_a² d_b² */
    double edgeD3D3;
    double edgeUD3; /* u_a d_b³ */
} Sums;

void SgnQ_release(SgnQ *work) {
    CycleCounter_release(&work->cycles);
    g_free(work->degree);
    g_free(work->nearby);
}

static void measureNodes(SgnQ *work, const Graph *lower) {
    Memory_reserve(work->degree, work->capacity, lower->size);
    Memory_reserve(work->nearby, work->nearbyCapacity, lower->size);
    int32_t *const degree = work->degree;
    int64_t *const nearby = work->nearby;
    for (int32_t a = 0; a < lower->size; a++)
        degree[a] = Graph_degree(lower, a);
    for (int64_t at = 0, end = Graph_entries(lower); at < end; at++)
        degree[lower->target[at]]++;
    for (int32_t a = 0; a < lower->size; a++) {
        int64_t sum = 0;
        GRAPH_EACH (b, lower, a) {
            sum += degree[b];
            nearby[b] += degree[a];
        }
        nearby[a] = sum;
    }
}

static Sums takeSums(const SgnQ *work, const Graph *lower) {
    Sums s = {0};
    for (int32_t a = 0; a < lower->size; a++) {
        const double d = work->degree[a];
        const double u = (double)work->nearby[a];
        const double d2 = d * d;
        const double d3 = d2 * d;
        double otherU = 0;
        double otherD2 = 0;
        double otherD3 = 0;
        GRAPH_EACH (b, lower, a) {
            const double other = work->degree[b];
            otherU += (double)work->nearby[b];
            otherD2 += other * other;
            otherD3 += other * other * other;
        }
        s.d1 += d;
        s.d2 += d2;
        s.d3 += d3;
        s.d4 += d2 * d2;
        s.d5 += d3 * d2;
        s.d6 += d3 * d3;
        s.d8 += d3 * d3 * d2;
        s.d1u1 += d * u;
        s.d2u1 += d2 * u;
        s.d3u1 += d3 * u;
        s.d5u1 += d3 * d2 * u;
        s.u2 += u * u;
        s.d2u2 += d2 * u * u;
        s.edgeUU += 2 * u * otherU;
        s.edgeD2D2 += 2 * d2 * otherD2;
        s.edgeD3D3 += 2 * d3 * otherD3;
        s.edgeUD3 += u * otherD3 + d3 * otherU;
    }
    return s;
}

double SgnQ_ofLower(SgnQ *work, const Graph *lower) {
    if (lower->size < SGNQ_FEWEST_NODES)
        return NAN;
    measureNodes(work, lower);
    const Sums s = takeSums(work, lower);
    if (s.d2 <= s.d1) /* exact: both are whole numbers */
        return NAN;
    double corners;
    const double cycles = CycleCounter_count(&work->cycles, lower, work->degree, &corners);

    const long double d2 = s.d2;
    const long double d4 = s.d4;
    const long double p3 = (long double)s.edgeUU - 2 * s.d2u1 + s.d1u1 - 2 * corners;
    const long double p2 = d2 * (s.u2 - s.d3) - s.d2u2 + s.edgeD2D2 - 2 * (s.edgeUD3 - s.d5);
    const long double pp = (long double)s.d1u1 * s.d1u1 - 4 * s.d2u2 + 2 * s.edgeD2D2;
    const long double p1 = (d2 * d2 - d4) * s.d1u1 - 4 * d2 * s.d3u1 + 4 * s.d5u1 + 2 * s.edgeD3D3;
    const long double p0 = d2 * d2 * (d2 * d2 - 6 * d4) + 3 * d4 * d4 + 8 * d2 * s.d6 - 6 * s.d8;
    const long double total = s.d1;
    const long double q =
        8 * cycles + (-4 * p3 + (4 * p2 + 2 * pp + (-4 * p1 + p0 / total) / total) / total) / total;
    const long double excess = (d2 - total) / total;
    const long double mean = excess * excess;
    return (double)((q - 2 * mean) / mean) / sqrt(8);
}

Graph *SgnQ_lowerHalf(const Graph *graph, const int32_t *place) {
    const int64_t entries = Graph_entries(graph);
    g_autofree int32_t *high = Memory_new(int32_t, entries);
    g_autofree int32_t *low = Memory_new(int32_t, entries);
    for (int32_t node = 0; node < graph->size; node++) {
        for (int64_t at = graph->start[node]; at < graph->start[node + 1]; at++) {
            high[at] = MAX(place[node], place[graph->target[at]]);
            low[at] = MIN(place[node], place[graph->target[at]]);
        }
    }
    return Graph_fromPairs(graph->size, graph->size, high, low, NULL, entries);
}

double SgnQ_statistic(const Graph *graph) {
    g_autofree int32_t *degrees = Graph_degrees(graph);
    g_autofree int32_t *order = Order_fallingCounts(degrees, graph->size);
    g_autofree int32_t *place = Graph_places(order, graph->size, graph->size);
    g_autoptr(Graph) lower = SgnQ_lowerHalf(graph, place);
    g_auto(SgnQ) work = {0};
    return SgnQ_ofLower(&work, lower);
}

double SgnQ_pValue(double statistic) {
    return erfc(statistic / sqrt(2)) / 2;
}
