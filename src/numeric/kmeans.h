/* k-means that searches for the optimum rather than stopping at the first local one. */
#pragma once

#include "base/progress.h"

enum { KMEANS_MAX_CLUSTERS = 100, KMEANS_MAX_DIMENSIONS = 32 };

typedef struct {
    const double *points; /* one after another */
    int32_t count;
    int32_t dimensions;
    int32_t clusters; /* 1..count */
    int32_t steps;    /* of each local search */
    uint64_t seed;
} KMeansProblem;

typedef struct {
    int32_t clusters; /* fewer than asked for if there are fewer distinct points */
    int32_t *label;   /* the largest cluster is 0 */
    double *centres;
    double sumOfSquares;
} Clustering;

/* The result depends on the set of points and the seed, and not on their order or on the threads.
 * O(steps * min(count, 4096) + count) Lloyd passes over a point. Fails only when cancelled. */
Clustering *KMeans_solve(const KMeansProblem *problem, Progress *progress, GError **error);
void Clustering_free(Clustering *clustering);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Clustering, Clustering_free)

double KMeans_squaredDistance(const double *left, const double *right, int32_t dimensions);
int32_t KMeans_nearest(const double *centres, int32_t count, int32_t dimensions,
                       const double *point);
