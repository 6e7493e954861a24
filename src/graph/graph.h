/* Compressed sparse rows: a graph, or a relation between two sets such as papers and authors. An
 * undirected graph holds each edge in both directions. */
#pragma once

#include "base/progress.h"

typedef struct {
    int32_t size;    /* rows */
    int32_t columns; /* targets lie in 0..columns-1 */
    int64_t *start;  /* row i is target[start[i]] up to target[start[i + 1]] */
    int32_t *target;
    double *weight; /* beside `target`, or NULL */
} Graph;

/* Runs the body with `item` set to each target of the row. */
#define GRAPH_EACH(item, graph, row)                                                               \
    for (int32_t(item), *item##At = (graph)->target + (graph)->start[row],                         \
                        *const item##End = (graph)->target + (graph)->start[(row) + 1];            \
         item##At < item##End && ((item) = *item##At, true); item##At++)

static inline int32_t Graph_degree(const Graph *graph, int32_t row) {
    return (int32_t)(graph->start[row + 1] - graph->start[row]);
}

static inline const int32_t *Graph_row(const Graph *graph, int32_t row) {
    return graph->target + graph->start[row];
}

/* For a loop that visits rows[at], rows[at + 1] and so on up to `end`: starts to load the first
 * cache `lines` of those a little ahead, which on a large graph lie far apart in memory. Unless
 * this is inlined first, gcc drops it as having no effect. */
__attribute__((always_inline)) static inline void
Graph_prefetch(const Graph *graph, const int32_t *rows, int64_t at, int64_t end, int32_t lines) {
    enum { AHEAD = 8, LINE = 16 };
    __builtin_prefetch(graph->start + rows[MIN(at + 2 * (int64_t)AHEAD, end - 1)]);
    const int32_t row = rows[MIN(at + AHEAD, end - 1)];
    for (int32_t line = 0; line < lines; line++)
        __builtin_prefetch(Graph_row(graph, row) + MIN(line * LINE, Graph_degree(graph, row)));
}

static inline int64_t Graph_entries(const Graph *graph) {
    return graph->start[graph->size];
}

/* Empty rows, with room for `entries` targets that the caller fills in. */
Graph *Graph_new(int32_t size, int32_t columns, int64_t entries);
void Graph_free(Graph *graph);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Graph, Graph_free)

/* The pairs from[i] -> to[i], in sorted rows without repeats. A pair with a negative end is left
 * out. With `weight`, repeated pairs add their weights, smallest first. */
Graph *Graph_fromPairs(int32_t size, int32_t columns, const int32_t *from, const int32_t *to,
                       const double *weight, int64_t count);

/* For each of `groups` labels, the sorted items that carry it. Negative labels are left out. */
Graph *Graph_fromLabels(int32_t groups, const int32_t *label, int32_t count);

/* Rows come out sorted. Repeats and weights are kept. O(size + entries). */
Graph *Graph_transpose(const Graph *graph);

/* Row i is row rows[i] of the graph (empty if that is -1, row i if `rows` is NULL), with each
 * target t renamed to rename[t] (kept if `rename` is NULL) and dropped where that is negative. */
Graph *Graph_select(const Graph *graph, const int32_t *rows, int32_t count, const int32_t *rename,
                    int32_t columns);

/* For 0..size-1, the place in `items`, or -1. Release with g_free. */
int32_t *Graph_places(const int32_t *items, int32_t count, int32_t size);

/* The graph among `nodes`, renumbered in that order. */
Graph *Graph_induced(const Graph *graph, const int32_t *nodes, int32_t count);

/* The first row that begins at this entry or after it. */
int32_t Graph_rowFrom(const Graph *graph, int64_t entry);

/* The entry of a sorted row that holds `target`, or -1. */
int64_t Graph_find(const Graph *graph, int32_t row, int32_t target);

static inline bool Graph_has(const Graph *graph, int32_t row, int32_t target) {
    return Graph_find(graph, row, target) >= 0;
}

/* Each row's degree. Release with g_free. */
int32_t *Graph_degrees(const Graph *graph);

/* Release with g_free. */
int32_t *Graph_copyRow(const Graph *graph, int32_t row);
