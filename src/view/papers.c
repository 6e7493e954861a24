/* Papers: those behind an author, a tie or a journal, and one paper by itself. */
#include "analysis/lookup.h"
#include "base/memory.h"
#include "base/order.h"
#include "view/parts.h"

enum { MOST_OF_JOURNAL = 5000 };

static const char *journalOf(const Corpus *corpus, int32_t paper) {
    return corpus->journal[paper] < 0 ? NULL : corpus->journalName[corpus->journal[paper]];
}

const char *Parts_paperTitle(Page *page, const Corpus *corpus, int32_t paper) {
    const char *title = Corpus_text(corpus->title, paper);
    return title ? title : Page_keep(page, "paper %s", corpus->paperId[paper]);
}

Table *Parts_papers(Page *page, Scope *scope, const char *key, const int32_t *papers, int32_t count,
                    GError **error) {
    const Corpus *corpus = Scope_corpus(scope);
    const Citations *citations = Lookup_citations(scope, error);
    if (!citations)
        return NULL;
    Table *table =
        Page_table(page, key,
                   COLUMNS(COLUMN("paper_id", NULL, TEXT), COLUMN("year", "Year", LABEL),
                           MINOR("journal", "Journal", TEXT), COLUMN("title", NULL, TEXT),
                           COLUMN("citations", "Cited", COUNT), COLUMN(NULL, "Title", TEXT)));
    for (int32_t i = 0; i < count; i++) {
        const int32_t paper = papers[i];
        Table_row(table, Ref_to(REF_PAPER, paper));
        Table_text(table, corpus->paperId[paper]);
        Table_number(table, Year_number(corpus->year[paper]));
        Table_text(table, journalOf(corpus, paper));
        Table_text(table, Corpus_text(corpus->title, paper));
        Table_number(table, citations->ofPaper[paper]);
        Table_text(table, Parts_paperTitle(page, corpus, paper));
    }
    return table;
}

int32_t *Parts_jointPapers(const Corpus *corpus, int32_t author, int32_t other, int32_t *count) {
    int32_t *papers = Memory_new(int32_t, Graph_degree(corpus->papersOf, author));
    *count = 0;
    GRAPH_EACH (paper, corpus->papersOf, author)
        if (Graph_has(corpus->authorsOf, paper, other))
            papers[(*count)++] = paper;
    return papers;
}

static int32_t *citingPapers(const Corpus *corpus, int32_t citer, int32_t cited, int32_t *count) {
    int32_t *papers = Memory_new(int32_t, Graph_degree(corpus->papersOf, citer));
    *count = 0;
    GRAPH_EACH (paper, corpus->papersOf, citer) {
        bool cites = false;
        GRAPH_EACH (reference, corpus->references, paper)
            cites |= reference != paper && Graph_has(corpus->authorsOf, reference, cited);
        if (cites)
            papers[(*count)++] = paper;
    }
    return papers;
}

static int32_t *papersBehind(Page *page, const Corpus *corpus, Ref subject, int32_t *count) {
    if (subject.kind == REF_JOURNAL) {
        g_autoptr(Graph) byJournal =
            Graph_fromLabels(corpus->journalCount, corpus->journal, corpus->paperCount);
        *count = Graph_degree(byJournal, subject.id);
        Page_heading(page, "%s%s in %s", *count > MOST_OF_JOURNAL ? "The most cited of " : "",
                     Text_counted(*count, "paper"), corpus->journalName[subject.id]);
        return Graph_copyRow(byJournal, subject.id);
    }
    const char *name = corpus->authorName[subject.id];
    if (subject.kind != REF_TIE) {
        *count = Graph_degree(corpus->papersOf, subject.id);
        Page_heading(page, "%s by %s", Text_counted(*count, "paper"), name);
        return Graph_copyRow(corpus->papersOf, subject.id);
    }
    if (subject.detail == BY_COAUTHOR) {
        int32_t *papers = Parts_jointPapers(corpus, subject.other, subject.id, count);
        Page_heading(page, "%s by %s and %s", Text_counted(*count, "paper"),
                     corpus->authorName[subject.other], name);
        return papers;
    }
    const int32_t citer = subject.detail == BY_CITER ? subject.id : subject.other;
    const int32_t cited = subject.detail == BY_CITER ? subject.other : subject.id;
    int32_t *papers = citingPapers(corpus, citer, cited, count);
    Page_heading(page, "%s in which %s cites %s", Text_counted(*count, "paper"),
                 corpus->authorName[citer], corpus->authorName[cited]);
    return papers;
}

Page *View_papers(Scope *scope, const Request *request, GError **error) {
    const Citations *citations = Lookup_citations(scope, error);
    if (!citations)
        return NULL;
    const Ref subject =
        request->subject.kind ? request->subject : Ref_to(REF_AUTHOR, request->author);
    Page *page = Page_new();
    int32_t count;
    g_autofree int32_t *papers = papersBehind(page, Scope_corpus(scope), subject, &count);
    Order_byFallingCount(papers, count, citations->ofPaper);
    page->main =
        Parts_papers(page, scope, NULL, papers,
                     subject.kind == REF_JOURNAL ? MIN(count, MOST_OF_JOURNAL) : count, NULL);
    return page;
}

static Table *addLinks(Page *page, Scope *scope, const char *key, const char *verb,
                       const Graph *links, int32_t paper) {
    g_autofree int32_t *papers = Graph_copyRow(links, paper);
    int32_t count = 0;
    GRAPH_EACH (other, links, paper)
        if (other != paper)
            papers[count++] = other;
    Order_byFallingCount(papers, count, Lookup_citations(scope, NULL)->ofPaper);
    Page_heading(page, "%s %s of this corpus", verb, Text_counted(count, "paper"));
    return Parts_papers(page, scope, key, papers, count, NULL);
}

Page *View_paper(Scope *scope, const Request *request, GError **error) {
    const Corpus *corpus = Scope_corpus(scope);
    const Graph *citers = Lookup_citations(scope, error) ? Lookup_citers(scope, error) : NULL;
    if (!citers)
        return NULL;
    const int32_t paper = request->subject.id;
    Page *page = Page_new();
    Page_heading(page, "%s", Parts_paperTitle(page, corpus, paper));
    if (journalOf(corpus, paper))
        Page_field(page, "Journal", Ref_to(REF_JOURNAL, corpus->journal[paper]), "%s",
                   journalOf(corpus, paper));
    if (corpus->year[paper] != CORPUS_NO_YEAR)
        Page_field(page, "Year", NO_REF, "%d", corpus->year[paper]);
    if (Corpus_text(corpus->doi, paper))
        Page_field(page, "DOI", NO_REF, "%s", corpus->doi[paper]);
    if (Corpus_text(corpus->abstract, paper))
        Page_field(page, "Abstract", NO_REF, "%s", corpus->abstract[paper]);
    Page_heading(page, "%s", Text_counted(Graph_degree(corpus->authorsOf, paper), "author"));
    Parts_authors(page, scope, "authors", Graph_row(corpus->authorsOf, paper),
                  Graph_degree(corpus->authorsOf, paper), false, NULL);
    addLinks(page, scope, "references", "Cites", corpus->references, paper);
    page->main = addLinks(page, scope, "citers", "Cited by", citers, paper);
    return page;
}
