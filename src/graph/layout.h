/* Draws a grouped graph: each group in a disc of its own. */
#pragma once

#include "graph/graph.h"

typedef struct {
    double x;
    double y;
    double radius;
} Disc;

/* Puts the discs on a ring around the origin, in order, with areas that grow with the groups, and
 * each group's nodes on a sunflower spiral from its centre outwards, in the order of its row.
 * Unlike a layout by forces this takes linear time, and no two nodes ever share a spot. The drawing
 * lies within distance 1 of the origin. */
void Layout_groups(const Graph *groups, Disc *discs, double *x, double *y);
