#include "view/map_figure.h"

#include "base/order.h"
#include "numeric/kmeans.h"
#include "numeric/simplex.h"

enum { MAP_ROWS = 32 };

bool Plane_choose(Plane *plane, const Map *map, const Request *request, GError **error) {
    const bool chosen = request->axes[0] != request->axes[1];
    if (chosen && MAX(request->axes[0], request->axes[1]) >= map->dimensions)
        return Error_false(error, ERROR_USAGE, "a map with map.k=%d has only %d ax%s", map->k,
                           map->dimensions, map->dimensions == 1 ? "is" : "es");
    *plane = (Plane){map, chosen ? request->axes[0] : 0,
                     chosen                ? request->axes[1]
                     : map->dimensions > 1 ? 1
                                           : -1};
    return true;
}

Point Plane_point(const Plane *plane, const double *position, int32_t degree, Mark mark, Ink ink) {
    return (Point){position[plane->across], plane->up < 0 ? log10(degree) : position[plane->up],
                   mark, ink, NO_REF};
}

static const char *axisName(Page *page, int32_t axis) {
    return axis < 0    ? "degree"
           : axis == 0 ? "x"
           : axis == 1 ? "y"
                       : Page_keep(page, "r%d", axis + 1);
}

Figure *MapFigure_new(Page *page, const Plane *plane, const char *title, int32_t rows) {
    const Map *map = plane->map;
    Figure *figure = Page_figure(page, title, rows);
    figure->x.title = axisName(page, plane->across);
    figure->y.title = axisName(page, plane->up);
    figure->y.logarithmic = plane->up < 0;
    figure->stretch = plane->up >= 0 ? 2.5 : 0;
    for (int32_t node = 0; node < map->reference->size; node++) {
        const Place place = Map_place(map, map->reference->network->nodes[node]);
        const Point point = Plane_point(plane, place.position, place.degree, MARK_DOT, INK_PLAIN);
        if (place.area >= 0)
            Figure_include(figure, point.x, point.y);
    }
    if (plane->up < 0)
        Figure_include(figure, figure->x.min, 0);
    return figure;
}

void MapFigure_addLandmarks(Figure *figure, Page *page, Scope *scope, const Plane *plane, Ink ink) {
    const Map *map = plane->map;
    Point corners[MAP_MAX_K];
    for (int64_t i = 0; i < map->k; i++) {
        corners[i] = Plane_point(plane, map->corners + i * map->dimensions, 1, MARK_DOT, ink);
        for (int32_t j = 0; j < i; j++)
            Figure_line(figure, (Line){corners[j].x, corners[j].y, corners[i].x, corners[i].y,
                                       STROKE_SOLID, ink});
    }
    Figure_explain(figure, LEGEND_STROKE, STROKE_SOLID, ink,
                   map->k == 3 ? "triangle of primary areas" : "span of the primary areas");
    for (int32_t area = 0; ink != INK_FAINT && area < map->areaCount; area++) {
        const Point centre =
            Plane_point(plane, map->centres + (int64_t)area * map->dimensions, 3, MARK_DOT, ink);
        Figure_label(figure, centre.x, centre.y, Parts_areaName(page, scope, map, area), LABEL_ON,
                     INK_STRONG);
        Figure_abbreviate(figure, Page_keep(page, "%d", area + 1));
    }
    for (int32_t i = 0; i < map->k; i++) {
        g_autofree char *label = g_utf8_strup(Parts_mapLabel(page, scope, map, OF_VERTICES, i), -1);
        Figure_label(figure, corners[i].x, corners[i].y, Page_keep(page, "%s", label), LABEL_BESIDE,
                     ink == INK_FAINT ? INK_PLAIN : INK_STRONG);
    }
}

/* Voronoi borders, cut off where few members of either side are left. */
static void addBorders(Figure *figure, const Map *map) {
    enum { STEPS = 64 };
    double reach[KMEANS_MAX_CLUSTERS] = {0}; /* squared */
    for (int64_t node = 0; node < map->reference->size; node++) {
        const int64_t area = map->areaOf[node];
        if (area >= 0)
            reach[area] += 3 *
                           KMeans_squaredDistance(map->reference->positions + 2 * node,
                                                  map->centres + 2 * area, 2) /
                           map->areas[area].size;
    }
    const double box[4] = {figure->x.min, figure->y.min, figure->x.max, figure->y.max};
    for (int32_t left = 0; left < map->areaCount; left++) {
        for (int32_t right = 0; right < left; right++) {
            double ends[4];
            if (!Simplex_border(map->centres, map->areaCount, left, right, box, ends))
                continue;
            Line line = {NAN, NAN, NAN, NAN, STROKE_DOTTED, INK_FAINT};
            for (int32_t step = 0; step <= STEPS; step++) {
                const double at[2] = {ends[0] + (ends[2] - ends[0]) * step / STEPS,
                                      ends[1] + (ends[3] - ends[1]) * step / STEPS};
                if (KMeans_squaredDistance(at, map->centres + 2 * (int64_t)left, 2) <=
                    fmax(reach[left], reach[right]))
                    line = (Line){isnan(line.x0) ? at[0] : line.x0,
                                  isnan(line.y0) ? at[1] : line.y0,
                                  at[0],
                                  at[1],
                                  line.stroke,
                                  line.ink};
            }
            if (!isnan(line.x0))
                Figure_line(figure, line);
        }
    }
    Figure_explain(figure, LEGEND_STROKE, STROKE_DOTTED, INK_FAINT, "sub-area border");
}

