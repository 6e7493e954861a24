#include "render/raster.h"

#include "base/memory.h"

#include <math.h>

enum { ACROSS = 2, DOWN = 4, BRAILLE = 0x2800, ROOMY_CELLS = 2500 };

/* A cell shows only its highest layer, so that lines stay clear among points. */
typedef enum {
    LAYER_NONE,
    LAYER_BACKDROP,
    LAYER_BAND,
    LAYER_DOTS,
    LAYER_DOTTED,
    LAYER_MEMBERS,
    LAYER_SOLID
} Layer;

typedef struct {
    Layer layer;
    uint8_t dots;
    uint8_t ink;
    char plain;     /* in ASCII; 0 to go by `count` */
    gunichar whole; /* fills the cell instead of dots */
    int32_t count;
    double heat;
} Spot;

typedef struct {
    const Frame *frame;
    int32_t width;
    int32_t height;
    bool braille;
    Spot *spots;
} Raster;

static const gunichar MARKS[] = {[MARK_MEMBER] = U'•', [MARK_WEAK] = U'○',    [MARK_KNOT] = U'●',
                                 [MARK_MARKED] = U'◆', [MARK_SELECTED] = '@', [MARK_CURSOR] = 'X'};

gunichar Raster_symbol(Glyphs glyphs, LegendKind kind, int32_t symbol) {
    const bool braille = glyphs == GLYPHS_BRAILLE;
    if (kind == LEGEND_MARK)
        return symbol > MARK_DOT ? MARKS[symbol] : braille ? U'⠪' : ':';
    if (kind == LEGEND_STROKE)
        return symbol == STROKE_HAIR     ? 0
               : symbol == STROKE_DOTTED ? (braille ? U'·' : '\'')
               : braille                 ? U'⠤'
                                         : '-';
    return symbol == SHAPE_HEAT ? U'▒' : symbol != SHAPE_BAND ? U'█' : braille ? U'░' : ':';
}

/* Device coordinates in dots, from the frame's corner. */
static double dotX(const Raster *raster, double x) {
    return (Frame_x(raster->frame, x) - raster->frame->box.left) * ACROSS;
}

static double dotY(const Raster *raster, double y) {
    return (Frame_y(raster->frame, y) - raster->frame->box.top) * DOWN;
}

static int32_t within(double value, int32_t count) {
    return (int32_t)fmax(0, fmin(value, count - 1));
}

static Spot *spotOf(const Raster *raster, int32_t x, int32_t y) {
    return &raster->spots[y / DOWN * raster->width + x / ACROSS];
}

static uint8_t dotBit(int32_t x, int32_t y) {
    static const uint8_t bits[DOWN][ACROSS] = {
        {0x01, 0x08}, {0x02, 0x10}, {0x04, 0x20}, {0x40, 0x80}};
    return bits[y % DOWN][x % ACROSS];
}

static void setDot(const Raster *raster, double across, double down, Layer layer, Ink ink,
                   char plain) {
    const int32_t x = within(across, raster->width * ACROSS);
    const int32_t y = within(down, raster->height * DOWN);
    Spot *spot = spotOf(raster, x, y);
    if (layer < spot->layer)
        return;
    if (layer > spot->layer)
        *spot = (Spot){.layer = layer};
    spot->dots |= dotBit(x, y);
    spot->ink = (uint8_t)ink;
    spot->plain = plain;
    spot->count++;
}

