/* Lloyd's algorithm in single precision, laid out for vector instructions. Serves kmeans.c. */
#pragma once

#include "base/random.h"

#include <glib.h>

typedef struct {
    int32_t count;
    int32_t dimensions;
    float *blocks; /* for each block of points, each coordinate in turn */
} PointSet;

typedef struct {
    const PointSet *points;
    int32_t clusters;
    float *centres;
    int32_t *label;
    float *distance; /* squared, to the centre of the last assignment */
    int32_t *sizes;
    double *sums; /* of each cluster's coordinates */
    double sumOfSquares;
} Partition;

/* `count` of the `available` points in `order`, evenly spaced. */
PointSet *PointSet_new(const double *points, int32_t dimensions, const int32_t *order,
                       int32_t available, int32_t count);
void PointSet_free(PointSet *points);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PointSet, PointSet_free)

Partition *Partition_new(const PointSet *points, int32_t clusters);
void Partition_free(Partition *partition);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Partition, Partition_free)
void Partition_copy(Partition *to, const Partition *from);

void Partition_placeCentre(Partition *partition, int32_t cluster, int32_t point);

/* A point, with a chance in proportion to its squared distance from its centre. */
int32_t Partition_drawFarPoint(const Partition *partition, Random *random);

/* Gives each point to the nearest of the first `clusters` centres. Returns how many moved. */
int32_t Partition_assign(Partition *partition, int32_t clusters);

/* Iterates until no point moves, or until the sum of squares falls too slowly to get below `bar`.
 */
void Partition_settle(Partition *partition, double bar);
