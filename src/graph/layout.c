#include "graph/layout.h"

#include <math.h>

static const double GOLDEN_ANGLE = 2.39996322972865332;

void Layout_groups(const Graph *groups, Disc *discs, double *x, double *y) {
    const double total = (double)Graph_entries(groups);
    double largest = 0;
    double around = 0;
    for (int32_t group = 0; group < groups->size; group++) {
        discs[group].radius = sqrt(Graph_degree(groups, group) / total);
        largest = fmax(largest, discs[group].radius);
        around += discs[group].radius + 0.1;
    }
    /* A disc whose share of the ring is the angle 2a fits if its radius is at most ring * sin a. */
    double ring = largest + 0.15;
    for (int32_t group = 0; group < groups->size; group++) {
        const double half = G_PI * (discs[group].radius + 0.1) / around;
        ring = fmax(ring, 1.08 * discs[group].radius / sin(fmin(half, G_PI / 2)));
    }
    double angle = G_PI;
    for (int32_t group = 0; group < groups->size; group++) {
        const double half = G_PI * (discs[group].radius + 0.1) / around;
        angle -= group ? half : 0;
        const double scale = 1 / (ring + largest);
        const Disc disc = {scale * ring * cos(angle), scale * ring * sin(angle),
                           scale * discs[group].radius};
        angle -= half;
        discs[group] = disc;
        int32_t rank = 0;
        GRAPH_EACH (node, groups, group) {
            const double out = disc.radius * sqrt((double)rank / Graph_degree(groups, group));
            x[node] = disc.x + out * cos(rank * GOLDEN_ANGLE);
            y[node] = disc.y + out * sin(rank * GOLDEN_ANGLE);
            rank++;
        }
    }
}
