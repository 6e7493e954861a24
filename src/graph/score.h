/* SCORE (Jin, 2015): communities of a graph whose degrees vary widely. */
#pragma once

#include "graph/graph.h"
#include "numeric/kmeans.h"

enum { SCORE_MOST_CHOSEN = 8 };

/* What is added to the diagonal before the eigenvectors are taken. */
#define SCORE_SHIFT 1.0

/* k-means on the ratios of the k eigenvectors of A + I that are largest in magnitude, clipped to
 * ±ln n. The graph is connected, with at least max(k, 2) nodes. */
Clustering *Graph_score(const Graph *graph, int32_t k, uint64_t seed, Progress *progress,
                        GError **error);

/* The same with the k in 2..most, at most SCORE_MOST_CHOSEN, whose split has the highest
 * modularity. */
Clustering *Graph_bestScore(const Graph *graph, int32_t most, uint64_t seed, Progress *progress,
                            GError **error);