static void addAuthor(Figure *figure, const Plane *plane, Place place, int32_t author, bool muted) {
    Point point = Plane_point(plane, place.position, place.degree, MARK_DOT,
                              muted ? INK_FAINT : Ink_ofGroup(place.area));
    point.ref = Ref_to(REF_AUTHOR, author);
    Figure_point(figure, point);
}

/* The subject's members stand out by their mark, and all others fade. */
static void addMembers(Figure *figure, Page *page, const Plane *plane, const Places *places,
                       const Group *group) {
    for (int32_t i = 0; i < group->size; i++) {
        const Place place = places ? Places_of(places, group->members[i], NULL)
                                   : Map_place(plane->map, group->members[i]);
        if (place.position)
            Figure_point(figure, Plane_point(plane, place.position, place.degree, MARK_MEMBER,
                                             Ink_ofGroup(place.area)));
    }
    Figure_explain(figure, LEGEND_MARK, MARK_MEMBER, INK_PLAIN,
                   Page_keep(page, "in %s", group->tag));
}

bool MapFigure_add(Page *page, Scope *scope, const Request *request, const Map *map,
                   GError **error) {
    const Corpus *corpus = Scope_corpus(scope);
    const Reference *reference = map->reference;
    Plane plane;
    if (!Plane_choose(&plane, map, request, error))
        return false;
    int32_t count;
    g_autofree int32_t *pointed = Request_pointedOut(request, &count);
    const Ref subject = request->cursor.kind == REF_AREA || request->cursor.kind == REF_VERTEX
                            ? request->cursor
                            : request->subject;
    const Group *group = Parts_group(scope, subject, NULL);
    const Places *places = request->all || count > 0 || group ? Places_get(scope, NULL) : NULL;
    Figure *figure = MapFigure_new(page, &plane,
                                   Page_keep(page, "Research map%s%s, %s", corpus->edges ? "" : " ",
                                             corpus->edges ? "" : Years_text(reference->years),
                                             Text_counted(reference->size, "author")),
                                   MAP_ROWS);
    Figure_explain(figure, LEGEND_MARK, MARK_DOT, INK_PLAIN, "author");
    if (plane.across == 0 && map->dimensions == 2)
        addBorders(figure, map);
    for (int32_t author = 0; request->all && places && author < corpus->authorCount; author++) {
        const Place place = Places_of(places, author, NULL);
        if (place.projected)
            addAuthor(figure, &plane, place, author, true);
    }
    if (request->all)
        Figure_explain(figure, LEGEND_MARK, MARK_DOT, INK_FAINT, "projected or outlier");
    for (int32_t node = 0; node < reference->size; node++)
        addAuthor(figure, &plane, Map_place(map, reference->network->nodes[node]),
                  reference->network->nodes[node], group);
    if (group)
        addMembers(figure, page, &plane, places, group);
    for (int32_t i = 0; i < count; i++) {
        const Place place =
            places ? Places_of(places, pointed[i], NULL) : Map_place(map, pointed[i]);
        if (!place.position)
            continue;
        const Point point = Plane_point(&plane, place.position, place.degree, MARK_DOT, INK_PLAIN);
        Parts_pointOut(figure, corpus, request, pointed[i], point.x, point.y);
        Figure_include(figure, point.x, point.y);
    }
    MapFigure_addLandmarks(figure, page, scope, &plane, INK_PLAIN);
    g_autofree int32_t *degrees = Graph_degrees(reference->network->graph);
    g_autofree int32_t *order = Order_fallingCounts(degrees, reference->size);
    for (int32_t i = 0; i < reference->size; i++) {
        const int32_t author = reference->network->nodes[order[i]];
        const Point point = Plane_point(&plane, Map_place(map, author).position, degrees[order[i]],
                                        MARK_DOT, INK_PLAIN);
        Figure_name(figure, point.x, point.y, corpus->authorName[author]);
    }
    Figure_pad(figure, 0.04, 0.04);
    return true;
}
