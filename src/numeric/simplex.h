/* Simplices of d + 1 vertices in d dimensions, d < NNLS_MAX_SIZE. Points stand one after another.
 */
#pragma once

#include "numeric/nnls.h"

#include <stdbool.h>

/* The barycentric weights of the simplex's point nearest to `point`. Returns the squared distance.
 */
double Simplex_project(const double *vertices, int32_t dimensions, const double *point,
                       double *weights);

/* Successive projection: the d + 1 of `count` points that each lie farthest from the flat through
 * those before. False if the points lie in a smaller flat. */
bool Simplex_spread(const double *points, int32_t count, int32_t dimensions, int32_t *chosen);

/* The d + 1 points whose simplex leaves the smallest greatest distance to another. Every choice is
 * tried while there are at most 50,000; beyond that, vertices are exchanged one at a time. */
bool Simplex_hunt(const double *points, int32_t count, int32_t dimensions, int32_t *chosen);

void Simplex_gather(const double *points, int32_t dimensions, const int32_t *chosen,
                    double *vertices);

/* The part of the border between the Voronoi cells of two points of the plane that lies in `box`
 * (x0, y0, x1, y1), as a segment in the same form. False if there is none. */
bool Simplex_border(const double *points, int32_t count, int32_t left, int32_t right,
                    const double box[4], double segment[4]);
