/* Brandes (2001). Paths are counted in doubles, since 64-bit integers overflow on a small grid. */
#include "graph/centrality.h"

#include "base/memory.h"
#include "base/order.h"

typedef struct {
    int32_t distance;
    double paths;
    double share; /* (1 + dependency) / paths, once the node is finished */
} Visit;

/* Adds what the paths from one source give to each node's betweenness, sum of distances and reach.
 */
static void addSource(const Graph *graph, int32_t source, Visit *visits, int32_t *queue,
                      double *betweenness, double *distances, double *reach) {
    int32_t count = 0;
    queue[count++] = source;
    visits[source] = (Visit){0, 1, 0};
    for (int32_t head = 0; head < count; head++) {
        const Visit here = visits[queue[head]];
        GRAPH_EACH (next, graph, queue[head]) {
            if (visits[next].distance < 0) {
                visits[next].distance = here.distance + 1;
                queue[count++] = next;
            }
            visits[next].paths += visits[next].distance > here.distance ? here.paths : 0;
        }
    }
    for (int32_t i = count - 1; i > 0; i--) {
        const int32_t node = queue[i];
        Visit *here = &visits[node];
        double onward = 0;
        GRAPH_EACH (next, graph, node)
            onward += visits[next].distance > here->distance ? visits[next].share : 0;
        here->share = 1 / here->paths + onward;
        betweenness[node] += here->paths * onward;
        distances[node] += here->distance;
        reach[node]++;
    }
    for (int32_t i = 0; i < count; i++)
        visits[queue[i]] = (Visit){-1, 0, 0};
}

void Graph_centrality(const Graph *graph, double *betweenness, double *closeness,
                      const Progress *progress) {
    const int32_t size = graph->size;
    const int32_t sources = size <= CENTRALITY_EXACT_NODES ? size : CENTRALITY_PIVOTS;
    g_autofree Visit *visits = Memory_new(Visit, size);
    g_autofree int32_t *queue = Memory_new(int32_t, size);
    g_autofree double *reach = Memory_new0(double, size);
    g_autofree int32_t *degrees = Graph_degrees(graph);
    g_autofree int32_t *byDegree = Order_fallingCounts(degrees, size);
    for (int32_t node = 0; node < size; node++) {
        visits[node] = (Visit){-1, 0, 0};
        betweenness[node] = closeness[node] = 0;
    }
    for (int64_t i = 0; i < sources && Progress_check(progress, NULL); i++)
        addSource(graph, byDegree[i * size / sources], visits, queue, betweenness, closeness,
                  reach);
    const double scale = (double)size / sources;
    for (int32_t node = 0; node < size; node++) {
        betweenness[node] *= scale / 2;
        if (reach[node] > 0) {
            const double share = scale * reach[node] / (size - 1);
            closeness[node] = share * share / (scale * closeness[node]);
        }
    }
}
