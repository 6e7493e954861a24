/* The SgnQ test of Jin, Ke and Luo: is this graph more than one community? */
#pragma once

#include "graph/cycles.h"

enum { SGNQ_FEWEST_NODES = 4 };

/* Workspace for testing many small graphs. Start it zeroed. */
typedef struct {
    CycleCounter cycles;
    int32_t *degree;
    int64_t *nearby; /* the sum of the neighbours' degrees */
    int64_t capacity;
    int64_t nearbyCapacity;
} SgnQ;

void SgnQ_release(SgnQ *work);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(SgnQ, SgnQ_release)

/* The statistic of the graph that has each edge once, in the row of its higher end. NaN where it is
 * undefined: below 4 nodes, or when no node has two neighbours. */
double SgnQ_ofLower(SgnQ *work, const Graph *lower);

/* That form of a graph without loops, with an edge for an arc either way, and node i renumbered as
 * place[i]. */
Graph *SgnQ_lowerHalf(const Graph *graph, const int32_t *place);

/* The statistic of an undirected graph. */
double SgnQ_statistic(const Graph *graph);

/* The upper normal tail. */
double SgnQ_pValue(double statistic);
