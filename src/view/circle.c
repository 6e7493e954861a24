/* An author's coauthors, citers or citees, the closest first. */
#include "analysis/lookup.h"
#include "analysis/networks.h"
#include "view/parts.h"

bool Parts_tallyCircle(Scope *scope, int32_t author, Measure circle, Tally *tally, GError **error) {
    const Corpus *corpus = Scope_corpus(scope);
    if (circle != BY_COAUTHOR && !Networks_needCitations(scope, error))
        return false;
    const Graph *links = circle == BY_CITER ? Lookup_citers(scope, error) : corpus->references;
    if (!links)
        return false;
    const int32_t maxAuthors = Networks_freshness(scope).maxAuthors;
    if (corpus->edges)
        Tally_addRow(tally, corpus->edges, author);
    GRAPH_EACH (paper, corpus->papersOf, author) {
        const int32_t *others = circle == BY_COAUTHOR ? &paper : Graph_row(links, paper);
        const int32_t count = circle == BY_COAUTHOR ? 1 : Graph_degree(links, paper);
        for (int32_t i = 0; i < count; i++)
            if ((circle == BY_COAUTHOR || others[i] != paper) &&
                Graph_degree(corpus->authorsOf, others[i]) <= maxAuthors)
                Tally_addRow(tally, corpus->authorsOf, others[i]);
    }
    tally->count[author] = 0;
    Tally_rank(tally);
    tally->distinct -= tally->distinct > 0 && tally->seen[tally->distinct - 1] == author;
    return true;
}

Table *Parts_circle(Page *page, Scope *scope, const char *key, int32_t author, Measure circle,
                    int32_t most, GError **error) {
    const Corpus *corpus = Scope_corpus(scope);
    g_auto(Tally) tally = Tally_new(corpus->authorCount);
    if (!Parts_tallyCircle(scope, author, circle, &tally, error))
        return NULL;
    if (tally.distinct == 0)
        return Error_null(error, ERROR_UNSUPPORTED, "no %ss in this corpus", Measure_name(circle));
    const bool joint = circle == BY_COAUTHOR;
    Table *table = Page_table(page, key, COLUMNS(AUTHOR_COLUMNS));
    Table_addColumn(table, corpus->edges ? (Column)COLUMN("weight", "Weight", REAL)
                           : joint       ? (Column)COLUMN("papers", "Joint papers", COUNT)
                                         : (Column)COLUMN("citations", "Citations", COUNT));
    for (int32_t i = 0; i < MIN(most, tally.distinct); i++) {
        const int32_t other = tally.seen[i];
        Table_row(table, (Ref){REF_TIE, other, author, circle});
        Table_author(table, corpus, other);
        Table_number(table, corpus->edges
                                ? corpus->edges->weight[Graph_find(corpus->edges, author, other)]
                                : tally.count[other]);
    }
    return table;
}

Page *View_circle(Scope *scope, const Request *request, GError **error) {
    const Ref subject = request->subject;
    g_autoptr(Page) page = Page_new();
    Page_heading(page, "All %ss of %s", Measure_name((Measure)subject.detail),
                 Scope_corpus(scope)->authorName[subject.id]);
    page->main =
        Parts_circle(page, scope, NULL, subject.id, (Measure)subject.detail, INT32_MAX, error);
    return page->main ? g_steal_pointer(&page) : NULL;
}
