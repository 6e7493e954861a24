/* Betweenness and closeness in an undirected graph, which may be disconnected. */
#pragma once

#include "graph/graph.h"

enum { CENTRALITY_EXACT_NODES = 2000, CENTRALITY_PIVOTS = 256 };

/* Betweenness is the sum, over pairs of other nodes, of the share of their shortest paths that pass
 * through the node. Closeness is (reached / (n - 1))^2 / (the sum of distances to those reached).
 * O(nodes * edges) up to CENTRALITY_EXACT_NODES nodes. Above that both are estimated from the paths
 * of CENTRALITY_PIVOTS nodes, evenly spaced in order of degree. */
void Graph_centrality(const Graph *graph, double *betweenness, double *closeness,
                      const Progress *progress);
