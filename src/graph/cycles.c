/* Each cycle is counted at its last node a, in some order of the nodes. With w(c) the number of
 * paths a-b-c through earlier nodes, a closes the sum of w(w - 1)/2 4-cycles, and w(b) triangles
 * with each earlier neighbour b. A dense graph gets w by adding rows of bytes, many at a time; a
 * sparse one by walking the paths (Chiba and Nishizeki, 1985). */
#include "graph/cycles.h"

#include "base/memory.h"
#include "base/order.h"
#include "base/parallel.h"

enum { LANES = 64, DENSE_NODES = 8192, BYTE_LIMIT = 255 };

typedef uint8_t HalfBand __attribute__((vector_size(LANES / 2), may_alias));

void CycleCounter_release(CycleCounter *counter) {
    g_free(counter->matrix);
}

static double squared(int32_t value) {
    return (double)value * value;
}

/* Adds one band of columns of the `rows` into `paths`, and returns the sum of w(w - 1) there. */
static inline uint64_t addBand(const uint8_t *restrict band, const int32_t *restrict rows,
                               int32_t count, uint16_t *restrict paths) {
    uint16_t wide[LANES] = {0};
    for (int32_t first = 0; first < count; first += BYTE_LIMIT) {
        HalfBand low = {0};
        HalfBand high = {0};
        for (int32_t i = first; i < MIN(count, first + BYTE_LIMIT); i++) {
            const HalfBand *row = (const HalfBand *)(band + (int64_t)rows[i] * LANES);
            low += row[0];
            high += row[1];
        }
        const union {
            HalfBand halves[2];
            uint8_t lanes[LANES];
        } narrow = {{low, high}};
        for (int32_t lane = 0; lane < LANES; lane++)
            wide[lane] += narrow.lanes[lane];
    }
    uint32_t pairs = 0; /* below 2^32, as w < DENSE_NODES */
    for (int32_t lane = 0; lane < LANES; lane++) {
        paths[lane] = wide[lane];
        pairs += (uint32_t)((int16_t)wide[lane] * (int16_t)(wide[lane] - 1));
    }
    return pairs;
}

/* The matrix is stored in bands of LANES columns, and holds the edges among the nodes before a. */
VECTORISED static double countDense(uint8_t *matrix, const Graph *lower, const int32_t *degree,
                                    double *weighted) {
    const int64_t bandBytes = (int64_t)lower->size * LANES;
    uint16_t paths[DENSE_NODES];
    uint64_t pairs = 0;
    double corners = 0;
    for (int32_t a = 0; a < lower->size; a++) {
        const int32_t count = Graph_degree(lower, a);
        if (count > 1) {
            for (int32_t column = 0; column < a; column += LANES)
                pairs += addBand(matrix + column / LANES * bandBytes, Graph_row(lower, a), count,
                                 paths + column);
            int64_t twice = 0;
            int64_t others = 0;
            GRAPH_EACH (b, lower, a) {
                twice += paths[b];
                others += (int64_t)paths[b] * degree[b] * degree[b];
            }
            corners += (double)others + (double)twice / 2 * squared(degree[a]);
        }
        uint8_t *column = matrix + a / LANES * bandBytes + a % LANES;
        uint8_t *row = matrix + (int64_t)a * LANES;
        GRAPH_EACH (b, lower, a) {
            column[(int64_t)b * LANES] = 1;
            row[(uint32_t)b / LANES * bandBytes + (uint32_t)b % LANES] = 1;
        }
    }
    *weighted = corners;
    return (double)pairs / 2;
}

/* Both directions of each edge in sorted rows, with the nodes renumbered by rising degree. */
static Graph *byRisingDegree(const Graph *lower, const int32_t *degree) {
    const int32_t size = lower->size;
    g_autofree int32_t *order = Order_fallingCounts(degree, size);
    g_autofree int32_t *place = Memory_new(int32_t, size);
    g_autoptr(Graph) graph = Graph_new(size, size, 2 * Graph_entries(lower));
    int64_t *cursor = graph->start + 1;
    for (int32_t i = 0; i < size; i++) {
        place[order[size - 1 - i]] = i;
        cursor[i + 1] = cursor[i] + degree[order[size - 1 - i]];
    }
    for (int32_t a = 0; a < size; a++) {
        GRAPH_EACH (b, lower, a) {
            graph->target[cursor[place[a]]++] = place[b];
            graph->target[cursor[place[b]]++] = place[a];
        }
    }
    return Graph_transpose(graph);
}

static double countSparse(const Graph *lower, const int32_t *degree, double *weighted) {
    g_autoptr(Graph) graph = byRisingDegree(lower, degree);
    g_autofree int32_t *paths = Memory_new0(int32_t, graph->size);
    g_autofree int32_t *earlier = Memory_new0(int32_t, graph->size); /* neighbours before a */
    g_autofree int32_t *seen = Memory_new(int32_t, graph->size + 1);
    double cycles = 0;
    *weighted = 0;
    for (int32_t a = 0; a < graph->size; a++) {
        const int32_t *neighbours = Graph_row(graph, a);
        int32_t distinct = 0;
        int64_t closed = 0;
        for (int32_t i = 0; i < earlier[a]; i++) {
            const int32_t *next = Graph_row(graph, neighbours[i]);
            for (const int32_t *end = next + earlier[neighbours[i]]; next < end; next++) {
                const int32_t before = paths[*next]++;
                closed += before;
                seen[distinct] = *next;
                distinct += before == 0;
            }
        }
        cycles += (double)closed;
        for (int32_t i = 0; i < earlier[a]; i++)
            *weighted += paths[neighbours[i]] * (squared(Graph_degree(graph, neighbours[i])) +
                                                 squared(Graph_degree(graph, a)) / 2);
        for (int32_t i = 0; i < distinct; i++)
            paths[seen[i]] = 0;
        GRAPH_EACH (b, graph, a)
            earlier[b]++;
    }
    return cycles;
}

/* Compares the steps of the two ways; one on a band of bytes costs about as much as one on a path.
 */
static bool denseIsFaster(const Graph *lower, const int32_t *degree) {
    if (lower->size <= 4 * LANES || lower->size > DENSE_NODES)
        return lower->size <= DENSE_NODES;
    int64_t dense = 0;
    int64_t sparse = 0;
    for (int32_t a = 0; a < lower->size; a++) {
        dense += (int64_t)(a / LANES + 1) * (Graph_degree(lower, a) + 6);
        sparse += (int64_t)Graph_degree(lower, a) * (degree[a] + 12);
    }
    return dense < sparse;
}

double CycleCounter_count(CycleCounter *counter, const Graph *lower, const int32_t *degree,
                          double *weighted) {
    if (!denseIsFaster(lower, degree))
        return countSparse(lower, degree, weighted);
    const int64_t bytes = (int64_t)(lower->size + LANES - 1) / LANES * lower->size * LANES;
    Memory_reserve(counter->matrix, counter->capacity, bytes + LANES);
    uint8_t *aligned = counter->matrix + -(uintptr_t)counter->matrix % LANES;
    memset(aligned, 0, (size_t)bytes);
    return countDense(aligned, lower, degree, weighted);
}
