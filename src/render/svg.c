/* A figure as SVG for print: white ground, a palette that survives colour blindness, and a legend.
 */
#include "base/text.h"
#include "render/export.h"
#include "render/frame.h"

#include <math.h>

enum {
    WIDTH = 900,
    MARGIN = 24,
    HEADER = 52,
    AXIS_ROOM = 48,
    ROW_HEIGHT = 20,
    LEGEND_LINE = 20,
    FONT = 12,
    SQUARE_SIDE = 760,
    NAMES = 14
};

typedef struct {
    FILE *stream;
    Frame frame;
} Svg;

static const char *const COLOURS[INK_COUNT] = {
    "#222222", "#9a9a9a", "#000000", "#c2185b", "#0072b2", "#e69f00", "#009e73",
    "#cc79a7", "#56b4e9", "#d55e00", "#7b5ea7", "#8c9b1e", "#8c564b", "#17a5a5"};

static bool isBold(Ink ink) {
    return ink == INK_STRONG || ink == INK_ACCENT;
}

/* No font is at hand, so this errs on the wide side of the common sans-serif ones. */
static double measureText(void *svg G_GNUC_UNUSED, const char *text, Ink ink) {
    double ems = 0;
    for (; *text; text = g_utf8_next_char(text)) {
        const gunichar character = g_utf8_get_char(text);
        ems += character >= 0x80             ? 0.66 * Text_charWidth(character)
               : strchr("ijl.,'() -", *text) ? 0.34
               : strchr("frt", *text)        ? 0.42
               : strchr("mwMW", *text)       ? 0.96
               : g_ascii_isupper(*text)      ? 0.72
                                             : 0.62;
    }
    return FONT * ems * (isBold(ink) ? 1.12 : 1);
}

static void writeText(const Svg *svg, double x, double y, const char *attributes,
                      const char *text) {
    g_autofree char *escaped = Export_escapeXml(text);
    fprintf(svg->stream, "<text x=\"%.1f\" y=\"%.1f\" %s>%s</text>\n", x, y, attributes, escaped);
}

/* A white outline under the letters keeps them legible over points and lines. A name's own point is
 * ringed, and a label that had to move away is joined to its point. */
static void writeLabel(void *context, Box box, const char *text, const Label *label) {
    const Svg *svg = context;
    const Ink ink = label->ink;
    const double x = Frame_x(&svg->frame, label->x);
    const double y = Frame_y(&svg->frame, label->y);
    if (label->optional)
        fprintf(svg->stream,
                "<circle cx=\"%.1f\" cy=\"%.1f\" r=\"3\" fill=\"none\" stroke=\"#222222\"/>", x, y);
    if (fabs(box.top + box.height / 2 - y) > 1.5 * box.height)
        fprintf(svg->stream, "<path d=\"M%.1f %.1fV%.1f\" stroke=\"%s\" stroke-width=\"0.6\"/>", x,
                y, box.top + (box.top < y ? box.height : 0), COLOURS[ink]);
    fprintf(svg->stream, "<g font-weight=\"%s\" fill=\"%s\">", isBold(ink) ? "bold" : "normal",
            ink == INK_FAINT ? "#666666" : COLOURS[ink]);
    writeText(svg, box.left, box.top + FONT - 1,
              "fill=\"white\" stroke=\"white\" stroke-width=\"3\" stroke-opacity=\"0.85\" "
              "stroke-linejoin=\"round\"",
              text);
    writeText(svg, box.left, box.top + FONT - 1, "", text);
    fputs("</g>\n", svg->stream);
}

static void writeMark(const Svg *svg, double x, double y, Mark mark, Ink ink) {
    static const double radii[] = {
        [MARK_BACKDROP] = 1.4, [MARK_DOT] = 2,      [MARK_MEMBER] = 3.2, [MARK_WEAK] = 3.2,
        [MARK_KNOT] = 3.4,     [MARK_SELECTED] = 6, [MARK_CURSOR] = 7};
    const char *colour = COLOURS[ink];
    if (mark == MARK_MARKED)
        fprintf(svg->stream, "<path d=\"M%.1f %.1fl6 6-6 6-6-6z\" fill=\"%s\" stroke=\"white\"/>\n",
                x, y - 6, colour);
    else if (mark == MARK_WEAK || mark == MARK_CURSOR)
        fprintf(svg->stream,
                "<circle cx=\"%.1f\" cy=\"%.1f\" r=\"%g\" fill=\"%s\" stroke=\"%s\" "
                "stroke-width=\"1.4\"/>\n",
                x, y, radii[mark], mark == MARK_WEAK ? "white" : "none", colour);
    else
        fprintf(svg->stream, "<circle cx=\"%.1f\" cy=\"%.1f\" r=\"%g\" fill=\"%s\"%s/>\n", x, y,
                radii[mark], colour,
                mark == MARK_BACKDROP ? " opacity=\"0.35\""
                : mark == MARK_DOT    ? " opacity=\"0.7\""
                                      : "");
}

