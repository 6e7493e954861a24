/* The map's rows. */
#include "view/map_figure.h"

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

void Parts_areaList(Page *page, Scope *scope, const Map *map) {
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
        Parts_areaList(page, scope, map);
        Page_aside(page, "%s have no sub-area. The k-means sum of squares is %.3f.",
                   Text_counted(map->outliers, "outlier"), map->sumOfSquares);
    }
    return g_steal_pointer(&page);
}
