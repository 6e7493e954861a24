/* One author's place on the map. */
#include "analysis/parameters.h"
#include "base/order.h"
#include "view/parts.h"

enum { BAR_LENGTH = 5, NEARBY = 4 };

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
    Parts_areaList(page, scope, map);
    if (author >= 0)
        Parts_nearest(page, scope, author, NEARBY);
    return page;
}
