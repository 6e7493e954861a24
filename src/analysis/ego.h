/* One author's coauthors, citers or citees, sorted into groups. */
#pragma once

#include "analysis/diversity.h"
#include "analysis/groups.h"
#include "graph/layout.h"

typedef struct {
    int32_t size;
    int32_t *authors; /* sorted, without the ego */
    Graph *network;
    int32_t *groupOf;
    int32_t groupCount;
    bool lastIsRest; /* the last group gathers those who are in no sizeable one */
    Group *groups;
    Disc *discs;
    double *x;
    double *y;
} Ego;

const Ego *Ego_get(Scope *scope, int32_t author, Measure circle, GError **error);
