/* The reference network's eigenvectors, and the positions that they give. */
#pragma once

#include "analysis/engine.h"
#include "graph/components.h"

#include "numeric/eigen.h"

/* Keeps positions finite where the first eigenvector underflows. */
#define POSITION_LIMIT 1e12

typedef struct {
    const Subgraph *network;
    Years years;
    int32_t size;
    int32_t dimensions; /* K - 1 */
    Eigen *eigen;
    double *positions;           /* by node */
    double *loadings;            /* by node: ξ_k / λ_k for each of the K pairs */
    double direction[MAP_MAX_K]; /* -1 for an axis that an anchor has turned round, else 1 */
    int32_t *nodeOf;             /* by author, or -1 */
    int32_t minWeight;
} Reference;

const Reference *Reference_get(Scope *scope, GError **error);
