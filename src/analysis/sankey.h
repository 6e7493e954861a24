/* The communities of successive periods, and who moved between them. */
#pragma once

#include "analysis/groups.h"

typedef struct {
    Years years;
    int32_t size; /* of the giant component */
    int32_t k;
    Group *communities;
    /* By followed author: the community, or k for outside, and the number of coauthors. */
    int32_t *communityOf;
    int32_t *degree;
} Period;

typedef struct {
    int32_t count;
    Period *periods;
    int32_t followedCount;
    int32_t *followed; /* sorted: those in the giant components of two successive periods */
} Sankey;

const Sankey *Sankey_get(Scope *scope, GError **error);

/* How many followed authors go from each community of a period to each of the next, outside being
 * the last of both. Release with g_free. */
int32_t *Sankey_flows(const Sankey *sankey, int32_t period);
