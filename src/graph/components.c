#include "graph/components.h"

#include "base/memory.h"
#include "base/order.h"

int32_t Graph_search(const Graph *graph, int32_t source, int32_t *distance, int32_t *reached) {
    int32_t count = 0;
    reached[count++] = source;
    distance[source] = 0;
    for (int32_t head = 0; head < count; head++) {
        const int32_t node = reached[head];
        GRAPH_EACH (next, graph, node) {
            if (distance[next] < 0) {
                distance[next] = distance[node] + 1;
                reached[count++] = next;
            }
        }
    }
    return count;
}

Graph *Graph_components(const Graph *graph) {
    g_autofree int32_t *label = Memory_filled(graph->size, -1);
    g_autofree int32_t *reached = Memory_new(int32_t, graph->size);
    g_autofree double *bulk = Memory_new(double, graph->size);
    int32_t count = 0;
    for (int32_t node = 0; node < graph->size; node++) {
        if (label[node] >= 0)
            continue;
        const int32_t size = Graph_search(graph, node, label, reached);
        bulk[count] = size;
        for (int32_t i = 0; i < size; i++)
            label[reached[i]] = count;
        int64_t entries = 0;
        for (int32_t i = 0; i < size; i++)
            entries += Graph_degree(graph, reached[i]);
        bulk[count++] += (double)entries / ((double)size * size); /* the density, below 1 */
    }
    g_autofree int32_t *order = Order_falling(bulk, count);
    g_autofree int32_t *place = Graph_places(order, count, count);
    for (int32_t node = 0; node < graph->size; node++)
        label[node] = place[label[node]];
    return Graph_fromLabels(count, label, graph->size);
}

Subgraph Graph_giant(const Graph *graph, const int32_t *names) {
    g_autoptr(Graph) components = Graph_components(graph);
    const int32_t size = Graph_degree(components, 0);
    const int32_t *members = Graph_row(components, 0);
    const Subgraph giant = {Graph_induced(graph, members, size), Memory_new(int32_t, size)};
    for (int32_t i = 0; i < size; i++)
        giant.nodes[i] = names ? names[members[i]] : members[i];
    return giant;
}

void Subgraph_release(Subgraph *subgraph) {
    Graph_free(subgraph->graph);
    g_free(subgraph->nodes);
}