/* The line is in device coordinates. */
static void writeStroke(const Svg *svg, Line line) {
    static const char *const styles[] = {[STROKE_HAIR] = "stroke-width=\"0.7\" opacity=\"0.6\"",
                                         [STROKE_DOTTED] =
                                             "stroke-width=\"1.2\" stroke-dasharray=\"4 3\"",
                                         [STROKE_SOLID] = "stroke-width=\"1.6\""};
    fprintf(svg->stream, "<path d=\"M%.1f %.1fL%.1f %.1f\" stroke=\"%s\" %s/>\n", line.x0, line.y0,
            line.x1, line.y1, COLOURS[line.ink], styles[line.stroke]);
}

static void writeLines(const Svg *svg, const Figure *figure, bool hairs) {
    const Frame *frame = &svg->frame;
    ARRAY_EACH (Line, whole, figure->lines) {
        Line line = *whole;
        if ((line.stroke == STROKE_HAIR) == hairs && Frame_clip(frame, &line))
            writeStroke(svg, (Line){Frame_x(frame, line.x0), Frame_y(frame, line.y0),
                                    Frame_x(frame, line.x1), Frame_y(frame, line.y1), line.stroke,
                                    line.ink});
    }
}

/* A cubic whose control points lie at thirds across follows Band_course. */
static void writeShape(const Svg *svg, Box box, double drop, const Shape *shape, double hottest) {
    const double third = box.width / 3;
    const double opacity = shape->kind == SHAPE_HEAT ? 0.15 + 0.85 * sqrt(shape->value / hottest)
                           : shape->kind == SHAPE_BAND && shape->value > 0 ? 0.45
                                                                           : 0.9;
    if (shape->kind == SHAPE_BAND)
        fprintf(
            svg->stream,
            "<path d=\"M%.1f %.2fc%.1f 0 %.1f %.2f %.1f %.2fv%.2fc%.1f 0 %.1f %.2f %.1f %.2fz\"",
            box.left, box.top, third, 2 * third, drop, box.width, drop, box.height, -third,
            -2 * third, -drop, -box.width, -drop);
    else
        fprintf(svg->stream, "<rect x=\"%.1f\" y=\"%.1f\" width=\"%.1f\" height=\"%.1f\"%s",
                box.left, box.top, box.width, box.height,
                shape->kind == SHAPE_BAR ? " stroke=\"white\"" : "");
    fprintf(svg->stream, " fill=\"%s\" opacity=\"%.2f\"/>\n", COLOURS[shape->ink], opacity);
}

static void writePicture(const Svg *svg, const Figure *figure) {
    const Frame *frame = &svg->frame;
    double hottest = 0;
    ARRAY_EACH (Shape, shape, figure->shapes)
        hottest = fmax(hottest, shape->value);
    ARRAY_EACH (Shape, shape, figure->shapes) {
        const double left = Frame_x(frame, shape->x0);
        const double top = Frame_y(frame, shape->high);
        writeShape(
            svg,
            (Box){left, top, Frame_x(frame, shape->x1) - left, Frame_y(frame, shape->low) - top},
            Frame_y(frame, shape->high + shape->rise) - top, shape, hottest);
    }
    writeLines(svg, figure, true);
    for (Mark mark = MARK_BACKDROP; mark <= MARK_CURSOR; mark++) {
        if (mark == MARK_WEAK)
            writeLines(svg, figure, false);
        ARRAY_EACH (Point, point, figure->points)
            if (point->mark == mark && Frame_shows(frame, point->x, point->y))
                writeMark(svg, Frame_x(frame, point->x), Frame_y(frame, point->y), mark,
                          point->ink);
    }
}

