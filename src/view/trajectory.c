/* Trajectories: their knots, their figure, and drift in words. */
#include "view/map_figure.h"

enum { TRACK_ROWS = 30 };

static const double *knotPosition(const Trajectories *all, const Track *track, int64_t knot) {
    return track->positions + knot * all->reference->dimensions;
}

/* A move counts once it is longer than a sub-area is wide: twice their root mean square radius. */
const char *Parts_drift(Page *page, Scope *scope, int32_t author, GError **error) {
    const Trajectories *all = Trajectories_get(scope, error);
    const Map *map = all ? Map_get(scope, error) : NULL;
    const Track *track = map ? Trajectories_track(all, author, error) : NULL;
    if (!track)
        return NULL;
    if (track->strong < 2)
        return Error_null(error, ERROR_UNSUPPORTED,
                          "%s of %s rests on %d edges or more, and a drift needs two",
                          track->strong ? "only one" : "none", Text_counted(track->count, "knot"),
                          all->minSupport);
    const double width = 2 * sqrt(map->sumOfSquares / (map->reference->size - map->outliers));
    const int32_t from = Map_areaAt(map, knotPosition(all, track, track->firstStrong));
    const int32_t to = Map_areaAt(map, knotPosition(all, track, track->lastStrong));
    const char *start = from < 0 ? "the fringe" : Parts_mapLabel(page, scope, map, OF_AREAS, from);
    const char *end = to < 0 ? "the fringe" : Parts_mapLabel(page, scope, map, OF_AREAS, to);
    const char *words =
        track->endDistance > width
            ? (from == to ? Page_keep(page, "a lasting move within %s", start)
                          : Page_keep(page, "a lasting move from %s to %s", start, end))
            : Page_keep(page,
                        track->maxDistance > width ? "a passing move, then back near %s"
                                                   : "stayed near %s",
                        start);
    return Page_keep(page, "%s (%.2f, at most %.2f)", words, track->endDistance,
                     track->maxDistance);
}

static Point knotPoint(const Plane *plane, const Trajectories *all, const Track *track,
                       int32_t knot, Ink ink) {
    const int32_t support = track->knots[knot].support;
    return Plane_point(plane, knotPosition(all, track, knot), support,
                       support < all->minSupport ? MARK_WEAK : MARK_KNOT, ink);
}

/* A line joins the strong knots; the weak ones stand alone, and may lie out of view. */
static void addTrack(Figure *figure, const Plane *plane, const Trajectories *all,
                     const Track *track, Ink ink) {
    Point previous = {.mark = MARK_WEAK};
    for (int32_t knot = 0; knot < track->count; knot++) {
        const Point point = knotPoint(plane, all, track, knot, ink);
        Figure_point(figure, point);
        if (point.mark == MARK_WEAK)
            Figure_explain(figure, LEGEND_MARK, MARK_WEAK, INK_PLAIN, "weak knot");
        if (point.mark != MARK_WEAK || track->strong == 0)
            Figure_include(figure, point.x, point.y);
        if (point.mark == MARK_WEAK)
            continue;
        if (previous.mark != MARK_WEAK)
            Figure_line(figure,
                        (Line){previous.x, previous.y, point.x, point.y, STROKE_SOLID, ink});
        previous = point;
    }
}

/* The first, the last and the middle knot carry their window's number, and the last the name too.
 */
static void labelTrack(Figure *figure, Page *page, const Plane *plane, const Trajectories *all,
                       const Track *track, const char *name, Ink ink, int32_t window) {
    const int32_t first = track->strong ? track->firstStrong : 0;
    const int32_t last = track->strong ? track->lastStrong : track->count - 1;
    for (int32_t knot = 0; knot < track->count; knot++) {
        Point point = knotPoint(plane, all, track, knot, INK_ACCENT);
        point.mark = MARK_CURSOR;
        if (track->knots[knot].window + 1 == window)
            Figure_point(figure, point);
    }
    const int32_t numbered[3] = {last, first, (first + last) / 2};
    for (int32_t i = 0; i < MIN(3, last - first + 1); i++) {
        const Point point = knotPoint(plane, all, track, numbered[i], ink);
        Figure_label(figure, point.x, point.y,
                     Page_keep(page, "%d%s%s", track->knots[numbered[i]].window + 1, i ? "" : " ",
                               i ? "" : name),
                     LABEL_BESIDE, ink);
    }
}

bool Parts_trajectoryFigure(Page *page, Scope *scope, const Request *request, int32_t rows,
                            GError **error) {
    const Corpus *corpus = Scope_corpus(scope);
    const Trajectories *all = Trajectories_get(scope, error);
    const Map *map = all ? Map_get(scope, error) : NULL;
    Plane plane;
    if (!map || !Plane_choose(&plane, map, request, error))
        return false;
    int32_t count;
    g_autofree int32_t *authors = Request_authors(request, &count);
    const bool small = rows < TRACK_ROWS;
    if (small && !Trajectories_track(all, authors[0], error))
        return false;
    const int32_t window = request->variant <= all->windowCount ? request->variant : 0;
    Figure *figure = MapFigure_new(
        page, &plane,
        window ? Page_keep(page, "Trajectories, at window %d: %s", window,
                           Years_text(all->windows[window - 1]))
               : Page_keep(page, "Trajectories, 1 (%s) to %d (%s)", Years_text(all->windows[0]),
                           all->windowCount, Years_text(all->windows[all->windowCount - 1])),
        rows);
    Figure_explain(figure, LEGEND_MARK, MARK_KNOT, INK_PLAIN, "knot, numbered by window");
    for (int32_t node = 0; !small && node < map->reference->size; node++) {
        const Place place = Map_place(map, map->reference->network->nodes[node]);
        Figure_point(figure,
                     Plane_point(&plane, place.position, place.degree, MARK_BACKDROP, INK_FAINT));
    }
    for (int32_t i = 0; i < count; i++) {
        if (!all->tracks[authors[i]])
            continue;
        addTrack(figure, &plane, all, all->tracks[authors[i]], Ink_ofGroup(i));
        labelTrack(figure, page, &plane, all, all->tracks[authors[i]],
                   corpus->authorName[authors[i]], Ink_ofGroup(i), window);
    }
    MapFigure_addLandmarks(figure, page, scope, &plane, INK_FAINT);
    Figure_pad(figure, 0.04, 0.04);
    return true;
}

