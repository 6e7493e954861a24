/* The vertices and sub-areas. */
#include "analysis/lookup.h"
#include "view/parts.h"

enum { LEADING = 10 };

/* Those with at least this share of a vertex are its pure authors. */
static const double PURE = 0.85;

/* Vertices and then sub-areas, as one list. */
typedef struct {
    GroupFamily family;
    int32_t index;
    const Group *group;
    const double *position;
    const char *kind;
} Landmark;

static Landmark landmarkAt(const Map *map, int64_t place) {
    if (place < map->k)
        return (Landmark){OF_VERTICES, (int32_t)place, &map->vertices[place],
                          map->corners + place * map->dimensions, "vertex"};
    place -= map->k;
    return (Landmark){OF_AREAS, (int32_t)place, &map->areas[place],
                      map->centres + place * map->dimensions, "cluster"};
}

Page *View_areas(Scope *scope, const Request *request G_GNUC_UNUSED, GError **error) {
    const Corpus *corpus = Scope_corpus(scope);
    View_prepare(scope, NEEDS_MAP | NEEDS_TERMS);
    const Map *map = Map_get(scope, error);
    const Citations *citations = map ? Lookup_citations(scope, error) : NULL;
    const char *const *keywords[2] = {citations ? Keywords_get(scope, OF_VERTICES, error) : NULL};
    keywords[OF_AREAS] = keywords[OF_VERTICES] ? Keywords_get(scope, OF_AREAS, error) : NULL;
    if (!map || !citations || !keywords[OF_AREAS])
        return NULL;
    Page *page = Page_new();
    Page_heading(page, "%d primary areas and %d sub-areas", map->k, map->areaCount);
    Table *table = Page_mainTable(
        page,
        COLUMNS(COLUMN("kind", NULL, TEXT), COLUMN("id", NULL, LABEL), COLUMN(NULL, "No.", TEXT),
                COLUMN("label", "Label", TEXT), COLUMN("x", NULL, REAL), COLUMN("y", NULL, REAL),
                COLUMN("size", "Size", COUNT), COLUMN("keywords", NULL, TEXT),
                COLUMN("papers", "Papers", COUNT), COLUMN("citations", "Cited", COUNT),
                COLUMN("growth", "Growth", PERCENT), COLUMN(NULL, "By year", TEXT),
                MINOR(NULL, "Keywords", TEXT), MINOR("leading_authors", "Leading authors", TEXT)));
    Parts_shareColumns(table, map->k);
    Parts_extraAxisColumns(table, map->dimensions);
    for (int32_t i = 0; i < map->k + map->areaCount; i++) {
        const Landmark at = landmarkAt(map, i);
        const GroupOutput output = Parts_groupOutput(page, corpus, citations, at.group);
        double shares[MAP_MAX_K];
        Map_shares(map, at.position, shares);
        Table_row(table, Ref_to(at.family == OF_AREAS ? REF_AREA : REF_VERTEX, at.index));
        Table_text(table, at.kind);
        Table_number(table, at.index + 1);
        Table_text(table,
                   Table_keep(table, "%s%d", at.family == OF_AREAS ? "" : "V", at.index + 1));
        Table_text(table, Parts_mapLabel(page, scope, map, at.family, at.index));
        Table_plane(table, at.position, map->dimensions);
        Table_number(table, at.group->size);
        Table_text(table, keywords[at.family][at.index]);
        Table_number(table, output.papers);
        Table_number(table, output.citations);
        Table_number(table, output.growth);
        Table_text(table, output.trend);
        Table_text(table, keywords[at.family][at.index]);
        g_autofree char *leaders = Group_leaders(at.group, corpus, "; ");
        Table_text(table, Table_keep(table, "%s", leaders));
        for (int32_t vertex = 0; vertex < map->k; vertex++)
            Table_number(table, shares[vertex]);
        Table_extraAxes(table, at.position, map->dimensions);
    }
    return page;
}

Page *View_areaMembers(Scope *scope, const Request *request, GError **error) {
    const Map *map = Map_get(scope, error);
    if (!map)
        return NULL;
    Page *page = Page_new();
    Page_heading(
        page,
        "The best connected pure authors of each vertex, and the leading authors of each sub-area");
    Table *table = Page_mainTable(
        page, COLUMNS(COLUMN("kind", "Kind", TEXT), COLUMN("id", "No.", LABEL), AUTHOR_COLUMNS,
                      COLUMN("degree", "Degree", COUNT), COLUMN("purity", "Purity", PERCENT)));
    for (int32_t i = 0; i < map->k + map->areaCount; i++) {
        const Landmark at = landmarkAt(map, i);
        for (int32_t j = 0, listed = 0; j < at.group->size && (request->all || listed < LEADING);
             j++) {
            const int32_t author = at.group->members[j];
            if (at.family == OF_VERTICES && Map_purity(map, author) < PURE)
                continue;
            listed++;
            Table_row(table, Ref_to(REF_AUTHOR, author));
            Table_text(table, at.kind);
            Table_number(table, at.index + 1);
            Table_author(table, Scope_corpus(scope), author);
            Table_number(table, Map_place(map, author).degree);
            Table_number(table, Map_purity(map, author));
        }
    }
    return page;
}
