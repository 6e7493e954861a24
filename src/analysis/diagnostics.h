/* Help in choosing K, and checks on the tree: eigenvalues, blocks, and other partitions. */
#pragma once

#include "analysis/tree.h"
#include "numeric/agreement.h"
#include "numeric/eigen.h"

/* Stands for the map where a node of the tree is asked for. */
enum { DIAGNOSE_MAP = -1 };

/* The eigenvalues largest in magnitude: of A for the map, and of A + I, as SCORE uses it, for a
 * node's giant component. */
const Eigen *Scree_get(Scope *scope, int32_t node, GError **error);

/* The adjacency matrix with its rows in order of sub-area or child, coarsened to bins. */
typedef struct {
    int32_t size;
    int32_t bins;
    int32_t *counts; /* entries in each of bins x bins */
    int32_t groupCount;
    int32_t *groupEnd; /* the row after each group */
} Blocks;

const Blocks *Blocks_get(Scope *scope, int32_t node, GError **error);

/* Another partition of authors. */
typedef struct {
    int32_t *labelOf; /* by author, or -1 */
    char **labels;
} Labelling;

/* Newman's method on the tree's network, stopped at as many communities as the first layer has. */
const Labelling *Newman_get(Scope *scope, GError **error);

/* The tree's leaves against another partition, over the authors who are in both. */
typedef struct {
    int32_t columns;
    int32_t *counts; /* a row for each node of the tree; only those of leaves are filled */
    int32_t authors;
    Agreement agreement;
    double treeModularity;
    double otherModularity;
} Crossing;

bool Crossing_make(const Tree *tree, const Labelling *other, Crossing *crossing, GError **error);
