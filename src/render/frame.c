#include "render/frame.h"

#include <math.h>

Axis Viewport_axis(Axis axis, int32_t zoom, double offset) {
    const double length = axis.max - axis.min;
    const double centre = axis.min + (0.5 + offset) * length;
    const double half = length / 2 / pow(ZOOM_STEP, zoom);
    axis.min = centre - half;
    axis.max = centre + half;
    return axis;
}

double Frame_x(const Frame *frame, double x) {
    return frame->box.left + (x - frame->x.min) / (frame->x.max - frame->x.min) * frame->box.width;
}

double Frame_y(const Frame *frame, double y) {
    return frame->box.top + (frame->y.max - y) / (frame->y.max - frame->y.min) * frame->box.height;
}

bool Frame_shows(const Frame *frame, double x, double y) {
    return x >= frame->x.min && x <= frame->x.max && y >= frame->y.min && y <= frame->y.max;
}

/* Liang and Barsky: narrows the share of the line that lies within one axis's range. */
static void clipAxis(Axis axis, double from, double to, double range[2]) {
    if (from == to) {
        range[1] = from >= axis.min && from <= axis.max ? range[1] : -1;
        return;
    }
    const double atMin = (axis.min - from) / (to - from);
    const double atMax = (axis.max - from) / (to - from);
    range[0] = fmax(range[0], fmin(atMin, atMax));
    range[1] = fmin(range[1], fmax(atMin, atMax));
}

bool Frame_clip(const Frame *frame, Line *line) {
    double range[2] = {0, 1};
    clipAxis(frame->x, line->x0, line->x1, range);
    clipAxis(frame->y, line->y0, line->y1, range);
    const double dx = line->x1 - line->x0;
    const double dy = line->y1 - line->y0;
    *line = (Line){line->x0 + range[0] * dx,
                   line->y0 + range[0] * dy,
                   line->x0 + range[1] * dx,
                   line->y0 + range[1] * dy,
                   line->stroke,
                   line->ink};
    return range[0] <= range[1];
}

static void addTick(Ticks *ticks, double at, double value) {
    if (ticks->count == MOST_TICKS)
        return;
    ticks->at[ticks->count] = at;
    g_snprintf(ticks->text[ticks->count++], sizeof *ticks->text, "%.6g", value + 0.0);
}

static void addLogarithmicTicks(Ticks *ticks, Axis axis, int32_t wanted) {
    static const int32_t factors[] = {1, 2, 5};
    const int32_t perDecade = 3 * (axis.max - axis.min) <= wanted + 1 ? 3 : 1;
    for (int32_t decade = MAX(0, (int32_t)fmax(axis.min, -1)); decade <= axis.max && decade < 12;
         decade++)
        for (int32_t i = 0; i < perDecade; i++)
            if (decade + log10(factors[i]) >= axis.min - 1e-9 &&
                decade + log10(factors[i]) <= axis.max)
                addTick(ticks, decade + log10(factors[i]), factors[i] * pow(10, decade));
}

Ticks Axis_ticks(Axis axis, int32_t wanted) {
    Ticks ticks = {0};
    if (axis.logarithmic) {
        addLogarithmicTicks(&ticks, axis, wanted);
        return ticks;
    }
    const double rough =
        fmax((axis.max - axis.min) / CLAMP(wanted, 2, MOST_TICKS - 2), axis.whole ? 1 : 1e-300);
    const double power = pow(10, floor(log10(rough)));
    const double step = power * (rough > 5 * power   ? 10
                                 : rough > 2 * power ? 5
                                 : rough > power     ? 2
                                                     : 1);
    const double first = ceil(axis.min / step - 1e-9);
    for (int32_t i = 0; i < MOST_TICKS && (first + i) * step <= axis.max + 1e-9 * step; i++)
        addTick(&ticks, (first + i) * step, (first + i) * step);
    return ticks;
}

typedef struct {
    const Frame *frame;
    const Labeller *labeller;
    GArray *taken; /* of Box */
    guint marks;   /* the first of those are marks, and the rest labels */
} Placer;

