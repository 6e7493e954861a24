/* The map's rows, and one author's place on it. */
#include "view/map_figure.h"

#include "analysis/parameters.h"
#include "base/order.h"

enum { BAR_LENGTH = 5, NEARBY = 4 };

void Parts_extraAxisColumns(Table *table, int32_t dimensions) {
    for (int32_t axis = 3; axis <= dimensions; axis++)
        Table_addColumn(table, (Column)COLUMN(Table_keep(table, "r%d", axis), NULL, REAL));
}

void Parts_shareColumns(Table *table, int32_t k) {
    for (int32_t vertex = 1; vertex <= k; vertex++)
        Table_addColumn(table, (Column)COLUMN(Table_keep(table, "w%d", vertex), NULL, PERCENT));
}

void Table_plane(Table *table, const double *position, int32_t dimensions) {
    Table_number(table, position[0]);
    Table_number(table, dimensions > 1 ? position[1] : NAN);
}

void Table_extraAxes(Table *table, const double *position, int32_t dimensions) {
    for (int32_t axis = 2; axis < dimensions; axis++)
        Table_number(table, position[axis]);
}

static bool addRows(Page *page, Scope *scope, const Map *map, bool all, GError **error) {
    const Corpus *corpus = Scope_corpus(scope);
    const Places *places = all ? Places_get(scope, error) : NULL;
    if (all && !places)
        return false;
    Table *table =
        Page_mainTable(page, COLUMNS(COLUMN("author_id", NULL, TEXT), COLUMN("name", NULL, TEXT),
                                     COLUMN("degree", NULL, COUNT), COLUMN("x", NULL, REAL),
                                     COLUMN("y", NULL, REAL), COLUMN("cluster", NULL, LABEL)));
    Parts_shareColumns(table, map->k);
    Table_addColumn(table, (Column)COLUMN("projected", NULL, LABEL));
    Parts_extraAxisColumns(table, map->dimensions);
    for (int32_t author = 0; author < corpus->authorCount; author++) {
        const Place place = places ? Places_of(places, author, NULL) : Map_place(map, author);
        if (!place.position)
            continue;
        double shares[MAP_MAX_K];
        Map_shares(map, place.position, shares);
        Table_authorRow(table, corpus, author);
        Table_number(table, place.degree);
        Table_plane(table, place.position, map->dimensions);
        Table_number(table, place.area < 0 ? NAN : place.area + 1.0);
        for (int32_t vertex = 0; vertex < map->k; vertex++)
            Table_number(table, place.area < 0 ? NAN : shares[vertex]);
        Table_number(table, place.projected);
        Table_extraAxes(table, place.position, map->dimensions);
    }
    return true;
}

static void addAreaList(Page *page, Scope *scope, const Map *map) {
    Table *table =
        Page_mainTable(page, COLUMNS(COLUMN("id", "No.", LABEL), COLUMN("label", "Sub-area", TEXT),
                                     COLUMN("size", "Size", COUNT)));
    for (int32_t area = 0; area < map->areaCount; area++) {
        Table_row(table, Ref_to(REF_AREA, area));
        Table_number(table, area + 1);
        Table_text(table, Parts_mapLabel(page, scope, map, OF_AREAS, area));
        Table_number(table, map->areas[area].size);
    }
}

Page *View_map(Scope *scope, const Request *request, GError **error) {
    const Map *map = Map_get(scope, error);
    if (!map)
        return NULL;
    g_autoptr(Page) page = Page_new();
    if ((request->parts & PART_FIGURE) && !MapFigure_add(page, scope, request, map, error))
        return NULL;
    if ((request->parts & PART_DATA) && !addRows(page, scope, map, request->all, error))
        return NULL;
    if (request->parts & PART_TEXT) {
        addAreaList(page, scope, map);
        Page_aside(page, "%s have no sub-area. The k-means sum of squares is %.3f.",
                   Text_counted(map->outliers, "outlier"), map->sumOfSquares);
    }
    return g_steal_pointer(&page);
}

