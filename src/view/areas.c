/* The vertices and sub-areas, and the page of any group of authors. */
#include "analysis/lookup.h"
#include "base/memory.h"
#include "view/parts.h"

enum { LEADING = 10, NAMED = 3, GROWTH_YEARS = 10, SPARK_BINS = 12 };

/* Those with at least this share of a vertex are its pure authors. */
static const double PURE = 0.85;

typedef struct {
    int32_t papers;
    double citations;
    double growth;
    const char *trend;
} Output;

/* Growth compares the members' papers of the last ten years with those of the ten before, or the
 * two halves of a shorter corpus. */
static Output measureOutput(Page *page, const Corpus *corpus, const Citations *citations,
                            const Group *group) {
    g_auto(Tally) papers = Tally_new(corpus->paperCount);
    for (int32_t i = 0; i < group->size; i++)
        Tally_addRow(&papers, corpus->papersOf, group->members[i]);
    const Years years = corpus->years;
    const int32_t span = years.last - years.first + 1;
    g_autofree int32_t *yearly = Memory_new0(int32_t, span);
    Output output = {papers.distinct, 0, NAN, NULL};
    for (int32_t i = 0; i < papers.distinct; i++) {
        output.citations += citations->ofPaper[papers.seen[i]];
        if (corpus->year[papers.seen[i]] != CORPUS_NO_YEAR)
            yearly[corpus->year[papers.seen[i]] - years.first]++;
    }
    const int32_t half = MIN(GROWTH_YEARS, span / 2);
    double sums[2] = {0, 0};
    for (int32_t i = 0; i < 2 * half; i++)
        sums[i / half] += yearly[span - 1 - i];
    if (sums[1] > 0)
        output.growth = sums[0] / sums[1] - 1;
    output.trend = span > 1 ? Page_sparkline(page, yearly, span, SPARK_BINS) : NULL;
    return output;
}

static const char *leadingNames(Page *page, const Corpus *corpus, const Group *group) {
    g_autoptr(GString) names = g_string_new(NULL);
    for (int32_t i = 0; i < MIN(group->size, NAMED); i++)
        g_string_append_printf(names, "%s%s", i ? "; " : "", corpus->authorName[group->members[i]]);
    return Page_keep(page, "%s", names->str);
}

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

static void prepareMap(Scope *scope) {
    Map_get(scope, NULL);
}

Page *View_areas(Scope *scope, const Request *request G_GNUC_UNUSED, GError **error) {
    const Corpus *corpus = Scope_corpus(scope);
    Scope_prefetch(scope, (const Demand[]){prepareMap, Keywords_prepare}, 2);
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
        const Output output = measureOutput(page, corpus, citations, at.group);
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
        Table_text(table, leadingNames(page, corpus, at.group));
        for (int32_t vertex = 0; vertex < map->k; vertex++)
            Table_number(table, shares[vertex]);
        Table_extraAxes(table, at.position, map->dimensions);
    }
    return page;
}

static double purityOf(const Map *map, int32_t author) {
    const double *shares = map->shares + (int64_t)map->reference->nodeOf[author] * map->k;
    double purity = 0;
    for (int32_t vertex = 0; vertex < map->k; vertex++)
        purity = fmax(purity, shares[vertex]);
    return purity;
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
            if (at.family == OF_VERTICES && purityOf(map, author) < PURE)
                continue;
            listed++;
            Table_row(table, Ref_to(REF_AUTHOR, author));
            Table_text(table, at.kind);
            Table_number(table, at.index + 1);
            Table_author(table, Scope_corpus(scope), author);
            Table_number(table, Map_place(map, author).degree);
            Table_number(table, purityOf(map, author));
        }
    }
    return page;
}

Page *View_group(Scope *scope, const Request *request, GError **error) {
    const Corpus *corpus = Scope_corpus(scope);
    const Ref subject = request->subject;
    const Group *group = Parts_group(scope, subject, error);
    const Citations *citations = group ? Lookup_citations(scope, error) : NULL;
    if (!citations)
        return NULL;
    const GroupFamily family = subject.kind == REF_VERTEX ? OF_VERTICES
                               : subject.kind == REF_AREA ? OF_AREAS
                                                          : OF_NODES;
    const Map *map = family == OF_NODES ? NULL : Map_get(scope, NULL);
    Page *page = Page_new();
    if (map) {
        Page_heading(page, "%s %d: %s", family == OF_AREAS ? "Sub-area" : "Vertex", subject.id + 1,
                     Parts_mapLabel(page, scope, map, family, subject.id));
    } else {
        const TreeNode *node = Tree_get(scope, NULL)->nodes[subject.id];
        Page_heading(page, "Community %s: %s", node->name, Parts_nodeLabel(scope, node));
    }
    const Output output = measureOutput(page, corpus, citations, group);
    Page_field(page, "Size", NO_REF, "%s, with %s cited %s", Text_counted(group->size, "author"),
               Text_counted(output.papers, "paper"),
               Text_counted((int64_t)output.citations, "time"));
    if (output.trend)
        Page_field(page, "By year", NO_REF, "%d %s %d", corpus->years.first, output.trend,
                   corpus->years.last);
    Parts_keywordField(page, scope, family, subject.id);
    Parts_interestField(page, scope, group->members, group->size);
    Table *table = Page_mainTable(page, COLUMNS(AUTHOR_COLUMNS, COLUMN("papers", "Papers", COUNT),
                                                COLUMN("citations", "Cited", COUNT)));
    if (map)
        Table_addColumns(
            table, COLUMNS(COLUMN("degree", "Degree", COUNT), COLUMN("purity", "Purity", PERCENT)));
    for (int32_t i = 0; i < group->size; i++) {
        const int32_t author = group->members[i];
        Table_authorRow(table, corpus, author);
        Table_number(table, Graph_degree(corpus->papersOf, author));
        Table_number(table, citations->ofAuthor[author]);
        if (map) {
            Table_number(table, Map_place(map, author).degree);
            Table_number(table, purityOf(map, author));
        }
    }
    return page;
}
