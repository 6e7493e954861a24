/* Counts 4-cycles and triangles, the costly part of SgnQ. */
#pragma once

#include "graph/graph.h"

/* Workspace that grows to the largest graph it has met. Start it zeroed. */
typedef struct {
    uint8_t *matrix;
    int64_t capacity;
} CycleCounter;

void CycleCounter_release(CycleCounter *counter);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(CycleCounter, CycleCounter_release)

/* `lower` holds each edge of a simple graph once, in the row of its higher end; it is fastest with
 * the best connected nodes first. Returns the number of 4-cycles, and sets `weighted` to the sum
 * over triangles of their three corners' squared degrees. */
double CycleCounter_count(CycleCounter *counter, const Graph *lower, const int32_t *degree,
                          double *weighted);
