/* Eigenpairs of a graph's adjacency matrix. */
#pragma once

#include "graph/graph.h"
#include "numeric/eigen.h"

/* y = Ax + shift * x, with the graph's weights if it has any. */
void Graph_multiply(const Graph *graph, double shift, const double *x, double *y);

/* The leading pairs of A + shift * I, for a connected graph. The first vector is positive. Entries
 * far below rounding error, as at the end of a long chain, are still right in sign and size. */
Eigen *Graph_eigenpairs(const Graph *graph, double shift, int32_t count, EigenOrder order,
                        Progress *progress, GError **error);

/* The `count` eigenvalues of A + shift * I that are largest in magnitude. Ignore the vectors. */
Eigen *Graph_scree(const Graph *graph, double shift, int32_t count, Progress *progress,
                   GError **error);
