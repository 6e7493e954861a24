/* Points, lines, shapes and labels in data coordinates, y upwards. Texts are borrowed. */
#pragma once

#include "base/array.h"
#include "view/ref.h"

#include <glib.h>

enum { INK_GROUPS = 10 };

typedef enum {
    INK_PLAIN,
    INK_FAINT,
    INK_STRONG,
    INK_ACCENT,
    INK_GROUP, /* the first of INK_GROUPS colours */
    INK_COUNT = INK_GROUP + INK_GROUPS
} Ink;

static inline Ink Ink_ofGroup(int32_t group) {
    return group < 0 ? INK_FAINT : (Ink)(INK_GROUP + group % INK_GROUPS);
}

/* A backdrop is a dot that is left out where it would hide the rest. From the weak one on, marks
 * are drawn on top and no label covers them. */
typedef enum {
    MARK_BACKDROP,
    MARK_DOT,
    MARK_MEMBER,
    MARK_WEAK,
    MARK_KNOT,
    MARK_MARKED,
    MARK_SELECTED,
    MARK_CURSOR
} Mark;

typedef struct {
    double x;
    double y;
    Mark mark;
    Ink ink;
    Ref ref;
} Point;

/* A hairline lies under the points, and is left out where there is no room for it. */
typedef enum { STROKE_HAIR, STROKE_DOTTED, STROKE_SOLID } Stroke;

typedef struct {
    double x0;
    double y0;
    double x1;
    double y1;
    Stroke stroke;
    Ink ink;
} Line;

typedef enum {
    SHAPE_BAND, /* curves from its left edge to its right; `value` picks a texture, 0 being solid */
    SHAPE_BOX,
    SHAPE_BAR,  /* a box whose top edge is what matters */
    SHAPE_HEAT, /* a box as dark as `value` is large */
} ShapeKind;

typedef struct {
    ShapeKind kind;
    double x0;
    double x1;
    double low; /* at x0 */
    double high;
    double rise; /* of a band, from x0 to x1 */
    double value;
    Ink ink;
} Shape;

/* The share of its rise that a band has made at this share of its length. */
static inline double Band_course(double share) {
    return share * share * (3 - 2 * share);
}

typedef enum { LABEL_ON, LABEL_BESIDE, LABEL_BEFORE, LABEL_AFTER } Placement;

/* Labels are placed in order, and one that finds no room is left out. */
typedef struct {
    double x;
    double y;
    const char *text;
    Placement placement;
    Ink ink;
    const char *brief; /* serves where room is short, or NULL */
    bool optional;     /* one of many names, of which more are shown the fewer points are in view */
} Label;

typedef struct {
    const char *title; /* NULL for no axis */
    double min;
    double max;
    bool logarithmic; /* coordinates are powers of ten */
    bool whole;       /* ticks are whole numbers */
} Axis;

typedef enum { LEGEND_MARK, LEGEND_STROKE, LEGEND_SHAPE } LegendKind;

typedef struct {
    LegendKind kind;
    int32_t symbol; /* a Mark, Stroke or ShapeKind */
    Ink ink;
    const char *text;
} LegendEntry;

typedef struct {
    const char *title;
    Axis x;
    Axis y;
    int32_t rows;   /* the height that suits it, in lines of text */
    double stretch; /* how many times wider than true to scale it may be drawn; 0 for any */
    GArray *points;
    GArray *lines;
    GArray *shapes;
    GArray *labels;
    GArray *legend;
} Figure;

/* Its axes start empty, and grow with Figure_include. */
Figure *Figure_new(const char *title, int32_t rows);
void Figure_free(Figure *figure);

void Figure_point(Figure *figure, Point point);
void Figure_line(Figure *figure, Line line);
void Figure_shape(Figure *figure, Shape shape);
void Figure_label(Figure *figure, double x, double y, const char *text, Placement placement,
                  Ink ink);
void Figure_name(Figure *figure, double x, double y, const char *name);
void Figure_explain(Figure *figure, LegendKind kind, int32_t symbol, Ink ink, const char *text);

/* Gives the last label a shorter form. */
void Figure_abbreviate(Figure *figure, const char *brief);

void Figure_include(Figure *figure, double x, double y);

/* Widens each axis by this share of its length at both ends, and an empty one to some length. */
void Figure_pad(Figure *figure, double shareX, double shareY);