static void drawLine(const Raster *raster, Line line) {
    if (line.stroke == STROKE_HAIR || !Frame_clip(raster->frame, &line))
        return;
    const double x = dotX(raster, line.x0);
    const double y = dotY(raster, line.y0);
    const double dx = dotX(raster, line.x1) - x;
    const double dy = dotY(raster, line.y1) - y;
    const int32_t direction = fabs(dy) < 0.5 * fabs(dx) ? 0
                              : fabs(dy) > 3 * fabs(dx) ? 1
                              : dx * dy < 0             ? 2
                                                        : 3;
    const bool dotted = line.stroke == STROKE_DOTTED;
    const bool byCell = dotted || !raster->braille;
    const int32_t steps =
        1 + (int32_t)fmax(fabs(dx) / (byCell ? ACROSS : 1), fabs(dy) / (byCell ? DOWN : 1));
    for (int32_t step = 0; step <= steps; step++) {
        const double across = x + dx * step / steps;
        const double down = y + dy * step / steps;
        Spot *spot = spotOf(raster, within(across, raster->width * ACROSS),
                            within(down, raster->height * DOWN));
        setDot(raster, across, down, dotted ? LAYER_DOTTED : LAYER_SOLID, line.ink,
               (dotted ? "''''" : "-|/\\")[direction]);
        if (dotted && spot->layer == LAYER_DOTTED && raster->braille)
            spot->whole = U'·';
    }
}

/* A band shades the cells that it mostly covers, and its edges and thin bands are dots. Shades tell
 * bands apart where there is no colour. */
static void drawBand(const Raster *raster, const Shape *band) {
    const double left = dotX(raster, band->x0) / ACROSS;
    const double right = dotX(raster, band->x1) / ACROSS;
    const int32_t texture = (int32_t)band->value;
    const gunichar *shades = raster->braille ? U"▓░▒░▒" : U"#:=~+";
    const gunichar shade = shades[texture ? 1 + (texture - 1) % 4 : 0];
    const int32_t depth = raster->height * DOWN;
    if (right < 0 || left >= raster->width)
        return;
    for (int32_t x = within(left + 0.5, raster->width); x + 0.5 <= right && x < raster->width;
         x++) {
        const double lift =
            band->rise * Band_course(CLAMP((x + 0.5 - left) / (right - left), 0, 1));
        const double top = dotY(raster, band->high + lift);
        const double bottom = dotY(raster, band->low + lift);
        if (bottom < 0 || top >= depth)
            continue;
        const double middle = (top + bottom) / 2;
        for (int32_t y = within(top, depth) / DOWN; y <= within(bottom, depth) / DOWN; y++) {
            const bool covered =
                top <= (y + 0.5) * DOWN && bottom >= (y + 0.5) * DOWN && bottom - top >= DOWN / 2.0;
            const bool central = y == within(middle, depth) / DOWN;
            if (covered || (central && (texture == 0 || bottom - top >= DOWN / 2.0)))
                raster->spots[y * raster->width + x] =
                    (Spot){.layer = LAYER_BAND, .ink = (uint8_t)band->ink, .whole = shade};
            else if (central && bottom - top < DOWN / 2.0)
                for (int32_t half = 0; half < ACROSS; half++)
                    setDot(raster, x * ACROSS + half, middle, LAYER_BACKDROP, band->ink, '.');
        }
    }
}

/* Boxes, bars and heat fill whole cells: those whose centres they cover, and at least one. */
static void drawBlock(const Raster *raster, const Shape *shape) {
    const double left = dotX(raster, shape->x0) / ACROSS;
    const double right = dotX(raster, shape->x1) / ACROSS;
    const double top = dotY(raster, shape->high) / DOWN;
    const double bottom = dotY(raster, shape->low) / DOWN;
    if (right < 0 || bottom < 0 || left > raster->width || top > raster->height || top >= bottom)
        return;
    const bool bar = shape->kind == SHAPE_BAR;
    const double middleX = (left + right) / 2;
    const double middleY = (top + bottom) / 2;
    for (int32_t y = within(bar ? top : fmin(top + 0.5, middleY), raster->height);
         y <= within(fmax(bottom - 0.5, middleY), raster->height); y++) {
        for (int32_t x = within(fmin(left + 0.5, middleX), raster->width);
             x <= within(fmax(right - 0.5, middleX), raster->width); x++) {
            Spot *spot = &raster->spots[y * raster->width + x];
            if (shape->kind == SHAPE_HEAT)
                spot->heat += shape->value;
            else
                *spot = (Spot){LAYER_SOLID,
                               0,
                               (uint8_t)shape->ink,
                               0,
                               bar && y < top ? U'▁' + (gunichar)((y + 1 - top) * 7.99) : U'█',
                               0,
                               0};
        }
    }
}

