/* Ego networks: the ties among the nodes around one node. */
#pragma once

#include "graph/graph.h"

/* Nodes are renumbered as "places", the best connected first. That keeps the rows of `lower` short,
 * so cutting out a network costs little even around a hub. */
typedef struct {
    Graph *lower;   /* the ties, each once, in the row of the later place */
    int32_t *node;  /* place -> node */
    int32_t *place; /* node -> place */
} Egos;

/* An arc either way is a tie. */
Egos *Egos_new(const Graph *arcs);
void Egos_free(Egos *egos);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Egos, Egos_free)

/* For each node, the SgnQ statistic of the ties among its row of `circles`, and the node itself if
 * `withEgo`. NULL if cancelled. */
double *Egos_test(const Egos *egos, const Graph *circles, bool withEgo, Progress *progress);

/* The undirected graph of the ties among `nodes`, numbered in that order. */
Graph *Egos_network(const Egos *egos, const int32_t *nodes, int32_t count);
