/* Checks the tree against another partition of the authors. */
#pragma once

#include "analysis/tree.h"
#include "numeric/agreement.h"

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