static gunichar characterOf(const Raster *raster, const Spot *spot, double hottest,
                            int32_t densest) {
    if (spot->whole)
        return spot->whole;
    if (spot->layer == LAYER_NONE)
        return spot->heat > 0 ? U" ·░▒▓█"[1 + (int32_t)(4.99 * pow(spot->heat / hottest, 0.4))]
                              : ' ';
    if (spot->layer == LAYER_MEMBERS)
        return MARKS[MARK_MEMBER];
    if (raster->braille)
        return BRAILLE + spot->dots;
    if (spot->plain)
        return (gunichar)spot->plain;
    return spot->count == 1                     ? '.'
           : spot->count <= MAX(3, densest / 4) ? ':'
           : spot->count <= MAX(6, densest / 2) ? '%'
                                                : '#';
}

static void paint(Canvas *canvas, const Raster *raster) {
    double hottest = 0;
    int32_t densest = 0;
    for (const Spot *spot = raster->spots;
         spot < raster->spots + (int64_t)raster->width * raster->height; spot++) {
        hottest = fmax(hottest, spot->heat);
        densest = spot->layer == LAYER_DOTS ? MAX(densest, spot->count) : densest;
    }
    for (int32_t y = 0; y < raster->height; y++) {
        for (int32_t x = 0; x < raster->width; x++) {
            const Spot *spot = &raster->spots[y * raster->width + x];
            Canvas_put(canvas, (int32_t)raster->frame->box.left + x,
                       (int32_t)raster->frame->box.top + y,
                       characterOf(raster, spot, hottest, densest), (Ink)spot->ink);
        }
    }
}

/* The more important a mark, the later it is drawn. */
static void drawMarks(Canvas *canvas, const Raster *raster, const Figure *figure) {
    for (Mark mark = MARK_WEAK; mark <= MARK_CURSOR; mark++) {
        ARRAY_EACH (Point, point, figure->points) {
            if (point->mark != mark || !Frame_shows(raster->frame, point->x, point->y))
                continue;
            const int32_t x = (int32_t)raster->frame->box.left +
                              within(dotX(raster, point->x) / ACROSS, raster->width);
            const int32_t y = (int32_t)raster->frame->box.top +
                              within(dotY(raster, point->y) / DOWN, raster->height);
            Canvas_put(canvas, x, y, MARKS[mark], point->ink);
            if (mark == MARK_CURSOR)
                Canvas_reverse(canvas, x, y, 1);
        }
    }
}

void Raster_draw(Canvas *canvas, const Frame *frame, const Figure *figure) {
    const int32_t width = (int32_t)frame->box.width;
    const int32_t height = (int32_t)frame->box.height;
    g_autofree Spot *spots = Memory_new0(Spot, width * height);
    const Raster raster = {frame, width, height, canvas->glyphs == GLYPHS_BRAILLE, spots};
    ARRAY_EACH (Shape, shape, figure->shapes)
        (shape->kind == SHAPE_BAND ? drawBand : drawBlock)(&raster, shape);
    ARRAY_EACH (Point, point, figure->points) {
        const bool hidden = point->mark == MARK_BACKDROP && width * height < ROOMY_CELLS;
        if (point->mark <= MARK_MEMBER && !hidden && Frame_shows(frame, point->x, point->y))
            setDot(&raster, dotX(&raster, point->x), dotY(&raster, point->y),
                   point->mark == MARK_MEMBER ? LAYER_MEMBERS
                   : point->mark == MARK_DOT  ? LAYER_DOTS
                                              : LAYER_BACKDROP,
                   point->ink, point->mark == MARK_BACKDROP ? '.' : '\0');
    }
    ARRAY_EACH (Line, line, figure->lines)
        drawLine(&raster, *line);
    paint(canvas, &raster);
    drawMarks(canvas, &raster, figure);
}