static void addMix(Page *page, Scope *scope, const Map *map, const double *shares, int32_t author,
                   bool bars) {
    g_autofree int32_t *order = Order_falling(shares, map->k);
    g_autoptr(GString) mix = g_string_new(NULL);
    for (int32_t i = 0; i < map->k; i++) {
        const char *label = Parts_mapLabel(page, scope, map, OF_VERTICES, order[i]);
        const char *percent = Number_text(shares[order[i]], CELL_PERCENT);
        if (bars) {
            Page_note(page, "%s%4s %s", Page_bar(page, shares[order[i]], BAR_LENGTH), percent,
                      label);
            Page_link(page, Ref_to(REF_VERTEX, order[i]));
        } else if (shares[order[i]] >= 0.005) {
            g_string_append_printf(mix, "%s%s\u00a0%s", i ? "; " : "", percent, label);
        }
    }
    if (!bars)
        Page_field(page, "Mix", Ref_to(REF_PLACE, author), "%s", mix->str);
}

void Parts_placeFields(Page *page, Scope *scope, int32_t author, bool bars) {
    GError *reason = NULL;
    const Places *places = Places_get(scope, &reason);
    const Map *map = places ? places->map : NULL;
    const Place place = places ? Places_of(places, author, &reason) : (Place){.area = -1};
    const bool inside = map && place.area >= 0;
    double shares[MAP_MAX_K];
    if (inside)
        Map_shares(map, place.position, shares);
    Page_number(page, "x", NULL, CELL_REAL, place.position ? place.position[0] : NAN);
    Page_number(page, "y", NULL, CELL_REAL,
                map && place.position && map->dimensions > 1 ? place.position[1] : NAN);
    Page_number(page, "projected", NULL, CELL_LABEL,
                place.position ? (double)place.projected : NAN);
    Page_number(page, "cluster", NULL, CELL_LABEL, inside ? place.area + 1.0 : NAN);
    Page_text(page, "sub_area", "Sub-area",
              inside ? Parts_mapLabel(page, scope, map, OF_AREAS, place.area) : NULL);
    for (int32_t vertex = 0; vertex < Parameter_whole(scope, KEY_MAP_K); vertex++)
        Page_number(
            page, Page_keep(page, "w%d", vertex + 1),
            map ? Page_keep(page, "  %s", Parts_mapLabel(page, scope, map, OF_VERTICES, vertex))
                : NULL,
            CELL_PERCENT, inside ? shares[vertex] : NAN);
    const char *label = bars ? "" : "Sub-area";
    if (!inside) {
        if (!reason)
            Error_set(&reason, ERROR_UNSUPPORTED,
                      "an outlier, perhaps of a field that the map does not span, so no sub-area "
                      "and no mix of areas");
        Page_reason(page, label, &reason);
        Page_link(page, place.position ? Ref_to(REF_PLACE, author) : NO_REF);
        return;
    }
    const bool weak = place.degree < Parameter_whole(scope, KEY_MIN_SUPPORT);
    Page_field(page, label, Ref_to(REF_AREA, place.area), "%s%s",
               Parts_areaName(page, scope, map, place.area),
               weak ? Page_keep(page, " (%sfrom only %s)", place.projected ? "projected " : "",
                                Text_counted(place.degree, "edge"))
               : place.projected ? " (projected)"
                                 : "");
    addMix(page, scope, map, shares, author, bars);
}

void Parts_nearest(Page *page, Scope *scope, int32_t author, int32_t most) {
    const Places *places = Places_get(scope, NULL);
    const double *position = places ? Places_of(places, author, NULL).position : NULL;
    if (!position)
        return;
    g_autofree int32_t *authors = g_new(int32_t, most);
    const int32_t count = Map_nearest(places->map, position, author, authors, most);
    Page_heading(page, "Nearest on the map");
    Page_link(page, Ref_to(REF_PLACE, author));
    Parts_authors(page, scope, "nearest", authors, count, false, NULL);
}

Page *View_place(Scope *scope, const Request *request, GError **error) {
    const int32_t author = Ref_author(request->cursor) >= 0 ? request->cursor.id : request->author;
    const Map *map = Map_get(scope, error);
    if (!map)
        return NULL;
    Page *page = Page_new();
    if (author >= 0) {
        Page_heading(page, "%s", Scope_corpus(scope)->authorName[author]);
        Page_link(page, Ref_to(REF_AUTHOR, author));
        Parts_placeFields(page, scope, author, true);
    }
    addAreaList(page, scope, map);
    if (author >= 0)
        Parts_nearest(page, scope, author, NEARBY);
    return page;
}
