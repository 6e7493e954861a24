#include "tui/roam.h"

#include <math.h>

enum { DEEPEST_ZOOM = 14, WIDEST_ZOOM = -4 };

/* As a share of the view: about one cell, so that each step can be seen. */
static const double LEAST_STEP[2] = {0.015, 0.04};

/* A point's place in the viewport's units. */
static void locate(const Figure *figure, const Point *point, double at[2]) {
    at[0] = (point->x - figure->x.min) / (figure->x.max - figure->x.min) - 0.5;
    at[1] = (point->y - figure->y.min) / (figure->y.max - figure->y.min) - 0.5;
}

/* The point of that author or, failing that, the one that is pointed out or the last knot. */
static const Point *findPoint(const Figure *figure, Ref ref) {
    const Point *found = NULL;
    ARRAY_EACH (Point, point, figure->points) {
        if (Ref_author(ref) >= 0 && Ref_author(point->ref) == Ref_author(ref))
            return point;
        if (point->mark >= MARK_KNOT && (!found || point->mark >= found->mark))
            found = point;
    }
    return found;
}

bool Roam_step(const Figure *figure, Position *position, Action action) {
    Viewport *viewport = &position->viewport;
    const double span = pow(ZOOM_STEP, -viewport->zoom);
    const int32_t axis = action == DO_UP || action == DO_DOWN;
    const double sign = action == DO_UP || action == DO_RIGHT ? 1 : -1;
    double from[2] = {viewport->x, viewport->y};
    const Point *current = findPoint(figure, position->ref);
    if (current)
        locate(figure, current, from);
    if (fmax(fabs(from[0] - viewport->x), fabs(from[1] - viewport->y)) >
        span / 2) { /* panned away from it */
        from[0] = viewport->x;
        from[1] = viewport->y;
    }
    bool any = false;
    double least = INFINITY;
    double to[2] = {from[0], from[1]};
    ARRAY_EACH (Point, point, figure->points) {
        double at[2];
        locate(figure, point, at);
        const double ahead = sign * (at[axis] - from[axis]) / span;
        const double cost = ahead + 2.5 * fabs(at[1 - axis] - from[1 - axis]) / span +
                            (ahead < LEAST_STEP[axis] ? 100 : 0);
        any |= point->mark == MARK_DOT && Ref_author(point->ref) >= 0;
        if (point->mark == MARK_DOT && Ref_author(point->ref) >= 0 && ahead > 0 && cost < least) {
            least = cost;
            position->ref = point->ref;
            memcpy(to, at, sizeof to);
        }
    }
    if (viewport->zoom > 0 &&
        fmax(fabs(to[0] - viewport->x), fabs(to[1] - viewport->y)) > 0.47 * span)
        *viewport = (Viewport){viewport->zoom, to[0], to[1]};
    return any;
}

void Roam_look(const Figure *figure, Viewport *viewport, Ref centre, Action action) {
    const double span = pow(ZOOM_STEP, -viewport->zoom);
    viewport->x += span / 4 * ((action == DO_PAN_RIGHT) - (action == DO_PAN_LEFT));
    viewport->y += span / 4 * ((action == DO_PAN_UP) - (action == DO_PAN_DOWN));
    viewport->zoom = CLAMP(viewport->zoom + (action == DO_ZOOM_IN) - (action == DO_ZOOM_OUT),
                           WIDEST_ZOOM, DEEPEST_ZOOM);
    const Point *point = action == DO_ZOOM_IN ? findPoint(figure, centre) : NULL;
    double at[2] = {NAN, NAN};
    if (point)
        locate(figure, point, at);
    if (fabs(at[0] - viewport->x) <= span / 2 && fabs(at[1] - viewport->y) <= span / 2)
        *viewport = (Viewport){viewport->zoom, at[0], at[1]};
    if (action == DO_FIT || (action == DO_ZOOM_OUT && viewport->zoom == 0))
        *viewport = (Viewport){0};
}
