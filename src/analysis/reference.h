/* The reference network's eigenvectors, and the positions that they give. */
#pragma once

#include "analysis/engine.h"
#include "graph/components.h"
#include "graph/product.h"
#include "numeric/eigen.h"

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

/* Projects an author from the tally of their co-citations with each node. Returns the support: the
 * number of nodes, other than their own, that reach the threshold. Without any there is no
 * position. */
int32_t Reference_project(const Reference *reference, int32_t author, const Tally *weights,
                          double *position);
