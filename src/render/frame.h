/* What drawing a figure takes on any device: the mapping to it, the ticks, and room for labels.
 * Device coordinates run rightwards and downwards. */
#pragma once

#include "view/figure.h"

/* The part of a figure that is in view. All zeros is the whole. */
typedef struct {
    int32_t zoom; /* steps, each ZOOM_STEP times closer */
    double x;     /* of its centre from the figure's, in lengths of the axis */
    double y;
} Viewport;

#define ZOOM_STEP 1.6

Axis Viewport_axis(Axis axis, int32_t zoom, double offset);

typedef struct {
    double left;
    double top;
    double width;
    double height;
} Box;

typedef struct {
    Axis x;
    Axis y;
    Box box;
} Frame;

double Frame_x(const Frame *frame, double x);
double Frame_y(const Frame *frame, double y);
bool Frame_shows(const Frame *frame, double x, double y);

/* Cuts the line to the part in view. False if there is none. */
bool Frame_clip(const Frame *frame, Line *line);

enum { MOST_TICKS = 24 };

typedef struct {
    int32_t count;
    double at[MOST_TICKS];
    char text[MOST_TICKS][24];
} Ticks;

/* At most about `wanted` round values. */
Ticks Axis_ticks(Axis axis, int32_t wanted);

/* How a device measures and draws labels. */
typedef struct {
    double gap; /* between a point and its label */
    double lineHeight;
    bool onGrid;   /* boxes lie on whole coordinates */
    bool brief;    /* room is short: prefer short forms */
    int32_t names; /* how many optional labels suit the whole figure */
    double (*measure)(void *device, const char *text, Ink ink);
    void (*draw)(void *device, Box box, const char *text, const Label *label);
    void *device;
    double markSize;
} Labeller;

/* Draws each label that has a place in the frame where it covers no other and no mark. */
void Frame_placeLabels(const Frame *frame, const Figure *figure, const Labeller *labeller);
