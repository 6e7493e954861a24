/* A place on the map for everyone who can have one. */
#pragma once

#include "analysis/map.h"
#include "analysis/trajectories.h"

typedef struct {
    const Map *map;
    const Trajectories *overall; /* NULL for an edge list, which has nothing to project from */
    int32_t *areaOf;             /* by author; -1 for an outlier or one without a place */
} Places;

typedef struct {
    const double *position; /* NULL for one without a place */
    int32_t degree;         /* of a projected author, the support */
    int32_t area;
    bool projected;
} Place;

const Places *Places_get(Scope *scope, GError **error);

/* The place of an author of the reference network. */
Place Map_place(const Map *map, int32_t author);

/* The place of anyone. Without one, `error` gives the reason. */
Place Places_of(const Places *places, int32_t author, GError **error);

/* The sub-area of a position, or -1 beyond the outliers' cut. */
int32_t Map_areaAt(const Map *map, const double *position);

/* Up to `most` reference authors, nearest first, other than `except`. Returns how many. */
int32_t Map_nearest(const Map *map, const double *position, int32_t except, int32_t *authors,
                    int32_t most);

/* Standing by citations among those who began within five years of the author. */
typedef struct {
    int32_t area; /* that the peers share, or -1 if they are drawn from the whole field */
    Years began;
    int32_t peers;     /* the author included */
    double percentile; /* the share of the others with fewer citations, ties counting half */
} Standing;

bool Standing_of(Scope *scope, int32_t author, Standing *standing, GError **error);
