#include "graph/graph.h"

#include "base/memory.h"
#include "base/order.h"
#include "base/parallel.h"

enum { MOST_SLICES = 4, SLICE_ENTRIES = 1 << 18 };

Graph *Graph_new(int32_t size, int32_t columns, int64_t entries) {
    Graph *graph = Memory_new(Graph, 1);
    *graph = (Graph){size, columns, Memory_new0(int64_t, (int64_t)size + 2),
                     Memory_new(int32_t, entries), NULL};
    return graph;
}

void Graph_free(Graph *graph) {
    if (!graph)
        return;
    g_free(graph->start);
    g_free(graph->target);
    g_free(graph->weight);
    g_free(graph);
}

/* Row sizes counted in start[row + 2] become, in start[row + 1], the place to fill each row from.
 * Filling then leaves `start` as it should be. */
static int64_t *fillCursors(Graph *graph) {
    for (int32_t row = 0; row < graph->size; row++)
        graph->start[row + 2] += graph->start[row + 1];
    return graph->start + 1;
}

/* A stable counting sort of the pairs by row. Without `to`, pair i leads to i. */
static Graph *bucketPairs(int32_t size, int32_t columns, const int32_t *from, const int32_t *to,
                          const double *weight, int64_t count) {
    Graph *graph = Graph_new(size, columns, count);
    graph->weight = weight ? Memory_new(double, count) : NULL;
    for (int64_t i = 0; i < count; i++)
        if (from[i] >= 0 && (!to || to[i] >= 0))
            graph->start[from[i] + 2]++;
    int64_t *cursor = fillCursors(graph);
    for (int64_t i = 0; i < count; i++) {
        if (from[i] < 0 || (to && to[i] < 0))
            continue;
        const int64_t at = cursor[from[i]]++;
        graph->target[at] = to ? to[i] : (int32_t)i;
        if (weight)
            graph->weight[at] = weight[i];
    }
    return graph;
}

static double sumSmallestFirst(const double *values, int32_t count) {
    if (count == 1)
        return values[0];
    g_autofree int32_t *order = Order_rising(values, count);
    double sum = 0;
    for (int32_t i = 0; i < count; i++)
        sum += values[order[i]];
    return sum;
}

static void mergeRepeats(Graph *graph) {
    int64_t kept = 0;
    int64_t at = 0;
    for (int32_t row = 0; row < graph->size; row++) {
        const int64_t end = graph->start[row + 1];
        while (at < end) {
            const int64_t first = at++;
            while (at < end && graph->target[at] == graph->target[first])
                at++;
            if (graph->weight)
                graph->weight[kept] =
                    sumSmallestFirst(graph->weight + first, (int32_t)(at - first));
            graph->target[kept++] = graph->target[first];
        }
        graph->start[row + 1] = kept;
    }
}

Graph *Graph_fromPairs(int32_t size, int32_t columns, const int32_t *from, const int32_t *to,
                       const double *weight, int64_t count) {
    g_autoptr(Graph) reversed = bucketPairs(columns, size, to, from, weight, count);
    Graph *graph = Graph_transpose(reversed);
    mergeRepeats(graph);
    return graph;
}

Graph *Graph_fromLabels(int32_t groups, const int32_t *label, int32_t count) {
    return bucketPairs(groups, count, label, NULL, NULL, count);
}

/* The rows are cut into slices of about equal entries. Each slice counts its columns, is given its
 * own stretch of each, and fills that. */
typedef struct {
    const Graph *graph;
    Graph *transposed;
    int32_t firstRow[MOST_SLICES + 1];
    int32_t *offset[MOST_SLICES]; /* by column */
} Transposition;

static void countSlice(void *context, int64_t slice, int64_t end G_GNUC_UNUSED,
                       int32_t worker G_GNUC_UNUSED) {
    Transposition *job = context;
    const Graph graph = *job->graph;
    int32_t *counts = job->offset[slice] = Memory_new0(int32_t, graph.columns);
    for (int64_t at = graph.start[job->firstRow[slice]],
                 stop = graph.start[job->firstRow[slice + 1]];
         at < stop; at++)
        counts[graph.target[at]]++;
}

