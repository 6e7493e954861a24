/* Connected components and shortest paths of an undirected graph. Each is O(nodes + edges). */
#pragma once

#include "graph/graph.h"

/* A row of sorted nodes for each component, the largest first. Of equal ones, that with more edges
 * is first, and then that with the lowest node. */
Graph *Graph_components(const Graph *graph);

/* Breadth-first search from `source` over the nodes whose `distance` is negative. Sets their
 * distances, lists them in `reached`, nearest first, and returns how many there are. */
int32_t Graph_search(const Graph *graph, int32_t source, int32_t *distance, int32_t *reached);

/* A connected part of a larger graph. */
typedef struct {
    Graph *graph;
    int32_t *nodes; /* what its nodes are called in the larger one, sorted */
} Subgraph;

/* The largest component of a graph that has a node. With `names`, node i is called names[i]. */
Subgraph Graph_giant(const Graph *graph, const int32_t *names);
void Subgraph_release(Subgraph *subgraph);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Subgraph, Subgraph_release)
