/* The research map as a figure, which the trajectories are drawn over too. */
#pragma once

#include "view/parts.h"

/* Which two axes are shown. A map with one axis has the logarithm of the degree upwards. */
typedef struct {
    const Map *map;
    int32_t across;
    int32_t up; /* -1 for the degree */
} Plane;

bool Plane_choose(Plane *plane, const Map *map, const Request *request, GError **error);
Point Plane_point(const Plane *plane, const double *position, int32_t degree, Mark mark, Ink ink);

/* An empty figure whose axes span the sub-areas. */
Figure *MapFigure_new(Page *page, const Plane *plane, const char *title, int32_t rows);

/* The simplex, and the labels of its vertices and of the sub-areas. */
void MapFigure_addLandmarks(Figure *figure, Page *page, Scope *scope, const Plane *plane, Ink ink);

bool MapFigure_add(Page *page, Scope *scope, const Request *request, const Map *map,
                   GError **error);
