/* The page of any group of authors. */
#include "analysis/lookup.h"
#include "base/memory.h"
#include "view/parts.h"

enum { GROWTH_YEARS = 10, SPARK_BINS = 12 };

/* Growth compares the members' papers of the last ten years with those of the ten before, or the
 * two halves of a shorter corpus. */
GroupOutput Parts_groupOutput(Page *page, const Corpus *corpus, const Citations *citations,
                              const Group *group) {
    g_auto(Tally) papers = Tally_new(corpus->paperCount);
    for (int32_t i = 0; i < group->size; i++)
        Tally_addRow(&papers, corpus->papersOf, group->members[i]);
    const Years years = corpus->years;
    const int32_t span = years.last - years.first + 1;
    g_autofree int32_t *yearly = Memory_new0(int32_t, span);
    GroupOutput output = {papers.distinct, 0, NAN, NULL};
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
    const GroupOutput output = Parts_groupOutput(page, corpus, citations, group);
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
            Table_number(table, Map_purity(map, author));
        }
    }
    return page;
}