static void addKnots(Table *table, const Corpus *corpus, const Trajectories *all, int32_t author) {
    const Track *track = all->tracks[author];
    for (int32_t knot = 0; track && knot < track->count; knot++) {
        const Years years = all->windows[track->knots[knot].window];
        Table_authorRow(table, corpus, author);
        Table_number(table, track->knots[knot].window + 1);
        Table_number(table, years.first);
        Table_number(table, years.last);
        Table_plane(table, knotPosition(all, track, knot), all->reference->dimensions);
        Table_number(table, track->knots[knot].support);
        Table_extraAxes(table, knotPosition(all, track, knot), all->reference->dimensions);
    }
}

static void describeTrack(Page *page, Scope *scope, const Trajectories *all, int32_t author,
                          int32_t window) {
    g_autoptr(GError) reason = NULL;
    const char *drift = Parts_drift(page, scope, author, &reason);
    Page_heading(page, "%s", Scope_corpus(scope)->authorName[author]);
    Page_link(page, Ref_to(REF_AUTHOR, author));
    if (drift)
        Page_note(page, "%s", drift);
    else
        Page_aside(page, "%s", reason->message);
    const Track *track = all->tracks[author];
    const Map *map = Map_get(scope, NULL);
    if (!track || !map)
        return;
    Table *table = Page_table(page, NULL,
                              COLUMNS(COLUMN(NULL, "No.", TEXT), COLUMN(NULL, "Years", TEXT),
                                      COLUMN(NULL, "Edges", COUNT), COLUMN(NULL, "Sub-area", TEXT),
                                      MINOR(NULL, "x", REAL), MINOR(NULL, "y", REAL)));
    for (int32_t i = 0; i < track->count; i++) {
        const Knot knot = track->knots[i];
        Table_row(table, NO_REF);
        Table_text(table, Table_keep(table, "%s%2d", knot.window + 1 == window ? ">" : " ",
                                     knot.window + 1));
        Table_text(table, Table_keep(table, "%s", Years_text(all->windows[knot.window])));
        Table_number(table, knot.support);
        Table_text(table, knot.support < all->minSupport
                              ? "weak"
                              : Parts_areaName(page, scope, map,
                                               Map_areaAt(map, knotPosition(all, track, i))));
        Table_plane(table, knotPosition(all, track, i), map->dimensions);
    }
}

/* For a picture of everyone's trajectories, those of the best connected stand in. */
static Request withLeaders(const Request *request, const Map *map, int32_t *leaders) {
    Request chosen = *request;
    chosen.marked = leaders;
    chosen.markedCount = 0;
    for (int32_t vertex = 0; vertex < map->k; vertex++)
        for (int32_t i = 0; i < MIN(2, map->vertices[vertex].size); i++)
            leaders[chosen.markedCount++] = map->vertices[vertex].members[i];
    return chosen;
}

Page *View_trajectory(Scope *scope, const Request *request, GError **error) {
    const Corpus *corpus = Scope_corpus(scope);
    const Trajectories *all = Trajectories_get(scope, error);
    const bool leading = request->all && !(request->parts & PART_DATA);
    const Map *map = all && leading ? Map_get(scope, error) : NULL;
    if (!all || (leading && !map))
        return NULL;
    int32_t leaders[2 * MAP_MAX_K];
    const Request chosen = map ? withLeaders(request, map, leaders) : *request;
    g_autoptr(Page) page = Page_new();
    if ((request->parts & PART_FIGURE) &&
        !Parts_trajectoryFigure(page, scope, &chosen, TRACK_ROWS, error))
        return NULL;
    int32_t count;
    g_autofree int32_t *authors = Request_authors(&chosen, &count);
    if (leading)
        Page_aside(page, "These are the best connected authors of each primary area. CSV and JSON "
                         "hold everyone.");
    for (int32_t i = 0; (request->parts & PART_TEXT) && i < count; i++)
        describeTrack(page, scope, all, authors[i], request->variant);
    if (request->parts & PART_DATA) {
        Table *table =
            Page_mainTable(page, COLUMNS(AUTHOR_COLUMNS, COLUMN("window", NULL, LABEL),
                                         COLUMN("first_year", NULL, LABEL),
                                         COLUMN("last_year", NULL, LABEL), COLUMN("x", NULL, REAL),
                                         COLUMN("y", NULL, REAL), COLUMN("support", NULL, COUNT)));
        Parts_extraAxisColumns(table, all->reference->dimensions);
        Table_expect(table, request->all ? all->knotCount : 0);
        for (int32_t i = 0; i < (request->all ? corpus->authorCount : count); i++)
            addKnots(table, corpus, all, request->all ? i : authors[i]);
    }
    return g_steal_pointer(&page);
}
