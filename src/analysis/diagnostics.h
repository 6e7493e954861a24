/* Help in choosing K: eigenvalues, and the blocks of the adjacency matrix. */
#pragma once

#include "analysis/tree.h"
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
