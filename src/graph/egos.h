/* Ego networks: the ties among the nodes around one node. An arc either way is a tie. */
#pragma once

#include "graph/graph.h"

typedef struct Egos Egos;

/* Those whom a node's arcs lead to, or come from. */
typedef enum { CIRCLE_OUT, CIRCLE_IN } CircleSide;

/* The graph has no loops or repeats. Unless it is `directed`, its two sides are the same. */
Egos *Egos_new(const Graph *arcs, bool directed);
void Egos_free(Egos *egos);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Egos, Egos_free)

int32_t Egos_circleSize(const Egos *egos, CircleSide side, int32_t node);

/* Sorted. Release with g_free. */
int32_t *Egos_circle(const Egos *egos, CircleSide side, int32_t node);

/* For each node, the SgnQ statistic of the ties among its circle, and the node itself if `withEgo`.
 * NULL if cancelled. */
double *Egos_test(const Egos *egos, CircleSide side, bool withEgo, Progress *progress);

/* The undirected graph of the ties among `nodes`, numbered in that order. */
Graph *Egos_network(const Egos *egos, const int32_t *nodes, int32_t count);
