/* Where each author stands in each window of years, and how far that drifts. */
#pragma once

#include "analysis/reference.h"

typedef struct {
    int32_t window;
    int32_t support;
} Knot;

typedef struct {
    int32_t count;
    int32_t strong; /* knots with enough support */
    int32_t firstStrong;
    int32_t lastStrong;
    double endDistance; /* NaN with fewer than two strong knots */
    double maxDistance;
    double *positions; /* by knot */
    Knot knots[];
} Track;

typedef struct {
    const Reference *reference;
    int32_t windowCount;
    const Years *windows;
    int32_t minSupport;
    Track **tracks; /* by author; NULL for one without a knot */
    int64_t knotCount;
    Arena storage;
} Trajectories;

const Trajectories *Trajectories_get(Scope *scope, GError **error);

/* The same over one window of all years. */
const Trajectories *Trajectories_overall(Scope *scope, GError **error);

/* The author's track, or the reason why there is none. */
const Track *Trajectories_track(const Trajectories *trajectories, int32_t author, GError **error);