static void writeAxes(const Svg *svg) {
    const Frame *frame = &svg->frame;
    const Box box = frame->box;
    const double bottom = box.top + box.height;
    fprintf(svg->stream, "<path d=\"M%.1f %.1fV%.1fh%.1f\" fill=\"none\" stroke=\"#444444\"/>\n",
            box.left, box.top, bottom, box.width);
    const Ticks across = Axis_ticks(frame->x, 10);
    for (int32_t i = 0; i < across.count; i++) {
        fprintf(svg->stream, "<path d=\"M%.1f %.1fv5\" stroke=\"#444444\"/>",
                Frame_x(frame, across.at[i]), bottom);
        writeText(svg, Frame_x(frame, across.at[i]), bottom + 19, "text-anchor=\"middle\"",
                  across.text[i]);
    }
    const Ticks up = Axis_ticks(frame->y, 8);
    for (int32_t i = 0; i < up.count; i++) {
        fprintf(svg->stream, "<path d=\"M%.1f %.1fh-5\" stroke=\"#444444\"/>", box.left,
                Frame_y(frame, up.at[i]));
        writeText(svg, box.left - 8, Frame_y(frame, up.at[i]) + 4, "text-anchor=\"end\"",
                  up.text[i]);
    }
    writeText(svg, box.left + box.width / 2, bottom + 38, "text-anchor=\"middle\"", frame->x.title);
    writeText(svg, -box.top - box.height / 2, MARGIN,
              "text-anchor=\"middle\" transform=\"rotate(-90)\"", frame->y.title);
}

/* Returns the lines that it takes. Without a stream it only counts them. */
static int32_t writeLegend(const Svg *svg, const Figure *figure, double top) {
    double x = MARGIN;
    int32_t lines = figure->legend->len > 0;
    ARRAY_EACH (LegendEntry, entry, figure->legend) {
        const double width = 46 + measureText(NULL, entry->text, INK_PLAIN);
        if (x > MARGIN && x + width > WIDTH) {
            x = MARGIN;
            lines++;
        }
        const double y = top + (lines - 0.5) * LEGEND_LINE;
        if (svg && entry->kind == LEGEND_MARK)
            writeMark(svg, x + 12, y, (Mark)entry->symbol, entry->ink);
        else if (svg && entry->kind == LEGEND_STROKE)
            writeStroke(svg, (Line){x, y, x + 20, y, (Stroke)entry->symbol, entry->ink});
        else if (svg)
            writeShape(svg, (Box){x, y - 5, 20, 10}, 0,
                       &(Shape){.kind = (ShapeKind)entry->symbol, .value = 1, .ink = entry->ink},
                       2);
        if (svg)
            writeText(svg, x + 26, y + 4, "", entry->text);
        x += width;
    }
    return lines;
}

static Frame frameFor(const Figure *figure) {
    const double left = MARGIN + (figure->x.title ? AXIS_ROOM : 0);
    Frame frame = {
        figure->x, figure->y, {left, HEADER, WIDTH - MARGIN - left, figure->rows * ROW_HEIGHT}};
    if (figure->stretch == 0)
        return frame;
    const double across = frame.x.max - frame.x.min;
    const double up = frame.y.max - frame.y.min;
    frame.box.height = CLAMP(frame.box.width * up / across, SQUARE_SIDE / 2.0, SQUARE_SIDE);
    const double unit = fmax(across / frame.box.width, up / frame.box.height);
    const double spare = fmax(0, unit * frame.box.width / figure->stretch - across);
    frame.x.min -= spare / 2;
    frame.x.max += spare / 2;
    frame.y.min -= (unit * frame.box.height - up) / 2;
    frame.y.max += (unit * frame.box.height - up) / 2;
    return frame;
}

void Export_svg(FILE *stream, const Export *export) {
    const Figure *figure = Page_firstFigure(export->page);
    Svg svg = {stream, frameFor(figure)};
    const double legendTop = HEADER + svg.frame.box.height + 8 + (figure->x.title ? AXIS_ROOM : 0);
    const double height = legendTop + (writeLegend(NULL, figure, 0) + 1) * LEGEND_LINE + 8;
    fprintf(stream,
            "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%d\" height=\"%.0f\" viewBox=\"0 0 "
            "%d %.0f\" "
            "font-family=\"Helvetica, Arial, sans-serif\" font-size=\"%d\" fill=\"#222222\">\n"
            "<rect width=\"100%%\" height=\"100%%\" fill=\"white\"/>\n",
            WIDTH, height, WIDTH, height, FONT);
    writeText(&svg, MARGIN, 30, "font-size=\"16\" font-weight=\"bold\"", figure->title);
    writePicture(&svg, figure);
    if (figure->x.title)
        writeAxes(&svg);
    const Labeller labeller = {.gap = 8,
                               .lineHeight = FONT + 3,
                               .names = NAMES,
                               .measure = measureText,
                               .draw = writeLabel,
                               .device = &svg,
                               .markSize = 7};
    Frame_placeLabels(&svg.frame, figure, &labeller);
    writeLegend(&svg, figure, legendTop);
    g_autofree char *credit = export->credit ? g_strdup_printf("Data: %s", export->credit) : NULL;
    if (credit)
        writeText(&svg, WIDTH - MARGIN, height - 10,
                  "text-anchor=\"end\" font-size=\"10\" fill=\"#666666\"", credit);
    fputs("</svg>\n", stream);
}
