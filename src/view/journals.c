/* The journal table. */
#include "analysis/lookup.h"
#include "base/order.h"
#include "view/parts.h"

Page *View_journals(Scope *scope, const Request *request G_GNUC_UNUSED, GError **error) {
    const Corpus *corpus = Scope_corpus(scope);
    if (corpus->journalCount == 0)
        return Error_null(error, ERROR_UNSUPPORTED, "the data names no journals");
    const Citations *citations = Lookup_citations(scope, error);
    if (!citations)
        return NULL;
    g_autoptr(Graph) papers =
        Graph_fromLabels(corpus->journalCount, corpus->journal, corpus->paperCount);
    g_autofree int32_t *sizes = Graph_degrees(papers);
    g_autofree int32_t *order = Order_fallingCounts(sizes, corpus->journalCount);
    g_auto(Tally) authors = Tally_new(corpus->authorCount);
    Page *page = Page_new();
    Page_heading(page, "%s", Text_counted(corpus->journalCount, "journal"));
    Table *table = Page_mainTable(
        page, COLUMNS(COLUMN("journal", "Journal", TEXT), COLUMN("papers", "Papers", COUNT),
                      COLUMN("authors", "Authors", COUNT), COLUMN("first_year", "First", LABEL),
                      COLUMN("last_year", "Last", LABEL), COLUMN("citations", "Cited", COUNT),
                      MINOR("citations_per_paper", "Per paper", REAL)));
    for (int32_t i = 0; i < corpus->journalCount; i++) {
        const int32_t journal = order[i];
        const Years years = Corpus_yearsOf(corpus, Graph_row(papers, journal), sizes[journal]);
        double cited = 0;
        GRAPH_EACH (paper, papers, journal) {
            Tally_addRow(&authors, corpus->authorsOf, paper);
            cited += citations->ofPaper[paper];
        }
        Table_row(table, Ref_to(REF_JOURNAL, journal));
        Table_text(table, corpus->journalName[journal]);
        Table_number(table, sizes[journal]);
        Table_number(table, authors.distinct);
        Table_number(table, Year_number(years.first));
        Table_number(table, Year_number(years.last));
        Table_number(table, cited);
        Table_number(table, cited / sizes[journal]);
        Tally_clear(&authors);
    }
    return page;
}