static void fillSlice(void *context, int64_t slice, int64_t end G_GNUC_UNUSED,
                      int32_t worker G_GNUC_UNUSED) {
    const Transposition *job = context;
    const Graph from = *job->graph;
    const Graph to = *job->transposed;
    g_autofree int32_t *offset = job->offset[slice];
    for (int32_t row = job->firstRow[slice], stop = job->firstRow[slice + 1]; row < stop; row++) {
        for (int64_t at = from.start[row]; at < from.start[row + 1]; at++) {
            const int32_t column = from.target[at];
            const int64_t place = to.start[column] + offset[column]++;
            to.target[place] = row;
            if (from.weight)
                to.weight[place] = from.weight[at];
        }
    }
}

Graph *Graph_transpose(const Graph *graph) {
    const int64_t entries = Graph_entries(graph);
    Transposition job = {.graph = graph,
                         .transposed = Graph_new(graph->columns, graph->size, entries)};
    job.transposed->weight = graph->weight ? Memory_new(double, entries) : NULL;
    const int32_t slices =
        (int32_t)MIN(MIN(Parallel_threads(), MOST_SLICES), entries / SLICE_ENTRIES + 1);
    for (int32_t slice = 1; slice <= slices; slice++)
        job.firstRow[slice] = Graph_rowFrom(graph, entries * slice / slices);
    Parallel_for(slices, 1, countSlice, &job, NULL);
    for (int32_t column = 0; column < graph->columns; column++) {
        int32_t before = 0;
        for (int32_t slice = 0; slice < slices; slice++) {
            const int32_t count = job.offset[slice][column];
            job.offset[slice][column] = before;
            before += count;
        }
        job.transposed->start[column + 1] = job.transposed->start[column] + before;
    }
    Parallel_for(slices, 1, fillSlice, &job, NULL);
    return job.transposed;
}

Graph *Graph_select(const Graph *graph, const int32_t *rows, int32_t count, const int32_t *rename,
                    int32_t columns) {
    int64_t most = 0;
    for (int32_t i = 0; i < count; i++) {
        const int32_t row = rows ? rows[i] : i;
        most += row < 0 ? 0 : Graph_degree(graph, row);
    }
    Graph *selected = Graph_new(count, columns, most);
    selected->weight = graph->weight ? Memory_new(double, most) : NULL;
    int64_t kept = 0;
    for (int32_t i = 0; i < count; i++) {
        const int32_t row = rows ? rows[i] : i;
        for (int64_t at = row < 0 ? 0 : graph->start[row], end = graph->start[row + 1]; at < end;
             at++) {
            const int32_t renamed = rename ? rename[graph->target[at]] : graph->target[at];
            selected->target[kept] = renamed;
            if (selected->weight)
                selected->weight[kept] = graph->weight[at];
            kept += renamed >= 0;
        }
        selected->start[i + 1] = kept;
    }
    selected->target = Memory_resize(selected->target, (size_t)kept, sizeof(int32_t));
    return selected;
}

int32_t *Graph_places(const int32_t *items, int32_t count, int32_t size) {
    int32_t *place = Memory_filled(size, -1);
    for (int32_t i = 0; i < count; i++)
        place[items[i]] = i;
    return place;
}

Graph *Graph_induced(const Graph *graph, const int32_t *nodes, int32_t count) {
    g_autofree int32_t *place = Graph_places(nodes, count, graph->columns);
    return Graph_select(graph, nodes, count, place, count);
}

int32_t Graph_rowFrom(const Graph *graph, int64_t entry) {
    int32_t low = 0;
    for (int32_t high = graph->size; low < high;) {
        const int32_t middle = low + (high - low) / 2;
        if (graph->start[middle] < entry)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

int64_t Graph_find(const Graph *graph, int32_t row, int32_t target) {
    int64_t low = graph->start[row];
    int64_t high = graph->start[row + 1];
    while (low < high) {
        const int64_t middle = low + (high - low) / 2;
        if (graph->target[middle] < target)
            low = middle + 1;
        else
            high = middle;
    }
    return low < graph->start[row + 1] && graph->target[low] == target ? low : -1;
}

int32_t *Graph_degrees(const Graph *graph) {
    int32_t *degrees = Memory_new(int32_t, graph->size);
    for (int32_t row = 0; row < graph->size; row++)
        degrees[row] = Graph_degree(graph, row);
    return degrees;
}

int32_t *Graph_copyRow(const Graph *graph, int32_t row) {
    int32_t *copy = Memory_new(int32_t, Graph_degree(graph, row));
    return memcpy(copy, Graph_row(graph, row), sizeof *copy * Graph_degree(graph, row));
}
