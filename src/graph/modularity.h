/* Modularity, and Newman's leading-eigenvector method for raising it. */
#pragma once

#include "graph/graph.h"

/* The share of edges inside the groups, less that expected from the degrees. Labels are below
 * `groups`; a node with a negative one is a group of its own. */
double Graph_modularity(const Graph *graph, const int32_t *label, int32_t groups);

/* Labels for at most `most` groups of a connected graph (Newman, 2006), and their number. */
int32_t *Graph_newman(const Graph *graph, int32_t most, int32_t *groups, Progress *progress,
                      GError **error);