static bool isFree(const Placer *placer, Box box) {
    const Box *room = &placer->frame->box;
    const double slack = 1e-6;
    if (box.left < room->left - slack || box.top < room->top - slack ||
        box.left + box.width > room->left + room->width + slack ||
        box.top + box.height > room->top + room->height + slack)
        return false;
    for (guint i = 0; i < placer->taken->len; i++) {
        const Box *other = &g_array_index(placer->taken, Box, i);
        const double space =
            i < placer->marks ? 0 : placer->labeller->markSize; /* keeps two texts apart */
        if (box.left < other->left + other->width + space - slack &&
            other->left < box.left + box.width + space - slack &&
            box.top < other->top + other->height - slack &&
            other->top < box.top + box.height - slack)
            return false;
    }
    return true;
}

/* The centre of the device's cell for a point, where it has cells. */
static void locate(const Placer *placer, double x, double y, double *across, double *down) {
    const Box *room = &placer->frame->box;
    *across = Frame_x(placer->frame, x);
    *down = Frame_y(placer->frame, y);
    if (placer->labeller->onGrid) {
        *across = fmin(floor(*across), room->left + room->width - 1) + 0.5;
        *down = fmin(floor(*down), room->top + room->height - 1) + 0.5;
    }
}

static bool place(Placer *placer, const Label *label, const char *text) {
    /* Sides to try: -1 before the point, 0 centred on it, 1 after it; and lines down from it. */
    static const struct {
        int32_t count;
        int8_t tries[16][2];
    } SEARCH[] = {
        [LABEL_ON] = {7, {{0, 0}, {1, 0}, {-1, 0}, {0, -1}, {0, 1}, {0, -2}, {0, 2}}},
        [LABEL_BESIDE] = {16,
                          {{1, 0},
                           {-1, 0},
                           {0, -1},
                           {0, 1},
                           {1, -1},
                           {1, 1},
                           {-1, -1},
                           {-1, 1},
                           {0, -2},
                           {0, 2},
                           {0, -3},
                           {0, 3},
                           {0, -4},
                           {0, 4},
                           {0, -5},
                           {0, 5}}},
        [LABEL_BEFORE] = {3, {{-1, 0}, {-1, 1}, {-1, -1}}},
        [LABEL_AFTER] = {3, {{1, 0}, {1, 1}, {1, -1}}},
    };
    const Labeller *device = placer->labeller;
    const Box *room = &placer->frame->box;
    const double width = device->measure(device->device, text, label->ink);
    double x;
    double y;
    locate(placer, label->x, label->y, &x, &y);
    for (int32_t i = 0; i < (label->optional ? 2 : SEARCH[label->placement].count); i++) {
        const int8_t *try = SEARCH[label->placement].tries[i];
        Box box = {x - width / 2 + try[0] * (width / 2 + device->gap),
                   y + (try[1] - 0.5) * device->lineHeight, width, device->lineHeight};
        if (try[0] == 0)
            box.left = fmax(room->left, fmin(box.left, room->left + room->width - width));
        if (device->onGrid)
            box.left = floor(box.left + 0.25);
        if (isFree(placer, box)) {
            g_array_append_val(placer->taken, box);
            device->draw(device->device, box, text, label);
            return true;
        }
    }
    return false;
}

void Frame_placeLabels(const Frame *frame, const Figure *figure, const Labeller *labeller) {
    g_autoptr(GArray) taken = g_array_new(false, false, sizeof(Box));
    g_autoptr(GHashTable) written = g_hash_table_new(NULL, NULL);
    Placer placer = {frame, labeller, taken, 0};
    ARRAY_EACH (Point, point, figure->points) {
        if (point->mark < MARK_WEAK || !Frame_shows(frame, point->x, point->y))
            continue;
        Box box = {.width = labeller->markSize, .height = labeller->markSize};
        locate(&placer, point->x, point->y, &box.left, &box.top);
        box.left -= box.width / 2;
        box.top -= box.height / 2;
        g_array_append_val(taken, box);
    }
    placer.marks = taken->len;
    const double magnified = (figure->x.max - figure->x.min) / (frame->x.max - frame->x.min);
    int32_t names = (int32_t)fmin(labeller->names * pow(magnified, 1.2), 30 * labeller->names);
    ARRAY_EACH (Label, label, figure->labels) {
        if (!Frame_shows(frame, label->x, label->y) ||
            (label->optional && g_hash_table_contains(written, label->text)))
            continue;
        if (label->optional && names-- <= 0)
            break;
        const bool shortened = label->brief && labeller->brief && magnified < 2;
        if ((!shortened && place(&placer, label, label->text)) ||
            (label->brief && place(&placer, label, label->brief)))
            g_hash_table_add(written, (void *)label->text);
    }
}
