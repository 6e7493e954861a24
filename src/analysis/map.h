/* The research map: sub-areas, vertices and memberships (mixed-SCORE). */
#pragma once

#include "analysis/groups.h"
#include "analysis/reference.h"

typedef struct {
    const Reference *reference;
    int32_t dimensions;
    int32_t k;
    int32_t outliers;
    double median[MAP_MAX_K];
    double cut; /* outliers lie farther than this from the median, in L1 */

    int32_t areaCount;
    Group *areas;
    double *centres;
    int32_t *areaOf; /* by node; -1 for an outlier */
    double sumOfSquares;

    Group vertices[MAP_MAX_K]; /* members are those with their largest share here */
    double corners[MAP_MAX_K * MAP_MAX_K];
    double *shares; /* by node, K each; NaN for an outlier */
} Map;

const Map *Map_get(Scope *scope, GError **error);

bool Map_isOutlier(const Map *map, const double *position);

/* The membership π of a position. */
void Map_shares(const Map *map, const double *position, double *shares);

/* The largest share of an author who is in a sub-area. */
double Map_purity(const Map *map, int32_t author);
